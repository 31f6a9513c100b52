/* The rules of a plain crowd, held against a model written in doubles with the C library. */
#include "crowd_fixture.h"

#include "base/trig.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

static void agents_appear_on_the_first_tick_after_their_intervals(void **state) {
    (void)state;
    /* 0.1 s is inexact in binary, 0.025 s is a tick and a half, and 0.004 s is several a tick. */
    const int64_t milliseconds[] = {1000, 100, 25, 4};
    for (size_t i = 0; i < SB_COUNT(milliseconds); i++) {
        sb_crowd_params params = crowd_seeded(1);
        params.spawn_interval = milliseconds[i] * 1000;
        sb_crowd *crowd = crowd_at(&params, 0);
        int32_t seen = 0;
        for (int64_t tick = 0; tick < 2000; tick++, sb_crowd_step(crowd, false)) {
            for (; seen < 30 && (seen + 1) * milliseconds[i] * 60 <= tick * 1000; seen++) {
                sb_crowd_agent agent = sb_crowd_agent_at(crowd, seen);
                assert_int_equal(agent.id, seen);
                assert_true(agent.x == 0 && agent.z == 0 && agent.heading == 0);
                assert_true(agent.target_x == 0 && agent.target_z == 0 && agent.speed == 0);
                assert_int_equal(agent.jump + agent.dive + agent.jumps + agent.dives, 0);
            }
            assert_int_equal(sb_crowd_count(crowd), seen);
            assert_int_equal(sb_crowd_agent_at(crowd, seen).id, -1);
        }
    }
}

static void an_interval_of_whole_ticks_is_exact_though_it_has_no_decimal(void **state) {
    for (int32_t ticks = 1; ticks <= 61; ticks++, free_crowds(state)) {
        sb_crowd_params params = crowd_seeded(1);
        params.spawn_interval = SB_EXACT(ticks / 60.0);
        sb_crowd *crowd = crowd_at(&params, 0);
        for (int32_t tick = 0; tick <= 3 * ticks; tick++, sb_crowd_step(crowd, false)) {
            assert_int_equal(sb_crowd_count(crowd), tick / ticks);
        }
        params.spawn_interval++;
        assert_int_equal(sb_crowd_count(crowd_at(&params, ticks)), 0);
    }
}

static void fire_makes_teddies_at_both_ends_of_a_range_listed_or_live(void **state) {
    (void)state;
    const sb_crowd_fire fire[] = {{301, 359}, {120, 180}, {420, 420}};
    sb_crowd_params params = crowd_seeded(2);
    sb_crowd *live = crowd_at(&params, 0);
    for (int32_t tick = 1; tick <= 600; tick++) {
        sb_crowd_step(live, (tick >= 120 && tick <= 180) || tick == 420);
    }
    USE_LIST(params.fire, fire);
    sb_crowd *listed = crowd_at(&params, 600);
    for (int32_t id = 0; id < 10; id++) {
        assert_int_equal(sb_crowd_agent_at(listed, id).kind, id == 1 || id == 2 || id == 6);
    }
    assert_int_equal(sb_crowd_hash(live), sb_crowd_hash(listed));
}

static void assert_step_follows_the_rules(const sb_crowd_params *params, sb_crowd_agent was,
                                          sb_crowd_agent is) {
    const double dt = 1.0 / 60;
    double distance = fmax(distance_to_target(was), 1e-9);
    double stop = sb_decimal_value(params->stop_distance);
    double fx = sin(was.heading * SB_PI / 180);
    double fz = cos(was.heading * SB_PI / 180);
    double wx = (was.target_x - was.x) / distance;
    double wz = (was.target_z - was.z) / distance;
    double c = fz * wx - fx * wz;
    double ahead = fx * wx + fz * wz;
    bool far = distance > stop;
    if (fabs(distance - stop) < 1e-4 || (ahead < 0 && fabs(c) < 1e-5)) {
        return; /* Rounding decides. */
    }
    double goal = ahead > 0 ? c : copysign(1, c);
    double speed = was.speed + (far - was.speed) * dt / (0.25 + dt);
    double direction = was.direction + ((far ? goal : 0) - was.direction) * dt / (0.25 + dt);
    double step = sb_decimal_value(params->move_speed) * speed * dt;
    assert_near(is.speed, speed, 2e-6);
    assert_near(is.direction, direction, 2e-6);
    assert_near(is.x, was.x + fx * step, 1e-5);
    assert_near(is.z, was.z + fz * step, 1e-5);
    assert_near(turn_between(was.heading, is.heading),
                sb_decimal_value(params->turn_rate) * speed * direction * dt, 1e-4);
    assert_true(is.heading >= 0 && is.heading < 360);

    bool renewed = !far && is.speed < 0.01F;
    assert_int_equal(is.targets_reached, was.targets_reached + renewed);
    assert_int_equal(is.target_x != was.target_x || is.target_z != was.target_z, renewed);
    assert_int_equal(is.jumps, was.jumps + is.jump);
    assert_int_equal(is.dives, was.dives + is.dive);
    assert_int_equal(is.targets_abandoned + (is.jump && is.dive), 0);
}

static void every_step_follows_the_rules(void **state) {
    for (int seed = 0; seed < cases(1000); seed++, free_crowds(state)) {
        sb_crowd_params params = crowd_seeded(seed);
        params.agents = 1 + seed % 40;
        params.spawn_interval = seed % 3 * SB_EXACT(0.02);
        params.move_speed = SB_EXACT(1) + seed % 7 * SB_EXACT(0.7);
        params.turn_rate = SB_EXACT(180) + seed % 5 * SB_EXACT(135);
        params.range = SB_EXACT(8) + seed % 11 * SB_EXACT(2);
        sb_crowd *crowd = crowd_at(&params, 100 * (seed % 2));
        int32_t id = sb_crowd_count(crowd) - 1;
        for (int tick = 0; id >= 0 && tick < 1200; tick++) {
            sb_crowd_agent was = sb_crowd_agent_at(crowd, id);
            sb_crowd_step(crowd, false);
            assert_step_follows_the_rules(&params, was, sb_crowd_agent_at(crowd, id));
        }
    }
}

/* A trip takes no longer than its straight line, one full turn, and four seconds. */
static void assert_no_agent_circles(const sb_crowd_params *params) {
    enum { AGENTS = 32, STRIDE = 20 };
    double speed = sb_decimal_value(params->move_speed);
    double spare = 4 + 360 / sb_decimal_value(params->turn_rate);
    int32_t reached[AGENTS] = {0};
    double due[AGENTS] = {0};
    sb_crowd *crowd = crowd_at(params, 0);
    for (int32_t tick = STRIDE; tick < 6000; tick += STRIDE) {
        sb_crowd_advance(crowd, tick);
        for (int32_t id = 0; id < AGENTS; id++) {
            sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
            if (agent.targets_reached > reached[id]) {
                reached[id] = agent.targets_reached;
                due[id] = tick / 60.0 + distance_to_target(agent) / speed + spare;
            }
            assert_between(tick / 60.0, 0, due[id]);
        }
    }
}

static void no_agent_circles_at_the_least_stop_distance_accepted(void **state) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    for (int seed = 0; seed < cases(1500); seed++, free_crowds(state)) {
        const double speeds[] = {0.1, 1.4, 3, 11, 50};
        double speed = speeds[seed % 5];
        double rate = 10 + 10 * (seed * 7 % 72);
        double bound = fmax(speed / 4, 2 * speed / (rate * SB_PI / 180));
        double side = fmin(bound * (2 + seed % 13), 2000);
        sb_crowd_params params = spread_crowd(numbered_seed(seed), 32, side, false);
        params.move_speed = SB_EXACT(speed);
        params.turn_rate = SB_EXACT(rate);
        params.stop_distance = SB_EXACT(bound) + 1;
        assert_no_agent_circles(&params);

        sb_crowd *refused = NULL;
        params.stop_distance -= 2;
        assert_int_equal(sb_crowd_create(&params, &arena, NULL, &refused), SB_IMPOSSIBLE);
    }
    sb_arena_free(&arena);
}

static void jumps_and_dives_are_each_one_roll_in_fifty(void **state) {
    (void)state;
    enum { AGENTS = 2000, TICKS = 5000 };
    sb_crowd_params params = spread_crowd(numbered_seed(3), AGENTS, 50, false);
    sb_crowd *crowd = crowd_at(&params, TICKS);
    double jumps = 0;
    double dives = 0;
    double variance = 0;
    for (int32_t id = 0; id < AGENTS; id++) {
        sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
        jumps += agent.jumps;
        dives += agent.dives;
        variance += (agent.jumps - 100.0) * (agent.jumps - 100.0) / AGENTS;
    }
    /* Four standard errors. Rolls that went in step would show in the variance. */
    assert_near(jumps / AGENTS, 100, 0.9);
    assert_near(dives / AGENTS, 100, 0.9);
    assert_near(variance, 98, 12.4);
}

enum { PARTS = 10, CELLS = PARTS * PARTS };

static void tally(int *cells, double across, double along) {
    assert_between(fmax(fabs(across), fabs(along)), 0, 25);
    cells[(int)((across + 25) / 5.000001) * PARTS + (int)((along + 25) / 5.000001)]++;
}

/* Chi-squared on 99 degrees of freedom falls outside these bounds once in 10,000. */
static void assert_uniform(const int *cells, int total) {
    double expected = (double)total / CELLS;
    double chi_squared = 0;
    for (int i = 0; i < CELLS; i++) {
        chi_squared += (cells[i] - expected) * (cells[i] - expected) / expected;
    }
    assert_between(chi_squared, 53, 164);
}

static void places_are_uniform_and_share_nothing_between_streams_agents_or_seeds(void **state) {
    enum { SEEDS = 5000, PAIRINGS = 6 };
    int cells[PAIRINGS][CELLS] = {0};
    double last_seeds_x = 0;
    for (int seed = 0; seed < SEEDS; seed++, free_crowds(state)) {
        sb_crowd_params params = spread_crowd(numbered_seed(seed), 2, 50, false);
        sb_crowd *crowd = crowd_at(&params, 1);
        sb_crowd_agent agent = sb_crowd_agent_at(crowd, 0);
        tally(cells[0], agent.x, agent.z);
        tally(cells[1], agent.target_x, agent.target_z);
        tally(cells[2], agent.target_x, agent.x);
        tally(cells[3], agent.target_x, sb_crowd_agent_at(crowd, 1).target_x);
        tally(cells[4], agent.target_x, last_seeds_x);
        tally(cells[5], agent.x, (agent.heading - 180) * 25 / 180);
        last_seeds_x = agent.target_x;
    }
    for (int i = 0; i < PAIRINGS; i++) {
        assert_uniform(cells[i], SEEDS);
    }
}

static void teddies_take_their_share_and_more_agents_or_teddies_move_nobody(void **state) {
    (void)state;
    enum { FEW = 1000, MANY = 10000 };
    sb_crowd_params params = spread_crowd(numbered_seed(4), FEW, 50, false);
    params.teddy_share = SB_EXACT(0.1);
    sb_crowd *few = crowd_at(&params, 300);
    params.agents = MANY;
    params.teddy_share = SB_EXACT(0.3);
    sb_crowd *many = crowd_at(&params, 300);
    int teddies = 0;
    for (int32_t id = 0; id < MANY; id++) {
        teddies += sb_crowd_agent_at(many, id).kind == SB_CROWD_TEDDY;
    }
    assert_near(teddies, 3000, 185);
    for (int32_t id = 0; id < FEW; id++) {
        sb_crowd_agent a = sb_crowd_agent_at(few, id);
        sb_crowd_agent b = sb_crowd_agent_at(many, id);
        assert_true(a.x == b.x && a.z == b.z && a.jumps == b.jumps && a.kind <= b.kind);
    }
}

/* On so small a field agents walk a little, then stand for ever while their values decay. */
static void damped_values_reach_zero_and_owe_nothing_to_the_flush_mode(void **state) {
    (void)state;
    for (int avoid = 0; avoid < 2; avoid++) {
        sb_crowd_params params = spread_crowd(numbered_seed(5), 4, 5, avoid);
        params.stop_distance = SB_EXACT(4.5);
        sb_crowd *crowd = crowd_at(&params, 0);
        bool walked = false;
        for (int tick = 0; tick < 20000; tick++) {
            sb_crowd_step(crowd, false);
            sb_crowd_agent agent = sb_crowd_agent_at(crowd, 0);
            walked |= agent.speed > 0;
            assert_true(agent.speed == 0 || agent.speed > 1e-7);
            assert_true(agent.direction == 0 || fabsf(agent.direction) > 1e-7);
        }
        assert_true(walked && sb_crowd_agent_at(crowd, 0).speed == 0);
#ifdef __SSE__
        const unsigned flush_results_and_inputs = 0x8040;
        unsigned mode = _mm_getcsr();
        _mm_setcsr(mode | flush_results_and_inputs);
        uint64_t flushed = sb_crowd_hash(crowd_at(&params, 20000));
        _mm_setcsr(mode);
        assert_int_equal(flushed, sb_crowd_hash(crowd));
#endif
    }
}

static void a_crowd_borrows_nothing_and_never_runs_backwards(void **state) {
    (void)state;
    sb_crowd_fire fire[] = {{60, 60}};
    sb_crowd_params params = crowd_seeded(6);
    USE_LIST(params.fire, fire);
    uint64_t expected = sb_crowd_hash(crowd_at(&params, 200));
    sb_crowd *crowd = crowd_at(&params, 0);
    fire[0] = (sb_crowd_fire){120, 120};
    params = crowd_seeded(7);
    sb_crowd_advance(crowd, 200);
    sb_crowd_advance(crowd, 100);
    assert_int_equal(sb_crowd_tick(crowd), 200);
    assert_int_equal(sb_crowd_hash(crowd), expected);
    assert_int_not_equal(sb_crowd_hash(crowd_at(&params, 200)), expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        crowd_test(agents_appear_on_the_first_tick_after_their_intervals),
        crowd_test(an_interval_of_whole_ticks_is_exact_though_it_has_no_decimal),
        crowd_test(fire_makes_teddies_at_both_ends_of_a_range_listed_or_live),
        crowd_test(every_step_follows_the_rules),
        crowd_test(no_agent_circles_at_the_least_stop_distance_accepted),
        crowd_test(jumps_and_dives_are_each_one_roll_in_fifty),
        crowd_test(places_are_uniform_and_share_nothing_between_streams_agents_or_seeds),
        crowd_test(teddies_take_their_share_and_more_agents_or_teddies_move_nobody),
        crowd_test(damped_values_reach_zero_and_owe_nothing_to_the_flush_mode),
        crowd_test(a_crowd_borrows_nothing_and_never_runs_backwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
