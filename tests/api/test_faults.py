"""No fault may give a wrong body, or lose an accepted job."""

import fcntl
import functools
import http.client
import os
import random
import re
import resource
import signal
import socket
import struct
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
import rows
from harness import (
    ADMIN,
    counts,
    endless_url,
    generate,
    read_reply,
    seeds,
    slow_url,
    url_of,
    wait_until,
)

pytestmark = pytest.mark.concurrent

GZIP = {"Accept-Encoding": "gzip"}
KILLS = int(os.environ.get("SEEDBED_TEST_KILLS", 50))


@functools.cache
def right_body(index):
    return generate("terrain", seed="a", size=40, cx=index)


def fetch(daemon, index, headers=None):
    """Asserts the right body, and tells where it came from."""
    reply = daemon.get(url_of("/v1/terrain", seed="a", size=40, cx=index), headers)
    assert reply.body == right_body(index)
    return reply.headers["X-Cache"]


def is_stored(daemon, index):
    """For a daemon with no memory tier."""
    fetch(daemon, index)
    daemon.get("/v1/cache", ADMIN)
    return fetch(daemon, index) == "HIT"


@pytest.mark.parametrize(
    "rounds", [4, pytest.param(KILLS, marks=[pytest.mark.full, pytest.mark.plain_build])]
)
def test_kill_9_under_write_load(serve, rounds):
    chance = random.Random(rounds)
    daemon = serve("--cache-mb", 2, "--memory-mb", 0, "--keep-jobs", rounds + 1)
    accepted = []

    def load(seed):
        picks = random.Random(seed)
        try:
            while True:
                fetch(daemon, picks.randrange(300), picks.choice([None, GZIP]))
        except (OSError, http.client.HTTPException):
            pass

    for turn in range(rounds):
        with ThreadPoolExecutor(2) as pool:
            loads = [pool.submit(load, chance.random()) for _ in range(2)]
            accepted.append(
                daemon.start_job({"tasks": [seeds("dungeon", turn * 500, turn * 500 + 499)]})
            )
            time.sleep(chance.uniform(0, 0.15))
            daemon.kill()
        assert all(each.exception() is None for each in loads), [each.exception() for each in loads]
        daemon.start()
    for location in accepted:
        job = daemon.finish_job(location)
        assert (job["state"], job["done"], job["failed"]) == ("done", 500, 0)
    check = daemon.finish_job(daemon.start_job({"mode": "verify"}))
    assert check["generated"] > 0 and check["changed"] == check["failed"] == 0
    rows.assert_sound(daemon.db)
    assert not list(daemon.folder.glob("*corrupt*"))


@contextmanager
def full_disk(daemon, room=4096):
    """No file of the daemon's can grow past `room`, which by default holds its messages alone."""
    unlimited = resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (room, unlimited[1]))
    yield
    resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, unlimited)


def locked_database(daemon):
    return rows.locked(daemon.db)


@contextmanager
def stuck_writer(daemon):
    with open(f"{daemon.db}.lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield lock


@pytest.mark.parametrize(
    "fault", [full_disk, locked_database, pytest.param(stuck_writer, marks=pytest.mark.full)]
)
def test_a_cache_that_cannot_be_written_is_told_once_and_recovers(serve, fault):
    daemon = serve("--memory-mb", 0)
    assert is_stored(daemon, 0)
    with fault(daemon):
        assert not is_stored(daemon, 1) and fetch(daemon, 0) == "HIT"
        assert daemon.get("/readyz").status == 200 and daemon.metric("cache_writable") == 0
    wait_until(lambda: is_stored(daemon, 2), "writes to work again")
    assert is_stored(daemon, 3)
    first, second = daemon.log.splitlines()
    assert "cannot write the cache" in first and "writable again" in second


@pytest.mark.full
def test_a_start_waits_for_a_slow_write_of_another_process(serve):
    daemon = serve()
    daemon.stop()
    with stuck_writer(daemon) as lock:
        threading.Timer(4, fcntl.flock, (lock, fcntl.LOCK_UN)).start()
        daemon.start()
    assert is_stored(daemon, 0)


def test_a_job_waits_out_a_locked_cache(serve):
    daemon = serve()
    daemon.cache()  # Or the write that failed might be the one of starting up, not the job's.
    with locked_database(daemon):
        location = daemon.start_job({"tasks": [seeds("dungeon", 1, 50)]})
        wait_until(lambda: "cannot write the cache" in daemon.log)
        assert counts(daemon.job(location)) == ["running", 50, 0, 0, 0, 0]
    assert counts(daemon.finish_job(location)) == ["done", 50, 50, 0, 0, 0]
    assert daemon.cache()["entries"] == 50


def test_on_a_full_disk_no_job_is_accepted_and_none_is_lost(serve):
    daemon = serve()
    location = daemon.start_job({"tasks": [seeds("snakes", 1, 10**6)]})
    with full_disk(daemon):
        assert daemon.post("/v1/jobs", {}, ADMIN).status == 503
        wait_until(lambda: "waits" in daemon.log or "cannot write" in daemon.log)
        done = daemon.job(location)["done"]
    wait_until(lambda: daemon.job(location)["done"] > done)
    assert len(daemon.get("/v1/jobs", ADMIN).json["jobs"]) == 1


@pytest.mark.parametrize(
    "harm", ["body", "etag = etag + 1", "facts = 'X-Samples: 1'", "plain = gzip, gzip = plain"]
)
def test_a_damaged_row_is_generated_again(serve, harm):
    daemon = serve("--memory-mb", 0)
    fetch(daemon, 0, GZIP)
    assert is_stored(daemon, 0)
    daemon.cache()
    if harm == "body":
        rows.flip_a_byte(daemon.db)
    else:
        rows.execute(daemon.db, f"UPDATE entries SET {harm}")
    rows.assert_sound(daemon.db)
    assert fetch(daemon, 0) == "MISS" and daemon.metric("cache_damaged_rows_total") > 0
    assert is_stored(daemon, 0)
    fetch(daemon, 0, GZIP)


@pytest.mark.parametrize(
    "start, size", [(0, 10**6), (100, 8000), (16384, 10**6), (60000, None)]
)
def test_a_corrupt_file_is_set_aside_and_a_new_one_starts(serve, start, size):
    daemon = serve("--memory-mb", 0)
    for index in range(20):
        fetch(daemon, index)
    daemon.stop()
    broken = bytearray(daemon.db.read_bytes())
    end = min(start + size, len(broken)) if size else len(broken)
    broken[start:end] = b"\xa5" * (end - start) if size else b""
    daemon.db.write_bytes(broken)
    daemon.start()
    for index in range(20):
        fetch(daemon, index)
    wait_until(lambda: "set aside" in daemon.log and is_stored(daemon, 21))
    (aside,) = (
        path for path in daemon.folder.glob("seedbed.db.corrupt-*") if path.name[-1].isdigit()
    )
    assert aside.read_bytes() == broken and daemon.log.count("\n") == 1
    rows.assert_sound(daemon.db)


def test_a_deleted_file_is_made_again(serve):
    daemon = serve("--memory-mb", 0)
    assert is_stored(daemon, 0)
    daemon.db.unlink()
    wait_until(lambda: daemon.db.exists() and is_stored(daemon, 1))
    daemon.restart()
    assert fetch(daemon, 1) == "HIT"


def test_clients_that_vanish_leave_nothing_behind(serve):
    daemon = serve()
    large = "/v1/terrain?seed=a&size=1500&format=f32"
    for turn in range(30):
        with daemon.send_get(large if turn % 2 else slow_url(turn, 0.01)) as link:
            link.recv(1000 * (turn % 2))
            link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", turn % 3 > 0, 0))
    wait_until(lambda: daemon.metric("connections") == 1 and daemon.metric("transit_bytes") == 0)
    assert daemon.get(large).body == generate("terrain", seed="a", size=1500, format="f32")


def test_sigterm_finishes_what_is_in_flight_and_refuses_the_rest(serve):
    daemon = serve("--threads", 1, "--drain-timeout", 100)
    idle = daemon.connect()
    daemon.request("GET", "/readyz", connection=idle)
    unread = daemon.send_get("/v1/terrain?seed=a&size=2000&format=f32")
    slow = [daemon.send_get(slow_url(seed, 0.05)) for seed in range(3)]
    uploading = daemon.socket()
    uploading.sendall(b"POST /v1/chests HTTP/1.1\r\nHost: x\r\nContent-Length: 6\r\n\r\nsee")
    daemon.process.send_signal(signal.SIGTERM)

    wait_until(lambda: daemon.request("GET", "/readyz", connection=idle).status == 503)
    with pytest.raises(ConnectionRefusedError):
        daemon.socket()
    uploading.sendall(b"d=a")
    assert read_reply(uploading).body == generate("chests", seed="a")
    for seed, link in enumerate(slow):
        assert read_reply(link).body == generate("snakes", seed=str(seed), snakes=100, tick=2000)
    assert len(read_reply(unread).body) == 4 * 2001**2
    assert daemon.process.wait(100) == 0
    daemon.start()
    assert daemon.get(slow_url(2, 0.05)).headers["X-Cache"] == "HIT"


def test_sigterm_under_load_cuts_no_reply_short(serve):
    daemon = serve()
    answered = threading.Semaphore(0)

    def load(first):
        for index in range(first, 10**6, 8):
            try:
                reply = daemon.get("/v1/terrain", seed="a", size=40, cx=index % 200)
            except ConnectionError:
                return
            assert reply.status == 503 or reply.body == right_body(index % 200)
            answered.release()

    with ThreadPoolExecutor(8) as pool:
        loads = [pool.submit(load, first) for first in range(8)]
        assert all(answered.acquire(timeout=100) for _ in range(100))
        daemon.stop()
    assert [each.exception() for each in loads] == [None] * 8


def test_a_shutdown_that_runs_out_of_time_still_exits_cleanly(serve):
    daemon = serve("--threads", 1, "--drain-timeout", 0.1, "--max-work-seconds", 86400)
    stalled = daemon.send_get("/v1/terrain?seed=a&size=2000&format=f32")
    stalled.recv(1)
    wait_until(lambda: daemon.metric("workers_busy") == 0)
    links = [daemon.send_get(endless_url(seed)) for seed in range(20)]
    wait_until(lambda: daemon.metric("workers_busy"), "the first to begin")
    daemon.stop()
    statuses = [read_reply(link).status for link in links]
    assert set(statuses) == {503}


def test_replies_that_wait_for_a_locked_disk_never_crowd_out_new_ones(serve):
    daemon = serve("--memory-mb", 2, "--max-reply-mb", 2)
    with locked_database(daemon):
        for seed in range(30):
            assert daemon.get("/v1/terrain?size=512&format=f32", seed=seed).status == 200
    assert daemon.metric("cache_dropped_writes_total") > 0


def test_a_small_write_that_gets_through_a_full_disk_is_no_recovery(serve):
    daemon = serve("--memory-mb", 0)
    with full_disk(daemon, room=500000):
        daemon.get("/v1/terrain?seed=a&size=500")
        daemon.cache()
        assert is_stored(daemon, 0) and daemon.log.count("\n") == 1


@contextmanager
def short_of_memory(daemon):
    """The daemon can have 2 MiB more than it has now."""
    status = Path(f"/proc/{daemon.process.pid}/status").read_text()
    in_use = int(re.search(r"VmData:\s+(\d+)", status)[1]) << 10
    unlimited = resource.prlimit(daemon.process.pid, resource.RLIMIT_DATA)
    resource.prlimit(daemon.process.pid, resource.RLIMIT_DATA, (in_use + (2 << 20), unlimited[1]))
    yield
    resource.prlimit(daemon.process.pid, resource.RLIMIT_DATA, unlimited)


LONG_GAME = {"players": 1, "inputs": [{"tick": n, "snake": 0, "heading": 0} for n in range(20000)]}


@pytest.mark.plain_build
def test_a_body_that_there_is_no_memory_to_read_is_not_called_invalid(serve):
    daemon = serve()
    with short_of_memory(daemon):
        assert daemon.post("/v1/snakes", LONG_GAME | {"seed": "a"}).status == 503
        spec = {"tasks": [seeds("snakes", 1, 1, **LONG_GAME)]}
        assert daemon.post("/v1/jobs", spec, ADMIN).status == 503
    assert daemon.post("/v1/snakes", LONG_GAME | {"seed": "a"}).status == 200


@pytest.mark.plain_build
@pytest.mark.parametrize(
    "task", [seeds("snakes", 1, 1, **LONG_GAME), seeds("terrain", 1, 1, size=2048, format="f32")]
)
def test_a_job_waits_for_memory_for_its_spec_or_its_item(serve, task):
    daemon = serve("--threads", 1, "--max-work-seconds", 86400, "--cache-mb", 1)
    first = daemon.start_job({"tasks": [seeds("snakes", 1, 1, tick=10**8)]})
    location = daemon.start_job({"tasks": [task]})
    daemon.restart()  # Or it would still have the memory in which it read the spec.
    wait_until(lambda: "seedbed-job\n" in thread_names(daemon))
    with short_of_memory(daemon):
        daemon.request("DELETE", first, headers=ADMIN)
        wait_until(lambda: "waits" in daemon.log or "failed" in daemon.log)
    assert counts(daemon.finish_job(location)) == ["done", 1, 1, 0, 0, 0]


def thread_names(daemon):
    return [path.read_text() for path in Path(f"/proc/{daemon.process.pid}/task").glob("*/comm")]
