"""/search and /stats agree with a count over the floors themselves."""

import csv
import io
import json
import math
import os
import pty
import statistics
import subprocess
from collections import Counter

import pytest
from PIL import Image

from floor_figures import GROUPS, figures_of, names_of
from harness import PROGRAM, ROOT, Daemon, environment, generate

FIRST, COUNT = 80, 40
CASES = {
    "dungeon": ("dungeon", {"locks": 3, "secret_rooms": 1, "shops": 2, "interiors": True}),
    "deep dungeon": ("dungeon", {"layout": "branching", "floor": 6, "locks": 1, "room_width": 11,
                                 "interiors": True}),
    "one room": ("dungeon", {"rooms": 1, "shops": 0, "treasure_rooms": 0, "interiors": True}),
    "dungeon with a pack": ("dungeon", {"pack": "crypt", "preset": "deep"}),
    "level": ("level", {"locks": 3, "secret_rooms": 1}),
    "caves": ("level", {"style": "caves", "rooms": 6, "floor": 4, "pack": "crypt"}),
    "graph": ("level", {
        "style": "pack", "pack": "crypt",
        "nodes": [{}, {"key": 7}, {"type": "shop"}, {}, {"type": "boss"}],
        "edges": [{"a": 0, "b": 1}, {"a": 0, "b": 2}, {"a": 2, "b": 3},
                  {"a": 3, "b": 4, "kind": "locked", "key": 7}]}),
}


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with_packs = Daemon(tmp_path_factory.mktemp("figures"), "--packs", ROOT / "tests/golden/packs")
    yield with_packs
    with_packs.stop()


@pytest.fixture(scope="module", params=CASES)
def case(request, daemon):
    name, values = CASES[request.param]
    floors = {f"é-{i}": daemon.content(name, seed=f"é-{i}", **values)
              for i in range(FIRST, FIRST + COUNT)}

    def ask(view, **more):
        reply = daemon.get(f"/v1/{name}/{view}", seed="é", **{"from": FIRST}, **values, **more)
        assert reply.status == 200, reply.body
        return reply

    return ask, floors, {seed: figures_of(floor) for seed, floor in floors.items()}


def test_the_sheet_has_each_floors_figures(case):
    ask, _, counted = case
    sheet = ask("stats", count=COUNT, format="csv").body.decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(sheet))
    assert {row.pop("seed"): {name: int(cell) for name, cell in row.items()}
            for row in rows} == counted


def test_statistics_sum_them_up(case):
    ask, _, counted = case
    figures = ask("stats", count=COUNT).json["figures"]
    assert [figure["name"] for figure in figures] == list(counted[f"é-{FIRST}"])
    for figure in figures:
        by_seed = {seed: each[figure["name"]] for seed, each in counted.items()}
        values = sorted(by_seed.values())
        bins = figure.pop("bins")
        assert figure == {
            "name": figure["name"], "min": values[0], "max": values[-1],
            "mean": pytest.approx(statistics.mean(values), abs=5e-4),
            **{name: values[math.ceil(percent * COUNT / 100) - 1]
               for name, percent in (("p5", 5), ("median", 50), ("p95", 95))},
            "min_seed": min(by_seed, key=by_seed.get), "max_seed": max(by_seed, key=by_seed.get)}
        assert sum(each["count"] for each in bins) == COUNT and len(bins) <= 40
        for each in bins:
            assert each["count"] == sum(each["min"] <= value <= each["max"] for value in values)


def test_statistics_count_every_name(case):
    ask, floors, _ = case
    reply = ask("stats", count=COUNT).json
    names = [names_of(floor) for floor in floors.values()]
    assert {(group, entry["name"]): (entry["count"], entry["seeds"])
            for group in GROUPS.values() for entry in reply[group]} == {
        name: (count, sum(name in each for each in names))
        for name, count in sum(names, Counter()).items()}


def test_a_search_by_any_figure_finds_exactly_the_floors_within_its_bounds(case):
    ask, _, counted = case
    names = list(counted[f"é-{FIRST}"])
    middle = {name: statistics.median_low(each[name] for each in counted.values())
              for name in names}
    for low, high in zip(names, names[5:] + names[:5]):
        bounds = {f"min_{low}": middle[low], f"max_{high}": middle[high]}
        reply = ask("search", tries=COUNT, limit=COUNT, **bounds).json
        assert [match["seed"] for match in reply["matches"]] == [
            seed for seed, each in counted.items()
            if each[low] >= middle[low] and each[high] <= middle[high]], bounds
        for match in reply["matches"]:
            assert high in match and counted[match.pop("seed")].items() >= match.items()


@pytest.mark.parametrize("name", ["dungeon", "level"])
def test_a_search_pays_for_what_it_bounds_and_every_default_passes(daemon, name):
    def price(view, **bounds):
        estimate = generate(f"{name}/{view}", seed="a", estimate=True, **bounds)
        return json.loads(estimate)["work_seconds"]

    assert price("search", min_loops=1) < price("search", min_monsters=1) < 10 > price("stats")
    refusal = daemon.get(f"/v1/{name}/search", seed="a", min_walk=9, max_walk=8)
    assert refusal.status == 422 and "min_walk=9 is above max_walk=8" in refusal.json["detail"]


@pytest.mark.parametrize("seed, guarded", [
    ("=1+1", True), ("007", True), ("+1", True), ("-x", True), ("@A1", True), ("'a", True),
    (" =1", True), ("\t=1", True), ("＝1", True), ("May", True), (".5", True), ('"', True),
    ("alpha", False), ('a,"b"\nc', False), ("宝箱", False)])
def test_a_seed_stays_text_in_a_spreadsheet(seed, guarded):
    sheet = generate("dungeon/stats", seed=seed, count=2, format="csv")
    assert sheet.startswith(b"\xef\xbb\xbf") == (not seed.isascii())
    rows = list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"), newline="")))
    assert [row[0] for row in rows] == ["seed", *("'" * guarded + f"{seed}-{i}" for i in (0, 1))]


def test_the_picture_has_a_bar_for_each_bin(daemon):
    first = daemon.content("dungeon/stats", seed="a", count=300)["figures"][0]
    picture = Image.open(io.BytesIO(generate("dungeon/stats", seed="a", count=300, format="png")))
    counts = [each["count"] for each in first["bins"]]
    left, bottom, width, height = 30, 206, 332, 100
    pitch = min(width // len(counts), 48)
    ground = picture.getpixel((left - 2, bottom - 1))
    bars = [[picture.getpixel((left + i * pitch, bottom - 1 - y)) != ground for y in range(height)]
            for i in range(len(counts))]
    assert list(map(sum, bars)) == [math.ceil(height * n / max(counts)) for n in counts]


@pytest.mark.parametrize("flags", [["dungeon/stats", "--count=1000000"],
                                   ["dungeon/search", "--tries=10000000", "--min_monsters=999"]])
def test_a_long_run_shows_its_progress(flags):
    screen, terminal = pty.openpty()
    with subprocess.Popen([PROGRAM, "generate", *flags, "--seed=a", "--max-work-seconds=3600"],
                          stderr=terminal, stdout=subprocess.DEVNULL, env=environment()) as process:
        os.close(terminal)
        try:
            assert b"% done" in os.read(screen, 200)
        finally:
            process.kill()
            os.close(screen)


def test_a_graph_with_no_boss_is_walked_to_its_stairs_and_through_a_secret_only_if_it_must(daemon):
    graph = {"nodes": [{}, {}, {"key": 1}, {}, {}],
             "edges": [{"a": 0, "b": 1}, {"a": 0, "b": 2, "kind": "secret"},
                       {"a": 1, "b": 3, "kind": "locked", "key": 1}, {"a": 3, "b": 4}]}
    floor = daemon.content("level", seed="a-0", **graph)
    assert [each["room"] for each in floor["entities"] if each["kind"] == "exit"] == [4]
    match, = daemon.content("level/search", seed="a", tries=1, min_walk=1, **graph)["matches"]
    assert (match["boss_distance"], match["walk"]) == (3, 5)
