/* What the core's tests share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "encode.h"

#include <seedbed/simulation.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define assert_ok(status) assert_int_equal(status, SB_OK)

/* The seed that is `number` in decimal. It lasts until the next call. */
sb_text numbered_seed(int64_t number);

/* How many cases a property tries: `full`, or a tenth of it under a sanitizer. */
int cases(int full);

/* Checks a copy of `params`, and gives the bytes that the service would send. It asserts that they
 * are within the generator's estimate, that the arena kept to SB_WORKING_BYTES, and that JSON
 * parses. `checkpoints` may be NULL. Free the result with buffer_free. */
buffer render(const sb_generator *generator, const void *params, sb_format format,
              sb_checkpoints *checkpoints);

/* Runs a request with ever larger arenas. Each run must fail cleanly or give the full reply. */
void assert_survives_exhaustion(const sb_generator *generator, const void *params,
                                sb_format format);

/* Checkpoints kept in memory, under the keys that the service uses. */
enum { MAX_TEST_CHECKPOINTS = 1024 };
typedef struct test_checkpoints {
    sb_checkpoints interface;
    size_t count;
    buffer keys[MAX_TEST_CHECKPOINTS], states[MAX_TEST_CHECKPOINTS];
    int32_t loaded_tick; /* Of the latest load that found something; set it to 0 before a run. */
} test_checkpoints;

test_checkpoints *test_checkpoints_create(void);
void test_checkpoints_destroy(test_checkpoints *checkpoints);

#endif
