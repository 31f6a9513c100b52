#include "level/figures.h"

#include "kit/floor/figures.h"
#include "level/build.h"

static sb_level_stage stage_for(sb_depth depth) {
    return depth == SB_DEPTH_CONTENTS ? SB_LEVEL_FURNISHED : SB_LEVEL_PLAN;
}

/* Your own graph or rooms may be so hard to lay out that every seed is the worst one. Other levels
 * take under a seventh of that on average, even with the widest corridors and the most loops. */
static double work(const void *given, sb_depth depth) {
    const sb_level_params *params = given;
    double share = params->nodes.count > 0 || params->style == SB_LEVEL_PACK ? 1 : 0.25;
    sb_floor_bounds most = sb_level_bounds(params);
    double walk = sb_measure_walk_work(most.rooms, most.doors, most.rooms);
    return share * sb_level_work(params, stage_for(depth)) + (depth == SB_DEPTH_LAYOUT ? 0 : walk);
}

static sb_name_bounds most_names(const void *given) {
    const sb_level_params *params = given;
    return sb_most_entity_names(params->pack.content);
}

/* The room with the stairs down: with no boss, the last of the farthest. */
static int32_t goal_of(const sb_level *level) {
    int32_t farthest = level->start;
    for (int32_t id = 0; level->boss == SB_NO_ID && id < (int32_t)level->rooms.count; id++) {
        farthest = level->rooms.items[id].distance >= level->rooms.items[farthest].distance
                       ? id
                       : farthest;
    }
    return level->boss == SB_NO_ID ? farthest : level->boss;
}

static sb_status measure_layout(const sb_level *level, sb_arena *arena, sb_measures *out) {
    int32_t *door_counts = SB_NEW(arena, int32_t, level->rooms.count);
    if (door_counts == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < level->doors.count; i++) {
        door_counts[level->doors.items[i].a]++;
        door_counts[level->doors.items[i].b]++;
    }
    int32_t dead_ends = 0;
    for (size_t id = 0; id < level->rooms.count; id++) {
        dead_ends += door_counts[id] == 1;
    }
    out->values[SB_FIGURE_BOSS_DISTANCE] = level->rooms.items[goal_of(level)].distance;
    out->values[SB_FIGURE_DEAD_ENDS] = dead_ends;
    out->values[SB_FIGURE_LOOPS] = (int32_t)level->doors.count - (int32_t)level->rooms.count + 1;
    out->values[SB_FIGURE_WIDTH] = level->width;
    out->values[SB_FIGURE_HEIGHT] = level->height;
    return SB_OK;
}

static sb_status measure_route(const sb_level *level, sb_arena *arena, sb_measures *out) {
    int32_t *keys = SB_TAKE(arena, int32_t, level->rooms.count);
    sb_graph_door *doors = SB_TAKE(arena, sb_graph_door, level->doors.count);
    if (keys == NULL || doors == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t id = 0; id < level->rooms.count; id++) {
        keys[id] = level->rooms.items[id].key;
    }
    for (size_t i = 0; i < level->doors.count; i++) {
        const sb_level_door *door = &level->doors.items[i];
        doors[i] =
            (sb_graph_door){.a = door->a, .b = door->b, .kind = door->kind, .key = door->key};
    }
    sb_room_graph graph = {.room_count = (int32_t)level->rooms.count,
                           .start = level->start,
                           .goal = goal_of(level),
                           .keys = keys,
                           .doors = {doors, level->doors.count}};
    return sb_measure_walk(&graph, arena, out);
}

static sb_status measure(const void *given, void *reused, sb_text seed, sb_depth depth,
                         sb_context *context, sb_measures *out) {
    (void)reused;
    sb_level_params params = *(const sb_level_params *)given;
    params.seed = seed;
    sb_level_build made;
    const sb_level *level = &made.level;
    sb_status status = sb_level_make(&params, stage_for(depth), context, &made);
    if (status == SB_OK) {
        status = measure_layout(level, context->arena, out);
    }
    if (status == SB_OK && depth >= SB_DEPTH_ROUTE) {
        status = measure_route(level, context->arena, out);
    }
    if (status == SB_OK && depth == SB_DEPTH_CONTENTS) {
        sb_measure_contents(&(sb_entity_list){level->entities.items, level->entities.count}, 1,
                            out);
    }
    return status;
}

const sb_figures sb_level_figure_set = {
    .list = {sb_floor_figures, SB_FLOOR_FIGURE_COUNT},
    .work = work,
    .most_names = most_names,
    .measure = measure,
};
