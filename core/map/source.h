/* Finding the map that a request names or holds. All but the first take checked parameters. */
#ifndef SEEDBED_MAP_SOURCE_H
#define SEEDBED_MAP_SOURCE_H

#include "kit/floor/floor.h"

#include <seedbed/map.h>
#include <seedbed/tiles.h>

SB_MUST_USE sb_status sb_map_check_source(const sb_map_params *params, sb_problems *problems);

/* These two are the map's sb_tiles. `origin` is left alone. */
SB_MUST_USE sb_status sb_map_floor(const void *given, sb_context *context, sb_floor *out,
                                   sb_tile_origin *origin);
double sb_map_bounds(const void *given, sb_floor_bounds *out);

#endif
