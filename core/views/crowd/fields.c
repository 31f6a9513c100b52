/* Each goal's flow field. It is made from the tolls when it is first needed.
 *
 * A game that is polled several times a second would make the same fields for every poll. So a
 * crowd that is resumed takes them all from the memo, as one value. */
#include "base/bytes.h"
#include "views/crowd/binding.h"
#include "views/crowd/state.h"

#include <seedbed/memo.h>

#include <string.h>

sb_status sb_tile_crowd_open_fields(sb_tile_crowd *crowd, sb_arena *arena) {
    const sb_walk_grid *grid = grid_of(crowd);
    field_set *fields = &crowd->fields;
    fields->costs = SB_TAKE(arena, uint8_t, sb_walk_grid_size(grid));
    fields->slopes = SB_TAKE(arena, uint8_t, crowd->scene.goals.count * sb_walk_grid_size(grid));
    if (fields->costs == NULL || fields->slopes == NULL) {
        return SB_NO_MEMORY;
    }
    return sb_marcher_create(grid, arena, &fields->marcher);
}

void sb_tile_crowd_forget_fields(sb_tile_crowd *crowd) {
    memset(crowd->fields.is_made, 0, sizeof crowd->fields.is_made);
    crowd->fields.has_costs = false;
}

/* Solid cells get 0, so the costs also say where the walls are. */
static void price_cells(sb_tile_crowd *crowd) {
    const sb_walk_grid *grid = grid_of(crowd);
    const uint8_t *cell = grid->cells;
    uint8_t *cost = crowd->fields.costs;
    for (int32_t z = 0; z < grid->height; z++) {
        for (int32_t x = 0; x < grid->width; x++) {
            uint32_t toll = crowd->traffic.blocks[block_at(&crowd->traffic, x, z)] >> TOLL_SHIFT;
            int32_t price = sb_min(SB_PLAIN_COST + (int32_t)toll, SB_MAX_COST);
            *cost++ = (uint8_t)(*cell++ & SB_CELL_SOLID ? 0 : price);
        }
    }
    crowd->fields.has_costs = true;
}

static void march(const sb_tile_crowd *crowd, int32_t goal, uint8_t *all_slopes) {
    sb_flow_field_make(grid_of(crowd), crowd->fields.marcher, crowd->fields.costs,
                       crowd->scene.goals.items[goal].hub,
                       all_slopes + goal * sb_walk_grid_size(grid_of(crowd)));
}

const uint8_t *sb_tile_crowd_field(sb_tile_crowd *crowd, int32_t goal) {
    field_set *fields = &crowd->fields;
    if (!fields->is_made[goal]) {
        if (!fields->has_costs) {
            price_cells(crowd);
        }
        march(crowd, goal, fields->slopes);
        fields->is_made[goal] = true;
    }
    return fields->slopes + goal * sb_walk_grid_size(grid_of(crowd));
}

typedef struct fields_key {
    uint64_t costs_hash;
    int32_t width, height;
    int32_t hubs[SB_TILE_CROWD_MAX_PLACES]; /* 0 after the last goal. */
} fields_key;

typedef struct fields_order {
    fields_key key;
    const sb_tile_crowd *crowd;
} fields_order;

/* The value is the costs, and then each goal's slopes. */
static sb_status make_fields(const void *key, sb_context *context, sb_arena *keep,
                             const void **value) {
    const sb_tile_crowd *crowd = ((const fields_order *)key)->crowd;
    int32_t size = sb_walk_grid_size(grid_of(crowd));
    uint8_t *bytes = SB_NEW(keep, uint8_t, (1 + crowd->scene.goals.count) * size);
    if (bytes == NULL) {
        return SB_NO_MEMORY;
    }
    *value = memcpy(bytes, crowd->fields.costs, (size_t)size);
    sb_status status = SB_OK;
    for (int32_t goal = 0; status == SB_OK && goal < crowd->scene.goals.count; goal++) {
        march(crowd, goal, bytes + size);
        status = sb_step(context, (double)MARCH_WORK_PER_OPEN_CELL * grid_of(crowd)->open_count);
    }
    return status;
}

static const sb_memo_recipe fields_recipe = {.key_size = sizeof(fields_key), .make = make_fields};

/* Whether walkers are about to ask for at least half of the fields. */
static bool needs_most_fields(const sb_tile_crowd *crowd) {
    bool is_counted[SB_TILE_CROWD_MAX_PLACES] = {false};
    int32_t needed = 0;
    for (const agent *self = crowd->agents; self < crowd->agents + crowd->params.agents; self++) {
        if (self->phase == WALKING && !is_counted[self->goal]) {
            is_counted[self->goal] = true;
            needed += !crowd->fields.is_made[self->goal];
        }
    }
    return 2 * needed >= crowd->scene.goals.count;
}

sb_status sb_crowd_view_recall(void *state, sb_context *context) {
    sb_tile_crowd *crowd = state;
    field_set *fields = &crowd->fields;
    if (context->memo == NULL || !needs_most_fields(crowd)) {
        return SB_OK;
    }
    price_cells(crowd);
    size_t size = (size_t)sb_walk_grid_size(grid_of(crowd));
    fields_order order = {.key = {.costs_hash = sb_hash_bytes(0, fields->costs, size),
                                  .width = grid_of(crowd)->width,
                                  .height = grid_of(crowd)->height},
                          .crowd = crowd};
    for (int32_t goal = 0; goal < crowd->scene.goals.count; goal++) {
        order.key.hubs[goal] = crowd->scene.goals.items[goal].hub;
    }
    const void *value;
    sb_status status = sb_memo_get(context, &fields_recipe, &order, &value);
    if (status != SB_OK) {
        return status;
    }
    /* A client chooses the map and the tolls, and could give two sets of costs one hash. */
    if (memcmp(value, fields->costs, size) == 0) {
        size_t goals = (size_t)crowd->scene.goals.count;
        memcpy(fields->slopes, (const uint8_t *)value + size, goals * size);
        memset(fields->is_made, true, goals);
    }
    sb_memo_release(context, value);
    return SB_OK;
}
