#include "drawing.h"
#include "properties.h"
#include "sources.h"
#include "tiled_cells.h"
#include "tiled_parts.h"
#include "tree.h"

#include <seedbed/number.h>

#include <stdlib.h>

enum { TILED_CHUNK_SIZE = 16, FARTHEST_CHUNK = 1 << 24 };

/* A rectangle of a layer's cells: one chunk, or all of a finite layer. Its place is in the file's
 * own tiles. */
typedef struct piece {
    size_t layer;
    sb_patch area;
    sb_cell *cells;
} piece;

typedef struct map_reader {
    importer *owner;
    gid_ranges ranges;
    sb_art art;
    SB_LIST_OF(piece) pieces;
} map_reader;

static void read_piece(map_reader *self, const json_t *layer, const json_t *holder) {
    importer *owner = self->owner;
    size_t faults = owner->fault_count;
    piece part = {.layer = self->art.layers.count};
    part.area.width = tree_int32(owner, holder, "width", 1, SB_PACK_MAX_MAP_SIZE, 0);
    part.area.height = tree_int32(owner, holder, "height", 1, SB_PACK_MAX_MAP_SIZE, 0);
    if (holder != layer) {
        part.area.x = tree_int32(owner, holder, "x", -FARTHEST_CHUNK, FARTHEST_CHUNK, 0);
        part.area.y = tree_int32(owner, holder, "y", -FARTHEST_CHUNK, FARTHEST_CHUNK, 0);
    }
    int32_t count = part.area.width * part.area.height;
    if (owner->fault_count == faults) {
        part.cells = import_take_grid(owner, part.area.width, part.area.height, sizeof(sb_cell));
    }
    if (part.cells == NULL || !tiled_cells_read(owner, layer, holder, part.cells, (size_t)count)) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        uint32_t gid = part.cells[i];
        if (gid != 0 && !tiled_cell_of(owner, self->ranges, gid, &part.cells[i])) {
            import_fault(owner, "The tile at %d, %d, number %u, is in no tile set. Erase it.",
                         part.area.x + i % part.area.width, part.area.y + i / part.area.width,
                         gid & SB_CELL_NUMBER);
            return;
        }
    }
    IMPORT_PUSH(owner, self->pieces, part);
}

static void read_pieces(map_reader *self, const json_t *node, bool is_infinite) {
    const json_t *chunk;
    TREE_EACH(self->owner, chunk, json_object_get(node, "chunks")) {
        read_piece(self, node, chunk);
    }
    if (!is_infinite && json_object_get(node, "chunks") == NULL) {
        read_piece(self, node, node);
    }
}

static sb_decimal scaled(sb_decimal a, sb_decimal b) {
    double product = sb_decimal_value(a) * sb_decimal_value(b);
    double most = SB_PACK_MAX_PIXEL;
    return sb_number_round(product < -most || product > most ? most : product, SB_DECIMAL_PLACES);
}

static uint8_t tinted(uint8_t a, uint8_t b) { return (uint8_t)((a * b + 127) / 255); }

/* What every kind of layer has, with that of its group folded in. */
static sb_art_layer read_common(importer *self, const json_t *node, const sb_art_layer *group,
                                sb_layer_kind kind) {
    sb_art_layer layer = sb_art_layer_defaults(kind);
    const char *slash = group->name[0] == '\0' ? "" : "/";
    layer.name =
        import_print(self, "%s%s%s", group->name, slash, tree_text(node, "name").data).data;
    layer.hidden = !tree_flag(self, node, "visible", true) || group->hidden;
    layer.opacity = scaled(tree_decimal(self, node, "opacity", SB_DECIMAL_ONE), group->opacity);
    layer.offset_x = tree_decimal(self, node, "offsetx", 0) + group->offset_x;
    layer.offset_y = tree_decimal(self, node, "offsety", 0) + group->offset_y;
    layer.parallax_x =
        scaled(tree_decimal(self, node, "parallaxx", SB_DECIMAL_ONE), group->parallax_x);
    layer.parallax_y =
        scaled(tree_decimal(self, node, "parallaxy", SB_DECIMAL_ONE), group->parallax_y);
    /* Tiled ignores a tint that has no #. */
    sb_color tint = tree_text(node, "tintcolor").data[0] == '#'
                        ? tree_color(self, node, "tintcolor", layer.tint)
                        : layer.tint;
    layer.tint =
        (sb_color){tinted(tint.red, group->tint.red), tinted(tint.green, group->tint.green),
                   tinted(tint.blue, group->tint.blue), tinted(tint.alpha, group->tint.alpha)};
    properties_add_all(self, json_object_get(node, "properties"), &layer.properties);
    layer.properties = properties_merged(self, layer.properties, group->properties);
    if (!tree_is(node, "mode", "") && !tree_is(node, "mode", "normal")) {
        import_warning(self, "Its blend mode is left out. Set that in the game.");
    }
    return layer;
}

static void read_content(map_reader *self, const json_t *node, bool is_infinite,
                         sb_art_layer *layer) {
    importer *owner = self->owner;
    if (layer->kind == SB_LAYER_TILES) {
        read_pieces(self, node, is_infinite);
    } else if (layer->kind == SB_LAYER_OBJECTS) {
        layer->objects = tiled_objects_import(owner, node, &self->ranges);
        layer->in_listed_order = tree_is(node, "draworder", "index");
        layer->color = tree_color(owner, node, "color", layer->color);
    } else {
        layer->picture = tiled_has_picture(node) ? tiled_picture_import(owner, node, (sb_patch){0})
                                                 : SB_ART_NONE;
        layer->repeat_x = tree_flag(owner, node, "repeatx", false);
        layer->repeat_y = tree_flag(owner, node, "repeaty", false);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): IMPORT_MAX_NESTING bounds it. */
static void read_layers(map_reader *self, const json_t *holder, const sb_art_layer *group,
                        bool is_infinite) {
    static const char *const kinds[] = {[SB_LAYER_TILES] = "tilelayer",
                                        [SB_LAYER_OBJECTS] = "objectgroup",
                                        [SB_LAYER_PICTURE] = "imagelayer",
                                        NULL};
    importer *owner = self->owner;
    const json_t *node;
    TREE_EACH(owner, node, json_object_get(holder, "layers")) {
        import_place before =
            import_enter(owner, "layer %s", sb_quote(tree_text(node, "name")).text);
        int kind = word_index(kinds, tree_text(node, "type"));
        sb_art_layer layer = read_common(owner, node, group, kind < 0 ? 0 : (sb_layer_kind)kind);
        if (strlen(layer.name) > SB_PACK_MAX_LABEL) {
            import_fault(owner,
                         "With those of its groups, its name is over %d bytes. Shorten them.",
                         SB_PACK_MAX_LABEL);
        } else if (tree_is(node, "type", "group")) {
            read_layers(self, node, &layer, is_infinite);
        } else if (kind < 0) {
            import_fault(owner, "The kind of layer %s is unknown. Save the map again from Tiled.",
                         sb_quote(tree_text(node, "type")).text);
        } else if (self->art.layers.count == SB_PACK_MAX_LAYERS) {
            owner->at = before;
            import_fault(owner, "It has over %d layers. Merge some.", SB_PACK_MAX_LAYERS);
            return;
        } else {
            read_content(self, node, is_infinite, &layer);
            IMPORT_PUSH(owner, self->art.layers, layer);
        }
        owner->at = before;
    }
}

static int32_t round_down(int32_t number, int32_t unit) {
    return number - (number % unit + unit) % unit;
}

/* The smallest rectangle of whole `unit`s that holds every tile, or one tile if there is none. */
static sb_patch painted_area(const map_reader *self, int32_t unit) {
    int32_t low[2] = {INT32_MAX, INT32_MAX};
    int32_t high[2] = {INT32_MIN, INT32_MIN};
    for (size_t i = 0; i < self->pieces.count; i++) {
        const piece *part = &self->pieces.items[i];
        for (int32_t k = 0; k < part->area.width * part->area.height; k++) {
            int32_t at[2] = {part->area.x + k % part->area.width,
                             part->area.y + k / part->area.width};
            for (int axis = 0; axis < 2 && part->cells[k] != 0; axis++) {
                int32_t start = round_down(at[axis], unit);
                low[axis] = start < low[axis] ? start : low[axis];
                high[axis] = start + unit > high[axis] ? start + unit : high[axis];
            }
        }
    }
    return high[0] < low[0] ? (sb_patch){.width = 1, .height = 1}
                            : (sb_patch){low[0], low[1], high[0] - low[0], high[1] - low[1]};
}

static void paste(const piece *part, sb_patch area, sb_cell *cells) {
    for (int32_t i = 0; i < part->area.width * part->area.height; i++) {
        int32_t x = part->area.x + i % part->area.width - area.x;
        int32_t y = part->area.y + i / part->area.width - area.y;
        if (x >= 0 && x < area.width && y >= 0 && y < area.height) {
            cells[y * area.width + x] = part->cells[i];
        }
    }
}

/* A layer's cells over the whole of `area`. `next` runs through the pieces. */
static const sb_cell *assemble(map_reader *self, size_t layer, sb_patch area, size_t *next) {
    size_t first = *next;
    while (*next < self->pieces.count && self->pieces.items[*next].layer == layer) {
        ++*next;
    }
    if (*next == first + 1 && memcmp(&self->pieces.items[first].area, &area, sizeof area) == 0) {
        return self->pieces.items[first].cells;
    }
    sb_cell *cells = import_take_grid(self->owner, area.width, area.height, sizeof *cells);
    for (size_t i = first; cells != NULL && i < *next; i++) {
        paste(&self->pieces.items[i], area, cells);
    }
    return cells;
}

/* Makes `area` the map, so that its top left corner is the origin. */
static void crop(map_reader *self, sb_patch area) {
    sb_decimal left = (sb_decimal)area.x * self->art.tile_width * SB_DECIMAL_ONE;
    sb_decimal top = (sb_decimal)area.y * self->art.tile_height * SB_DECIMAL_ONE;
    sb_art_objects *lists[SB_PACK_MAX_LAYERS];
    size_t next_piece = 0;
    for (size_t i = 0; i < self->art.layers.count; i++) {
        sb_art_layer *layer = (sb_art_layer *)&self->art.layers.items[i];
        lists[i] = &layer->objects;
        if (layer->kind == SB_LAYER_TILES) {
            layer->cells = assemble(self, i, area, &next_piece);
        } else if (layer->kind == SB_LAYER_PICTURE) {
            layer->offset_x -= left;
            layer->offset_y -= top;
        }
        for (size_t k = 0; k < layer->objects.count; k++) {
            sb_art_object *object = (sb_art_object *)&layer->objects.items[k];
            object->x -= left;
            object->y -= top;
        }
    }
    objects_number(self->owner, lists, self->art.layers.count);
}

static bool read_head(map_reader *self, const json_t *root) {
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up", NULL};
    importer *owner = self->owner;
    if (!tree_is(root, "orientation", "orthogonal")) {
        return import_fault(owner,
                            "The map's orientation is %s, and a pack takes only orthogonal maps. "
                            "Draw it on an orthogonal map, or leave it out.",
                            sb_quote(tree_text(root, "orientation")).text);
    }
    size_t faults = owner->fault_count;
    int order = word_index(orders, tree_text(root, "renderorder"));
    self->art.render_order = order < 0 ? SB_RENDER_RIGHT_DOWN : (sb_render_order)order;
    self->art.tile_width = tree_int32(owner, root, "tilewidth", 1, SB_PACK_MAX_TILE_SIZE, 0);
    self->art.tile_height = tree_int32(owner, root, "tileheight", 1, SB_PACK_MAX_TILE_SIZE, 0);
    self->art.background = tree_color(owner, root, "backgroundcolor", (sb_color){0});
    const json_t *reference;
    TREE_EACH(owner, reference, json_object_get(root, "tilesets")) {
        (void)!tiled_set_import(owner, reference, &self->ranges);
    }
    return owner->fault_count == faults;
}

static void read_map(importer *self, const json_t *root, const drawing_options *options,
                     drawing *out) {
    size_t faults = self->fault_count;
    map_reader reader = {.owner = self};
    bool is_infinite = tree_flag(self, root, "infinite", false);
    sb_patch area = {.width = tree_int32(self, root, "width", 0, INT32_MAX, 0),
                     .height = tree_int32(self, root, "height", 0, INT32_MAX, 0)};
    if (!read_head(&reader, root) ||
        (!is_infinite && !drawing_check_size(self, options, area.width, area.height))) {
        return;
    }
    sb_art_layer top = sb_art_layer_defaults(SB_LAYER_TILES);
    top.name = "";
    read_layers(&reader, root, &top, is_infinite);
    /* Tiled pictures an infinite map by whole chunks. A room needs its exact size. */
    if (is_infinite) {
        area = painted_area(&reader, options->is_room ? 1 : TILED_CHUNK_SIZE);
    }
    if (self->fault_count == faults && drawing_check_size(self, options, area.width, area.height)) {
        crop(&reader, area);
    }
    out->map = (sb_pack_map){.name = import_copy(self, path_stem(self->at.file)).data,
                             .width = area.width,
                             .height = area.height,
                             .art = reader.art};
    properties_add_all(self, json_object_get(root, "properties"), &out->map.properties);
}

void tiled_map_import(importer *self, const drawing_options *options, drawing_list *out) {
    size_t faults = self->fault_count;
    json_t *root = tree_load_tiled(self, "map");
    drawing map = {.place = self->at};
    if (root != NULL) {
        read_map(self, root, options, &map);
    }
    if (root != NULL && self->fault_count == faults) {
        IMPORT_PUSH(self, *out, map);
    }
    json_decref(root);
}
