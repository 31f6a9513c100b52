/* Placing a room at the end of a short corridor from another. */
#ifndef SEEDBED_LEVEL_LAYOUT_PLACEMENT_H
#define SEEDBED_LEVEL_LAYOUT_PLACEMENT_H

#include "level/layout/layout.h"

enum { SB_SAMPLES = 24 }; /* Placements that are compared, for most rooms. */

/* All that is the same for the placements of one room. */
typedef struct sb_plot {
    int32_t parent, child;
    const sb_footprint *footprint; /* The child's. */
    int32_t slack;                 /* From 0. It lengthens corridors, for a crowded layout. */
    int32_t reach;                 /* A corridor is longer still by less than this. */
    int32_t free_count;
    uint8_t free_slots[SB_MAX_SLOTS]; /* The parent's. */
} sb_plot;

typedef struct sb_placement {
    sb_placed room;
    sb_corridor corridor; /* From the parent to the child. */
    int32_t score;        /* Lower is better. */
} sb_placement;

/* Finds the parent's free slots. False if the two rooms cannot be joined at all. */
bool sb_plot_survey(sb_layout *layout, sb_plot *plot);

/* Draws one placement, with noise for its score. False if no door of the child suits it. */
bool sb_placement_draw(sb_layout *layout, const sb_plot *plot, sb_placement *out);

/* This is the dear part, so a placement that scores too badly to matter is not tested. */
static inline bool sb_placement_fits(sb_layout *layout, const sb_placement *placement) {
    const sb_footprint *footprint = placement->room.footprint;
    layout->steps += 1 + footprint->words * footprint->height / 16;
    return sb_layout_room_fits(layout, &placement->room) &&
           sb_layout_path_is_free(layout, &placement->corridor);
}

/* Adds the room and its corridor. False, with nothing added, if they are in each other's way. */
bool sb_placement_commit(sb_layout *layout, const sb_placement *placement);

#endif
