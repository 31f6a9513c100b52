/* Furnishing: obstacles, then entities, then the tiles that a reply shows. */
#include "dungeon/interior.h"

#include "dungeon/build.h"
#include "dungeon/plan.h"

/* Going round the square, its free sides must form one unbroken arc: then any path through it has a
 * way round it. No side may hold an entity, so that each keeps the free side that it has. */
bool sb_interior_has_space(const sb_interior *interior, int32_t index) {
    const uint8_t *at = interior->squares + index;
    int32_t up = interior->width;
    const uint8_t ring[] = {at[1],       at[up + 1], at[up],      at[up - 1], at[-1],
                            at[-up - 1], at[-up],    at[-up + 1], at[1]};
    int32_t arcs = 0;
    int32_t free_sides = 0;
    bool crowded = false;
    for (size_t side = 0; side + 2 < SB_COUNT(ring); side += 2) {
        bool is_free = ring[side] < SB_SQUARE_ENTITY;
        bool goes_on = (ring[side + 1] < SB_SQUARE_ENTITY) & (ring[side + 2] < SB_SQUARE_ENTITY);
        free_sides += is_free;
        arcs += is_free & !goes_on;
        crowded |= ring[side] == SB_SQUARE_ENTITY;
    }
    return (free_sides > 0) & (arcs <= 1) & !crowded;
}

static void write_tiles(const sb_interior *interior, const sb_dungeon_room *room, uint8_t *tiles) {
    int32_t width = interior->width;
    int32_t height = interior->height;
    memset(tiles, SB_TILE_WALL, (size_t)width * (size_t)height);
    for (int32_t y = 1; y < height - 1; y++) {
        for (int32_t at = y * width + 1; at < (y + 1) * width - 1; at++) {
            tiles[at] = interior->squares[at] == SB_SQUARE_SOLID ? SB_TILE_OBSTACLE : SB_TILE_FLOOR;
        }
    }
    for (sb_room_side side = 0; side < SB_SIDE_COUNT; side++) {
        sb_patch door = sb_door_patch(width, height, side);
        for (int32_t y = 0; room->doors[side] != SB_DUNGEON_NONE && y < door.height; y++) {
            memset(tiles + (door.y + y) * width + door.x, SB_TILE_DOOR, (size_t)door.width);
        }
    }
}

static sb_status furnish_room(sb_interior *interior, sb_seed seed, int32_t floor, sb_arena *arena,
                              sb_dungeon_room *room) {
    /* Keyed by its cell, since the ids of secret rooms shift with the number of treasure rooms. */
    uint64_t cell = (uint64_t)(uint32_t)room->y << 32 | (uint32_t)room->x;
    sb_seed room_seed = sb_subseed(seed, "dungeon/room", cell);
    sb_interior_place_obstacles(interior, room->type, sb_stream(room_seed, "dungeon/obstacles", 0));
    sb_status status = sb_interior_place_entities(interior, room, floor, room_seed, arena);
    sb_dungeon_entity *entities = SB_TAKE(arena, sb_dungeon_entity, interior->entity_count);
    uint8_t *tiles = SB_TAKE(arena, uint8_t, interior->width * interior->height);
    if (status != SB_OK || entities == NULL || tiles == NULL) {
        return SB_NO_MEMORY;
    }
    write_tiles(interior, room, tiles);
    memcpy(entities, interior->entities, (size_t)interior->entity_count * sizeof *entities);
    room->tiles = tiles;
    room->entities = entities;
    room->entity_count = interior->entity_count;
    return SB_OK;
}

sb_status sb_dungeon_furnish(const sb_dungeon_params *params, sb_arena *arena,
                             sb_dungeon *dungeon) {
    sb_interior interior = {.width = params->room_width, .height = params->room_height};
    int32_t area = interior.width * interior.height;
    int32_t most_entities = sb_interior_most_entities(interior.width, interior.height);
    interior.squares = SB_TAKE(arena, uint8_t, area);
    interior.reached = SB_TAKE(arena, uint8_t, area);
    interior.indices = SB_TAKE(arena, uint16_t, area);
    interior.draws =
        SB_TAKE(arena, uint64_t, area < SB_INTERIOR_SAMPLE ? area : SB_INTERIOR_SAMPLE);
    interior.entities = SB_TAKE(arena, sb_dungeon_entity, most_entities);
    if (interior.squares == NULL || interior.reached == NULL || interior.indices == NULL ||
        interior.draws == NULL || interior.entities == NULL) {
        return SB_NO_MEMORY;
    }
    sb_seed seed = sb_floor_seed(params->seed, params->floor);
    sb_status status = SB_OK;
    for (int32_t id = 0; id < dungeon->room_count && status == SB_OK; id++) {
        status = furnish_room(&interior, seed, params->floor, arena, &dungeon->rooms[id]);
    }
    return status;
}

double sb_interior_work(const sb_dungeon_params *params) {
    return 1100 + 15.0 * params->room_width * params->room_height;
}
