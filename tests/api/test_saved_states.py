"""Saved states and scores, as a game's client and its server use them.

Run as a script, this writes the states of a new release: test_saved_states.py FILE
"""

import json
import sys
from pathlib import Path

import pytest

from harness import generate

GAME = {"seed": "arena", "snakes": 5, "players": 2}
INPUTS = [{"tick": tick, "snake": tick % 2, "heading": tick * 37} for tick in range(0, 900, 45)]

KEPT_FILES = sorted((Path(__file__).parent / "fixtures").glob("states-*.json"))
KEPT_TICK, LATER_TICK = 1301, 2500
KEPT_GAMES = [
    ("crowd", {"agents": 6, "teddy_share": 0.5}),
    ("crowd", {"agents": 9, "spawn_interval": 0, "avoid": True, "range": 8,
               "obstacles": [{"x": 1, "z": 0, "radius": 2}]}),
    ("snakes", {"snakes": 4, "players": 1, "food": 12, "half_width": 5, "half_height": 4,
                "inputs": [{"tick": 1290, "heading": 40, "boost": True}]}),
    ("dungeon/crowd", {"rooms": 3, "room_width": 7, "room_height": 7, "agents": 30}),
    ("level/crowd", {"rooms": 3, "agents": 9, "spawn_interval": 3, "respawn": True,
                     "kinds": [{"name": "a"}, {"name": "b", "speed": 3}],
                     "goals": [{"mark": "room", "leave": 0.5}]}),
    ("map/crowd", {"text": "...#...\n...+...\n...#...", "agents": 8, "variant": "v"}),
]


def write_states(path):
    kept = []
    for route, params in KEPT_GAMES:
        params = {"seed": "kept"} | params
        state = json.loads(generate(route, **params, tick=KEPT_TICK, save=True))["state"]
        later = json.loads(generate(route, **params, tick=LATER_TICK))["frames"][0]
        kept.append({"route": route, "hash": later["hash"],
                     "request": params | {"tick": LATER_TICK, "state": state}})
    path.write_text("[\n" + ",\n".join(map(json.dumps, kept)) + "\n]\n")


def test_the_states_of_every_release_still_lead_to_the_same_frames(daemon):
    kept = [game for path in KEPT_FILES for game in json.loads(path.read_text())]
    simulations = {each["name"] for each in daemon.get("/v1/generators").json["generators"]
                   if any(param["name"] == "state" for param in each["parameters"])}
    assert {game["route"] for game in kept} == simulations
    for game in kept:
        assert daemon.content(game["route"], **game["request"])["frames"][0]["hash"] == game["hash"]


def test_a_client_polls_any_replica_with_only_its_new_inputs(serve, tmp_path):
    replicas = [serve(folder=tmp_path / name) for name in "ab"]
    state = ""
    for poll, tick in enumerate(range(90, 901, 90)):
        new = [each for each in INPUTS if tick - 90 <= each["tick"] < tick]
        reply = replicas[poll % 2].content("snakes", **GAME, tick=tick, inputs=new, save=True,
                                           state=state)
        assert "state" not in reply["parameters"]
        state = reply["state"]
    whole = replicas[0].content("snakes", **GAME, tick=900, inputs=INPUTS)
    assert reply["frames"] == whole["frames"]
    assert [replicas[1].cache()[name] for name in ("entries", "checkpoints")] == [0, 0]


def test_a_request_with_a_state_is_never_cached(daemon):
    state = daemon.content("crowd", seed="a", agents=2, save=True)["state"]
    for _ in range(2):
        reply = daemon.get("/v1/crowd", seed="a", agents=2, tick=700, state=state)
        assert (reply.headers["X-Cache"], reply.headers["Cache-Control"]) == ("MISS", "no-store")
    picture = "/v1/crowd?seed=a&agents=2&format=png&tick=700"
    assert daemon.get(picture, state=state).body == daemon.get(picture).body


def test_a_game_outlives_the_work_limit(serve):
    daemon = serve("--max-work-seconds", 0.02)
    crowd = {"seed": "a", "agents": 100, "avoid": True, "spawn_interval": 0, "save": True}
    assert daemon.post("/v1/crowd", crowd | {"tick": 6000}).status == 422
    state = ""
    for tick in range(600, 6001, 600):
        reply = daemon.content("crowd", **crowd, tick=tick, state=state)
        state = reply["state"]
    assert reply["frames"][0]["tick"] == 6000


@pytest.mark.parametrize("change, status, param, cause", [
    (lambda state: {"state": state[:-4]}, 400, "state", "damaged"),
    (lambda state: {"state": "not a state"}, 400, "state", "damaged"),
    (lambda state: {"state": state, "seed": "b"}, 422, "state", "other parameters"),
    (lambda state: {"state": state, "food": 7}, 422, "state", "other parameters"),
    (lambda state: {"state": state, "tick": 599}, 422, "tick", "saved at tick 600"),
    (lambda state: {"save": True, "snakes": 400, "half_width": 99}, 422, "save", "4000000"),
])
def test_a_refusal_names_its_cause(daemon, change, status, param, cause):
    state = daemon.content("snakes", **GAME, save=True)["state"]
    reply = daemon.post("/v1/snakes", GAME | change(state))
    assert reply.status == status and cause in reply.errors[param]


def test_a_score_agrees_with_every_frame_of_the_game(daemon):
    frames = daemon.content("snakes", **GAME, food=60, inputs=INPUTS, tick=0, frames=901)["frames"]
    score = daemon.content("snakes/score", **GAME, food=60, inputs=INPUTS, tick=900, save=True)
    assert score["hash"] == frames[-1]["hash"] and "inputs" not in score["parameters"]
    assert len(score["players"]) == 2 and any(player["deaths"] for player in score["players"])
    for player in score["players"]:
        run = [frame["snakes"][player["id"]] for frame in frames]
        totals = {name: run[-1][name] for name in ("id", "length", "eaten", "kills", "deaths")}
        assert player == totals | {
            "peak_length": max(each["length"] for each in run),
            "death_ticks": [tick for tick in range(1, 901)
                            if run[tick - 1]["alive"] and not run[tick]["alive"]]}


def test_a_score_takes_no_state(daemon):
    state = daemon.content("snakes", **GAME, save=True)["state"]
    reply = daemon.post("/v1/snakes/score", GAME | {"state": state})
    assert "always starts from tick 0" in reply.errors["state"]


@pytest.mark.parametrize("route", ["snakes", "snakes/score", "dungeon"])
def test_empty_text_means_none_even_where_no_state_is_taken(daemon, route):
    unset = {"seed": "a", "pack": "", "preset": "", "state": ""}
    plain = generate(route, seed="a")
    assert generate(route, **unset) == plain
    assert daemon.get(f"/v1/{route}", **unset).body == plain
    assert daemon.post(f"/v1/{route}", unset).body == plain


def test_two_seconds_of_a_hundred_snakes_are_served(daemon):
    assert daemon.request("HEAD", "/v1/snakes?seed=a&snakes=100&frames=120").status == 200


if __name__ == "__main__":
    write_states(Path(sys.argv[1]))
