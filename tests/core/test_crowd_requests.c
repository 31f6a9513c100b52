/* The crowd through its descriptor: checks, replies, estimates and checkpoints. */
#include "crowd_fixture.h"
#include "timeline_checks.h"

#include "base/random.h"

static const sb_generator *const generator = &sb_crowd_generator;

enum { VARIANTS = 4 };

/* Plain or avoiding, and spread at once or still appearing, a few checkpoints in. */
static sb_crowd_params variant(int number) {
    static const sb_crowd_obstacle rocks[] = {{0, 0, SB_EXACT(2)}, {SB_EXACT(3), 0, SB_EXACT(2)}};
    static const sb_crowd_fire fire[] = {{100, 500}, {700, SB_MAX_TICK}};
    sb_crowd_params params = spread_crowd(sb_text_of("timeline"), 37, 18, number & 1);
    if (params.avoid) {
        USE_LIST(params.obstacles, rocks);
    }
    USE_LIST(params.fire, fire);
    int32_t interval = checkpoint_interval_of(generator, &params);
    params.timeline = (sb_timeline){3 * interval + 7, 5, interval / 2 + 1};
    params.spawn_interval = number & 2 ? interval * SB_EXACT(1) / 60 / 9 : 0;
    return params;
}

static void a_tick_is_the_same_from_cold_from_checkpoints_and_in_a_range(void **state) {
    (void)state;
    for (int number = 0; number < VARIANTS; number++) {
        sb_crowd_params params = variant(number);
        assert_frames_agree(generator, &params);
        assert_poller_resumes(generator, &params);
    }
}

static void later_fire_keeps_the_checkpoints_even_when_it_extends_a_range(void **state) {
    (void)state;
    for (int number = 2; number < VARIANTS; number++) {
        sb_crowd_params original = variant(number);
        int32_t shared = original.timeline.tick;
        original.timeline = (sb_timeline){shared + shared / 5, 1, 1};
        const sb_crowd_fire held[] = {{5, shared}};
        const sb_crowd_fire held_on[] = {{shared + 1, 2 * shared}, {5, shared}, {900000, 900000}};
        sb_crowd_params extended = original;
        USE_LIST(original.fire, held);
        USE_LIST(extended.fire, held_on);
        assert_appended_inputs_resume(generator, &original, &extended, shared);
    }
}

static void a_damaged_checkpoint_is_refused_and_a_forged_one_is_harmless(void **state) {
    (void)state;
    for (int number = 1; number < 3; number++) {
        sb_crowd_params params = variant(number);
        assert_int_equal(assert_damage_is_harmless(generator, &params, NULL), 0);
        assert_true(assert_damage_is_harmless(generator, &params, reseal_words) > 0);
    }
}

static void lists_that_mean_the_same_take_one_form(void **state) {
    (void)state;
    const sb_crowd_fire fire[] = {{50, 60}, {21, 30}, {10, 20}, {12, 13}, {32, 40}, {50, 55}};
    const sb_crowd_fire merged[] = {{10, 30}, {32, 40}, {50, 60}};
    const sb_crowd_obstacle circles[] = {{2, 1, 1}, {1, 2, 2}, {1, 2, 1}, {2, 1, 1}, {1, 1, 3}};
    const sb_crowd_obstacle sorted[] = {{1, 1, 3}, {1, 2, 1}, {1, 2, 2}, {2, 1, 1}};
    sb_crowd_params params = crowd_seeded(1);
    USE_LIST(params.fire, fire);
    USE_LIST(params.obstacles, circles);
    params.timeline.every = 9;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    for (int round = 0; round < 2; round++) {
        assert_ok(sb_request_check(&(sb_request){generator, &params, SB_FORMAT_JSON},
                                   &(sb_context){.arena = &arena}));
        assert_int_equal(params.fire.count, SB_COUNT(merged));
        assert_memory_equal(params.fire.items, merged, sizeof merged);
        assert_int_equal(params.obstacles.count, SB_COUNT(sorted));
        assert_memory_equal(params.obstacles.items, sorted, sizeof sorted);
        assert_int_equal(params.timeline.every, 1);
    }
    sb_arena_free(&arena);
}

static void bad_values_give_a_status_and_name_their_parameter(void **state) {
    (void)state;
    static sb_problems problems;
    const sb_crowd_fire backwards[] = {{9, 8}};
    sb_crowd_params bad[] = {sb_crowd_defaults(), crowd_seeded(1), crowd_seeded(1),
                             crowd_seeded(1)};
    const char *const blamed[] = {"seed", "turn_rate", "fire", "obstacles"};
    bad[1].turn_rate = 0;
    USE_LIST(bad[2].fire, backwards);
    bad[3].obstacles.count = 1;
    sb_arena arena = sb_arena_make(NULL, 0, 0);
    for (size_t i = 0; i < SB_COUNT(bad); i++) {
        sb_crowd *crowd = NULL;
        problems.count = 0;
        assert_int_equal(sb_crowd_create(&bad[i], &arena, &problems, &crowd), SB_INVALID);
        assert_string_equal(problems.items[0].param, blamed[i]);
    }
}

static sb_decimal end_of_range(const char *name, sb_random *random) {
    const sb_param *row = sb_table_find(&generator->params, sb_text_of(name));
    const sb_decimal choices[] = {row->min, row->fallback, row->max};
    return choices[sb_random_below(random, SB_COUNT(choices))];
}

static void every_corner_gives_a_reply_within_its_estimate(void **state) {
    (void)state;
    const sb_decimal most = SB_EXACT(1000);
    const sb_crowd_obstacle circles[] = {
        {0, 0, 0}, {most, -most, most}, {0, most, most}, {0, 0, most}};
    for (int seed = 0; seed < cases(600); seed++) {
        sb_random random = {(uint64_t)seed};
        sb_crowd_params params = crowd_seeded(seed);
        params.agents = sb_random_between(&random, 1, 50);
        params.spawn_interval = sb_random_between(&random, 0, 2);
        params.range = end_of_range("range", &random);
        params.move_speed = end_of_range("move_speed", &random);
        params.turn_rate = end_of_range("turn_rate", &random);
        params.radius = end_of_range("radius", &random);
        params.stop_distance =
            seed % 7 == 0 ? most : params.move_speed * SB_EXACT(190) / params.turn_rate;
        params.avoid = seed % 3 > 0;
        params.obstacles.items = circles;
        params.obstacles.count = sb_random_below(&random, SB_COUNT(circles) + 1);
        bool picture = seed % 40 == 1;
        params.timeline = (sb_timeline){seed, picture ? 1 : 2, 300};
        buffer reply = render(generator, &params, picture ? SB_FORMAT_PNG : SB_FORMAT_JSON, NULL);
        buffer_free(&reply);
    }
}

static void an_exhausted_arena_fails_cleanly(void **state) {
    (void)state;
    sb_crowd_params params = variant(1);
    params.timeline = (sb_timeline){30, 1, 1};
    assert_survives_exhaustion(generator, &params, SB_FORMAT_JSON);
    assert_survives_exhaustion(generator, &params, SB_FORMAT_PNG);
}

static void
a_day_of_the_defaults_and_ten_minutes_of_a_thousand_are_under_ten_seconds(void **state) {
    (void)state;
    sb_crowd_params day = crowd_seeded(1);
    day.timeline.tick = 24 * 3600 * SB_TICKS_PER_SECOND;
    sb_crowd_params thousand = spread_crowd(day.seed, 1000, 64, true);
    thousand.timeline.tick = 600 * SB_TICKS_PER_SECOND;
    assert_between(generator->estimate(&day, SB_FORMAT_JSON).work, 1e8, 1e10);
    assert_between(generator->estimate(&thousand, SB_FORMAT_JSON).work, 1e9, 1e10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tick_is_the_same_from_cold_from_checkpoints_and_in_a_range),
        cmocka_unit_test(later_fire_keeps_the_checkpoints_even_when_it_extends_a_range),
        cmocka_unit_test(a_damaged_checkpoint_is_refused_and_a_forged_one_is_harmless),
        cmocka_unit_test(lists_that_mean_the_same_take_one_form),
        cmocka_unit_test(bad_values_give_a_status_and_name_their_parameter),
        cmocka_unit_test(every_corner_gives_a_reply_within_its_estimate),
        cmocka_unit_test(an_exhausted_arena_fails_cleanly),
        cmocka_unit_test(a_day_of_the_defaults_and_ten_minutes_of_a_thousand_are_under_ten_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
