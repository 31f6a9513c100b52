/* Drawing without repeats. */
#ifndef SEEDBED_KIT_SAMPLING_H
#define SEEDBED_KIT_SAMPLING_H

#include "base/random.h"

#include <seedbed/arena.h>

/* Fills `out` with `count` distinct numbers below `capacity`; `count` is at most `capacity`, and
 * under 2^32. Every such sequence is equally likely, and a smaller `count` gives a prefix of a
 * larger one.
 *
 * Time and memory follow `count`. Scratch space is given back to the arena, and a capacity of up to
 * SB_DRAW_SMALL takes none, so that it cannot fail. */
SB_MUST_USE sb_status sb_draw_distinct(sb_random *random, uint64_t capacity, size_t count,
                                       sb_arena *arena, uint64_t *out);

enum { SB_DRAW_SMALL = 1024 };

#endif
