"""The views of ground, and what game engines make of its files, as a client sees them."""

import io
import json
import re
from collections import Counter

import numpy as np
import pytest
from PIL import Image

import gltf
from harness import ROOT, as_text, generate, run

LANDS = {"terrain": {"seed": "alpha", "noise": "fbm"}, "world": {"seed": "alpha", "scale": 4000}}
LAYERS = [{"name": 'r"ock<s>\\é', "spacing": 9, "radius": 2, "max_scale": 3, "water": "allow"},
          {"name": "trees", "spacing": 4, "names": "oak:2,pine", "water": "allow"}]
MIRROR = np.array([-1, 1, 1])

each_land = pytest.mark.parametrize("land", LANDS)


def ask(daemon, route, **params):
    return daemon.post(f"/v1/{route}", LANDS[route.partition("/")[0]] | params)


def fetch(daemon, route, **params):
    reply = ask(daemon, route, **params)
    assert reply.status == 200, reply.body
    return reply


def xyz(vector):
    return [vector[axis] for axis in "xyz"]


@each_land
def test_points_agree_with_chunks_and_with_props(daemon, land):
    chunk = fetch(daemon, land, cx=-1, cz=2, size=8, normals=True, biomes=True).json
    places = [{"x": x - 8, "z": z + 16} for z in range(9) for x in range(9)]
    points = fetch(daemon, f"{land}/points", points=places[::-1]).json["points"][::-1]
    assert [{"x": each["x"], "z": each["z"]} for each in points] == places
    assert [each["y"] for each in points] == chunk["heights"]
    assert [part for each in points for part in xyz(each["normal"])] == chunk["normals"]
    assert [each["biome"] for each in points] == [
        chunk["legend"][biome]["name"] for biome in chunk["biomes"]]

    props = fetch(daemon, f"{land}/scatter", cx=-1, layers=LAYERS).json["props"]
    places = [{"x": each["position"]["x"], "z": each["position"]["z"]} for each in props]
    points = fetch(daemon, f"{land}/points", points=places).json["points"]
    assert props and [xyz(each) for each in points] == [xyz(each["position"]) for each in props]


@pytest.mark.full
@each_land
def test_100000_points_fit_one_request(daemon, land):
    """With the default limits, spread over a landmass, and to a centimetre."""
    places = np.random.default_rng(1).uniform(-2000, 2000, (100001, 2)).round(2).tolist()
    points = [{"x": x, "z": z} for x, z in places]
    link = daemon.connect()  # The harness would take many seconds to hold this reply to its schema.
    link.request("POST", f"/v1/{land}/points", as_text(LANDS[land] | {"points": points[1:]}))
    reply = link.getresponse()
    body = reply.read()
    link.close()
    assert reply.status == 200, body
    found = json.loads(body)["points"]
    assert [[each["x"], each["z"]] for each in found] == places[1:]
    assert found[-50:] == fetch(daemon, f"{land}/points", points=points[-50:]).json["points"]
    assert "100000" in ask(daemon, f"{land}/points", points=points).errors["points"]


@each_land
def test_a_window_of_rings_links_to_each_chunk_at_its_step(daemon, land):
    options = {"size": 16, "skirt": 4, "lods": [{"radius": 0, "step": 1}, {"radius": 1, "step": 8}],
               "chunk_format": "glb"}
    before = fetch(daemon, f"{land}/window", x=15, **options).json["chunks"]
    window = fetch(daemon, f"{land}/window", x=16, have=before, **options).json
    assert [(each["cx"], each["cz"], each["step"]) for each in window["load"]] == [
        (1, 0, 1), (0, 0, 8), (2, 0, 8), (2, -1, 8), (2, 1, 8)]
    assert window["unload"] == [{"cx": -1, "cz": cz} for cz in (-1, 0, 1)]
    assert daemon.get(window["load"][1]["url"]).body == fetch(
        daemon, land, size=16, step=8, skirt=4, format="glb").body


@each_land
def test_a_window_warns_of_chunks_that_would_be_refused(daemon, land):
    dear = fetch(daemon, f"{land}/window", size=4096, mesh=True).json
    assert daemon.get(dear["chunks"][0]["url"]).status == 422
    assert "step=1 " in dear["warning"] and "422" in dear["warning"]
    assert "warning" not in fetch(daemon, f"{land}/window", mesh=True).json


@pytest.mark.parametrize("chunk_format", ["json", "glb", "png", "f32"])
def test_the_largest_chunk_that_gets_no_warning_is_accepted(daemon, chunk_format):
    options = {"mesh": True, "normals": True, "octaves": 16, "frequency": 3}
    low, high = 1, 4097
    while high - low > 1:
        size = (low + high) // 2
        window = fetch(daemon, "terrain/window", size=size, radius=0, chunk_format=chunk_format,
                       **options).json
        low, high = (low, size) if "warning" in window else (size, high)
    flags = [f"--{name}={as_text(value)}" for name, value in (LANDS["terrain"] | options).items()]
    cost = run("generate", "terrain", *flags, "--size", low, "--format", chunk_format, "--estimate")
    assert low > 500 and cost.stdout


@pytest.mark.parametrize("route, params, status, words", [
    ("window", {"lods": [{"radius": 1, "step": 7}]}, 422, "7 does not divide"),
    ("window", {"lods": [{"radius": 1, "step": 1}, {"radius": 1, "step": 2}]}, 422, "Two rings"),
    ("points", {"points": [{"x": 0, "z": 0}, {"x": 0, "z": 4.5e12}]}, 422, "points[1] lies beyond"),
    ("points", {"points": [{"x": 0}]}, 400, "z"),
    ("scatter", {"layers": [{"name": "a"}, {"name": "a"}]}, 422, "both named"),
    ("scatter", {"layers": [{"name": "a", "biomes": "forrest"}]}, 400, "deep_water"),
    ("scatter", {"layers": [{"name": "a", "names": "oak:many"}]}, 400, "NAME:WEIGHT"),
    ("scatter", {"layers": [{"name": "a", "names": "oak,"}]}, 400, "NAME:WEIGHT"),
    ("scatter", {"layers": [{"name": "a", "names": "oak:0"}]}, 422, "Every weight"),
    ("scatter", {"layers": [{"name": "a", "names": "oak", "pool": "shop"}]}, 422, "only one"),
    ("scatter", {"layers": [{"name": "a", "min_scale": 2}]}, 422, "Raise max_scale"),
    ("scatter", {"layers": [{"name": "a", "spacing": 0}]}, 400, "0.25"),
])
@each_land
def test_a_refusal_names_its_cause(daemon, land, route, params, status, words):
    reply = ask(daemon, f"{land}/{route}", **params)
    (name, message), = reply.errors.items()
    assert (reply.status, name.partition("[")[0]) == (status, *params) and words in message


def test_too_many_props_are_told_a_size_that_fits(daemon):
    layers = [{"name": "grass", "spacing": 0.25, "density": 0.001}]
    message = ask(daemon, "terrain/scatter", size=4096, layers=layers).errors["size"]
    size = int(re.search(r"size=(\d+) would fit", message)[1])
    assert fetch(daemon, "terrain/scatter", size=size, layers=layers).json["props"]
    assert ask(daemon, "terrain/scatter", size=size + 1, layers=layers).status == 422


@each_land
def test_names_come_from_a_pool_of_the_packs_items(serve, land):
    daemon = serve("--packs", ROOT / "tests/golden/packs")

    def shares(pool, **pack):
        layers = [{"name": "chests", "spacing": 2, "water": "allow", "pool": pool}]
        reply = generate(f"{land}/scatter", **LANDS[land], layers=layers, **pack)
        props = json.loads(reply)["props"]
        return {name: count / len(props)
                for name, count in Counter(prop["name"] for prop in props).items()}

    crypt = ROOT / "tests/golden/packs/crypt.pack"  # Its axe, amulet and crown are unique.
    assert shares("chest", pack=str(crypt)) == pytest.approx({"potion": .6, "scroll": .4}, abs=.05)
    assert shares("treasure", pack=str(crypt)) == pytest.approx(
        {"potion": 3 / 6, "scroll": 2 / 6, "shield": 1 / 6}, abs=.05)
    assert shares("treasure").keys() == {"boots", "shield", "sword", "amulet"}

    layers = [{"name": "chests", "pool": "shop"}]
    named, plain = (fetch(daemon, f"{land}/scatter", layers=layers, pack=pack).json
                    for pack in ("crypt", ""))
    assert named["parameters"]["pack"].startswith("crypt@")
    assert [prop | {"name": ""} for prop in named["props"]] == [
        prop | {"name": ""} for prop in plain["props"]]


def test_a_pool_with_only_unique_items_is_refused(tmp_path):
    items = [{"name": "crown", "unique": True}]
    (tmp_path / "pack.json").write_text(json.dumps({"name": "royal", "items": items}))
    result = run("generate", "terrain/scatter", "--seed=a", "--pack", tmp_path,
                 '--layers=[{"name":"chests","pool":"chest"}]', status=1)
    assert b"not unique" in result.stderr


def instances_of(body):
    """By id: the node's name, the place in the scene, the yaw and the scale."""
    return {
        parts[::-1].astype(">u2").tobytes().hex(): (
            node["name"], node["translation"] + place,
            np.degrees(2 * np.arctan2(turn[1], turn[3])), scale)
        for node in gltf.nodes_of(body)
        for parts, place, turn, scale in zip(*map(node.get, ["_ID", "TRANSLATION", "ROTATION",
                                                             "SCALE"]))}


@each_land
@pytest.mark.parametrize("engine, hand", [("none", 1), ("unity", -1)])
def test_the_glb_has_an_instance_for_each_prop(daemon, land, engine, hand):
    chunk = {"cx": -3, "cz": 2, "size": 60, "layers": LAYERS, "engine": engine}
    props = fetch(daemon, f"{land}/scatter", **chunk).json["props"]
    instances = instances_of(fetch(daemon, f"{land}/scatter", format="glb", **chunk).body)
    assert len(instances) == len(props) > 50
    for prop in props:
        name, place, yaw, scale = instances[prop["id"]]
        assert name == f"{prop['layer']}/{prop['name']}"
        assert place * [hand, 1, 1] == pytest.approx(xyz(prop["position"]), abs=1e-3)
        assert [yaw * hand, *scale] == pytest.approx([prop["yaw"], *[prop["scale"]] * 3], abs=1e-3)


@each_land
def test_the_picture_has_a_dot_for_each_prop(daemon, land):
    chunk = {"cx": 1, "cz": -1, "size": 96, "layers": LAYERS}
    picture = Image.open(io.BytesIO(fetch(daemon, f"{land}/scatter", format="png", **chunk).body))
    pixels = np.array(picture.convert("RGB"))
    colours = {(prop["layer"], bytes(pixels[int(-8 * prop["position"]["z"]),
                                            int(8 * (prop["position"]["x"] - 96))]).hex())
               for prop in fetch(daemon, f"{land}/scatter", **chunk).json["props"]}
    assert colours == {(LAYERS[0]["name"], "e5484d"), ("trees", "ffd23f")}


@pytest.mark.full
def test_khronos_validator_passes_props_skirts_and_water(tmp_path):
    coast = {"size": 2048, "step": 32, "skirt": 9, "biomes": True}
    requests = [(route, params | {"engine": engine})
                for land in LANDS for engine in ("none", "unity", "godot")
                for route, params in [(f"{land}/scatter", {"layers": LAYERS, "cx": -2}),
                                      (f"{land}/scatter", {}), (land, coast)]]
    requests.append(("terrain/scatter", {"layers": LAYERS, "cx": 10**9}))
    bodies = [generate(route, format="glb", **LANDS[route.partition("/")[0]], **params)
              for route, params in requests]
    assert any(node["name"] == "water" for body in bodies for node in gltf.nodes_of(body))
    gltf.assert_valid(bodies, tmp_path)


def faces_up(vertices, triangles):
    a, b, c = vertices[np.reshape(triangles, (-1, 3)).T]
    return np.cross(b - a, c - a)[:, 1] > 0


@each_land
def test_unitys_importer_puts_a_glb_where_the_json_is(daemon, land):
    """It negates x, and turns each triangle round."""
    chunk = {"cx": 3, "cz": -2, "size": 12, "decimals": 9, "mesh": True, "normals": True}
    reply = fetch(daemon, land, **chunk).json
    node = gltf.nodes_of(fetch(daemon, land, format="glb", engine="unity", **chunk).body)[0]
    imported = (node["POSITION"] + node["translation"]) * MIRROR
    assert imported.ravel() == pytest.approx(
        (np.reshape(reply["mesh"]["vertices"], (-1, 3)) + [36, 0, -24]).ravel(), abs=1e-6)
    assert (node["NORMAL"] * MIRROR).ravel() == pytest.approx(reply["normals"], abs=1e-6)
    assert faces_up(imported, node["indices"][::-1]).all()


@each_land
def test_godot_gets_normals_and_clockwise_triangles(daemon, land):
    lit = fetch(daemon, land, size=12, format="glb", normals=True).body
    assert fetch(daemon, land, size=12, format="glb", engine="godot").body == lit
    plain, mesh = (fetch(daemon, land, size=12, mesh=True, engine=engine).json["mesh"]
                   for engine in ("none", "godot"))
    vertices = np.reshape(mesh["vertices"], (-1, 3))
    assert faces_up(vertices, plain["triangles"]).all()
    assert not faces_up(vertices, mesh["triangles"]).any()
    assert mesh["uvs"][1::2] == pytest.approx([1 - v for v in plain["uvs"][1::2]], abs=2e-6)


@pytest.mark.parametrize("land, params", [
    ("terrain", {}), ("terrain", {"noise": "ridged"}), ("terrain", {"noise": "turbulence"}),
    ("world", {})])
def test_unreal_gets_zero_at_level_32768(daemon, land, params):
    chunk = {"size": 8128, "step": 64, "engine": "unreal", **params}
    reply = fetch(daemon, land, format="raw16", **chunk)
    high = float(reply.headers["X-Height-Max"])
    heights = np.frombuffer(fetch(daemon, land, format="f32", **chunk).body, "<f4")
    imported = (np.frombuffer(reply.body, "<u2") - 32768.0) * high / 32767
    assert np.abs(imported - heights).max() <= 0.51 * high / 32767


@pytest.mark.full
@pytest.mark.plain_build
def test_unreals_largest_landscape_is_accepted():
    body = generate("terrain", seed="alpha", size=8128, engine="unreal", format="raw16")
    assert len(body) == 2 * 8129**2
