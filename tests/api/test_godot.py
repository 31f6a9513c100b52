"""The GDScript client, which is written for Godot 4. Debian has only Godot 3, so the test first
respells it: that runs its logic and its requests, but cannot show that Godot 4 accepts it."""

import json
import re

import pytest

import sdk
from client_support import WITH_DAILY_SECRET
from moody_proxy import MoodyProxy

pytestmark = [pytest.mark.full, pytest.mark.plain_build]

RESPELLINGS = [
    (r"class_name .*\n", ""),
    (r"RefCounted", "Reference"),
    (r"Packed(Byte|String)Array", r"Pool\1Array"),
    (r"TYPE_FLOAT", "TYPE_REAL"),
    (r"@export", "export"),
    (r" -> Seedbed\w+|: Seedbed\w+", ""),
    (r"\bSeedbed([A-Z]\w+)\.", lambda match: f'load("res://seedbed_{match[1].lower()}.gd").'),
    (r"await (get_tree\(\)\.)?process_frame", 'yield(Engine.get_main_loop(), "idle_frame")'),
    (r"await (.+)\.(timeout|request_completed)$", r'yield(\1, "\2")'),
    (r"await (.+)$", r'yield(\1, "completed")'),
    (r"(\w+)\.emit\(", r'emit_signal("\1", '),
    (r"(\w+)\.connect\((\w+)\)", r'connect("\1", self, "\2")'),
    (r'JSON\.stringify\((.*), "", false, true\)', r"JSON.print(\1)"),
    (r"JSON\.parse_string\((.*)\)", r"JSON.parse(\1).result"),
    (r"uri_encode", "percent_encode"),
    (r"is_empty", "empty"),
    (r"Time\.", "OS."),
    (r"\thttp\.accept_gzip.*\n", ""),
    (r"http\.timeout = (\w+)", r"http.timeout = int(\1)"),
    (r"(http\.request\(.*), method", r"\1, true, method"),
]


def test_the_client(serve, tmp_path):
    daemon = serve(env=WITH_DAILY_SECRET)
    (tmp_path / "project.godot").write_text("config_version=4\n")
    for path in [*sdk.build("godot").glob("addons/seedbed/*.gd"), sdk.DRIVERS / "checks.gd"]:
        text = path.read_text(encoding="utf-8")
        for pattern, replacement in RESPELLINGS:
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
        (tmp_path / path.name).write_text(text, encoding="utf-8")
    with MoodyProxy(daemon) as proxy:
        output = sdk.run("timeout", "60", "godot3-server", "--path", tmp_path, "-s", "checks.gd",
                         env={"DAEMON": daemon.base, "PROXY": proxy.base, "HOME": str(tmp_path)})
    told = dict(json.loads(line[2:]) for line in output.splitlines() if line.startswith("> "))

    game = daemon.content("snakes", seed="a", players=1, tick=60,
                          inputs=[{"tick": 10, "heading": 90.5}])
    chunks = {f"chunk {cx} {cz}": 5 for cx in (-2, -1, 0) for cz in (-1, 0, 1)}
    assert told == {
        "seeds": ["Zoë & 50%+", "12345", "9007199254740993",
                  "The seed may have been rounded. Pass a String or an int."],
        "refusal": [400, '"room" is not a parameter of dungeon. Did you mean rooms?'],
        "heights": [100, "5"],
        "daily": daemon.get("/v1/daily/run?date=2020-02-29").json,
        "busy-1": [200, ""],
        "down-1": [502, "The server answered with status 502."],
        "game": game["frames"][0]["hash"],
        "held": chunks | {"chunk -1 0": 17, "props -1 0": 0},
    }
    # Two windows; nine chunks and their props; then three new, two with new steps, and props.
    assert proxy.asked["slow-1"] == 2 + 10 + 6 and 1 < proxy.most_at_once["slow-1"] <= 3
