/* The daemon's cache: the memory tier in front of SQLite. It is never the reason a request fails.
 * Every item that it gives is held, and must be released. */
#ifndef SERVICE_CACHE_H
#define SERVICE_CACHE_H

#include "write_behind.h"

#include <seedbed/simulation.h>

typedef struct cache {
    sb_checkpoints checkpoints; /* Keeps them in this cache. */
    memory_tier *memory;
    store *disk; /* NULL when there is no database, and so is `writer`. */
    write_behind *writer;
    size_t transit_limit; /* For the items that are on their way to clients or to the disk. */
    _Atomic int64_t damaged_rows, checkpoints_loaded, checkpoints_saved;
} cache;

/* Borrows `disk`. */
cache *cache_create(store *disk, size_t memory_budget, size_t largest_reply);
/* Writes what is still queued. */
void cache_destroy(cache *self);

typedef enum item_source {
    FROM_MEMORY,
    FROM_DISK,
    FROM_FLIGHT, /* An identical request that was in flight. */
    FROM_GENERATOR,
    SOURCE_COUNT
} item_source;

typedef struct cache_answer {
    item *found;
    item_source source;
    /* If not 0, the reply is there, but a quick look could not fetch so many bytes. */
    size_t deferred_size;
} cache_answer;

typedef enum cache_effort {
    LOOK_IN_MEMORY, /* Makes nothing new. */
    LOOK_QUICKLY,   /* Takes some tens of microseconds at most. */
    LOOK_FULLY
} cache_effort;

/* If only the other form is kept, this one is made from it, once, and kept too. */
cache_answer cache_get(cache *self, const item_name *name, bool gzip, cache_effort effort);

/* Takes over a new item, and keeps it in the form that is wanted. NULL if memory ran out. */
item *cache_put(cache *self, item *fresh, const item_name *name, bool gzip);

/* Empties both tiers of one generator's items, or of all if `generator` is NULL. */
SB_MUST_USE bool cache_purge(cache *self, const char *generator, store_tally *purged);

#endif
