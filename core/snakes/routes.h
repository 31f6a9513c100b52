/* The routes that the AI chooses among, and how much an obstacle threatens each.
 *
 * A route turns as hard as it can for some steps, then runs straight. Seen from the head, routes
 * are the same for every snake, so one map says for every spot how near each route passes and how
 * soon. Weighing an obstacle against all of them is then one look-up and one vector maximum. */
#ifndef SEEDBED_SNAKES_ROUTES_H
#define SEEDBED_SNAKES_ROUTES_H

#include "snakes/game.h"

enum { ROUTES = 15 };

/* The steps of turning on each route, anticlockwise if positive. Ties go to the earlier route. */
static inline int32_t route_turn(int route) {
    static const int32_t turns[ROUTES] = {0,   1,  -1,  3,  -3,  6,  -6, 10,
                                          -10, 15, -15, 21, -21, 29, -29};
    return turns[route];
}

/* For each route, from 0 for no danger up to 255. The spare byte fills a vector register. */
typedef struct threats {
    uint8_t to[ROUTES + 1];
} threats;

/* A spot as a snake sees it, in millionths: x ahead of its head, and y to the left. */
typedef point sighting;

static inline sighting sight(const snake *viewer, point at) {
    int64_t x = at.x - viewer->head.x;
    int64_t y = at.y - viewer->head.y;
    return (sighting){(int32_t)((x * viewer->stride.x + y * viewer->stride.y) / STEP_LENGTH),
                      (int32_t)((y * viewer->stride.x - x * viewer->stride.y) / STEP_LENGTH)};
}

/* The map's border is harmless, and stands for all that lies beyond it. */
enum { MAP_SHIFT = 16, MAP_ROWS = 46, MAP_COLUMNS = 58, MAP_HEAD_ROW = 12 };

typedef struct route_map {
    threats cells[MAP_ROWS][MAP_COLUMNS];
} route_map;

/* NULL if the arena is exhausted. */
route_map *sb_snakes_map_routes(const sb_snakes *game, sb_arena *arena);

static inline int32_t map_row(int32_t ahead) {
    return sb_clamp(ahead + (MAP_HEAD_ROW << MAP_SHIFT), 0, (MAP_ROWS - 1) << MAP_SHIFT) >>
           MAP_SHIFT;
}

static inline int32_t map_column(int32_t left) {
    return sb_clamp(left + (MAP_COLUMNS / 2 << MAP_SHIFT), 0, (MAP_COLUMNS - 1) << MAP_SHIFT) >>
           MAP_SHIFT;
}

static inline void add_threat(threats *restrict total, const route_map *restrict map,
                              sighting obstacle) {
    const threats *cell = &map->cells[map_row(obstacle.x)][map_column(obstacle.y)];
#pragma GCC unroll 1 /* Unrolled first, it would no longer be seen as one vector operation. */
    for (size_t i = 0; i < sizeof total->to; i++) {
        total->to[i] = total->to[i] > cell->to[i] ? total->to[i] : cell->to[i];
    }
}

#endif
