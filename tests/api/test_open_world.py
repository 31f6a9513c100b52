"""The three.js example, and rings of detail as three.js draws them."""

import pytest

import examples

pytestmark = [pytest.mark.full, pytest.mark.plain_build]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return examples.install("open-world", tmp_path_factory.mktemp("checkout"))


def test_the_example_plays_with_no_daemon(game):
    examples.play(game, "open_world.js")


def test_skirts_hide_the_gaps_between_rings(game):
    examples.play(game, "rings.js")
