/* Checking a pack's pictures, tile sets, layers and objects. */
#include "kit/pack/prepare.h"

enum { MOST_WANG_COLORS = 254, MOST_WANG_SETS = 256, MOST_DEGREES = 1000000 };

static bool require_label(sb_inspector *inspector, const char *field, const char *string) {
    return sb_require_string(inspector, field, string, SB_PACK_MAX_LABEL);
}

static bool require_pixels(sb_inspector *inspector, const char *field, sb_decimal x, sb_decimal y) {
    return sb_require_decimal(inspector, field, x, -SB_PACK_MAX_PIXEL, SB_PACK_MAX_PIXEL) &&
           sb_require_decimal(inspector, field, y, -SB_PACK_MAX_PIXEL, SB_PACK_MAX_PIXEL);
}

static bool require_picture(sb_inspector *inspector, int32_t picture) {
    return sb_require_range(inspector, "the picture number", picture, SB_ART_NONE,
                            (int64_t)inspector->pack->pictures.count - 1);
}

bool sb_require_cell(sb_inspector *inspector, sb_cell cell) {
    const sb_cell flips = SB_CELL_FLIP_X | SB_CELL_FLIP_Y | SB_CELL_FLIP_DIAGONAL;
    bool is_known = cell == 0 || ((cell & ~(flips | SB_CELL_NUMBER)) == 0 &&
                                  sb_art_set_of(inspector->pack->sets, cell) != NULL);
    return sb_require(inspector, is_known, "uses the tile %u, which is in no tile set.",
                      (unsigned)(cell & ~flips));
}

static bool require_text(sb_inspector *inspector, const sb_art_text *text) {
    if (text == NULL) {
        return sb_require(inspector, false, "has a text object with no text.");
    }
    return sb_require_string(inspector, "a text object", text->text, SB_PACK_MAX_TEXT) &&
           require_label(inspector, "a font", text->font) &&
           require_label(inspector, "an alignment", text->across) &&
           require_label(inspector, "an alignment", text->down);
}

static bool require_object(sb_inspector *inspector, const sb_art_object *object) {
    bool is_sound =
        sb_require_range(inspector, "the object id", object->id, 0, SB_PACK_MAX_OBJECT_ID) &&
        sb_require_range(inspector, "the shape number", object->shape, 0, SB_SHAPE_COUNT - 1) &&
        require_label(inspector, "an object's name", object->name) &&
        require_label(inspector, "an object's type", object->type) &&
        require_pixels(inspector, "an object at", object->x, object->y) &&
        require_pixels(inspector, "an object of size", object->width, object->height) &&
        sb_require_decimal(inspector, "a rotation of", object->rotation, -MOST_DEGREES,
                           MOST_DEGREES) &&
        sb_require_properties(inspector, object->properties) &&
        SB_REQUIRE_LIST(inspector, "points in one object", object->points, SB_PACK_MAX_OBJECTS) &&
        (object->shape != SB_SHAPE_TEXT || require_text(inspector, object->text));
    for (size_t i = 0; is_sound && i < object->points.count; i++) {
        is_sound = require_pixels(inspector, "a point at", object->points.items[i].x,
                                  object->points.items[i].y);
    }
    return is_sound;
}

static bool require_objects(sb_inspector *inspector, sb_art_objects objects, bool may_be_tiles) {
    bool is_sound = SB_REQUIRE_LIST(inspector, "objects", objects, SB_PACK_MAX_OBJECTS);
    for (size_t i = 0; is_sound && i < objects.count; i++) {
        sb_cell cell = objects.items[i].cell;
        is_sound = require_object(inspector, &objects.items[i]) &&
                   (may_be_tiles ? sb_require_cell(inspector, cell)
                                 : sb_require(inspector, cell == 0,
                                              "has a tile object as a collision shape."));
    }
    return is_sound;
}

static bool require_tile(sb_inspector *inspector, const sb_art_set *set, const sb_art_tile *tile,
                         int32_t least_id) {
    bool is_sound =
        sb_require_range(inspector, "the next tile id", tile->id, least_id, set->count - 1) &&
        require_label(inspector, "a tile's type", tile->type) &&
        sb_require_decimal(inspector, "a probability of", tile->probability, 0,
                           SB_PACK_MAX_NUMBER) &&
        require_picture(inspector, tile->picture) &&
        require_objects(inspector, tile->shapes, false) &&
        sb_require_properties(inspector, tile->properties) &&
        SB_REQUIRE_LIST(inspector, "frames in one tile", tile->frames, SB_PACK_MAX_OBJECTS);
    for (size_t i = 0; is_sound && i < tile->frames.count; i++) {
        is_sound = sb_require_range(inspector, "a frame with the tile", tile->frames.items[i].tile,
                                    0, set->count - 1);
    }
    return is_sound;
}

static bool require_wang_set(sb_inspector *inspector, const sb_art_set *set,
                             const sb_wang_set *wang) {
    bool is_sound =
        require_label(inspector, "a Wang set's name", wang->name) &&
        sb_require_range(inspector, "a Wang set of kind", wang->kind, 0, SB_WANG_MIXED) &&
        SB_REQUIRE_LIST(inspector, "Wang colours", wang->colors, MOST_WANG_COLORS) &&
        SB_REQUIRE_LIST(inspector, "Wang tiles", wang->tiles, SB_PACK_MAX_SET_TILES);
    for (size_t i = 0; is_sound && i < wang->colors.count; i++) {
        is_sound = require_label(inspector, "a Wang colour's name", wang->colors.items[i].name);
    }
    for (size_t i = 0; is_sound && i < wang->tiles.count; i++) {
        const sb_wang_tile *tile = &wang->tiles.items[i];
        is_sound = sb_require_range(inspector, "the Wang tile", tile->tile, 0, set->count - 1);
        for (size_t at = 0; is_sound && at < SB_COUNT(tile->colors); at++) {
            is_sound = sb_require_range(inspector, "the Wang colour", tile->colors[at], 0,
                                        (int64_t)wang->colors.count);
        }
    }
    return is_sound;
}

static bool require_grid(sb_inspector *inspector, const sb_art_set *set) {
    enum { MOST = SB_PACK_MAX_PICTURE_SIZE };
    int32_t least = set->picture == SB_ART_NONE ? 0 : 1;
    bool is_sound = require_picture(inspector, set->picture) &&
                    sb_require_range(inspector, "the tile width", set->tile_width, least, MOST) &&
                    sb_require_range(inspector, "the tile height", set->tile_height, least, MOST) &&
                    sb_require_range(inspector, "columns", set->columns, least, MOST) &&
                    sb_require_range(inspector, "the margin", set->margin, 0, MOST) &&
                    sb_require_range(inspector, "the spacing", set->spacing, 0, MOST) &&
                    sb_require_range(inspector, "the offset", set->offset_x, -MOST, MOST) &&
                    sb_require_range(inspector, "the offset", set->offset_y, -MOST, MOST);
    if (!is_sound || set->picture == SB_ART_NONE || set->count == 0) {
        return is_sound;
    }
    const sb_image *image = &inspector->pack->pictures.items[set->picture].image;
    int64_t columns = set->count < set->columns ? set->count : set->columns;
    int64_t rows = (set->count + set->columns - 1) / set->columns;
    int64_t width = set->margin + columns * (set->tile_width + set->spacing) - set->spacing;
    int64_t height = set->margin + rows * (set->tile_height + set->spacing) - set->spacing;
    return sb_require(inspector, width <= image->width && height <= image->height,
                      "needs a picture of %lld by %lld pixels, but its picture has %d by %d.",
                      (long long)width, (long long)height, image->width, image->height);
}

static void check_set(sb_inspector *inspector, const sb_art_set *set, int64_t least_first) {
    int64_t most_first = SB_CELL_NUMBER - SB_PACK_MAX_SET_TILES - SB_SPRITE_LAST;
    bool is_sound =
        require_label(inspector, "its name", set->name) &&
        sb_require_range(inspector, "the first tile", set->first, least_first, most_first) &&
        sb_require_range(inspector, "a tile count of", set->count, 0, SB_PACK_MAX_SET_TILES) &&
        sb_require_range(inspector, "the alignment", set->anchor, 0, SB_ANCHOR_COUNT - 1) &&
        require_grid(inspector, set) && sb_require_properties(inspector, set->properties) &&
        SB_REQUIRE_LIST(inspector, "tiles", set->tiles, SB_PACK_MAX_SET_TILES) &&
        SB_REQUIRE_LIST(inspector, "Wang sets", set->wang_sets, MOST_WANG_SETS);
    for (size_t i = 0; is_sound && i < set->tiles.count; i++) {
        is_sound = require_tile(inspector, set, &set->tiles.items[i],
                                i == 0 ? 0 : set->tiles.items[i - 1].id + 1);
    }
    for (size_t i = 0; is_sound && i < set->wang_sets.count; i++) {
        is_sound = require_wang_set(inspector, set, &set->wang_sets.items[i]);
    }
}

void sb_check_sets(sb_inspector *inspector) {
    const sb_pack *pack = inspector->pack;
    for (size_t i = 0; i < pack->pictures.count; i++) {
        const sb_art_picture *picture = &pack->pictures.items[i];
        sb_inspect(inspector, "pictures", i, "picture", picture->file);
        require_label(inspector, "its name", picture->file);
        sb_require_range(inspector, "the width", picture->image.width, 1, SB_PACK_MAX_PICTURE_SIZE);
        sb_require_range(inspector, "the height", picture->image.height, 1,
                         SB_PACK_MAX_PICTURE_SIZE);
        sb_require(inspector, picture->image.pixels != NULL, "has no pixels.");
    }
    int64_t least_first = 1;
    for (size_t i = 0; i < pack->sets.count && inspector->status == SB_OK; i++) {
        const sb_art_set *set = &pack->sets.items[i];
        sb_inspect(inspector, "sets", i, "tile set", set->name);
        check_set(inspector, set, least_first);
        least_first = (int64_t)set->first + set->count;
    }
}

static bool require_cells(sb_inspector *inspector, const sb_art_layer *layer, size_t count) {
    if (layer->cells == NULL) {
        return sb_require(inspector, false, "has a tile layer with no cells.");
    }
    for (size_t i = 0; i < count; i++) {
        bool is_new = layer->cells[i] != 0 && (i == 0 || layer->cells[i] != layer->cells[i - 1]);
        if (is_new && !sb_require_cell(inspector, layer->cells[i])) {
            return false;
        }
    }
    return true;
}

static bool require_layer(sb_inspector *inspector, const sb_art_layer *layer, size_t cells) {
    bool is_sound =
        require_label(inspector, "a layer's name", layer->name) &&
        sb_require_range(inspector, "a layer of kind", layer->kind, 0, SB_LAYER_PICTURE) &&
        sb_require_decimal(inspector, "an opacity of", layer->opacity, 0, 1) &&
        require_pixels(inspector, "a layer offset of", layer->offset_x, layer->offset_y) &&
        require_pixels(inspector, "a parallax of", layer->parallax_x, layer->parallax_y) &&
        sb_require_properties(inspector, layer->properties);
    if (is_sound && layer->kind == SB_LAYER_TILES) {
        return require_cells(inspector, layer, cells);
    }
    if (is_sound && layer->kind == SB_LAYER_OBJECTS) {
        return require_objects(inspector, layer->objects, true);
    }
    return is_sound && require_picture(inspector, layer->picture);
}

bool sb_require_art(sb_inspector *inspector, const sb_pack_map *map, size_t most_objects) {
    const sb_art *art = &map->art;
    bool is_sound =
        SB_REQUIRE_LIST(inspector, "layers", art->layers, SB_PACK_MAX_LAYERS) &&
        (art->layers.count == 0 || (sb_require_range(inspector, "the tile width", art->tile_width,
                                                     1, SB_PACK_MAX_TILE_SIZE) &&
                                    sb_require_range(inspector, "the tile height", art->tile_height,
                                                     1, SB_PACK_MAX_TILE_SIZE) &&
                                    sb_require_range(inspector, "the render order",
                                                     art->render_order, 0, SB_RENDER_LEFT_UP)));
    size_t objects = 0;
    for (size_t i = 0; is_sound && i < art->layers.count; i++) {
        const sb_art_layer *layer = &art->layers.items[i];
        is_sound = require_layer(inspector, layer, (size_t)map->width * (size_t)map->height);
        objects += layer->kind == SB_LAYER_OBJECTS ? layer->objects.count : 0;
    }
    return is_sound && sb_require_list(inspector, "objects", art, objects, most_objects);
}
