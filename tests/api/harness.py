"""Runs the real program, and talks to it over loopback."""

import functools
import gzip
import http.client
import json
import os
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import contract

ROOT = contract.ROOT
BUILD = Path(os.environ.get("SEEDBED_TEST_BUILD", ROOT / "build")).resolve()
PROGRAM = BUILD / "seedbed"
TOKEN = "a-token-for-tests"
ADMIN = {"Authorization": f"Bearer {TOKEN}"}
PATIENCE = 60  # Seconds before anything counts as hung. No test measures speed.
LONG_PATIENCE = 600  # For work of many seconds.


def environment(extra=None):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("SEEDBED_")}
    # A sanitizer's report must not pass for the program's own exit status 1.
    for sanitizer in ("ASAN", "UBSAN", "TSAN"):
        clean[f"{sanitizer}_OPTIONS"] = "exitcode=66:halt_on_error=1"
    return clean | (extra or {})


def run(*arguments, status=0, env=None, wrapper=(), timeout=PATIENCE, **options):
    """Runs `seedbed ARGUMENTS`, and asserts its exit status. Its output is bytes."""
    result = subprocess.run(
        [*wrapper, PROGRAM, *map(str, arguments)],
        capture_output=True,
        timeout=timeout,
        env=environment(env),
        **options,
    )
    assert result.returncode == status, result.stderr.decode(errors="replace")
    return result


def as_text(value):
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def generate(name, /, **params):
    """The bytes of `seedbed generate NAME --PARAM VALUE...`."""
    return run(
        "generate", name, *(f"--{key}={as_text(value)}" for key, value in params.items())
    ).stdout


def least_values(generator, seed):
    """What an entry of /v1/generators needs in a request. A map makes nothing from a seed alone."""
    takes_text = any(param["name"] == "text" for param in generator["parameters"])
    return {"seed": seed} | ({"text": "..."} if takes_text else {})


def url_of(path, **params):
    pairs = "&".join(f"{key}={quote(as_text(value), safe='')}" for key, value in params.items())
    return path + ("&" if "?" in path else "?") + pairs if pairs else path


def wait_until(condition, what="the condition", patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return result


class Reply:
    def __init__(self, response):
        self.status = response.status
        self.headers = response.headers
        self.raw = response.read()
        zipped = self.raw and self.headers["Content-Encoding"] == "gzip"
        self.body = gzip.decompress(self.raw) if zipped else self.raw

    @functools.cached_property
    def json(self):
        return json.loads(self.body)

    @property
    def errors(self):
        """A problem's messages, by parameter."""
        return {error["param"]: error["message"] for error in self.json["errors"]}


class Daemon:
    """`seedbed serve` on a free port. Every reply is held to openapi.yaml."""

    def __init__(self, folder, *flags, env=None, wrapper=(), program=PROGRAM):
        self.folder = Path(folder)
        self.db = self.folder / "seedbed.db"
        self.command = [*wrapper, program, "serve", *map(str, flags)]
        self.env = environment(
            {"SEEDBED_ADMIN_TOKEN": TOKEN, "SEEDBED_LISTEN": "127.0.0.1:0", **(env or {})}
        )
        self.start()

    def start(self):
        self.out_path = self.folder / f"out-{time.monotonic_ns()}.log"
        self.log_path = self.out_path.with_suffix(".err")
        with open(self.out_path, "wb") as out, open(self.log_path, "wb") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                env=self.env,
                stdout=out,
                stderr=log,
                stdin=subprocess.DEVNULL,
            )

        def announced():
            assert self.process.poll() is None, self.log
            return re.search(
                r"listening on http://\S+:(\d+)\n", self.out_path.read_text() + self.log
            )

        self.port = int(wait_until(announced, "the daemon to start")[1])
        self.base = f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def stop(self):
        """Asserts a clean exit, which is also how a sanitizer's report fails a test."""
        if self.process.returncode is None:
            self.process.send_signal(signal.SIGTERM)
            try:
                assert self.process.wait(PATIENCE) == 0, self.log
            finally:
                self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    @contextmanager
    def paused(self):
        """All that is sent meanwhile has arrived by the time the daemon looks."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            os.waitid(os.P_PID, self.process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def socket(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=PATIENCE)

    def send_get(self, url):
        """Sends a request and reads nothing. Give the socket to read_reply."""
        link = self.socket()
        link.sendall(f"GET {url} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        return link

    def request(self, method, url, body=None, headers=None, connection=None):
        link = connection or self.connect()
        try:
            link.request(method, url, body, headers or {})
            reply = Reply(link.getresponse())
        finally:
            if connection is None:
                link.close()
        contract.check(method, url, reply)
        return reply

    def get(self, path, headers=None, **params):
        """Lists and booleans among the parameters are sent as JSON."""
        return self.request("GET", url_of(path, **params), headers=headers)

    def post(self, path, body, headers=None):
        encoded = body if isinstance(body, bytes) else as_text(body).encode()
        return self.request("POST", path, encoded, headers)

    def content(self, name, /, **params):
        """The parsed reply of a generator, which must succeed."""
        reply = self.post(f"/v1/{name}", params)
        assert reply.status == 200, reply.body
        return reply.json

    def metric(self, name):
        """A sample's value by its name and labels, less the prefix, or 0."""
        samples = (line.rsplit(" ", 1) for line in self.get("/metrics").body.decode().splitlines())
        return next((float(value) for key, value in samples if key == "seedbed_" + name), 0)

    def start_job(self, spec):
        reply = self.post("/v1/jobs", spec, ADMIN)
        assert reply.status == 202, reply.body
        return reply.headers["Location"]

    def job(self, location):
        return self.get(location, ADMIN).json

    def finish_job(self, location):
        wait_until(lambda: "finished_at" in self.job(location), "the job to end", LONG_PATIENCE)
        return self.job(location)

    def cache(self, **params):
        """The cache's figures. Asking also waits until what is queued has been written."""
        return self.get("/v1/cache", ADMIN, **params).json

    def peak_memory_mb(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def read_reply(link, method="GET"):
    """The next reply on a bare socket."""
    response = http.client.HTTPResponse(link, method=method)
    response.begin()
    return Reply(response)


def seeds(generator, first, last, **parameters):
    """A batch task over a range of seeds."""
    return {
        "generator": generator,
        "parameters": parameters,
        "vary": [{"name": "seed", "from": first, "to": last}],
    }


def counts(job):
    return [job[name] for name in ("state", "total", "generated", "skipped", "changed", "failed")]


def slow_url(seed, seconds=0.5):
    """A request in the slowest lane, which takes about this long in an optimised build."""
    return f"/v1/snakes?seed={seed}&snakes=100&tick={int(seconds * 40000)}"


def endless_url(seed):
    """A request that outlasts any test. It needs a raised --max-work-seconds."""
    return slow_url(seed, LONG_PATIENCE)
