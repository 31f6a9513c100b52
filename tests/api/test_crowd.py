"""The crowd as a client sees it."""

import io
import itertools
import math

import pytest
from PIL import Image

from harness import generate

DUDE, TEDDY, STONE = (0x5C, 0xB8, 0xFF), (0xFF, 0xB1, 0x4E), (0x56, 0x60, 0x82)


def frames(daemon, **params):
    return daemon.content("crowd", **{"seed": "alpha", **params})["frames"]


def agents(daemon, **params):
    return frames(daemon, **params)[0]["agents"]


def ground(position):
    return position["x"], position["z"]


def test_ten_dudes_have_appeared_after_ten_seconds(daemon):
    crowd = agents(daemon)
    assert [(agent["id"], agent["kind"]) for agent in crowd] == [(i, "dude") for i in range(10)]
    assert all(ground(agent["position"]) != (0, 0) for agent in crowd[:9])
    assert ground(crowd[9]["position"]) == ground(crowd[9]["target"]) == (0, 0)
    assert agents(daemon, tick=59) == []


def test_agents_walk_where_unity_says_that_they_face(daemon):
    before, after = frames(daemon, spawn_interval=0, frames=2)
    assert any(agent["speed"] > 0.9 for agent in after["agents"])
    for was, now in zip(before["agents"], after["agents"]):
        x, z = ground(was["position"])
        yaw, step = math.radians(was["heading"]), 3 * now["speed"] / 60
        expected = x + math.sin(yaw) * step, z + math.cos(yaw) * step
        assert ground(now["position"]) == pytest.approx(expected, abs=2e-4)


def test_a_frame_is_the_same_alone_in_a_range_and_under_later_fire(daemon):
    crowd = {"spawn_interval": 10, "avoid": True}
    stretch = frames(daemon, **crowd, tick=9000, frames=3, every=700,
                     fire=[{"from": 0, "to": 11000}])
    assert [frame["tick"] for frame in stretch] == [9000, 9700, 10400]
    assert len({frame["hash"] for frame in stretch}) == 3
    for frame in stretch:
        held = [{"from": 0, "to": frame["tick"]}]
        assert frames(daemon, **crowd, tick=frame["tick"], fire=held) == [frame]


def test_a_run_resumed_after_a_restart_gives_the_bytes_of_a_cold_one(serve):
    daemon = serve()
    crowd = {"seed": "alpha", "agents": 50, "avoid": True,
             "obstacles": [{"x": 4, "z": 0, "radius": 3}]}
    assert daemon.get("/v1/crowd", **crowd, tick=20000).status == 200
    daemon.restart()
    resumed = daemon.get("/v1/crowd", **crowd, tick=20300)
    assert resumed.body == generate("crowd", **crowd, tick=20300)


def test_fire_that_means_the_same_is_one_request(daemon):
    whole = daemon.get("/v1/crowd", seed="alpha", fire=[{"from": 100, "to": 240}])
    parts = daemon.get("/v1/crowd", seed="alpha",
                       fire=[{"from": 181, "to": 240}, {"from": 100, "to": 180}])
    assert parts.headers["ETag"] == whole.headers["ETag"]
    crowd = whole.json["frames"][0]["agents"]
    assert [agent["id"] for agent in crowd if agent["kind"] == "teddy"] == [1, 2, 3]


def test_avoid_keeps_apart_agents_that_would_overlap(daemon):
    def least_gap(avoid):
        crowd = agents(daemon, agents=250, spawn_interval=0, range=16, avoid=avoid)
        places = [ground(agent["position"]) for agent in crowd]
        return min(math.dist(a, b) for a, b in itertools.combinations(places, 2))

    assert least_gap(False) < 0.3 and least_gap(True) > 0.54


def test_agents_appear_beside_an_obstacle_on_the_origin(daemon):
    [agent] = agents(daemon, tick=60, obstacles=[{"x": 0, "z": 0, "radius": 8}])
    assert ground(agent["position"]) == pytest.approx((0, 8.3), abs=0.003)


def test_the_picture_shows_agents_and_obstacles_where_they_are(daemon):
    crowd = {"seed": "alpha", "agents": 100, "spawn_interval": 0, "teddy_share": 0.5, "avoid": True,
             "obstacles": [{"x": 10, "z": 15, "radius": 3}]}
    reply = daemon.get("/v1/crowd", **crowd, format="png")
    picture = Image.open(io.BytesIO(reply.body)).convert("RGB")
    assert picture.size == (768, 804)
    scale = (384 - 16) / (25 + 4 * 0.3)

    def colour_at(x, z):
        return picture.getpixel((int(384 + x * scale), int(384 - z * scale)))

    assert colour_at(10, 15) == STONE != colour_at(10, -15)
    shown = [colour_at(*ground(agent["position"])) == {"dude": DUDE, "teddy": TEDDY}[agent["kind"]]
             for agent in agents(daemon, **crowd)]
    assert sum(shown) >= 98  # One agent's point may lie over another.


@pytest.mark.parametrize("params, status, blamed, advice", [
    ({"stop_distance": 1.9}, 422, "stop_distance", "above 1.909859"),
    ({"move_speed": 20, "turn_rate": 720}, 422, "stop_distance", "a quarter of move_speed"),
    ({"turn_rate": 721}, 400, "turn_rate", "720"),
    ({"agents": 100001}, 400, "agents", "100000"),
    ({"fire": [{"from": 9, "to": 8}]}, 400, "fire", "Swap from and to"),
    ({"obstacles": [{"x": 1, "z": 1}]}, 400, "obstacles", "radius"),
    ({"format": "png", "frames": 2}, 422, "frames", "one tick"),
    ({"tick": 2 * 10**9, "frames": 2}, 422, "frames", "2000000001"),
    ({"agents": 100000, "spawn_interval": 0, "tick": 10**6}, 422, "tick", "would fit"),
])
def test_a_refusal_names_the_cause_and_the_mend(daemon, params, status, blamed, advice):
    reply = daemon.get("/v1/crowd", seed="alpha", **params)
    assert reply.status == status
    assert advice in reply.errors[blamed]


def test_the_longest_lists_and_largest_lengths_are_accepted(daemon):
    fire = [{"from": 2 * i, "to": 2 * i} for i in range(10000)]
    obstacles = [{"x": i - 499, "z": 1000, "radius": i + 1} for i in range(1000)]
    reply = daemon.content("crowd", seed="alpha", fire=fire, obstacles=obstacles, avoid=True,
                           range=1000, radius=10, move_speed=50, turn_rate=720, stop_distance=1000)
    assert reply["parameters"]["fire"] == fire and reply["parameters"]["obstacles"] == obstacles
    assert [agent["kind"] for agent in reply["frames"][0]["agents"]] == ["teddy"] * 10


def test_the_most_frames_and_the_longest_interval_are_accepted(daemon):
    stretch = frames(daemon, spawn_interval=3600, teddy_share=1, tick=206001, frames=10000)
    assert [len(frame["agents"]) for frame in stretch] == [0] * 9999 + [1]
    assert stretch[-1]["agents"][0]["kind"] == "teddy"


@pytest.mark.full
@pytest.mark.plain_build
@pytest.mark.parametrize("params, count, least_targets", [
    ({"tick": 24 * 3600 * 60}, 30, 8000),
    ({"tick": 600 * 60, "agents": 1000, "spawn_interval": 0, "range": 32, "avoid": True}, 1000, 30),
    ({"tick": 60, "agents": 100000, "spawn_interval": 0, "range": 320, "avoid": True}, 100000, 1),
    ({"tick": 0, "frames": 2, "every": 10**8, "agents": 1}, 1, 150000),
], ids=["a day", "ten minutes of avoiding", "most agents", "last tick"])
def test_the_default_limits_admit(daemon, params, count, least_targets):
    crowd = frames(daemon, **params)[-1]["agents"]
    assert len(crowd) == count
    assert min(agent["targets_reached"] for agent in crowd) >= least_targets
