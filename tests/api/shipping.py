"""What the tests of packages and deployments share."""

import http.client
import os
import re
import shutil
import socket
import subprocess

from harness import PATIENCE, ROOT, Reply, environment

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


MAIN_CONFIG = """
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
        access_log off;
        client_body_temp_path body;
        proxy_temp_path proxy;
        fastcgi_temp_path unused;
        scgi_temp_path unused;
        uwsgi_temp_path unused;
        include seedbed.conf;
    }"""


def reserve_port():
    """nginx cannot pick its own. It can bind this socket's, which no one else is given."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


class Nginx:
    """nginx on loopback, with a file for its `http` block."""

    def __init__(self):
        self.holders = [reserve_port(), reserve_port()]
        self.port, self.tls_port = (holder.getsockname()[1] for holder in self.holders)

    def start(self, folder, config):
        (folder / "seedbed.conf").write_text(config)
        # As root, nginx would hand its folders to a user who cannot enter the test's.
        user = "user root;" if os.geteuid() == 0 else ""
        (folder / "nginx.conf").write_text(user + MAIN_CONFIG)
        nginx = shutil.which("nginx") or "/usr/sbin/nginx"
        self.log = folder / "error.log"
        self.pid_file = folder / "nginx.pid"
        self.process = subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", self.log])

    def is_listening(self):
        assert self.process.poll() is None, self.log.read_text()
        return self.pid_file.exists()

    def request(self, url, headers=None, body=None, method=None, link=None):
        link = link or http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            link.request(method or ("GET" if body is None else "POST"), url, body, headers or {})
            return Reply(link.getresponse())
        finally:
            link.close()

    def close(self):
        self.process.kill()
        self.process.wait()
        for holder in self.holders:
            holder.close()
