#include "drawing.h"

#include "properties.h"

typedef struct interpreter {
    importer *owner;
    const drawing_options *options;
    sb_pack_room *room;
    uint8_t *tiles; /* From the bottom left. */
    bool has_floor_art;
    size_t painted; /* Tiles that objects have covered. */
} interpreter;

bool drawing_check_size(importer *self, const drawing_options *options, int64_t width,
                        int64_t height) {
    int most = options->is_room ? SB_PACK_MAX_ROOM_SIZE : SB_PACK_MAX_MAP_SIZE;
    return (width >= 1 && width <= most && height >= 1 && height <= most) ||
           import_fault(
               self, "It is %lld by %lld tiles, and a %s may have 1 to %d a side. Resize it.",
               (long long)width, (long long)height, options->is_room ? "room" : "map", most);
}

bool any_matches(const json_t *patterns, const char *name) {
    for (size_t i = 0; i < json_array_size(patterns); i++) {
        const char *pattern = json_string_value(json_array_get(patterns, i));
        if (pattern != NULL && name_matches(sb_text_of(pattern), name, true)) {
            return true;
        }
    }
    return false;
}

/* A layer "a/b/c" goes by that name, "b/c" and "c". */
static bool is_solid_layer(const interpreter *self, const sb_art_layer *layer) {
    bool named = any_matches(self->options->solid_layers, layer->name);
    for (const char *at = strchr(layer->name, '/'); at != NULL; at = strchr(at + 1, '/')) {
        named |= any_matches(self->options->solid_layers, at + 1);
    }
    return named || properties_say_solid(layer->properties, false);
}

static const sb_art_tile *tile_of(const interpreter *self, sb_cell cell) {
    const sb_art_set *set = cell == 0 ? NULL : sb_art_set_of(self->owner->pack.sets, cell);
    return set == NULL ? NULL
                       : sb_art_tile_of(set, (int32_t)((cell & SB_CELL_NUMBER) - set->first));
}

static bool has_type(const char *type, const char *word) {
    return type != NULL && sb_text_is_word(sb_text_of(type), word);
}

/* Where several things are drawn on one tile, the strongest counts. */
static void draw(uint8_t *tile, sb_room_tile code) {
    static const uint8_t strength[] = {[SB_TILE_NOTHING] = 0,
                                       [SB_TILE_FLOOR] = 1,
                                       [SB_TILE_OBSTACLE] = 2,
                                       [SB_TILE_WALL] = 3,
                                       [SB_TILE_DOOR] = 4};
    *tile = strength[code] > strength[*tile] ? (uint8_t)code : *tile;
}

static sb_room_tile code_of(const sb_art_tile *tile, const sb_art_layer *layer, bool is_solid) {
    const char *type = tile == NULL ? NULL : tile->type;
    if (has_type(type, "door")) {
        return SB_TILE_DOOR;
    }
    if (is_solid || (tile != NULL && tile->solid)) {
        return has_type(type, "obstacle") ? SB_TILE_OBSTACLE : SB_TILE_WALL;
    }
    return layer->hidden ? SB_TILE_NOTHING : SB_TILE_FLOOR;
}

static void read_cells(interpreter *self, const sb_art_layer *layer) {
    const sb_pack_map *map = &self->room->map;
    bool is_solid = is_solid_layer(self, layer);
    const sb_cell *cell = layer->cells;
    for (int32_t y = map->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < map->width; x++, cell++) {
            if (*cell != 0) {
                sb_room_tile code = code_of(tile_of(self, *cell), layer, is_solid);
                self->has_floor_art |= code == SB_TILE_FLOOR;
                draw(&self->tiles[y * map->width + x], code);
            }
        }
    }
}

static void draw_area(interpreter *self, sb_patch area, sb_room_tile code) {
    const size_t most_times_over = 64;
    const sb_pack_map *map = &self->room->map;
    self->painted += (size_t)(area.width * area.height);
    if (self->painted > most_times_over * (size_t)(map->width * map->height)) {
        import_fault(self->owner, "Solid objects and doors cover it %zu times over. Remove some.",
                     most_times_over);
        return;
    }
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            draw(&self->tiles[y * map->width + x], code);
        }
    }
}

static const char *entry_named(sb_pack_entries entries, const char *name) {
    for (size_t i = 0; i < entries.count; i++) {
        if (name_matches(sb_text_of(name), entries.items[i].name, false)) {
            return entries.items[i].name;
        }
    }
    return NULL;
}

/* The type is a kind of entity, the name of a monster, boss or drop, or the designer's own. */
static void identify(const sb_pack *pack, sb_mark *mark) {
    const struct {
        sb_pack_entries entries;
        sb_entity_kind kind;
    } tables[] = {{pack->monsters, SB_ENTITY_MONSTER},
                  {pack->bosses, SB_ENTITY_BOSS},
                  {pack->drops, SB_ENTITY_DROP}};
    int kind = word_index(sb_entity_kind_names, sb_text_of(mark->type));
    mark->kind = kind < 0 ? SB_ENTITY_OBJECT : (sb_entity_kind)kind;
    for (size_t i = 0; i < SB_COUNT(tables) && mark->kind == SB_ENTITY_OBJECT; i++) {
        const char *name = entry_named(tables[i].entries, mark->type);
        if (name != NULL) {
            mark->kind = tables[i].kind;
            mark->name = name;
        }
    }
    if (mark->kind == SB_ENTITY_OBJECT && mark->name[0] == '\0') {
        mark->name = mark->type[0] != '\0' ? mark->type : "object";
    }
}

/* An object with no type takes its tile's, or else its name if that is a word with a meaning. */
static sb_mark mark_of(const interpreter *self, const sb_art_object *object) {
    const sb_art_tile *tile = tile_of(self, object->cell);
    sb_mark mark = {.name = object->name,
                    .type = object->type,
                    .look = object->cell,
                    .properties = object->properties};
    if (tile != NULL) {
        mark.type = mark.type[0] == '\0' ? tile->type : mark.type;
        mark.properties = properties_merged(self->owner, mark.properties, tile->properties);
    }
    if (mark.type[0] == '\0' && (has_type(mark.name, "door") ||
                                 word_index(sb_entity_kind_names, sb_text_of(mark.name)) >= 0)) {
        mark.type = mark.name;
        mark.name = "";
    }
    return mark;
}

/* Tells whether a room's art keeps the object. */
static bool add_to_room(interpreter *self, sb_mark mark) {
    if (has_type(mark.type, "door")) {
        IMPORT_PUSH(self->owner, self->room->door_areas, mark.area);
        return false;
    }
    if (mark.type[0] == '\0' && mark.name[0] == '\0') {
        return true;
    }
    identify(&self->owner->pack, &mark);
    if (mark.kind == SB_ENTITY_KEY || mark.kind == SB_ENTITY_ENTRANCE ||
        mark.kind == SB_ENTITY_EXIT) {
        mark.name = "";
    }
    IMPORT_PUSH(self->owner, self->room->map.marks, mark);
    return mark.kind == SB_ENTITY_OBJECT;
}

static void add_to_map(interpreter *self, sb_mark mark) {
    if (has_type(mark.type, "door")) {
        draw_area(self, mark.area, SB_TILE_DOOR);
    }
    identify(&self->owner->pack, &mark);
    IMPORT_PUSH(self->owner, self->room->map.marks, mark);
}

/* Tells whether the art keeps the object. */
static bool read_object(interpreter *self, const sb_art_layer *layer, bool is_solid,
                        const sb_art_object *object) {
    const sb_pack_map *map = &self->room->map;
    sb_mark mark = mark_of(self, object);
    sb_art_object placed = *object;
    placed.x += layer->offset_x;
    placed.y += layer->offset_y;
    if (!object_area(&placed, self->owner->pack.sets, map, &mark.area)) {
        if (mark.type[0] != '\0' && !has_type(mark.type, SCENERY_TYPE)) {
            import_warning(self->owner,
                           "Object %d, a %s, lies outside, so it is only art. Move it in.",
                           object->id, sb_quote(sb_text_of(mark.type)).text);
        }
        return true;
    }
    mark.area.y = map->height - mark.area.y - mark.area.height;
    if (is_solid && !has_type(mark.type, "door")) {
        draw_area(self, mark.area, SB_TILE_WALL);
    } else if (has_type(mark.type, SCENERY_TYPE)) {
        return true;
    } else if (self->options->is_room) {
        return add_to_room(self, mark);
    } else {
        add_to_map(self, mark);
    }
    return true;
}

static void read_objects(interpreter *self, sb_art_layer *layer) {
    bool is_solid = is_solid_layer(self, layer);
    size_t faults = self->owner->fault_count;
    sb_art_object *objects = (sb_art_object *)layer->objects.items;
    size_t kept = 0;
    for (size_t i = 0; i < layer->objects.count && self->owner->fault_count == faults; i++) {
        if (read_object(self, layer, is_solid, &objects[i])) {
            objects[kept++] = objects[i];
        }
    }
    layer->objects.count = kept;
}

static void finish_tiles(interpreter *self, const drawing *source) {
    const sb_pack_map *map = &self->room->map;
    empty_rule empty = self->options->empty;
    bool is_floor = empty == EMPTY_BY_EDITOR ? source->empty_is_floor || !self->has_floor_art
                                             : empty == EMPTY_IS_FLOOR;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            uint8_t *tile = &self->tiles[y * map->width + x];
            bool is_solid =
                source->solid != NULL && source->solid[(map->height - 1 - y) * map->width + x];
            draw(tile, is_floor ? SB_TILE_FLOOR : SB_TILE_NOTHING);
            draw(tile, is_solid ? SB_TILE_WALL : SB_TILE_NOTHING);
        }
    }
}

void drawing_interpret(importer *self, const drawing *source, const drawing_options *options,
                       sb_pack_room *out) {
    sb_pack_map *map = &out->map;
    *map = source->map;
    if (map->tiles != NULL) {
        return;
    }
    interpreter state = {.owner = self,
                         .options = options,
                         .room = out,
                         .tiles = import_take_grid(self, map->width, map->height, 1)};
    if (state.tiles == NULL) {
        return;
    }
    map->tiles = memset(state.tiles, SB_TILE_NOTHING, (size_t)map->width * (size_t)map->height);
    bool has_cells = false;
    for (size_t i = 0; i < map->art.layers.count; i++) {
        sb_art_layer *layer = (sb_art_layer *)&map->art.layers.items[i];
        if (layer->kind == SB_LAYER_TILES) {
            read_cells(&state, layer);
        } else if (layer->kind == SB_LAYER_OBJECTS) {
            read_objects(&state, layer);
        }
        has_cells |= layer->kind == SB_LAYER_TILES;
        for (size_t k = 0; k < layer->objects.count; k++) {
            has_cells |= layer->objects.items[k].cell != 0;
        }
    }
    finish_tiles(&state, source);
    /* A level that is only an IntGrid would be invisible, so it gets the built-in art as text does.
     */
    if (source->solid != NULL && !has_cells) {
        map->art = (sb_art){0};
    }
}
