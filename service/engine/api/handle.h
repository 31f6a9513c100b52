/* What stands behind an sb_engine that <seedbed/engine.h> gave out. */
#ifndef SERVICE_HANDLE_H
#define SERVICE_HANDLE_H

#include "container.h"
#include "pipeline.h"
#include "target.h"

#include <seedbed/engine.h>

#include <stdatomic.h>

typedef struct engine_handle {
    sb_engine engine;
    memo_store memo;
    pack_set packs;
    size_t holders; /* The caller, and each simulation that is open. */

    sb_progress progress;
    atomic_bool cancelled;
    sb_watcher *watcher;
    void *watcher_user;
    double work_done, work_expected;

    /* For the call in hand. They are here as they are too large for a host's stack. */
    sb_problems problems;
    max_align_t first_block[1024];
} engine_handle;

static inline engine_handle *handle_of(sb_engine *engine) {
    return CONTAINER_OF(engine, engine_handle, engine);
}

engine_handle *handle_hold(sb_engine *engine);
void handle_release(engine_handle *self);

/* An arena for the call in hand. There is one at a time. */
sb_arena handle_scratch(engine_handle *self);

/* Starts a call: gives its context, with no problems yet and no work done. */
sb_context handle_begin(engine_handle *self, sb_arena *arena);

/* Tells the watcher's scale, and gives SB_CANCELLED if the work should not even start. */
SB_MUST_USE sb_status handle_expect_work(engine_handle *self, double work);

/* Reads and admits a request, and expects its work. Release `hold` whatever the status. */
SB_MUST_USE sb_status handle_accept(engine_handle *self, const sb_generator *generator,
                                    const request_target *target, sb_context *context,
                                    sb_request *out, pack_hold *hold);

#endif
