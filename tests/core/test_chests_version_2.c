/* What version 2 adds: chests that stay put, even edges, patterns by place, and bounded ground. */
#include "chests_scene.h"

#include "base/trig.h"

#include <math.h>

enum { MOST = 400 };

static sb_chests_params box(int64_t side, int32_t count, double distance, int64_t seed) {
    sb_chests_params params = chests_box(side, side, count);
    params.version = 2;
    params.seed = numbered_seed(seed);
    params.min_distance = SB_EXACT(distance);
    return params;
}

static void copy_of(const sb_chests_params *params, sb_chest *out) {
    sb_chests placed = chests_placed(params);
    assert_int_equal(placed.count, params->count);
    memcpy(out, placed.chests, (size_t)placed.count * sizeof *out);
}

static bool covers(sb_chests_circle circle, sb_chest chest) {
    return hypot(chest.x - sb_decimal_value(circle.x), chest.z - sb_decimal_value(circle.z)) <=
           sb_decimal_value(circle.radius);
}

static bool has(const sb_chest *chests, int32_t count, sb_chest wanted) {
    bool found = false;
    for (int32_t i = 0; i < count; i++) {
        found |= chests[i].cell == wanted.cell && chests[i].loot == wanted.loot;
    }
    return found;
}

static void every_scene_gets_version_1s_count_on_usable_cells(void **state) {
    (void)state;
    static scene made;
    for (int number = 0; number < cases(1500); number++) {
        scene_make(number, 1000000000, &made);
        int64_t distance = number % 9;
        made.params.min_distance = distance * made.scale;
        made.params.count = number % 2 == 0 ? SCENE_MAX_CELLS : number % 40;
        made.params.partial = true;
        int32_t before = chests_placed(&made.params).count;
        made.params.version = 2;
        sb_chests placed = chests_placed(&made.params);
        assert_chests_fit_scene(&made, &placed, distance);
        /* Lucky throws, which either version may have, beat the patterns by a few. */
        assert_in_range(placed.count, distance == 0 ? before : before * 2 / 3, made.params.count);
    }
}

static void an_exclusion_moves_only_the_chests_that_it_covers(void **state) {
    (void)state;
    static const sb_chests_loot loot[] = {{{"a", 1}, SB_DECIMAL_ONE}, {{"b", 1}, SB_DECIMAL_ONE}};
    int moved = 0;
    for (int seed = 0; seed < cases(300); seed++) {
        sb_chests_params params = box(100, 50, seed % 3 * 4, seed);
        params.loot.items = loot;
        params.loot.count = SB_COUNT(loot);
        const sb_chests_circle circles[] = {
            {SB_EXACT(seed % 100), SB_EXACT(30), SB_EXACT(seed % 17)},
            {SB_EXACT(60), SB_EXACT(seed % 90), SB_EXACT(9)}};
        params.exclude_circles.items = circles;
        sb_chest runs[3][MOST];
        for (size_t count = 0; count < SB_COUNT(runs); count++) {
            params.exclude_circles.count = count;
            copy_of(&params, runs[count]);
        }
        for (int32_t id = 0; id < params.count; id++) {
            assert_int_equal(runs[0][id].cell != runs[1][id].cell, covers(circles[0], runs[0][id]));
            assert_int_equal(has(runs[1], params.count, runs[0][id]),
                             !covers(circles[0], runs[0][id]));
            assert_int_equal(has(runs[2], params.count, runs[1][id]),
                             !covers(circles[1], runs[1][id]));
            moved += covers(circles[0], runs[0][id]);
        }
        params.count = 30;
        copy_of(&params, runs[0]);
        for (int32_t id = 0; id < params.count; id++) {
            assert_true(has(runs[2], 50, runs[0][id]));
        }
    }
    assert_true(moved > cases(300) / 2);
}

static void all_usable_cells_are_equally_likely(void **state) {
    (void)state;
    enum { SIDE = 8 };
    static const sb_chests_box left = {0, 0, SB_EXACT(3), SB_EXACT(SIDE)};
    int counts[SIDE * SIDE] = {0};
    bool open[SIDE * SIDE];
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        open[cell] = cell % SIDE >= 3;
    }
    for (int seed = 0; seed < 4000; seed++) {
        sb_chests_params params = box(SIDE, 3, 0, seed);
        params.exclude_boxes.items = &left;
        params.exclude_boxes.count = 1;
        counts[chests_placed(&params).chests[seed % 3].cell]++;
    }
    assert_even(counts, open, SB_COUNT(counts));
}

static void assert_alike(const int *counts, double tolerance) {
    double mean = (counts[0] + counts[1] + counts[2] + counts[3]) / 4.0;
    for (int i = 0; i < 4; i++) {
        assert_in_range(counts[i], (uint64_t)(mean * (1 - tolerance)),
                        (uint64_t)(mean * (1 + tolerance)));
    }
}

static void a_tight_fit_favours_no_edge_and_no_corner(void **state) {
    (void)state;
    int edges[4] = {0};
    for (int seed = 0; seed < 120; seed++) {
        sb_chests_params params = box(100, 320, 5, seed);
        params.cell_x = params.cell_z = SB_EXACT(0.25);
        sb_chests placed = chests_placed(&params);
        for (const sb_chest *chest = placed.chests; chest < placed.chests + placed.count; chest++) {
            edges[0] += chest->x < 1;
            edges[1] += chest->x > 99;
            edges[2] += chest->z < 1;
            edges[3] += chest->z > 99;
        }
    }
    assert_alike(edges, 0.1);
    int corners[4] = {0};
    for (int seed = 0; seed < 1000; seed++) {
        sb_chests_params params = box(20, 40, 3, seed);
        sb_chests placed = chests_placed(&params);
        for (const sb_chest *chest = placed.chests; chest < placed.chests + placed.count; chest++) {
            corners[(chest->x > 10) + 2 * (chest->z > 10)] +=
                fabs(chest->x - 10) > 9 && fabs(chest->z - 10) > 9;
        }
    }
    assert_alike(corners, 0.12);
}

static void areas_side_by_side_have_unrelated_patterns(void **state) {
    (void)state;
    int shared = 0;
    for (int seed = 0; seed < 300; seed++) {
        sb_chest runs[2][MOST];
        sb_chests_params params = box(20, 10, 0, seed);
        copy_of(&params, runs[0]);
        params.min_x += seed % 2 * SB_EXACT(20);
        params.max_x += seed % 2 * SB_EXACT(20);
        params.min_z += (1 - seed % 2) * SB_EXACT(20);
        params.max_z += (1 - seed % 2) * SB_EXACT(20);
        copy_of(&params, runs[1]);
        for (int32_t id = 0; id < params.count; id++) {
            shared += has(runs[0], params.count, runs[1][id]);
        }
    }
    assert_in_range(shared, 45, 105); /* By chance, one in forty. */
}

static double slope_at(const sb_terrain_world *world, double x, double z) {
    double east = sb_terrain_ground(world, SB_EXACT(x + 0.5), SB_EXACT(z)) -
                  sb_terrain_ground(world, SB_EXACT(x - 0.5), SB_EXACT(z));
    double north = sb_terrain_ground(world, SB_EXACT(x), SB_EXACT(z + 0.5)) -
                   sb_terrain_ground(world, SB_EXACT(x), SB_EXACT(z - 0.5));
    return atan(hypot(east, north)) / SB_RADIANS_PER_DEGREE;
}

static bool suits(const sb_terrain_world *world, double x, double z) {
    double height = sb_terrain_ground(world, SB_EXACT(x), SB_EXACT(z));
    return height >= 3 && height <= 8 && slope_at(world, x, z) >= 5 && slope_at(world, x, z) <= 20;
}

static void bounded_ground_gets_the_exact_count_up_to_its_last_cell(void **state) {
    (void)state;
    enum { SIDE = 60 };
    for (int seed = 0; seed < cases(20); seed++) {
        sb_chests_params params = box(SIDE, 0, 0, seed);
        params.ground = true;
        params.min_height = SB_EXACT(3);
        params.max_height = SB_EXACT(8);
        params.min_slope = SB_EXACT(5);
        params.max_slope = SB_EXACT(20);
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params terrain = sb_terrain_defaults();
        terrain.seed = params.seed;
        const sb_terrain_world *world;
        assert_ok(sb_terrain_world_create(&terrain, &arena, &world));
        int32_t fit = 0;
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            int row = cell / SIDE;
            fit += suits(world, cell % SIDE + 0.5, row + 0.5);
        }
        assert_in_range(fit, 20, SIDE * SIDE - 20);
        const int32_t counts[] = {10, fit, fit / 9};
        for (size_t i = 0; i < SB_COUNT(counts); i++) {
            params.count = counts[i];
            params.min_distance = i == 2 ? SB_EXACT(3) : 0;
            sb_chests placed = chests_placed(&params);
            assert_int_equal(placed.count, counts[i]);
            for (int32_t id = 0; id < placed.count; id++) {
                assert_true(suits(world, placed.chests[id].x, placed.chests[id].z));
            }
        }
        params.min_distance = 0;
        params.count = fit + 1;
        assert_non_null(strstr(chests_refusal(&params, SB_IMPOSSIBLE)->message, "ground"));
        sb_arena_free(&arena);
    }
}

static void bounds_need_version_2_and_ground(void **state) {
    (void)state;
    sb_chests_params params = box(20, 5, 0, 0);
    params.max_slope = SB_EXACT(30);
    assert_string_equal(chests_refusal(&params, SB_IMPOSSIBLE)->param, "ground");
    params.ground = true;
    params.min_slope = SB_EXACT(31);
    assert_string_equal(chests_refusal(&params, SB_IMPOSSIBLE)->param, "min_slope");
    params.version = 1;
    params.min_slope = 0;
    assert_non_null(strstr(chests_refusal(&params, SB_INVALID)->message, "version=2"));
}

static void a_full_arena_is_reported(void **state) {
    (void)state;
    sb_chests_params params = box(20, 99, 3, 0);
    params.partial = params.ground = true;
    params.max_slope = SB_EXACT(30);
    assert_survives_exhaustion(&sb_chests_generator, &params, SB_FORMAT_JSON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_gets_version_1s_count_on_usable_cells),
        cmocka_unit_test(an_exclusion_moves_only_the_chests_that_it_covers),
        cmocka_unit_test(all_usable_cells_are_equally_likely),
        cmocka_unit_test(a_tight_fit_favours_no_edge_and_no_corner),
        cmocka_unit_test(areas_side_by_side_have_unrelated_patterns),
        cmocka_unit_test(bounded_ground_gets_the_exact_count_up_to_its_last_cell),
        cmocka_unit_test(bounds_need_version_2_and_ground),
        cmocka_unit_test(a_full_arena_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
