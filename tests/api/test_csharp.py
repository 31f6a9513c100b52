"""The C# client, online and offline, and a client that NSwag generates from openapi.yaml."""

import json
import math
import os
import shutil
import sys
from urllib.parse import quote

import pytest

import manual
import sdk
from client_support import (PACK, SEEDS, WITH_DAILY_SECRET, assert_proxy_saw_manners, boss_line,
                            example)
from harness import ROOT, TOKEN, url_of
from moody_proxy import MoodyProxy

sys.path += [str(ROOT / "deploy/sdk"), str(sdk.GOLDEN)]
import catalogue  # noqa: E402
from csharp_types import RELEASED  # noqa: E402

pytestmark = [pytest.mark.full, pytest.mark.plain_build]

# A decimal comma, a minus sign of its own, a dotless i, and a decimal separator of its own.
CULTURES = ["en-US", "de-DE", "sv-SE", "tr-TR", "fa-IR"]
# Classes, each with a request that turns on every optional field and needs its 64-bit numbers.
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


@pytest.fixture(scope="module")
def csharp(daemon, tmp_path_factory):
    """Runs a command of clients/Drive.cs, and gives its lines."""
    folder = tmp_path_factory.mktemp("csharp")
    blocks = [example(page, "csharp", daemon) for page in ("clients.md", "offline.md")]
    (folder / "Example.cs").write_text(
        "using Seedbed; using UnityEngine; static class Example {"
        "public static async System.Threading.Tasks.Task Run() {\n"
        + "".join("{" + block + "}" for block in blocks) + "}}", encoding="utf-8")
    released = (ROOT / "tests/api/fixtures/clients-1.0/Replies.cs").read_text()
    (folder / "Released.cs").write_text(released.replace("namespace Seedbed", "namespace Released"))
    sources = [*sorted(sdk.build("csharp").glob("*.cs")), sdk.DRIVERS / "Drive.cs"]
    program = sdk.mcs("Drive.exe", [*sources, *folder.glob("*.cs")])

    def drive(*words, culture="en-US", base=daemon.base):
        return sdk.run("mono", program, culture, base, *words, cwd=folder,
                       env={"LD_LIBRARY_PATH": str(sdk.build(sdk.HOST))}).splitlines()
    return drive


@pytest.mark.parametrize("runtime", [sdk.mono, sdk.dotnet])
def test_online_and_offline(runtime, serve):
    daemon = serve(env=WITH_DAILY_SECRET)
    driver = runtime("All")
    with MoodyProxy(daemon) as proxy:
        sdk.run(*driver.command, daemon.base, proxy.base, PACK, TOKEN, env=driver.env)
    assert_proxy_saw_manners(proxy, "-http")


def test_it_compiles_for_webgl():
    program = sdk.mcs("WebGL.dll", sorted(sdk.build("csharp").glob("*.cs")), "-t:library",
                      "-define:UNITY_WEBGL")
    assert b"UnityWebTransport" in program.read_bytes()


def test_every_released_class_keeps_its_fields(csharp):
    fields = dict(map(json.loads, csharp("Released")))
    assert len(fields) > 100 and [name for name, kept in fields.items() if not kept] == []


def assert_holds(filled, reply, path):
    """A filled class has every value of the reply, to a float's precision."""
    if isinstance(reply, dict):
        for name in reply:
            assert_holds(filled[name], reply[name], f"{path}.{name}")
    elif isinstance(reply, list):
        for ours, theirs in zip(filled, reply, strict=True):
            assert_holds(ours, theirs, path)
    elif isinstance(reply, float):
        assert filled == pytest.approx(reply, rel=1e-7), path
    else:
        assert filled == reply, path


def test_csharp_classes_hold_every_field_of_every_reply(csharp, daemon):
    """Each generator joins with the first of its golden requests."""
    pairs = [*REPLIES.items(), ("Catalogue", "/v1/generators")]
    requests = [request for name in catalogue.NAMES for request in catalogue.requests_of(name)]
    for generator in daemon.get("/v1/generators").json["generators"]:
        url = next(request.url for request in requests if request.name == generator["name"]
                   and request.format == "json" and "pack" not in request.values)
        name = generator["name"].title().replace("/", "") + "Reply"
        pairs.append((RELEASED.get(name, name), quote(url, safe="/?&=%")))
    *objects, passed_over = map(json.loads, csharp("Fill", *map("=".join, pairs)))
    for (name, url), filled in zip(pairs, objects, strict=True):
        assert_holds(filled, daemon.get(url).json, name)
    assert passed_over == []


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


def test_the_examples_run(csharp, daemon):
    boss, refusal, step, *chunks, offline_boss = csharp("Manual")
    assert boss == offline_boss == boss_line(daemon)
    assert "Did you mean rooms?" in refusal and step.startswith("At tick 6 ")
    assert len(set(chunks)) == 25


def test_a_client_that_nswag_generates_compiles_and_works(daemon, tmp_path):
    command, = (block for block in manual.blocks_of((ROOT / "docs/clients.md").read_text(), "sh")
                if "nswag" in block.code)
    (tmp_path / "openapi.yaml").write_bytes(daemon.get("/openapi.yaml").body)
    sdk.run("sh", "-c", command.code.replace("npx ", f"{sdk.NODE_MODULES}/.bin/"), cwd=tmp_path,
            env={"PATH": f"{sdk.dotnet_root()}:{os.environ['PATH']}"})
    json_library = sdk.NODE_MODULES / "nswag/bin/binaries/Net80/Newtonsoft.Json.dll"
    program = sdk.csc("Generated", [tmp_path / "Client.cs", sdk.DRIVERS / "UseGenerated.cs"],
                      f"-r:{json_library}", "-nowarn:1701")  # It was built for .NET 6.
    shutil.copy(json_library, sdk.PROGRAMS)
    dungeon = daemon.content("dungeon", seed="a", rooms=20)
    assert sdk.run(*program, daemon.base).splitlines() == [
        str(dungeon["boss"]), str(dungeon["boss"]), "urn:seedbed:problem:invalid-request",
        str(128 << 20)]
