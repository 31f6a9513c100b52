#include "chests_scene.h"

#include "base/random.h"
#include "chests/exact.h"

#define MAX_SCALE INT64_C(19000000000000) /* A scene then spans half of the coordinates' range. */

__extension__ typedef __int128 huge;

static scene made;

static void the_usable_cells_are_those_that_a_plain_judge_finds(void **state) {
    (void)state;
    for (int number = 0; number < cases(30000); number++) {
        scene_make(number, MAX_SCALE, &made);
        made.params.count = SB_CHESTS_MAX_COUNT;
        made.params.partial = true;
        sb_chests placed = chests_placed(&made.params);
        assert_int_equal(placed.count, made.capacity);
        assert_chests_fit_scene(&made, &placed, 0);
    }
}

static void every_usable_cell_is_equally_likely(void **state) {
    (void)state;
    int tried = 0;
    for (int number = 0; tried < 12; number++) {
        scene_make(number, 1000, &made);
        if (made.capacity < 30 || made.capacity > 200) {
            continue;
        }
        int counts[SCENE_MAX_CELLS] = {0};
        for (int seed = 0; seed < cases(10000); seed++) {
            made.params.seed = numbered_seed(seed);
            counts[chests_placed(&made.params).chests[seed % made.params.count].cell]++;
        }
        assert_even(counts, made.usable, SCENE_MAX_CELLS);
        tried++;
    }
}

static void chests_spread_evenly_over_the_last_hundredth_of_a_vast_area(void **state) {
    (void)state;
    enum { SIDE = 100000, STRIP = SIDE / 100, BINS = 100 };
    const sb_chests_box most = {0, 0, (SIDE - STRIP) * SB_DECIMAL_ONE, SIDE * SB_DECIMAL_ONE};
    sb_chests_params params = chests_box(SIDE, SIDE, 20000);
    params.exclude_boxes.items = &most;
    params.exclude_boxes.count = 1;
    sb_chests placed = chests_placed(&params);
    assert_int_equal(placed.capacity, (int64_t)STRIP * SIDE);
    int across[BINS] = {0};
    int along[BINS] = {0};
    for (int32_t i = 0; i < placed.count; i++) {
        assert_true(placed.chests[i].x > SIDE - STRIP);
        across[((int)placed.chests[i].x - (SIDE - STRIP)) * BINS / STRIP]++;
        along[(int)placed.chests[i].z * BINS / SIDE]++;
    }
    assert_even(across, NULL, BINS);
    assert_even(along, NULL, BINS);
}

/* One cell has its centre at (6e8, 8e8), exactly 1e9 from the origin. */
static void a_millionth_decides_at_the_edge_of_the_largest_circle(void **state) {
    (void)state;
    sb_chests_params params = chests_box(0, 0, 0);
    params.min_x = SB_EXACT(6e8 - 0.5);
    params.min_z = SB_EXACT(8e8 - 0.5);
    params.max_x = params.min_x + SB_DECIMAL_ONE;
    params.max_z = params.min_z + SB_DECIMAL_ONE;
    sb_chests_circle circle = {0, 0, SB_EXACT(1e9)};
    params.exclude_circles.items = &circle;
    params.exclude_circles.count = 1;
    assert_int_equal(chests_placed(&params).capacity, 0);
    circle.radius--;
    assert_int_equal(chests_placed(&params).capacity, 1);
}

/* From 1 up to 2^bits, with every length as likely. */
static int64_t any_size(sb_random *random, uint64_t bits) {
    uint64_t bound = UINT64_C(1) << sb_random_below(random, bits + 1);
    return 1 + (int64_t)sb_random_below(random, bound);
}

static huge square(int64_t value) { return (huge)value * value; }

static void roots_and_shares_agree_with_128_bit_arithmetic(void **state) {
    (void)state;
    sb_random random = {1};
    for (int i = 0; i < cases(300000); i++) {
        int64_t radius = any_size(&random, 51);
        int64_t offset = radius - any_size(&random, 51) % (radius + 1);
        int64_t half = sb_circle_half_width(radius, offset);
        huge room = square(radius) - square(offset);
        assert_true(square(half) <= room && square(half + 1) > room);

        int64_t amount = any_size(&random, 51) * (i % 2 ? 1 : -1);
        sb_quotient share = sb_share_of(amount, offset, radius);
        huge rest = (huge)amount * offset - (huge)share.floor * radius;
        assert_true(rest >= 0 && rest < radius && share.whole == (rest == 0));

        int64_t distance = any_size(&random, 40);
        int64_t a = offset % (distance + 1);
        int64_t b = sb_circle_half_width(distance, a) + 2 - any_size(&random, 40);
        int64_t clear = sb_clearing_offset(distance, a, b);
        room = square(distance) - square(a) - square(b);
        assert_true(square(clear) >= room && (clear == 0 || square(clear - 1) < room));
    }
}

/* Stretching the other axes of a ball changes nothing along the first. */
static void an_ellipsoid_is_as_exact_as_the_ball_that_it_stretches(void **state) {
    (void)state;
    sb_random random = {2};
    for (int i = 0; i < cases(200000); i++) {
        int64_t radius = any_size(&random, 51);
        int64_t stretch = 1 + any_size(&random, 51) / 2 / radius;
        int64_t a = any_size(&random, 51) % (radius + 1);
        int64_t b = sb_circle_half_width(radius, a) + 2 - any_size(&random, 51) % radius;
        int64_t half = sb_ellipsoid_half_width(radius, (sb_ratio){-a * stretch, radius * stretch},
                                               (sb_ratio){b, radius});
        huge room = square(radius) - square(a) - square(b);
        assert_true(room < 0 ? half == -1
                             : half >= 0 && square(half) <= room && square(half + 1) > room);
    }
}

static void only_rows_that_meet_an_outline_count_towards_the_limit(void **state) {
    (void)state;
    const sb_chests_circle hole = {SB_EXACT(5.5), SB_EXACT(5.5), SB_EXACT(1)};
    sb_chests_params params = chests_box(1000000, 1000000000, 10);
    params.exclude_circles.items = &hole;
    params.exclude_circles.count = 1;
    assert_int_equal(chests_placed(&params).capacity, INT64_C(1000000000000000) - 5);

    params = chests_box(10, SB_CHESTS_MAX_CROSSINGS + 1, 10);
    params.shape = SB_CHESTS_ELLIPSE;
    assert_string_equal(chests_refusal(&params, SB_IMPOSSIBLE)->param, "cell_z");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usable_cells_are_those_that_a_plain_judge_finds),
        cmocka_unit_test(every_usable_cell_is_equally_likely),
        cmocka_unit_test(chests_spread_evenly_over_the_last_hundredth_of_a_vast_area),
        cmocka_unit_test(a_millionth_decides_at_the_edge_of_the_largest_circle),
        cmocka_unit_test(roots_and_shares_agree_with_128_bit_arithmetic),
        cmocka_unit_test(an_ellipsoid_is_as_exact_as_the_ball_that_it_stretches),
        cmocka_unit_test(only_rows_that_meet_an_outline_count_towards_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
