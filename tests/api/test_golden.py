"""Known seeds give the content in tests/golden, by every route and on every processor."""

import difflib
import fcntl
import json
import platform
import subprocess
import sys
from decimal import Decimal
from urllib.parse import quote

import pytest

from harness import BUILD, PROGRAM, ROOT, environment

sys.path.append(str(ROOT / "tests/golden"))
import catalogue  # noqa: E402

FACTS = ("X-Height-Min", "X-Height-Max", "X-Samples")
BUILD_PATIENCE = 600
AARCH64 = ["-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_SYSTEM_PROCESSOR=aarch64",
           "-DCMAKE_EXE_LINKER_FLAGS=-static"]
CMAKE_FLAGS = {
    "clang": ["-DCMAKE_C_COMPILER=clang"],
    "scalar": ["-DCMAKE_C_COMPILER=gcc", "-DSEEDBED_SCALAR=ON"],
    "aarch64-gcc": ["-DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc", *AARCH64],
    # This is the one that fails without -ffp-contract=off: under -std=c11, gcc fuses nothing.
    "aarch64-clang": ["-DCMAKE_C_COMPILER=clang", "-DCMAKE_C_COMPILER_TARGET=aarch64-linux-gnu",
                      *AARCH64],
}
# The loader picks the vector paths by what the processor offers. qemu has no AVX-512, so only a
# machine that has it runs that path.
X86_EMULATORS = {
    "sse2": ["qemu-x86_64", "-cpu", "qemu64"],
    "avx2": ["qemu-x86_64", "-cpu", "max,-avx512f"],
} if platform.machine() == "x86_64" else {}


def assert_catalogues_match(fetch):
    differences = []
    for name in catalogue.NAMES:
        path = catalogue.FOLDER / f"{name}.catalogue"
        differences += difflib.unified_diff(
            path.read_text().splitlines(), catalogue.catalogue(name, fetch).splitlines(),
            path.name, "what was generated", lineterm="", n=1)
    if differences:
        pytest.fail("\n".join(["Known seeds have changed:", *differences[:200]]), pytrace=False)


def from_daemon(daemon):
    def fetch(request):
        reply = daemon.get(quote(request.url, safe="/?&=%"))
        assert reply.status == 200, reply.body
        return reply.body, [f"{name}: {reply.headers[name]}" for name in FACTS
                            if name in reply.headers]
    return fetch


def spelt_out(name, value):
    """The arguments of tests/golden/render.c for one value."""
    if name == "seed" or not value.startswith("["):
        return [name, value]
    items = json.loads(value, parse_float=str, parse_int=str)
    words = [name, str(len(items))]
    for index, item in enumerate(items):
        words += [f"{name}.#", str(index)]
        words += [word for key in item for word in (f"{name}.{key}", str(item[key]))]
    return words


def from_render(*command):
    def fetch(request):
        words = [word for pair in request.values.items() for word in spelt_out(*pair)]
        return catalogue.output_of([*command, request.name, *words])
    return fetch


def build_render(target):
    folder = BUILD / "golden" / target
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "lock", "w") as lock:  # Tests that run side by side share a build.
        fcntl.flock(lock, fcntl.LOCK_EX)
        for command in (["cmake", "-S", catalogue.FOLDER, "-B", folder, *CMAKE_FLAGS[target]],
                        ["cmake", "--build", folder, "--parallel", "2"]):
            result = subprocess.run(command, capture_output=True, text=True, env=environment(),
                                    timeout=BUILD_PATIENCE)
            assert result.returncode == 0, result.stdout + result.stderr
        # Without the optimiser there would be no vector path to compare.
        assert " -O3 " in (folder / "compile_commands.json").read_text()
    return folder / "render"


def test_the_command_line_gives_the_catalogue():
    assert_catalogues_match(catalogue.from_command_line(PROGRAM))


def test_the_daemon_gives_the_catalogue_and_so_does_its_database(serve):
    daemon = serve()
    assert_catalogues_match(from_daemon(daemon))
    daemon.restart()
    assert daemon.get("/v1/dungeon?seed=alpha").headers["X-Cache"] == "HIT"
    assert_catalogues_match(from_daemon(daemon))


@pytest.mark.full
@pytest.mark.plain_build
@pytest.mark.parametrize("path", X86_EMULATORS)
def test_each_vector_path_of_the_daemon_gives_the_catalogue(serve, path):
    assert_catalogues_match(from_daemon(serve(wrapper=X86_EMULATORS[path])))


@pytest.mark.full
@pytest.mark.plain_build
@pytest.mark.parametrize("target, emulator", [
    pytest.param("clang", [], id="clang"),
    *(pytest.param("clang", command, id=f"clang-{path}")
      for path, command in X86_EMULATORS.items()),
    pytest.param("scalar", [], id="scalar"),
    pytest.param("aarch64-gcc", ["qemu-aarch64"], id="aarch64-gcc"),
    pytest.param("aarch64-clang", ["qemu-aarch64"], id="aarch64-clang"),
])
def test_other_builds_give_the_catalogue(target, emulator):
    assert_catalogues_match(from_render(*emulator, build_render(target)))


def left_out(params, uses, prefix):
    """What no use moves from its default, and the choices that none makes."""
    missing = []
    for param in params:
        name, default = param["name"], param.get("default_value")
        given = [use[name] for use in uses if name in use]
        if param["kind"] == "list":
            items = [item for text in given for item in json.loads(text, parse_float=str)]
            missing += left_out(param["fields"], items, f"{prefix}{name}[].")
        elif param["kind"] in ("choice", "boolean"):
            made = {str(use.get(name, default)).lower() for use in uses}
            choices = param.get("choices", ["false", "true"])
            missing += [f"{prefix}{name}={choice}" for choice in choices if choice not in made]
        elif param["kind"] == "text":
            missing += [] if any(given) else [prefix + name]
        elif param["min"] != param["max"]:
            if not any(default is None or Decimal(value) != Decimal(default) for value in given):
                missing.append(prefix + name)
    return missing


def test_the_requests_cover_every_parameter_choice_and_format(daemon):
    requests = [request for name in catalogue.NAMES if name != "common"
                for request in catalogue.requests_of(name)]
    missing = []
    for generator in daemon.get("/v1/generators").json["generators"]:
        own = [request for request in requests if request.name == generator["name"]]
        assert {request.format for request in own} == set(generator["formats"])
        missing += left_out(generator["parameters"], [request.values for request in own],
                            generator["name"] + ": ")
    assert missing == []
