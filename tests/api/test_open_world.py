"""The three.js example, and rings of detail as three.js draws them."""

import pytest

import examples
import manual
from harness import ROOT

pytestmark = [pytest.mark.full, pytest.mark.plain_build]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    blocks = manual.blocks_of((ROOT / "docs/paths/open-world.md").read_text(), "sh")
    commands, = (block.code for block in blocks if block.marker.startswith("run by"))
    return examples.install("open-world", tmp_path_factory.mktemp("checkout"), commands)


def test_the_example_plays_with_no_daemon(game):
    examples.play(game, "open_world.js")


def test_skirts_hide_the_gaps_between_rings(game):
    examples.play(game, "rings.js")
