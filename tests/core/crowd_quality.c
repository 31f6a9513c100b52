#include "crowd_quality.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

crowd_watch crowd_watch_start(int32_t count, double radius) {
    crowd_spot *spots = calloc(4 * (size_t)count, sizeof *spots);
    if (spots == NULL) {
        abort();
    }
    return (crowd_watch){.count = count,
                         .radius = radius,
                         .now = spots,
                         .before = spots + count,
                         .earlier = spots + 2 * count,
                         .sorted = spots + 3 * count};
}

static int by_x(const void *a, const void *b) {
    float difference = ((const crowd_spot *)a)->x - ((const crowd_spot *)b)->x;
    return (difference > 0) - (difference < 0);
}

static int count_overlaps(const crowd_watch *watch) {
    crowd_spot *spots = memcpy(watch->sorted, watch->now, (size_t)watch->count * sizeof *spots);
    qsort(spots, (size_t)watch->count, sizeof *spots, by_x);
    double limit = 0.9 * 2 * watch->radius;
    int overlaps = 0;
    for (int32_t a = 0; a < watch->count; a++) {
        for (int32_t b = a + 1; b < watch->count && spots[b].x - spots[a].x < limit; b++) {
            double x = spots[b].x - spots[a].x;
            double z = spots[b].z - spots[a].z;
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
    params.timeline.tick = 0;
    params.agents = agents;
    params.spawn_interval = 0;
    params.range = SB_EXACT(side / 2);
    params.avoid = avoid;
    return params;
}
