"""`seedbed batch`: how it scales over cores, and how it compares with SQLite alone."""

import json
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from servers import CORES, report

ROUNDS = 3
ROWS_A_COMMIT = 256


def batch(program: Path, folder: Path, task: dict[str, Any], cores: int, *flags: str) -> float:
    """Items a second into a new database, for the whole life of the process."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    start = time.perf_counter()
    result = subprocess.run(
        ["taskset", "-c", ",".join(map(str, CORES[:cores])), program, "batch", "-", *flags],
        input=json.dumps({"tasks": [task]}),
        cwd=folder,
        text=True,
        capture_output=True,
        check=True,
    )
    return int(json.loads(result.stdout)["generated"]) / (time.perf_counter() - start)


def bare_insert(path: Path, bodies: list[bytes]) -> float:
    """Rows a second into one table with no index, in WAL mode and synced like the cache."""
    path.unlink(missing_ok=True)
    start = time.perf_counter()
    database = sqlite3.connect(path)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
        "PRAGMA secure_delete = OFF; CREATE TABLE rows (body BLOB)"
    )
    for first in range(0, len(bodies), ROWS_A_COMMIT):
        with database:
            end = first + ROWS_A_COMMIT
            database.executemany("INSERT INTO rows VALUES (?)", zip(bodies[first:end]))
    database.close()
    return len(bodies) / (time.perf_counter() - start)


def scaling(program: Path, folder: Path) -> None:
    for name, parameters in (("snakes", {"tick": 3600}), ("crowd", {"tick": 3600, "avoid": True})):
        task = {
            "generator": name,
            "parameters": parameters,
            "vary": [{"name": "seed", "from": 1, "to": 300}],
        }
        rates = [[batch(program, folder, task, cores) for cores in (1, 2)] for _ in range(ROUNDS)]
        one, two = (statistics.median(side) for side in zip(*rates))
        report(
            f"batch on two cores: {name}",
            two / one,
            "x one core",
            ">=",
            1.7,
            f"{two:,.0f} and {one:,.0f} items/s",
        )


def terrain_fill(program: Path, folder: Path) -> None:
    for parameters in ({"format": "raw16", "size": 128}, {"format": "json"}):
        task = {
            "generator": "terrain",
            "parameters": {"seed": "world", **parameters},
            "vary": [{"name": name, "from": -32, "to": 31} for name in ("cx", "cz")],
        }
        batch(program, folder, task, 2, "--out", "files", "--cache-mb", "0")
        bodies = [path.read_bytes() for path in (folder / "files/terrain").iterdir()]
        rates = [
            (batch(program, folder, task, 2), bare_insert(folder / "bare.db", bodies))
            for _ in range(ROUNDS)
        ]
        ours, bare = (statistics.median(side) for side in zip(*rates))
        report(
            f"terrain fill: {parameters['format']}",
            ours / bare,
            "x bare insert",
            ">=",
            0.5,
            f"{ours:,.0f} and {bare:,.0f} chunks/s of {len(bodies[0]):,} bytes",
        )


def main() -> None:
    program = Path(sys.argv[1]).resolve() / "seedbed"
    with tempfile.TemporaryDirectory(dir=program.parent) as name:
        scaling(program, Path(name) / "work")
        terrain_fill(program, Path(name) / "work")


if __name__ == "__main__":
    main()
