"""Reads binary glTF, and shows it to Khronos's validator."""

import json
import struct
import subprocess
from pathlib import Path

import numpy as np

from harness import PATIENCE


def nodes_of(body):
    """Each node's name and translation, and its mesh's and its instances' arrays by name."""
    magic, version, size, json_size = struct.unpack_from("<4sIII", body)
    assert (magic, version, size) == (b"glTF", 2, len(body))
    model = json.loads(body[20:20 + json_size])

    def array(index):
        accessor = model["accessors"][index]
        view = model["bufferViews"][accessor["bufferView"]]
        start = 28 + json_size + view["byteOffset"]
        kind = {5123: "<u2", 5125: "<u4", 5126: "<f4"}[accessor["componentType"]]
        values = np.frombuffer(body[start:start + view["byteLength"]], kind)
        return values.reshape(accessor["count"], -1)

    def read(node):
        primitive = model["meshes"][node["mesh"]]["primitives"][0]
        instancing = node.get("extensions", {}).get("EXT_mesh_gpu_instancing", {})
        indices = {**primitive["attributes"], **instancing.get("attributes", {}),
                   "indices": primitive["indices"]}
        return {"name": node["name"], "translation": np.array(node["translation"]),
                **{name: array(index) for name, index in indices.items()}}

    return [read(node) for node in model["nodes"] if "mesh" in node]


def assert_valid(bodies, folder):
    files = [folder / f"{index}.glb" for index in range(len(bodies))]
    for file, body in zip(files, bodies):
        file.write_bytes(body)
    output = subprocess.check_output(["node", Path(__file__).with_name("validate_glb.js"), *files],
                                     timeout=PATIENCE)
    reports = json.loads(output)
    assert [(each["numErrors"], each["numWarnings"]) for each in reports] == [
        (0, 0)] * len(files), reports
