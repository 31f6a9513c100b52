/* The checkpoint ladder, on a toy simulation that counts its steps. */
#include "support.h"

#include "base/bytes.h"

enum { INTERVAL = 10 };

typedef struct toy_params {
    sb_text seed;
    int32_t version;
    sb_timeline timeline;
    int32_t nudge; /* An input: the step to this tick differs. 0 is none. */
} toy_params;

typedef struct toy_state {
    int32_t tick, nudge;
    uint64_t hash;
} toy_state;

static int64_t steps;
static const sb_generator toy;

static sb_status create(const void *params, sb_arena *arena, void **state) {
    toy_state *made = SB_NEW(arena, toy_state, 1);
    if (made == NULL) {
        return SB_NO_MEMORY;
    }
    made->nudge = ((const toy_params *)params)->nudge;
    *state = made;
    return SB_OK;
}

static void advance(void *state, int32_t tick) {
    toy_state *self = state;
    assert_true(tick >= self->tick);
    for (; self->tick < tick; steps++) {
        self->tick++;
        self->hash = sb_hash_word(self->hash, self->tick == self->nudge);
    }
}

static void describe(const void *state, sb_document *out) {
    const toy_state *self = state;
    sb_put_integer(out, "tick", self->tick);
    sb_put_hash(out, "hash", self->hash);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the writer writes through it. */
static size_t save(const void *state, uint8_t *bytes, size_t capacity) {
    sb_writer writer = {.bytes = bytes, .capacity = capacity};
    sb_write_u64(&writer, ((const toy_state *)state)->hash);
    return writer.size;
}

static bool restore(void *state, int32_t tick, const uint8_t *bytes, size_t size) {
    toy_state *self = state;
    sb_reader reader = {bytes, size, false};
    self->tick = tick;
    self->hash = sb_read_u64(&reader);
    return !reader.failed;
}

static sb_status trim(void *params, int32_t tick, sb_arena *arena) {
    (void)arena;
    toy_params *self = params;
    self->nudge = self->nudge > tick ? 0 : self->nudge;
    return SB_OK;
}

static int32_t checkpoint_interval(const void *params) {
    (void)params;
    return INTERVAL;
}

static sb_status document(const void *params, sb_context *context, sb_document *out) {
    return sb_simulation_frames(&toy, params, context, out);
}

static sb_cost estimate(const void *params, sb_format format) {
    (void)format;
    return (sb_cost){1, 64.0 * (((const toy_params *)params)->timeline.frames + 1)};
}

static const sb_param rows[] = {
    SB_COMMON_ROWS(toy_params, 1),
    SB_TIMELINE_ROWS(toy_params),
    {.name = "nudge", .kind = SB_INTEGER, SB_FIELD(toy_params, nudge), .max = SB_MAX_TICK},
};

static const sb_simulation simulation = {
    .timeline_offset = offsetof(toy_params, timeline),
    .create = create,
    .advance = advance,
    .describe = describe,
    .save = save,
    .restore = restore,
    .trim = trim,
    .checkpoint_interval = checkpoint_interval,
};

static const sb_generator toy = {.name = "toy",
                                 .params = SB_TABLE(toy_params, rows),
                                 .estimate = estimate,
                                 .document = document,
                                 .simulation = &simulation};

static toy_params at(int32_t tick, int32_t nudge) {
    return (toy_params){sb_text_of("a"), 1, {tick, 1, 1}, nudge};
}

/* The steps that a request takes with the checkpoints. Its reply must be that of a cold run. */
static int64_t steps_for(toy_params params, test_checkpoints *checkpoints) {
    buffer cold = render(&toy, &params, SB_FORMAT_JSON, NULL);
    steps = 0;
    buffer warm = render(&toy, &params, SB_FORMAT_JSON, &checkpoints->interface);
    assert_string_equal(buffer_string(&warm), buffer_string(&cold));
    buffer_free(&cold);
    buffer_free(&warm);
    return steps;
}

static void a_long_run_saves_a_logarithmic_number_of_times(void **state) {
    (void)state;
    enum { RUNGS = 14, TICK = (INTERVAL << RUNGS) - 1 };
    test_checkpoints *checkpoints = test_checkpoints_create();
    assert_int_equal(steps_for(at(INTERVAL - 1, 0), checkpoints), INTERVAL - 1);
    assert_int_equal(checkpoints->count, 0);
    assert_int_equal(steps_for(at(TICK, 0), checkpoints), TICK);
    assert_int_equal(checkpoints->count, RUNGS);
    assert_int_equal(steps_for(at(TICK, 0), checkpoints), INTERVAL - 1);
    assert_int_equal(checkpoints->count, RUNGS);
    test_checkpoints_destroy(checkpoints);
}

static void a_move_or_a_changed_input_costs_by_its_distance(void **state) {
    (void)state;
    sb_random random = {1};
    for (int i = 0; i < cases(600); i++) {
        int32_t tick = sb_random_between(&random, 2000, 6000);
        int32_t distance = sb_random_between(&random, 0, 1 << sb_random_between(&random, 0, 10));
        const toy_params next[] = {at(tick + distance, 0), at(tick - distance, 0),
                                   at(tick, tick - distance)};
        test_checkpoints *checkpoints = test_checkpoints_create();
        steps_for(at(tick, 0), checkpoints);
        assert_in_range(steps_for(next[i % 3], checkpoints), 0, 4 * (distance + 1) + 2 * INTERVAL);
        test_checkpoints_destroy(checkpoints);
    }
}

static void a_client_that_plays_on_never_starts_again(void **state) {
    (void)state;
    test_checkpoints *checkpoints = test_checkpoints_create();
    toy_params params = at(0, 777);
    params.timeline = (sb_timeline){0, 7, 9};
    for (; params.timeline.tick < 3000; params.timeline.tick += 7 * 9) {
        assert_in_range(steps_for(params, checkpoints), 6 * 9, 7 * 9 + INTERVAL);
    }
    test_checkpoints_destroy(checkpoints);
}

static void a_damaged_checkpoint_is_passed_over(void **state) {
    (void)state;
    test_checkpoints *checkpoints = test_checkpoints_create();
    steps_for(at(965, 0), checkpoints);
    checkpoints->states[checkpoints->count - 1].size--;
    assert_in_range(steps_for(at(965, 0), checkpoints), INTERVAL, 965 / 2);
    test_checkpoints_destroy(checkpoints);
}

static void a_timeline_ends_by_the_last_tick_and_a_picture_has_one(void **state) {
    (void)state;
    assert_ok(sb_timeline_check(&(sb_timeline){SB_MAX_TICK - 4, 3, 2}, SB_FORMAT_JSON, NULL));
    assert_ok(sb_timeline_check(&(sb_timeline){SB_MAX_TICK, 1, SB_MAX_TICK}, SB_FORMAT_PNG, NULL));
    static sb_timeline late[] = {{SB_MAX_TICK - 3, 3, 2}, {0, SB_MAX_FRAMES, SB_MAX_TICK}};
    for (size_t i = 0; i < SB_COUNT(late); i++) {
        assert_int_equal(sb_timeline_check(&late[i], SB_FORMAT_JSON, NULL), SB_IMPOSSIBLE);
    }
    assert_int_equal(sb_timeline_check(&(sb_timeline){0, 2, 1}, SB_FORMAT_PNG, NULL),
                     SB_IMPOSSIBLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_run_saves_a_logarithmic_number_of_times),
        cmocka_unit_test(a_move_or_a_changed_input_costs_by_its_distance),
        cmocka_unit_test(a_client_that_plays_on_never_starts_again),
        cmocka_unit_test(a_damaged_checkpoint_is_passed_over),
        cmocka_unit_test(a_timeline_ends_by_the_last_tick_and_a_picture_has_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
