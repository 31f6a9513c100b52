"""The figures of a dungeon or a level, counted from its reply and apart from the program."""

from collections import Counter, deque

# A dungeon with no pack does not show these, so they are the manual's.
COSTS = {"slime": 1, "bat": 2, "spider": 3, "goblin": 4, "skeleton": 5, "orc": 6, "wraith": 7,
         "golem": 8}
PRICES = {"heart": 5, "bomb": 8, "potion": 12, "scroll": 16, "boots": 24, "shield": 30, "sword": 40,
          "amulet": 50}
GROUPS = {"monster": "monsters", "boss": "bosses", "chest": "items", "stock": "items",
          "drop": "drops"}


def entities_of(floor):
    return floor.get("entities") or [each for room in floor["rooms"] for each in room["entities"]]


def fewest_doors(floor, needs_keys):
    """A search over every room and set of keys, which knows nothing of the order of the keys."""
    key_in = {key["room"]: {key["id"]} for key in floor["keys"]}
    first = (floor["start"], frozenset(key_in.get(floor["start"], ())))
    steps, queue = {first: 0}, deque([first])
    while queue:
        room, held = state = queue.popleft()
        if room == floor["boss"]:
            return steps[state]
        for door in floor["doors"]:
            is_shut = door["kind"] == "locked" and needs_keys and door["key"] not in held
            if room in (door["a"], door["b"]) and door["kind"] != "secret" and not is_shut:
                beyond = door["a"] + door["b"] - room
                after = (beyond, held | key_in.get(beyond, set()))
                if after not in steps:
                    steps[after] = steps[state] + 1
                    queue.append(after)
    raise AssertionError("the boss cannot be reached")


def size_of(floor):
    if "tiles" in floor:
        return floor["width"], floor["height"]
    return [len(range(min(along), max(along) + 1))
            for along in zip(*((room["x"], room["y"]) for room in floor["rooms"]))]


def figures_of(floor):
    def of(kind):
        return [each for each in entities_of(floor) if each["kind"] == kind]

    ends = Counter(door[end] for door in floor["doors"] for end in "ab")
    purse = sum(each.get("value", int(each["name"] == "coin")) for each in of("drop"))
    chests = sum(each["value"] if "value" in each else PRICES[each["name"]] for each in of("chest"))
    prices = [each["price"] for each in of("stock")]
    width, height = size_of(floor)
    return {
        "boss_distance": fewest_doors(floor, needs_keys=False),
        "dead_ends": list(ends.values()).count(1),
        "loops": len(floor["doors"]) - len(floor["rooms"]) + 1,
        "width": width,
        "height": height,
        "walk": fewest_doors(floor, needs_keys=True),
        "monsters": len(of("monster")),
        "monster_cost": sum(each["cost"] if "cost" in each else COSTS[each["name"]]
                            for each in of("monster")),
        "drop_value": purse,
        "loot_value": purse + chests,
        "cheapest_price": min(prices, default=0),
        "affordable": sum(price <= purse for price in prices),
    }


def names_of(floor):
    return Counter((GROUPS[each["kind"]], each["name"]) for each in entities_of(floor)
                   if each["kind"] in GROUPS)
