/* Dense arrangements, for counts that random throws cannot reach. */
#ifndef SEEDBED_CHESTS_PACKING_H
#define SEEDBED_CHESTS_PACKING_H

#include "base/random.h"
#include "chests/spacing.h"
#include "chests/usable.h"

/* Returns how many of the `wanted` chests fit, which does not depend on `random`. Leaves at least
 * that many in `spacing`, and at most what it has room for. */
size_t sb_pack_chests(const sb_usable *usable, size_t wanted, sb_random random,
                      sb_spacing *spacing);

#endif
