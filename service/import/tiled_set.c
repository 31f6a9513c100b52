#include "tiled_parts.h"

#include "pictures.h"
#include "properties.h"
#include "sha256.h"
#include "sources.h"
#include "tree.h"

#include <stdlib.h>

enum { MAX_WANG_COLORS = 254 };

const char *tiled_type_of(importer *self, const json_t *node) {
    return tree_string(self, node, tree_is(node, "type", "") ? "class" : "type");
}

static const char *either(const json_t *node, const char *json_name, const char *xml_name) {
    return json_object_get(node, json_name) != NULL ? json_name : xml_name;
}

bool tiled_has_picture(const json_t *node) {
    return !tree_is(node, either(node, "image", "imagesource"), "") ||
           json_object_get(node, "imageformat") != NULL;
}

int32_t tiled_picture_import(importer *self, const json_t *node, sb_patch part) {
    picture_choice choice = {
        .path = tree_text(node, either(node, "image", "imagesource")),
        .clear_color =
            tree_color(self, node, either(node, "transparentcolor", "imagetrans"), (sb_color){0}),
        .part = part};
    if (choice.path.size == 0) {
        import_fault(self, "Its picture is kept inside the file. Save the picture as a PNG file, "
                           "and choose that in Tiled.");
        return SB_ART_NONE;
    }
    return picture_import(self, choice);
}

static int32_t pixels(importer *self, const json_t *node, const char *name, int32_t min) {
    return tree_int32(self, node, name, min, SB_PACK_MAX_PICTURE_SIZE, 0);
}

static int32_t tile_id(importer *self, const json_t *node, const char *name) {
    return tree_int32(self, node, name, 0, SB_PACK_MAX_SET_TILES - 1, 0);
}

/* Tiled keeps what it knew of tiles that a smaller picture no longer has. That is dropped. */
static bool has_tile(const sb_art_set *set, int32_t id) {
    return id >= 0 && id < set->count &&
           (set->picture != SB_ART_NONE || sb_art_tile_of(set, id) != NULL);
}

static int32_t icon_of(importer *self, const json_t *node, const sb_art_set *set) {
    int32_t id = tree_int32(self, node, "tile", INT32_MIN, INT32_MAX, SB_ART_NONE);
    return has_tile(set, id) ? id : SB_ART_NONE;
}

/* XML has the eight colours in one text, with commas between. */
static void read_wang_colors(importer *self, const json_t *node, size_t color_count,
                             uint8_t colors[8]) {
    const json_t *list = json_object_get(node, "wangid");
    const char *at = tree_text(node, "wangid").data;
    for (size_t i = 0; i < 8; i++) {
        char *end;
        double color = (double)strtol(at, &end, 10);
        if (json_is_array(list) || end == at) {
            color = value_number(json_array_get(list, i));
        }
        at = end + (*end == ',');
        if (!(color >= 0 && color <= (double)color_count)) {
            import_fault(self, "A tile's wangid is not eight of the set's colours. Save the tile "
                               "set with Tiled 1.5 or later.");
            return;
        }
        colors[i] = (uint8_t)color;
    }
}

static void read_wang_set(importer *self, const json_t *node, sb_art_set *set) {
    static const char *const kinds[] = {
        [SB_WANG_CORNER] = "corner", [SB_WANG_EDGE] = "edge", [SB_WANG_MIXED] = "mixed", NULL};
    int kind = word_index(kinds, tree_text(node, "type"));
    size_t color_count = json_array_size(json_object_get(node, "colors"));
    if (color_count == 0 || color_count > MAX_WANG_COLORS) {
        import_warning(self,
                       "It is left out, as it has no colours in the form of Tiled 1.5 and later.");
        return;
    }
    sb_wang_set wang = {.name = tree_string(self, node, "name"),
                        .kind = kind < 0 ? SB_WANG_MIXED : (sb_wang_kind)kind,
                        .tile = icon_of(self, node, set)};
    const json_t *item;
    TREE_EACH(self, item, json_object_get(node, "colors")) {
        sb_wang_color color = {.name = tree_string(self, item, "name"),
                               .color = tree_color(self, item, "color", (sb_color){.alpha = 255}),
                               .tile = icon_of(self, item, set),
                               .probability =
                                   tree_decimal(self, item, "probability", SB_DECIMAL_ONE)};
        IMPORT_PUSH(self, wang.colors, color);
    }
    TREE_EACH(self, item, json_object_get(node, "wangtiles")) {
        sb_wang_tile tile = {.tile = tile_id(self, item, "tileid")};
        read_wang_colors(self, item, color_count, tile.colors);
        if (has_tile(set, tile.tile)) {
            IMPORT_PUSH(self, wang.tiles, tile);
        }
    }
    IMPORT_PUSH(self, set->wang_sets, wang);
}

/* A collection has as many ids, and as large a tile, as its pictures call for. */
static void read_own_picture(importer *self, const json_t *node, sb_art_set *set,
                             sb_art_tile *tile) {
    sb_patch part = {pixels(self, node, "x", 0), pixels(self, node, "y", 0),
                     pixels(self, node, "width", 0), pixels(self, node, "height", 0)};
    tile->picture = tiled_picture_import(self, node, part);
    if (tile->picture != SB_ART_NONE) {
        const sb_image *image = &self->pack.pictures.items[tile->picture].image;
        set->count = tile->id >= set->count ? tile->id + 1 : set->count;
        set->tile_width = image->width > set->tile_width ? image->width : set->tile_width;
        set->tile_height = image->height > set->tile_height ? image->height : set->tile_height;
    }
}

static void read_tile(importer *self, const json_t *node, sb_art_set *set) {
    sb_art_tile tile = {.id = tile_id(self, node, "id"),
                        .type = tiled_type_of(self, node),
                        .probability = tree_decimal(self, node, "probability", SB_DECIMAL_ONE),
                        .picture = SB_ART_NONE};
    import_place before = import_enter(self, "tile %d", tile.id);
    if (set->picture == SB_ART_NONE && tiled_has_picture(node)) {
        read_own_picture(self, node, set, &tile);
    }
    properties_add_all(self, json_object_get(node, "properties"), &tile.properties);
    tile.shapes = tiled_objects_import(self, json_object_get(node, "objectgroup"), NULL);
    objects_number(self, &(sb_art_objects *){&tile.shapes}, 1);
    tile.solid = properties_say_solid(tile.properties, tile.shapes.count > 0);
    const json_t *item;
    TREE_EACH(self, item, json_object_get(node, "animation")) {
        sb_art_frame frame = {.tile = tile_id(self, item, "tileid"),
                              .milliseconds = tree_int32(self, item, "duration", 0, INT32_MAX, 0)};
        IMPORT_PUSH(self, tile.frames, frame);
    }
    if (set->picture == SB_ART_NONE ? tile.picture != SB_ART_NONE : tile.id < set->count) {
        IMPORT_PUSH(self, set->tiles, tile);
    }
    self->at = before;
}

static int compare_tiles(const void *a, const void *b) {
    return ((const sb_art_tile *)a)->id - ((const sb_art_tile *)b)->id;
}

static void read_tiles(importer *self, const json_t *node, sb_art_set *set) {
    const json_t *item;
    TREE_EACH(self, item, json_object_get(node, "tiles")) { read_tile(self, item, set); }
    sb_art_tile *tiles = (sb_art_tile *)set->tiles.items;
    if (tiles == NULL) {
        return;
    }
    qsort(tiles, set->tiles.count, sizeof *tiles, compare_tiles);
    for (size_t i = 0; i < set->tiles.count; i++) {
        if (i > 0 && tiles[i].id == tiles[i - 1].id) {
            import_fault(self, "Tile %d is listed twice. Remove one.", tiles[i].id);
        }
        for (size_t k = 0; k < tiles[i].frames.count; k++) {
            tiles[i].frames.count =
                has_tile(set, tiles[i].frames.items[k].tile) ? tiles[i].frames.count : 0;
        }
    }
}

static bool read_sheet(importer *self, const json_t *node, sb_art_set *set) {
    set->tile_width = pixels(self, node, "tilewidth", 1);
    set->tile_height = pixels(self, node, "tileheight", 1);
    set->margin = pixels(self, node, "margin", 0);
    set->spacing = pixels(self, node, "spacing", 0);
    set->picture = tiled_picture_import(self, node, (sb_patch){0});
    return set->picture != SB_ART_NONE && set_measure(self, set);
}

/* In place of an index, for a collection that has no picture yet. */
enum { EMPTY_SET = -2 };

static int32_t read_set(importer *self, const json_t *node) {
    static const char *const anchors[] = {"unspecified", "topleft",     "top",   "topright",
                                          "left",        "center",      "right", "bottomleft",
                                          "bottom",      "bottomright", NULL};
    size_t faults = self->fault_count;
    const json_t *offset = json_object_get(node, "tileoffset");
    int anchor = word_index(anchors, tree_text(node, "objectalignment"));
    sb_art_set set = {.name = tree_string(self, node, "name"),
                      .picture = SB_ART_NONE,
                      .offset_x = pixels(self, offset, "x", -SB_PACK_MAX_PICTURE_SIZE),
                      .offset_y = pixels(self, offset, "y", -SB_PACK_MAX_PICTURE_SIZE),
                      .anchor = anchor < 0 ? SB_ANCHOR_UNSPECIFIED : (sb_art_anchor)anchor};
    if (tiled_has_picture(node) && !read_sheet(self, node, &set)) {
        return SB_ART_NONE;
    }
    if (tree_is(node, "tilerendersize", "grid") ||
        tree_is(node, "fillmode", "preserve-aspect-fit")) {
        import_warning(self, "Its tile render size and fill mode are left out. Draw the tiles at "
                             "the size that they should have.");
    }
    properties_add_all(self, json_object_get(node, "properties"), &set.properties);
    read_tiles(self, node, &set);
    const json_t *item;
    TREE_EACH(self, item, json_object_get(node, "wangsets")) {
        import_place before =
            import_enter(self, "Wang set %s", sb_quote(tree_text(item, "name")).text);
        read_wang_set(self, item, &set);
        self->at = before;
    }
    if (self->fault_count != faults) {
        return SB_ART_NONE;
    }
    return set.count == 0 ? EMPTY_SET : set_add(self, set);
}

static int32_t import_external(importer *self, sb_text written) {
    const char *path = source_find(self, written);
    int32_t index = SB_ART_NONE;
    if (path == NULL || known_index(self->known_sets, path, &index)) {
        return index;
    }
    import_place before = import_enter_file(self, path);
    json_t *root = tree_load_tiled(self, "tileset");
    index = root == NULL ? SB_ART_NONE : read_set(self, root);
    json_decref(root);
    self->at = before;
    return remember_index(self, self->known_sets, path, index);
}

/* The maps of one folder often embed the same set, which the pack then has once. */
static int32_t import_embedded(importer *self, const json_t *node) {
    json_t *unnumbered = json_copy((json_t *)node);
    json_object_del(unnumbered, "firstgid");
    char *text = json_dumps(unnumbered, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(unnumbered);
    if (text == NULL) {
        import_out_of_memory(self);
        return SB_ART_NONE;
    }
    char digits[2 * SHA256_BYTES + 1];
    sha256_digest digest = sha256_of(sb_text_of(text));
    sha256_write(&digest, sizeof digits - 1, digits);
    free(text);
    int folder_size = (int)(path_stem(self->at.file).data - self->at.file);
    const char *key = import_print(self, "%s%.*s", digits, folder_size, self->at.file).data;
    int32_t index;
    if (!known_index(self->known_sets, key, &index)) {
        import_place before =
            import_enter(self, "tile set %s", sb_quote(tree_text(node, "name")).text);
        index = remember_index(self, self->known_sets, key, read_set(self, node));
        self->at = before;
    }
    return index;
}

bool tiled_set_import(importer *self, const json_t *reference, gid_ranges *out) {
    gid_range range = {
        .first = (uint32_t)tree_integer(self, reference, "firstgid", 1, SB_CELL_NUMBER, 1),
        .set = json_object_get(reference, "source") != NULL
                   ? import_external(self, tree_text(reference, "source"))
                   : import_embedded(self, reference)};
    if (range.set == SB_ART_NONE) {
        self->fault_count++; /* It was told when the set was first read. */
        return false;
    }
    if (out->count == SB_PACK_MAX_SETS) {
        return import_fault(self, "It has over %d tile sets. Remove some.", SB_PACK_MAX_SETS);
    }
    if (range.set == EMPTY_SET || !IMPORT_PUSH(self, *out, range)) {
        return !self->stopped;
    }
    gid_range *ranges = (gid_range *)out->items;
    for (size_t i = out->count - 1; i > 0 && ranges[i - 1].first > range.first; i--) {
        ranges[i] = ranges[i - 1];
        ranges[i - 1] = range;
    }
    return true;
}

bool tiled_cell_of(const importer *self, gid_ranges ranges, uint32_t gid, sb_cell *out) {
    const uint32_t flips = SB_CELL_FLIP_X | SB_CELL_FLIP_Y | SB_CELL_FLIP_DIAGONAL;
    uint32_t number = gid & SB_CELL_NUMBER;
    size_t after = 0;
    for (size_t end = ranges.count; after < end;) {
        size_t middle = after + (end - after) / 2;
        if (ranges.items[middle].first <= number) {
            after = middle + 1;
        } else {
            end = middle;
        }
    }
    *out = 0;
    if (after == 0) {
        return number == 0;
    }
    const sb_art_set *set = &self->pack.sets.items[ranges.items[after - 1].set];
    uint32_t id = number - ranges.items[after - 1].first;
    *out = (set->first + id) | (gid & flips);
    return has_tile(set, (int32_t)id);
}
