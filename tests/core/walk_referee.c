#include "walk_referee.h"

#include "walk_paths.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct watched {
    sb_tile_crowd_agent last;
    double radius, speed;
    int32_t next_in_tile;
    int32_t reached_at, moved_at; /* Ticks. */
    walk_point resting_place, trip_start;
    double trip_length;
} watched;

typedef struct referee {
    const walk_scene *scene;
    walk_trial trial;
    watched *agents;
    int32_t *first_in_tile; /* Ids plus one. */
    walk_paths *paths;
    walk_verdict verdict;
    double bodies, walked, shortest;
} referee;

static void advance_own(void *crowd, int32_t tick) { sb_tile_crowd_advance(crowd, tick); }

static sb_tile_crowd_agent own_agent_at(const void *crowd, int32_t id) {
    return sb_tile_crowd_agent_at(crowd, id);
}

walk_subject walk_subject_of(sb_tile_crowd *crowd) {
    return (walk_subject){crowd, advance_own, own_agent_at};
}

static walk_point point_of(sb_tile_crowd_agent agent) { return (walk_point){agent.x, agent.z}; }

static double depth_in_walls(const walk_plan *plan, walk_point at, double radius) {
    double nearest = radius;
    for (int32_t y = (int32_t)floor(at.z - radius); y < at.z + radius; y++) {
        for (int32_t x = (int32_t)floor(at.x - radius); x < at.x + radius; x++) {
            if (!walk_plan_is_open(plan, x, y)) {
                walk_point edge = {fmin(fmax(at.x, x), x + 1), fmin(fmax(at.z, y), y + 1)};
                nearest = fmin(nearest, walk_distance(at, edge));
            }
        }
    }
    return radius - nearest;
}

static void count_crossing(referee *judge, walk_point from, walk_point to) {
    int32_t line = judge->trial.line_x;
    if (line == 0 || (from.x < line + 0.5) == (to.x < line + 0.5)) {
        return;
    }
    int32_t low = (int32_t)to.z;
    int32_t high = low;
    while (walk_plan_is_open(&judge->scene->plan, line, low - 1)) {
        low--;
    }
    while (walk_plan_is_open(&judge->scene->plan, line, high)) {
        high++;
    }
    judge->verdict.crossings++;
    judge->verdict.on_the_right += (to.x > from.x) == (2 * to.z < low + high);
}

static void count_trip(referee *judge, watched *self, sb_tile_crowd_agent now, bool is_judged) {
    self->trip_length += walk_distance(point_of(self->last), point_of(now));
    if (now.targets_reached > self->last.targets_reached && is_judged && judge->paths != NULL) {
        judge->walked += self->trip_length;
        judge->shortest += walk_paths_shortest(judge->paths, self->trip_start, point_of(now));
    }
    if (now.activity != SB_ACTIVITY_WALKING || now.targets_reached > self->last.targets_reached) {
        self->trip_start = point_of(now);
        self->trip_length = 0;
    }
}

static void watch_agent(referee *judge, watched *self, sb_tile_crowd_agent now, int32_t tick,
                        int32_t ticks_since) {
    walk_verdict *verdict = &judge->verdict;
    bool is_judged = tick > judge->trial.ticks - judge->trial.judged_ticks;
    int32_t reached = now.targets_reached - self->last.targets_reached;
    verdict->goals += is_judged ? reached : 0;
    self->reached_at = reached > 0 ? tick : self->reached_at;
    verdict->longest_errand =
        fmax(verdict->longest_errand, (double)(tick - self->reached_at) / SB_TICKS_PER_SECOND);
    if (now.activity != SB_ACTIVITY_WALKING ||
        walk_distance(self->resting_place, point_of(now)) > 1) {
        self->resting_place = point_of(now);
        self->moved_at = tick;
    }
    verdict->longest_stall =
        fmax(verdict->longest_stall, (double)(tick - self->moved_at) / SB_TICKS_PER_SECOND);
    if (now.activity == SB_ACTIVITY_ABSENT) {
        /* It may have arrived and left between two looks. */
        now.x = self->last.x;
        now.z = self->last.z;
        count_trip(judge, self, now, is_judged);
        return;
    }
    verdict->wall_depth =
        fmax(verdict->wall_depth, depth_in_walls(&judge->scene->plan, point_of(now), self->radius));
    if (self->last.activity == SB_ACTIVITY_ABSENT) {
        self->trip_start = point_of(now);
        self->trip_length = 0;
        return;
    }
    double step = walk_distance(point_of(self->last), point_of(now)) / ticks_since;
    verdict->top_speed = fmax(verdict->top_speed, step * SB_TICKS_PER_SECOND / self->speed);
    count_trip(judge, self, now, is_judged);
    if (is_judged) {
        count_crossing(judge, point_of(self->last), point_of(now));
    }
}

static bool overlaps(const referee *judge, const watched *self) {
    const walk_plan *plan = &judge->scene->plan;
    for (int32_t near = 0; near < 9; near++) {
        int32_t x = (int32_t)self->last.x + near % 3 - 1;
        int32_t y = (int32_t)self->last.z + near / 3 - 1;
        int32_t id = walk_plan_is_open(plan, x, y) ? judge->first_in_tile[y * plan->width + x] : 0;
        for (; id != 0; id = judge->agents[id - 1].next_in_tile) {
            const watched *other = &judge->agents[id - 1];
            if (other != self && walk_distance(point_of(self->last), point_of(other->last)) <
                                     0.9 * (self->radius + other->radius)) {
                return true;
            }
        }
    }
    return false;
}

static int32_t *tile_under(const referee *judge, const watched *self) {
    return &judge->first_in_tile[(int32_t)self->last.z * judge->scene->plan.width +
                                 (int32_t)self->last.x];
}

static void count_overlaps(referee *judge) {
    int32_t agents = judge->scene->params.agents;
    for (int32_t id = 0; id < agents; id++) {
        watched *self = &judge->agents[id];
        if (self->last.activity != SB_ACTIVITY_ABSENT) {
            self->next_in_tile = *tile_under(judge, self);
            *tile_under(judge, self) = id + 1;
        }
    }
    for (int32_t id = 0; id < agents; id++) {
        if (judge->agents[id].last.activity != SB_ACTIVITY_ABSENT) {
            judge->bodies++;
            judge->verdict.overlapping += overlaps(judge, &judge->agents[id]);
        }
    }
    for (int32_t id = 0; id < agents; id++) {
        *tile_under(judge, &judge->agents[id]) = 0;
    }
}

static void look(referee *judge, walk_subject subject, int32_t tick, int32_t ticks_since) {
    const sb_tile_crowd_params *params = &judge->scene->params;
    subject.advance(subject.crowd, tick);
    for (int32_t id = 0; id < params->agents; id++) {
        watched *self = &judge->agents[id];
        sb_tile_crowd_agent now = subject.agent_at(subject.crowd, id);
        bool has_kinds = params->kinds.count > 0;
        self->radius =
            sb_decimal_value(has_kinds ? params->kinds.items[now.kind].radius : params->radius);
        self->speed =
            sb_decimal_value(has_kinds ? params->kinds.items[now.kind].speed : params->move_speed);
        watch_agent(judge, self, now, tick, ticks_since);
        self->last = now;
    }
}

walk_verdict walk_judge(const walk_scene *scene, walk_subject subject, walk_trial trial) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    referee judge = {.scene = scene, .trial = trial};
    judge.agents = SB_NEW(&arena, watched, scene->params.agents);
    judge.first_in_tile = SB_NEW(&arena, int32_t, scene->plan.width * scene->plan.height);
    judge.paths = trial.measures_paths ? walk_paths_create(&scene->plan, &arena) : NULL;
    if (judge.agents == NULL || judge.first_in_tile == NULL) {
        abort();
    }
    look(&judge, subject, 0, 1);
    for (int32_t tick = trial.every; tick <= trial.ticks; tick += trial.every) {
        look(&judge, subject, tick - 1, trial.every - 1);
        look(&judge, subject, tick, 1);
        if (tick > trial.ticks - trial.judged_ticks) {
            count_overlaps(&judge);
        }
    }
    walk_verdict verdict = judge.verdict;
    verdict.goals *= (double)TICKS_PER_MINUTE / trial.judged_ticks / scene->params.agents;
    verdict.overlapping /= fmax(judge.bodies, 1);
    verdict.detour = judge.walked / fmax(judge.shortest, 1);
    verdict.on_the_right /= fmax(verdict.crossings, 1);
    verdict.crossings *= (double)SB_TICKS_PER_SECOND / trial.judged_ticks;
    sb_arena_free(&arena);
    return verdict;
}

walk_verdict walk_judge_scene(const walk_scene *scene, walk_trial trial) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    walk_verdict verdict =
        walk_judge(scene, walk_subject_of(walk_scene_start(scene, &arena)), trial);
    sb_arena_free(&arena);
    return verdict;
}

double walk_lone_goals(const walk_scene *scene, int32_t runs) {
    enum { FIRST_MINUTE = 2, MINUTES = 8 };
    walk_scene *lone = malloc(sizeof *lone);
    if (lone == NULL) {
        abort();
    }
    *lone = *scene;
    lone->params.agents = 1;
    double goals = 0;
    for (int32_t run = 0; run < runs; run++) {
        char variant[16];
        (void)snprintf(variant, sizeof variant, "%d", (int)run);
        lone->params.variant = sb_text_of(variant);
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_tile_crowd *crowd = walk_scene_start(lone, &arena);
        sb_tile_crowd_advance(crowd, FIRST_MINUTE * TICKS_PER_MINUTE);
        goals -= sb_tile_crowd_agent_at(crowd, 0).targets_reached;
        sb_tile_crowd_advance(crowd, (FIRST_MINUTE + MINUTES) * TICKS_PER_MINUTE);
        goals += sb_tile_crowd_agent_at(crowd, 0).targets_reached;
        sb_arena_free(&arena);
    }
    free(lone);
    return goals / runs / MINUTES;
}
