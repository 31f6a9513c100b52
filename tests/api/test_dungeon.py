"""Dungeons and their search as a client sees them. tests/core holds the solver."""

import io
import json
import os
import re
import subprocess
from xml.etree import ElementTree

import numpy
import pytest
from PIL import Image

from harness import generate, run

LEVEL = {"seed": "alpha", "rooms": 9, "secret_rooms": 2, "locks": 2, "floor": 3}
SIDES = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
TILE = 32
TILE_TYPES = """start_floor floor boss_floor treasure_floor shop_floor secret_floor wall obstacle
    door locked_door secret_door start boss chest key coin heart bomb potion scroll boots shield
    sword amulet slime bat spider goblin skeleton orc wraith golem""".split()


def fetch(daemon, **params):
    reply = daemon.get("/v1/dungeon", **params)
    assert reply.status == 200, reply.body
    return reply.body


class Floor:
    """What every drawing of a furnished dungeon must show, worked out from its JSON."""

    def __init__(self, dungeon):
        self.rooms, self.doors = dungeon["rooms"], dungeon["doors"]
        self.width = dungeon["parameters"]["room_width"]
        self.height = dungeon["parameters"]["room_height"]
        self.left = min(room["position"]["x"] for room in self.rooms)
        self.top = max(room["position"]["y"] for room in self.rooms) + self.height - 1
        self.tiles = {self.place(room, at % self.width, at // self.width): self.type_of(room, at)
                      for room in self.rooms for at in range(self.width * self.height)}
        self.columns, self.rows = (max(axis) + 1 for axis in zip(*self.tiles))
        start = {"kind": "start", "name": "start", "x": self.width // 2, "y": self.height // 2}
        self.entities = {self.place(self.rooms[0], start["x"], start["y"]): start | {"room": 0}}
        self.entities |= {self.place(room, entity["x"], entity["y"]): entity | {"room": room["id"]}
                          for room in self.rooms for entity in room["entities"]}

    def place(self, room, x, y):
        return room["position"]["x"] + x - self.left, self.top - room["position"]["y"] - y

    def type_of(self, room, at):
        if room["tiles"][at] != 2:
            floor = "floor" if room["type"] == "normal" else room["type"] + "_floor"
            return {0: floor, 1: "wall", 3: "obstacle"}[room["tiles"][at]]
        x, y = at % self.width, at // self.width
        cell = (room["x"] + (x == self.width - 1) - (x == 0),
                room["y"] + (y == self.height - 1) - (y == 0))
        other = next(each for each in self.rooms if (each["x"], each["y"]) == cell)
        door = next(door for door in self.doors
                    if {door["a"], door["b"]} == {room["id"], other["id"]})
        return "door" if door["kind"] == "open" else door["kind"] + "_door"


def floor_of(daemon, **params):
    return Floor(daemon.content("dungeon", interiors=True, **params))


def tile_type_of(entity):
    return entity["kind"] if entity["kind"] in ("boss", "chest") else entity["name"]


def test_the_default_is_fourteen_rooms_whose_doors_agree(daemon):
    dungeon = daemon.content("dungeon", seed="alpha")
    rooms = dungeon["rooms"]
    assert (dungeon["start"], dungeon["boss"], dungeon["keys"]) == (0, 12, [])
    assert sorted(room["type"] for room in rooms) == (
        ["boss"] + ["normal"] * 10 + ["shop", "start", "treasure"])
    cells = {(room["x"], room["y"]): room["id"] for room in rooms}
    ends = set()
    for index, room in enumerate(rooms):
        assert room["id"] == index and "tiles" not in room
        assert room["position"] == {"x": room["x"] * 18, "y": room["y"] * 8}
        ends |= {(index, cells[room["x"] + x, room["y"] + y])
                 for side, (x, y) in SIDES.items() if room["doors"][side]}
    doors = {(door["a"], door["b"]) for door in dungeon["doors"]}
    assert ends == doors | {(b, a) for a, b in doors}
    assert {(door["kind"], door["key"]) for door in dungeon["doors"]} == {("open", -1)}


def test_keys_lie_in_their_rooms_as_entities(daemon):
    dungeon = daemon.content("dungeon", interiors=True, **LEVEL)
    found = [{"id": entity["key"], "room": room["id"]} for room in dungeon["rooms"]
             for entity in room["entities"] if entity["kind"] == "key"]
    assert sorted(found, key=lambda key: key["id"]) == dungeon["keys"]
    assert {door["key"] for door in dungeon["doors"] if door["kind"] == "locked"} == {0, 1}


@pytest.mark.parametrize("name, params, param, mend", [
    ("dungeon", {"treasure_rooms": 12}, "treasure_rooms", "only 11 treasure rooms"),
    ("dungeon", {"secret_rooms": 9}, "secret_rooms", "only 8 secret rooms"),
    ("dungeon", {"rooms": 1}, "shops", "allows 0 shops"),
    ("dungeon", {"locks": 13}, "locks", "allows 12 locks"),
    ("dungeon", {"interiors": True, "room_width": 4}, "room_width", "5 to 256"),
    ("dungeon", {"format": "tmx", "room_height": 257}, "room_height", "5 to 256"),
    ("dungeon", {"format": "txt", "rooms": 1001}, "rooms", "up to 1000 rooms"),
    ("dungeon/search", {"locks": 13}, "locks", "allows 12 locks"),
    ("dungeon/search", {"min_width": 5, "max_width": 4}, "min_width", "max_width=4"),
    ("dungeon/search", {"seed": "s" * 251}, "seed", "Shorten seed to 250 bytes"),
])
def test_what_cannot_be_met_says_what_would_fit(daemon, name, params, param, mend):
    reply = daemon.get(f"/v1/{name}", **{"seed": "alpha"} | params)
    assert reply.status == 422
    assert mend in reply.errors[param]


@pytest.mark.parametrize("name, params", [
    ("dungeon", {"rooms": 10000, "interiors": True, "room_width": 256, "room_height": 256}),
    ("dungeon/search", {"rooms": 10000}),
])
def test_too_much_work_is_refused(daemon, name, params):
    assert daemon.get(f"/v1/{name}", seed="alpha", **params).status == 422


def test_the_text_plan_shows_every_room_door_and_key(daemon):
    dungeon = daemon.content("dungeon", **LEVEL)
    lines = fetch(daemon, format="txt", **LEVEL).decode("ascii").split("\n\n")[0].splitlines()
    left = min(room["x"] for room in dungeon["rooms"])
    top = max(room["y"] for room in dungeon["rooms"])
    keys = {key["room"]: str(key["id"]) for key in dungeon["keys"]}
    marks = {"start": "S", "normal": " ", "boss": "B", "treasure": "T", "shop": "$", "secret": "?"}
    page = [[" "] * 200 for _ in lines]

    def write(room, right, down, text):
        column = (room["x"] - left) * 7 + right
        page[(top - room["y"]) * 2 + down][column:column + len(text)] = text

    for room in dungeon["rooms"]:
        write(room, 0, 0, f"[{marks[room['type']]}{keys.get(room['id'], ' ')}]")
    for door in dungeon["doors"]:
        first, second = sorted((dungeon["rooms"][door[end]] for end in "ab"),
                               key=lambda room: room["x"] - room["y"])
        across, down = {"open": ("---", "|"), "secret": ("...", ":"),
                        "locked": (f"-{door['key']}-", str(door["key"]))}[door["kind"]]
        write(first, *((4, 0, across) if first["y"] == second["y"] else (1, 1, down)))
    assert lines == ["".join(line).rstrip() for line in page]


def test_the_text_with_interiors_shows_every_tile_and_entity(daemon):
    floor = floor_of(daemon, **LEVEL)
    marks = {"wall": "#", "obstacle": "O", "door": "+", "locked_door": "L", "secret_door": "?",
             "start": "@", "monster": "m", "boss": "B", "drop": "*", "chest": "C", "stock": "$",
             "key": "k"}
    expected = floor.tiles | {at: entity["kind"] for at, entity in floor.entities.items()}
    text = fetch(daemon, format="txt", interiors=True, **LEVEL).decode("ascii").split("\n\n")[0]
    shown = {(x, y): mark for y, line in enumerate(text.splitlines())
             for x, mark in enumerate(line) if mark != " "}
    assert shown == {at: marks.get(kind, ".") for at, kind in expected.items()}


def test_the_picture_colours_each_room_by_its_type(daemon):
    rooms = daemon.content("dungeon", **LEVEL)["rooms"]
    picture = Image.open(io.BytesIO(fetch(daemon, format="png", **LEVEL)))
    colours = {"start": (53, 179, 107), "boss": (222, 63, 76), "treasure": (242, 201, 76),
               "shop": (60, 134, 238), "secret": (155, 98, 224), "normal": (74, 84, 112)}
    left, right = min(room["x"] for room in rooms), max(room["x"] for room in rooms)
    top = max(room["y"] for room in rooms)
    cell, margin = 96, 24
    inset = (picture.width - (right - left + 1) * cell) // 2
    for room in rooms:
        beside_emblem = (inset + (room["x"] - left) * cell + cell // 5,
                         margin + (top - room["y"]) * cell + cell // 2)
        assert picture.getpixel(beside_emblem) == colours[room["type"]]


def test_requests_for_the_same_drawing_share_an_entry(daemon):
    for same in ({"format": "tmj", "interiors": True}, {"format": "txt", "room_width": 40}):
        fetch(daemon, seed="one drawing", **same)
        again = daemon.get("/v1/dungeon", seed="one drawing", format=same["format"])
        assert again.headers["X-Cache"] == "HIT"


def read_tmx(body):
    """A TMX map's grid, tile types and objects, in the shapes that TMJ has."""
    root = ElementTree.fromstring(body)

    def numbers(node):
        return {key: int(value) if re.fullmatch(r"-?\d+", value) else value
                for key, value in node.attrib.items()}

    data = [int(number) for number in root.findtext("layer/data").split(",")]
    layers = [numbers(root.find("layer")) | {"data": data}]
    for group in root.iter("objectgroup"):
        objects = [numbers(each) | {"properties": [numbers(item) for item in each.iter("property")]}
                   for each in group]
        layers.append(numbers(group) | {"objects": objects})
    image = numbers(root.find("tileset/image"))
    tile_set = numbers(root.find("tileset")) | {
        "image": image["source"], "imagewidth": image["width"], "imageheight": image["height"],
        "tiles": [numbers(tile) for tile in root.iter("tile")]}
    return numbers(root) | {"layers": layers, "tilesets": [tile_set]}


def properties_of(item):
    return {each["name"]: each["value"] for each in item["properties"]}


def tiles_under(item):
    return [(x // TILE, y // TILE) for x in range(item["x"], item["x"] + item["width"], TILE)
            for y in range(item["y"], item["y"] + item["height"], TILE)]


@pytest.mark.parametrize("format, read", [("tmx", read_tmx), ("tmj", json.loads)])
@pytest.mark.parametrize("size", [{}, {"room_width": 7, "room_height": 9}])
def test_a_tiled_map_holds_the_dungeon(daemon, format, read, size):
    floor = floor_of(daemon, **LEVEL, **size)
    tiled = read(fetch(daemon, format=format, **LEVEL, **size))
    (tile_set,), (grid, rooms, doors, entities) = tiled["tilesets"], tiled["layers"]
    picture = Image.open(io.BytesIO(daemon.get(f"/v1/assets/{tile_set['image']}").body))
    assert (tile_set["imagewidth"], tile_set["imageheight"]) == picture.size == (8 * TILE, 4 * TILE)
    assert (tile_set["columns"], tile_set["tilecount"]) == (8, len(TILE_TYPES))
    assert [tile["type"] for tile in tile_set["tiles"]] == TILE_TYPES
    assert [(layer["name"], layer["opacity"], layer["visible"]) for layer in tiled["layers"]] == [
        ("tiles", 1, True), ("rooms", 1, False), ("doors", 1, False), ("entities", 1, True)]
    objects = rooms["objects"] + doors["objects"] + entities["objects"]
    assert [item["id"] for item in objects] == list(range(1, tiled["nextobjectid"]))

    assert (tiled["width"], len(grid["data"])) == (floor.columns, floor.columns * floor.rows)
    assert floor.tiles == {(at % floor.columns, at // floor.columns): TILE_TYPES[number - 1]
                           for at, number in enumerate(grid["data"]) if number}
    for room, item in zip(floor.rooms, rooms["objects"], strict=True):
        assert item["name"] == room["type"]
        assert properties_of(item) == {"room": room["id"], "distance": room["distance"]}
        assert tiles_under(item)[0] == floor.place(room, 0, floor.height - 1)
    covered = []
    for door, item in zip(floor.doors, doors["objects"], strict=True):
        assert properties_of(item) | {"kind": item["name"]} == door
        covered += tiles_under(item)
    assert sorted(covered) == sorted(at for at, kind in floor.tiles.items() if "door" in kind)
    for (at, entity), item in zip(floor.entities.items(), entities["objects"], strict=True):
        assert (item["x"] // TILE, item["y"] // TILE - 1) == at
        assert (item["type"], item["name"]) == (entity["kind"], entity["name"])
        assert TILE_TYPES[item["gid"] - 1] == tile_type_of(entity)
        own = {"monster": "level", "boss": "level", "stock": "price", "key": "key"}
        assert properties_of(item) == {key: entity[key]
                                       for key in ("room", own.get(entity["kind"], "room"))}


@pytest.mark.full
@pytest.mark.parametrize("more", [{}, {"layout": "branching", "room_width": 7, "room_height": 9}])
def test_tiled_renders_both_exports_to_the_same_right_pixels(daemon, tmp_path, more):
    run("asset", "tileset.png", "--out", tmp_path / "tileset.png")
    sheet = Image.open(tmp_path / "tileset.png").convert("RGBA")
    floor = floor_of(daemon, **LEVEL, **more)
    expected = Image.new("RGBA", (floor.columns * TILE, floor.rows * TILE))
    sprites = [(at, tile_type_of(entity)) for at, entity in floor.entities.items()]
    for (x, y), kind in [*floor.tiles.items(), *sprites]:
        row, column = divmod(TILE_TYPES.index(kind), 8)
        source = tuple(TILE * edge for edge in (column, row, column + 1, row + 1))
        expected.alpha_composite(sheet, (x * TILE, y * TILE), source)

    rendered = []
    for format in ("tmx", "tmj"):
        export = generate("dungeon", format=format, **LEVEL, **more)
        (tmp_path / f"floor.{format}").write_bytes(export)
        subprocess.run(["tmxrasterizer", f"floor.{format}", f"{format}.png"], check=True,
                       cwd=tmp_path, capture_output=True, timeout=60,
                       env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
        rendered.append(numpy.asarray(Image.open(tmp_path / f"{format}.png").convert("RGBA"), int))
    assert numpy.array_equal(*rendered)
    # Qt and Pillow round a blend differently at the smoothed edges of sprites.
    assert numpy.abs(rendered[0] - numpy.asarray(expected, int)).max() <= 2


def test_a_match_is_the_dungeon_of_its_seed_and_next_carries_on(daemon):
    layout = {"layout": "branching", "rooms": 15, "secret_rooms": 1, "locks": 3, "floor": 2}
    wanted = {"seed": "é\0", "min_boss_distance": 8, "min_loops": 1, **layout}
    whole = daemon.content("dungeon/search", limit=4, **wanted)
    first = daemon.content("dungeon/search", limit=2, **wanted)
    second = daemon.content("dungeon/search", limit=2, **{"from": first["next"]}, **wanted)
    assert first["matches"] + second["matches"] == whole["matches"]
    assert whole["matches"][3]["seed"] == f"é\0-{whole['next'] - 1}"
    for match in whole["matches"]:
        dungeon = daemon.content("dungeon", seed=match["seed"], **layout)
        assert dungeon["rooms"][dungeon["boss"]]["distance"] == match["boss_distance"] >= 8
        assert len(dungeon["doors"]) - len(dungeon["rooms"]) + 1 == match["loops"] >= 1


@pytest.mark.parametrize("params, count", [
    ({"treasure_rooms": 284, "shops": 9999, "locks": 10000, "floor": 10000}, 10285),
    ({"treasure_rooms": 0, "secret_rooms": 282, "room_width": 4096, "room_height": 4096}, 10283),
    pytest.param({"layout": "branching", "interiors": True}, 10002, marks=pytest.mark.full),
])
def test_the_most_rooms_are_accepted(daemon, params, count):
    assert len(daemon.content("dungeon", seed="most", rooms=10000, **params)["rooms"]) == count


@pytest.mark.full
@pytest.mark.parametrize("params", [
    {"format": "png", "rooms": 10000, "interiors": True, "locks": 10000},
    {"format": "txt", "rooms": 1000, "locks": 1000},
    {"format": "tmx", "rooms": 1000},
    {"format": "tmj", "rooms": 1000},
    {"interiors": True, "room_width": 256, "room_height": 256},
])
def test_each_format_takes_its_largest_dungeon(daemon, params):
    assert fetch(daemon, seed="most", **params)


@pytest.mark.full
def test_the_longest_search_is_accepted(daemon):
    reply = daemon.content("dungeon/search", seed="most", tries=10**7, limit=10000,
                           min_boss_distance=12, **{"from": 10**15})
    assert len(reply["matches"]) == 10000
    reply = daemon.content("dungeon/search", seed="most", tries=10**7, rooms=2, min_loops=20000)
    assert (reply["matches"], reply["next"]) == ([], 10**7)
