"""Bytes that are easy to overlook in a header or a body."""

import http.client

import pytest

CHUNKS = b"6\r\nseed=a\r\n0\r\n\r\n"


@pytest.mark.parametrize("header, body, statuses", [
    (b"Transfer-Encoding: \t Chunked", CHUNKS, {200}),
    (b"Transfer-Encoding: chunked ", CHUNKS, {400, 200}),  # libmicrohttpd 1.0 drops the blank.
    (b"Transfer-Encoding: chunked\xc2\xa0", CHUNKS, {400, 501}),
    (b"Content-Length: \t 6", b"seed=a", {200}),
    (b"Content-Length: 6\r\nContent-Length: 6\xc2\xa0", b"seed=a", {400}),
])
def test_a_body_is_framed_exactly_or_refused(daemon, header, body, statuses):
    with daemon.socket() as link:
        link.sendall(b"POST /v1/dungeon HTTP/1.1\r\nHost: a\r\n" + header + b"\r\n\r\n" + body)
        with http.client.HTTPResponse(link) as reply:
            reply.begin()
            assert reply.status in statuses
            assert reply.status != 200 or b'"seed":"a"' in reply.read()


@pytest.mark.parametrize("body, shown", [
    (b'{"seed": "a"}\x1a', "near '\\x1A'."),
    (b'{"seed": \x1b[2J}', "near '\\x1B'."),
    (b'{"seed": "\\\xc3\xa9"}', "\\xC3'."),
])
def test_a_syntax_error_quotes_odd_bytes_as_escapes(daemon, body, shown):
    reply = daemon.post("/v1/dungeon", body)
    assert reply.status == 400
    assert shown in reply.json["detail"]


def test_a_huge_exponent_cancels_as_many_zeros(daemon):
    zeros = 2_000_000
    reply = daemon.content("dungeon", seed="a", rooms=f"0.{'0' * zeros}7e{zeros + 1}")
    assert reply["parameters"]["rooms"] == 7
