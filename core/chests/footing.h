/* The ground under the chests, and version 2's bounds on its height and slope. */
#ifndef SEEDBED_CHESTS_FOOTING_H
#define SEEDBED_CHESTS_FOOTING_H

#include "base/trig.h"
#include "chests/grid.h"

typedef struct sb_footing {
    const sb_chests_params *params;
    sb_grid grid;
    const sb_terrain_world *world; /* NULL without `ground`. */
    sb_rotation gentlest, steepest;
} sb_footing;

static inline bool sb_footing_bounds_slope(const sb_chests_params *params) {
    return params->min_slope > 0 || params->max_slope < SB_CHESTS_MAX_SLOPE;
}

static inline bool sb_footing_is_bounded(const sb_chests_params *params) {
    return params->min_height > -SB_CHESTS_MAX_COORDINATE ||
           params->max_height < SB_CHESTS_MAX_COORDINATE || sb_footing_bounds_slope(params);
}

/* Borrows checked parameters. */
SB_MUST_USE sb_status sb_footing_create(const sb_chests_params *params, sb_arena *arena,
                                        sb_footing *out);

/* The ground's height at a cell's centre. It needs `ground`. */
sb_decimal sb_footing_height(const sb_footing *footing, sb_spot spot);

/* Whether the cell is within the bounds. */
bool sb_footing_suits(const sb_footing *footing, sb_spot spot);

/* Nanoseconds for one call of that. */
double sb_footing_work(const sb_chests_params *params);

#endif
