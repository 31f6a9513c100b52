/* Finding entities their squares. A room's open squares are drawn in a random order, and each
 * entity takes the first of them that suits it. */
#ifndef SEEDBED_KIT_FLOOR_PLACING_H
#define SEEDBED_KIT_FLOOR_PLACING_H

#include "base/random.h"
#include "kit/floor/site.h"

/* The most squares of a room that are drawn. That is still many times its entities. */
enum { SB_SAMPLED_SQUARES = 1024 };

/* In place of a square. */
enum { SB_NO_SQUARE = -1 };

typedef struct sb_placer {
    const sb_site *site;
    uint32_t *open;  /* Scratch, one for each square. */
    uint64_t *draws; /* The drawn squares. */
    size_t draw_count, taken;
    size_t searched[SB_SPOT_COUNT]; /* How many draws each kind of spot has been through. */
} sb_placer;

/* For sites of up to `area` squares. */
SB_MUST_USE sb_status sb_placer_create(sb_arena *arena, size_t area, sb_placer *out);

SB_MUST_USE sb_status sb_placer_begin(sb_placer *placer, const sb_site *site, sb_random random,
                                      sb_arena *arena);

/* Each of these takes a square and gives its index. */

/* For something solid. A full room gives SB_NO_SQUARE, and always keeps one square for a key. */
int32_t sb_place_solid(sb_placer *placer, sb_spot wanted);

/* For the one thing that a room is about. It fails only if no square at all has space. */
int32_t sb_place_centerpiece(sb_placer *placer);

/* For what can be walked over. In a full room it lies in the way. */
int32_t sb_place_flat(sb_placer *placer, sb_spot wanted);

#endif
