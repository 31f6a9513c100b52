/* From a generator's floor to the ground that a crowd walks on. */
#ifndef SEEDBED_VIEWS_CROWD_SITE_H
#define SEEDBED_VIEWS_CROWD_SITE_H

#include "kit/floor/floor.h"
#include "views/crowd/scene.h"

/* A spot holds no greater coordinate. */
enum { MAX_FLOOR_SIDE = 8000 };

/* What no seed's site exceeds. */
typedef struct site_bounds {
    sb_floor_bounds floor;
    double work; /* Of making the floor. */
    double cells, open_cells;
} site_bounds;

/* These take checked parameters of a generator that has tiles. */

site_bounds sb_tile_crowd_site_bounds(const sb_generator *generator, const void *base);

SB_MUST_USE sb_status sb_tile_crowd_build_scene(const sb_generator *generator, const void *base,
                                                const sb_tile_crowd_params *own,
                                                sb_context *context, crowd_scene *out);

/* What drawing costs, beside stepping. */
sb_cost sb_tile_crowd_picture_cost(const site_bounds *bounds, const sb_tile_crowd_params *own);

#endif
