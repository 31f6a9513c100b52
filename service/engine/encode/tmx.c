/* A tile map as TMX, Tiled's XML format. */
#include "encode.h"
#include "tiled.h"
#include "xml_writer.h"

static inline void add(xml_writer *xml, const char *markup) { buffer_add_string(xml->out, markup); }

/* Begins a tag, and gives what takes its attributes. */
static inline sb_document *begin(xml_writer *xml, const char *markup) {
    add(xml, markup);
    return &xml->attributes;
}

static void add_properties(xml_writer *xml, sb_properties properties) {
    if (properties.count == 0) {
        return;
    }
    add(xml, "<properties>");
    for (size_t i = 0; i < properties.count; i++) {
        sb_document *tag = begin(xml, "<property");
        tiled_put_string(tag, "name", properties.items[i].name);
        sb_put_string(tag, "type", sb_property_type_name(properties.items[i].type));
        tiled_put_string(tag, "value", properties.items[i].value);
        add(xml, "/>");
    }
    add(xml, "</properties>");
}

static void add_property_line(xml_writer *xml, const char *indent, sb_properties properties) {
    if (properties.count > 0) {
        add(xml, indent);
        add_properties(xml, properties);
        add(xml, "\n");
    }
}

static void add_points(xml_writer *xml, const sb_art_object *object) {
    add(xml, object->shape == SB_SHAPE_POLYGON ? "<polygon points=\"" : "<polyline points=\"");
    for (size_t i = 0; i < object->points.count; i++) {
        add(xml, i == 0 ? "" : " ");
        buffer_add_number(xml->out, object->points.items[i].x, SB_DECIMAL_PLACES);
        add(xml, ",");
        buffer_add_number(xml->out, object->points.items[i].y, SB_DECIMAL_PLACES);
    }
    add(xml, "\"/>");
}

static void add_shape(xml_writer *xml, const sb_art_object *object) {
    if (object->shape == SB_SHAPE_ELLIPSE || object->shape == SB_SHAPE_POINT) {
        add(xml, object->shape == SB_SHAPE_POINT ? "<point/>" : "<ellipse/>");
    } else if (object->shape == SB_SHAPE_TEXT) {
        const char *text = object->text->text;
        tiled_put_text_fields(begin(xml, "<text"), object->text);
        add(xml, ">");
        xml_add_text(xml->out, sb_text_of(text == NULL ? "" : text));
        add(xml, "</text>");
    } else if (object->shape != SB_SHAPE_RECTANGLE) {
        add_points(xml, object);
    }
}

static void add_objects(xml_writer *xml, sb_art_objects objects) {
    for (size_t i = 0; i < objects.count; i++) {
        const sb_art_object *object = &objects.items[i];
        sb_document *tag = begin(xml, "  <object");
        tiled_put_object_fields(tag, object);
        if (object->rotation != 0) {
            sb_put_decimal(tag, "rotation", object->rotation);
        }
        if (object->hidden) {
            sb_put_boolean(tag, "visible", false);
        }
        add(xml, ">");
        add_properties(xml, object->properties);
        add_shape(xml, object);
        add(xml, "</object>\n");
    }
}

static void add_picture(xml_writer *xml, const sb_drawing *map, int32_t index) {
    if (index != SB_ART_NONE) {
        const sb_art_picture *picture = sb_drawing_picture(map, index);
        sb_document *tag = begin(xml, "  <image");
        tiled_put_string(tag, "source", picture->file);
        sb_put_integer(tag, "width", picture->image.width);
        sb_put_integer(tag, "height", picture->image.height);
        add(xml, "/>\n");
    }
}

static void add_animation(xml_writer *xml, const sb_art_tile *tile) {
    add(xml, "<animation>");
    for (size_t i = 0; i < tile->frames.count; i++) {
        sb_document *tag = begin(xml, "<frame");
        sb_put_integer(tag, "tileid", tile->frames.items[i].tile);
        sb_put_integer(tag, "duration", tile->frames.items[i].milliseconds);
        add(xml, "/>");
    }
    add(xml, "</animation>");
}

static void add_tile(xml_writer *xml, const sb_drawing *map, const sb_art_tile *tile) {
    tiled_put_tile_fields(begin(xml, "  <tile"), tile);
    if (tile->properties.count + tile->shapes.count + tile->frames.count == 0 &&
        tile->picture == SB_ART_NONE) {
        add(xml, "/>\n");
        return;
    }
    add(xml, ">");
    add_properties(xml, tile->properties);
    add_picture(xml, map, tile->picture);
    if (tile->shapes.count > 0) {
        add(xml, "<objectgroup draworder=\"index\">\n");
        add_objects(xml, tile->shapes);
        add(xml, "  </objectgroup>");
    }
    if (tile->frames.count > 0) {
        add_animation(xml, tile);
    }
    add(xml, "</tile>\n");
}

static void add_wang_set(xml_writer *xml, const sb_wang_set *wang) {
    tiled_put_wang_set_fields(begin(xml, "   <wangset"), wang);
    add(xml, ">\n");
    for (size_t i = 0; i < wang->colors.count; i++) {
        tiled_put_wang_color_fields(begin(xml, "    <wangcolor"), &wang->colors.items[i]);
        add(xml, "/>\n");
    }
    for (size_t i = 0; i < wang->tiles.count; i++) {
        const sb_wang_tile *tile = &wang->tiles.items[i];
        sb_put_integer(begin(xml, "    <wangtile"), "tileid", tile->tile);
        for (size_t at = 0; at < SB_COUNT(tile->colors); at++) {
            add(xml, at == 0 ? " wangid=\"" : ",");
            buffer_add_number(xml->out, tile->colors[at], 0);
        }
        add(xml, "\"/>\n");
    }
    add(xml, "   </wangset>\n");
}

static void add_set(xml_writer *xml, const sb_drawing *map, const sb_art_set *set) {
    sb_document *tag = begin(xml, " <tileset");
    tiled_put_set_fields(tag, set);
    if (set->margin != 0 || set->spacing != 0) {
        sb_put_integer(tag, "margin", set->margin);
        sb_put_integer(tag, "spacing", set->spacing);
    }
    add(xml, ">\n");
    if (set->offset_x != 0 || set->offset_y != 0) {
        tag = begin(xml, "  <tileoffset");
        sb_put_integer(tag, "x", set->offset_x);
        sb_put_integer(tag, "y", set->offset_y);
        add(xml, "/>\n");
    }
    add_property_line(xml, "  ", set->properties);
    add_picture(xml, map, set->picture);
    for (size_t i = 0; i < set->tiles.count; i++) {
        if (tiled_lists_tile(set, &set->tiles.items[i])) {
            add_tile(xml, map, &set->tiles.items[i]);
        }
    }
    if (set->wang_sets.count > 0) {
        add(xml, "  <wangsets>\n");
        for (size_t i = 0; i < set->wang_sets.count; i++) {
            add_wang_set(xml, &set->wang_sets.items[i]);
        }
        add(xml, "  </wangsets>\n");
    }
    add(xml, " </tileset>\n");
}

static void add_layer(xml_writer *xml, const sb_drawing *map, size_t index) {
    static const char *const names[] = {[SB_LAYER_TILES] = "layer",
                                        [SB_LAYER_OBJECTS] = "objectgroup",
                                        [SB_LAYER_PICTURE] = "imagelayer"};
    const sb_art_layer *layer = &map->art.layers.items[index];
    add(xml, " <");
    sb_document *tag = begin(xml, names[layer->kind]);
    tiled_put_layer_fields(tag, layer, index + 1);
    if (layer->kind == SB_LAYER_TILES) {
        sb_put_integer(tag, "width", map->width);
        sb_put_integer(tag, "height", map->height);
    } else if (layer->kind == SB_LAYER_OBJECTS && layer->in_listed_order) {
        sb_put_string(tag, "draworder", "index");
    }
    add(xml, ">\n");
    add_property_line(xml, "  ", layer->properties);
    if (layer->kind == SB_LAYER_TILES) {
        add(xml, "  <data encoding=\"csv\">\n");
        tiled_add_cells(xml->out, map, layer);
        add(xml, "</data>\n");
    } else if (layer->kind == SB_LAYER_OBJECTS) {
        add_objects(xml, layer->objects);
    } else {
        add_picture(xml, map, layer->picture);
    }
    add(xml, " </");
    add(xml, names[layer->kind]);
    add(xml, ">\n");
}

static void add_map(xml_writer *xml, const sb_drawing *map) {
    add(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    tiled_put_map_fields(begin(xml, "<map"), map);
    add(xml, ">\n");
    add_property_line(xml, " ", map->properties);
    for (size_t i = 0; i < map->sets.count; i++) {
        add_set(xml, map, &map->sets.items[i]);
    }
    for (size_t i = 0; i < map->art.layers.count; i++) {
        add_layer(xml, map, i);
    }
    add(xml, "</map>\n");
}

sb_status encode_tmx(const sb_request *request, sb_context *context, encoded *out) {
    sb_tile_map map;
    sb_status status = request->generator->tile_map(request->params, context, &map);
    if (status == SB_OK) {
        xml_writer xml = xml_writer_make(&out->body);
        add_map(&xml, &map.drawing);
    }
    return status;
}
