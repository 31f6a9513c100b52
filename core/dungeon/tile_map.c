/* The dungeon as a tile map: one layer of tiles, and object layers of rooms, doors and entities. */
#include "dungeon/build.h"
#include "dungeon/extent.h"
#include "dungeon/interior.h"
#include "dungeon/outputs.h"
#include "dungeon/tile_set.h"

enum { ROOM_LAYER, DOOR_LAYER, ENTITY_LAYER, LAYER_COUNT, MOST_PROPERTIES = 3 };

typedef struct mapper {
    const sb_dungeon *dungeon;
    sb_extent extent;
    sb_map_object *objects; /* The next free one, as are the properties. */
    sb_map_property *properties;
} mapper;

/* A patch of a room, in tiles from the top left of the map. */
static sb_patch locate(const mapper *map, const sb_dungeon_room *room, sb_patch patch) {
    patch.x += (room->x - map->extent.left) * map->dungeon->room_width;
    patch.y = (map->extent.top - room->y + 1) * map->dungeon->room_height - patch.y - patch.height;
    return patch;
}

static void add_object(mapper *map, const char *type, const char *name, sb_patch area,
                       sb_tile_number tile) {
    *map->objects++ = (sb_map_object){name,       type,        area.x, area.y,
                                      area.width, area.height, tile,   {map->properties, 0}};
}

/* To the latest object. */
static void add_property(mapper *map, const char *name, int32_t value) {
    *map->properties++ = (sb_map_property){name, value};
    map->objects[-1].properties.count++;
}

static void add_rooms(mapper *map) {
    const sb_dungeon *dungeon = map->dungeon;
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        const sb_dungeon_room *room = &dungeon->rooms[id];
        sb_patch whole = {0, 0, dungeon->room_width, dungeon->room_height};
        add_object(map, "room", sb_room_type_name(room->type), locate(map, room, whole),
                   SB_NO_TILE);
        add_property(map, "distance", room->distance);
        add_property(map, "room", id);
    }
}

/* Each covers the door tiles of both of its rooms. */
static void add_doors(mapper *map) {
    const sb_dungeon *dungeon = map->dungeon;
    for (int32_t i = 0; i < dungeon->door_count; i++) {
        const sb_dungeon_door *door = &dungeon->doors[i];
        const sb_dungeon_room *a = &dungeon->rooms[door->a];
        const sb_dungeon_room *b = &dungeon->rooms[door->b];
        bool across = a->y == b->y;
        sb_patch patch = sb_door_patch(dungeon->room_width, dungeon->room_height,
                                       across ? SB_SIDE_RIGHT : SB_SIDE_UP);
        patch.width += across;
        patch.height += !across;
        const sb_dungeon_room *lower = a->x + a->y < b->x + b->y ? a : b;
        add_object(map, "door", sb_door_kind_name(door->kind), locate(map, lower, patch),
                   SB_NO_TILE);
        add_property(map, "a", door->a);
        add_property(map, "b", door->b);
        add_property(map, "key", door->key);
    }
}

static void add_entity(mapper *map, int32_t room, const sb_dungeon_entity *entity) {
    sb_patch area = locate(map, &map->dungeon->rooms[room], (sb_patch){entity->x, entity->y, 1, 1});
    add_object(map, sb_entity_kind_name(entity->kind), entity->name, area,
               (sb_tile_number)sb_sprite_of_entity(entity));
    if (entity->kind == SB_ENTITY_KEY) {
        add_property(map, "key", entity->key);
    } else if (entity->kind == SB_ENTITY_STOCK) {
        add_property(map, "price", entity->price);
    } else if (entity->level > 0) {
        add_property(map, "level", entity->level);
    }
    add_property(map, "room", room);
}

static void add_entities(mapper *map) {
    const sb_dungeon *dungeon = map->dungeon;
    sb_patch middle = {dungeon->room_width / 2, dungeon->room_height / 2, 1, 1};
    add_object(map, "start", "start", locate(map, &dungeon->rooms[dungeon->start], middle),
               SB_SPRITE_START);
    add_property(map, "room", dungeon->start);
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        for (int32_t i = 0; i < dungeon->rooms[id].entity_count; i++) {
            add_entity(map, id, &dungeon->rooms[id].entities[i]);
        }
    }
}

static void lay_tiles(const mapper *map, size_t map_width, sb_tile_number *tiles) {
    const sb_dungeon *dungeon = map->dungeon;
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        const sb_dungeon_room *room = &dungeon->rooms[id];
        for (int32_t y = 0; y < dungeon->room_height; y++) {
            sb_patch first = locate(map, room, (sb_patch){0, y, 1, 1});
            sb_tile_number *row = tiles + (size_t)first.y * map_width + first.x;
            for (int32_t x = 0; x < dungeon->room_width; x++) {
                row[x] = (sb_tile_number)sb_sprite_of_tile(dungeon, room, x, y);
            }
        }
    }
}

static sb_status add_object_layers(mapper *map, sb_arena *arena, sb_tile_map *out) {
    static void (*const fillers[LAYER_COUNT])(mapper *) = {add_rooms, add_doors, add_entities};
    static const char *const names[LAYER_COUNT] = {"rooms", "doors", "entities"};
    const sb_dungeon *dungeon = map->dungeon;
    int32_t count = dungeon->room_count + dungeon->door_count + 1;
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        count += dungeon->rooms[id].entity_count;
    }
    sb_object_layer *layers = SB_TAKE(arena, sb_object_layer, LAYER_COUNT);
    map->objects = SB_TAKE(arena, sb_map_object, count);
    map->properties = SB_TAKE(arena, sb_map_property, count * MOST_PROPERTIES);
    if (layers == NULL || map->objects == NULL || map->properties == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < LAYER_COUNT; i++) {
        const sb_map_object *first = map->objects;
        fillers[i](map);
        /* The outlines of rooms and doors are data, and would only clutter the view. */
        layers[i] =
            (sb_object_layer){names[i], i == ENTITY_LAYER, {first, (size_t)(map->objects - first)}};
    }
    out->object_layers.items = layers;
    out->object_layers.count = LAYER_COUNT;
    return SB_OK;
}

sb_status sb_dungeon_tile_map(const void *params, sb_context *context, sb_tile_map *out) {
    sb_dungeon dungeon;
    sb_status status = sb_dungeon_build(params, context->arena, &dungeon);
    if (status != SB_OK) {
        return status;
    }
    mapper map = {.dungeon = &dungeon, .extent = sb_extent_of(&dungeon)};
    sb_tile_layer *layer = SB_TAKE(context->arena, sb_tile_layer, 1);
    *out = (sb_tile_map){.width = map.extent.columns * dungeon.room_width,
                         .height = map.extent.rows * dungeon.room_height,
                         .tile_set = &sb_dungeon_tile_set,
                         .tile_layers = {layer, 1}};
    sb_tile_number *tiles =
        sb_arena_zeroed(context->arena, (size_t)out->height, (size_t)out->width * sizeof *tiles);
    if (layer == NULL || tiles == NULL) {
        return SB_NO_MEMORY;
    }
    lay_tiles(&map, (size_t)out->width, tiles);
    *layer = (sb_tile_layer){"tiles", tiles};
    return add_object_layers(&map, context->arena, out);
}

sb_cost sb_dungeon_tile_map_cost(const sb_dungeon_params *params) {
    /* The most that each takes in either format. Only door tiles can have a second digit. */
    enum { HEAD = 6000, TILE = 2, DOOR_TILES = 8, OBJECT = 260 };
    double rooms = sb_dungeon_room_total(params);
    double room_tiles = params->room_width * params->room_height;
    double tiles = sb_extent_most_cells(params) * room_tiles;
    double line_ends = sb_dungeon_most_span(params) * params->room_height;
    double objects =
        rooms * (1 + sb_interior_most_entities(params->room_width, params->room_height)) +
        sb_dungeon_most_doors(params);
    return (sb_cost){.work = 10000 + sb_dungeon_build_work(params) +
                             2 * (tiles + rooms * room_tiles) + 300 * objects,
                     .reply_bytes =
                         HEAD + TILE * tiles + DOOR_TILES * rooms + line_ends + OBJECT * objects};
}
