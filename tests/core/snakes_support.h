/* What the tests of snakes share. */
#ifndef TESTS_SNAKES_SUPPORT_H
#define TESTS_SNAKES_SUPPORT_H

#include "base/random.h"
#include "support.h"

#include <seedbed/snakes.h>

#define assert_near(actual, expected, tolerance)                                                   \
    assert_true((actual) - (expected) <= (tolerance) && (expected) - (actual) <= (tolerance))

/* The defaults, with a numbered seed. */
sb_snakes_params snakes_params(int64_t seed);

/* Games live until end_games, which is a cmocka teardown and may also be called between games. */
sb_snakes *start_game(const sb_snakes_params *params);
int end_games(void **unused);
#define snakes_test(name) cmocka_unit_test_teardown(name, end_games)

/* Where a scene puts a snake's head, and which way it faces. */
typedef struct placing {
    double x, y, heading;
} placing;

/* Moves a snake, which becomes straight and of the starting length. */
void stage_place(sb_snakes *game, int32_t id, placing place);

/* A game at tick 0 with all its snakes so moved. */
sb_snakes *stage_game(const sb_snakes_params *params, const placing *places);

/* The same with `count` players of the default length, no pellets and no respawning. */
sb_snakes *stage_scene(const placing *places, int32_t count);

/* Makes a staged snake longer, as if it had grown. */
void stage_length(sb_snakes *game, int32_t id, int32_t length);

/* Adds a piece of heavy food, as if snake 0 had left it on tick 1. Call it from tick 1 on. */
void stage_food(sb_snakes *game, double x, double y);

void steer(sb_snakes *game, int32_t id, double heading, bool boost);

/* Points every player's joystick somewhere new. */
void steer_at_random(sb_snakes *game, int32_t players, bool may_boost, sb_random *random);

int32_t count_food(const sb_snakes *game, int32_t weight);

#endif
