#ifndef SEEDBED_DUNGEON_SEARCH_H
#define SEEDBED_DUNGEON_SEARCH_H

#include <seedbed/dungeon.h>

/* The parameters that all of a search's candidates share. They have no seed and no room size. */
sb_dungeon_params sb_dungeon_search_layout(const sb_dungeon_search_params *params);

/* sb_dungeon_search, for parameters that are already checked. */
SB_MUST_USE sb_status sb_dungeon_search_checked(const sb_dungeon_search_params *params,
                                                sb_arena *arena, sb_dungeon_matches *out);

#endif
