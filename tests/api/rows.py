"""Reaches into a cache file, to age or damage it as time and disks do."""

import ctypes
import sqlite3
from contextlib import closing, contextmanager

XXHASH = ctypes.CDLL("libxxhash.so.0")
XXHASH.XXH3_64bits_withSeed.argtypes = [ctypes.c_char_p, ctypes.c_size_t, ctypes.c_uint64]
XXHASH.XXH3_64bits_withSeed.restype = ctypes.c_int64


def xxh3(data, seed=0):
    return XXHASH.XXH3_64bits_withSeed(data, len(data), seed % 2**64)


def execute(path, sql, *values):
    with closing(sqlite3.connect(path, timeout=60)) as database, database:
        return database.execute(sql, values).fetchall()


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, timeout=60)) as database:
        database.execute("BEGIN EXCLUSIVE")
        yield


def flip_a_byte(path, where="request NOT NULL"):
    """Damages every body of the entries that match."""
    bodies = execute(
        path,
        "SELECT b.id, bytes FROM entries JOIN bodies b " f"ON b.id IN (plain, gzip) WHERE {where}",
    )
    assert bodies
    for body_id, body in bodies:
        damaged = bytearray(body)
        damaged[len(body) // 2] ^= 1
        execute(path, "UPDATE bodies SET bytes = ? WHERE id = ?", bytes(damaged), body_id)


def forge(path, url, body):
    """Gives an entry another plain body with a good checksum, as a release that drifted would."""
    ((key, rest, revision, facts),) = execute(
        path, "SELECT id, key_rest, revision, facts FROM entries WHERE request = ?", url
    )
    checksum = etag = xxh3(body)
    for part in (key, rest, revision, 0, etag, xxh3(facts.encode())):
        checksum = xxh3(part.to_bytes(8, "little", signed=True), checksum)
    ((body_id,),) = execute(
        path, "INSERT INTO bodies VALUES (NULL, ?, ?) RETURNING id", checksum, body
    )
    execute(
        path,
        "UPDATE entries SET plain = ?, gzip = NULL, etag = ?, size = ? WHERE id = ?",
        body_id,
        etag,
        len(body),
        key,
    )


def assert_sound(path):
    assert execute(path, "PRAGMA integrity_check") == [("ok",)]
    assert execute(path, "SELECT count(plain) + count(gzip), total(size) FROM entries") == execute(
        path, "SELECT count(*), total(length(bytes)) FROM bodies"
    )
