/* What a run has finished and not yet written to the cache. Keys are random, so a write touches a
 * page of the index for each row. Small rows are therefore gathered until many share each page.
 * Private to jobs/. */
#ifndef SERVICE_UNWRITTEN_H
#define SERVICE_UNWRITTEN_H

#include "run_item.h"

/* It is written once it has UNWRITTEN_FULL items, and may be given RUN_WINDOW_ITEMS more. */
enum { UNWRITTEN_FULL = 16384, UNWRITTEN_CAPACITY = UNWRITTEN_FULL + RUN_WINDOW_ITEMS };

/* Start from {0}. */
typedef struct unwritten {
    store_batch batch;
    int64_t bytes; /* What the rows will take in the cache. */
    double since;  /* When the first change came. */
    item *items[UNWRITTEN_CAPACITY];
    store_row rows[UNWRITTEN_CAPACITY];
    uint64_t used_ids[UNWRITTEN_CAPACITY], dropped_ids[UNWRITTEN_CAPACITY];
} unwritten;

/* Takes over whatever a finished item asks of the cache. */
void unwritten_add(unwritten *self, const spec *what, run_item *finished);

bool unwritten_is_empty(const unwritten *self);

/* Whether it is full, has waited long enough, or can be written at little extra cost. */
bool unwritten_is_due(const unwritten *self, store *disk);

/* Writes and empties it. After a failure it is kept, and can be written again. */
SB_MUST_USE bool unwritten_write(unwritten *self, store *disk);

void unwritten_clear(unwritten *self);

#endif
