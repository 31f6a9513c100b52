#include "run.h"

#include "hash.h"
#include "run_item.h"
#include "threading.h"

#include <stdlib.h>
#include <time.h>

/* How far the workers may run ahead of what is stored. A round is stored when half is reached. */
enum { WINDOW_ITEMS = 2048, WINDOW_BYTES = 16 << 20, MAX_THREADS = 256 };
enum { LONGEST_FINDING_URL = 8192 };

#define ROUND_SECONDS 0.1
#define RETRY_SECONDS 0.1

typedef struct run {
    const run_plan *plan;
    job *state;
    double trouble_since; /* When the cache began to fail, or 0. */
    _Atomic int workers, stuck_workers;
    _Atomic bool stopping;

    pthread_mutex_t mutex;
    pthread_cond_t has_room, has_results;
    int64_t next_position;
    bool exhausted;
    size_t claimed, ready, stored; /* Counts of items, which index the window in turn. */
    size_t waiting_bytes;
    bool finished[WINDOW_ITEMS];
    run_item window[WINDOW_ITEMS];

    store_row rows[WINDOW_ITEMS];
    uint64_t used_ids[WINDOW_ITEMS], dropped_ids[WINDOW_ITEMS];
    job_finding findings[WINDOW_ITEMS];
} run;

/* Each block of `count` items gives one to every shard. Which one is turned by a hash, or a spec
 * whose cost repeats with the same period would load the shards unevenly. */
static int64_t item_in_block(shard part, int64_t block) {
    uint64_t turn = hash_mix(0, (uint64_t)block) % (uint64_t)part.count;
    return block * part.count + (part.index + (int64_t)turn) % part.count;
}

static store_result next_cached(const run_plan *plan, int64_t position, run_item *out) {
    const sb_generator *only = plan->spec->generator;
    for (; plan->disk != NULL && position < INT64_MAX; position = out->position + 1) {
        out->url.size = 0;
        store_result result =
            store_next(plan->disk, only ? only->name : NULL, position, &out->key, &out->url);
        out->position = (int64_t)out->key.id;
        if (result != STORE_FOUND || out->position == INT64_MAX) {
            return result == STORE_FOUND ? STORE_ABSENT : result;
        }
        if (out->key.id % (uint64_t)plan->shard.count == (uint64_t)plan->shard.index) {
            return STORE_FOUND;
        }
    }
    return STORE_ABSENT;
}

/* Identifies the shard's first item at or after `position`. */
static store_result next_item(const run_plan *plan, int64_t position, run_item *out) {
    if (plan->spec->task_count == 0) {
        return next_cached(plan, position, out);
    }
    out->position = position;
    out->number = item_in_block(plan->shard, position);
    return out->number < plan->spec->total ? STORE_FOUND : STORE_ABSENT;
}

bool run_measure(const run_plan *plan, job_progress *out) {
    const spec *what = plan->spec;
    if (what->task_count > 0) {
        int64_t blocks = what->total / plan->shard.count;
        *out = (job_progress){.total = blocks + (item_in_block(plan->shard, blocks) < what->total)};
        return true;
    }
    store_tally tally = {0};
    const char *generator = what->generator == NULL ? NULL : what->generator->name;
    bool counted = plan->disk == NULL || store_count(plan->disk, generator, 0, &tally);
    *out = (job_progress){.position = INT64_MIN, .total = tally.entries / plan->shard.count};
    return counted;
}

static void await_cache(run *self) {
    self->stuck_workers++;
    sleep_seconds(RETRY_SECONDS);
    self->stuck_workers--;
}

/* With the mutex held. Gives NULL when there is no more to do. */
static run_item *claim(run *self) {
    while (!self->stopping && !self->exhausted) {
        if (self->claimed - self->stored == WINDOW_ITEMS || self->waiting_bytes > WINDOW_BYTES) {
            pthread_cond_wait(&self->has_room, &self->mutex);
            continue;
        }
        run_item *slot = &self->window[self->claimed % WINDOW_ITEMS];
        store_result result = next_item(self->plan, self->next_position, slot);
        if (result == STORE_FOUND) {
            self->next_position = slot->position + 1;
            self->claimed++;
            return slot;
        }
        self->exhausted = result == STORE_ABSENT;
        if (!self->exhausted) {
            pthread_mutex_unlock(&self->mutex);
            await_cache(self);
            pthread_mutex_lock(&self->mutex);
        }
    }
    return NULL;
}

static size_t weight(const run_item *slot) {
    return (slot->to_store == NULL ? 0 : slot->to_store->row.body.size) + 3 * slot->url.size;
}

static bool is_round_due(const run *self) {
    size_t count = self->ready - self->stored;
    return count >= WINDOW_ITEMS / 2 || (count > 0 && self->waiting_bytes >= WINDOW_BYTES / 2) ||
           (self->exhausted && self->ready == self->claimed) || self->stopping;
}

static void *work(void *argument) {
    run *self = argument;
    bool gives_way = self->workers++ < RUN_YIELDING_WORKERS && self->plan->give_way != NULL;
    pthread_mutex_lock(&self->mutex);
    for (run_item *slot; (slot = claim(self)) != NULL;) {
        pthread_mutex_unlock(&self->mutex);
        double started = thread_seconds();
        bool done;
        while (!(done = run_item_work(self->plan, slot)) && !self->stopping) {
            await_cache(self);
        }
        pthread_mutex_lock(&self->mutex);
        self->finished[slot - self->window] = done;
        self->waiting_bytes += weight(slot);
        while (self->ready < self->claimed && self->finished[self->ready % WINDOW_ITEMS]) {
            self->ready++;
        }
        if (is_round_due(self)) {
            pthread_cond_signal(&self->has_results);
        }
        if (gives_way) {
            pthread_mutex_unlock(&self->mutex);
            self->plan->give_way(self->plan->user, thread_seconds() - started);
            pthread_mutex_lock(&self->mutex);
        }
    }
    pthread_cond_signal(&self->has_results);
    pthread_mutex_unlock(&self->mutex);
    return NULL;
}

static bool store_round(run *self, size_t end) {
    store_batch batch = {
        .rows = self->rows, .used_ids = self->used_ids, .dropped_ids = self->dropped_ids};
    for (size_t at = self->stored; at < end; at++) {
        const run_item *slot = &self->window[at % WINDOW_ITEMS];
        if (slot->to_store != NULL) {
            store_row *row = &self->rows[batch.row_count++];
            *row = slot->to_store->row;
            /* Or a nightly pass over the cache would wipe out the order of eviction. */
            row->keeps_age = self->plan->spec->task_count == 0;
            batch.corrects |= slot->outcome == ITEM_CHANGED;
        } else if (slot->drops_row) {
            self->dropped_ids[batch.dropped_count++] = slot->key.id;
        } else if (slot->was_cached && self->plan->spec->mode == JOB_FILL &&
                   self->plan->spec->task_count > 0) {
            /* Or the rest of the job might evict what it found already there. */
            self->used_ids[batch.used_count++] = slot->key.id;
        }
    }
    return batch.row_count + batch.used_count + batch.dropped_count == 0 ||
           store_write(self->plan->disk, &batch);
}

/* Counts the items up to `end`, and gives how many findings they made. */
static size_t count_round(run *self, size_t end) {
    job *state = self->state;
    job_progress *progress = &state->progress;
    size_t count = 0;
    for (size_t at = self->stored; at < end; at++) {
        run_item *slot = &self->window[at % WINDOW_ITEMS];
        if (slot->outcome == ITEM_FATAL) {
            state->state = JOB_FAILED;
            fail_with(&state->error, "%s", buffer_string(&slot->reason));
            break;
        }
        progress->position = slot->position + 1;
        progress->skipped += slot->outcome == ITEM_SKIPPED;
        progress->generated += slot->outcome == ITEM_GENERATED || slot->outcome == ITEM_CHANGED;
        progress->changed += slot->outcome == ITEM_CHANGED;
        progress->failed += slot->outcome == ITEM_FAILED;
        if (slot->cached_bytes > 0) {
            progress->bytes += store_cost(slot->cached_bytes, slot->url.size);
        }
        if (slot->outcome >= ITEM_CHANGED) {
            /* A request with long lists can be megabytes. Its start is enough to know it by. */
            if (slot->url.size > LONGEST_FINDING_URL) {
                slot->url.data[LONGEST_FINDING_URL] = '\0';
            }
            self->findings[count++] = (job_finding){
                buffer_string(&slot->url), slot->outcome == ITEM_FAILED ? "failed" : "changed",
                buffer_string(&slot->reason)};
        }
        if (slot->manifest_entry.size > 0) {
            exporter_list(self->plan->out, buffer_text(&slot->manifest_entry));
        }
    }
    progress->total = progress->total > job_done(progress) ? progress->total : job_done(progress);
    return count;
}

static void watch_budget(run *self, size_t end) {
    const run_plan *plan = self->plan;
    if (plan->disk == NULL || plan->spec->mode == JOB_VERIFY) {
        return;
    }
    store_status status = store_status_of(plan->disk);
    bool outgrown = plan->spec->task_count > 0 && self->state->progress.bytes > status.capacity;
    for (size_t at = self->stored; at < end; at++) {
        const item *fresh = self->window[at % WINDOW_ITEMS].to_store;
        outgrown |= fresh != NULL && !store_can_keep(&status, &fresh->row);
    }
    if (outgrown) {
        fail_with(
            &self->state->warning,
            "The job's output is more than the cache budget of %lld MiB holds, so not all of it "
            "stays cached. Raise --cache-mb.",
            (long long)status.budget >> 20);
    }
}

/* A cache that cannot be used holds the job up, as counting unstored items as done would be false.
 */
static void watch_cache(run *self, bool troubled) {
    job *state = self->state;
    if (!troubled) {
        self->trouble_since = 0;
        return;
    }
    self->trouble_since = self->trouble_since == 0 ? clock_now() : self->trouble_since;
    if (clock_now() - self->trouble_since > self->plan->patience_seconds) {
        state->state = JOB_FAILED;
        fail_with(&state->error,
                  "The cache cannot be used. Free its disk or its lock, and run again.");
    }
    store_maintain(self->plan->disk);
    sleep_seconds(RETRY_SECONDS);
}

static void release(run *self, size_t end) {
    size_t bytes = 0;
    for (size_t at = self->stored; at < end; at++) {
        bytes += weight(&self->window[at % WINDOW_ITEMS]);
        run_item_clear(&self->window[at % WINDOW_ITEMS]);
    }
    pthread_mutex_lock(&self->mutex);
    for (; self->stored < end; self->stored++) {
        self->finished[self->stored % WINDOW_ITEMS] = false;
    }
    self->waiting_bytes -= bytes;
    pthread_cond_broadcast(&self->has_room);
    pthread_mutex_unlock(&self->mutex);
}

/* Stores, counts and reports what is ready. False when the run is over. */
static bool do_round(run *self) {
    job *state = self->state;
    pthread_mutex_lock(&self->mutex);
    double deadline = clock_now() + ROUND_SECONDS;
    while (!is_round_due(self) &&
           condition_wait_until(&self->has_results, &self->mutex, deadline)) {
    }
    size_t end = self->ready;
    bool is_last = self->exhausted && self->ready == self->claimed;
    pthread_mutex_unlock(&self->mutex);

    bool stored = store_round(self, end);
    watch_cache(self, !stored || self->stuck_workers > 0);
    end = stored ? end : self->stored;
    size_t findings = count_round(self, end);
    watch_budget(self, end);
    if (is_last && stored && state->state == JOB_RUNNING) {
        state->state = JOB_DONE;
        state->progress.total =
            job_done(&state->progress); /* A cache changes while it is walked. */
    }
    state->finished_at = state->state == JOB_RUNNING ? 0 : time(NULL);
    bool wanted = self->plan->report(self->plan->user, state, self->findings, findings);
    release(self, end);
    return wanted && state->state == JOB_RUNNING;
}

static void supervise(run *self) {
    pthread_t threads[MAX_THREADS];
    int started = 0;
    while (started < self->plan->threads && started < MAX_THREADS &&
           thread_start(&threads[started], "seedbed-job", work, self)) {
        started++;
    }
    if (started == 0) {
        self->state->state = JOB_FAILED;
        fail_with(&self->state->error, "No thread could be started.");
    }
    while (do_round(self)) {
    }
    pthread_mutex_lock(&self->mutex);
    self->stopping = true;
    pthread_cond_broadcast(&self->has_room);
    pthread_mutex_unlock(&self->mutex);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
    /* The items that were in hand are not wasted. */
    if (self->state->state == JOB_RUNNING && self->ready > self->stored &&
        self->trouble_since == 0) {
        do_round(self);
    }
}

void run_job(const run_plan *plan, job *state) {
    state->state = JOB_RUNNING;
    run *self = calloc(1, sizeof *self);
    if (self == NULL) {
        state->state = JOB_FAILED;
        state->finished_at = time(NULL);
        fail_with(&state->error, "Memory ran out.");
        plan->report(plan->user, state, NULL, 0);
        return;
    }
    self->plan = plan;
    self->state = state;
    self->next_position = state->progress.position;
    pthread_mutex_init(&self->mutex, NULL);
    condition_init(&self->has_room);
    condition_init(&self->has_results);
    supervise(self);
    for (size_t i = 0; i < WINDOW_ITEMS; i++) {
        run_item_clear(&self->window[i]);
    }
    pthread_cond_destroy(&self->has_results);
    pthread_cond_destroy(&self->has_room);
    pthread_mutex_destroy(&self->mutex);
    free(self);
}
