/* Finding neighbours at a cost that no density changes.
 *
 * The ground is cut into strips along x, each at least as deep as agents see. Agents line up by
 * strip, and from left to right within it. An agent's neighbours are then three runs of WINDOW
 * places, in its own strip and the two beside it, centred where its x falls. In a thin crowd those
 * hold everyone in sight; in a dense one, the nearest. Nothing is kept from one tick to the next.
 */
#ifndef SEEDBED_CROWD_LINEUP_H
#define SEEDBED_CROWD_LINEUP_H

#include "crowd/state.h"

enum { WINDOW = 16 };

typedef struct standing {
    int32_t id;
    int32_t strip;        /* From 1, so that there is a strip on each side. */
    int32_t below, above; /* The places where its x falls in those two. */
} standing;

/* An agent on its way to its place. It travels whole, so that memory is only ever read in order. */
typedef struct mover {
    float x, z, velocity_x, velocity_z;
    int32_t id, strip;
} mover;

/* What its neighbours do to an agent in one tick. */
typedef struct reaction {
    ground_vector dodge; /* In the integer steps of a sum. */
    ground_vector push;  /* In metres. */
} reaction;

typedef struct lineup {
    float sight;
    /* By place. The floats can be read half a window beyond each end. */
    standing *standings;
    float *x, *z, *velocity_x, *velocity_z;
    /* Strip s holds the places from strip_start[s] to before strip_start[s + 1]. */
    int32_t *strip_start;

    /* By id. */
    reaction *reactions;
    int32_t *column_of, *strip_of;

    /* For sorting. */
    mover *by_column;
    int32_t *next_place;
} lineup;

sb_status sb_crowd_make_lineup(sb_crowd *crowd, sb_arena *arena);

/* Sorts the agents as they stand now. */
void sb_crowd_line_up(const sb_crowd *crowd);

#endif
