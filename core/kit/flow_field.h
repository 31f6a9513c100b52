/* Flow fields: from every cell of a region, the cheapest way to one cell of it.
 *
 * Fast marching finds each cell's distance as the crow flies round walls, not along the grid's
 * axes. Only the slope is kept, in one byte a cell. */
#ifndef SEEDBED_KIT_FLOW_FIELD_H
#define SEEDBED_KIT_FLOW_FIELD_H

#include "kit/walk_grid.h"

/* What it costs to cross a cell, in sixteenths. */
enum { SB_PLAIN_COST = 16, SB_MAX_COST = 128 };

/* Distances stay within 32 bits on a grid of this many cells. */
#define SB_MAX_FLOW_CELLS (1 << 21)

/* A slope's low bits say how many of SB_SLOPE_STEPS steps go along x. The rest go along z. */
enum { SB_SLOPE_STEPS = 63, SB_SLOPE_SOUTH = 64, SB_SLOPE_WEST = 128 };

/* Working space, which serves any number of fields on one grid. */
typedef struct sb_marcher {
    uint32_t *distances;
    int32_t *links;
} sb_marcher;

SB_MUST_USE sb_status sb_marcher_create(const sb_walk_grid *grid, sb_arena *arena, sb_marcher *out);

/* Writes the slope of each cell in the region of `goal`. `costs` has one for each open cell. */
void sb_flow_field_make(const sb_walk_grid *grid, sb_marcher marcher, const uint8_t *costs,
                        int32_t goal, uint8_t *slopes);

/* A walk down a field, from side to side of cells. It reaches the goal, and meets no cell twice.
 * Start with `error` at 0, and do not step from the goal. */
typedef struct sb_descent {
    int32_t cell, x, z;
    int32_t error; /* How far the steps have strayed from the slope, as in Bresenham's lines. */
} sb_descent;

SB_INLINE sb_descent sb_descent_from(const sb_walk_grid *grid, sb_vector point) {
    return (sb_descent){
        .cell = sb_cell_at(grid, point), .x = (int32_t)point.x, .z = (int32_t)point.z};
}

/* Takes one step, and gives its way. */
SB_INLINE sb_way sb_descend(const sb_walk_grid *grid, const uint8_t *slopes, sb_descent *walk) {
    int32_t slope = slopes[walk->cell];
    int32_t west = slope / SB_SLOPE_WEST;
    int32_t south = slope / SB_SLOPE_SOUTH % 2;
    walk->error += slope & SB_SLOPE_STEPS;
    /* In arithmetic, as no processor could predict a branch here. */
    int32_t across = walk->error > SB_SLOPE_STEPS / 2;
    int32_t x = across * (1 - 2 * west);
    int32_t z = (1 - across) * (1 - 2 * south);
    walk->error -= across * SB_SLOPE_STEPS;
    walk->x += x;
    walk->z += z;
    walk->cell += z * grid->width + x;
    return (sb_way)(across ? SB_EAST + west : SB_NORTH + south);
}

/* How far one step down a slope takes a body that walks it straight: from 0.71 to 1. */
SB_INLINE float sb_slope_step_length(uint8_t slope) {
    float across = (float)(slope & SB_SLOPE_STEPS) * (1.0F / SB_SLOPE_STEPS);
    return sqrtf(across * across + (1 - across) * (1 - across));
}

#endif
