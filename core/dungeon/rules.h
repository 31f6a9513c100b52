/* The parameters that a dungeon and a search share, and the rules that bind them together. */
#ifndef SEEDBED_DUNGEON_RULES_H
#define SEEDBED_DUNGEON_RULES_H

#include <seedbed/dungeon.h>

/* The maxima of added rooms are what fits beside SB_DUNGEON_MAX_ROOMS rooms on every seed. */
/* clang-format off */
#define SB_DUNGEON_LAYOUT_ROWS(type)                                                               \
    {.name = "rooms", .kind = SB_INTEGER, SB_FIELD(type, rooms), .drives_cost = true,              \
     .min = 1, .max = SB_DUNGEON_MAX_ROOMS, .fallback = 12,                                        \
     .help = "Rooms before the boss, treasure and secret rooms are added"},                        \
    {.name = "treasure_rooms", .kind = SB_INTEGER, SB_FIELD(type, treasure_rooms),                 \
     .min = 0, .max = 284, .fallback = 1, .help = "Treasure rooms to add, each with one door"},    \
    {.name = "shops", .kind = SB_INTEGER, SB_FIELD(type, shops),                                   \
     .min = 0, .max = SB_DUNGEON_MAX_ROOMS - 1, .fallback = 1,                                     \
     .help = "How many of the rooms become shops"},                                                \
    {.name = "secret_rooms", .kind = SB_INTEGER, SB_FIELD(type, secret_rooms),                     \
     .min = 0, .max = 282, .help = "Rooms to add behind secret doors"},                            \
    {.name = "locks", .kind = SB_INTEGER, SB_FIELD(type, locks),                                   \
     .min = 0, .max = SB_DUNGEON_MAX_ROOMS,                                                        \
     .help = "Keys to find on the way to the boss, at most one for each of the rooms"},            \
    {.name = "layout", .kind = SB_CHOICE, SB_FIELD(type, layout), .choices = sb_dungeon_layouts,   \
     .help = "A random walk with loops, or a tree with many dead ends"},                           \
    {.name = "floor", .kind = SB_INTEGER, SB_FIELD(type, floor),                                   \
     .min = 1, .max = 10000, .fallback = 1,                                                        \
     .help = "Each floor of a seed has its own layout; later ones have higher levels and prices"}
/* clang-format on */

extern const char *const sb_dungeon_layouts[];

/* Refuses counts of special rooms and locks that some seed would have no place for. */
SB_MUST_USE sb_status sb_dungeon_check_counts(const sb_dungeon_params *params,
                                              sb_problems *problems);

static inline int32_t sb_dungeon_room_total(const sb_dungeon_params *params) {
    return params->rooms + 1 + params->treasure_rooms + params->secret_rooms;
}

/* No seed gives a dungeon whose width plus height, in cells, is more. */
int32_t sb_dungeon_most_span(const sb_dungeon_params *params);

/* No seed gives more doors. */
int32_t sb_dungeon_most_doors(const sb_dungeon_params *params);

#endif
