/* Pricing congestion into the routes. The time that walkers lose is averaged for each block of the
 * floor. Now and then that average becomes a toll on the block's cells, and the fields are made
 * again as they are needed. They depend on the tolls alone, so they need not be saved. */
#include "views/crowd/state.h"

enum {
    /* Once a second, the loss fades by one part in this many, and gains LOSS_UNIT for each walker
     * that is standing still. */
    FADE = 64,
    LOSS_UNIT = 16,
    LOSS_PER_TOLL = 96
};

/* The share of its speed that a walker may lose without counting. */
#define FREE_SPEED 0.85F

sb_status sb_tile_crowd_open_traffic(sb_tile_crowd *crowd, sb_arena *arena) {
    const sb_walk_grid *grid = grid_of(crowd);
    traffic_map *traffic = &crowd->traffic;
    traffic->columns = grid->width / BLOCK_SIDE + 1;
    traffic->count = traffic->columns * (grid->height / BLOCK_SIDE + 1);
    int64_t marched =
        (int64_t)crowd->scene.goals.count * (grid->open_count + sb_walk_grid_size(grid) / 32);
    traffic->toll_turns =
        sb_max64(marched / (MARCHED_PER_TURN * crowd->params.agents), LEAST_TOLL_TURNS);
    traffic->blocks = SB_NEW(arena, uint32_t, traffic->count);
    traffic->jammed = SB_NEW(arena, uint8_t, traffic->count);
    return traffic->blocks != NULL && traffic->jammed != NULL ? SB_OK : SB_NO_MEMORY;
}

static int32_t block_of_body(const sb_tile_crowd *crowd, int32_t index) {
    sb_vector position = crowd->bodies.positions[index];
    return block_at(&crowd->traffic, (int32_t)position.x, (int32_t)position.z);
}

static void count_jams(sb_tile_crowd *crowd) {
    for (int32_t i = 0; i < crowd->bodies.count; i++) {
        const body *was = &crowd->bodies.items[i];
        if (was->is_opposed & was->is_stalled) {
            uint8_t *jammed = &crowd->traffic.jammed[block_of_body(crowd, i)];
            *jammed = (uint8_t)sb_min(*jammed + 1, UINT8_MAX);
        }
    }
}

void sb_tile_crowd_forget_jams(sb_tile_crowd *crowd) {
    for (int32_t i = 0; i < crowd->bodies.count; i++) {
        crowd->traffic.jammed[block_of_body(crowd, i)] = 0;
    }
}

static void count_losses(sb_tile_crowd *crowd) {
    uint32_t *blocks = crowd->traffic.blocks;
    for (int32_t i = 0, count = crowd->traffic.count; i < count; i++) {
        blocks[i] -= ((blocks[i] & UINT16_MAX) + FADE - 1) / FADE;
    }
    for (int32_t i = 0; i < crowd->bodies.count; i++) {
        const body *was = &crowd->bodies.items[i];
        if (!was->stands) {
            float pace =
                sb_dot(crowd->bodies.velocities[i], was->course) / (FREE_SPEED * was->speed);
            int32_t loss = (int32_t)(LOSS_UNIT * sb_clamp_float(1 - pace, 0, 1));
            uint32_t *block = &blocks[block_of_body(crowd, i)];
            *block += (uint32_t)sb_min(loss, UINT16_MAX - (int32_t)(*block & UINT16_MAX));
        }
    }
}

static void set_tolls(sb_tile_crowd *crowd) {
    uint32_t *blocks = crowd->traffic.blocks;
    bool changed = false;
    for (int32_t i = 0; i < crowd->traffic.count; i++) {
        uint32_t loss = blocks[i] & UINT16_MAX;
        uint32_t block = loss | loss / LOSS_PER_TOLL << TOLL_SHIFT;
        changed |= block != blocks[i];
        blocks[i] = block;
    }
    if (changed) {
        sb_tile_crowd_forget_fields(crowd);
    }
}

void sb_tile_crowd_watch_traffic(sb_tile_crowd *crowd) {
    count_jams(crowd);
    if (turn_of(crowd) % TURNS_PER_SECOND == 0) {
        count_losses(crowd);
    }
    if (turn_of(crowd) % crowd->traffic.toll_turns == 0) {
        set_tolls(crowd);
    }
}
