"""Prices against the work that requests really take, counted in instructions, so that the result is
the same on a busy machine as on an idle one."""

import json
import re

import pytest

from harness import LONG_PATIENCE, as_text, run

pytestmark = [pytest.mark.full, pytest.mark.plain_build]

# A server core runs 2 to 12 instructions in a nanosecond, and prices are in nanoseconds.
SLOWEST, FASTEST = 2, 12
MOST_OVERPRICED = 10
# Prices hold for the worst seed. On the first of these the search for HARD_LEVEL fails,
# and the second makes the longest links.
SEEDS = ("39", "é" * 120)
HARD_LEVEL = "style=caves corridor_width=4 rooms=9 loops=4 secret_rooms=10"

ROOM = "\n".join(["#" * 200, *["#" + "." * 198 + "#"] * 198, "#" * 200])
POINTS = as_text([{"x": i * 7 % 300, "z": i * 11 % 301} for i in range(3000)])
LAYERS = as_text([{"name": "trees", "spacing": 3}])

# Ordinary requests, each large enough to outweigh the program's start.
REQUESTS = [
    "dungeon rooms=4000 locks=5",
    "dungeon rooms=300 interiors=true",
    "dungeon/search tries=5000 min_boss_distance=100",
    "dungeon/stats count=100",
    "dungeon/crowd agents=100 tick=300",
    f"level {HARD_LEVEL}",
    "level/search tries=30 min_walk=100 style=caves",
    "level/stats count=30 style=caves",
    f"level/crowd {HARD_LEVEL} agents=100 tick=600",
    f"map text={ROOM}",
    f"map/crowd text={ROOM} agents=100 tick=300",
    "chests count=5000 max_x=500 max_z=500 min_distance=4",
    "chests count=5000 max_x=500 max_z=500 min_distance=4 version=2",
    "terrain size=512",
    "terrain/window radius=16",
    f"terrain/points points={POINTS}",
    f"terrain/scatter size=512 layers={LAYERS}",
    "world size=128",
    "world/features",
    "world/window radius=16",
    f"world/points points={POINTS}",
    f"world/scatter size=256 layers={LAYERS}",
    "crowd agents=200 tick=1200 avoid=true frames=30",
    "snakes snakes=100 frames=120",
    "snakes/score snakes=20 tick=1200",
]


def instructions(tmp_path, *arguments):
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no",
               f"--cachegrind-out-file={tmp_path}/counts"]
    result = run("generate", *arguments, wrapper=counter, timeout=LONG_PATIENCE)
    count = re.search(rb"I\s+refs:\s+([\d,]+)", result.stderr)[1]
    return int(count.replace(b",", b"")), result.stdout


@pytest.fixture(scope="module")
def start_up(tmp_path_factory):
    return instructions(tmp_path_factory.mktemp("start"), "dungeon", "--seed=a", "--estimate")[0]


@pytest.mark.parametrize("line", REQUESTS, ids=lambda line: line[:40])
def test_a_price_covers_the_work_and_is_under_ten_times_it(line, start_up, tmp_path):
    name, *values = line.split(" ")
    arguments = [name, *(f"--{value}" for value in values)]
    price = json.loads(run("generate", *arguments, "--seed=a", "--estimate").stdout)
    runs = [instructions(tmp_path, *arguments, f"--seed={seed}") for seed in SEEDS]
    work = max(count for count, _ in runs) - start_up
    size = max(len(reply) for _, reply in runs)
    nanoseconds = price["work_seconds"] * 1e9
    assert work / FASTEST <= nanoseconds <= MOST_OVERPRICED * work / SLOWEST
    assert price["reply_bytes"] <= max(MOST_OVERPRICED * size, 1 << 20)


def test_every_generator_has_a_request(daemon):
    names = {each["name"] for each in daemon.get("/v1/generators").json["generators"]}
    assert names == {line.split()[0] for line in REQUESTS}
