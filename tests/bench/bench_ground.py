"""Sets scatter against npm's fast-2d-poisson-disk-sampling, and terrain's noise against release
1.0. Usage: bench_ground.py BUILD_DIR"""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
NOISE_GOALS = {0.03: 1.3, 0.3: 1.7, 1: 1.7}
SCATTER_GOAL = 1.5
TURNS = 3


def figures(*command: object) -> list[float]:
    return [float(word) for word in subprocess.check_output(list(map(str, command))).split()]


def compare_scatter(program: Path) -> None:
    for spacing in (1, 2, 4):
        seconds, props = figures(program, spacing)
        peer_seconds, points = figures("node", HERE / "ground_peer.js", spacing)
        ratio = props / seconds / (points / peer_seconds)
        detail = (f"{props:,.0f} props with heights in {seconds * 1e3:.2f} ms; "
                  f"{points:,.0f} bare points in {peer_seconds * 1e3:.2f} ms")
        print(f"ground: one layer on 128 m, {spacing} m apart", f"{ratio:g}",
              "x fast-2d-poisson-disk-sampling", ">=", SCATTER_GOAL, detail, sep="\t", flush=True)


def link_noise_rate(source: Path, build: Path) -> Path:
    program = build / "noise_rate"
    subprocess.run(["cc", "-O2", f"-I{source}/core/include", "-o", program, HERE / "noise_rate.c",
                    HERE / "measure.c", build / "libseedbed.a", "-lm"], check=True)
    return program


def compare_noise(build: Path, release: Path) -> None:
    programs = [link_noise_rate(ROOT, build), link_noise_rate(release.parent, release)]
    for frequency, goal in NOISE_GOALS.items():
        # By turns, so that both meet the same moods of the machine.
        turns = [[figures(program, round(frequency * 1e6))[0] for program in programs]
                 for _ in range(TURNS)]
        ours, theirs = map(max, zip(*turns))
        print(f"ground: terrain's noise at a frequency of {frequency}", f"{ours / theirs:g}",
              "x release 1.0", ">=", goal,
              f"{ours / 1e6:.0f} M samples/s against {theirs / 1e6:.0f} M", sep="\t", flush=True)


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    program = build / "tests/bench/bench_ground"
    compare_scatter(program)
    subprocess.run([program], check=True)
    if release := os.environ.get("SEEDBED_RELEASE"):
        compare_noise(build, Path(release).resolve())


if __name__ == "__main__":
    main()
