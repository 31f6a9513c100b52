/* A whole floor of tiles with its rooms, doors and entities. A generator lays one out, and the kit
 * furnishes it and gives it as text, a picture or a tile map. Tiles are counted from the bottom
 * left. */
#ifndef SEEDBED_KIT_FLOOR_FLOOR_H
#define SEEDBED_KIT_FLOOR_FLOOR_H

#include "base/random.h"

#include <seedbed/generator.h>
#include <seedbed/pack.h>
#include <seedbed/tile_map.h>

typedef struct sb_floor_room {
    sb_room_type type;
    sb_patch area;              /* Walls included. Of a pack's room, its whole rectangle. */
    int32_t center_x, center_y; /* A tile of its floor. Of a pack's room, its shape's, mirrored. */
    int32_t distance;           /* Doors from the start. */
    int32_t key;                /* The key that lies here, or SB_NO_ID. */
    const sb_pack_room *source; /* The pack's room that it is, or NULL. */
    uint32_t mirror;            /* How that is mirrored. */
} sb_floor_room;

/* A way between two rooms may have one of these at each end. */
typedef struct sb_floor_door {
    int32_t a, b;
    sb_door_kind kind;
    int32_t key;   /* The key that opens it, or SB_NO_ID. */
    sb_patch area; /* All of it is SB_TILE_DOOR. */
} sb_floor_door;

typedef struct sb_floor {
    /* What was asked for. Exported maps state these. */
    sb_text seed;
    int32_t version;
    int32_t number; /* From 1; 0 for a map. */
    sb_pack_ref pack;

    int32_t width, height;
    const uint8_t *tiles; /* sb_room_tile values; index y * width + x. */
    /* For each tile of floor its room, or SB_NO_ID in a corridor. Other tiles are not read. NULL if
     * each room fills its area. */
    const int16_t *owners;
    SB_LIST_OF(sb_floor_room) rooms;
    SB_LIST_OF(sb_floor_door) doors;
    SB_LIST_OF(sb_entity) entities; /* Room by room. A map's have their `mark`. */
    int32_t start, boss;            /* Rooms, or SB_NO_ID. The player starts on a room's center. */
    bool has_stairs;                /* The start has an entrance, and the boss's room an exit. */
    const sb_pack_map *map;         /* The map that it is, or NULL. */
} sb_floor;

static inline bool sb_tile_is_walkable(uint8_t tile) {
    return tile == SB_TILE_FLOOR || tile == SB_TILE_DOOR;
}

/* Fills `entities` from the pack's tables, or the built-in ones. It reads the rest of the floor,
 * which must have `owners`. Room n draws from sb_subseed(streams, "floor/room", n).
 *
 * Solid entities never block the way, nor stand where a room is entered. Keys and stairs are always
 * placed, and so is the boss if its room has a clear square of 3 by 3 tiles. Without a boss's room,
 * the exit is in the room farthest from the start. */
SB_MUST_USE sb_status sb_floor_furnish(sb_floor *floor, sb_seed streams, sb_context *context);

/* For `check`, where the floor will be furnished: refuses a floor for which the pack has no boss.
 */
SB_MUST_USE sb_status sb_furnish_check(const sb_pack *pack, int32_t floor, sb_problems *problems);

/* No room of this size, walls included, has more entities. `pack` may be NULL. */
int32_t sb_furnish_most_entities(const sb_pack *pack, int32_t width, int32_t height);

/* Outputs. They use the pack's art if it has any. */

SB_MUST_USE sb_status sb_floor_text(const sb_floor *floor, sb_arena *arena, sb_text *out);
SB_MUST_USE sb_status sb_floor_picture(const sb_floor *floor, sb_context *context, sb_image *out);
SB_MUST_USE sb_status sb_floor_tile_map(const sb_floor *floor, sb_game_engine engine,
                                        sb_context *context, sb_tile_map *out);

/* The `asset` of a generator whose floors have stairs, or are maps. */
extern const sb_asset sb_floor_asset;

/* clang-format off */
#define SB_FLOOR_ENGINE_ROW(type)                                                                  \
    SB_GAME_ENGINE_ROW(type, "Adds to a tmx or tmj what this engine's importer needs")
/* clang-format on */

static inline bool sb_format_is_tile_map(sb_format format) {
    return format == SB_FORMAT_TMX || format == SB_FORMAT_TMJ;
}

/* Writes into an open object `kind`, `name`, `x`, `y`, `level`, `price` and `key`, */
void sb_put_entity(sb_document *out, const sb_entity *entity);
/* and `cost`, `value`, `type` and `properties`. */
void sb_put_entity_details(sb_document *out, const sb_entity *entity);
/* The list `properties`. */
void sb_put_properties(sb_document *out, sb_properties properties);

/* Costs. */

/* What no seed exceeds. */
typedef struct sb_floor_bounds {
    const sb_pack *pack;    /* Or NULL. */
    const sb_pack_map *map; /* One of the pack's, or NULL. */
    double width, height;
    double tiles;      /* Width times height, which may be less than those two give. */
    double room_tiles; /* Those that are not SB_TILE_NOTHING. */
    double rooms, doors, entities;
} sb_floor_bounds;

/* The nanoseconds that sb_floor_furnish takes. */
double sb_furnish_work(const sb_floor_bounds *bounds);

/* Of one output, leaving out the making of the floor. For SB_FORMAT_JSON it covers the tiles, and
 * the entities with their details. */
sb_cost sb_floor_cost(const sb_floor_bounds *bounds, sb_format format);

#endif
