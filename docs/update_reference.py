#!/usr/bin/python3
"""Rewrites openapi.yaml and the manual's parameter tables from the program's own tables.

Usage: docs/update_reference.py [--check] [PROGRAM]

PROGRAM defaults to build/seedbed. Build again afterwards, as it embeds openapi.yaml. With --check
nothing is written, and the exit status is 1 if a file is out of date.
"""

import json
import re
import subprocess
import sys
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

DOCS = Path(__file__).resolve().parent
ROOT = DOCS.parent
HEADER = "# Written by docs/update_reference.py from docs/openapi/ and the parameter tables.\n"
HEIGHT_HEADERS = ["X-Height-Min", "X-Height-Max", "X-Samples"]

# Every generator's route takes these. The catalogue lists `pack` only where its content is used.
PACK_CHOICE = [
    {"name": name, "kind": "text", "required": False, "min": 0, "max": longest, "help": text}
    for name, longest, text in [
        ("pack", 129, "The pack that has the preset, as NAME or NAME@ID"),
        ("preset", 256, "One of the pack's presets, which fills in what is left out")]]

Json = dict[str, Any]
Fetch = Callable[[str], Json]


@contextmanager
def daemon(program: str) -> Iterator[Fetch]:
    command = [program, "serve", "--listen", "127.0.0.1:0", "--cache-mb", "0"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    no_settings: dict[str, str] = {}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=no_settings) as process:
        try:
            assert process.stdout is not None
            base = process.stdout.readline().split()[-1]
            yield lambda path: dict(json.load(opener.open(base + path)))
        finally:
            process.terminate()


def reference(kind: str, name: str) -> Json:
    return {"$ref": f"#/components/{kind}/{name}"}


def type_name(*words: str) -> str:
    return "".join(part.title() for word in words for part in re.split("[/_]", word))


def view_of(name: str) -> str:
    """Such as /window for terrain/window. Routes that share a view share its reply and table."""
    return "".join(name.partition("/")[1:])


def describe(param: Json) -> str:
    text = param["help"] + (f" ({param['unit']})." if "unit" in param else ".")
    if param["kind"] == "text":
        text += f" {param['min']} to {param['max']} bytes of UTF-8."
    if "follows" in param:
        text += f" It defaults to {param['follows']}."
    return str(text)


def value_schema(param: Json, item_type: str) -> Json:
    kind = param["kind"]
    if kind == "list":
        return {"type": "array", "maxItems": param["max"], "items": reference("schemas", item_type)}
    if kind == "text":
        return {"type": "string", "minLength": min(param["min"], 1), "maxLength": param["max"]}
    if kind == "choice":
        return {"type": "string", "enum": param["choices"]}
    if kind == "boolean":
        return {"type": "boolean"}
    number = "integer" if kind == "integer" else "number"
    is_wide = kind == "integer" and max(-param["min"], param["max"]) >= 2**31
    width = {"format": "int64"} if is_wide else {}
    return {"type": number, **width, "minimum": param["min"], "maximum": param["max"]}


def object_schema(owner: str, params: list[Json], resolved: bool = False) -> Json:
    """Defaults are told in words, since type generators make a field with one required."""
    properties = {}
    for param in params:
        schema = value_schema(param, type_name(owner, param["name"], "item"))
        if not resolved:
            default = f" Default: {param['default_value']}." if param.get("default_value") else ""
            schema["description"] = describe(param) + default
        properties[param["name"]] = schema
    required = [param["name"] for param in params
                if param["required"] or (resolved and not param.get("late"))]
    return {"type": "object", "required": required, "properties": properties}


def query_parameter(owner: str, param: Json) -> Json:
    schema = value_schema(param, type_name(owner, param["name"], "item"))
    result = {"name": param["name"], "in": "query", "description": describe(param)}
    if param["kind"] == "list":
        return result | {"content": {"application/json": {"schema": schema}}}
    if param["required"]:
        return result | {"required": True, "schema": schema, "example": "alpha"}
    if "default_value" in param:
        text = param["default_value"]
        schema["default"] = text if param["kind"] in ("choice", "text") else json.loads(text)
    return result | {"schema": schema}


def reply_schema(generator: Json, fragment: Json) -> Json:
    name = generator["name"]
    echoed = [param for param in generator["parameters"]
              if param["name"] not in ("seed", "version")]
    head = {
        "generator": {"type": "string", "const": name},
        "version": {"type": "integer"},
        "seed": {"type": "string"},
        "parameters": object_schema(name, echoed, resolved=True),
    }
    return {
        "type": "object",
        "required": [*head, *fragment["required"]],
        "properties": head | fragment["properties"],
    }


def content_response(generator: Json, formats: list[Json], example: Json) -> Json:
    schema = reference("schemas", type_name(generator["name"], "reply"))
    content: Json = {}
    notes = []
    for offered in formats:
        if offered["name"] in generator["formats"]:
            content.setdefault(offered["media_type"].split(";")[0], {})
            notes.append(f"{offered['name']} is {offered['media_type']}")
    content["application/json"] = {"schema": schema, "example": example}
    description = "The content. By format: " + ", ".join(notes) + "."
    if "tmj" in generator["formats"]:
        description += " The schema is that of format=json; tmj is in Tiled's own JSON format."
    headers = ["ETag", "Cache-Control", "X-Cache"]
    headers += HEIGHT_HEADERS if "raw16" in generator["formats"] else []
    return {
        "description": description,
        "headers": {header: reference("headers", header) for header in headers},
        "content": content,
    }


def request_parameters(generator: Json) -> list[Json]:
    own: list[Json] = generator["parameters"]
    names = [param["name"] for param in own]
    return own + [param for param in PACK_CHOICE if param["name"] not in names]


def content_path(generator: Json, example_body: Json) -> Json:
    name = generator["name"]
    responses = {
        "200": reference("responses", type_name(name)),
        "304": reference("responses", "NotModified"),
        "404": reference("responses", "NotFound"),
        "422": reference("responses", "CannotBeMet"),
    }
    common = {"tags": ["content"], "summary": generator["summary"]}
    body = {"schema": reference("schemas", type_name(name, "request")), "example": example_body}
    return {
        "parameters": [reference("parameters", "IfNoneMatch")],
        "get": {
            "operationId": "get" + type_name(name),
            **common,
            "parameters": [query_parameter(name, param) for param in request_parameters(generator)],
            "responses": dict(responses),
        },
        "post": {
            "operationId": "post" + type_name(name),
            **common,
            "description": "The same as GET, with the parameters in the body.",
            "requestBody": {"required": True, "content": {"application/json": body}},
            "responses": responses | {"413": reference("responses", "BodyTooLarge")},
        },
    }


def add_generator(spec: Json, generator: Json, fragment: Json, formats: list[Json],
                  fetch: Fetch) -> Json:
    """Adds its shapes to the spec, and returns its path."""
    name = generator["name"]
    schemas = spec["components"]["schemas"]
    example = fetch(f"{generator['route']}?{fragment['example']}")
    schemas[type_name(name, "request")] = object_schema(name, request_parameters(generator))
    schemas[type_name(name, "reply")] = reply_schema(generator, fragment)
    for param in generator["parameters"]:
        if param["kind"] == "list":
            schemas[type_name(name, param["name"], "item")] = object_schema(name, param["fields"])
    spec["components"]["responses"][type_name(name)] = content_response(generator, formats, example)
    values = {"seed": example["seed"], **example["parameters"]}
    given = [pair.split("=")[0] for pair in fragment["example"].split("&")]
    return content_path(generator, {key: values[key] for key in given})


def add_common_errors(operation: Json) -> None:
    errors = {"400": "Invalid", "414": "UrlTooLong", "503": "Unavailable", "default": "Refused"}
    if "security" in operation:
        errors |= {"401": "Unauthorized", "403": "AdminDisabled"}
    responses = operation["responses"] | {
        status: reference("responses", name) for status, name in errors.items()
    }
    operation["responses"] = dict(sorted(responses.items()))


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        parent: Any = super()  # Its stubs leave this method untyped.
        parent.increase_indent(flow, False)

    def represent_float(self, data: float) -> yaml.ScalarNode:
        """Without an exponent, which readers of YAML 1.1 and 1.2 take differently."""
        text = repr(data)
        if "e" in text:
            text = f"{data:f}".rstrip("0") + "0" * data.is_integer()
        return self.represent_scalar("tag:yaml.org,2002:float", text)


Dumper.add_representer(float, Dumper.represent_float)


def openapi(catalogue: Json, fetch: Fetch) -> str:
    spec = yaml.safe_load((DOCS / "openapi/service.yaml").read_text())
    replies: Json = {}
    for path in sorted((DOCS / "openapi").glob("*.yaml")):
        fragment = yaml.safe_load(path.read_text())
        replies |= fragment.get("replies", {})
        spec["components"]["schemas"] |= fragment.get("schemas", {})
    paths = {}
    for generator in catalogue["generators"]:
        name = generator["name"]
        reply = replies.get(name) or replies.get(view_of(name))
        if reply is None:
            sys.exit(f"No file in docs/openapi describes the reply of {name}.")
        paths[generator["route"]] = add_generator(
            spec, generator, reply, catalogue["formats"], fetch)
    spec["paths"] = paths | spec["paths"]
    for operations in spec["paths"].values():
        for method in operations.keys() & {"get", "post", "put", "delete"}:
            add_common_errors(operations[method])
    text: str = yaml.dump(spec, Dumper=Dumper, sort_keys=False, default_flow_style=None, width=88,
                          allow_unicode=True)
    return HEADER + text


def number(value: float) -> str:
    return f"{value:,.6f}".rstrip("0").rstrip(".") if isinstance(value, float) else f"{value:,}"


def table_row(param: Json, prefix: str = "") -> str:
    kind = param["kind"]
    if kind == "choice":
        takes = ", ".join(f"`{choice}`" for choice in param["choices"])
    elif kind == "boolean":
        takes = "`true`, `false`"
    elif kind == "list":
        takes = f"a list of up to {number(param['max'])}"
    else:
        takes = f"{number(param['min'])} to {number(param['max'])}"
        takes += {"integer": ", whole", "decimal": "", "text": " bytes"}[kind]
    default = "required" if param["required"] else f"`{param.get('default_value')}`"
    if param.get("default_value") == "":
        default = "none"
    if "follows" in param:
        default = f"as `{param['follows']}`"
    meaning = param["help"].replace("|", "\\|") + (f" ({param['unit']})" if "unit" in param else "")
    return f"| `{prefix}{param['name']}` | {default} | {takes} | {meaning} |\n"


def parameter_table(generator: Json) -> str:
    text = "| Parameter | Default | Takes | Meaning |\n|---|---|---|---|\n"
    for param in generator["parameters"]:
        text += table_row(param)
        for field in param.get("fields", []):
            text += table_row(field, param["name"] + "[].")
    return text


def own_parameters(view: str, generators: Json) -> Json:
    """A view's parameters, without those that are just as the generator under it has them."""
    name = next(name for name in generators if view_of(name) == view)
    base = generators[name.removesuffix(view)]["parameters"]
    return {"parameters": [param for param in generators[name]["parameters"] if param not in base]}


def fill_page(text: str, catalogue: Json, program: str) -> str:
    """Fills what stands between <!-- parameters: NAME --> or <!-- help: COMMAND --> and the end.

    NAME is a route, or a view such as /window.
    """
    generators = {generator["name"]: generator for generator in catalogue["generators"]}

    def block(match: re.Match[str]) -> str:
        if match["kind"] == "parameters":
            name = match["name"]
            body = parameter_table(generators.get(name) or own_parameters(name, generators))
        else:
            command = [program, *match["name"].split(), "--help"]
            body = "```text\n" + subprocess.check_output(command, text=True) + "```\n"
        return f"{match['start']}{body}<!-- end -->"

    pattern = r"^(?P<start><!-- (?P<kind>parameters|help): (?P<name>.+?) -->\n).*?<!-- end -->"
    return re.sub(pattern, block, text, flags=re.DOTALL | re.MULTILINE)


def main() -> int:
    arguments = [argument for argument in sys.argv[1:] if argument != "--check"]
    check = "--check" in sys.argv
    program = str(Path(arguments[0]).resolve() if arguments else ROOT / "build/seedbed")
    with daemon(program) as fetch:
        catalogue = fetch("/v1/generators")
        wanted = {ROOT / "openapi.yaml": openapi(catalogue, fetch)}
    for page in sorted([*DOCS.glob("*.md"), *DOCS.glob("rules/*.md")]):
        wanted[page] = fill_page(page.read_text(), catalogue, program)
    outdated = [path for path, text in wanted.items() if path.read_text() != text]
    for path in outdated:
        print(f"{path.relative_to(ROOT)}: {'out of date' if check else 'rewritten'}")
        if not check:
            path.write_text(wanted[path])
    return 1 if check and outdated else 0


if __name__ == "__main__":
    sys.exit(main())
