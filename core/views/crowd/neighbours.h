/* What a squad of bodies sees. Each body has a lane of every array, so that loops over the lanes
 * become vector instructions, and each body's sums still run in the order of its neighbours. */
#ifndef SEEDBED_VIEWS_CROWD_NEIGHBOURS_H
#define SEEDBED_VIEWS_CROWD_NEIGHBOURS_H

#include "views/crowd/state.h"

enum { LANES = 8, MOST_NEIGHBOURS = 32 };

/* Under this cosine between their courses, two bodies cross or oppose each other. */
#define CROSSING 0.5F

/* One body for each lane. */
typedef struct body_row {
    float x[LANES], z[LANES];
    float course_x[LANES], course_z[LANES];
    float radius[LANES];
    float pace[LANES]; /* Its walking speed, or 0 if it stands. */
    float to_mouth[LANES];
    int32_t mouth[LANES];
} body_row;

/* Where a lane has no body, it holds an earlier one. */
typedef struct squad {
    body_row selves;
    int32_t counts[LANES], most;
    body_row others[MOST_NEIGHBOURS];
    /* For steering: how far from a walker's path each other is in the way, and the speed then. */
    float widths[MOST_NEIGHBOURS][LANES], limits[MOST_NEIGHBOURS][LANES];
} squad;

/* Fills the squad with the bodies from `first` on, and adds their contacts to the set's. */
void sb_tile_crowd_look_round(body_set *bodies, int32_t first, squad *out);

/* All who make for one mouth are one stream, in the order of their distances from it. */
SB_INLINE bool share_a_queue(int32_t mouth, float to_mouth, int32_t other_mouth,
                             float other_to_mouth) {
    return (mouth != 0) & (mouth == other_mouth) & (to_mouth != other_to_mouth);
}

#endif
