/* The parameters that a dungeon and its views share, and the rules that bind them together. */
#ifndef SEEDBED_DUNGEON_RULES_H
#define SEEDBED_DUNGEON_RULES_H

#include <seedbed/dungeon.h>

enum {
    SB_DUNGEON_REVISION = 2,
    SB_DUNGEON_USUAL_WIDTH = 18,
    SB_DUNGEON_USUAL_HEIGHT = 8,
    SB_DUNGEON_MAX_ROOM_SIZE = 4096
};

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

#define SB_DUNGEON_SIZE_ROWS(type, is_late)                                                        \
    {.name = "room_width", .kind = SB_INTEGER, SB_FIELD(type, room_width),                         \
     .min = 1, .max = SB_DUNGEON_MAX_ROOM_SIZE, .fallback = SB_DUNGEON_USUAL_WIDTH,                \
     .unit = "tiles", .drives_cost = true, .late = (is_late),                                      \
     .help = "A room's width, walls included; 5 to 256 with interiors"},                           \
    {.name = "room_height", .kind = SB_INTEGER, SB_FIELD(type, room_height),                       \
     .min = 1, .max = SB_DUNGEON_MAX_ROOM_SIZE, .fallback = SB_DUNGEON_USUAL_HEIGHT,               \
     .unit = "tiles", .drives_cost = true, .late = (is_late),                                      \
     .help = "A room's height, walls included; 5 to 256 with interiors"}

/* All but `engine`, which only tile maps use. */
#define SB_DUNGEON_ROWS(type)                                                                      \
    SB_COMMON_ROWS(type, 1),                                                                       \
    SB_DUNGEON_LAYOUT_ROWS(type),                                                                  \
    SB_DUNGEON_SIZE_ROWS(type, false),                                                             \
    {.name = "interiors", .kind = SB_BOOLEAN, SB_FIELD(type, interiors),                           \
     .help = "Give each room its tiles and entities; tmx and tmj always have them"},               \
    SB_PACK_ROW(type)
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
