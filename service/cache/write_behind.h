/* The thread that writes to SQLite in batches, so that no request waits for a disk. It also does
 * the store's upkeep, and empties the memory tier when another process has purged or corrected
 * rows. */
#ifndef SERVICE_WRITE_BEHIND_H
#define SERVICE_WRITE_BEHIND_H

#include "memory_tier.h"

typedef struct write_behind write_behind;

/* It holds up to `byte_limit` bytes of items, or one item of any size. */
write_behind *write_behind_start(store *disk, memory_tier *memory, size_t byte_limit);
/* Writes what is queued first. */
void write_behind_stop(write_behind *self);

/* Queues an item, and holds it until it is written. If the disk is far behind, it is dropped. */
void write_behind_put(write_behind *self, item *fresh);

/* Records a hit, so that the item's row is evicted late. Most hits need no write. */
void write_behind_touch(write_behind *self, item *hit);

/* Returns once all that was queued before has been dealt with. */
void write_behind_flush(write_behind *self);

/* How many items were never written. */
int64_t write_behind_dropped(write_behind *self);

#endif
