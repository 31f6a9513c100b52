/* When and where agents appear, and where they are sent. */
#include "crowd/state.h"

#include <float.h>
#include <stdlib.h>

/* In millionths of a tick. Six decimals cannot spell 1/60 s, so the nearest stands for it, and
 * likewise for every whole number of ticks. */
static int64_t interval_of(const sb_crowd_params *params) {
    int64_t given = params->spawn_interval * SB_TICKS_PER_SECOND;
    int64_t whole = (given + SB_DECIMAL_ONE / 2) / SB_DECIMAL_ONE * SB_DECIMAL_ONE;
    return llabs(given - whole) <= SB_TICKS_PER_SECOND / 2 ? whole : given;
}

int32_t sb_crowd_count_at(const sb_crowd_params *params, int64_t tick) {
    if (params->spawn_interval == 0) {
        return params->agents;
    }
    int64_t due = tick * SB_DECIMAL_ONE / interval_of(params);
    return due < params->agents ? (int32_t)due : params->agents;
}

int64_t sb_crowd_spawn_tick(const sb_crowd_params *params, int32_t id) {
    if (id >= params->agents) {
        return (int64_t)SB_MAX_TICK + 1;
    }
    int64_t millionths = (id + 1) * interval_of(params);
    return (millionths + SB_DECIMAL_ONE - 1) / SB_DECIMAL_ONE;
}

/* The ranges are sorted and apart. */
static bool fire_is_listed(const sb_crowd *crowd) {
    const sb_crowd_fire *ranges = crowd->params.fire.items;
    size_t low = 0;
    size_t high = crowd->params.fire.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (ranges[middle].to < crowd->tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < crowd->params.fire.count && ranges[low].from <= crowd->tick;
}

/* Uniform in (-range, range), from the top 24 bits. */
static float coordinate_of(const sb_crowd *crowd, uint32_t bits) {
    int32_t odd = (int32_t)(bits >> 8) * 2 + 1 - (1 << 24);
    return (float)odd * 0x1p-24F * crowd->range;
}

/* Place number `number` of a stream has draws of its own, so obstacles move no place that they do
 * not cover. Returns whether it found free ground. */
static bool draw_place(const sb_crowd *crowd, sb_random stream, int32_t number,
                       ground_vector *place) {
    for (uint64_t draw = 0; draw < PLACE_DRAWS; draw++) {
        uint64_t bits = sb_random_at(stream, (uint64_t)number * PLACE_DRAWS + draw);
        place->x = coordinate_of(crowd, (uint32_t)(bits >> 32));
        place->z = coordinate_of(crowd, (uint32_t)bits);
        if (crowd->obstacle_count == 0 || sb_crowd_is_free(crowd, *place)) {
            return true;
        }
    }
    return false;
}

void sb_crowd_draw_target(const sb_crowd *crowd, int32_t id) {
    squad *agents = &crowd->squads[id / LANES];
    int32_t lane = id % LANES;
    sb_random stream = sb_stream(crowd->seed, "crowd/targets", (uint64_t)id);
    ground_vector target;
    /* A target that stays covered is neared or abandoned like any other. */
    (void)draw_place(crowd, stream, agents->reached[lane] + agents->abandoned[lane], &target);
    agents->target_x[lane] = target.x;
    agents->target_z[lane] = target.z;
    agents->milestone[lane] = crowd->hindered ? FLT_MAX : 0;
    agents->waited[lane] = 0;
}

static bool draws_teddy(const sb_crowd *crowd, int32_t id) {
    sb_random stream = sb_stream(crowd->seed, "crowd/kind", (uint64_t)id);
    return sb_random_below(&stream, SB_DECIMAL_ONE) < (uint64_t)crowd->params.teddy_share;
}

/* A spare lane has stood still, with nothing changing but its counts of jumps and dives. */
static void add_agent(sb_crowd *crowd, int32_t id, bool fire) {
    squad *agents = &crowd->squads[id / LANES];
    int32_t lane = id % LANES;
    ground_vector place = crowd->gate;
    if (crowd->params.spawn_interval == 0) {
        sb_random turning = sb_stream(crowd->seed, "crowd/heading", (uint64_t)id);
        agents->heading[lane] = (uint32_t)(sb_random_bits(&turning) >> 32);
        if (!draw_place(crowd, sb_stream(crowd->seed, "crowd/start", (uint64_t)id), 0, &place)) {
            place = crowd->gate;
        }
    }
    agents->x[lane] = agents->from_x[lane] = agents->target_x[lane] = place.x;
    agents->z[lane] = agents->from_z[lane] = agents->target_z[lane] = place.z;
    agents->jumps[lane] = agents->dives[lane] = 0;
    agents->kind[lane] = fire || draws_teddy(crowd, id) ? SB_CROWD_TEDDY : SB_CROWD_DUDE;
}

void sb_crowd_spawn(sb_crowd *crowd, bool fire) {
    if (sb_crowd_spawn_tick(&crowd->params, crowd->count) > crowd->tick) {
        return;
    }
    bool held = fire || fire_is_listed(crowd);
    int32_t due = sb_crowd_count_at(&crowd->params, crowd->tick);
    for (; crowd->count < due; crowd->count++) {
        add_agent(crowd, crowd->count, held);
    }
}
