/* What a floor's outputs cost on its worst seed. */
#include "base/order.h"
#include "kit/floor/outputs.h"

static const sb_art_load *load_of(const sb_floor_bounds *bounds) {
    return &bounds->pack->index->maps[bounds->map - bounds->pack->maps.items].load;
}

/* The bytes that a pack's names and properties add to the entities and rooms. */
static double label_bytes(const sb_floor_bounds *bounds) {
    if (bounds->pack == NULL) {
        return 0;
    }
    const sb_pack_index *index = bounds->pack->index;
    if (bounds->map != NULL) {
        return load_of(bounds)->mark_bytes;
    }
    return bounds->entities * index->most_entry_bytes +
           bounds->rooms * index->most_room_load.mark_bytes;
}

static sb_cost document_cost(const sb_floor_bounds *bounds) {
    enum { TILE = 2, ENTITY = 220 };
    double labels = label_bytes(bounds);
    return (sb_cost){2 * bounds->tiles + 150 * bounds->entities + 2 * labels,
                     TILE * bounds->tiles + ENTITY * bounds->entities + labels};
}

static sb_cost text_cost(const sb_floor_bounds *bounds) {
    double bytes = SB_TEXT_LEGEND_SIZE + bounds->tiles + bounds->height;
    return (sb_cost){500 + 1.5 * bytes + 10 * bounds->entities, bytes};
}

static double tile_layers_in(const sb_art *art) {
    double count = 0;
    for (size_t i = 0; i < art->layers.count; i++) {
        count += art->layers.items[i].kind == SB_LAYER_TILES;
    }
    return count;
}

/* A cell takes this much as text at most. An empty one takes less, but this much of the arena. */
enum { CELL = sizeof "4294967295", EMPTY_CELL = sizeof(sb_cell) };

static sb_cost designed_map_cost(const sb_floor_bounds *bounds) {
    double layers = tile_layers_in(&bounds->map->art);
    double bytes = load_of(bounds)->bytes + load_of(bounds)->mark_bytes;
    return (sb_cost){10000 + (2 + 8 * layers) * bounds->tiles + 2 * bytes,
                     2000 + layers * (CELL * bounds->tiles + bounds->height) + bytes};
}

static sb_cost tile_map_cost(const sb_floor_bounds *bounds) {
    /* The most that each takes in either format. Only door tiles can have a second digit. */
    enum { HEAD = 9000, TILE = 2, DOOR_TILES = 16, OBJECT = 400, PAINTERS_BYTES = 6 };
    if (sb_map_has_art(bounds->map)) {
        return designed_map_cost(bounds);
    }
    double objects = 1 + bounds->rooms + bounds->doors + bounds->entities;
    double labels = label_bytes(bounds);
    sb_cost cost = {10000 + 3 * bounds->tiles + 2 * bounds->room_tiles + 500 * objects + 2 * labels,
                    HEAD + TILE * bounds->tiles + bounds->height + DOOR_TILES * bounds->doors +
                        OBJECT * objects + labels};
    const sb_theme *theme = sb_theme_of(bounds->pack);
    if (theme != NULL) {
        const sb_pack_index *index = bounds->pack->index;
        double layers = tile_layers_in(&theme->art) + 1;
        double bytes = index->theme_bytes + bounds->rooms * index->most_room_load.bytes;
        cost.work += (8 + 2 * layers) * bounds->tiles + (60 + 15 * layers) * bounds->room_tiles +
                     2 * bytes + bounds->rooms * index->most_room_load.work;
        cost.reply_bytes += bytes + PAINTERS_BYTES * bounds->tiles +
                            layers * (EMPTY_CELL * bounds->tiles +
                                      (CELL - EMPTY_CELL) * bounds->room_tiles + bounds->height);
    }
    return cost;
}

static sb_cost built_in_picture_cost(const sb_floor_bounds *bounds) {
    double most_width = sb_max_double(SB_MOST_PLAN, bounds->width);
    double most_height = sb_max_double(SB_MOST_PLAN, bounds->height);
    double pixels = sb_plan_page_pixels(sb_min_double(most_width, SB_MOST_TILE * bounds->width),
                                        sb_min_double(most_height, SB_MOST_TILE * bounds->height));
    return (sb_cost){300000 + 2.5 * pixels + 6 * bounds->tiles +
                         8000 * (bounds->entities + bounds->doors),
                     4 * pixels};
}

static sb_cost art_picture_cost(const sb_floor_bounds *bounds, const sb_art *art) {
    enum { PIXEL_WORK = 6, CELL_WORK = 60 };
    double tile_pixels = (double)art->tile_width * art->tile_height;
    double whole = bounds->tiles * tile_pixels;
    double pixels =
        sb_min_double(whole, sb_min_double(SB_MOST_ART, bounds->width * art->tile_width) *
                                 sb_min_double(SB_MOST_ART, bounds->height * art->tile_height));
    double layers = tile_layers_in(art) + 1;
    const sb_pack_index *index = bounds->pack->index;
    double paint = 0;
    if (sb_map_has_art(bounds->map)) {
        paint = load_of(bounds)->paint * pixels / whole;
    } else {
        /* Made tiles lie two deep, with a door or an entity on top. */
        double depth = index->most_paint_share + 3 * index->most_look_paint / tile_pixels;
        paint = depth * sb_min_double(pixels, bounds->room_tiles * tile_pixels);
    }
    sb_cost map = tile_map_cost(bounds);
    /* The drawing is kept while it is rendered, so beyond the usual scratch space it counts too. */
    double kept = sb_max_double(0, map.reply_bytes - (double)SB_WORKING_BYTES / 2);
    return (sb_cost){map.work + pixels + PIXEL_WORK * paint +
                         CELL_WORK * layers * bounds->room_tiles,
                     4 * pixels + kept};
}

sb_cost sb_floor_cost(const sb_floor_bounds *bounds, sb_format format) {
    const sb_theme *theme = sb_theme_of(bounds->pack);
    switch (format) {
    case SB_FORMAT_JSON:
        return document_cost(bounds);
    case SB_FORMAT_TXT:
        return text_cost(bounds);
    case SB_FORMAT_PNG:
        if (sb_map_has_art(bounds->map)) {
            return art_picture_cost(bounds, &bounds->map->art);
        }
        return theme == NULL ? built_in_picture_cost(bounds)
                             : art_picture_cost(bounds, &theme->art);
    default:
        return tile_map_cost(bounds);
    }
}
