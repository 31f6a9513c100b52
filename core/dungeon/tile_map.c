/* The dungeon as a tile map. */
#include "dungeon/build.h"
#include "dungeon/outputs.h"
#include "dungeon/rules.h"

sb_status sb_dungeon_tile_map(const void *given, sb_context *context, sb_tile_map *out) {
    const sb_dungeon_params *params = given;
    sb_floor floor;
    sb_status status = sb_dungeon_floor(params, context, &floor, NULL);
    return status == SB_OK ? sb_floor_tile_map(&floor, params->engine, context, out) : status;
}

sb_cost sb_dungeon_tile_map_cost(const sb_dungeon_params *params) {
    if (params->pack.content != NULL || params->engine != SB_GAME_ENGINE_NONE) {
        return sb_dungeon_floor_cost(params, SB_FORMAT_TMX);
    }
    /* The most that each takes in either format. Only door tiles can have a second digit. */
    enum { HEAD = 6000, TILE = 2, DOOR_TILES = 8, OBJECT = 260 };
    sb_floor_bounds most;
    sb_dungeon_bounds(params, &most);
    double line_ends = sb_dungeon_most_span(params) * params->room_height;
    double objects = most.rooms + most.entities + most.doors;
    return (sb_cost){.work = 10000 + sb_dungeon_build_work(params) +
                             2 * (most.tiles + most.room_tiles) + 300 * objects,
                     .reply_bytes = HEAD + TILE * most.tiles + DOOR_TILES * most.rooms + line_ends +
                                    OBJECT * objects};
}
