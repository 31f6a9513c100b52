"""Runs benchmarks and prints their rows as one Markdown table. Usage: table.py BUILD [NAME]...

A benchmark prints tab-separated rows: what, figure, unit, ">=" or "<=" or nothing, goal, detail.
The exit status is 1 if a goal was missed.
"""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def command(build: Path, name: str) -> list[str | Path]:
    script = HERE / f"bench_{name}.py"
    return (
        [sys.executable, script, build]
        if script.exists()
        else [build / f"tests/bench/bench_{name}"]
    )


def print_row(name: str, line: str) -> bool:
    """Tells whether the row meets its goal."""
    what, figure, unit, sign, goal, detail = line.split("\t")
    what = what.removeprefix(f"{name}: ").removeprefix(f"{name}, ")
    value = float(figure)
    met = {">=": value >= float(goal), "<=": value <= float(goal), "": True}[sign]
    wanted = {">=": f"≥ {goal}", "<=": f"≤ {goal}", "": ""}[sign] + ("" if met else ", **missed**")
    shown = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    shown += "×" + unit[1:] if unit == "x" or unit.startswith("x ") else f" {unit}"
    print(f"| {name} | {what} | {shown} | {wanted} | {detail} |", flush=True)
    return met


def main() -> int:
    known = sorted({path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.*")})
    names = sys.argv[2:] or known
    if not set(names) <= set(known):
        print("The benchmarks are:", *known, file=sys.stderr)
        return 2
    print("| Part | What | Result | Goal | Measured |\n|---|---|---|---|---|")
    met = []
    for name in names:
        output = subprocess.check_output(command(Path(sys.argv[1]), name), text=True)
        met += [print_row(name, line) for line in output.splitlines()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
