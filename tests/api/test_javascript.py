"""The npm package, online and offline, as a user gets it."""

import gzip
import json
import re
import shutil

import pytest

import contract
import manual
import sdk
from client_support import (PACK, SEEDS, WITH_DAILY_SECRET, assert_proxy_saw_manners, boss_line,
                            example)
from harness import ROOT, TOKEN
from moody_proxy import MoodyProxy

pytestmark = [pytest.mark.full, pytest.mark.plain_build]

# Whatever it would reach, a connection throws.
NO_NETWORK = """import net from "node:net";
net.Socket.prototype.connect = globalThis.fetch = () => { throw new Error("The network is off."); };
"""


def drive(script, *arguments, **env):
    driver = sdk.node(script)
    return sdk.run(*driver.command, *arguments, env=driver.env | env)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A user's folder outside the checkout, with the packed package installed."""
    folder = tmp_path_factory.mktemp("game")
    (folder / "package.json").write_text('{"type": "module"}')
    archive = sdk.run("npm", "pack", "--silent", sdk.build("npm"), cwd=folder).strip()
    sdk.run("npm", "install", "--no-audit", "--no-fund", f"./{archive}", cwd=folder)
    assert not (folder / "node_modules/seedbed").is_symlink()
    return folder


def tsc(project, *files):
    sdk.run(sdk.NODE_MODULES / ".bin/tsc", "--strict", "--allowJs", "--checkJs",
            "--target", "es2022", "--module", "nodenext", "--outDir", "out", *files, cwd=project)


def test_a_program_for_the_first_release_still_runs(daemon):
    assert drive("drive.mjs", daemon.base, *SEEDS) == "done\n"


def test_online_and_offline(serve):
    daemon = serve(env=WITH_DAILY_SECRET)
    with MoodyProxy(daemon) as proxy:
        output = drive("checks.mjs", DAEMON=daemon.base, PROXY=proxy.base, PACK=str(PACK),
                       TOKEN=TOKEN, NODE_OPTIONS="--test-reporter=tap")
    assert re.search(r"^# pass [1-9]", output, re.MULTILINE), output
    assert_proxy_saw_manners(proxy)


def test_a_page_with_no_daemon_gives_the_daemons_dungeon(daemon):
    drive("in_browser.mjs", daemon.base)


def test_the_package_runs_with_the_network_off(project, daemon):
    shutil.copy(PACK, project)
    (project / "no_network.js").write_text(NO_NETWORK)
    (project / "offline.js").write_text(
        'import "./no_network.js";\n' + example("offline.md", "js", daemon), encoding="utf-8")
    boss, _, *pictures = sdk.run("node", "offline.js", cwd=project).splitlines()
    assert boss == boss_line(daemon)
    assert pictures and all(line.endswith(".png image/png") for line in pictures)


def test_the_engine_is_a_small_download():
    assert len(gzip.compress((sdk.build("npm") / "seedbed.wasm").read_bytes())) < 400_000


def test_the_package_states_no_licence_and_carries_its_notices(project):
    folder = project / "node_modules/seedbed"
    assert "license" not in json.loads((folder / "package.json").read_text())
    assert re.findall("==== (.*) ====", (folder / "THIRD-PARTY-NOTICES.txt").read_text()) == [
        "jansson", "libdeflate", "xxHash", "wasi-libc"]


def test_the_examples_run_and_the_types_refuse_mistakes(project, daemon):
    (project / "example.js").write_text(example("clients.md", "js", daemon), encoding="utf-8")
    (project / "typed.ts").write_text(example("clients.md", "ts", daemon), encoding="utf-8")
    checks = ['import { Seedbed } from "seedbed";', 'import type * as S from "seedbed/schema";',
              'const seedbed = new Seedbed("");',
              'const own: string = (await seedbed.generate<{seed: string}>("later", {x: 1})).seed;']
    for name, response in contract.spec()["components"]["responses"].items():
        if reply := response.get("content", {}).get("application/json", {}).get("example"):
            checks.append(f'const {name}: S.Replies["{reply["generator"]}"] = {json.dumps(reply)};')
    assert len(checks) > 10
    for mistake in ['generate("dungeon", {})', 'generate("dungeon", {seed: "a", room: 3})',
                    'generate("dungeon", {seed: "a", layout: "maze"})',
                    'generate("dungeon", {seed: "a"}).then((reply) => reply.heights)',
                    'simulate("dungeon", {seed: "a"})',
                    'simulate("crowd", {seed: "a"}).then((crowd) => crowd.frame.snakes)']:
        checks += ["// @ts-expect-error", f"seedbed.{mistake};"]
    (project / "checks.ts").write_text("\n".join(checks))
    tsc(project, "example.js", "typed.ts", "checks.ts")

    boss, media_type, step, ground, *_ = sdk.run("node", "example.js", cwd=project).splitlines()
    assert (boss, media_type) == (boss_line(daemon), "image/png")
    assert step.startswith("At tick 6 ") and ground.startswith("25 chunks, ")
    assert sdk.run("node", "out/typed.js", cwd=project) == "2 shops\n"


def test_types_that_another_tool_generates_fit_the_client(project, daemon):
    command, = (block for block in manual.blocks_of((ROOT / "docs/clients.md").read_text(), "sh")
                if "openapi-typescript" in block.code)
    sdk.run("sh", "-c", command.aimed_at(daemon).replace("npx ", f"{sdk.NODE_MODULES}/.bin/"),
            cwd=project)
    (project / "released.ts").write_text("""
        import type { components } from "./schema.js";
        import { Seedbed } from "seedbed";
        type Schemas = components["schemas"];
        const request: Schemas["DungeonRequest"] = { seed: "alpha", layout: "branching", shops: 2 };
        const dungeon = await new Seedbed("").generate<Schemas["DungeonReply"]>("dungeon", request);
        dungeon.rooms.filter((room) => room.type === "shop");""")
    tsc(project, "--skipLibCheck", "released.ts")
