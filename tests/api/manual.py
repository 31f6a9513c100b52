"""Reads the code blocks and links of README.md and the manual, and runs their commands."""

import os
import re
import signal
import subprocess
from contextlib import suppress
from typing import NamedTuple

from harness import BUILD, PATIENCE, ROOT, TOKEN, environment

PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md")),
         *sorted(ROOT.glob("docs/rules/*.md")), *sorted(ROOT.glob("docs/paths/*.md"))]
ADDRESS = "127.0.0.1:8080"
FENCED = re.compile(r"^(?P<indent> *)```(?P<language>\w*)\n(?P<code>.*?)^ *```$", re.M | re.S)


class Block(NamedTuple):
    line: int
    language: str
    code: str
    marker: str  # What the comment on the line before it says, if there is one.

    def aimed_at(self, daemon):
        return self.code.replace(ADDRESS, f"127.0.0.1:{daemon.port}")


def blocks_of(text, language):
    blocks = []
    for match in FENCED.finditer(text):
        before = text[:match.start()]
        marker = re.search(r"<!-- ((?:run by|not run):.*) -->\s*\Z", before)
        code = re.sub(f"(?m)^{match['indent']}", "", match["code"])
        line = before.count("\n") + 1
        blocks.append(Block(line, match["language"], code, marker[1] if marker else ""))
    return [block for block in blocks if block.language == language]


def prose_of(text):
    return FENCED.sub("", text)


def links_of(text):
    prose = re.sub(r"`[^`\n]*`", "", prose_of(text))
    targets = re.findall(r"\]\(([^)\s]+)", prose) + re.findall(r'(?:src|href)="([^"]+)"', prose)
    return [target for target in targets if not re.match(r"\w+:", target)]


def anchors_of(text):
    """The names that GitHub gives to headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(text))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def run_shell(script, folder):
    """Gives the exit status and the output. Any failing command, in a pipe too, ends the script."""
    env = environment({"PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}", "no_proxy": "127.0.0.1",
                       "SEEDBED_ADMIN_TOKEN": TOKEN})
    log = folder.with_suffix(".log")
    with open(log, "wb") as output:
        shell = subprocess.Popen(["bash", "-e", "-o", "pipefail", "-c", script], cwd=folder,
                                 env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                                 start_new_session=True)
    try:
        status = shell.wait(PATIENCE)
    finally:
        with suppress(ProcessLookupError):  # Ends whatever the script left running.
            os.killpg(shell.pid, signal.SIGKILL)
    return status, log.read_text(errors="replace")
