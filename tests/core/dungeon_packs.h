/* Packs for the dungeon's tests and benchmarks, built in memory. Running out of it aborts. */
#ifndef TESTS_DUNGEON_PACKS_H
#define TESTS_DUNGEON_PACKS_H

#include <seedbed/dungeon.h>

#define ALL_ROOM_TYPES ((1U << SB_ROOM_TYPE_COUNT) - 1)

/* The defaults with a name. */
sb_pack bare_pack(void);

/* A room of every type, from a map's text in which these letters are marks on the floor: m, B, *,
 * C, $ and k are slots as the text format shows them, < is an entrance, M a slime and ! an object.
 */
sb_pack_room room_of(const char *name, const char *text, sb_arena *arena);

typedef struct room_recipe {
    int32_t width, height;
    int32_t count;
    /* Percent: how much of the floor is cluttered, and how often walls are thick or notched. */
    int32_t roughness;
} room_recipe;

/* A prepared pack with tables of its own and random rooms. They are all the drawn rooms that
 * sb_pack_prepare accepts, however cramped, and one that has every type and door. */
const sb_pack *random_pack(room_recipe recipe, sb_arena *arena);

#endif
