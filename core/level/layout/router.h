/* Finding a corridor between two rooms that are already placed. */
#ifndef SEEDBED_LEVEL_LAYOUT_ROUTER_H
#define SEEDBED_LEVEL_LAYOUT_ROUTER_H

#include "level/layout/layout.h"

enum { SB_MAX_EXPANSIONS = 3200 };

typedef struct sb_corridor_limits {
    int32_t length;     /* As sb_corridor_length counts. */
    int32_t expansions; /* More than SB_MAX_EXPANSIONS counts as that. */
} sb_corridor_limits;

/* Gives the layout what sb_find_corridor needs. */
SB_MUST_USE sb_status sb_router_create(sb_layout *layout);

/* By A*, from any free slot of room `a` to any of `b`. It adds nothing to the layout. */
bool sb_find_corridor(sb_layout *layout, int32_t a, int32_t b, sb_corridor_limits limits,
                      sb_corridor *out);

#endif
