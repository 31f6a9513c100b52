/* Runs a spec on several threads, for the daemon's jobs and for `seedbed batch` alike.
 *
 * Items finish in any order, but are stored and counted in theirs. So at any moment all before one
 * position are wholly done, and that position is all a job needs in order to resume. */
#ifndef SERVICE_RUN_H
#define SERVICE_RUN_H

#include "export.h"
#include "spec.h"

typedef struct shard {
    int64_t index, count;
} shard;

#define WHOLE_SPEC ((shard){0, 1})

/* A core for the event loop, and one for what feeds it: the network stack, or a proxy. */
enum { RUN_YIELDING_WORKERS = 2 };

typedef struct run_plan {
    const spec *spec;
    shard shard;
    const sb_engine *engine;
    int threads;
    store *disk;   /* Optional. */
    exporter *out; /* Optional. */
    /* Items before this position were done by an earlier run. They are skipped, and only exported.
     */
    int64_t done_before;
    /* How long to keep trying a cache that cannot be used, before the job fails. */
    double patience_seconds;

    /* Called on the running thread, several times a second, with the findings since the last call.
     * False stops the run. */
    bool (*report)(void *user, const job *state, const job_finding *findings, size_t count);
    /* Optional. The first RUN_YIELDING_WORKERS call it between items, with the processor time of
     * the last, and it may hold them back. */
    void (*give_way)(void *user, double item_seconds);
    void *user;
} run_plan;

/* A new job's position and total. False if the cache cannot be read. */
SB_MUST_USE bool run_measure(const run_plan *plan, job_progress *out);

/* Goes on from the job's position, and leaves it done, failed, or still running if it was stopped.
 */
void run_job(const run_plan *plan, job *state);

#endif
