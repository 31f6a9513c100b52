"""Levels as a client sees them, and their exports in Tiled and Phaser."""

import io
import json
import os
import subprocess

import numpy
import pytest
from PIL import Image

import browser
from harness import ROOT, generate, run

PACKS = ROOT / "tests/golden/packs"
FLOOR, WALL, DOOR, OBSTACLE, NOTHING = range(5)
COUNTS = {"seed": "alpha", "rooms": 9, "locks": 2, "secret_rooms": 1, "floor": 3}
GRAPH = {
    "nodes": [{}, {}, {"type": "shop"}, {"type": "treasure", "key": 7}, {"type": "boss"},
              {"type": "secret"}],
    "edges": [{"a": 0, "b": 1}, {"a": 1, "b": 2}, {"a": 2, "b": 0}, {"a": 3, "b": 1},
              {"a": 2, "b": 4, "kind": "locked", "key": 7}, {"a": 1, "b": 5, "kind": "secret"}],
}
LOOKS = [{"style": "rooms"}, {"style": "caves"}, {"style": "pack", "pack": "crypt"},
         {"style": "caves", "pack": "crypt"}]
each_look = pytest.mark.parametrize("look", LOOKS, ids=lambda look: "-".join(look.values()))


@pytest.fixture
def stocked(serve):
    return serve("--packs", PACKS)


def place(thing):
    return thing["x"], thing["y"]


def grid_of(level):
    """Indexed by row from the top, as every export is."""
    return numpy.array(level["tiles"]).reshape(level["height"], level["width"])[::-1]


def rooms_reached(level, start, open_doors):
    """With the tiles of every other door filled."""
    ground = {divmod(at, level["width"])[::-1] for at, tile in enumerate(level["tiles"])
              if tile in (FLOOR, DOOR)}
    ground -= {place(tile) for door in level["doors"] if door not in open_doors
               for tile in door["tiles"]}
    queue = [place(start)]
    for x, y in queue:
        steps = ground & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        ground -= steps
        queue += steps
    return {room["id"] for room in level["rooms"] if place(room["center"]) in queue}


@each_look
@pytest.mark.parametrize("asked", [COUNTS, GRAPH | {"seed": "alpha"}], ids=["counts", "graph"])
def test_each_door_joins_its_two_rooms_and_no_other(stocked, look, asked):
    level = stocked.post("/v1/level", asked | look).json
    assert not level["fallback"]
    for door in level["doors"]:
        start = level["rooms"][door["a"]]["center"]
        assert rooms_reached(level, start, [door]) == {door["a"], door["b"]}
    stairs = {entity["kind"]: entity for entity in level["entities"]}
    for kind, room in [("entrance", "start"), ("exit", "boss")]:
        assert place(stairs[kind]) == place(level[kind]) and stairs[kind]["room"] == level[room]
    unlocked = [door for door in level["doors"] if door["kind"] != "locked"]
    before_locks = rooms_reached(level, level["entrance"], unlocked)
    assert level["keys"][0]["room"] in before_locks and level["boss"] not in before_locks
    assert all(bool(room["template"]) == (look["style"] == "pack") for room in level["rooms"])


def test_a_graph_is_kept_as_given_and_the_counts_are_forgotten(daemon):
    level = daemon.content("level", seed="alpha", **GRAPH)
    assert [room["type"] for room in level["rooms"]] == [
        "start", "normal", "shop", "treasure", "boss", "secret"]
    assert [(door["a"], door["b"], door["kind"], door["key"]) for door in level["doors"]] == [
        (0, 1, "open", -1), (1, 2, "open", -1), (0, 2, "open", -1), (1, 3, "open", -1),
        (2, 4, "locked", 7), (1, 5, "secret", -1)]
    assert (level["keys"], level["start"], level["boss"]) == ([{"id": 7, "room": 3}], 0, 4)
    assert daemon.content("level", seed="alpha", rooms=99, locks=200, **GRAPH) == level
    assert daemon.content("level", seed="alpha", **level["parameters"]) == level


def test_a_packs_tables_move_no_wall(stocked):
    plain, packed = (stocked.content("level", **COUNTS, **more) for more in ({}, {"pack": "crypt"}))
    assert (plain["tiles"], plain["doors"]) == (packed["tiles"], packed["doors"])
    tables = json.loads((PACKS / "crypt/pack.json").read_text())
    for kind, table in [("monster", "monsters"), ("boss", "bosses"), ("stock", "items")]:
        names = {entity["name"] for entity in packed["entities"] if entity["kind"] == kind}
        assert names and names <= {entry["name"] for entry in tables[table]}


def test_a_refusal_names_the_edges_that_must_cross(daemon):
    edges = [{"a": a, "b": b} for a in (0, 1, 2) for b in (3, 4, 5)] + [{"a": 5, "b": 6}]
    reply = daemon.post("/v1/level", {"seed": "a", "nodes": [{}] * 7, "edges": edges})
    assert reply.status == 422
    assert ": 2-5, 2-4, 2-3, 1-5, 1-4, 1-3, 0-5, 0-4, 0-3." in reply.errors["edges"]


@pytest.mark.parametrize("asked", [COUNTS, GRAPH | {"seed": "alpha"}], ids=["counts", "graph"])
def test_doors_are_narrowed_where_whole_sides_would_touch(tmp_path, serve, asked):
    (tmp_path / "cell.txt").write_text("#+++++#\n" + "+.....+\n" * 3 + "#+++++#\n")
    (tmp_path / "pack.json").write_text('{"name": "cells", "rooms": ["cell.txt"]}')
    daemon = serve("--packs", tmp_path)
    asked = asked | {"style": "pack", "pack": "cells"}
    if "nodes" in asked:
        asked |= {"nodes": [*asked["nodes"], {}], "edges": [*asked["edges"], {"a": 1, "b": 6}]}
    assert daemon.post("/v1/level", asked | {"corridor_width": 3}).status == 422
    level = daemon.post("/v1/level", asked).json
    assert level["parameters"]["corridor_width"] in (1, 2)
    assert daemon.post("/v1/level", level["parameters"] | {"seed": "alpha"}).json == level
    assert len(rooms_reached(level, level["entrance"], level["doors"])) == len(level["rooms"])
    assert rooms_reached(level, level["entrance"], []) == {level["start"]}


def test_the_reply_says_when_it_is_the_fallback(daemon):
    """Every face of this graph is a triangle, which leaves no space for short corridors."""
    edges = [{"a": id - back, "b": id} for id in range(20) for back in (1, 2, 3) if back <= id]
    level = daemon.post("/v1/level", {"seed": "a", "nodes": [{}] * 20, "edges": edges}).json
    assert level["fallback"] and len(level["doors"]) == len(edges)
    assert rooms_reached(level, level["entrance"], level["doors"]) == set(range(20))


def test_the_text_shows_the_tiles_doors_and_entities(daemon):
    level = daemon.content("level", **COUNTS)
    expected = numpy.array(list(".#+O "))[grid_of(level)]
    signs = {"open": "+", "locked": "L", "secret": "?", "monster": "m", "boss": "B", "drop": "*",
             "chest": "C", "stock": "$", "key": "k", "entrance": "<", "exit": ">"}
    for thing in level["doors"] + level["entities"]:
        for x, y in map(place, thing.get("tiles", [thing])):
            expected[-1 - y, x] = signs[thing["kind"]]
    lines = daemon.get("/v1/level", format="txt", **COUNTS).body.decode().splitlines()
    assert lines[:level["height"]] == ["".join(row).rstrip() for row in expected]


def test_the_engine_counts_only_in_a_tiled_map():
    for format, differs in [("json", False), ("png", False), ("tmx", True)]:
        plain, unity = (generate("level", seed="a", rooms=2, format=format, engine=engine)
                        for engine in ("none", "unity"))
        assert (plain != unity) == differs


def pixels_of(file):
    return numpy.asarray(Image.open(file).convert("RGBA"), int)


def rendered_by_tiled(folder, params):
    """Both exports must give the same pixels."""
    for format in ("tmx", "tmj"):
        flags = [f"--{name}={value}" for name, value in params.items()]
        run("generate", "level", *flags, "--out", folder / f"level.{format}")
        subprocess.run(["tmxrasterizer", f"level.{format}", f"{format}.png"], check=True,
                       cwd=folder, capture_output=True, timeout=60,
                       env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    assert numpy.array_equal(pixels_of(folder / "tmx.png"), pixels_of(folder / "tmj.png"))
    return pixels_of(folder / "tmx.png")


@pytest.mark.full
@pytest.mark.parametrize("style", ["rooms", "caves"])
def test_tiled_draws_walls_on_walls_and_nothing_outside(tmp_path, style):
    size, wall_column = 32, 6
    run("asset", "tileset-full.png", "--out", tmp_path / "tileset-full.png")
    wall = pixels_of(tmp_path / "tileset-full.png")[:size, wall_column * size:][:, :size]
    grid = grid_of(json.loads(generate("level", style=style, **COUNTS)))
    picture = rendered_by_tiled(tmp_path, COUNTS | {"style": style})
    tiles = picture.reshape(grid.shape[0], size, grid.shape[1], size, 4).swapaxes(1, 2)
    assert numpy.array_equal((tiles == wall).all((2, 3, 4)), grid == WALL)
    assert numpy.array_equal((tiles[..., 3] == 0).all((2, 3)), grid == NOTHING)


@pytest.mark.full
@pytest.mark.parametrize("style", ["rooms", "caves", "pack"])
def test_tiled_draws_a_packs_art_as_the_picture_has_it(tmp_path, style):
    params = COUNTS | {"style": style, "pack": str(PACKS / "crypt.pack")}
    tiled = rendered_by_tiled(tmp_path, params)
    ours = pixels_of(io.BytesIO(generate("level", format="png", **params)))
    drawn = tiled[..., 3] == 255  # Tiled's own picture has no background.
    assert tiled.shape == ours.shape and drawn.mean() > 0.3
    assert numpy.abs(tiled - ours)[drawn].max() <= 2


@pytest.mark.full
@pytest.mark.plain_build
def test_phaser_loads_the_exports(stocked):
    browser.run("level_phaser.js", stocked.base)
