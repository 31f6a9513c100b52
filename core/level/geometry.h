/* Tiles, sides and rectangles. */
#ifndef SEEDBED_LEVEL_GEOMETRY_H
#define SEEDBED_LEVEL_GEOMETRY_H

#include "base/order.h"
#include "kit/floor/patch.h"

#include <stdlib.h>

/* No coordinate reaches twice SB_LEVEL_MAX_SIDE, so 16 bits hold it. */
typedef struct sb_coord {
    int16_t x, y;
} sb_coord;

/* The size of a map. Before a request is checked it may be far beyond the limits. */
typedef struct sb_map_size {
    int32_t width, height;
} sb_map_size;

static inline sb_coord sb_coord_at(int32_t x, int32_t y) {
    return (sb_coord){(int16_t)x, (int16_t)y};
}

static inline sb_coord sb_coord_sum(sb_coord a, sb_coord b) {
    return sb_coord_at(a.x + b.x, a.y + b.y);
}

static inline sb_coord sb_coord_difference(sb_coord a, sb_coord b) {
    return sb_coord_at(a.x - b.x, a.y - b.y);
}

static inline bool sb_coord_equal(sb_coord a, sb_coord b) { return a.x == b.x && a.y == b.y; }

static inline int32_t sb_steps_between(sb_coord a, sb_coord b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* Within 8% of the straight line. */
static inline int32_t sb_distance_between(sb_coord a, sb_coord b) {
    int32_t x = abs(a.x - b.x);
    int32_t y = abs(a.y - b.y);
    return sb_max(x, y) + sb_min(x, y) * 2 / 5;
}

static inline sb_room_side sb_side_opposite(sb_room_side side) { return (sb_room_side)(side ^ 1U); }

/* One of the two sides at a right angle, by the lowest bit of `which`. */
static inline sb_room_side sb_side_across(sb_room_side side, uint64_t which) {
    return (sb_room_side)(side ^ 2U ^ (which & 1));
}

static inline sb_coord sb_coord_toward(sb_coord from, sb_room_side side, int32_t steps) {
    static const sb_coord units[SB_SIDE_COUNT] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    return sb_coord_at(from.x + steps * units[side].x, from.y + steps * units[side].y);
}

/* What a square brush covers from one spot to another, each being its bottom left tile. */
static inline sb_patch sb_brush_stroke(sb_coord from, sb_coord to, int32_t brush) {
    return (sb_patch){.x = sb_min(from.x, to.x),
                      .y = sb_min(from.y, to.y),
                      .width = abs(to.x - from.x) + brush,
                      .height = abs(to.y - from.y) + brush};
}

static inline sb_patch sb_patch_moved(sb_patch patch, sb_coord by) {
    return (sb_patch){patch.x + by.x, patch.y + by.y, patch.width, patch.height};
}

static inline sb_patch sb_patch_grown(sb_patch patch, int32_t margin) {
    return (sb_patch){patch.x - margin, patch.y - margin, patch.width + 2 * margin,
                      patch.height + 2 * margin};
}

static inline sb_patch sb_patch_around(sb_patch a, sb_patch b) {
    int32_t x = sb_min(a.x, b.x);
    int32_t y = sb_min(a.y, b.y);
    return (sb_patch){x, y, sb_max(a.x + a.width, b.x + b.width) - x,
                      sb_max(a.y + a.height, b.y + b.height) - y};
}

/* The tiles between two rectangles along x, plus those along y. With 0 they touch or overlap. */
static inline int32_t sb_patch_gap(sb_patch a, sb_patch b) {
    return sb_max(0, sb_max(a.x - b.x - b.width, b.x - a.x - a.width)) +
           sb_max(0, sb_max(a.y - b.y - b.height, b.y - a.y - a.height));
}

#endif
