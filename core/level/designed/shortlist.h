/* Choosing where the next room of a designer's graph should go. A good place has a short corridor,
 * keeps the level compact, and leaves each open loop a way to close. */
#ifndef SEEDBED_LEVEL_DESIGNED_SHORTLIST_H
#define SEEDBED_LEVEL_DESIGNED_SHORTLIST_H

#include "level/designed/order.h"
#include "level/layout/placement.h"

enum { SB_SHORTLIST_SIZE = 4 };

typedef struct sb_shortlist {
    int32_t count;
    sb_placement best[SB_SHORTLIST_SIZE]; /* Each of them fits. The best is first. */
} sb_shortlist;

/* For the room of turn `index`, whose plot has been surveyed. While nothing fits it raises the
 * plot's slack, so that longer corridors are tried before any room is undone. */
void sb_shortlist_draw(sb_layout *layout, const sb_order *order, int32_t index, sb_plot *plot,
                       sb_shortlist *out);

#endif
