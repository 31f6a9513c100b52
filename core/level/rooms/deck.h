/* Drawing a pack's rooms by weight. A room's doors are counted only when it first comes up, so a
 * large pack costs little more than a small one. */
#ifndef SEEDBED_LEVEL_ROOMS_DECK_H
#define SEEDBED_LEVEL_ROOMS_DECK_H

#include "level/rooms/footprint.h"
#include "level/rooms/offer.h"

typedef struct sb_card {
    const sb_footprint *footprints[SB_MIRROR_COUNT]; /* Each is made when it is first drawn. */
    bool is_counted;                                 /* The next two are known. */
    bool on_every_side;
    int16_t exit_count;
    int32_t uses; /* Rooms of the level that have it now. */
} sb_card;

typedef struct sb_deck {
    sb_offer offer;
    sb_arena *arena;
    sb_card *cards; /* One for each of the pack's rooms. */
    sb_decimal
        *totals[SB_ROOM_TYPE_COUNT]; /* For each room, its weight and those of all before it. */
    int64_t cards_read;              /* In passes over the whole deck. */
} sb_deck;

/* The most passes that one draw makes. */
enum { SB_DECK_PASSES = 6 };

/* Without a pack it is empty. */
SB_MUST_USE sb_status sb_deck_create(const sb_offer *offer, sb_arena *arena, sb_deck *out);

/* The first of the pack's rooms that meets a need, or else the nearest miss. A type that the pack
 * lacks always meets it. */
typedef struct sb_match {
    bool meets_need;
    const sb_pack_room *template; /* NULL if the floor has no room of that type. */
    int32_t exit_count;
} sb_match;

SB_MUST_USE sb_status sb_deck_match(sb_deck *deck, sb_need need, sb_match *out);

/* For a need that the deck can meet. It puts `*held` back unless that is NULL, and replaces it.
 * NULL without memory. */
const sb_footprint *sb_deck_draw(sb_deck *deck, sb_need need, bool may_mirror, sb_random *random,
                                 sb_card **held);

#endif
