"""Packs in the daemon: uploads, a served folder, and jobs."""

import gzip
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import rows
from harness import ADMIN, counts, generate, read_reply, run, seeds, wait_until
from packing import (CRYPT, REVALIDATE, ROOM, check, copy_of, edit, id_of, monsters_in, pack_of,
                     upload, write_pack)


@pytest.fixture(scope="module")
def rats(tmp_path_factory):
    return pack_of("rat", tmp_path_factory.mktemp("packs"))


@pytest.fixture(scope="module")
def newts(tmp_path_factory):
    return pack_of("newt", tmp_path_factory.mktemp("packs"))


def floor(daemon, pack, headers=None):
    return daemon.get("/v1/dungeon?seed=a&interiors=true", headers, pack=pack)


def monsters(daemon, pack):
    return monsters_in(floor(daemon, pack).json)


def delete(daemon, reference):
    return daemon.request("DELETE", f"/v1/packs/{reference}", headers=ADMIN)


def test_a_name_means_the_latest_and_an_id_always_the_same(serve, rats, newts):
    daemon = serve()
    first = upload(daemon, rats)
    latest = floor(daemon, "test")
    pinned = floor(daemon, first)
    assert latest.json["parameters"]["pack"] == first and latest.body == pinned.body
    assert pinned.headers["X-Cache"] == "HIT"
    for _ in range(5):  # A reply that is kept ready must not lend its headers to the other.
        assert floor(daemon, "test").headers["Cache-Control"] == REVALIDATE
        assert "max-age" in floor(daemon, first).headers["Cache-Control"]
    held = {"If-None-Match": latest.headers["ETag"]}
    unchanged = floor(daemon, "test", held)
    assert (unchanged.status, unchanged.headers["Cache-Control"]) == (304, REVALIDATE)

    second = upload(daemon, newts)
    assert monsters(daemon, "test") == {"newt"}
    assert monsters_in(floor(daemon, "test", held).json) == {"newt"}
    assert monsters(daemon, first) == {"rat"}
    [listed] = daemon.get("/v1/packs").json["packs"]
    assert listed["ids"] == [id_of(newts), id_of(rats)] and listed["id"] == id_of(newts)
    assert [(each["name"], each["generator"]) for each in listed["presets"]] == [
        ("easy", "dungeon")]

    upload(daemon, rats, status=200)  # Going back.
    daemon.restart()
    assert (monsters(daemon, "test"), monsters(daemon, second)) == ({"rat"}, {"newt"})


def test_an_unknown_or_deleted_id_is_an_error_even_if_it_is_cached(serve, rats, newts):
    daemon = serve()
    first, second = upload(daemon, rats), upload(daemon, newts)
    assert monsters(daemon, second) == {"newt"}
    assert delete(daemon, "test").status == 400
    assert [delete(daemon, second).status for _ in range(2)] == [200, 404]
    for reference, status, words in [
            (second, 404, f"The latest of that name is {first}"), (first[:-1], 404, "no pack"),
            (f"other@{id_of(rats)}", 404, "no pack"), ("tesst", 404, "Did you mean test?"),
            ("../test", 400, "never a path"), ("Test", 400, "a-z"), ("test@", 400, "NAME@ID")]:
        reply = floor(daemon, reference)
        assert reply.status == status and words in reply.errors["pack"]
    assert daemon.post("/v1/jobs", {"tasks": [seeds("dungeon", 1, 2, pack=second)]},
                       ADMIN).status == 404
    daemon.restart()
    assert monsters(daemon, "test") == {"rat"}
    assert counts(daemon.finish_job(daemon.start_job({"mode": "verify"})))[-2:] == [0, 0]


def test_an_upload_survives_a_kill_a_purge_and_a_corrupt_cache(serve, rats):
    daemon = serve()
    reference = upload(daemon, rats)
    daemon.kill()
    daemon.start()
    body = floor(daemon, reference).body
    assert monsters_in(json.loads(body)) == {"rat"}
    assert daemon.request("DELETE", "/v1/cache", headers=ADMIN).json["purged"] == 1
    daemon.stop()
    run("cache", "purge", cwd=daemon.folder)
    with open(daemon.db, "r+b") as file:
        file.write(b"rubbish" * 10000)
    daemon.start()
    reply = floor(daemon, reference)
    assert (reply.body, reply.headers["X-Cache"]) == (body, "MISS")
    assert daemon.get(f"/v1/packs/{reference}", ADMIN).body == rats


def test_a_damaged_row_never_passes_for_its_id(serve, rats, newts):
    daemon = serve()
    reference = upload(daemon, rats)
    daemon.stop()
    rows.execute(daemon.folder / "seedbed.db.packs", "UPDATE packs SET body = ?", newts)
    daemon.start()
    assert "is damaged" in daemon.log
    assert floor(daemon, reference).status == 404
    upload(daemon, rats)
    assert monsters(daemon, reference) == {"rat"}


def test_a_ruined_store_is_left_for_the_operator_and_a_deleted_one_is_written_again(serve, rats):
    daemon = serve()
    reference = upload(daemon, rats)
    store = daemon.folder / "seedbed.db.packs"
    store.unlink()
    wait_until(lambda: "written again" in daemon.log)
    daemon.restart()
    assert monsters(daemon, reference) == {"rat"}
    daemon.stop()
    store.write_bytes(b"rubbish" * 1000)
    result = run("serve", "--listen", "127.0.0.1:0", cwd=daemon.folder, status=1)
    assert b"Restore it" in result.stderr and store.read_bytes() == b"rubbish" * 1000


def test_pack_files_are_the_admins_and_pictures_are_public(serve):
    daemon = serve()
    file = CRYPT.with_suffix(".pack").read_bytes()
    assert daemon.request("PUT", "/v1/packs/crypt", file).status == 401
    reference = upload(daemon, file, "crypt")
    for method in ("GET", "DELETE"):
        assert daemon.request(method, f"/v1/packs/{reference}").status == 401
    made = daemon.get("/v1/dungeon?seed=a&pack=crypt&format=tmj")
    assert made.body == generate("dungeon", seed="a", pack=str(CRYPT), format="tmj")
    for tile_set in made.json["tilesets"]:
        picture = daemon.get(f"/v1/assets/{tile_set['image']}")
        assert picture.body == run("asset", tile_set["image"], "--pack", CRYPT).stdout
        assert "max-age" in picture.headers["Cache-Control"]
    assert daemon.get("/v1/assets/tiles-0000000000000000.png").status == 404


def test_a_bad_upload_is_refused_and_changes_nothing(serve, rats):
    daemon = serve("--packs-mb", 0)
    for name, body, status, words in [
            ("test", b"", 400, "not a pack file"), ("test", b'{"name": "test"}', 400, "pack build"),
            ("test", rats[:-1], 400, "cut short"), ("other", rats, 400, "is called test"),
            ("test@" + "0" * 32, rats, 400, "is called test"), ("test", rats, 422, "--packs-mb")]:
        reply = daemon.request("PUT", f"/v1/packs/{name}", body, ADMIN)
        assert reply.status == status and words in reply.json["detail"]
    assert daemon.get("/v1/packs").json == {"packs": []}


def test_only_the_admins_pack_may_be_larger_than_other_bodies(serve, tmp_path):
    items = [{"name": f"item {i}", "properties": {"lore": "a" * 60000}} for i in range(80)]
    run("pack", "build", write_pack(tmp_path / "big", items=items), cwd=tmp_path)
    file = (tmp_path / "test.pack").read_bytes()
    assert len(file) > 4 << 20
    daemon = serve()
    upload(daemon, file)
    zipped = ADMIN | {"Content-Encoding": "gzip"}
    assert daemon.request("PUT", "/v1/packs/test", gzip.compress(file, 1), zipped).status == 200
    token = f"Authorization: {ADMIN['Authorization']}\r\n"
    for header, size in (("", len(file)), (token, (64 << 20) + 1)):
        with daemon.socket() as link:
            link.sendall(f"PUT /v1/packs/test HTTP/1.1\r\nHost: x\r\n{header}"
                         f"Content-Length: {size}\r\n\r\n".encode())
            reply = read_reply(link)
        assert reply.status == 413 and "64 MiB" in reply.json["detail"]


def test_daemons_on_one_database_share_their_uploads(serve, rats):
    one, other = serve(), serve("--cache-mb", 0)
    reference = upload(one, rats)
    wait_until(lambda: floor(other, reference).status == 200)
    assert delete(other, reference).status == 200
    wait_until(lambda: one.get("/v1/packs").json["packs"] == [])


@pytest.mark.concurrent
def test_requests_get_whole_packs_while_they_are_replaced(serve, rats, newts):
    daemon = serve()
    expected = {upload(daemon, rats): {"rat"}, f"test@{id_of(newts)}": {"newt"}}

    def play(seed):
        made = daemon.content("dungeon", seed=str(seed), pack="test", preset="easy")
        [monster] = expected[made["parameters"]["pack"]]
        assert monsters_in(made) <= {monster} and made["parameters"]["rooms"] == 6 + len(monster)

    with ThreadPoolExecutor(3) as pool:
        players = [pool.submit(play, seed) for seed in range(40)]
        while not players[-1].done():
            assert delete(daemon, upload(daemon, newts)).status == 200
    for player in players:
        player.result()


def save(path, text):
    """As Tiled does: a new file takes the place of the old."""
    path.with_name(path.name + ".AbCdEf").write_text(text)
    path.with_name(path.name + ".AbCdEf").replace(path)


@pytest.mark.concurrent
def test_each_save_shows_in_the_very_next_request(serve, tmp_path):
    folder = write_pack(tmp_path / "packs/test", {"maps/a.txt": "#"}, maps=["maps/*.txt"])
    daemon = serve("--packs", "packs")
    for width in range(2, 12):
        (save if width % 2 else type(folder).write_text)(folder / "maps/a.txt", "#" * width)
        assert daemon.content("map", seed="a", pack="test", name="a")["width"] == width
    save(folder / "maps/b.txt", "..")
    assert daemon.content("map", seed="a", pack="test", name="b")["width"] == 2
    shutil.copy(CRYPT.with_suffix(".pack"), tmp_path / "packs")
    assert [each["name"] for each in daemon.get("/v1/packs").json["packs"]] == ["crypt", "test"]
    (tmp_path / "packs/crypt.pack").unlink()
    assert floor(daemon, "crypt").status == 404


def test_a_broken_save_keeps_the_last_good_pack_and_says_what_is_wrong(serve, tmp_path):
    folder = copy_of(CRYPT, tmp_path / "packs")
    daemon = serve("--packs", "packs")
    url = "/v1/dungeon?seed=a&pack=crypt&format=tmx"
    good = daemon.get(url).body
    edit(folder / "rooms/nave.tmx", "tiles.tsx", "tyles.tsx")
    assert daemon.get(url).body == good
    assert "faults" not in daemon.get("/v1/packs").json
    [fault] = daemon.get("/v1/packs", ADMIN).json["faults"]
    assert (fault["source"], fault["file"]) == ("crypt", "rooms/nave.tmx")
    assert "tyles.tsx" in fault["message"] and fault["message"] in daemon.log

    shutil.copy(folder / "tiles.tsx", folder / "tyles.tsx")  # A mend in a file that was missing.
    listed = daemon.get("/v1/packs", ADMIN).json
    assert listed["faults"] == [] and listed["packs"][0]["ids"] == [check(folder)["id"]]
    assert delete(daemon, f"crypt@{check(folder)['id']}").status == 422


def test_a_served_pack_reads_nothing_outside_the_folder(serve, tmp_path):
    outside = write_pack(tmp_path / "packs-private", {"secret.txt": ROOM}, name="linked")
    packs = tmp_path / "packs"
    write_pack(packs / "fine", {"../shared/room.txt": ROOM}, "fine", maps=["../shared/room.txt"])
    for name, path in {"up": "../../packs-private/secret.txt", "link": "secret.txt",
                       "whole": f"{outside}/*.txt"}.items():
        write_pack(packs / name, name=name, maps=[path])
    (packs / "link/secret.txt").symlink_to(outside / "secret.txt")
    (packs / "linked").symlink_to(outside)
    (packs / "crypt.pack").symlink_to(CRYPT.with_suffix(".pack"))
    os.mkfifo(packs / "pipe.pack")
    listed = serve("--packs", packs).get("/v1/packs", ADMIN).json
    assert [each["name"] for each in listed["packs"]] == ["fine"]
    assert {each["source"] for each in listed["faults"] if "is served" in each["message"]} == {
        "up", "link", "whole", "linked", "crypt.pack", "pipe.pack"}


def test_a_volume_that_swaps_its_files_by_a_link_is_followed(serve, tmp_path, rats, newts):
    """Kubernetes updates a ConfigMap in this way."""
    packs = tmp_path / "packs"
    for name, file in {"..1": rats, "..2": newts}.items():
        (packs / name).mkdir(parents=True)
        (packs / name / "test.pack").write_bytes(file)
    (packs / "..data").symlink_to("..1")
    (packs / "test.pack").symlink_to("..data/test.pack")
    daemon = serve("--packs", packs)
    assert monsters(daemon, "test") == {"rat"}
    (packs / "..new").symlink_to("..2")
    (packs / "..new").replace(packs / "..data")
    assert monsters(daemon, "test") == {"newt"}


def test_a_job_keeps_its_pack_through_a_new_upload_a_delete_and_a_kill(serve, rats, newts):
    daemon = serve()
    reference = upload(daemon, rats)
    with rows.locked(daemon.db):  # This holds the job up.
        job = daemon.start_job({"tasks": [seeds("dungeon", 1, 3, pack="test", preset="easy")]})
        upload(daemon, newts)
        assert delete(daemon, reference).status == 200
        assert "finished_at" not in daemon.job(job)
        daemon.kill()
    daemon.start()
    assert counts(daemon.finish_job(job)) == ["done", 3, 3, 0, 0, 0]
    assert rows.execute(daemon.folder / "seedbed.db.jobs", "SELECT * FROM packs") == []
    upload(daemon, rats)
    reply = daemon.get("/v1/dungeon", seed="2", pack=reference, rooms=9, interiors=True)
    assert reply.headers["X-Cache"] == "HIT" and monsters_in(reply.json) == {"rat"}
