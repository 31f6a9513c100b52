"""Queues and memory stay within their bounds, whatever clients do."""

import select
import subprocess
from contextlib import suppress

import pytest
from harness import ADMIN, LONG_PATIENCE, endless_url, seeds, slow_url, wait_until

# What docs/operations.md allows beside the budgets, for small replies and few connections.
BASE_MB = 96


def occupy_the_slow_worker(daemon):
    wait_until(lambda: daemon.metric("workers_busy") == 0)
    link = daemon.send_get(endless_url(0))
    wait_until(lambda: daemon.metric("workers_busy") == 1)
    return link


@pytest.mark.plain_build
def test_a_full_queue_gives_503_while_cheap_requests_pass(serve):
    daemon = serve("--threads", 1, "--queue", 2, "--max-work-seconds", 86400)
    links = [occupy_the_slow_worker(daemon)]
    links += [daemon.send_get(slow_url(seed, 1.5)) for seed in (1, 2)]
    wait_until(lambda: daemon.metric('queue_depth{lane="slow"}') == 2)

    refused = daemon.get(slow_url(3, 1.5))
    assert (refused.status, refused.headers["Retry-After"]) == (503, "1")
    for url in (
        "/healthz",
        "/readyz",
        "/v1/dungeon?seed=a",
        "/v1/terrain?seed=a",
        "/v1/snakes?seed=a",
        "/v1/terrain?seed=a&size=1000&format=raw16",
        "/v1/jobs",
    ):
        assert daemon.get(url, ADMIN).status == 200
    assert not select.select(links, [], [], 0)[0], "they passed before the slow ones"
    daemon.kill()


@pytest.mark.full
@pytest.mark.plain_build
def test_a_poller_is_not_stuck_behind_slow_requests(serve):
    daemon = serve("--threads", 1, "--queue", 1, "--max-work-seconds", 86400)
    daemon.get(slow_url("poll", 1))
    links = [occupy_the_slow_worker(daemon)]
    links.append(daemon.send_get(slow_url(1, 1.5)))
    wait_until(lambda: daemon.metric('queue_depth{lane="slow"}') == 1)
    assert daemon.get(slow_url("poll", 1.001)).status == 200
    assert not select.select(links, [], [], 0)[0]
    daemon.kill()


@pytest.mark.full
@pytest.mark.plain_build
def test_memory_under_a_flood_of_distinct_requests(serve, tmp_path):
    daemon = serve("--memory-mb", 16, "--cache-mb", 32, "--max-reply-mb", 16)
    script = tmp_path / "distinct.lua"
    script.write_text(
        "local n = 0\nrequest = function() n = n + 1; return wrk.format(nil, wrk.path .. n) end"
    )
    for name in ("dungeon", "terrain", "chests", "snakes"):
        subprocess.run(
            ["wrk", "-t1", "-c64", "-d2s", "-s", script, f"{daemon.base}/v1/{name}?seed="],
            check=True,
            capture_output=True,
        )
    assert daemon.metric("cache_evictions_total") > 0
    assert daemon.peak_memory_mb() < 16 + 16 + BASE_MB
    assert daemon.db.stat().st_size + (tmp_path / "seedbed.db-wal").stat().st_size <= 32 << 20


@pytest.mark.plain_build
def test_slow_readers_of_one_reply_share_one_copy(serve):
    daemon = serve("--memory-mb", 0, "--cache-mb", 0)
    links = [daemon.send_get("/v1/terrain?seed=a&size=2000&format=f32") for _ in range(100)]
    assert all(link.recv(12) == b"HTTP/1.1 200" for link in links)
    assert daemon.metric("transit_bytes") < 17e6 and daemon.peak_memory_mb() < 16 + BASE_MB
    for link in links:
        link.close()


@pytest.mark.full
@pytest.mark.plain_build
def test_memory_under_slow_readers_of_distinct_replies(serve):
    daemon = serve("--memory-mb", 16, "--max-reply-mb", 16, "--threads", 2)
    url = "/v1/terrain?size=2000&format=f32&seed="
    links = [daemon.send_get(f"{url}{seed}") for seed in range(40)]
    assert {link.recv(12)[-3:] for link in links} == {b"200", b"503"}
    assert daemon.get("/v1/terrain?seed=a").status == 200
    assert daemon.peak_memory_mb() < 16 + 16 + 4 * 2 * 16 + BASE_MB
    for link in links:
        link.close()
    wait_until(lambda: daemon.get(url + "later").status == 200)


def test_a_reader_that_stops_is_cut_off(serve):
    daemon = serve("--request-timeout", 0.2, "--idle-timeout", 0.2)

    def is_cut_off():
        with suppress(ConnectionError):  # The short timeout holds for this request too.
            return daemon.metric("transit_bytes") == 0

    with daemon.paused():
        link = daemon.send_get("/v1/terrain?seed=a&size=2000&format=f32")
    with link:
        assert link.recv(12) == b"HTTP/1.1 200"
        wait_until(is_cut_off)


@pytest.mark.plain_build
def test_bodies_in_memory_are_bounded(serve):
    daemon = serve()
    links = [daemon.socket() for _ in range(40)]
    for link in links:
        link.sendall(
            b"POST /v1/dungeon HTTP/1.1\r\nHost: x\r\nContent-Length: 4000001\r\n\r\n"
            + b" " * 4000000
        )
    wait_until(lambda: len(select.select(links, [], [], 0)[0]) >= 40 - 16)
    assert daemon.post("/v1/dungeon", {"seed": "a"}).status == 200
    assert daemon.peak_memory_mb() < 64 + BASE_MB
    for link in links:
        link.close()


@pytest.mark.plain_build
def test_under_a_cap_on_memory_what_is_past_a_limit_is_refused_and_the_rest_served(serve):
    daemon = serve("--memory-mb", 8, "--threads", 2, wrapper=["prlimit", f"--data={100 << 20}"])
    for url in (
        "/v1/terrain?size=4096&mesh=true",
        "/v1/crowd?agents=100000&tick=100000000",
        "/v1/snakes?frames=10000",
        "/v1/dungeon?rooms=10000&interiors=true&room_width=256&room_height=256",
        "/v1/dungeon/search?rooms=10000&tries=10000000",
    ):
        assert daemon.get(url, seed="a").status == 422
    assert daemon.post("/v1/chests", b" " * (100 << 20)).status == 413
    # This one is within the limits, but not within the cap.
    assert daemon.get("/v1/terrain?seed=a&size=4096").status == 503
    assert daemon.get("/v1/terrain?seed=a").status == 200


@pytest.mark.full
@pytest.mark.concurrent
def test_a_job_goes_on_under_heavy_live_load_and_ends_after_it(serve):
    daemon = serve("--threads", 1)
    load = ["wrk", "-t1", "-c16", f"-d{LONG_PATIENCE}s", f"{daemon.base}/v1/dungeon?seed=a"]
    with subprocess.Popen(load, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: daemon.metric('cache_hits_total{tier="memory"}') > 2000)
            location = daemon.start_job({"tasks": [seeds("chests", 1, 2000)]})
            wait_until(lambda: daemon.job(location)["done"] > 1, patience=LONG_PATIENCE)
            assert process.poll() is None
        finally:
            process.terminate()
    assert daemon.finish_job(location)["generated"] == 2000
