"""Terrain and its window, as a client sees them."""

import io
import json
import re

import numpy as np
import pytest
from PIL import Image

import gltf
from harness import generate

NOISES = ["turbulence", "unity", "fbm", "ridged"]
EDGE = 10**9


def fetch(daemon, **params):
    reply = daemon.get("/v1/terrain", **{"seed": "world", **params})
    assert reply.status == 200, reply.body
    return reply


def grid(chunk, name="heights"):
    return np.array(chunk[name]).reshape(chunk["samples"], chunk["samples"], -1).squeeze()


def floats(daemon, **params):
    reply = fetch(daemon, format="f32", **params)
    return np.frombuffer(reply.body, "<f4").reshape(int(reply.headers["X-Samples"]), -1)


def pixels(body):
    return np.array(Image.open(io.BytesIO(body)))


def test_the_default_chunk_is_101_samples_a_side(daemon):
    chunk = fetch(daemon, cx=-2, cz=3).json
    assert (chunk["origin"], chunk["samples"]) == ({"x": -200, "z": 300}, 101)
    assert (chunk["min"], chunk["max"]) == (min(chunk["heights"]), max(chunk["heights"]))
    assert not {"mesh", "normals", "biomes"} & chunk.keys()


def test_unity_noise_is_indexed_by_z_and_then_x(daemon):
    heights = grid(fetch(daemon, noise="unity", decimals=6).json)
    assert [heights[42, 17], heights[17, 42]] == pytest.approx([4.312849, 6.272055], abs=1e-5)


@pytest.mark.parametrize("decimals", [0, 3, 9])
def test_json_is_the_floats_rounded(daemon, decimals):
    reply = fetch(daemon, noise="fbm", height=1, decimals=decimals)
    error = grid(reply.json) - floats(daemon, noise="fbm", height=1)
    assert np.abs(error).max() <= 0.50001 * 10**-decimals
    assert not re.search(rb"-0[,\]]", reply.body)


@pytest.mark.parametrize("noise", NOISES)
def test_neighbours_meet_at_the_edge_of_the_world(daemon, noise):
    def chunk(cx, cz):
        return fetch(daemon, noise=noise, cx=cx, cz=cz, size=4096, step=256, octaves=16,
                     decimals=9, normals=True, biomes=True).json

    corner, west, north = chunk(EDGE, -EDGE), chunk(EDGE - 1, -EDGE), chunk(EDGE, 1 - EDGE)
    assert corner["origin"] == {"x": 4096 * EDGE, "z": -4096 * EDGE}
    for name in ("heights", "normals", "biomes"):
        assert (grid(corner, name)[:, 0] == grid(west, name)[:, -1]).all()
        assert (grid(corner, name)[-1] == grid(north, name)[0]).all()


def test_the_mesh_and_legend_describe_the_grid(daemon):
    chunk = fetch(daemon, size=6, step=2, cx=5, decimals=0, mesh=True, biomes=True).json
    vertices = np.reshape(chunk["mesh"]["vertices"], (-1, 3))
    assert vertices[:, 1].tolist() == chunk["heights"]
    assert chunk["mesh"]["uvs"] == pytest.approx(vertices[:, ::2].ravel() / 6, abs=1e-6)
    assert chunk["mesh"]["triangles"][:6] == [0, 4, 1, 4, 5, 1]
    assert [entry["id"] for entry in chunk["legend"]] == list(range(11))
    assert chunk["legend"][1] == {"id": 1, "name": "water", "color": "#3f7fb3"}


@pytest.mark.parametrize("noise, low, high", [
    ("turbulence", -5, 16.375), ("unity", -5, 16.375), ("fbm", -10, 10), ("ridged", 0, 10)])
def test_16_bit_formats_state_the_worlds_scale(daemon, noise, low, high):
    chunk = {"noise": noise, "size": 128, "cx": -7}
    raw, png = (fetch(daemon, format=name, **chunk) for name in ("raw16", "png16"))
    for reply in (raw, png, fetch(daemon, format="raw16", **chunk)):
        names = ("X-Height-Min", "X-Height-Max", "X-Samples")
        assert [float(reply.headers[name]) for name in names] == [low, high, 129]
    levels = np.frombuffer(raw.body, "<u2").reshape(129, 129)
    assert (pixels(png.body) == levels).all()
    assert np.abs(low + levels / 65535 * (high - low) - floats(daemon, **chunk)).max() < 2e-4


@pytest.mark.parametrize("biomes", [False, True])
def test_nine_pictures_make_one_with_no_seam(daemon, biomes):
    whole = pixels(fetch(daemon, format="png", size=300, biomes=biomes).body)
    for cx, cz in np.ndindex(3, 3):
        part = pixels(fetch(daemon, format="png", cx=cx, cz=cz, biomes=biomes).body)
        assert (part == whole[200 - 100 * cz:, 100 * cx:][:101, :101]).all()


@pytest.mark.parametrize("size", [254, 255])
def test_glb_chunks_face_up_and_meet_in_one_scene(daemon, size):
    def placed(cx, cz):
        body = fetch(daemon, format="glb", size=size, cx=cx, cz=cz).body
        arrays, = gltf.nodes_of(body)
        a, b, c = arrays["POSITION"][arrays["indices"].reshape(-1, 3).T]
        assert len(a) == 2 * size**2 and (np.cross(b - a, c - a)[:, 1] == 1).all()
        return (arrays["POSITION"] + arrays["translation"]).reshape(size + 1, size + 1, 3)

    here, east, north = placed(-1, -1), placed(0, -1), placed(-1, 0)
    assert (here[:, -1] == east[:, 0]).all() and (here[-1] == north[0]).all()
    assert (here[..., 1] == floats(daemon, size=size, cx=-1, cz=-1)).all()
    assert here[-1, -1, ::2].tolist() == [0, 0]


def test_glb_has_the_documents_normals_and_its_biomes_in_linear_colour(daemon):
    options = {"size": 400, "step": 20, "normals": True, "biomes": True, "mesh": True}
    chunk = fetch(daemon, decimals=9, **options).json
    arrays, = gltf.nodes_of(fetch(daemon, format="glb", **options).body)
    assert arrays["NORMAL"].ravel() == pytest.approx(chunk["normals"], abs=1e-9)
    assert (arrays["TEXCOORD_0"] * [1, -1] + [0, 1]).ravel() == pytest.approx(
        chunk["mesh"]["uvs"], abs=1e-6)
    srgb = np.array([list(bytes.fromhex(entry["color"][1:])) for entry in chunk["legend"]]) / 255
    linear = ((srgb + 0.055) / 1.055) ** 2.4
    assert arrays["COLOR_0"][:, :3] / 65535 == pytest.approx(linear[chunk["biomes"]], abs=0.002)


@pytest.mark.full
def test_khronos_validator_finds_no_fault(tmp_path):
    chunks = [{}, {"size": 1, "height": 0}, {"size": 254, "normals": True, "biomes": True},
              {"size": 255, "normals": True, "height": 100000, "frequency": 3.3},
              {"size": 4096, "step": 512, "cx": EDGE, "cz": -EDGE, "height": 0.000001},
              *({"noise": noise, "normals": True, "size": 9} for noise in NOISES)]
    bodies = [generate("terrain", seed="world", format="glb", **chunk) for chunk in chunks]
    gltf.assert_valid(bodies, tmp_path)


@pytest.mark.parametrize("plain, idle", [
    ({"octaves": 1}, {"gain": 0.9, "lacunarity": 3}),
    ({"format": "raw16"}, {"mesh": True, "normals": True, "biomes": True, "decimals": 1}),
    ({"format": "png"}, {"normals": True})])
def test_options_with_no_effect_share_a_cache_entry(daemon, plain, idle):
    first, second = fetch(daemon, size=8, **plain), fetch(daemon, size=8, **plain, **idle)
    assert (second.headers["X-Cache"], second.body) == ("HIT", first.body)


def test_a_step_that_does_not_divide_the_size_is_told_one_that_does(daemon):
    for path in ("/v1/terrain", "/v1/terrain/window"):
        reply = daemon.get(path, seed="world", step=8)
        assert reply.status == 422 and "step=5" in reply.errors["step"]


@pytest.mark.parametrize("name, value", [
    ("size", 0), ("size", 4097), ("cx", EDGE + 1), ("octaves", 17), ("frequency", 0),
    ("height", -1), ("gain", 1.5), ("lacunarity", 0.5), ("decimals", 10), ("noise", "simplex")])
def test_values_out_of_range_are_refused(daemon, name, value):
    reply = daemon.get("/v1/terrain", seed="world", **{name: value})
    assert (reply.status, list(reply.errors)) == (400, [name])


@pytest.mark.parametrize("dear", [{"format": "glb"}, {"mesh": True, "step": 4}, {"decimals": 6}])
def test_too_large_a_reply_is_told_the_largest_size_that_fits(serve, dear):
    daemon = serve("--max-reply-mb", 1)
    reply = daemon.get("/v1/terrain", seed="world", size=4096, **dear)
    assert reply.status == 422
    size = int(re.search(r"size=(\d+) would fit", reply.errors["size"])[1])
    assert 2**19 < len(fetch(daemon, size=size, **dear).body) <= 2**20
    larger = size + dear.get("step", 1)
    assert daemon.get("/v1/terrain", seed="world", size=larger, **dear).status == 422


def test_the_largest_values_are_accepted(daemon):
    chunk = fetch(daemon, size=4096, step=4096, frequency=100, height=100000, gain=1, lacunarity=8,
                  octaves=16).json
    assert chunk["samples"] == 2


@pytest.mark.full
@pytest.mark.plain_build
@pytest.mark.parametrize("name", ["json", "f32", "raw16", "png16", "png"])
def test_the_largest_chunk_is_accepted(name):
    body = generate("terrain", seed="world", size=4096, format=name)
    if name == "json":
        assert body.partition(b'"heights"')[2].count(b",") + 1 == 4097**2
    elif name.startswith("png"):
        assert Image.open(io.BytesIO(body)).size == (4097, 4097)
    else:
        assert len(body) == 4097**2 * {"f32": 4, "raw16": 2}[name]


def places(chunks):
    return [(chunk["cx"], chunk["cz"]) for chunk in chunks]


def test_a_window_lists_the_nine_chunks_nearest_first(daemon):
    window = daemon.content("terrain/window", seed="world", x=-0.5, z=130)
    assert window["center"] == {"cx": -1, "cz": 1}
    assert places(window["chunks"]) == [
        (-1, 1), (0, 1), (-1, 0), (0, 0), (-1, 2), (0, 2), (-2, 1), (-2, 0), (-2, 2)]
    assert (window["load"], window["unload"]) == (window["chunks"], [])


def test_crossing_a_border_swaps_one_column(daemon):
    before = daemon.content("terrain/window", seed="world", x=99, z=50)["chunks"]
    have = [{"cx": cx, "cz": cz} for cx, cz in places(before)]
    window = daemon.content("terrain/window", seed="world", x=101, z=50, have=have + have)
    assert places(window["load"]) == [(2, 0), (2, -1), (2, 1)]
    assert places(window["unload"]) == [(-1, -1), (-1, 0), (-1, 1)]


@pytest.mark.parametrize("name", ["json", "png", "f32", "raw16", "png16", "glb"])
def test_a_windows_url_fetches_its_chunk(daemon, name):
    options = {"seed": "a&b=c %é\0/", "size": 12, "step": 3, "noise": "ridged", "octaves": 3,
               "frequency": 0.2, "height": 7, "gain": 0.4, "lacunarity": 2.5, "decimals": 2,
               "mesh": True, "normals": True, "biomes": True}
    window = daemon.content("terrain/window", x=-30, z=70, chunk_format=name, **options)
    linked = daemon.get(window["chunks"][0]["url"])
    assert linked.body == fetch(daemon, cx=-3, cz=5, format=name, **options).body


def test_a_player_beyond_the_edge_is_refused(daemon):
    reply = daemon.get("/v1/terrain/window", seed="world", x=100 * EDGE + 100)
    assert (reply.status, list(reply.errors)) == (422, ["x"])


@pytest.mark.full
def test_the_largest_window_is_accepted():
    window = json.loads(generate("terrain/window", seed="world", radius=64, size=4096, view=10**6))
    assert len(window["chunks"]) == 129**2


@pytest.mark.full
def test_the_longest_have_is_accepted(daemon):
    have = [{"cx": cx, "cz": 0} for cx in range(20000)]
    window = daemon.content("terrain/window", seed="world", have=have)
    assert (len(window["load"]), len(window["unload"])) == (7, 19998)


def test_the_largest_chunk_fits_as_json_with_heights_of_six_characters(daemon):
    for noise, height in (("turbulence", 19), ("fbm", 9)):
        assert generate("terrain", seed="a", size=4096, noise=noise, height=height, estimate=True)
        assert daemon.get("/v1/terrain", seed="a", size=4096, noise=noise,
                          height=height + 1).status == 422
