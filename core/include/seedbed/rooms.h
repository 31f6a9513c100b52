/* The words that dungeons, levels, maps and packs share: rooms, doors, tiles and entities.
 * x is right and y is up. */
#ifndef SEEDBED_ROOMS_H
#define SEEDBED_ROOMS_H

#include <seedbed/art.h>

SB_BEGIN_DECLS

/* In place of a room's, a door's or a key's id. */
#define SB_NO_ID (-1)

#define SB_MAX_FLOOR 10000

typedef enum sb_room_type {
    SB_ROOM_START,
    SB_ROOM_NORMAL,
    SB_ROOM_BOSS,
    SB_ROOM_TREASURE,
    SB_ROOM_SHOP,
    SB_ROOM_SECRET
} sb_room_type;

#define SB_ROOM_TYPE_COUNT 6

/* `side ^ 1` is the opposite side. */
typedef enum sb_room_side {
    SB_SIDE_UP,
    SB_SIDE_DOWN,
    SB_SIDE_LEFT,
    SB_SIDE_RIGHT,
    SB_SIDE_COUNT
} sb_room_side;

typedef enum sb_door_kind { SB_DOOR_OPEN, SB_DOOR_LOCKED, SB_DOOR_SECRET } sb_door_kind;

typedef enum sb_room_tile {
    SB_TILE_FLOOR,
    SB_TILE_WALL,
    SB_TILE_DOOR,
    SB_TILE_OBSTACLE,
    SB_TILE_NOTHING /* Outside every room. */
} sb_room_tile;

/* A rectangle of tiles, from its bottom left one. */
typedef struct sb_patch {
    int32_t x, y, width, height;
} sb_patch;

/* The first five are solid, and never block the way. The others can be walked over. */
typedef enum sb_entity_kind {
    SB_ENTITY_MONSTER,
    SB_ENTITY_BOSS,
    SB_ENTITY_DROP,
    SB_ENTITY_CHEST,
    SB_ENTITY_STOCK,
    SB_ENTITY_KEY,
    SB_ENTITY_ENTRANCE, /* A level's stairs from the floor before, */
    SB_ENTITY_EXIT,     /* and to the next. */
    SB_ENTITY_OBJECT    /* Anything else that a designer marked. */
} sb_entity_kind;

#define SB_ENTITY_KIND_COUNT 9

typedef struct sb_dungeon_entity {
    sb_entity_kind kind;
    int32_t x, y;  /* Its tile, from the bottom left of a dungeon's room, or of a level or map. */
    int32_t level; /* Of a monster or boss; otherwise 0. */
    int32_t price; /* Of stock; otherwise 0. */
    int32_t key;   /* Which key it is, or SB_NO_ID. */
    /* Which monster or item; for a chest, the item inside. It lives as long as the pack, and
     * without one for ever. */
    const char *name;

    int32_t room;  /* Its room's id; in a map, SB_NO_ID. */
    int32_t cost;  /* What a monster or boss takes from a budget; otherwise 0. */
    int32_t value; /* What a drop is worth, or the listed price of a chest's or a shop's item. */
    sb_cell look;  /* The pack's tile for it, or 0. */
    sb_properties properties;   /* Those of the mark, then those of the pack's entry. */
    const struct sb_mark *mark; /* What the designer marked here (<seedbed/pack.h>), or NULL. */
} sb_dungeon_entity;

typedef sb_dungeon_entity sb_entity;

/* The words that replies use, such as "treasure", "left", "locked" and "monster". */
const char *sb_room_type_name(sb_room_type type);
const char *sb_room_side_name(sb_room_side side);
const char *sb_door_kind_name(sb_door_kind kind);
const char *sb_entity_kind_name(sb_entity_kind kind);

/* The same words as the `choices` of a parameter, ended by NULL. */
extern const char *const sb_room_type_names[];
extern const char *const sb_door_kind_names[];
extern const char *const sb_entity_kind_names[];

SB_END_DECLS

#endif
