/* Where snakes appear. Each is straight, with a clear run ahead of it. */
#include "snakes/game.h"

#include <stdlib.h>

enum {
    RUN_UP_STEPS = 30,
    WALL_MARGIN = UNIT / 2,
    NODE_CLEARANCE = 600000,
    HEAD_CLEARANCE = 1200000, /* So that nobody appears under another's nose. */
    LANE_PITCH = UNIT,
    FIRST_TRIES = 32,
    LATER_TRIES = 2, /* On each tick. More gain little, as a long wait is for lack of room. */
};

/* From the tail to the end of the run-up. */
static int32_t span_in_steps(int32_t start_length) {
    return (start_length - 1) * STEPS_PER_NODE + RUN_UP_STEPS;
}

/* Lanes run along the arena's longer side, and hold snakes nose to tail. */
typedef struct lanes {
    bool upright;
    int32_t count, berths; /* How many lanes, and how many snakes in each. */
    int32_t berth_length;
} lanes;

static lanes lanes_of(point half, int32_t start_length) {
    int32_t along = 2 * (sb_max(half.x, half.y) - WALL_MARGIN);
    int32_t across = 2 * (sb_min(half.x, half.y) - WALL_MARGIN);
    int32_t berth_length = span_in_steps(start_length) * STEP_LENGTH;
    return (lanes){half.y > half.x, across / LANE_PITCH + 1, along / berth_length, berth_length};
}

int32_t sb_snakes_capacity(point half, int32_t start_length) {
    lanes layout = lanes_of(half, start_length);
    return layout.count * layout.berths;
}

/* Spreads all snakes evenly over the berths. Neighbouring lanes run opposite ways. */
static void spawn_in_lanes(sb_snakes *game) {
    lanes layout = lanes_of(game->half, game->start_length);
    int32_t capacity = layout.count * layout.berths;
    sb_random random = sb_stream(game->seed, "snakes/lanes", 0);
    int32_t first = sb_random_between(&random, 0, capacity - 1);
    for (int32_t id = 0; id < game->count; id++) {
        int32_t berth = (int32_t)((first + (int64_t)id * capacity / game->count) % capacity);
        int32_t lane = berth / layout.berths;
        int32_t across = lane * LANE_PITCH - (layout.count - 1) * LANE_PITCH / 2;
        int32_t along = (berth % layout.berths + 1) * layout.berth_length -
                        RUN_UP_STEPS * STEP_LENGTH - layout.berths * layout.berth_length / 2;
        int32_t heading = layout.upright ? HALF_TURN / 2 : 0;
        if (lane % 2 == 1) {
            along = -along;
            heading = wrap_heading(heading + HALF_TURN);
        }
        sb_snakes_lay(game, id, layout.upright ? (point){across, along} : (point){along, across},
                      heading);
    }
}

/* The line that a new snake's body and run-up take. */
typedef struct berth {
    point tail, stride;
    int32_t heading, steps;
} berth;

/* How far from the origin the middle of a berth may lie. Negative where it does not fit. */
static point leeway(const sb_snakes *game, int32_t heading, int32_t steps) {
    point stride = sb_snakes_stride(game, heading);
    return (point){game->half.x - WALL_MARGIN - abs(stride.x) * (steps / 2),
                   game->half.y - WALL_MARGIN - abs(stride.y) * (steps / 2)};
}

/* Anywhere within the walls, and facing inwards, which gives a player time to react. */
static berth draw_berth(const sb_snakes *game, sb_random *random) {
    int32_t steps = span_in_steps(game->start_length);
    int32_t heading = wrap_heading(sb_random_between(random, 0, COMPASS_POINTS - 1) * MAX_TURN);
    point room = leeway(game, heading, steps);
    if (room.x < 0 || room.y < 0) {
        heading = game->half.y > game->half.x ? HALF_TURN / 2 : 0;
        room = leeway(game, heading, steps);
    }
    int32_t x = sb_random_between(random, -room.x, room.x);
    int32_t y = sb_random_between(random, -room.y, room.y);
    point stride = sb_snakes_stride(game, heading);
    if ((int64_t)x * stride.x + (int64_t)y * stride.y > 0) {
        heading = wrap_heading(heading + HALF_TURN);
        stride = sb_snakes_stride(game, heading);
    }
    return (berth){moved((point){x, y}, stride, -steps / 2), stride, heading, steps};
}

/* Measures from the berth's waypoint that is level with `at`. */
static int64_t distance_to_berth(const berth *spot, point at) {
    int64_t along = (int64_t)(at.x - spot->tail.x) * spot->stride.x +
                    (int64_t)(at.y - spot->tail.y) * spot->stride.y;
    int32_t step = sb_clamp((int32_t)(along / squared(STEP_LENGTH)), 0, spot->steps);
    return distance_squared(moved(spot->tail, spot->stride, step), at);
}

/* Searches piece by piece, since the box around a long slanting berth is mostly far from it. */
static bool is_clear(const sb_snakes *game, const berth *spot) {
    enum { HALF_PIECE_STEPS = 25 };
    enum { SEARCH = HALF_PIECE_STEPS * (STEP_LENGTH + 1) + HEAD_CLEARANCE + MARKER_LAG };
    _Static_assert((int)SEARCH <= LONGEST_REACH, "A scan must reach this far");
    for (int32_t step = 0; step < spot->steps; step += 2 * HALF_PIECE_STEPS) {
        point middle = moved(spot->tail, spot->stride, step + HALF_PIECE_STEPS);
        grid_scan scan;
        for (grid_start(&scan, &game->bodies, middle, SEARCH, NO_GROUP); grid_next(&scan);) {
            if (distance_to_berth(spot, marker_node(game, scan.item)) <
                squared(is_head_marker(game, scan.item) ? HEAD_CLEARANCE : NODE_CLEARANCE)) {
                return false;
            }
        }
    }
    return true;
}

/* Draws spots until one is clear, and takes them off `tries`. */
static bool try_spawn(sb_snakes *game, int32_t id, sb_random *random, int32_t *tries) {
    while (*tries > 0) {
        --*tries;
        berth spot = draw_berth(game, random);
        if (is_clear(game, &spot)) {
            sb_snakes_lay(game, id, moved(spot.tail, spot.stride, spot.steps - RUN_UP_STEPS),
                          spot.heading);
            return true;
        }
    }
    return false;
}

static bool scatter(sb_snakes *game, int32_t id) {
    sb_random random = sb_stream(game->seed, "snakes/spawn", (uint64_t)id << 32);
    return try_spawn(game, id, &random, &(int32_t){FIRST_TRIES});
}

/* Scattering can run out of room on some seeds. Lanes never do, so every seed is accepted. */
void sb_snakes_spawn_all(sb_snakes *game) {
    int32_t placed = 0;
    while (placed < game->count && scatter(game, placed)) {
        placed++;
    }
    if (placed < game->count) {
        for (int32_t id = 0; id < placed; id++) {
            sb_snakes_lift(game, id);
        }
        spawn_in_lanes(game);
    }
}

/* The place in `queue` of the snake that died first. Of equals, the one with the lowest id. */
static int32_t longest_dead(const sb_snakes *game, const int32_t *queue, int32_t count) {
    int32_t first = 0;
    for (int32_t i = 1; i < count; i++) {
        if (game->snakes[queue[i]].died_at < game->snakes[queue[first]].died_at) {
            first = i;
        }
    }
    return first;
}

/* A spot that fits one snake fits all, so they pool their tries and are served in turn. Left to
 * its own luck, one could be passed over again and again. */
void sb_snakes_respawn(sb_snakes *game) {
    int32_t *queue = game->movers;
    int32_t waiting = 0;
    int32_t tries = 0;
    for (int32_t id = 0; id < game->count; id++) {
        int32_t overdue = game->tick - game->snakes[id].died_at - RESPAWN_TICKS;
        if (game->snakes[id].length == 0 && overdue >= 0) {
            queue[waiting++] = id;
            tries += overdue == 0 ? FIRST_TRIES : LATER_TRIES;
        }
    }
    if (waiting == 0) {
        return;
    }
    sb_random random = sb_stream(game->seed, "snakes/respawn", (uint64_t)game->tick);
    while (waiting > 0) {
        int32_t next = longest_dead(game, queue, waiting);
        if (!try_spawn(game, queue[next], &random, &tries)) {
            return;
        }
        waiting--;
        memmove(&queue[next], &queue[next + 1], (size_t)(waiting - next) * sizeof *queue);
    }
}
