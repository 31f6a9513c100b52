/* The exact shortest way for a point among a plan's walls, by a graph of the corners that see each
 * other. */
#ifndef TESTS_WALK_PATHS_H
#define TESTS_WALK_PATHS_H

#include "walk_scenes.h"

typedef struct walk_point {
    double x, z;
} walk_point;

double walk_distance(walk_point a, walk_point b);

typedef struct walk_paths walk_paths;

walk_paths *walk_paths_create(const walk_plan *plan, sb_arena *arena);

/* Infinite if there is no way. */
double walk_paths_shortest(walk_paths *paths, walk_point from, walk_point to);

#endif
