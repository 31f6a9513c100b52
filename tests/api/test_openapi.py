"""openapi.yaml against the running program. It shares no code with docs/update_reference.py."""

import json

import jsonschema
import pytest

import contract
from harness import ROOT, generate, least_values

SPEC = contract.spec()
CONTENT_ROUTES = [route for route, item in SPEC["paths"].items()
                  if item["get"]["tags"] == ["content"] and "post" in item]
KINDS = {"integer": "integer", "number": "decimal", "boolean": "boolean", "array": "list",
         "string": "text"}
each_route = pytest.mark.parametrize("route", CONTENT_ROUTES)


@pytest.fixture(scope="module")
def catalogue(daemon):
    return daemon.get("/v1/generators").json


@pytest.fixture
def generator(catalogue, route):
    return next(each for each in catalogue["generators"] if each["route"] == route)


def from_table(params):
    """Each parameter as (required, kind, what it takes), for comparing."""
    def takes(param):
        if param["kind"] == "list":
            return param["max"], from_table(param["fields"])
        return param.get("choices") or (param.get("min"), param.get("max"))
    return {param["name"]: (param["required"], param["kind"], takes(param)) for param in params}


def from_schema(schema, required):
    if "enum" in schema:
        return required, "choice", schema["enum"]
    if schema["type"] == "array":
        return required, "list", (schema["maxItems"], from_object(schema["items"]))
    ends = ("minLength", "maxLength") if schema["type"] == "string" else ("minimum", "maximum")
    return required, KINDS[schema["type"]], tuple(schema.get(end) for end in ends)


def from_object(schema):
    schema = contract.resolve(schema)
    return {name: from_schema(member, name in schema["required"])
            for name, member in schema["properties"].items()}


def json_of(node):
    return contract.resolve(node)["content"]["application/json"]


def test_the_served_spec_is_the_file(daemon):
    assert daemon.get("/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()


def test_the_content_routes_are_the_generators(catalogue):
    assert CONTENT_ROUTES == [generator["route"] for generator in catalogue["generators"]]


@each_route
def test_the_query_and_the_body_are_the_parameter_table(route, generator):
    operations = SPEC["paths"][route]
    query = {param["name"]: from_schema(param.get("schema") or json_of(param)["schema"],
                                        param.get("required", False))
             for param in operations["get"]["parameters"]}
    every_route_takes = {"pack": (False, "text", (0, 129)), "preset": (False, "text", (0, 256))}
    assert query == from_table(generator["parameters"]) | every_route_takes
    assert from_object(json_of(operations["post"]["requestBody"])["schema"]) == query


@each_route
def test_stated_defaults_are_those_of_the_table_and_of_a_reply(daemon, route, generator):
    stated = {param["name"]: param["schema"]["default"]
              for param in SPEC["paths"][route]["get"]["parameters"]
              if "default" in param.get("schema", {})}
    assert stated == {
        param["name"]: (str if param["kind"] in ("choice", "text") else json.loads)(
            param["default_value"])
        for param in generator["parameters"]
        if "default_value" in param and param["kind"] != "list"}
    least = least_values(generator, "a")
    plain = daemon.get(route, **least)
    assert plain.status == 200 and daemon.get(route, **stated | least).body == plain.body


@each_route
def test_the_media_types_are_those_of_the_formats(route, generator, catalogue):
    offered = {each["media_type"].split(";")[0] for each in catalogue["formats"]
               if each["name"] in generator["formats"]}
    for method in ("get", "post"):
        response = contract.resolve(SPEC["paths"][route][method]["responses"]["200"])
        assert set(response["content"]) == offered


@each_route
def test_the_example_request_gives_the_example_reply(daemon, route):
    operation = SPEC["paths"][route]["post"]
    reply = daemon.post(route, json_of(operation["requestBody"])["example"])
    assert reply.json == json_of(operation["responses"]["200"])["example"]


def test_each_route_allows_just_the_methods_declared(daemon):
    for route, item in SPEC["paths"].items():
        if "{name}" not in route:
            link = daemon.connect()
            link.request("PUT", route.replace("{id}", "0"))
            allowed = set(link.getresponse().headers["Allow"].lower().split(", "))
            link.close()
            assert allowed == {"head", "options", *item} - {"parameters"}, route


def examples_in(node):
    """Every (example, schema)."""
    if isinstance(node, dict):
        if "example" in node:
            yield node["example"], node["schema"]
        for example in node.get("examples", []):
            yield example, node
    if isinstance(node, (dict, list)):
        for child in node.values() if isinstance(node, dict) else node:
            yield from examples_in(child)


def test_schemas_are_well_formed_and_examples_fit_them():
    for schema in SPEC["components"]["schemas"].values():
        jsonschema.Draft202012Validator.check_schema(schema)
    examples = list(examples_in(SPEC))
    assert len(examples) > 3 * len(CONTENT_ROUTES)
    for example, schema in examples:
        contract.validate(example, schema)


def test_the_example_problem_is_a_real_one(daemon):
    real = daemon.get("/v1/dungeon?seed=a&room=3").json
    assert SPEC["components"]["schemas"]["Problem"]["examples"] == [real]


# What else a request must say for a parameter's maximum to be possible.
ALL_ROOMS = {"rooms": 10000}
BIG_ARENA = {"snakes": 2000, "half_width": 100, "half_height": 100}
DUNGEON_COUNTS = ["rooms", "treasure_rooms", "shops", "locks", "secret_rooms"]
PATIENT = {"max-work-seconds": 86400}  # So many candidates are for the command line.
WIDEST_WORLD = {"scale": 200000, "size": 3200000, "step": 3200000}
EDGE = 4096 * (10**9 + 1)
SNAKES = {"snakes": BIG_ARENA, "players": BIG_ARENA, "start_length": {"half_width": 30}}
ROOM_FOR_MAXIMUM = {
    **{name: dict.fromkeys(DUNGEON_COUNTS, ALL_ROOMS | {"treasure_rooms": 0} | once)
       | {"count": PATIENT}
       for name, once in [("dungeon", {}), ("dungeon/search", {"tries": 1}),
                          ("dungeon/stats", {"count": 1})]},
    **{name: dict.fromkeys([*DUNGEON_COUNTS, "loops"], {"rooms": 2000, "treasure_rooms": 0} | once)
       | {"count": PATIENT, "tries": PATIENT}
       for name, once in [("level", {}), ("level/search", {"tries": 1}),
                          ("level/stats", {"count": 1})]},
    "chests": {"count": {"max_x": 2000, "max_z": 2000},
               "cell_x": {"min_x": 0, "max_x": 10**9}, "cell_z": {"min_z": 0, "max_z": 10**9},
               **dict.fromkeys(["min_height", "min_slope"], {"version": 2, "ground": True})},
    "terrain": {"step": {"size": 4096},
                "size": {"engine": "unreal", "format": "raw16", "max-reply-mb": 256}},
    "terrain/window": dict.fromkeys(["x", "z", "step"], {"size": 4096, "chunk_format": "raw16"})
    | {"size": {"engine": "unreal", "chunk_format": "raw16"}},
    "world": dict.fromkeys(["size", "step"], WIDEST_WORLD | PATIENT),
    "world/features": dict.fromkeys(["min_x", "max_x", "min_z", "max_z"], {
        "min_x": EDGE, "max_x": EDGE, "min_z": EDGE, "max_z": EDGE}),
    "world/window": dict.fromkeys(["x", "z"], {"size": 4096, "step": 64})
    | dict.fromkeys(["size", "step"], WIDEST_WORLD),
    "crowd": {"move_speed": {"stop_distance": 40}},
    **dict.fromkeys(["dungeon/crowd", "level/crowd", "map/crowd"], {"agents": {"tick": 0}}),
    "snakes": SNAKES | {"frames": {"snakes": 1, "food": 0, "respawn": False}},
    "snakes/score": SNAKES,
}


def test_every_advertised_maximum_is_accepted_in_some_request(catalogue):
    """A view may take less than the generator under it, and only a state leads to the last tick."""
    tables = {each["name"]: each["parameters"] for each in catalogue["generators"]}
    refused = []
    for generator in catalogue["generators"]:
        name = generator["name"]
        inherited = tables[name.split("/")[0]] if name.endswith("/crowd") else []
        if name == "dungeon/stats":  # It always has interiors.
            inherited = [each for each in tables["dungeon"] if each["name"].startswith("room_")]
        for param in generator["parameters"]:
            if param["kind"] in ("integer", "decimal") and param not in inherited \
                    and param["name"] != "tick":
                others = ROOM_FOR_MAXIMUM.get(name, {}).get(param["name"], {})
                highest = {param["name"]: param["max"]}
                request = least_values(generator, "a") | others | highest
                try:
                    assert b"work_seconds" in generate(name, estimate=True, **request)
                except AssertionError as error:
                    refused.append(f"{name}: {param['name']}: {str(error).splitlines()[0]}")
    assert not refused, "\n".join(refused)
