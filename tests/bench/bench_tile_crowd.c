/* Crowds that find their way: their speed beside DetourCrowd, and how they scale.
 *
 * With the argument "quality" it runs both for ten minutes on each scene instead, which takes some
 * minutes. DetourCrowd sits out the town, for which it would need over half an hour. */
#include "measure.h"
#include "tile_crowd_peer.h"

#include <stdio.h>
#include <string.h>

typedef struct race {
    const char *name;
    int32_t warm_ticks, own_ticks, peer_ticks;
} race;

static double step_seconds(const walk_scene *scene, walk_subject subject, int32_t from,
                           int32_t ticks) {
    subject.advance(subject.crowd, from);
    double before = measure_clock();
    subject.advance(subject.crowd, from + ticks);
    return (measure_clock() - before) / ticks / scene->params.agents;
}

/* Both start from the same crowd, once it is under way. Ours runs for long enough that its fields
 * are made again. */
static void race_detour(walk_scene *scene, race plan) {
    enum { PEER_WARM_TICKS = 20 };
    sb_tile_crowd *crowd = walk_scene_start(scene, &scene->arena);
    sb_tile_crowd_advance(crowd, plan.warm_ticks);
    walk_subject peer = tile_crowd_peer_create(scene, crowd);
    double theirs = step_seconds(scene, peer, PEER_WARM_TICKS, plan.peer_ticks);
    double ours = step_seconds(scene, walk_subject_of(crowd), plan.warm_ticks, plan.own_ticks);
    measure_report((measure_row){plan.name, theirs / ours, "x DetourCrowd", AT_LEAST, 30},
                   "%.1f against %.2f M steps/s", 1e-6 / ours, 1e-6 / theirs);
    tile_crowd_peer_destroy(peer);
    walk_scene_free(scene);
}

static double tick_seconds_in_town(int32_t side, int32_t agents) {
    enum { WARM_TICKS = 600, TICKS = 1200 };
    walk_scene *scene = walk_town(side, 1, agents);
    walk_subject subject = walk_subject_of(walk_scene_start(scene, &scene->arena));
    double seconds = agents * step_seconds(scene, subject, WARM_TICKS, TICKS);
    walk_scene_free(scene);
    return seconds;
}

static void judge_scaling(void) {
    double most = tick_seconds_in_town(256, 10000);
    double as_dense = tick_seconds_in_town(81, 1000);
    double same_town = tick_seconds_in_town(256, 1000);
    measure_report((measure_row){"/crowd: 10000 agents over 1000, as dense", most / as_dense,
                                 "x the time", AT_MOST, 15},
                   "%.3f against %.3f ms a tick", 1e3 * most, 1e3 * as_dense);
    measure_report((measure_row){"/crowd: 10000 agents over 1000, in one town", most / same_town,
                                 "x the time", AT_MOST, 15},
                   "%.3f against %.3f ms a tick", 1e3 * most, 1e3 * same_town);
}

static void report_quality(const char *name, const char *maker, walk_verdict verdict, double lone) {
    char what[80];
    (void)snprintf(what, sizeof what, "/crowd: %s, %s", name, maker);
    measure_report((measure_row){what, 100 * verdict.goals / lone, "% of lone goals", NO_GOAL, 0},
                   "%.2f%% overlapping; top speed %.2fx; %.2f crossings a second, %.0f%% on the "
                   "right; paths %.2fx; longest stall %.0f s",
                   100 * verdict.overlapping, verdict.top_speed, verdict.crossings,
                   100 * verdict.on_the_right, verdict.detour, verdict.longest_stall);
}

static void compare(const char *name, walk_scene *scene, int32_t line_x) {
    bool is_large = scene->params.agents > 1000;
    walk_trial trial = {.ticks = 10 * TICKS_PER_MINUTE,
                        .judged_ticks = 2 * TICKS_PER_MINUTE,
                        .every = is_large ? 61 : 13,
                        .line_x = line_x,
                        .measures_paths = !is_large};
    double lone = walk_lone_goals(scene, 150);
    report_quality(name, "Seedbed", walk_judge_scene(scene, trial), lone);
    if (!is_large) {
        walk_subject peer = tile_crowd_peer_create(scene, walk_scene_start(scene, &scene->arena));
        report_quality(name, "DetourCrowd", walk_judge(scene, peer, trial), lone);
        tile_crowd_peer_destroy(peer);
    }
    walk_scene_free(scene);
}

static void compare_quality(void) {
    walk_scene *mixed = walk_corridor(30, 1, 60);
    walk_scene_mix(mixed);
    compare("dungeon", walk_dungeon("dun1", 200), 0);
    compare("gate of 1 m", walk_gate(1, 60), GATE_X);
    compare("gate of 2 m", walk_gate(2, 90), GATE_X);
    compare("corridor of 4 m", walk_corridor(30, 4, 100), HALL_SIDE + 15);
    compare("corridor of 1 m", walk_corridor(30, 1, 60), HALL_SIDE + 15);
    compare("corridor of 1 m, mixed", mixed, HALL_SIDE + 15);
    compare("town", walk_town(256, 1, 10000), 0);
}

int main(int count, char **arguments) {
    if (count > 1 && strcmp(arguments[1], "quality") == 0) {
        compare_quality();
        return 0;
    }
    race_detour(walk_dungeon("dun1", 200), (race){.name = "/crowd: 200 agents in a dungeon",
                                                  .warm_ticks = 3600,
                                                  .own_ticks = 18000,
                                                  .peer_ticks = 1200});
    race_detour(walk_town(256, 1, 10000), (race){.name = "/crowd: 10000 agents in a town",
                                                 .warm_ticks = 1790,
                                                 .own_ticks = 1800,
                                                 .peer_ticks = 40});
    judge_scaling();
    return 0;
}
