/* Choosing the chests' cells, by the rules of each version. */
#ifndef SEEDBED_CHESTS_CHOOSE_H
#define SEEDBED_CHESTS_CHOOSE_H

#include "chests/footing.h"
#include "chests/scatter.h"

/* With bounds on the ground, a tight fit tries at most so many cells, or so many for each chest if
 * that is more. */
enum { SB_SURVEYED_CELLS = 1 << 20, SB_SURVEYED_PER_CHEST = 2 };

/* A tight fit is tried turned, then only mirrored, and then as it is given. */
enum { SB_TURNS_TRIED = 3 };

/* In version 2, each area has a seed of its own. */
sb_seed sb_chests_seed(const sb_chests_params *params);

/* Places as many of the wanted chests as it can. */
SB_MUST_USE sb_status sb_choose_cells(const sb_usable *usable, const sb_footing *footing,
                                      sb_context *context, sb_chosen *out);

#endif
