/* A floor as a tile map. */
#include "base/order.h"
#include "kit/art/properties.h"
#include "kit/art/render.h"
#include "kit/floor/outputs.h"

static void tint_floor(const sb_floor *floor, int32_t id, sb_tile_number *sprites) {
    const sb_floor_room *room = &floor->rooms.items[id];
    size_t width = (size_t)floor->width;
    for (int32_t y = room->area.y; y < room->area.y + room->area.height; y++) {
        size_t row = (size_t)y * width;
        sb_tile_number *line = sprites + (size_t)(floor->height - 1 - y) * width;
        for (size_t x = (size_t)room->area.x, end = x + (size_t)room->area.width; x < end; x++) {
            if (floor->tiles[row + x] == SB_TILE_FLOOR &&
                (floor->owners == NULL || floor->owners[row + x] == id)) {
                line[x] = (sb_tile_number)(SB_SPRITE_FLOOR + room->type);
            }
        }
    }
}

sb_tile_number *sb_floor_sprites(const sb_floor *floor, sb_arena *arena) {
    static const sb_tile_number by_tile[] = {[SB_TILE_FLOOR] = SB_SPRITE_FLOOR + SB_ROOM_NORMAL,
                                             [SB_TILE_WALL] = SB_SPRITE_WALL,
                                             [SB_TILE_DOOR] = SB_SPRITE_DOOR,
                                             [SB_TILE_OBSTACLE] = SB_SPRITE_OBSTACLE,
                                             [SB_TILE_NOTHING] = SB_NO_TILE};
    size_t width = (size_t)floor->width;
    size_t height = (size_t)floor->height;
    sb_tile_number *sprites = sb_arena_take(arena, height, width * sizeof *sprites);
    if (sprites == NULL) {
        return NULL;
    }
    for (size_t row = 0; row < height; row++) {
        const uint8_t *tiles = floor->tiles + (height - 1 - row) * width;
        for (size_t x = 0; x < width; x++) {
            sprites[row * width + x] = by_tile[tiles[x]];
        }
    }
    for (int32_t id = 0; id < (int32_t)floor->rooms.count; id++) {
        if (floor->rooms.items[id].type != SB_ROOM_NORMAL) {
            tint_floor(floor, id, sprites);
        }
    }
    for (size_t i = 0; i < floor->doors.count; i++) {
        sb_patch area = floor->doors.items[i].area;
        for (int32_t at = 0; at < area.width * area.height; at++) {
            size_t row = height - 1 - (size_t)(area.y + at / area.width);
            sprites[row * width + (size_t)(area.x + at % area.width)] =
                (sb_tile_number)(SB_SPRITE_DOOR + floor->doors.items[i].kind);
        }
    }
    return sprites;
}

/* What a saved map needs to say where it came from. */
static sb_status state_origin(const sb_floor *floor, sb_arena *arena, sb_drawing *drawing) {
    enum { MOST = 4 };
    sb_property *all = SB_TAKE(arena, sb_property, MOST);
    if (all == NULL) {
        return SB_NO_MEMORY;
    }
    size_t count = 0;
    if (floor->map == NULL) {
        all[count++] =
            (sb_property){"floor", SB_PROPERTY_INT, sb_integer_string(arena, floor->number)};
    }
    if (floor->pack.name.size > 0) {
        all[count++] =
            (sb_property){"pack", SB_PROPERTY_STRING, sb_writable_string(arena, floor->pack.name)};
    }
    if (floor->map == NULL) {
        all[count++] =
            (sb_property){"seed", SB_PROPERTY_STRING, sb_writable_string(arena, floor->seed)};
    }
    all[count++] =
        (sb_property){"version", SB_PROPERTY_INT, sb_integer_string(arena, floor->version)};
    for (size_t i = 0; i < count; i++) {
        if (all[i].value == NULL) {
            return SB_NO_MEMORY;
        }
    }
    sb_properties own = floor->map == NULL ? (sb_properties){0} : floor->map->properties;
    return sb_properties_join(own, (sb_properties){all, count}, arena, &drawing->properties);
}

static bool needs_a_shape(const sb_art_tile *tile) {
    const char *type = sb_string(tile->type);
    return tile->shapes.count == 0 &&
           (tile->solid || strcmp(type, "locked_door") == 0 || strcmp(type, "secret_door") == 0);
}

/* Of a tile that is larger than the grid, only the square that it stands on is solid. */
static sb_art_object shape_of(sb_box size, const sb_art *art) {
    int32_t height = sb_min(size.height, art->tile_height);
    return (sb_art_object){.id = 1,
                           .y = (size.height - height) * SB_DECIMAL_ONE,
                           .width = sb_min(size.width, art->tile_width) * SB_DECIMAL_ONE,
                           .height = height * SB_DECIMAL_ONE};
}

static sb_status add_shapes_to(sb_art_set *set, const sb_drawing *drawing, sb_arena *arena) {
    sb_art_tile *tiles = SB_TAKE(arena, sb_art_tile, set->tiles.count);
    if (tiles == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < set->tiles.count; i++) {
        tiles[i] = set->tiles.items[i];
        if (needs_a_shape(&tiles[i])) {
            sb_cell cell = set->first + (uint32_t)tiles[i].id;
            sb_art_object *shape = SB_TAKE(arena, sb_art_object, 1);
            if (shape == NULL) {
                return SB_NO_MEMORY;
            }
            *shape = shape_of(sb_tile_source_of(set, drawing->pictures, cell).box, &drawing->art);
            tiles[i].shapes = (sb_art_objects){shape, 1};
        }
    }
    set->tiles.items = tiles;
    return SB_OK;
}

/* An engine's importer makes colliders only from tiles that have a shape. */
static sb_status add_shapes(sb_drawing *drawing, sb_arena *arena) {
    sb_art_set *sets = SB_TAKE(arena, sb_art_set, drawing->sets.count);
    sb_status status = sets == NULL ? SB_NO_MEMORY : SB_OK;
    for (size_t i = 0; i < drawing->sets.count && status == SB_OK; i++) {
        sets[i] = drawing->sets.items[i];
        status = add_shapes_to(&sets[i], drawing, arena);
    }
    drawing->sets.items = sets;
    return status;
}

/* A map has no rooms or doors, and often no entities. */
static sb_status finish_layers(const sb_floor *floor, sb_game_engine engine, const int32_t *bases,
                               sb_arena *arena, sb_tile_map *map, sb_art_layer *layers,
                               size_t count) {
    sb_status status = sb_floor_list_objects(floor, engine, bases, arena, map, layers + count);
    if (floor->map != NULL) {
        layers[count] = layers[count + SB_ENTITY_LAYER];
    }
    map->drawing.art.layers.items = layers;
    map->drawing.art.layers.count =
        count + (floor->map == NULL ? SB_OBJECT_LAYERS : floor->entities.count > 0);
    return status;
}

static sb_status draw_built_in(const sb_floor *floor, sb_game_engine engine, sb_arena *arena,
                               sb_tile_map *map) {
    const sb_tile_set *plain = map->tile_set;
    sb_art_set *set = SB_TAKE(arena, sb_art_set, 1);
    sb_art_layer *layers = SB_TAKE(arena, sb_art_layer, 1 + SB_OBJECT_LAYERS);
    if (set == NULL || layers == NULL || sb_sprite_art_set(plain, arena, set) != SB_OK) {
        return SB_NO_MEMORY;
    }
    sb_drawing *drawing = &map->drawing;
    drawing->art = (sb_art){.tile_width = plain->tile_size, .tile_height = plain->tile_size};
    drawing->sets = (sb_art_sets){set, 1};
    drawing->built_in = (sb_art_picture){
        plain->image, {plain->columns * plain->tile_size, plain->rows * plain->tile_size, NULL}};
    /* With a pack, every picture that a map names is one of that pack's. */
    if (floor->pack.content != NULL) {
        drawing->built_in = floor->pack.content->spare_picture;
    }
    layers[0] = sb_art_layer_defaults(SB_LAYER_TILES);
    layers[0].name = map->tile_layers.items->name;
    layers[0].narrow_cells = map->tile_layers.items->tiles;
    return finish_layers(floor, engine, NULL, arena, map, layers, 1);
}

/* Games find Seedbed's object layers by name, so a designer's must not hide them. */
static void rename_clashing(sb_art_layer *layers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t own = 0; layers[i].kind == SB_LAYER_OBJECTS && own < SB_OBJECT_LAYERS; own++) {
            if (strcmp(sb_string(layers[i].name), sb_object_layer_names[own].usual) == 0) {
                layers[i].name = sb_object_layer_names[own].designers;
            }
        }
    }
}

static sb_status draw_in_theme(const sb_floor *floor, sb_game_engine engine, sb_context *context,
                               sb_tile_map *map) {
    const sb_pack *pack = floor->pack.content;
    const sb_theme *theme = sb_theme_of(pack);
    size_t count = theme->art.layers.count;
    sb_art_layer *layers = SB_TAKE(context->arena, sb_art_layer, count + 1 + SB_OBJECT_LAYERS);
    int32_t *bases = SB_TAKE(context->arena, int32_t, floor->rooms.count + 1);
    if (layers == NULL || bases == NULL) {
        return SB_NO_MEMORY;
    }
    memcpy(layers, theme->art.layers.items, count * sizeof *layers);
    rename_clashing(layers, count);
    map->drawing.art = theme->art;
    map->drawing.sets = theme->sets;
    map->drawing.pictures = pack->pictures;
    map->drawing.built_in = pack->spare_picture;
    sb_status status = sb_floor_copy_objects(floor, context->arena, layers, bases);
    if (status == SB_OK) {
        status = sb_floor_paint(floor, map->tile_layers.items->tiles, context, layers);
    }
    return status == SB_OK
               ? finish_layers(floor, engine, bases, context->arena, map, layers, count + 1)
               : status;
}

static sb_status draw_as_designed(const sb_floor *floor, sb_arena *arena, sb_tile_map *map) {
    const sb_pack *pack = floor->pack.content;
    sb_art_layer unused[SB_OBJECT_LAYERS];
    map->drawing.art = floor->map->art;
    map->drawing.sets = pack->index->maps[floor->map - pack->maps.items].sets;
    map->drawing.pictures = pack->pictures;
    /* Only the plain form gets them, as the art has the designer's own. */
    return sb_floor_list_objects(floor, SB_GAME_ENGINE_NONE, NULL, arena, map, unused);
}

sb_status sb_floor_tile_map(const sb_floor *floor, sb_game_engine engine, sb_context *context,
                            sb_tile_map *out) {
    sb_arena *arena = context->arena;
    sb_tile_layer *layer = SB_TAKE(arena, sb_tile_layer, 1);
    const sb_tile_number *sprites = sb_floor_sprites(floor, arena);
    if (layer == NULL || sprites == NULL) {
        return SB_NO_MEMORY;
    }
    *layer = (sb_tile_layer){"tiles", sprites};
    *out = (sb_tile_map){.width = floor->width,
                         .height = floor->height,
                         .tile_set = sb_floor_tile_set(floor),
                         .tile_layers = {layer, 1},
                         .drawing = {.width = floor->width, .height = floor->height}};
    sb_status status = SB_OK;
    if (sb_map_has_art(floor->map)) {
        status = draw_as_designed(floor, arena, out);
    } else if (sb_theme_of(floor->pack.content) != NULL) {
        status = draw_in_theme(floor, engine, context, out);
    } else {
        status = draw_built_in(floor, engine, arena, out);
    }
    if (status == SB_OK && engine != SB_GAME_ENGINE_NONE) {
        status = add_shapes(&out->drawing, arena);
    }
    return status == SB_OK ? state_origin(floor, arena, &out->drawing) : status;
}
