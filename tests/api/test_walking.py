"""The view /crowd, as a game's designer uses it. tests/core/test_walking.c judges the walk."""

import io
import json
import math
from collections import Counter
from itertools import combinations

import pytest
from PIL import Image

from harness import generate

# Two halls with a door between them, and a cell on the right that has no way in.
HALLS = """\
####################
#.......#.......#..#
#.......#.......#..#
#.......+.......#..#
#.......#.......#..#
#.......#.......#..#
####################"""
WEST = {"x": 1, "z": 1, "width": 2, "depth": 5}
EAST = {"x": 14, "z": 1, "width": 2, "depth": 5}
FILM = {"tick": 0, "frames": 120, "every": 30}
FLOOR, DOOR = 0, 2


def in_halls(daemon, **params):
    return daemon.content("map/crowd", seed="a", text=HALLS, **params)


def everyone(reply):
    return [agent for frame in reply["frames"] for agent in frame["agents"]]


def point(position):
    return position["x"], position["z"]


def tile(position):
    return math.floor(position["x"]), math.floor(position["z"])


def holds(area, position):
    x, z = tile(position)
    return 0 <= x - area["x"] < area["width"] and 0 <= z - area["z"] < area["depth"]


def open_tiles(tiles, width, left=0, bottom=0):
    return {(left + index % width, bottom + index // width)
            for index, code in enumerate(tiles) if code in (FLOOR, DOOR)}


def assert_on(tiles, reply):
    corners = [(x, z) for x in (-0.17, 0.17) for z in (-0.17, 0.17)]
    for agent in everyone(reply):
        x, z = point(agent["position"])
        assert all((math.floor(x + dx), math.floor(z + dz)) in tiles for dx, dz in corners), agent
    assert all(agent["targets_reached"] > 0 for agent in reply["frames"][-1]["agents"])


def test_agents_walk_on_the_tiles_of_the_dungeons_own_reply(daemon):
    floor = {"seed": "alpha", "rooms": 5, "room_width": 11, "room_height": 7}
    tiles = set()
    for room in daemon.content("dungeon", **floor, interiors=True)["rooms"]:
        tiles |= open_tiles(room["tiles"], 11, room["x"] * 11, room["y"] * 7)
    reply = daemon.content("dungeon/crowd", **floor, agents=12, **FILM)
    assert reply["bounds"]["x"] == min(x for x, _ in tiles) - 1 < 0
    assert_on(tiles, reply)


@pytest.mark.parametrize("style", ["rooms", "caves"])
def test_agents_walk_on_the_tiles_of_the_levels_own_reply(daemon, style):
    floor = {"seed": "alpha", "rooms": 4, "style": style}
    level = daemon.content("level", **floor)
    reply = daemon.content("level/crowd", **floor, agents=12, **FILM | {"every": 60})
    assert_on(open_tiles(level["tiles"], level["width"]), reply)


def test_wanderers_visit_all_that_they_can_reach_and_nothing_else(daemon):
    visited = {tile(agent["position"]) for agent in everyone(in_halls(daemon, agents=20, **FILM))}
    assert len(visited) > 60 and max(x for x, _ in visited) == 15


def test_kinds_have_their_shares_and_their_speeds(daemon):
    kinds = [{"name": 'a "fast" one', "speed": 3}, {"name": "slow", "share": 3, "speed": 0.5}]
    frames = in_halls(daemon, agents=20, kinds=kinds, tick=200, frames=100, every=6)["frames"]
    assert Counter(agent["kind"] for agent in frames[0]["agents"])["slow"] in (14, 15, 16)
    for kind in kinds:
        steps = [math.dist(point(old["position"]), point(new["position"]))
                 for before, after in zip(frames, frames[1:])
                 for old, new in zip(before["agents"], after["agents"])
                 if old["kind"] == kind["name"]]
        assert 0.95 < 10 * max(steps) / kind["speed"] < 1.3


@pytest.mark.parametrize("interval", [0, 0.02])
def test_agents_never_appear_inside_each_other(daemon, interval):
    frames = in_halls(daemon, agents=25, radius=0.4, spawns=[{"x": 2, "z": 3}], goals=[EAST],
                      spawn_interval=interval, tick=0, frames=400, every=6)["frames"]
    seen = set()
    for frame in frames:
        for a, b in combinations(frame["agents"], 2):
            if not {a["id"], b["id"]} <= seen:
                assert math.dist(point(a["position"]), point(b["position"])) >= 0.8
        seen |= {agent["id"] for agent in frame["agents"]}
    assert len(frames[0]["agents"]) == (0 if interval else 25) and len(seen) == 25


def test_agents_appear_on_time_at_the_spawn_of_their_kind(daemon):
    frames = in_halls(daemon, agents=6, spawn_interval=1, kinds=[{"name": "w"}, {"name": "e"}],
                      spawns=[WEST | {"kind": "w"}, EAST | {"kind": "e"}],
                      tick=60, frames=6, every=60)["frames"]
    assert [len(frame["agents"]) for frame in frames] == [1, 2, 3, 4, 5, 6]
    newest = [frame["agents"][-1] for frame in frames]
    assert {agent["kind"] for agent in newest} == {"w", "e"}
    assert all(holds({"w": WEST, "e": EAST}[each["kind"]], each["position"]) for each in newest)


def test_goals_are_drawn_by_weight_and_dwelt_at(daemon):
    goals = [WEST | {"weight": 4, "dwell": 20}, EAST, {"x": 5, "z": 3, "name": "mid", "dwell": 0}]
    reply = in_halls(daemon, agents=60, goals=goals, tick=96, frames=60, every=60)
    assert [goal["name"] for goal in reply["goals"]] == ["", "", "mid"]
    assert 30 <= Counter(agent["goal"] for agent in reply["frames"][0]["agents"])[0] <= 50
    assert all(holds(reply["goals"][each["goal"]], each["target"]) for each in everyone(reply))
    dwelling = Counter(each["goal"] for each in everyone(reply) if each["activity"] == "dwelling")
    assert dwelling[0] > 8 * dwelling[1] > 0 == dwelling[2]


@pytest.mark.parametrize("respawn", [False, True])
def test_agents_leave_and_may_come_again(daemon, respawn):
    agents = in_halls(daemon, agents=10, spawns=[WEST], goals=[EAST | {"leave": 1}],
                      respawn=respawn, tick=3600)["frames"][0]["agents"]
    assert bool(agents) == respawn and all(agent["targets_reached"] > 1 for agent in agents)


@pytest.mark.parametrize("shut, left_out", [
    ("none", []), ("locked", [1]), ("secret", [2]), ("both", [1, 2])])
def test_a_shut_door_keeps_agents_out(daemon, shut, left_out):
    graph = {"nodes": [{"type": "start", "key": 0}, {"type": "boss"}, {"type": "secret"}],
             "edges": [{"a": 0, "b": 1, "kind": "locked", "key": 0},
                       {"a": 0, "b": 2, "kind": "secret"}]}
    rooms = daemon.content("level", seed="a", **graph)["rooms"]
    goals = [{"mark": mark} for mark in ("start_room", "boss_room", "secret_room")]
    reply = daemon.content("level/crowd", seed="a", **graph, agents=9, goals=goals, shut=shut,
                           **FILM)
    assert reply["goals_left_out"] == left_out
    for room in rooms:
        center = room["center"]["x"], room["center"]["y"]
        nearest = min(math.dist(center, point(each["position"])) for each in everyone(reply))
        assert (nearest > 3) == (room["id"] in left_out)


def test_variant_changes_the_crowd_and_not_the_floor(daemon):
    game = {"seed": "a", "goals": [{"mark": "room"}]}
    plain, other = (daemon.content("dungeon/crowd", **game, variant=text) for text in ("", "night"))
    assert plain["goals"] == other["goals"] and plain["frames"] != other["frames"]


def test_a_maps_objects_are_its_spawns_and_goals(tmp_path):
    def placed(kind, name, x, y, width=1):
        return {"type": kind, "name": name, "x": 16 * x, "y": 16 * (5 - y), "width": 16 * width,
                "height": 16}
    objects = [placed("Spawn", "", 0, 0), placed("goal", "well", 8, 4, 2),
               placed("goal", "gate", 0, 5), placed("stall", "fish", 5, 2)]
    (tmp_path / "pack.json").write_text('{"name": "town", "maps": ["square.tmj"]}')
    Image.new("RGB", (32, 16), "white").save(tmp_path / "tiles.png")
    solid = {"id": 1, "properties": [{"name": "solid", "type": "bool", "value": True}]}
    (tmp_path / "square.tmj").write_text(json.dumps({
        "orientation": "orthogonal", "width": 10, "height": 6, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "name": "tiles", "image": "tiles.png", "imagewidth": 32,
                      "imageheight": 16, "tilewidth": 16, "tileheight": 16, "columns": 2,
                      "tilecount": 2, "tiles": [solid]}],
        "layers": [{"type": "tilelayer", "name": "ground", "width": 10, "height": 6,
                    "data": [2 if index == 35 else 1 for index in range(60)]},
                   {"type": "objectgroup", "name": "marks",
                    "objects": [each | {"id": id} for id, each in enumerate(objects, 1)]}]}))

    def crowd(**params):
        return generate("map/crowd", seed="a", pack=str(tmp_path), name="square", agents=1, tick=0,
                        **params)

    def areas(reply):
        return [[goal[key] for key in ("name", "x", "z", "width")] for goal in reply["goals"]]
    reply = json.loads(crowd())
    assert areas(reply) == [["well", 8, 4, 2], ["gate", 0, 5, 1]]
    assert tile(reply["frames"][0]["agents"][0]["position"]) == (0, 0)
    assert areas(json.loads(crowd(goals=[{"mark": "stall"}]))) == [["fish", 4, 1, 3]]
    with Image.open(io.BytesIO(crowd(format="png"))) as picture:
        assert min(picture.convert("RGB").getpixel((picture.width // 2, 30))) > 150  # The art.


@pytest.mark.parametrize("params, status, blamed, words", [
    ({"goals": [WEST, {"x": 17, "z": 2, "name": "cell"}]}, 422, "goals",
     ["goals[1]", "cell", "x=17, z=2", "cannot be reached"]),
    ({"goals": [{"x": 8, "z": 1}]}, 422, "goals", ["goals[0]", "off the walls"]),
    ({"spawns": [{"x": -3, "z": 1}]}, 422, "spawns", ["spawns[0]", "outside the floor"]),
    ({"goals": [{"mark": "well"}]}, 422, "goals", ["well", "marks nothing"]),
    ({"goals": [{"mark": "well", "x": 1}]}, 400, "goals", ["both a mark and"]),
    ({"goals": [WEST | {"kind": "elf"}]}, 400, "goals", ["elf", "not among the kinds"]),
    ({"kinds": [{"name": "a"}, {"name": "b"}], "spawns": [WEST | {"kind": "a"}]}, 422, "spawns",
     ["None of the spawns"]),
    ({"kinds": [{"name": "a"}, {"name": "a"}]}, 400, "kinds", ["Two kinds"]),
    ({"kinds": [{"name": "a", "share": 0}]}, 422, "kinds", ["share of 0"]),
    ({"kinds": [{"name": "a", "speed": 0.1}]}, 400, "kinds", ["kinds[0].speed", "0.3"]),
    ({"radius": 0.5}, 400, "radius", ["0.45"]),
    ({"view_version": 2}, 400, "view_version", []),
    ({"text": "###"}, 422, None, ["no tile that an agent can stand on"]),
    ({"text": "." * 600 + "\n." * 600, "goals": [WEST] * 99}, 422, "goals", ["up to 92 goals"]),
    ({"agents": 100000, "save": True, "tick": 0}, 422, "save", ["4000000"]),
])
def test_a_refusal_names_its_cause(daemon, params, status, blamed, words):
    reply = daemon.post("/v1/map/crowd", {"seed": "a", "text": HALLS} | params)
    assert reply.status == status
    message = reply.errors[blamed] if blamed else reply.json["detail"]
    assert all(word in message for word in words), message


def test_polls_from_states_follow_the_run_from_the_start(daemon):
    game = {"agents": 40, "goals": [WEST, EAST], "save": True}
    state = ""
    for tick in range(0, 1500, 149):
        reply = in_halls(daemon, **game, tick=tick, state=state)
        state = reply["state"]
    assert reply == in_halls(daemon, **game, tick=tick)
    other_walls = {"seed": "a", "text": HALLS.replace("+", "."), "tick": tick, "state": state}
    assert "other parameters" in daemon.post("/v1/map/crowd", game | other_walls).errors["state"]


def test_a_picture_shows_each_agent_with_its_trail(daemon):
    game = {"seed": "a", "text": HALLS, "agents": 1, "spawns": [WEST], "goals": [EAST]}
    frames = daemon.content("map/crowd", **game, tick=60, frames=4, every=100)["frames"]
    body = daemon.post("/v1/map/crowd", game | {"tick": 360, "format": "png"}).body
    picture = Image.open(io.BytesIO(body)).convert("RGB")

    def blue_at(frame):
        x, z = point(frame["agents"][0]["position"])
        return picture.getpixel((16 + int(32 * x), 16 + int(32 * (7 - z))))[2]
    too_old, old, recent, now = map(blue_at, frames)
    assert 0x38 == too_old < old < recent < now == 0xFF
