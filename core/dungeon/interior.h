/* One room while it is furnished. The same workspace serves every room of a dungeon. */
#ifndef SEEDBED_DUNGEON_INTERIOR_H
#define SEEDBED_DUNGEON_INTERIOR_H

#include "base/random.h"
#include "kit/floor/patch.h"

#include <seedbed/dungeon.h>

/* What a square of the workspace holds. */
typedef enum sb_square {
    SB_SQUARE_OPEN,
    SB_SQUARE_KEPT_CLEAR, /* Floor that nothing may stand on, such as a doorstep. */
    SB_SQUARE_ENTITY,
    SB_SQUARE_SOLID /* Wall or obstacle. */
} sb_square;

/* The most squares of a room that are drawn as places for its entities. */
enum { SB_INTERIOR_SAMPLE = 1024 };

typedef struct sb_interior {
    int32_t width, height;
    uint8_t *squares;  /* sb_square values, indexed as a room's tiles are. */
    uint8_t *reached;  /* Scratch, one for each square. */
    uint16_t *indices; /* Scratch, one for each square. */
    uint64_t *draws;   /* Scratch, one for each square up to SB_INTERIOR_SAMPLE. */
    sb_dungeon_entity *entities;
    int32_t entity_count;
} sb_interior;

/* Whether an entity on this open square would leave everything else within reach. */
bool sb_interior_has_space(const sb_interior *interior, int32_t index);

/* Resets the squares to walls and a pattern of obstacles. All the floor is connected, the steps of
 * all four possible doors are kept clear, and at least three squares have space for an entity. */
void sb_interior_place_obstacles(sb_interior *interior, sb_room_type type, sb_random random);

/* Replaces the entities with those of `room`. */
SB_MUST_USE sb_status sb_interior_place_entities(sb_interior *interior, const sb_dungeon_room *room,
                                                 int32_t floor, sb_seed room_seed, sb_arena *arena);

/* No room of this size has more entities. */
int32_t sb_interior_most_entities(int32_t width, int32_t height);

/* The nanoseconds that furnishing one room takes. */
double sb_interior_work(const sb_dungeon_params *params);

#endif
