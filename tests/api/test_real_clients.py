"""Requests and files as real clients and spreadsheets make them."""

import json
import re
import subprocess

import pytest
from harness import ADMIN, generate, run

WARNING = "Seedbed-Warning"


def test_either_empty_stands_for_the_other(daemon, tmp_path):
    """Lua has one empty table for both."""
    window = daemon.get("/v1/terrain/window?seed=a").body
    assert daemon.post("/v1/terrain/window", {"seed": "a", "have": {}}).body == window
    assert daemon.get("/v1/terrain/window", seed="a", have={}).body == window
    assert daemon.post("/v1/terrain/window?seed=a", []).body == window
    assert daemon.post("/v1/jobs", [], ADMIN).status == 202
    tasks = [{"generator": "chests", "parameters": {"seed": "a", "loot": {}}, "vary": {}},
             {"generator": "chests", "parameters": [], "vary": [{"name": "seed", "values": ["b"]}]}]
    done = run("batch", "-", input=json.dumps({"tasks": tasks}).encode() + b"\0", cwd=tmp_path)
    assert json.loads(done.stdout)["generated"] == 2


def test_the_form_that_curl_sends(daemon):
    loot = [{"name": "a; b", "weight": 2}]
    sent = subprocess.check_output(
        ["curl", "-sf", "--noproxy", "*", "-F", "seed=a b%41", "-F", "count=3", "--form-string",
         "loot=" + json.dumps(loot), daemon.base + "/v1/chests"])
    assert sent == generate("chests", seed="a b%41", count=3, loot=loot)


@pytest.mark.parametrize("form", [
    # Unity's WWWForm, PowerShell's -Form, and one typed with bare line feeds.
    '\r\n--x9\r\nContent-Type: text/plain; charset="utf-8"\r\n'
    'Content-disposition: form-data; name="seed"\r\n\r\nl1\r\n--l2\r\n--x9--\r\n',
    "--x9\r\nContent-Disposition: form-data; filename=a; name=seed\r\n\r\nl1\r\n--l2\r\n--x9--",
    '--x9\nContent-Disposition: form-data; name="seed"\n\nl1\r\n--l2\n--x9--\n\0',
])
def test_other_multipart_forms(daemon, form):
    assert daemon.post("/v1/dungeon", form).json["seed"] == "l1\r\n--l2"


@pytest.mark.parametrize("form", [
    '--x\r\nContent-Disposition: form-data; name="seed"\r\n\r\nabc',
    '--x\r\nContent-Disposition: form-data; name="seed"\r\n\r\nabc\r\n--x\r\n',
    "--x\r\nContent-Disposition: form-data\r\n\r\nabc\r\n--x--",
])
def test_a_broken_multipart_form_is_refused(daemon, form):
    assert "multipart form" in daemon.post("/v1/dungeon", form).json["detail"]


@pytest.mark.parametrize("body", [
    b'{"seed": "a", "rooms": 5}\0', b'{"seed": "a", "rooms": 5}\n\0\0', b"seed=a&rooms=5\0",
    '{"seed": "a", "rooms": 5}\0'.encode("utf-16"), b"%7b%22seed%22:%22a%22,%22rooms%22:5%7d\0",
])
def test_the_zero_that_ends_a_c_string_is_dropped(daemon, body):
    assert daemon.post("/v1/dungeon", body).body == generate("dungeon", seed="a", rooms=5)


@pytest.mark.parametrize("name, param, items", [
    ("chests", "polygon", [{"x": 0, "z": 0}, {"x": 9, "z": 0}, {"x": 0, "z": 9}]),
    ("chests", "exclude_circles", [{"x": 1, "z": 2, "radius": 3}]),
    ("crowd", "obstacles", [{"x": 1, "z": 2, "radius": 3}]),
])
def test_a_vector3_stands_for_a_place_on_the_ground(daemon, name, param, items):
    rest = {"seed": "a", "shape": "polygon"} if param == "polygon" else {"seed": "a"}
    plain = daemon.content(name, **rest, **{param: items})
    assert daemon.content(name, **rest, **{param: [it | {"y": 7.5} for it in items]}) == plain
    reply = daemon.post(f"/v1/{name}", {"seed": "a", param: [it | {"w": 1} for it in items]})
    assert 'no field "w"' in reply.errors[param]


@pytest.mark.parametrize("text, value", [("1.0", True), ("0.0", False), ("1,0", True), ("1", True),
                                         ("2", None), ("-1", None), ("0.5", None)])
def test_a_boolean_printed_as_a_number(daemon, text, value):
    reply = daemon.get("/v1/dungeon", seed="a", interiors=text)
    assert reply.json.get("parameters", {}).get("interiors") is value


@pytest.mark.parametrize("query", ["loot[0][name]=gold", "loot%5B%5D=gold", "loot.0.name=gold",
                                   "loot=name&loot=weight", "loot=gold,1"])
def test_a_list_that_a_client_spread_out_gets_the_text_to_send(daemon, query):
    detail = daemon.get("/v1/chests?seed=a&" + query).json["detail"]
    example = re.search(r"such as loot=(\[.*?\])", detail)[1]
    assert daemon.get("/v1/chests", seed="a", loot=example).json["parameters"]["loot"][0]["name"]


@pytest.mark.parametrize("seed, sign", [
    ("12345.0", "float"), ("-7,00", "float"), ("1.7356896001235e+15", "rounded"),
    ("1E 21", "rounded"), ("1.5E15", "rounded"),
    ("12345", None), ("1.5", None), ("1e5", None), ("1.0.0", None), ("v1.0", None), ("10", None),
])
def test_a_seed_that_was_printed_as_a_float_is_kept_and_warned_of(daemon, seed, sign):
    for _ in "miss", "hit":
        reply = daemon.get("/v1/dungeon", seed=seed)
        assert reply.json["seed"] == seed
        assert sign in reply.headers[WARNING] if sign else WARNING not in reply.headers
    assert WARNING in reply.headers["Access-Control-Expose-Headers"]
    said = run("generate", "dungeon", f"--seed={seed}").stderr.decode()
    assert said == (f"{WARNING}: {reply.headers[WARNING]}\n" if sign else "")


def test_a_zero_byte_after_a_forms_seed_stays_in_the_seed(daemon):
    reply = daemon.post("/v1/dungeon", b"rooms=5&seed=a\0")
    assert reply.json["seed"] == "a\0" and "zero byte" in reply.headers[WARNING]


@pytest.mark.parametrize("file, flags, format", [
    ("h.r16", [], "raw16"), ("H.R32", [], "f32"), ("h.dat", [], "json"), ("h.txt", [], "json"),
    ("h.obj", ["--format", "glb"], "glb"), ("a.obj/h", [], "json"),
])
def test_an_extension_names_the_format(tmp_path, file, flags, format):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    run("generate", "terrain", "--seed", "a", "--out", tmp_path / file, *flags)
    assert (tmp_path / file).read_bytes() == generate("terrain", seed="a", format=format)


@pytest.mark.parametrize("name, file", [("terrain", "h.obj"), ("terrain", "h.JPG"),
                                        ("terrain", "h.tmx"), ("dungeon", "d.r16")])
def test_the_extension_of_a_format_that_is_not_offered_is_refused(tmp_path, name, file):
    said = run("generate", name, "--seed", "a", "--out", tmp_path / file, status=2).stderr.decode()
    assert f"cannot write a {file[1:]} file" in said and list(tmp_path.iterdir()) == []


def batch_of(tmp_path, text, status=0):
    (tmp_path / "seeds.csv").write_text(text)
    return run("batch", "-", "--seeds", "seeds.csv", "--out", "out", "--cache-mb", 0, status=status,
               input=b'{"tasks": [{"generator": "chests"}]}', cwd=tmp_path).stderr.decode()


@pytest.mark.parametrize("text, seeds, skips", [
    ("sep=,\nSeed\na\nb\n", {"a", "b"}, True),
    ("\ufeffSEEDS\r\n7\r\n", {"7"}, True),
    ('"Seed"\n"1.23457E+18"\n"sep=,"\n', {"Seed", "1.23457E+18", "sep=,"}, False),
    ("a\nseed\nb,c\nd\n", {"a", "seed", "b,c", "d"}, False),
    ('My levels\n"a,b"\n"c,d"\n', {"My levels", "a,b", "c,d"}, False),
])
def test_a_spreadsheets_heading_is_skipped_with_a_note(tmp_path, text, seeds, skips):
    assert ("is skipped" in batch_of(tmp_path, text)) == skips
    files = (tmp_path / "out/chests").iterdir()
    assert {json.loads(file.read_text())["seed"] for file in files} == seeds


@pytest.mark.parametrize("text, cause", [
    ("17\n1.23457E+18\n", "line 2.*rounded"),
    ("17\n1,23457E+18\n", "line 2.*rounded"),
    ("My levels\n\nseed,rooms\na,5\n", "line 3 and all after it have a comma"),
    ("sep=;\nLevels\na;5\n", "line 3.*separator"),
    ("My levels\nSeed\na\n", "line 2.*heading under a title"),
])
def test_what_a_spreadsheet_has_spoiled_is_refused_by_line(tmp_path, text, cause):
    assert re.search(cause, batch_of(tmp_path, text, status=2))


def test_every_view_takes_the_parameters_of_its_familys_first_route(daemon):
    generators = {each["name"]: each for each in daemon.get("/v1/generators").json["generators"]}
    views = [name for name in generators if "/" in name]
    assert len(views) > 1
    for name in views:
        own = {param["name"] for param in generators[name]["parameters"]}
        for param in generators[name.split("/")[0]]["parameters"]:
            if param["name"] not in own and param["kind"] in ("integer", "decimal"):
                values = {param["name"]: param["max"], "nonsense": 1}
                assert daemon.get(f"/v1/{name}", seed="a", **values).errors.keys() == {"nonsense"}


def test_a_value_that_a_view_has_no_use_for_is_checked_and_dropped(daemon):
    plain = daemon.get("/v1/terrain/window?seed=a")
    assert daemon.get("/v1/terrain/window?seed=a&cx=15").body == plain.body
    assert "cx must be" in daemon.get("/v1/terrain/window?seed=a&cx=far").errors["cx"]
    assert daemon.get("/v1/dungeon/search?seed=a&tries=9&room_width=15&interiors=1").status == 200
