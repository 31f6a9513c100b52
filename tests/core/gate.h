/* Lets a test decide when work on other threads goes on, so that no test depends on speed. */
#ifndef TESTS_GATE_H
#define TESTS_GATE_H

#include <seedbed/generator.h>

#include <stdatomic.h>

/* Start from {0}, which is shut. */
typedef struct gate {
    atomic_int arrivals;
    atomic_bool is_open;
} gate;

/* Waits until the gate is open. With a context, it takes steps meanwhile, and may be cancelled. */
sb_status gate_pass(gate *self, sb_context *context);

/* Naps, and fails the test once the naps that `count` has counted add up to a minute. */
void nap_or_give_up(int *count);

#define AWAIT(condition)                                                                           \
    for (int naps = 0; !(condition);) {                                                            \
        nap_or_give_up(&naps);                                                                     \
    }

#endif
