"""Chests, as a user of the daemon meets them."""

import io
import itertools
import json
import math
import random
import re
from fractions import Fraction

import pytest
from PIL import Image

from harness import generate


def ask(daemon, **params):
    return daemon.post("/v1/chests", {"seed": "test", **params})


def placed(daemon, **params):
    return daemon.content("chests", **{"seed": "test", **params})


def points(reply):
    return [tuple(chest["position"][axis] for axis in "xyz") for chest in reply["chests"]]


def test_the_defaults_give_ten_chests_at_the_centres_of_distinct_cells(daemon):
    reply = daemon.get("/v1/chests", seed="alpha").json
    assert (reply["capacity"], reply["count"]) == (400, 10)
    assert [chest["id"] for chest in reply["chests"]] == list(range(10))
    cells = [chest["cell"] for chest in reply["chests"]]
    assert len(set(cells)) == 10
    assert points(reply) == [(cell % 20 + 0.5, 0, cell // 20 + 0.5) for cell in cells]


def test_centres_are_printed_exactly_even_at_the_end_of_the_range(daemon):
    reply = ask(daemon, min_x="999999999.999997", max_x=10**9, cell_x="0.000001",
                min_z=-10**9, max_z="-999999999.7", cell_z=0.3, min_y=-0.1, count=3)
    assert sorted(points(json.loads(reply.body, parse_float=str))) == [
        (f"999999999.99999{digits}", "-0.1", "-999999999.85") for digits in (75, 85, 95)]


def test_swapped_corners_and_reordered_exclusions_share_an_etag(daemon):
    circles = [{"x": 3, "z": 3, "radius": 2}, {"x": 9, "z": 1, "radius": 1}]
    first = ask(daemon, min_x=-4, max_x=12, exclude_circles=circles)
    second = ask(daemon, min_x=12, max_x=-4, exclude_circles=circles[::-1] * 2, octaves=2)
    assert first.status == 200
    assert first.headers["ETag"] == second.headers["ETag"]


@pytest.mark.parametrize("params", [
    {},
    {"shape": "ellipse", "max_y": 4},
    {"exclude_boxes": [{"min_x": 0, "min_z": 0, "max_x": 19, "max_z": 19}]},
    {"min_distance": 3},
])
def test_a_refusal_says_how_many_fit(daemon, params):
    refusal = ask(daemon, count=5000, **params)
    assert refusal.status == 422
    fit = int(re.search(r"(?:capacity is|only) (\d+)", refusal.errors["count"])[1])
    assert ask(daemon, count=fit + 1, **params).status == 422
    exact = placed(daemon, count=fit, **params)
    assert exact["count"] == fit
    assert placed(daemon, count=5000, partial=True, **params)["chests"] == exact["chests"]


@pytest.mark.parametrize("params, status, culprit", [
    ({"count": 1000001}, 400, "count"),
    ({"cell_x": 0}, 400, "cell_x"),
    ({"shape": "polygon"}, 400, "polygon"),
    ({"polygon": [{"x": 0, "z": 0}] * 3}, 400, "shape"),
    ({"exclude_circles": [{"x": 0, "z": 0}]}, 400, "exclude_circles"),
    ({"loot": [{"name": "gold", "weight": 0}]}, 400, "loot"),
    ({"ground": True, "max_y": 5}, 422, "ground"),
    ({"shape": "ellipse", "max_z": 3000001}, 422, "cell_z"),
])
def test_a_bad_request_names_its_parameter(daemon, params, status, culprit):
    reply = ask(daemon, **params)
    assert (reply.status, list(reply.errors)) == (status, [culprit])


def test_an_ellipsoid_with_awkward_sizes_agrees_with_exact_fractions(daemon):
    def decimal(millionths):
        return f"{millionths // 10**6}.{millionths % 10**6:06}"

    rng = random.Random(1)
    for _ in range(10):
        params, terms = {}, []
        for axis in "yzx":
            size = rng.randrange(10**14, 10**15)
            cell = rng.randrange(size // 12, size // 3)
            params |= {f"max_{axis}": decimal(size), f"cell_{axis}": decimal(cell)}
            terms.append([(Fraction((2 * i + 1) * cell, size) - 1) ** 2
                          for i in range(size // cell)])
        inside = [cell for cell, parts in enumerate(itertools.product(*terms)) if sum(parts) <= 1]
        reply = placed(daemon, shape="ellipse", count=2000, partial=True, **params)
        assert sorted(chest["cell"] for chest in reply["chests"]) == inside


def test_a_crowded_area_gets_its_exact_count_for_every_seed(daemon):
    for seed in range(10):
        reply = placed(daemon, seed=seed, max_x=100, max_z=100, min_distance=10, count=114)
        assert reply["count"] == 114
        assert min(math.dist(*pair) for pair in itertools.combinations(points(reply), 2)) >= 10


def test_loot_names_come_back_as_they_were_given(daemon):
    names = ['"quoted"\\', "épée 🗡", "line\nbreak", "x" * 64]
    reply = placed(daemon, count=100, loot=[{"name": name} for name in names])
    assert {chest["loot"] for chest in reply["chests"]} == set(names)
    assert points(reply) == points(placed(daemon, count=100))


@pytest.mark.parametrize("noise", ["turbulence", "unity", "fbm", "ridged"])
def test_chests_on_the_ground_lie_on_the_triangles_of_the_terrain(daemon, noise):
    land = {"noise": noise, "octaves": 3, "frequency": 0.2, "height": 30, "gain": 0.6}
    chunk = daemon.content("terrain", seed="test", cx=-1, size=8, decimals=6, **land)
    reply = placed(daemon, ground=True, min_x=-8, max_x=0, max_z=8, cell_x=0.3, cell_z=0.7,
                   count=200, **land)
    for x, y, z in points(reply):
        (column, u), (row, v) = divmod(x + 8, 1), divmod(z, 1)
        near, east, north, far = (chunk["heights"][int(row * 9 + column) + step]
                                  for step in (0, 1, 9, 10))
        if u + v <= 1:
            expected = near + (east - near) * u + (north - near) * v
        else:
            expected = far + (north - far) * (1 - u) + (east - far) * (1 - v)
        assert y == pytest.approx(expected, abs=1e-5)


def test_the_picture_shows_each_chest_and_dims_what_is_excluded(daemon):
    margin, cell = 24, 48
    params = {"max_x": 16, "max_z": 8, "count": 20,
              "exclude_boxes": [{"min_x": 0, "min_z": 0, "max_x": 5, "max_z": 3}]}
    image = Image.open(io.BytesIO(ask(daemon, format="png", **params).body)).convert("RGB")
    chests = {chest["cell"] for chest in placed(daemon, **params)["chests"]}
    for row, column in itertools.product(range(8), range(16)):
        _, green, _ = image.getpixel((margin + column * cell + 18, margin + (7 - row) * cell + 30))
        assert (green > 128) == (row * 16 + column in chests)
        assert (green < 48) == (column < 5 and row < 3)


def test_the_longest_lists_are_accepted_together(daemon):
    size = 10000
    turns = [math.tau * i / size for i in range(size)]
    spots = [(i % 100 - 49.5, i // 100 - 49.5) for i in range(size)]
    reply = placed(
        daemon, min_x=-100, max_x=100, min_z=-100, max_z=100, count=1000, shape="polygon",
        polygon=[{"x": round(100 * math.cos(turn), 4), "z": round(100 * math.sin(turn), 4)}
                 for turn in turns],
        exclude_circles=[{"x": x, "z": z, "radius": 0.1} for x, z in spots],
        exclude_boxes=[{"min_x": x, "min_z": z, "max_x": x + 1, "max_z": z} for x, z in spots],
        loot=[{"name": str(i), "weight": 10**9} for i in range(1000)])
    centres = [i + 0.5 for i in range(-100, 100)]
    in_circle = sum(math.hypot(x, z) < 100 for x in centres for z in centres)
    assert reply["capacity"] == in_circle - 101 * 100


def test_the_widest_values_are_accepted(daemon):
    far = 10**9
    corners = {f"{end}_{axis}": sign * far for end, sign in [("min", -1), ("max", 1)]
               for axis in "xyz"}
    reply = placed(daemon, cell_x=far, cell_y=far, cell_z=far, min_distance=10**6, count=6,
                   exclude_circles=[{"x": far, "z": far, "radius": far}], **corners)
    assert reply["capacity"] == 6


@pytest.mark.full
def test_a_million_chests_keep_apart_in_the_largest_ellipse():
    reply = json.loads(generate("chests", seed="most", count=10**6, shape="ellipse",
                                max_x=3000000, max_z=3000000, min_distance=2))
    cells = {chest["cell"] for chest in reply["chests"]}
    assert len(cells) == 10**6
    neighbours = (1, 2999999, 3000000, 3000001)
    assert not any(cell + step in cells for cell in cells for step in neighbours)
