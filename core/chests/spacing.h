/* A set of chests that keep their distance, with a spatial hash to find what is in the way. */
#ifndef SEEDBED_CHESTS_SPACING_H
#define SEEDBED_CHESTS_SPACING_H

#include "chests/grid.h"

/* The fewest cells along each axis that span `min_distance`. */
static inline sb_spot sb_spacing_steps(const sb_grid *grid, sb_decimal min_distance) {
    int64_t distance = sb_halves(min_distance);
    return (sb_spot){sb_divide_up(distance, grid->x.pitch), sb_divide_up(distance, grid->y.pitch),
                     sb_divide_up(distance, grid->z.pitch)};
}

/* Whether `min_distance` rules out any pair of cells. */
bool sb_spacing_matters(const sb_grid *grid, sb_decimal min_distance);

/* No arrangement holds more chests than this. */
int64_t sb_spacing_bound(const sb_grid *grid, sb_decimal min_distance);

typedef struct sb_spacing {
    sb_grid grid;
    int64_t distance;
    sb_spot steps;
    size_t count, room;
    /* The rest is private. */
    sb_spot bucket_size, bucket_count;
    int z_shift, y_shift;
    bool direct; /* Every bucket has a chain to itself. */
    size_t chain_count;
    uint32_t *chains;
    struct sb_spaced_chest *chests;
} sb_spacing;

/* An empty set with room for `room` chests, in a grid that has cells. */
SB_MUST_USE sb_status sb_spacing_create(const sb_grid *grid, sb_decimal min_distance, size_t room,
                                        sb_arena *arena, sb_spacing *out);

void sb_spacing_clear(sb_spacing *spacing);

/* Chests are numbered in the order of adding. The caller has made sure that the spot is free. */
void sb_spacing_add(sb_spacing *spacing, sb_spot spot);
sb_spot sb_spacing_spot(const sb_spacing *spacing, size_t chest);

#define SB_NO_CHEST SIZE_MAX

/* Some chest that is too close to `spot`, or SB_NO_CHEST. */
size_t sb_spacing_blocker(const sb_spacing *spacing, sb_spot spot);

/* Moves a chest, unless another is too close to `spot`. */
void sb_spacing_try_move(sb_spacing *spacing, size_t chest, sb_spot spot);

#endif
