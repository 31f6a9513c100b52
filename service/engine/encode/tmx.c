/* A tile map as TMX, Tiled's XML format. */
#include "encode.h"
#include "tiled.h"

static void begin_attribute(buffer *out, const char *name) {
    buffer_add_char(out, ' ');
    buffer_add_string(out, name);
    buffer_add_string(out, "=\"");
}

static void add_integer(buffer *out, const char *name, int32_t value) {
    begin_attribute(out, name);
    buffer_add_number(out, value, 0);
    buffer_add_char(out, '"');
}

static void add_string(buffer *out, const char *name, const char *value) {
    begin_attribute(out, name);
    while (*value != '\0') {
        size_t plain = strcspn(value, "&<>\"");
        buffer_add(out, value, plain);
        value += plain;
        if (*value != '\0') {
            buffer_print(out, "&#%d;", *value++);
        }
    }
    buffer_add_char(out, '"');
}

static void add_tile_set(buffer *out, const sb_tile_set *set) {
    int32_t count = set->columns * set->rows;
    buffer_add_string(out, " <tileset firstgid=\"1\"");
    add_string(out, "name", set->name);
    add_integer(out, "tilewidth", set->tile_size);
    add_integer(out, "tileheight", set->tile_size);
    add_integer(out, "tilecount", count);
    add_integer(out, "columns", set->columns);
    buffer_add_string(out, ">\n  <image");
    add_string(out, "source", set->image);
    add_integer(out, "width", set->columns * set->tile_size);
    add_integer(out, "height", set->rows * set->tile_size);
    buffer_add_string(out, "/>\n");
    for (int32_t id = 0; id < count; id++) {
        buffer_add_string(out, "  <tile");
        add_integer(out, "id", id);
        add_string(out, "type", set->tiles[id].type);
        buffer_add_string(out, set->tiles[id].solid
                                   ? "><properties><property name=\"solid\" type=\"bool\" "
                                     "value=\"true\"/></properties></tile>\n"
                                   : "/>\n");
    }
    buffer_add_string(out, " </tileset>\n");
}

static void add_layer_attributes(buffer *out, int32_t id, const char *name, bool visible) {
    add_integer(out, "id", id);
    add_string(out, "name", name);
    add_integer(out, "opacity", 1);
    add_integer(out, "visible", visible);
}

static void add_tile_layer(buffer *out, const sb_tile_map *map, const sb_tile_layer *layer,
                           int32_t id) {
    buffer_add_string(out, " <layer");
    add_layer_attributes(out, id, layer->name, true);
    add_integer(out, "width", map->width);
    add_integer(out, "height", map->height);
    buffer_add_string(out, ">\n  <data encoding=\"csv\">\n");
    tiled_add_tiles(out, map, layer);
    buffer_add_string(out, "</data>\n </layer>\n");
}

static void add_object(buffer *out, const sb_tile_map *map, const sb_map_object *object,
                       int32_t id) {
    tiled_box box = tiled_box_of(map, object);
    buffer_add_string(out, "  <object");
    add_integer(out, "id", id);
    add_string(out, "name", object->name);
    add_string(out, "type", object->type);
    if (object->tile != SB_NO_TILE) {
        add_integer(out, "gid", object->tile);
    }
    add_integer(out, "x", box.x);
    add_integer(out, "y", box.y);
    add_integer(out, "width", box.width);
    add_integer(out, "height", box.height);
    buffer_add_string(out, "><properties>");
    for (size_t i = 0; i < object->properties.count; i++) {
        buffer_add_string(out, "<property");
        add_string(out, "name", object->properties.items[i].name);
        add_string(out, "type", "int");
        add_integer(out, "value", object->properties.items[i].value);
        buffer_add_string(out, "/>");
    }
    buffer_add_string(out, "</properties></object>\n");
}

static void add_map(buffer *out, const sb_tile_map *map) {
    buffer_add_string(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                           "<map version=\"" TILED_FORMAT_VERSION "\" orientation=\"orthogonal\" "
                           "renderorder=\"right-down\" infinite=\"0\"");
    add_integer(out, "width", map->width);
    add_integer(out, "height", map->height);
    add_integer(out, "tilewidth", map->tile_set->tile_size);
    add_integer(out, "tileheight", map->tile_set->tile_size);
    add_integer(out, "nextlayerid", tiled_next_layer_id(map));
    add_integer(out, "nextobjectid", tiled_next_object_id(map));
    buffer_add_string(out, ">\n");
    add_tile_set(out, map->tile_set);
    int32_t layer_id = 1;
    int32_t object_id = 1;
    for (size_t i = 0; i < map->tile_layers.count; i++) {
        add_tile_layer(out, map, &map->tile_layers.items[i], layer_id++);
    }
    for (size_t i = 0; i < map->object_layers.count; i++) {
        const sb_object_layer *layer = &map->object_layers.items[i];
        buffer_add_string(out, " <objectgroup");
        add_layer_attributes(out, layer_id++, layer->name, layer->visible);
        buffer_add_string(out, ">\n");
        for (size_t j = 0; j < layer->objects.count; j++) {
            add_object(out, map, &layer->objects.items[j], object_id++);
        }
        buffer_add_string(out, " </objectgroup>\n");
    }
    buffer_add_string(out, "</map>\n");
}

sb_status encode_tmx(const sb_request *request, sb_context *context, encoded *out) {
    sb_tile_map map;
    sb_status status = request->generator->tile_map(request->params, context, &map);
    if (status == SB_OK) {
        add_map(&out->body, &map);
    }
    return status;
}
