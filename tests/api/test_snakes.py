"""Snakes as a client sees them."""

import io
import json
import math

import pytest
from PIL import Image

from harness import generate

SKINS = ["F25F5C", "FF9F43", "FFE066", "A8E05F", "3DD68C", "35D0C5",
         "4DB8FF", "6C8CFF", "A78BFA", "E879F9", "FF8FB8", "D9C7A3"]


def frames(daemon, **params):
    return daemon.content("snakes", **{"seed": "alpha", **params})["frames"]


def frame(daemon, **params):
    return frames(daemon, **params)[0]


def place(thing):
    return thing["x"], thing["y"]


def circling(ticks, gap=10):
    return [{"tick": tick, "snake": 0, "heading": 3 * tick, "boost": tick % 70 == 0}
            for tick in range(0, ticks, gap)]


def test_the_default_game_is_ten_seconds_in_and_its_snakes_have_grown(daemon):
    game = frame(daemon)
    snakes = game["snakes"]
    assert game["tick"] == 600 and [snake["id"] for snake in snakes] == list(range(10))
    assert [food["weight"] for food in game["food"][:200]] == [1] * 200
    assert game["leaderboard"] == sorted(range(10), key=lambda i: (-snakes[i]["length"], i))
    assert snakes[game["leaderboard"][0]]["length"] > 6
    for snake in snakes:
        nodes = snake["nodes"]
        assert len(nodes) == snake["length"] and snake["alive"] == bool(nodes)
        for ahead, node in zip(nodes, nodes[1:]):
            angle = math.radians(node["angle"])
            faced = node["x"] + 0.2 * math.cos(angle), node["y"] + 0.2 * math.sin(angle)
            assert place(ahead) == pytest.approx(faced, abs=0.002)


def test_a_player_turns_to_the_joystick_and_boosts(daemon):
    inputs = [{"tick": 0, "heading": -450.25}, {"tick": 40, "heading": 269.75, "boost": True}]
    run = frames(daemon, snakes=1, players=1, food=0, half_width=500, half_height=500,
                 inputs=inputs, tick=39, frames=3)
    player = [each["snakes"][0] for each in run]
    assert [(each["heading"], each["boost"]) for each in player] == [
        (-90.25, False), (-90.25, False), (-90.25, True)]
    heights = [each["nodes"][0]["y"] for each in player]
    assert [heights[0] - y for y in heights] == pytest.approx([0, 0.05, 0.15], abs=2e-4)


def test_inputs_in_any_order_and_any_turn_share_one_reply(daemon):
    tidy = [{"tick": 1, "snake": 1, "heading": -90}, {"tick": 9, "snake": 0, "heading": 180}]
    jumbled = [{"tick": 9, "heading": -180}, {"tick": 1, "snake": 1, "heading": 270},
               {"tick": 9, "heading": 540, "boost": False}]
    first, second = (daemon.get("/v1/snakes", seed="order", players=2, inputs=inputs)
                     for inputs in (tidy, jumbled))
    assert first.status == 200 and first.body == second.body
    assert second.json["parameters"]["inputs"] == [each | {"boost": False} for each in tidy]


def test_a_frame_is_the_same_alone_in_a_range_and_under_later_inputs(daemon):
    inputs = circling(1500)
    stretch = frames(daemon, players=1, inputs=inputs, tick=500, frames=3, every=340)
    assert len({each["hash"] for each in stretch}) == 3
    for each in stretch:
        so_far = [entry for entry in inputs if entry["tick"] < each["tick"]]
        assert frame(daemon, players=1, inputs=so_far, tick=each["tick"]) == each


def test_a_game_resumed_after_a_restart_with_more_inputs_gives_the_cold_bytes(serve):
    daemon = serve()
    game = {"seed": "alpha", "players": 1}
    assert daemon.post("/v1/snakes", game | {"tick": 3000, "inputs": circling(3000)}).status == 200
    daemon.restart()
    later = game | {"tick": 3200, "inputs": circling(3200)}
    assert daemon.post("/v1/snakes", later).body == generate("snakes", **later)


@pytest.mark.parametrize("params, status, name, words", [
    ({"snakes": 141}, 422, "snakes", "room for 140"),
    ({"snakes": 2001}, 400, "snakes", "1 to 2000"),
    ({"start_length": 250}, 422, "start_length", "Raise half_width"),
    ({"players": 11}, 422, "players", "Raise snakes"),
    ({"inputs": [{"tick": 0, "heading": 0}]}, 422, "inputs", "Raise players to 1"),
    ({"players": 1, "inputs": [{"tick": 0}]}, 400, "inputs", "heading"),
    ({"players": 1, "inputs": [{"tick": 3, "heading": 0}, {"tick": 3, "heading": 1}]},
     400, "inputs", "two different inputs at tick 3"),
    ({"frames": 2, "format": "png"}, 422, "frames", "one tick"),
])
def test_a_refusal_names_the_cause(daemon, params, status, name, words):
    reply = daemon.get("/v1/snakes", seed="alpha", **params)
    assert reply.status == status and words in reply.errors[name]


def test_the_picture_shows_each_snake_where_it_is_in_its_skin(daemon):
    picture = Image.open(io.BytesIO(daemon.get("/v1/snakes", seed="alpha", format="png").body))
    assert picture.size == (1376, 592)
    snakes = [snake for snake in frame(daemon)["snakes"] if snake["alive"]]
    assert len(snakes) > 5
    for snake in snakes:
        x, y = place(snake["nodes"][2])
        pixel = picture.convert("RGB").getpixel((int(536 + 40 * x), int(296 - 40 * y)))
        assert bytes(pixel) == bytes.fromhex(SKINS[snake["skin"]])


@pytest.mark.full
@pytest.mark.plain_build
@pytest.mark.parametrize("arena", [{}, {"half_width": 41, "half_height": 22, "food": 2000}])
def test_half_an_hour_of_a_hundred_snakes_is_admitted_and_still_lively(daemon, arena):
    snakes = frame(daemon, snakes=100, tick=108_000, **arena)["snakes"]
    assert sum(snake["alive"] for snake in snakes) > 50
    assert all(snake["eaten"] > 1000 and snake["kills"] > 0 for snake in snakes)


@pytest.mark.full
def test_the_most_snakes_players_length_food_and_room_are_accepted(daemon):
    reply = generate("snakes", seed="alpha", snakes=2000, players=2000, start_length=250,
                     food=100_000, half_width=500, half_height=500, tick=1)
    game = json.loads(reply)["frames"][0]
    assert [len(snake["nodes"]) for snake in game["snakes"]] == [250] * 2000
    assert len(game["food"]) == 100_000
    assert frame(daemon, snakes=140, tick=0)["leaderboard"] == list(range(140))


@pytest.mark.full
@pytest.mark.plain_build
def test_the_most_ticks_and_frames_are_accepted(daemon):
    lone = {"snakes": 1, "players": 1, "food": 0, "respawn": False}
    ends = frames(daemon, **lone, tick=0, frames=2, every=100_000_000)
    assert [each["snakes"][0]["alive"] for each in ends] == [True, False]
    assert frame(daemon, **lone, tick=100_000_000) == ends[1]
    many = json.loads(generate("snakes", seed="alpha", **lone, frames=10_000))
    assert len(many["frames"]) == 10_000


@pytest.mark.full
def test_the_most_inputs_fit_in_a_body_as_a_wordy_client_prints_them(daemon):
    inputs = [{"tick": 99_960_000 + i, "snake": 1999, "heading": -179.99998474121094,
               "boost": False} for i in range(40_000)]
    body = json.dumps({"seed": "alpha", "snakes": 2000, "players": 2000, "half_width": 99,
                       "half_height": 99, "tick": 0, "start_length": 1, "inputs": inputs})
    assert daemon.post("/v1/snakes", body.encode()).status == 200
