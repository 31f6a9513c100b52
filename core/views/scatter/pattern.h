/* An endless pattern of points that keep a spacing, any part of which can be made alone.
 *
 * Darts are thrown in eight rounds, with ever smaller radii. A dart dies if a point of an earlier
 * round lies within the radius. It then becomes a point unless another survivor within the radius
 * has as high a priority. Early points are far apart, so a low share of the ranks is still even.
 * Every constant of the pattern is part of the content. */
#ifndef SEEDBED_VIEWS_SCATTER_PATTERN_H
#define SEEDBED_VIEWS_SCATTER_PATTERN_H

#include "base/random.h"

#include <seedbed/arena.h>

/* Positions are whole numbers. Points are more than SB_PATTERN_SPACING apart. */
enum { SB_PATTERN_SPACING = 1024, SB_PATTERN_MAX_SIDE = 128 * SB_PATTERN_SPACING };

/* Points to a square of the spacing, on average. */
#define SB_PATTERN_DENSITY 0.61

/* The draws of a point's own stream. */
enum { SB_DRAW_ID, SB_DRAW_RANK, SB_DRAW_YAW, SB_DRAW_SCALE, SB_DRAW_NAME };

typedef struct sb_pattern_point {
    sb_random draws;
    int32_t x, z; /* From the area's lowest corner. */
    int32_t rank; /* Under a million, and even over that range. */
} sb_pattern_point;

typedef SB_LIST_OF(sb_pattern_point) sb_pattern_points;

/* From (x, z) up to, but without, (x + width, z + depth). */
typedef struct sb_pattern_area {
    int64_t x, z;
    int32_t width, depth;
} sb_pattern_area;

/* Room to work in. */
typedef struct sb_pattern sb_pattern;

/* For areas of up to `side`, which is at most SB_PATTERN_MAX_SIDE. NULL if the arena is exhausted.
 */
sb_pattern *sb_pattern_create(int32_t side, sb_arena *arena);

/* The points in `area` whose rank is below `ranks`. They last until the next call. */
sb_pattern_points sb_pattern_find(sb_pattern *pattern, sb_seed seed, sb_pattern_area area,
                                  int32_t ranks);

/* No area of these sides, counted in spacings, holds more points. */
double sb_pattern_most_points(double width, double depth);

/* Nanoseconds for sb_pattern_find on such an area. */
double sb_pattern_work(double width, double depth, int32_t ranks);

#endif
