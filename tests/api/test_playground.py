"""The playground: its files, and the scenarios of tests/browser in headless Chromium."""

import shutil
from urllib.parse import parse_qsl

import pytest

import browser
from harness import ROOT

WEB = ROOT / "service" / "web"


def test_every_file_is_served_as_written(daemon):
    page = daemon.get("/")
    assert page.body == (WEB / "index.html").read_bytes()
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    files = [file for file in WEB.iterdir() if file.suffix in (".css", ".js", ".svg")]
    assert WEB / "main.js" in files
    for file in files:
        assert daemon.get(f"/playground/{file.name}").body == file.read_bytes()


def test_a_flag_turns_it_off(serve):
    daemon = serve("--no-playground")
    assert daemon.get("/").status == 404
    assert daemon.get("/playground/main.js").status == 404


def test_every_route_takes_its_part_of_the_family_example(daemon):
    generators = {each["name"]: each for each in daemon.get("/v1/generators").json["generators"]}
    unused = set()
    for family, base in generators.items():
        example = dict(parse_qsl(base.get("example_query", "")))
        unused |= {(family, name) for name in example}
        for route in (each for each in generators.values() if example and each["family"] == family):
            values = {each["name"]: example[each["name"]] for each in route["parameters"]
                      if each["name"] in example}
            unused -= {(family, name) for name in values}
            assert daemon.get(route["route"], seed="hello", **values).status == 200, route["name"]
    assert "example_query" in generators["world"] and not unused


def test_a_view_lists_its_own_main_parameters_and_then_those_of_its_generator(daemon):
    generators = {each["name"]: each for each in daemon.get("/v1/generators").json["generators"]}
    assert generators["world/points"]["family"] == generators["world"]["family"] == "world"
    assert generators["world/points"]["main_parameters"][:2] == ["points", "scale"]
    assert "size" in generators["world"]["main_parameters"]
    assert "size" not in generators["world/points"]["main_parameters"]


@pytest.mark.full
@pytest.mark.plain_build
@pytest.mark.parametrize("script", ["form.js", "views.js", "player.js", "map.js"])
def test_in_a_browser(daemon, script):
    browser.run(script, daemon.base)


@pytest.mark.full
@pytest.mark.plain_build
def test_packs_in_a_browser(serve, tmp_path, monkeypatch):
    folder = tmp_path / "packs"
    for name in ("crypt", "sampler"):
        shutil.copytree(ROOT / "tests" / "golden" / "packs" / name, folder / name)
    monkeypatch.setenv("PACKS_FOLDER", str(folder))
    browser.run("packs.js", serve("--packs", folder).base)
