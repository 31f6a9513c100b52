/* The worker pool. */
#include "support.h"

#include "container.h"
#include "gate.h"
#include "pool.h"

enum { QUEUE_LIMIT = 3 };

typedef struct errand {
    task task;
    gate *waits_at; /* Optional. */
    bool is_unwanted, was_cancelled;
    atomic_int runs;
    int turn;
} errand;

static atomic_int turns;

static void run_errand(task *work, bool cancelled) {
    errand *self = CONTAINER_OF(work, errand, task);
    self->turn = ++turns;
    self->was_cancelled = cancelled;
    if (self->waits_at != NULL && !cancelled) {
        gate_pass(self->waits_at, NULL);
    }
    self->runs++;
}

static bool submit(pool *workers, errand *work, lane where) {
    work->task.run = run_errand;
    return pool_submit(workers, &work->task, where);
}

static pool *create(int quick, int medium, int slow) {
    return pool_create(&(pool_config){
        .name = "test",
        .threads = {[LANE_QUICK] = quick, [LANE_MEDIUM] = medium, [LANE_SLOW] = slow},
        .queue_limit = {QUEUE_LIMIT, QUEUE_LIMIT, QUEUE_LIMIT}});
}

static void occupy(pool *workers, errand *blocker, gate *shut, lane where) {
    int before = shut->arrivals;
    blocker->waits_at = shut;
    assert_true(submit(workers, blocker, where));
    AWAIT(shut->arrivals > before)
}

static void a_full_lane_refuses_and_quicker_ones_go_on(void **state) {
    (void)state;
    pool *workers = create(1, 1, 1);
    gate shut = {0};
    errand blocker = {0};
    errand slow[QUEUE_LIMIT + 1] = {0};
    errand quicker[2] = {0};
    occupy(workers, &blocker, &shut, LANE_SLOW);
    for (int i = 0; i <= QUEUE_LIMIT; i++) {
        assert_int_equal(submit(workers, &slow[i], LANE_SLOW), i < QUEUE_LIMIT);
    }
    assert_true(submit(workers, &quicker[0], LANE_QUICK));
    assert_true(submit(workers, &quicker[1], LANE_MEDIUM));
    AWAIT(quicker[0].runs + quicker[1].runs == 2 && pool_usage_of(workers).running == 1)
    /* The two idle workers have left the slow lane alone. */
    assert_int_equal(pool_usage_of(workers).queued[LANE_SLOW], QUEUE_LIMIT);
    shut.is_open = true;
    pool_destroy(workers);
    for (int i = 0; i <= QUEUE_LIMIT; i++) {
        assert_int_equal(slow[i].runs, i < QUEUE_LIMIT);
    }
}

static void a_worker_takes_the_oldest_task_of_all_its_lanes(void **state) {
    (void)state;
    static const lane lanes[] = {LANE_SLOW, LANE_QUICK, LANE_MEDIUM, LANE_SLOW, LANE_QUICK};
    pool *workers = create(0, 0, 1);
    gate shut = {0};
    errand blocker = {0};
    errand waiting[SB_COUNT(lanes)] = {0};
    occupy(workers, &blocker, &shut, LANE_QUICK);
    for (size_t i = 0; i < SB_COUNT(lanes); i++) {
        assert_true(submit(workers, &waiting[i], lanes[i]));
    }
    shut.is_open = true;
    pool_destroy(workers);
    for (size_t i = 0; i < SB_COUNT(lanes); i++) {
        assert_int_equal(waiting[i].turn, blocker.turn + 1 + (int)i);
    }
}

static void cancelling_ends_waiting_and_later_tasks_without_their_own_worker(void **state) {
    (void)state;
    pool *workers = create(1, 0, 1);
    gate shut = {0};
    errand blocker = {0};
    errand earlier = {0};
    errand later = {0};
    occupy(workers, &blocker, &shut, LANE_SLOW);
    assert_true(submit(workers, &earlier, LANE_SLOW));
    pool_cancel(workers);
    AWAIT(earlier.runs == 1)
    assert_true(submit(workers, &later, LANE_SLOW));
    AWAIT(later.runs == 1)
    assert_true(earlier.was_cancelled && later.was_cancelled && !blocker.was_cancelled);
    shut.is_open = true;
    pool_destroy(workers);
}

static bool is_unwanted(task *waiting) { return CONTAINER_OF(waiting, errand, task)->is_unwanted; }

static void any_tasks_can_be_withdrawn_and_the_rest_keep_their_order(void **state) {
    (void)state;
    for (unsigned chosen = 1; chosen < 1U << QUEUE_LIMIT; chosen++) {
        pool *workers = create(1, 0, 0);
        gate shut = {0};
        errand blocker = {0};
        errand waiting[QUEUE_LIMIT + 1] = {0};
        occupy(workers, &blocker, &shut, LANE_QUICK);
        for (unsigned i = 0; i < QUEUE_LIMIT; i++) {
            waiting[i].is_unwanted = (chosen >> i & 1) != 0;
            assert_true(submit(workers, &waiting[i], LANE_QUICK));
        }
        pool_withdraw(workers, is_unwanted);
        int turn = turns;
        assert_true(submit(workers, &waiting[QUEUE_LIMIT], LANE_QUICK));
        shut.is_open = true;
        pool_destroy(workers);
        for (const errand *each = waiting; each <= &waiting[QUEUE_LIMIT]; each++) {
            assert_int_equal(each->runs, 1);
            assert_int_equal(each->was_cancelled, each->is_unwanted);
            assert_true(each->is_unwanted || each->turn == ++turn);
        }
    }
}

static void every_task_of_a_flood_runs_once(void **state) {
    (void)state;
    enum { COUNT = 600 };
    static errand flood[COUNT];
    pool *workers = create(1, 1, 2);
    for (int i = 0; i < COUNT; i++) {
        AWAIT(submit(workers, &flood[i], (lane)(i * i / 7 % LANE_COUNT)))
    }
    for (int i = 0; i < COUNT; i++) {
        AWAIT(flood[i].runs > 0) /* Before the pool's end, which would wake a forgotten worker. */
    }
    pool_destroy(workers);
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(flood[i].runs, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_lane_refuses_and_quicker_ones_go_on),
        cmocka_unit_test(a_worker_takes_the_oldest_task_of_all_its_lanes),
        cmocka_unit_test(cancelling_ends_waiting_and_later_tasks_without_their_own_worker),
        cmocka_unit_test(any_tasks_can_be_withdrawn_and_the_rest_keep_their_order),
        cmocka_unit_test(every_task_of_a_flood_runs_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
