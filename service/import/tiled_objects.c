#include "tiled_parts.h"

#include "properties.h"
#include "query.h"
#include "sources.h"
#include "tree.h"

#include <stdlib.h>

static void add_point(importer *self, const json_t *x, const json_t *y, sb_art_object *out) {
    sb_art_point point = {value_decimal(self, x, "x", 0), value_decimal(self, y, "y", 0)};
    IMPORT_PUSH(self, out->points, point);
}

/* JSON has a list of points, and XML the text "X,Y X,Y". */
static void read_points(importer *self, const json_t *shape, sb_art_object *out) {
    const json_t *item;
    TREE_EACH(self, item, shape) {
        add_point(self, json_object_get(item, "x"), json_object_get(item, "y"), out);
    }
    for (sb_text rest = tree_text(shape, "points"); rest.size > 0 && !self->stopped;) {
        sb_text second = text_split(&rest, ' ');
        if (second.size > 0) {
            sb_text first = text_split(&second, ',');
            json_t *x = json_stringn(first.data, first.size);
            json_t *y = json_stringn(second.data, second.size);
            add_point(self, x, y, out);
            json_decref(x);
            json_decref(y);
        }
    }
}

static const sb_art_text *read_text(importer *self, const json_t *node) {
    sb_art_text *text = IMPORT_NEW(self, sb_art_text, 1);
    if (text != NULL) {
        text->text = tree_string(self, node, "text");
        text->font = tree_string(self, node, "fontfamily");
        text->pixel_size = tree_int32(self, node, "pixelsize", 1, SB_PACK_MAX_PICTURE_SIZE, 16);
        text->color = tree_color(self, node, "color", (sb_color){.alpha = 255});
        text->across = tree_string(self, node, "halign");
        text->down = tree_string(self, node, "valign");
        text->wrap = tree_flag(self, node, "wrap", false);
        text->bold = tree_flag(self, node, "bold", false);
        text->italic = tree_flag(self, node, "italic", false);
        text->underline = tree_flag(self, node, "underline", false);
        text->strikeout = tree_flag(self, node, "strikeout", false);
        text->no_kerning = !tree_flag(self, node, "kerning", true);
    }
    return text;
}

static void read_shape(importer *self, const json_t *node, sb_art_object *out) {
    static const char *const members[SB_SHAPE_COUNT] = {
        [SB_SHAPE_RECTANGLE] = "capsule", [SB_SHAPE_ELLIPSE] = "ellipse",
        [SB_SHAPE_POINT] = "point",       [SB_SHAPE_POLYGON] = "polygon",
        [SB_SHAPE_POLYLINE] = "polyline", [SB_SHAPE_TEXT] = "text"};
    for (sb_art_shape shape = 0; shape < SB_SHAPE_COUNT; shape++) {
        const json_t *member = json_object_get(node, members[shape]);
        if (member == NULL || json_is_false(member)) {
            continue;
        }
        out->shape = shape;
        out->points.count = 0;
        out->text = shape == SB_SHAPE_TEXT ? read_text(self, member) : NULL;
        if (shape == SB_SHAPE_POLYGON || shape == SB_SHAPE_POLYLINE) {
            read_points(self, member, out);
        } else if (shape == SB_SHAPE_RECTANGLE) {
            import_warning(self, "A capsule is kept as a rectangle. Use an ellipse or a polygon.");
        }
    }
}

/* Sets what `node` states, and leaves the rest. */
static void read_fields(importer *self, const json_t *node, gid_ranges ranges, sb_art_object *out) {
    const char *type = tiled_type_of(self, node);
    out->type = type[0] != '\0' ? type : out->type;
    out->name = json_object_get(node, "name") != NULL ? tree_string(self, node, "name") : out->name;
    out->x = tree_decimal(self, node, "x", out->x);
    out->y = tree_decimal(self, node, "y", out->y);
    out->width = tree_decimal(self, node, "width", out->width);
    out->height = tree_decimal(self, node, "height", out->height);
    out->rotation = tree_decimal(self, node, "rotation", out->rotation);
    out->hidden = !tree_flag(self, node, "visible", !out->hidden);
    uint32_t gid = (uint32_t)tree_integer(self, node, "gid", 0, UINT32_MAX, 0);
    if (gid != 0 && !tiled_cell_of(self, ranges, gid, &out->cell)) {
        out->cell = 0;
        import_fault(self, "Its tile, number %u, is in no tile set. Choose another.",
                     gid & SB_CELL_NUMBER);
    }
    if (tree_decimal(self, node, "opacity", SB_DECIMAL_ONE) != SB_DECIMAL_ONE) {
        import_warning(self, "An object's own opacity is left out. Set that of its layer.");
    }
    read_shape(self, node, out);
    properties_add_all(self, json_object_get(node, "properties"), &out->properties);
}

static void read_template(importer *self, sb_text written, bool with_tiles, sb_art_object *out) {
    const char *path = source_find(self, written);
    if (path == NULL) {
        return;
    }
    import_place before = import_enter_file(self, path);
    json_t *root = json_object_get(self->known_templates, path);
    if (root == NULL) {
        root = tree_load_tiled(self, "template");
        root = root == NULL ? json_null() : root;
        if (json_object_set_new_nocheck(self->known_templates, path, root) != 0) {
            import_out_of_memory(self);
            root = json_null();
        }
    }
    const json_t *set = with_tiles ? json_object_get(root, "tileset") : NULL;
    gid_ranges ranges = {0};
    if (json_is_null(root)) {
        self->fault_count++; /* It was told when the template was first read. */
    } else if (set == NULL || tiled_set_import(self, set, &ranges)) {
        read_fields(self, json_object_get(root, "object"), ranges, out);
    }
    self->at = before;
}

/* A tile object with no size has its tile's. */
static void size_by_tile(const sb_pack *pack, sb_art_object *object) {
    const sb_art_set *set = sb_art_set_of(pack->sets, object->cell);
    const sb_art_tile *tile =
        sb_art_tile_of(set, (int32_t)((object->cell & SB_CELL_NUMBER) - set->first));
    sb_image size = set->picture == SB_ART_NONE
                        ? pack->pictures.items[tile->picture].image
                        : (sb_image){.width = set->tile_width, .height = set->tile_height};
    object->width = object->width == 0 ? size.width * SB_DECIMAL_ONE : object->width;
    object->height = object->height == 0 ? size.height * SB_DECIMAL_ONE : object->height;
}

sb_art_objects tiled_objects_import(importer *self, const json_t *layer, const gid_ranges *ranges) {
    sb_art_objects objects = {0};
    const json_t *node;
    TREE_EACH(self, node, json_object_get(layer, "objects")) {
        sb_art_object object = {
            .id = tree_int32(self, node, "id", 0, INT32_MAX, 0), .name = "", .type = ""};
        import_place before = import_enter(self, "object %d", object.id);
        if (json_object_get(node, "template") != NULL) {
            read_template(self, tree_text(node, "template"), ranges != NULL, &object);
        }
        read_fields(self, node, ranges != NULL ? *ranges : (gid_ranges){0}, &object);
        if (object.cell != 0) {
            size_by_tile(&self->pack, &object);
        }
        IMPORT_PUSH(self, objects, object);
        self->at = before;
    }
    return objects;
}

static int compare_ids(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static bool has_own_ids(importer *self, sb_art_objects *const *lists, size_t count) {
    SB_LIST_OF(int32_t) ids = {0};
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < lists[i]->count; k++) {
            IMPORT_PUSH(self, ids, lists[i]->items[k].id);
        }
    }
    if (ids.count > 1) {
        qsort((void *)ids.items, ids.count, sizeof *ids.items, compare_ids);
    }
    for (size_t i = 0; i < ids.count; i++) {
        if (ids.items[i] <= (i == 0 ? 0 : ids.items[i - 1]) ||
            ids.items[i] > SB_PACK_MAX_OBJECT_ID) {
            return false;
        }
    }
    return true;
}

void objects_number(importer *self, sb_art_objects *const *lists, size_t count) {
    if (has_own_ids(self, lists, count)) {
        return;
    }
    int32_t next = 1;
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < lists[i]->count; k++) {
            ((sb_art_object *)lists[i]->items)[k].id = next++;
        }
    }
}
