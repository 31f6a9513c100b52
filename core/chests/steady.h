/* Version 2's throws, which no exclusion can disturb. */
#ifndef SEEDBED_CHESTS_STEADY_H
#define SEEDBED_CHESTS_STEADY_H

#include "chests/footing.h"
#include "chests/scatter.h"

/* Throwing gives up at either limit. Each is a spare amount, and more for each chest that stands.
 */
enum {
    SB_STEADY_SPARE_THROWS = 4096,
    SB_STEADY_THROWS_PER_CHEST = 24,
    SB_STEADY_SPARE_VOIDS = 2048,
    SB_STEADY_VOIDS_PER_CHEST = 3
};

/* Places all the wanted chests, or else leaves a count of 0. */
SB_MUST_USE sb_status sb_throw_steadily(const sb_usable *usable, const sb_footing *footing,
                                        sb_seed seed, sb_context *context, sb_chosen *out);

#endif
