/* Art: pictures, tile sets, layers and objects, as the Tiled editor thinks of them. A pack holds a
 * designer's art in this form, and a tile map gives it back.
 *
 * Here, and only here, y is down and lengths are pixels. Strings are UTF-8 with no control
 * character but tab and line ends, and NULL means the same as "". */
#ifndef SEEDBED_ART_H
#define SEEDBED_ART_H

#include <seedbed/image.h>

SB_BEGIN_DECLS

typedef enum sb_property_type {
    SB_PROPERTY_STRING,
    SB_PROPERTY_INT,   /* Written as JSON writes a whole number, */
    SB_PROPERTY_FLOAT, /* or any number. */
    SB_PROPERTY_BOOL,  /* "true" or "false". */
    SB_PROPERTY_COLOR, /* "#aarrggbb", or "". */
    SB_PROPERTY_FILE,
    SB_PROPERTY_OBJECT, /* The id of an object of the same map or room, or "0". */
    SB_PROPERTY_TYPE_COUNT
} sb_property_type;

/* Tiled's word for it, such as "int". */
const char *sb_property_type_name(sb_property_type type);

/* A designer's own field. The members of a nested one are listed apart, as "outer.inner". */
typedef struct sb_property {
    const char *name;
    sb_property_type type;
    const char *value;
} sb_property;

typedef SB_LIST_OF(sb_property) sb_properties;

/* In place of an index. */
#define SB_ART_NONE (-1)

typedef struct sb_art_picture {
    /* What exported maps call it: a path from the map's folder, such as "tiles-3fa9c2d1.png". */
    const char *file;
    sb_image image; /* A colour that the editor treats as clear has been made clear. */
} sb_art_picture;

/* A tile as it is placed: 0 for none, or its set's `first` plus its id, with Tiled's flips on top.
 * The diagonal flip, which swaps x and y, is done first. */
typedef uint32_t sb_cell;
#define SB_CELL_FLIP_X UINT32_C(0x80000000)
#define SB_CELL_FLIP_Y UINT32_C(0x40000000)
#define SB_CELL_FLIP_DIAGONAL UINT32_C(0x20000000)
#define SB_CELL_NUMBER UINT32_C(0x0FFFFFFF)

typedef enum sb_art_shape {
    SB_SHAPE_RECTANGLE, /* With a `cell`, a tile object. */
    SB_SHAPE_ELLIPSE,
    SB_SHAPE_POINT,
    SB_SHAPE_POLYGON,
    SB_SHAPE_POLYLINE,
    SB_SHAPE_TEXT,
    SB_SHAPE_COUNT
} sb_art_shape;

typedef struct sb_art_point {
    sb_decimal x, y;
} sb_art_point;

typedef struct sb_art_text {
    const char *text;
    const char *font;          /* Empty for the editor's own. */
    int32_t pixel_size;        /* Tiled's default is 16, */
    sb_color color;            /* and opaque black. */
    const char *across, *down; /* Tiled's `halign` and `valign`; empty for left and top. */
    bool wrap, bold, italic, underline, strikeout, no_kerning;
} sb_art_text;

typedef struct sb_art_object {
    int32_t
        id; /* From 1, and used once in its map or room; in a tile's shapes, once in the tile. */
    const char *name, *type;
    sb_art_shape shape;
    /* (x, y) is the top left corner. Of a tile object it is the point that its set's `anchor`
     * names, by default the bottom left. */
    sb_decimal x, y, width, height;
    sb_decimal rotation; /* Degrees clockwise about (x, y). */
    bool hidden;
    sb_cell cell;
    SB_LIST_OF(sb_art_point) points; /* Of a polygon or polyline, from (x, y). */
    const sb_art_text *text;         /* Of a text; otherwise NULL. */
    sb_properties properties;
} sb_art_object;

typedef SB_LIST_OF(sb_art_object) sb_art_objects;

typedef struct sb_art_frame {
    int32_t tile; /* An id in the same set. */
    int32_t milliseconds;
} sb_art_frame;

/* What a set says about one of its tiles. */
typedef struct sb_art_tile {
    int32_t id;
    const char *type;       /* Tiled's type or class. docs/rules/packs.md lists those with a use. */
    bool solid;             /* As the importer judged it. */
    sb_decimal probability; /* Among tiles that would do as well. Tiled's default is 1. */
    int32_t picture;        /* In a collection, its own. Otherwise SB_ART_NONE. */
    SB_LIST_OF(sb_art_frame) frames;
    sb_art_objects shapes; /* For collisions. */
    sb_properties properties;
} sb_art_tile;

typedef enum sb_wang_kind { SB_WANG_CORNER, SB_WANG_EDGE, SB_WANG_MIXED } sb_wang_kind;

typedef struct sb_wang_color {
    const char *name;
    sb_color color;
    int32_t tile; /* Its icon, or SB_ART_NONE. */
    sb_decimal probability;
} sb_wang_color;

typedef struct sb_wang_tile {
    int32_t tile;
    /* Clockwise from the top: top, top right, right, and so on. Colours count from 1; 0 is none. */
    uint8_t colors[8];
} sb_wang_tile;

typedef struct sb_wang_set {
    const char *name;
    sb_wang_kind kind;
    int32_t tile; /* Its icon, or SB_ART_NONE. */
    SB_LIST_OF(sb_wang_color) colors;
    SB_LIST_OF(sb_wang_tile) tiles;
} sb_wang_set;

/* Tiled's `objectalignment`. After the first, they run along the rows of a square of nine. */
typedef enum sb_art_anchor {
    SB_ANCHOR_UNSPECIFIED,
    SB_ANCHOR_TOP_LEFT,
    SB_ANCHOR_TOP,
    SB_ANCHOR_TOP_RIGHT,
    SB_ANCHOR_LEFT,
    SB_ANCHOR_CENTER,
    SB_ANCHOR_RIGHT,
    SB_ANCHOR_BOTTOM_LEFT,
    SB_ANCHOR_BOTTOM,
    SB_ANCHOR_BOTTOM_RIGHT,
    SB_ANCHOR_COUNT
} sb_art_anchor;

/* Tiles cut from one picture, or a collection of pictures with one tile each. */
typedef struct sb_art_set {
    const char *name;
    uint32_t first;  /* The cell of id 0. Sets are listed by it, from 1, and do not overlap. */
    int32_t count;   /* Every id is below it. A collection may leave some unused. */
    int32_t picture; /* SB_ART_NONE for a collection. */
    int32_t tile_width, tile_height;  /* Of a collection, the largest. */
    int32_t columns, margin, spacing; /* Of the one picture, which holds all `count` tiles. */
    int32_t offset_x, offset_y;       /* Added where a tile is drawn. */
    sb_art_anchor anchor;
    SB_LIST_OF(sb_art_tile) tiles; /* By rising id. A plain tile of one picture needs no entry. */
    SB_LIST_OF(sb_wang_set) wang_sets;
    sb_properties properties;
} sb_art_set;

typedef SB_LIST_OF(sb_art_picture) sb_art_pictures;
typedef SB_LIST_OF(sb_art_set) sb_art_sets;

typedef enum sb_layer_kind { SB_LAYER_TILES, SB_LAYER_OBJECTS, SB_LAYER_PICTURE } sb_layer_kind;

/* Start from sb_art_layer_defaults. There are no groups: a layer of a group is named "group/layer",
 * and has the group's opacity, tint, offset, parallax and visibility folded into its own. */
typedef struct sb_art_layer {
    const char *name;
    sb_layer_kind kind;
    bool hidden;
    sb_decimal opacity;
    sb_color tint; /* Opaque white changes nothing. */
    sb_decimal offset_x, offset_y, parallax_x, parallax_y;
    sb_properties properties;

    const sb_cell *cells;         /* Tiles: index y * width + x, from the top left. */
    const uint16_t *narrow_cells; /* Stands in for `cells` in a map of built-in art. */

    sb_art_objects objects; /* Objects. */
    bool in_listed_order;   /* They are drawn as listed, not by rising y. */
    sb_color color;         /* Of their outlines in the editor; clear for its default. */

    int32_t picture; /* A picture, or SB_ART_NONE. */
    bool repeat_x, repeat_y;
} sb_art_layer;

sb_art_layer sb_art_layer_defaults(sb_layer_kind kind);

/* Which corner tiles are drawn from. It matters where they are larger than the grid. */
typedef enum sb_render_order {
    SB_RENDER_RIGHT_DOWN,
    SB_RENDER_RIGHT_UP,
    SB_RENDER_LEFT_DOWN,
    SB_RENDER_LEFT_UP
} sb_render_order;

/* The look of one map or room. Its size in tiles is its owner's. */
typedef struct sb_art {
    int32_t tile_width, tile_height;
    sb_render_order render_order;
    sb_color background;             /* Clear for none. */
    SB_LIST_OF(sb_art_layer) layers; /* From the bottom up. */
} sb_art;

/* The set that holds a cell's tile, or NULL. */
const sb_art_set *sb_art_set_of(sb_art_sets sets, sb_cell cell);

/* What a set says about tile `id`, or NULL. */
const sb_art_tile *sb_art_tile_of(const sb_art_set *set, int32_t id);

SB_END_DECLS

#endif
