"""Holds replies to openapi.yaml."""

import functools
import re
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
CSHARP_KEYWORDS = set(
    """
    abstract as base bool break byte case catch char checked class const continue decimal default
    delegate do double else enum event explicit extern false finally fixed float for foreach goto if
    implicit in int interface internal is lock long namespace new null object operator out override
    params private protected public readonly ref return sbyte sealed short sizeof stackalloc static
    string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual
    void volatile while""".split()
)


def close(node):
    """The published schemas leave room for later fields. Today's replies must have no other."""
    if isinstance(node, dict):
        if node.get("type") == "object" and "properties" in node:
            node.setdefault("additionalProperties", False)
        node = node.values()
    for child in node:
        if isinstance(child, (dict, list)):
            close(child)


@functools.cache
def spec():
    document = yaml.load((ROOT / "openapi.yaml").read_text(), Loader=yaml.CSafeLoader)
    close(document)
    return document


def resolve(node):
    while "$ref" in node:
        keys, node = node["$ref"].split("/")[1:], spec()
        for key in keys:
            node = node[key]
    return node


def thin(value):
    """Keeps both ends of each long list, as the validator takes 20 microseconds an item."""
    if isinstance(value, dict):
        return {key: thin(member) for key, member in value.items()}
    if isinstance(value, list):
        return [thin(item) for item in (value if len(value) <= 24 else value[:20] + value[-4:])]
    return value


def check_json_utility_can_read(value, in_list=False):
    assert value is not None
    if isinstance(value, dict):
        for key, member in value.items():
            assert re.fullmatch("[a-z][a-z0-9_]*", key) and key not in CSHARP_KEYWORDS, key
            check_json_utility_can_read(member)
    elif isinstance(value, list):
        assert not in_list, "a list directly inside a list"
        for item in value:
            check_json_utility_can_read(item, in_list=True)


def validate(value, schema):
    resolver = jsonschema.RefResolver("", spec())
    jsonschema.Draft202012Validator(schema, resolver=resolver).validate(value)


def declared_response(method, path, status):
    for template, operations in spec()["paths"].items():
        if re.fullmatch(re.sub(r"\{\w+\}", ".+", template), path) and method in operations:
            responses = operations[method]["responses"]
            general = "default" if status in (405, 408, 431) else None
            declared = responses.get(str(status)) or responses.get(general)
            assert declared, f"{status} is not declared for {method} {template}"
            return resolve(declared)
    assert status >= 400, f"{method} {path} is not in openapi.yaml"
    return spec()["components"]["responses"]["NotFound"]


def check(method, url, reply):
    if method == "OPTIONS":
        return
    declared = declared_response(
        "get" if method == "HEAD" else method.lower(), url.split("?")[0], reply.status
    )
    for name, header in declared.get("headers", {}).items():
        header = resolve(header)
        if header.get("required") or name in reply.headers:
            validate(reply.headers[name], header["schema"])
    if reply.status >= 400:
        assert reply.headers["Cache-Control"] == "no-store"
    if reply.status == 304:
        return
    media_type = reply.headers["Content-Type"].split(";")[0]
    schema = declared["content"][media_type].get("schema")
    if schema and method != "HEAD" and "tilesets" not in reply.json:
        sample = thin(reply.json)
        validate(sample, schema)
        check_json_utility_can_read(sample)
        if reply.status >= 400:
            assert reply.json["status"] == reply.status
            assert reply.json["type"] in resolve(schema)["properties"]["type"]["examples"]
