"""Files that a release wrote still open, whole.

Run as a script, this writes the fixture of a new format: test_stored_formats.py FOLDER
"""

import gzip
import io
import json
import sys
import tempfile
from pathlib import Path

import pytest
import rows
from harness import ADMIN, ROOT, Daemon, generate, seeds, wait_until
from packing import SAMPLER, pack_of, upload
from PIL import Image

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("format-*"))
FILES = {"cache.sqlite.gz": "seedbed.db", "jobs.sqlite.gz": "seedbed.db.jobs",
         "packs.sqlite.gz": "seedbed.db.packs"}
URLS = [
    "/v1/dungeon?seed=kept&locks=1",
    "/v1/dungeon?seed=kept&rooms=3&format=tmx",
    "/v1/dungeon/search?seed=kept",
    "/v1/dungeon?seed=kept&rooms=4&pack=sampler",
    "/v1/chests?seed=%00%22%C3%A9",
    "/v1/terrain?seed=kept&size=8&format=raw16",
    "/v1/crowd?seed=kept&tick=30000",
    "/v1/snakes?seed=kept&tick=1000&snakes=3&food=20",
]
UNFINISHED_ITEMS = 3


def write_fixture(target):
    with tempfile.TemporaryDirectory() as folder:
        daemon = Daemon(folder)
        pack = upload(daemon, SAMPLER.with_suffix(".pack").read_bytes(), "sampler")
        jobs_own = upload(daemon, pack_of("rat", daemon.folder))
        replies = {url: daemon.get(url, {"Accept-Encoding": "gzip"}) for url in URLS}
        daemon.get(URLS[0])
        daemon.cache()
        failing = {
            "generator": "chests",
            "parameters": {"seed": "a"},
            "vary": [{"name": "count", "values": [1, 401]}],
        }
        finished = daemon.finish_job(daemon.start_job({"tasks": [failing]}))
        # A job that a locked cache holds up stays unfinished.
        with rows.locked(daemon.db):
            unfinished = daemon.start_job(
                {"tasks": [seeds("dungeon", 1, UNFINISHED_ITEMS, pack="test")]})
            daemon.request("DELETE", f"/v1/packs/{jobs_own}", headers=ADMIN)
            wait_until(lambda: daemon.job(unfinished)["state"] == "running")
            figures = daemon.cache()
            daemon.stop()
        target.mkdir(parents=True)
        for name, source in FILES.items():
            rows.execute(daemon.folder / source, "PRAGMA wal_checkpoint(TRUNCATE)")
            (target / name).write_bytes(
                gzip.compress((daemon.folder / source).read_bytes(), mtime=0)
            )
    expected = {
        "etags": {url: reply.headers["ETag"].removeprefix("W/") for url, reply in replies.items()},
        "entries": figures["entries"],
        "checkpoints": figures["checkpoints"],
        "finished": finished,
        "unfinished": unfinished,
        "packs": [pack],
    }
    (target / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


def unpack(fixture, folder):
    for name, target in FILES.items():
        if (fixture / name).exists():
            (folder / target).write_bytes(gzip.decompress((fixture / name).read_bytes()))


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_a_released_database_opens_whole(serve, tmp_path, fixture):
    unpack(fixture, tmp_path)
    expected = json.loads((fixture / "expected.json").read_text())
    # Or the finished job would be pruned for its age.
    rows.execute(
        tmp_path / "seedbed.db.jobs", "UPDATE jobs SET finished_at = unixepoch() WHERE finished_at"
    )
    daemon = serve()

    resumed = daemon.finish_job(expected["unfinished"])
    assert (resumed["state"], resumed["generated"]) == ("done", UNFINISHED_ITEMS)
    finished = daemon.get(f"/v1/jobs/{expected['finished']['id']}", ADMIN).json
    del expected["finished"]["finished_at"]
    assert {name: finished[name] for name in expected["finished"]} == expected["finished"]

    listed = daemon.get("/v1/packs").json["packs"]
    assert [f"{each['name']}@{each['id']}" for each in listed] == expected.get("packs", [])

    figures = daemon.cache()
    assert figures["entries"] == expected["entries"] + UNFINISHED_ITEMS
    assert figures["checkpoints"] == expected["checkpoints"] > 0
    stale = {generator["name"] for generator in figures["generators"] if generator["stale"]}
    for url, etag in expected["etags"].items():
        if url.split("?")[0].removeprefix("/v1/") not in stale:
            reply = daemon.get(url)
            assert (reply.headers["X-Cache"], reply.headers["ETag"]) == ("HIT", etag)
    assert daemon.finish_job(daemon.start_job({"mode": "verify"}))["changed"] == 0
    later = daemon.get("/v1/crowd?seed=kept&tick=30001")
    assert later.body == generate("crowd", seed="kept", tick=30001)
    assert daemon.metric('checkpoints_total{action="loaded"}') == ("crowd" not in stale)


@pytest.mark.parametrize("format", ["png", "png16"])
def test_a_picture_from_another_compressor_has_not_drifted_unless_a_pixel_has(serve, format):
    daemon = serve("--memory-mb", 0)
    url = f"/v1/terrain?seed=kept&format={format}"
    picture = Image.open(io.BytesIO(daemon.get(url).body))
    daemon.cache()
    for changed in (0, 1):
        if changed:
            picture.putpixel((5, 5), picture.getpixel((5, 5)) ^ 1 if format == "png16" else 0)
        file = io.BytesIO()
        picture.save(file, "png", compress_level=0)
        rows.forge(daemon.db, url, file.getvalue())
        job = daemon.finish_job(daemon.start_job({"mode": "verify"}))
        assert (job["generated"], job["changed"]) == (1, changed)


def test_the_latest_formats_have_a_fixture(tmp_path):
    unpack(FIXTURES[-1], tmp_path)
    for folder in (ROOT / "migrations").iterdir():
        latest = len(list(folder.glob("*.sql")))
        name = FILES[f"{folder.name}.sqlite.gz"]
        assert rows.execute(tmp_path / name, "PRAGMA user_version") == [(latest,)]


if __name__ == "__main__":
    write_fixture(Path(sys.argv[1]))
