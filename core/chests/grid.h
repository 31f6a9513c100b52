/* The area, cut into whole cells.
 *
 * Lengths inside the generator count halves of a millionth, so that every centre is a whole number.
 * Coordinates are then within 2^51, and a double holds the difference of any two exactly. */
#ifndef SEEDBED_CHESTS_GRID_H
#define SEEDBED_CHESTS_GRID_H

#include "base/order.h"
#include <seedbed/chests.h>

static inline int64_t sb_halves(sb_decimal decimal) { return 2 * decimal; }

/* For an `amount` of 0 or more. */
static inline int64_t sb_divide_up(int64_t amount, int64_t divisor) {
    return (amount + divisor - 1) / divisor;
}

typedef struct sb_axis {
    int64_t cells;
    int64_t first; /* The centre of cell 0. */
    int64_t pitch; /* From one centre to the next. */
} sb_axis;

static inline int64_t sb_axis_centre(sb_axis axis, int64_t index) {
    return axis.first + index * axis.pitch;
}

/* Indices from `begin` up to, but without, `end`. */
typedef struct sb_range {
    int64_t begin, end;
} sb_range;

/* How many centres lie below `coordinate`. */
static inline int64_t sb_axis_below(sb_axis axis, int64_t coordinate) {
    return sb_min64(sb_divide_up(sb_max64(coordinate - axis.first, 0), axis.pitch), axis.cells);
}

/* The cells with centres from `low` to `high`, both included. */
static inline sb_range sb_axis_between(sb_axis axis, int64_t low, int64_t high) {
    return (sb_range){sb_axis_below(axis, low), sb_axis_below(axis, high + 1)};
}

/* A row runs along x, and a layer holds the rows of one y. */
typedef struct sb_grid {
    sb_axis x, y, z;
} sb_grid;

/* A cell's index along each axis. */
typedef struct sb_spot {
    int64_t x, y, z;
} sb_spot;

static inline sb_axis sb_axis_cut(sb_decimal low, sb_decimal high, sb_decimal cell) {
    return (sb_axis){(high - low) / cell, sb_halves(low) + cell, sb_halves(cell)};
}

static inline bool sb_chests_are_on_plane(const sb_chests_params *params) {
    return params->min_y == params->max_y;
}

/* Takes corners that are in order. */
static inline sb_grid sb_grid_of(const sb_chests_params *params) {
    sb_axis plane = {1, sb_halves(params->min_y), sb_halves(params->cell_y)};
    return (sb_grid){.x = sb_axis_cut(params->min_x, params->max_x, params->cell_x),
                     .y = sb_chests_are_on_plane(params)
                              ? plane
                              : sb_axis_cut(params->min_y, params->max_y, params->cell_y),
                     .z = sb_axis_cut(params->min_z, params->max_z, params->cell_z)};
}

/* Any number above SB_CHESTS_MAX_CELLS comes out above it, and exact up to it. */
static inline int64_t sb_grid_cells(const sb_grid *grid) {
    double cells = (double)grid->x.cells * (double)grid->z.cells * (double)grid->y.cells;
    return cells > (double)SB_CHESTS_MAX_CELLS ? SB_CHESTS_MAX_CELLS + 1 : (int64_t)cells;
}

static inline int64_t sb_grid_cell(const sb_grid *grid, sb_spot spot) {
    return (spot.y * grid->z.cells + spot.z) * grid->x.cells + spot.x;
}

static inline sb_spot sb_grid_spot(const sb_grid *grid, int64_t cell) {
    int64_t row = cell / grid->x.cells;
    int64_t layer = grid->y.cells == 1 ? 0 : row / grid->z.cells;
    return (sb_spot){.x = cell - row * grid->x.cells, .y = layer, .z = row - layer * grid->z.cells};
}

#endif
