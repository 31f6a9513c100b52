/* A footprint is a room as the layout sees it: the tiles that it takes, and where doors may go.
 *
 * Its core is what belongs to it alone: floor, obstacles, and walls that do not face the outside.
 * Its halo is the core and one tile more all round, which is wall and may be shared. So two things
 * keep one wall apart exactly when the halo of one misses the core of the other. */
#ifndef SEEDBED_LEVEL_ROOMS_FOOTPRINT_H
#define SEEDBED_LEVEL_ROOMS_FOOTPRINT_H

#include "base/random.h"
#include "level/bits.h"
#include "level/geometry.h"

#include <seedbed/pack.h>

enum {
    SB_SLOTS_PER_SIDE = 32,
    SB_MAX_SLOTS = SB_SIDE_COUNT * SB_SLOTS_PER_SIDE,
    SB_MAX_FOOTPRINT_SIDE = SB_PACK_MAX_ROOM_SIZE + 2
};

/* A place for one door. A band as wide as the door and its two walls leads from it straight out of
 * the footprint's box, past no core. */
typedef struct sb_slot {
    sb_coord mouth;  /* The bottom left tile of the door's outermost row, which is in the halo. */
    sb_coord anchor; /* Where the brush stands just outside it. */
    int16_t depth;   /* Rows from the mouth in to the floor, the mouth included. */
    uint8_t side;
    uint8_t source; /* In a boxed footprint, the slot of the inner one that it continues. */
    /* The two tiles diagonally behind the mouth, where they are not core. Another door there would
     * touch this one. */
    bool is_bare[2];
    /* The row behind the mouth lies outside the room too, as the door reaches past a jamb. */
    bool reaches_out;
} sb_slot;

typedef struct sb_footprint {
    int32_t width, height; /* Of the halo's box. */
    int32_t core_tiles;
    int32_t words; /* In a row of these three. */
    uint64_t *core, *halo;
    uint64_t *floor; /* Of a room that Seedbed made. The rest of its core is obstacles. */

    const sb_slot *slots;
    int32_t first_slot[SB_SIDE_COUNT + 1]; /* By side; the last is their number. */

    /* Of a pack's room. */
    const sb_pack_room *template;
    uint32_t mirror;
    sb_coord origin; /* Where the template's bottom left tile lies. */

    /* A boxed footprint is a solid rectangle round this one, and has no bitmaps. */
    const struct sb_footprint *inner;
} sb_footprint;

static inline int32_t sb_slot_count(const sb_footprint *footprint) {
    return footprint->first_slot[SB_SIDE_COUNT];
}

/* The tiles that become door. */
sb_patch sb_slot_door(const sb_slot *slot, int32_t brush);

/* The tile behind the mouth at its low end (0) or its high end (1), outside the door's width. */
static inline sb_coord sb_slot_corner(const sb_slot *slot, int32_t brush, int32_t end) {
    sb_coord behind = sb_coord_toward(slot->mouth, slot->side, -1);
    return sb_coord_toward(behind, sb_side_is_level(slot->side) ? SB_SIDE_RIGHT : SB_SIDE_UP,
                           end == 0 ? -1 : brush);
}

/* Making one: create it, set its core, offer slots side by side, and finish it. */

/* With empty bitmaps, or NULL if the arena is exhausted. */
sb_footprint *sb_footprint_create(int32_t width, int32_t height, sb_arena *arena);

/* For each place along a side, how many tiles lie before the first of the core. */
typedef struct sb_profile {
    int32_t length;
    int16_t insets[SB_MAX_FOOTPRINT_SIDE]; /* INT16_MAX where there is no core. */
} sb_profile;

void sb_footprint_profile(const sb_footprint *footprint, sb_room_side side, sb_profile *out);

/* The tile at `place` along a side, and `inset` tiles in from it. */
sb_coord sb_footprint_coord(const sb_footprint *footprint, sb_room_side side, int32_t place,
                            int32_t inset);

/* A slot of depth 1 from `place` on, with its mouth `inset` tiles in. */
sb_slot sb_footprint_slot(const sb_footprint *footprint, sb_room_side side, int32_t place,
                          int32_t inset, int32_t brush);

/* Derives the halo, and keeps a copy of the slots, which are in the order of their sides. */
SB_MUST_USE bool sb_footprint_finish(sb_footprint *footprint, const sb_slot *slots, int32_t count,
                                     sb_arena *arena);

/* Exits are slots that can all be used at once, as their ways out neither cross nor touch. */
typedef struct sb_exits {
    int32_t count;
    bool on_every_side;
    uint8_t slots[SB_MAX_SLOTS];
} sb_exits;

/* Greedy, so it may find fewer than there are. */
sb_exits sb_footprint_exits(const sb_footprint *footprint, int32_t brush);

/* The footprint's box, with each of its exits led out to the edge. NULL without memory. */
const sb_footprint *sb_footprint_boxed(const sb_footprint *inner, int32_t brush, sb_arena *arena);

#endif
