/* Laying out a floor plan: its rooms, doors, distances and lock zones. */
#include "dungeon/plan.h"

#include "dungeon/rules.h"

#include <math.h>

/* A sparse table is still small, and makes a second probe rare enough to predict. */
enum { HOMES_PER_ROOM = 16 };

sb_status sb_plan_create(const sb_dungeon_params *params, sb_arena *arena, sb_plan *out) {
    uint32_t capacity = (uint32_t)sb_dungeon_room_total(params);
    *out = (sb_plan){.params = params,
                     .home_count = capacity * HOMES_PER_ROOM,
                     .slot_count = capacity * (HOMES_PER_ROOM + 1)};
    sb_plan_room *rooms = SB_NEW(arena, sb_plan_room, capacity + 1);
    out->by_distance = SB_TAKE(arena, int16_t, params->rooms + 1);
    out->slots = SB_TAKE(arena, int16_t, out->slot_count);
    out->walls = SB_TAKE(arena, sb_wall, params->rooms * SB_SIDE_COUNT);
    out->spare_walls = SB_TAKE(arena, sb_wall, params->rooms * SB_SIDE_COUNT);
    out->marks = SB_TAKE(arena, uint8_t, params->rooms * SB_SIDE_COUNT);
    if (rooms == NULL || out->by_distance == NULL || out->slots == NULL || out->walls == NULL ||
        out->spare_walls == NULL || out->marks == NULL) {
        return SB_NO_MEMORY;
    }
    out->rooms = rooms - SB_DUNGEON_NONE;
    return SB_OK;
}

static void connect_neighbours(sb_plan *plan) {
    for (int32_t id = 0; id < plan->count; id++) {
        sb_plan_cell cell = plan->rooms[id].cell;
        int16_t above = sb_plan_room_at(plan, sb_cell_beside(cell, SB_SIDE_UP));
        int16_t right = sb_plan_room_at(plan, sb_cell_beside(cell, SB_SIDE_RIGHT));
        sb_plan_connect(plan, (int16_t)id, SB_SIDE_UP, above);
        sb_plan_connect(plan, (int16_t)id, SB_SIDE_RIGHT, right);
    }
}

/* Breadth-first search. Every neighbour is written to the queue, and only a new one stays. */
static void measure_distances(sb_plan *plan) {
    sb_plan_room *rooms = plan->rooms;
    int16_t *queue = plan->by_distance;
    uint16_t *distances = plan->spare_walls; /* In step with the queue. */
    uint8_t *unseen = (uint8_t *)memset(plan->marks, true, (size_t)plan->count + 1) + 1;
    unseen[SB_DUNGEON_NONE] = unseen[0] = false;
    queue[0] = 0;
    distances[0] = 0;
    for (size_t at = 0, queued = 1; at < queued; at++) {
        sb_plan_room room = rooms[queue[at]];
        uint16_t distance = distances[at];
        rooms[queue[at]].distance = (int16_t)distance;
        for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
            queue[queued] = room.beyond[side];
            distances[queued] = (uint16_t)(distance + 1);
            queued += unseen[room.beyond[side]];
            unseen[room.beyond[side]] = false;
        }
    }
}

/* Cuts the breadth-first order evenly. A room's way back to the start leads only through earlier
 * rooms, so the keys of earlier zones always suffice to reach it. */
static void cut_zones(sb_plan *plan) {
    int32_t locks = plan->params->locks;
    for (int32_t at = 0; locks > 1 && at < plan->count; at++) {
        plan->rooms[plan->by_distance[at]].zone = (int16_t)(at * locks / plan->count);
    }
}

void sb_plan_lay_out(sb_plan *plan, sb_seed seed) {
    memset(plan->slots, SB_DUNGEON_NONE, plan->slot_count * sizeof *plan->slots);
    plan->count = 0;
    sb_plan_add(plan, SB_START_CELL);
    if (plan->params->layout == SB_DUNGEON_WALK) {
        sb_plan_walk(plan, sb_stream(seed, "dungeon/walk", 0));
    } else {
        sb_plan_branch(plan, sb_stream(seed, "dungeon/branch", 0));
    }
    connect_neighbours(plan);
    measure_distances(plan);
    cut_zones(plan);
    sb_plan_add_boss(plan, sb_stream(seed, "dungeon/boss", 0));
    sb_plan_add_treasure(plan, sb_stream(seed, "dungeon/treasure", 0));
    if (plan->params->secret_rooms > 0) {
        sb_plan_add_secrets(plan, sb_stream(seed, "dungeon/secret", 0));
    }
}

double sb_plan_work(const sb_dungeon_params *params) {
    bool is_walk = params->layout == SB_DUNGEON_WALK;
    /* A walk retraces more of its steps as it grows, and a larger plan leaves the nearest cache. */
    double per_room = (is_walk ? 24 : 60) + 2 * sqrt(sqrt(params->rooms));
    double treasure = (is_walk ? 70.0 : 150.0) * params->treasure_rooms;
    double secrets =
        params->secret_rooms > 0 ? 45.0 * params->rooms + 60.0 * params->secret_rooms : 0;
    return 100 + per_room * params->rooms + treasure + secrets;
}
