/* A referee for dungeons. It knows the documented rules and the public result, and shares no code
 * with the generator. Each function fails the running test on the first broken rule. */
#ifndef TESTS_DUNGEON_SOLVER_H
#define TESTS_DUNGEON_SOLVER_H

#include "support.h"

#include <seedbed/dungeon.h>

/* Generates into an arena that the next call with the same `slot`, 0 or 1, reuses. */
sb_dungeon dungeon_of(const sb_dungeon_params *params, int slot);

/* A group teardown that frees those arenas. */
int free_dungeons(void **state);

/* The defaults with a numbered seed. */
sb_dungeon_params dungeon_params(int64_t seed);

/* The room behind a side's door, or -1. */
int32_t room_beyond(const sb_dungeon *dungeon, int32_t room, int side);

/* Doors of a room, with or without the secret ones. */
int32_t doors_of(const sb_dungeon *dungeon, int32_t room, bool with_secret);

/* Rooms, doors and distances agree, and each added room lies where its rule says. */
void assert_follows_layout_rules(const sb_dungeon_params *params, const sb_dungeon *dungeon);

/* A player reaches every room. One who leaves any key lying reaches neither the boss nor the far
 * side of any of that key's doors. */
void assert_can_be_won(const sb_dungeon *dungeon);

/* Walls are whole, doors match the plan, and a player who must go round every entity but a key
 * reaches every door, entity and floor tile. */
void assert_can_be_walked(const sb_dungeon *dungeon, int32_t room);

/* A player who starts on the start's center, and must go round every solid entity, picks up each
 * key and then reaches the boss, every entity and every floor tile. Only doors lead out of a room.
 */
void assert_can_be_won_on_foot(const sb_dungeon *dungeon);

#endif
