"""What the writers of types need to know of OpenAPI's schemas."""

from typing import Any

Json = dict[str, Any]


def referred_name(schema: Json) -> str:
    return str(schema["$ref"]).rsplit("/", 1)[1]


def resolve(schemas: Json, schema: Json) -> Json:
    while "$ref" in schema:
        schema = schemas[referred_name(schema)]
    return schema


def generators(schemas: Json) -> dict[str, str]:
    """For each generator, the stem of its schemas' names: "DungeonSearch" for dungeon/search."""
    return {
        schema["properties"]["generator"]["const"]: name.removesuffix("Reply")
        for name, schema in schemas.items()
        if "const" in schema.get("properties", {}).get("generator", {})
    }


def summary(schema: Json) -> str:
    return " ".join(schema.get("description", "").split())
