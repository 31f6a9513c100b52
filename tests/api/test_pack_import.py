"""What designers' files become in a pack, and how the broken ones are refused."""

import base64
import ctypes
import gzip
import io
import json
import os
import select
import socket
import struct
import zlib
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import rows
from harness import generate, run
from packing import ROOM, SAMPLER, build, check, copy_of, edit, faults_of, write_pack
from shipping import tool

ART = {name: (SAMPLER / name).read_bytes() for name in ("tiles.png", "tiles.tsx", "tree.png")}
FLOOR, WALL, FLIP_X = 1, 2, 1 << 31
CELLS = [WALL, WALL, WALL | FLIP_X, FLOOR, FLOOR, 0]
RAW = struct.pack("<6I", *CELLS)


def map_of(pack, name, **params):
    return generate("map", pack=str(pack), name=name, **params)


def plan_of(pack, name):
    """The tiles as rows of text, from the top."""
    reply = json.loads(map_of(pack, name))
    text = "".join(".#+O "[code] for code in reply["tiles"])
    return [text[at:at + reply["width"]] for at in range(0, len(text), reply["width"])][::-1]


def entities_of(pack, name):
    return {each["name"]: each for each in json.loads(map_of(pack, name))["entities"]}


def properties_of(thing):
    return {each["name"]: (each["type"], each["value"]) for each in thing["properties"]}


def tmx(inside, width=3, height=2, head="", **attributes):
    attributes = {"orientation": "orthogonal", "width": width, "height": height, "tilewidth": 8,
                  "tileheight": 8, **attributes}
    listed = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return f'{head}<map {listed}><tileset firstgid="1" source="tiles.tsx"/>{inside}</map>'


def layer(data, width=3, height=2):
    return f'<layer name="Ground" width="{width}" height="{height}">{data}</layer>'


def packed(raw, compression=""):
    text = base64.b64encode(raw).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


def zstd(raw):
    library = ctypes.CDLL("libzstd.so.1")
    out = ctypes.create_string_buffer(len(raw) + 64)
    size = library.ZSTD_compress(out, ctypes.c_size_t(len(out)), raw, ctypes.c_size_t(len(raw)), 3)
    return out.raw[:size]


CSV = layer(f'<data encoding="csv">{",".join(map(str, CELLS))}</data>')


def map_pack(folder, text, file="m.tmx", files=None, **fields):
    return write_pack(folder, {**ART, file: text, **(files or {})}, maps=[file], **fields)


def test_every_layer_encoding_in_xml_and_json_gives_the_same_pack(tmp_path):
    packings = {"": RAW, "zlib": zlib.compress(RAW), "gzip": gzip.compress(RAW), "zstd": zstd(RAW)}
    listed = "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in CELLS)
    sources = [("m.tmx", tmx(each)) for each in [
        CSV, layer(f"<data>{listed}</data>"),
        *(layer(packed(raw, how)) for how, raw in packings.items())]]
    for data in [{"data": CELLS}, *({"data": base64.b64encode(raw).decode(), "encoding": "base64",
                                     "compression": how} for how, raw in packings.items())]:
        sources.append(("m.tmj", json.dumps({
            "type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8,
            "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}],
            "layers": [{"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, **data}]})))
    files = {build(map_pack(tmp_path / "pack", text, file)) for file, text in sources}
    assert len(files) == 1
    assert plan_of(tmp_path / "pack", "m") == ["###", ".. "]


def test_each_way_of_marking_a_tile_solid_counts():
    assert plan_of(SAMPLER, "yard") == [
        "####+####",
        "#.......#",
        "#.O...#.#",  # The property `collides` on an obstacle, and a collision shape.
        "+.......+",
        "#.......#",
        "#.......#",
        "####+####"]
    assert [row[12:19] for row in plan_of(SAMPLER, "dunes")[:4]] == [  # A layer that is named.
        ".......", ".....#.", ".......", "       "]
    assert plan_of(SAMPLER, "Gate") == ["#######", "#.....#", "#.....#", "#.....#", "###+###"]
    assert plan_of(SAMPLER, "Tower") == ["####", "#..#", "####"]  # From a file of its own.
    assert plan_of(SAMPLER, "cell")[-1] == " ###+###"


def test_objects_stand_on_their_tiles_and_keep_their_properties():
    yard = entities_of(SAMPLER, "yard")
    assert {name: (each["kind"], each["x"], each["y"]) for name, each in yard.items()
            if name in ("lamp", "tree", "newt")} == {
        "lamp": ("chest", 1, 5), "tree": ("object", 7, 2), "newt": ("monster", 3, 4)}
    assert properties_of(yard["lamp"]) == {"locked": ("bool", "false"), "gold": ("int", "9")}
    assert properties_of(yard["tree"]) == {"wood": ("int", "3")}
    camp = entities_of(SAMPLER, "dunes")["camp"]  # West of an infinite map's origin.
    assert (camp["x"], camp["y"]) == (13, 14)
    assert properties_of(camp) == {"loot.gold": ("int", "4"), "loot.rare": ("bool", "true")}
    newt = entities_of(SAMPLER, "Gate")["newt"]  # Its pivot is at its feet.
    assert (newt["x"], newt["y"], properties_of(newt)["hp"]) == (1, 3, ("int", "7"))


def test_a_pack_has_the_same_bytes_wherever_and_whenever_it_is_built(tmp_path):
    folder = copy_of(SAMPLER, tmp_path / "ü *")
    for path in folder.rglob("*"):
        os.utime(path, (0, 0))
    run("pack", "build", ".", cwd=folder, env={"LC_ALL": "de_DE.UTF-8", "TZ": "Asia/Tokyo"})
    assert (folder / "sampler.pack").read_bytes() == SAMPLER.with_suffix(".pack").read_bytes()


def pixels_in_tiled(path):
    """Less the clear margin, which Tiled sizes by the layers' offsets from the map's origin."""
    detached, out = path.with_suffix(".detached.tmx"), path.with_suffix(".drawn.png")
    # tmxrasterizer reads no template by itself.
    for command in (["tiled", "--detach-templates", "--export-map", "tmx", path, detached],
                    ["tmxrasterizer", "--no-smoothing", detached, out]):
        tool(*command, env={"QT_QPA_PLATFORM": "offscreen", "HOME": str(path.parent)})
    drawn = Image.open(out).convert("RGBA")
    return np.array(drawn.crop(drawn.getbbox()))


@pytest.mark.full
@pytest.mark.parametrize("source", ["yard.tmx", "dunes.tmj"])
def test_tiled_draws_an_exported_map_as_it_draws_the_original(tmp_path, source):
    folder = copy_of(SAMPLER, tmp_path)
    edit(folder / "yard.tmx", 'name="Ground"', 'name="Ground" tintcolor="123456"')
    original = pixels_in_tiled(folder / source)
    assert len(np.unique(original.reshape(-1, 4), axis=0)) > 4
    for format in ("tmx", "tmj"):
        out = tmp_path / f"out.{format}"
        map_of(folder, source.split(".")[0], out=str(out))
        assert np.array_equal(pixels_in_tiled(out), original)


def test_ldtk_tiles_keep_their_flips_and_stacks():
    sheet = Image.open(SAMPLER / "tiles.png")
    wall = sheet.crop((8, 0, 16, 8))
    drawn = Image.open(io.BytesIO(map_of(SAMPLER, "Tower", format="png"))).convert("RGBA")
    size = drawn.width // 4
    top_row = [drawn.crop((x * size, 0, (x + 1) * size, size)).resize((8, 8), Image.NEAREST)
               for x in range(4)]
    assert [each.tobytes() for each in top_row] == [each.tobytes() for each in [
        Image.alpha_composite(wall, sheet.crop((16, 8, 24, 16))),
        wall.transpose(Image.FLIP_LEFT_RIGHT), wall.transpose(Image.FLIP_TOP_BOTTOM),
        wall.transpose(Image.ROTATE_180)]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them_give_the_same_pack(tmp_path, encoding):
    folder = copy_of(SAMPLER, tmp_path)
    (folder / "Décor").mkdir()
    (folder / "props.tsj").rename(folder / "Décor/props.tsj")
    edit(folder / "Décor/props.tsj", "tree.png", r"..\\Tree.PNG")
    edit(folder / "yard.tmx", "props.tsj", r"Décor\props.tsj")
    edit(folder / "keep.ldtk", "keep/Tower", r"Keep\\Tower")
    edit(folder / "pack.json", '"dunes.tmj"', r'".\\dunes.tmj"')
    for path in folder.rglob("*.*"):
        if path.suffix != ".png":
            path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert build(folder) == SAMPLER.with_suffix(".pack").read_bytes()


def test_paths_may_be_absolute_or_leave_the_folder(tmp_path):
    write_pack(tmp_path / "art", ART)
    text = tmx(CSV).replace("tiles.tsx", "../art/tiles.tsx")
    folder = write_pack(tmp_path / "pack", {"a/b/deep.txt": "#", "m.tmx": text, ".m.tmx": "junk"},
                        maps=["*.tmx", "**/*.txt", str(SAMPLER / "cell.txt")])
    assert check(folder)["maps"] == ["m", "deep", "cell"]


def test_names_stay_text_in_every_format(tmp_path):
    name = "<a b='&amp;'>\"\\ ]]> %s ../é\t😀"
    quoted = ElementTree.tostring(ElementTree.Element("object", id="1", name=name, x="1", y="9"),
                                  encoding="unicode")
    files = {"tiles.tsx": ART["tiles.tsx"].replace(b"tiles.png", b"../%3C &lt;CON&gt;.png"),
             "../%3C <CON>.png": ART["tiles.png"]}
    folder = map_pack(tmp_path / "pack", tmx(f"{CSV}<objectgroup>{quoted}</objectgroup>"),
                      '<"é">.tmx', files)
    assert list(entities_of(folder, '<"é">')) == [name]
    exported = ElementTree.fromstring(map_of(folder, '<"é">', format="tmx"))
    assert name in [each.get("name") for each in exported.iter("object")]
    assert name in [each["name"] for part in json.loads(map_of(folder, '<"é">', format="tmj"))[
        "layers"] for each in part.get("objects", [])]
    (tmp_path / "out").mkdir()
    map_of(folder, '<"é">', out=str(tmp_path / "out/m.tmx"))
    written = {path.name for path in (tmp_path / "out").glob("*.png")}
    assert written == {each.get("source") for each in exported.iter("image")}
    assert any(each.startswith("3c_con_-") for each in written)

    folder = write_pack(tmp_path / "tables", monsters=[{"name": name, "properties": {name: name}}])
    floor = ElementTree.fromstring(generate("dungeon", pack=str(folder), seed="a", interiors=True,
                                            format="tmx"))
    assert name in [each.get("name") for each in floor.iter("object")]
    assert name in [each.get("value") for each in floor.iter("property")]


def test_one_run_names_every_fault_by_file_place_and_mend(tmp_path):
    files = {**ART, "a.tmx": tmx(CSV, orientation="isometric"), "b.tmx": tmx(CSV)[:-3],
             "c.tmx": tmx(CSV.replace(",0<", ",99<")), "d.txt": "###\n#x#\n",
             "e.tmx": tmx(CSV).replace("tiles.tsx", "gone.tsx"), "f.ldtk": '{"levels": [}',
             "g.tmx": tmx(CSV).replace("tiles.tsx", r"C:\art\tiles.tsx"), "h.gif": "",
             "i.tmx": ""}
    folder = write_pack(tmp_path / "pack", files, maps=[*sorted(set(files) - set(ART)), "x/*.tmx"],
                        monsters=[{"name": "rat", "wieght": 2}, {"name": "bat", "cost": 0}])
    lines = faults_of(folder).splitlines()
    expected = [
        ("pack.json: monsters[0]:", "Did you mean weight?"),
        ("pack.json: monsters[1]:", "cost must be"),
        ("a.tmx:", '"isometric"'),
        ("b.tmx: line 1, column", "not valid XML"),
        ('c.tmx: layer "Ground":', "The tile at 2, 1, number 99"),
        ("d.txt:", "2"),
        ("e.tmx:", 'no file "gone.tsx"'),
        ("f.ldtk: line 1, column 13:", "not valid JSON"),
        ("g.tmx:", "Windows drive"),
        ("h.gif:", ".ldtk"),
        ("i.tmx:", "is empty"),
        ("pack.json: maps[9]:", 'no file "x/*.tmx"')]
    assert len(lines) == len(expected)
    for line, (place, words) in zip(lines, expected):
        assert f"{folder}/{place}" in line and words in line.partition(place)[2]


def test_a_room_that_cannot_be_played_is_refused_at_its_file(tmp_path):
    folder = write_pack(tmp_path, {"fine.txt": ROOM, "shut.txt": ROOM.replace("+", "#")},
                        rooms=["*.txt"])
    [line] = faults_of(folder).splitlines()
    assert "shut.txt:" in line and "door" in line


def test_what_is_left_out_gets_a_warning(tmp_path):
    folder = map_pack(tmp_path, tmx(CSV.replace("<layer", '<layer mode="multiply"')))
    assert 'layer "Ground": warning: Its blend mode' in run("pack", "check", folder).stderr.decode()


def test_no_entity_and_no_url_is_loaded(tmp_path):
    os.mkfifo(tmp_path / "pipe")  # Opening it would hang.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/tiles.tsx"
        for target in (url, tmp_path / "pipe"):
            old_tiled = tmx(CSV, head=f'<!DOCTYPE map SYSTEM "{target}">')
            assert check(map_pack(tmp_path, old_tiled, **{"$schema": str(target)}))["maps"] == ["m"]
            entity = tmx(CSV + "&e;", head=f'<!DOCTYPE map [<!ENTITY e SYSTEM "{target}">]>')
            assert "never loads" in faults_of(map_pack(tmp_path, entity))
            named = map_pack(tmp_path, tmx(CSV).replace("tiles.tsx", str(target)))
            assert ("is a URL" if target == url else "a pipe") in faults_of(named)
        assert select.select([listener], [], [], 0)[0] == []


def png_claiming(size):
    head = b"IHDR" + struct.pack(">IIBBBBB", size, size, 8, 6, 0, 0, 0)
    real = ART["tiles.png"]
    return real[:12] + head + struct.pack(">I", zlib.crc32(head)) + real[33:]


def zeros_packed(megabytes):
    packer = zlib.compressobj(1)
    return b"".join(packer.compress(bytes(1 << 20)) for _ in range(megabytes)) + packer.flush()


def chunk_at(x):
    return f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>'


LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(9))
OVER_A_LIMIT = {
    "nests over 64 deep": lambda: {"m.tmx": tmx("<group>" * 100000)},
    "nests over 64 deep. Flatten": lambda: {"tiles.tsx": '{"a":' * 100000},
    "over 1000000 objects": lambda: {"tiles.tsx": '{"tiles": [' + "{}," * 1000000 + "{}]}"},
    "over 1000000 elements": lambda: {"m.tmx": tmx("<object/>" * 1000001)},
    "may have 1 to 4096 a side": lambda: {"m.tmx": tmx(CSV, width=2**31 - 1, height=2**31 - 1)},
    "It is 16000016 by 16 tiles": lambda: {"m.tmx": tmx(layer(
        f'<data encoding="csv">{chunk_at(0)}{chunk_at(16000000)}</data>'), infinite=1)},
    "does not hold the 6 tiles": lambda: {"m.tmx": tmx(layer(packed(zeros_packed(100), "zlib")))},
    "over 256 layers": lambda: {"m.tmx": tmx(CSV * 257)},
    "within 16384 a side": lambda: {"tiles.png": png_claiming(100000)},
    "over 67108864 tiles and pixels": lambda: {"tiles.png": png_claiming(16384)},
    "declares entities": lambda: {"m.tmx": tmx("&e9;", head=f"<!DOCTYPE map [{LAUGHS}]>")},
}
MEMORY_CAP = ["prlimit", f"--data={64 << 20}"]


@pytest.mark.plain_build
@pytest.mark.parametrize("words", OVER_A_LIMIT)
def test_a_file_over_a_limit_is_refused_in_little_memory(tmp_path, words):
    folder = map_pack(tmp_path, tmx(CSV), files=OVER_A_LIMIT[words]())
    assert words in faults_of(folder, wrapper=MEMORY_CAP)


def sealed(body, format=1):
    file = b"\x89SBPACK\n" + struct.pack("<I", format) + body
    return file + struct.pack("<q", rows.xxh3(file))


@pytest.mark.plain_build
def test_a_huge_or_lying_file_is_refused_in_little_memory(tmp_path):
    folder = map_pack(tmp_path / "pack", "")
    os.truncate(folder / "m.tmx", 1 << 32)
    assert "limit of 64 MiB" in faults_of(folder, wrapper=MEMORY_CAP)
    assert "64" in faults_of(folder / "m.tmx", wrapper=["prlimit", f"--data={256 << 20}"])
    good = SAMPLER.with_suffix(".pack").read_bytes()
    up_to_pictures = b"\1a\0" + bytes(4 + 15 + 2)
    for words, file in {
            "not a pack file": b"PK\3\4" + good[4:],
            "damaged or cut short": good[:-1],
            "as binary data": good[:8] + good[8:].replace(b"\n", b"\r\n"),
            "has format 2": sealed(good[12:-8], format=2),
            "malformed near byte": sealed(b"\1a\0\xff\xff\xff\xff\x0f"),
            "unpacks to over": sealed(up_to_pictures + b"\1\1a\0" + b"\x80\x80\2" * 2)}.items():
        (tmp_path / "a.pack").write_bytes(file)
        assert words in faults_of(tmp_path / "a.pack", wrapper=MEMORY_CAP)


@pytest.mark.plain_build
def test_a_sound_pack_that_outgrows_the_memory_says_so(tmp_path):
    empty = layer(packed(zeros_packed(64), "zlib"), 4096, 4096)
    folder = map_pack(tmp_path, tmx(empty, 4096, 4096))
    assert "needs more memory" in faults_of(folder, wrapper=MEMORY_CAP)
