#include "tiled.h"

static void put_decimal_unless(sb_document *out, const char *name, sb_decimal value,
                               sb_decimal usual) {
    if (value != usual) {
        sb_put_decimal(out, name, value);
    }
}

static void put_string_if_any(sb_document *out, const char *name, const char *string) {
    if (!tiled_is_empty(string)) {
        sb_put_string(out, name, string);
    }
}

static void put_flag_if_set(sb_document *out, const char *name, bool flag) {
    if (flag) {
        sb_put_boolean(out, name, true);
    }
}

/* "#rrggbb", or "#aarrggbb" if it is not opaque. */
static void put_color(sb_document *out, const char *name, sb_color color) {
    const uint8_t parts[] = {color.alpha, color.red, color.green, color.blue};
    char text[sizeof "#aarrggbb"] = "#";
    size_t size = 1;
    for (size_t i = color.alpha == UINT8_MAX; i < SB_COUNT(parts); i++) {
        text[size++] = "0123456789abcdef"[parts[i] >> 4];
        text[size++] = "0123456789abcdef"[parts[i] & 15];
    }
    sb_put_text(out, name, (sb_text){text, size});
}

static const char *render_order(const sb_drawing *map) {
    static const char *const names[] = {[SB_RENDER_RIGHT_DOWN] = "right-down",
                                        [SB_RENDER_RIGHT_UP] = "right-up",
                                        [SB_RENDER_LEFT_DOWN] = "left-down",
                                        [SB_RENDER_LEFT_UP] = "left-up"};
    return names[map->art.render_order];
}

static int32_t last_object_id(const sb_drawing *map) {
    int32_t last = 0;
    for (size_t i = 0; i < map->art.layers.count; i++) {
        const sb_art_layer *layer = &map->art.layers.items[i];
        for (size_t j = 0; layer->kind == SB_LAYER_OBJECTS && j < layer->objects.count; j++) {
            last = layer->objects.items[j].id > last ? layer->objects.items[j].id : last;
        }
    }
    return last;
}

void tiled_put_map_fields(sb_document *out, const sb_drawing *map) {
    sb_put_string(out, "version", TILED_FORMAT_VERSION);
    sb_put_string(out, "orientation", "orthogonal");
    sb_put_string(out, "renderorder", render_order(map));
    sb_put_boolean(out, "infinite", false);
    sb_put_integer(out, "width", map->width);
    sb_put_integer(out, "height", map->height);
    sb_put_integer(out, "tilewidth", map->art.tile_width);
    sb_put_integer(out, "tileheight", map->art.tile_height);
    if (map->art.background.alpha > 0) {
        put_color(out, "backgroundcolor", map->art.background);
    }
    sb_put_integer(out, "nextlayerid", (int64_t)map->art.layers.count + 1);
    sb_put_integer(out, "nextobjectid", last_object_id(map) + 1);
}

bool tiled_lists_tile(const sb_art_set *set, const sb_art_tile *tile) {
    if (set->picture == SB_ART_NONE) {
        return tile->picture != SB_ART_NONE;
    }
    return !tiled_is_empty(tile->type) || tile->probability != SB_DECIMAL_ONE ||
           tile->properties.count + tile->shapes.count + tile->frames.count > 0;
}

static int32_t tile_count(const sb_art_set *set) {
    int32_t count = 0;
    for (size_t i = 0; i < set->tiles.count; i++) {
        count += tiled_lists_tile(set, &set->tiles.items[i]);
    }
    return set->picture == SB_ART_NONE ? count : set->count;
}

void tiled_put_set_fields(sb_document *out, const sb_art_set *set) {
    static const char *const anchors[SB_ANCHOR_COUNT] = {
        "",       "topleft", "top",        "topright", "left",
        "center", "right",   "bottomleft", "bottom",   "bottomright"};
    sb_put_integer(out, "firstgid", set->first);
    tiled_put_string(out, "name", set->name);
    sb_put_integer(out, "tilewidth", set->tile_width);
    sb_put_integer(out, "tileheight", set->tile_height);
    sb_put_integer(out, "tilecount", tile_count(set));
    sb_put_integer(out, "columns", set->columns);
    put_string_if_any(out, "objectalignment", anchors[set->anchor]);
}

void tiled_put_tile_fields(sb_document *out, const sb_art_tile *tile) {
    sb_put_integer(out, "id", tile->id);
    put_string_if_any(out, "type", tile->type);
    put_decimal_unless(out, "probability", tile->probability, SB_DECIMAL_ONE);
}

void tiled_put_wang_set_fields(sb_document *out, const sb_wang_set *wang) {
    static const char *const kinds[] = {
        [SB_WANG_CORNER] = "corner", [SB_WANG_EDGE] = "edge", [SB_WANG_MIXED] = "mixed"};
    tiled_put_string(out, "name", wang->name);
    sb_put_string(out, "type", kinds[wang->kind]);
    sb_put_integer(out, "tile", wang->tile);
}

void tiled_put_wang_color_fields(sb_document *out, const sb_wang_color *color) {
    tiled_put_string(out, "name", color->name);
    put_color(out, "color", color->color);
    sb_put_integer(out, "tile", color->tile);
    sb_put_decimal(out, "probability", color->probability);
}

void tiled_put_layer_fields(sb_document *out, const sb_art_layer *layer, size_t id) {
    sb_color tint = layer->tint;
    sb_put_integer(out, "id", (int64_t)id);
    tiled_put_string(out, "name", layer->name);
    sb_put_decimal(out, "opacity", layer->opacity);
    sb_put_boolean(out, "visible", !layer->hidden);
    if ((tint.red & tint.green & tint.blue & tint.alpha) != UINT8_MAX) {
        put_color(out, "tintcolor", tint);
    }
    put_decimal_unless(out, "offsetx", layer->offset_x, 0);
    put_decimal_unless(out, "offsety", layer->offset_y, 0);
    put_decimal_unless(out, "parallaxx", layer->parallax_x, SB_DECIMAL_ONE);
    put_decimal_unless(out, "parallaxy", layer->parallax_y, SB_DECIMAL_ONE);
    if (layer->kind == SB_LAYER_OBJECTS && layer->color.alpha > 0) {
        put_color(out, "color", layer->color);
    }
    put_flag_if_set(out, "repeatx", layer->kind == SB_LAYER_PICTURE && layer->repeat_x);
    put_flag_if_set(out, "repeaty", layer->kind == SB_LAYER_PICTURE && layer->repeat_y);
}

/* Whole pixels are the usual case, and are quicker to write. */
static void put_pixels(sb_document *out, const char *name, sb_decimal value) {
    if (value % SB_DECIMAL_ONE == 0) {
        sb_put_integer(out, name, value / SB_DECIMAL_ONE);
    } else {
        sb_put_decimal(out, name, value);
    }
}

void tiled_put_object_fields(sb_document *out, const sb_art_object *object) {
    sb_put_integer(out, "id", object->id);
    tiled_put_string(out, "name", object->name);
    tiled_put_string(out, "type", object->type);
    if (object->cell != 0) {
        sb_put_integer(out, "gid", object->cell);
    }
    put_pixels(out, "x", object->x);
    put_pixels(out, "y", object->y);
    put_pixels(out, "width", object->width);
    put_pixels(out, "height", object->height);
}

void tiled_put_text_fields(sb_document *out, const sb_art_text *text) {
    put_string_if_any(out, "fontfamily", text->font);
    sb_put_integer(out, "pixelsize", text->pixel_size);
    put_color(out, "color", text->color);
    put_string_if_any(out, "halign", text->across);
    put_string_if_any(out, "valign", text->down);
    put_flag_if_set(out, "wrap", text->wrap);
    put_flag_if_set(out, "bold", text->bold);
    put_flag_if_set(out, "italic", text->italic);
    put_flag_if_set(out, "underline", text->underline);
    put_flag_if_set(out, "strikeout", text->strikeout);
    if (text->no_kerning) {
        sb_put_boolean(out, "kerning", false);
    }
}

static char *write_cell(char *at, sb_cell cell) {
    if (cell < 10) {
        *at++ = (char)('0' + cell);
    } else {
        at = sb_number_write(at, cell, 0);
    }
    *at = ',';
    return at + 1;
}

void tiled_add_cells(buffer *out, const sb_drawing *map, const sb_art_layer *layer) {
    const sb_cell *cells = layer->cells;
    const uint16_t *narrow_cells = layer->narrow_cells;
    size_t width = (size_t)map->width;
    for (int32_t y = 0; y < map->height; y++) {
        char *at = buffer_reserve(out, width * sizeof "4294967295" + SB_NUMBER_SIZE);
        if (at == NULL) {
            return;
        }
        for (size_t i = (size_t)y * width, end = i + width; i < end; i++) {
            at = write_cell(at, cells != NULL ? cells[i] : narrow_cells[i]);
        }
        at -= y == map->height - 1;
        *at++ = '\n';
        buffer_commit(out, at);
    }
}
