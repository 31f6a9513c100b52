"""Daily seeds, and exports that are published again and again."""

import hmac
import json
import os
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest
from harness import ADMIN, PROGRAM, environment, generate, run, wait_until

SECRET = "a secret that is long enough"
WITH_SECRET = {"SEEDBED_DAILY_SECRET": SECRET}
with_fake_clock = pytest.mark.plain_build  # A sanitizer must be the first library to load.


def seed_of(day, name="run"):
    return hmac.new(SECRET.encode(), f"{name}/{day}".encode(), "sha256").hexdigest()[:32]


class Clock:
    """A wall clock for the program, which stands still at the moment that it was last set to."""

    def __init__(self, folder, moment, zone="UTC"):
        self.file = folder / "clock"
        self.set(moment)
        self.env = WITH_SECRET | {
            "LD_PRELOAD": str(next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))),
            "FAKETIME_TIMESTAMP_FILE": str(self.file), "FAKETIME_NO_CACHE": "1",
            "FAKETIME_FMT": "%s", "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0", "TZ": zone}

    def set(self, moment):
        draft = self.file.with_suffix(".new")
        draft.write_bytes(subprocess.check_output(["date", "-u", "-d", moment, "+%s"]))
        draft.replace(self.file)


@with_fake_clock
@pytest.mark.parametrize("zone", ["UTC", "EAST-14", "WEST+12"])
def test_the_day_turns_at_midnight_utc_in_every_time_zone(serve, tmp_path, zone):
    clock = Clock(tmp_path, "2028-02-28 23:59:30", zone)
    daemon = serve(env=clock.env)
    before = daemon.get("/v1/daily/run")
    assert before.json == {"name": "run", "date": "2028-02-28", "seed": seed_of("2028-02-28"),
                           "ends_at": "2028-02-29T00:00:00Z"}
    assert before.headers["Cache-Control"] == "public, max-age=29"
    early = daemon.get("/v1/daily/run?date=2028-02-29")
    assert (early.status, early.headers["Cache-Control"]) == (404, "no-store")
    assert seed_of("2028-02-29") not in early.body.decode()
    clock.set("2028-02-29 00:00:00")
    after = daemon.get("/v1/daily/run")
    assert (after.json["seed"], after.json["ends_at"]) == (seed_of("2028-02-29"),
                                                           "2028-03-01T00:00:00Z")
    assert daemon.get("/v1/daily/run?date=2028-02-28").json == before.json


def test_only_the_admin_looks_ahead(serve):
    daemon = serve(env=WITH_SECRET)
    url = "/v1/daily/Week_2?date=9999-12-31"
    reply = daemon.get(url, ADMIN)
    assert reply.json["seed"] == seed_of("9999-12-31", "Week_2")
    assert reply.headers["Cache-Control"] == "no-store"
    assert daemon.get(url, {"Authorization": "Bearer wrong"}).status == 404
    open_daemon = serve(env=WITH_SECRET | {"SEEDBED_ADMIN_TOKEN": ""}, folder=daemon.folder / "b")
    assert open_daemon.get(url, {"Authorization": "Bearer "}).status == 404


def test_a_bad_name_or_date_is_refused(serve, daemon):
    assert "SEEDBED_DAILY_SECRET" in daemon.get("/v1/daily/run").json["detail"]
    secret = serve(env=WITH_SECRET)
    for rest in ["a.b", "a%2Fb", "x" * 65, "a?date=2023-02-29", "a?date=2100-02-29", "a?date=",
                 "a?date=2024-2-9", "a?date=1969-12-31", "a?day=2024-01-01",
                 "a?date=2024-01-01%00", "a?date=2024-01-01&date=2024-01-02"]:
        assert secret.get("/v1/daily/" + rest).status == 400, rest
    assert secret.get("/v1/daily/a?date=2000%2D02-29").json["date"] == "2000-02-29"


@pytest.mark.parametrize("command", [["serve", "--listen", "127.0.0.1:0"], ["batch", "-"]])
def test_a_short_secret_is_refused_and_not_shown(tmp_path, command):
    said = run(*command, env={"SEEDBED_DAILY_SECRET": "only-15-letters"}, status=1, cwd=tmp_path,
               input=b"{}").stderr.decode()
    assert "16 to 1024" in said and "only-15" not in said


def days(first, last, **rest):
    vary = [{"name": "seed", "daily": "run", "from": first, "to": last},
            {"name": "floor", "from": 1, "to": 2}]
    return {"generator": "dungeon", "parameters": {"format": "tmj"}, "vary": vary,
            "file": "{date}/floor-{floor}.tmj"} | rest


@with_fake_clock
def test_a_job_keeps_its_days_and_never_the_secret(serve, tmp_path):
    clock = Clock(tmp_path, "2027-01-31 12:00")
    daemon = serve("--access-log", env=clock.env)
    blocker = daemon.start_job({"tasks": [{"generator": "snakes", "vary": [
        {"name": "seed", "from": 1, "to": 10**7}]}]})
    location = daemon.start_job({"tasks": [days(0, 1)]})
    daemon.stop()
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("seedbed.db*"))
    assert b'"daily"' in stored and SECRET.encode() not in stored
    clock.set("2027-02-10 12:00")
    daemon.start()
    daemon.request("DELETE", blocker, headers=ADMIN)
    assert daemon.finish_job(location)["generated"] == 4
    for day in "2027-01-31", "2027-02-01":
        assert daemon.get("/v1/dungeon?format=tmj", seed=seed_of(day)).headers["X-Cache"] == "HIT"
    told = daemon.get("/metrics").body + daemon.get("/v1/jobs", ADMIN).body
    daemon.stop()
    kept = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert SECRET.encode() not in told + kept


def export(folder, *tasks, flags=(), status=0, env=WITH_SECRET):
    return run("batch", "-", "--out", "site", "--cache-mb", 0, *flags, status=status, env=env,
               cwd=folder, input=json.dumps({"tasks": tasks}).encode()).stderr.decode()


def snapshot(folder):
    """Each file's bytes, and what would tell that it was written again."""
    return {str(path.relative_to(folder)): (path.read_bytes(), path.stat().st_ino,
                                            path.stat().st_mtime_ns)
            for path in folder.rglob("*") if path.is_file()}


@with_fake_clock
def test_a_rolling_month_changes_only_what_it_must(tmp_path):
    clock = Clock(tmp_path, "2028-03-01 00:00:01")
    site = tmp_path / "site"

    def publish():
        export(tmp_path, days(-29, 0), flags=["--prune"], env=clock.env)
        return snapshot(site)

    first = publish()
    month = [str(date(2028, 3, 1) - timedelta(back)) for back in range(30)]
    assert first.keys() == {"manifest.json"} | {
        f"{day}/{name}" for day in month for name in ("floor-1.tmj", "floor-2.tmj", "tileset.png")}
    assert first["2028-02-29/floor-2.tmj"][0] == generate("dungeon", seed=seed_of("2028-02-29"),
                                                          floor=2, format="tmj")
    assert {item["date"] for item in json.loads(first["manifest.json"][0])["items"]} == set(month)
    again = publish()
    assert [name for name in first if first[name] != again[name]] == ["manifest.json"]
    assert again["manifest.json"][0] == first["manifest.json"][0]

    (site / "index.html").write_text("not ours")
    clock.set("2028-03-02 00:00:01")
    later = publish()
    assert {name.split("/")[0] for name in later.keys() ^ first.keys()} == {
        "index.html", month[-1], "2028-03-02"}
    assert not (site / month[-1]).exists()
    assert [name for name in first if later.get(name, first[name]) != first[name]] == [
        "manifest.json"]


def test_days_that_have_not_begun_need_future(tmp_path):
    assert "--future" in export(tmp_path, days(0, 2), status=2)
    assert list(tmp_path.iterdir()) == []
    export(tmp_path, days("2999-12-31", "3000-01-01"), flags=["--future"])
    assert (tmp_path / "site/3000-01-01/floor-2.tmj").exists()


def named(template, *seeds, **parameters):
    return {"generator": "dungeon", "parameters": parameters, "file": template,
            "vary": [{"name": "seed", "values": seeds}]}


def test_no_seed_leads_out_of_the_folder(tmp_path):
    seeds = ["..", "../x", "/etc/x", "a\\b", "a\0b", ".hidden", "é", "~2E", "C:", "a b", "Ab"]
    export(tmp_path, named("{seed}/{seed}.json", *seeds))
    assert [path.name for path in tmp_path.iterdir()] == ["site"]
    files = list(tmp_path.glob("site/*/*.json"))
    assert {json.loads(path.read_bytes())["seed"] for path in files} == set(seeds)
    assert (tmp_path / "site/~2E~2E~2Fx/~2E~2E~2Fx.json") in files


@pytest.mark.parametrize("tasks, cause", [
    ([named("../{seed}", "a")], "starts or ends with a dot"),
    ([named("/tmp/{seed}", "a")], "empty"),
    ([named("a\\{seed}", "a")], "only ASCII"),
    ([named("{sed}", "a")], "Did you mean seed?"),
    ([named("{seed", "a")], "not closed"),
    ([named("{date}", "a")], '"daily"'),
    ([named("{seed}.json", "manifest")], "keeps for itself"),
    ([named("{seed}.json", "CON")], "Windows"),
    ([named("{seed}", "é" * 100)], "255 bytes"),
    ([named("all.json", "a", "b")], "items 0 and 1"),
    ([named("{seed}", "ab"), named("{seed}", "x", "AB")], "items 0 and 2"),
    ([named("{seed}", "a"), named("a/{seed}", "b")], "folder"),
    ([named("{seed}.png", "tileset", format="tmx")], "tile set"),
    ([days(0, -1)], "ends before it starts"),
    ([days(-0.5, 0)], "whole number of days"),
    ([days("2023-02-29", 0)], "Expected a date"),
])
def test_a_bad_template_or_range_is_refused_before_any_work(tmp_path, tasks, cause):
    assert cause in export(tmp_path, *tasks, status=2)
    assert list(tmp_path.iterdir()) == []


def test_a_failed_or_killed_export_leaves_the_last_one_whole(tmp_path):
    site = tmp_path / "site"
    export(tmp_path, named("{seed}.json", "a", "b"))
    good = snapshot(site)
    changed = named("{seed}.json", "a", rooms=30)
    failing = {"generator": "dungeon", "parameters": {"seed": "a"},
               "vary": [{"name": "shops", "values": [99]}]}
    assert "stays as it was" in export(tmp_path, changed, failing, flags=["--prune"], status=1)
    assert snapshot(site) == good

    endless = {"generator": "snakes", "parameters": {"tick": 6000},
               "vary": [{"name": "seed", "from": 1, "to": 10**6}]}
    (tmp_path / "spec.json").write_text(json.dumps({"tasks": [changed, endless]}))
    with subprocess.Popen([PROGRAM, "batch", "spec.json", "--out", "site", "--cache-mb", "0"],
                          cwd=tmp_path, env=environment(), stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: list(site.glob(".staged*/a.json")), "the changed file")
        finally:
            process.kill()
    assert good.items() <= snapshot(site).items()

    export(tmp_path, named("{seed}.json", "b", rooms=30))
    assert (site / "a.json").read_bytes() == good["a.json"][0] and not list(site.glob(".*"))
    assert (site / "b.json").read_bytes() == generate("dungeon", seed="b", rooms=30)


def test_pruning_removes_nothing_outside_the_folder(tmp_path):
    export(tmp_path, named("{seed}.json", "a", "b"))
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "kept").write_text("")
    os.symlink(outside, tmp_path / "site/link")
    path = tmp_path / "site/manifest.json"
    manifest = json.loads(path.read_text())
    manifest["items"] += [{"file": name} for name in
                          ("../outside/kept", str(outside / "kept"), "link/kept", "", 7, "gone")]
    path.write_text(json.dumps(manifest, indent=1))
    export(tmp_path, named("{seed}.json", "a"), flags=["--prune"])
    assert (outside / "kept").exists() and not (tmp_path / "site/b.json").exists()
    assert "--shard" in export(tmp_path, named("{seed}", "a"), flags=["--prune", "--shard=0/2"],
                               status=2)
