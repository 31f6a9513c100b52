/* The usable cells, as runs of consecutive numbers. Chests are drawn by rank among them, so
 * placement is uniform and no draw is wasted, however little of the area is left. */
#ifndef SEEDBED_CHESTS_USABLE_H
#define SEEDBED_CHESTS_USABLE_H

#include "chests/grid.h"

typedef struct sb_run {
    int64_t cell; /* Its first. */
    int64_t rank; /* How many usable cells come before it. */
} sb_run;

typedef struct sb_usable {
    sb_grid grid;
    int64_t cells;    /* In the grid. */
    int64_t capacity; /* How many of them are usable. */
    /* The pattern repeats after every layer, but for an ellipsoid. One more run than `run_count`
     * closes it: its cell is the length of the pattern, and its rank the usable cells in that. */
    sb_run *runs;
    size_t run_count;
} sb_usable;

/* Takes checked parameters, and the grid that their area is cut into. */
SB_MUST_USE sb_status sb_usable_find(const sb_chests_params *params, sb_grid grid, sb_arena *arena,
                                     sb_usable *out);

/* Makes the usable cells those of a list in rising order. */
SB_MUST_USE sb_status sb_usable_narrow(sb_usable *usable, const uint64_t *cells, size_t count,
                                       sb_arena *arena);

/* Turns each rank, which is below the capacity, into its cell. */
void sb_usable_select(const sb_usable *usable, uint64_t *ranks, size_t count);

/* The first usable cell from `cell` on, or `usable->cells` if there is none. */
int64_t sb_usable_next(const sb_usable *usable, int64_t cell);

/* The spot may lie outside the grid. */
static inline bool sb_usable_has(const sb_usable *usable, sb_spot spot) {
    const sb_grid *grid = &usable->grid;
    return spot.x >= 0 && spot.x < grid->x.cells && spot.y >= 0 && spot.y < grid->y.cells &&
           spot.z >= 0 && spot.z < grid->z.cells &&
           sb_usable_next(usable, sb_grid_cell(grid, spot)) == sb_grid_cell(grid, spot);
}

#endif
