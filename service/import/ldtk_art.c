/* LDtk's tile sets, tiles and backgrounds, as Tiled would hold them. */
#include "ldtk_parts.h"

#include "pictures.h"
#include "properties.h"
#include "tree.h"

#include <math.h>

const json_t *ldtk_definition(const ldtk_level *level, const char *kind, const json_t *uid) {
    const json_t *item;
    TREE_EACH(level->owner, item, json_object_get(level->definitions, kind)) {
        if (json_is_integer(uid) && json_equal(json_object_get(item, "uid"), uid)) {
            return item;
        }
    }
    return NULL;
}

/* Each tag of a tile is a property that is true, and the first is also its type. */
static void read_tags(importer *self, const json_t *node, sb_art_set *set) {
    const json_t *tags = json_object_get(node, "enumTags");
    const json_t *notes = json_object_get(node, "customData");
    bool has_any = json_array_size(tags) + json_array_size(notes) > 0;
    sb_art_tile *tiles = has_any && set->count <= SB_PACK_MAX_SET_TILES
                             ? IMPORT_NEW(self, sb_art_tile, set->count)
                             : NULL;
    if (tiles == NULL) {
        return;
    }
    const json_t *item;
    const json_t *number;
    TREE_EACH(self, item, tags) {
        TREE_EACH(self, number, json_object_get(item, "tileIds")) {
            int64_t id = value_integer(self, number, "A tag's tile", 0, INT32_MAX, 0);
            if (id < set->count) {
                const char *tag = tree_string(self, item, "enumValueId");
                tiles[id].type = tiles[id].type == NULL ? tag : tiles[id].type;
                properties_add(self, tag, "", json_true(), &tiles[id].properties);
            }
        }
    }
    TREE_EACH(self, item, notes) {
        int32_t id = tree_int32(self, item, "tileId", 0, INT32_MAX, 0);
        if (id < set->count) {
            properties_add(self, "data", "string", json_object_get(item, "data"),
                           &tiles[id].properties);
        }
    }
    for (int32_t id = 0; id < set->count; id++) {
        sb_art_tile tile = {.id = id,
                            .type = tiles[id].type == NULL ? "" : tiles[id].type,
                            .solid = properties_say_solid(tiles[id].properties, false),
                            .probability = SB_DECIMAL_ONE,
                            .picture = SB_ART_NONE,
                            .properties = tiles[id].properties};
        if (tile.properties.count > 0) {
            IMPORT_PUSH(self, set->tiles, tile);
        }
    }
}

static int32_t read_set(importer *self, const json_t *node) {
    sb_art_set set = {.name = tree_string(self, node, "identifier")};
    set.tile_width = tree_int32(self, node, "tileGridSize", 1, SB_PACK_MAX_PICTURE_SIZE, 0);
    set.tile_height = set.tile_width;
    set.margin = tree_int32(self, node, "padding", 0, SB_PACK_MAX_PICTURE_SIZE, 0);
    set.spacing = tree_int32(self, node, "spacing", 0, SB_PACK_MAX_PICTURE_SIZE, 0);
    set.picture = picture_import(self, (picture_choice){.path = tree_text(node, "relPath")});
    if (set.picture == SB_ART_NONE || !set_measure(self, &set)) {
        return SB_ART_NONE;
    }
    read_tags(self, node, &set);
    return set_add(self, set);
}

const sb_art_set *ldtk_set(const ldtk_level *level, const json_t *uid) {
    importer *self = level->owner;
    const json_t *node = ldtk_definition(level, "tilesets", uid);
    if (tree_is(node, "relPath", "")) {
        return NULL;
    }
    buffer key = {0};
    buffer_print(&key, "%lld%s", (long long)json_integer_value(uid), level->project_file);
    int32_t index;
    if (!known_index(self->known_sets, buffer_string(&key), &index)) {
        import_place before = import_enter_file(self, level->project_file);
        import_enter(self, "tile set %s", sb_quote(tree_text(node, "identifier")).text);
        index = remember_index(self, self->known_sets, buffer_string(&key), read_set(self, node));
        self->at = before;
    }
    if (key.failed) {
        import_out_of_memory(self);
    }
    buffer_free(&key);
    self->fault_count += index == SB_ART_NONE;
    return index == SB_ART_NONE ? NULL : &self->pack.sets.items[index];
}

sb_cell ldtk_cell_at(const sb_art_set *set, double x, double y) {
    int32_t rows = set->count / set->columns;
    double column = (x - set->margin) / (set->tile_width + set->spacing);
    double row = (y - set->margin) / (set->tile_height + set->spacing);
    bool is_tile = column >= 0 && column < set->columns && column == floor(column) && row >= 0 &&
                   row < rows && row == floor(row);
    return is_tile ? set->first + (uint32_t)(row * set->columns + column) : 0;
}

sb_art_layer ldtk_layer_of(const ldtk_level *level, const json_t *node, sb_layer_kind kind) {
    importer *self = level->owner;
    sb_art_layer layer = sb_art_layer_defaults(kind);
    layer.name = tree_string(self, node, "__identifier");
    layer.hidden = !tree_flag(self, node, "visible", true);
    layer.opacity = tree_decimal(self, node, "__opacity", SB_DECIMAL_ONE);
    layer.offset_x = tree_decimal(self, node, "__pxTotalOffsetX", 0);
    layer.offset_y = tree_decimal(self, node, "__pxTotalOffsetY", 0);
    layer.in_listed_order = kind == SB_LAYER_OBJECTS;
    return layer;
}

bool ldtk_add_layer(ldtk_level *level, sb_art_layer layer) {
    return level->map.art.layers.count < SB_PACK_MAX_LAYERS
               ? IMPORT_PUSH(level->owner, level->map.art.layers, layer)
               : import_fault(level->owner,
                              "With a layer for each tile of a stack, it has over %d. Merge some.",
                              SB_PACK_MAX_LAYERS);
}

const json_t *ldtk_tiles_of(const json_t *layer) {
    const json_t *by_hand = json_object_get(layer, "gridTiles");
    return json_array_size(by_hand) > 0 ? by_hand : json_object_get(layer, "autoLayerTiles");
}

typedef struct placed_tile {
    int32_t x, y; /* Pixels. */
    sb_cell cell; /* 0 if the picture does not hold all of it. */
} placed_tile;

static placed_tile read_tile(importer *self, const json_t *node, const sb_art_set *set) {
    const json_t *at = json_object_get(node, "px");
    const json_t *from = json_object_get(node, "src");
    const int32_t most = SB_PACK_MAX_PIXEL;
    placed_tile tile = {.cell = ldtk_cell_at(set, value_number(json_array_get(from, 0)),
                                             value_number(json_array_get(from, 1)))};
    tile.x = (int32_t)value_integer(self, json_array_get(at, 0), "px", -most, most, 0);
    tile.y = (int32_t)value_integer(self, json_array_get(at, 1), "px", -most, most, 0);
    int32_t flips = tree_int32(self, node, "f", 0, 3, 0);
    if (tile.cell == 0) {
        import_warning(self,
                       "Tiles that the picture does not wholly hold are left out. Enlarge it.");
        return tile;
    }
    if (tree_decimal(self, node, "a", SB_DECIMAL_ONE) != SB_DECIMAL_ONE) {
        import_warning(self, "A tile's own opacity is left out. Set that of its layer.");
    }
    tile.cell |= ((flips & 1) != 0 ? SB_CELL_FLIP_X : 0) | ((flips & 2) != 0 ? SB_CELL_FLIP_Y : 0);
    return tile;
}

static bool fits_grid(const ldtk_level *level, const json_t *tiles, const sb_art_set *set) {
    int32_t grid = level->map.art.tile_width;
    const json_t *node;
    TREE_EACH(level->owner, node, tiles) {
        placed_tile tile = read_tile(level->owner, node, set);
        if (tile.x % grid != 0 || tile.y % grid != 0) {
            return false;
        }
    }
    return set->tile_width == grid;
}

/* Tiles of another size, or off the grid, become tile objects. */
static void add_as_objects(ldtk_level *level, const json_t *node, const sb_art_set *set) {
    sb_art_layer layer = ldtk_layer_of(level, node, SB_LAYER_OBJECTS);
    const json_t *item;
    TREE_EACH(level->owner, item, ldtk_tiles_of(node)) {
        placed_tile tile = read_tile(level->owner, item, set);
        sb_art_object object = {.name = "",
                                .type = SCENERY_TYPE,
                                .x = tile.x * SB_DECIMAL_ONE,
                                .y = (tile.y + set->tile_height) * SB_DECIMAL_ONE,
                                .width = set->tile_width * SB_DECIMAL_ONE,
                                .height = set->tile_height * SB_DECIMAL_ONE,
                                .cell = tile.cell};
        if (tile.cell != 0) {
            IMPORT_PUSH(level->owner, layer.objects, object);
        }
    }
    ldtk_add_layer(level, layer);
}

/* The lowest of the layers from `first` on that has nothing at `index`, which may be a new one. */
static sb_cell *free_cell(ldtk_level *level, const json_t *node, size_t first, int32_t index) {
    const sb_art *art = &level->map.art;
    for (size_t i = first; i < art->layers.count; i++) {
        if (art->layers.items[i].cells[index] == 0) {
            return (sb_cell *)&art->layers.items[i].cells[index];
        }
    }
    sb_art_layer layer = ldtk_layer_of(level, node, SB_LAYER_TILES);
    if (art->layers.count > first) {
        layer.name =
            import_print(level->owner, "%s %zu", layer.name, art->layers.count - first + 1).data;
    }
    sb_cell *cells =
        import_take_grid(level->owner, level->map.width, level->map.height, sizeof *cells);
    layer.cells = cells;
    return cells != NULL && ldtk_add_layer(level, layer) ? &cells[index] : NULL;
}

static void add_as_cells(ldtk_level *level, const json_t *node, const sb_art_set *set) {
    const sb_pack_map *map = &level->map;
    size_t first = map->art.layers.count;
    const json_t *item;
    TREE_EACH(level->owner, item, ldtk_tiles_of(node)) {
        placed_tile tile = read_tile(level->owner, item, set);
        int32_t x = tile.x / map->art.tile_width;
        int32_t y = tile.y / map->art.tile_height;
        if (tile.cell != 0 && x >= 0 && x < map->width && y >= 0 && y < map->height) {
            sb_cell *cell = free_cell(level, node, first, y * map->width + x);
            if (cell == NULL) {
                return;
            }
            *cell = tile.cell;
        }
    }
}

void ldtk_add_tiles(ldtk_level *level, const json_t *layer) {
    if (json_array_size(ldtk_tiles_of(layer)) == 0) {
        return;
    }
    size_t faults = level->owner->fault_count;
    const sb_art_set *set = ldtk_set(level, json_object_get(layer, "__tilesetDefUid"));
    if (set != NULL) {
        (fits_grid(level, ldtk_tiles_of(layer), set) ? add_as_cells : add_as_objects)(level, layer,
                                                                                      set);
    } else if (level->owner->fault_count == faults) {
        import_warning(level->owner, "Its tiles are left out, as their tile set has no picture "
                                     "file. Give it one.");
    }
}

static double item_of(importer *self, const json_t *node, const char *name, size_t index) {
    return sb_decimal_value(
        value_decimal(self, json_array_get(json_object_get(node, name), index), name, 0));
}

static sb_decimal length_of(double pixels) {
    return (sb_decimal)(fabs(pixels) < SB_PACK_MAX_PIXEL ? pixels : SB_PACK_MAX_PIXEL) *
           SB_DECIMAL_ONE;
}

/* A background may be cropped and scaled, which in Tiled only a tile object can be. */
void ldtk_add_background(ldtk_level *level, const json_t *node) {
    importer *self = level->owner;
    const json_t *fit = json_object_get(node, "__bgPos");
    if (tree_is(node, "bgRelPath", "") || !json_is_object(fit)) {
        return;
    }
    double crop[4];
    for (size_t i = 0; i < SB_COUNT(crop); i++) {
        crop[i] = item_of(self, fit, "cropRect", i);
    }
    picture_choice choice = {
        .path = tree_text(node, "bgRelPath"),
        .part = {(int32_t)crop[0], (int32_t)crop[1], (int32_t)crop[2], (int32_t)crop[3]}};
    const char *level_file = self->at.file;
    self->at.file = level->project_file;
    sb_art_set set = {
        .name = "Background", .count = 1, .columns = 1, .picture = picture_import(self, choice)};
    self->at.file = level_file;
    if (set.picture == SB_ART_NONE) {
        return;
    }
    set.tile_width = self->pack.pictures.items[set.picture].image.width;
    set.tile_height = self->pack.pictures.items[set.picture].image.height;
    const char *key = import_print(self, "background %d", set.picture).data;
    int32_t index;
    if (!known_index(self->known_sets, key, &index)) {
        index = remember_index(self, self->known_sets, key, set_add(self, set));
    }
    sb_art_object object = {.name = "", .type = SCENERY_TYPE};
    object.width = length_of(crop[2] * item_of(self, fit, "scale", 0) + 0.5);
    object.height = length_of(crop[3] * item_of(self, fit, "scale", 1) + 0.5);
    object.x = length_of(item_of(self, fit, "topLeftPx", 0));
    object.y = length_of(item_of(self, fit, "topLeftPx", 1)) + object.height;
    object.cell = index == SB_ART_NONE ? 0 : self->pack.sets.items[index].first;
    sb_art_layer layer = sb_art_layer_defaults(SB_LAYER_OBJECTS);
    layer.name = "Background";
    IMPORT_PUSH(self, layer.objects, object);
    ldtk_add_layer(level, layer);
}
