/* What the tests of the ground views share: lands to try them on. */
#ifndef TESTS_GROUND_CASES_H
#define TESTS_GROUND_CASES_H

#include "base/random.h"
#include "support.h"

#include <seedbed/points.h>
#include <seedbed/terrain.h>
#include <seedbed/world.h>

typedef struct test_land {
    const sb_generator *generator;
    union {
        sb_terrain_params terrain;
        sb_world_params world;
    } params;
} test_land;

/* Steep hills and lakes, some tens of units across. */
test_land hilly_terrain(const char *seed);

/* A world whose landmasses are small, so that rivers, roads and towns lie close together. */
test_land small_world(const char *seed);

/* cmocka's setup and teardown. The state is an sb_context with an arena, problems and a memo. */
int ground_context_create(void **state);
int ground_context_destroy(void **state);
#define GROUND_TEST(name)                                                                          \
    cmocka_unit_test_setup_teardown(name, ground_context_create, ground_context_destroy)

/* The chunk with a step of 1, its mesh, its normals and its biomes. Terrain gains `water`. */
sb_world meshed_chunk(const test_land *land, int32_t cx, int32_t cz, int32_t size,
                      sb_context *context);

/* The height of the mesh's own triangle that covers `spot`. */
double height_on_mesh(const sb_world *chunk, sb_spot spot);

/* Of the landmass at the origin. */
sb_world_features features_of(const test_land *world, sb_context *context);

#endif
