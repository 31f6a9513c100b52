/* What a crowd costs. Times are nanoseconds, measured on the densest crowds. */
#include "base/order.h"
#include "base/trig.h"
#include "crowd/state.h"

typedef struct step_cost {
    double tick, squad, agent;
} step_cost;

static const step_cost walking = {.tick = 30, .squad = 34};
static const step_cost minding_progress = {.squad = 10};
static const step_cost avoiding = {.tick = 250, .squad = 40, .agent = 85};
static const step_cost passing_obstacles = {.squad = 100, .agent = 20};
static const step_cost each_obstacle = {.squad = 20};

/* Past this many agents, the state outgrows the processor's nearer caches. */
enum { CACHED_AGENTS = 20000 };
#define UNCACHED_AVOIDING 50

#define START_WORK 5000
#define START_WORK_PER_AGENT 100
#define DRAW_WORK 15
#define OBSTACLE_TEST_WORK 1.0
#define REPLY_WORK_PER_AGENT 500
#define SAVE_WORK_PER_AGENT 100

/* An agent that has walked at all needs this many ticks to stop again. */
enum { SHORTEST_TRIP = 29 };

/* The widest that a frame and an agent can be in JSON. */
enum {
    FRAME_BYTES = sizeof "{'tick':100000000,'hash':'0123456789abcdef','agents':[]},",
    AGENT_BYTES =
        sizeof "{'id':99999,'kind':'teddy','position':{'x':-19999.9999,'y':0,'z':-19999.9999},"
               "'heading':359.999,'speed':0.9999,'direction':-0.9999,'jump':false,'dive':false,"
               "'jumps':100000000,'dives':100000000,'target':{'x':-19999.9999,'y':0,"
               "'z':-19999.9999},'targets_reached':100000000,'targets_abandoned':100000000},"
};

/* From this tick on, each of an agent's counters may have one digit more. */
enum { TEN_DIGITS = 1000000000, AGENT_COUNTERS = 4 };

/* How much of the field's side lies within `radius` of `centre`. */
static double span_covered(double centre, double radius, double range) {
    double span = sb_min_double(centre + radius, range) + sb_min_double(radius - centre, range);
    return span > 0 ? span : 0;
}

/* The most draws that one place takes on average: obstacles may cover much of the field. */
static double draws_for_a_place(const sb_crowd_params *params) {
    double range = sb_decimal_value(params->range + 1);
    double free_share = 1;
    for (size_t i = 0; i < params->obstacles.count; i++) {
        sb_crowd_obstacle circle = params->obstacles.items[i];
        double radius = sb_decimal_value(circle.radius + params->radius);
        double box = span_covered(sb_decimal_value(circle.x), radius, range) *
                     span_covered(sb_decimal_value(circle.z), radius, range);
        free_share -= sb_min_double(SB_PI * radius * radius, box) / (4 * range * range);
    }
    return free_share * PLACE_DRAWS > 1 ? 1 / free_share : PLACE_DRAWS;
}

static double work_for_a_place(const sb_crowd_params *params) {
    return draws_for_a_place(params) *
           (DRAW_WORK + OBSTACLE_TEST_WORK * (double)params->obstacles.count);
}

/* An agent whose new target is near already draws again on the next tick, so on a small field it
 * draws all the time. */
static double most_targets_a_tick(const sb_crowd_params *params) {
    double reach = (double)params->stop_distance / (double)(2 * params->range + 1);
    double near_share = sb_min_double(SB_PI * reach * reach * draws_for_a_place(params), 1);
    return 1 / (1 + SHORTEST_TRIP * (1 - near_share));
}

static void add(step_cost *total, step_cost part, double times) {
    total->tick += part.tick * times;
    total->squad += part.squad * times;
    total->agent += part.agent * times;
}

static step_cost step_cost_of(const sb_crowd_params *params) {
    size_t obstacles = params->obstacles.count;
    step_cost total = walking;
    add(&total, minding_progress, is_hindered(params));
    add(&total, avoiding, params->avoid);
    add(&total, passing_obstacles, obstacles > 0);
    add(&total, each_obstacle, (double)obstacles);
    total.agent += params->avoid && params->agents > CACHED_AGENTS ? UNCACHED_AVOIDING : 0;
    total.agent += most_targets_a_tick(params) * work_for_a_place(params);
    return total;
}

static double work_for_a_tick(step_cost step, int32_t agents) {
    return step.tick + step.squad * squads_for(agents) + step.agent * agents;
}

static double work_to_reach(const sb_crowd_params *params, int64_t tick) {
    step_cost step = step_cost_of(params);
    int32_t count = sb_crowd_count_at(params, tick);
    double obstacles = (double)params->obstacles.count;
    double work = START_WORK + START_WORK_PER_AGENT * params->agents +
                  OBSTACLE_TEST_WORK * obstacles * obstacles;
    if (params->spawn_interval == 0) {
        work += count * work_for_a_place(params);
        work += params->avoid ? SEPARATING_ROUNDS * work_for_a_tick(step, count) : 0;
    }
    int32_t first = sb_saving_tick(params->saving);
    double ticks = (double)(tick - first);
    /* While agents are still appearing, their number rises evenly. */
    double filling = sb_clamp_double(
        (double)(sb_crowd_spawn_tick(params, params->agents - 1) - first), 0, ticks);
    int32_t mean_count = (sb_crowd_count_at(params, first) + count + 1) / 2;
    return work + filling * work_for_a_tick(step, mean_count) +
           (ticks - filling) * work_for_a_tick(step, count);
}

sb_cost sb_crowd_estimate(const void *checked, sb_format format) {
    const sb_crowd_params *params = checked;
    sb_timeline timeline = params->timeline;
    sb_cost cost = sb_saving_cost(&sb_crowd_generator, params);
    if (format == SB_FORMAT_PNG) {
        sb_cost picture = sb_crowd_picture_cost(params);
        cost = (sb_cost){cost.work + picture.work, picture.reply_bytes};
    }
    for (int64_t frame = 0; format == SB_FORMAT_JSON && frame < timeline.frames; frame++) {
        int64_t tick = timeline.tick + frame * timeline.every;
        double count = sb_crowd_count_at(params, tick);
        cost.work += REPLY_WORK_PER_AGENT * (count + 0.5);
        cost.reply_bytes +=
            FRAME_BYTES + (AGENT_BYTES + (tick < TEN_DIGITS ? 0 : AGENT_COUNTERS)) * count;
    }
    cost.work += work_to_reach(params, sb_timeline_last(timeline));
    cost.reply_bytes += sizeof ",'frames':[]";
    return cost;
}

/* Whole seconds, in which stepping costs several times what saving and storing do. */
int32_t sb_crowd_checkpoint_interval(const void *checked) {
    enum { STORE_WORK = 50000, TIMES = 8 };
    const sb_crowd_params *params = checked;
    double saving = STORE_WORK + SAVE_WORK_PER_AGENT * params->agents;
    double second = work_for_a_tick(step_cost_of(params), params->agents) * SB_TICKS_PER_SECOND;
    return (1 + (int32_t)(TIMES * saving / second)) * SB_TICKS_PER_SECOND;
}
