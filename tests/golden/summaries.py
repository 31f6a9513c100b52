"""Turns a reply into a few lines that a person can read in a diff."""

import io
import json
import struct

import numpy as np
from PIL import Image

WIDTH = 160  # An object that fits in a line of this many characters gets one.
ITEMS = 8  # Of a list of objects. A list inside one of those shows a quarter as many.
NUMBERS = 25
TEXT_LINES = 48
THUMBNAIL_WIDTH = 48
SHADES = " .:-=+*#%@"


class Digits(str):
    """A number as the reply wrote it."""


def inline(value):
    if isinstance(value, dict):
        return "{" + " ".join(f"{name}={inline(member)}" for name, member in value.items()) + "}"
    if isinstance(value, list):
        rest = [f"... of {len(value)}"] if len(value) > NUMBERS else []
        return "[" + " ".join([*map(inline, value[:NUMBERS]), *rest]) + "]"
    plain = isinstance(value, Digits) or (isinstance(value, str) and value.isidentifier())
    return str(value) if plain else json.dumps(value)


def has_objects(value):
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def outline(name, value, items=ITEMS):
    """Lines for one named value, with what does not fit indented below it."""
    whole = f"{name} {inline(value)}"
    if len(whole) <= WIDTH or not (isinstance(value, dict) or has_objects(value)):
        return [whole]
    if isinstance(value, list):
        head = f"{name} ({len(value)})"
        inner = items if name == "frames" else max(items // 4, 1)
        below = [line for item in value[:items] for line in outline("-", item, inner)]
        below += ["..."] * (len(value) > items)
    else:
        apart = [key for key, member in value.items() if len(inline(member)) > WIDTH // 3]
        head = f"{name} {inline({key: value[key] for key in value if key not in apart})}"
        below = [line for key in apart for line in outline(key, value[key], items)]
    return [head, *("  " + line for line in below)]


def document(body):
    reply = json.loads(body, parse_float=Digits, parse_int=Digits)
    if "generator" in reply:  # The request is in the heading already.
        reply = {name: reply[name] for name in list(reply)[list(reply).index("parameters") + 1:]}
    return [line for name, value in reply.items() for line in outline(name, value)]


def text(body):
    lines = body.decode().splitlines()
    rest = [f"... of {len(lines)} lines"] if len(lines) > TEXT_LINES else []
    return [f"|{line[:WIDTH]}|" for line in lines[:TEXT_LINES]] + rest


def grid(values):
    first = " ".join(f"{value:.9g}" for value in values[:6].tolist())
    return [f"{values.size} samples from {values.min():.9g} to {values.max():.9g}: {first} ..."]


def model(body):
    size, = struct.unpack_from("<I", body, 12)
    parts = json.loads(body[20:20 + size], parse_float=Digits, parse_int=Digits)
    return outline("nodes", parts["nodes"]) + outline("accessors", parts.get("accessors", []))


def pixels(body):
    """Rows of RGBA or of 16-bit grey."""
    image = Image.open(io.BytesIO(body))
    deep = image.mode.startswith("I")
    return np.asarray(image).astype("<u2") if deep else np.asarray(image.convert("RGBA"))


def picture(rows):
    """A thumbnail, in whole numbers so that it depends on no library's resampling."""
    height, width = rows.shape[:2]
    light = rows.astype(np.int64) if rows.ndim == 2 else rows[:, :, :3].sum(2, dtype=np.int64)
    across = -(-width // THUMBNAIL_WIDTH)
    down = min(2 * across, height)
    light = light[:height // down * down, :width // across * across]
    blocks = light.reshape(height // down, down, width // across, across).sum((1, 3))
    shades = (blocks - blocks.min()) * len(SHADES) // (blocks.max() - blocks.min() + 1)
    lines = ["|" + "".join(SHADES[shade] for shade in row) + "|" for row in shades]
    return [f"{width} by {height} pixels", *lines]


def summarise(format_name, body):
    """The lines, and the bytes that must never change: a picture's pixels, or else the body."""
    if format_name in ("png", "png16", "splat"):
        rows = pixels(body)
        return picture(rows), rows.tobytes()
    readers = {
        "json": document, "tmj": document, "txt": text, "tmx": text, "csv": text,
        "glb": model,
        "f32": lambda data: grid(np.frombuffer(data, "<f4")),
        "raw16": lambda data: grid(np.frombuffer(data, "<u2")),
    }
    return readers[format_name](body), body
