"""Floors and maps in a pack's art: their pictures, their Tiled maps, and what engines get."""

import io
import json
import os
import subprocess
from xml.etree import ElementTree

import numpy
import pytest
from PIL import Image

from harness import ROOT, generate, run

CRYPT = str(ROOT / "tests/golden/packs/crypt.pack")
SAMPLER = str(ROOT / "tests/golden/packs/sampler.pack")
FLOOR = {"seed": "alpha", "rooms": 9, "secret_rooms": 2, "locks": 2, "floor": 3, "interiors": True}
SKETCH = "  #######\n###..#..#\n+..O.+..#\n#....####\n######"
SOLID = (1, 3)
NUMBER = 0x0FFFFFFF


def tiled_map(name, /, **params):
    return json.loads(generate(name, format="tmj", **params))


def layer_of(tiled, name):
    (layer,) = [layer for layer in tiled["layers"] if layer["name"] == name]
    return layer


def properties_of(thing):
    return {each["name"]: each["value"] for each in thing.get("properties", [])}


def codes_of(name, /, **params):
    """The reply's tile codes by column and row, from the top left."""
    reply = json.loads(generate(name, **params))
    if name != "dungeon":
        return {(at % reply["width"], reply["height"] - 1 - at // reply["width"]): code
                for at, code in enumerate(reply["tiles"])}
    width = reply["parameters"]["room_width"]
    codes = {(room["position"]["x"] + at % width, -room["position"]["y"] - at // width): code
             for room in reply["rooms"] for at, code in enumerate(room["tiles"])}
    left, top = map(min, zip(*codes))
    return {(x - left, y - top): code for (x, y), code in codes.items()}


def places_of(tiled, numbers):
    """Where a visible layer has one of these tiles."""
    return {(at % tiled["width"], at // tiled["width"]) for layer in tiled["layers"]
            for at, cell in enumerate(layer.get("data", []))
            if layer["visible"] and cell & NUMBER in numbers}


def tiles_of(tiled):
    return {tile_set["firstgid"] + tile["id"]: tile
            for tile_set in tiled["tilesets"] for tile in tile_set["tiles"]}


@pytest.mark.parametrize("params", [{}, {"pack": CRYPT}])
def test_a_saved_map_says_where_it_came_from(params):
    odd = FLOOR | {"seed": 'a <"é">\t&\n\x01'} | params
    wanted = {"seed": 'a <"é">\t&\n\ufffd', "version": 1, "floor": 3}
    if params:
        wanted["pack"] = json.loads(generate("dungeon", **odd))["parameters"]["pack"]
    assert properties_of(tiled_map("dungeon", **odd)) == wanted
    root = ElementTree.fromstring(generate("dungeon", format="tmx", **odd))
    assert {each.get("name"): each.get("value") for each in root.find("properties")} == {
        name: str(value) for name, value in wanted.items()}


@pytest.mark.parametrize("engine, extra", [
    ("unity", {"unity:IsTrigger": True}), ("godot", {"godot_node_type": "area"}), ("unreal", {})])
def test_an_engine_gets_visible_layers_and_areas_that_are_not_solid(engine, extra):
    plain = tiled_map("dungeon", **FLOOR)
    tiled = tiled_map("dungeon", engine=engine, **FLOOR)
    assert all(layer["visible"] for layer in tiled["layers"])
    for name in ("rooms", "doors"):
        assert [properties_of(item) for item in layer_of(tiled, name)["objects"]] == [
            properties_of(item) | extra for item in layer_of(plain, name)["objects"]]
    assert generate("dungeon", engine=engine, **FLOOR) == generate("dungeon", **FLOOR)


@pytest.mark.parametrize("name, params", [
    ("dungeon", FLOOR),
    ("dungeon", FLOOR | {"pack": CRYPT}),
    ("map", {"text": SKETCH, "pack": CRYPT}),
    ("map", {"name": "dunes", "pack": SAMPLER}),  # Its rock is solid only by its layer.
])
def test_an_engine_gets_colliders_on_just_the_walls_and_the_closed_doors(name, params):
    tiled = tiled_map(name, engine="godot", **params)
    tiles = tiles_of(tiled)
    closed = {number for number, tile in tiles.items()
              if tile.get("type") in ("locked_door", "secret_door")}
    assert bool(places_of(tiled, closed)) == (name == "dungeon")
    solid = {at for at, code in codes_of(name, **params).items() if code in SOLID}
    shaped = {number for number, tile in tiles.items() if "objectgroup" in tile}
    assert places_of(tiled, shaped) == solid | places_of(tiled, closed)


@pytest.mark.parametrize("name, params", [
    *(("dungeon", FLOOR | {"seed": seed}) for seed in "abc"), ("map", {"text": SKETCH})])
def test_each_wall_has_the_wang_tile_that_fits_its_neighbours(name, params):
    """This holds round the doors that were opened and those that were walled up, too."""
    codes = codes_of(name, pack=CRYPT, **params)
    tiled = tiled_map(name, pack=CRYPT, **params)
    tile_set = tiled["tilesets"][0]
    (wang,) = tile_set["wangsets"]
    wall = 1 + [color["name"].lower() for color in wang["colors"]].index("wall")
    colors = {tile_set["firstgid"] + tile["tileid"]: tile["wangid"] for tile in wang["wangtiles"]}
    cells = layer_of(tiled, "Walls")["data"]
    for (x, y), code in codes.items():
        cell = cells[y * tiled["width"] + x]
        assert (code == 1) == (wall in colors.get(cell & NUMBER, []))
        if code == 1:
            up, right, down, left = (color == wall for color in colors[cell & NUMBER][::2])
            left, right = (right, left) if cell >> 31 & 1 else (left, right)
            up, down = (down, up) if cell >> 30 & 1 else (up, down)
            assert [up, right, down, left] == [
                codes.get(at, 4) in (1, 4)
                for at in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))], (x, y)


def test_the_export_and_the_reply_have_the_same_rooms_and_entities():
    reply = json.loads(generate("dungeon", pack=CRYPT, **FLOOR))
    tiled = tiled_map("dungeon", pack=CRYPT, **FLOOR)
    assert (tiled["tilewidth"], tiled["tileheight"]) == (16, 16)
    assert [properties_of(item)["template"] for item in layer_of(tiled, "rooms")["objects"]] == [
        room["template"] for room in reply["rooms"]]
    entities = [entity for room in reply["rooms"] for entity in room["entities"]
                if entity["kind"] != "object"]
    assert any(entity["properties"] for entity in entities)
    for entity, item in zip(entities, layer_of(tiled, "entities")["objects"][1:], strict=True):
        assert (item["type"], item["name"]) == (entity["kind"], entity["name"])
        exported = {name: json.dumps(value).strip('"')
                    for name, value in properties_of(item).items()}
        assert properties_of(entity).items() <= exported.items()


def marked_pack(folder):
    """A room with scenery and a link, on a layer that has one of Seedbed's own names."""
    rows = ["###.###", "#.....#", ".......", "#.....#", "###.###"]
    cells = ",".join("1" if symbol == "#" else "49" for symbol in "".join(rows))
    (folder / "hall.tmx").write_text(f"""
        <map orientation="orthogonal" width="7" height="5" tilewidth="16" tileheight="16">
         <tileset firstgid="1" source="{CRYPT.removesuffix(".pack")}/tiles.tsx"/>
         <layer name="Ground" width="7" height="5"><data encoding="csv">{cells}</data></layer>
         <objectgroup name="entities">
          <object id="5" type="scenery" gid="63" x="18" y="34" width="16" height="16"/>
          <object id="9" type="lever" x="80" y="48" width="16" height="16" visible="0">
           <properties><property name="opens" type="object" value="5"/></properties>
           <ellipse/>
          </object>
         </objectgroup>
        </map>""".strip())
    (folder / "pack.json").write_text(json.dumps(
        {"name": "marked", "rooms": [{"file": "hall.tmx", "mirror": "xy"}]}))
    return {"pack": str(folder), "room_width": 7, "room_height": 5}


def test_a_rooms_objects_are_mirrored_with_it_and_keep_their_links(tmp_path):
    params = FLOOR | marked_pack(tmp_path) | {"rooms": 20}
    tiled = tiled_map("dungeon", **params)
    rooms = [(room, item) for room, item in zip(json.loads(generate("dungeon", **params))["rooms"],
                                                layer_of(tiled, "rooms")["objects"])
             if room["template"]]
    assert len({(room["mirror_x"], room["mirror_y"]) for room, _ in rooms}) == 4
    objects = layer_of(tiled, "pack_entities")["objects"]
    for (room, area), statue, lever in zip(rooms, objects[::2], objects[1::2], strict=True):
        assert properties_of(lever) == {"opens": statue["id"]}
        assert (statue["x"] - area["x"], statue["y"] - area["y"], statue["gid"] >> 30) == (
            78 if room["mirror_x"] else 18, 62 if room["mirror_y"] else 34,
            2 * room["mirror_x"] + room["mirror_y"])
        (entity,) = [entity for entity in room["entities"] if entity["type"] == "lever"]
        assert (lever["x"] - area["x"], lever["y"] - area["y"]) == (
            16 * entity["x"], 16 * (4 - entity["y"]))
    ids = [item["id"] for layer in tiled["layers"] for item in layer.get("objects", [])]
    assert sorted(ids) == list(range(1, tiled["nextobjectid"]))


def flattened(picture, color):
    backdrop = Image.new("RGBA", picture.size, color)
    return numpy.asarray(Image.alpha_composite(backdrop, picture.convert("RGBA")), int)


@pytest.mark.full
@pytest.mark.parametrize("name, params", [
    ("dungeon", FLOOR | {"pack": CRYPT}),
    ("dungeon", FLOOR),
    ("level", {"seed": "alpha", "locks": 2, "style": "pack", "pack": CRYPT}),
    ("level", {"seed": "alpha", "rooms": 5, "style": "caves", "pack": CRYPT}),
    ("map", {"text": SKETCH, "pack": CRYPT}),
])
def test_tiled_draws_both_exports_as_the_png_shows_them(tmp_path, name, params):
    params = params if "pack" in params else params | marked_pack(tmp_path)
    ours = Image.open(io.BytesIO(generate(name, format="png", **params)))
    flags = [f"--{key}={str(value).lower() if value is True else value}"
             for key, value in params.items()]
    for format in ("tmx", "tmj"):
        run("generate", name, *flags, "--out", tmp_path / f"floor.{format}")
        subprocess.run(["tmxrasterizer", "--no-smoothing", "--hide-layer", "rooms", "--hide-layer",
                        "doors", f"floor.{format}", "tiled.png"], check=True, cwd=tmp_path,
                       capture_output=True, timeout=60,
                       env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
        # Tiled's command leaves out the map's background.
        color = tiled_map(name, **params).get("backgroundcolor", "black")
        theirs = flattened(Image.open(tmp_path / "tiled.png"), color)
        # Qt rounds a blend differently, at the smoothed edges of the built-in sprites.
        slack = 0 if params["pack"] == CRYPT else 2
        assert numpy.abs(flattened(ours, color) - theirs).max() <= slack
