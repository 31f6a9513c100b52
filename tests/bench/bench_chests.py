"""Sets the drawing of distinct cells against numpy's. Usage: bench_chests.py BUILD_DIR"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy

ROUNDS = 5
ROUND_SECONDS = 0.04
GOAL = 2


def numpy_seconds(count: int, cells: int) -> float:
    """Times one call in the way that measure.c does."""
    generator = numpy.random.default_rng(1)

    def time_calls(calls: int) -> float:
        start = time.thread_time()
        for _ in range(calls):
            generator.choice(cells, count, replace=False)
        return time.thread_time() - start

    calls = 1
    while time_calls(calls) < ROUND_SECONDS:
        calls *= 2
    return statistics.median(time_calls(calls) for _ in range(ROUNDS)) / calls


def main() -> None:
    program = Path(sys.argv[1]) / "tests/bench/bench_chests"
    for name, count, cells in [("1,000 of 10^9", 1000, 10**9), ("10^6 of 10^7", 10**6, 10**7)]:
        bare, whole = map(float, subprocess.check_output([program, str(count), str(cells)]).split())
        peer = numpy_seconds(count, cells)
        detail = (f"{bare * 1e6:.1f} us against {peer * 1e6:.1f} us; "
                  f"{whole * 1e6:.1f} us with the checks and positions")
        print(f"chests: draw {name}", f"{peer / bare:g}", "x numpy", ">=", GOAL, detail,
              sep="\t", flush=True)
    subprocess.run([program], check=True)


if __name__ == "__main__":
    main()
