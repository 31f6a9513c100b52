/* Crowds that find their way: their speed beside DetourCrowd, and how they scale.
 *
 * With the argument "quality" it runs both for ten minutes on each scene instead, which takes five
 * minutes. DetourCrowd then gets a town of a tenth the size. With "quality all" it also gets the
 * whole town, for which it needs most of an hour. */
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

typedef struct contest {
    const char *name;
    walk_scene *scene;
    int32_t line_x;
    double least_percent; /* Of the goals that lone agents reach, or 0. */
    bool lacks_peer;
} contest;

static void report_quality(const contest *held, const char *maker, walk_verdict verdict,
                           double lone, double least_percent) {
    char what[80];
    (void)snprintf(what, sizeof what, "/crowd: %s, %s", held->name, maker);
    measure_report((measure_row){what, 100 * verdict.goals / lone, "% of lone goals",
                                 least_percent > 0 ? AT_LEAST : NO_GOAL, least_percent},
                   "%.2f%% overlapping; %.3f m into walls; top speed %.2fx; %.2f crossings a "
                   "second, %.0f%% on the right; paths %.2fx; longest stall %.0f s, and errand "
                   "%.0f s",
                   100 * verdict.overlapping, verdict.wall_depth, verdict.top_speed,
                   verdict.crossings, 100 * verdict.on_the_right, verdict.detour,
                   verdict.longest_stall, verdict.longest_errand);
}

static void compare(contest held) {
    walk_scene *scene = held.scene;
    bool is_large = scene->params.agents >= 1000;
    walk_trial trial = {.ticks = 10 * TICKS_PER_MINUTE,
                        .judged_ticks = 2 * TICKS_PER_MINUTE,
                        .every = is_large ? 61 : 13,
                        .line_x = held.line_x,
                        .measures_paths = !is_large};
    double lone = walk_lone_goals(scene, 150);
    report_quality(&held, "Seedbed", walk_judge_scene(scene, trial), lone, held.least_percent);
    if (!held.lacks_peer) {
        walk_subject peer = tile_crowd_peer_create(scene, walk_scene_start(scene, &scene->arena));
        report_quality(&held, "DetourCrowd", walk_judge(scene, peer, trial), lone, 0);
        tile_crowd_peer_destroy(peer);
    }
    walk_scene_free(scene);
}

static walk_scene *mixed(walk_scene *scene) {
    walk_scene_mix(scene);
    return scene;
}

static void compare_quality(bool has_time) {
    enum { CORRIDOR_X = HALL_SIDE + 10 };
    const contest contests[] = {
        {"dungeon", walk_dungeon("dun1", 200), .least_percent = 85},
        {"town", walk_town(256, 1, 10000), .least_percent = 75, .lacks_peer = !has_time},
        {"gate of 1 m", walk_gate(1, 60), .line_x = GATE_X},
        {"gate of 2 m", walk_gate(2, 90), .line_x = GATE_X},
        {"corridor of 2 m", walk_corridor(20, 2, 120), .line_x = CORRIDOR_X},
        {"corridor of 1 m", walk_corridor(30, 1, 60), .line_x = CORRIDOR_X},
        {"corridor of 1 m, mixed", mixed(walk_corridor(30, 1, 60)), .line_x = CORRIDOR_X},
        {"dungeon, mixed", mixed(walk_dungeon("dun1", 200)), .line_x = 0},
        {"small town", walk_town(81, 1, 1000), .least_percent = 75}};
    for (size_t i = 0; i < SB_COUNT(contests); i++) {
        compare(contests[i]);
    }
}

int main(int count, char **arguments) {
    if (count > 1 && strcmp(arguments[1], "quality") == 0) {
        compare_quality(count > 2 && strcmp(arguments[2], "all") == 0);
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
