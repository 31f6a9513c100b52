/* The two layouts. Each grows the plan from its start room until it has `rooms` rooms. */
#include "dungeon/plan.h"

enum { SIDE_BITS = 2, STEPS_PER_DRAW = 64 / SIDE_BITS };

void sb_plan_walk(sb_plan *plan, sb_random random) {
    int32_t wanted = plan->params->rooms;
    int32_t count = plan->count;
    sb_plan_cell cursor = SB_START_CELL;
    while (count < wanted) {
        uint64_t sides = sb_random_bits(&random);
        for (int step = 0; step < STEPS_PER_DRAW && count < wanted; step++, sides >>= SIDE_BITS) {
            cursor = sb_cell_beside(cursor, sides % SB_SIDE_COUNT);
            int16_t *slot = sb_plan_slot(plan, cursor);
            int32_t is_free = *slot == SB_DUNGEON_NONE;
            /* On a taken cell the slot stays as it is, and the next step overwrites the room. */
            *slot = (int16_t)(*slot + is_free * (count - SB_DUNGEON_NONE));
            plan->rooms[count] = sb_plan_bare_room(cursor);
            count += is_free;
        }
    }
    plan->count = count;
}

/* The walls that a branch may yet grow from. Each wall is queued once. */
typedef struct frontier {
    sb_wall *queue, *declined;
    size_t head, tail, declined_count;
} frontier;

/* Queues the walls of a new room, from a random side on. Each is declined on a coin toss. */
static void offer_walls(frontier *walls, int16_t room, unsigned entrance, sb_random *random) {
    uint64_t bits = sb_random_bits(random);
    for (unsigned turn = 0; turn < SB_SIDE_COUNT; turn++) {
        unsigned side = (unsigned)(bits + turn) % SB_SIDE_COUNT;
        bool accepted = bits >> (SIDE_BITS + turn) & 1;
        walls->queue[walls->tail] = sb_wall_of(room, side);
        walls->declined[walls->declined_count] = sb_wall_of(room, side);
        walls->tail += (side != entrance) & accepted;
        walls->declined_count += (side != entrance) & !accepted;
    }
}

/* When every branch has ended, a declined wall starts another. One is always left: nothing else
 * touches the cell above a topmost room, so that wall cannot have been tried. */
static sb_wall next_wall(frontier *walls, sb_random *random) {
    if (walls->head < walls->tail) {
        return walls->queue[walls->head++];
    }
    size_t pick = (size_t)sb_random_below(random, walls->declined_count);
    sb_wall wall = walls->declined[pick];
    walls->declined[pick] = walls->declined[--walls->declined_count];
    return wall;
}

void sb_plan_branch(sb_plan *plan, sb_random random) {
    frontier walls = {.queue = plan->walls, .declined = plan->spare_walls};
    offer_walls(&walls, 0, SB_SIDE_COUNT, &random);
    while (plan->count < plan->params->rooms) {
        sb_wall wall = next_wall(&walls, &random);
        sb_plan_cell cell = sb_plan_cell_behind(plan, wall);
        /* A cell that touches its parent alone closes no loop. It is free, too: rooms touch only
         * where one grew from the other, and no wall is tried twice. */
        if (sb_plan_touching(plan, cell) == 1) {
            offer_walls(&walls, sb_plan_add(plan, cell), (wall % SB_SIDE_COUNT) ^ 1, &random);
        }
    }
}
