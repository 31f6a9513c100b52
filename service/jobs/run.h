/* Runs a spec on several threads, for the daemon's jobs and for `seedbed batch` alike.
 *
 * Items finish in any order, but are stored and counted in theirs. So at any moment all before one
 * position are wholly done, and that position is all a job needs in order to resume. */
#ifndef SERVICE_RUN_H
#define SERVICE_RUN_H

#include "export.h"
#include "pacer.h"
#include "spec.h"

typedef struct shard {
    int64_t index, count;
} shard;

#define WHOLE_SPEC ((shard){0, 1})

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
    bool waits_for_memory; /* Or else an item fails when memory runs out. */
    pacer *pace;           /* Optional. With one, the run's threads are in the background. */

    /* Called on the running thread, several times a second, with the findings since the last call.
     * The state counts only what is stored. False stops the run. */
    bool (*report)(void *user, const job *state, const job_finding *findings, size_t count);
    void *user;
} run_plan;

/* A new job's position and total. False if the cache cannot be read. */
SB_MUST_USE bool run_measure(const run_plan *plan, job_progress *out);

/* For a `fill` with tasks: whether the items before `position` still seem to be cached, going by a
 * sample that has the first, which is evicted soonest, and the last, which a power cut loses. */
bool run_seems_filled(const run_plan *plan, int64_t position);

/* Goes on from the job's position, and leaves it done, failed, or still running if it was stopped.
 * Stopping cancels the items in hand. False if there was no memory or thread to begin with. */
SB_MUST_USE bool run_job(const run_plan *plan, job *state);

#endif
