"""Parameters are taken as real clients print them, and never guessed at."""

import json
from urllib.parse import quote

import pytest
from harness import generate


def echoed(daemon, name, param, text):
    reply = daemon.get(f"/v1/{name}", seed="echo", **{param: text})
    assert reply.status == 200, reply.body
    return reply.json["parameters"][param]


@pytest.mark.parametrize("text", ["20", "20.0", "2e1", "2E+01", " 20 ", "+20", "20,0", "020"])
def test_an_integer_in_any_print(daemon, text):
    assert echoed(daemon, "dungeon", "rooms", text) == 20


@pytest.mark.parametrize(
    "text, value",
    [
        ("0,5", 0.5),
        ("0,125", 0.125),
        (".5", 0.5),
        ("20.299999237060547", 20.3),
        ("20.2999992", 20.3),
        ("\u22121.5", -1.5),
        ("1.0000004", 1),
        ("5E-06", 0.000005),
        ("-0", 0),
        ("1000,125", 1000.125),
    ],
)
def test_a_decimal_in_any_print(daemon, text, value):
    assert echoed(daemon, "terrain/window", "x", text) == value


def test_booleans_and_choices_in_any_case(daemon):
    assert echoed(daemon, "chests", "partial", "True") is True
    assert echoed(daemon, "chests", "partial", "0") is False
    assert echoed(daemon, "dungeon", "layout", "Branching") == "branching"


@pytest.mark.parametrize(
    "text",
    [
        "1,000",
        "12.5",
        "",
        "twelve",
        "0x10",
        "1 2",
        "NaN",
        "1e999",
        "0",
        "10001",
        "1,000,000",
        "12\0",
    ],
)
def test_a_doubtful_integer_is_refused(daemon, text):
    reply = daemon.get("/v1/dungeon", seed="a", rooms=text)
    assert reply.status == 400
    assert "rooms must be a whole number from 1 to 10000" in reply.errors["rooms"]
    assert ("ambiguous" in reply.errors["rooms"]) == (text == "1,000")


def test_requests_that_mean_the_same_share_one_entry(serve):
    daemon = serve()
    first = daemon.get("/v1/chests?seed=42&count=3&max_x=20.3")
    body = '{"max_x": 20.299999237060547, "count": 3.0, "seed": 42}'
    others = [
        daemon.get("/v1/chests?max_x=20,30&format=JSON&version=1&count=3&count=3.0&seed=4%32&"),
        daemon.post("/v1/chests", body),
        daemon.post("/v1/chests", body, {"Content-Type": "application/x-www-form-urlencoded"}),
        daemon.post("/v1/chests", b"\xef\xbb\xbf" + body.encode()),
        daemon.post("/v1/chests", body.encode("utf-16")),
        daemon.post("/v1/chests", quote(body).lower()),
        daemon.post("/v1/chests", '{"seed": 42.0, "count": "3", "max_x": "20.3", "max_y": 0}'),
        daemon.post("/v1/chests", "seed=42&count=3&max_x=20.3\n", {"Content-Type": "text/plain"}),
        daemon.post("/v1/chests?seed=42&count=3", {"max_x": 20.3, "count": 3}),
        daemon.post("/v1/chests?seed=42&count=3&max_x=20.3", b""),
    ]
    assert first.headers["X-Cache"] == "MISS"
    for other in others:
        assert (other.headers["X-Cache"], other.headers["ETag"], other.body) == (
            "HIT",
            first.headers["ETag"],
            first.body,
        )
    assert daemon.cache()["entries"] == 1
    assert first.body == generate("chests", seed="42", count=3, max_x=20.3)
    assert list(first.json)[:4] == ["generator", "version", "seed", "parameters"]


def test_a_seed_is_taken_as_it_is(daemon):
    texts = [
        "0",
        "00",
        " 0",
        "A",
        "a",
        "a\0b",
        "a\0c",
        "a+b",
        "a b",
        "é",
        "e\u0301",
        "🌱" * 64,
        "'; DROP TABLE entries; --",
        '"\\\r\nX-Injected: 1',
        "%41",
        "</map>&",
        "../..",
        "\x7f",
    ]
    replies = [daemon.get("/v1/chests", seed=text) for text in texts]
    assert [reply.json["seed"] for reply in replies] == texts
    assert len({json.dumps(reply.json["chests"]) for reply in replies}) == len(texts)
    for text, reply in zip(texts, replies):
        assert daemon.post("/v1/chests", {"seed": text}).body == reply.body


@pytest.mark.parametrize(
    "query, cause",
    [
        ("", "seed is required"),
        ("seed", "got 0 bytes"),
        ("seed=" + "x" * 257, "got 257 bytes"),
        ("seed=%ff", r"\xFF"),
        ("seed=%ed%a0%80", "UTF-8"),
        ("seed=100%", "%25"),
        ("seed=a&seed=b", "twice"),
        ("SEED=a", "Did you mean seed?"),
    ],
)
def test_a_bad_seed_is_refused_with_its_cause(daemon, query, cause):
    reply = daemon.get("/v1/dungeon?" + query)
    assert reply.status == 400 and cause in reply.json["detail"]


@pytest.mark.parametrize("number", ["1.5", "9007199254740992", "123456789012345678901234", "-1e20"])
def test_a_seed_that_clients_round_must_be_quoted(daemon, number):
    assert "quote it" in daemon.post("/v1/dungeon", '{"seed": %s}' % number).errors["seed"]


def test_the_largest_exact_number_is_a_seed(daemon):
    assert daemon.content("dungeon", seed=2**53 - 1)["seed"] == "9007199254740991"


def test_every_bad_parameter_is_listed(daemon):
    reply = daemon.get(
        "/v1/dungeon?rooms=-1&roomWidth=3&shop=1&layout=maze&format=glb&version=2&"
        + "%E2%82" * 40
        + "=1&"
        + "%E2%82%AC" * 40
        + "=1"
    )
    assert reply.status == 400 and len(reply.errors) == 9
    assert "Did you mean room_width?" in reply.errors["roomWidth"]
    assert "Did you mean shops?" in reply.errors["shop"]
    assert "walk or branching" in reply.errors["layout"]
    assert "json, png, txt, tmx or tmj" in reply.errors["format"]
    assert {"seed", "rooms", "version"} < reply.errors.keys()


@pytest.mark.parametrize(
    "body, cause",
    [
        ('{"seed": "a",\n "rooms": }', "line 2, column 11"),
        ("[1]", "one JSON object"),
        ('{"seed": "a", "seed": "b"}', "duplicate"),
        ('{"seed": "a", "rooms": null}', "got null"),
        ('{"seed": true}', "got true"),
        ('{"seed": "a"} x', "line 1"),
        (b'{"seed": "\xff"}', "0xff"),
        (b"\xff\xfe{", "encoding"),
        ("[" * 5000, "depth"),
        ("[" + "{}," * 300000 + "{}]", "over 200000"),
    ],
    ids=range(10),
)
def test_a_bad_body_is_refused_with_its_cause(daemon, body, cause):
    reply = daemon.post("/v1/dungeon", body)
    assert reply.status == 400 and cause in reply.json["detail"]


@pytest.mark.parametrize(
    "fire, cause",
    [
        ([{"from": 1, "to": 2}, {"from": 1}], "fire[1].to must be"),
        ({"from": 1}, "a JSON list"),
        ([{"form": 1, "to": 2}], "Did you mean from?"),
        ([3], "fire[0] must be an object"),
        ("[{", "fire is not valid JSON"),
    ],
)
def test_a_bad_list_names_its_item(daemon, fire, cause):
    for reply in (
        daemon.get("/v1/crowd", seed="a", fire=fire),
        daemon.post("/v1/crowd", {"seed": "a", "fire": fire}),
    ):
        assert reply.status == 400 and cause in reply.errors["fire"]


def test_what_a_refusal_says_would_fit_does(serve):
    daemon = serve("--max-reply-mb", 1, "--max-work-seconds", 0.05)
    for url, cause in (
        ("/v1/terrain?seed=a&mesh=true&size=", "1 MiB"),
        ("/v1/snakes?seed=a&tick=", "0.05 s"),
    ):
        asked = 1000 if "size" in url else 10**7
        reply = daemon.get(f"{url}{asked}")
        assert reply.status == 422 and cause in reply.json["detail"]
        advice = reply.errors["size" if "size" in url else "tick"]
        largest = int(advice.split("=")[1].split()[0])
        assert daemon.get(f"{url}{largest}").status == 200
        assert daemon.get(f"{url}{largest + 1}").status == 422


def test_acceptance_does_not_depend_on_what_is_cached(serve):
    url = "/v1/crowd?seed=a&tick=100000"
    generous = serve()
    assert generous.get(url).status == 200
    generous.stop()
    assert serve("--max-work-seconds", 0.001).get(url).status == 422
