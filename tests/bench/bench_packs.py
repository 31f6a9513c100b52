"""Packs: what one adds to a cache hit, and how building grows with the number of rooms."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from servers import report, seedbed, wrk

ROUNDS = 5
FEW_ROOMS = 1000


def hits(program: Path, folder: Path) -> None:
    with seedbed(program, folder, "--packs", "pack") as base:
        plain = f"{base}/v1/dungeon?seed=hit&rooms=8&locks=1"
        urls = {"a pack": f"{plain}&pack=pack",
                "a pack and a preset": f"{plain}&pack=pack&preset=easy&interiors=false"}
        rounds = [[wrk(url, 64, 1).rate for url in (plain, *urls.values())] for _ in range(ROUNDS)]
    without, *rates = (statistics.median(side) for side in zip(*rounds))
    for what, rate in zip(urls, rates):
        report(f"time of a hit with {what}", without / rate, "x one without", "<=", 1.1,
               f"{rate:,.0f} and {without:,.0f} requests/s")


def cost_of_building(program: Path, pack: Path) -> tuple[float, float]:
    """Seconds of CPU, and MiB at the peak. A child of this process would inherit its peak."""
    before = os.times()
    result = subprocess.run(["time", "-f", "%M", program, "pack", "build", pack, "--out", "a.pack"],
                            cwd=pack.parent, check=True, capture_output=True, text=True)
    after = os.times()
    seconds = (after.children_user + after.children_system
               - before.children_user - before.children_system)
    return seconds, int(result.stderr) / 1024


def building(program: Path, pack: Path) -> None:
    rooms = [path.read_text() for path in sorted(pack.glob("rooms/*.tmx"))]
    manifest = json.loads((pack / "pack.json").read_text())
    (pack / "pack.json").write_text(json.dumps(manifest | {"rooms": ["many/*.tmx"]}))
    (pack / "many").mkdir()
    costs = []
    for count in (FEW_ROOMS, 10 * FEW_ROOMS):
        for number in range(count):
            (pack / f"many/{number}.tmx").write_text(rooms[number % len(rooms)])
        rounds = [cost_of_building(program, pack) for _ in range(3)]
        costs.append([statistics.median(side) for side in zip(*rounds)])
    for what, unit, few, many in zip(("time", "memory"), ("s", "MiB"), *costs):
        report(f"{what} to build {10 * FEW_ROOMS:,} rooms", many / few, f"x {FEW_ROOMS:,} rooms",
               "<=", 15, f"{many:.3g} and {few:.3g} {unit}")


def main() -> None:
    program = Path(sys.argv[1]).resolve() / "seedbed"
    with tempfile.TemporaryDirectory(dir=program.parent) as name:
        pack = Path(name) / "pack"
        subprocess.run([program, "pack", "new", pack], check=True, capture_output=True)
        hits(program, Path(name))
        building(program, pack)


if __name__ == "__main__":
    main()
