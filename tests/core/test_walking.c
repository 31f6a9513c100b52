/* How well crowds walk, as the referee sees it over ten minutes. `bench_tile_crowd quality` has the
 * whole town, and DetourCrowd beside each scene. */
#include "support.h"
#include "walk_referee.h"

#define assert_between(value, least, most) between(value, least, most, #value)

static void between(double value, double least, double most, const char *name) {
    if (!(value >= least && value <= most)) {
        fail_msg("%s is %g, which is not from %g to %g", name, value, least, most);
    }
}

/* Under a sanitizer a trial has a tenth of its length, which is too short to judge a flow by. */
static bool is_full_length(void) { return cases(10) == 10; }

/* Asserts what must hold in every scene. */
static walk_verdict judged(const walk_scene *scene, int32_t minutes, walk_trial trial) {
    trial.ticks = cases(minutes) * TICKS_PER_MINUTE;
    trial.judged_ticks = trial.ticks / 5;
    trial.every = 31;
    walk_verdict verdict = walk_judge_scene(scene, trial);
    assert_between(verdict.wall_depth, 0, 0);
    assert_between(verdict.top_speed, 0.9, 1.3);
    assert_between(verdict.longest_stall, 0, 45);
    assert_between(verdict.longest_errand, 0, 300);
    return verdict;
}

static void two_hundred_in_a_dungeon_walk_nearly_as_if_alone(void **state) {
    (void)state;
    /* In the first, half of all ways meet at a fork that is one tile wide. */
    const char *const seeds[] = {"dun1", "dun2"};
    for (size_t i = 0; i < SB_COUNT(seeds); i++) {
        walk_scene *scene = walk_dungeon(seeds[i], 200);
        walk_verdict verdict = judged(scene, 10, (walk_trial){.measures_paths = true});
        if (is_full_length()) {
            assert_between(verdict.goals / walk_lone_goals(scene, 40), 0.85, 1.05);
            assert_between(verdict.overlapping, 0, 0.002);
            assert_between(verdict.detour, 1, 1.15);
        }
        walk_scene_free(scene);
    }
}

static void a_gate_passes_as_many_as_a_real_one(void **state) {
    (void)state;
    for (int32_t width = 1; width <= 2; width++) {
        walk_scene *scene = walk_gate(width, 30 + 30 * width);
        walk_verdict verdict = judged(scene, 10, (walk_trial){.line_x = GATE_X});
        assert_between(verdict.crossings / width, 1.2, 1.9);
        assert_between(verdict.overlapping, 0, 0.002);
        walk_scene_free(scene);
    }
}

static void streams_that_meet_in_a_corridor_form_lanes(void **state) {
    (void)state;
    const struct { int32_t length, width, agents; } corridors[] = {{20, 2, 120}, {30, 1, 60}};
    for (size_t i = 0; i < SB_COUNT(corridors); i++) {
        walk_scene *scene =
            walk_corridor(corridors[i].length, corridors[i].width, corridors[i].agents);
        walk_verdict verdict = judged(scene, 10, (walk_trial){.line_x = HALL_SIDE + 10});
        if (is_full_length()) {
            assert_between(verdict.crossings / corridors[i].width, 1.2, 1.9);
            assert_between(verdict.on_the_right, 0.8, 1);
            assert_between(verdict.overlapping, 0, 0.005);
        }
        walk_scene_free(scene);
    }
}

/* The widest bodies cannot pass others in one tile, so there they squeeze by. */
static void mixed_sizes_and_speeds_make_no_lasting_jam(void **state) {
    (void)state;
    walk_scene *scenes[] = {walk_corridor(30, 1, 60), walk_gate(1, 60), walk_rubble(40, 25, 1, 80)};
    for (size_t i = 0; i < SB_COUNT(scenes); i++) {
        walk_scene_mix(scenes[i]);
        walk_verdict verdict = judged(scenes[i], 10, (walk_trial){0});
        if (is_full_length()) {
            assert_between(verdict.goals, 0.5, 10);
        }
        walk_scene_free(scenes[i]);
    }
}

/* Two streams that merge in a narrow are booked as one, or they would block it for good. */
static void a_fork_is_not_overloaded(void **state) {
    (void)state;
    walk_scene *scene = walk_dungeon("dun1", 500);
    int32_t ticks = cases(5) * TICKS_PER_MINUTE;
    walk_verdict verdict = walk_judge_scene(
        scene, (walk_trial){.ticks = ticks, .judged_ticks = ticks / 2, .every = 61});
    if (is_full_length()) {
        assert_between(verdict.overlapping, 0, 0.003);
    }
    assert_between(verdict.longest_stall, 0, 30);
    walk_scene_free(scene);
}

/* As dense as 10,000 agents in a town of 256 by 256. */
static void a_dense_town_keeps_moving(void **state) {
    (void)state;
    walk_scene *scene = walk_town(80, 1, 976);
    walk_verdict verdict = judged(scene, 4, (walk_trial){0});
    if (is_full_length()) {
        assert_between(verdict.goals / walk_lone_goals(scene, 20), 0.75, 1);
        assert_between(verdict.overlapping, 0, 0.01);
    }
    walk_scene_free(scene);
}

static void no_size_or_speed_gets_into_a_wall(void **state) {
    (void)state;
    const sb_decimal radii[] = {SB_EXACT(0.1), SB_EXACT(0.3), SB_EXACT(0.45)};
    const sb_decimal speeds[] = {SB_EXACT(0.3), SB_EXACT(3), SB_EXACT(8)};
    for (int seed = 0; seed < cases(27); seed++) {
        walk_scene *scene = walk_rubble(16, 10 + 10 * (seed / 9), (uint64_t)seed, 70);
        scene->params.radius = radii[seed % 3];
        scene->params.move_speed = speeds[seed / 3 % 3];
        walk_verdict verdict =
            walk_judge_scene(scene, (walk_trial){.ticks = 1200, .judged_ticks = 1200, .every = 2});
        assert_between(verdict.wall_depth, 0, 0);
        assert_between(verdict.top_speed, 0.5, 1.3);
        walk_scene_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hundred_in_a_dungeon_walk_nearly_as_if_alone),
        cmocka_unit_test(a_gate_passes_as_many_as_a_real_one),
        cmocka_unit_test(streams_that_meet_in_a_corridor_form_lanes),
        cmocka_unit_test(mixed_sizes_and_speeds_make_no_lasting_jam),
        cmocka_unit_test(a_fork_is_not_overloaded),
        cmocka_unit_test(a_dense_town_keeps_moving),
        cmocka_unit_test(no_size_or_speed_gets_into_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
