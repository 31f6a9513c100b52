#!/usr/bin/python3
"""Writes the clients' types from openapi.yaml, so that a new route joins them by itself.

Usage: deploy/sdk/write_types.py FILE.d.ts|FILE.cs
"""

import sys
from pathlib import Path

import yaml

import csharp_types
import typescript_types

ROOT = Path(__file__).resolve().parents[2]
HEADER = "// Written by deploy/sdk/write_types.py from openapi.yaml.\n"


def main() -> None:
    if len(sys.argv) != 2 or not sys.argv[1].endswith((".d.ts", ".cs")):
        sys.exit(__doc__)
    spec = yaml.load((ROOT / "openapi.yaml").read_text("utf-8"), Loader=yaml.CSafeLoader)
    path = Path(sys.argv[1])
    language = csharp_types if path.suffix == ".cs" else typescript_types
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(HEADER + language.write(spec["components"]["schemas"]), "utf-8")


if __name__ == "__main__":
    main()
