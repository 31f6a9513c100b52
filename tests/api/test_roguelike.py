"""The Phaser example."""

import pytest

import examples
from harness import ROOT, run

FOLDER = ROOT / "docs/examples/roguelike"


def test_its_pack_is_built_from_its_folder(tmp_path):
    run("pack", "build", FOLDER / "pack", "--out", tmp_path / "abbey.pack")
    assert (tmp_path / "abbey.pack").read_bytes() == (FOLDER / "abbey.pack").read_bytes()


@pytest.mark.full
@pytest.mark.plain_build
def test_the_example_plays_with_no_daemon(tmp_path):
    examples.play(examples.install("roguelike", tmp_path), "roguelike.js")
