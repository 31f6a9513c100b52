"""Terrain as PNG files, against release 1.0's program: the processor time of a whole batch."""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from servers import report

ROUNDS = 3
GOAL = 2.5


def export(program: Path, parameters: dict[str, Any], count: int) -> tuple[float, float]:
    """The seconds and the bytes for one file."""
    task = {"generator": "terrain", "parameters": parameters,
            "vary": [{"name": "seed", "from": 1, "to": count}]}
    with tempfile.TemporaryDirectory() as folder:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([program, "batch", "-", "--out", "files", "--cache-mb", "0"], cwd=folder,
                       input=json.dumps({"tasks": [task]}).encode(),
                       capture_output=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        sizes = [path.stat().st_size for path in Path(folder).glob("files/terrain/*.png")]
    assert len(sizes) == count
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds / count, statistics.mean(sizes)


def main() -> None:
    if "SEEDBED_RELEASE" not in os.environ:
        return
    programs = [Path(build).resolve() / "seedbed"
                for build in (sys.argv[1], os.environ["SEEDBED_RELEASE"])]
    for form, size, count, sign in (("png", 100, 200, ">="), ("png", 512, 10, ">="),
                                    ("png", 2048, 1, ">="), ("png16", 512, 10, "")):
        rounds = [[export(program, {"format": form, "size": size}, count) for program in programs]
                  for _ in range(ROUNDS)]
        (ours, our_bytes), (theirs, their_bytes) = map(statistics.median, zip(*rounds))
        what = f"terrain of size {size:,} as {form}"
        report(f"{what}: speed", theirs / ours, "x release 1.0", sign, GOAL,
               f"{ours * 1e3:.2f} and {theirs * 1e3:.2f} ms")
        report(f"{what}: size", our_bytes / their_bytes, "x release 1.0", "<=", 1,
               f"{our_bytes:,.0f} and {their_bytes:,.0f} bytes")


if __name__ == "__main__":
    main()
