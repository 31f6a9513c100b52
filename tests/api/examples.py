"""Installs a game of docs/examples as its reader would, serves it, and plays it in Chromium."""

import functools
import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import browser
import sdk
from harness import ROOT


def install(name, checkout):
    """Gives the example's folder in `checkout`, a stand-in for ours that has the npm package."""
    folder = checkout / "docs/examples" / name
    shutil.copytree(ROOT / "docs/examples" / name, folder,
                    ignore=shutil.ignore_patterns("node_modules"))
    shutil.copytree(sdk.build("npm"), checkout / "build/sdk/npm")
    sdk.run("npm", "install", "--prefer-offline", "--no-audit", cwd=folder,
            env={"npm_config_offline": "false"})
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
