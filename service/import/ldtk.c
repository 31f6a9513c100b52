/* LDtk's projects, levels, IntGrids and entities. */
#include "ldtk_parts.h"

#include "properties.h"
#include "sources.h"
#include "tiled_parts.h"
#include "tree.h"

#include <seedbed/number.h>

#include <math.h>

static sb_properties read_fields(importer *self, const json_t *node) {
    static const char *const ldtk_types[] = {"Int", "Float", "Bool", "Color", "FilePath", NULL};
    static const char *const tiled_types[] = {"int", "float", "bool", "color", "file"};
    sb_properties properties = {0};
    const json_t *field;
    TREE_EACH(self, field, json_object_get(node, "fieldInstances")) {
        int type = word_index(ldtk_types, tree_text(field, "__type"));
        properties_add(self, tree_text(field, "__identifier").data,
                       type < 0 ? "" : tiled_types[type], json_object_get(field, "__value"),
                       &properties);
    }
    return properties;
}

/* An entity keeps its picture where that is exactly one tile. */
static sb_cell look_of(const ldtk_level *level, const json_t *entity) {
    static const char *const names[] = {"x", "y", "w", "h"};
    const json_t *tile = json_object_get(entity, "__tile");
    const sb_art_set *set = ldtk_set(level, json_object_get(tile, "tilesetUid"));
    const json_t *before_1_0 = json_object_get(tile, "srcRect");
    double box[4];
    for (size_t i = 0; i < SB_COUNT(box); i++) {
        box[i] = value_number(before_1_0 != NULL ? json_array_get(before_1_0, i)
                                                 : json_object_get(tile, names[i]));
    }
    return set != NULL && box[2] == set->tile_width && box[3] == set->tile_height
               ? ldtk_cell_at(set, box[0], box[1])
               : 0;
}

/* Along one axis: the entity's size, and its edge, as its position is that of its pivot. Old
 * versions keep the size and the pivot only in the definition. */
static void read_extent(const ldtk_level *level, const json_t *entity, size_t axis,
                        sb_decimal *edge, sb_decimal *size) {
    importer *self = level->owner;
    const json_t *definition =
        ldtk_definition(level, "entities", json_object_get(entity, "defUid"));
    const char *size_name = axis == 0 ? "width" : "height";
    *size = tree_decimal(self, entity, size_name, tree_decimal(self, definition, size_name, 0));
    sb_decimal pivot = tree_decimal(self, definition, axis == 0 ? "pivotX" : "pivotY", 0);
    pivot = value_decimal(self, json_array_get(json_object_get(entity, "__pivot"), axis), "__pivot",
                          pivot);
    double before = sb_decimal_value(*size) * sb_decimal_value(pivot);
    *edge = value_decimal(self, json_array_get(json_object_get(entity, "px"), axis), "px", 0) -
            sb_number_round(fabs(before) < SB_PACK_MAX_PIXEL ? before : 0, SB_DECIMAL_PLACES);
}

static void add_entities(ldtk_level *level, const json_t *node) {
    importer *self = level->owner;
    sb_art_layer layer = ldtk_layer_of(level, node, SB_LAYER_OBJECTS);
    const json_t *entity;
    TREE_EACH(self, entity, json_object_get(node, "entityInstances")) {
        import_place before =
            import_enter(self, "entity %s", sb_quote(tree_text(entity, "__identifier")).text);
        sb_art_object object = {.type = tree_string(self, entity, "__identifier")};
        object.properties = read_fields(self, entity);
        object.name = properties_find(object.properties, "name");
        object.name = object.name == NULL ? "" : object.name;
        object.cell = look_of(level, entity);
        read_extent(level, entity, 0, &object.x, &object.width);
        read_extent(level, entity, 1, &object.y, &object.height);
        object.y += object.cell != 0 ? object.height : 0;
        IMPORT_PUSH(self, layer.objects, object);
        self->at = before;
    }
    ldtk_add_layer(level, layer);
}

enum { MAX_INT_GRID_VALUE = 4095 };

/* Which values of an IntGrid the pack names: by number, by name, or by the layer's name. */
static void find_solid_values(const ldtk_level *level, const json_t *node, bool *is_solid) {
    importer *self = level->owner;
    const json_t *named = level->options->solid_values;
    bool all = any_matches(level->options->solid_layers, tree_text(node, "__identifier").data);
    for (size_t value = 0; value <= MAX_INT_GRID_VALUE; value++) {
        is_solid[value] = all && value > 0;
    }
    const json_t *item;
    TREE_EACH(self, item, named) {
        json_int_t value = json_integer_value(item);
        is_solid[value <= MAX_INT_GRID_VALUE ? value : 0] |=
            value > 0 && value <= MAX_INT_GRID_VALUE;
    }
    const json_t *definition =
        ldtk_definition(level, "layers", json_object_get(node, "layerDefUid"));
    TREE_EACH(self, item, json_object_get(definition, "intGridValues")) {
        int64_t value =
            tree_integer(self, item, "value", 0, MAX_INT_GRID_VALUE, (int64_t)item_index + 1);
        if (value <= MAX_INT_GRID_VALUE && !tree_is(item, "identifier", "")) {
            is_solid[value] |= any_matches(named, tree_text(item, "identifier").data);
        }
    }
}

/* Before 0.8, a layer listed only its filled cells, with values from 0. */
static uint16_t *read_int_grid(importer *self, const json_t *node, int32_t width, int32_t height) {
    uint16_t *values = import_take_grid(self, width, height, sizeof *values);
    if (values == NULL) {
        return NULL;
    }
    const json_t *dense = json_object_get(node, "intGridCsv");
    size_t faults = self->fault_count;
    for (size_t i = 0; i < (size_t)width * (size_t)height && self->fault_count == faults; i++) {
        values[i] = (uint16_t)value_integer(self, json_array_get(dense, i), "An IntGrid value", 0,
                                            MAX_INT_GRID_VALUE, 0);
    }
    const json_t *item;
    TREE_EACH(self, item, dense == NULL ? json_object_get(node, "intGrid") : NULL) {
        int32_t index = tree_int32(self, item, "coordId", 0, width * height - 1, 0);
        values[index] = (uint16_t)(tree_int32(self, item, "v", -1, MAX_INT_GRID_VALUE - 1, -1) + 1);
    }
    return values;
}

/* A tile takes the value that lies under its middle, as the IntGrid may have another grid. */
static void add_int_grid(ldtk_level *level, const json_t *node) {
    importer *self = level->owner;
    const sb_pack_map *map = &level->map;
    int32_t width = tree_int32(self, node, "__cWid", 1, SB_PACK_MAX_PICTURE_SIZE, 0);
    int32_t height = tree_int32(self, node, "__cHei", 1, SB_PACK_MAX_PICTURE_SIZE, 0);
    int32_t grid = tree_int32(self, node, "__gridSize", 1, SB_PACK_MAX_PICTURE_SIZE, 0);
    const uint16_t *values = read_int_grid(self, node, width, height);
    if (level->solid == NULL) {
        level->solid = IMPORT_NEW(self, bool, map->width * map->height);
    }
    if (values == NULL || level->solid == NULL ||
        !import_count_grid(self, map->width, map->height)) {
        return;
    }
    bool is_solid[MAX_INT_GRID_VALUE + 1];
    find_solid_values(level, node, is_solid);
    int32_t size = map->art.tile_width;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        int32_t x = (i % map->width * size + size / 2) / grid;
        int32_t y = (i / map->width * size + size / 2) / grid;
        level->solid[i] |=
            is_solid[values[(y < height ? y : height - 1) * width + (x < width ? x : width - 1)]];
    }
    if (level->options->solid_values == NULL && level->options->solid_layers == NULL) {
        import_place before = import_enter_file(self, level->project_file);
        import_warning(self, "No IntGrid value counts as solid. Name those that are, in "
                             "\"solid_values\" of " PACK_MANIFEST ".");
        self->at = before;
    }
}

/* The grid of the layer with the most tiles, or else of the lowest IntGrid, or of the lowest layer.
 */
static int32_t grid_of(importer *self, const json_t *layers, int32_t fallback) {
    const json_t *best = NULL;
    size_t best_score = 0;
    const json_t *layer;
    TREE_EACH(self, layer, layers) {
        size_t score =
            2 * json_array_size(ldtk_tiles_of(layer)) + tree_is(layer, "__type", "IntGrid");
        best = score >= best_score ? layer : best;
        best_score = score >= best_score ? score : best_score;
    }
    return tree_int32(self, best, "__gridSize", 1, SB_PACK_MAX_TILE_SIZE, fallback);
}

/* LDtk lists layers from the top down. */
static void read_layers(ldtk_level *level, const json_t *layers) {
    importer *self = level->owner;
    for (size_t i = json_array_size(layers); i-- > 0 && !self->stopped;) {
        const json_t *node = json_array_get(layers, i);
        import_place before =
            import_enter(self, "layer %s", sb_quote(tree_text(node, "__identifier")).text);
        if (tree_is(node, "__type", "IntGrid")) {
            add_int_grid(level, node);
        } else if (tree_is(node, "__type", "Entities")) {
            add_entities(level, node);
        }
        ldtk_add_tiles(level, node);
        self->at = before;
    }
    sb_art_objects *lists[SB_PACK_MAX_LAYERS];
    for (size_t i = 0; i < level->map.art.layers.count; i++) {
        lists[i] = (sb_art_objects *)&level->map.art.layers.items[i].objects;
    }
    objects_number(self, lists, level->map.art.layers.count);
}

static void read_level(ldtk_level level, const json_t *node, int32_t default_grid,
                       drawing_list *out) {
    importer *self = level.owner;
    size_t faults = self->fault_count;
    const json_t *layers = json_object_get(node, "layerInstances");
    int32_t grid = grid_of(self, layers, default_grid);
    sb_pack_map *map = &level.map;
    map->name = tree_string(self, node, "identifier");
    map->width = (tree_int32(self, node, "pxWid", 1, SB_PACK_MAX_PIXEL, 0) + grid - 1) / grid;
    map->height = (tree_int32(self, node, "pxHei", 1, SB_PACK_MAX_PIXEL, 0) + grid - 1) / grid;
    map->art = (sb_art){.tile_width = grid,
                        .tile_height = grid,
                        .background = tree_color(self, node, "__bgColor", (sb_color){0})};
    map->properties = read_fields(self, node);
    if (self->fault_count != faults ||
        !drawing_check_size(self, level.options, map->width, map->height)) {
        return;
    }
    ldtk_add_background(&level, node);
    read_layers(&level, layers);
    drawing result = {.place = self->at, .map = *map, .solid = level.solid, .empty_is_floor = true};
    if (self->fault_count == faults) {
        IMPORT_PUSH(self, *out, result);
    }
}

/* Gives how many of the levels the pack asks for. */
static size_t read_levels(const ldtk_level *blank, const json_t *levels, int32_t default_grid,
                          drawing_list *out) {
    importer *self = blank->owner;
    size_t count = 0;
    const json_t *node;
    TREE_EACH(self, node, levels) {
        sb_text name = tree_text(node, "identifier");
        if (blank->options->levels != NULL && !any_matches(blank->options->levels, name.data)) {
            continue;
        }
        count++;
        import_place before = import_enter(self, "level %s", sb_quote(name).text);
        sb_text external = tree_text(node, "externalRelPath");
        const char *path = external.size == 0 ? NULL : source_find(self, external);
        if (external.size == 0) {
            read_level(*blank, node, default_grid, out);
        } else if (path != NULL) {
            import_enter_file(self, path);
            json_t *own = tree_load_json(self);
            if (own != NULL) {
                read_level(*blank, own, default_grid, out);
            }
            json_decref(own);
        }
        self->at = before;
    }
    return count;
}

void ldtk_import(importer *self, const drawing_options *options, drawing_list *out) {
    json_t *root = tree_load_json(self);
    if (root == NULL) {
        return;
    }
    const ldtk_level blank = {.owner = self,
                              .options = options,
                              .project_file = self->at.file,
                              .definitions = json_object_get(root, "defs")};
    int32_t grid = tree_int32(self, root, "defaultGridSize", 1, SB_PACK_MAX_TILE_SIZE, 16);
    size_t count = read_levels(&blank, json_object_get(root, "levels"), grid, out);
    const json_t *world;
    TREE_EACH(self, world, json_object_get(root, "worlds")) {
        count += read_levels(&blank, json_object_get(world, "levels"), grid, out);
    }
    if (count == 0) {
        import_fault(self, options->levels != NULL
                               ? "No level has a name that \"levels\" lists. Correct the list."
                               : "The project has no level. Save it again from LDtk.");
    }
    json_decref(root);
}
