#include "snakes/routes.h"

#include <stdlib.h>

/* Version 1. An obstacle that a route would hit threatens it fully, less a little for each step
 * until then. A near miss counts for a share of that, which fades with the gap. */
enum {
    STRAIGHT_STEPS = 24, /* The length of a route, to which each step of turning adds one... */
    LONGEST_STEPS = 30,  /* ...up to this. */
    SAMPLE_STEPS = 3,
    DEADLY_WITHIN = 280000,
    SAFE_BEYOND = 420000,
    GREATEST_THREAT = 255,
    THREAT_LOST_PER_STEP = 5,
    NEAR_MISS_PERCENT = 65,
};

/* Marks the threat of each cell near `passing`, where the route is after `steps`. */
static void mark_near(route_map *map, int route, sighting passing, int32_t steps) {
    const int64_t fade = squared(SAFE_BEYOND) - squared(DEADLY_WITHIN);
    int64_t urgency = GREATEST_THREAT - THREAT_LOST_PER_STEP * steps;
    int32_t last_row = sb_min(map_row(passing.x + SAFE_BEYOND), MAP_ROWS - 2);
    int32_t last_column = sb_min(map_column(passing.y + SAFE_BEYOND), MAP_COLUMNS - 2);
    for (int32_t row = sb_max(map_row(passing.x - SAFE_BEYOND), 1); row <= last_row; row++) {
        for (int32_t column = sb_max(map_column(passing.y - SAFE_BEYOND), 1); column <= last_column;
             column++) {
            sighting centre = {(2 * (row - MAP_HEAD_ROW) + 1) * (1 << MAP_SHIFT) / 2,
                               (2 * column + 1 - MAP_COLUMNS) * (1 << MAP_SHIFT) / 2};
            int64_t depth = squared(SAFE_BEYOND) - distance_squared(centre, passing);
            int32_t threat =
                (int32_t)(depth >= fade ? urgency
                                        : urgency * depth / fade * NEAR_MISS_PERCENT / 100);
            uint8_t *cell = &map->cells[row][column].to[route];
            *cell = (uint8_t)sb_max(*cell, threat);
        }
    }
}

route_map *sb_snakes_map_routes(const sb_snakes *game, sb_arena *arena) {
    route_map *map = SB_NEW(arena, route_map, 1);
    for (int route = 0; map != NULL && route < ROUTES; route++) {
        int32_t length = sb_min(STRAIGHT_STEPS + abs(route_turn(route)), LONGEST_STEPS);
        sighting passing = {0, 0};
        for (int32_t steps = 1; steps <= length; steps++) {
            int32_t turned = sb_clamp(route_turn(route), -steps, steps);
            passing = moved(passing, sb_snakes_stride(game, turned * MAX_TURN), 1);
            if (steps % SAMPLE_STEPS == 0) {
                mark_near(map, route, passing, steps);
            }
        }
    }
    return map;
}
