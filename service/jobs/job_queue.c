#include "job_queue.h"

#include "job_packs.h"
#include "run.h"
#include "shared_memo.h"
#include "threading.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_UNFINISHED = 1000, KEEP_SECONDS = 30 * 24 * 60 * 60 };

#define SAVE_SECONDS 0.2
#define CHECK_SECONDS 0.25
#define RETRY_SECONDS 0.5
#define PRUNE_SECONDS 3600.0

struct job_queue {
    job_queue_config config;
    char *path;
    job_store *_Atomic file; /* NULL while another daemon has it, or there is no room for it. */
    pthread_t thread;
    int64_t waiting_job; /* The latest whose wait was logged. */
    _Atomic int64_t cancellations, generated, skipped, changed, failed;

    pthread_mutex_t mutex;
    pthread_cond_t wake;
    bool has_news;
    failure why_no_file;
    _Atomic bool stopping;
    pacer pace;
};

/* Watches over the file meanwhile. False if the queue is stopping. */
static bool rest(job_queue *self, double seconds) {
    double deadline = clock_now() + seconds;
    pthread_mutex_lock(&self->mutex);
    while (!self->has_news && clock_now() < deadline) {
        if (!condition_wait_until(&self->wake, &self->mutex, clock_now() + CHECK_SECONDS) &&
            self->file != NULL) {
            pthread_mutex_unlock(&self->mutex);
            job_store_check(self->file);
            pthread_mutex_lock(&self->mutex);
        }
    }
    self->has_news = self->stopping;
    pthread_mutex_unlock(&self->mutex);
    return !self->stopping;
}

static void wake(job_queue *self) {
    pthread_mutex_lock(&self->mutex);
    self->has_news = true;
    pthread_cond_signal(&self->wake);
    pthread_mutex_unlock(&self->mutex);
}

/* The job that is running. */
typedef struct tracker {
    job_queue *queue;
    job_progress reported;
    double saved_at;
    int64_t cancellations;
    bool cancelled;
} tracker;

static void note_if_ended(void *user, const job *found) {
    ((tracker *)user)->cancelled = found->finished_at != 0;
}

static bool is_cancelled(tracker *track, const job *state) {
    job_queue *queue = track->queue;
    int64_t cancellations = queue->cancellations;
    failure why;
    if (cancellations != track->cancellations) {
        track->cancelled = true; /* It stays so if the job has been pruned since. */
        if (job_store_visit(queue->file, sb_text_of(state->id),
                            &(job_visitor){.job = note_if_ended, .user = track}, &why)) {
            track->cancellations = cancellations;
        } else {
            track->cancelled = false;
        }
    }
    return track->cancelled;
}

/* Waits out a full disk, as going on would lose findings. */
static void save(tracker *track, const job *state, const job_finding *findings, size_t count) {
    failure why;
    for (bool told = false; !job_store_save(track->queue->file, state, findings, count, &why);
         told = true) {
        if (!told) {
            log_line("job %s waits, as %s", state->id, why.text);
        }
        if (!rest(track->queue, RETRY_SECONDS)) {
            break;
        }
    }
    track->saved_at = clock_now();
}

static bool on_report(void *user, const job *state, const job_finding *findings, size_t count) {
    tracker *track = user;
    job_queue *queue = track->queue;
    const job_progress *now = &state->progress;
    job_progress before = track->reported;
    track->reported = *now;
    queue->generated += now->generated - before.generated;
    queue->skipped += now->skipped - before.skipped;
    queue->changed += now->changed - before.changed;
    queue->failed += now->failed - before.failed;

    int64_t room = JOB_MAX_FINDINGS - before.changed - before.failed;
    count = (int64_t)count < room ? count : (size_t)(room > 0 ? room : 0);
    bool stopping = queue->stopping;
    if (count > 0 || stopping || state->state != JOB_RUNNING ||
        clock_now() > track->saved_at + SAVE_SECONDS) {
        save(track, state, findings, count);
    }
    return !stopping && !is_cancelled(track, state);
}

void job_queue_allow(job_queue *self, int threads) { self->pace.free_threads = threads; }

static run_plan plan_for(const job_queue *self, const spec *what) {
    return (run_plan){.spec = what,
                      .shard = WHOLE_SPEC,
                      .engine = self->config.engine,
                      .threads = self->config.threads,
                      .disk = self->config.disk,
                      .done_before = INT64_MIN,
                      .patience_seconds = INFINITY,
                      .waits_for_memory = true};
}

/* A job has a memo of its own. Its threads rest in the middle of making a value, and a live request
 * must never wait for that. False if the run could not begin. */
static bool run_spec(tracker *track, job *state, const spec *what) {
    job_queue *queue = track->queue;
    shared_memo memo;
    shared_memo_init(&memo, queue->config.engine->memo->budget);
    sb_engine engine = *queue->config.engine;
    engine.memo = &memo.store;
    run_plan plan = plan_for(queue, what);
    plan.engine = &engine;
    plan.pace = &queue->pace;
    plan.report = on_report;
    plan.user = track;
    track->reported = state->progress;
    state->state = JOB_RUNNING;
    save(track, state, NULL, 0);
    bool began = run_job(&plan, state);
    shared_memo_destroy(&memo);
    return began;
}

/* False if the job must wait for memory or for a thread. */
static bool run_stored(tracker *track, job *state, sb_text text) {
    sb_problems problems;
    problems.count = 0;
    spec what;
    /* Its offsets mean the days that they meant when it was accepted. */
    calendar days = {.secret = track->queue->config.daily_secret, .now = state->created_at};
    sb_status status = job_spec_parse(track->queue->file, state, text, track->queue->config.engine,
                                      days, &problems, &what);
    bool began = status != SB_NO_MEMORY;
    if (status == SB_OK) {
        began = run_spec(track, state, &what);
    } else if (began) {
        /* It was accepted once, but the limits may have been lowered since. */
        state->state = JOB_FAILED;
        state->finished_at = time(NULL);
        fail_with(&state->error, "%s", problems.count > 0 ? problems.items[0].message : "");
        save(track, state, NULL, 0);
    }
    spec_free(&what);
    const job_progress *progress = &state->progress;
    if (state->finished_at != 0) {
        log_line("job %s %s: %lld generated, %lld skipped, %lld changed, %lld failed. %s%s",
                 state->id, job_state_names[state->state], (long long)progress->generated,
                 (long long)progress->skipped, (long long)progress->changed,
                 (long long)progress->failed, state->warning.text, state->error.text);
    }
    return began;
}

/* Runs the next job if there is one, and gives how long to rest after. */
static double take_turn(job_queue *self) {
    failure why;
    bool later;
    if (self->file == NULL) {
        self->file = job_store_open(self->path, &later, &why);
    }
    if (self->file == NULL) {
        pthread_mutex_lock(&self->mutex);
        self->why_no_file = why;
        pthread_mutex_unlock(&self->mutex);
        return RETRY_SECONDS;
    }
    /* What is not pruned now is pruned on a later turn. */
    bool fine = job_store_prune(self->file, time(NULL) - KEEP_SECONDS, self->config.keep, &why);
    tracker track = {.queue = self, .cancellations = self->cancellations};
    job state;
    buffer text = {0};
    fine &= job_store_next(self->file, &state, &text, &why);
    bool has_job = state.number != 0 && text.size > 0 && self->config.disk != NULL;
    bool ran = has_job && run_stored(&track, &state, buffer_text(&text));
    buffer_free(&text);
    if (has_job && !ran && self->waiting_job != state.number) {
        log_line("job %s waits, as memory or threads ran out.", state.id);
        self->waiting_job = state.number;
    }
    if (has_job) {
        return ran ? 0 : RETRY_SECONDS;
    }
    return fine ? PRUNE_SECONDS : RETRY_SECONDS;
}

static void *run_queue(void *argument) {
    job_queue *self = argument;
    thread_make_background();
    while (rest(self, take_turn(self))) {
    }
    return NULL;
}

job_queue *job_queue_start(const job_queue_config *config, failure *why) {
    bool later;
    job_store *file = job_store_open(config->path, &later, why);
    if (file == NULL && !later) {
        return NULL;
    }
    job_queue *self = must_allocate(sizeof *self);
    self->config = *config;
    self->path = must_copy(config->path);
    self->file = file;
    self->why_no_file = file == NULL ? *why : (failure){""};
    pthread_mutex_init(&self->mutex, NULL);
    condition_init(&self->wake);
    pacer_init(&self->pace);
    must_start_thread(&self->thread, "seedbed-jobs", run_queue, self);
    return self;
}

void job_queue_halt(job_queue *self) {
    if (self != NULL) {
        self->stopping = true;
        wake(self);
    }
}

void job_queue_stop(job_queue *self) {
    if (self != NULL) {
        job_queue_halt(self);
        pthread_join(self->thread, NULL);
        job_store_close(self->file);
        pthread_cond_destroy(&self->wake);
        pthread_mutex_destroy(&self->mutex);
        pacer_destroy(&self->pace);
        free(self->path);
        free(self);
    }
}

static bool owns_file(job_queue *self, failure *why) {
    bool owns = self->file != NULL;
    if (!owns) {
        pthread_mutex_lock(&self->mutex);
        *why = self->why_no_file;
        pthread_mutex_unlock(&self->mutex);
    }
    return owns;
}

static bool enqueue(job_queue *self, const spec *what, int64_t accepted_at, sb_text text,
                    json_t **out, failure *why) {
    if (job_store_unfinished(self->file) >= MAX_UNFINISHED) {
        return fail_with(why, "%d jobs are waiting already", MAX_UNFINISHED);
    }
    run_plan plan = plan_for(self, what);
    job_progress progress;
    if (!run_measure(&plan, &progress)) {
        return fail_with(why, "the cache cannot be read just now");
    }
    job added = job_make(what->mode, progress);
    added.created_at = accepted_at;
    /* The reply is made first, as a job that is stored must not be answered with an error. */
    json_t *document = job_document(&added);
    if (document == NULL || !job_add_with_packs(self->file, &added, text, what, why)) {
        json_decref(document);
        return false;
    }
    wake(self);
    *out = document;
    return true;
}

job_answer job_queue_submit(job_queue *self, sb_text spec_text, sb_problems *problems, json_t **out,
                            failure *why) {
    spec what;
    calendar days = {.secret = self->config.daily_secret, .now = time(NULL)};
    sb_status status = spec_parse(spec_text, NULL, self->config.engine, days, problems, &what);
    if (status == SB_OK && self->config.disk == NULL) {
        status = sb_report(problems, SB_IMPOSSIBLE, "",
                           "Jobs work on the database, and this daemon runs with --cache-mb 0.");
    }
    fail_with(why, "memory ran out");
    bool added = status == SB_OK && owns_file(self, why) &&
                 enqueue(self, &what, days.now, spec_text, out, why);
    spec_free(&what);
    if (status == SB_INVALID || status == SB_IMPOSSIBLE) {
        return status == SB_INVALID ? JOB_SPEC_INVALID : JOB_SPEC_IMPOSSIBLE;
    }
    if (status == SB_NOT_FOUND) {
        return JOB_PACK_NOT_FOUND;
    }
    return added ? JOB_ANSWERED : JOB_UNAVAILABLE;
}

typedef struct listing {
    json_t *jobs, *findings;
    bool has_job;
} listing;

static void list_job(void *user, const job *found) {
    listing *list = user;
    list->has_job = true;
    json_array_append_new(list->jobs, job_document(found));
}

static void list_finding(void *user, const job_finding *found) {
    json_array_append_new(((listing *)user)->findings, finding_document(found));
}

job_answer job_queue_describe(job_queue *self, sb_text id, json_t **out, failure *why) {
    listing list = {.jobs = json_array(), .findings = json_array()};
    job_visitor visitor = {list_job, id.data == NULL ? NULL : list_finding, &list};
    job_answer answer = JOB_ANSWERED;
    if (!owns_file(self, why) || !job_store_visit(self->file, id, &visitor, why)) {
        answer = JOB_UNAVAILABLE;
    } else if (id.data == NULL) {
        *out = json_pack("{sO}", "jobs", list.jobs);
    } else if (!list.has_job) {
        answer = JOB_NOT_FOUND;
    } else {
        *out = json_incref(json_array_get(list.jobs, 0));
        json_object_set(*out, "findings", list.findings);
    }
    json_decref(list.jobs);
    json_decref(list.findings);
    return answer;
}

job_answer job_queue_cancel(job_queue *self, sb_text id, json_t **out, failure *why) {
    if (!owns_file(self, why) || !job_store_cancel(self->file, id, why)) {
        return JOB_UNAVAILABLE;
    }
    self->cancellations++;
    return job_queue_describe(self, id, out, why);
}

job_figures job_queue_figures(job_queue *self) {
    job_store *file = self->file;
    return (job_figures){file == NULL ? 0 : job_store_unfinished(file), self->generated,
                         self->skipped, self->changed, self->failed};
}
