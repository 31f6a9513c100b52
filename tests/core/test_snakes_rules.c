/* The rules of snakes, each in a scene that is staged to show it. */
#include "snakes_support.h"

#include <math.h>

#define EXACT 1e-9

static bool alive(const sb_snakes *game, int32_t id) { return sb_snakes_snake(game, id).alive; }

/* Plays until the snake dies, and returns the tick. */
static int32_t play_until_death(sb_snakes *game, int32_t id) {
    while (alive(game, id)) {
        assert_true(sb_snakes_tick(game) < 2000);
        sb_snakes_advance(game, sb_snakes_tick(game) + 1);
    }
    return sb_snakes_tick(game);
}

/* A snake at (-10, 0) that has travelled far enough along +x to grow at once. */
static sb_snakes *stage_traveller(void) {
    sb_snakes *game = stage_scene((placing[]){{-12, 0, 0}}, 1);
    sb_snakes_advance(game, 40);
    return game;
}

static void a_snake_takes_one_step_a_tick_and_two_when_boosting(void **state) {
    (void)state;
    sb_snakes *game = stage_scene((placing[]){{0, 0, 0}, {0, 3, 0}}, 2);
    steer(game, 1, 0, true);
    sb_snakes_advance(game, 20);
    assert_near(sb_snakes_node(game, 0, 0).x, 1, EXACT);
    assert_near(sb_snakes_node(game, 1, 0).x, 2, EXACT);
    assert_near(sb_snakes_node(game, 1, 5).x, 1, EXACT);
    assert_false(sb_snakes_snake(game, 0).boost);
    assert_true(sb_snakes_snake(game, 1).boost);
}

static void a_snake_turns_the_short_way_at_six_degrees_a_step(void **state) {
    (void)state;
    sb_snakes *game = stage_scene((placing[]){{0, 0, 170}, {5, 0, 0}, {-5, 0, 90}}, 3);
    steer(game, 0, -160.123456, false);
    steer(game, 1, 270, true);
    steer(game, 2, -90, false);
    sb_snakes_advance(game, 2);
    assert_near(sb_snakes_snake(game, 0).heading, -178, EXACT);
    assert_near(sb_snakes_snake(game, 1).heading, -24, EXACT);
    assert_near(sb_snakes_snake(game, 2).heading, 102, EXACT); /* About turn: anticlockwise. */
    sb_snakes_advance(game, 10);
    assert_near(sb_snakes_snake(game, 0).heading, -160.123456, EXACT);
    assert_near(sb_snakes_snake(game, 1).heading, -90, EXACT);
}

static void each_node_is_where_the_head_was_four_steps_a_node_ago(void **state) {
    (void)state;
    enum { TICKS = 1500 }; /* More than the ring of waypoints holds. */
    static sb_snakes_pose heads[TICKS];
    sb_snakes *game = stage_scene((placing[]){{0, -3, 0}}, 1);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        heads[tick] = sb_snakes_node(game, 0, 0);
        for (int32_t index = 1; index < 6 && 4 * index <= tick; index++) {
            assert_true(sb_snakes_node(game, 0, index).x == heads[tick - 4 * index].x);
            assert_true(sb_snakes_node(game, 0, index).y == heads[tick - 4 * index].y);
        }
        steer(game, 0, tick * 1.3, false);
        sb_snakes_advance(game, tick + 1);
    }
    assert_true(alive(game, 0));
}

static void four_weight_adds_a_node_on_the_path_of_the_tail(void **state) {
    (void)state;
    sb_snakes *game = stage_traveller();
    stage_food(game, -9.5, 0.17);
    stage_food(game, -9.5, 0.181); /* Just out of reach. */
    sb_snakes_advance(game, 60);
    assert_int_equal(sb_snakes_snake(game, 0).eaten, 4);
    assert_int_equal(sb_snakes_snake(game, 0).length, 7);
    assert_near(sb_snakes_node(game, 0, 6).x, -9 - 1.2, EXACT);
    assert_int_equal(count_food(game, 4), 1);
}

static void growth_waits_until_the_tail_has_left_a_path(void **state) {
    (void)state;
    sb_snakes *game = stage_scene((placing[]){{0, 0, 0}}, 1);
    sb_snakes_advance(game, 1);
    stage_food(game, 0.1, 0);
    stage_food(game, 0.1, 0);
    for (int32_t tick = 2; tick < 20; tick++) {
        sb_snakes_advance(game, tick);
        assert_int_equal(sb_snakes_snake(game, 0).eaten, 8);
        assert_int_equal(sb_snakes_snake(game, 0).length, 6 + (tick >= 4) + (tick >= 8));
    }
}

static void length_follows_what_was_eaten_up_to_the_cap(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(1);
    params.snakes = params.players = 1;
    params.food = 2000;
    sb_snakes *game = stage_game(&params, (placing[]){{0, -5, 0}});
    for (int32_t tick = 1; tick <= 40000; tick++) {
        /* Loops that drift across the arena and back, over fresh ground. */
        double drift = tick / 4000 % 2 == 0 ? 1 : -1;
        double x = sb_snakes_node(game, 0, 0).x - 7 * drift * (tick % 4000 / 2000.0 - 1);
        double y = sb_snakes_node(game, 0, 0).y;
        steer(game, 0, atan2(y, x) * 57.29578 + 90 + 20 * (sqrt(x * x + y * y) - 4), false);
        sb_snakes_advance(game, tick);
        sb_snake self = sb_snakes_snake(game, 0);
        int64_t earned = 6 + self.eaten / 4;
        assert_true(tick < 60 || self.length == (earned < 250 ? earned : 250));
    }
    assert_true(sb_snakes_snake(game, 0).eaten > 1200);
    assert_int_equal(count_food(game, 1), 2000);
}

static void boosting_costs_a_node_in_thirty_ticks_down_to_the_starting_length(void **state) {
    (void)state;
    sb_snakes *game = stage_traveller();
    stage_food(game, -10, 0);
    stage_food(game, -10, 0);
    sb_snakes_advance(game, 41);
    steer(game, 0, 0, true);
    for (int32_t boosted = 1; boosted <= 120; boosted++) {
        sb_snakes_advance(game, 41 + boosted);
        assert_int_equal(sb_snakes_snake(game, 0).length, 8 - (boosted >= 30) - (boosted >= 60));
    }
    assert_near(sb_snakes_node(game, 0, 0).x, -9.95 + 12, EXACT);
}

static void a_head_dies_on_touching_any_wall(void **state) {
    (void)state;
    const placing starts[] = {{11.87, 0, 0}, {-11.87, 0, 180}, {0, 5.87, 90}, {0, -5.87, -90}};
    for (size_t i = 0; i < SB_COUNT(starts); i++) {
        sb_snakes *game = stage_scene(&starts[i], 1);
        assert_int_equal(play_until_death(game, 0), 20);
        assert_int_equal(sb_snakes_snake(game, 0).length, 0);
        assert_int_equal(sb_snakes_snake(game, 0).deaths, 1);
    }
}

static void a_snake_crosses_its_own_body_unharmed(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(0);
    params.snakes = params.players = 1;
    params.start_length = 50;
    sb_snakes *game = stage_game(&params, (placing[]){{0, 0, 0}});
    for (int32_t tick = 1; tick <= 300; tick++) {
        steer(game, 0, 6 * tick, false);
        sb_snakes_advance(game, tick);
    }
    assert_int_equal(sb_snakes_snake(game, 0).deaths, 0);
}

static void a_head_on_kills_both_at_any_gap_and_speed(void **state) {
    (void)state;
    for (int gap = 0; gap < 40; gap++) {
        for (int boosts = 0; boosts < 4; boosts++) {
            sb_snakes *game = stage_scene((placing[]){{-1, 0, 0}, {1 + 0.011 * gap, 0, 180}}, 2);
            steer(game, 0, 0, boosts & 1);
            steer(game, 1, 180, boosts & 2);
            play_until_death(game, 0);
            assert_false(alive(game, 1));
            assert_int_equal(sb_snakes_snake(game, 0).kills, 1);
            assert_int_equal(sb_snakes_snake(game, 1).kills, 1);
            end_games(NULL);
        }
    }
}

static void no_boost_passes_through_a_body(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(0);
    params.snakes = params.players = 2;
    params.start_length = 25;
    params.food = 0;
    for (int phase = 0; phase < 200; phase++) {
        double heading = 60 + 0.3 * phase;
        sb_snakes *game =
            stage_game(&params, (placing[]){{2, 0, 0}, {0.0013 * phase, -0.8, heading}});
        steer(game, 0, 0, phase % 2);
        steer(game, 1, heading, true);
        assert_in_range(play_until_death(game, 1), 6, 7);
        assert_true(alive(game, 0));
        assert_int_equal(sb_snakes_snake(game, 0).kills, 1);
        end_games(NULL);
    }
}

static void snakes_touch_at_two_radii_and_no_farther(void **state) {
    (void)state;
    sb_snakes *apart = stage_scene((placing[]){{0, 0, 0}, {0, 0.260001, 0}}, 2);
    sb_snakes_advance(apart, 100);
    assert_true(alive(apart, 0) && alive(apart, 1));
    sb_snakes *touching = stage_scene((placing[]){{0, 0, 0}, {0, 0.26, 0}}, 2);
    assert_int_equal(play_until_death(touching, 0), 1);
}

static void a_tail_that_grows_onto_a_head_kills_it(void **state) {
    (void)state;
    sb_snakes *game = stage_scene((placing[]){{0, 0, 0}, {-2, 0, 0}}, 2);
    sb_snakes_advance(game, 41);
    for (int i = 0; i < 5; i++) {
        stage_food(game, 2.1, 0);
    }
    assert_int_equal(play_until_death(game, 1), 42);
}

static void food_goes_to_the_nearer_head_and_a_dead_heat_to_neither(void **state) {
    (void)state;
    for (int side = -1; side <= 1; side++) {
        sb_snakes *game = stage_scene((placing[]){{0, -0.15, 0}, {0, 0.15, 0}}, 2);
        sb_snakes_advance(game, 1);
        stage_food(game, 1, side * 0.000001);
        sb_snakes_advance(game, 40);
        assert_int_equal(sb_snakes_snake(game, 0).eaten, side < 0 ? 4 : 0);
        assert_int_equal(sb_snakes_snake(game, 1).eaten, side > 0 ? 4 : 0);
    }
}

static void a_kill_goes_to_the_nearer_body_and_a_dead_heat_to_neither(void **state) {
    (void)state;
    for (int side = -1; side <= 1; side++) {
        sb_snakes *game =
            stage_scene((placing[]){{-2, side * 0.000001, 0}, {0, -0.2, 0}, {0, 0.2, 0}}, 3);
        steer(game, 0, 0, true);
        play_until_death(game, 0);
        assert_int_equal(sb_snakes_snake(game, 1).kills, side < 0);
        assert_int_equal(sb_snakes_snake(game, 2).kills, side > 0);
    }
}

static void the_dead_leave_food_along_their_bodies_for_ten_seconds(void **state) {
    (void)state;
    sb_snakes *game = stage_scene((placing[]){{11.87, 2, 0}}, 1);
    int32_t died = play_until_death(game, 0);
    sb_snakes_food food;
    int32_t pieces = 0;
    for (int32_t cursor = 0; sb_snakes_next_food(game, &cursor, &food); pieces++) {
        assert_near(food.x, 12.87 - 0.4 * pieces, EXACT);
        assert_near(food.y, 2, EXACT);
        assert_int_equal(food.weight, 4);
        assert_int_equal(food.color, sb_snakes_snake(game, 0).skin);
    }
    assert_int_equal(pieces, 3);
    sb_snakes_advance(game, died + 599);
    assert_int_equal(count_food(game, 4), 3);
    sb_snakes_advance(game, died + 600);
    assert_int_equal(count_food(game, 4), 0);
    assert_false(alive(game, 0));
}

static void a_snake_returns_after_two_seconds_and_obeys_the_held_joystick(void **state) {
    (void)state;
    for (int seed = 0; seed < 50; seed++) {
        sb_snakes_params params = snakes_params(seed);
        params.snakes = params.players = 1;
        sb_snakes *game = start_game(&params);
        steer(game, 0, 77, false);
        int32_t died = play_until_death(game, 0);
        sb_snakes_advance(game, died + 119);
        assert_false(alive(game, 0));
        sb_snakes_advance(game, died + 120);
        assert_int_equal(sb_snakes_snake(game, 0).length, 6);
        sb_snakes_advance(game, died + 150);
        assert_near(sb_snakes_snake(game, 0).heading, 77, EXACT);
        end_games(NULL);
    }
}

/* A crowded brawl is played twice, with the snakes' ids reversed the second time. */
static void outcomes_do_not_depend_on_the_order_of_snakes(void **state) {
    (void)state;
    enum { COUNT = 24, LAST = COUNT - 1 };
    placing places[2][COUNT];
    for (int id = 0; id < COUNT; id++) {
        int row = id / 4;
        places[0][id] = places[1][LAST - id] = (placing){1.6 * (id % 4) - 2, 0.4 * row - 1, 0};
    }
    int32_t kills = 0;
    for (int seed = 0; seed < cases(300); seed++) {
        sb_snakes_params params = snakes_params(seed);
        params.snakes = params.players = COUNT;
        params.food = 3000;
        params.respawn = false;
        sb_snakes *games[2] = {stage_game(&params, places[0]), stage_game(&params, places[1])};
        sb_random random = {(uint64_t)seed};
        for (int32_t tick = 10; tick <= 100; tick += 10) {
            for (int32_t id = 0; id < COUNT; id++) {
                double heading = 30 * sb_random_between(&random, -1, 1);
                bool boost = sb_random_below(&random, 2);
                steer(games[0], id, heading, boost);
                steer(games[1], LAST - id, heading, boost);
            }
            sb_snakes_advance(games[0], tick);
            sb_snakes_advance(games[1], tick);
        }
        for (int32_t id = 0; id < COUNT; id++) {
            sb_snake first = sb_snakes_snake(games[0], id);
            sb_snake second = sb_snakes_snake(games[1], LAST - id);
            assert_int_equal(first.length, second.length);
            assert_int_equal(first.eaten, second.eaten);
            assert_int_equal(first.kills, second.kills);
            kills += first.kills;
        }
        end_games(NULL);
    }
    assert_true(kills > 5 * cases(300));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        snakes_test(a_snake_takes_one_step_a_tick_and_two_when_boosting),
        snakes_test(a_snake_turns_the_short_way_at_six_degrees_a_step),
        snakes_test(each_node_is_where_the_head_was_four_steps_a_node_ago),
        snakes_test(four_weight_adds_a_node_on_the_path_of_the_tail),
        snakes_test(growth_waits_until_the_tail_has_left_a_path),
        snakes_test(length_follows_what_was_eaten_up_to_the_cap),
        snakes_test(boosting_costs_a_node_in_thirty_ticks_down_to_the_starting_length),
        snakes_test(a_head_dies_on_touching_any_wall),
        snakes_test(a_snake_crosses_its_own_body_unharmed),
        snakes_test(a_head_on_kills_both_at_any_gap_and_speed),
        snakes_test(no_boost_passes_through_a_body),
        snakes_test(snakes_touch_at_two_radii_and_no_farther),
        snakes_test(a_tail_that_grows_onto_a_head_kills_it),
        snakes_test(food_goes_to_the_nearer_head_and_a_dead_heat_to_neither),
        snakes_test(a_kill_goes_to_the_nearer_body_and_a_dead_heat_to_neither),
        snakes_test(the_dead_leave_food_along_their_bodies_for_ten_seconds),
        snakes_test(a_snake_returns_after_two_seconds_and_obeys_the_held_joystick),
        snakes_test(outcomes_do_not_depend_on_the_order_of_snakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
