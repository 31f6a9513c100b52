#include "pacer.h"

#include "threading.h"

/* A request that waits for a short burst of work hardly notices it, so such bursts may take a
 * twentieth of a core. Longer ones take a hundredth, so that 99 requests in 100 never meet one. */
#define SHORTEST_BURST 0.0002
#define SHORT_BURST 0.001
#define SHORT_REST_PER_WORK 19
#define LONG_REST_PER_WORK 99
#define LONGEST_REST 2.0

void pacer_init(pacer *self) {
    *self = (pacer){.free_threads = PACER_ALL_FREE};
    pthread_mutex_init(&self->mutex, NULL);
}

void pacer_destroy(pacer *self) { pthread_mutex_destroy(&self->mutex); }

/* Rests follow one another, so the share is that of all the threads together. */
static double book_rest(pacer *self, double seconds) {
    double now = clock_now();
    pthread_mutex_lock(&self->mutex);
    double until = (self->rest_until > now ? self->rest_until : now) + seconds;
    until = until < now + LONGEST_REST ? until : now + LONGEST_REST;
    self->rest_until = until;
    pthread_mutex_unlock(&self->mutex);
    return until;
}

void pacer_charge(pacer *self, double processor_seconds) {
    if (self->free_threads == 0) {
        book_rest(self, processor_seconds * SHORT_REST_PER_WORK);
    }
}

void pacer_rest(pacer *self, paced_thread *thread, const atomic_bool *stopping) {
    const double longest_nap = 0.02;
    if (thread->rank < self->free_threads) {
        thread->rested_at = 0;
        return;
    }
    double now = thread_seconds();
    thread->rested_at = thread->rested_at == 0 ? now : thread->rested_at;
    double burst = now - thread->rested_at;
    if (burst < SHORTEST_BURST) {
        return;
    }
    double until =
        book_rest(self, burst * (burst <= SHORT_BURST ? SHORT_REST_PER_WORK : LONG_REST_PER_WORK));
    double left = until - clock_now();
    while (left > 0 && thread->rank >= self->free_threads && !*stopping) {
        sleep_seconds(left < longest_nap ? left : longest_nap);
        left = until - clock_now();
    }
    thread->rested_at = thread_seconds();
}
