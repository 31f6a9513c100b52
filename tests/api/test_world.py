"""The world and its features, as a client sees them."""

import io
import json
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import gltf
from harness import BUILD, LONG_PATIENCE, ROOT, generate, read_reply, url_of

ISLE = {"seed": "isle", "scale": 2000}
EDGE = 4096 * (10**9 + 1)


def fetch(daemon, route="world", **params):
    reply = daemon.get(f"/v1/{route}", **ISLE | params)
    assert reply.status == 200, reply.body
    return reply


def grid(chunk, name):
    return np.array(chunk[name]).reshape(chunk["samples"], -1)


def picture(reply):
    return np.array(Image.open(io.BytesIO(reply.body))).astype(int)


def chunk_at(point, size):
    return {"cx": int(point["x"] // size), "cz": int(point["z"] // size), "size": size}


@pytest.fixture(scope="module")
def features(daemon):
    return fetch(daemon, "world/features").json


@pytest.fixture(scope="module")
def riverside(features):
    """A chunk with the middle of the longest river in it."""
    points = max((river["points"] for river in features["rivers"]), key=len)
    return chunk_at(points[len(points) // 2], 64)


def test_the_height_formats_hold_the_same_ground(daemon, riverside):
    heights = grid(fetch(daemon, **riverside, decimals=5).json, "heights")
    floats = np.frombuffer(fetch(daemon, **riverside, format="f32").body, "<f4")
    assert floats == pytest.approx(heights.ravel(), abs=1e-5)
    raw = fetch(daemon, **riverside, format="raw16")
    low, high = (float(raw.headers[f"X-Height-{end}"]) for end in ("Min", "Max"))
    levels = np.frombuffer(raw.body, "<u2")
    assert low + levels / 65535 * (high - low) == pytest.approx(floats, abs=(high - low) / 65535)
    assert (picture(fetch(daemon, **riverside, format="png16")).ravel() == levels).all()


def test_glb_has_a_mesh_of_water_over_every_wet_sample(daemon, riverside):
    chunk = fetch(daemon, **riverside, decimals=5).json
    levels, heights = grid(chunk, "water"), grid(chunk, "heights")
    ground, water = gltf.nodes_of(fetch(daemon, **riverside, format="glb").body)
    assert water["name"] == "water" and (water["translation"] == ground["translation"]).all()
    x, y, z = water["POSITION"].T
    at = z.astype(int), x.astype(int)
    wet = (levels > heights)[at]
    assert wet.sum() == (levels > heights).sum() > 50
    assert y[wet] == pytest.approx(levels[at][wet], abs=1e-4)
    assert (y[~wet] <= heights[at][~wet] + 1e-4).all()
    assert len(gltf.nodes_of(fetch(daemon, size=2, format="glb").body)) == 1


@pytest.mark.full
def test_khronos_validator_finds_no_fault(riverside, tmp_path):
    chunks = [riverside, riverside | {"normals": True, "biomes": True, "skirt": 3}, {"size": 1},
              riverside | {"engine": "unity", "normals": True},
              {"size": 2048, "step": 8, "cx": -1, "normals": True},
              {"size": 4096, "step": 64, "cx": -10**9, "cz": 10**9 - 1, "biomes": True}]
    gltf.assert_valid([generate("world", **ISLE, format="glb", **chunk) for chunk in chunks],
                      tmp_path)


def test_a_splat_map_is_rgba_with_the_channels_asked_for(daemon, riverside):
    chunk = fetch(daemon, **riverside, biomes=True).json
    names = np.array([entry["name"] for entry in chunk["legend"]])[grid(chunk, "biomes")][::-1]
    usual = fetch(daemon, **riverside, format="splat")
    assert usual.headers["Content-Type"] == "image/png"
    assert (picture(usual).sum(axis=2) == 255).all()
    assert (picture(usual)[names == "river"] == [255, 0, 0, 0]).all() and "river" in names
    moved = fetch(daemon, **riverside, format="splat",
                  splat_biomes=[{"biome": "river", "channel": 3}])
    assert (picture(moved)[names == "river"] == [0, 0, 0, 255]).all()
    unreal = fetch(daemon, size=63, format="splat", engine="unreal")
    assert (picture(unreal) == picture(fetch(daemon, size=63, format="splat"))[::-1]).all()


def test_an_area_has_the_whole_features_that_touch_it(daemon, features):
    town = features["towns"][0]
    x, z = town["x"], town["z"]
    near = fetch(daemon, "world/features", min_x=x - 80, max_x=x + 80, min_z=z - 80,
                 max_z=z + 80).json
    assert near["towns"] == [town] and near["spawn"] == features["spawn"]
    assert 0 < len(near["rivers"]) < len(features["rivers"])
    for kind in ("rivers", "roads"):
        inside = [line for line in features[kind] if any(
            max(abs(point["x"] - x), abs(point["z"] - z)) < 80 for point in line["points"])]
        assert all(line in near[kind] for line in inside)
        assert all(line in features[kind] for line in near[kind])


def test_the_spawn_is_known_from_the_edge_of_the_world(daemon, features):
    far = fetch(daemon, "world/features", min_x=EDGE - 6000, max_x=EDGE, min_z=-EDGE,
                max_z=6000 - EDGE).json
    assert far["spawn"] == features["spawn"]
    assert far["landmasses"] and all(land["max_x"] >= EDGE - 6000 for land in far["landmasses"])


def test_one_request_maps_the_landmass_with_its_towns(daemon, features):
    area = features["area"]
    pixels = picture(fetch(daemon, "world/features", format="png", pixels=300))
    step = -(-max(area["max_x"] - area["min_x"], area["max_z"] - area["min_z"]) // 299)
    for town in features["towns"]:
        row = len(pixels) - 1 - round((town["z"] - area["min_z"]) / step)
        assert pixels[row, round((town["x"] - area["min_x"]) / step), :3].min() > 220
    assert max(pixels.shape[:2]) in range(250, 301)


def test_a_pack_adds_biomes_and_repaints_others():
    params = ISLE | {"size": 1024, "step": 16, "cx": -1, "biomes": True}
    plain = json.loads(generate("world", **params))
    own = json.loads(generate("world", **params, pack=str(ROOT / "tests/golden/packs/highlands")))
    legend = {entry["name"]: entry for entry in own["legend"]}
    moor, beach = legend["moor"], legend["beach"]
    assert moor["id"] == len(plain["legend"]) and moor["id"] in own["biomes"]
    assert {"name": "music", "type": "string", "value": "wind"} in moor["properties"]
    assert beach["color"] == "#55504a"
    assert 0 < own["biomes"].count(beach["id"]) <= plain["biomes"].count(beach["id"])
    assert own["heights"] == plain["heights"]


@pytest.mark.concurrent
def test_requests_for_one_cold_landmass_share_its_making(serve):
    daemon = serve("--threads", 4)
    with daemon.paused():
        links = [daemon.send_get(url_of("/v1/world", seed="cold", scale=12000, size=8, cx=cx))
                 for cx in range(8)]
    assert [read_reply(link).status for link in links] == [200] * 8
    assert (daemon.metric("memo_misses_total"), daemon.metric("memo_hits_total")) == (1, 7)


def test_the_memo_keeps_to_its_budget_and_changes_no_reply(serve):
    daemon = serve("--memo-mb", 1)
    wide = {"size": 8000, "step": 100, "format": "f32"}
    assert fetch(daemon, **wide).body == generate("world", **ISLE, **wide)
    assert daemon.metric("memo_evictions_total") > 0
    assert 0 < daemon.metric("memo_bytes") <= 1 << 20


def test_a_wide_request_is_priced_by_its_landmasses_and_not_its_samples(serve):
    daemon = serve("--max-work-seconds", 0.5)
    assert daemon.get("/v1/world", **ISLE, size=2000, step=1000).status == 200
    made = daemon.metric("memo_misses_total")
    reply = daemon.get("/v1/world", **ISLE, size=32000, step=16000)
    assert reply.status == 422 and "size" in reply.errors
    assert daemon.metric("memo_misses_total") == made


def test_a_chunk_of_many_times_the_scale_agrees_with_its_parts(daemon):
    whole = grid(fetch(daemon, size=36000, step=4000).json, "heights")
    part = grid(fetch(daemon, size=12000, step=4000, cx=2, cz=1).json, "heights")
    assert (whole[3:7, 6:] == part).all() and part.max() > part.min()


def test_the_farthest_chunk_of_terrain_is_in_the_world_too(daemon):
    last = grid(fetch(daemon, size=4096, step=256, cx=10**9, cz=10**9).json, "heights")
    before = grid(fetch(daemon, size=4096, step=256, cx=10**9 - 1, cz=10**9).json, "heights")
    assert (before[:, -1] == last[:, 0]).all() and last.max() > last.min()


def test_a_window_links_to_splat_maps(daemon):
    moved = [{"biome": name, "channel": 3} for name in ("grassland", "forest")]
    window = fetch(daemon, "world/window", radius=0, chunk_format="splat", splat_biomes=moved).json
    linked = daemon.get(window["load"][0]["url"]).body
    assert linked == fetch(daemon, format="splat", splat_biomes=moved).body
    assert linked != fetch(daemon, format="splat").body
    assert daemon.get("/v1/terrain/window", seed="a", chunk_format="splat").status == 400


def test_a_layer_takes_its_biomes_and_names_as_lists(daemon):
    def scatter(**layer):
        return daemon.get("/v1/world/scatter", **ISLE, layers=[{"name": "trees"} | layer])

    listed = scatter(biomes=["grassland", "forest"], names=["oak:3", "pine"])
    assert {prop["name"] for prop in listed.json["props"]} == {"oak", "pine"}
    assert listed.body == scatter(biomes="grassland,forest", names="oak:3,pine").body
    assert scatter(biomes=[]).body == scatter(biomes={}).body == scatter().body
    for odd in [["forest", 1], ["oak,pine"], ["oak"] * 300]:
        assert "layers[0].names" in scatter(names=odd).errors["layers"]


def test_scatter_takes_the_size_of_the_largest_landscape(daemon):
    layers = [{"name": "camps", "spacing": 200, "min_water_distance": 3}]

    def ids(**place):
        return {prop["id"] for prop in
                fetch(daemon, "world/scatter", layers=layers, **place).json["props"]}

    parts = [ids(size=4064, cx=cx, cz=cz) for cx in (0, 1) for cz in (0, 1)]
    assert parts[0] and ids(size=8128, engine="unreal") == set().union(*parts)


@pytest.mark.parametrize("route, params, words", [
    ("world/features", {"max_x": 200000, "max_z": 200000}, "smaller parts"),
    ("world/points", {"points": [{"x": i * 10**6, "z": 0} for i in range(100)]}, "fewer points")])
def test_a_refusal_of_far_flung_places_says_to_ask_in_parts(daemon, route, params, words):
    reply = daemon.get(f"/v1/{route}", seed="a", **params)
    assert reply.status == 422 and words in reply.json["detail"], reply.body


@pytest.mark.parametrize("route, params, status, name, words", [
    ("world", {"scale": 1999}, 400, "scale", "2000"),
    ("world", {"rain": 1.5}, 400, "rain", "1"),
    ("world", {"size": 640000, "step": 1000}, 422, "size", "would fit"),
    ("world", {"splat_biomes": ["snow"]}, 400, "splat_biomes", '{"biome":"text","channel":0}'),
    ("world", {"size": 8192}, 422, "size", "step"),
    ("world", {"size": 8192, "step": 64, "cx": 10**9}, 422, "cx", "499999999"),
    ("world", {"format": "splat", "splat_biomes": [{"biome": "lava", "channel": 0}]},
     400, "splat_biomes", "lava"),
    ("world", {"format": "splat", "splat_biomes": [{"biome": "snow", "channel": 0}] * 2},
     422, "splat_biomes", "twice"),
    ("world/features", {"min_x": 5}, 422, "max_x", "at least min_x"),
    ("world/features", {"max_z": 3200001}, 422, "max_z", "at most 3200000")])
def test_a_refusal_names_its_cause(daemon, route, params, status, name, words):
    reply = daemon.get(f"/v1/{route}", **ISLE | params)
    assert reply.status == status and words in reply.errors[name], reply.body


@pytest.mark.full
@pytest.mark.plain_build
def test_every_river_of_the_large_landmasses_is_walked_too():
    subprocess.run([BUILD / "tests/test_world_features"], env=os.environ | {"WORLD_SWEEP": "100"},
                   stdout=sys.stderr, timeout=LONG_PATIENCE, check=True)
