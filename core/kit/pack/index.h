/* What sb_pack_prepare derives from a pack, so that a request only looks things up. */
#ifndef SEEDBED_KIT_PACK_INDEX_H
#define SEEDBED_KIT_PACK_INDEX_H

#include "kit/floor/site.h"
#include "kit/floor/sprites.h"

#include <seedbed/pack.h>

/* The lists that fill rooms, with each entry's look found. Monsters are by rising cost. */
typedef struct sb_tables {
    sb_pack_entries monsters, bosses, items, drops;
} sb_tables;

extern const sb_tables sb_built_in_tables;

typedef struct sb_room_index {
    sb_site site;                        /* With every mark but the objects solid. */
    const sb_pack_entry *const *entries; /* For each mark, the entry that it names, or NULL. */
    uint32_t marked;                     /* Bit n is set if it marks an sb_entity_kind n. */
    const uint16_t *layers;              /* For each of its layers, which of the theme's it is. */
    int32_t object_count;                /* In its art. */
} sb_room_index;

/* A room of some type, in few bytes, as choosing goes through them all. */
typedef struct sb_room_option {
    sb_decimal weight; /* Over 0. */
    int32_t room;
    int16_t width, height, min_floor, max_floor;
    uint16_t door_sets; /* Bit n is set if, mirrored as it may be, it has the sides in n's bits. */
} sb_room_option;

typedef SB_LIST_OF(sb_room_option) sb_room_options;

/* Tiles that would do alike. */
typedef struct sb_tile_option {
    sb_cell cell;
    sb_decimal sum; /* Of the probabilities up to its own. */
} sb_tile_option;

typedef SB_LIST_OF(sb_tile_option) sb_tile_options;

/* Which of a tile's eight neighbours are wall, in the order of an sb_wang_tile's colours. */
enum { SB_WANG_PATTERNS = 256 };

typedef struct sb_wall_tiles {
    sb_wang_kind kind;
    uint32_t first, count; /* The cells of its tile set. */
    const bool *is_wall;   /* For each of those, whether it is one of these tiles. */
    sb_tile_options best[SB_WANG_PATTERNS];
} sb_wall_tiles;

/* How floors look in a pack's art. */
typedef struct sb_theme {
    sb_art art; /* The layers of all rooms, joined by name, with no cells or objects. */
    size_t floor_layer, wall_layer;
    bool has_floor_under_walls;
    sb_tile_options floor, wall, obstacle; /* Empty where the pack has none. */
    const sb_wall_tiles *wang;             /* Or NULL. */
    sb_cell sprites[SB_SPRITE_LAST + 1];   /* The pack's tile of each sprite's type, or 0. */
    sb_art_sets sets;                      /* Those that a floor may use, */
    uint32_t first_spare;                  /* and where the built-in one follows them. */
} sb_theme;

static inline sb_cell sb_theme_spare(const sb_theme *theme, sb_sprite sprite) {
    return theme->first_spare + (uint32_t)sprite - 1;
}

static inline sb_cell sb_theme_sprite(const sb_theme *theme, sb_sprite sprite) {
    return theme->sprites[sprite] != 0 ? theme->sprites[sprite] : sb_theme_spare(theme, sprite);
}

/* What art and marks add to a reply at most. */
typedef struct sb_art_load {
    double bytes;      /* Of objects, layers' own fields and properties, in any format. */
    double mark_bytes; /* Of the marks' names and properties. */
    double paint;      /* The pixels that drawing it visits. */
    double work;       /* Nanoseconds to copy it into a floor. */
} sb_art_load;

typedef struct sb_map_index {
    sb_art_sets sets; /* Those that it uses. */
    sb_art_load load; /* Its bytes include those sets. */
} sb_map_index;

typedef struct sb_pack_index {
    sb_tables tables;
    SB_LIST_OF(uint16_t) uniques; /* Indices of items, those that are dealt alike side by side. */
    const sb_room_index *rooms;
    sb_room_options options[SB_ROOM_TYPE_COUNT];
    const sb_map_index *maps;
    sb_art_sets sets;      /* The pack's, with every solid tile listed as such. */
    const sb_theme *theme; /* NULL if floors have the built-in art. */

    int32_t most_marks;
    double most_entry_bytes;
    double theme_bytes;
    double most_look_paint;  /* The pixels of the largest tile that a floor may use. */
    double most_paint_share; /* Of any room: its paint over its own pixels. */
    sb_art_load most_room_load;
} sb_pack_index;

/* Unique items with the same pools and floors are dealt from one deck. */
static inline uint64_t sb_deck_of(const sb_pack_entry *item) {
    return (uint64_t)item->pools << 32 | (uint64_t)item->floors.min << 16 |
           (uint64_t)item->floors.max;
}

/* Whether a room may be mirrored so, and then has a grid dungeon's door on each of these sides. */
static inline bool sb_mirror_fits(const sb_pack_room *room, const sb_room_shape *shape,
                                  uint32_t mirror, unsigned sides) {
    return (mirror & ~room->mirrors) == 0 && (shape->grid_doors[mirror] & sides) == sides;
}

static inline bool sb_floor_in(sb_floor_range range, int32_t floor) {
    return floor >= range.min && floor <= range.max;
}

static inline const sb_room_index *sb_room_index_of(const sb_pack *pack, const sb_pack_room *room) {
    return &pack->index->rooms[room - pack->rooms.items];
}

static inline const sb_room_shape *sb_room_shape_of(const sb_pack *pack, const sb_pack_room *room) {
    return &pack->shapes[room - pack->rooms.items];
}

#endif
