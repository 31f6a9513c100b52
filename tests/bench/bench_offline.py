"""The npm package's WebAssembly in Node.js, against the same engine as the daemon builds it.

A generator's work is all of its golden requests that need no pack, so a new one joins by itself.
"""

import gzip
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

from servers import report

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
sys.path.append(str(ROOT / "tests/golden"))
import catalogue  # noqa: E402

MOST_TIMES_NATIVE = 3
MOST_KB = 400


def seconds_of(command: list[str | Path], works: list[list[str]]) -> list[float]:
    """The command takes each work as one argument, of URLs with spaces between them."""
    return list(map(float, subprocess.check_output([*command, *map(" ".join, works)]).split()))


def main() -> None:
    built = subprocess.check_output([ROOT / "deploy/sdk/build", "npm"], text=True)
    package = Path(built.strip())
    urls = defaultdict(list)
    for name in catalogue.NAMES:
        for request in catalogue.requests_of(name):
            if not request.is_asset and "pack" not in request.values:
                urls[request.name].append(quote(request.url, safe="/?&=%"))
    works = list(urls.values())
    native = seconds_of([Path(sys.argv[1]) / "tests/bench/bench_offline"], works)
    wasm = seconds_of(["node", HERE / "bench_offline.mjs", package], works)

    ratios = []
    for name, in_wasm, natively in zip(urls, wasm, native, strict=True):
        ratios.append(in_wasm / natively)
        report(f"wasm: {name}", ratios[-1], "x native time", "", 0,
               f"{len(urls[name])} requests in {in_wasm * 1e3:.2f} and {natively * 1e3:.2f} ms")
    report("wasm: geometric mean", statistics.geometric_mean(ratios), "x native time", "<=",
           MOST_TIMES_NATIVE, f"{len(ratios)} generators and views")
    code = (package / "seedbed.wasm").read_bytes()
    report("wasm: gzipped", len(gzip.compress(code)) / 1000, "KB", "<=", MOST_KB,
           f"{len(code):,} bytes before gzip")


if __name__ == "__main__":
    main()
