/* What terrain's tests share. */
#ifndef TESTS_TERRAIN_CASES_H
#define TESTS_TERRAIN_CASES_H

#include "support.h"

#include "base/random.h"

#include <seedbed/terrain.h>

enum { NOISE_KINDS = SB_NOISE_RIDGED + 1 };

/* The defaults, with the seed "world". */
sb_terrain_params plain_terrain(void);

/* Case `number` of a sequence of small chunks that covers every parameter's range: any noise, any
 * step, and places from the origin to the world's edge, with room for a neighbour on every side.
 * Its seed is numbered_seed's. */
sb_terrain_params varied_terrain(int number);

sb_terrain terrain_of(const sb_terrain_params *params, sb_arena *arena);

#endif
