/* A tile map as TMJ, Tiled's JSON format. */
#include "encode.h"
#include "json_writer.h"
#include "tiled.h"

/* Opens a property, whose value comes next. */
static void open_property(sb_document *out, const char *name, const char *type) {
    sb_open_object(out, NULL);
    sb_put_string(out, "name", name);
    sb_put_string(out, "type", type);
}

static void put_tile_kind(sb_document *out, const sb_tile_kind *kind, int32_t id) {
    sb_open_object(out, NULL);
    sb_put_integer(out, "id", id);
    sb_put_string(out, "type", kind->type);
    if (kind->solid) {
        sb_open_list(out, "properties");
        open_property(out, "solid", "bool");
        sb_put_boolean(out, "value", true);
        sb_close_object(out);
        sb_close_list(out);
    }
    sb_close_object(out);
}

static void put_tile_set(sb_document *out, const sb_tile_set *set) {
    int32_t count = set->columns * set->rows;
    sb_open_object(out, NULL);
    sb_put_integer(out, "firstgid", 1);
    sb_put_string(out, "name", set->name);
    sb_put_integer(out, "tilewidth", set->tile_size);
    sb_put_integer(out, "tileheight", set->tile_size);
    sb_put_integer(out, "tilecount", count);
    sb_put_integer(out, "columns", set->columns);
    sb_put_integer(out, "margin", 0);
    sb_put_integer(out, "spacing", 0);
    sb_put_string(out, "image", set->image);
    sb_put_integer(out, "imagewidth", set->columns * set->tile_size);
    sb_put_integer(out, "imageheight", set->rows * set->tile_size);
    sb_open_list(out, "tiles");
    for (int32_t id = 0; id < count; id++) {
        put_tile_kind(out, &set->tiles[id], id);
    }
    sb_close_list(out);
    sb_close_object(out);
}

static void open_layer(sb_document *out, const char *type, int32_t id, const char *name,
                       bool visible) {
    sb_open_object(out, NULL);
    sb_put_string(out, "type", type);
    sb_put_integer(out, "id", id);
    sb_put_string(out, "name", name);
    sb_put_integer(out, "opacity", 1);
    sb_put_boolean(out, "visible", visible);
    sb_put_integer(out, "x", 0);
    sb_put_integer(out, "y", 0);
}

static void put_tile_layer(json_writer *writer, const sb_tile_map *map, const sb_tile_layer *layer,
                           int32_t id) {
    sb_document *out = &writer->document;
    open_layer(out, "tilelayer", id, layer->name, true);
    sb_put_integer(out, "width", map->width);
    sb_put_integer(out, "height", map->height);
    sb_open_list(out, "data");
    tiled_add_tiles(writer->out, map, layer);
    sb_close_list(out);
    sb_close_object(out);
}

static void put_object(sb_document *out, const sb_tile_map *map, const sb_map_object *object,
                       int32_t id) {
    tiled_box box = tiled_box_of(map, object);
    sb_open_object(out, NULL);
    sb_put_integer(out, "id", id);
    sb_put_string(out, "name", object->name);
    sb_put_string(out, "type", object->type);
    if (object->tile != SB_NO_TILE) {
        sb_put_integer(out, "gid", object->tile);
    }
    sb_put_integer(out, "x", box.x);
    sb_put_integer(out, "y", box.y);
    sb_put_integer(out, "width", box.width);
    sb_put_integer(out, "height", box.height);
    sb_put_integer(out, "rotation", 0);
    sb_put_boolean(out, "visible", true);
    sb_open_list(out, "properties");
    for (size_t i = 0; i < object->properties.count; i++) {
        open_property(out, object->properties.items[i].name, "int");
        sb_put_integer(out, "value", object->properties.items[i].value);
        sb_close_object(out);
    }
    sb_close_list(out);
    sb_close_object(out);
}

static void put_layers(json_writer *writer, const sb_tile_map *map) {
    sb_document *out = &writer->document;
    int32_t layer_id = 1;
    int32_t object_id = 1;
    for (size_t i = 0; i < map->tile_layers.count; i++) {
        put_tile_layer(writer, map, &map->tile_layers.items[i], layer_id++);
    }
    for (size_t i = 0; i < map->object_layers.count; i++) {
        const sb_object_layer *layer = &map->object_layers.items[i];
        open_layer(out, "objectgroup", layer_id++, layer->name, layer->visible);
        sb_put_string(out, "draworder", "topdown");
        sb_open_list(out, "objects");
        for (size_t j = 0; j < layer->objects.count; j++) {
            put_object(out, map, &layer->objects.items[j], object_id++);
        }
        sb_close_list(out);
        sb_close_object(out);
    }
}

static void put_map(json_writer *writer, const sb_tile_map *map) {
    sb_document *out = &writer->document;
    sb_open_object(out, NULL);
    sb_put_string(out, "type", "map");
    sb_put_string(out, "version", TILED_FORMAT_VERSION);
    sb_put_string(out, "orientation", "orthogonal");
    sb_put_string(out, "renderorder", "right-down");
    sb_put_boolean(out, "infinite", false);
    sb_put_integer(out, "width", map->width);
    sb_put_integer(out, "height", map->height);
    sb_put_integer(out, "tilewidth", map->tile_set->tile_size);
    sb_put_integer(out, "tileheight", map->tile_set->tile_size);
    sb_put_integer(out, "nextlayerid", tiled_next_layer_id(map));
    sb_put_integer(out, "nextobjectid", tiled_next_object_id(map));
    sb_open_list(out, "tilesets");
    put_tile_set(out, map->tile_set);
    sb_close_list(out);
    sb_open_list(out, "layers");
    put_layers(writer, map);
    sb_close_list(out);
    sb_close_object(out);
}

sb_status encode_tmj(const sb_request *request, sb_context *context, encoded *out) {
    sb_tile_map map;
    sb_status status = request->generator->tile_map(request->params, context, &map);
    if (status == SB_OK) {
        json_writer writer = json_writer_make(&out->body);
        put_map(&writer, &map);
        buffer_add_char(&out->body, '\n');
    }
    return status;
}
