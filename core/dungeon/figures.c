/* The figures of a layout come from a plan that is used again for each seed, with no shops, keys or
 * memory of its own. The others need the dungeon itself. */
#include "dungeon/figures.h"

#include "base/order.h"
#include "dungeon/build.h"
#include "dungeon/plan.h"
#include "dungeon/rules.h"
#include "kit/floor/figures.h"

static sb_status check(void *given, sb_depth depth, sb_context *context) {
    sb_dungeon_params *params = given;
    params->interiors = depth == SB_DEPTH_CONTENTS;
    if (!params->interiors) {
        params->room_width = SB_DUNGEON_USUAL_WIDTH;
        params->room_height = SB_DUNGEON_USUAL_HEIGHT;
    }
    return sb_dungeon_generator.check(params, SB_FORMAT_JSON, context);
}

static sb_dungeon_params to_depth(const sb_dungeon_params *params, sb_depth depth) {
    sb_dungeon_params copy = *params;
    copy.interiors = depth == SB_DEPTH_CONTENTS;
    return copy;
}

static double work(const void *given, sb_depth depth) {
    enum { SEED_WORK = 150 };
    const double usual_share = 0.7; /* Of what a slow seed takes. */
    sb_dungeon_params params = to_depth(given, depth);
    if (depth == SB_DEPTH_LAYOUT) {
        return SEED_WORK + sb_plan_work(&params);
    }
    return SEED_WORK + usual_share * sb_dungeon_build_work(&params) +
           sb_measure_walk_work(sb_dungeon_room_total(&params), sb_dungeon_most_doors(&params),
                                params.locks);
}

static sb_name_bounds most_names(const void *given) {
    const sb_dungeon_params *params = given;
    return sb_most_entity_names(params->pack.content);
}

static sb_status prepare(const void *params, sb_arena *arena, void **reused) {
    sb_plan *plan = SB_TAKE(arena, sb_plan, 1);
    *reused = plan;
    return plan == NULL ? SB_NO_MEMORY : sb_plan_create(params, arena, plan);
}

static void measure_plan(const sb_plan *plan, sb_measures *out) {
    int32_t left = 0;
    int32_t right = 0;
    int32_t bottom = 0;
    int32_t top = 0;
    int32_t door_ends = 0;
    int32_t dead_ends = 0;
    for (const sb_plan_room *room = plan->rooms; room < plan->rooms + plan->count; room++) {
        int32_t doors = sb_plan_door_count(room);
        door_ends += doors;
        dead_ends += doors == 1;
        left = sb_min(left, sb_cell_x(room->cell));
        right = sb_max(right, sb_cell_x(room->cell));
        bottom = sb_min(bottom, sb_cell_y(room->cell));
        top = sb_max(top, sb_cell_y(room->cell));
    }
    out->values[SB_FIGURE_BOSS_DISTANCE] = plan->rooms[plan->params->rooms].distance;
    out->values[SB_FIGURE_DEAD_ENDS] = dead_ends;
    out->values[SB_FIGURE_LOOPS] = door_ends / 2 - plan->count + 1;
    out->values[SB_FIGURE_WIDTH] = right - left + 1;
    out->values[SB_FIGURE_HEIGHT] = top - bottom + 1;
}

static sb_status measure_dungeon(const sb_dungeon *dungeon, sb_arena *arena, sb_measures *out) {
    int32_t *keys = SB_TAKE(arena, int32_t, dungeon->room_count);
    sb_entity_list *lists = SB_TAKE(arena, sb_entity_list, dungeon->room_count);
    sb_graph_door *doors = SB_TAKE(arena, sb_graph_door, dungeon->door_count);
    if (keys == NULL || lists == NULL || doors == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        const sb_dungeon_room *room = &dungeon->rooms[id];
        keys[id] = room->key;
        lists[id] = (sb_entity_list){room->entities, (size_t)room->entity_count};
    }
    for (int32_t id = 0; id < dungeon->door_count; id++) {
        const sb_dungeon_door *door = &dungeon->doors[id];
        doors[id] =
            (sb_graph_door){.a = door->a, .b = door->b, .kind = door->kind, .key = door->key};
    }
    sb_measure_contents(lists, (size_t)dungeon->room_count, out);
    sb_room_graph graph = {.room_count = dungeon->room_count,
                           .start = dungeon->start,
                           .goal = dungeon->boss,
                           .keys = keys,
                           .doors = {doors, (size_t)dungeon->door_count}};
    return sb_measure_walk(&graph, arena, out);
}

static sb_status measure(const void *given, void *reused, sb_text seed, sb_depth depth,
                         sb_context *context, sb_measures *out) {
    sb_plan *plan = reused;
    sb_plan_lay_out(plan, sb_floor_seed(seed, plan->params->floor));
    measure_plan(plan, out);
    if (depth == SB_DEPTH_LAYOUT) {
        return SB_OK;
    }
    sb_dungeon_params params = to_depth(given, depth);
    params.seed = seed;
    sb_dungeon dungeon;
    sb_status status = sb_dungeon_build(&params, context, &dungeon);
    return status == SB_OK ? measure_dungeon(&dungeon, context->arena, out) : status;
}

const sb_figures sb_dungeon_figure_set = {
    .list = {sb_floor_figures, SB_FLOOR_FIGURE_COUNT},
    .check = check,
    .work = work,
    .most_names = most_names,
    .prepare = prepare,
    .measure = measure,
};
