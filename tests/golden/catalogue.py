#!/usr/bin/python3
"""Rewrites each NAME.catalogue with what the program gives for the lines of NAME.requests.

Usage: tests/golden/catalogue.py [PROGRAM]

A request's `pack=NAME` means packs/NAME.pack, which this first builds from packs/NAME/.
PROGRAM defaults to build/seedbed. The catalogues are the promise that a seed keeps its content:
add requests freely, but a diff in an entry that has been released is a broken promise, unless it
only adds a field (docs/compatibility.md).
"""

import functools
import hashlib
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl

from summaries import summarise

FOLDER = Path(__file__).resolve().parent
NAMES = sorted(path.stem for path in FOLDER.glob("*.requests"))
PACKS = FOLDER / "packs"
PACK_NAMES = sorted(path.parent.name for path in PACKS.glob("*/pack.json"))
PATIENCE = 120


class Request(NamedTuple):
    url: str
    name: str  # Of a generator, or of an asset.
    values: dict

    @classmethod
    def parse(cls, url):
        path, _, query = url.partition("?")
        name = path.removeprefix("/v1/").removeprefix("assets/")
        return cls(url, name, dict(parse_qsl(query, errors="strict")))

    @property
    def is_asset(self):
        return self.url.startswith("/v1/assets/")

    @property
    def format(self):
        return "png" if self.is_asset else self.values.get("format", "json")


def lines_of(name):
    return (FOLDER / f"{name}.requests").read_text().splitlines()


def requests_of(name):
    return [Request.parse(line) for line in lines_of(name) if line.startswith("/")]


def output_of(command):
    """The body, and the lines that the daemon would send as headers."""
    result = subprocess.run(command, capture_output=True, timeout=PATIENCE)
    assert result.returncode == 0, f"{command}: {result.stderr.decode(errors='replace')}"
    return result.stdout, [line for line in result.stderr.decode().splitlines() if line[:2] == "X-"]


def from_command_line(program):
    def fetch(request):
        values = dict(request.values)
        if "pack" in values:
            values["pack"] = PACKS / f"{values['pack']}.pack"
        flags = [f"--{name}={value}" for name, value in values.items()]
        command = "asset" if request.is_asset else "generate"
        return output_of([program, command, request.name, *flags])
    return fetch


@functools.cache
def lines_for(form, body):
    """Most bodies are seen again from each platform, and a summary takes longer than they do."""
    lines, lasting = summarise(form, body)
    return f"sha256 {hashlib.sha256(lasting).hexdigest()} of {len(lasting)} bytes", lines


def entry(request, fetch):
    body, facts = fetch(request)
    digest, lines = lines_for(request.format, body)
    return "\n    ".join([request.url, digest, *sorted(facts), *lines]) + "\n"


def catalogue(name, fetch):
    """`fetch` takes a Request to its body and its X- headers."""
    parts = [f"# Written by tests/golden/catalogue.py from {name}.requests.\n"]
    for line in filter(None, lines_of(name)):
        parts.append(line + "\n" if line.startswith("#") else entry(Request.parse(line), fetch))
    return "\n".join(parts)


def main():
    if len(sys.argv) > 2 or sys.argv[-1].startswith("-"):
        sys.exit(__doc__)
    program = Path(sys.argv[1]).resolve() if sys.argv[1:] else FOLDER.parents[1] / "build/seedbed"
    for name in PACK_NAMES:
        output_of([program, "pack", "build", PACKS / name, "--out", PACKS / f"{name}.pack"])
    for name in NAMES:
        path = FOLDER / f"{name}.catalogue"
        text = catalogue(name, from_command_line(program))
        if not path.exists() or path.read_text() != text:
            path.write_text(text)
            print(f"{path.name}: rewritten")


if __name__ == "__main__":
    main()
