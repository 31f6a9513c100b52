"""The daemon against nginx serving the same bytes from a file: each on one core, wrk on another."""

import json
import os
import statistics
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from servers import CLIENT_CORE, SERVER_CORE, fetch, metric, nginx, report, seedbed, wrk

ROUNDS = 3
DISTINCT = 2000
NAMES = ("dungeon", "terrain")
GZIP = ("-H", "Accept-Encoding: gzip")

# Asks for URL-0, URL-1, ..., and starts again after `count` of them.
SEEDS_SCRIPT = """
local n = 0
init = function() head, tail = wrk.format(nil, wrk.path .. "-@"):match("(.*)@(.*)") end
request = function() n = (n + 1) %% %d; return head .. n .. tail end
"""


def compare(
    what: str,
    goal: float,
    ours: Callable[[int], float],
    peer: Callable[[], float],
    note: Callable[[], str] = str,
) -> None:
    """The two take turns, and the figure is the ratio of their median rates."""
    rates = [(ours(turn), peer()) for turn in range(ROUNDS)]
    mine, theirs = (statistics.median(side) for side in zip(*rates))
    report(
        what,
        mine / theirs,
        "x nginx",
        ">=",
        goal,
        f"{mine:,.0f} and {theirs:,.0f} requests/s{note()}",
    )


def seeds_script(folder: Path, count: int) -> tuple[str, Path]:
    path = folder / f"seeds-{count}.lua"
    path.write_text(SEEDS_SCRIPT % count)
    return "-s", path


def memory_hits(base: str, peer: str, folder: Path) -> None:
    for name in NAMES:
        url = f"{base}/v1/{name}?seed=hit"
        (folder / name).write_bytes(fetch(url))
        (folder / f"{name}.gz").write_bytes(fetch(url, gzip=True))
        for connections in (64, 128, 512):
            compare(
                f"memory hits: {name}, {connections} connections",
                1.15,
                lambda _: wrk(url, connections, 1).rate,
                lambda: wrk(f"{peer}/{name}", connections, 1).rate,
            )


def sqlite_hits(program: Path, peer: str, folder: Path) -> None:
    script = seeds_script(folder, DISTINCT)
    with seedbed(program, folder, "--db", "disk.db", "--memory-mb", "0") as base:
        for name in NAMES:
            for suffix, options in (("", script), (".gz", script + GZIP)):
                url = f"{base}/v1/{name}?seed=row"
                for index in range(DISTINCT):
                    body = fetch(f"{url}-{index}", gzip=bool(suffix))
                    (folder / f"{name}{suffix}-{index}").write_bytes(body)
                os.sync()
                fetch(f"{base}/v1/cache")  # This waits until all is written.
                counters = ("cache_misses_total", 'cache_hits_total{tier="memory"}')
                before = [metric(base, counter) for counter in counters]
                compare(
                    f"SQLite hits: {name}{' as gzip' * bool(suffix)}, {DISTINCT:,} rows",
                    0.5,
                    lambda _: wrk(url, 64, 1, *options).rate,
                    lambda: wrk(f"{peer}/{name}{suffix}", 64, 1, *options).rate,
                )
                misses, shared = (
                    metric(base, counter) - old for counter, old in zip(counters, before)
                )
                assert (
                    misses == 0 and shared < metric(base, 'cache_hits_total{tier="sqlite"}') / 100
                )


def misses(base: str, peer: str, folder: Path) -> None:
    script = seeds_script(folder, 10**9)
    for suffix, options in (("", script), (".gz", script + GZIP)):
        before = metric(base, "cache_dropped_writes_total")
        compare(
            f"never-seen dungeons{' as gzip' * bool(suffix)}",
            0.25,
            lambda turn: wrk(f"{base}/v1/dungeon?seed=new{suffix}{turn}", 64, 2, *options).rate,
            lambda: wrk(f"{peer}/dungeon{suffix}?seed=new", 64, 1, *options).rate,
            lambda: f"; {metric(base, 'cache_dropped_writes_total') - before:,.0f} not stored",
        )


def identical_misses(base: str) -> None:
    before = metric(base, "generations_total")
    with ThreadPoolExecutor(100) as pool:
        bodies = set(pool.map(fetch, [f"{base}/v1/snakes?seed=twins&snakes=100&tick=20000"] * 100))
    assert len(bodies) == 1
    report(
        "100 identical misses at once",
        metric(base, "generations_total") - before,
        "generations",
        "<=",
        1,
        "",
    )


def hits_during_a_job(base: str, where: str) -> None:
    url = f"{base}/v1/dungeon?seed=hit"
    for name, parameters in (("terrain", {}), ("snakes", {"tick": 3600})):
        for connections in (2, 64):
            idle = statistics.median(wrk(url, connections, 1).p99_ms for _ in range(ROUNDS))
            task = {
                "generator": name,
                "parameters": parameters,
                "vary": [{"name": "seed", "from": 1, "to": 10**7}],
            }
            job = json.loads(fetch(f"{base}/v1/jobs", {"mode": "regenerate", "tasks": [task]}))
            busy = statistics.median(wrk(url, connections, 1).p99_ms for _ in range(ROUNDS))
            job = json.loads(fetch(f"{base}/v1/jobs/{job['id']}", method="DELETE"))
            report(
                f"p99 of hits during a {name} job, {connections} connections, {where}",
                busy / idle,
                "x idle",
                "<=",
                3,
                f"{busy:.3f} and {idle:.3f} ms; {job['done']:,} items done",
            )


def main() -> None:
    program = Path(sys.argv[1]).resolve() / "seedbed"
    with tempfile.TemporaryDirectory(dir=program.parent) as name:
        folder = Path(name)
        with nginx(folder) as peer:
            with seedbed(program, folder) as base:
                memory_hits(base, peer, folder)
                identical_misses(base)
                misses(base, peer, folder)
            sqlite_hits(program, peer, folder)
        with seedbed(program, folder, "--db", "jobs.db") as base:
            hits_during_a_job(base, "one core")
        with seedbed(
            program, folder, "--db", "more.db", cores=f"{SERVER_CORE},{CLIENT_CORE}"
        ) as base:
            hits_during_a_job(base, "both cores")


if __name__ == "__main__":
    main()
