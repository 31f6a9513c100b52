"""Files that are deleted or truncated under the daemon, and a disk that is really full."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import rows
from harness import ADMIN, counts, generate, run, seeds, wait_until

ENDLESS = {"tasks": [seeds("snakes", 1, 10**8)]}
SHORT = {"tasks": [seeds("chests", 1, 5)]}
DISK_MB = 8


def delete(path):
    path.unlink(missing_ok=True)


def truncate(path):
    os.truncate(path, 0)


def overwrite(path):
    path.with_name("other").write_text("another file")
    path.with_name("other").replace(path)


@pytest.mark.concurrent
@pytest.mark.parametrize(
    "harm, pattern",
    [
        (delete, "seedbed.db*"),
        (delete, "*.jobs-wal"),
        (truncate, "seedbed.db*"),
        (truncate, "*-wal"),
        (truncate, "*-shm"),
        (overwrite, "*.jobs"),
    ],
)
def test_it_serves_on_and_keeps_its_jobs_when_its_files_are_lost(serve, harm, pattern):
    daemon = serve("--memory-mb", 0, "--threads", 1)
    ended = daemon.finish_job(daemon.start_job(SHORT))
    running = daemon.start_job(ENDLESS)
    wait_until(lambda: daemon.job(running)["done"])
    with daemon.paused():
        for path in list(daemon.folder.glob(pattern)):
            harm(path)
    assert daemon.get("/v1/chests?seed=1").body == generate("chests", seed="1")
    queued = wait_until(lambda: daemon.post("/v1/jobs", SHORT, ADMIN).headers["Location"])
    wait_until(lambda: daemon.get("/v1/chests?seed=new").headers["X-Cache"] == "HIT")
    daemon.kill()

    daemon.start()
    assert daemon.job(f"/v1/jobs/{ended['id']}") == ended
    assert daemon.request("DELETE", running, headers=ADMIN).json["state"] == "cancelled"
    assert daemon.finish_job(queued)["done"] == 5
    if harm is overwrite:
        assert "another file" in [
            path.read_text("latin-1") for path in daemon.folder.glob("*.jobs.replaced-*")
        ]


def test_an_idle_daemon_puts_its_job_list_back_and_keeps_it_from_others(serve):
    daemon = serve()
    location = daemon.start_job(SHORT)
    daemon.finish_job(location)
    with daemon.paused():
        for path in list(daemon.folder.glob("seedbed.db.jobs*")):
            path.unlink()
    wait_until(lambda: "written again" in daemon.log)
    assert "another daemon" in serve().post("/v1/jobs", SHORT, ADMIN).json["detail"]
    daemon.kill()
    assert rows.execute(f"{daemon.db}.jobs", "SELECT state FROM jobs") == [("done",)]


class SmallDisk:
    """A file system of DISK_MB in memory, which only the programs run through `wrapper` can see."""

    def __init__(self, folder, holder):
        self.db = folder / "seedbed.db"
        self.wrapper = ["nsenter", f"-t{holder.pid}", "-U", "-m", "--preserve-credentials"]
        self.outside = Path(f"/proc/{holder.pid}/root{folder}")

    def free_mb(self):
        status = os.statvfs(self.outside)
        return status.f_bavail * status.f_frsize / 2**20

    def take_the_rest(self):
        with open(self.outside / "other", "ab", buffering=0) as other, pytest.raises(OSError):
            while True:
                other.write(bytes(4096))


@pytest.fixture
def disk(tmp_path):
    folder = tmp_path / "disk"
    folder.mkdir()
    script = f'mount -t tmpfs -o size={DISK_MB}m tmpfs "$0" && echo ready && exec cat'
    with subprocess.Popen(
        ["unshare", "-rm", "sh", "-c", script, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as holder:
        assert holder.stdout.readline() == b"ready\n"
        yield SmallDisk(folder, holder)


def start_on(disk, serve, *flags):
    return serve("--db", disk.db, "--memory-mb", 0, *flags, wrapper=disk.wrapper)


def fill(daemon):
    daemon.get("/v1/dungeon?seed=kept")
    for index in range(10**4):
        assert daemon.get("/v1/terrain?seed=a&format=f32", cx=index).status == 200
        if index % 5 == 0 and daemon.cache() and daemon.metric("cache_writable") == 0:
            return
    pytest.fail("the disk never filled")


def assert_stores(daemon):
    wait_until(lambda: daemon.get("/v1/chests?seed=new").headers["X-Cache"] == "HIT")


@pytest.mark.full
@pytest.mark.parametrize("query", ["", "?generator=terrain"])
def test_a_purge_frees_the_disk_that_the_cache_filled(serve, disk, query):
    daemon = start_on(disk, serve)
    fill(daemon)
    disk.take_the_rest()
    entries = daemon.cache(generator="terrain")["entries"]
    reply = daemon.request("DELETE", "/v1/cache" + query, headers=ADMIN)
    assert reply.json["purged"] == entries + (not query) and disk.free_mb() > DISK_MB / 2
    assert daemon.get("/v1/dungeon?seed=kept").headers["X-Cache"] == ("HIT" if query else "MISS")
    assert_stores(daemon)


@pytest.mark.full
@pytest.mark.parametrize("end", ["stop", "kill"])
def test_a_lower_budget_frees_it(serve, disk, end):
    daemon = start_on(disk, serve)
    fill(daemon)
    getattr(daemon, end)()
    disk.take_the_rest()
    cache_mb = sum(path.stat().st_size for path in disk.outside.glob("seedbed.db*")) / 2**20
    daemon = start_on(disk, serve, "--cache-mb", 1)
    wait_until(lambda: disk.free_mb() > cache_mb - 1.5, "the space to come back")
    assert_stores(daemon)
    location = wait_until(lambda: daemon.post("/v1/jobs", SHORT, ADMIN).headers["Location"])
    assert daemon.finish_job(location)["state"] == "done"


@pytest.mark.full
@pytest.mark.parametrize("beside_a_daemon", [True, False])
def test_the_purge_command_frees_it(serve, disk, beside_a_daemon):
    daemon = start_on(disk, serve, "--cache-mb", 500)
    fill(daemon)
    if not beside_a_daemon:
        daemon.stop()
    disk.take_the_rest()
    before = disk.free_mb()
    result = run("cache", "purge", "--db", disk.db, wrapper=disk.wrapper)
    assert "purged" in json.loads(result.stdout)
    assert disk.free_mb() > before + 2
    if beside_a_daemon:
        assert_stores(daemon)
        assert daemon.cache()["budget_bytes"] == 500 << 20


@pytest.mark.full
@pytest.mark.parametrize("has_files", [True, False])
def test_it_starts_and_serves_on_a_disk_that_others_filled(serve, disk, has_files):
    if has_files:
        earlier = start_on(disk, serve)
        earlier.get("/v1/dungeon?seed=kept")
        location = earlier.start_job(SHORT)
        earlier.stop()
    disk.take_the_rest()
    daemon = start_on(disk, serve)
    assert daemon.get("/v1/chests?seed=a").body == generate("chests", seed="a")
    assert daemon.post("/v1/jobs", SHORT, ADMIN).status == 503
    wait_until(lambda: "cannot write the cache" in daemon.log)
    (disk.outside / "other").unlink()
    assert_stores(daemon)
    wait_until(lambda: daemon.post("/v1/jobs", {}, ADMIN).status == 202)
    if has_files:
        assert daemon.get("/v1/dungeon?seed=kept").headers["X-Cache"] == "HIT"
        assert counts(daemon.finish_job(location))[:2] == ["done", 5]
