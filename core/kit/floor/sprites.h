/* The built-in sprites. They are shapes rather than pixels, so the same ones make the tile set and
 * pictures at every scale. */
#ifndef SEEDBED_KIT_FLOOR_SPRITES_H
#define SEEDBED_KIT_FLOOR_SPRITES_H

#include "kit/canvas.h"

#include <seedbed/generator.h>
#include <seedbed/rooms.h>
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
    SB_SPRITE_FIRST_MONSTER = SB_SPRITE_FIRST_ITEM + 8,
    /* The short set ends before these. */
    SB_SPRITE_ENTRANCE = SB_SPRITE_FIRST_MONSTER + 8,
    SB_SPRITE_EXIT,
    SB_SPRITE_MONSTER, /* These four stand for what has no sprite of its own. */
    SB_SPRITE_ITEM,
    SB_SPRITE_DROP,
    SB_SPRITE_OBJECT,
    SB_SPRITE_SPAWN,
    SB_SPRITE_GOAL,
    SB_SPRITE_LAST = SB_SPRITE_GOAL
} sb_sprite;

/* The colour of keys and padlocks, unless another is asked for. */
enum { SB_BRASS = 0xF5C542 };

/* Draws into the square of `size` pixels whose top left corner is at (x, y). */
void sb_draw_sprite(sb_image *image, sb_sprite sprite, int32_t x, int32_t y, int32_t size,
                    uint32_t brass);

/* The sprites of one of the two sets at `size` pixels, in its rows and columns. */
SB_MUST_USE sb_status sb_draw_sprite_sheet(sb_arena *arena, const sb_tile_set *set, int32_t size,
                                           sb_image *out);

sb_sprite sb_sprite_of_entity(const sb_entity *entity);

/* One of the two sets as art. The caller may then change its `first`, `picture` and tile size. */
SB_MUST_USE sb_status sb_sprite_art_set(const sb_tile_set *set, sb_arena *arena, sb_art_set *out);

/* All the sprites, and the first 32, which are those of a dungeon with no pack. */
extern const sb_tile_set sb_full_tile_set, sb_short_tile_set;
extern const sb_asset sb_short_tile_set_asset;

#endif
