/* From checked parameters to a typed dungeon. */
#ifndef SEEDBED_DUNGEON_BUILD_H
#define SEEDBED_DUNGEON_BUILD_H

#include "kit/floor/floor.h"

#include <seedbed/dungeon.h>
#include <seedbed/tiles.h>

/* Everything but the interiors. */
SB_MUST_USE sb_status sb_dungeon_build_plan(const sb_dungeon_params *params, sb_arena *arena,
                                            sb_dungeon *out);

/* Gives each room its tiles and entities. */
SB_MUST_USE sb_status sb_dungeon_furnish(const sb_dungeon_params *params, sb_context *context,
                                         sb_dungeon *dungeon);

/* The plan, furnished if `params` ask for interiors. */
SB_MUST_USE sb_status sb_dungeon_build(const sb_dungeon_params *params, sb_context *context,
                                       sb_dungeon *out);

/* The nanoseconds that sb_dungeon_build takes on a slow seed. */
double sb_dungeon_build_work(const sb_dungeon_params *params);

/* As one floor of tiles, for parameters with interiors. */

sb_floor_room sb_dungeon_floor_room(const sb_dungeon_room *room, sb_patch area);

/* Joins the rooms of a furnished dungeon. */
SB_MUST_USE sb_status sb_dungeon_join(const sb_dungeon_params *params, const sb_dungeon *dungeon,
                                      sb_arena *arena, sb_floor *out);

/* These two are the dungeon's sb_tiles. `origin` may be NULL. */
SB_MUST_USE sb_status sb_dungeon_floor(const void *params, sb_context *context, sb_floor *out,
                                       sb_tile_origin *origin);
double sb_dungeon_bounds(const void *given, sb_floor_bounds *out);

/* Of building the floor, and of one of the kit's outputs. */
sb_cost sb_dungeon_floor_cost(const sb_dungeon_params *params, sb_format format);

#endif
