/* The parts that a floor's outputs are made of. */
#ifndef SEEDBED_KIT_FLOOR_OUTPUTS_H
#define SEEDBED_KIT_FLOOR_OUTPUTS_H

#include "kit/floor/emblems.h"
#include "kit/floor/floor.h"
#include "kit/pack/index.h"

/* The art that a floor's own tiles are drawn in, or NULL for the built-in art. */
static inline const sb_theme *sb_theme_of(const sb_pack *pack) {
    return pack == NULL ? NULL : pack->index->theme;
}

/* Whether a map, which may be NULL, is exported as its designer drew it. */
static inline bool sb_map_has_art(const sb_pack_map *map) {
    return map != NULL && map->art.layers.count > 0;
}

static inline const sb_tile_set *sb_floor_tile_set(const sb_floor *floor) {
    bool is_short = !floor->has_stairs && floor->map == NULL && floor->pack.content == NULL;
    return is_short ? &sb_short_tile_set : &sb_full_tile_set;
}

/* The sprite of every tile, in rows from the top, or NULL when the arena is exhausted. */
sb_tile_number *sb_floor_sprites(const sb_floor *floor, sb_arena *arena);

/* Text. */

/* Closes up `count` lines, each `stride` long with a blank at its end, without their trailing
 * blanks. Empty lines are dropped unless they are to be kept. Returns the end. */
char *sb_close_lines(char *lines, size_t stride, size_t count, bool keeps_empty);

/* Copies a string without its NUL, and returns the new end. */
char *sb_append_string(char *end, const char *string);

enum { SB_TEXT_LEGEND_SIZE = 160 };

/* Pictures in the built-in art. */

/* In pixels. */
enum {
    SB_MOST_PLAN = 2048,
    SB_LEAST_PLAN_WIDTH = 480, /* What the legend needs to fit on SB_LEGEND_LINES. */
    SB_PLAN_MARGIN = 24,
    SB_LEGEND_LINES = 2,
    SB_MOST_TILE = 16,
    SB_MOST_ART = 4096 /* A side of a picture in a pack's art. */
};

/* A backdrop with room for a plan of this size at `origin`, and for a legend below it. */
SB_MUST_USE sb_status sb_plan_page(sb_arena *arena, const sb_legend *legend, int32_t width,
                                   int32_t height, sb_image *out, sb_point *origin);

/* Draws the legend under a plan of this height. */
void sb_plan_page_finish(sb_image *page, const sb_legend *legend, int32_t height);

/* The most pixels of a page for a plan of this size. */
double sb_plan_page_pixels(double width, double height);

typedef struct sb_floor_view {
    sb_image *image;
    sb_point origin;   /* The floor's top left corner. */
    int32_t tile;      /* Pixels a side. */
    int32_t room_size; /* The tiles across a usual room, which sets the size of padlocks. */
} sb_floor_view;

SB_MUST_USE sb_status sb_floor_draw(const sb_floor *floor, const sb_floor_view *view,
                                    sb_arena *arena);

/* Drawings. */

/* Gives the theme's tile layers their cells, and sets one more after them for the doors. */
SB_MUST_USE sb_status sb_floor_paint(const sb_floor *floor, const sb_tile_number *sprites,
                                     sb_context *context, sb_art_layer *layers);

/* Gives the theme's object layers the objects of the floor's rooms. `bases` gets, for each room and
 * one more, the id that its objects follow. */
SB_MUST_USE sb_status sb_floor_copy_objects(const sb_floor *floor, sb_arena *arena,
                                            sb_art_layer *layers, int32_t *bases);

/* Makes the properties that name an object of `room` name its copy, whose id follows `base`. */
SB_MUST_USE sb_status sb_relink_properties(const sb_pack_room *room, int32_t base, sb_arena *arena,
                                           sb_properties *properties);

/* The layers `rooms`, `doors` and `entities`, in both forms. `map` has its plain tile set, and its
 * drawing its sets and tile size. `bases` may be NULL. */
enum { SB_ROOM_LAYER, SB_DOOR_LAYER, SB_ENTITY_LAYER, SB_OBJECT_LAYERS };
extern const struct sb_layer_names {
    const char *usual;
    const char *designers; /* What a designer's layer of the same name becomes. */
} sb_object_layer_names[SB_OBJECT_LAYERS];
SB_MUST_USE sb_status sb_floor_list_objects(const sb_floor *floor, sb_game_engine engine,
                                            const int32_t *bases, sb_arena *arena, sb_tile_map *map,
                                            sb_art_layer *layers);

#endif
