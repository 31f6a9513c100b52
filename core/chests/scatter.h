/* Choosing cells that keep `min_distance`. */
#ifndef SEEDBED_CHESTS_SCATTER_H
#define SEEDBED_CHESTS_SCATTER_H

#include "base/random.h"
#include "chests/usable.h"

enum {
    /* Throwing gives up after this many throws, plus so many for each chest that has landed. */
    SB_SPARE_THROWS = 512,
    SB_THROWS_PER_CHEST = 16,
    SB_PACKED_PER_CHEST = 3, /* A pattern stops at this many places for each chest wanted. */
    SB_SHAKES = 24
};

/* The cells of the chests, in order. */
typedef struct sb_chosen {
    uint64_t *cells; /* The caller's, with room for `wanted`. */
    size_t wanted;   /* At least 1. */
    size_t count;    /* How many were placed. */
    bool lucky;      /* It is short of `wanted`, and another seed might place fewer. */
} sb_chosen;

/* Places as many of the wanted chests as it can. Takes a capacity of at least 1. */
SB_MUST_USE sb_status sb_scatter_chests(const sb_usable *usable, sb_decimal min_distance,
                                        sb_seed seed, sb_context *context, sb_chosen *out);

#endif
