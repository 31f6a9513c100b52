#include "threading.h"

#include "log.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

static struct timespec to_timespec(double seconds) {
    time_t whole = (time_t)seconds;
    return (struct timespec){whole, (long)((seconds - (double)whole) * 1e9)};
}

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_now(void) { return read_clock(CLOCK_MONOTONIC); }

double thread_seconds(void) { return read_clock(CLOCK_THREAD_CPUTIME_ID); }

void sleep_seconds(double seconds) {
    struct timespec span = to_timespec(seconds);
    nanosleep(&span, NULL);
}

void condition_init(pthread_cond_t *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, double deadline) {
    struct timespec until = to_timespec(deadline);
    /* NOLINTNEXTLINE(bugprone-spuriously-wake-up-functions,cert-con36-c): callers loop. */
    return pthread_cond_timedwait(condition, mutex, &until) == 0;
}

bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument) {
    enum { STACK_BYTES = 2 << 20 };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    if (started) {
        pthread_setname_np(*thread, name);
    }
    return started;
}

void must_start_thread(pthread_t *thread, const char *name, void *(*run)(void *), void *argument) {
    if (!thread_start(thread, name, run, argument)) {
        log_line(
            "cannot start a thread. Raise the limit on processes or memory, or lower --threads.");
        exit(EXIT_FAILURE);
    }
}

int processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}
