/* Makes a job's threads rest while live requests need their cores.
 *
 * The kernel's idle priority cannot do this. It stops a thread anywhere, for seconds, perhaps
 * inside malloc or SQLite with a lock that a live request needs. So a job's threads keep their fair
 * share in the kernel's eyes, and rest by themselves, between steps, where they hold no such lock.
 */
#ifndef SERVICE_PACER_H
#define SERVICE_PACER_H

#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct pacer {
    atomic_int free_threads; /* This many work without rest. The others have a small share. */
    pthread_mutex_t mutex;
    double rest_until; /* When the work of the others so far is paid for. */
} pacer;

#define PACER_ALL_FREE INT_MAX

void pacer_init(pacer *self);
void pacer_destroy(pacer *self);

/* One of the job's threads. Start from {.rank = N}, counting from 0. */
typedef struct paced_thread {
    int rank;
    double rested_at; /* On the clock of thread_seconds, or 0 while it is free. */
} paced_thread;

/* Called between steps. It returns early if the thread becomes free, or if `stopping` is set. */
void pacer_rest(pacer *self, paced_thread *thread, const atomic_bool *stopping);

/* Lengthens the rests, for work that a thread which never rests did for the job. */
void pacer_charge(pacer *self, double processor_seconds);

#endif
