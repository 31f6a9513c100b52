/* Trying seed after seed on one plan. A candidate takes no memory, and skips shops and keys, on
 * which no figure depends. */
#include "dungeon/search.h"

#include "base/order.h"
#include "dungeon/plan.h"

sb_dungeon_params sb_dungeon_search_layout(const sb_dungeon_search_params *params) {
    return (sb_dungeon_params){.rooms = params->rooms,
                               .treasure_rooms = params->treasure_rooms,
                               .shops = params->shops,
                               .secret_rooms = params->secret_rooms,
                               .locks = params->locks,
                               .layout = params->layout,
                               .floor = params->floor};
}

static sb_dungeon_figures measure(const sb_plan *plan) {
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
    return (sb_dungeon_figures){.boss_distance = plan->rooms[plan->params->rooms].distance,
                                .dead_ends = dead_ends,
                                .loops = door_ends / 2 - plan->count + 1,
                                .width = right - left + 1,
                                .height = top - bottom + 1};
}

static bool none_above(sb_dungeon_figures a, sb_dungeon_figures b) {
    return (a.boss_distance <= b.boss_distance) & (a.dead_ends <= b.dead_ends) &
           (a.loops <= b.loops) & (a.width <= b.width) & (a.height <= b.height);
}

static sb_status keep(sb_text seed, sb_dungeon_figures figures, sb_arena *arena,
                      sb_dungeon_matches *matches) {
    char *copy = SB_TAKE(arena, char, seed.size);
    if (copy == NULL) {
        return SB_NO_MEMORY;
    }
    memcpy(copy, seed.data, seed.size);
    matches->items[matches->count++] = (sb_dungeon_match){{copy, seed.size}, figures};
    return SB_OK;
}

sb_status sb_dungeon_search_checked(const sb_dungeon_search_params *params, sb_arena *arena,
                                    sb_dungeon_matches *out) {
    sb_dungeon_params layout = sb_dungeon_search_layout(params);
    sb_plan plan;
    *out = (sb_dungeon_matches){.items = SB_TAKE(arena, sb_dungeon_match, params->limit),
                                .next = params->from};
    sb_status status = out->items == NULL ? SB_NO_MEMORY : sb_plan_create(&layout, arena, &plan);

    char name[SB_MAX_SEED_SIZE + 1 + SB_NUMBER_SIZE];
    char *number = name + params->seed.size + 1;
    memcpy(name, params->seed.data, params->seed.size);
    number[-1] = '-';
    int64_t end = params->from + params->tries;
    for (; status == SB_OK && out->next < end && out->count < params->limit; out->next++) {
        sb_text seed = {name, (size_t)(sb_number_write(number, out->next, 0) - name)};
        sb_plan_lay_out(&plan, sb_floor_seed(seed, params->floor));
        sb_dungeon_figures figures = measure(&plan);
        if (none_above(params->min, figures) && none_above(figures, params->max)) {
            status = keep(seed, figures, arena, out);
        }
    }
    return status;
}
