/* A pack's room as a footprint. */
#ifndef SEEDBED_LEVEL_ROOMS_TEMPLATE_H
#define SEEDBED_LEVEL_ROOMS_TEMPLATE_H

#include "level/rooms/footprint.h"

/* Walls beside a door may stick out by this many tiles. The door then reaches as far. */
enum { SB_MOST_JAMB = 2 };

/* Of the pack's room `index`, mirrored by SB_MIRROR_X and SB_MIRROR_Y. It is at most two tiles
 * wider and higher than the room. NULL without memory. */
const sb_footprint *sb_template_footprint(const sb_pack *pack, size_t index, uint32_t mirror,
                                          int32_t brush, sb_arena *arena);

#endif
