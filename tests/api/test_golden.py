"""Known seeds give the content in tests/golden, by every route and on every processor."""

import difflib
import json
import platform
import sys
from decimal import Decimal
from functools import partial
from types import SimpleNamespace
from urllib.parse import quote

import pytest

import sdk
from harness import PROGRAM, ROOT, run

sys.path.append(str(ROOT / "tests/golden"))
import catalogue  # noqa: E402

FACTS = ("X-Height-Min", "X-Height-Max", "X-Samples")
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


def from_driver(driver):
    """One run of the driver answers every request."""
    urls = [quote(request.url, safe="/?&=%") for name in catalogue.NAMES
            for request in catalogue.requests_of(name)]
    replies = dict(zip(urls, driver.ask(urls)))
    return from_daemon(SimpleNamespace(get=replies.get))


@pytest.mark.parametrize("name", catalogue.PACK_NAMES)
def test_a_pack_builds_to_the_bytes_that_were_released(name, tmp_path):
    run("pack", "build", catalogue.PACKS / name, "--out", tmp_path / "fresh.pack")
    assert (tmp_path / "fresh.pack").read_bytes() == (catalogue.PACKS / f"{name}.pack").read_bytes()


def test_the_command_line_gives_the_catalogue():
    assert_catalogues_match(catalogue.from_command_line(PROGRAM))


def test_the_daemon_gives_the_catalogue_and_so_does_its_database(serve):
    daemon = serve("--packs", catalogue.PACKS)
    assert_catalogues_match(from_daemon(daemon))
    daemon.restart()
    assert daemon.get("/v1/dungeon?seed=alpha").headers["X-Cache"] == "HIT"
    assert_catalogues_match(from_daemon(daemon))


@pytest.mark.full
@pytest.mark.plain_build
@pytest.mark.parametrize("path", X86_EMULATORS)
def test_each_vector_path_of_the_daemon_gives_the_catalogue(serve, path):
    assert_catalogues_match(from_daemon(serve("--packs", catalogue.PACKS,
                                              wrapper=X86_EMULATORS[path])))


@pytest.mark.full
@pytest.mark.plain_build
@pytest.mark.parametrize("make_driver", [
    pytest.param(partial(sdk.native, "linux-x64"), id="linux-x64"),
    pytest.param(partial(sdk.native, "linux-arm64"), id="linux-arm64"),
    pytest.param(sdk.windows, id="windows-x64"),
    pytest.param(sdk.node, id="node"),
    pytest.param(sdk.chromium, id="chromium"),
    pytest.param(sdk.mono, id="mono"),
    pytest.param(sdk.dotnet, id="dotnet"),
])
def test_each_offline_engine_gives_the_catalogue(make_driver):
    assert_catalogues_match(from_driver(make_driver()))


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
