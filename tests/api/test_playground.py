"""The playground: its files, and the scenarios of tests/browser in headless Chromium."""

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


@pytest.mark.full
@pytest.mark.plain_build
@pytest.mark.parametrize("script", ["form.js", "views.js"])
def test_in_a_browser(daemon, script):
    browser.run(script, daemon.base)
