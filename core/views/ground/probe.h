/* The ground between its samples. Every rule here is part of the content. */
#ifndef SEEDBED_VIEWS_GROUND_PROBE_H
#define SEEDBED_VIEWS_GROUND_PROBE_H

#include "views/ground/base.h"

#include <seedbed/points.h>

/* The most spots for one call; and the samples that a spot takes for its height and its normal. */
enum { SB_PROBE_BATCH = 256, SB_CORNERS = 3, SB_NORMAL_SAMPLES = 4 * SB_CORNERS };

typedef struct sb_probe sb_probe;

/* NULL if the arena is exhausted. */
sb_probe *sb_probe_create(sb_ground_reader *reader, sb_arena *arena);

/* Each of these fills in some members of a point for each spot: `y` and `water`; `normal`; and
 * `biome` or the three distances, or both. */
SB_MUST_USE sb_status sb_probe_levels(sb_probe *probe, sb_spot_list spots, sb_ground_point *out);
SB_MUST_USE sb_status sb_probe_normals(sb_probe *probe, sb_spot_list spots, sb_ground_point *out);
SB_MUST_USE sb_status sb_probe_nearest(sb_probe *probe, sb_spot_list spots, bool biomes,
                                       bool features, sb_ground_point *out);

/* Halves go up. */
static inline sb_ground_place sb_nearest_sample(sb_spot spot) {
    return (sb_ground_place){sb_divide_down(spot.x + SB_DECIMAL_ONE / 2, SB_DECIMAL_ONE),
                             sb_divide_down(spot.z + SB_DECIMAL_ONE / 2, SB_DECIMAL_ONE)};
}

#endif
