"""A busy core, clients that leave, and a stop that must come on time."""

import os
import resource
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from harness import ADMIN, counts, endless_url, read_reply, seeds, wait_until

NO_WORK_LIMIT = ("--max-work-seconds", 86400)
ONE_CORE = ["taskset", "-c", str(max(os.sched_getaffinity(0)))]
ENDLESS_ITEMS = {"tasks": [seeds("snakes", 1, 9, snakes=100, tick=24_000_000)]}
BIG = "/v1/terrain?size=1024&format=f32&seed="


@contextmanager
def busy_core():
    with subprocess.Popen([*ONE_CORE, "sh", "-c", "while :; do :; done"]) as loop:
        try:
            yield
        finally:
            loop.kill()


def threads(daemon):
    return list(Path(f"/proc/{daemon.process.pid}/task").iterdir())


def processor_time(thread):
    return int((thread / "schedstat").read_text().split()[0])


@pytest.mark.concurrent
def test_on_a_busy_core_a_job_ends_and_holds_up_no_write(serve):
    daemon = serve(wrapper=ONE_CORE)
    with busy_core():
        location = daemon.start_job({"tasks": [seeds("terrain", 1, 300)]})
        assert os.SCHED_IDLE not in {
            os.sched_getscheduler(int(thread.name)) for thread in threads(daemon)[:6]
        }
        daemon.get("/v1/chests?seed=live")
        assert daemon.cache(generator="chests")["entries"] == 1
        wait_until(lambda: "finished_at" in daemon.job(location), "the job to end")
    assert counts(daemon.job(location)) == ["done", 300, 300, 0, 0, 0]
    assert "cannot" not in daemon.log


@pytest.mark.concurrent
def test_a_job_keeps_its_share_while_live_work_takes_every_core(serve):
    daemon = serve(*NO_WORK_LIMIT, wrapper=ONE_CORE)
    with daemon.send_get(endless_url("live")):
        wait_until(lambda: daemon.metric("workers_busy") == 1)
        location = daemon.start_job({"tasks": [seeds("dungeon", 1, 10**7)]})
        done = wait_until(lambda: daemon.job(location)["done"])
        wait_until(lambda: daemon.job(location)["done"] > done)
        names = {(thread / "comm").read_text().strip(): thread for thread in threads(daemon)}
        job = names["seedbed-job"]
        spent = processor_time(job), sum(map(processor_time, threads(daemon)))
        wait_until(lambda: sum(map(processor_time, threads(daemon))) > spent[1] + 3e8)
        assert processor_time(job) - spent[0] < 1e8
        daemon.kill()


@pytest.mark.concurrent
def test_a_stop_cancels_the_work_in_hand_and_the_job_resumes(serve):
    daemon = serve(*NO_WORK_LIMIT, "--drain-timeout", 0.1, wrapper=ONE_CORE)
    location = daemon.start_job(ENDLESS_ITEMS)
    link = daemon.send_get(endless_url("live"))
    wait_until(lambda: daemon.metric("workers_busy") and daemon.job(location)["state"] == "running")
    with busy_core():
        daemon.stop()
    assert read_reply(link).status == 503
    daemon.start()
    assert counts(daemon.job(location)) == ["running", 9, 0, 0, 0, 0]


@pytest.mark.concurrent
def test_cancelling_a_job_ends_its_items_in_hand(serve):
    daemon = serve(*NO_WORK_LIMIT, "--threads", 1)
    first, second = map(daemon.start_job, (ENDLESS_ITEMS, {"tasks": [seeds("chests", 1, 1)]}))
    wait_until(lambda: daemon.job(first)["state"] == "running")
    daemon.request("DELETE", first, headers=ADMIN)
    wait_until(lambda: daemon.job(second)["state"] == "done", "the next job")


@pytest.mark.full
@pytest.mark.plain_build
def test_compression_cannot_hold_up_a_stop(serve):
    daemon = serve("--drain-timeout", 0.1, "--max-reply-mb", 2047, *NO_WORK_LIMIT, wrapper=ONE_CORE)
    link = daemon.socket()
    link.sendall(
        b"GET /v1/terrain?seed=a&size=4096&normals=true HTTP/1.1\r\n"
        b"Host: x\r\nAccept-Encoding: gzip\r\n\r\n"
    )
    wait_until(lambda: daemon.metric("generations_total") == 1, "compression to begin")
    with busy_core():
        daemon.stop()
    assert read_reply(link).status == 503 and "the time to stop is up" in daemon.log


@pytest.mark.concurrent
@pytest.mark.parametrize("distinct", [True, False])
def test_clients_that_left_give_up_their_places(serve, distinct):
    """Distinct requests fill the queue, and identical ones fill the connections."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    daemon = serve(*NO_WORK_LIMIT, "--threads", 1, "--queue", 8, "--max-connections", 20)
    stays = daemon.send_get(endless_url(0))
    watcher = daemon.connect()

    def metrics():
        return daemon.request("GET", "/metrics", connection=watcher).body

    wait_until(lambda: b"seedbed_workers_busy 1" in metrics())
    links = [daemon.send_get(endless_url(1 + n * distinct)) for n in range(8 if distinct else 18)]
    waiting = b'{lane="slow"} 8' if distinct else b"seedbed_connections 20"
    wait_until(lambda: waiting in metrics())
    metrics()  # All of them have been read by now.
    for link in links:
        link.close()

    assert daemon.get("/healthz").status == 200
    real = daemon.send_get(endless_url("real"))
    wait_until(lambda: b'{lane="slow"} 1' in metrics(), "those that left to go")
    real.setblocking(False)
    with pytest.raises(BlockingIOError):
        real.recv(1)
    stays.close()  # Its work has begun, and is now dropped for the one that waits.
    wait_until(lambda: b'{lane="slow"} 0' in metrics(), "the real client's turn")
    daemon.kill()


def test_small_replies_pass_while_readers_that_stopped_hold_the_memory(serve):
    daemon = serve("--memory-mb", 0, "--cache-mb", 0, "--max-reply-mb", 8, "--drain-timeout", 1)
    links = []
    while daemon.metric("transit_bytes") < 8 << 20:
        links.append(socket.socket())
        links[-1].setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        links[-1].connect(("127.0.0.1", daemon.port))
        links[-1].sendall(f"GET {BIG}{len(links)} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        assert links[-1].recv(12) == b"HTTP/1.1 200"
    assert daemon.get("/v1/dungeon?seed=a&format=png").status == 200
    assert daemon.get("/v1/terrain?seed=a&size=400", {"Accept-Encoding": "gzip"}).status == 200
    for link in links:
        link.close()


def test_advice_is_not_made_on_the_thread_that_serves_everyone(serve):
    daemon = serve()
    link = daemon.connect()
    url = "/v1/crowd?seed=a&agents=100000&frames=10000&tick=90000000&every=100&avoid=true"
    before = [processor_time(thread) for thread in threads(daemon)]
    for _ in range(20):
        assert daemon.request("GET", url, connection=link).status == 422
    main, *others = (processor_time(each) - old for each, old in zip(threads(daemon), before))
    assert main < sum(others)


def test_a_second_signal_ends_the_drain(serve):
    daemon = serve(*NO_WORK_LIMIT, "--drain-timeout", 86400)
    idle = daemon.connect()
    daemon.request("GET", "/readyz", connection=idle)
    link = daemon.send_get(endless_url(0))
    daemon.process.send_signal(signal.SIGINT)
    wait_until(lambda: daemon.request("GET", "/readyz", connection=idle).status == 503)
    daemon.stop()
    assert read_reply(link).status == 503
