"""The command line: help, flags, and refusing to start."""

import json
import os
import re
import socket
import sqlite3
import subprocess
import urllib.request
from contextlib import closing

import pytest
import rows
from harness import ADMIN, PROGRAM, generate, run

SERVE = ("serve", "--listen", "127.0.0.1:0")


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def assert_refuses_to_start(folder, cause, *flags, **options):
    before = snapshot(folder)
    result = run(*SERVE, *flags, cwd=folder, status=1, **options)
    assert (
        result.stdout == b"" and result.stderr.count(b"\n") == 1 and cause in result.stderr.decode()
    )
    assert snapshot(folder) == before


def test_help_and_version():
    assert re.fullmatch(rb"seedbed \d+\.\d+\.\d+\n", run("--version").stdout)
    overview = run("--help").stdout.decode()
    assert run(status=2).stderr.decode() == overview
    for command in ("serve", "generate", "asset", "batch", "cache"):
        assert f"\n  {command} " in overview
        text = run(command, "--help").stdout.decode()
        assert (
            text.startswith(f"Usage: seedbed {command}") and max(map(len, text.splitlines())) <= 100
        )


def test_a_generators_help_lists_all_of_its_parameters(daemon):
    for generator in daemon.get("/v1/generators").json["generators"]:
        text = run("generate", generator["name"], "--help").stdout.decode()
        for param in generator["parameters"]:
            assert f"\n  --{param['name'].replace('_', '-')} " in text


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("serv", "Did you mean serve?"),
        ("serve --cache_md 1", "Did you mean --cache-mb?"),
        ("serve --threads", "--threads needs a value"),
        ("serve --threads 0", "--threads must be"),
        ("serve --listen 1.2.3.4", "HOST:PORT"),
        ("serve --listen :99999", "HOST:PORT"),
        ("serve extra", '"extra"'),
        ("serve --queue 1 --queue 2", "twice"),
        ("generate", "name"),
        ("generate dungon", "Did you mean dungeon?"),
        ("generate dungeon", "seed is required"),
        ("generate dungeon --seed --rooms 3", "--seed needs a value"),
        ("generate dungeon --seed a --room 3", "Did you mean rooms?"),
        ("asset x.png", "asset"),
        ("cache", "stats or purge"),
        ("cache purge --generator dungon", "Did you mean dungeon?"),
        ("batch", "spec"),
        ("batch x --shard 2/2", "I/N"),
        ("batch x --shard 1", "I/N"),
        ("batch x --cache-mb 0", "nothing would be kept"),
    ],
)
def test_wrong_usage_exits_2_and_names_the_cause(tmp_path, arguments, cause):
    result = run(*arguments.split(), cwd=tmp_path, status=2)
    assert cause in result.stderr.decode() and result.stdout == b"" and not snapshot(tmp_path)


def test_flags_in_every_spelling(tmp_path):
    expected = generate("chests", seed="-1", min_x=-5, partial=True)
    for flags in ("--min-x -5 --partial", "--partial True --min_x=-5", "--partial --min_x -5,0"):
        assert (
            run("generate", "chests", *flags.split(), "--seed", "-1", cwd=tmp_path).stdout
            == expected
        )
    assert not snapshot(tmp_path)


def test_generate_writes_a_file_in_the_format_of_its_name(tmp_path):
    (tmp_path / "map.PNG").write_text("old")
    run("generate", "dungeon", "--seed", "a", "--out", "map.PNG", cwd=tmp_path)
    run("generate", "dungeon", "--seed", "a", "--out", "b.png", "--format", "txt", cwd=tmp_path)
    result = run("generate", "terrain", "--seed", "a", "--out", "land.raw", cwd=tmp_path)
    assert b"X-Height-Max: " in result.stderr
    assert snapshot(tmp_path) == {
        "map.PNG": generate("dungeon", seed="a", format="png"),
        "b.png": generate("dungeon", seed="a", format="txt"),
        "land.raw": generate("terrain", seed="a", format="raw16"),
    }


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--count 401 --out kept", "400"),
        ("--out missing/x", "No such file"),
        ("--out /dev/full", "No space"),
    ],
)
def test_a_failed_generate_exits_1_and_leaves_the_old_file(tmp_path, flags, cause):
    (tmp_path / "kept").write_text("old")
    result = run("generate", "chests", "--seed", "a", *flags.split(), cwd=tmp_path, status=1)
    assert cause in result.stderr.decode() and snapshot(tmp_path) == {"kept": b"old"}


def test_an_estimate_bounds_the_reply():
    estimate = json.loads(generate("terrain", seed="a", estimate=True))
    assert 1 < estimate["reply_bytes"] / len(generate("terrain", seed="a")) < 2


def test_the_asset_is_what_the_daemon_serves(daemon):
    assert run("asset", "tileset.png").stdout == daemon.get("/v1/assets/tileset.png").body


def test_the_printed_curl_line_works(serve):
    daemon = serve(env={"SEEDBED_ADMIN_TOKEN": ""})
    url = re.search(r"curl '(.+)'", daemon.out_path.read_text())[1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert json.load(opener.open(url))["generator"] == "dungeon" and daemon.db.exists()


def test_a_flag_wins_over_its_variable(serve):
    daemon = serve("--memory-mb", 3, env={"SEEDBED_MEMORY_MB": "junk", "SEEDBED_CACHE_MB": "7"})
    assert daemon.metric('cache_budget_bytes{tier="memory"}') == 3 << 20
    assert daemon.metric('cache_budget_bytes{tier="sqlite"}') == 7 << 20
    assert b"SEEDBED_QUEUE must be" in run("serve", env={"SEEDBED_QUEUE": "x"}, status=2).stderr


def test_a_token_file_as_notepad_saves_it(serve, tmp_path):
    (tmp_path / "token").write_bytes("from-a-file\r\n".encode("utf-16"))
    daemon = serve("--admin-token-file", "token")
    assert daemon.get("/v1/jobs", {"Authorization": "bearer from-a-file"}).status == 200
    assert daemon.get("/v1/jobs", ADMIN).status == 401


@pytest.mark.parametrize("content", ["", "two\nlines-of-secret"])
def test_an_unusable_token_file_stops_the_start(tmp_path, content):
    (tmp_path / "token").write_text(content)
    assert_refuses_to_start(tmp_path, "must be one line", "--admin-token-file", "token")


def test_a_port_in_use_touches_no_file(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--listen", taken.getsockname()[1], cwd=tmp_path, status=1)
    assert result.stderr.count(b"\n") == 1 and b"already in use" in result.stderr
    assert not snapshot(tmp_path)


def test_a_database_that_cannot_be_made(tmp_path):
    assert_refuses_to_start(tmp_path, "missing/x.db: No such file", "--db", "missing/x.db")
    assert_refuses_to_start(tmp_path, "not a plain file", "--db", ".")


def test_a_read_only_database(serve, tmp_path):
    serve().stop()
    (tmp_path / "seedbed.db").chmod(0o444)
    # Root heeds a file's mode only without this capability.
    wrapper = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    assert_refuses_to_start(tmp_path, "Permission denied", wrapper=wrapper)


@pytest.mark.parametrize("name", ["seedbed.db", "seedbed.db.jobs"])
def test_a_database_from_a_newer_release(serve, tmp_path, name):
    serve().stop()
    rows.execute(tmp_path / name, "PRAGMA user_version = 99")
    assert_refuses_to_start(tmp_path, "newer release")


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_another_programs_database_is_refused_untouched(tmp_path, journal):
    with closing(sqlite3.connect(tmp_path / "seedbed.db")) as database:
        database.executescript(f"PRAGMA journal_mode = {journal}; CREATE TABLE entries (name)")
    assert_refuses_to_start(tmp_path, "some other database")
    before = snapshot(tmp_path)
    run("cache", "purge", cwd=tmp_path, status=1)
    run("batch", "-", input=b"{}", cwd=tmp_path, status=1)
    assert snapshot(tmp_path) == before


def test_a_corrupt_job_list_stops_the_start_rather_than_losing_jobs(serve, tmp_path):
    serve().stop()
    (tmp_path / "seedbed.db.jobs").write_bytes(b"junk" * 5000)
    assert_refuses_to_start(tmp_path, "cannot open the job list")


def test_a_slip_in_naming_the_cache_moves_no_file(tmp_path):
    (tmp_path / "spec.json").write_text('{"mode": "verify"}')
    for arguments in (("cache", "stats"), ("cache", "purge"), ("batch", "spec.json")):
        result = run(*arguments, "--db", "spec.json", cwd=tmp_path, status=1)
        assert b"not an SQLite file" in result.stderr and list(snapshot(tmp_path)) == ["spec.json"]


def test_the_program_never_leaves_the_c_locale():
    """jansson reads numbers alike in every locale, but printf and strtod would follow it."""
    imports = subprocess.check_output(["nm", "--dynamic", "--undefined-only", PROGRAM], text=True)
    assert "json_loadb" in imports and not re.search(r"\b(set|use)locale\b", imports)
