/* Art as pixels. */
#ifndef SEEDBED_KIT_ART_RENDER_H
#define SEEDBED_KIT_ART_RENDER_H

#include "kit/canvas.h"

#include <seedbed/generator.h>
#include <seedbed/tile_map.h>

/* Where a tile's pixels are. */
typedef struct sb_tile_source {
    int32_t picture; /* SB_ART_NONE for an id that a collection does not use. */
    sb_box box;
} sb_tile_source;

sb_tile_source sb_tile_source_of(const sb_art_set *set, sb_art_pictures pictures, sb_cell cell);

/* How far a tile object's (x, y) lies across and down its rectangle, in halves. */
typedef struct sb_halves {
    int32_t across, down;
} sb_halves;

static inline sb_halves sb_anchor_halves(sb_art_anchor anchor) {
    int32_t place = (int32_t)(anchor == SB_ANCHOR_UNSPECIFIED ? SB_ANCHOR_BOTTOM_LEFT : anchor) - 1;
    return (sb_halves){place % 3, place / 3};
}

/* Draws the visible tiles, tile objects and pictures, with no smoothing and with each animation as
 * its own tile. If a side would have over `most_side` pixels, it takes every second, or third, and
 * so on. Every picture must have its pixels. */
SB_MUST_USE sb_status sb_render(const sb_drawing *drawing, int32_t most_side, sb_context *context,
                                sb_image *out);

#endif
