/* From a plan to the typed level. */
#include "level/build.h"

#include "base/sort.h"
#include "level/plan.h"

static sb_status list_rooms(const sb_level_plan *plan, sb_arena *arena, sb_level_room *rooms,
                            sb_level *level) {
    sb_tour tour = {0};
    tour.order = SB_TAKE(arena, int16_t, plan->graph.node_count);
    tour.distances = SB_TAKE(arena, int16_t, plan->graph.node_count);
    if (tour.order == NULL || tour.distances == NULL) {
        return SB_NO_MEMORY;
    }
    sb_graph_tour(&plan->graph, plan->edges, tour);
    for (int32_t id = 0; id < plan->graph.node_count; id++) {
        const sb_placed *placed = &plan->layout.rooms[id];
        rooms[id] = (sb_level_room){.type = plan->nodes[id].type,
                                    .bounds = sb_placed_area(placed),
                                    .distance = tour.distances[id],
                                    .key = plan->nodes[id].key,
                                    .source = placed->footprint->template,
                                    .mirror = placed->footprint->mirror};
        if (rooms[id].type == SB_ROOM_BOSS &&
            (level->boss == SB_NO_ID || rooms[id].distance > rooms[level->boss].distance)) {
            level->boss = id;
        }
    }
    level->rooms.items = rooms;
    level->rooms.count = (size_t)plan->graph.node_count;
    return SB_OK;
}

static sb_status list_doors(const sb_level_plan *plan, sb_arena *arena, sb_level *level) {
    const sb_layout *layout = &plan->layout;
    sb_level_door *doors = SB_TAKE(arena, sb_level_door, layout->corridor_count);
    if (doors == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        const sb_corridor *corridor = &layout->corridors[i];
        sb_level_door *door = &doors[i];
        *door = (sb_level_door){.a = corridor->rooms[0],
                                .b = corridor->rooms[1],
                                .kind = plan->edges[i].kind,
                                .key = plan->edges[i].key,
                                .end_count = corridor->corner_count == 0 ? 1 : 2};
        for (int32_t end = 0; end < 2; end++) {
            const sb_placed *room = &layout->rooms[corridor->rooms[end]];
            const sb_slot *slot = &room->footprint->slots[corridor->slots[end]];
            sb_patch tiles = sb_patch_moved(sb_slot_door(slot, layout->brush), room->at);
            if (end < door->end_count) {
                door->ends[end] = tiles;
            } else {
                door->ends[0] = sb_patch_around(door->ends[0], tiles);
            }
        }
    }
    level->doors.items = doors;
    level->doors.count = (size_t)layout->corridor_count;
    return SB_OK;
}

static bool has_lower_id(const void *a, const void *b) {
    return ((const sb_level_key *)a)->id < ((const sb_level_key *)b)->id;
}

static sb_status list_keys(sb_arena *arena, sb_level *level) {
    size_t rooms = level->rooms.count;
    sb_level_key *keys = SB_TAKE(arena, sb_level_key, 2 * rooms);
    if (keys == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t id = 0; id < rooms; id++) {
        if (level->rooms.items[id].key != SB_NO_ID) {
            keys[level->keys.count++] = (sb_level_key){level->rooms.items[id].key, (int32_t)id};
        }
    }
    sb_merge_sort(keys, level->keys.count, sizeof *keys, keys + rooms, has_lower_id);
    level->keys.items = keys;
    return SB_OK;
}

static sb_status paint(const sb_level_plan *plan, sb_arena *arena, sb_level_room *rooms,
                       sb_level *level) {
    uint8_t *tiles = SB_TAKE(arena, uint8_t, level->width * level->height);
    int16_t *owners = SB_TAKE(arena, int16_t, level->width * level->height);
    if (tiles == NULL || owners == NULL) {
        return SB_NO_MEMORY;
    }
    sb_level_paint(plan, level->doors.items, rooms, tiles, owners);
    level->tiles = tiles;
    level->owners = owners;
    return SB_OK;
}

static sb_status describe_floor(const sb_level_params *params, const sb_level *level,
                                sb_arena *arena, sb_floor *out) {
    sb_floor_room *rooms = SB_TAKE(arena, sb_floor_room, level->rooms.count);
    sb_floor_door *doors = SB_TAKE(arena, sb_floor_door, 2 * level->doors.count);
    if (rooms == NULL || doors == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_floor){.seed = params->seed,
                      .version = params->version,
                      .number = params->floor,
                      .pack = params->pack,
                      .width = level->width,
                      .height = level->height,
                      .tiles = level->tiles,
                      .owners = level->owners,
                      .rooms = {rooms, level->rooms.count},
                      .doors = {doors, 0},
                      .start = level->start,
                      .boss = level->boss,
                      .has_stairs = true};
    for (size_t id = 0; id < level->rooms.count; id++) {
        const sb_level_room *room = &level->rooms.items[id];
        rooms[id] = (sb_floor_room){.type = room->type,
                                    .area = room->bounds,
                                    .center_x = room->center.x,
                                    .center_y = room->center.y,
                                    .distance = room->distance,
                                    .key = room->key,
                                    .source = room->source,
                                    .mirror = room->mirror};
    }
    for (size_t i = 0; i < level->doors.count; i++) {
        const sb_level_door *door = &level->doors.items[i];
        for (int32_t end = 0; end < door->end_count; end++) {
            doors[out->doors.count++] = (sb_floor_door){.a = door->a,
                                                        .b = door->b,
                                                        .kind = door->kind,
                                                        .key = door->key,
                                                        .area = door->ends[end]};
        }
    }
    return SB_OK;
}

static sb_status furnish(sb_seed seed, sb_context *context, sb_level_build *out) {
    sb_level *level = &out->level;
    sb_status status = sb_floor_furnish(&out->floor, seed, context);
    level->entities.items = out->floor.entities.items;
    level->entities.count = status == SB_OK ? out->floor.entities.count : 0;
    for (size_t i = 0; i < level->entities.count; i++) {
        const sb_entity *entity = &level->entities.items[i];
        if (entity->kind == SB_ENTITY_ENTRANCE) {
            level->entrance = (sb_level_tile){entity->x, entity->y};
        } else if (entity->kind == SB_ENTITY_EXIT) {
            level->exit = (sb_level_tile){entity->x, entity->y};
        }
    }
    return status;
}

static sb_status make(const sb_level_params *params, sb_level_stage stage, bool may_search,
                      sb_context *context, sb_level_build *out) {
    sb_arena *arena = context->arena;
    sb_seed seed = sb_subseed(sb_seed_of(params->seed), "level/floor", (uint64_t)params->floor);
    sb_level_plan plan;
    sb_status status = sb_level_lay_out(params, seed, may_search, context, &plan);
    if (status != SB_OK) {
        return status;
    }
    *out = (sb_level_build){.level = {.width = plan.size.width,
                                      .height = plan.size.height,
                                      .boss = SB_NO_ID,
                                      .used_fallback = plan.used_fallback}};
    sb_level *level = &out->level;
    sb_level_room *rooms = SB_TAKE(arena, sb_level_room, plan.graph.node_count);
    if (rooms == NULL || list_rooms(&plan, arena, rooms, level) != SB_OK ||
        list_doors(&plan, arena, level) != SB_OK || list_keys(arena, level) != SB_OK) {
        return SB_NO_MEMORY;
    }
    if (stage >= SB_LEVEL_TILES && (paint(&plan, arena, rooms, level) != SB_OK ||
                                    describe_floor(params, level, arena, &out->floor) != SB_OK)) {
        return SB_NO_MEMORY;
    }
    return stage == SB_LEVEL_FURNISHED ? furnish(seed, context, out) : SB_OK;
}

sb_status sb_level_make(const sb_level_params *params, sb_level_stage stage, sb_context *context,
                        sb_level_build *out) {
    return make(params, stage, true, context, out);
}

sb_status sb_level_make_fallback(const sb_level_params *params, sb_level_stage stage,
                                 sb_context *context, sb_level_build *out) {
    return make(params, stage, false, context, out);
}
