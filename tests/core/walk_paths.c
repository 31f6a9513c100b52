#include "walk_paths.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_CORNERS = 4096, MOST_EDGES = 1 << 18 };

/* How far a way stays from the corners that it bends round. */
#define CLEARANCE 0.001

struct walk_paths {
    const walk_plan *plan;
    int32_t count;
    walk_point corners[MOST_CORNERS];
    int32_t first_edge[MOST_CORNERS + 1];
    int32_t edges[MOST_EDGES];

    double distances[MOST_CORNERS];
    int32_t queue[MOST_CORNERS];
    bool is_queued[MOST_CORNERS];
};

double walk_distance(walk_point a, walk_point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

static bool sees(const walk_plan *plan, walk_point from, walk_point to) {
    int32_t x = (int32_t)from.x;
    int32_t y = (int32_t)from.z;
    while (walk_plan_is_open(plan, x, y) && (x != (int32_t)to.x || y != (int32_t)to.z)) {
        double across = fabs((x + (to.x > from.x) - from.x) * (to.z - from.z));
        double along = fabs((y + (to.z > from.z) - from.z) * (to.x - from.x));
        if (y == (int32_t)to.z || (x != (int32_t)to.x && across < along)) {
            x += to.x > from.x ? 1 : -1;
        } else {
            y += to.z > from.z ? 1 : -1;
        }
    }
    return walk_plan_is_open(plan, x, y);
}

static void add_corners_of(walk_paths *paths, int32_t x, int32_t y) {
    const walk_plan *plan = paths->plan;
    for (int32_t corner = 0; corner < 4 && walk_plan_is_open(plan, x, y); corner++) {
        int32_t east = corner % 2 * 2 - 1;
        int32_t north = corner / 2 * 2 - 1;
        if (walk_plan_is_open(plan, x + east, y) && walk_plan_is_open(plan, x, y + north) &&
            !walk_plan_is_open(plan, x + east, y + north)) {
            if (paths->count == MOST_CORNERS) {
                abort();
            }
            paths->corners[paths->count++] = (walk_point){x + 0.5 + east * (0.5 - CLEARANCE),
                                                          y + 0.5 + north * (0.5 - CLEARANCE)};
        }
    }
}

walk_paths *walk_paths_create(const walk_plan *plan, sb_arena *arena) {
    walk_paths *paths = SB_NEW(arena, walk_paths, 1);
    if (paths == NULL) {
        abort();
    }
    paths->plan = plan;
    for (int32_t tile = 0; tile < plan->width * plan->height; tile++) {
        add_corners_of(paths, tile % plan->width, tile / plan->width);
    }
    int32_t edges = 0;
    for (int32_t from = 0; from < paths->count; from++) {
        for (int32_t to = 0; to < paths->count; to++) {
            if (edges == MOST_EDGES) {
                abort();
            }
            paths->edges[edges] = to;
            edges += to != from && sees(plan, paths->corners[from], paths->corners[to]);
        }
        paths->first_edge[from + 1] = edges;
    }
    return paths;
}

/* Bellman and Ford's method, with a queue of the corners that have come nearer. */
static void measure_from(walk_paths *paths, walk_point from) {
    uint32_t end = 0;
    for (int32_t i = 0; i < paths->count; i++) {
        paths->is_queued[i] = sees(paths->plan, from, paths->corners[i]);
        paths->distances[i] =
            paths->is_queued[i] ? walk_distance(from, paths->corners[i]) : HUGE_VAL;
        paths->queue[end] = i;
        end += paths->is_queued[i];
    }
    for (uint32_t next = 0; next < end; next++) {
        int32_t corner = paths->queue[next % MOST_CORNERS];
        paths->is_queued[corner] = false;
        for (int32_t edge = paths->first_edge[corner]; edge < paths->first_edge[corner + 1];
             edge++) {
            int32_t other = paths->edges[edge];
            double distance = paths->distances[corner] +
                              walk_distance(paths->corners[corner], paths->corners[other]);
            if (distance < paths->distances[other] - 1e-9) {
                paths->distances[other] = distance;
                if (!paths->is_queued[other]) {
                    paths->is_queued[other] = true;
                    paths->queue[end++ % MOST_CORNERS] = other;
                }
            }
        }
    }
}

double walk_paths_shortest(walk_paths *paths, walk_point from, walk_point to) {
    if (sees(paths->plan, from, to)) {
        return walk_distance(from, to);
    }
    measure_from(paths, from);
    double shortest = HUGE_VAL;
    for (int32_t i = 0; i < paths->count; i++) {
        double distance = paths->distances[i] + walk_distance(paths->corners[i], to);
        shortest =
            distance < shortest && sees(paths->plan, to, paths->corners[i]) ? distance : shortest;
    }
    return shortest;
}
