#include "chests_scene.h"

#include <math.h>
#include <string.h>

static const sb_chests_loot table[] = {{{"never", 5}, 0},
                                       {{"gold", 4}, SB_EXACT(7)},
                                       {{"\"\0\x01\\", 4}, 0},
                                       {{"gem", 3}, SB_EXACT(2.5)},
                                       {{"\xC3\xA9p\xC3\xA9\x65", 6}, SB_EXACT(0.5)},
                                       {{"nor this", 8}, 0}};

static void add_loot(sb_chests_params *params) {
    params->loot.items = table;
    params->loot.count = SB_COUNT(table);
}

static void assert_says(const sb_problem *problem, const char *param, const char *words) {
    assert_string_equal(problem->param, param);
    if (strstr(problem->message, words) == NULL) {
        fail_msg("\"%s\" lacks \"%s\"", problem->message, words);
    }
}

static void the_defaults_put_ten_chests_on_a_plane_of_400_cells(void **state) {
    (void)state;
    sb_chests_params params = sb_chests_defaults();
    params.seed = sb_text_of("0");
    params.min_y = SB_EXACT(-2.5);
    sb_chests placed = chests_placed(&params);
    assert_int_equal(placed.capacity, 400);
    assert_int_equal(placed.count, 10);
    for (int32_t i = 0; i < placed.count; i++) {
        sb_chest chest = placed.chests[i];
        assert_true(chest.x - 0.5 + 20 * (chest.z - 0.5) == (double)chest.cell);
        assert_true(chest.y == -2.5 && chest.loot == -1);
    }
}

static void cells_are_counted_in_exact_decimals(void **state) {
    (void)state;
    sb_chests_params params = chests_box(0, 0, 0);
    params.max_x = SB_EXACT(1.3);
    params.max_z = SB_EXACT(0.3);
    params.cell_x = params.cell_z = SB_EXACT(0.1);
    assert_int_equal(chests_placed(&params).capacity, 13 * 3);
    params.max_x--;
    assert_int_equal(chests_placed(&params).capacity, 12 * 3);
}

static void memory_follows_the_count_and_not_the_area(void **state) {
    (void)state;
    static char memory[64 << 10];
    sb_arena arena = sb_arena_make(memory, sizeof memory, 0);
    sb_chests_params params = chests_box(1000000, 1000000, 1000);
    sb_chests placed;
    assert_ok(sb_chests_generate(&params, &arena, NULL, &placed));
    assert_int_equal(placed.capacity, INT64_C(1000000000000));
}

static void the_cells_may_number_one_under_two_to_the_53rd(void **state) {
    (void)state;
    sb_chests_params params = chests_box(6361, 69431, 10); /* The three factors of 2^53 - 1. */
    params.max_y = 20394401 * SB_DECIMAL_ONE;
    assert_int_equal(chests_placed(&params).capacity, SB_CHESTS_MAX_CELLS);
    params = chests_box(1 << 26, 1 << 27, 10);
    assert_says(chests_refusal(&params, SB_IMPOSSIBLE), "", "2^53");
}

static void too_many_chests_are_refused_with_the_capacity_unless_partial(void **state) {
    (void)state;
    sb_chests_params params = chests_box(4, 4, 17);
    assert_says(chests_refusal(&params, SB_IMPOSSIBLE), "count", "capacity is 16:");
    params.shape = SB_CHESTS_ELLIPSE;
    assert_says(chests_refusal(&params, SB_IMPOSSIBLE), "count", "capacity is 12:");
    params.partial = true;
    assert_int_equal(chests_placed(&params).count, 12);
    params.max_y = SB_EXACT(0.5);
    assert_int_equal(chests_placed(&params).count, 0);
    params.partial = false;
    assert_says(chests_refusal(&params, SB_IMPOSSIBLE), "count", "min_y and max_y");
}

static void values_that_do_not_go_together_are_refused_by_name(void **state) {
    (void)state;
    static const sb_chests_point corners[3];
    sb_chests_params params = chests_box(4, 4, 1);
    params.polygon.items = corners;
    params.polygon.count = 3;
    assert_says(chests_refusal(&params, SB_INVALID), "shape", "shape=polygon");
    params.shape = SB_CHESTS_POLYGON;
    assert_says(chests_refusal(&params, SB_IMPOSSIBLE), "count", "capacity is 0");
    params.polygon.count = 2;
    assert_says(chests_refusal(&params, SB_INVALID), "polygon", "at least 3");

    params = chests_box(4, 4, 1);
    params.loot.items = table;
    params.loot.count = 1;
    assert_says(chests_refusal(&params, SB_INVALID), "loot", "weight");
    params.loot.count = 0;
    params.ground = true;
    params.max_y = SB_EXACT(3);
    assert_says(chests_refusal(&params, SB_IMPOSSIBLE), "ground", "plane");
    params.cell_x = 0;
    assert_says(chests_refusal(&params, SB_INVALID), "cell_x", "0.000001");
}

static void neighbouring_seeds_and_the_loot_are_unrelated_to_a_chest(void **state) {
    (void)state;
    enum { CELLS = 8 };
    static const sb_chests_loot pair[] = {{{"a", 1}, 1}, {{"b", 1}, 1}};
    int counts[CELLS * CELLS * 2] = {0};
    sb_chests_params params = chests_box(CELLS, 1, 1);
    params.loot.items = pair;
    params.loot.count = SB_COUNT(pair);
    for (int number = 0; number < cases(40000); number += 2) {
        params.seed = numbered_seed(number);
        sb_chest chest = chests_placed(&params).chests[0];
        params.seed = numbered_seed(number + 1);
        counts[(chests_placed(&params).chests[0].cell * CELLS + chest.cell) * 2 + chest.loot]++;
    }
    assert_even(counts, NULL, SB_COUNT(counts));
}

static void loot_follows_its_weights(void **state) {
    (void)state;
    sb_chests_params params = chests_box(1000, 1000, 100000);
    add_loot(&params);
    sb_chests placed = chests_placed(&params);
    double counts[SB_COUNT(table)] = {0};
    for (int32_t i = 0; i < placed.count; i++) {
        counts[placed.chests[i].loot]++;
    }
    for (size_t i = 0; i < SB_COUNT(table); i++) {
        double expected = placed.count * sb_decimal_value(table[i].weight) / 10;
        assert_true(fabs(counts[i] - expected) <= 4 * sqrt(expected));
    }
}

static void loot_and_ground_move_no_chest_and_keep_prefixes(void **state) {
    (void)state;
    enum { COUNT = 300 };
    sb_chests_params params = chests_box(20, 20, COUNT);
    add_loot(&params);
    params.ground = true;
    sb_chest all[COUNT];
    memcpy(all, chests_placed(&params).chests, sizeof all);
    for (params.count = 1; params.count <= COUNT; params.count++) {
        sb_chest last = chests_placed(&params).chests[params.count - 1];
        sb_chest expected = all[params.count - 1];
        assert_true(last.cell == expected.cell && last.loot == expected.loot &&
                    last.y == expected.y);
    }
    params = chests_box(20, 20, COUNT);
    sb_chests plain = chests_placed(&params);
    for (size_t i = 0; i < COUNT; i++) {
        assert_true(plain.chests[i].x == all[i].x && plain.chests[i].z == all[i].z);
    }
}

static void assert_same_reply(const sb_chests_params *a, const sb_chests_params *b) {
    buffer first = render(&sb_chests_generator, a, SB_FORMAT_JSON, NULL);
    buffer second = render(&sb_chests_generator, b, SB_FORMAT_JSON, NULL);
    assert_true(sb_text_equal(buffer_text(&first), buffer_text(&second)));
    buffer_free(&first);
    buffer_free(&second);
}

static void requests_that_mean_the_same_give_one_reply(void **state) {
    (void)state;
    static const sb_chests_circle circles[] = {{1, 2, 3}, {1, 2, 4}, {0, 9, 9}, {1, 2, 3}};
    static const sb_chests_box boxes[] = {{1, 2, 3, 4}, {1, 2, 3, 5}, {3, 4, 1, 2}};
    sb_chests_params a = chests_box(20, 30, 10);
    a.exclude_circles.items = circles;
    a.exclude_circles.count = 3;
    a.exclude_boxes.items = boxes;
    a.exclude_boxes.count = 2;
    sb_chests_params b = a;
    b.exclude_circles.items++;
    b.exclude_boxes.count++;
    b.min_x = a.max_x;
    b.max_x = a.min_x;
    b.min_z = a.max_z;
    b.max_z = a.min_z;
    b.cell_y = SB_EXACT(3);
    b.noise.octaves = 2;
    assert_same_reply(&a, &b);
    a.max_y = b.min_y = SB_EXACT(6);
    b.max_y = 0;
    a.cell_y = b.cell_y;
    assert_same_reply(&a, &b);
}

static void every_scene_renders_within_its_estimate(void **state) {
    (void)state;
    static scene made;
    for (int number = 0; number < cases(2000); number++) {
        scene_make(number, INT64_C(40000000000), &made);
        sb_chests_params *params = &made.params;
        params->partial = true;
        params->count = number % 300;
        params->cell_x |= number & 1;
        params->min_distance = number % 3 * 4 * made.scale;
        params->ground = params->min_y == params->max_y && number % 7 == 0;
        if (number % 4 == 1) {
            add_loot(params);
        }
        buffer reply = render(&sb_chests_generator, params,
                              number % 101 == 0 ? SB_FORMAT_PNG : SB_FORMAT_JSON, NULL);
        buffer_free(&reply);
    }
}

static void an_area_with_no_cells_still_has_a_picture(void **state) {
    (void)state;
    sb_chests_params params = chests_box(0, 1000000000, 0);
    params.ground = true;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_image image;
    assert_ok(sb_chests_draw(&params, &arena, NULL, &image));
    assert_true(image.width > 0 && image.height > 0);
    sb_arena_free(&arena);
}

static void an_exhausted_arena_is_reported(void **state) {
    (void)state;
    static const sb_chests_circle pond = {SB_EXACT(9), SB_EXACT(9), SB_EXACT(4)};
    sb_chests_params params = chests_box(1000, 4, 2500);
    assert_survives_exhaustion(&sb_chests_generator, &params, SB_FORMAT_JSON);
    params.exclude_circles.items = &pond;
    params.exclude_circles.count = 1;
    params.shape = SB_CHESTS_ELLIPSE;
    params.min_distance = SB_EXACT(9);
    params.partial = params.ground = true;
    add_loot(&params);
    assert_survives_exhaustion(&sb_chests_generator, &params, SB_FORMAT_JSON);
    assert_survives_exhaustion(&sb_chests_generator, &params, SB_FORMAT_PNG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_put_ten_chests_on_a_plane_of_400_cells),
        cmocka_unit_test(cells_are_counted_in_exact_decimals),
        cmocka_unit_test(memory_follows_the_count_and_not_the_area),
        cmocka_unit_test(the_cells_may_number_one_under_two_to_the_53rd),
        cmocka_unit_test(too_many_chests_are_refused_with_the_capacity_unless_partial),
        cmocka_unit_test(values_that_do_not_go_together_are_refused_by_name),
        cmocka_unit_test(neighbouring_seeds_and_the_loot_are_unrelated_to_a_chest),
        cmocka_unit_test(loot_follows_its_weights),
        cmocka_unit_test(loot_and_ground_move_no_chest_and_keep_prefixes),
        cmocka_unit_test(requests_that_mean_the_same_give_one_reply),
        cmocka_unit_test(every_scene_renders_within_its_estimate),
        cmocka_unit_test(an_area_with_no_cells_still_has_a_picture),
        cmocka_unit_test(an_exhausted_arena_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
