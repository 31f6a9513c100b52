#include "dungeon/rules.h"

#include "kit/floor/counts.h"

#include <math.h>

const char *const sb_dungeon_layouts[] = {"walk", "branching", NULL};

/* Any `rooms` cells have at least ceil(sqrt(8 rooms - 4)) + 2 free cells beside them. */
static int32_t fewest_free_cells(int32_t rooms) { return (int32_t)sqrt(8.0 * rooms - 5) + 1 + 2; }

static sb_status check_annexes(const sb_dungeon_params *params, sb_problems *problems) {
    int32_t beside_rooms = fewest_free_cells(params->rooms) - 1;
    if (params->treasure_rooms > beside_rooms) {
        return sb_report(problems, SB_IMPOSSIBLE, "treasure_rooms",
                         "With rooms=%d, some seeds have a place for only %d treasure rooms, not "
                         "%d. Lower treasure_rooms or raise rooms.",
                         params->rooms, beside_rooms, params->treasure_rooms);
    }
    /* Of the cells beside the rooms and the boss together, up to three touch the boss. */
    int32_t clear_of_boss = fewest_free_cells(params->rooms + 1) - 3 - params->treasure_rooms;
    if (params->secret_rooms > 0 && params->secret_rooms > clear_of_boss) {
        return sb_report(problems, SB_IMPOSSIBLE, "secret_rooms",
                         "With rooms=%d and treasure_rooms=%d, some seeds have a place for only %d "
                         "secret rooms, not %d. Lower secret_rooms or treasure_rooms, or raise "
                         "rooms.",
                         params->rooms, params->treasure_rooms,
                         clear_of_boss < 0 ? 0 : clear_of_boss, params->secret_rooms);
    }
    return SB_OK;
}

sb_status sb_dungeon_check_counts(const sb_dungeon_params *params, sb_problems *problems) {
    sb_status annexes = check_annexes(params, problems);
    sb_status others = sb_floor_check_counts(params->rooms, params->shops, params->locks, problems);
    return annexes == SB_OK ? others : annexes;
}

/* Each room after the first widens the plan by at most one cell. Added rooms lie beside grown ones,
 * so together they add at most one cell on each side. */
int32_t sb_dungeon_most_span(const sb_dungeon_params *params) {
    int32_t added = sb_dungeon_room_total(params) - params->rooms;
    return params->rooms + 1 + (added < SB_SIDE_COUNT ? added : SB_SIDE_COUNT);
}

int32_t sb_dungeon_most_doors(const sb_dungeon_params *params) {
    int32_t rooms = params->rooms;
    /* A square block has the most shared sides. */
    int32_t grown =
        params->layout == SB_DUNGEON_WALK ? 2 * rooms - (int32_t)(2 * sqrt(rooms)) : rooms - 1;
    return grown + 1 + params->treasure_rooms + SB_SIDE_COUNT * params->secret_rooms;
}
