/* Threads, time, and waiting. */
#ifndef SERVICE_THREADING_H
#define SERVICE_THREADING_H

#include <pthread.h>
#include <stdbool.h>

/* Seconds on a clock that never goes back. */
double clock_now(void);
/* The processor time that this thread has used. */
double thread_seconds(void);
void sleep_seconds(double seconds);

/* For conditions that condition_wait_until is used on. */
void condition_init(pthread_cond_t *condition);
/* False once `deadline`, a clock_now time, has passed. */
bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, double deadline);

/* Starts a thread with all signals blocked but SIGBUS. `name` has at most 15 characters. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument);
/* For start-up: failure is logged and ends the program. */
void must_start_thread(pthread_t *thread, const char *name, void *(*run)(void *), void *argument);

/* Asks the kernel to let other threads go first when they wake. The calling thread keeps its fair
 * share of the processor, so it is never starved while it holds a lock. */
void thread_make_background(void);

/* Ends the process with status 0 after this long, whatever its threads are doing then. A later call
 * replaces an earlier one. */
void exit_at_the_latest(double seconds);

/* How many processors this process may run on. */
int processor_count(void);

#endif
