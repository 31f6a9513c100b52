/* The tile map output: a grid of tiles with objects on top. Rows run from the top down, as in every
 * tile editor, and strings are UTF-8.
 *
 * A map is given twice. The plain form counts in tiles and has one built-in tile set, which suits a
 * game that brings its own art. Its `drawing` is the whole of what an exported file holds. */
#ifndef SEEDBED_TILE_MAP_H
#define SEEDBED_TILE_MAP_H

#include <seedbed/art.h>
#include <seedbed/game_engine.h>

SB_BEGIN_DECLS

/* A tile's place in its set, counted from 1 along the rows of the picture. */
typedef uint16_t sb_tile_number;
enum { SB_NO_TILE = 0 };

typedef struct sb_tile_kind {
    const char *type;
    bool solid;
} sb_tile_kind;

typedef struct sb_tile_set {
    const char *name;
    const char *image;         /* The file name of its picture, which is an sb_asset. */
    int32_t tile_size;         /* Pixels a side. */
    int32_t columns, rows;     /* The picture is full: it has no margin and no unused tile. */
    const sb_tile_kind *tiles; /* Tile number n is item n - 1. */
} sb_tile_set;

typedef struct sb_tile_layer {
    const char *name;
    const sb_tile_number *tiles; /* Index y * width + x, from the top left. */
} sb_tile_layer;

typedef struct sb_map_property {
    const char *name;
    int32_t value;
} sb_map_property;

/* A rectangle, in tiles from the top left of the map. */
typedef struct sb_map_object {
    const char *name;
    const char *type;
    int32_t x, y, width, height;
    sb_tile_number tile; /* What it looks like, or SB_NO_TILE for a bare area. */
    SB_LIST_OF(sb_map_property) properties;
} sb_map_object;

typedef struct sb_object_layer {
    const char *name;
    bool visible;
    SB_LIST_OF(sb_map_object) objects;
} sb_object_layer;

typedef struct sb_drawing {
    int32_t width, height; /* In tiles. */
    sb_art art;
    sb_properties properties;
    sb_art_sets sets;
    sb_art_pictures pictures;
    /* The picture of the built-in tiles, whose index follows the last of `pictures`. Where it is an
     * sb_asset, it has a size and no pixels. */
    sb_art_picture built_in;
} sb_drawing;

static inline const sb_art_picture *sb_drawing_picture(const sb_drawing *drawing, int32_t index) {
    return (size_t)index < drawing->pictures.count ? &drawing->pictures.items[index]
                                                   : &drawing->built_in;
}

/* Layers are listed from the bottom up, and objects lie over tiles. */
typedef struct sb_tile_map {
    int32_t width, height; /* In tiles. */
    const sb_tile_set *tile_set;
    SB_LIST_OF(sb_tile_layer) tile_layers;
    SB_LIST_OF(sb_object_layer) object_layers;
    sb_drawing drawing;
} sb_tile_map;

SB_END_DECLS

#endif
