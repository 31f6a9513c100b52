"""Writes packs for tests."""

import hashlib
import json
import shutil

from harness import ADMIN, ROOT, run

SAMPLER = ROOT / "tests/golden/packs/sampler"
CRYPT = ROOT / "tests/golden/packs/crypt"
REVALIDATE = "public, no-cache"
ROOM = "########++########\n" + "#................#\n" * 2 + "+................+\n" * 2 + \
    "#................#\n" * 2 + "########++########\n"


def write_pack(folder, files=None, name="test", **fields):
    folder.mkdir(parents=True, exist_ok=True)
    for file, contents in (files or {}).items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    (folder / "pack.json").write_text(json.dumps({"name": name, **fields}))
    return folder


def copy_of(pack, folder):
    return shutil.copytree(pack, folder / pack.name)


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def check(pack):
    """What `pack check` says about a sound pack."""
    return json.loads(run("pack", "check", pack).stdout)


def faults_of(pack, **options):
    result = run("pack", "check", pack, status=1, **options)
    assert result.stdout == b""
    return result.stderr.decode()


def build(folder):
    out = folder.with_suffix(".built")
    run("pack", "build", folder, "--out", out)
    return out.read_bytes()


def pack_of(monster, folder, name="test"):
    """The file of a pack that is told from others by its one monster."""
    presets = [{"name": "easy", "generator": "dungeon", "parameters":
                {"rooms": 6 + len(monster), "interiors": True}}]
    return build(write_pack(folder / monster, name=name, monsters=[{"name": monster}],
                            presets=presets))


def id_of(file):
    return hashlib.sha256(file).hexdigest()[:32]


def upload(daemon, file, name="test", status=201):
    reply = daemon.request("PUT", f"/v1/packs/{name}", file, ADMIN)
    assert reply.status == status, reply.body
    return f"{name}@{id_of(file)}"


def monsters_in(dungeon):
    return {entity["name"] for room in dungeon["rooms"] for entity in room["entities"]
            if entity["kind"] == "monster"}
