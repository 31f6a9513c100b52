/* A cell is queued once, when the front first touches it, and solved once, when its turn comes.
 * By then the neighbours that it depends on are solved, so no distance is ever revised. The queue
 * is a ring of buckets, each a list that is linked through the cells. */
#include "kit/flow_field.h"

#include <assert.h>
#include <string.h>

/* Distances count 128ths of a plain cell. */
enum { UNITS_PER_COST = 8, BUCKET_UNITS = 8, BUCKETS = 256 };
static_assert(SB_MAX_COST * UNITS_PER_COST / BUCKET_UNITS < BUCKETS - 1, "the ring holds one step");

#define UNTOUCHED UINT32_MAX
#define QUEUED (UINT32_MAX - 1)

typedef struct front {
    sb_marcher marcher;
    int32_t buckets[BUCKETS]; /* Cell 0 is in the border, so 0 ends a list. */
    uint32_t now;             /* The bucket whose turn it is. */
    int32_t waiting;
} front;

sb_status sb_marcher_create(const sb_walk_grid *grid, sb_arena *arena, sb_marcher *out) {
    assert(sb_walk_grid_size(grid) <= SB_MAX_FLOW_CELLS);
    out->distances = SB_TAKE(arena, uint32_t, sb_walk_grid_size(grid));
    out->links = SB_TAKE(arena, int32_t, sb_walk_grid_size(grid));
    return out->distances != NULL && out->links != NULL ? SB_OK : SB_NO_MEMORY;
}

SB_INLINE void touch_neighbours(front *wave, const sb_walk_grid *grid, const uint8_t *costs,
                                int32_t cell) {
    uint32_t *distances = wave->marcher.distances;
    for (sb_way way = 0; way < SB_WAY_COUNT; way++) {
        int32_t next = cell + sb_way_offset(grid, way);
        if ((distances[next] == UNTOUCHED) & !(grid->cells[next] & SB_CELL_SOLID)) {
            uint32_t due =
                (distances[cell] + costs[next] * (uint32_t)UNITS_PER_COST) / BUCKET_UNITS;
            int32_t *bucket = &wave->buckets[(due > wave->now ? due : wave->now + 1) % BUCKETS];
            distances[next] = QUEUED;
            wave->marcher.links[next] = *bucket;
            *bucket = next;
            wave->waiting++;
        }
    }
}

/* Solves the eikonal equation from the nearer neighbour on each axis, and gives the slope. */
SB_INLINE uint8_t solve(uint32_t *distance, int32_t width, uint32_t cost) {
    bool west = distance[-1] < distance[1];
    bool south = distance[-width] < distance[width];
    uint32_t across = west ? distance[-1] : distance[1];
    uint32_t along = south ? distance[-width] : distance[width];
    uint32_t nearer = across < along ? across : along;
    uint32_t lag = (across < along ? along : across) - nearer;
    lag = lag < cost ? lag : cost;
    uint32_t rise = (lag + (uint32_t)sqrtf((float)(2 * cost * cost - lag * lag)) + 1) / 2;
    *distance = nearer + rise;
    /* With a lag of a whole cost, the rise is that cost, and every step goes to the nearer one. */
    uint32_t lesser = SB_SLOPE_STEPS * (rise - lag) / (2 * rise - lag);
    uint32_t steps = across < along ? SB_SLOPE_STEPS - lesser : lesser;
    return (uint8_t)(steps | (west ? SB_SLOPE_WEST : 0U) | (south ? SB_SLOPE_SOUTH : 0U));
}

void sb_flow_field_make(const sb_walk_grid *grid, sb_marcher marcher, const uint8_t *costs,
                        int32_t goal, uint8_t *slopes) {
    front wave = {.marcher = marcher};
    memset(marcher.distances, UINT8_MAX, (size_t)sb_walk_grid_size(grid) * sizeof(uint32_t));
    marcher.distances[goal] = 0;
    slopes[goal] = 0;
    touch_neighbours(&wave, grid, costs, goal);
    while (wave.waiting > 0) {
        int32_t *bucket = &wave.buckets[++wave.now % BUCKETS];
        for (int32_t cell = *bucket; cell != 0; cell = marcher.links[cell]) {
            slopes[cell] = solve(marcher.distances + cell, grid->width,
                                 costs[cell] * (uint32_t)UNITS_PER_COST);
            touch_neighbours(&wave, grid, costs, cell);
            wave.waiting--;
        }
        *bucket = 0;
    }
}
