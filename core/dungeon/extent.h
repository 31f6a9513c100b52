/* The rectangle of cells that a dungeon fills, as drawings see it: from the top left. */
#ifndef SEEDBED_DUNGEON_EXTENT_H
#define SEEDBED_DUNGEON_EXTENT_H

#include "base/order.h"
#include "dungeon/rules.h"

typedef struct sb_extent {
    int32_t left, top; /* A room is in column x - left and row top - y. */
    int32_t columns, rows;
} sb_extent;

static inline sb_extent sb_extent_of(const sb_dungeon *dungeon) {
    int32_t left = 0;
    int32_t right = 0;
    int32_t bottom = 0;
    int32_t top = 0;
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        const sb_dungeon_room *room = &dungeon->rooms[id];
        left = sb_min(left, room->x);
        right = sb_max(right, room->x);
        bottom = sb_min(bottom, room->y);
        top = sb_max(top, room->y);
    }
    return (sb_extent){left, top, right - left + 1, top - bottom + 1};
}

static inline int32_t sb_extent_bottom(sb_extent extent) { return extent.top - extent.rows + 1; }

/* No seed gives an extent of more cells. */
static inline double sb_extent_most_cells(const sb_dungeon_params *params) {
    double half_span = sb_dungeon_most_span(params) / 2.0;
    return half_span * half_span;
}

#endif
