"""The wire: methods, headers, and requests that are too large, too slow or ambiguous."""

import gzip
import json
import resource
import select
import socket
import subprocess
import time
import zlib

import pytest
from harness import ADMIN, TOKEN, generate, least_values, read_reply, run
from shipping import tool

URL = "/v1/dungeon?seed=wire"
GZIP = {"Accept-Encoding": "gzip"}


def exchange(daemon, request):
    with daemon.socket() as link:
        link.sendall(request)
        return read_reply(link)


def test_every_generator_gives_the_command_lines_bytes_in_every_format(daemon):
    for generator in daemon.get("/v1/generators").json["generators"]:
        values = least_values(generator, "same")
        for name in generator["formats"]:
            expected = generate(generator["name"], **values, format=name)
            for headers in (GZIP, None):
                reply = daemon.get(generator["route"], headers, **values, format=name)
                assert reply.body == expected


def test_head_has_the_headers_of_get_and_one_connection_serves_all(daemon):
    link = daemon.connect()
    full = daemon.request("GET", URL, connection=link)
    socket = link.sock
    head = daemon.request("HEAD", URL, connection=link)
    assert head.raw == b"" and head.headers["Content-Length"] == str(len(full.body))
    assert head.headers["ETag"] == full.headers["ETag"]
    assert head.headers["Cache-Control"] == "public, max-age=2592000"
    assert daemon.request("GET", "/nowhere", connection=link).status == 404
    assert daemon.request("POST", URL, b"{}", connection=link).body == full.body
    assert link.sock is socket


def test_pipelined_requests_are_answered_in_order(daemon):
    urls = ["/v1/snakes?seed=p1", "/v1/chests?seed=p2", "/v1/crowd?seed=p3"]
    with daemon.socket() as link:
        link.sendall(
            "".join(f"GET {url} HTTP/1.1\r\nHost: x\r\n\r\n" for url in urls).encode()
            + b"GET http://x/healthz HTTP/1.0\r\n\r\n"
        )
        stream = link.makefile("rb").read()
    bodies = [json.loads(line) for line in stream.split(b"\n") if line.startswith(b"{")]
    assert [body.get("seed") for body in bodies] == ["p1", "p2", "p3", None]
    assert bodies[-1] == {"status": "ok"}


@pytest.mark.parametrize(
    "condition, status",
    [
        ("{}", 304),
        ("W/{}", 304),
        ('"other", W/{} , "more"', 304),
        ("*", 304),
        ('"other"', 200),
        ("", 200),
    ],
)
def test_if_none_match(daemon, condition, status):
    full = daemon.get(URL)
    reply = daemon.get(URL, {"If-None-Match": condition.format(full.headers["ETag"])})
    assert reply.status == status and reply.raw == (full.body if status == 200 else b"")
    assert reply.headers["Content-Length"] in (None, str(len(full.body)))
    for name in ("ETag", "Cache-Control", "Vary"):
        assert reply.headers[name] == full.headers[name]


@pytest.mark.parametrize(
    "accepted, zipped",
    [
        ("gzip", True),
        ("deflate, GZip;q=0.5, br", True),
        ("*", True),
        ("gzip;q=0", False),
        ("br", False),
        ("gzip; q=0.000, *", False),
        ("*;q=0, gzip", True),
        ("identity", False),
        ("notgzip", False),
    ],
)
def test_gzip_follows_accept_encoding(daemon, accepted, zipped):
    plain = daemon.get(URL)
    reply = daemon.get(URL, {"Accept-Encoding": accepted})
    assert reply.body == plain.body and (len(reply.raw) < len(plain.body) / 2) == zipped
    assert reply.headers["ETag"] == "W/" * zipped + plain.headers["ETag"]
    assert reply.headers["Vary"] == "Accept-Encoding"


def test_a_picture_is_not_compressed_again(daemon):
    assert "Content-Encoding" not in daemon.get(URL, GZIP, format="png").headers


def test_cors_covers_content_errors_and_preflights(daemon):
    origin = {"Origin": "https://game.example"}
    preflight = daemon.request(
        "OPTIONS",
        URL,
        headers=origin
        | {
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "content-type,x-app",
        },
    )
    assert preflight.status == 204 and "POST" in preflight.headers["Access-Control-Allow-Methods"]
    assert preflight.headers["Access-Control-Allow-Headers"] == "content-type,x-app"
    heights = daemon.get("/v1/terrain?seed=a&format=raw16", origin)
    for reply in (
        preflight,
        heights,
        daemon.get("/v1/dungeon", origin),
        daemon.get("/v1/x", origin),
        daemon.get(URL + "&a" * 200, origin),
    ):
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
    exposed = set(heights.headers["Access-Control-Expose-Headers"].split(", "))
    assert exposed == {"ETag", "Retry-After", "Seedbed-Warning"} | {
        name for name in heights.headers if name[:2] == "X-"
    }
    assert "Access-Control-Allow-Origin" not in daemon.get("/v1/jobs", ADMIN | origin).headers


def test_cors_origins_can_be_limited(serve):
    daemon = serve("--cors-origins", "https://a.example/, https://b.example")
    for origin, allowed in (
        ("https://a.example", True),
        ("https://b.example", True),
        ("https://b.example.net", False),
    ):
        reply = daemon.get(URL, {"Origin": origin})
        assert reply.headers["Access-Control-Allow-Origin"] == (origin if allowed else None)
        assert reply.headers["Vary"] == "Accept-Encoding, Origin"
    assert "Access-Control-Allow-Origin" not in serve("--cors-origins", "none").get(URL).headers


@pytest.mark.parametrize(
    "wrong", ["localhost:3000", "game.example", "https://a.example/play", "https://*.example", "*"]
)
def test_an_origin_that_no_browser_sends_is_refused_at_the_start(tmp_path, wrong):
    flags = ["--listen", "127.0.0.1:0", "--cors-origins", f"null,http://[::1]:80/,{wrong}"]
    assert f'got "{wrong}"' in run("serve", *flags, status=2, cwd=tmp_path).stderr.decode()


@pytest.mark.parametrize(
    "path, advice",
    [
        ("/v1/dungeons", "/v1/dungeon?"),
        ("/v1/dungeon/", "/v1/dungeon?"),
        ("/terrain", "/v1/terrain?"),
        ("/health", "/healthz?"),
        ("/v1/dungeon%00x", "/v1/dungeon?"),
        ("/v1/assets/../../x", "/v1/generators"),
        ("/playground/../openapi.yaml", "/"),
        ("/%ff", "/v1/generators"),
    ],
)
def test_an_unknown_route_gets_advice(daemon, path, advice):
    reply = daemon.get(path)
    assert reply.status == 404 and advice in reply.json["detail"]


@pytest.mark.parametrize(
    "method, path, allowed",
    [
        ("PUT", URL, "GET, HEAD, POST, OPTIONS"),
        ("POST", "/healthz", "GET, HEAD, OPTIONS"),
        ("POST", "/v1/cache", "GET, HEAD, DELETE, OPTIONS"),
    ],
)
def test_a_wrong_method_gets_the_right_ones(daemon, method, path, allowed):
    reply = daemon.request(method, path)
    assert (reply.status, reply.headers["Allow"]) == (405, allowed)


def test_a_body_cannot_change_what_a_get_gives(daemon):
    assert daemon.request("GET", URL, b'{"rooms": 5}').status == 400


@pytest.mark.parametrize("size", [8193, 20000, 32400, 32600])
def test_a_long_url_gets_a_problem(daemon, size):
    assert daemon.get((URL + "&rooms=").ljust(size, "0")).status == 414


def test_the_url_limits_are_exact(daemon):
    assert daemon.get((URL + "&rooms=").ljust(8191, "0") + "5").status == 200
    assert daemon.get(URL + "&rooms=5" * 127).status == 200
    for count in (128, 600, 1000):
        assert daemon.get(URL + "&a=1" * count).status == 414


def test_large_headers_are_refused(daemon):
    assert daemon.get(URL, {"X-Filler": "x" * 15000}).status == 200
    assert daemon.get(URL, {"X-Filler": "x" * 21000}).status == 431


def test_the_body_limit_is_exact_whether_chunked_or_not(daemon):
    body = b'{"seed": "wire"}'.ljust(4 << 20)
    for extra, status in ((b"", 200), (b" ", 413), (b" " * (8 << 20), 413)):
        assert daemon.post("/v1/dungeon", body + extra).status == status
        assert daemon.request("POST", "/v1/dungeon", iter([body, extra])).status == status


def test_a_large_body_is_refused_before_it_is_sent(daemon):
    for expect in (b"", b"Expect: 100-continue\r\n"):
        head = (
            b"POST /v1/dungeon HTTP/1.1\r\nHost: x\r\nContent-Length: 9999999999\r\n%s\r\n" % expect
        )
        assert exchange(daemon, head).status == 413


@pytest.mark.parametrize(
    "headers",
    [
        b"Content-Length: 6\r\nContent-Length: 5",
        b"Content-Length: 6\r\nTransfer-Encoding: chunked",
        b"Transfer-Encoding: chunked\r\nContent-Length: 6",
        b"Transfer-Encoding: gzip, chunked",
        b"Content-Length : 6",
    ],
)
def test_an_ambiguous_length_is_refused_and_ends_the_connection(daemon, headers):
    with daemon.socket() as link:
        link.sendall(b"POST /v1/dungeon HTTP/1.1\r\nHost: x\r\n" + headers + b"\r\n\r\n")
        reply = read_reply(link)
        if reply.headers["Content-Type"] == "application/problem+json":
            assert reply.status == 400 and "ambiguous" in reply.json["detail"]
        else:  # libmicrohttpd 1.0 refuses some of these itself.
            assert reply.status in (400, 501)
        assert link.recv(1) == b""


@pytest.mark.concurrent
@pytest.mark.parametrize(
    "start",
    [
        b"GET /v1/dungeon?seed=",
        b"GET /healthz HTTP/1.1\r\nHost: x\r\nX-Slow: ",
        b"POST /v1/dungeon HTTP/1.1\r\nHost: x\r\nContent-Length: 100000\r\n\r\n",
    ],
)
def test_a_dribbled_request_is_cut_off(serve, start):
    daemon = serve("--request-timeout", 0.3)
    with daemon.paused():  # The deadline runs from the connection.
        link = daemon.socket()
        link.sendall(start)
    with link:
        for _ in range(200):
            if select.select([link], [], [], 0.05)[0]:
                break
            link.sendall(b"a")
        else:
            pytest.fail("the connection outlived its deadline")
        if b"\n" in start:
            assert read_reply(link).status == 408


@pytest.mark.full
def test_a_request_that_arrived_in_time_is_served_after_a_stall(serve):
    daemon = serve("--request-timeout", 3)
    with daemon.socket() as link:
        daemon.get("/healthz")  # So the earlier connection has been accepted too.
        with daemon.paused():
            link.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
            time.sleep(3.2)
        assert read_reply(link).status == 200


def test_an_idle_connection_is_closed(serve):
    with serve("--idle-timeout", 0.2).socket() as link:
        link.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        assert read_reply(link).status == 200 and link.recv(1) == b""


@pytest.mark.concurrent
@pytest.mark.parametrize("count", [128, 256, 1100])
def test_many_requests_that_are_ready_at_once_are_all_answered(serve, count):
    daemon = serve()

    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    links = [daemon.socket() for _ in range(count)]
    for _ in range(2):
        with daemon.paused():
            for link in links:
                link.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        assert all(read_reply(link).status == 200 for link in links)
    for link in links:
        link.close()


def test_a_connection_past_the_limit_is_told_so(serve):
    daemon = serve("--max-connections", 2)
    with daemon.paused():
        links = [daemon.socket() for _ in range(3)]
    reply = read_reply(links[2])
    assert (reply.status, reply.headers["Retry-After"]) == (503, "1")


def test_the_access_log_is_one_line_of_json_a_request(serve):
    daemon = serve("--access-log")
    daemon.get(URL)
    daemon.get("/v1/jobs?token=" + TOKEN, ADMIN)
    exchange(daemon, b'GET /\x1b"\xff HTTP/1.1\r\nHost: x\r\n\r\n')
    daemon.stop()
    text = daemon.out_path.read_text()
    first, admin, odd = (json.loads(line) for line in text.splitlines())
    assert first | {"time": 0, "ms": 0} == {
        "time": 0,
        "client": "127.0.0.1",
        "method": "GET",
        "path": "/v1/dungeon",
        "query": "seed=wire",
        "status": 200,
        "bytes": len(generate("dungeon", seed="wire")),
        "ms": 0,
        "cache": "MISS",
    }
    assert first["time"].startswith(time.strftime("%Y", time.gmtime()))
    assert (admin["status"], odd["path"]) == (400, '/\x1b"\ufffd')
    assert TOKEN not in text + daemon.log


def test_metrics_count_what_happened(serve):
    daemon = serve()
    for url in (URL, URL, URL, "/v1/dungeon", "/no/such/route"):
        daemon.get(url)
    assert daemon.get("/readyz").status == 200
    assert daemon.metric('requests_total{route="/v1/dungeon",status="200"}') == 3
    assert daemon.metric('requests_total{route="other",status="404"}') == 1
    assert daemon.metric('request_duration_seconds_bucket{route="/v1/dungeon",le="+Inf"}') == 4
    assert daemon.metric('cache_hits_total{tier="memory"}') == 2
    assert daemon.metric("cache_misses_total") == daemon.metric("cache_writable") == 1


@pytest.mark.full
def test_metrics_pass_promtool(daemon):
    daemon.get(URL)
    subprocess.run(["promtool", "check", "metrics"], input=daemon.get("/metrics").body, check=True)


def test_hits_in_a_row_each_get_their_own_headers(serve):
    daemon = serve("--cors-origins", "https://a.example", "--memory-mb", 1, "--cache-mb", 0)
    for seed in range(40):
        url = f"/v1/terrain?seed={seed}"
        first = daemon.get(url)
        for origin in (None, "https://a.example", None):
            reply = daemon.get(url, origin and {"Origin": origin})
            assert (reply.body, reply.headers["X-Cache"]) == (first.body, "HIT")
            assert reply.headers["Access-Control-Allow-Origin"] == origin
        assert daemon.get(url, {"If-None-Match": "*"}).status == 304


@pytest.mark.concurrent
@pytest.mark.parametrize(
    "request_text, replies",
    [
        ("GET /v1/terrain?seed=half&size=300 HTTP/1.0\r\n\r\n", 1),
        ("POST /v1/terrain HTTP/1.1\r\nHost: x\r\nContent-Length: 15\r\n\r\nseed=h&size=300", 1),
        ("GET /v1/snakes?seed=half&snakes=100&tick=2000 HTTP/1.0\r\n\r\n", 1),
        (f"GET /v1/jobs HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {TOKEN}\r\n\r\n" * 2, 2),
    ],
    ids=["get", "post", "slow", "pipelined"],
)
def test_a_client_that_shuts_its_sending_side_gets_its_replies(daemon, request_text, replies):
    with daemon.socket(), daemon.socket() as link:
        link.sendall(request_text.encode())
        link.shutdown(socket.SHUT_WR)
        assert link.makefile("rb").read().count(b"HTTP/1.1 200 OK\r\n") == replies


BODY = b'{"seed": "wire"}'


@pytest.mark.concurrent
@pytest.mark.parametrize(
    "coding, body",
    [
        ("gzip", gzip.compress(BODY)),
        ("X-GZip", gzip.compress(b"seed=wire")),
        ("gzip", gzip.compress(BODY[:5]) + gzip.compress(BODY[5:]) + bytes(100)),
        ("gzip", gzip.compress(BODY.ljust(4 << 20))),
        ("deflate", zlib.compress(BODY)),
        ("gzip", BODY),
        ("utf-8", BODY),
    ],
    ids=["json", "form", "members", "largest", "deflate", "not compressed", "a character set"],
)
def test_a_compressed_body_is_read(daemon, coding, body):
    reply = daemon.post("/v1/dungeon", body, {"Content-Encoding": coding})
    assert reply.body == daemon.get(URL).body


@pytest.mark.parametrize(
    "coding, body, status, cause",
    [
        ("gzip", gzip.compress(BODY.ljust((4 << 20) + 1)), 413, "unpacks to"),
        ("gzip", gzip.compress(b" " * (1 << 20)) * 2000, 413, "unpacks to"),
        ("gzip", gzip.compress(BODY)[:-3], 400, "cut short"),
        ("gzip", gzip.compress(BODY)[:-8] + bytes(8), 400, "damaged"),
        ("zstd", b"\x28\xb5\x2f\xfd", 400, "Send it as gzip"),
    ],
    ids=["a byte over", "2 GB", "short", "checksum", "zstd"],
)
def test_a_compressed_body_that_cannot_be_read_says_why(daemon, coding, body, status, cause):
    reply = daemon.post("/v1/dungeon", body, {"Content-Encoding": coding})
    assert reply.status == status and cause in reply.json["detail"]


def test_a_job_spec_may_be_compressed_too(serve):
    headers = ADMIN | {"Content-Encoding": "gzip"}
    reply = serve().post("/v1/jobs", gzip.compress(b'{"mode": "verify"}'), headers)
    assert reply.json["mode"] == "verify"


def test_a_post_is_conditional_as_a_get_is(daemon):
    assert daemon.post(URL, {}, {"If-None-Match": daemon.get(URL).headers["ETag"]}).status == 304


def test_only_godots_304_has_a_length_of_0_and_all_keep_their_connection(daemon):
    full = daemon.get(URL)
    condition = {"If-None-Match": full.headers["ETag"]}
    godot = {"User-Agent": "GodotEngine/4.3.stable.official (Windows)"}
    for headers, status, length in (
        (condition, 304, len(full.body)),
        (condition | godot, 304, 0),
        (godot, 200, len(full.body)),
    ):
        reply = daemon.get(URL, headers)
        assert (reply.status, reply.headers["Content-Length"]) == (status, str(length))
        assert reply.headers["Connection"] is None


GODOT_SCRIPT = """extends SceneTree

func _init():
    yield(self, "idle_frame")
    var request = HTTPRequest.new()
    request.timeout = 20
    root.add_child(request)
    for headers in [[], ['If-None-Match: ETAG'], ['If-None-Match: ETAG'], []]:
        request.request("URL", headers)
        var outcome = yield(request, "request_completed")
        print("outcome %d %d %d" % [outcome[0], outcome[1], outcome[3].size()])
    quit()
"""


@pytest.mark.full
def test_godot_itself_gets_its_304_at_once(daemon, tmp_path):
    full = daemon.get(URL)
    script = GODOT_SCRIPT.replace("ETAG", full.headers["ETag"]).replace("URL", daemon.base + URL)
    (tmp_path / "fetch.gd").write_text(script)
    output = tool("godot3-server", "-s", "fetch.gd", cwd=tmp_path, env={"HOME": str(tmp_path)})
    whole, unchanged = f"outcome 0 200 {len(full.body)}", "outcome 0 304 0"
    outcomes = [line for line in output.splitlines() if line.startswith("outcome")]
    assert outcomes == [whole, unchanged, unchanged, whole]


def test_the_memo_has_a_budget_and_metrics(serve):
    daemon = serve("--memo-mb", 3)
    assert daemon.metric("memo_budget_bytes") == 3 << 20


@pytest.mark.concurrent
@pytest.mark.parametrize("url", ["/v1/dungeon?seed=1.0", "/v1/terrain?seed=a&format=raw16"])
def test_a_hit_that_is_repeated_stays_the_same_until_a_purge(serve, url):
    """A repeat takes a short cut, and a large one soon comes from a file."""
    daemon = serve()

    def ask(method="GET", **headers):
        reply = daemon.request(method, url, headers=headers, connection=link)
        assert reply.headers["Date"].endswith(" GMT") and len(reply.headers.get_all("Date")) == 1
        return reply.status, reply.body, {**reply.headers, "Date": ""}

    link = daemon.connect()
    ask()
    status, body, headers = ask()
    for _ in range(100):
        assert ask() == (status, body, headers)
    assert ask("HEAD") == (200, b"", headers)
    assert ask(**{"If-None-Match": headers["ETag"]}) == (304, b"", headers)
    assert daemon.metric('cache_hits_total{tier="memory"}') == 103
    assert daemon.request("DELETE", "/v1/cache", headers=ADMIN).status == 200
    assert ask() == (status, body, headers | {"X-Cache": "MISS"})


@pytest.mark.concurrent
def test_a_repeated_hit_follows_a_save_of_its_pack(serve, tmp_path):
    manifest = tmp_path / "packs/one/pack.json"
    manifest.parent.mkdir(parents=True)
    manifest.write_text('{"name": "one"}')
    daemon = serve("--packs", tmp_path / "packs")
    url = "/v1/dungeon/stats?seed=a&count=1&pack=one"
    for boss in ("first", "second", "first", "third"):
        manifest.write_text('{"name": "one", "bosses": [{"name": "%s"}]}' % boss)
        for _ in range(4):
            assert f'"{boss}"'.encode() in daemon.get(url).body
