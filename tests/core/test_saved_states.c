/* Going on from a saved state, for every simulation that has one, and what the longest games need.
 */
#include "support.h"

#include "base/random.h"
#include "kit/base64.h"
#include "kit/saved_state.h"
#include "snakes/game.h"

#include <seedbed/crowd.h>

#include <jansson.h>

static void base64_round_trips_and_takes_one_spelling_only(void **state) {
    (void)state;
    char text[16];
    uint8_t bytes[12];
    sb_base64_write((const uint8_t *)"\xFB\xFF\xBE"
                                     "fo",
                    5, text);
    assert_memory_equal(text, "-_--Zm8", sb_base64_size(5));
    sb_random random = {1};
    for (size_t round = 0; round < 2000; round++) {
        uint64_t given[] = {sb_random_bits(&random), round};
        size_t size = round % sizeof bytes;
        sb_base64_write((const uint8_t *)given, size, text);
        assert_true(sb_base64_read((sb_text){text, sb_base64_size(size)}, bytes));
        assert_int_equal(sb_base64_bytes(sb_base64_size(size)), size);
        assert_int_equal(memcmp(bytes, given, size), 0);
    }
    static const char *const bad[] = {
        "Z", "Zm9", "Zh", "Zm8=", "Zm+v", "Zm/v", "Zm v", "Zm\xC3\xA9"};
    for (size_t i = 0; i < SB_COUNT(bad); i++) {
        assert_false(sb_base64_read(sb_text_of(bad[i]), bytes));
    }
}

static json_t *reply_of(const sb_generator *generator, const void *params) {
    buffer body = render(generator, params, SB_FORMAT_JSON, NULL);
    json_t *reply = json_loadb(body.data, body.size, 0, NULL);
    buffer_free(&body);
    return reply;
}

static sb_text state_in(const json_t *reply) {
    const json_t *state = json_object_get(reply, "state");
    return (sb_text){json_string_value(state), json_string_length(state)};
}

static const json_t *frame_in(const json_t *reply, size_t index) {
    return json_array_get(json_object_get(reply, "frames"), index);
}

/* Polls of uneven length, each from the state of the last, against one run from tick 0. */
static void assert_chain_agrees(const sb_generator *generator, void *params) {
    enum { POLLS = 12 };
    const sb_simulation *simulation = generator->simulation;
    sb_timeline *timeline = (sb_timeline *)(void *)((char *)params + simulation->timeline_offset);
    json_t *last = NULL;
    for (int32_t poll = 0; poll < POLLS; poll++) {
        *timeline = (sb_timeline){.tick = poll * poll * 7, .frames = 2, .every = 7};
        sb_saving_set(simulation, params, (sb_saving){.save = true});
        json_t *cold = reply_of(generator, params);
        sb_saving_set(simulation, params, (sb_saving){.save = true, .state = state_in(last)});
        json_t *resumed = reply_of(generator, params);
        assert_true(state_in(resumed).size > 0 && json_equal(cold, resumed));
        json_decref(cold);
        json_decref(last);
        last = resumed;
    }
    json_decref(last);
}

static void a_chain_of_states_gives_the_replies_of_a_run_from_the_start(void **state) {
    (void)state;
    static const sb_crowd_fire fire[] = {{50, 130}, {400, 500}};
    static const sb_snakes_input inputs[] = {
        {7, 0, SB_EXACT(90), true}, {14, 0, SB_EXACT(200), false}, {300, 1, SB_EXACT(-40), true}};
    for (int seed = 0; seed < 3; seed++) {
        sb_crowd_params crowd = sb_crowd_defaults();
        crowd.seed = numbered_seed(seed);
        crowd.avoid = seed > 0;
        crowd.spawn_interval = SB_EXACT(0.3) * (seed % 2);
        crowd.fire.items = fire;
        crowd.fire.count = SB_COUNT(fire);
        assert_chain_agrees(&sb_crowd_generator, &crowd);
        sb_snakes_params snakes = sb_snakes_defaults();
        snakes.seed = crowd.seed;
        snakes.players = 2;
        snakes.inputs.items = inputs;
        snakes.inputs.count = SB_COUNT(inputs);
        assert_chain_agrees(&sb_snakes_generator, &snakes);
    }
}

static sb_status run_from(sb_crowd_params params, sb_text state) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = {.arena = &arena};
    params.saving.state = state;
    void *crowd;
    sb_status status =
        sb_request_check(&(sb_request){&sb_crowd_generator, &params, SB_FORMAT_JSON}, &context);
    status = status == SB_OK ? sb_simulation_seek(&sb_crowd_generator, &params, &context, &crowd)
                             : status;
    sb_arena_free(&arena);
    return status;
}

static void any_damage_and_any_other_parameter_is_refused(void **state) {
    (void)state;
    sb_crowd_params params = sb_crowd_defaults();
    params.seed = sb_text_of("a");
    params.agents = 3;
    params.saving.save = true;
    json_t *reply = reply_of(&sb_crowd_generator, &params);
    sb_text saved = state_in(reply);
    char text[512];
    assert_in_range(saved.size, 100, sizeof text - 1);
    for (size_t at = 0; at < saved.size; at++) {
        memcpy(text, saved.data, saved.size);
        assert_ok(run_from(params, (sb_text){text, saved.size}));
        assert_int_equal(run_from(params, (sb_text){text, at}) == SB_OK, at == 0);
        text[at] = text[at] == 'A' ? 'B' : 'A';
        assert_int_not_equal(run_from(params, (sb_text){text, saved.size}), SB_OK);
    }
    const sb_table *table = &sb_crowd_generator.params;
    for (const sb_param *row = sb_table_find(table, sb_text_of("agents")); row->kind != SB_BOOLEAN;
         row++) {
        sb_crowd_params other = params;
        if (row->kind != SB_LIST) {
            sb_param_set(row, &other, (sb_value){.number = sb_param_get(row, &params).number + 1});
            assert_int_equal(run_from(other, saved), SB_IMPOSSIBLE);
        }
    }
    params.timeline.tick--;
    assert_int_equal(run_from(params, saved), SB_IMPOSSIBLE);
    json_decref(reply);
}

/* A state as a client could forge it: the game of `params` at tick 0, after `change`. */
static sb_text forged(const sb_snakes_params *params, void (*change)(sb_snakes *game),
                      sb_arena *arena) {
    sb_snakes *game;
    sb_text text;
    assert_ok(sb_snakes_create(params, arena, NULL, &game));
    change(game);
    assert_ok(sb_simulation_save(&sb_snakes_generator, params, game, game->tick, arena, &text));
    return text;
}

static void age(sb_snakes *game) { game->tick = SB_MAX_TICK - 600; }

static void age_with_long_lives(sb_snakes *game) {
    age(game);
    for (int32_t id = 0; id < game->count; id++) {
        game->snakes[id].steps += STEP_LIMIT - WAYPOINTS;
    }
}

static void the_last_ticks_and_the_longest_lives_play_as_any_other(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_snakes_params params = sb_snakes_defaults();
    params.seed = sb_text_of("a");
    params.start_length = 200;
    params.half_width = params.half_height = SB_EXACT(60);
    params.timeline.tick = SB_MAX_TICK;
    sb_text states[] = {forged(&params, age, &arena), forged(&params, age_with_long_lives, &arena)};
    json_t *replies[2];
    for (size_t i = 0; i < 2; i++) {
        params.saving = (sb_saving){.save = true, .state = states[i]};
        assert_true(sb_snakes_generator.estimate(&params, SB_FORMAT_JSON).work < 1e8);
        replies[i] = reply_of(&sb_snakes_generator, &params);
        params.saving.state = state_in(replies[i]);
        json_decref(reply_of(&sb_snakes_generator, &params));
    }
    assert_int_equal(json_integer_value(json_object_get(frame_in(replies[0], 0), "tick")),
                     SB_MAX_TICK);
    assert_true(json_equal(json_object_get(frame_in(replies[0], 0), "snakes"),
                           json_object_get(frame_in(replies[1], 0), "snakes")));
    json_decref(replies[0]);
    json_decref(replies[1]);
    sb_arena_free(&arena);
}

static void bloat(sb_snakes *game) {
    game->tick = 1;
    for (int32_t id = 0; id < game->count; id++) {
        sb_snakes_lift(game, id);
        game->snakes[id] = (snake){.length = SB_SNAKES_MAX_LENGTH,
                                   .path = SB_SNAKES_MAX_LENGTH,
                                   .steps = WAYPOINTS - 1,
                                   .target = NO_ITEM,
                                   .kills = INT32_MAX,
                                   .eaten = INT64_MAX / 2,
                                   .remains = MAX_REMAINS};
        for (int32_t number = 0; number < WAYPOINTS; number++) {
            *waypoint(game, id, number) = (point){-12345678 + number, -6543210 + number * id};
        }
        for (int32_t index = 0; index < MAX_REMAINS; index++) {
            sb_snakes_put_remains(game, id, index, (point){-12345678, -6543210}, 1);
        }
    }
}

/* `render` holds the reply to its price. */
static void the_largest_state_is_within_its_price(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_snakes_params params = sb_snakes_defaults();
    params.seed = sb_text_of("a");
    params.respawn = false;
    params.timeline = (sb_timeline){.tick = 1, .frames = 1, .every = 1};
    params.saving = (sb_saving){.save = true, .state = forged(&params, bloat, &arena)};
    size_t largest = sb_snakes_generator.simulation->largest_save(&params);
    assert_in_range(sb_base64_bytes(params.saving.state.size), largest - 100, largest + 24);
    json_decref(reply_of(&sb_snakes_generator, &params));
    sb_arena_free(&arena);
}

static bool stop_at_the_third(sb_progress *self, double work) {
    static int steps;
    (void)self;
    assert_true(work > 0 && work < 2e7);
    return ++steps % 3 != 0;
}

static void a_long_run_can_be_cancelled(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = {.arena = &arena, .progress = &(sb_progress){stop_at_the_third}};
    sb_snakes_params params = sb_snakes_defaults();
    params.seed = sb_text_of("a");
    params.timeline.tick = SB_MAX_TICK;
    encoded out = {0};
    assert_int_equal(encode_request(&(sb_request){&sb_snakes_generator, &params, SB_FORMAT_JSON},
                                    &context, &out),
                     SB_CANCELLED);
    assert_int_equal(
        encode_request(&(sb_request){&sb_snakes_score_generator, &params, SB_FORMAT_JSON}, &context,
                       &out),
        SB_CANCELLED);
    encoded_free(&out);
    sb_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(base64_round_trips_and_takes_one_spelling_only),
        cmocka_unit_test(a_chain_of_states_gives_the_replies_of_a_run_from_the_start),
        cmocka_unit_test(any_damage_and_any_other_parameter_is_refused),
        cmocka_unit_test(the_last_ticks_and_the_longest_lives_play_as_any_other),
        cmocka_unit_test(the_largest_state_is_within_its_price),
        cmocka_unit_test(a_long_run_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
