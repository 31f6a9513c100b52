/* What a job does with one item, short of writing it to the cache. Private to jobs/. */
#ifndef SERVICE_RUN_ITEM_H
#define SERVICE_RUN_ITEM_H

#include "run.h"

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

/* False if the cache could not be read. Nothing is done then, and it can be tried again. */
SB_MUST_USE bool run_item_work(const run_plan *plan, run_item *self);
void run_item_clear(run_item *self);

#endif
