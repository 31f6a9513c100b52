#include "unwritten.h"

#include "threading.h"

#include <assert.h>

enum { FULL_BYTES = 12 << 20 };

#define LONGEST_WAIT_SECONDS 3.0

static size_t change_count(const unwritten *self) {
    return self->batch.row_count + self->batch.used_count + self->batch.dropped_count;
}

bool unwritten_is_empty(const unwritten *self) { return change_count(self) == 0; }

void unwritten_add(unwritten *self, const spec *what, run_item *finished) {
    store_batch *batch = &self->batch;
    assert(change_count(self) < UNWRITTEN_CAPACITY);
    self->since = unwritten_is_empty(self) ? clock_now() : self->since;
    if (finished->to_store != NULL) {
        store_row *row = &self->rows[batch->row_count];
        *row = finished->to_store->row;
        /* Or a nightly pass over the cache would wipe out the order of eviction. */
        row->keeps_age = what->task_count == 0;
        self->items[batch->row_count++] = finished->to_store;
        finished->to_store = NULL;
        self->bytes += store_cost(row->body.size, row->request.size);
        batch->corrects |= finished->outcome == ITEM_CHANGED;
    } else if (finished->drops_row) {
        self->dropped_ids[batch->dropped_count++] = finished->key.id;
    } else if (finished->was_cached && what->mode == JOB_FILL && what->task_count > 0) {
        /* Or the rest of the job might evict what it found already there. */
        self->used_ids[batch->used_count++] = finished->key.id;
    }
}

bool unwritten_is_due(const unwritten *self, store *disk) {
    if (unwritten_is_empty(self)) {
        return false;
    }
    store_status status = store_status_of(disk);
    return change_count(self) >= UNWRITTEN_FULL || self->bytes >= FULL_BYTES ||
           clock_now() > self->since + LONGEST_WAIT_SECONDS ||
           store_write_pays(&status, self->batch.row_count, self->bytes);
}

bool unwritten_write(unwritten *self, store *disk) {
    self->batch.rows = self->rows;
    self->batch.used_ids = self->used_ids;
    self->batch.dropped_ids = self->dropped_ids;
    bool written = unwritten_is_empty(self) || store_write(disk, &self->batch);
    if (written) {
        unwritten_clear(self);
    }
    return written;
}

void unwritten_clear(unwritten *self) {
    for (size_t i = 0; i < self->batch.row_count; i++) {
        item_free(self->items[i]);
    }
    self->batch = (store_batch){0};
    self->bytes = 0;
}
