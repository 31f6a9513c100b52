#include "run.h"

#include "container.h"
#include "threading.h"
#include "unwritten.h"

#include <stdlib.h>
#include <time.h>

/* A round is taken when the workers have filled half of the window. */
enum { WINDOW_ITEMS = RUN_WINDOW_ITEMS, WINDOW_BYTES = 16 << 20, MAX_THREADS = 256 };
enum { LONGEST_FINDING_URL = 8192 };

#define ROUND_SECONDS 0.1
#define RETRY_SECONDS 0.1

typedef struct worker {
    sb_progress progress;
    struct run *owner;
    paced_thread pacing;
    pthread_t thread;
} worker;

typedef struct run {
    const run_plan *plan;
    job *state;           /* Counts what is stored. */
    job ahead;            /* Counts what is in `pending` too. */
    double trouble_since; /* When the cache began to fail, or 0. */
    atomic_int stuck_workers;
    atomic_bool stopping, told_of_memory;
    worker workers[MAX_THREADS];

    pthread_mutex_t mutex;
    pthread_cond_t has_room, has_results;
    int64_t next_position;
    bool exhausted;
    /* Counts of items, which index the window in turn. Each is at most the one before it. */
    size_t claimed, ready, gathered, counted;
    size_t waiting_bytes;
    bool finished[WINDOW_ITEMS];
    size_t weights[WINDOW_ITEMS];
    run_item window[WINDOW_ITEMS];

    job_finding findings[WINDOW_ITEMS];
    unwritten pending;
} run;

static void await_cache(run *self) {
    self->stuck_workers++;
    sleep_seconds(RETRY_SECONDS);
    self->stuck_workers--;
}

/* It waits longer than for the cache, as each try may be seconds of work. */
static void await_memory(run *self) {
    enum { NAPS = 10 };
    if (!atomic_exchange(&self->told_of_memory, true)) {
        log_line("job %s waits, as memory ran out.", self->ahead.id);
    }
    for (int i = 0; i < NAPS && !self->stopping; i++) {
        sleep_seconds(RETRY_SECONDS);
    }
}

/* With the mutex held. Gives NULL when there is no more to do. */
static run_item *claim(run *self) {
    while (!self->stopping && !self->exhausted) {
        if (self->claimed - self->counted == WINDOW_ITEMS || self->waiting_bytes > WINDOW_BYTES) {
            pthread_cond_wait(&self->has_room, &self->mutex);
            continue;
        }
        run_item *slot = &self->window[self->claimed % WINDOW_ITEMS];
        store_result result = run_next_item(self->plan, self->next_position, slot);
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
    size_t count = self->ready - self->counted;
    return count >= WINDOW_ITEMS / 2 || (count > 0 && self->waiting_bytes >= WINDOW_BYTES / 2) ||
           (self->exhausted && self->ready == self->claimed) || self->stopping;
}

static bool take_step(sb_progress *progress, double work) {
    (void)work;
    worker *me = CONTAINER_OF(progress, worker, progress);
    run *self = me->owner;
    if (self->plan->pace != NULL) {
        pacer_rest(self->plan->pace, &me->pacing, &self->stopping);
    }
    return !self->stopping;
}

/* False if the run was stopped first. */
static bool finish_item(worker *me, run_item *slot) {
    run *self = me->owner;
    while (take_step(&me->progress, 0)) {
        item_attempt attempt = run_item_work(self->plan, slot, &me->progress);
        if (attempt == ATTEMPT_FINISHED) {
            return true;
        }
        if (attempt == ATTEMPT_NO_CACHE) {
            await_cache(self);
        } else if (attempt == ATTEMPT_NO_MEMORY) {
            await_memory(self);
        }
    }
    return false;
}

static void *work(void *argument) {
    worker *me = argument;
    run *self = me->owner;
    if (self->plan->pace != NULL) {
        thread_make_background();
    }
    pthread_mutex_lock(&self->mutex);
    for (run_item *slot; (slot = claim(self)) != NULL;) {
        pthread_mutex_unlock(&self->mutex);
        bool finished = finish_item(me, slot);
        pthread_mutex_lock(&self->mutex);
        size_t index = (size_t)(slot - self->window);
        self->finished[index] = finished;
        self->weights[index] = weight(slot);
        self->waiting_bytes += self->weights[index];
        while (self->ready < self->claimed && self->finished[self->ready % WINDOW_ITEMS]) {
            self->ready++;
        }
        if (is_round_due(self)) {
            pthread_cond_signal(&self->has_results);
        }
    }
    pthread_cond_signal(&self->has_results);
    pthread_mutex_unlock(&self->mutex);
    return NULL;
}

static void warn_of_budget(run *self, const store_status *status) {
    fail_with(&self->ahead.warning,
              "The job's output is more than the cache budget of %lld MiB holds, so not all of it "
              "stays cached. Raise --cache-mb.",
              (long long)status->budget >> 20);
}

/* Moves what the items up to `end` ask of the cache into `pending`. */
static void gather(run *self, size_t end) {
    const run_plan *plan = self->plan;
    if (plan->disk == NULL) {
        return;
    }
    store_status status = store_status_of(plan->disk);
    for (; self->gathered < end; self->gathered++) {
        run_item *slot = &self->window[self->gathered % WINDOW_ITEMS];
        if (slot->to_store != NULL && !store_can_keep(&status, &slot->to_store->row)) {
            warn_of_budget(self, &status);
        }
        unwritten_add(&self->pending, plan->spec, slot);
    }
}

/* A finding is reported once, with a state that counts it, so all before it must be stored. */
static bool has_findings(const run *self, size_t end) {
    bool found = false;
    for (size_t at = self->counted; at < end; at++) {
        found |= self->window[at % WINDOW_ITEMS].outcome >= ITEM_CHANGED;
    }
    return found;
}

static bool write_pending(run *self) {
    double started = thread_seconds();
    bool written = unwritten_write(&self->pending, self->plan->disk);
    if (self->plan->pace != NULL) {
        pacer_charge(self->plan->pace, thread_seconds() - started);
    }
    return written;
}

/* Counts the items up to `end`, and gives how many findings they made. */
static size_t count_round(run *self, size_t end) {
    job *state = &self->ahead;
    job_progress *progress = &state->progress;
    size_t count = 0;
    for (size_t at = self->counted; at < end; at++) {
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

static void watch_budget(run *self) {
    const run_plan *plan = self->plan;
    if (plan->disk != NULL && plan->spec->mode != JOB_VERIFY && plan->spec->task_count > 0) {
        store_status status = store_status_of(plan->disk);
        if (self->ahead.progress.bytes > status.capacity) {
            warn_of_budget(self, &status);
        }
    }
}

/* A cache that cannot be used holds the job up, as counting unstored items as done would be false.
 */
static bool has_lost_patience(run *self, bool troubled) {
    if (!troubled) {
        self->trouble_since = 0;
        return false;
    }
    self->trouble_since = self->trouble_since == 0 ? clock_now() : self->trouble_since;
    store_maintain(self->plan->disk);
    sleep_seconds(RETRY_SECONDS);
    return clock_now() - self->trouble_since > self->plan->patience_seconds;
}

static void release(run *self, size_t end) {
    size_t bytes = 0;
    for (size_t at = self->counted; at < end; at++) {
        bytes += self->weights[at % WINDOW_ITEMS];
        run_item_clear(&self->window[at % WINDOW_ITEMS]);
    }
    pthread_mutex_lock(&self->mutex);
    for (; self->counted < end; self->counted++) {
        self->finished[self->counted % WINDOW_ITEMS] = false;
    }
    self->waiting_bytes -= bytes;
    pthread_cond_broadcast(&self->has_room);
    pthread_mutex_unlock(&self->mutex);
}

/* Counts and reports what is ready, and stores it if that is due. False when the run is over. */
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

    gather(self, end);
    bool writes = is_last || self->stopping || self->trouble_since != 0 ||
                  has_findings(self, end) || unwritten_is_due(&self->pending, self->plan->disk);
    bool failed = writes && !write_pending(self);
    end = failed ? self->counted : end;
    size_t findings = count_round(self, end);
    watch_budget(self);
    if (unwritten_is_empty(&self->pending)) {
        state->state = self->ahead.state;
        state->progress = self->ahead.progress;
        state->warning = self->ahead.warning;
        state->error = self->ahead.error;
    }
    if (has_lost_patience(self, failed || self->stuck_workers > 0)) {
        state->state = JOB_FAILED;
        fail_with(&state->error,
                  "The cache cannot be used. Free its disk or its lock, and run again.");
    }
    if (is_last && !failed && state->state == JOB_RUNNING) {
        state->state = JOB_DONE;
        /* A cache changes while it is walked. */
        state->progress.total = job_done(&state->progress);
    }
    state->finished_at = state->state == JOB_RUNNING ? 0 : time(NULL);
    bool wanted = self->plan->report(self->plan->user, state, self->findings, findings);
    release(self, end);
    return wanted && state->state == JOB_RUNNING;
}

/* False if no thread could be started. */
static bool supervise(run *self) {
    int started = 0;
    for (; started < self->plan->threads && started < MAX_THREADS; started++) {
        worker *next = &self->workers[started];
        *next = (worker){.progress = {take_step}, .owner = self, .pacing = {.rank = started}};
        if (!thread_start(&next->thread, "seedbed-job", work, next)) {
            break;
        }
    }
    if (started == 0) {
        return false;
    }
    while (do_round(self)) {
    }
    pthread_mutex_lock(&self->mutex);
    self->stopping = true;
    pthread_cond_broadcast(&self->has_room);
    pthread_mutex_unlock(&self->mutex);
    while (started > 0) {
        pthread_join(self->workers[--started].thread, NULL);
    }
    /* What was finished is not wasted. */
    bool has_more = self->ready > self->counted || !unwritten_is_empty(&self->pending);
    if (self->state->state == JOB_RUNNING && has_more && self->trouble_since == 0) {
        do_round(self);
    }
    return true;
}

bool run_job(const run_plan *plan, job *state) {
    state->state = JOB_RUNNING;
    run *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return false;
    }
    self->plan = plan;
    self->state = state;
    self->ahead = *state;
    self->next_position = state->progress.position;
    pthread_mutex_init(&self->mutex, NULL);
    condition_init(&self->has_room);
    condition_init(&self->has_results);
    bool started = supervise(self);
    unwritten_clear(&self->pending);
    for (size_t i = 0; i < WINDOW_ITEMS; i++) {
        run_item_clear(&self->window[i]);
    }
    pthread_cond_destroy(&self->has_results);
    pthread_cond_destroy(&self->has_room);
    pthread_mutex_destroy(&self->mutex);
    free(self);
    return started;
}
