/* An engine's life, its limits, and cancelling. */
#include "handle.h"

#include "json_guard.h"

#include <seedbed/number.h>

#include <stdlib.h>

static bool on_step(sb_progress *progress, double work) {
    engine_handle *self = CONTAINER_OF(progress, engine_handle, progress);
    self->work_done += work;
    double share =
        self->work_done < self->work_expected ? self->work_done / self->work_expected : 1;
    bool wanted = self->watcher == NULL || self->watcher(self->watcher_user, share) != 0;
    return wanted && !atomic_load(&self->cancelled);
}

const char *sb_engine_version(void) { return SEEDBED_VERSION; }

sb_engine *sb_engine_create(void) {
    json_guard_install();
    engine_handle *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return NULL;
    }
    self->engine = (sb_engine){
        .limits = {.seconds = SB_EXACT(DEFAULT_WORK_SECONDS), .reply_mb = DEFAULT_REPLY_MB},
        .memo = &self->memo,
        .packs = &self->packs};
    self->memo = (memo_store){.budget = (size_t)DEFAULT_MEMO_MB << 20};
    self->holders = 1;
    self->progress.step = on_step;
    atomic_init(&self->cancelled, false);
    return &self->engine;
}

engine_handle *handle_hold(sb_engine *engine) {
    handle_of(engine)->holders++;
    return handle_of(engine);
}

void handle_release(engine_handle *self) {
    if (--self->holders == 0) {
        memo_store_clear(&self->memo);
        pack_set_clear(&self->packs);
        free(self);
    }
}

void sb_engine_destroy(sb_engine *engine) {
    if (engine != NULL) {
        handle_release(handle_of(engine));
    }
}

int32_t sb_engine_set_limit(sb_engine *engine, int32_t limit, double value) {
    enum { MOST_SECONDS = 86400, MOST_MB = 2047 }; /* As the daemon's flags. */
    if (limit == SB_LIMIT_WORK_SECONDS && value >= 0.001 && value <= MOST_SECONDS) {
        engine->limits.seconds = sb_number_round(value, SB_DECIMAL_PLACES);
    } else if (limit == SB_LIMIT_REPLY_MB && value >= 1 && value <= MOST_MB) {
        engine->limits.reply_mb = (int32_t)value;
    } else if (limit == SB_LIMIT_MEMO_MB && value >= 0 && value <= MOST_MB) {
        memo_store_set_budget(engine->memo, (size_t)value << 20);
    } else {
        return 0;
    }
    return 1;
}

void sb_engine_set_cancelled(sb_engine *engine, int32_t cancelled) {
    atomic_store(&handle_of(engine)->cancelled, cancelled != 0);
}

void sb_engine_watch(sb_engine *engine, sb_watcher *watcher, void *user) {
    handle_of(engine)->watcher = watcher;
    handle_of(engine)->watcher_user = user;
}

sb_arena handle_scratch(engine_handle *self) {
    return sb_arena_make(self->first_block, sizeof self->first_block, SB_NO_LIMIT);
}

sb_context handle_begin(engine_handle *self, sb_arena *arena) {
    self->problems.count = 0;
    self->work_done = 0;
    self->work_expected = 0;
    return (sb_context){.arena = arena, .problems = &self->problems, .progress = &self->progress};
}

sb_status handle_expect_work(engine_handle *self, double work) {
    self->work_expected = work;
    return atomic_load(&self->cancelled) ? SB_CANCELLED : SB_OK;
}

sb_status handle_accept(engine_handle *self, const sb_generator *generator,
                        const request_target *target, sb_context *context, sb_request *out,
                        pack_hold *hold) {
    sb_cost cost;
    sb_status status =
        engine_read(&self->engine, generator, target->query, target->body, context, out, hold);
    if (status == SB_OK) {
        status = engine_admit(&self->engine, out, context, &cost);
    }
    return status == SB_OK ? handle_expect_work(self, cost.work) : status;
}
