/* Judges a level as a game would meet it: from its tiles and the lists that go with them. It shares
 * no code with the generator, and does not read `owners`. */
#ifndef TESTS_LEVEL_CHECKER_H
#define TESTS_LEVEL_CHECKER_H

#include <seedbed/level.h>

typedef struct level_figures {
    double corridor_length; /* The mean of a way's tiles, its doors included, over its width. */
    double floor_share;     /* Of the map's tiles, those that can be walked on. */
} level_figures;

/* NULL if the level is what `params` asked for, and otherwise what is wrong with it. */
const char *level_fault(const sb_level_params *params, const sb_level *level, level_figures *out);

#endif
