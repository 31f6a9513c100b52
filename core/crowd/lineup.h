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
    int32_t strip;               /* From 1, so that there is a strip on each side. */
    int32_t below, level, above; /* The place where its x falls in each of the three strips. */
} standing;

typedef struct lineup {
    float sight;
    standing *standings; /* By id. */
    /* By place. These can be read half a window beyond each end. */
    float *x, *z, *velocity_x, *velocity_z;
    /* Strip s holds the places from strip_start[s] to before strip_start[s + 1]. */
    int32_t *strip_start;

    /* For sorting. */
    int32_t *column_of, *strip_of, *by_column, *next_place;
} lineup;

sb_status sb_crowd_make_lineup(sb_crowd *crowd, sb_arena *arena);

/* Sorts the agents as they stand now. */
void sb_crowd_line_up(const sb_crowd *crowd);

#endif
