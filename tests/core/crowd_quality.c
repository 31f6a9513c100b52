#include "crowd_quality.h"

#include <math.h>
#include <stdlib.h>

crowd_watch crowd_watch_start(int32_t count, double radius) {
    crowd_spot *spots = calloc(3 * (size_t)count, sizeof *spots);
    int32_t *order = calloc((size_t)count, sizeof *order);
    if (spots == NULL || order == NULL) {
        abort();
    }
    for (int32_t id = 0; id < count; id++) {
        order[id] = id;
    }
    return (crowd_watch){.count = count,
                         .radius = radius,
                         .now = spots,
                         .before = spots + count,
                         .earlier = spots + 2 * count,
                         .order = order};
}

/* By insertion, as little changes in a tick. */
static void sort_by_x(const crowd_watch *watch) {
    for (int32_t i = 1; i < watch->count; i++) {
        int32_t id = watch->order[i];
        int32_t at = i;
        for (; at > 0 && watch->now[watch->order[at - 1]].x > watch->now[id].x; at--) {
            watch->order[at] = watch->order[at - 1];
        }
        watch->order[at] = id;
    }
}

static int count_overlaps(const crowd_watch *watch) {
    sort_by_x(watch);
    double limit = 0.9 * 2 * watch->radius;
    int overlaps = 0;
    for (int32_t i = 0; i < watch->count; i++) {
        crowd_spot spot = watch->now[watch->order[i]];
        double x = 0;
        for (int32_t j = i + 1; j < watch->count && x < limit; j++) {
            x = watch->now[watch->order[j]].x - spot.x;
            double z = watch->now[watch->order[j]].z - spot.z;
            overlaps += x * x + z * z < limit * limit;
        }
    }
    return overlaps;
}

void crowd_watch_tick(crowd_watch *watch) {
    watch->overlaps += count_overlaps(watch);
    for (int32_t i = 0; i < watch->count; i++) {
        double x = watch->now[i].x - 2.0 * watch->before[i].x + watch->earlier[i].x;
        double z = watch->now[i].z - 2.0 * watch->before[i].z + watch->earlier[i].z;
        if (watch->ticks >= 2) {
            watch->acceleration += sqrt(x * x + z * z) * SB_TICKS_PER_SECOND * SB_TICKS_PER_SECOND;
        }
        watch->earlier[i] = watch->before[i];
        watch->before[i] = watch->now[i];
    }
    watch->ticks++;
}

crowd_quality crowd_watch_end(crowd_watch *watch) {
    free(watch->now);
    free(watch->order);
    return (crowd_quality){.overlaps = watch->overlaps / watch->ticks,
                           .acceleration = watch->acceleration / (watch->ticks - 2) / watch->count};
}

static void add_targets(const sb_crowd *crowd, double sign, crowd_quality *quality) {
    int32_t count = sb_crowd_count(crowd);
    for (int32_t id = 0; id < count; id++) {
        sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
        /* The first target is where the agent appeared, and no achievement. */
        quality->reached += sign * (agent.targets_reached - (agent.targets_reached > 0));
        quality->abandoned += sign * agent.targets_abandoned;
    }
}

crowd_quality crowd_quality_of(sb_crowd *crowd, double radius, int32_t ticks) {
    crowd_watch watch = crowd_watch_start(sb_crowd_count(crowd), radius);
    crowd_quality targets = {0};
    add_targets(crowd, -1, &targets);
    for (int32_t tick = 0; tick < ticks; tick++) {
        for (int32_t id = 0; id < watch.count; id++) {
            sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
            watch.now[id] = (crowd_spot){agent.x, agent.z};
        }
        crowd_watch_tick(&watch);
        sb_crowd_step(crowd, false);
    }
    add_targets(crowd, 1, &targets);
    crowd_quality quality = crowd_watch_end(&watch);
    quality.reached = targets.reached / watch.count;
    quality.abandoned = targets.abandoned / watch.count;
    return quality;
}

sb_crowd_params spread_crowd(sb_text seed, int32_t agents, double side, bool avoid) {
    sb_crowd_params params = sb_crowd_defaults();
    params.seed = seed;
    params.agents = agents;
    params.spawn_interval = 0;
    params.range = SB_EXACT(side / 2);
    params.avoid = avoid;
    return params;
}
