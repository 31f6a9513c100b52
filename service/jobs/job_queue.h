/* The daemon's jobs. They run one after another, on the cores that live requests leave. Any thread
 * may call these; all but the last three may wait for the disk. */
#ifndef SERVICE_JOB_QUEUE_H
#define SERVICE_JOB_QUEUE_H

#include "job_record.h"
#include "pipeline.h"
#include "store.h"

typedef struct job_queue_config {
    const char *path;
    store *disk; /* Without one, new jobs are refused and old ones wait. */
    const sb_engine *engine;
    int threads;
    int keep; /* How many ended jobs stay listed. */
    sb_text daily_secret;
} job_queue_config;

typedef struct job_queue job_queue;

/* Resumes the jobs in the file. If another daemon has it, or the disk is full, they resume when
 * that passes. */
job_queue *job_queue_start(const job_queue_config *config, failure *why);
/* Halts the queue, waits for that, and frees it. Takes NULL too. */
void job_queue_stop(job_queue *self);

typedef enum job_answer {
    JOB_ANSWERED,
    JOB_SPEC_INVALID, /* See the problems. */
    JOB_SPEC_IMPOSSIBLE,
    JOB_PACK_NOT_FOUND,
    JOB_NOT_FOUND,
    JOB_UNAVAILABLE /* See the failure. */
} job_answer;

/* An answered job is on the disk. */
job_answer job_queue_submit(job_queue *self, sb_text spec_text, sb_problems *problems, json_t **out,
                            failure *why);
/* One job with its findings, or {"jobs": [...]} if `id` has no data. */
job_answer job_queue_describe(job_queue *self, sb_text id, json_t **out, failure *why);
job_answer job_queue_cancel(job_queue *self, sb_text id, json_t **out, failure *why);

/* Cancels the items in hand, and begins no more. The job resumes on the next start. Takes NULL too.
 */
void job_queue_halt(job_queue *self);

/* Tells how many of a job's threads may work without rest. The others have a small share. */
void job_queue_allow(job_queue *self, int threads);

/* Item counts are since the start. */
typedef struct job_figures {
    int64_t unfinished, generated, skipped, changed, failed;
} job_figures;

job_figures job_queue_figures(job_queue *self);

#endif
