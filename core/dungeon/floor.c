/* A furnished dungeon as one floor of tiles, which is what the kit draws and exports. */
#include "dungeon/build.h"
#include "dungeon/extent.h"
#include "dungeon/interior.h"

static sb_patch area_of(const sb_dungeon *dungeon, sb_extent extent, const sb_dungeon_room *room) {
    return (sb_patch){(room->x - extent.left) * dungeon->room_width,
                      (room->y - sb_extent_bottom(extent)) * dungeon->room_height,
                      dungeon->room_width, dungeon->room_height};
}

sb_floor_room sb_dungeon_floor_room(const sb_dungeon_room *room, sb_patch area) {
    return (sb_floor_room){.type = room->type,
                           .area = area,
                           .center_x = area.x + room->design->center_x,
                           .center_y = area.y + room->design->center_y,
                           .distance = room->distance,
                           .key = room->key,
                           .source = room->design->source,
                           .mirror = room->design->mirror};
}

/* It covers the door tiles of both of its rooms. */
static sb_floor_door door_of(const sb_dungeon_door *door, const sb_floor_room *rooms) {
    sb_patch a = rooms[door->a].area;
    sb_patch b = rooms[door->b].area;
    bool across = a.y == b.y;
    sb_patch area = sb_door_patch(a.width, a.height, across ? SB_SIDE_RIGHT : SB_SIDE_UP);
    area.x += sb_min(a.x, b.x);
    area.y += sb_min(a.y, b.y);
    area.width += across;
    area.height += !across;
    return (sb_floor_door){door->a, door->b, door->kind, door->key, area};
}

static sb_status lay_tiles(const sb_dungeon *dungeon, sb_arena *arena, sb_floor *floor) {
    size_t width = (size_t)floor->width;
    uint8_t *tiles = sb_arena_take(arena, (size_t)floor->height, width);
    if (tiles == NULL) {
        return SB_NO_MEMORY;
    }
    floor->tiles = memset(tiles, SB_TILE_NOTHING, width * (size_t)floor->height);
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        sb_patch area = floor->rooms.items[id].area;
        for (int32_t y = 0; y < area.height; y++) {
            memcpy(tiles + (size_t)(area.y + y) * width + area.x,
                   dungeon->rooms[id].tiles + y * area.width, (size_t)area.width);
        }
    }
    return SB_OK;
}

static sb_status list_entities(const sb_dungeon *dungeon, sb_arena *arena, sb_floor *floor) {
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        floor->entities.count += (size_t)dungeon->rooms[id].entity_count;
    }
    sb_entity *entity = SB_TAKE(arena, sb_entity, floor->entities.count);
    if (entity == NULL) {
        return SB_NO_MEMORY;
    }
    floor->entities.items = entity;
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        for (int32_t i = 0; i < dungeon->rooms[id].entity_count; i++, entity++) {
            *entity = dungeon->rooms[id].entities[i];
            entity->x += floor->rooms.items[id].area.x;
            entity->y += floor->rooms.items[id].area.y;
        }
    }
    return SB_OK;
}

sb_status sb_dungeon_join(const sb_dungeon_params *params, const sb_dungeon *dungeon,
                          sb_arena *arena, sb_floor *out) {
    sb_extent extent = sb_extent_of(dungeon);
    sb_floor_room *rooms = SB_TAKE(arena, sb_floor_room, dungeon->room_count);
    sb_floor_door *doors = SB_TAKE(arena, sb_floor_door, dungeon->door_count);
    if (rooms == NULL || doors == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        const sb_dungeon_room *room = &dungeon->rooms[id];
        rooms[id] = sb_dungeon_floor_room(room, area_of(dungeon, extent, room));
    }
    for (int32_t i = 0; i < dungeon->door_count; i++) {
        doors[i] = door_of(&dungeon->doors[i], rooms);
    }
    *out = (sb_floor){.seed = params->seed,
                      .version = params->version,
                      .number = params->floor,
                      .pack = params->pack,
                      .width = extent.columns * dungeon->room_width,
                      .height = extent.rows * dungeon->room_height,
                      .rooms = {rooms, (size_t)dungeon->room_count},
                      .doors = {doors, (size_t)dungeon->door_count},
                      .start = dungeon->start,
                      .boss = dungeon->boss};
    return lay_tiles(dungeon, arena, out) == SB_OK ? list_entities(dungeon, arena, out)
                                                   : SB_NO_MEMORY;
}

sb_status sb_dungeon_floor(const void *params, sb_context *context, sb_floor *out,
                           sb_tile_origin *origin) {
    sb_dungeon dungeon;
    sb_status status = sb_dungeon_build(params, context, &dungeon);
    if (status != SB_OK) {
        return status;
    }
    if (origin != NULL) {
        sb_extent extent = sb_extent_of(&dungeon);
        *origin = (sb_tile_origin){extent.left * dungeon.room_width,
                                   sb_extent_bottom(extent) * dungeon.room_height};
    }
    return sb_dungeon_join(params, &dungeon, context->arena, out);
}

double sb_dungeon_bounds(const void *given, sb_floor_bounds *out) {
    const sb_dungeon_params *params = given;
    double rooms = sb_dungeon_room_total(params);
    double room_tiles = params->room_width * params->room_height;
    double most_cells_across = sb_dungeon_most_span(params) - 1;
    *out = (sb_floor_bounds){.pack = params->pack.content,
                             .width = most_cells_across * params->room_width,
                             .height = most_cells_across * params->room_height,
                             .tiles = sb_extent_most_cells(params) * room_tiles,
                             .room_tiles = rooms * room_tiles,
                             .rooms = rooms,
                             .doors = sb_dungeon_most_doors(params),
                             .entities = rooms * sb_interior_most_entities(params)};
    return sb_dungeon_build_work(params) + out->tiles / 4 + out->room_tiles + 10 * out->entities;
}

sb_cost sb_dungeon_floor_cost(const sb_dungeon_params *params, sb_format format) {
    sb_floor_bounds bounds;
    double work = sb_dungeon_bounds(params, &bounds);
    sb_cost cost = sb_floor_cost(&bounds, format);
    cost.work += work;
    return cost;
}
