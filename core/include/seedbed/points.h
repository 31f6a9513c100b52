/* The ground at any places, on the triangles of its mesh with a step of 1.
 *
 *     sb_spot camp = {.x = SB_EXACT(12.5), .z = SB_EXACT(-40)};
 *     sb_ground_point point;
 *     if (sb_points_find(&sb_terrain_generator, &terrain_params, (sb_spot_list){&camp, 1},
 *                        &context, &point) == SB_OK) {
 *         bool dry = point.water == point.y;
 *     }
 */
#ifndef SEEDBED_POINTS_H
#define SEEDBED_POINTS_H

#include <seedbed/ground.h>

SB_BEGIN_DECLS

#define SB_MAX_POINTS 100000

/* A place in world coordinates, which need not be a sample's. */
typedef struct sb_spot {
    sb_decimal x, z;
} sb_spot;

typedef SB_LIST_OF(sb_spot) sb_spot_list;

typedef struct sb_ground_point {
    double y;
    double water;     /* Its level, which equals `y` where the ground is dry. */
    double normal[3]; /* Blended from those of the triangle's corners, and of unit length. */
    /* These are the nearest sample's, as sb_ground_samples has them. */
    uint8_t biome;
    float to_river, to_road, to_town;
} sb_ground_point;

/* `generator` has ground, and `params` is its parameter struct. Writes a point for each spot. Gives
 * SB_IMPOSSIBLE for a spot beyond the world's edge. */
SB_MUST_USE sb_status sb_points_find(const sb_generator *generator, const void *params,
                                     sb_spot_list spots, sb_context *context, sb_ground_point *out);

SB_END_DECLS

#endif
