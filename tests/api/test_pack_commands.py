"""`seedbed pack`, the schema of pack.json, presets, and packs in batches."""

import json
from xml.etree import ElementTree

import jsonschema
import pytest
from PIL import Image

from harness import ROOT, generate, run, seeds
from packing import (CRYPT, REVALIDATE, SAMPLER, check, copy_of, faults_of, id_of, monsters_in,
                     pack_of, write_pack)


@pytest.fixture(scope="module")
def schema():
    return json.loads(run("pack", "schema").stdout)


def colors_of(path):
    return {color for _, color in Image.open(path).convert("RGB").getcolors(1 << 16)}


def pictures_of(path):
    return {each.get("source") for each in ElementTree.parse(path).iter("image")}


def test_a_new_pack_works_as_it_says_and_is_never_written_over(tmp_path, schema):
    advice = run("pack", "new", "My Crypt", cwd=tmp_path).stdout.decode()
    folder = tmp_path / "My Crypt"
    assert run("pack", "check", folder).stderr == b""
    assert "--pack 'My Crypt' --preset easy" in advice
    manifest = json.loads((folder / "pack.json").read_text())
    assert manifest["name"] == "my-crypt"
    assert json.loads((folder / manifest["$schema"]).read_text()) == schema
    jsonschema.validate(manifest, schema)

    for preset in manifest["presets"]:
        generate(preset["generator"], pack=str(folder), preset=preset["name"], seed="a",
                 out=str(tmp_path / "floor.png"))
        assert len(colors_of(tmp_path / "floor.png") & colors_of(folder / "tiles.png")) > 30
    floor = json.loads(generate("dungeon", pack=str(folder), preset="deep", seed="a"))
    assert len(monsters_in(floor) & {each["name"] for each in manifest["monsters"]}) > 2

    (folder / "pack.json").write_text("mine")
    assert b"already has files" in run("pack", "new", folder, status=1).stderr
    assert (folder / "pack.json").read_text() == "mine"


def test_the_schema_is_published_and_takes_the_packs_that_build(daemon, schema):
    jsonschema.Draft7Validator.check_schema(schema)
    assert daemon.get("/v1/pack.schema.json").json == schema
    for path in (ROOT / "tests/golden/packs").glob("*/pack.json"):
        jsonschema.validate(json.loads(path.read_text()), schema)


def fields_of(schema):
    """Each field that holds no other, with a function that puts a value for it into a manifest."""
    for name, field in schema["properties"].items():
        item = field.get("items", {})
        item = item["anyOf"][-1] if "anyOf" in item else item
        if "properties" in field:
            for inner, each in field["properties"].items():
                yield each, lambda value, name=name, inner=inner: {name: {inner: value}}
        elif "properties" in item:
            needed = {key: {"name": "a", "file": "a.txt", "generator": "chests"}[key]
                      for key in item["required"]}
            for inner, each in item["properties"].items():
                yield each, lambda value, name=name, inner=inner, needed=needed: {
                    name: [needed | {inner: value}]}
        else:
            yield field, lambda value, name=name: {name: value}


def test_the_builder_refuses_each_value_that_the_schema_does(tmp_path, schema):
    validator = jsonschema.Draft7Validator(schema)
    tried = 0
    for field, place in fields_of(schema):
        beyond = [field["minimum"] - 1, field["maximum"] + 1] if "maximum" in field else []
        for value in [None, *beyond]:
            fields = place(value)
            assert not validator.is_valid({"name": "test", **fields}), fields
            assert "must be" in faults_of(write_pack(tmp_path, **fields)), fields
            tried += 1
    assert tried > 100


def test_the_rules_page_has_every_field(schema):
    page = (ROOT / "docs/rules/packs.md").read_text()
    names = {name for field in schema["properties"].values()
             for part in [field, field.get("items", {}), *field.get("items", {}).get("anyOf", [])]
             for name in part.get("properties", {})} | set(schema["properties"])
    assert [name for name in names if f"`{name}`" not in page] == []


@pytest.mark.parametrize("parameters, words", [
    ({"room": 8}, "Did you mean rooms?"), ({"rooms": -1}, "rooms must be"),
    ({"preset": "other"}, "cannot name another"), ({"pack": "../other"}, "never a path")])
def test_a_bad_preset_is_refused_when_the_pack_is_built(tmp_path, parameters, words):
    presets = [{"name": "a", "generator": "dungeon", "parameters": parameters}]
    message = faults_of(write_pack(tmp_path, presets=presets))
    assert "presets[0]" in message and words in message


def test_a_preset_fills_in_what_is_left_out_on_every_route_of_its_family(serve, tmp_path):
    write_pack(tmp_path / "packs/test", presets=[
        {"name": "easy", "generator": "dungeon",
         "parameters": {"rooms": 8, "locks": 1, "tries": 7, "format": "txt"}},
        {"name": "few", "generator": "chests", "parameters": {"count": 3, "seed": "given"}}])
    daemon = serve("--packs", "packs")
    spelt_out = daemon.get("/v1/dungeon?seed=a&pack=test&rooms=9&locks=1&format=txt")
    reply = daemon.get("/v1/dungeon?seed=a&pack=test&preset=easy&rooms=9")
    assert (reply.body, reply.headers["X-Cache"]) == (spelt_out.body, "HIT")
    echo = daemon.content("dungeon/search", seed="a", pack="test", preset="easy")["parameters"]
    assert (echo["rooms"], echo["locks"], echo["tries"]) == (8, 1, 7) and "preset" not in echo
    # A generator that has no use for the pack's content does not depend on its id.
    few = daemon.get("/v1/chests?pack=test&preset=few")
    assert few.body == generate("chests", seed="given", count=3)
    assert few.headers["Cache-Control"] == REVALIDATE

    assert daemon.get("/v1/dungeon?seed=a&pack=&preset=").body == generate("dungeon", seed="a")
    for query, words in {"pack=test&preset=eazy": "Did you mean easy?", "preset=easy": "Give pack",
                         "pack=test&preset=few": 'is for "chests"'}.items():
        refusal = daemon.get(f"/v1/dungeon?seed=a&{query}")
        assert refusal.status == 400 and words in refusal.errors["preset"]


def test_a_folder_and_its_file_give_the_same_bytes_and_a_map_gets_its_pictures(tmp_path):
    for name, pack in {"folder": CRYPT, "file": CRYPT.with_suffix(".pack")}.items():
        (tmp_path / name).mkdir()
        generate("dungeon", pack=str(pack), seed="a", out=str(tmp_path / name / "floor.tmx"))
    assert len({path.read_bytes() for path in tmp_path.glob("*/floor.tmx")}) == 1
    names = pictures_of(tmp_path / "file/floor.tmx")
    assert names == {path.name for path in (tmp_path / "file").glob("*.png")}
    [own] = [name for name in names if name.startswith("tiles-")]
    assert run("asset", own, "--pack", CRYPT).stdout == (tmp_path / "file" / own).read_bytes()
    assert (Image.open(tmp_path / "file" / own).convert("RGBA").tobytes() ==
            Image.open(CRYPT / "tiles.png").convert("RGBA").tobytes())


def test_repainting_a_tile_changes_the_id_and_moves_nothing(tmp_path):
    folder = copy_of(CRYPT, tmp_path)
    sheet = Image.open(folder / "tiles.png").convert("RGBA")
    sheet.putpixel((3, 3), (1, 2, 3, 255))
    sheet.save(folder / "tiles.png")
    assert check(folder)["pictures"][0] != check(CRYPT)["pictures"][0]
    before, after = (json.loads(generate("dungeon", pack=str(pack), preset="deep", seed="a"))
                     for pack in (CRYPT, folder))
    assert before["parameters"].pop("pack") != after["parameters"].pop("pack")
    assert before == after


def batch(folder, tasks, *flags, status=0):
    return run("batch", "-", *flags, input=json.dumps({"tasks": tasks}).encode(),
               cwd=folder, status=status)


def test_an_export_puts_pictures_beside_every_map_and_prunes_the_old_ones(tmp_path):
    task = {"generator": "dungeon", "parameters": {"seed": "a", "format": "tmx"},
            "vary": [{"name": "preset", "values": ["easy", "deep"]}],
            "file": "{pack}/{preset}/floor.{format}"}
    folder = copy_of(CRYPT, tmp_path)
    for _ in range(2):
        batch(tmp_path, [task], "--pack", folder, "--out", "site", "--prune")
        wanted = set()
        for preset in ("easy", "deep"):
            path = tmp_path / f"site/crypt/{preset}/floor.tmx"
            assert path.read_bytes() == generate("dungeon", pack=str(folder), preset=preset,
                                                 **task["parameters"])
            wanted |= {path.with_name(name) for name in pictures_of(path)}
        assert wanted and set((tmp_path / "site").rglob("*.png")) == wanted
        manifest = json.loads((tmp_path / "site/manifest.json").read_text())
        assert {tmp_path / "site" / each["file"] for each in manifest["assets"]} == wanted
        for item in manifest["items"]:
            assert f"pack=crypt%40{check(folder)['id']}" in item["url"]
            assert "preset" not in item["url"]
        Image.open(folder / "tiles.png").rotate(180).save(folder / "tiles.png")


def test_only_the_flag_takes_a_path(tmp_path):
    (tmp_path / "test.pack").write_bytes(file := pack_of("rat", tmp_path))
    for name in ("test", f"test@{id_of(file)}"):
        batch(tmp_path, [seeds("dungeon", 1, 2, pack=name)], "--pack", "test.pack")
    for name, status, words in [("test.pack", 2, b"never a path"), (str(SAMPLER), 2, b"a path"),
                                ("rat", 1, b'no pack "rat"'), ("test@0", 1, b"The latest")]:
        tasks = [seeds("dungeon", 1, 2, pack=name)]
        assert words in batch(tmp_path, tasks, "--pack", "test.pack", status=status).stderr
