"""`seedbed batch`: exports, shards, seed lists, progress and Ctrl-C."""

import json
import os
import pty
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import parse_qs

import pytest
import rows
from harness import LONG_PATIENCE, PROGRAM, counts, environment, run, seeds, wait_until


def batch(folder, spec, *flags, **options):
    result = run("batch", "-", *flags, input=json.dumps(spec).encode(), cwd=folder, **options)
    return json.loads(result.stdout)


def start_batch(folder, spec, *flags, **options):
    (folder / "spec.json").write_text(json.dumps(spec))
    return subprocess.Popen(
        [PROGRAM, "batch", "spec.json", *flags],
        cwd=folder,
        env=environment({"TERM": "xterm"}),  # A dumb terminal would get plain lines.
        stdout=subprocess.PIPE,
        **options,
    )


def items(folder, name="manifest.json"):
    return json.loads((folder / name).read_text())["items"]


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def test_an_export_is_byte_for_byte_what_the_daemon_serves(daemon, tmp_path):
    spec = {
        "tasks": [
            {
                "generator": "terrain",
                "parameters": {"seed": "world", "size": 32},
                "vary": [
                    {"name": "cx", "from": -8, "to": 8, "step": 16},
                    {"name": "format", "values": ["raw16", "json"]},
                ],
            },
            {
                "generator": "crowd",
                "parameters": {"seed": 7, "fire": [{"from": 1, "to": 90}]},
                "vary": [{"name": "range", "from": 10, "to": 10.6, "step": 0.3}],
            },
            seeds("dungeon", -1, 0, format="tmx"),
            seeds("terrain/window", 1, 1),
        ]
    }
    assert counts(batch(tmp_path, spec, "--out", "a/b")) == ["done", 10, 10, 0, 0, 0]
    assert counts(batch(tmp_path, spec, "--out", "again")) == ["done", 10, 1, 9, 0, 0]
    for out in (tmp_path / "a/b", tmp_path / "again"):
        manifest = json.loads((out / "manifest.json").read_text())
        listed = manifest["items"] + manifest["assets"]
        assert files(out) == {entry["file"] for entry in listed} | {"manifest.json"}
        for entry in listed:
            reply = daemon.get(entry["url"])
            assert (out / entry["file"]).read_bytes() == reply.body
            assert entry in manifest["assets"] or entry["etag"] == reply.headers["ETag"]
    first = manifest["items"][0]
    assert re.fullmatch(r"terrain/world_cx-8_size32_[0-9a-f]{16}\.raw", first["file"])
    assert first["height_max"] == float(daemon.get(first["url"]).headers["X-Height-Max"])
    assert [entry["url"].split("range=")[1][:4] for entry in manifest["items"][4:7]] == [
        "10&f",
        "10.3",
        "10.6",
    ]
    assert manifest["assets"][0]["file"] == "dungeon/tileset.png"


def test_no_seed_becomes_a_path_or_a_clash(tmp_path):
    hostile = [
        "../../x",
        "/etc/passwd",
        "..",
        "CON",
        "con",
        "nul.txt",
        "a:b*?",
        "A",
        "a",
        "a ",
        "a.",
        "é",
        "e\u0301",
        "日本語",
        "x" * 256,
        "x" * 255,
        "\0",
        "\n",
        "-rf",
        "..\\x",
        "manifest.json",
    ]
    task = {"generator": "chests", "vary": [{"name": "seed", "values": hostile}]}
    batch(tmp_path, {"tasks": [task]}, "--out", "out", "--cache-mb", 0)
    listed = items(tmp_path / "out")
    assert files(tmp_path) == {"out/manifest.json"} | {"out/" + entry["file"] for entry in listed}
    for seed, entry in zip(hostile, listed, strict=True):
        assert re.fullmatch(r"chests/[a-z0-9][a-z0-9-]{0,33}_[0-9a-f]{16}\.json", entry["file"])
        assert json.loads((tmp_path / "out" / entry["file"]).read_text())["seed"] == seed


@pytest.mark.concurrent
@pytest.mark.parametrize("count", [2, 7])
def test_shards_do_each_item_once_and_evenly_in_one_folder(tmp_path, count):
    task = seeds("dungeon", 1, 201)
    task["vary"].append({"name": "rooms", "values": [5, 50]})
    spec = {"tasks": [task]}
    with ThreadPoolExecutor(count) as pool:
        jobs = list(
            pool.map(
                lambda index: batch(tmp_path, spec, "--out", "out", "--shard", f"{index}/{count}"),
                range(count),
            )
        )
    parts = [items(tmp_path / "out", f"manifest-{index}-of-{count}.json") for index in range(count)]
    assert (
        [job["generated"] for job in jobs]
        == [job["total"] for job in jobs]
        == [len(part) for part in parts]
    )
    assert max(map(len, parts)) - min(map(len, parts)) <= 1
    for part in parts:
        assert 0.3 < sum("rooms=50" in entry["url"] for entry in part) / len(part) < 0.7
    assert counts(batch(tmp_path, spec, "--out", "whole")) == ["done", 402, 0, 402, 0, 0]
    assert sorted(sum(parts, []), key=str) == sorted(items(tmp_path / "whole"), key=str)
    checks = [
        batch(tmp_path, {"mode": "verify"}, "--shard", f"{index}/{count}") for index in range(count)
    ]
    assert sum(job["generated"] for job in checks) == 402
    rows.assert_sound(tmp_path / "seedbed.db")


SEEDS = ["alpha", "007", "Åsa och 日本", 'say "hi", ok']


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(SEEDS).encode(),
        "\r".join(SEEDS).encode(),
        "\r\n\r\n".join(SEEDS).encode("utf-8-sig") + b"\r\n \r\n",
        "\r\n".join(SEEDS + [""]).encode("utf-16"),
        ("\ufeff" + "\r\n".join(SEEDS)).encode("utf-16-be"),
        "\r\n".join(SEEDS).encode("utf-32"),
        "  \r\n".join(SEEDS).encode(),
        "\r\n".join(SEEDS[:3] + ['""', '"say ""hi"", ok"']).encode(),
    ],
    ids=range(8),
)
def test_a_seed_list_as_windows_programs_save_it(tmp_path, content):
    (tmp_path / "seeds.txt").write_bytes(content)
    spec = {
        "tasks": [{"generator": "chests"}, {"generator": "dungeon", "parameters": {"seed": "own"}}]
    }
    batch(tmp_path, spec, "--seeds", "seeds.txt", "--out", "out")
    listed = [parse_qs(entry["url"].split("?")[1])["seed"][0] for entry in items(tmp_path / "out")]
    assert listed == SEEDS + ["own"]


@pytest.mark.parametrize(
    "content, cause",
    [
        ("a\r\n\r\nÅsa".encode("cp1252"), "line 3.*not UTF-8"),
        ("ab\n".encode("utf-16-le"), "line 1.*UTF-16"),
        (b"a\n" + b"x" * 257, "line 2.*256"),
        (b"a\t1\n", "line 1.*column"),
        (b"\r\n", "no seed"),
        (b"alpha,easy\r\nbeta,\r\n", "line 1.*column"),
        (b'\nsep=;\n"a";1\n', "line 3.*column"),
        (b'alpha\n"two\nlines"\n', "line 2.*not closed"),
    ],
    ids=range(8),
)
def test_a_bad_seed_list_names_the_line(tmp_path, content, cause):
    (tmp_path / "seeds.txt").write_bytes(content)
    result = run(
        "batch",
        "-",
        "--seeds",
        "seeds.txt",
        input=b'{"tasks": [{"generator": "chests"}]}',
        cwd=tmp_path,
        status=2,
    )
    assert re.search(cause, result.stderr.decode()) and files(tmp_path) == {"seeds.txt"}


def test_a_spec_is_checked_before_any_work(tmp_path):
    spec = {"tasks": [seeds("dungeon", 1, 5), seeds("dungeon", 1, 5, rooms=0)]}
    result = run(
        "batch",
        "-",
        "--out",
        "out",
        input=json.dumps(spec).encode("utf-16"),
        cwd=tmp_path,
        status=2,
    )
    assert b"tasks[1].parameters: rooms must be" in result.stderr and not list(tmp_path.iterdir())


def test_the_exit_status_tells_failure_and_drift(tmp_path):
    assert (
        b"no cache" in run("batch", "-", input=b'{"mode": "verify"}', cwd=tmp_path, status=1).stderr
    )
    task = {
        "generator": "chests",
        "parameters": {"seed": "a"},
        "vary": [{"name": "count", "values": [401, 1]}],
    }
    job = batch(tmp_path, {"tasks": [task]}, status=1)
    assert counts(job) == ["done", 2, 1, 0, 0, 1] and job["findings"][0]["url"].endswith(
        "count=401"
    )
    assert batch(tmp_path, {"mode": "verify"})["changed"] == 0
    rows.forge(tmp_path / "seedbed.db", "/v1/chests?seed=a&count=1", b"{}")
    assert batch(tmp_path, {"mode": "verify"}, status=1)["changed"] == 1
    assert batch(tmp_path, {"mode": "regenerate"})["changed"] == 1
    assert batch(tmp_path, {"mode": "verify"})["changed"] == 0


def test_a_file_that_cannot_be_written_fails_the_job_and_leaves_no_part(tmp_path):
    spec = {"tasks": [seeds("chests", 1, 2), seeds("terrain", 1, 50)]}
    job = batch(
        tmp_path,
        spec,
        "--out",
        "out",
        "--cache-mb",
        0,
        wrapper=["prlimit", "--fsize=20000"],
        status=1,
    )
    assert job["state"] == "failed" and "File too large" in job["error"]
    assert [name.split("/")[0] for name in files(tmp_path / "out")] == ["chests"] * 2


@pytest.mark.concurrent
def test_it_runs_beside_a_daemon_and_keeps_to_that_ones_budget(serve, tmp_path):
    daemon = serve("--cache-mb", 3000)
    daemon.get("/v1/chests?seed=first")
    daemon.cache()
    with start_batch(tmp_path, {"tasks": [seeds("dungeon", 1, 3000)]}) as process:
        live = 0
        while process.poll() is None:
            live += 1
            assert daemon.get("/v1/chests", seed=str(live)).status == 200
    assert process.returncode == 0
    assert daemon.get("/v1/dungeon?seed=3000").headers["X-Cache"] == "HIT"
    assert daemon.cache()["entries"] == 3001 + live and daemon.log == ""
    assert rows.execute(daemon.db, "SELECT budget FROM settings") == [(3000 << 20,)]


@pytest.mark.concurrent
@pytest.mark.parametrize("mode", ["fill", "regenerate"])
def test_it_shows_progress_on_a_terminal_and_resumes_after_ctrl_c(tmp_path, mode):
    spec = {"mode": mode, "tasks": [seeds("snakes", 1, 10**6)]}
    previous = 0
    for _ in range(2):
        ours, theirs = pty.openpty()
        with start_batch(tmp_path, spec, "--out", "out", stderr=theirs) as process:
            shown = b""
            while not any(
                int(done) > previous
                for done in re.findall(
                    rb"\r(\d+) of 1000000 \(\d+%\), [\d.]+ items/s, \d.*? left", shown
                )
            ):
                shown += os.read(ours, 4096)
            process.send_signal(signal.SIGINT)
            job = json.load(process.stdout)
        os.close(ours)
        os.close(theirs)
        assert (process.returncode, job["state"], job["skipped"]) == (1, "cancelled", previous)
        previous = job["done"]
        for name in files(tmp_path / "out"):
            assert json.loads((tmp_path / "out" / name).read_text())["generator"] == "snakes"


def test_elsewhere_it_shows_plain_lines_and_a_kill_leaves_only_whole_files(tmp_path):
    spec = {"tasks": [seeds("snakes", 1, 10**6, tick=6000)]}
    with start_batch(tmp_path, spec, "--out", "out", stderr=subprocess.PIPE) as process:
        line = process.stderr.readline()
        wait_until(lambda: files(tmp_path / "out"))
        process.kill()
    assert re.fullmatch(rb"seedbed: \d+ of 1000000 \(\d+%\), [\d.]+ items/s, [ -~]+ left\n", line)
    for name in files(tmp_path / "out"):
        assert json.loads((tmp_path / "out" / name).read_text())["generator"] == "snakes"


@pytest.mark.full
@pytest.mark.plain_build
def test_a_million_items_take_no_more_memory_than_a_thousand(tmp_path):
    def peak_mb(task):
        (tmp_path / "spec.json").write_text(json.dumps({"tasks": [task]}))
        result = run(
            "batch",
            "spec.json",
            "--threads",
            2,
            cwd=tmp_path,
            wrapper=["/usr/bin/time", "-f", "%M"],
            timeout=LONG_PATIENCE,
        )
        assert json.loads(result.stdout)["generated"] == task["vary"][0]["to"]
        return int(result.stderr.split()[-1]) / 1024

    # Windows are not stored, which keeps this quick. Storing adds what is bounded: 12 MiB of
    # SQLite's page caches, and the items that wait to be stored.
    few = peak_mb(seeds("terrain/window", 1, 1000))
    assert peak_mb(seeds("terrain/window", 1, 10**6, radius=0)) < few + 2
    assert peak_mb(seeds("chests", 1, 10**5, count=1)) < few + 12 + 8


@pytest.mark.plain_build
def test_processes_that_start_together_agree_on_a_new_database(tmp_path):
    spec = {"tasks": [seeds("chests", 1, 1)]}
    for turn in range(40):
        with ThreadPoolExecutor(8) as pool:
            jobs = list(pool.map(lambda _: batch(tmp_path, spec, "--db", f"{turn}.db"), range(8)))
        assert [job["done"] for job in jobs] == [1] * 8


def interrupt_a_fill(folder, spec, how):
    """Stops it once it has a bookmark."""
    with start_batch(folder, spec) as process:
        try:
            wait_until(lambda: list(folder.glob("*.resume-*")), "a bookmark", patience=20)
        finally:
            process.send_signal(how)


@pytest.mark.concurrent
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("meanwhile", ["nothing", "purge", "eviction"])
def test_a_resumed_fill_skips_unread_what_is_still_cached(tmp_path, how, meanwhile):
    spec = {"tasks": [seeds("chests", 1, 10**7, count=1)]}
    interrupt_a_fill(tmp_path, spec, how)
    if meanwhile == "purge":
        run("cache", "purge", "--generator", "dungeon", cwd=tmp_path)
    elif meanwhile == "eviction":
        rows.execute(tmp_path / "seedbed.db", "DELETE FROM entries WHERE request LIKE '%=1&%'")
    first_use = "SELECT min(used) FROM entries"
    before = rows.execute(tmp_path / "seedbed.db", first_use)
    last_use = "SELECT max(used) FROM entries"
    latest = rows.execute(tmp_path / "seedbed.db", last_use)
    with start_batch(tmp_path, spec, stderr=subprocess.PIPE) as process:
        wait_until(lambda: rows.execute(tmp_path / "seedbed.db", last_use) > latest)
        process.send_signal(signal.SIGINT)
        output, messages = process.communicate()
    # A fill marks each row that it reads as used.
    was_unread = rows.execute(tmp_path / "seedbed.db", first_use) == before
    assert was_unread == (b"resuming" in messages) == (meanwhile == "nothing")
    assert json.loads(output)["skipped"] > 0


@pytest.mark.full
@pytest.mark.plain_build
def test_a_fill_of_small_rows_writes_at_most_six_bytes_for_each_that_it_keeps(tmp_path):
    count = int(os.environ.get("SEEDBED_TEST_FILL_ITEMS", 200_000))
    with start_batch(tmp_path, {"tasks": [seeds("dungeon", 1, count)]}) as process:
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        written = int(re.search(r"wchar: (\d+)", Path(f"/proc/{process.pid}/io").read_text())[1])
        assert json.load(process.stdout)["generated"] == count
    kept = (tmp_path / "seedbed.db").stat().st_size
    print(f"{written / kept:.2f} bytes written for each of {kept} kept")
    assert written <= 6 * kept
