/* Turns a floor plan into the typed dungeon, and gives its rooms their shops and keys. */
#include "dungeon/build.h"

#include "dungeon/interior.h"
#include "dungeon/plan.h"
#include "dungeon/rules.h"
#include "dungeon/templates.h"
#include "kit/floor/furnish.h"

static sb_room_type type_of(const sb_dungeon_params *params, int32_t id) {
    if (id < params->rooms) {
        return id == 0 ? SB_ROOM_START : SB_ROOM_NORMAL;
    }
    if (id == params->rooms) {
        return SB_ROOM_BOSS;
    }
    return id <= params->rooms + params->treasure_rooms ? SB_ROOM_TREASURE : SB_ROOM_SECRET;
}

static void list_rooms(const sb_plan *plan, sb_dungeon *dungeon) {
    for (int32_t id = 0; id < plan->count; id++) {
        const sb_plan_room *room = &plan->rooms[id];
        dungeon->rooms[id] = (sb_dungeon_room){
            .type = type_of(plan->params, id),
            .x = sb_cell_x(room->cell),
            .y = sb_cell_y(room->cell),
            .distance = room->distance,
            .key = SB_DUNGEON_NONE,
            .doors = {SB_DUNGEON_NONE, SB_DUNGEON_NONE, SB_DUNGEON_NONE, SB_DUNGEON_NONE}};
    }
}

/* A door between two zones takes the key to the later one, and key k opens zone k + 1. */
static sb_dungeon_door door_between(const sb_plan *plan, int32_t a, int32_t b) {
    int32_t zone_a = plan->rooms[a].zone;
    int32_t zone_b = plan->rooms[b].zone;
    if (zone_a != zone_b) {
        return (sb_dungeon_door){a, b, SB_DOOR_LOCKED, (zone_a > zone_b ? zone_a : zone_b) - 1};
    }
    bool secret = type_of(plan->params, b) == SB_ROOM_SECRET;
    return (sb_dungeon_door){a, b, secret ? SB_DOOR_SECRET : SB_DOOR_OPEN, SB_DUNGEON_NONE};
}

/* In the order of their later room, so that an added room renumbers no earlier door. */
static void list_doors(const sb_plan *plan, sb_dungeon *dungeon) {
    for (int32_t b = 1; b < plan->count; b++) {
        for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
            int32_t a = plan->rooms[b].beyond[side];
            if (a != SB_DUNGEON_NONE && a < b) {
                dungeon->rooms[a].doors[side ^ 1] = dungeon->door_count;
                dungeon->rooms[b].doors[side] = dungeon->door_count;
                dungeon->doors[dungeon->door_count++] = door_between(plan, a, b);
            }
        }
    }
}

/* As a player sees it. Secret doors do not count, so they move no shop and no key. */
static bool looks_like_dead_end(const sb_plan *plan, int32_t id) {
    int32_t last_plain_room = plan->params->rooms + plan->params->treasure_rooms;
    int32_t doors = 0;
    for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
        int32_t other = plan->rooms[id].beyond[side];
        doors += (other != SB_DUNGEON_NONE) & (other <= last_plain_room);
    }
    return doors == 1;
}

static void open_shops(const sb_plan *plan, sb_random random, sb_dungeon *dungeon) {
    bool prefers_dead_ends = plan->params->layout == SB_DUNGEON_BRANCHING;
    /* The preferred rooms fill the list from its front, and the others from its back. */
    uint16_t *sites = plan->walls;
    size_t count = (size_t)plan->params->rooms - 1;
    size_t preferred = 0;
    size_t others = count;
    for (int32_t id = 1; id < plan->params->rooms; id++) {
        bool is_preferred = !prefers_dead_ends || looks_like_dead_end(plan, id);
        sites[is_preferred ? preferred++ : --others] = (uint16_t)id;
    }
    for (size_t at = 0; at < (size_t)plan->params->shops; at++) {
        uint16_t id = sb_shuffle_next(sites, at, at < preferred ? preferred : count, &random);
        dungeon->rooms[id].type = SB_ROOM_SHOP;
    }
}

/* Dead ends rank over other rooms and those over the start; chance orders each tier. */
static uint64_t rank_for_key(const sb_plan *plan, sb_random random, int32_t id) {
    uint64_t tier = id == 0 ? 0 : 1 + (uint64_t)looks_like_dead_end(plan, id);
    return tier << 62 | sb_random_at(random, (uint64_t)id) >> 2;
}

/* Key k lies in the room of zone k that ranks highest. */
static void hide_keys(const sb_plan *plan, sb_random random, sb_dungeon *dungeon) {
    const sb_dungeon_params *params = plan->params;
    for (int32_t key = 0; key < params->locks; key++) {
        dungeon->key_rooms[key] = SB_DUNGEON_NONE;
    }
    for (int32_t id = 0; params->locks > 0 && id <= params->rooms + params->treasure_rooms; id++) {
        int32_t *best = &dungeon->key_rooms[plan->rooms[id].zone];
        if (id != dungeon->boss &&
            (*best == SB_DUNGEON_NONE ||
             rank_for_key(plan, random, id) > rank_for_key(plan, random, *best))) {
            *best = id;
        }
    }
    for (int32_t key = 0; key < params->locks; key++) {
        dungeon->rooms[dungeon->key_rooms[key]].key = key;
    }
}

sb_status sb_dungeon_build_plan(const sb_dungeon_params *params, sb_arena *arena, sb_dungeon *out) {
    *out = (sb_dungeon){.boss = params->rooms,
                        .room_width = params->room_width,
                        .room_height = params->room_height,
                        .room_count = sb_dungeon_room_total(params),
                        .key_count = params->locks};
    out->rooms = SB_TAKE(arena, sb_dungeon_room, out->room_count);
    out->doors = SB_TAKE(arena, sb_dungeon_door, sb_dungeon_most_doors(params));
    out->key_rooms = SB_TAKE(arena, int32_t, out->key_count);
    sb_arena_mark scratch = sb_arena_here(arena);
    sb_plan plan;
    if (out->rooms == NULL || out->doors == NULL || out->key_rooms == NULL ||
        sb_plan_create(params, arena, &plan) != SB_OK) {
        return SB_NO_MEMORY;
    }
    sb_seed seed = sb_floor_seed(params->seed, params->floor);
    sb_plan_lay_out(&plan, seed);
    list_rooms(&plan, out);
    list_doors(&plan, out);
    open_shops(&plan, sb_stream(seed, "dungeon/shops", 0), out);
    hide_keys(&plan, sb_stream(seed, "dungeon/keys", 0), out);
    sb_arena_rewind(arena, scratch);
    return SB_OK;
}

sb_status sb_dungeon_build(const sb_dungeon_params *params, sb_context *context, sb_dungeon *out) {
    sb_status status = sb_dungeon_build_plan(params, context->arena, out);
    return status == SB_OK && params->interiors ? sb_dungeon_furnish(params, context, out) : status;
}

double sb_dungeon_build_work(const sb_dungeon_params *params) {
    double rooms = sb_dungeon_room_total(params);
    double work = 1.5 * sb_plan_work(params) + 40 * rooms;
    if (params->interiors) {
        work += rooms * sb_interior_work(params) + sb_templates_work(params) +
                sb_furnish_pack_work(params->pack.content, rooms);
    }
    return work;
}
