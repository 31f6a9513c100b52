"""Sets furnished levels against rot-js's bare maps of the same area. Usage: bench_level.py BUILD"""

import subprocess
import sys
from pathlib import Path

PEER = Path(__file__).with_suffix(".mjs")
RIVALS = [("rooms", "Digger", 10), ("rooms", "Uniform", 3), ("caves", "Cellular", 10)]
# For each size of map, the rooms that give a level of about that area.
ROOMS = {(80, 50): {"rooms": 14, "caves": 5}, (256, 256): {"rooms": 340, "caves": 132}}


def numbers_from(*command: object) -> list[float]:
    return [float(word) for word in subprocess.check_output(list(map(str, command))).split()]


def main() -> None:
    program = Path(sys.argv[1]) / "tests/bench/bench_level"
    for (width, height), rooms in ROOMS.items():
        for style, kind, goal in RIVALS:
            ours, our_width, our_height = numbers_from(program, style, rooms[style])
            peer, = numbers_from("node", PEER, kind, width, height)
            detail = (f"{ours * 1e3:.2f} ms for {our_width:.0f} by {our_height:.0f} tiles, "
                      f"against {peer * 1e3:.2f} ms")
            print(f"level: {style}, about {width} by {height}", f"{peer / ours:g}",
                  f"x rot-js {kind}", ">=", goal, detail, sep="\t", flush=True)
    subprocess.run([program], check=True)


if __name__ == "__main__":
    main()
