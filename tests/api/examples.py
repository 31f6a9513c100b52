"""Installs a game of docs/examples as its reader would, serves it, and plays it in Chromium."""

import functools
import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import browser
import manual
import sdk
from harness import ROOT


def install(name, checkout):
    """Gives the example's folder in `checkout`, a stand-in for ours that shares the SDK's build.
    The commands are those of the example's path in the manual."""
    blocks = manual.blocks_of((ROOT / f"docs/paths/{name}.md").read_text(), "sh")
    commands, = (block.code for block in blocks if block.marker.startswith("run by"))
    folder = checkout / "docs/examples" / name
    shutil.copytree(ROOT / "docs/examples" / name, folder,
                    ignore=shutil.ignore_patterns("node_modules"))
    sdk.build("npm")
    for shared in ("build", "deploy"):
        (checkout / shared).symlink_to(ROOT / shared)
    sdk.run("bash", "-ec", commands, cwd=checkout,
            env={"npm_config_offline": "false", "npm_config_prefer_offline": "true",
                 "npm_config_audit": "false", "npm_config_update_notifier": "false"})
    return folder


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def serving(folder):
    """Gives the address of what `python3 -m http.server` would serve there."""
    handler = functools.partial(QuietHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        thread = threading.Thread(target=server.serve_forever)
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            thread.join()


def play(folder, script):
    """Runs the scenarios of tests/browser/`script` on the example. No daemon is running."""
    with serving(folder) as address:
        browser.run(script, address)
