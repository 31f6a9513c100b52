#include "write_behind.h"

#include "threading.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { MAX_ITEMS = 16384, MAX_TOUCHES = 4096, PROMPT_BYTES = 16 << 20, FLOOD_ITEMS = 200 };

/* How long a batch gathers, which is also about what a crash can lose. */
#define LINGER_SECONDS 0.05
/* In a flood it gathers for longer, so that more rows share each page of the index that is
 * rewritten. */
#define FLOOD_LINGER_SECONDS 0.25
#define UPKEEP_SECONDS 0.25

typedef struct batch {
    size_t item_count, touch_count, bytes;
    item *items[MAX_ITEMS];
    uint64_t touches[MAX_TOUCHES];
} batch;

struct write_behind {
    store *disk;
    memory_tier *memory;
    size_t byte_limit;
    pthread_t thread;
    int64_t epoch;
    _Atomic int64_t clock, stale_before, dropped;

    pthread_mutex_t mutex;
    pthread_cond_t wake, flushed;
    batch *filling;                   /* One of `batches`; the thread writes the other. */
    int64_t begun, finished, awaited; /* Counts of rounds. */
    size_t writing_bytes;             /* Of the other batch. */
    bool stopping;

    batch batches[2];
    store_row rows[MAX_ITEMS];
};

static bool is_empty(const batch *queue) { return queue->item_count + queue->touch_count == 0; }

static bool is_urgent(const write_behind *self) {
    return self->stopping || self->awaited > self->begun || self->filling->bytes >= PROMPT_BYTES ||
           self->filling->bytes >= self->byte_limit / 4 ||
           self->filling->item_count >= MAX_ITEMS / 2;
}

/* A row is marked again only after a sixteenth of the cache has been written since its last mark.
 * The order of eviction is then right to a sixteenth, and a cache that is only read writes nothing.
 */
static void follow_store(write_behind *self) {
    store_status status = store_status_of(self->disk);
    self->clock = status.clock;
    self->stale_before = status.clock - status.bytes / 16;
    if (status.epoch != self->epoch) {
        self->epoch = status.epoch;
        memory_tier_clear(self->memory);
    }
}

static void write_batch(write_behind *self, batch *queue) {
    for (size_t i = 0; i < queue->item_count; i++) {
        self->rows[i] = queue->items[i]->row;
    }
    store_batch whole = {.rows = self->rows,
                         .row_count = queue->item_count,
                         .used_ids = queue->touches,
                         .used_count = queue->touch_count};
    if (!is_empty(queue) && !store_write(self->disk, &whole)) {
        self->dropped += (int64_t)queue->item_count;
    }
    for (size_t i = 0; i < queue->item_count; i++) {
        item_release(queue->items[i]);
    }
    queue->item_count = queue->touch_count = queue->bytes = 0;
}

static void await_batch(write_behind *self, double upkeep_at) {
    while (is_empty(self->filling) && !is_urgent(self) &&
           condition_wait_until(&self->wake, &self->mutex, upkeep_at)) {
    }
    double started = clock_now();
    while (!is_empty(self->filling) && !is_urgent(self)) {
        bool flooded = self->filling->item_count >= FLOOD_ITEMS;
        double due = started + (flooded ? FLOOD_LINGER_SECONDS : LINGER_SECONDS);
        if (clock_now() >= due) {
            break;
        }
        condition_wait_until(&self->wake, &self->mutex, due);
    }
}

static void *run(void *argument) {
    write_behind *self = argument;
    double upkeep_at = 0;
    pthread_mutex_lock(&self->mutex);
    for (bool last = false; !last;) {
        await_batch(self, upkeep_at);
        batch *queue = self->filling;
        self->filling = &self->batches[queue == self->batches];
        self->writing_bytes = queue->bytes;
        self->begun++;
        last = self->stopping;
        pthread_mutex_unlock(&self->mutex);

        write_batch(self, queue);
        if (clock_now() >= upkeep_at && !last) {
            store_maintain(self->disk);
            upkeep_at = clock_now() + UPKEEP_SECONDS;
        }
        follow_store(self);

        pthread_mutex_lock(&self->mutex);
        self->writing_bytes = 0;
        self->finished++;
        pthread_cond_broadcast(&self->flushed);
    }
    pthread_mutex_unlock(&self->mutex);
    return NULL;
}

write_behind *write_behind_start(store *disk, memory_tier *memory, size_t byte_limit) {
    write_behind *self = must_allocate(sizeof *self);
    self->disk = disk;
    self->memory = memory;
    self->byte_limit = byte_limit;
    self->filling = self->batches;
    follow_store(self);
    pthread_mutex_init(&self->mutex, NULL);
    condition_init(&self->wake);
    condition_init(&self->flushed);
    must_start_thread(&self->thread, "seedbed-write", run, self);
    return self;
}

void write_behind_stop(write_behind *self) {
    pthread_mutex_lock(&self->mutex);
    self->stopping = true;
    pthread_cond_signal(&self->wake);
    pthread_mutex_unlock(&self->mutex);
    pthread_join(self->thread, NULL);
    pthread_cond_destroy(&self->flushed);
    pthread_cond_destroy(&self->wake);
    pthread_mutex_destroy(&self->mutex);
    free(self);
}

void write_behind_put(write_behind *self, item *fresh) {
    fresh->used = self->clock;
    pthread_mutex_lock(&self->mutex);
    batch *queue = self->filling;
    size_t waiting = queue->bytes + self->writing_bytes;
    if (queue->item_count < MAX_ITEMS &&
        (waiting == 0 || waiting + fresh->row.body.size <= self->byte_limit)) {
        bool was_empty = is_empty(queue);
        queue->items[queue->item_count++] = item_hold(fresh);
        queue->bytes += fresh->row.body.size;
        if (was_empty || is_urgent(self)) {
            pthread_cond_signal(&self->wake);
        }
    } else {
        self->dropped++;
    }
    pthread_mutex_unlock(&self->mutex);
}

void write_behind_touch(write_behind *self, item *hit) {
    if (hit->used >= self->stale_before) {
        return;
    }
    pthread_mutex_lock(&self->mutex);
    batch *queue = self->filling;
    if (is_empty(queue)) {
        pthread_cond_signal(&self->wake);
    }
    if (queue->touch_count < MAX_TOUCHES) {
        queue->touches[queue->touch_count++] = hit->row.key.id;
        hit->used = self->clock;
    }
    pthread_mutex_unlock(&self->mutex);
}

void write_behind_flush(write_behind *self) {
    pthread_mutex_lock(&self->mutex);
    int64_t round = self->awaited = self->begun + 1;
    pthread_cond_signal(&self->wake);
    while (self->finished < round) {
        pthread_cond_wait(&self->flushed, &self->mutex);
    }
    pthread_mutex_unlock(&self->mutex);
}

int64_t write_behind_dropped(write_behind *self) { return self->dropped; }
