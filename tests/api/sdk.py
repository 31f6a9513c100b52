"""Builds the SDK as a user would, and runs programs on each of its forms.

A driver is a program that takes a file of requests to a file of replies, as tests/golden/render.c
describes. All builds are in build/sdk, whichever test asks for them first.
"""

import fcntl
import functools
import io
import json
import os
import platform
import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from harness import ROOT, environment

OUT = ROOT / "build/sdk"
PROGRAMS = OUT / "work/tests"
DRIVERS = Path(__file__).with_name("clients")
GOLDEN = ROOT / "tests/golden"
NODE_MODULES = ROOT / "tests/node_modules"
PACKS = sorted(GOLDEN.glob("packs/*.pack"))
HOST = "linux-x64" if platform.machine() == "x86_64" else "linux-arm64"
BUILD_PATIENCE = 1800


def run(*command, cwd=None, env=None):
    settings = {"no_proxy": "127.0.0.1", "LC_ALL": "C.UTF-8", "npm_config_offline": "true"}
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace",
                            timeout=BUILD_PATIENCE, env=environment(settings | (env or {})),
                            cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@contextmanager
def turn(name):
    """Tests that run side by side share what is built."""
    PROGRAMS.mkdir(parents=True, exist_ok=True)
    with open(PROGRAMS / f"{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def make(name, sources, command):
    """Runs a command that writes PROGRAMS/name, unless it has been run on these very sources."""
    path, record = PROGRAMS / name, PROGRAMS / f"{name}.sources"
    wanted = repr(command).encode() + b"".join(source.read_bytes() for source in sources)
    with turn(name):
        if not record.exists() or record.read_bytes() != wanted:
            run(*command, *sources, cwd=PROGRAMS)
            record.write_bytes(wanted)
    return path


@functools.cache
def build(target):
    """The target's folder. All that can be run here is built as it ships."""
    quick = ["--quick-macos"] if target in ("macos", "unity") else []
    folder = run(ROOT / "deploy/sdk/build", *quick, target,
                 env={"SEEDBED_WERROR": "ON", "npm_config_offline": "false"})
    flags = OUT / f"work/{target}/compile_commands.json"
    # Without the optimiser there would be no vector path to compare.
    assert not flags.exists() or re.search(" -O[3s] ", flags.read_text())
    return Path(folder.strip())


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @classmethod
    def read(cls, stream):
        status, head_size, size = map(int, stream.readline().split())
        lines = (line.split(": ", 1) for line in stream.read(head_size).decode().splitlines())
        return cls(status, {name.title(): value for name, value in lines}, stream.read(size))


class Driver:
    def __init__(self, *command, env=None):
        self.command, self.env, self.output = command, env or {}, ""

    def ask(self, lines, **env):
        with tempfile.TemporaryDirectory() as folder:
            requests, replies = Path(folder, "requests"), Path(folder, "replies")
            requests.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
            self.output = run(*self.command, requests, replies, *PACKS, env=self.env | env)
            stream = io.BytesIO(replies.read_bytes())
        return [Reply.read(stream) for _ in lines]


def processor_of(target):
    return {"linux-x64": "x86_64", "linux-arm64": "aarch64"}[target]


def c_program(target, source):
    """A program linked to a Linux target's library, from what that ships with alone."""
    folder, name = build(target), f"{source.stem}-{target}"
    return make(name, [source], [
        f"{processor_of(target)}-linux-gnu-gcc", "-O1", "-pthread", f"-I{folder}/include",
        "-o", name, "-Wl,--no-as-needed", folder / "libseedbed_engine.so", f"-Wl,-rpath,{folder}"])


def native(target):
    processor, emulator = processor_of(target), []
    if processor != platform.machine():
        emulator = [f"qemu-{processor}", "-L", f"/usr/{processor}-linux-gnu"]
    return Driver(*emulator, c_program(target, GOLDEN / "render.c"))


def windows():
    folder = build("windows-x64")
    program = make("render.exe", [GOLDEN / "render.c"], [
        "x86_64-w64-mingw32-gcc-win32", f"-I{folder}/include", "-o", "render.exe",
        folder / "seedbed_engine.dll"])
    # The shell waits for wine's server, so that nothing outlives the test.
    return Driver("sh", "-c", 'wine "$@"; status=$?; wineserver -k -w; exit $status', "sh", program,
                  env={"WINEPREFIX": str(PROGRAMS / "wine"), "WINEPATH": str(folder),
                       "WINEDEBUG": "-all",
                       "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="})


def node(script="render.mjs"):
    browser = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    return Driver("node", DRIVERS / script,
                  env={"SEEDBED_PACKAGE": str(build("npm")), "CHROMIUM": browser or ""})


def chromium():
    return node("render_in_browser.mjs")


def csharp_sources():
    return [*sorted(build("csharp").glob("*.cs")), DRIVERS / "Checks.cs"]


def mcs(name, sources, *flags):
    """Unity's side of the C# client, with a stand-in for Unity."""
    unity = [ROOT / "deploy/sdk/unity/UnityWebTransport.cs", *sorted(DRIVERS.glob("Unity*.cs"))]
    return make(name, [*sources, *unity], [
        "mcs", "-warnaserror", "-warn:4", "-codepage:utf8", "-r:System.Net.Http", "-r:System.Json",
        f"-out:{name}", *flags])


def mono(command="Render"):
    return Driver("mono", mcs("Checks.exe", csharp_sources()), command,
                  env={"LD_LIBRARY_PATH": str(build(HOST))})


@functools.cache
def dotnet_root():
    with turn("dotnet"):
        run("bash", "-c", "source deploy/setup.sh && conda_environment dotnet dotnet-sdk=8 "
            "dotnet-aspnetcore=8", cwd=ROOT)
    return ROOT / "build/tools/dotnet/lib/dotnet"


def csc(name, sources, *flags):
    """The compiler alone takes a fraction of the time of `dotnet build`, and needs no NuGet."""
    root = dotnet_root()
    compiler, = root.glob("sdk/*/Roslyn/bincore/csc.dll")
    libraries = sorted(root.glob("packs/Microsoft.NETCore.App.Ref/*/ref/net*/*.dll"))
    program = make(f"{name}.dll", sources, [
        root / "dotnet", compiler, "-nologo", "-warnaserror", "-define:NET5_0_OR_GREATER",
        f"-out:{name}.dll", *flags, *(f"-r:{library}" for library in libraries)])
    framework = {"name": "Microsoft.NETCore.App", "version": "8.0.0"}
    program.with_suffix(".runtimeconfig.json").write_text(
        json.dumps({"runtimeOptions": {"framework": framework}}))
    return root / "dotnet", program


def dotnet(command="Render"):
    return Driver(*csc("Checks", csharp_sources()), command,
                  env={"LD_LIBRARY_PATH": str(build(HOST))})
