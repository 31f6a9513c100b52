#include "chests_scene.h"

#include "base/random.h"

#include <math.h>
#include <stdlib.h>

#define MAX_SCALE INT64_C(40000000000) /* The scenes' distances then reach the largest allowed. */

static scene made;

static int64_t spaced_scene(int number) {
    scene_make(number, MAX_SCALE, &made);
    int64_t distance = 3 + number % 22;
    made.params.min_distance = distance * made.scale;
    return distance;
}

typedef struct promise {
    int32_t count;
    bool for_every_seed;
} promise;

/* What the refusal of far too many chests says would fit. */
static promise promised(sb_chests_params params) {
    params.count = SB_CHESTS_MAX_COUNT;
    const char *message = chests_refusal(&params, SB_IMPOSSIBLE)->message;
    const char *only = strstr(message, "only ");
    const char *number = only ? only + strlen("only ") : strstr(message, "capacity is ");
    assert_non_null(number);
    return (promise){(int32_t)strtol(strpbrk(number, "0123456789"), NULL, 10),
                     strstr(message, "this seed") == NULL};
}

static void every_count_up_to_the_promise_is_met_and_keeps_its_distance(void **state) {
    (void)state;
    int lucky = 0;
    int scenes = cases(2500);
    for (int number = 0; number < scenes; number++) {
        int64_t distance = spaced_scene(number);
        promise fit = promised(made.params);
        lucky += !fit.for_every_seed;
        for (int quarters = 4; quarters > 0; quarters--) {
            made.params.count = fit.count * quarters / 4;
            if (fit.for_every_seed) {
                made.params.seed = numbered_seed(number + quarters);
            }
            sb_chests placed = chests_placed(&made.params);
            assert_int_equal(placed.count, made.params.count);
            assert_chests_fit_scene(&made, &placed, distance);
        }
        made.params.seed = numbered_seed(number);
        made.params.count = fit.count + 1;
        chests_refusal(&made.params, SB_IMPOSSIBLE);
        made.params.partial = true;
        assert_int_equal(chests_placed(&made.params).count, fit.count);
    }
    assert_in_range(lucky, 1, scenes / 20);
}

/* The two counts that the manual gives for a box. */
static int64_t documented_count(int64_t width, int64_t depth, double distance) {
    int64_t step = (int64_t)ceil(distance);
    int64_t shift = step / 2;
    int64_t pitch = (int64_t)ceil(sqrt(distance * distance - (double)(shift * shift)));
    int64_t rows = (depth + pitch - 1) / pitch;
    int64_t full = (width + step - 1) / step;
    int64_t honeycomb = (rows + 1) / 2 * full + rows / 2 * ((width - shift + step - 1) / step);
    int64_t squares = full * ((depth + step - 1) / step);
    return honeycomb > squares ? honeycomb : squares;
}

static void a_box_holds_a_honeycomb_or_a_square_grid_for_every_seed(void **state) {
    (void)state;
    sb_random random = {3};
    for (int number = 0; number < cases(1500); number++) {
        int64_t width = sb_random_between(&random, 1, 60);
        int64_t depth = sb_random_between(&random, 1, 60);
        double distance = sb_random_between(&random, 5, 80) / 4.0;
        sb_chests_params params =
            chests_box(width, depth, (int32_t)documented_count(width, depth, distance));
        params.seed = numbered_seed(number);
        params.min_distance = SB_EXACT(distance);
        assert_int_equal(chests_placed(&params).count, params.count);
    }
}

/* Chests for each square, or cube, of the distance. Random throws jam at 0.70, or 0.73. */
static double promised_density(sb_chests_params params, int64_t distance) {
    params.min_distance = distance * SB_DECIMAL_ONE;
    promise fit = promised(params);
    assert_true(fit.for_every_seed);
    int64_t block = distance * distance * (params.max_y > 0 ? distance : 1);
    return (double)(fit.count * block) / (double)chests_placed(&params).capacity;
}

static void shapes_and_volumes_fill_far_past_the_jam_of_random_throws(void **state) {
    (void)state;
    static const sb_chests_point arrow[] = {
        {0, 0}, {SB_EXACT(150), SB_EXACT(300)}, {SB_EXACT(300), 0}, {SB_EXACT(150), SB_EXACT(90)}};
    for (int64_t distance = 8; distance < 30; distance += 3) {
        sb_chests_params params = chests_box(300, 300, 0);
        params.shape = SB_CHESTS_ELLIPSE;
        assert_true(promised_density(params, distance) > 0.95);
        params.shape = SB_CHESTS_POLYGON;
        params.polygon.items = arrow;
        params.polygon.count = SB_COUNT(arrow);
        assert_true(promised_density(params, distance) > 0.95);
        params = chests_box(6 * distance, 6 * distance, 0);
        params.max_y = params.max_x;
        assert_true(promised_density(params, distance) > 1.2);
        params.shape = SB_CHESTS_ELLIPSE;
        assert_true(promised_density(params, distance) > 0.95);
    }
}

static void chests_may_stand_exactly_the_distance_apart(void **state) {
    (void)state;
    sb_chests_params params = chests_box(1200000, 1600000, 2);
    params.cell_x = SB_EXACT(600000);
    params.cell_z = SB_EXACT(800000);
    params.min_distance = SB_CHESTS_MAX_DISTANCE;
    assert_int_equal(chests_placed(&params).count, 2);
    params.cell_x--;
    assert_int_equal(promised(params).count, 1);
}

static void prefixes_hold_up_to_half_a_chest_for_each_square_of_the_distance(void **state) {
    (void)state;
    enum { MOST = 200 };
    for (int number = 0; number < cases(1000); number++) {
        sb_chests_params params = chests_box(200, 200, MOST);
        params.seed = numbered_seed(number);
        params.min_distance = SB_EXACT(10);
        sb_chest all[MOST];
        memcpy(all, chests_placed(&params).chests, sizeof all);
        params.count = number % MOST;
        sb_chests some = chests_placed(&params);
        for (int32_t i = 0; i < some.count; i++) {
            assert_int_equal(some.chests[i].cell, all[i].cell);
        }
    }
}

static void a_distance_moves_no_chest_before_the_first_clash(void **state) {
    (void)state;
    enum { COUNT = 50 };
    sb_chests_params params = chests_box(100000, 100000, COUNT);
    sb_chest plain[COUNT];
    memcpy(plain, chests_placed(&params).chests, sizeof plain);
    params.min_distance = SB_EXACT(3);
    sb_chests spaced = chests_placed(&params);
    for (size_t i = 0; i < COUNT; i++) {
        assert_int_equal(spaced.chests[i].cell, plain[i].cell);
    }
}

static void a_packed_area_favours_no_side_and_shows_no_rows(void **state) {
    (void)state;
    enum { SIDE = 400, DISTANCE = 20, COUNT = 300, HONEYCOMB_PITCH = 18 };
    int seeds = cases(100);
    int quarters[4] = {0};
    int on_rows = 0;
    for (int number = 0; number < seeds; number++) {
        sb_chests_params params = chests_box(SIDE, SIDE, COUNT);
        params.seed = numbered_seed(number);
        params.min_distance = SB_EXACT(DISTANCE);
        sb_chests placed = chests_placed(&params);
        for (int32_t i = 0; i < COUNT; i++) {
            sb_chest chest = placed.chests[i];
            quarters[(2 * chest.x > SIDE) + 2 * (2 * chest.z > SIDE)]++;
            on_rows += ((int)chest.z + 1) % HONEYCOMB_PITCH < 3;
        }
    }
    for (size_t i = 0; i < SB_COUNT(quarters); i++) {
        assert_in_range(quarters[i], seeds * COUNT * 23 / 100, seeds * COUNT * 27 / 100);
    }
    assert_in_range(on_rows, 0, seeds * COUNT * 23 / 100);
}

static void packing_costs_by_the_chest_however_fine_the_cells(void **state) {
    (void)state;
    sb_chests_params params = chests_box(90, 90, 0);
    params.cell_x = params.cell_z = 1;
    params.min_distance = SB_EXACT(10);
    assert_in_range(promised(params).count, 99, 110);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_count_up_to_the_promise_is_met_and_keeps_its_distance),
        cmocka_unit_test(a_box_holds_a_honeycomb_or_a_square_grid_for_every_seed),
        cmocka_unit_test(shapes_and_volumes_fill_far_past_the_jam_of_random_throws),
        cmocka_unit_test(chests_may_stand_exactly_the_distance_apart),
        cmocka_unit_test(prefixes_hold_up_to_half_a_chest_for_each_square_of_the_distance),
        cmocka_unit_test(a_distance_moves_no_chest_before_the_first_clash),
        cmocka_unit_test(a_packed_area_favours_no_side_and_shows_no_rows),
        cmocka_unit_test(packing_costs_by_the_chest_however_fine_the_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
