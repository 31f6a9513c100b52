/* Which items a run has, and in what order. */
#include "hash.h"
#include "run_item.h"

/* Each block of `count` items gives one to every shard. Which one is turned by a hash, or a spec
 * whose cost repeats with the same period would load the shards unevenly. */
static int64_t item_in_block(shard part, int64_t block) {
    uint64_t turn = hash_mix(0, (uint64_t)block) % (uint64_t)part.count;
    return block * part.count + (part.index + (int64_t)turn) % part.count;
}

static store_result next_cached(const run_plan *plan, int64_t position, run_item *out) {
    const sb_generator *only = plan->spec->generator;
    for (; plan->disk != NULL && position < INT64_MAX; position = out->position + 1) {
        buffer_free(&out->url);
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

store_result run_next_item(const run_plan *plan, int64_t position, run_item *out) {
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

bool run_seems_filled(const run_plan *plan, int64_t position) {
    enum { SAMPLES = 64 };
    bool filled = position > 0 && position <= plan->spec->total;
    for (int64_t i = 0; i < SAMPLES && filled; i++) {
        run_item sample = {0};
        filled = run_next_item(plan, (position - 1) * i / (SAMPLES - 1), &sample) == STORE_FOUND &&
                 run_item_work(plan, &sample, NULL) == ATTEMPT_FINISHED && sample.was_cached;
        run_item_clear(&sample);
    }
    return filled;
}
