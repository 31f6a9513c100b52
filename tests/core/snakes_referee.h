/* A referee that knows the published rules and nothing of how the game applies them. It reads the
 * public interface, and compares every head with every node. */
#ifndef TESTS_SNAKES_REFEREE_H
#define TESTS_SNAKES_REFEREE_H

#include "snakes_support.h"

/* What the referee saw, so that a test can tell that the rules were put to use. */
typedef struct match_record {
    int64_t deaths, respawns, boosts;
} match_record;

/* Checks tick 0 and each of `ticks` after it, with the players steering and boosting at random. */
void referee_match(const sb_snakes_params *params, int32_t ticks, match_record *record);

#endif
