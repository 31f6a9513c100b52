/* What the crowd's test programs share. */
#ifndef TESTS_CROWD_FIXTURE_H
#define TESTS_CROWD_FIXTURE_H

#include "crowd_quality.h"
#include "support.h"

#include <math.h>

#define USE_LIST(list, array) ((list).items = (array), (list).count = SB_COUNT(array))

#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))
#define assert_between(value, low, high) check_between(value, low, high, __FILE__, __LINE__)

/* NaN fails. */
void check_between(double value, double low, double high, const char *file, int line);

sb_crowd_params crowd_seeded(int64_t seed);

/* A crowd stepped to `tick`. It lasts until `free_crowds`, which is also a cmocka teardown. */
sb_crowd *crowd_at(const sb_crowd_params *params, int32_t tick);
int free_crowds(void **state);

#define crowd_test(test) cmocka_unit_test_teardown(test, free_crowds)

double distance_to_target(sb_crowd_agent agent);

/* In degrees, from -180 to 180. */
double turn_between(double from, double to);

#endif
