/* What a simulation might have saved. A fuzzer's bytes choose a real state and edit its words. Its
 * checksum is then made right, so that the damage reaches the checks behind it. */
#ifndef FUZZ_FORGERY_H
#define FUZZ_FORGERY_H

#include <seedbed/simulation.h>

typedef struct forgery {
    const sb_request *request; /* A checked one, from which the real state came. */
    int32_t tick;              /* The one that the bytes claim. */
    sb_text bytes;
    bool is_intact;
} forgery;

forgery forge(sb_text input, sb_arena *arena);

#endif
