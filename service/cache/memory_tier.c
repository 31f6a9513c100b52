#include "memory_tier.h"

#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>

/* glibc keeps freed memory for the thread that allocated it. When the traffic shifts from one
 * thread's items to another's, the budget would be held twice, so it is handed back after this
 * much. */
enum { TRIM_BYTES = 32 << 20 };

struct memory_tier {
    pthread_mutex_t mutex;
    memory_usage usage;
    item *newest, *oldest; /* The idle items. */
    size_t freed_bytes;    /* Since the allocator was last trimmed. */
    uint64_t added;
    size_t slot_mask;
    item *slots[];
};

static size_t footprint(const item *self) {
    enum { MALLOC_OVERHEAD = 64 };
    return sizeof *self + self->row.body.size + self->row.request.size + self->row.facts.size +
           MALLOC_OVERHEAD;
}

memory_tier *memory_tier_create(size_t budget) {
    /* The smallest items take some 700 bytes, so chains stay short without ever resizing. */
    enum { BYTES_PER_SLOT = 2048, FEWEST_SLOTS = 8192 };
    size_t slots = FEWEST_SLOTS;
    while (slots < budget / BYTES_PER_SLOT) {
        slots *= 2;
    }
    memory_tier *tier = must_allocate(sizeof *tier + slots * sizeof(item *));
    pthread_mutex_init(&tier->mutex, NULL);
    tier->usage.budget = budget;
    tier->slot_mask = slots - 1;
    return tier;
}

void memory_tier_destroy(memory_tier *tier) {
    memory_tier_clear(tier);
    pthread_mutex_destroy(&tier->mutex);
    free(tier);
}

/* The link that points at the item, or the NULL at the end of its chain. */
static item **locate(memory_tier *tier, store_key key, bool gzip) {
    item **link = &tier->slots[key.id & tier->slot_mask];
    while (*link != NULL && ((*link)->row.key.id != key.id || (*link)->row.key.rest != key.rest ||
                             (*link)->row.gzip != gzip)) {
        link = &(*link)->same_slot;
    }
    return link;
}

static void count_busy(memory_tier *tier, const item *self, bool is_busy) {
    size_t change = is_busy ? footprint(self) : 0 - footprint(self);
    tier->usage.busy_bytes += change;
    tier->usage.modest_busy_bytes += self->row.body.size <= MODEST_ITEM_BYTES ? change : 0;
}

static void leave_idle(memory_tier *tier, item *self) {
    if (self->newer == NULL) {
        tier->newest = self->older;
    } else {
        self->newer->older = self->older;
    }
    if (self->older == NULL) {
        tier->oldest = self->newer;
    } else {
        self->older->newer = self->newer;
    }
}

static void join_idle(memory_tier *tier, item *self) {
    self->newer = NULL;
    self->older = tier->newest;
    if (tier->newest == NULL) {
        tier->oldest = self;
    } else {
        tier->newest->newer = self;
    }
    tier->newest = self;
}

/* Freeing can take a while, so items are gathered in `garbage` and freed after the lock is let go.
 */
static void discard(memory_tier *tier, item *self, item **garbage) {
    tier->usage.bytes -= footprint(self);
    tier->freed_bytes += footprint(self);
    self->same_slot = *garbage;
    *garbage = self;
}

static void unlist(memory_tier *tier, item *self, item **garbage) {
    *locate(tier, self->row.key, self->row.gzip) = self->same_slot;
    self->listed = false;
    if (self->references == 0) {
        leave_idle(tier, self);
        discard(tier, self, garbage);
    }
}

static void trim_and_unlock(memory_tier *tier, item *garbage) {
    while (tier->usage.bytes > tier->usage.budget && tier->oldest != NULL) {
        unlist(tier, tier->oldest, &garbage);
    }
    bool trims_allocator = tier->freed_bytes > TRIM_BYTES;
    tier->freed_bytes = trims_allocator ? 0 : tier->freed_bytes;
    pthread_mutex_unlock(&tier->mutex);
    while (garbage != NULL) {
        item *next = garbage->same_slot;
        item_free(garbage);
        garbage = next;
    }
#ifdef __GLIBC__
    if (trims_allocator) {
        malloc_trim(0);
    }
#endif
}

item *memory_tier_find(memory_tier *tier, store_key key, bool gzip) {
    pthread_mutex_lock(&tier->mutex);
    item *found = *locate(tier, key, gzip);
    if (found != NULL && found->references++ == 0) {
        leave_idle(tier, found);
        count_busy(tier, found, true);
    }
    pthread_mutex_unlock(&tier->mutex);
    return found;
}

item *memory_tier_add(memory_tier *tier, item *fresh, bool listed) {
    fresh->tier = tier;
    fresh->references = 1;
    fresh->listed = listed;
    item *garbage = NULL;
    pthread_mutex_lock(&tier->mutex);
    fresh->serial = ++tier->added;
    if (listed) {
        item **link = locate(tier, fresh->row.key, fresh->row.gzip);
        if (*link != NULL) {
            unlist(tier, *link, &garbage);
        }
        link = &tier->slots[fresh->row.key.id & tier->slot_mask];
        fresh->same_slot = *link;
        *link = fresh;
    }
    tier->usage.bytes += footprint(fresh);
    count_busy(tier, fresh, true);
    trim_and_unlock(tier, garbage);
    return fresh;
}

item *item_hold(item *held) {
    pthread_mutex_lock(&held->tier->mutex);
    held->references++;
    pthread_mutex_unlock(&held->tier->mutex);
    return held;
}

void item_release(item *held) {
    if (held == NULL) {
        return;
    }
    memory_tier *tier = held->tier;
    item *garbage = NULL;
    pthread_mutex_lock(&tier->mutex);
    if (--held->references == 0) {
        count_busy(tier, held, false);
        if (held->listed) {
            join_idle(tier, held);
        } else {
            discard(tier, held, &garbage);
        }
    }
    trim_and_unlock(tier, garbage);
}

void memory_tier_clear(memory_tier *tier) {
    item *garbage = NULL;
    pthread_mutex_lock(&tier->mutex);
    for (size_t slot = 0; slot <= tier->slot_mask; slot++) {
        while (tier->slots[slot] != NULL) {
            unlist(tier, tier->slots[slot], &garbage);
        }
    }
    trim_and_unlock(tier, garbage);
}

memory_usage memory_tier_usage(memory_tier *tier) {
    pthread_mutex_lock(&tier->mutex);
    memory_usage usage = tier->usage;
    pthread_mutex_unlock(&tier->mutex);
    return usage;
}
