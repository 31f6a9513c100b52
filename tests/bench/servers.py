"""What the service's benchmarks share: servers on loopback, wrk, and rows for the table."""

import json
import os
import re
import resource
import socket
import subprocess
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, CLIENT_CORE = str(CORES[0]), str(CORES[-1])
TOKEN = "benchmark"
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{ worker_connections 4096; multi_accept on; }}
http {{
    access_log off; sendfile on; tcp_nopush on; keepalive_requests 100000000;
    open_file_cache max=4096; default_type application/json;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{ listen 127.0.0.1:{port} backlog=4096; root .; }}
}}
"""


def report(what: str, figure: float, unit: str, sign: str, goal: float, detail: str) -> None:
    print(what, f"{figure:g}", unit, sign, f"{goal:g}", detail, sep="\t", flush=True)


def fetch(url: str, body: Any = None, method: str | None = None, gzip: bool = False) -> bytes:
    headers = {"Authorization": f"Bearer {TOKEN}"} | ({"Accept-Encoding": "gzip"} if gzip else {})
    data = None if body is None else json.dumps(body).encode()
    with OPENER.open(urllib.request.Request(url, data, headers, method=method)) as reply:
        return bytes(reply.read())


def metric(base: str, name: str) -> float:
    found = re.search(f"^seedbed_{re.escape(name)} (.*)", fetch(f"{base}/metrics").decode(), re.M)
    assert found is not None, name
    return float(found[1])


@contextmanager
def running(
    command: Sequence[str | Path], folder: Path, cores: str = SERVER_CORE
) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        ["taskset", "-c", cores, *command],
        cwd=folder,
        text=True,
        stdout=subprocess.PIPE,
        env={"PATH": os.environ["PATH"] + ":/usr/sbin", "SEEDBED_ADMIN_TOKEN": TOKEN},
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def seedbed(program: Path, folder: Path, *flags: str, cores: str = SERVER_CORE) -> Iterator[str]:
    """The daemon, by default with all of its threads on one core. Yields its base URL."""
    with running([program, "serve", "--listen", "127.0.0.1:0", *flags], folder, cores) as process:
        assert process.stdout is not None
        yield process.stdout.readline().split()[-1]


@contextmanager
def nginx(folder: Path) -> Iterator[str]:
    """One nginx process on that same core, serving `folder` by sendfile from open files."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    (folder / "nginx.conf").write_text(NGINX.format(port=port))
    with running(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder):
        time.sleep(0.3)
        yield f"http://127.0.0.1:{port}"


@dataclass
class Load:
    rate: float
    p99_ms: float


def wrk(url: str, connections: int, seconds: int, *options: str | Path) -> Load:
    """Load from the other core. Any error or status but 200 fails the benchmark."""
    output = subprocess.check_output(
        [
            "taskset",
            "-c",
            CLIENT_CORE,
            "wrk",
            "--latency",
            "-t1",
            f"-c{connections}",
            f"-d{seconds}s",
            *options,
            url,
        ],
        text=True,
    )
    rate = re.search(r"Requests/sec:\s+([\d.]+)", output)
    p99 = re.search(r"99%\s+([\d.]+)(us|ms|s)", output)
    if rate is None or p99 is None or "Socket errors" in output or "Non-2xx" in output:
        raise RuntimeError(output)
    return Load(float(rate[1]), float(p99[1]) * {"us": 1e-3, "ms": 1, "s": 1e3}[p99[2]])
