"""The clients of docs/clients.md, and its examples, against the real daemon."""

import json
import math
import shutil
import subprocess
from pathlib import Path

import pytest

import manual
from harness import LONG_PATIENCE, ROOT, environment, url_of

pytestmark = pytest.mark.full

CLIENTS = ROOT / "docs/clients"
DRIVERS = Path(__file__).with_name("clients")
NODE_MODULES = ROOT / "tests/node_modules"
SEEDS = ["Zoë & the 50% crypt", "a+b=c#d?/../%41", '<b>"\\\t{0}', "種🌱", " I ", "007"]
# A decimal comma, a minus sign of its own, a dotless i, and a decimal separator of its own.
CULTURES = ["en-US", "de-DE", "sv-SE", "tr-TR", "fa-IR"]
# Each class, with a request that turns on every optional field and needs its 64-bit numbers.
REPLIES = {
    "Dungeon": url_of("/v1/dungeon", seed="a", locks=2, secret_rooms=1, interiors=True),
    "DungeonSearch": url_of("/v1/dungeon/search", seed="a", limit=2, **{"from": 10**14}),
    "Chests": url_of("/v1/chests", seed="a", max_x=10**9, cell_x=0.01, loot=[{"name": "gold"}]),
    "Chunk": url_of("/v1/terrain", seed="a", size=8, cx=10**9, mesh=True, normals=True,
                    biomes=True),
    "Window": url_of("/v1/terrain/window", seed="a", have=[{"cx": 9, "cz": -9}]),
    "Crowd": url_of("/v1/crowd", seed="a", frames=2),
    "Snakes": url_of("/v1/snakes", seed="a", frames=2, food=5),
    "Problem": url_of("/v1/dungeon", seed="a", room=3),
}


def run(*command, cwd=None):
    env = environment({"no_proxy": "127.0.0.1", "LC_ALL": "C.UTF-8", "npm_config_offline": "true"})
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=LONG_PATIENCE,
                            env=env, cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def example(language, daemon):
    block, = manual.blocks_of((ROOT / "docs/clients.md").read_text(), language)
    return block.aimed_at(daemon)


def boss_line(daemon):
    dungeon = daemon.content("dungeon", seed=SEEDS[0], rooms=20)
    return f"The boss is {dungeon['rooms'][dungeon['boss']]['distance']} doors away"


@pytest.fixture(scope="module")
def csharp(daemon, tmp_path_factory):
    """Runs a command of clients/Drive.cs, and gives its lines."""
    folder = tmp_path_factory.mktemp("csharp")
    (folder / "Example.cs").write_text(
        "using Seedbed; using UnityEngine; static class Example {"
        "public static async System.Threading.Tasks.Task Run() {\n"
        + example("csharp", daemon) + "}}", encoding="utf-8")
    run("mcs", "-warnaserror", "-warn:4", "-codepage:utf8", "-r:System.Net.Http", "-r:System.Json",
        "-out:Drive.exe", "Example.cs", *CLIENTS.glob("*.cs"), *DRIVERS.glob("*.cs"), cwd=folder)

    def drive(*words, culture="en-US", base=daemon.base):
        return run("mono", folder / "Drive.exe", culture, base, *words).splitlines()
    return drive


def assert_holds(filled, reply, path):
    """Every field of a filled class has the reply's value, to a float's precision."""
    if isinstance(reply, dict):
        for name in filled:
            assert_holds(filled[name], reply[name], f"{path}.{name}")
    elif isinstance(reply, list):
        for ours, theirs in zip(filled, reply, strict=True):
            assert_holds(ours, theirs, path)
    elif isinstance(reply, float):
        assert filled == pytest.approx(reply, rel=1e-7), path
    else:
        assert filled == reply, path


def test_csharp_classes_hold_every_field_of_every_reply(csharp, daemon):
    routes = {generator["route"] for generator in daemon.get("/v1/generators").json["generators"]}
    assert {url.split("?")[0] for url in REPLIES.values()} == routes
    *objects, (passed_over, never_filled) = map(
        json.loads, csharp("Fill", *(f"{name}={url}" for name, url in REPLIES.items())))
    for (name, url), filled in zip(REPLIES.items(), objects, strict=True):
        assert_holds(filled, daemon.get(url).json, name)
    # The classes leave out only the echo of the request.
    assert [name for name in passed_over if "parameters" not in name.lower()] == []
    assert never_filled == []


@pytest.mark.parametrize("culture", CULTURES)
def test_csharp_sends_seeds_and_numbers_alike_in_any_culture(csharp, daemon, culture):
    for seed, line in zip(SEEDS, csharp("Escape", *SEEDS, culture=culture), strict=True):
        reply = daemon.content("chests", seed=seed, min_x=-20.3, cell_z=1.125, count=3, ground=True)
        assert json.loads(line) == [seed, [chest["position"] for chest in reply["chests"]]]


@pytest.mark.parametrize("culture", CULTURES)
def test_csharp_streams_chunks_round_a_player(csharp, daemon, culture):
    size = 4
    moves = ["0,0", "3.9,1.125", "-0.1,1.125", "-400.5,77!", "-400.5,77", "0,-4!", "-0.1,1.125"]
    events = map(json.loads, csharp("Stream", SEEDS[1], *moves, culture=culture))
    held = set()
    for move in moves:
        while len(event := next(events)) > 1:
            kind, cx, cz, *chunk = event
            assert ((cx, cz) in held) == (kind == "unload")
            held ^= {(cx, cz)}
            assert len(held) <= 9
            if chunk:
                asked = daemon.content("terrain", seed=SEEDS[1], size=size, cx=cx, cz=cz)
                assert chunk == [pytest.approx(asked["heights"]), 6 * size * size]
        assert event == ["failed" if "!" in move else "settled"]
        if event == ["settled"]:
            cx, cz = (math.floor(float(value) / size) for value in move.split(","))
            assert held == {(cx + x, cz + z) for x in (-1, 0, 1) for z in (-1, 0, 1)}


def test_csharp_asks_nothing_while_the_player_stays_in_a_chunk(csharp, serve):
    def requests_for(*moves):
        fresh = serve("--access-log")
        csharp("Stream", "a", *moves, base=fresh.base)
        fresh.stop()
        return (fresh.out_path.read_text() + fresh.log).count("/v1/terrain")

    assert requests_for("-1e-9,-1", "-2,-3.5", "-4,-0.01") == 1 + 9


def test_the_csharp_example_runs(csharp, daemon):
    boss, *chunks, refusal = csharp("Manual")
    assert boss == boss_line(daemon)
    assert len(set(chunks)) == 9 and chunks[0] == "Build a mesh at -100, 0"
    assert "Did you mean rooms?" in refusal


@pytest.fixture
def project(tmp_path):
    """A JavaScript user's folder, with the client copied in."""
    shutil.copy(CLIENTS / "seedbed.mjs", tmp_path)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    return tmp_path


def tsc(project, *arguments):
    run(NODE_MODULES / ".bin/tsc", "--strict", "--allowJs", "--checkJs", "--skipLibCheck",
        "--target", "es2022", "--module", "nodenext", "--outDir", "out", *arguments, cwd=project)


def test_the_javascript_client(daemon):
    assert run("node", DRIVERS / "drive.mjs", daemon.base, *SEEDS) == "done\n"


def test_the_javascript_example_runs(daemon, project):
    (project / "example.js").write_text(example("js", daemon), encoding="utf-8")
    assert run("node", "example.js", cwd=project).splitlines() == [
        boss_line(daemon), "image/png", "9 chunks in, 0 out", "3 chunks in, 3 out"]


def test_generated_types_take_real_replies_and_refuse_mistakes(daemon, project):
    command, = (block for block in manual.blocks_of((ROOT / "docs/clients.md").read_text(), "sh")
                if block.marker)
    run("sh", "-c", command.aimed_at(daemon), cwd=project)
    (project / "example.ts").write_text(example("ts", daemon), encoding="utf-8")
    (project / "script.js").write_text(example("js", daemon), encoding="utf-8")

    checks = ['import type { components } from "./schema.js";']
    for index, (name, url) in enumerate(REPLIES.items()):
        reply = daemon.get(url).json
        if "generator" in reply:
            name = reply["generator"].title().replace("/", "") + "Reply"
        checks.append(f'const real{index}: components["schemas"]["{name}"] = {json.dumps(reply)};')
    for index, mistake in enumerate(['{}', '{seed: "a", room: 3}', '{seed: "a", layout: "maze"}',
                                     '{seed: "a", rooms: "3"}']):
        checks += ["// @ts-expect-error",
                   f'const wrong{index}: components["schemas"]["DungeonRequest"] = {mistake};']
    (project / "checks.ts").write_text("\n".join(checks))

    tsc(project, "example.ts", "checks.ts", "script.js")
    assert run("node", "out/example.js", cwd=project) == "2 shops\n"
