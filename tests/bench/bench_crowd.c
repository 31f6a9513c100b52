/* Crowds: avoidance beside DetourCrowd, its quality, plain wandering, and how both scale. */
#include "crowd_peer.h"
#include "measure.h"

#include <math.h>
#include <stdio.h>

/* Twenty seconds in, the agents' trips are out of step. */
enum { WARM_TICKS = 1200 };

typedef struct scene {
    sb_arena arena;
    sb_crowd_params params;
    sb_crowd *crowd;
} scene;

/* The side of a field as dense as 1,000 agents on 64 by 64 metres. */
static double usual_side(int32_t agents) { return 64 * sqrt(agents / 1000.0); }

static scene scene_of(int32_t agents, double side, bool avoid, int32_t tick) {
    scene made = {.arena = sb_arena_make(NULL, 0, SB_NO_LIMIT),
                  .params = spread_crowd(sb_text_of("bench"), agents, side, avoid)};
    measure_require(sb_crowd_create(&made.params, &made.arena, NULL, &made.crowd));
    sb_crowd_advance(made.crowd, tick);
    return made;
}

static void step(void *crowd) { sb_crowd_step(crowd, false); }

static crowd_quality watch_scene(scene *watched, int32_t ticks) {
    return crowd_quality_of(watched->crowd, sb_decimal_value(watched->params.radius), ticks);
}

/* Gives the seconds that the peer takes for a tick. */
static double watch_peer(const scene *start, int32_t ticks, crowd_quality *quality) {
    int32_t agents = start->params.agents;
    crowd_peer *peer = crowd_peer_create(&start->params, start->crowd);
    crowd_watch watch = crowd_watch_start(agents, sb_decimal_value(start->params.radius));
    double seconds = 0;
    int32_t reached = 0;
    for (int32_t tick = 0; tick < ticks; tick++) {
        crowd_peer_spots(peer, watch.now);
        crowd_watch_tick(&watch);
        double before = measure_clock();
        reached += crowd_peer_step(peer);
        seconds += measure_clock() - before;
    }
    *quality = crowd_watch_end(&watch);
    quality->reached = (double)reached / agents;
    crowd_peer_destroy(peer);
    return seconds / ticks;
}

static void race_detour(int32_t agents, int32_t ticks) {
    scene ours = scene_of(agents, usual_side(agents), true, WARM_TICKS);
    crowd_quality theirs;
    double peer_seconds = watch_peer(&ours, ticks, &theirs);
    crowd_quality own = watch_scene(&ours, ticks);
    double seconds = measure_seconds(step, ours.crowd);
    char what[64];
    (void)snprintf(what, sizeof what, "crowd: avoidance, %d agents", agents);
    measure_report((measure_row){what, peer_seconds / seconds, "x DetourCrowd", AT_LEAST, 30},
                   "%.1f against %.2f M steps/s; overlaps a tick %.3f against %.3f; acceleration "
                   "%.2f against %.2f m/s2; targets an agent %.3f against %.3f",
                   agents / seconds / 1e6, agents / peer_seconds / 1e6, own.overlaps,
                   theirs.overlaps, own.acceleration, theirs.acceleration, own.reached,
                   theirs.reached);
    sb_arena_free(&ours.arena);
}

/* One minute of 1,000 agents, from tick 0. Only the usual density has goals. */
static void judge_quality(double side, bool has_goals) {
    enum { AGENTS = 1000, TICKS = 60 * SB_TICKS_PER_SECOND };
    scene avoiding = scene_of(AGENTS, side, true, 0);
    scene plain = scene_of(AGENTS, side, false, 0);
    crowd_quality with = watch_scene(&avoiding, TICKS);
    crowd_quality without = watch_scene(&plain, TICKS);
    const measure_row rows[] = {
        {"overlaps", with.overlaps, "pairs a tick", AT_MOST, 0.05},
        {"targets reached", 100 * with.reached / without.reached, "%", AT_LEAST, 85},
        {"mean acceleration", with.acceleration, "m/s2", AT_MOST, 4}};
    const double unavoided[] = {without.overlaps, 100, without.acceleration};
    for (size_t i = 0; i < SB_COUNT(rows); i++) {
        char what[80];
        (void)snprintf(what, sizeof what, "crowd: %s, 1000 agents on %g m square", rows[i].what,
                       side);
        measure_row row = rows[i];
        row.what = what;
        row.kind = has_goals ? row.kind : NO_GOAL;
        measure_report(row, "%.4g without avoid", unavoided[i]);
    }
    sb_arena_free(&avoiding.arena);
    sb_arena_free(&plain.arena);
}

typedef struct usage {
    double seconds, bytes;
} usage;

static usage usage_of(int32_t agents, bool avoid) {
    enum { SETTLED_TICKS = 240 };
    scene measured = scene_of(agents, usual_side(agents), avoid, SETTLED_TICKS);
    usage used = {measure_seconds(step, measured.crowd), (double)measured.arena.peak};
    sb_arena_free(&measured.arena);
    return used;
}

static void judge_scaling(const char *name, bool avoid) {
    usage fewer = {0};
    for (int32_t agents = 1000; agents <= SB_CROWD_MAX_AGENTS; agents *= 10) {
        usage used = usage_of(agents, avoid);
        char what[80];
        (void)snprintf(what, sizeof what, "crowd: %s, %d agents", name, agents);
        if (!avoid) {
            measure_report(
                (measure_row){what, agents / used.seconds / 1e6, "M steps/s", AT_LEAST, 100},
                "%.2f ns a step", used.seconds / agents * 1e9);
        }
        if (fewer.seconds > 0) {
            double time = used.seconds / fewer.seconds;
            double memory = used.bytes / fewer.bytes;
            (void)snprintf(what, sizeof what, "crowd: %s, %d agents over %d", name, agents,
                           agents / 10);
            measure_report((measure_row){what, fmax(time, memory), "x the cost", AT_MOST, 15},
                           "time %.1fx, memory %.1fx; %.1f M steps/s", time, memory,
                           agents / used.seconds / 1e6);
        }
        fewer = used;
    }
}

int main(void) {
    race_detour(1000, 1200);
    race_detour(10000, 180);
    judge_quality(128, false);
    judge_quality(64, true);
    judge_quality(45, false);
    judge_quality(32, false);
    judge_scaling("wandering", false);
    judge_scaling("avoidance", true);
    return 0;
}
