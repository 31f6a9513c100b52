"""Replies.cs: a class for every reply, of a kind that Unity's JsonUtility can fill."""

from xml.sax.saxutils import escape

from schemas import Json, generators, referred_name, resolve, summary

# The names that release 1.0 gave, by where each first stands in a reply. Later classes take their
# schema's name.
RELEASED = {
    "Problem.errors": "BadParameter",
    "DungeonReply": "Dungeon",
    "DungeonReply.parameters": "DungeonParameters",
    "DungeonReply.rooms": "Room",
    "DungeonReply.rooms.position": "RoomPosition",
    "DungeonReply.rooms.doors": "RoomDoors",
    "DungeonReply.rooms.entities": "Entity",
    "DungeonReply.doors": "Door",
    "DungeonReply.keys": "Key",
    "DungeonSearchReply": "DungeonSearch",
    "DungeonSearchReply.matches": "DungeonMatch",
    "ChestsReply": "Chests",
    "ChestsReply.chests": "Chest",
    "ChestsReply.chests.position": "ChestPosition",
    "TerrainReply": "Chunk",
    "TerrainReply.origin": "ChunkOrigin",
    "TerrainReply.legend": "Biome",
    "TerrainReply.mesh": "ChunkMesh",
    "TerrainWindowReply": "Window",
    "TerrainWindowReply.center": "ChunkPlace",
    "TerrainWindowReply.chunks": "ChunkLink",
    "CrowdReply": "Crowd",
    "CrowdReply.frames": "CrowdFrame",
    "CrowdReply.frames.agents": "Agent",
    "CrowdReply.frames.agents.position": "AgentPosition",
    "SnakesReply": "Snakes",
    "SnakesReply.frames": "SnakesFrame",
    "SnakesReply.frames.snakes": "Snake",
    "SnakesReply.frames.snakes.nodes": "SnakeNode",
    "SnakesReply.frames.food": "Food",
}
# A lone number is a double, as a world is far wider than a float can measure, but in these.
WITH_FLOATS = {"Chunk", "Agent", "AgentPosition", "Snake", "SnakeNode", "Food"}
STRUCTS = {"ChunkPlace"}
OTHER_REPLIES = ["Problem", "Catalogue", "PackList", "Daily"]
IN_EVERY_REPLY = ("generator", "seed", "version")
# A field of such a name is written with an @.
KEYWORDS = set("""abstract as base bool break byte case catch char checked class const continue
    decimal default delegate do double else enum event explicit extern false finally fixed float
    for foreach goto if implicit in int interface internal is lock long namespace new null object
    operator out override params private protected public readonly ref return sbyte sealed short
    sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked
    unsafe ushort using virtual void volatile while""".split())
INT_MAX = 2**31 - 1

TEMPLATE = """using System;

namespace Seedbed
{
    /// <summary>What every generator's reply starts with.</summary>
    [Serializable] public class Reply { public string generator, seed; public int version; }
%s}
"""


def comment(schema: Json, indent: str) -> str:
    text = escape(summary(schema))
    return f"{indent}/// <summary>{text}</summary>\n" if text else ""


class Classes:
    def __init__(self, schemas: Json) -> None:
        self.schemas = schemas
        self.names = {id(self.find(path)): name for path, name in RELEASED.items()}
        self.texts: dict[str, str] = {}

    def find(self, path: str) -> Json:
        root, *fields = path.split(".")
        schema: Json = self.schemas[root]
        for field in fields:
            schema = resolve(self.schemas, schema["properties"][field])
            schema = resolve(self.schemas, schema.get("items", schema))
        return schema

    def type_of(self, schema: Json, name: str, real: str) -> str:
        """`name` is for a class that has none, and `real` is the type of a number."""
        if "$ref" in schema:
            name = referred_name(schema)
            return self.type_of(self.schemas[name], name, real)
        kind = schema["type"]
        if kind == "array":
            return self.type_of(schema["items"], name, "float") + "[]"
        if kind == "object":
            return self.declare(schema, self.names.setdefault(id(schema), name))
        if kind == "integer":
            reach = max(abs(schema.get(bound, 0)) for bound in ("minimum", "maximum"))
            return "long" if schema.get("format") == "int64" or reach > INT_MAX else "int"
        return {"number": real, "string": "string", "boolean": "bool"}[kind]

    def declare(self, schema: Json, name: str) -> str:
        if name in self.texts:
            return name
        self.texts[name] = ""  # A class may refer to itself.
        is_reply = all(field in schema["properties"] for field in IN_EVERY_REPLY)
        head = f"struct {name}" if name in STRUCTS else f"class {name}" + " : Reply" * is_reply
        text = f"\n{comment(schema, ' ' * 4)}    [Serializable] public {head}\n    {{\n"
        for field, member in schema["properties"].items():
            if not (is_reply and field in IN_EVERY_REPLY):
                inner = name.removesuffix("Reply") + field.title().replace("_", "")
                kind = self.type_of(member, inner, "float" if name in WITH_FLOATS else "double")
                mark = "@" * (field in KEYWORDS)
                text += f"{comment(member, ' ' * 8)}        public {kind} {mark}{field};\n"
        self.texts[name] = text + "    }\n"
        return name


def write(schemas: Json) -> str:
    classes = Classes(schemas)
    for name in [*OTHER_REPLIES, *(stem + "Reply" for stem in generators(schemas).values())]:
        classes.type_of(schemas[name], name, "double")
    return TEMPLATE % "".join(classes.texts.values())
