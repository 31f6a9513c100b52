/* What the fuzzers of packs share. */
#ifndef FUZZ_PACKS_H
#define FUZZ_PACKS_H

#include "loaded_pack.h"

/* Asks a generator that takes a pack for one of its formats, both chosen by `choice`. The request
 * may be refused, with a reason, but one that is admitted must be answered. */
void require_usable(loaded_pack *pack, uint64_t choice);

#endif
