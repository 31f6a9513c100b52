#include "kit/walk_grid.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

sb_status sb_walk_grid_create(int32_t width, int32_t height, sb_arena *arena, sb_walk_grid *out) {
    *out = (sb_walk_grid){.width = width + 2, .height = height + 2};
    out->cells = SB_TAKE(arena, uint8_t, sb_walk_grid_size(out));
    if (out->cells == NULL) {
        return SB_NO_MEMORY;
    }
    memset(out->cells, SB_CELL_SOLID, (size_t)sb_walk_grid_size(out));
    return SB_OK;
}

static uint8_t walls_round(const uint8_t *cell, int32_t width) {
    const int32_t offsets[] = {1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width};
    uint32_t walls = 0;
    for (size_t i = 0; i < SB_COUNT(offsets); i++) {
        walls |= (uint32_t)(cell[offsets[i]] & SB_CELL_SOLID) << i;
    }
    return (uint8_t)walls;
}

static bool is_narrow(uint32_t walls) {
    bool narrow = true;
    for (uint32_t corner = 0; corner < 4; corner++) {
        uint32_t block = 1U << (SB_EAST + corner % 2) | 1U << (SB_NORTH + corner / 2) |
                         1U << (SB_WAY_COUNT + corner);
        narrow &= (walls & block) != 0;
    }
    return narrow;
}

static void find_walls(sb_walk_grid *grid) {
    for (int32_t cell = 0; cell < sb_walk_grid_size(grid); cell++) {
        if (grid->cells[cell] & SB_CELL_SOLID) {
            continue;
        }
        grid->open_count++;
        grid->walls[cell] = walls_round(grid->cells + cell, grid->width);
        grid->cells[cell] |= is_narrow(grid->walls[cell]) ? SB_CELL_NARROW : 0;
        if (grid->cells[cell] & (SB_CELL_NARROW | SB_CELL_DOOR)) {
            for (int32_t row = cell - grid->width; row <= cell + grid->width; row += grid->width) {
                grid->cells[row - 1] |= SB_CELL_PASSAGE;
                grid->cells[row] |= SB_CELL_PASSAGE;
                grid->cells[row + 1] |= SB_CELL_PASSAGE;
            }
        }
    }
}

/* Gives the region's size. */
static int32_t flood(sb_walk_grid *grid, int32_t first, int32_t region, int32_t *queue) {
    int32_t count = 1;
    queue[0] = first;
    grid->regions[first] = region;
    for (int32_t i = 0; i < count; i++) {
        for (sb_way way = 0; way < SB_WAY_COUNT; way++) {
            int32_t next = queue[i] + sb_way_offset(grid, way);
            if (grid->regions[next] == 0 && !(grid->cells[next] & SB_CELL_SOLID)) {
                grid->regions[next] = region;
                queue[count++] = next;
            }
        }
    }
    return count;
}

static sb_status find_regions(sb_walk_grid *grid, sb_arena *arena) {
    sb_arena_mark mark = sb_arena_here(arena);
    int32_t *queue = SB_TAKE(arena, int32_t, grid->open_count + 1);
    if (queue == NULL) {
        return SB_NO_MEMORY;
    }
    int32_t count = 0;
    int32_t largest_size = 0;
    for (int32_t cell = 0; cell < sb_walk_grid_size(grid); cell++) {
        if (grid->regions[cell] == 0 && !(grid->cells[cell] & SB_CELL_SOLID)) {
            int32_t size = flood(grid, cell, ++count, queue);
            grid->largest_region = size > largest_size ? count : grid->largest_region;
            largest_size = sb_max(largest_size, size);
        }
    }
    sb_arena_rewind(arena, mark);
    return SB_OK;
}

/* Counts them, and lists them if there is a list. */
static void find_mouths(sb_walk_grid *grid) {
    grid->mouth_count = 0;
    for (int32_t cell = 0; cell < sb_walk_grid_size(grid); cell++) {
        for (sb_way way = 0; (grid->cells[cell] & SB_CELL_NARROW) && way < SB_WAY_COUNT; way++) {
            if (grid->cells[cell + sb_way_offset(grid, way)] & (SB_CELL_SOLID | SB_CELL_NARROW)) {
                continue;
            }
            if (grid->mouths != NULL) {
                grid->mouths[grid->mouth_count] = SB_WAY_COUNT * cell + (int32_t)way;
            }
            grid->mouth_count++;
        }
    }
}

sb_status sb_walk_grid_survey(sb_walk_grid *grid, sb_arena *arena) {
    grid->walls = SB_NEW(arena, uint8_t, sb_walk_grid_size(grid));
    grid->regions = SB_NEW(arena, int32_t, sb_walk_grid_size(grid));
    if (grid->walls == NULL || grid->regions == NULL) {
        return SB_NO_MEMORY;
    }
    find_walls(grid);
    find_mouths(grid);
    grid->mouths = SB_TAKE(arena, int32_t, grid->mouth_count + 1);
    if (grid->mouths == NULL) {
        return SB_NO_MEMORY;
    }
    find_mouths(grid);
    return find_regions(grid, arena);
}

int32_t sb_walk_grid_mouth_index(const sb_walk_grid *grid, int32_t mouth) {
    int32_t low = 0;
    for (int32_t count = grid->mouth_count; count > 1; count -= count / 2) {
        low += grid->mouths[low + count / 2] <= mouth ? count / 2 : 0;
    }
    assert(grid->mouths[low] == mouth);
    return low;
}

bool sb_walk_grid_sees(const sb_walk_grid *grid, sb_vector from, sb_vector to, uint8_t flags) {
    int32_t x = (int32_t)from.x;
    int32_t z = (int32_t)from.z;
    const uint8_t *cell = grid->cells + z * grid->width + x;
    sb_vector span = {fabsf(to.x - from.x), fabsf(to.z - from.z)};
    int32_t across = to.x > from.x ? 1 : -1;
    int32_t along = to.z > from.z ? grid->width : -grid->width;
    sb_vector edge = {to.x > from.x ? (float)(x + 1) - from.x : from.x - (float)x,
                      to.z > from.z ? (float)(z + 1) - from.z : from.z - (float)z};
    /* Negative when the line leaves the cell through its east or west side. */
    float lead = span.z == 0 ? -1 : edge.x * span.z - edge.z * span.x;
    for (int32_t left = abs((int32_t)to.x - x) + abs((int32_t)to.z - z); !(*cell & flags); left--) {
        if (left == 0) {
            return true;
        }
        cell += lead < 0 ? across : along;
        lead += lead < 0 ? span.z : -span.x;
    }
    return false;
}

bool sb_walk_grid_fits(const sb_walk_grid *grid, sb_vector from, sb_vector to, float half_width,
                       uint8_t flags) {
    sb_vector span = sb_vector_between(from, to);
    sb_vector left = sb_vector_left(span);
    float scale = half_width / sqrtf(sb_dot(span, span) + 1e-9F);
    return sb_walk_grid_sees(grid, sb_vector_moved(from, left, scale),
                             sb_vector_moved(to, left, scale), flags) &&
           sb_walk_grid_sees(grid, sb_vector_moved(from, left, -scale),
                             sb_vector_moved(to, left, -scale), flags);
}
