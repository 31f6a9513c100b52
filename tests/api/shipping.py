"""What the tests of packages and deployments share."""

import re
import subprocess

from harness import ROOT, environment

BUILD_PATIENCE = 900  # Seconds.


def tool(*command, env=None, **options):
    """Runs an outside tool, which must succeed, and gives all that it printed."""
    result = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, text=True, timeout=BUILD_PATIENCE,
                            env=environment(env), **options)
    assert result.returncode == 0, result.stdout
    return result.stdout


def run_blocks(page, test, folder, env=None):
    """Runs the blocks of a page that name `test` as their runner, and gives each one's output."""
    pattern = rf"<!-- run by: tests/api/{re.escape(test)} -->\n```sh\n(.*?)```"
    blocks = re.findall(pattern, (ROOT / page).read_text(), re.DOTALL)
    assert blocks
    return [tool("bash", "-euo", "pipefail", "-c", block, cwd=folder, env=env) for block in blocks]
