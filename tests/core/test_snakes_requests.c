/* Requests for snakes: inputs, refusals, replies and checkpoints. */
#include "base/bytes.h"
#include "snakes_support.h"
#include "timeline_checks.h"

#include <string.h>

#define GENERATOR (&sb_snakes_generator)

enum { INPUTS = 120, INPUT_GAP = 9 };

/* A small arena in which much happens, with two players whose inputs run to tick 1071. */
static sb_snakes_params busy_game(int seed, sb_snakes_input inputs[INPUTS]) {
    sb_random random = {(uint64_t)seed};
    for (int32_t i = 0; i < INPUTS; i++) {
        sb_decimal heading = sb_random_between(&random, -720000000, 720000000);
        inputs[i] = (sb_snakes_input){i * INPUT_GAP, i % 2, heading, i % 3 == 0};
    }
    sb_snakes_params params = snakes_params(seed);
    params.snakes = 8;
    params.players = 2;
    params.food = 40;
    params.half_width = SB_EXACT(5);
    params.half_height = SB_EXACT(3.5);
    params.inputs.items = inputs;
    params.inputs.count = INPUTS;
    return params;
}

static uint64_t hash_at(const sb_snakes_params *params, int32_t tick) {
    sb_snakes *game = start_game(params);
    sb_snakes_advance(game, tick);
    return sb_snakes_hash(game);
}

static void a_tick_is_the_same_from_cold_from_any_checkpoint_and_in_a_range(void **state) {
    (void)state;
    sb_snakes_input inputs[INPUTS];
    for (int seed = 0; seed < cases(10); seed++) {
        sb_snakes_params params = busy_game(seed, inputs);
        params.timeline = (sb_timeline){seed * 120, 6, 181};
        assert_frames_agree(GENERATOR, &params);
    }
}

static void a_poller_resumes_from_a_recent_checkpoint(void **state) {
    (void)state;
    sb_snakes_input inputs[INPUTS];
    sb_snakes_params params = busy_game(0, inputs);
    params.timeline = (sb_timeline){900, 30, 25};
    assert_poller_resumes(GENERATOR, &params);
}

static void appended_inputs_still_resume(void **state) {
    (void)state;
    sb_snakes_input inputs[INPUTS];
    sb_snakes_params extended = busy_game(0, inputs);
    sb_snakes_params original = extended;
    original.inputs.count = 960 / INPUT_GAP + 1;
    inputs[original.inputs.count].tick = 960; /* On the very tick of a checkpoint. */
    extended.timeline.tick = 1100;
    assert_appended_inputs_resume(GENERATOR, &original, &extended, 960);
}

static void an_input_just_before_a_checkpoint_is_part_of_its_key(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(0);
    params.players = 1;
    params.timeline.tick = checkpoint_interval_of(GENERATOR, &params);
    sb_snakes_input input = {.tick = params.timeline.tick - 1};
    params.inputs.items = &input;
    params.inputs.count = 1;
    test_checkpoints *checkpoints = test_checkpoints_create();
    for (size_t variant = 1; variant <= 2; variant++) {
        input.heading += SB_EXACT(90);
        buffer reply = render(GENERATOR, &params, SB_FORMAT_JSON, &checkpoints->interface);
        buffer_free(&reply);
        assert_int_equal(checkpoints->count, variant);
    }
    test_checkpoints_destroy(checkpoints);
}

static void a_damaged_checkpoint_is_refused_and_a_forged_one_is_harmless(void **state) {
    (void)state;
    sb_snakes_input inputs[INPUTS];
    sb_snakes_params params = busy_game(0, inputs);
    params.timeline.tick = 350;
    assert_int_equal(assert_damage_is_harmless(GENERATOR, &params, NULL), 0);
    assert_true(assert_damage_is_harmless(GENERATOR, &params, reseal_words) > 0);
}

/* Restoring files bodies and food in another order, which must decide nothing. */
static void a_game_restored_on_every_tick_plays_the_same(void **state) {
    (void)state;
    static uint8_t saved[1 << 17];
    sb_snakes_input inputs[INPUTS];
    for (int seed = 0; seed < cases(10); seed++) {
        sb_snakes_params params = busy_game(seed, inputs);
        params.snakes = 20;
        params.food = 100 * seed;
        sb_snakes *game = start_game(&params);
        for (int32_t tick = 0; tick < 1000; tick++) {
            size_t size = sb_snakes_save(game, saved, sizeof saved);
            assert_in_range(size, 1, sizeof saved);
            assert_ok(sb_snakes_restore(game, saved, size));
            sb_snakes_advance(game, tick + 1);
        }
        assert_int_equal(sb_snakes_hash(game), hash_at(&params, 1000));
    }
}

static void a_save_rolls_a_game_back_and_fits_no_other_game(void **state) {
    (void)state;
    static uint8_t saved[1 << 16];
    sb_snakes_input inputs[INPUTS];
    sb_snakes_params params = busy_game(0, inputs);
    sb_snakes *game = start_game(&params);
    sb_snakes_advance(game, 300);
    size_t size = sb_snakes_save(game, saved, sizeof saved);
    sb_snakes_advance(game, 900);
    assert_ok(sb_snakes_restore(game, saved, size));
    assert_int_equal(sb_snakes_tick(game), 300);
    sb_snakes_advance(game, 700);
    assert_int_equal(sb_snakes_hash(game), hash_at(&params, 700));

    params.seed = sb_text_of("another");
    sb_snakes *other = start_game(&params);
    assert_int_equal(sb_snakes_restore(other, saved, size), SB_INVALID);
    assert_int_equal(sb_snakes_restore(other, NULL, 0), SB_INVALID);
    assert_int_equal(sb_snakes_hash(other), hash_at(&params, 0));
}

static void an_input_acts_from_the_step_after_its_tick(void **state) {
    (void)state;
    sb_snakes_params plain = snakes_params(0);
    plain.players = 1;
    sb_snakes_params steered = plain;
    steered.inputs.items = &(sb_snakes_input){.tick = 10, .heading = SB_EXACT(33.3)};
    steered.inputs.count = 1;
    assert_int_equal(hash_at(&plain, 10), hash_at(&steered, 10));
    sb_snakes *game = start_game(&steered);
    double heading = sb_snakes_snake(game, 0).heading;
    sb_snakes_advance(game, 10);
    assert_true(sb_snakes_snake(game, 0).heading == heading);
    sb_snakes_advance(game, 11);
    assert_true(sb_snakes_snake(game, 0).heading != heading);
}

static void replaying_the_inputs_gives_the_game_that_was_played_live(void **state) {
    (void)state;
    sb_snakes_input inputs[INPUTS];
    sb_snakes_params recorded = busy_game(0, inputs);
    sb_snakes_params live = recorded;
    live.inputs.count = 0;
    sb_snakes *game = start_game(&live);
    for (const sb_snakes_input *input = inputs; input < inputs + INPUTS; input++) {
        sb_snakes_advance(game, input->tick);
        uint64_t hash = sb_snakes_hash(game);
        assert_ok(sb_snakes_steer(game, input->snake, INT64_MIN, true));
        assert_ok(sb_snakes_steer(game, input->snake, input->heading, input->boost));
        assert_int_equal(sb_snakes_hash(game), hash);
    }
    sb_snakes_advance(game, 1200);
    assert_int_equal(sb_snakes_hash(game), hash_at(&recorded, 1200));
    assert_int_not_equal(sb_snakes_hash(game), hash_at(&live, 1200));
}

static void inputs_in_any_order_and_any_turn_are_one_request(void **state) {
    (void)state;
    sb_snakes_input inputs[INPUTS];
    sb_snakes_input jumbled[2 * INPUTS];
    sb_snakes_params params = busy_game(0, inputs);
    buffer expected = render(GENERATOR, &params, SB_FORMAT_JSON, NULL);
    for (int32_t i = 0; i < 2 * INPUTS; i++) {
        jumbled[i] = inputs[i * 77 % INPUTS];
        jumbled[i].heading += (i % 7 - 3) * SB_EXACT(360);
    }
    params.inputs.items = jumbled;
    params.inputs.count = SB_COUNT(jumbled);
    buffer actual = render(GENERATOR, &params, SB_FORMAT_JSON, NULL);
    assert_true(sb_text_equal(buffer_text(&actual), buffer_text(&expected)));
    assert_int_equal(jumbled[1].tick, 77 * INPUT_GAP);
    buffer_free(&actual);
    buffer_free(&expected);
}

static void assert_refused(const sb_snakes_params *params, sb_status status, const char *param,
                           const char *words) {
    static sb_problems problems;
    problems.count = 0;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_snakes *game = NULL;
    assert_int_equal(sb_snakes_create(params, &arena, &problems, &game), status);
    assert_int_equal(problems.count, 1);
    assert_string_equal(problems.items[0].param, param);
    assert_non_null(strstr(problems.items[0].message, words));
    sb_arena_free(&arena);
}

static void refusals_name_the_cause(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(0);
    params.snakes = 141;
    assert_refused(&params, SB_IMPOSSIBLE, "snakes", "room for 140 snakes");
    params.snakes = -1;
    assert_refused(&params, SB_INVALID, "snakes", "from 1 to 2000");
    params.snakes = 1;
    params.start_length = 200;
    assert_refused(&params, SB_IMPOSSIBLE, "start_length", "room for 0 snakes");
    params.start_length = 6;
    params.players = 2;
    assert_refused(&params, SB_IMPOSSIBLE, "players", "Raise snakes");

    sb_snakes_input inputs[] = {{5, 0, 0, false}, {5, 1, 0, false}};
    params.players = 1;
    params.inputs.items = inputs;
    params.inputs.count = SB_COUNT(inputs);
    assert_refused(&params, SB_IMPOSSIBLE, "inputs", "inputs[1] steers snake 1");
    inputs[1] = (sb_snakes_input){5, 0, 0, true};
    assert_refused(&params, SB_INVALID, "inputs", "two different inputs at tick 5");
}

static void what_does_not_exist_cannot_be_steered_and_reads_as_zeros(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(0);
    params.players = 1;
    sb_snakes *game = start_game(&params);
    assert_int_equal(sb_snakes_steer(game, 1, 0, false), SB_INVALID);
    assert_int_equal(sb_snakes_steer(game, -1, 0, false), SB_INVALID);
    assert_string_equal(sb_snakes_snake(game, 10).name, "");
    assert_true(sb_snakes_node(game, 0, 6).x == 0 && sb_snakes_node(game, -1, 0).x == 0);
    assert_false(sb_snakes_next_food(game, &(int32_t){-1}, &(sb_snakes_food){0}));
    sb_snakes_advance(game, 5);
    sb_snakes_advance(game, -5);
    assert_int_equal(sb_snakes_tick(game), 5);
}

static void an_angle_never_rounds_to_minus_180(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(0);
    params.snakes = params.players = 1;
    params.half_width = params.half_height = SB_EXACT(500);
    params.inputs.items = &(sb_snakes_input){.heading = SB_EXACT(-179.998)};
    params.inputs.count = 1;
    buffer reply = render(GENERATOR, &params, SB_FORMAT_JSON, NULL);
    assert_non_null(strstr(buffer_string(&reply), "\"angle\":-179.998}"));
    assert_non_null(strstr(buffer_string(&reply), "\"angle\":180}"));
    assert_null(strstr(buffer_string(&reply), "\"angle\":-180"));
    buffer_free(&reply);
}

static void replies_keep_within_their_estimates_in_odd_arenas(void **state) {
    (void)state;
    static const struct {
        double half_width, half_height;
        int32_t snakes, start_length, food, tick;
    } games[] = {{1.25, 1, 2, 1, 0, 500},   {500, 1, 30, 250, 50, 300}, {1, 500, 40, 1, 3000, 200},
                 {500, 500, 9, 250, 10, 0}, {2, 2, 1, 6, 3000, 700},    {13, 7, 140, 6, 0, 130}};
    for (size_t i = 0; i < SB_COUNT(games); i++) {
        sb_snakes_params params = snakes_params((int64_t)i);
        params.half_width = SB_EXACT(games[i].half_width);
        params.half_height = SB_EXACT(games[i].half_height);
        params.snakes = games[i].snakes;
        params.start_length = games[i].start_length;
        params.food = games[i].food;
        params.timeline.tick = games[i].tick;
        for (sb_format format = SB_FORMAT_JSON; format <= SB_FORMAT_PNG; format++) {
            buffer reply = render(GENERATOR, &params, format, NULL);
            buffer_free(&reply);
        }
    }
}

/* Rich ground grows a snake as fast as can be, and players who go straight on die the most. */
static void runs_of_frames_keep_within_their_estimates_however_fast_snakes_grow(void **state) {
    (void)state;
    for (int seed = 0; seed < 12; seed++) {
        sb_snakes_params params = snakes_params(seed);
        params.snakes = 4;
        params.players = seed % 2 * params.snakes;
        params.start_length = seed % 4 < 2 ? 3 : 100;
        params.food = (int32_t[]){0, 1, 2000}[seed % 3];
        params.timeline = (sb_timeline){.tick = 0, .frames = 70, .every = 1 + seed};
        buffer reply = render(GENERATOR, &params, SB_FORMAT_JSON, NULL);
        buffer_free(&reply);
    }
}

static void early_frames_are_priced_as_early_frames(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(0);
    params.timeline = (sb_timeline){.tick = 0, .frames = 900, .every = 1};
    assert_true(sb_snakes_generator.estimate(&params, SB_FORMAT_JSON).reply_bytes < 105e6);
    params.food = 0;
    assert_true(sb_snakes_generator.estimate(&params, SB_FORMAT_JSON).reply_bytes < 16e6);
}

static void every_format_survives_exhaustion(void **state) {
    (void)state;
    sb_snakes_input inputs[INPUTS];
    sb_snakes_params params = busy_game(0, inputs);
    params.timeline.tick = 60;
    assert_survives_exhaustion(GENERATOR, &params, SB_FORMAT_JSON);
    assert_survives_exhaustion(GENERATOR, &params, SB_FORMAT_PNG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        snakes_test(a_tick_is_the_same_from_cold_from_any_checkpoint_and_in_a_range),
        snakes_test(a_poller_resumes_from_a_recent_checkpoint),
        snakes_test(appended_inputs_still_resume),
        snakes_test(an_input_just_before_a_checkpoint_is_part_of_its_key),
        snakes_test(a_damaged_checkpoint_is_refused_and_a_forged_one_is_harmless),
        snakes_test(a_game_restored_on_every_tick_plays_the_same),
        snakes_test(a_save_rolls_a_game_back_and_fits_no_other_game),
        snakes_test(an_input_acts_from_the_step_after_its_tick),
        snakes_test(replaying_the_inputs_gives_the_game_that_was_played_live),
        snakes_test(inputs_in_any_order_and_any_turn_are_one_request),
        snakes_test(refusals_name_the_cause),
        snakes_test(what_does_not_exist_cannot_be_steered_and_reads_as_zeros),
        snakes_test(an_angle_never_rounds_to_minus_180),
        snakes_test(replies_keep_within_their_estimates_in_odd_arenas),
        snakes_test(runs_of_frames_keep_within_their_estimates_however_fast_snakes_grow),
        snakes_test(early_frames_are_priced_as_early_frames),
        snakes_test(every_format_survives_exhaustion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
