/* A level's parameter rows, for its own table and those of its views. */
#ifndef SEEDBED_LEVEL_PARAMS_H
#define SEEDBED_LEVEL_PARAMS_H

#include <seedbed/level.h>

enum { SB_LEVEL_REVISION = 1 };

/* What the lattice of SB_LEVEL_MAX_ROOMS rooms has a place for. */
enum { SB_LEVEL_MAX_LOOPS = 1911, SB_LEVEL_MAX_ANNEXES = 178 };

extern const char *const sb_level_styles[];
extern const sb_table sb_level_node_table, sb_level_edge_table;

/* All but `engine`, which only tile maps use. They fit any struct that starts with
 * sb_level_params. */
/* clang-format off */
#define SB_LEVEL_ROWS                                                                              \
    SB_COMMON_ROWS(sb_level_params, 1),                                                            \
    {.name = "style", .kind = SB_CHOICE, SB_FIELD(sb_level_params, style),                         \
     .choices = sb_level_styles, .help = "Built rooms, caves, or the rooms of your pack"},         \
    {.name = "floor", .kind = SB_INTEGER, SB_FIELD(sb_level_params, floor),                        \
     .min = 1, .max = SB_MAX_FLOOR, .fallback = 1,                                                 \
     .help = "Each floor of a seed has its own layout; later ones have higher levels and prices"}, \
    {.name = "rooms", .kind = SB_INTEGER, SB_FIELD(sb_level_params, rooms), .drives_cost = true,   \
     .min = 1, .max = SB_LEVEL_MAX_ROOMS, .fallback = 12,                                          \
     .help = "Rooms before the boss, treasure and secret rooms are added"},                        \
    {.name = "loops", .kind = SB_INTEGER, SB_FIELD(sb_level_params, loops),                        \
     .min = SB_LEVEL_USUAL_LOOPS, .max = SB_LEVEL_MAX_LOOPS, .fallback = SB_LEVEL_USUAL_LOOPS,     \
     .help = "Extra connections, each of which makes a loop; -1 gives one for every six rooms"},   \
    {.name = "locks", .kind = SB_INTEGER, SB_FIELD(sb_level_params, locks),                        \
     .min = 0, .max = SB_LEVEL_MAX_ROOMS,                                                          \
     .help = "Keys to find on the way to the boss, at most one for each of the rooms"},            \
    {.name = "treasure_rooms", .kind = SB_INTEGER, SB_FIELD(sb_level_params, treasure_rooms),      \
     .min = 0, .max = SB_LEVEL_MAX_ANNEXES, .fallback = 1,                                         \
     .help = "Treasure rooms to add, each with one door"},                                         \
    {.name = "shops", .kind = SB_INTEGER, SB_FIELD(sb_level_params, shops),                        \
     .min = 0, .max = SB_LEVEL_MAX_ROOMS - 1, .fallback = 1,                                       \
     .help = "How many of the rooms become shops"},                                                \
    {.name = "secret_rooms", .kind = SB_INTEGER, SB_FIELD(sb_level_params, secret_rooms),          \
     .min = 0, .max = SB_LEVEL_MAX_ANNEXES, .help = "Rooms to add, each behind one secret door"},  \
    {.name = "nodes", .kind = SB_LIST, SB_FIELD(sb_level_params, nodes),                           \
     .element = &sb_level_node_table, .max = SB_LEVEL_MAX_NODES, .drives_cost = true,              \
     .help = "The rooms of your own graph, the start first; they replace the six counts above"},   \
    {.name = "edges", .kind = SB_LIST, SB_FIELD(sb_level_params, edges),                           \
     .element = &sb_level_edge_table, .max = SB_LEVEL_MAX_EDGES, .drives_cost = true,              \
     .help = "The connections of your own graph"},                                                 \
    {.name = "corridor_width", .kind = SB_INTEGER, SB_FIELD(sb_level_params, corridor_width),      \
     .min = 0, .max = SB_LEVEL_MAX_CORRIDOR_WIDTH, .unit = "tiles",                                \
     .help = "The width of corridors and doors; with 0, the style chooses"},                       \
    SB_PACK_ROW(sb_level_params)
/* clang-format on */

#endif
