/* Answers requests for content: from the cache or at once where that is quick, else on a worker.
 * Identical requests in flight share one computation. */
#ifndef SERVICE_DISPATCHER_H
#define SERVICE_DISPATCHER_H

#include "cache.h"
#include "pool.h"

typedef enum call_outcome {
    CALL_ANSWERED,
    CALL_INVALID,
    CALL_IMPOSSIBLE,
    CALL_NOT_FOUND, /* Its pack. */
    CALL_ABANDONED, /* Its client had left, and its place was needed. */
    CALL_BUSY       /* A queue or the memory is full, or the work was cancelled. */
} call_outcome;

/* One client's request. Start from {0}. */
typedef struct call {
    task task;

    /* The caller sets these, and keeps the text alive until the call is over. */
    const sb_generator *generator;
    sb_text query, body;
    bool accepts_gzip;
    /* Told, on any thread, when a call that did not end at once is over. */
    void (*finished)(struct call *self);

    /* The result. */
    call_outcome outcome;
    item *reply; /* With CALL_ANSWERED, in the form that the client accepts. */
    item_source source;
    sb_problems *problems; /* With CALL_INVALID, CALL_IMPOSSIBLE and CALL_NOT_FOUND. */
    sb_request request;
    pack_hold hold;

    /* The dispatcher's. */
    struct dispatcher *owner;
    sb_arena arena;
    buffer url;
    item_name name;
    sb_cost cost;
    bool gzip;
    lane lane;
    double queued_at;
    sb_progress progress;
    _Atomic bool client_left;
    _Atomic bool dropped; /* It led a flight that all had left, and that is now closed. */
    struct call *same_slot, *next_follower;
    max_align_t first_block[16];
} call;

/* Frees all that a call holds, its reply included. */
void call_free(call *self);

typedef struct dispatcher_config {
    const sb_engine *engine;
    int threads;
    int queue_limit;
} dispatcher_config;

typedef struct dispatcher dispatcher;

dispatcher *dispatcher_create(cache *tiers, const dispatcher_config *config);
void dispatcher_destroy(dispatcher *self);

/* True if the call is already over. If not, its `finished` will be called. Takes about 0.1 ms at
 * most. */
bool dispatcher_begin(dispatcher *self, call *request);

/* Tells that the client of a call that is not over has closed its side of the connection. It may
 * still be reading, so the call goes on until its place is needed. */
void dispatcher_client_left(dispatcher *self, call *request);

/* Ends the calls whose clients have left: those that wait at once, and those that run at their next
 * step. One that leads a flight stays while it has a follower. A full queue does this by itself. */
void dispatcher_shed(dispatcher *self);

/* Ends every call that needs a worker, now or later, at its next step. */
void dispatcher_cancel(dispatcher *self);

pool *dispatcher_pool(dispatcher *self);
/* How many times a generator has run. */
int64_t dispatcher_generations(dispatcher *self);

#endif
