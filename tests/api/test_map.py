"""Maps as a client sees them."""

import io
import json
import re

import pytest
from PIL import Image

from harness import ROOT

TEXT = "  ###\n###O+\n#..#\n####\n"


@pytest.fixture
def served(serve):
    return serve("--packs", ROOT / "tests/golden/packs")


def test_the_last_line_is_the_first_row_and_short_lines_end_in_nothing(daemon):
    reply = daemon.content("map", text=TEXT)
    assert (reply["width"], reply["height"], reply["entities"]) == (5, 4, [])
    assert reply["tiles"] == [1, 1, 1, 1, 4, 1, 0, 0, 1, 4, 1, 1, 1, 3, 2, 4, 4, 1, 1, 1]


@pytest.mark.parametrize("text", [
    TEXT, TEXT.rstrip(), "\ufeff" + TEXT.replace("\n", "\r\n"), "\n \n" + TEXT + "  \n\n",
    TEXT.replace("\n", "   \n")])
def test_a_text_comes_back_in_its_plain_form(daemon, text):
    assert daemon.post("/v1/map", {"text": text, "format": "txt"}).body.decode() == TEXT


@pytest.mark.parametrize("params, param, words", [
    ({}, "text", "Give text, or give pack and name"),
    ({"name": "town"}, "pack", "Give pack too"),
    ({"name": "town", "text": "#"}, "text", "Leave one of them out"),
    ({"text": "##\n#\t"}, "text", "Line 2 has .* in column 2"),
    ({"text": "#█#"}, "text", 'Line 1 has "█" in column 2'),
    ({"text": " \n"}, "text", "no tile"),
    ({"text": "#" * 4097}, "text", "4097 by 1 tiles"),
    ({"text": "#\n" * 4097}, "text", "1 by 4097 tiles"),
])
def test_a_bad_request_says_how_to_mend_it(daemon, params, param, words):
    reply = daemon.post("/v1/map", params)
    assert reply.status == 400 and re.search(words, reply.errors[param])


def test_an_unknown_name_is_refused_with_one_that_the_pack_has(served):
    reply = served.get("/v1/map", pack="crypt", name="Chapel")
    assert reply.status == 422 and 'such as "chapel"' in reply.errors["name"]
    assert served.get("/v1/map", pack="crypt", name="chapel").status == 200
    assert "No map was given" in served.get("/v1/map", pack="crypt").errors["name"]


def test_a_crowd_on_a_map_needs_no_seed_either(daemon):
    asked = {"text": "....\n....", "agents": 3, "tick": 60}
    frames = daemon.content("map/crowd", **asked)["frames"]
    assert len(frames[0]["agents"]) == 3
    assert frames != daemon.content("map/crowd", seed="a", **asked)["frames"]


@pytest.mark.parametrize("params", [
    {"text": TEXT}, {"text": TEXT, "pack": "crypt"}, {"name": "cell", "pack": "sampler"},
    {"name": "yard", "pack": "sampler"}])
def test_every_picture_that_an_export_names_is_served(served, params):
    tiled = json.loads(served.get("/v1/map", format="tmj", **params).body)
    holders = [each for tile_set in tiled["tilesets"] for each in (tile_set, *tile_set["tiles"])
               if "image" in each]
    assert holders
    for holder in holders:
        picture = Image.open(io.BytesIO(served.get(f"/v1/assets/{holder['image']}").body))
        assert picture.size == (holder["imagewidth"], holder["imageheight"])
