/* The memo's store, alone and shared by threads. */
#include "support.h"

#include "container.h"
#include "gate.h"
#include "shared_memo.h"
#include "threading.h"

/* The budget holds two values, and not three. */
enum { VALUE_BYTES = 100000, BUDGET = 250000 };

static gate making;
static atomic_int failures_to_come;

static sb_status make_value(const void *key, sb_context *context, sb_arena *keep,
                            const void **value) {
    char *bytes = SB_TAKE(keep, char, VALUE_BYTES);
    *value = memset(bytes, *(const int *)key, VALUE_BYTES);
    sb_status status = gate_pass(&making, context);
    return status == SB_OK && failures_to_come-- > 0 ? SB_NO_MEMORY : status;
}

static const sb_memo_recipe recipe = {.key_size = sizeof(int), .make = make_value};
static const sb_memo_recipe other_recipe = {.key_size = sizeof(int), .make = make_value};

static sb_status make_from_next(const void *key, sb_context *context, sb_arena *keep,
                                const void **value) {
    const void *inner;
    sb_status status = sb_memo_get(context, &recipe, &(int){*(const int *)key + 1}, &inner);
    if (status == SB_OK) {
        *value = memcpy(SB_TAKE(keep, char, 1), inner, 1);
        sb_memo_release(context, inner);
    }
    return status;
}

/* One request. It must not be moved. */
typedef struct asker {
    sb_progress progress;
    atomic_bool is_cancelled;
    sb_arena arena;
    memo_session session;
    sb_context context;
    pthread_t thread;
    sb_status status;
    const void *value;
} asker;

static bool goes_on(sb_progress *progress, double work) {
    (void)work;
    return !CONTAINER_OF(progress, asker, progress)->is_cancelled;
}

static void begin(asker *self, memo_store *values) {
    *self = (asker){.progress = {goes_on},
                    .arena = sb_arena_make(NULL, 0, SB_NO_LIMIT),
                    .session = memo_session_begin(values)};
    self->context = (sb_context){
        .arena = &self->arena, .memo = &self->session.memo, .progress = &self->progress};
}

static void end(asker *self) {
    memo_session_end(&self->session);
    sb_arena_free(&self->arena);
}

static const char *get(asker *self, const sb_memo_recipe *how, int key) {
    const void *value;
    assert_ok(sb_memo_get(&self->context, how, &key, &value));
    return value;
}

/* Whether a request of its own had to make the value. */
static bool is_made_for(memo_store *values, int key) {
    int before = making.arrivals;
    asker request;
    begin(&request, values);
    assert_int_equal(get(&request, &recipe, key)[VALUE_BYTES - 1], key);
    end(&request);
    return making.arrivals > before;
}

static int open_the_gate(void **state) {
    (void)state;
    making.arrivals = 0;
    making.is_open = true;
    failures_to_come = 0;
    return 0;
}

static void the_value_used_least_recently_goes_first(void **state) {
    (void)state;
    memo_store values = {.budget = BUDGET};
    assert_true(is_made_for(&values, 1) && is_made_for(&values, 2));
    assert_false(is_made_for(&values, 1));
    assert_true(is_made_for(&values, 3));
    assert_false(is_made_for(&values, 1));
    assert_true(is_made_for(&values, 2));
    memo_figures figures = memo_store_figures(&values);
    assert_true(figures.hits == 2 && figures.misses == 4 && figures.evictions == 2);
    assert_in_range(figures.bytes, 2 * VALUE_BYTES, BUDGET);
    memo_store_clear(&values);
    assert_int_equal(values.bytes, 0);
}

static void held_values_outlast_the_budget_until_each_hold_is_released(void **state) {
    (void)state;
    memo_store values = {.budget = 0};
    asker request;
    begin(&request, &values);
    const char *first = get(&request, &recipe, 1);
    assert_ptr_equal(get(&request, &recipe, 1), first);
    assert_ptr_not_equal(get(&request, &other_recipe, 1), first);
    sb_memo_release(&request.context, first);
    assert_false(is_made_for(&values, 1));
    sb_memo_release(&request.context, first);
    assert_true(is_made_for(&values, 1));
    end(&request);
    assert_int_equal(values.bytes, 0);
}

static void a_recipe_may_use_another_and_a_failure_is_not_kept(void **state) {
    (void)state;
    static const sb_memo_recipe outer = {.key_size = sizeof(int), .make = make_from_next};
    memo_store values = {.budget = BUDGET};
    asker request;
    begin(&request, &values);
    failures_to_come = 1;
    assert_int_equal(sb_memo_get(&request.context, &outer, &(int){1}, &request.value),
                     SB_NO_MEMORY);
    assert_int_equal(values.bytes, 0);
    assert_int_equal(*get(&request, &outer, 1), 2);
    end(&request);
    assert_false(is_made_for(&values, 2));
    memo_store_clear(&values);
}

enum { ASKERS = 3 };

/* The first asker is making the value, and the others are waiting for it. */
typedef struct crowd {
    shared_memo memo;
    asker askers[ASKERS];
} crowd;

static void (*real_wait)(memo_locks *locks);
static atomic_int waits;

static void count_and_wait(memo_locks *locks) {
    waits++;
    real_wait(locks);
}

static void *ask(void *argument) {
    asker *self = argument;
    self->status = sb_memo_get(&self->context, &recipe, &(int){1}, &self->value);
    return NULL;
}

static void gather(crowd *all) {
    shared_memo_init(&all->memo, BUDGET);
    real_wait = all->memo.locks.wait;
    all->memo.locks.wait = count_and_wait;
    waits = 0;
    assert_true(is_made_for(&all->memo.store, 2));
    making.arrivals = 0;
    making.is_open = false;
    for (int i = 0; i < ASKERS; i++) {
        begin(&all->askers[i], &all->memo.store);
        must_start_thread(&all->askers[i].thread, "test", ask, &all->askers[i]);
        AWAIT(making.arrivals == 1 && waits >= i)
    }
}

static void let_through(crowd *all, sb_status first_status, int makings) {
    making.is_open = true;
    for (int i = 0; i < ASKERS; i++) {
        pthread_join(all->askers[i].thread, NULL);
    }
    assert_int_equal(making.arrivals, makings);
    for (int i = 0; i < ASKERS; i++) {
        assert_int_equal(all->askers[i].status, i == 0 ? first_status : SB_OK);
        assert_true(all->askers[i].status != SB_OK ||
                    all->askers[i].value == all->askers[ASKERS - 1].value);
        end(&all->askers[i]);
    }
    assert_false(is_made_for(&all->memo.store, 1));
    shared_memo_destroy(&all->memo);
}

static void threads_share_one_making_and_other_values_do_not_wait_for_it(void **state) {
    (void)state;
    crowd all;
    gather(&all);
    assert_false(is_made_for(&all.memo.store, 2));
    let_through(&all, SB_OK, 1);
}

static void when_the_maker_fails_one_that_waited_makes_it(void **state) {
    (void)state;
    crowd all;
    gather(&all);
    failures_to_come = 1;
    let_through(&all, SB_NO_MEMORY, 2);
}

static void cancelling_the_maker_cancels_no_one_else(void **state) {
    (void)state;
    crowd all;
    gather(&all);
    all.askers[0].is_cancelled = true;
    AWAIT(making.arrivals == 2)
    let_through(&all, SB_CANCELLED, 2);
}

int main(void) {
    struct CMUnitTest tests[] = {
        cmocka_unit_test(the_value_used_least_recently_goes_first),
        cmocka_unit_test(held_values_outlast_the_budget_until_each_hold_is_released),
        cmocka_unit_test(a_recipe_may_use_another_and_a_failure_is_not_kept),
        cmocka_unit_test(threads_share_one_making_and_other_values_do_not_wait_for_it),
        cmocka_unit_test(when_the_maker_fails_one_that_waited_makes_it),
        cmocka_unit_test(cancelling_the_maker_cancels_no_one_else),
    };
    for (size_t i = 0; i < SB_COUNT(tests); i++) {
        tests[i].setup_func = open_the_gate;
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
