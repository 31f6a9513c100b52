#include "kit/floor/site.h"

#include "base/order.h"

#include <stdlib.h>

/* Monsters keep more than this far from every doorway. */
enum { SAFE_STEPS = 3 };

sb_status sb_site_create(sb_arena *arena, size_t area, sb_site *out) {
    uint8_t *bytes = sb_arena_take(arena, area, 3);
    if (bytes == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_site){.squares = bytes, .steps = bytes + area, .spots = bytes + 2 * area};
    return SB_OK;
}

void sb_site_describe(const sb_site *site, int32_t index, int32_t steps, bool is_in_middle,
                      bool is_by_wall) {
    site->steps[index] = (uint8_t)steps;
    site->spots[index] =
        (uint8_t)(is_in_middle << SB_IN_THE_MIDDLE | (steps > SAFE_STEPS) << SB_AWAY_FROM_DOORS |
                  is_by_wall << SB_AGAINST_A_WALL | 1 << SB_ANYWHERE);
}

/* One sweep up and one down give every square its distance. */
void sb_site_survey(const sb_site *site) {
    int32_t width = site->width;
    int32_t area = width * site->height;
    uint8_t *steps = site->steps;
    for (int32_t at = 0; at < area; at++) {
        steps[at] = site->squares[at] == SB_SQUARE_KEPT_CLEAR ? 1 : UINT8_MAX;
    }
    for (int32_t y = 1; y < site->height - 1; y++) {
        for (int32_t at = y * width + 1; at < (y + 1) * width - 1; at++) {
            steps[at] = (uint8_t)sb_min(steps[at], sb_min(steps[at - 1], steps[at - width]) + 1);
        }
    }
    int32_t center_x = site->center % width;
    for (int32_t y = site->height - 2; y > 0; y--) {
        bool is_middle_row = abs(y - site->center / width) <= (site->height - 3) / 6;
        for (int32_t x = width - 2, at = y * width + x; x > 0; x--, at--) {
            const uint8_t *square = site->squares + at;
            bool is_by_wall = (square[1] == SB_SQUARE_SOLID) | (square[-1] == SB_SQUARE_SOLID) |
                              (square[width] == SB_SQUARE_SOLID) |
                              (square[-width] == SB_SQUARE_SOLID);
            int32_t nearest = sb_min(steps[at], sb_min(steps[at + 1], steps[at + width]) + 1);
            sb_site_describe(site, at, nearest, is_middle_row && abs(x - center_x) <= width / 6,
                             is_by_wall);
        }
    }
}

/* Going round the square, its free sides must form one unbroken arc: then any path through it has a
 * way round it. No side may hold an entity, so that each keeps the free side that it has. */
bool sb_site_has_space(const sb_site *site, int32_t index) {
    const uint8_t *at = site->squares + index;
    int32_t up = site->width;
    const uint8_t ring[] = {at[1],       at[up + 1], at[up],      at[up - 1], at[-1],
                            at[-up - 1], at[-up],    at[-up + 1], at[1]};
    int32_t arcs = 0;
    int32_t free_sides = 0;
    bool crowded = false;
    for (size_t side = 0; side + 2 < SB_COUNT(ring); side += 2) {
        bool is_free = ring[side] < SB_SQUARE_ENTITY;
        bool goes_on = (ring[side + 1] < SB_SQUARE_ENTITY) & (ring[side + 2] < SB_SQUARE_ENTITY);
        free_sides += is_free;
        arcs += is_free & !goes_on;
        crowded |= ring[side] == SB_SQUARE_ENTITY;
    }
    return (free_sides > 0) & (arcs <= 1) & !crowded;
}

int32_t sb_site_first_space(const sb_site *site) {
    for (int32_t at = 0; at < site->width * site->height; at++) {
        if (site->squares[at] == SB_SQUARE_OPEN && sb_site_has_space(site, at)) {
            return at;
        }
    }
    return -1;
}
