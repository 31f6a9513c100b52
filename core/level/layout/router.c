#include "level/layout/router.h"

#include "base/heap.h"

enum {
    STEP_COST = 2,
    TURN_COST = 5,
    ROUGHNESS_COST = 1,
    STRAIGHT_TUNNEL_COST = 4,
    /* More than a step costs. The path found is then not always the best, but is found sooner. */
    GUESS_PER_STEP = 3,
    FEW_GOALS = 8,
    MAX_TILES = 2 * SB_MAX_SLOTS + SB_SIDE_COUNT * SB_MAX_EXPANSIONS,
    MAX_BUCKETS = 1 << 15,
    NO_SLOT = UINT8_MAX
};

/* A place of the brush that the search has met. */
typedef struct tile {
    sb_coord at;
    int32_t cost;
    int16_t length;
    int16_t previous; /* SB_NO_ID at a slot of the first room. */
    uint8_t heading;
    uint8_t from_slot, to_slot;
    bool closed;
} tile;

struct sb_router {
    uint64_t salt;
    tile *tiles;
    int32_t tile_count;
    uint16_t *buckets; /* An open hash table of the tiles' indices plus one. */
    uint32_t bucket_mask;
    sb_heap queue;
    int32_t most_length;
    sb_coord goals[SB_MAX_SLOTS];
    int32_t goal_count;
    sb_patch goal_box;
};

sb_status sb_router_create(sb_layout *layout) {
    sb_arena *arena = layout->context->arena;
    struct sb_router *router = SB_TAKE(arena, struct sb_router, 1);
    if (router == NULL) {
        return SB_NO_MEMORY;
    }
    router->salt = sb_random_bits(&layout->random);
    router->tiles = SB_TAKE(arena, tile, MAX_TILES);
    router->buckets = SB_TAKE(arena, uint16_t, MAX_BUCKETS);
    router->queue.entries = SB_TAKE(arena, uint64_t, MAX_TILES);
    layout->router = router;
    return router->tiles == NULL || router->buckets == NULL || router->queue.entries == NULL
               ? SB_NO_MEMORY
               : SB_OK;
}

static void begin(struct sb_router *router, int32_t expansions) {
    uint32_t most_tiles = (uint32_t)(2 * SB_MAX_SLOTS + SB_SIDE_COUNT * expansions);
    router->bucket_mask = (UINT32_C(2) << sb_highest_bit(most_tiles + most_tiles / 4)) - 1;
    memset(router->buckets, 0, (router->bucket_mask + 1) * sizeof *router->buckets);
    router->tile_count = 0;
    router->queue.count = 0;
}

/* A tile where the brush does not fit is closed from the start. */
static tile *tile_at(sb_layout *layout, sb_coord at) {
    struct sb_router *router = layout->router;
    uint32_t key = (uint32_t)(uint16_t)at.x << 16 | (uint16_t)at.y;
    uint32_t bucket = (key * UINT32_C(0x9E3779B1)) >> 16 & router->bucket_mask;
    for (; router->buckets[bucket] != 0; bucket = (bucket + 1) & router->bucket_mask) {
        tile *known = &router->tiles[router->buckets[bucket] - 1];
        if (sb_coord_equal(known->at, at)) {
            return known;
        }
    }
    tile *fresh = &router->tiles[router->tile_count++];
    router->buckets[bucket] = (uint16_t)router->tile_count;
    *fresh = (tile){.at = at,
                    .cost = INT32_MAX,
                    .to_slot = NO_SLOT,
                    .closed = !sb_layout_brush_fits(layout, at)};
    return fresh;
}

static int32_t steps_to_box(sb_coord at, sb_patch box) {
    return sb_patch_gap((sb_patch){at.x, at.y, 0, 0}, box);
}

/* No more than the steps that are left. */
static int32_t steps_to_goal(const struct sb_router *router, sb_coord at) {
    if (router->goal_count > FEW_GOALS) {
        return steps_to_box(at, router->goal_box);
    }
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < router->goal_count; i++) {
        least = sb_min(least, sb_steps_between(at, router->goals[i]));
    }
    return least;
}

/* The free slots of `b` that a path from near `a` could reach. */
static void set_goals(sb_layout *layout, const sb_placed *a, const sb_placed *b) {
    struct sb_router *router = layout->router;
    sb_patch near_a = sb_patch_grown(sb_placed_box(a), layout->brush);
    router->goal_count = 0;
    for (int32_t slot = 0; slot < sb_slot_count(b->footprint); slot++) {
        sb_coord anchor = sb_placed_anchor(b, slot);
        if (steps_to_box(anchor, near_a) < router->most_length &&
            sb_layout_slot_is_free(layout, b, slot)) {
            sb_patch point = {anchor.x, anchor.y, 0, 0};
            router->goal_box =
                router->goal_count == 0 ? point : sb_patch_around(router->goal_box, point);
            router->goals[router->goal_count++] = anchor;
            tile_at(layout, anchor)->to_slot = (uint8_t)slot;
        }
    }
}

static void set_starts(sb_layout *layout, const sb_placed *a) {
    struct sb_router *router = layout->router;
    for (int32_t slot = 0; router->goal_count > 0 && slot < sb_slot_count(a->footprint); slot++) {
        sb_coord anchor = sb_placed_anchor(a, slot);
        int32_t left = steps_to_goal(router, anchor);
        if (left < router->most_length && sb_layout_slot_is_free(layout, a, slot)) {
            tile *start = tile_at(layout, anchor);
            start->cost = 0;
            start->length = 1;
            start->previous = SB_NO_ID;
            start->heading = a->footprint->slots[slot].side;
            start->from_slot = (uint8_t)slot;
            sb_heap_push(&router->queue, GUESS_PER_STEP * left, (int32_t)(start - router->tiles));
        }
    }
}

/* From 0 to 3, in slanted patches of about three tiles, which a tunnel winds between. */
static int32_t roughness(const struct sb_router *router, sb_coord at) {
    uint64_t patch = (uint64_t)((at.x + at.y / 3) / 3) << 32 | (uint32_t)((at.y + at.x / 4) / 3);
    return (int32_t)(sb_mix(patch ^ router->salt) >> 62);
}

/* A corridor likes to run straight, and a tunnel does not. */
static int32_t step_cost(const sb_layout *layout, sb_coord to, bool is_straight) {
    if (layout->winds) {
        return STEP_COST + ROUGHNESS_COST * roughness(layout->router, to) +
               (is_straight ? STRAIGHT_TUNNEL_COST : 0);
    }
    return STEP_COST + (is_straight ? 0 : TURN_COST);
}

static void expand(sb_layout *layout, const tile *from) {
    struct sb_router *router = layout->router;
    for (sb_room_side heading = 0; heading < SB_SIDE_COUNT; heading++) {
        sb_coord at = sb_coord_toward(from->at, heading, 1);
        int32_t left = steps_to_goal(router, at);
        if (from->length + left >= router->most_length) {
            continue;
        }
        tile *next = tile_at(layout, at);
        if (next->closed) {
            continue;
        }
        int32_t cost = from->cost + step_cost(layout, at, heading == from->heading);
        if (cost < next->cost) {
            next->cost = cost;
            next->length = (int16_t)(from->length + 1);
            next->previous = (int16_t)(from - router->tiles);
            next->heading = (uint8_t)heading;
            next->from_slot = from->from_slot;
            sb_heap_push(&router->queue, cost + GUESS_PER_STEP * left,
                         (int32_t)(next - router->tiles));
        }
    }
}

/* The path is read from its end, so the corridor runs from `b` to `a`. */
static bool trace(const struct sb_router *router, const tile *goal, int32_t a, int32_t b,
                  sb_corridor *out) {
    *out =
        (sb_corridor){.rooms = {(int16_t)b, (int16_t)a}, .slots = {goal->to_slot, goal->from_slot}};
    for (const tile *at = goal; sb_corridor_extend(out, at->at);
         at = &router->tiles[at->previous]) {
        if (at->previous == SB_NO_ID) {
            /* Two are kept in hand, for leading a boxed room's corridor in to its true doors. */
            return out->corner_count <= SB_MAX_CORNERS - 2;
        }
    }
    return false;
}

bool sb_find_corridor(sb_layout *layout, int32_t a, int32_t b, sb_corridor_limits limits,
                      sb_corridor *out) {
    struct sb_router *router = layout->router;
    const sb_placed *from = &layout->rooms[a];
    const sb_placed *to = &layout->rooms[b];
    int32_t expansions = sb_min(limits.expansions, SB_MAX_EXPANSIONS);
    begin(router, expansions);
    router->most_length = limits.length;
    set_goals(layout, from, to);
    set_starts(layout, from);
    layout->steps += (sb_slot_count(from->footprint) + sb_slot_count(to->footprint)) / 4 + 4;
    while (router->queue.count > 0 && expansions > 0) {
        tile *next = &router->tiles[sb_heap_pop(&router->queue)];
        if (next->to_slot != NO_SLOT) {
            return trace(router, next, a, b, out);
        }
        if (!next->closed) {
            next->closed = true;
            expand(layout, next);
            expansions--;
            layout->steps += 2;
        }
    }
    return false;
}
