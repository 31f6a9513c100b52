/* Dense arrangements, for counts that random throws cannot reach. They take no seed, so a count
 * that one of them meets is met for every seed. */
#ifndef SEEDBED_CHESTS_PACKING_H
#define SEEDBED_CHESTS_PACKING_H

#include "chests/spacing.h"
#include "chests/usable.h"

/* Leaves in `spacing` the first pattern that holds at least `wanted` chests, or failing that the
 * first of the fullest. A pattern stops when `spacing` has no more room. */
void sb_pack_chests(const sb_usable *usable, size_t wanted, sb_spacing *spacing);

#endif
