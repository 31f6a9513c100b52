/* Where a level's rooms come from: Seedbed's own sketches, or a pack. */
#ifndef SEEDBED_LEVEL_ROOMS_CATALOGUE_H
#define SEEDBED_LEVEL_ROOMS_CATALOGUE_H

#include "level/rooms/deck.h"

/* Makes each footprint when it is first asked for. */
typedef struct sb_catalogue {
    sb_offer offer;
    sb_arena *arena;
    sb_seed seed;
    sb_deck deck;
    struct sb_catalogue_room *rooms;
} sb_catalogue;

SB_MUST_USE sb_status sb_catalogue_create(const sb_offer *offer, int32_t room_count, sb_seed seed,
                                          sb_arena *arena, sb_catalogue *out);

/* These take a need that the offer can meet, and give NULL without memory. A room keeps its type.
 *
 * The first is for a search: a sketch may have too few doors, and then the search draws again. */
const sb_footprint *sb_catalogue_draw(sb_catalogue *catalogue, int32_t room, sb_need need,
                                      sb_random *random);
/* This gives a boxed footprint, which is sure to meet the need. */
const sb_footprint *sb_catalogue_draw_boxed(sb_catalogue *catalogue, int32_t room, sb_need need,
                                            sb_random *random);

#endif
