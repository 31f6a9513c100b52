/* The jobs' SQLite file. It belongs to one process, whose threads may all call this. Every change
 * is on the disk when its call returns true. */
#ifndef SERVICE_JOB_STORE_H
#define SERVICE_JOB_STORE_H

#include "buffer.h"
#include "log.h"
#include "pack_store.h"

typedef enum job_mode { JOB_FILL, JOB_REGENERATE, JOB_VERIFY } job_mode;
typedef enum job_state { JOB_QUEUED, JOB_RUNNING, JOB_DONE, JOB_FAILED, JOB_CANCELLED } job_state;

/* By value, and ended by NULL. */
extern const char *const job_mode_names[];
extern const char *const job_state_names[];

/* An item is generated, skipped or failed. A changed one was generated too. */
typedef struct job_progress {
    int64_t position; /* Where the job resumes. The counts cover the items before that. */
    int64_t total, generated, skipped, changed, failed;
    int64_t bytes; /* What those items take in the cache. */
} job_progress;

static inline int64_t job_done(const job_progress *progress) {
    return progress->generated + progress->skipped + progress->failed;
}

enum { JOB_ID_SIZE = 16 };

typedef struct job {
    int64_t number;
    char id[JOB_ID_SIZE + 1];
    job_mode mode;
    job_state state;
    int64_t created_at, finished_at; /* Seconds since 1970, or 0. */
    job_progress progress;
    failure warning, error;
} job;

typedef struct job_finding {
    const char *url;
    const char *outcome; /* "failed" or "changed" */
    const char *reason;
} job_finding;

typedef struct job_store job_store;

/* Gives NULL and a reason on failure, with `later` set if another process has the file or the
 * disk is full. */
job_store *job_store_open(const char *path, bool *later, failure *why);
void job_store_close(job_store *self);

/* Writes the file again if it was deleted or damaged, as every other call does too. */
void job_store_check(job_store *self);

/* Sets the job's number. Its packs are kept, in this order, until it ends. */
SB_MUST_USE bool job_store_add(job_store *self, job *added, sb_text spec, const stored_pack *packs,
                               size_t pack_count, failure *why);

/* Saves a job with its new findings, unless it has ended meanwhile. If it now ends, its spec is
 * dropped. */
SB_MUST_USE bool job_store_save(job_store *self, const job *saved, const job_finding *findings,
                                size_t count, failure *why);

/* Ends a job as cancelled, unless it has ended. */
SB_MUST_USE bool job_store_cancel(job_store *self, sb_text id, failure *why);

/* Deletes the ended jobs that are older than `before`, or not among the latest `keep`. */
SB_MUST_USE bool job_store_prune(job_store *self, int64_t before, int keep, failure *why);

/* The first job that has not ended, with its spec. Its number is 0 if there is none. */
SB_MUST_USE bool job_store_next(job_store *self, job *out, buffer *spec, failure *why);

SB_MUST_USE bool job_store_visit_packs(job_store *self, const job *owner, pack_visitor *visitor,
                                       failure *why);

typedef struct job_visitor {
    void (*job)(void *user, const job *found);
    void (*finding)(void *user, const job_finding *found); /* Optional; follows its job. */
    void *user;
} job_visitor;

/* Visits the job called `id`, or all from the latest down if `id` has no data. */
SB_MUST_USE bool job_store_visit(job_store *self, sb_text id, const job_visitor *visitor,
                                 failure *why);

/* How many jobs have not ended. It touches no file. */
int job_store_unfinished(job_store *self);

#endif
