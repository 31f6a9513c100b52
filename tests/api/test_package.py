"""What a user gets from a fresh clone: deploy/run, the Debian package and the installed library.

The clone is of the last commit, so commit a change to see it here.
"""

import hmac
import json
import os
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

import manual
from harness import ROOT, generate, run, wait_until
from shipping import Nginx, run_blocks, tool

pytestmark = pytest.mark.full

EXAMPLE = ROOT / "docs/library"
SERVICES = ["seedbed.service", "seedbed-regenerate.service", "seedbed-publish.service"]


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """Built by deploy/run, from another folder."""
    elsewhere = tmp_path_factory.mktemp("clone")
    folder = elsewhere / "a folder"
    tool("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), folder)
    assert "Usage: seedbed serve" in tool(folder / "deploy/run", "--help", cwd=elsewhere)
    return folder


@pytest.fixture(scope="module")
def package(clone):
    run_blocks("docs/deploy.md", "test_package.py", clone)
    [path] = clone.glob("build/seedbed_*.deb")
    return path


@pytest.fixture(scope="module")
def unpacked(package, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked")
    tool("dpkg-deb", "--extract", package, folder)
    return folder


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def library_page(clone, home):
    """The output of each block of the page. The first installs the library in `home`."""
    return run_blocks("docs/library.md", "test_package.py", clone, {"HOME": str(home)})


def rooms_from(daemon, seed):
    rooms = daemon.content("dungeon", seed=seed, rooms=20, locks=2)["rooms"]
    return [f"{room['type']} at {room['x']},{room['y']}" for room in rooms]


def rooms_in(output):
    return re.findall(r"^\w+ at -?\d+,-?\d+$", output, re.MULTILINE)


def test_deploy_run_becomes_the_daemon_in_the_callers_folder(clone, serve):
    drop_the_word_serve = ["sh", "-c", 'shift && exec "$0" "$@"']
    daemon = serve("--db", "my cache.db", wrapper=drop_the_word_serve, program=clone / "deploy/run")
    assert daemon.get("/v1/dungeon", seed="alpha").body == generate("dungeon", seed="alpha")
    assert Path(f"/proc/{daemon.process.pid}/exe").resolve() == clone / "build/seedbed"
    assert (daemon.folder / "my cache.db").exists()
    assert tool("git", "status", "--porcelain", cwd=clone) == ""


def test_the_packaged_program_needs_no_file_beside_it(unpacked, serve):
    daemon = serve(program=shutil.copy(unpacked / "usr/bin/seedbed", unpacked.parent / "seedbed"))
    for name in ("dungeon", "chests", "terrain", "crowd", "snakes"):
        assert daemon.get(f"/v1/{name}", seed="alpha").body == generate(name, seed="alpha")
    assert daemon.get("/").status == daemon.get("/openapi.yaml").status == 200


def test_the_package_names_its_version_and_libraries(package, unpacked):
    version = run("--version").stdout.decode().split()[1]
    assert tool("dpkg-deb", "--field", package, "Version") == version + "\n"
    depends = tool("dpkg-deb", "--field", package, "Depends")
    for library in ("deflate", "expat", "jansson", "microhttpd", "nettle", "png", "sqlite3",
                    "xxhash", "zstd"):
        assert f"lib{library}" in depends
    assert not (unpacked / "usr/include").exists()


def test_the_man_page_is_clean_and_has_every_option(unpacked):
    page = unpacked / "usr/share/man/man1/seedbed.1"
    assert tool("groff", "-man", "-ww", "-z", page) == ""
    described = set(re.findall(r"--[a-z-]+", page.read_text().replace(r"\-", "-")))
    for command in ("serve", "batch", "cache", "asset", "pack"):
        offered = re.findall(r"\n  (--[a-z-]+)", run(command, "--help").stdout.decode())
        assert offered and set(offered) <= described


def test_systemd_accepts_the_units_and_rates_them_as_confined(unpacked, tmp_path):
    root = shutil.copytree(unpacked, tmp_path / "root")
    (root / "usr/lib/systemd/system/sysinit.target").write_text("[Unit]\n")  # All units need it.
    assert tool("systemd-analyze", "verify", f"--root={root}", "--man=no", *SERVICES,
                "seedbed-regenerate.timer", "seedbed-publish.timer", cwd=tmp_path) == ""
    for service in SERVICES:  # The threshold is 1.5 on a scale where 10 is wide open.
        tool("systemd-analyze", "security", "--offline=yes", f"--root={root}", "--threshold=15",
             service, cwd=tmp_path)


def test_the_nightly_command_regenerates_beside_the_daemon(unpacked, serve):
    daemon = serve()
    daemon.content("dungeon", seed="alpha")
    daemon.content("terrain", seed="alpha")
    daemon.restart()  # So that both rows have been written.
    unit = (unpacked / "usr/lib/systemd/system/seedbed-regenerate.service").read_text()
    settings = dict(re.findall(r"^(\w+)=(.*)$", unit, re.MULTILINE))
    output = tool(*settings["ExecStart"].split(), input=settings["StandardInputText"],
                  cwd=daemon.folder, env={"PATH": str(unpacked / "usr/bin")})
    assert re.search(r'"generated": ?2\b', output), output


def test_the_publishing_command_puts_a_packs_daily_floors_where_nginx_serves_them(tmp_path):
    page = (ROOT / "docs/daily.md").read_text()
    spec = json.loads(re.search(r"publish.json <<'END'\n(.*?)\nEND", page, re.DOTALL)[1])
    spec["tasks"][0]["parameters"] |= {"preset": "easy"}
    run("pack", "new", tmp_path / "etc/seedbed/pack")
    (tmp_path / "etc/seedbed/publish.json").write_text(json.dumps(spec))
    secret = "a secret of enough length"
    unit = (ROOT / "deploy/systemd/seedbed-publish.service").read_text()
    program, *words = re.search(r"^ExecStart=(.*)$", unit, re.MULTILINE)[1].split()
    assert program == "seedbed"
    run(*(f"{tmp_path}{word}" if word[0] == "/" else word for word in words), cwd=tmp_path,
        env={"SEEDBED_DAILY_SECRET": secret})

    [location] = manual.blocks_of(page, "nginx")
    with closing(Nginx()) as site:
        site.start(tmp_path, f"server {{ listen 127.0.0.1:{site.port}; "
                   + location.code.replace("/var/www", f"{tmp_path}/var/www") + "}")
        wait_until(site.is_listening, "nginx to start")
        items = site.request("/daily/manifest.json").json["items"]
        assert len(items) == 90
        date = items[-1]["date"]
        seed = hmac.new(secret.encode(), f"arena/{date}".encode(), "sha256").hexdigest()[:32]
        floor = site.request(f"/daily/{date}/floor-2.tmj")
        assert floor.headers["Access-Control-Allow-Origin"] == "*"
        assert floor.body == generate("dungeon", seed=seed, floor=2, format="tmj", preset="easy",
                                      pack=str(tmp_path / "etc/seedbed/pack"))
        pictures = [each["image"] for each in floor.json["tilesets"]]
        assert pictures[0].startswith("tiles-")
        for name in pictures:
            assert site.request(f"/daily/{date}/{name}").body.startswith(b"\x89PNG")


def test_the_example_gets_the_daemons_dungeon_by_pkg_config_and_by_cmake(library_page, daemon):
    _, by_pkg_config, by_cmake = library_page
    assert rooms_in(by_pkg_config) == rooms_in(by_cmake) == rooms_from(daemon, "alpha")


def test_the_page_shows_the_example_as_it_is():
    page = (ROOT / "docs/library.md").read_text()
    assert (EXAMPLE / "dungeon.c").read_text() in page
    assert (EXAMPLE / "CMakeLists.txt").read_text() in page


@pytest.mark.usefixtures("library_page")
@pytest.mark.parametrize("compiler", ["gcc -xc -std=c11", "g++ -xc++ -std=c++11",
                                      "clang++ -xc++ -std=c++20"])
def test_each_installed_header_compiles_alone(home, compiler):
    include = home / ".local/include"
    headers = sorted(include.glob("seedbed/*.h"))
    assert [h.name for h in headers] == sorted(os.listdir(ROOT / "core/include/seedbed"))
    for header in headers:
        tool(*compiler.split(), "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only",
             "-I", include, "-", input=f"#include <seedbed/{header.name}>\n")


def test_a_cpp_game_can_hold_the_core_as_a_subfolder_with_no_library(daemon, tmp_path):
    shutil.copy(EXAMPLE / "dungeon.c", tmp_path / "game.cpp")
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.18)
        project(game LANGUAGES C CXX)
        set(SEEDBED_SERVICE OFF)
        add_subdirectory("{ROOT}" seedbed)
        add_executable(game game.cpp)
        target_link_libraries(game PRIVATE seedbed::seedbed)""")
    tool("cmake", "-S", ".", "-B", "build", "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON",
         cwd=tmp_path)
    assert "CMAKE_BUILD_TYPE:STRING=\n" in (tmp_path / "build/CMakeCache.txt").read_text()
    tool("cmake", "build", "-DCMAKE_BUILD_TYPE=Debug", cwd=tmp_path)
    tool("cmake", "--build", "build", "--parallel", os.cpu_count(), cwd=tmp_path)
    assert rooms_in(tool(tmp_path / "build/game", "<é>")) == rooms_from(daemon, "<é>")
