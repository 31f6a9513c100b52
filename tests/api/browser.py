"""Runs the scenarios of tests/browser in headless Chromium."""

import os
import re
import shutil
import subprocess

from harness import ROOT

HUNG_SECONDS = 600


def run(script, address):
    """Its pages come from `address`, and may ask no other."""
    browser = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    assert browser, "Install chromium, or set CHROMIUM to a browser like it"
    result = subprocess.run(["node", "--test-reporter=tap", ROOT / "tests" / "browser" / script],
                            env=os.environ | {"SEEDBED_URL": address, "CHROMIUM": browser},
                            capture_output=True, text=True, timeout=HUNG_SECONDS)
    assert result.returncode == 0, result.stdout + result.stderr
    assert re.search(r"^# pass [1-9]", result.stdout, re.MULTILINE), result.stdout
