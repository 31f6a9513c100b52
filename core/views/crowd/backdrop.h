/* The floor under a crowd's picture. */
#ifndef SEEDBED_VIEWS_CROWD_BACKDROP_H
#define SEEDBED_VIEWS_CROWD_BACKDROP_H

#include "kit/canvas.h"
#include "views/crowd/site.h"

/* In pixels. */
enum { PAGE_MARGIN = 16, CAPTION_HEIGHT = 30, MOST_TILE = 32, MOST_PLAN = 2048 };

/* A picture of a site, with x to the right and z up, and with room for a caption below. */
typedef struct crowd_page {
    sb_image image;
    int32_t tile;         /* Pixels a side. */
    int32_t left, bottom; /* Where the corner of the grid's cell (0, 0) lies. */
} crowd_page;

SB_MUST_USE sb_status sb_tile_crowd_draw_site(const crowd_site *site, sb_context *context,
                                              crowd_page *out);

sb_cost sb_tile_crowd_site_picture_cost(const site_bounds *bounds);

static inline sb_box box_of_area(const crowd_page *page, cell_area area) {
    return (sb_box){page->left + area.x * page->tile,
                    page->bottom - (area.z + area.depth) * page->tile, area.width * page->tile,
                    area.depth * page->tile};
}

#endif
