/* The rooms that are added beside the grown ones: boss, treasure and secret rooms. There are always
 * enough free cells for them, as sb_dungeon_check_counts has seen to that. */
#include "dungeon/plan.h"

/* Lists the grown rooms' walls that have no door, and returns how many there are. */
static size_t list_outer_walls(const sb_plan *plan) {
    size_t count = 0;
    for (int32_t id = 0; id < plan->params->rooms; id++) {
        for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
            plan->walls[count] = sb_wall_of(id, side);
            count += plan->rooms[id].beyond[side] == SB_DUNGEON_NONE;
        }
    }
    return count;
}

/* Lists the outer walls of the farthest rooms that have any. */
static size_t list_farthest_walls(const sb_plan *plan) {
    size_t count = 0;
    int32_t distance = 0;
    for (int32_t at = plan->params->rooms - 1; at >= 0; at--) {
        int16_t id = plan->by_distance[at];
        if (count > 0 && plan->rooms[id].distance < distance) {
            break;
        }
        distance = plan->rooms[id].distance;
        for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
            plan->walls[count] = sb_wall_of(id, side);
            count += plan->rooms[id].beyond[side] == SB_DUNGEON_NONE;
        }
    }
    return count;
}

/* Adds a room behind `wall`, with its one door there. */
static int16_t annex(sb_plan *plan, sb_wall wall) {
    int16_t host = (int16_t)(wall / SB_SIDE_COUNT);
    int16_t id = sb_plan_add(plan, sb_plan_cell_behind(plan, wall));
    sb_plan_connect(plan, host, wall % SB_SIDE_COUNT, id);
    plan->rooms[id].distance = (int16_t)(plan->rooms[host].distance + 1);
    plan->rooms[id].zone = plan->rooms[host].zone;
    return id;
}

/* What is asked of a place, from most to least. */
typedef enum demand { SPARES_DEAD_ENDS, SHARES_NO_WALL, IS_FREE } demand;

static bool meets(const sb_plan *plan, sb_wall wall, demand level) {
    sb_plan_cell cell = sb_plan_cell_behind(plan, wall);
    if (level == SPARES_DEAD_ENDS && sb_plan_door_count(&plan->rooms[wall / SB_SIDE_COUNT]) == 1) {
        return false;
    }
    return sb_plan_room_at(plan, cell) == SB_DUNGEON_NONE &&
           (level == IS_FREE || sb_plan_touching(plan, cell) == 1);
}

/* Goes through the listed walls in a random order, and again with each lesser demand, until
 * `wanted` rooms are added. The shuffle goes only as far as it is needed. */
static void annex_rooms(sb_plan *plan, size_t wall_count, int32_t wanted, demand first,
                        sb_random *random) {
    for (demand level = first; wanted > 0; level++) {
        for (size_t at = 0; at < wall_count && wanted > 0; at++) {
            sb_wall wall = level == first ? sb_shuffle_next(plan->walls, at, wall_count, random)
                                          : plan->walls[at];
            if (meets(plan, wall, level)) {
                annex(plan, wall);
                wanted--;
            }
        }
    }
}

void sb_plan_add_boss(sb_plan *plan, sb_random random) {
    annex_rooms(plan, list_farthest_walls(plan), 1, SHARES_NO_WALL, &random);
    plan->rooms[plan->params->rooms].zone = (int16_t)plan->params->locks;
}

void sb_plan_add_treasure(sb_plan *plan, sb_random random) {
    /* A tree keeps its dead ends for shops and keys. */
    demand first = plan->params->layout == SB_DUNGEON_BRANCHING ? SPARES_DEAD_ENDS : SHARES_NO_WALL;
    annex_rooms(plan, list_outer_walls(plan), plan->params->treasure_rooms, first, &random);
}

/* How many rooms the cell behind `wall` touches, or 0 if no secret room is entered there. A cell is
 * entered from the nearest grown room that it touches, and from the first of several. */
static uint8_t rate_hiding_place(const sb_plan *plan, sb_wall wall) {
    sb_plan_cell cell = sb_plan_cell_behind(plan, wall);
    int32_t host = wall / SB_SIDE_COUNT;
    int32_t boss = plan->params->rooms;
    int32_t touching = 0;
    bool usable = sb_plan_room_at(plan, cell) == SB_DUNGEON_NONE;
    for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
        int16_t other = sb_plan_room_at(plan, sb_cell_beside(cell, side));
        bool is_grown = (other != SB_DUNGEON_NONE) & (other < boss);
        bool is_nearer = plan->rooms[other].distance < plan->rooms[host].distance + (other < host);
        usable &= (other != boss) & !(is_grown & is_nearer);
        touching += other != SB_DUNGEON_NONE;
    }
    return (uint8_t)(touching * usable);
}

/* Doors to the other zones would lead round a lock. */
static void open_into_own_zone(sb_plan *plan, int16_t id) {
    const sb_plan_room *room = &plan->rooms[id];
    for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
        int16_t other = sb_plan_room_at(plan, sb_cell_beside(room->cell, side));
        if (other != SB_DUNGEON_NONE && other < plan->params->rooms &&
            plan->rooms[other].zone == room->zone) {
            sb_plan_connect(plan, id, side, other);
        }
    }
}

void sb_plan_add_secrets(sb_plan *plan, sb_random random) {
    size_t wall_count = list_outer_walls(plan);
    uint8_t *ratings = plan->marks;
    sb_wall *places = plan->spare_walls;
    for (size_t at = 0; at < wall_count; at++) {
        ratings[at] = rate_hiding_place(plan, plan->walls[at]);
    }
    int32_t wanted = plan->params->secret_rooms;
    for (int32_t touching = SB_SIDE_COUNT; wanted > 0; touching--) {
        size_t count = 0;
        for (size_t at = 0; at < wall_count; at++) {
            places[count] = plan->walls[at];
            count += ratings[at] == touching;
        }
        for (size_t at = 0; at < count && wanted > 0; at++, wanted--) {
            open_into_own_zone(plan, annex(plan, sb_shuffle_next(places, at, count, &random)));
        }
    }
}
