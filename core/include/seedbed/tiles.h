/* What a generator with a floor of tiles offers, so that it gets the view "/crowd". */
#ifndef SEEDBED_TILES_H
#define SEEDBED_TILES_H

#include <seedbed/generator.h>

SB_BEGIN_DECLS

/* The library's own types for a whole floor: its tiles, doors, rooms and marked objects, from which
 * it also draws the floor's picture; and for what no seed's floor exceeds. */
struct sb_floor;
struct sb_floor_bounds;

/* The coordinates of a floor's bottom left tile, as the generator's own reply counts them. */
typedef struct sb_tile_origin {
    int32_t x, y;
} sb_tile_origin;

typedef struct sb_tiles {
    /* Whether another seed gives other walls. */
    bool seeded;
    /* Optional. Before the parameters are checked, it sets any without which there are no tiles. */
    void (*require)(void *params);

    /* The rest take checked parameters. `origin` starts as (0, 0). */
    sb_status (*floor)(const void *params, sb_context *context, struct sb_floor *out,
                       sb_tile_origin *origin);
    /* Fills in the bounds, and gives the work of `floor` on its worst seed. */
    double (*bounds)(const void *params, struct sb_floor_bounds *out);
} sb_tiles;

SB_END_DECLS

#endif
