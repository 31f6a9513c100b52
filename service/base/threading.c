#include "threading.h"

#include "log.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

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
    sigdelset(&all, SIGBUS); /* A fault that is blocked ends the process without its handler. */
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

void thread_make_background(void) {
    enum { SLICE_NANOSECONDS = 20000000 };
    /* The kernel's sched_attr, which older C libraries lack. From Linux 6.12, a thread that wakes
     * takes the core at once from one with a longer slice. */
    struct {
        uint32_t size, policy;
        uint64_t flags;
        int32_t nice;
        uint32_t priority;
        uint64_t runtime, deadline, period;
    } attributes = {.size = sizeof attributes,
                    .policy = SCHED_BATCH,
                    .nice = getpriority(PRIO_PROCESS, 0),
                    .runtime = SLICE_NANOSECONDS};
    if (syscall(SYS_sched_getscheduler, 0) == SCHED_OTHER) {
        (void)syscall(SYS_sched_setattr, 0, &attributes, 0);
    }
}

static void on_time_up(int number) {
    static const char message[] = "seedbed: the time to stop is up, so work in hand is left.\n";
    (void)number;
    ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    (void)written;
    _exit(EXIT_SUCCESS);
}

void exit_at_the_latest(double seconds) {
    struct timespec span = to_timespec(seconds);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_time_up}, NULL);
    setitimer(
        ITIMER_REAL,
        &(struct itimerval){.it_value = {.tv_sec = span.tv_sec, .tv_usec = span.tv_nsec / 1000}},
        NULL);
}

int processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}
