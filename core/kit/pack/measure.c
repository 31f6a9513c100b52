/* How much a pack's names and art can add to a reply, for estimates. Each constant is the most that
 * a thing's fixed text takes in any format. */
#include "base/order.h"
#include "kit/art/render.h"
#include "kit/pack/prepare.h"

#include <math.h>

enum {
    PROPERTY = 64,
    OBJECT = 280,
    POINT = 56,
    TEXT = 260,
    LAYER = 520,
    TILE = 200,
    SHAPES = 340, /* Round a tile's, with the one that an engine may get. */
    FRAME = 56,
    WANG_COLOR = 110,
    WANG_TILE = 72,
    SET = 520
};

static double string_bytes(const char *string) {
    enum { ESCAPED = 6 };
    double bytes = 0;
    for (const char *at = sb_string(string); *at != '\0'; at++) {
        bytes += (unsigned char)*at < ' ' || strchr("\"&<>\\\x7F", *at) != NULL ? ESCAPED : 1;
    }
    return bytes;
}

static double property_bytes(sb_properties properties) {
    double bytes = 0;
    for (size_t i = 0; i < properties.count; i++) {
        bytes += PROPERTY + string_bytes(properties.items[i].name) +
                 string_bytes(properties.items[i].value);
    }
    return bytes;
}

static double objects_bytes(sb_art_objects objects) {
    double bytes = 0;
    for (size_t i = 0; i < objects.count; i++) {
        const sb_art_object *object = &objects.items[i];
        bytes += OBJECT + string_bytes(object->name) + string_bytes(object->type) +
                 POINT * (double)object->points.count + property_bytes(object->properties);
        if (object->shape == SB_SHAPE_TEXT) {
            bytes += TEXT + string_bytes(object->text->text) + string_bytes(object->text->font) +
                     string_bytes(object->text->across) + string_bytes(object->text->down);
        }
    }
    return bytes;
}

/* The file of the spare picture may yet be replaced. */
static double file_bytes(const sb_pack *pack, int32_t picture) {
    if (picture == SB_ART_NONE) {
        return 0;
    }
    return (size_t)picture < pack->pictures.count ? string_bytes(pack->pictures.items[picture].file)
                                                  : SB_PACK_MAX_LABEL;
}

static double set_bytes(const sb_pack *pack, const sb_art_set *set) {
    double bytes = SET + string_bytes(set->name) + file_bytes(pack, set->picture) +
                   property_bytes(set->properties);
    for (size_t i = 0; i < set->tiles.count; i++) {
        const sb_art_tile *tile = &set->tiles.items[i];
        bytes += TILE + SHAPES + string_bytes(tile->type) + file_bytes(pack, tile->picture) +
                 FRAME * (double)tile->frames.count + objects_bytes(tile->shapes) +
                 property_bytes(tile->properties);
    }
    for (size_t i = 0; i < set->wang_sets.count; i++) {
        const sb_wang_set *wang = &set->wang_sets.items[i];
        bytes += SET + string_bytes(wang->name) + WANG_TILE * (double)wang->tiles.count;
        for (size_t j = 0; j < wang->colors.count; j++) {
            bytes += WANG_COLOR + string_bytes(wang->colors.items[j].name);
        }
    }
    return bytes;
}

static double layer_bytes(const sb_pack *pack, const sb_art_layer *layer) {
    return LAYER + string_bytes(layer->name) + property_bytes(layer->properties) +
           (layer->kind == SB_LAYER_PICTURE ? file_bytes(pack, layer->picture) : 0);
}

static double cell_paint(const sb_pack *pack, sb_cell cell) {
    const sb_art_set *set = sb_art_set_of(pack->sets, cell);
    sb_box size = set == NULL ? (sb_box){0} : sb_tile_source_of(set, pack->pictures, cell).box;
    return (double)size.width * size.height;
}

/* A turned object is drawn by going through the upright box round it. */
static double object_paint(const sb_pack *pack, const sb_art_object *object) {
    double span = fabs(sb_decimal_value(object->width)) + fabs(sb_decimal_value(object->height));
    return object->cell == 0 ? 0 : span * span / 2 + 2 * cell_paint(pack, object->cell);
}

static double links_in(sb_properties properties) {
    double count = 0;
    for (size_t i = 0; i < properties.count; i++) {
        count += properties.items[i].type == SB_PROPERTY_OBJECT;
    }
    return count;
}

static void add_layer_load(const sb_pack *pack, const sb_pack_map *map, const sb_art_layer *layer,
                           sb_art_load *load) {
    int32_t area = map->width * map->height;
    if (layer->kind == SB_LAYER_PICTURE) {
        load->paint += (double)area * map->art.tile_width * map->art.tile_height;
    }
    for (int32_t at = 0; layer->kind == SB_LAYER_TILES && at < area; at++) {
        load->paint += layer->cells[at] == 0 ? 0 : cell_paint(pack, layer->cells[at]);
    }
    if (layer->kind == SB_LAYER_OBJECTS) {
        load->bytes += objects_bytes(layer->objects);
        for (size_t i = 0; i < layer->objects.count; i++) {
            load->paint += object_paint(pack, &layer->objects.items[i]);
            load->work += SB_PACK_MAX_ROOM_MARKS * links_in(layer->objects.items[i].properties);
        }
    }
}

static sb_art_load load_of(const sb_pack *pack, const sb_pack_map *map) {
    /* Joining two lists of properties compares each name with each. */
    enum { JOIN_WORK = 5 * SB_PACK_MAX_PROPERTIES, MARK_WORK = 100 };
    sb_art_load load = {.mark_bytes =
                            PROPERTY + string_bytes(map->name) + property_bytes(map->properties)};
    for (size_t i = 0; i < map->marks.count; i++) {
        const sb_mark *mark = &map->marks.items[i];
        load.mark_bytes +=
            string_bytes(mark->name) + string_bytes(mark->type) + property_bytes(mark->properties);
        load.work += MARK_WORK + JOIN_WORK * (double)mark->properties.count;
    }
    for (size_t i = 0; i < map->art.layers.count; i++) {
        add_layer_load(pack, map, &map->art.layers.items[i], &load);
    }
    return load;
}

static void mark_set(const sb_pack *pack, sb_cell cell, bool *used) {
    if (cell != 0) {
        used[sb_art_set_of(pack->sets, cell) - pack->sets.items] = true;
    }
}

void sb_mark_sets(const sb_pack *pack, const sb_pack_map *map, bool *used) {
    for (size_t i = 0; i < map->art.layers.count; i++) {
        const sb_art_layer *layer = &map->art.layers.items[i];
        for (int32_t at = 0; layer->kind == SB_LAYER_TILES && at < map->width * map->height; at++) {
            mark_set(pack, layer->cells[at], used);
        }
        for (size_t j = 0; layer->kind == SB_LAYER_OBJECTS && j < layer->objects.count; j++) {
            mark_set(pack, layer->objects.items[j].cell, used);
        }
    }
}

sb_status sb_copy_sets(sb_art_sets sets, const bool *used, sb_arena *arena, sb_art_set **out,
                       size_t *count) {
    size_t wanted = 0;
    for (size_t i = 0; i < sets.count; i++) {
        wanted += used[i];
    }
    *out = SB_TAKE(arena, sb_art_set, wanted + 1);
    *count = 0;
    for (size_t i = 0; *out != NULL && i < sets.count; i++) {
        if (used[i]) {
            (*out)[(*count)++] = sets.items[i];
        }
    }
    return *out == NULL ? SB_NO_MEMORY : SB_OK;
}

static sb_status measure_maps(const sb_pack *pack, sb_arena *arena, sb_pack_index *index) {
    sb_map_index *maps = SB_TAKE(arena, sb_map_index, pack->maps.count);
    bool *used = SB_TAKE(arena, bool, pack->sets.count);
    double *bytes = SB_TAKE(arena, double, pack->sets.count);
    if (maps == NULL || used == NULL || bytes == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < pack->sets.count; i++) {
        bytes[i] = set_bytes(pack, &index->sets.items[i]);
    }
    for (size_t i = 0; i < pack->maps.count; i++) {
        const sb_pack_map *map = &pack->maps.items[i];
        sb_art_set *sets = NULL;
        memset(used, 0, pack->sets.count * sizeof *used);
        sb_mark_sets(pack, map, used);
        if (sb_copy_sets(index->sets, used, arena, &sets, &maps[i].sets.count) != SB_OK) {
            return SB_NO_MEMORY;
        }
        maps[i].sets.items = sets;
        maps[i].load = load_of(pack, map);
        for (size_t j = 0; j < pack->sets.count; j++) {
            maps[i].load.bytes += used[j] ? bytes[j] : 0;
        }
        for (size_t j = 0; j < map->art.layers.count; j++) {
            maps[i].load.bytes += layer_bytes(pack, &map->art.layers.items[j]);
        }
    }
    index->maps = maps;
    return SB_OK;
}

static void measure_rooms(const sb_pack *pack, sb_pack_index *index) {
    sb_art_load *most = &index->most_room_load;
    for (size_t i = 0; i < pack->rooms.count; i++) {
        const sb_pack_map *map = &pack->rooms.items[i].map;
        sb_art_load load = load_of(pack, map);
        index->most_marks = sb_max(index->most_marks, (int32_t)map->marks.count);
        most->bytes = sb_max_double(most->bytes, load.bytes);
        most->mark_bytes = sb_max_double(most->mark_bytes, load.mark_bytes);
        most->work = sb_max_double(most->work, load.work);
        if (map->art.layers.count > 0) {
            double pixels =
                (double)map->width * map->height * map->art.tile_width * map->art.tile_height;
            index->most_paint_share = sb_max_double(index->most_paint_share, load.paint / pixels);
        }
    }
}

static void measure_theme(const sb_pack *pack, sb_pack_index *index) {
    const sb_theme *theme = index->theme;
    for (size_t i = 0; i < theme->sets.count; i++) {
        const sb_art_set *set = &theme->sets.items[i];
        index->theme_bytes += set_bytes(pack, set);
        index->most_look_paint =
            sb_max_double(index->most_look_paint, (double)set->tile_width * set->tile_height);
        for (size_t j = 0; set->picture == SB_ART_NONE && j < set->tiles.count; j++) {
            sb_cell cell = set->first + (uint32_t)set->tiles.items[j].id;
            index->most_look_paint = sb_max_double(index->most_look_paint, cell_paint(pack, cell));
        }
    }
    for (size_t i = 0; i < theme->art.layers.count; i++) {
        index->theme_bytes += layer_bytes(pack, &theme->art.layers.items[i]);
    }
}

sb_status sb_measure_pack(const sb_pack *pack, sb_arena *arena, sb_pack_index *index) {
    const sb_pack_entries lists[] = {pack->monsters, pack->bosses, pack->items, pack->drops};
    for (size_t i = 0; i < SB_COUNT(lists); i++) {
        for (size_t j = 0; j < lists[i].count; j++) {
            const sb_pack_entry *entry = &lists[i].items[j];
            index->most_entry_bytes =
                sb_max_double(index->most_entry_bytes,
                              string_bytes(entry->name) + property_bytes(entry->properties));
        }
    }
    measure_rooms(pack, index);
    if (index->theme != NULL) {
        measure_theme(pack, index);
    }
    return measure_maps(pack, arena, index);
}
