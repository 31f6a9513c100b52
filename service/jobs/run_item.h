/* What a job does with one item, short of writing it to the cache. Private to jobs/. */
#ifndef SERVICE_RUN_ITEM_H
#define SERVICE_RUN_ITEM_H

#include "run.h"

/* How many items the workers may run ahead of the first that is not finished and counted. */
enum { RUN_WINDOW_ITEMS = 2048 };

typedef enum item_outcome {
    ITEM_SKIPPED,
    ITEM_GENERATED,
    ITEM_CHANGED,
    ITEM_FAILED,
    ITEM_FATAL /* The job cannot go on. */
} item_outcome;

/* Start from {0}. */
typedef struct run_item {
    /* Which it is: a spec's item by its number, or a cached one by its key and URL. */
    int64_t position, number;
    store_key key;
    buffer url;

    item_outcome outcome;
    buffer reason;       /* Unless it was plainly skipped or generated. */
    item *to_store;      /* Optional. */
    bool was_cached;     /* Its row is there and stays. */
    bool drops_row;      /* Its row is of no use, and is to be deleted. */
    size_t cached_bytes; /* What it takes in the cache. */
    buffer manifest_entry;
} run_item;

/* Identifies the shard's first item at or after `position`. */
store_result run_next_item(const run_plan *plan, int64_t position, run_item *out);

typedef enum item_attempt {
    ATTEMPT_FINISHED, /* It has its outcome. After any other, it can be tried again. */
    ATTEMPT_NO_CACHE,
    ATTEMPT_NO_MEMORY,
    ATTEMPT_CANCELLED
} item_attempt;

SB_MUST_USE item_attempt run_item_work(const run_plan *plan, run_item *self, sb_progress *progress);
void run_item_clear(run_item *self);

#endif
