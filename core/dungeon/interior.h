/* A built-in room while it is drawn. The same workspace serves every room of a dungeon. */
#ifndef SEEDBED_DUNGEON_INTERIOR_H
#define SEEDBED_DUNGEON_INTERIOR_H

#include "base/random.h"
#include "kit/floor/patch.h"
#include "kit/floor/site.h"

#include <seedbed/dungeon.h>

typedef struct sb_interior {
    sb_site site;
    uint8_t *reached; /* Scratch, one for each square. */
    uint16_t *queue;  /* Scratch, one for each square. */
} sb_interior;

/* Resets the squares to walls and a pattern of obstacles. All the floor is connected, the steps of
 * all four possible doors are kept clear, and at least three squares have space for an entity. */
void sb_interior_place_obstacles(sb_interior *interior, sb_room_type type, sb_random random);

/* No room has more entities. */
int32_t sb_interior_most_entities(const sb_dungeon_params *params);

/* The nanoseconds that furnishing one built-in room takes. */
double sb_interior_work(const sb_dungeon_params *params);

#endif
