#include "dungeon_solver.h"

#include <stdlib.h>

static const int32_t step_x[SB_SIDE_COUNT] = {0, 0, -1, 1};
static const int32_t step_y[SB_SIDE_COUNT] = {1, -1, 0, 0};

/* Unlike cmocka's own, this costs no call while it holds. */
#define EXPECT(condition) ((condition) ? (void)0 : broken(#condition, __LINE__))

static sb_arena arenas[2];
static sb_dungeon_params latest;

static _Noreturn void broken(const char *rule, int line) {
    fail_msg("line %d: %s, for seed %.*s with %d rooms", line, rule, (int)latest.seed.size,
             latest.seed.data, latest.rooms);
    abort();
}

sb_dungeon dungeon_of(const sb_dungeon_params *params, int slot) {
    sb_arena_free(&arenas[slot]);
    arenas[slot] = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    latest = *params;
    sb_dungeon dungeon;
    EXPECT(sb_dungeon_generate(params, &arenas[slot], &dungeon) == SB_OK);
    return dungeon;
}

int free_dungeons(void **state) {
    (void)state;
    sb_arena_free(&arenas[0]);
    sb_arena_free(&arenas[1]);
    return 0;
}

sb_dungeon_params dungeon_params(int64_t seed) {
    sb_dungeon_params params = sb_dungeon_defaults();
    params.seed = numbered_seed(seed);
    return params;
}

static int32_t *zeros(int32_t count) {
    int32_t *numbers = calloc((size_t)count + 1, sizeof *numbers);
    EXPECT(numbers != NULL);
    return numbers;
}

int32_t room_beyond(const sb_dungeon *dungeon, int32_t room, int side) {
    int32_t door = dungeon->rooms[room].doors[side];
    return door < 0 ? -1 : dungeon->doors[door].a + dungeon->doors[door].b - room;
}

int32_t doors_of(const sb_dungeon *dungeon, int32_t room, bool with_secret) {
    int32_t count = 0;
    for (int side = 0; side < SB_SIDE_COUNT; side++) {
        int32_t door = dungeon->rooms[room].doors[side];
        count += door >= 0 && (with_secret || dungeon->doors[door].kind != SB_DOOR_SECRET);
    }
    return count;
}

/* Every cell within two of a room, each holding its room's id plus one. */
typedef struct survey {
    const sb_dungeon *dungeon;
    int32_t grown, reach, side;
    int32_t *cells;
} survey;

static int32_t *cell_at(const survey *map, int32_t x, int32_t y) {
    return &map->cells[(y + map->reach) * map->side + x + map->reach];
}

/* As the dungeon stood before room `before` was added. */
static int32_t room_at(const survey *map, int32_t x, int32_t y, int32_t before) {
    int32_t id = *cell_at(map, x, y) - 1;
    return id < before ? id : -1;
}

static int32_t touching(const survey *map, int32_t x, int32_t y, int32_t before) {
    int32_t count = 0;
    for (int side = 0; side < SB_SIDE_COUNT; side++) {
        count += room_at(map, x + step_x[side], y + step_y[side], before) >= 0;
    }
    return count;
}

static survey survey_of(const sb_dungeon *dungeon, int32_t grown) {
    survey map = {.dungeon = dungeon, .grown = grown};
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        int32_t x = abs(dungeon->rooms[id].x) + 2;
        int32_t y = abs(dungeon->rooms[id].y) + 2;
        map.reach = x > map.reach ? x : map.reach;
        map.reach = y > map.reach ? y : map.reach;
    }
    map.side = 2 * map.reach + 1;
    map.cells = zeros(map.side * map.side);
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        int32_t *cell = cell_at(&map, dungeon->rooms[id].x, dungeon->rooms[id].y);
        EXPECT(*cell == 0);
        *cell = id + 1;
    }
    return map;
}

static void check_types(const sb_dungeon_params *params, const sb_dungeon *dungeon) {
    int32_t counts[SB_ROOM_SECRET + 1] = {0};
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        sb_room_type type = dungeon->rooms[id].type;
        counts[type]++;
        EXPECT((id < params->rooms) ==
               (type == SB_ROOM_START || type == SB_ROOM_NORMAL || type == SB_ROOM_SHOP));
    }
    EXPECT(dungeon->start == 0 && dungeon->rooms[0].type == SB_ROOM_START);
    EXPECT(dungeon->rooms[0].x == 0 && dungeon->rooms[0].y == 0);
    EXPECT(dungeon->boss == params->rooms && dungeon->rooms[dungeon->boss].type == SB_ROOM_BOSS);
    EXPECT(counts[SB_ROOM_START] == 1 && counts[SB_ROOM_BOSS] == 1);
    EXPECT(counts[SB_ROOM_SHOP] == params->shops);
    EXPECT(counts[SB_ROOM_TREASURE] == params->treasure_rooms);
    EXPECT(counts[SB_ROOM_SECRET] == params->secret_rooms);
    EXPECT(dungeon->key_count == params->locks);
}

/* Distances are the shortest if each is one more than the least of its neighbours'. */
static void check_doors_and_distance(const survey *map, int32_t id) {
    const sb_dungeon *dungeon = map->dungeon;
    const sb_dungeon_room *room = &dungeon->rooms[id];
    int32_t nearest = id == 0 ? -1 : dungeon->room_count;
    for (int side = 0; side < SB_SIDE_COUNT; side++) {
        int32_t beside = room_at(map, room->x + step_x[side], room->y + step_y[side], INT32_MAX);
        if (room->doors[side] < 0) {
            EXPECT(id >= map->grown || beside < 0 || beside >= map->grown);
            continue;
        }
        const sb_dungeon_door *door = &dungeon->doors[room->doors[side]];
        EXPECT(door->a < door->b && door->a < map->grown && (door->a == id || door->b == id));
        EXPECT(room_beyond(dungeon, id, side) == beside);
        EXPECT(dungeon->rooms[beside].doors[side ^ 1] == room->doors[side]);
        EXPECT((door->kind == SB_DOOR_SECRET) == (dungeon->rooms[door->b].type == SB_ROOM_SECRET));
        EXPECT((door->kind == SB_DOOR_LOCKED) == (door->key != -1));
        if (dungeon->rooms[beside].type != SB_ROOM_SECRET &&
            dungeon->rooms[beside].distance < nearest) {
            nearest = dungeon->rooms[beside].distance;
        }
    }
    EXPECT(room->distance == nearest + 1);
}

/* No cell that was free when room `id` was added would have suited it better. */
static void check_no_better_place(const survey *map, int32_t id, int32_t first_secret) {
    const sb_dungeon_room *room = &map->dungeon->rooms[id];
    const sb_dungeon_room *boss = &map->dungeon->rooms[map->grown];
    bool is_secret = room->type == SB_ROOM_SECRET;
    int32_t before = is_secret ? first_secret : id;
    int32_t own = touching(map, room->x, room->y, before);
    EXPECT(is_secret ? abs(room->x - boss->x) + abs(room->y - boss->y) > 1
                     : doors_of(map->dungeon, id, true) == 1);
    for (int32_t wall = 0; wall < map->grown * SB_SIDE_COUNT; wall++) {
        const sb_dungeon_room *host = &map->dungeon->rooms[wall / SB_SIDE_COUNT];
        int32_t x = host->x + step_x[wall % SB_SIDE_COUNT];
        int32_t y = host->y + step_y[wall % SB_SIDE_COUNT];
        if (room_at(map, x, y, id) >= 0) {
            continue;
        }
        int32_t other = touching(map, x, y, before);
        if (is_secret) {
            EXPECT(other <= own || abs(x - boss->x) + abs(y - boss->y) == 1);
        } else if (room == boss) {
            EXPECT(host->distance < boss->distance);
            EXPECT(own == 1 || other > 1 || host->distance + 1 < boss->distance);
        } else {
            EXPECT(own == 1 || other > 1);
        }
    }
}

static void check_tree(const sb_dungeon_params *params, const sb_dungeon *dungeon) {
    int32_t door_ends = 0;
    bool has_spare_dead_end = false;
    bool has_shop_on_the_way = false;
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        int32_t doors = doors_of(dungeon, id, false);
        door_ends += doors;
        has_spare_dead_end |= dungeon->rooms[id].type == SB_ROOM_NORMAL && doors == 1;
        has_shop_on_the_way |= dungeon->rooms[id].type == SB_ROOM_SHOP && doors > 1;
    }
    EXPECT(door_ends / 2 == params->rooms + params->treasure_rooms);
    EXPECT(!(has_spare_dead_end && has_shop_on_the_way));
}

void assert_follows_layout_rules(const sb_dungeon_params *params, const sb_dungeon *dungeon) {
    int32_t first_secret = params->rooms + 1 + params->treasure_rooms;
    EXPECT(dungeon->room_count == first_secret + params->secret_rooms);
    check_types(params, dungeon);
    survey map = survey_of(dungeon, params->rooms);
    int32_t door_ends = 0;
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        check_doors_and_distance(&map, id);
        door_ends += doors_of(dungeon, id, true);
        if (id >= params->rooms) {
            check_no_better_place(&map, id, first_secret);
        }
    }
    EXPECT(door_ends == 2 * dungeon->door_count);
    free(map.cells);
    if (params->layout == SB_DUNGEON_BRANCHING) {
        check_tree(params, dungeon);
    }
}

typedef struct player {
    int32_t *visited; /* Of each room: 0, or one more than the keys held on first coming there. */
    int32_t *held, *stack;
    int32_t rooms_seen, key_count;
} player;

/* Goes wherever the keys in hand lead, from every room seen so far. */
static void explore(const sb_dungeon *dungeon, player *hero) {
    for (int32_t at = 0; at < hero->rooms_seen; at++) {
        const sb_dungeon_room *room = &dungeon->rooms[hero->stack[at]];
        for (int side = 0; side < SB_SIDE_COUNT; side++) {
            int32_t next = room_beyond(dungeon, hero->stack[at], side);
            int32_t key = next < 0 ? -1 : dungeon->doors[room->doors[side]].key;
            if (next >= 0 && !hero->visited[next] && (key < 0 || hero->held[key])) {
                hero->visited[next] = hero->key_count + 1;
                hero->stack[hero->rooms_seen++] = next;
            }
        }
    }
}

/* Explores and picks up keys in turn, all but `shunned`. Returns each room's `visited`. */
static int32_t *play(const sb_dungeon *dungeon, int32_t shunned) {
    player hero = {zeros(dungeon->room_count), zeros(dungeon->key_count),
                   zeros(dungeon->room_count), 1, 0};
    hero.visited[dungeon->start] = 1;
    for (int32_t keys_before = -1; keys_before < hero.key_count;) {
        keys_before = hero.key_count;
        explore(dungeon, &hero);
        for (int32_t key = 0; key < dungeon->key_count; key++) {
            if (key != shunned && !hero.held[key] && hero.visited[dungeon->key_rooms[key]]) {
                hero.held[key] = true;
                hero.key_count++;
            }
        }
    }
    free(hero.held);
    free(hero.stack);
    return hero.visited;
}

static void check_key_is_needed(const sb_dungeon *dungeon, int32_t key) {
    int32_t *visited = play(dungeon, key);
    int32_t locks = 0;
    for (int32_t i = 0; i < dungeon->door_count; i++) {
        const sb_dungeon_door *door = &dungeon->doors[i];
        locks += door->key == key;
        EXPECT(door->key != key || !visited[door->a] || !visited[door->b]);
    }
    EXPECT(locks > 0 && !visited[dungeon->boss]);
    free(visited);
}

void assert_can_be_won(const sb_dungeon *dungeon) {
    enum { MOST_KEYS_TRIED = 12 };
    int32_t *visited = play(dungeon, -1);
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        const sb_dungeon_room *room = &dungeon->rooms[id];
        EXPECT(visited[id]);
        EXPECT(room->key == -1 || dungeon->key_rooms[room->key] == id);
        /* A dead end of a zone means that the zone's key is in one. */
        if (id != dungeon->start && id != dungeon->boss && dungeon->key_count > 0 &&
            doors_of(dungeon, id, false) == 1) {
            EXPECT(doors_of(dungeon, dungeon->key_rooms[visited[id] - 1], false) == 1);
        }
    }
    for (int32_t key = 0; key < dungeon->key_count; key++) {
        const sb_dungeon_room *room = &dungeon->rooms[dungeon->key_rooms[key]];
        EXPECT(room->key == key && room->type != SB_ROOM_SECRET);
        EXPECT(visited[dungeon->key_rooms[key]] == key + 1);
    }
    free(visited);
    for (int32_t key = dungeon->key_count - 1; key >= 0;
         key -= 1 + dungeon->key_count / MOST_KEYS_TRIED) {
        check_key_is_needed(dungeon, key);
    }
}

static int expected_edge_tile(const sb_dungeon *dungeon, const sb_dungeon_room *room, int32_t x,
                              int32_t y) {
    bool in_middle_column = abs(2 * x + 1 - dungeon->room_width) <= 1;
    bool in_middle_row = abs(2 * y + 1 - dungeon->room_height) <= 1;
    int side = -1;
    if (in_middle_column) {
        side = y == 0 ? SB_SIDE_DOWN : SB_SIDE_UP;
    } else if (in_middle_row) {
        side = x == 0 ? SB_SIDE_LEFT : SB_SIDE_RIGHT;
    }
    return side >= 0 && room->doors[side] >= 0 ? SB_TILE_DOOR : SB_TILE_WALL;
}

enum { UNTOUCHED, BLOCKED, TOUCHED };

/* Walks from tile `first`, and touches the entities that bar the way. */
static void walk_room(const sb_dungeon *dungeon, const uint8_t *tiles, int32_t first,
                      int32_t *marks) {
    int32_t width = dungeon->room_width;
    int32_t *stack = zeros(width * dungeon->room_height);
    stack[0] = first;
    marks[first] = TOUCHED;
    for (int32_t size = 1; size > 0;) {
        int32_t at = stack[--size];
        for (int side = 0; side < SB_SIDE_COUNT; side++) {
            int32_t x = at % width + step_x[side];
            int32_t y = at / width + step_y[side];
            int32_t next = y * width + x;
            if (x < 0 || y < 0 || x == width || y == dungeon->room_height ||
                tiles[next] == SB_TILE_WALL || tiles[next] == SB_TILE_OBSTACLE) {
                continue;
            }
            if (marks[next] == UNTOUCHED) {
                stack[size++] = next;
            }
            marks[next] = TOUCHED;
        }
    }
    free(stack);
}

void assert_can_be_walked(const sb_dungeon *dungeon, int32_t room) {
    const sb_dungeon_room *inside = &dungeon->rooms[room];
    int32_t width = dungeon->room_width;
    int32_t height = dungeon->room_height;
    int32_t *marks = zeros(width * height);
    for (int32_t i = 0; i < inside->entity_count; i++) {
        const sb_dungeon_entity *entity = &inside->entities[i];
        int32_t at = entity->y * width + entity->x;
        EXPECT(entity->x > 0 && entity->x < width && entity->y > 0 && entity->y < height);
        EXPECT(inside->tiles[at] == SB_TILE_FLOOR && marks[at] == UNTOUCHED);
        marks[at] = entity->kind == SB_ENTITY_KEY ? UNTOUCHED : BLOCKED;
    }
    int32_t door = -1;
    for (int32_t at = 0; at < width * height; at++) {
        int32_t x = at % width;
        int32_t y = at / width;
        int tile = inside->tiles[at];
        EXPECT(x == 0 || y == 0 || x == width - 1 || y == height - 1
                   ? tile == expected_edge_tile(dungeon, inside, x, y)
                   : tile == SB_TILE_FLOOR || tile == SB_TILE_OBSTACLE);
        door = tile == SB_TILE_DOOR ? at : door;
    }
    EXPECT(door >= 0);
    walk_room(dungeon, inside->tiles, door, marks);
    for (int32_t at = 0; at < width * height; at++) {
        EXPECT(marks[at] == TOUCHED || inside->tiles[at] == SB_TILE_WALL ||
               inside->tiles[at] == SB_TILE_OBSTACLE);
    }
    free(marks);
}

/* A player on the tiles of a whole dungeon. A place is room * area + tile. */
typedef struct walker {
    const sb_dungeon *dungeon;
    int32_t area;
    int32_t *marks; /* For each place. */
    int32_t *held;  /* For each key. */
    int32_t *trail; /* Every place that it has stood on. */
    int32_t steps;
} walker;

static int tile_at(const walker *hero, int32_t place) {
    return hero->dungeon->rooms[place / hero->area].tiles[place % hero->area];
}

/* The place one step to a side, or -1 behind a lock. Only a door may lead out of a room. */
static int32_t step_from(const walker *hero, int32_t place, int side) {
    const sb_dungeon *dungeon = hero->dungeon;
    int32_t width = dungeon->room_width;
    int32_t height = dungeon->room_height;
    int32_t room = place / hero->area;
    int32_t x = place % hero->area % width + step_x[side];
    int32_t y = place % hero->area / width + step_y[side];
    if (x >= 0 && y >= 0 && x < width && y < height) {
        return room * hero->area + y * width + x;
    }
    int32_t door = dungeon->rooms[room].doors[side];
    EXPECT(door >= 0);
    int32_t next = room_beyond(dungeon, room, side) * hero->area + (y + height) % height * width +
                   (x + width) % width;
    EXPECT(tile_at(hero, place) == SB_TILE_DOOR && tile_at(hero, next) == SB_TILE_DOOR);
    int32_t key = dungeon->doors[door].key;
    return key < 0 || hero->held[key] ? next : -1;
}

/* Goes wherever it can from every place of its trail, and touches the entities that bar the way. */
static void roam(walker *hero) {
    for (int32_t at = 0; at < hero->steps; at++) {
        for (int side = 0; side < SB_SIDE_COUNT; side++) {
            int32_t next = step_from(hero, hero->trail[at], side);
            int tile = next < 0 ? SB_TILE_WALL : tile_at(hero, next);
            EXPECT(tile != SB_TILE_NOTHING);
            if (tile == SB_TILE_FLOOR || tile == SB_TILE_DOOR) {
                hero->trail[hero->steps] = next;
                hero->steps += hero->marks[next] == UNTOUCHED;
                hero->marks[next] = TOUCHED;
            }
        }
    }
}

static int32_t place_of(const walker *hero, int32_t room, int32_t x, int32_t y) {
    EXPECT(x >= 0 && x < hero->dungeon->room_width && y >= 0 && y < hero->dungeon->room_height);
    return room * hero->area + y * hero->dungeon->room_width + x;
}

/* Blocks the places of solid entities, and notes one more than the place of each key. */
static void set_out_entities(const walker *hero, int32_t *keys) {
    const sb_dungeon *dungeon = hero->dungeon;
    int32_t bosses = 0;
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        for (int32_t i = 0; i < dungeon->rooms[id].entity_count; i++) {
            const sb_entity *entity = &dungeon->rooms[id].entities[i];
            int32_t place = place_of(hero, id, entity->x, entity->y);
            if (entity->kind == SB_ENTITY_OBJECT) {
                continue;
            }
            EXPECT(tile_at(hero, place) == SB_TILE_FLOOR && hero->marks[place] == UNTOUCHED);
            bosses += entity->kind == SB_ENTITY_BOSS && id == dungeon->boss;
            if (entity->kind == SB_ENTITY_KEY) {
                EXPECT(dungeon->key_rooms[entity->key] == id && keys[entity->key] == 0);
                keys[entity->key] = place + 1;
            } else {
                hero->marks[place] = BLOCKED;
            }
        }
    }
    EXPECT(bosses > 0);
}

void assert_can_be_won_on_foot(const sb_dungeon *dungeon) {
    int32_t area = dungeon->room_width * dungeon->room_height;
    int32_t places = area * dungeon->room_count;
    walker hero = {dungeon, area, zeros(places), zeros(dungeon->key_count), zeros(places), 1};
    int32_t *keys = zeros(dungeon->key_count);
    set_out_entities(&hero, keys);
    const sb_dungeon_room *start = &dungeon->rooms[dungeon->start];
    hero.trail[0] =
        place_of(&hero, dungeon->start, start->design->center_x, start->design->center_y);
    EXPECT(tile_at(&hero, hero.trail[0]) == SB_TILE_FLOOR &&
           hero.marks[hero.trail[0]] == UNTOUCHED);
    hero.marks[hero.trail[0]] = TOUCHED;
    for (int32_t key = 0; key < dungeon->key_count; key++) {
        roam(&hero);
        EXPECT(keys[key] > 0 && hero.marks[keys[key] - 1] == TOUCHED);
        hero.held[key] = true;
    }
    roam(&hero);
    for (int32_t place = 0; place < places; place++) {
        int tile = tile_at(&hero, place);
        EXPECT(hero.marks[place] == TOUCHED || (tile != SB_TILE_FLOOR && tile != SB_TILE_DOOR));
    }
    free(keys);
    free(hero.marks);
    free(hero.held);
    free(hero.trail);
}
