/* The area, mirrored and turned. A dense pattern starts in the low corner and runs along x, so
 * version 2 lays it in an area that is turned at random, and then turns the chests back. */
#ifndef SEEDBED_CHESTS_TURN_H
#define SEEDBED_CHESTS_TURN_H

#include "chests/usable.h"

/* Mirrors come first, and then x and z trade places. */
typedef struct sb_turn {
    bool mirrors_x, mirrors_y, mirrors_z;
    bool swaps;
} sb_turn;

/* Swapping makes rows of the columns. It is left out where the outlines would then cross more rows
 * than either limit. */
enum { SB_SWAP_CROSSINGS_FACTOR = 4, SB_SWAP_MAX_CROSSINGS = 1000000 };

/* The usable cells of the turned area. It may clear `turn->swaps`. */
SB_MUST_USE sb_status sb_turn_usable(const sb_chests_params *params, sb_turn *turn, sb_arena *arena,
                                     sb_usable *out);

/* Where a cell of the turned grid lies in the area as it was given. */
sb_spot sb_turn_back(sb_turn turn, const sb_grid *turned, int64_t cell);

#endif
