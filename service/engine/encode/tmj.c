/* A tile map as TMJ, Tiled's JSON format. */
#include "encode.h"
#include "json_writer.h"
#include "tiled.h"

static void put_property(json_writer *writer, const sb_property *property) {
    sb_document *out = &writer->document;
    sb_open_object(out, NULL);
    tiled_put_string(out, "name", property->name);
    sb_put_string(out, "type", sb_property_type_name(property->type));
    if (property->type == SB_PROPERTY_STRING || property->type == SB_PROPERTY_COLOR ||
        property->type == SB_PROPERTY_FILE) {
        tiled_put_string(out, "value", property->value);
    } else {
        /* The other values are already JSON, which sb_pack_prepare has checked. */
        buffer_add_string(writer->out, ",\"value\":");
        buffer_add_string(writer->out, property->value);
    }
    sb_close_object(out);
}

static void put_properties(json_writer *writer, sb_properties properties) {
    if (properties.count > 0) {
        sb_open_list(&writer->document, "properties");
        for (size_t i = 0; i < properties.count; i++) {
            put_property(writer, &properties.items[i]);
        }
        sb_close_list(&writer->document);
    }
}

static void put_point(sb_document *out, const char *name, sb_decimal x, sb_decimal y) {
    sb_open_object(out, name);
    sb_put_decimal(out, "x", x);
    sb_put_decimal(out, "y", y);
    sb_close_object(out);
}

static void put_shape(sb_document *out, const sb_art_object *object) {
    if (object->shape == SB_SHAPE_ELLIPSE || object->shape == SB_SHAPE_POINT) {
        sb_put_boolean(out, object->shape == SB_SHAPE_POINT ? "point" : "ellipse", true);
    } else if (object->shape == SB_SHAPE_TEXT) {
        sb_open_object(out, "text");
        tiled_put_string(out, "text", object->text->text);
        tiled_put_text_fields(out, object->text);
        sb_close_object(out);
    } else if (object->shape != SB_SHAPE_RECTANGLE) {
        sb_open_list(out, object->shape == SB_SHAPE_POLYGON ? "polygon" : "polyline");
        for (size_t i = 0; i < object->points.count; i++) {
            put_point(out, NULL, object->points.items[i].x, object->points.items[i].y);
        }
        sb_close_list(out);
    }
}

static void put_objects(json_writer *writer, sb_art_objects objects, bool in_listed_order) {
    sb_document *out = &writer->document;
    sb_put_string(out, "draworder", in_listed_order ? "index" : "topdown");
    sb_open_list(out, "objects");
    for (size_t i = 0; i < objects.count; i++) {
        const sb_art_object *object = &objects.items[i];
        sb_open_object(out, NULL);
        tiled_put_object_fields(out, object);
        sb_put_decimal(out, "rotation", object->rotation);
        sb_put_boolean(out, "visible", !object->hidden);
        put_shape(out, object);
        put_properties(writer, object->properties);
        sb_close_object(out);
    }
    sb_close_list(out);
}

static void put_picture(sb_document *out, const sb_drawing *map, int32_t index) {
    if (index != SB_ART_NONE) {
        const sb_art_picture *picture = sb_drawing_picture(map, index);
        tiled_put_string(out, "image", picture->file);
        sb_put_integer(out, "imagewidth", picture->image.width);
        sb_put_integer(out, "imageheight", picture->image.height);
    }
}

static void put_origin(sb_document *out) {
    sb_put_integer(out, "x", 0);
    sb_put_integer(out, "y", 0);
}

static void put_tile(json_writer *writer, const sb_drawing *map, const sb_art_tile *tile) {
    sb_document *out = &writer->document;
    sb_open_object(out, NULL);
    tiled_put_tile_fields(out, tile);
    put_properties(writer, tile->properties);
    put_picture(out, map, tile->picture);
    if (tile->shapes.count > 0) {
        sb_art_layer group = sb_art_layer_defaults(SB_LAYER_OBJECTS);
        sb_open_object(out, "objectgroup");
        sb_put_string(out, "type", "objectgroup");
        tiled_put_layer_fields(out, &group, 1);
        put_origin(out);
        put_objects(writer, tile->shapes, true);
        sb_close_object(out);
    }
    if (tile->frames.count > 0) {
        sb_open_list(out, "animation");
        for (size_t i = 0; i < tile->frames.count; i++) {
            sb_open_object(out, NULL);
            sb_put_integer(out, "tileid", tile->frames.items[i].tile);
            sb_put_integer(out, "duration", tile->frames.items[i].milliseconds);
            sb_close_object(out);
        }
        sb_close_list(out);
    }
    sb_close_object(out);
}

static void put_wang_set(sb_document *out, const sb_wang_set *wang) {
    sb_open_object(out, NULL);
    tiled_put_wang_set_fields(out, wang);
    sb_open_list(out, "colors");
    for (size_t i = 0; i < wang->colors.count; i++) {
        sb_open_object(out, NULL);
        tiled_put_wang_color_fields(out, &wang->colors.items[i]);
        sb_close_object(out);
    }
    sb_close_list(out);
    sb_open_list(out, "wangtiles");
    for (size_t i = 0; i < wang->tiles.count; i++) {
        const sb_wang_tile *tile = &wang->tiles.items[i];
        sb_open_object(out, NULL);
        sb_put_integer(out, "tileid", tile->tile);
        sb_open_list(out, "wangid");
        out->bytes(out, tile->colors, SB_COUNT(tile->colors));
        sb_close_list(out);
        sb_close_object(out);
    }
    sb_close_list(out);
    sb_close_object(out);
}

static void put_set(json_writer *writer, const sb_drawing *map, const sb_art_set *set) {
    sb_document *out = &writer->document;
    sb_open_object(out, NULL);
    tiled_put_set_fields(out, set);
    sb_put_integer(out, "margin", set->margin);
    sb_put_integer(out, "spacing", set->spacing);
    put_picture(out, map, set->picture);
    if (set->offset_x != 0 || set->offset_y != 0) {
        put_point(out, "tileoffset", set->offset_x * SB_DECIMAL_ONE,
                  set->offset_y * SB_DECIMAL_ONE);
    }
    put_properties(writer, set->properties);
    sb_open_list(out, "tiles");
    for (size_t i = 0; i < set->tiles.count; i++) {
        if (tiled_lists_tile(set, &set->tiles.items[i])) {
            put_tile(writer, map, &set->tiles.items[i]);
        }
    }
    sb_close_list(out);
    if (set->wang_sets.count > 0) {
        sb_open_list(out, "wangsets");
        for (size_t i = 0; i < set->wang_sets.count; i++) {
            put_wang_set(out, &set->wang_sets.items[i]);
        }
        sb_close_list(out);
    }
    sb_close_object(out);
}

static void put_layer(json_writer *writer, const sb_drawing *map, size_t index) {
    static const char *const types[] = {[SB_LAYER_TILES] = "tilelayer",
                                        [SB_LAYER_OBJECTS] = "objectgroup",
                                        [SB_LAYER_PICTURE] = "imagelayer"};
    sb_document *out = &writer->document;
    const sb_art_layer *layer = &map->art.layers.items[index];
    sb_open_object(out, NULL);
    sb_put_string(out, "type", types[layer->kind]);
    tiled_put_layer_fields(out, layer, index + 1);
    put_origin(out);
    put_properties(writer, layer->properties);
    if (layer->kind == SB_LAYER_TILES) {
        sb_put_integer(out, "width", map->width);
        sb_put_integer(out, "height", map->height);
        sb_open_list(out, "data");
        tiled_add_cells(writer->out, map, layer);
        sb_close_list(out);
    } else if (layer->kind == SB_LAYER_OBJECTS) {
        put_objects(writer, layer->objects, layer->in_listed_order);
    } else if (layer->picture == SB_ART_NONE) {
        sb_put_string(out, "image", "");
    } else {
        put_picture(out, map, layer->picture);
    }
    sb_close_object(out);
}

static void put_map(json_writer *writer, const sb_drawing *map) {
    sb_document *out = &writer->document;
    sb_open_object(out, NULL);
    sb_put_string(out, "type", "map");
    tiled_put_map_fields(out, map);
    put_properties(writer, map->properties);
    sb_open_list(out, "tilesets");
    for (size_t i = 0; i < map->sets.count; i++) {
        put_set(writer, map, &map->sets.items[i]);
    }
    sb_close_list(out);
    sb_open_list(out, "layers");
    for (size_t i = 0; i < map->art.layers.count; i++) {
        put_layer(writer, map, i);
    }
    sb_close_list(out);
    sb_close_object(out);
}

sb_status encode_tmj(const sb_request *request, sb_context *context, encoded *out) {
    sb_tile_map map;
    sb_status status = request->generator->tile_map(request->params, context, &map);
    if (status == SB_OK) {
        json_writer writer = json_writer_make(&out->body);
        put_map(&writer, &map.drawing);
        buffer_add_char(&out->body, '\n');
    }
    return status;
}
