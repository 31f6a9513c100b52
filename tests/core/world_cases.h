/* Landmasses for the world's tests to visit: of many scales and climates, at the origin and at the
 * world's edge. WORLD_SWEEP=N visits N of them in place of the usual number, and prints figures. */
#ifndef TESTS_WORLD_CASES_H
#define TESTS_WORLD_CASES_H

#include "support.h"

#include "base/random.h"
#include "memo_store.h"
#include "world/descriptors.h"

typedef struct world_visit {
    sb_world_params params;
    sb_world_features found; /* Of one landmass. */
    bool is_home;
    sb_random random;

    sb_arena arena;
    memo_store memo;
    memo_session session;
    sb_context context;
    sb_ground_reader *ground;
} world_visit;

/* Opens a world without finding any features. */
world_visit *world_open(const sb_world_params *params);
void world_close(world_visit *visit);

/* The same, with the features of the landmass at the origin. */
world_visit *world_open_home(const sb_world_params *params);

sb_world_params world_of(int64_t seed, int32_t scale);

/* Runs `check` on each of the landmasses. */
void world_visit_all(void (*check)(world_visit *visit));
bool world_is_sweeping(void);

/* Samples, which last as long as the visit. */
typedef struct world_patch {
    sb_ground_grid grid;
    sb_ground_samples of;
} world_patch;

world_patch world_read(world_visit *visit, sb_ground_grid grid, bool with_biomes);

/* The samples within `reach` of a place, along each axis. */
world_patch world_read_round(world_visit *visit, double x, double z, int32_t reach);

/* All of the visit's landmass. */
world_patch world_read_landmass(world_visit *visit, int32_t step, bool with_biomes);

static inline bool world_is_wet(const sb_ground_samples *samples, size_t index) {
    return samples->water[index] > samples->heights[index];
}

/* Fails, naming the world and the place, unless `holds`. */
void world_require(const world_visit *visit, bool holds, sb_ground_place place, const char *what,
                   double figure);

sb_ground_place world_place_of(const world_patch *patch, size_t index);
sb_ground_place world_nearest(double x, double z);

#endif
