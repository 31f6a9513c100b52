/* From checked parameters to a typed dungeon. */
#ifndef SEEDBED_DUNGEON_BUILD_H
#define SEEDBED_DUNGEON_BUILD_H

#include <seedbed/dungeon.h>

/* Everything but the interiors. */
SB_MUST_USE sb_status sb_dungeon_build_plan(const sb_dungeon_params *params, sb_arena *arena,
                                            sb_dungeon *out);

/* Gives each room its tiles and entities. */
SB_MUST_USE sb_status sb_dungeon_furnish(const sb_dungeon_params *params, sb_arena *arena,
                                         sb_dungeon *dungeon);

/* The plan, furnished if `params` ask for interiors. */
SB_MUST_USE sb_status sb_dungeon_build(const sb_dungeon_params *params, sb_arena *arena,
                                       sb_dungeon *out);

/* The nanoseconds that sb_dungeon_build takes on a slow seed. */
double sb_dungeon_build_work(const sb_dungeon_params *params);

#endif
