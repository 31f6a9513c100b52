/* Autotiling: which tile of a Wang set a wall gets. */
#ifndef SEEDBED_KIT_FLOOR_WALLS_H
#define SEEDBED_KIT_FLOOR_WALLS_H

#include "kit/floor/floor.h"
#include "kit/pack/index.h"

/* Bit n of a pattern is set where colour n of an sb_wang_tile should be the wall's. */
enum { SB_WANG_EDGES = 0x55, SB_WANG_CORNERS = 0xAA };

uint8_t sb_wall_pattern(const sb_floor *floor, sb_wang_kind kind, int32_t x, int32_t y);

/* Finds the best tiles for each pattern. `color` counts from 1, and some tile has it. */
SB_MUST_USE sb_status sb_wall_tiles_create(const sb_art_set *set, const sb_wang_set *wang,
                                           uint8_t color, sb_arena *arena, sb_wall_tiles *out);

/* One of at least one, by 64 random bits. */
sb_cell sb_tile_options_pick(sb_tile_options options, uint64_t bits);

/* Of a tile, which is 1 unless its set says otherwise. */
sb_decimal sb_tile_probability(const sb_art_set *set, int32_t id);

#endif
