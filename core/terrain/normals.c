/* Normals, from the heights one unit to each side. They take no account of the step, so chunks at
 * different levels of detail are lit alike where they meet. */
#include "kit/ground/lighting.h"
#include "terrain/surface.h"

enum { KEPT_ROWS = 3 };

struct sb_normals {
    const sb_surface *surface;
    /* With a step of 1, `middle` has a column more at each end, and its last three rows hold every
     * neighbour. With a wider step, the columns to the west and east need samplers of their own. */
    sb_sampler *middle, *west, *east;
    float *rows[KEPT_ROWS + 1];
    int32_t
        kept[KEPT_ROWS]; /* The row in each of the first `rows`, counted from the row before 0. */
};

sb_normals *sb_normals_create(const sb_surface *surface, sb_arena *arena) {
    sb_columns columns = surface->columns;
    size_t room = sb_row_room(columns.count + 2);
    sb_normals *normals = SB_NEW(arena, sb_normals, 1);
    float *rows = SB_TAKE(arena, float, (KEPT_ROWS + 1) * room);
    if (normals == NULL || rows == NULL) {
        return NULL;
    }
    *normals = (sb_normals){.surface = surface,
                            .rows = {rows, rows + room, rows + 2 * room, rows + 3 * room},
                            .kept = {-1, -1, -1}};
    if (columns.step == 1) {
        sb_columns wider = {columns.first - 1, 1, columns.count + 2};
        normals->middle = sb_sampler_create(surface->land, wider, arena);
        return normals->middle == NULL ? NULL : normals;
    }
    normals->middle = sb_sampler_create(surface->land, columns, arena);
    columns.first--;
    normals->west = sb_sampler_create(surface->land, columns, arena);
    columns.first += 2;
    normals->east = sb_sampler_create(surface->land, columns, arena);
    return normals->middle && normals->west && normals->east ? normals : NULL;
}

static const float *kept_row(sb_normals *normals, int32_t row) {
    int32_t slot = (row + 1) % KEPT_ROWS;
    if (normals->kept[slot] != row + 1) {
        normals->kept[slot] = row + 1;
        normals->middle->row(normals->middle, sb_surface_z(normals->surface, row),
                             normals->rows[slot]);
    }
    return normals->rows[slot];
}

static sb_neighbours neighbours_of(sb_normals *normals, int32_t row) {
    if (normals->west == NULL) {
        const float *south = kept_row(normals, row - 1);
        const float *middle = kept_row(normals, row);
        return (sb_neighbours){middle, middle + 2, south + 1, kept_row(normals, row + 1) + 1};
    }
    int64_t z = sb_surface_z(normals->surface, row);
    float **rows = normals->rows;
    normals->west->row(normals->west, z, rows[0]);
    normals->east->row(normals->east, z, rows[1]);
    normals->middle->row(normals->middle, z - 1, rows[2]);
    normals->middle->row(normals->middle, z + 1, rows[3]);
    return (sb_neighbours){rows[0], rows[1], rows[2], rows[3]};
}

void sb_normals_row(sb_normals *normals, int32_t row, float *out) {
    sb_normals_between(neighbours_of(normals, row), (size_t)normals->surface->columns.count, out);
}
