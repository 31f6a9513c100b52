/* The dungeon's sprites. They are shapes rather than pixels, so the same ones make the tile set and
 * pictures at every scale. */
#ifndef SEEDBED_DUNGEON_TILE_SET_H
#define SEEDBED_DUNGEON_TILE_SET_H

#include "kit/canvas.h"

#include <seedbed/dungeon.h>
#include <seedbed/tile_map.h>

/* A sprite's value is its tile number in exported maps, so the order is fixed. */
typedef enum sb_sprite {
    SB_SPRITE_FLOOR = 1, /* Plus the sb_room_type. */
    SB_SPRITE_WALL = SB_SPRITE_FLOOR + SB_ROOM_SECRET + 1,
    SB_SPRITE_OBSTACLE,
    SB_SPRITE_DOOR, /* Plus the sb_door_kind. */
    SB_SPRITE_START = SB_SPRITE_DOOR + SB_DOOR_SECRET + 1,
    SB_SPRITE_BOSS,
    SB_SPRITE_CHEST,
    SB_SPRITE_KEY,
    SB_SPRITE_COIN,
    SB_SPRITE_FIRST_ITEM, /* Eight items and eight monsters, which are found by their names. */
    SB_SPRITE_LAST = SB_SPRITE_FIRST_ITEM + 15
} sb_sprite;

/* The colour of keys and padlocks, unless another is asked for. */
enum { SB_BRASS = 0xF5C542 };

/* Draws into the square of `size` pixels whose top left corner is at (x, y). */
void sb_draw_sprite(sb_image *image, sb_sprite sprite, int32_t x, int32_t y, int32_t size,
                    uint32_t brass);

/* All sprites at `size` pixels, in the tile set's rows and columns. */
SB_MUST_USE sb_status sb_draw_sprite_sheet(sb_arena *arena, int32_t size, sb_image *out);

sb_sprite sb_sprite_of_entity(const sb_dungeon_entity *entity);

/* Of tile (x, y) in a furnished room. */
sb_sprite sb_sprite_of_tile(const sb_dungeon *dungeon, const sb_dungeon_room *room, int32_t x,
                            int32_t y);

extern const sb_tile_set sb_dungeon_tile_set;
extern const sb_asset sb_dungeon_tile_set_asset;

#endif
