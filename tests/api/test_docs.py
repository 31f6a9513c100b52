"""The README and the manual: their commands work, their links lead somewhere, and their pictures
are what those commands draw."""

import re

import pytest
from PIL import Image

import manual
from harness import ROOT

IMAGES = ROOT / "docs/images"


def name_of(page):
    return str(page.relative_to(ROOT))


each_page = pytest.mark.parametrize("page", manual.PAGES, ids=name_of)


def pixels(path):
    with Image.open(path) as image:
        return image.size, image.convert("RGBA").tobytes()


def commands_of(page):
    return [block for block in manual.blocks_of(page.read_text(), "sh") if not block.marker]


@pytest.mark.parametrize("page", list(filter(commands_of, manual.PAGES)),
                         ids=name_of)
def test_commands_run_and_draw_the_pictures_shown(page, serve, tmp_path):
    """A page's blocks share a folder and a shell, as they do for a reader who follows it."""
    daemon = serve(folder=tmp_path / "daemon")
    folder = tmp_path / "reader"
    folder.mkdir()
    script = "".join(f"echo; echo '--- {page.name}:{block.line}'\n{block.aimed_at(daemon)}"
                     "(exit $?)\n"  # The shell overlooks a failure before the end of an && list.
                     for block in commands_of(page))
    status, output = manual.run_shell(script + "echo --- the end", folder)
    last_block = output[output.rfind(f"--- {page.name}:"):]
    assert status == 0 and output.endswith("--- the end\n"), last_block[:100] + last_block[-2000:]

    outdated = [path.name for path in folder.glob("*.png")
                if (IMAGES / path.name).exists() and pixels(path) != pixels(IMAGES / path.name)]
    assert outdated == [], f"the commands now draw other pictures; they are in {folder}"


@each_page
def test_no_command_goes_unrun_without_a_reason(page):
    text = page.read_text()
    for language in ("bash", "shell", "console"):
        assert manual.blocks_of(text, language) == [], "only blocks marked sh are run"
    for name in re.findall(r"<!-- run by: *(\S*)", text):
        assert name.startswith(("tests/", ".ci/")) and (ROOT / name).is_file(), name
    for reason in re.findall(r"<!-- not run:(.*?)-->", text):
        assert reason.strip()


@each_page
def test_links_and_images_resolve(page):
    broken = []
    for link in manual.links_of(page.read_text()):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in manual.anchors_of(target.read_text())):
            broken.append(link)
    assert broken == []


def test_every_picture_is_shown_and_every_page_is_linked_to():
    linked = {(page.parent / link.partition("#")[0]).resolve()
              for page in manual.PAGES for link in manual.links_of(page.read_text())}
    assert {*IMAGES.iterdir(), *manual.PAGES} - linked <= {ROOT / "README.md"}


@pytest.mark.parametrize("script", ["false\ntrue", "false | cat", "seedbed generate nothing"])
def test_a_failing_command_is_noticed(script, tmp_path):
    assert manual.run_shell(script, tmp_path)[0] in (1, 2)


def test_the_api_page_lists_every_route_with_its_formats(daemon):
    text = (ROOT / "docs/api.md").read_text()
    listed = {name: ["json", *re.findall(r"`(\w+)`", formats)]
              for names, formats in re.findall(r"^\| (`[a-z].*?) \| \[.*\) \|(.*)\|$", text, re.M)
              for name in re.findall(r"`([\w/]+)`", names)}
    for generator in daemon.get("/v1/generators").json["generators"]:
        assert listed.get(generator["name"]) == generator["formats"], generator["name"]
    for path in re.findall(r'^  "?(/.*?)"?:$', (ROOT / "openapi.yaml").read_text(), re.M):
        assert f"`{path}`" in text or path.removeprefix("/v1/") in listed or "assets" in path
