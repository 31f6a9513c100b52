/* A map's parameter rows, for its own table and those of its views. */
#ifndef SEEDBED_MAP_PARAMS_H
#define SEEDBED_MAP_PARAMS_H

#include <seedbed/map.h>

enum { SB_MAP_REVISION = 1 };

/* All but `engine`. */
/* clang-format off */
#define SB_MAP_ROWS(type)                                                                          \
    {.name = "seed", .kind = SB_TEXT, SB_FIELD(type, seed), .max = SB_MAX_SEED_SIZE,               \
     .help = "Any text, or none. It changes only a crowd, and the choice among a pack's tiles "    \
             "that would do alike"},                                                               \
    SB_VERSION_PARAM(type, 1),                                                                     \
    SB_PACK_ROW(type),                                                                             \
    {.name = "name", .kind = SB_TEXT, SB_FIELD(type, name), .max = SB_PACK_MAX_LABEL,              \
     .help = "Which of the pack's maps"},                                                          \
    {.name = "text", .kind = SB_TEXT, SB_FIELD(type, text), .max = SB_MAP_MAX_TEXT,                \
     .help = "The map itself, a line for each row: # wall, . floor, + door, O obstacle, and a "    \
             "space for nothing"}
/* clang-format on */

#endif
