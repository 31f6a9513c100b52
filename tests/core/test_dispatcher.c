/* The dispatcher, with a generator whose work lasts until the test lets it end. */
#include "support.h"

#include "container.h"
#include "dispatcher.h"
#include "gate.h"
#include "threading.h"

typedef struct toy_params {
    sb_text seed;
    int32_t version;
    int32_t ms;       /* Its estimated work. Slow work waits at the gate. */
    int32_t numbers;  /* In its reply, at two bytes each. */
    int32_t estimate; /* Of the reply's bytes. */
} toy_params;

/* clang-format off */
static const sb_param toy_rows[] = {
    SB_COMMON_ROWS(toy_params, 1),
    {.name = "ms", .kind = SB_INTEGER, SB_FIELD(toy_params, ms), .max = 100000, .drives_cost = true},
    {.name = "numbers", .kind = SB_INTEGER, SB_FIELD(toy_params, numbers), .max = INT32_MAX},
    {.name = "estimate", .kind = SB_INTEGER, SB_FIELD(toy_params, estimate), .max = INT32_MAX},
};
/* clang-format on */

enum { SLOW_MS = 1000, QUEUE_LIMIT = 2, TRANSIT_LIMIT = 1 << 20, MAX_CLIENTS = 12 };
#define SLOW "&ms=1000"

typedef struct client {
    call call;
    atomic_bool is_over;
    bool was_at_once;
} client;

static struct {
    gate slow_work;
    cache *tiers;
    dispatcher *dispatcher;
    client clients[MAX_CLIENTS];
    size_t client_count;
} rig;

static sb_cost toy_estimate(const void *params, sb_format format) {
    (void)format;
    const toy_params *toy = params;
    return (sb_cost){.work = toy->ms * 1e6, .reply_bytes = toy->estimate};
}

static sb_status toy_document(const void *params, sb_context *context, sb_document *out) {
    const toy_params *toy = params;
    sb_status status = toy->ms >= SLOW_MS ? gate_pass(&rig.slow_work, context) : SB_OK;
    if (status == SB_OK && sb_text_equal(toy->seed, sb_text_of("bad"))) {
        return sb_report(context->problems, SB_IMPOSSIBLE, "seed", "It cannot be done.");
    }
    sb_open_list(out, "numbers");
    for (int32_t i = 0; i < toy->numbers; i++) {
        sb_put_integer(out, NULL, 0);
    }
    sb_close_list(out);
    return status;
}

static const sb_generator toy = {.name = "toy",
                                 .params = SB_TABLE(toy_params, toy_rows),
                                 .estimate = toy_estimate,
                                 .document = toy_document};

static int set_up(void **state) {
    (void)state;
    static const sb_engine engine = {.limits = {.seconds = SB_EXACT(10), .reply_mb = 100}};
    memset(&rig, 0, sizeof rig);
    rig.tiers = cache_create(NULL, TRANSIT_LIMIT, 0);
    rig.dispatcher = dispatcher_create(
        rig.tiers,
        &(dispatcher_config){.engine = &engine, .threads = 1, .queue_limit = QUEUE_LIMIT});
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    rig.slow_work.is_open = true;
    dispatcher_destroy(rig.dispatcher);
    for (size_t i = 0; i < rig.client_count; i++) {
        assert_true(rig.clients[i].is_over);
        call_free(&rig.clients[i].call);
    }
    assert_int_equal(memory_tier_usage(rig.tiers->memory).busy_bytes, 0);
    cache_destroy(rig.tiers);
    return 0;
}

static void on_finished(call *finished) { CONTAINER_OF(finished, client, call)->is_over = true; }

static client *ask_for(const char *query, bool gzip) {
    assert_true(rig.client_count < MAX_CLIENTS);
    client *self = &rig.clients[rig.client_count++];
    self->call = (call){.generator = &toy,
                        .query = sb_text_of(query),
                        .body = sb_text_of(""),
                        .accepts_gzip = gzip,
                        .finished = on_finished};
    self->was_at_once = dispatcher_begin(rig.dispatcher, &self->call);
    if (self->was_at_once) {
        self->is_over = true;
    }
    return self;
}

static client *ask(const char *query) { return ask_for(query, false); }

static client *occupy_the_slow_worker(const char *query) {
    client *self = ask(query);
    AWAIT(rig.slow_work.arrivals == 1)
    return self;
}

static call_outcome outcome_of(client *self) {
    AWAIT(self->is_over)
    return self->call.outcome;
}

static void leave(client *self) { dispatcher_client_left(rig.dispatcher, &self->call); }

static void cheap_work_hits_and_bad_values_end_at_once(void **state) {
    (void)state;
    const client *miss = ask("seed=a");
    const client *hit = ask("version=1&seed=a");
    const client *wrong = ask("seed=a&ms=x");
    assert_true(miss->was_at_once && miss->call.source == FROM_GENERATOR);
    assert_true(hit->was_at_once && hit->call.source == FROM_MEMORY);
    assert_ptr_equal(hit->call.reply, miss->call.reply);
    assert_true(wrong->was_at_once && wrong->call.outcome == CALL_INVALID);
}

static void advice_comes_from_a_worker(void **state) {
    (void)state;
    client *dear = ask("seed=a&ms=20000");
    assert_false(dear->was_at_once);
    assert_int_equal(outcome_of(dear), CALL_IMPOSSIBLE);
    assert_string_equal(dear->call.problems->items[1].message, "ms=9999 would fit.");
}

static void identical_calls_share_one_place_and_one_generation(void **state) {
    (void)state;
    client *leader = occupy_the_slow_worker("seed=a" SLOW);
    client *followers[QUEUE_LIMIT * 3];
    for (size_t i = 0; i < SB_COUNT(followers); i++) {
        followers[i] = ask_for("seed=a" SLOW, i % 2 == 1);
    }
    rig.slow_work.is_open = true;
    assert_int_equal(outcome_of(leader), CALL_ANSWERED);
    for (size_t i = 0; i < SB_COUNT(followers); i++) {
        assert_int_equal(outcome_of(followers[i]), CALL_ANSWERED);
        assert_int_equal(followers[i]->call.source, FROM_FLIGHT);
        assert_int_equal(followers[i]->call.reply->row.gzip, i % 2);
        assert_ptr_equal(followers[i]->call.reply, followers[i % 2]->call.reply);
    }
    assert_int_equal(dispatcher_generations(rig.dispatcher), 1);
}

static void followers_share_a_refusal(void **state) {
    (void)state;
    occupy_the_slow_worker("seed=bad" SLOW);
    client *follower = ask("seed=bad" SLOW);
    rig.slow_work.is_open = true;
    assert_int_equal(outcome_of(follower), CALL_IMPOSSIBLE);
    assert_string_equal(follower->call.problems->items[0].message, "It cannot be done.");
}

static void a_full_lane_refuses_and_quicker_work_passes(void **state) {
    (void)state;
    occupy_the_slow_worker("seed=a" SLOW);
    const client *queued[] = {ask("seed=b" SLOW), ask("seed=c" SLOW)};
    assert_int_equal(outcome_of(ask("seed=d" SLOW)), CALL_BUSY);
    assert_int_equal(outcome_of(ask("seed=e&ms=1")), CALL_ANSWERED);
    assert_int_equal(outcome_of(ask("seed=f&ms=100")), CALL_ANSWERED);
    assert_false(queued[0]->is_over || queued[1]->is_over);
}

static void a_full_lane_sheds_only_the_flights_that_all_have_left(void **state) {
    (void)state;
    occupy_the_slow_worker("seed=a" SLOW);
    client *gone[] = {ask("seed=b" SLOW), ask("seed=b" SLOW), ask("seed=c" SLOW)};
    client *follower = ask("seed=c" SLOW);
    for (size_t i = 0; i < SB_COUNT(gone); i++) {
        leave(gone[i]);
    }
    assert_false(gone[0]->is_over);
    client *newcomer = ask("seed=b&ms=1001");
    assert_int_equal(outcome_of(gone[0]), CALL_ABANDONED);
    assert_int_equal(outcome_of(gone[1]), CALL_ABANDONED);
    rig.slow_work.is_open = true;
    assert_int_equal(outcome_of(follower), CALL_ANSWERED);
    assert_int_equal(outcome_of(newcomer), CALL_ANSWERED);
    assert_int_equal(dispatcher_generations(rig.dispatcher), 3);
}

static void work_that_was_left_is_finished_if_no_one_needs_its_worker(void **state) {
    (void)state;
    client *gone = occupy_the_slow_worker("seed=a" SLOW);
    leave(gone);
    sleep_seconds(0.01); /* For some steps. */
    rig.slow_work.is_open = true;
    assert_int_equal(outcome_of(gone), CALL_ANSWERED);
    assert_int_equal(ask("seed=a" SLOW)->call.source, FROM_MEMORY);
}

static void work_that_was_left_is_cancelled_for_a_call_that_waits(void **state) {
    (void)state;
    client *gone = occupy_the_slow_worker("seed=a" SLOW);
    leave(gone);
    ask("seed=b" SLOW);
    assert_int_equal(outcome_of(gone), CALL_ABANDONED);
    client *again = ask("seed=a" SLOW);
    rig.slow_work.is_open = true;
    assert_int_equal(outcome_of(again), CALL_ANSWERED);
    assert_int_equal(again->call.source, FROM_GENERATOR);
}

static void work_that_was_left_in_the_queue_is_dropped_at_its_turn(void **state) {
    (void)state;
    occupy_the_slow_worker("seed=a" SLOW);
    client *gone = ask("seed=b" SLOW);
    leave(gone);
    sleep_seconds(0.3);
    rig.slow_work.is_open = true;
    assert_int_equal(outcome_of(gone), CALL_ABANDONED);
    assert_int_equal(dispatcher_generations(rig.dispatcher), 1);
}

static void cancelling_ends_running_waiting_and_following_calls(void **state) {
    (void)state;
    client *calls[] = {occupy_the_slow_worker("seed=a" SLOW), ask("seed=a" SLOW),
                       ask("seed=b" SLOW)};
    dispatcher_cancel(rig.dispatcher);
    for (size_t i = 0; i < SB_COUNT(calls); i++) {
        assert_int_equal(outcome_of(calls[i]), CALL_BUSY);
    }
    assert_int_equal(rig.slow_work.arrivals, 1);
}

static void with_no_room_a_reply_is_judged_by_its_real_size(void **state) {
    (void)state;
    assert_int_equal(outcome_of(ask("seed=held&numbers=600000&estimate=1300000")), CALL_ANSWERED);
    assert_int_equal(outcome_of(ask("seed=large&numbers=600000&estimate=1300000")), CALL_BUSY);
    assert_int_equal(outcome_of(ask("seed=small&estimate=1300000")), CALL_ANSWERED);
    assert_int_equal(outcome_of(ask_for("seed=zipped&numbers=600000&estimate=1300000", true)),
                     CALL_ANSWERED);
}

int main(void) {
    struct CMUnitTest tests[] = {
        cmocka_unit_test(cheap_work_hits_and_bad_values_end_at_once),
        cmocka_unit_test(advice_comes_from_a_worker),
        cmocka_unit_test(identical_calls_share_one_place_and_one_generation),
        cmocka_unit_test(followers_share_a_refusal),
        cmocka_unit_test(a_full_lane_refuses_and_quicker_work_passes),
        cmocka_unit_test(a_full_lane_sheds_only_the_flights_that_all_have_left),
        cmocka_unit_test(work_that_was_left_is_finished_if_no_one_needs_its_worker),
        cmocka_unit_test(work_that_was_left_is_cancelled_for_a_call_that_waits),
        cmocka_unit_test(work_that_was_left_in_the_queue_is_dropped_at_its_turn),
        cmocka_unit_test(cancelling_ends_running_waiting_and_following_calls),
        cmocka_unit_test(with_no_room_a_reply_is_judged_by_its_real_size),
    };
    for (size_t i = 0; i < SB_COUNT(tests); i++) {
        tests[i].setup_func = set_up;
        tests[i].teardown_func = tear_down;
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
