#include "level_checker.h"

#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition, fault)                                                                  \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            return fault;                                                                          \
        }                                                                                          \
    } while (0)

/* Each walkable tile is given to a part: room r is r, and door d has the three after the rooms. */
enum { NO_PART = -1, FIRST_END = 0, SECOND_END = 1, PASSAGE = 2, PARTS_PER_DOOR = 3 };

typedef struct survey {
    const sb_level_params *params;
    const sb_level *level;
    int width, count, rooms, doors;
    int *parts, *queue;
    bool *solid, *reached;
    bool *held; /* For each key. */
} survey;

static bool is_walkable(const survey *map, int at) {
    return map->level->tiles[at] == SB_TILE_FLOOR || map->level->tiles[at] == SB_TILE_DOOR;
}

/* The first four share a side with it. */
static int neighbour(const survey *map, int at, int which) {
    static const int steps[8][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                    {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    return at + steps[which][0] + steps[which][1] * map->width;
}

static bool holds(sb_patch patch, int x, int y) {
    return x >= patch.x && x < patch.x + patch.width && y >= patch.y && y < patch.y + patch.height;
}

static bool is_on_map(const survey *map, sb_patch patch) {
    return patch.x >= 0 && patch.y >= 0 && patch.width > 0 && patch.height > 0 &&
           patch.x + patch.width <= map->width && patch.y + patch.height <= map->level->height;
}

static const char *check_leaks(survey *map) {
    sb_patch inside = {1, 1, map->width - 2, map->level->height - 2};
    for (int at = 0; at < map->count; at++) {
        REQUIRE(map->level->tiles[at] <= SB_TILE_NOTHING, "a tile has no meaning");
        if (is_walkable(map, at)) {
            REQUIRE(holds(inside, at % map->width, at / map->width),
                    "floor lies on the map's edge");
            for (int i = 0; i < 8; i++) {
                REQUIRE(map->level->tiles[neighbour(map, at, i)] != SB_TILE_NOTHING,
                        "floor leaks to the outside");
            }
        }
    }
    return NULL;
}

/* Gives `part` all the unclaimed floor that joins `from`, and tells how many tiles are queued. */
static int claim_floor(survey *map, int from, int part) {
    int count = 0;
    if (map->level->tiles[from] == SB_TILE_FLOOR && map->parts[from] == NO_PART) {
        map->parts[from] = part;
        map->queue[count++] = from;
    }
    for (int head = 0; head < count; head++) {
        for (int i = 0; i < 4; i++) {
            int next = neighbour(map, map->queue[head], i);
            if (map->level->tiles[next] == SB_TILE_FLOOR && map->parts[next] == NO_PART) {
                map->parts[next] = part;
                map->queue[count++] = next;
            }
        }
    }
    return count;
}

/* Every tile of a pack's room must be as the pack has it, but for the doors that were opened. */
static const char *check_template(const survey *map, int id, int floor_tiles) {
    const sb_level_room *room = &map->level->rooms.items[id];
    const sb_pack *pack = map->params->pack.content;
    const uint8_t *drawn = pack->shapes[room->source - pack->rooms.items].tiles;
    sb_patch box = room->bounds;
    REQUIRE((room->source->types >> room->type & 1) != 0, "a template has the wrong type");
    REQUIRE((room->mirror & ~room->source->mirrors) == 0, "a template may not be mirrored so");
    REQUIRE(map->params->floor >= room->source->floors.min &&
                map->params->floor <= room->source->floors.max,
            "a template is on the wrong floor");
    for (int i = 0; i < box.width * box.height; i++) {
        int x = (room->mirror & SB_MIRROR_X) != 0 ? box.width - 1 - i % box.width : i % box.width;
        int y = (room->mirror & SB_MIRROR_Y) != 0 ? box.height - 1 - i / box.width : i / box.width;
        uint8_t tile = map->level->tiles[(box.y + y) * map->width + box.x + x];
        REQUIRE(tile == drawn[i] || drawn[i] == SB_TILE_NOTHING ||
                    (tile == SB_TILE_DOOR && drawn[i] == SB_TILE_WALL),
                "something overlaps a template");
        floor_tiles -= drawn[i] == SB_TILE_FLOOR;
    }
    return floor_tiles == 0 ? NULL : "a room has other floor than its template";
}

static const char *find_rooms(survey *map) {
    for (int id = 0; id < map->rooms; id++) {
        const sb_level_room *room = &map->level->rooms.items[id];
        REQUIRE(is_on_map(map, room->bounds) && holds(room->bounds, room->center.x, room->center.y),
                "a room is out of bounds");
        int count = claim_floor(map, room->center.y * map->width + room->center.x, id);
        REQUIRE(count > 0, "a room's center is not floor of its own");
        for (int i = 0; i < count; i++) {
            REQUIRE(holds(room->bounds, map->queue[i] % map->width, map->queue[i] / map->width),
                    "a room's floor runs out of its bounds");
        }
        const char *fault = room->source == NULL ? NULL : check_template(map, id, count);
        REQUIRE(fault == NULL, fault);
    }
    return NULL;
}

static const char *find_ways(survey *map) {
    for (int i = 0; i < 2 * map->doors; i++) {
        const sb_level_door *door = &map->level->doors.items[i / 2];
        int first_part = map->rooms + i / 2 * PARTS_PER_DOOR;
        sb_patch end = i % 2 < door->end_count ? door->ends[i % 2] : (sb_patch){0};
        REQUIRE(i % 2 == door->end_count || is_on_map(map, end), "a door is off the map");
        for (int tile = 0; tile < end.width * end.height; tile++) {
            int at = (end.y + tile / end.width) * map->width + end.x + tile % end.width;
            REQUIRE(map->level->tiles[at] == SB_TILE_DOOR && map->parts[at] == NO_PART,
                    "a door's tile is not its own");
            map->parts[at] = first_part + i % 2;
            for (int side = 0; side < 4; side++) {
                claim_floor(map, neighbour(map, at, side), first_part + PASSAGE);
            }
        }
    }
    return NULL;
}

/* `low` is less than `high`. A room touches only the door in its own wall. */
static bool may_touch(const survey *map, int low, int high) {
    if (high < map->rooms) {
        return false;
    }
    int index = (high - map->rooms) / PARTS_PER_DOOR;
    int role = (high - map->rooms) % PARTS_PER_DOOR;
    const sb_level_door *door = &map->level->doors.items[index];
    if (low >= map->rooms) {
        return (low - map->rooms) / PARTS_PER_DOOR == index;
    }
    return (role == FIRST_END && low == door->a) || (role == door->end_count - 1 && low == door->b);
}

/* Diagonals count, for games that let a player move along them. */
static const char *check_contacts(survey *map) {
    for (int at = 0; at < map->count; at++) {
        int part = map->parts[at];
        REQUIRE(is_walkable(map, at) == (part != NO_PART), "floor belongs to no room or way");
        for (int i = 0; part != NO_PART && i < 8; i++) {
            int other = map->parts[neighbour(map, at, i)];
            REQUIRE(other <= part || may_touch(map, part, other),
                    "there is an unlisted connection");
        }
    }
    return NULL;
}

/* Walks from a door's first end, without passing through any room. */
static bool leads_through(survey *map, int index) {
    const sb_level_door *door = &map->level->doors.items[index];
    int count = 1;
    bool meets_a = false;
    bool meets_b = false;
    map->queue[0] = door->ends[0].y * map->width + door->ends[0].x;
    for (int i = 0; i < 4 * count; i++) {
        int next = neighbour(map, map->queue[i / 4], i % 4);
        meets_a |= map->parts[next] == door->a;
        meets_b |= map->parts[next] == door->b;
        if (map->parts[next] >= map->rooms && !map->reached[next]) {
            map->reached[next] = true;
            map->queue[count++] = next;
        }
    }
    return meets_a && meets_b;
}

static const char *check_ways(survey *map) {
    for (int i = 0; i < map->doors; i++) {
        const sb_level_door *door = &map->level->doors.items[i];
        REQUIRE(door->a < door->b && leads_through(map, i), "a door does not join its rooms");
        for (int earlier = 0; earlier < i; earlier++) {
            const sb_level_door *other = &map->level->doors.items[earlier];
            REQUIRE(other->a != door->a || other->b != door->b, "two rooms are joined twice");
        }
    }
    return NULL;
}

static int tile_of(const survey *map, const sb_entity *entity) {
    return entity->y * map->width + entity->x;
}

static const char *place_entities(survey *map) {
    const sb_level *level = map->level;
    size_t counts[SB_ENTITY_KIND_COUNT] = {0};
    for (size_t i = 0; i < level->entities.count; i++) {
        const sb_entity *entity = &level->entities.items[i];
        REQUIRE(is_on_map(map, (sb_patch){entity->x, entity->y, 1, 1}), "an entity is off the map");
        int at = tile_of(map, entity);
        int room = map->parts[at];
        counts[entity->kind]++;
        if (entity->kind == SB_ENTITY_OBJECT) {
            continue;
        }
        REQUIRE(room != NO_PART && room < map->rooms, "an entity is not on a room's floor");
        REQUIRE(!map->solid[at], "two entities share a tile");
        map->solid[at] = entity->kind <= SB_ENTITY_STOCK;
        REQUIRE(entity->kind != SB_ENTITY_KEY || level->rooms.items[room].key == entity->key,
                "a key is in the wrong room");
        REQUIRE(
            entity->kind != SB_ENTITY_ENTRANCE ||
                (room == level->start && at == level->entrance.y * map->width + level->entrance.x),
            "the entrance is misplaced");
        REQUIRE(entity->kind != SB_ENTITY_EXIT ||
                    ((room == level->boss || level->boss == SB_NO_ID) &&
                     at == level->exit.y * map->width + level->exit.x),
                "the exit is misplaced");
    }
    REQUIRE(counts[SB_ENTITY_ENTRANCE] == 1 && counts[SB_ENTITY_EXIT] == 1, "stairs are missing");
    return counts[SB_ENTITY_KEY] == level->keys.count ? NULL : "a key is missing";
}

static bool can_enter(const survey *map, int at) {
    if (!is_walkable(map, at) || map->solid[at] || map->reached[at]) {
        return false;
    }
    if (map->level->tiles[at] != SB_TILE_DOOR) {
        return true;
    }
    const sb_level_door *door =
        &map->level->doors.items[(map->parts[at] - map->rooms) / PARTS_PER_DOOR];
    return door->kind != SB_DOOR_LOCKED || map->held[door->key];
}

/* Walks wherever it can from the entrance, and picks up every key but `withheld`. */
static void play(survey *map, int withheld) {
    const sb_level *level = map->level;
    memset(map->reached, 0, (size_t)map->count * sizeof *map->reached);
    memset(map->held, 0, (SB_LEVEL_MAX_KEY + 1) * sizeof *map->held);
    int count = 1;
    map->queue[0] = level->entrance.y * map->width + level->entrance.x;
    map->reached[map->queue[0]] = true;
    for (bool found_key = true; found_key;) {
        for (int i = 0; i < 4 * count; i++) {
            int next = neighbour(map, map->queue[i / 4], i % 4);
            if (can_enter(map, next)) {
                map->reached[next] = true;
                map->queue[count++] = next;
            }
        }
        found_key = false;
        for (size_t i = 0; i < level->entities.count; i++) {
            const sb_entity *key = &level->entities.items[i];
            if (key->kind == SB_ENTITY_KEY && key->key != withheld && !map->held[key->key] &&
                map->reached[tile_of(map, key)]) {
                map->held[key->key] = found_key = true;
            }
        }
    }
}

static const char *check_winnable(survey *map) {
    play(map, SB_NO_ID);
    for (int at = 0; at < map->count; at++) {
        bool is_met = map->reached[at] || !is_walkable(map, at);
        for (int i = 0; map->solid[at] && i < 4; i++) {
            is_met |= map->reached[neighbour(map, at, i)];
        }
        REQUIRE(is_met, "something cannot be reached");
    }
    return NULL;
}

static bool reaches_door_from(const survey *map, sb_patch end) {
    bool reaches = false;
    for (int i = 0; i < 4 * end.width * end.height; i++) {
        int at = (end.y + i / 4 / end.width) * map->width + end.x + i / 4 % end.width;
        reaches |= map->reached[neighbour(map, at, i % 4)];
    }
    return reaches;
}

static bool reaches_room(const survey *map, int id) {
    sb_patch box = map->level->rooms.items[id].bounds;
    bool reaches = false;
    for (int i = 0; i < box.width * box.height; i++) {
        int at = (box.y + i / box.width) * map->width + box.x + i % box.width;
        reaches |= map->reached[at] && map->parts[at] == id;
    }
    return reaches;
}

/* A designer may want a way round a lock, but a drawn graph has none. */
static const char *check_locks(survey *map) {
    const sb_level *level = map->level;
    for (int key = 0; map->params->nodes.count == 0 && key < map->params->locks; key++) {
        play(map, key);
        REQUIRE(!reaches_room(map, level->boss), "the boss can be reached without a key");
        bool is_needed = false;
        for (const sb_level_door *door = level->doors.items; door < level->doors.items + map->doors;
             door++) {
            if (door->key == key) {
                REQUIRE(!reaches_room(map, door->a) || !reaches_room(map, door->b),
                        "there is a way round a lock");
                is_needed |= reaches_door_from(map, door->ends[0]) ||
                             reaches_door_from(map, door->ends[door->end_count - 1]);
            }
        }
        REQUIRE(is_needed, "a key opens no door that bars the way");
    }
    return NULL;
}

static const char *check_designed(const survey *map) {
    const sb_level_params *params = map->params;
    REQUIRE(map->rooms == (int)params->nodes.count && map->doors == (int)params->edges.count,
            "the graph has another size");
    for (int id = 0; id < map->rooms; id++) {
        const sb_level_room *room = &map->level->rooms.items[id];
        REQUIRE(room->type == (id == 0 ? SB_ROOM_START : params->nodes.items[id].type) &&
                    room->key == params->nodes.items[id].key,
                "a room differs from its node");
    }
    for (int i = 0; i < map->doors; i++) {
        const sb_level_door *door = &map->level->doors.items[i];
        sb_level_edge edge = params->edges.items[i];
        REQUIRE(door->a + door->b == edge.a + edge.b && (door->a == edge.a || door->a == edge.b) &&
                    door->kind == edge.kind && door->key == edge.key,
                "a door differs from its edge");
    }
    return NULL;
}

static const char *check_drawn(const survey *map) {
    const sb_level_params *params = map->params;
    const sb_level_room *rooms = map->level->rooms.items;
    int counts[SB_ROOM_TYPE_COUNT] = {0};
    for (int id = 0; id < map->rooms; id++) {
        counts[rooms[id].type]++;
    }
    int annexes = 1 + params->treasure_rooms + params->secret_rooms;
    REQUIRE(map->rooms == params->rooms + annexes && counts[SB_ROOM_START] == 1 &&
                counts[SB_ROOM_BOSS] == 1 && counts[SB_ROOM_SHOP] == params->shops &&
                counts[SB_ROOM_TREASURE] == params->treasure_rooms &&
                counts[SB_ROOM_SECRET] == params->secret_rooms &&
                map->level->keys.count == (size_t)params->locks,
            "the rooms or keys are not those asked for");
    int loops = map->doors - map->rooms + 1;
    REQUIRE(params->loops < 0 ? loops <= params->rooms / 6 : loops == params->loops,
            "the loops are not those asked for");
    for (int i = 0; i < map->doors; i++) {
        const sb_level_door *door = &map->level->doors.items[i];
        annexes -= door->b >= params->rooms;
        REQUIRE((door->kind == SB_DOOR_SECRET) == (rooms[door->b].type == SB_ROOM_SECRET),
                "a secret door and a secret room do not go together");
        REQUIRE(abs(rooms[door->a].distance - rooms[door->b].distance) <= 1, "a distance is wrong");
    }
    return annexes == 0 ? NULL : "an added room has more than one door";
}

static const char *check_graph(survey *map) {
    return map->params->nodes.count > 0 ? check_designed(map) : check_drawn(map);
}

/* A door's width is its extent across the way that leads through it. */
static level_figures measure(const survey *map) {
    int walkable = 0;
    int in_ways = 0;
    for (int at = 0; at < map->count; at++) {
        walkable += map->parts[at] != NO_PART;
        in_ways += map->parts[at] >= map->rooms;
    }
    level_figures figures = {.floor_share = (double)walkable / map->count};
    if (map->doors > 0) {
        sb_patch end = map->level->doors.items[0].ends[0];
        bool leads_along_y = is_walkable(map, (end.y - 1) * map->width + end.x);
        figures.corridor_length =
            (double)in_ways / map->doors / (leads_along_y ? end.width : end.height);
    }
    return figures;
}

const char *level_fault(const sb_level_params *params, const sb_level *level, level_figures *out) {
    static const char *(*const checks[])(survey *) = {check_leaks,    find_rooms,     find_ways,
                                                      check_contacts, check_ways,     check_graph,
                                                      place_entities, check_winnable, check_locks};
    size_t count = (size_t)level->width * (size_t)level->height;
    survey map = {.params = params,
                  .level = level,
                  .width = level->width,
                  .count = (int)count,
                  .rooms = (int)level->rooms.count,
                  .doors = (int)level->doors.count,
                  .parts = malloc(2 * count * sizeof(int)),
                  .solid = calloc(2 * count + SB_LEVEL_MAX_KEY + 1, sizeof(bool))};
    if (map.parts == NULL || map.solid == NULL) {
        abort();
    }
    memset(map.parts, NO_PART, count * sizeof(int));
    map.queue = map.parts + count;
    map.reached = map.solid + count;
    map.held = map.reached + count;
    const char *fault = NULL;
    for (size_t i = 0; fault == NULL && i < SB_COUNT(checks); i++) {
        fault = checks[i](&map);
    }
    if (fault == NULL && out != NULL) {
        *out = measure(&map);
    }
    free(map.parts);
    free(map.solid);
    return fault;
}
