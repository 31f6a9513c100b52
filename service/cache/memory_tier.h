/* The items in memory, shared by every thread.
 *
 * An item is busy while anyone holds it: a connection that is sending it, or the queue to SQLite.
 * Busy items can always be found, so any number of slow readers share one copy. Idle ones are kept,
 * most recently used first, as far as the budget allows. */
#ifndef SERVICE_MEMORY_TIER_H
#define SERVICE_MEMORY_TIER_H

#include "item.h"

typedef struct memory_tier memory_tier;

memory_tier *memory_tier_create(size_t budget);
/* No item may be busy. */
void memory_tier_destroy(memory_tier *tier);

/* A hold on the item, or NULL. */
item *memory_tier_find(memory_tier *tier, store_key key, bool gzip);

/* Takes over a new item, and gives the caller a hold on it. One that is not `listed` is only
 * counted: it cannot be found, and is freed on release. */
item *memory_tier_add(memory_tier *tier, item *fresh, bool listed);

item *item_hold(item *held);
/* Takes NULL too. */
void item_release(item *held);

/* Forgets every item. Busy ones live on until released. */
void memory_tier_clear(memory_tier *tier);

enum { MODEST_ITEM_BYTES = 1 << 20 };

typedef struct memory_usage {
    size_t budget, bytes, busy_bytes;
    size_t modest_busy_bytes; /* Of the busy items whose bodies are at most MODEST_ITEM_BYTES. */
} memory_usage;

memory_usage memory_tier_usage(memory_tier *tier);

#endif
