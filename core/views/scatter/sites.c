#include "views/scatter/sites.h"

#include "base/order.h"

#include <stdlib.h>

/* Rounding may move a cell's border a little, but never changes the order of two coordinates. */
static int32_t cell_along(const sb_sites *sites, sb_decimal offset) {
    return sb_clamp((int32_t)((double)offset * sites->cells_per_millionth), 0, sites->side - 1);
}

static size_t cell_of(const sb_sites *sites, sb_spot spot) {
    return (size_t)cell_along(sites, spot.z - sites->corner.z) * (size_t)sites->side +
           (size_t)cell_along(sites, spot.x - sites->corner.x);
}

sb_status sb_sites_index(sb_sites *sites, sb_ground_area area, sb_decimal spacing,
                         sb_arena *arena) {
    sb_decimal cell_side = 2 * spacing;
    sites->corner = (sb_spot){area.min_x * SB_DECIMAL_ONE, area.min_z * SB_DECIMAL_ONE};
    sites->cells_per_millionth = 1 / (double)cell_side;
    sites->side = (int32_t)((area.max_x - area.min_x) * SB_DECIMAL_ONE / cell_side + 1);
    size_t cells = (size_t)sites->side * (size_t)sites->side;
    sites->starts = SB_NEW(arena, uint32_t, cells + 1);
    sb_arena_mark mark = sb_arena_here(arena);
    sb_site *unsorted = SB_TAKE(arena, sb_site, sites->count);
    if (sites->starts == NULL || unsorted == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < sites->count; i++) {
        unsorted[i] = sites->items[i];
        sites->starts[cell_of(sites, unsorted[i].spot)]++;
    }
    for (size_t cell = 0; cell < cells; cell++) {
        sites->starts[cell + 1] += sites->starts[cell];
    }
    for (size_t i = 0; i < sites->count; i++) {
        sites->items[--sites->starts[cell_of(sites, unsorted[i].spot)]] = unsorted[i];
    }
    sb_arena_rewind(arena, mark);
    return SB_OK;
}

bool sb_sites_near(const sb_sites *sites, sb_spot spot, sb_decimal distance) {
    sb_decimal x = spot.x - sites->corner.x;
    sb_decimal z = spot.z - sites->corner.z;
    int32_t first = cell_along(sites, x - distance);
    int32_t last = cell_along(sites, x + distance);
    int32_t last_row = cell_along(sites, z + distance);
    bool near = false;
    for (int32_t row = cell_along(sites, z - distance); !near && row <= last_row; row++) {
        const uint32_t *starts = sites->starts + (size_t)row * (size_t)sites->side;
        for (uint32_t i = starts[first]; i < starts[last + 1]; i++) {
            /* Held to `distance`, so that their squares fit. */
            sb_decimal east = sb_min64(llabs(sites->items[i].spot.x - spot.x), distance);
            sb_decimal north = sb_min64(llabs(sites->items[i].spot.z - spot.z), distance);
            near |= east * east + north * north < distance * distance;
        }
    }
    return near;
}
