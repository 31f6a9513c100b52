/* Packs: a designer's own monsters, loot, rooms, maps, art, biomes and presets, as the generators
 * read them. docs/rules/packs.md states every rule.
 *
 *     static const sb_pack_entry monsters[] = {
 *         {.name = "rat", .weight = SB_EXACT(3), .floors = SB_ALL_FLOORS, .cost = 1}};
 *     sb_pack pack = sb_pack_defaults();
 *     pack.name = "crypt";
 *     pack.monsters = (sb_pack_entries){monsters, SB_COUNT(monsters)};
 *     if (sb_pack_prepare(&pack, &arena, &problems) == SB_OK) {
 *         params.pack.content = &pack;
 *     }
 *
 * A pack borrows all that it points to. Once prepared it never changes, so threads may share it. An
 * empty list of monsters, bosses, items, drops or biomes stands for the built-in one. Strings
 * follow the rule in <seedbed/art.h>. Tiles are counted from the bottom left. */
#ifndef SEEDBED_PACK_H
#define SEEDBED_PACK_H

#include <seedbed/arena.h>
#include <seedbed/params.h>
#include <seedbed/rooms.h>

SB_BEGIN_DECLS

#define SB_PACK_MAX_NAME 64    /* Bytes of a pack's name, and of its id. */
#define SB_PACK_MAX_LABEL 256  /* Bytes of any other name, type or file. */
#define SB_PACK_MAX_TEXT 65536 /* Bytes of a property's value, a text object or a preset. */
#define SB_PACK_MAX_ENTRIES                                                                        \
    4096 /* Of each of monsters, bosses, items, drops, maps and presets.                           \
          */
#define SB_PACK_MAX_BIOMES 64
#define SB_PACK_MAX_ROOMS 20000
#define SB_PACK_MAX_ROOM_SIZE 256 /* Tiles a side. */
#define SB_PACK_MAX_MAP_SIZE 4096
#define SB_PACK_MAX_ROOM_MARKS 1024
#define SB_PACK_MAX_OBJECTS 100000 /* Of one map or room: objects, marks, or door areas. */
#define SB_PACK_MAX_OBJECT_ID 1000000
#define SB_PACK_MAX_LAYERS 256     /* Of one map, or of all rooms together by name. */
#define SB_PACK_MAX_PROPERTIES 256 /* Of one thing. */
#define SB_PACK_MAX_SETS 1024
#define SB_PACK_MAX_SET_TILES (1 << 20)
#define SB_PACK_MAX_PICTURES 8192
#define SB_PACK_MAX_PICTURE_SIZE 16384 /* Pixels a side. */
#define SB_PACK_MAX_TILE_SIZE 512      /* Pixels a side of a map's grid. */
#define SB_PACK_MAX_PIXEL 10000000     /* How far from 0 a position or a length may be. */
#define SB_PACK_MAX_NUMBER 1000000     /* Of a weight, cost, price, value or budget. */
#define SB_PACK_MAX_RUN_FLOORS 100

/* Tables. */

/* Both are included. */
typedef struct sb_floor_range {
    int32_t min, max;
} sb_floor_range;

#define SB_ALL_FLOORS                                                                              \
    { 1, SB_MAX_FLOOR }

/* Where an item may be found. */
typedef enum sb_pool {
    SB_POOL_CHEST, /* The chests of start, normal and shop rooms. */
    SB_POOL_TREASURE,
    SB_POOL_SHOP,
    SB_POOL_SECRET,
    SB_POOL_COUNT
} sb_pool;

#define SB_ALL_POOLS ((1U << SB_POOL_COUNT) - 1)

/* "chest", "treasure", "shop" and "secret", ended by NULL. */
extern const char *const sb_pool_names[];

/* A monster, boss, item or drop. No two of one list have the same name. */
typedef struct sb_pack_entry {
    const char *name;
    sb_decimal weight; /* With 0 it appears only where a room names it. */
    sb_floor_range floors;
    int32_t cost;   /* Monsters and bosses: at least 1. */
    int32_t price;  /* Items. */
    uint32_t pools; /* Items: bit n stands for sb_pool n. */
    bool unique;    /* Items: it appears at most once in all the floors of a seed. */
    int32_t value;  /* Drops. */
    sb_cell look;   /* With 0, the first tile whose type is its name, or else a built-in one. */
    sb_properties properties;
} sb_pack_entry;

typedef SB_LIST_OF(sb_pack_entry) sb_pack_entries;

/* The monsters of a room cost at most base + per_floor * (floor - 1) + per_distance * distance,
 * and at most `max`. */
typedef struct sb_pack_budget {
    sb_decimal base, per_floor, per_distance, max;
} sb_pack_budget;

/* The numbers round the tables. sb_pack_defaults has the built-in ones. */
typedef struct sb_pack_rules {
    sb_pack_budget budget;
    bool has_budget;      /* The designer set it, so it rules the built-in monsters too. */
    int32_t floors;       /* How long a run is: unique items are dealt over this many floors. */
    int32_t price_growth; /* Percent of the listed price added on each floor: 0 to 1000. */
    int32_t price_spread; /* Percent by which a price varies either way: 0 to 100. */
    int32_t value_growth; /* Percent of a drop's value added on each floor: 0 to 1000. */
    int32_t min_drops, max_drops; /* In a normal room: 0 to 32, */
    int32_t secret_drops;         /* as are these, */
    int32_t min_wares, max_wares; /* and a shop's. */
    int32_t chest_one_in;         /* One normal room in this many has a chest; with 0, none. */
} sb_pack_rules;

/* Maps and rooms. */

/* An object that a designer marked. In a room, one with a `name` is a fixed entity, and one without
 * is a slot that the tables fill. Keys and stairs are always slots, and SB_ENTITY_OBJECT never is.
 *
 * A map's art keeps all its objects. A room's art keeps those that are SB_ENTITY_OBJECT, and not
 * its doors or its other marks, since an export lists those anew. */
typedef struct sb_mark {
    sb_entity_kind kind;
    const char *name;
    const char *type; /* The designer's own word for it, such as "spawn". */
    sb_patch area;    /* Inside the map. It stands on (x + width / 2, y + height / 2). */
    sb_cell look;
    sb_properties properties;
} sb_mark;

typedef struct sb_pack_map {
    const char *name; /* No two maps have the same, and no two rooms. */
    int32_t width, height;
    const uint8_t *tiles; /* sb_room_tile values, as drawn; index y * width + x. */
    SB_LIST_OF(sb_mark) marks;
    sb_art art; /* A text has no layers. All rooms that have any share one size of tile. */
    sb_properties properties;
} sb_pack_map;

/* How a room may be mirrored, or is. */
enum { SB_MIRROR_X = 1, SB_MIRROR_Y = 2, SB_MIRROR_COUNT = 4 };

typedef struct sb_pack_room {
    sb_pack_map map;
    uint32_t types; /* Bit n stands for sb_room_type n. */
    sb_decimal weight;
    sb_floor_range floors;
    uint32_t mirrors; /* SB_MIRROR_X swaps left and right, and SB_MIRROR_Y top and bottom. */
    bool bare;        /* It gets only what it marks, and a boss, key or stairs that it must have. */
    /* Where doors may be, whether wall or floor is drawn there. So may every SB_TILE_DOOR, and
     * every gap in the outer wall. */
    SB_LIST_OF(sb_patch) door_areas;
} sb_pack_room;

/* A straight stretch of a room's outer wall, any part of which may be opened as a door. */
typedef struct sb_door_slot {
    sb_room_side side; /* The way out. */
    int32_t x, y;      /* Its leftmost or lowest tile, in the outermost row of the wall. */
    int32_t length;    /* Along the wall. */
    int32_t depth;     /* How thick the wall is. Behind it is floor, on which nothing stands. */
} sb_door_slot;

/* What sb_pack_prepare finds out about a room, unmirrored. */
typedef struct sb_room_shape {
    /* With every slot walled up. The floor is in one piece, even with every mark solid, and has
     * wall or obstacle all round it, diagonals included. Floor that cannot be reached is obstacle.
     */
    const uint8_t *tiles;
    SB_LIST_OF(sb_door_slot) slots; /* At least one. */
    int32_t center_x, center_y;     /* The floor tile nearest the middle that has no solid mark. */
    /* For each way of mirroring it, bit n is set if side n can have a grid dungeon's door. */
    uint8_t grid_doors[SB_MIRROR_COUNT];
} sb_room_shape;

/* Biomes and presets. */

/* Both are included. An open end is -SB_UNBOUNDED or SB_UNBOUNDED. */
typedef struct sb_decimal_range {
    sb_decimal min, max;
} sb_decimal_range;

#define SB_UNBOUNDED SB_EXACT(1000000)

typedef struct sb_pack_biome {
    const char *name;
    sb_color color;
    sb_decimal_range moisture, temperature, height, slope;
    sb_properties properties;
} sb_pack_biome;

typedef struct sb_pack_preset {
    const char *name;
    const char *generator;
    const char *parameters; /* A JSON object, which the core does not read. */
} sb_pack_preset;

typedef struct sb_pack {
    const char *name; /* Of a-z, 0-9, "_" and "-". */
    const char *id;   /* The hash of its file, if it has one. It changes no content. */
    sb_pack_entries monsters, bosses, items, drops;
    sb_pack_rules rules;
    SB_LIST_OF(sb_pack_room) rooms;
    SB_LIST_OF(sb_pack_map) maps;
    sb_art_pictures pictures;
    sb_art_sets sets; /* Of all rooms and maps, each set once. */
    /* The Wang colour of the walls that Seedbed makes. If empty, the first that is called "wall",
     * or else the first that wholly covers a solid tile. */
    const char *wall_color;
    SB_LIST_OF(sb_pack_biome) biomes;
    SB_LIST_OF(sb_pack_preset) presets;

    /* sb_pack_prepare sets the rest. */
    const sb_room_shape *shapes; /* One for each room. */
    /* The built-in tiles at the size of the rooms' tiles, for what the pack has no tile for. Maps
     * refer to it as to one of `pictures`, and its `file` may be replaced before the pack is used.
     */
    sb_art_picture spare_picture;
    const struct sb_pack_index *index;
} sb_pack;

/* A pack with no name, empty lists and the built-in rules. */
sb_pack sb_pack_defaults(void);

/* Checks every value, count, index and cell against the rules above, and that each room can be
 * played. Then it derives what the generators look up, in `arena`, which must live as long as the
 * pack. It trusts only that each pointer has as much behind it as its count or size says.
 *
 * A problem's `param` is the place, such as "rooms[3]", and its message names the thing. Time and
 * memory are in proportion to the pack. */
SB_MUST_USE sb_status sb_pack_prepare(sb_pack *pack, sb_arena *arena, sb_problems *problems);

/* Reads a map or room from text into `width`, `height` and `tiles`: "#" is wall, "." floor, "+" a
 * door, "O" an obstacle and a blank nothing. The last line is y = 0. A problem names the line and
 * the column, and has "text" as its `param`. */
SB_MUST_USE sb_status sb_pack_map_from_text(sb_text text, sb_arena *arena, sb_problems *problems,
                                            sb_pack_map *out);

/* The `pack` parameter. */

/* A program that calls a generator itself sets only `content`. */
typedef struct sb_pack_ref {
    sb_text name;           /* NAME or NAME@ID; empty for none. */
    const sb_pack *content; /* Prepared, and alive for as long as any result; NULL for none. */
} sb_pack_ref;

/* The row of `sb_pack_ref pack`. */
/* clang-format off */
#define SB_PACK_ROW(type)                                                                          \
    {.name = "pack", .kind = SB_TEXT, SB_FIELD(type, pack.name), .late = true,                     \
     .min = 0, .max = 2 * SB_PACK_MAX_NAME + 1,                                                    \
     .help = "A pack of your own content, as NAME or NAME@ID"}
/* clang-format on */

/* Where `params` hold their pack, or NULL if the table has no such row. Whoever knows the packs
 * sets `content` from `name`, before the request is checked. */
sb_pack_ref *sb_pack_ref_in(const sb_table *table, void *params);

/* For a generator's `check`: refuses a name with no content, and content that is not prepared. */
SB_MUST_USE sb_status sb_pack_ref_check(const sb_pack_ref *ref, sb_problems *problems);

SB_END_DECLS

#endif
