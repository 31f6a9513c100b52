"""What the tests of the clients in each language share."""

import manual
from harness import ROOT

SEEDS = ["Zoë & the 50% crypt", "a+b=c#d?/../%41", '<b>"\\\t{0}', "種🌱", " I ", "007"]


# For the clients' checks of packs and of daily seeds.
PACK = ROOT / "tests/golden/packs/crypt.pack"
WITH_DAILY_SECRET = {"SEEDBED_DAILY_SECRET": "a-secret-of-the-clients-tests"}


def example(page, language, daemon):
    """A page's blocks in one language, as the one program that they make."""
    blocks = manual.blocks_of((ROOT / "docs" / page).read_text(), language)
    assert blocks
    return "".join(block.aimed_at(daemon) for block in blocks if not block.marker)


def boss_line(daemon):
    dungeon = daemon.content("dungeon", seed=SEEDS[0], rooms=20)
    return f"The boss is {dungeon['rooms'][dungeon['boss']]['distance']} doors away"


def assert_proxy_saw_manners(proxy, suffix=""):
    """Retries are counted, a daemon that failed is left alone, and a streamer keeps its bound."""
    asked = {name.removesuffix(suffix): count for name, count in proxy.asked.items()}
    moods = ["busy-1", "busy-2", "busy-3", "down-1", "stalled-1", "slow-1"]
    assert [asked[mood] for mood in moods] == [3, 2, 1, 1, 1, 1 + 25]
    assert 1 < proxy.most_at_once["slow-1"] <= 3
