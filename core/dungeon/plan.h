/* The floor plan while it is laid out: compact, and reusable for seed after seed.
 *
 * Whether a cell is taken is a coin toss to the processor, so the busy loops here count and select
 * where they could branch. That is most of what makes a search fast. */
#ifndef SEEDBED_DUNGEON_PLAN_H
#define SEEDBED_DUNGEON_PLAN_H

#include "base/random.h"

#include <seedbed/dungeon.h>

/* A cell is x in the low half and y in the high half, each offset by 2^15. */
typedef uint32_t sb_plan_cell;
#define SB_START_CELL UINT32_C(0x80008000)

static inline int32_t sb_cell_x(sb_plan_cell cell) { return (int32_t)(cell & 0xFFFF) - 0x8000; }
static inline int32_t sb_cell_y(sb_plan_cell cell) { return (int32_t)(cell >> 16) - 0x8000; }

static inline sb_plan_cell sb_cell_beside(sb_plan_cell cell, unsigned side) {
    static const sb_plan_cell steps[SB_SIDE_COUNT] = {0x10000, 0xFFFF0000, 0xFFFFFFFF, 1};
    return cell + steps[side];
}

typedef struct sb_plan_room {
    sb_plan_cell cell;
    int16_t beyond[SB_SIDE_COUNT]; /* The room behind each side's door, or SB_DUNGEON_NONE. */
    int16_t distance;
    int16_t zone; /* How many keys it takes to get here. */
} sb_plan_room;

/* One side of one room, as room * SB_SIDE_COUNT + side. */
typedef uint16_t sb_wall;

typedef struct sb_plan {
    const sb_dungeon_params *params;
    /* `rooms[SB_DUNGEON_NONE]` exists: a dummy that soaks up what is done to a missing room. */
    sb_plan_room *rooms;
    int32_t count;
    int16_t *by_distance; /* The grown rooms, in breadth-first order. */

    /* A hash table from cell to room, with linear probing. Spare slots follow `home_count`, so
     * that a probe never wraps round. */
    int16_t *slots;
    uint32_t home_count, slot_count;

    /* Scratch, each with room for every wall of the grown rooms. */
    sb_wall *walls, *spare_walls;
    uint8_t *marks;
} sb_plan;

/* `params` are checked ones, and outlive the plan. Their seed is not read. */
SB_MUST_USE sb_status sb_plan_create(const sb_dungeon_params *params, sb_arena *arena,
                                     sb_plan *out);

/* The seed of all of one floor's streams. */
static inline sb_seed sb_floor_seed(sb_text seed, int32_t floor) {
    return sb_subseed(sb_seed_of(seed), "dungeon/floor", (uint64_t)floor);
}

/* Lays out every room and door, in place of whatever the plan held. */
void sb_plan_lay_out(sb_plan *plan, sb_seed seed);

/* The nanoseconds that sb_plan_lay_out takes, on average over seeds. */
double sb_plan_work(const sb_dungeon_params *params);

/* The steps of sb_plan_lay_out, in growth.c and annexes.c. */
void sb_plan_walk(sb_plan *plan, sb_random random);
void sb_plan_branch(sb_plan *plan, sb_random random);
void sb_plan_add_boss(sb_plan *plan, sb_random random);
void sb_plan_add_treasure(sb_plan *plan, sb_random random);
void sb_plan_add_secrets(sb_plan *plan, sb_random random);

/* The slot that holds a cell's room, or that would. */
static inline int16_t *sb_plan_slot(const sb_plan *plan, sb_plan_cell cell) {
    /* Its halves are the steps of the R2 sequence, which spreads a patch of cells evenly. */
    const uint32_t spread = 0xC13F91E1;
    int16_t *slot = plan->slots + ((uint64_t)(cell * spread) * plan->home_count >> 32);
    plan->rooms[SB_DUNGEON_NONE].cell = cell; /* So that one test stops at an empty slot too. */
    while (plan->rooms[*slot].cell != cell) {
        slot++;
    }
    return slot;
}

static inline int16_t sb_plan_room_at(const sb_plan *plan, sb_plan_cell cell) {
    return *sb_plan_slot(plan, cell);
}

static inline sb_plan_room sb_plan_bare_room(sb_plan_cell cell) {
    return (sb_plan_room){
        .cell = cell,
        .beyond = {SB_DUNGEON_NONE, SB_DUNGEON_NONE, SB_DUNGEON_NONE, SB_DUNGEON_NONE}};
}

/* Puts a room with no doors on a free cell. */
static inline int16_t sb_plan_add(sb_plan *plan, sb_plan_cell cell) {
    int16_t id = (int16_t)plan->count++;
    *sb_plan_slot(plan, cell) = id;
    plan->rooms[id] = sb_plan_bare_room(cell);
    return id;
}

/* Makes a door from `side` of room `from` to room `to`, which may be SB_DUNGEON_NONE. */
static inline void sb_plan_connect(sb_plan *plan, int16_t from, unsigned side, int16_t to) {
    plan->rooms[from].beyond[side] = to;
    plan->rooms[to].beyond[side ^ 1] = from;
}

/* How many rooms share a side with `cell`. */
static inline int32_t sb_plan_touching(const sb_plan *plan, sb_plan_cell cell) {
    int32_t count = 0;
    for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
        count += sb_plan_room_at(plan, sb_cell_beside(cell, side)) != SB_DUNGEON_NONE;
    }
    return count;
}

static inline int32_t sb_plan_door_count(const sb_plan_room *room) {
    int32_t count = 0;
    for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
        count += room->beyond[side] != SB_DUNGEON_NONE;
    }
    return count;
}

static inline sb_wall sb_wall_of(int32_t room, unsigned side) {
    return (sb_wall)((unsigned)room * SB_SIDE_COUNT + side);
}

static inline sb_plan_cell sb_plan_cell_behind(const sb_plan *plan, sb_wall wall) {
    return sb_cell_beside(plan->rooms[wall / SB_SIDE_COUNT].cell, wall % SB_SIDE_COUNT);
}

/* One step of a Fisher-Yates shuffle: swaps a random item from `at` onwards into place. */
static inline uint16_t sb_shuffle_next(uint16_t *items, size_t at, size_t count,
                                       sb_random *random) {
    size_t pick = at + (size_t)sb_random_below(random, count - at);
    uint16_t item = items[pick];
    items[pick] = items[at];
    items[at] = item;
    return item;
}

#endif
