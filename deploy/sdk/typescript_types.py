"""schema.d.ts: a type for every schema, and tables of them by generator."""

import json

from schemas import Json, generators, referred_name, summary

SCALARS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}
SEED = "string | number | bigint"


def comment(schema: Json, indent: str) -> str:
    text = summary(schema).replace("*/", "*\\/")
    return f"{indent}/** {text} */\n" if text else ""


def object_type(schema: Json, indent: str, is_request: bool) -> str:
    if "properties" not in schema:
        return "Record<string, unknown>"
    text = "{\n"
    for name, member in schema["properties"].items():
        mark = "" if name in schema.get("required", []) else "?"
        kind = SEED if is_request and name == "seed" else type_of(member, indent + "  ")
        text += f"{comment(member, indent + '  ')}{indent}  {name}{mark}: {kind};\n"
    return text + indent + "}"


def type_of(schema: Json, indent: str = "", is_request: bool = False) -> str:
    if "$ref" in schema:
        return referred_name(schema)
    if "const" in schema:
        return json.dumps(schema["const"])
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if schema.get("type") == "array":
        return f"Array<{type_of(schema['items'], indent)}>"
    if schema.get("type") == "object":
        return object_type(schema, indent, is_request)
    return SCALARS[schema["type"]] if "type" in schema else "unknown"


def table(name: str, types: dict[str, str]) -> str:
    rows = "".join(f'  "{generator}": {kind};\n' for generator, kind in types.items())
    return f"\nexport interface {name} {{\n{rows}}}\n"


def write(schemas: Json) -> str:
    stems = generators(schemas)
    requests = {name: stem + "Request" for name, stem in stems.items()}
    text = ""
    for name, schema in schemas.items():
        kind = type_of(schema, is_request=name in requests.values())
        text += f"\n{comment(schema, '')}export type {name} = {kind};\n"
    frames = {name: f'NonNullable<{stem}Reply["frames"]>[number]' for name, stem in stems.items()
              if "frames" in schemas[stem + "Reply"]["properties"]}
    return (text + table("Requests", requests)
            + table("Replies", {name: stem + "Reply" for name, stem in stems.items()})
            + table("Frames", frames))
