/* Random areas for the chests tests, and a plain cell-by-cell judge of them.
 *
 * A scene is laid out on small whole numbers, so that outlines often pass exactly through centres
 * and the judge needs no wide arithmetic. The generator gets it scaled and moved, up to the ends of
 * its ranges, which must change no verdict. */
#ifndef TESTS_CHESTS_SCENE_H
#define TESTS_CHESTS_SCENE_H

#include "support.h"

#include <seedbed/chests.h>

enum { SCENE_MAX_ITEMS = 9, SCENE_MAX_CELLS = 24 * 24 * 12 };

typedef struct scene_lists {
    sb_chests_point polygon[SCENE_MAX_ITEMS];
    sb_chests_circle circles[SCENE_MAX_ITEMS];
    sb_chests_box boxes[SCENE_MAX_ITEMS];
} scene_lists;

typedef struct scene {
    sb_chests_params params; /* Its lists point into the scene, which must therefore stay put. */
    scene_lists lists;
    int64_t scale; /* Millionths in a step of the layout. */
    int64_t columns, rows, layers;
    int64_t cell_x, cell_y, cell_z; /* In steps of the layout. */
    int64_t capacity;
    bool usable[SCENE_MAX_CELLS];
} scene;

void scene_make(int64_t number, int64_t max_scale, scene *out);

/* Asserts that the chests are on distinct usable cells, at their centres, and at least `distance`
 * steps apart. */
void assert_chests_fit_scene(const scene *made, const sb_chests *placed, int64_t distance);

/* A plain box of `width` by `depth` cells. */
sb_chests_params chests_box(int64_t width, int64_t depth, int32_t count);

/* These results last until the next call of either. */
sb_chests chests_placed(const sb_chests_params *params);
const sb_problem *chests_refusal(const sb_chests_params *params, sb_status expected);

/* Asserts that `counts` is neither too far from even nor too close to it, by chi-squared. Only the
 * bins marked in `open` count, or all if that is NULL. */
void assert_even(const int *counts, const bool *open, size_t bins);

#endif
