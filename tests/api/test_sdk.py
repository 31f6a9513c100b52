"""The shared libraries and the Unity package. Their content is for test_golden.py."""

import json
import re
import sys
from urllib.parse import quote

import pytest
import yaml

import sdk
from client_support import example
from harness import ROOT

sys.path.append(str(sdk.GOLDEN))
import catalogue  # noqa: E402

pytestmark = [pytest.mark.full, pytest.mark.plain_build]

GOLDEN = [request for name in catalogue.NAMES for request in catalogue.requests_of(name)]
DECIMALS = [
    '/v1/chests\t{"seed":"a","max_x":2.125,"cell_x":1e-1,"max_z":20.299999237060547}',
    '/v1/chests?seed=a&loot=[{"name":"gold","weight":0.125}]',
    "/v1/terrain?seed=a&size=2&format=glb",
    "/v1/terrain?seed=a&size=4096&mesh=true",
    "/v1/crowd?seed=a&agents=100000&tick=100000",
    "/v1/generators",
]
ODD = [
    "/v1/dungeon?seed=12345.0",
    "/v1/dungeon?seed=a&room=3&shops=-1",
    "/v1/dungeon?seed=%FF%zz",
    "/v1/dungeon?" + "&".join(f"p{index}=1" for index in range(120)),
    "/v1/dungeon?" + "seed=a&" * 200,
    "/v1/dungeon?seed=" + "a" * 9000,
    "/v1/dungeon",
    "/v1/dungon?seed=a",
    "/v1/generator",
    "/v1/assets/nothing.png",
    "/nothing",
    '/v1/dungeon\t{"seed":',
    '/v1/dungeon\t{"seed":1e999}',
    '/v1/dungeon\t{"seed":"' + "\\u00e9" * 3000 + '"}',
    "/v1/dungeon\t" + "[" * 64 + "]" * 64,
    "/v1/dungeon\t" + "[" * 5000,
    "/v1/snakes?seed=a&state=AAAA",
    "/v1/dungeon?seed=a&pack=crypts",
    "/v1/dungeon?seed=a&pack=crypt@" + "0" * 32,
    "/v1/dungeon?seed=a&pack=crypt&preset=esay",
]
WITH_PACKS = ["/v1/packs", "/v1/dungeon?seed=a&pack=crypt&preset=easy&format=tmj"]
LIVE = ['live /v1/snakes?seed=a&players=1&tick=0\t{"inputs":[{"tick":3,"heading":1.5}]}',
        'live /v1/crowd?seed=a&tick=9\t{"fire":[{"from":3,"to":20}]}',
        'live /v1/dungeon/crowd?seed=a&tick=9&pack=crypt']
STRESSES = [*DECIMALS, *ODD, *WITH_PACKS, *LIVE, "packs"]


def urls_of(requests):
    return [quote(request.url, safe="/?&=%") for request in requests]


def from_daemon(daemon, line):
    url, _, body = line.partition("\t")
    url = quote(url, safe="/?&=%")
    return daemon.post(url, body.encode()) if body else daemon.get(url)


def stress(mode, lines, folder):
    (folder / "requests").write_text("\n".join(lines))
    program = sdk.c_program(sdk.HOST, sdk.DRIVERS / "stress.c")
    sdk.run(program, mode, folder / "requests", *sdk.PACKS)


@pytest.mark.parametrize("make_driver", [lambda: sdk.native(sdk.HOST), sdk.node, sdk.windows],
                         ids=["native", "node", "windows"])
def test_replies_and_problems_are_the_daemons(serve, make_driver):
    daemon = serve("--packs", catalogue.PACKS)
    pictures = [picture["url"] for pack in daemon.get("/v1/packs").json["packs"]
                for picture in pack["pictures"]]
    assert pictures
    lines = [*DECIMALS, *ODD, *WITH_PACKS, *pictures, "/v1/assets/tileset.png",
             "/v1/dungeon\t" + " " * (4 << 20) + "{}"]
    for line, ours in zip(lines, make_driver().ask(lines)):
        theirs = from_daemon(daemon, line)
        assert (ours.status, ours.body) == (theirs.status, theirs.body), line[:200]
        for name in ("Content-Type", "Cache-Control", "Etag", "Seedbed-Warning"):
            assert ours.status >= 400 or ours.headers.get(name) == theirs.headers[name], line


@pytest.mark.parametrize("language, half", [("de_DE", "0,5"), ("ps_AF", "0٫5")])
def test_the_hosts_locale_changes_nothing(language, half, tmp_path):
    sdk.run("localedef", "-i", language, "-f", "UTF-8", tmp_path / "host.UTF-8")
    driver = sdk.native(sdk.HOST)
    replies = driver.ask(DECIMALS + ODD, LOCPATH=str(tmp_path), LC_ALL="host.UTF-8")
    assert driver.output == half + "\n"
    assert replies == driver.ask(DECIMALS + ODD)


def test_a_german_windows_changes_nothing(tmp_path):
    sdk.run("localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8")
    driver = sdk.windows()
    replies = driver.ask(DECIMALS, LOCPATH=str(tmp_path), LC_ALL="de_DE.UTF-8")
    assert driver.output == "0,5\n"
    assert replies == sdk.native(sdk.HOST).ask(DECIMALS)


def test_threads_with_small_stacks_may_each_use_an_engine(tmp_path):
    stress("threads", urls_of(GOLDEN) + STRESSES, tmp_path)


def test_exhausted_memory_gives_the_right_reply_or_a_503(tmp_path):
    first_of_each = {(request.name, request.format, "pack" in request.values): request
                     for request in reversed(GOLDEN)}
    stress("starve", urls_of(first_of_each.values()) + STRESSES, tmp_path)


def test_a_million_calls_leak_nothing(tmp_path):
    cheap = ["/v1/chests?seed=a&count=1", "/v1/dungeon?seed=a&rooms=3&treasure_rooms=0&shops=0",
             "/v1/terrain?seed=a&size=1&format=f32", '/v1/chests\t{"seed":"a","count":1}']
    stress("repeat", cheap * 2000 + DECIMALS[:3] + ODD[:3] + WITH_PACKS + LIVE, tmp_path)


def test_the_c_example_runs(daemon, tmp_path):
    (tmp_path / "example.c").write_text(example("offline.md", "c", daemon))
    output = sdk.run(sdk.c_program(sdk.HOST, tmp_path / "example.c"))
    assert output.encode() == daemon.get("/v1/dungeon?seed=alpha&format=txt").body


@pytest.mark.parametrize("target, command, pattern", [
    ("linux-x64", ["llvm-nm", "-Dj", "--defined-only"], r"(?m)^(\w+)$"),
    ("linux-arm64", ["llvm-nm", "-Dj", "--defined-only"], r"(?m)^(\w+)$"),
    ("windows-x64", ["llvm-readobj", "--coff-exports"], r"Name: (\w+)"),
    ("macos", ["llvm-objdump", "--macho", "--arch=all", "--exports-trie"],
     r"(?m)^0x\w+ +_([a-z]\w*)"),
])
def test_a_library_exports_its_header_and_needs_only_the_system(target, command, pattern):
    folder = sdk.build(target)
    library, = (path for path in folder.glob("*seedbed_engine.*") if path.suffix != ".lib")
    header = (folder / "include/seedbed/engine.h").read_text()
    declared = re.findall(r"SB_API [\w *]+?(sb_\w+)\(", header)
    assert set(re.findall(pattern, sdk.run(*command, library))) == set(declared)
    needs = "".join(re.findall(r"NeededLibraries \[(.*?)\]", sdk.run(
        "llvm-readobj", "--needed-libs", library), re.DOTALL)).split()
    system = r"lib[cm]\.so\.6|ld-linux.*|(KERNEL32|msvcrt)\.dll|.*/lib(System|seedbed_engine)\..*"
    assert needs and [name for name in needs if not re.fullmatch(system, name)] == []
    assert "jansson" in (folder / "THIRD-PARTY-NOTICES.txt").read_text()


def test_the_unity_package_is_whole():
    folder = sdk.build("unity")
    version = re.search(r"VERSION (\S+) LANG", (ROOT / "CMakeLists.txt").read_text())[1]
    assert json.loads((folder / "package.json").read_text())["version"] == version
    metas = {path: yaml.safe_load(path.with_name(path.name + ".meta").read_text())
             for path in folder.rglob("*") if path.suffix != ".meta"}
    assert len({meta["guid"] for meta in metas.values()}) == len(metas)
    assert sorted(path.parent.name for path, meta in metas.items() if "PluginImporter" in meta) == [
        "linux-arm64", "linux-x64", "macos", "windows-x64"]
    assert {path.name for path in folder.glob("Runtime/*.cs")} == {
        "UnityWebTransport.cs", *(path.name for path in sdk.build("csharp").glob("*.cs"))}
