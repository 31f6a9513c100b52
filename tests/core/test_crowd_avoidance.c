/* Agents among each other and among obstacles. */
#include "crowd_fixture.h"

#include "base/trig.h"
#include "crowd/state.h"

#include <float.h>

#define RADIUS 0.3

/* No seed gives an exact meeting, so these scenes are set up by hand. */
static void stage(sb_crowd *crowd, int32_t id, crowd_spot from, double heading, crowd_spot target) {
    squad *agents = crowd->squads;
    agents->x[id] = from.x;
    agents->z[id] = from.z;
    agents->heading[id] = (uint32_t)(heading * HEADING_STEPS_PER_DEGREE + 0.5);
    agents->target_x[id] = target.x;
    agents->target_z[id] = target.z;
    agents->milestone[id] = FLT_MAX;
}

static double gap_between(const sb_crowd *crowd, int32_t first, int32_t second) {
    sb_crowd_agent a = sb_crowd_agent_at(crowd, first);
    sb_crowd_agent b = sb_crowd_agent_at(crowd, second);
    return hypot((double)a.x - b.x, (double)a.z - b.z);
}

static void crowds_keep_apart_arrive_and_move_smoothly_at_each_density(void **state) {
    (void)state;
    static const struct {
        int32_t agents;
        double side, overlaps, reached, acceleration;
    } densities[] = {{250, 16, 6, 0.4, 14},
                     {500, 32, 0.1, 0.7, 6},
                     {1000, 64, 0.05, 0.85, 4},
                     {250, 64, 0.005, 0.95, 2}};
    const int32_t ticks = 60 * 60;
    for (int i = 0; i < cases(SB_COUNT(densities)); i++) {
        sb_crowd_params params =
            spread_crowd(numbered_seed(1), densities[i].agents, densities[i].side, true);
        crowd_quality with = crowd_quality_of(crowd_at(&params, 0), RADIUS, ticks);
        params.avoid = false;
        crowd_quality without = crowd_quality_of(crowd_at(&params, 0), RADIUS, ticks);
        assert_between(without.overlaps, 5, INFINITY);
        assert_between(with.overlaps, 0, densities[i].overlaps);
        assert_between(with.reached / without.reached, densities[i].reached, 1.05);
        assert_between(with.acceleration, 0, densities[i].acceleration);
        assert_between(with.abandoned, 0, with.reached / 50);
    }
}

static void a_pair_exactly_head_on_passes_on_the_right_without_touching(void **state) {
    for (int heading = 0; heading < 180; heading += 15, free_crowds(state)) {
        sb_rotation line = sb_sincos(heading);
        crowd_spot end = {(float)(12 * line.sine), (float)(12 * line.cosine)};
        crowd_spot start = {-end.x, -end.z};
        sb_crowd_params params = spread_crowd(numbered_seed(1), 2, 50, true);
        sb_crowd *crowd = crowd_at(&params, 0);
        stage(crowd, 0, start, heading, end);
        stage(crowd, 1, end, heading + 180, start);
        double rightmost = 0;
        while (sb_crowd_agent_at(crowd, 0).targets_reached == 0) {
            sb_crowd_step(crowd, false);
            sb_crowd_agent agent = sb_crowd_agent_at(crowd, 0);
            rightmost = fmax(rightmost, agent.x * line.cosine - agent.z * line.sine);
            assert_between(gap_between(crowd, 0, 1), 2 * RADIUS, 25);
            assert_in_range(sb_crowd_tick(crowd), 1, 8 * 60);
        }
        assert_between(rightmost, RADIUS, 1);
        assert_int_equal(sb_crowd_agent_at(crowd, 1).targets_reached, 1);
    }
}

static void a_ring_that_crosses_its_centre_gets_through(void **state) {
    (void)state;
    sb_crowd_params params = spread_crowd(numbered_seed(1), LANES, 50, true);
    sb_crowd *crowd = crowd_at(&params, 0);
    for (int32_t id = 0; id < LANES; id++) {
        sb_rotation line = sb_sincos(id * 360.0 / LANES);
        crowd_spot end = {(float)(12 * line.sine), (float)(12 * line.cosine)};
        stage(crowd, id, (crowd_spot){-end.x, -end.z}, id * 360.0 / LANES, end);
    }
    assert_between(crowd_quality_of(crowd, RADIUS, 12 * 60).overlaps, 0, 0.05);
    for (int32_t id = 0; id < LANES; id++) {
        assert_in_range(sb_crowd_agent_at(crowd, id).targets_reached, 1, 3);
        assert_int_equal(sb_crowd_agent_at(crowd, id).targets_abandoned, 0);
    }
}

/* With a range of 0, the agent at the origin stands there for ever. */
static void an_agent_arrives_though_another_stands_on_its_target(void **state) {
    (void)state;
    sb_crowd_params params = spread_crowd(numbered_seed(1), 2, 0, true);
    params.move_speed = SB_EXACT(1);
    params.turn_rate = SB_EXACT(720);
    params.stop_distance = SB_EXACT(0.26);
    sb_crowd *crowd = crowd_at(&params, 0);
    stage(crowd, 0, (crowd_spot){0, -5}, 0, (crowd_spot){0, 0});
    stage(crowd, 1, (crowd_spot){0, 0}, 0, (crowd_spot){0, 0});
    sb_crowd_agent walker = sb_crowd_agent_at(crowd, 0);
    while (walker.targets_reached + walker.targets_abandoned == 0) {
        sb_crowd_step(crowd, false);
        walker = sb_crowd_agent_at(crowd, 0);
        assert_between(gap_between(crowd, 0, 1), 1.8 * RADIUS, 5);
        assert_in_range(sb_crowd_tick(crowd), 1, 12 * 60);
    }
    assert_between(distance_to_target(walker), 0, 1);
}

static void an_agent_stops_near_or_gives_up_a_target_inside_an_obstacle(void **state) {
    for (int radius = 1; radius < 12; radius += 2, free_crowds(state)) {
        const sb_crowd_obstacle rock[] = {{0, 0, SB_EXACT(radius)}};
        sb_crowd_params params = spread_crowd(numbered_seed(1), 1, 50, false);
        USE_LIST(params.obstacles, rock);
        sb_crowd *crowd = crowd_at(&params, 0);
        stage(crowd, 0, (crowd_spot){0, -15}, 0, (crowd_spot){0, 0});
        sb_crowd_agent agent = sb_crowd_agent_at(crowd, 0);
        while (agent.targets_reached + agent.targets_abandoned == 0) {
            sb_crowd_step(crowd, false);
            agent = sb_crowd_agent_at(crowd, 0);
            assert_in_range(sb_crowd_tick(crowd), 1, 12 * 60);
        }
        assert_int_equal(agent.targets_reached, radius + RADIUS < 5);
    }
}

static void agents_that_appear_on_one_point_come_apart_and_go_on(void **state) {
    const int32_t counts[] = {2, 3, 17, 100, 100 + cases(400)};
    for (size_t i = 0; i < SB_COUNT(counts); i++, free_crowds(state)) {
        sb_crowd_params params = spread_crowd(numbered_seed((int64_t)i), counts[i], 64, true);
        params.spawn_interval = 1;
        sb_crowd *crowd = crowd_at(&params, 1);
        assert_between(gap_between(crowd, 0, counts[i] - 1), 0, 0);
        sb_crowd_advance(crowd, 6 * 60);
        assert_between(crowd_quality_of(crowd, RADIUS, 30 * 60).overlaps, 0, 0.05);
        for (int32_t id = 0; id < counts[i]; id++) {
            sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
            assert_between(distance_to_target(agent), 0, 100);
            assert_true(agent.targets_reached >= 2);
        }
    }
}

static void agents_that_appear_in_an_enclosure_stay_there_and_give_up_targets(void **state) {
    (void)state;
    const sb_crowd_obstacle pen[] = {{SB_EXACT(-2), SB_EXACT(-2), SB_EXACT(2.2)},
                                     {SB_EXACT(-2), SB_EXACT(2), SB_EXACT(2.2)},
                                     {SB_EXACT(2), SB_EXACT(-2), SB_EXACT(2.2)},
                                     {SB_EXACT(2), SB_EXACT(2), SB_EXACT(2.2)}};
    sb_crowd_params params = crowd_seeded(1);
    USE_LIST(params.obstacles, pen);
    sb_crowd *crowd = crowd_at(&params, 3600);
    for (int32_t id = 0; id < params.agents; id++) {
        sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
        assert_between(fabsf(agent.x) + fabsf(agent.z), 0, 0.5);
        assert_true(agent.targets_abandoned > 0);
    }
}

/* A ring of posts round the origin, with a hundredth too little room between them for a body. */
static void lay_fence(sb_crowd_obstacle *posts, int count, double ring, sb_decimal body) {
    double post = ring * sin(SB_PI / count) - 0.99 * sb_decimal_value(body);
    for (int i = 0; i < count; i++) {
        double angle = 2 * SB_PI * i / count;
        posts[i] = (sb_crowd_obstacle){SB_EXACT(ring * cos(angle)), SB_EXACT(ring * sin(angle)),
                                       SB_EXACT(fmax(post, 0))};
    }
}

static void no_agent_crosses_a_closed_fence_however_thin_or_fast(void **state) {
    enum { MOST_POSTS = 200 };
    const double ring = 3;
    const int counts[] = {4, 9, 30, MOST_POSTS};
    const int speeds[] = {3, 10, 50};
    for (int seed = 0; seed < cases(72); seed++, free_crowds(state)) {
        sb_crowd_params params = crowd_seeded(seed);
        params.agents = 16;
        params.spawn_interval = SB_EXACT(0.05);
        params.move_speed = SB_EXACT(speeds[seed % 3]);
        params.turn_rate = SB_EXACT(720);
        params.stop_distance = SB_EXACT(13);
        params.avoid = seed / 4 % 2 == 1;
        params.radius = seed / 8 % 2 == 0 ? SB_EXACT(0.05) : SB_EXACT(0.3);
        sb_crowd_obstacle posts[MOST_POSTS];
        lay_fence(posts, counts[seed % 4], ring, params.radius);
        params.obstacles.items = posts;
        params.obstacles.count = (size_t)counts[seed % 4];
        sb_crowd *crowd = crowd_at(&params, 0);
        bool wanted_out = false;
        for (int tick = 0; tick < 1800; tick++, sb_crowd_step(crowd, false)) {
            for (int32_t id = 0; id < sb_crowd_count(crowd); id++) {
                sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
                assert_between(hypotf(agent.x, agent.z), 0, ring);
                wanted_out |= agent.targets_abandoned > 0;
            }
        }
        assert_true(wanted_out);
    }
}

static void an_agent_that_meets_nothing_walks_as_in_a_plain_crowd(void **state) {
    (void)state;
    const sb_crowd_obstacle far_away[] = {{SB_EXACT(500), 0, SB_EXACT(10)}};
    sb_crowd_params params = spread_crowd(numbered_seed(2), 1, 50, false);
    sb_crowd_agent plain = sb_crowd_agent_at(crowd_at(&params, 3600), 0);
    params.avoid = true;
    USE_LIST(params.obstacles, far_away);
    sb_crowd_agent wary = sb_crowd_agent_at(crowd_at(&params, 3600), 0);
    assert_true(plain.x == wary.x && plain.z == wary.z && plain.jumps == wary.jumps);
}

static void scatter(sb_crowd_obstacle *circles, size_t count, double largest, sb_random *random) {
    for (size_t i = 0; i < count; i++) {
        circles[i].x = sb_random_between(random, -25000, 25000) * INT64_C(1000);
        circles[i].z = sb_random_between(random, -25000, 25000) * INT64_C(1000);
        circles[i].radius = (sb_decimal)sb_random_below(random, (uint64_t)SB_EXACT(largest));
    }
}

static void assert_outside(const sb_crowd_params *params, double x, double z) {
    for (size_t i = 0; i < params->obstacles.count; i++) {
        sb_crowd_obstacle circle = params->obstacles.items[i];
        double across = x - sb_decimal_value(circle.x);
        double along = z - sb_decimal_value(circle.z);
        assert_between(sqrt(across * across + along * along),
                       sb_decimal_value(circle.radius + params->radius) - 1e-4, 1000);
    }
}

/* The largest obstacles overlap, cover the origin, and leave pockets or no free ground at all. */
static void no_agent_is_ever_inside_an_obstacle_or_stuck_with_one_target(void **state) {
    enum { AGENTS = 20, TICKS = 60 * 60 };
    for (int seed = 0; seed < cases(60); seed++, free_crowds(state)) {
        sb_random random = {(uint64_t)seed};
        sb_crowd_obstacle circles[24];
        scatter(circles, SB_COUNT(circles), 2 + 4 * (seed % 6), &random);
        sb_crowd_params params = spread_crowd(numbered_seed(seed), AGENTS, 50, seed % 4 < 2);
        params.spawn_interval = seed % 5 < 2;
        USE_LIST(params.obstacles, circles);
        sb_crowd *crowd = crowd_at(&params, 0);
        for (int tick = 0; tick < TICKS; tick++, sb_crowd_step(crowd, false)) {
            for (int32_t id = 0; id < sb_crowd_count(crowd); id++) {
                sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
                assert_outside(&params, agent.x, agent.z);
            }
        }
        for (int32_t id = 0; id < AGENTS; id++) {
            sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
            assert_true(agent.targets_reached + agent.targets_abandoned >= 2);
        }
    }
}

static void assert_obstacles_cost_little(sb_crowd_params params, double share_abandoned) {
    const int32_t ticks = 3600 + cases(3600);
    sb_crowd *crowd = crowd_at(&params, 0);
    crowd_quality with = crowd_quality_of(crowd, RADIUS, ticks);
    for (int32_t id = 0; id < params.agents; id++) {
        sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
        assert_outside(&params, agent.target_x, agent.target_z);
    }
    params.obstacles.count = 0;
    crowd_quality without = crowd_quality_of(crowd_at(&params, 0), RADIUS, ticks);
    assert_between(with.reached / without.reached, 0.8, 1.05);
    assert_between(with.abandoned, 0, with.reached * share_abandoned);
    assert_between(with.acceleration, 0, 4);
}

static void agents_find_their_way_round_a_pond_a_wall_and_a_wood(void **state) {
    (void)state;
    sb_crowd_params params = spread_crowd(numbered_seed(3), 48, 50, true);
    const sb_crowd_obstacle pond[] = {{0, 0, SB_EXACT(10)}};
    USE_LIST(params.obstacles, pond);
    assert_obstacles_cost_little(params, 0.005);

    sb_crowd_obstacle wall[15];
    for (int i = 0; i < 15; i++) {
        wall[i] = (sb_crowd_obstacle){(i - 7) * SB_EXACT(1.5), SB_EXACT(5), SB_EXACT(1)};
    }
    USE_LIST(params.obstacles, wall);
    assert_obstacles_cost_little(params, 0.02);

    sb_crowd_obstacle wood[90];
    scatter(wood, SB_COUNT(wood), 1.5, &(sb_random){3});
    USE_LIST(params.obstacles, wood);
    assert_obstacles_cost_little(params, 0.005);
}

static void a_crowd_that_presses_on_an_obstacle_keeps_apart(void **state) {
    (void)state;
    const sb_crowd_obstacle fountain[] = {{0, 0, SB_EXACT(4)}};
    sb_crowd_params params = spread_crowd(numbered_seed(4), 300, 40, true);
    USE_LIST(params.obstacles, fountain);
    assert_between(crowd_quality_of(crowd_at(&params, 0), RADIUS, 3600).overlaps, 0, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        crowd_test(crowds_keep_apart_arrive_and_move_smoothly_at_each_density),
        crowd_test(a_pair_exactly_head_on_passes_on_the_right_without_touching),
        crowd_test(a_ring_that_crosses_its_centre_gets_through),
        crowd_test(an_agent_arrives_though_another_stands_on_its_target),
        crowd_test(an_agent_stops_near_or_gives_up_a_target_inside_an_obstacle),
        crowd_test(agents_that_appear_on_one_point_come_apart_and_go_on),
        crowd_test(agents_that_appear_in_an_enclosure_stay_there_and_give_up_targets),
        crowd_test(no_agent_crosses_a_closed_fence_however_thin_or_fast),
        crowd_test(an_agent_that_meets_nothing_walks_as_in_a_plain_crowd),
        crowd_test(no_agent_is_ever_inside_an_obstacle_or_stuck_with_one_target),
        crowd_test(agents_find_their_way_round_a_pond_a_wall_and_a_wood),
        crowd_test(a_crowd_that_presses_on_an_obstacle_keeps_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
