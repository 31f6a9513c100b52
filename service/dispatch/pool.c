#include "pool.h"

#include "log.h"
#include "threading.h"

#include <semaphore.h>
#include <stdlib.h>

typedef struct worker {
    pool *owner;
    lane slowest;
    pthread_t thread;
} worker;

struct pool {
    pool_config config;
    pthread_mutex_t mutex;
    task *first[LANE_COUNT], *last[LANE_COUNT];
    uint64_t submitted;
    pool_usage usage;
    bool cancelled, stopping;
    /* By the slowest lane that they serve: workers that sleep and have not been woken. */
    int asleep[LANE_COUNT];
    sem_t wake[LANE_COUNT];
    size_t worker_count;
    worker workers[];
};

/* Wakes the least able sleeper that can serve the lane, which leaves the abler ones free. */
static void wake_for(pool *self, lane where) {
    where = self->cancelled ? LANE_QUICK : where; /* Any worker can turn a task down. */
    while (where < LANE_COUNT && self->asleep[where] == 0) {
        where++;
    }
    if (where < LANE_COUNT) {
        self->asleep[where]--;
        sem_post(&self->wake[where]);
    }
}

/* The task that has waited longest in the lanes up to `slowest`. */
static task *take(pool *self, lane slowest) {
    lane best = LANE_QUICK;
    for (lane each = LANE_QUICK; each <= slowest; each++) {
        const task *first = self->first[each];
        if (first != NULL &&
            (self->first[best] == NULL || first->order < self->first[best]->order)) {
            best = each;
        }
    }
    task *taken = self->first[best];
    if (taken != NULL) {
        self->first[best] = taken->next;
        self->usage.queued[best]--;
    }
    /* This worker may have been woken for another task, which then needs someone else. */
    for (lane each = LANE_QUICK; each < LANE_COUNT; each++) {
        if (each != best && self->first[each] != NULL) {
            wake_for(self, each);
        }
    }
    return taken;
}

static void *serve_lanes(void *argument) {
    const worker *me = argument;
    pool *self = me->owner;
    pthread_mutex_lock(&self->mutex);
    for (;;) {
        task *next = take(self, self->cancelled ? LANE_SLOW : me->slowest);
        if (next == NULL && self->stopping) {
            break;
        }
        bool cancelled = self->cancelled;
        if (next == NULL) {
            self->asleep[me->slowest]++;
        } else {
            self->usage.running++;
        }
        pthread_mutex_unlock(&self->mutex);
        if (next == NULL) {
            while (sem_wait(&self->wake[me->slowest]) != 0) {
            }
        } else {
            next->run(next, cancelled);
        }
        pthread_mutex_lock(&self->mutex);
        self->usage.running -= next != NULL;
    }
    pthread_mutex_unlock(&self->mutex);
    return NULL;
}

bool pool_submit(pool *self, task *work, lane where) {
    pthread_mutex_lock(&self->mutex);
    bool has_room = self->usage.queued[where] < self->config.queue_limit[where];
    if (has_room) {
        work->next = NULL;
        work->order = self->submitted++;
        if (self->first[where] == NULL) {
            self->first[where] = work;
        } else {
            self->last[where]->next = work;
        }
        self->last[where] = work;
        self->usage.queued[where]++;
        wake_for(self, where);
    }
    pthread_mutex_unlock(&self->mutex);
    return has_room;
}

void pool_withdraw(pool *self, bool (*is_unwanted)(task *waiting)) {
    task *withdrawn = NULL;
    pthread_mutex_lock(&self->mutex);
    for (lane each = LANE_QUICK; each < LANE_COUNT; each++) {
        for (task **link = &self->first[each]; *link != NULL;) {
            task *waiting = *link;
            if (is_unwanted(waiting)) {
                *link = waiting->next;
                waiting->next = withdrawn;
                withdrawn = waiting;
                self->usage.queued[each]--;
            } else {
                self->last[each] = waiting;
                link = &waiting->next;
            }
        }
    }
    pthread_mutex_unlock(&self->mutex);
    while (withdrawn != NULL) {
        task *next = withdrawn->next;
        withdrawn->run(withdrawn, true);
        withdrawn = next;
    }
}

static void raise_flag(pool *self, bool *flag) {
    pthread_mutex_lock(&self->mutex);
    *flag = true;
    for (size_t i = 0; i < self->worker_count; i++) {
        wake_for(self, LANE_QUICK);
    }
    pthread_mutex_unlock(&self->mutex);
}

void pool_cancel(pool *self) { raise_flag(self, &self->cancelled); }

pool_usage pool_usage_of(pool *self) {
    pthread_mutex_lock(&self->mutex);
    pool_usage usage = self->usage;
    pthread_mutex_unlock(&self->mutex);
    return usage;
}

pool *pool_create(const pool_config *config) {
    size_t count = 0;
    for (lane each = LANE_QUICK; each < LANE_COUNT; each++) {
        count += (size_t)config->threads[each];
    }
    pool *self = must_allocate(sizeof *self + count * sizeof(worker));
    self->config = *config;
    self->worker_count = count;
    pthread_mutex_init(&self->mutex, NULL);
    worker *next = self->workers;
    for (lane each = LANE_QUICK; each < LANE_COUNT; each++) {
        sem_init(&self->wake[each], 0, 0);
        for (int i = 0; i < config->threads[each]; i++, next++) {
            *next = (worker){.owner = self, .slowest = each};
            must_start_thread(&next->thread, config->name, serve_lanes, next);
        }
    }
    return self;
}

void pool_destroy(pool *self) {
    raise_flag(self, &self->stopping);
    for (size_t i = 0; i < self->worker_count; i++) {
        pthread_join(self->workers[i].thread, NULL);
    }
    for (lane each = LANE_QUICK; each < LANE_COUNT; each++) {
        sem_destroy(&self->wake[each]);
    }
    pthread_mutex_destroy(&self->mutex);
    free(self);
}
