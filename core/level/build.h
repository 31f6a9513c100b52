/* Making a level from checked parameters, for the descriptor and for views. */
#ifndef SEEDBED_LEVEL_BUILD_H
#define SEEDBED_LEVEL_BUILD_H

#include "kit/floor/floor.h"

#include <seedbed/level.h>

/* How much of a level to make. Each stage has all of the one before. */
typedef enum sb_level_stage {
    SB_LEVEL_PLAN,  /* Its size, rooms (but for their centers), doors and keys. */
    SB_LEVEL_TILES, /* `tiles`, `owners` and the centers. */
    SB_LEVEL_FURNISHED
} sb_level_stage;

typedef struct sb_level_build {
    sb_level level;
    sb_floor floor; /* The same level as the kit takes it, from SB_LEVEL_TILES on. */
} sb_level_build;

/* It takes memory only from the context's arena, which the caller may then rewind. */
SB_MUST_USE sb_status sb_level_make(const sb_level_params *params, sb_level_stage stage,
                                    sb_context *context, sb_level_build *out);

/* The same, as if the search had failed. Tests and benchmarks use it. */
SB_MUST_USE sb_status sb_level_make_fallback(const sb_level_params *params, sb_level_stage stage,
                                             sb_context *context, sb_level_build *out);

/* What no seed exceeds. */
sb_floor_bounds sb_level_bounds(const sb_level_params *params);

/* Nanoseconds that sb_level_make takes on the worst seed, whose search runs out of steps. Nearly
 * every seed takes under a tenth of it. */
double sb_level_work(const sb_level_params *params, sb_level_stage stage);

/* The descriptor's functions. */
SB_MUST_USE sb_status sb_level_check(void *given, sb_format format, sb_context *context);
sb_cost sb_level_estimate(const void *given, sb_format format);
SB_MUST_USE sb_status sb_level_document(const void *given, sb_context *context, sb_document *out);

#endif
