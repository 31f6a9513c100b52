/* Points, rings of detail and skirts, on terrain and on the world. */
#include "ground_cases.h"

#include <seedbed/window.h>

#include <math.h>
#include <stdlib.h>

enum { SIZE = 128 };

static sb_ground_point *points_at(const test_land *land, const sb_spot *spots, size_t count,
                                  sb_context *context) {
    sb_ground_point *points = SB_TAKE(context->arena, sb_ground_point, count);
    assert_ok(sb_points_find(land->generator, &land->params, (sb_spot_list){spots, count}, context,
                             points));
    return points;
}

/* A chunk with both land and water: on the world, one that a river crosses. */
static sb_world shore_of(const test_land *land, sb_context *context) {
    if (land->generator == &sb_terrain_generator) {
        return meshed_chunk(land, -1, 2, SIZE, context);
    }
    sb_world_line river = features_of(land, context).rivers.items[0];
    sb_world_point at = river.points.items[river.points.count / 2];
    return meshed_chunk(land, (int32_t)floor(at.x / SIZE), (int32_t)floor(at.z / SIZE), SIZE,
                        context);
}

static void at_a_sample_a_point_is_that_sample(void **state) {
    test_land lands[] = {hilly_terrain("alpha"), small_world("alpha")};
    for (const test_land *land = lands; land < lands + SB_COUNT(lands); land++) {
        sb_world chunk = shore_of(land, *state);
        size_t count = (size_t)chunk.samples * (size_t)chunk.samples;
        sb_spot *spots = SB_TAKE(((sb_context *)*state)->arena, sb_spot, count);
        for (size_t i = 0; i < count; i++) {
            div_t at = div((int)i, chunk.samples);
            spots[i] = (sb_spot){(chunk.origin_x + at.rem) * SB_DECIMAL_ONE,
                                 (chunk.origin_z + at.quot) * SB_DECIMAL_ONE};
        }
        const sb_ground_point *points = points_at(land, spots, count, *state);
        size_t wet = 0;
        for (size_t i = 0; i < count; i++) {
            assert_true(points[i].y == chunk.heights[i] && points[i].water == chunk.water[i]);
            assert_int_equal(points[i].biome, chunk.biomes[i]);
            for (size_t axis = 0; axis < 3; axis++) {
                assert_true(points[i].normal[axis] == chunk.normals[3 * i + axis]);
            }
            wet += points[i].water > points[i].y;
        }
        assert_in_range(wet, 1, count - 1);
    }
}

static void the_most_points_all_lie_on_the_finest_mesh(void **state) {
    test_land lands[] = {hilly_terrain("alpha"), small_world("alpha")};
    size_t count = (size_t)cases(SB_MAX_POINTS);
    sb_random random = {1};
    for (const test_land *land = lands; land < lands + SB_COUNT(lands); land++) {
        sb_world chunk = shore_of(land, *state);
        sb_spot *spots = SB_TAKE(((sb_context *)*state)->arena, sb_spot, count);
        for (size_t i = 0; i < count; i++) {
            spots[i].x = chunk.mesh.origin_x + sb_random_between(&random, 0, SB_EXACT(SIZE) - 1);
            spots[i].z = chunk.mesh.origin_z + sb_random_between(&random, 0, SB_EXACT(SIZE) - 1);
        }
        const sb_ground_point *points = points_at(land, spots, count, *state);
        for (size_t i = 0; i < count; i++) {
            const double *normal = points[i].normal;
            assert_true(fabs(points[i].y - height_on_mesh(&chunk, spots[i])) < 1e-9);
            assert_true(fabs(hypot(hypot(normal[0], normal[1]), normal[2]) - 1) < 1e-6);
            assert_true(points[i].water >= points[i].y);
            long x = lround(sb_decimal_value(spots[i].x - chunk.mesh.origin_x));
            long z = lround(sb_decimal_value(spots[i].z - chunk.mesh.origin_z));
            assert_int_equal(points[i].biome, chunk.biomes[z * chunk.samples + x]);
        }
    }
}

static void water_is_level_up_to_its_shore(void **state) {
    enum { COUNT = 20000 };
    static sb_spot spots[COUNT];
    test_land land = hilly_terrain("alpha");
    sb_terrain chunk = {0};
    assert_ok(sb_terrain_generate(&land.params.terrain, ((sb_context *)*state)->arena, &chunk));
    for (int i = 0; i < COUNT; i++) {
        spots[i] = (sb_spot){i * SB_EXACT(0.07), i * SB_EXACT(-0.03)};
    }
    const sb_ground_point *points = points_at(&land, spots, COUNT, *state);
    for (int i = 0; i < COUNT; i++) {
        assert_true(points[i].water == fmax(points[i].y, chunk.sea_level));
    }
}

static void points_end_at_the_worlds_edge(void **state) {
    test_land lands[] = {hilly_terrain("alpha"), small_world("alpha")};
    for (const test_land *land = lands; land < lands + SB_COUNT(lands); land++) {
        sb_decimal edge = land->generator->ground->edge * SB_DECIMAL_ONE;
        sb_spot spot = {edge, -edge};
        sb_ground_point *point = points_at(land, &spot, 1, *state);
        assert_true(isfinite(point->y) && point->normal[1] > 0);
        spot.z--;
        assert_int_equal(
            sb_points_find(land->generator, &land->params, (sb_spot_list){&spot, 1}, *state, point),
            SB_IMPOSSIBLE);
    }
}

static const sb_chunk_place *find_chunk(sb_chunk_list list, int32_t cx, int32_t cz) {
    for (size_t i = 0; i < list.count; i++) {
        if (list.items[i].cx == cx && list.items[i].cz == cz) {
            return &list.items[i];
        }
    }
    return NULL;
}

static void assert_brings_up_to_date(sb_chunk_list have, const sb_window *window) {
    size_t loads = 0;
    size_t kept = 0;
    for (size_t i = 0; i < window->chunks.count; i++) {
        sb_chunk_place wanted = window->chunks.items[i];
        int ring =
            (int)fmax(abs(wanted.cx - window->center.cx), abs(wanted.cz - window->center.cz));
        assert_int_equal(wanted.step, ring == 0 ? 1 : ring <= 2 ? 4 : 32);
        const sb_chunk_place *held = find_chunk(have, wanted.cx, wanted.cz);
        kept += held != NULL;
        if (held == NULL || held->step != wanted.step) {
            assert_in_range(loads, 0, window->load.count - 1);
            assert_memory_equal(&window->load.items[loads++], &wanted, sizeof wanted);
        }
    }
    assert_int_equal(window->load.count, loads);
    assert_int_equal(window->unload.count, have.count - kept);
    for (const sb_chunk_place *gone = window->unload.items;
         gone < window->unload.items + window->unload.count; gone++) {
        assert_non_null(find_chunk(have, gone->cx, gone->cz));
        assert_null(find_chunk(window->chunks, gone->cx, gone->cz));
    }
}

static void a_walker_is_told_which_chunks_to_refine_and_coarsen(void **state) {
    static const sb_lod rings[] = {
        {.radius = 4, .step = 32}, {.radius = 0, .step = 1}, {.radius = 2, .step = 4}};
    test_land lands[] = {hilly_terrain("alpha"), small_world("alpha")};
    lands[0].params.terrain.size = lands[1].params.world.size = SIZE;
    sb_window_params params = sb_window_defaults();
    params.lods = (sb_lod_list){rings, SB_COUNT(rings)};
    sb_random random = {2};
    for (int number = 0; number < cases(400); number++) {
        const test_land *land = &lands[number % 2];
        params.x += SB_EXACT(1) * sb_random_between(&random, -2 * SIZE, 2 * SIZE);
        params.z += SB_EXACT(1) * sb_random_between(&random, -2 * SIZE, 2 * SIZE);
        sb_window window = {0};
        assert_ok(sb_window_find(land->generator, &land->params, &params, *state, &window));
        assert_int_equal(window.chunks.count, 81);
        assert_brings_up_to_date(params.have, &window);
        params.have = window.chunks;
    }
}

static void a_skirt_hangs_from_every_edge_and_faces_outward(void **state) {
    enum { CELLS = 8, SURFACE = 2 * CELLS * CELLS };
    sb_terrain_params params = hilly_terrain("alpha").params.terrain;
    params.size = 4 * CELLS;
    params.step = 4;
    params.mesh = params.normals = true;
    params.skirt = SB_EXACT(5);
    sb_terrain chunk = {0};
    assert_ok(sb_terrain_generate(&params, ((sb_context *)*state)->arena, &chunk));
    const sb_mesh *mesh = &chunk.mesh;
    assert_int_equal(mesh->triangle_count, SURFACE + 8 * CELLS);
    double area = 0;
    for (size_t i = SURFACE; i < mesh->triangle_count; i++) {
        const float *a = &mesh->vertices[3 * (size_t)mesh->triangles[3 * i]];
        const float *b = &mesh->vertices[3 * (size_t)mesh->triangles[3 * i + 1]];
        const float *c = &mesh->vertices[3 * (size_t)mesh->triangles[3 * i + 2]];
        double x = (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1]);
        double z = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
        assert_true(x * (a[0] - 2 * CELLS) + z * (a[2] - 2 * CELLS) > 0);
        area += hypot(x, z) / 2;
    }
    assert_true(fabs(area - 4 * params.size * 5) < 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GROUND_TEST(at_a_sample_a_point_is_that_sample),
        GROUND_TEST(the_most_points_all_lie_on_the_finest_mesh),
        GROUND_TEST(water_is_level_up_to_its_shore),
        GROUND_TEST(points_end_at_the_worlds_edge),
        GROUND_TEST(a_walker_is_told_which_chunks_to_refine_and_coarsen),
        GROUND_TEST(a_skirt_hangs_from_every_edge_and_faces_outward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
