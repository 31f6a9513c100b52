/* Worker threads with bounded queues. Tasks wait in lanes by their cost, and a worker serves its
 * own lane and the quicker ones, so a quick task never waits for a slow one. */
#ifndef SERVICE_POOL_H
#define SERVICE_POOL_H

#include <seedbed/types.h>

typedef enum lane { LANE_QUICK, LANE_MEDIUM, LANE_SLOW, LANE_COUNT } lane;

/* Embed this in a struct of your own, and get back to that with CONTAINER_OF. */
typedef struct task {
    /* Called once. If `cancelled`, it should only report that it will not be done. */
    void (*run)(struct task *self, bool cancelled);
    struct task *next;
    uint64_t order;
} task;

typedef struct pool_config {
    const char *name;
    int threads[LANE_COUNT];
    int queue_limit[LANE_COUNT];
} pool_config;

typedef struct pool pool;

pool *pool_create(const pool_config *config);
/* Waits for the tasks that are running or queued. */
void pool_destroy(pool *self);

/* False if the lane is full. */
SB_MUST_USE bool pool_submit(pool *self, task *work, lane where);

/* Takes the waiting tasks that are unwanted out of their lanes, and runs them as cancelled on this
 * thread. `is_unwanted` is called with the pool locked. */
void pool_withdraw(pool *self, bool (*is_unwanted)(task *waiting));

/* Every task that has not yet begun, now or later, is run as cancelled. */
void pool_cancel(pool *self);

typedef struct pool_usage {
    int queued[LANE_COUNT];
    int running;
} pool_usage;

pool_usage pool_usage_of(pool *self);

#endif
