"""Runs benchmarks and prints their rows as one Markdown table. tests/bench/run is the way in.

A benchmark prints tab-separated rows: what, figure, unit, ">=" or "<=" or nothing, goal, detail.
SEEDBED_RELEASE may name the build of release 1.0, inside its sources. A row that its benchmarks
have too is then set against that one. The exit status is 1 if a goal was missed.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
MOST_TIME_OF_RELEASE = 1.1
# Release 1.0's units that are a speed, and those that are a time.
SPEEDS = r"x (numpy|stb_perlin|jansson|DetourCrowd|nginx|bare insert)|M \w+/s"
TIMES = r"us|s"
# Its other timed rows show how time grows. There the work at the larger size is compared, which
# the detail gives: the pattern, and 1 for a time or -1 for a speed.
IN_THE_DETAIL = [(r"([\d.]+) ms for 10,000$", 1), (r" in ([\d.]+) ms$", 1),
                 (r"; ([\d.]+) M steps/s$", -1), (r"^([\d,]+) and [\d,]+ items/s$", -1),
                 (r"^([\d.]+) and [\d.]+ ms; ", 1)]


class Row(NamedTuple):
    what: str
    figure: float
    unit: str
    sign: str
    goal: str
    detail: str

    @classmethod
    def parse(cls, line: str) -> "Row":
        what, figure, unit, sign, goal, detail = line.split("\t")
        return cls(what, float(figure), unit, sign, goal, detail)

    @property
    def is_met(self) -> bool:
        goal = float(self.goal)
        return {">=": self.figure >= goal, "<=": self.figure <= goal, "": True}[self.sign]

    @property
    def time(self) -> float | None:
        """On a scale of the row's own. None for a row of memory or of quality."""
        if re.fullmatch(SPEEDS, self.unit):
            return 1 / self.figure
        if re.fullmatch(TIMES, self.unit):
            return self.figure
        for pattern, power in IN_THE_DETAIL:
            if found := re.search(pattern, self.detail):
                return float(float(found[1].replace(",", "")) ** power)
        return None


class Suite(NamedTuple):
    sources: Path
    build: Path

    @property
    def names(self) -> list[str]:
        return sorted({path.stem.removeprefix("bench_") for path in self.sources.glob("bench_*.*")})

    def run(self, name: str) -> list[Row]:
        if name not in self.names:
            return []
        script, program = self.sources / f"bench_{name}.py", self.build / "tests/bench"
        command = ([sys.executable, script, self.build] if script.exists()
                   else [program / f"bench_{name}"])
        return list(map(Row.parse, subprocess.check_output(command, text=True).splitlines()))


def take_turns(suites: list[Suite], name: str, rounds: int) -> list[dict[str, list[Row]]]:
    """For each suite, every round of each row."""
    results: list[dict[str, list[Row]]] = [defaultdict(list) for _ in suites]
    for _ in range(rounds):
        for suite, rows in zip(suites, results):
            for row in suite.run(name):
                rows[row.what].append(row)
    return results


def time_of_release(ours: list[Row], released: list[Row]) -> float | None:
    ratios = [new.time / old.time for new, old in zip(ours, released) if new.time and old.time]
    return statistics.median(ratios) if ratios else None


def print_row(name: str, rounds: list[Row], released: list[Row]) -> bool:
    """Tells whether the row meets its goals."""
    row = sorted(rounds, key=lambda row: row.figure)[len(rounds) // 2]
    what = row.what.removeprefix(f"{name}: ").removeprefix(f"{name}, ")
    shown = f"{row.figure:,.0f}" if row.figure >= 100 else f"{row.figure:.3g}"
    shown += "×" + row.unit[1:] if row.unit == "x" or row.unit.startswith("x ") else f" {row.unit}"
    wanted = {">=": f"≥ {row.goal}", "<=": f"≤ {row.goal}", "": ""}[row.sign]
    wanted += "" if row.is_met else ", **missed**"
    ratio = time_of_release(rounds, released)
    keeps_up = ratio is None or ratio <= MOST_TIME_OF_RELEASE
    against = "" if ratio is None else f"{ratio:.2f}×" + ("" if keeps_up else ", **slower**")
    print(f"| {name} | {what} | {shown} | {wanted} | {against} | {row.detail} |", flush=True)
    return row.is_met and keeps_up


def main() -> int:
    parser = argparse.ArgumentParser(prog="tests/bench/run", usage="see %(prog)s --help")
    parser.add_argument("build", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), default=1, metavar="N")
    given = parser.parse_intermixed_args()
    suites = [Suite(HERE, given.build)]
    if not set(given.names) <= set(suites[0].names):
        parser.error("the benchmarks are " + ", ".join(suites[0].names))
    if release := os.environ.get("SEEDBED_RELEASE"):
        suites.append(Suite(Path(release).parent / "tests/bench", Path(release)))

    print(f"| Part | What | Result | Goal | Time of release 1.0 (≤ {MOST_TIME_OF_RELEASE}×) "
          "| Measured |\n|---|---|---|---|---|---|")
    met = []
    for name in given.names or suites[0].names:
        ours, *others = take_turns(suites, name, given.rounds)
        released = others[0] if others else {}
        met += [print_row(name, rounds, released.get(what, [])) for what, rounds in ours.items()]
        for what in sorted(released.keys() - ours.keys()):
            print(f"| {name} | {what} | | | **no longer measured** | |")
            met.append(False)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
