/* Reading grids. A grid is cut into tiles, each small enough that few strokes reach it. */
#include "world/reader.h"

#include <string.h>

/* Columns and rows of a grid. */
typedef struct window {
    int32_t column, row, columns, rows;
} window;

/* The first of `count` samples that lies beyond `limit`, or `count`. */
static int32_t first_beyond(int64_t start, int32_t step, int32_t count, int64_t limit) {
    return limit < start ? 0 : (int32_t)sb_min64((limit - start) / step + 1, count);
}

/* The part of a grid within a landmass's square. */
static window window_on(sb_ground_grid grid, const sb_landmass *land) {
    int64_t last = (int64_t)sb_landmass_width(land) - 1;
    window part = {.column = first_beyond(grid.x, grid.step, grid.columns, land->x),
                   .row = first_beyond(grid.z, grid.step, grid.rows, land->z)};
    part.columns = first_beyond(grid.x, grid.step, grid.columns, land->x + last) - part.column;
    part.rows = first_beyond(grid.z, grid.step, grid.rows, land->z + last) - part.row;
    return part;
}

static sb_ground_grid grid_of(sb_ground_grid grid, window part) {
    return (sb_ground_grid){grid.x + (int64_t)part.column * grid.step,
                            grid.z + (int64_t)part.row * grid.step, grid.step, part.columns,
                            part.rows};
}

static int32_t tile_side(int32_t cell, int32_t step) {
    int32_t side = 16;
    while (side > 1 && (int64_t)(side - 1) * step * side > 4 * cell) {
        side /= 2;
    }
    return side;
}

double sb_world_sample_work(int32_t cell, int32_t step) {
    const double batch_work = 2600;
    int32_t side = step == 0 ? 1 : tile_side(cell, step);
    double span = (double)(side - 1) * step / cell;
    return batch_work / (side * side) + (side > 1 ? 60 + 170 * span : 0);
}

typedef struct grid_read {
    sb_ground_grid grid;
    const sb_planes *out;
} grid_read;

static void sample_tile(sb_batch *batch, const sb_landmass *land, sb_ground_grid tile) {
    int32_t x = (int32_t)(tile.x - land->x);
    int32_t z = (int32_t)(tile.z - land->z);
    batch->count = tile.columns * tile.rows;
    batch->reach = SB_NEAR_REACH;
    for (int32_t row = 0; row < tile.rows; row++) {
        for (int32_t column = 0; column < tile.columns; column++) {
            batch->x[row * tile.columns + column] = (float)(x + column * tile.step);
            batch->z[row * tile.columns + column] = (float)(z + row * tile.step);
        }
    }
    sb_batch_sample(batch, land);
}

/* Copies the samples that lie in the site's disc, which along a row are one run. */
static void copy_tile(const sb_batch *batch, const sb_site *site, const grid_read *read,
                      window part) {
    sb_ground_grid tile = grid_of(read->grid, part);
    for (int32_t row = 0; row < part.rows; row++) {
        int64_t z = tile.z + (int64_t)row * tile.step;
        int32_t first = 0;
        int32_t end = part.columns;
        while (first < end && !sb_site_holds(site, tile.x + (int64_t)first * tile.step, z)) {
            first++;
        }
        while (first < end && !sb_site_holds(site, tile.x + (int64_t)(end - 1) * tile.step, z)) {
            end--;
        }
        size_t to =
            (size_t)(part.row + row) * (size_t)read->grid.columns + (size_t)(part.column + first);
        for (int32_t plane = 0; plane < SB_PLANE_COUNT; plane++) {
            if (read->out->of[plane] != NULL) {
                memcpy(read->out->of[plane] + to, batch->planes[plane] + row * part.columns + first,
                       (size_t)(end - first) * sizeof(float));
            }
        }
    }
}

/* The next of the even parts, at most `most` long, into which `left` is cut. */
static int32_t next_part(int32_t left, int32_t most) {
    int32_t parts = (left + most - 1) / most;
    return (left + parts - 1) / parts;
}

static sb_status read_landmass(sb_world_reader *reader, const sb_site *site,
                               const sb_landmass *land, void *argument) {
    const grid_read *read = argument;
    window all = window_on(read->grid, land);
    int32_t side = tile_side((int32_t)land->cell, read->grid.step);
    double work = sb_world_sample_work((int32_t)land->cell, read->grid.step);
    sb_status status = SB_OK;
    window part = {0};
    for (part.row = all.row; part.row < all.row + all.rows && status == SB_OK;
         part.row += part.rows) {
        part.rows = next_part(all.row + all.rows - part.row, side);
        for (part.column = all.column; part.column < all.column + all.columns;
             part.column += part.columns) {
            part.columns = next_part(all.column + all.columns - part.column, side);
            sample_tile(reader->batch, land, grid_of(read->grid, part));
            copy_tile(reader->batch, site, read, part);
        }
        status = sb_step(reader->context, work * part.rows * all.columns);
    }
    return status;
}

static void fill_with_ocean(sb_ocean ocean, sb_ground_grid grid, const sb_planes *out) {
    sb_sample sample = sb_ocean_sample(ocean, SB_NEAR_REACH);
    size_t count = (size_t)grid.columns * (size_t)grid.rows;
    for (int32_t plane = 0; plane < SB_PLANE_COUNT; plane++) {
        float *values = out->of[plane];
        for (size_t i = 0; values != NULL && i < count; i++) {
            values[i] = sample.of[plane];
        }
    }
}

sb_status sb_world_read_grid(sb_world_reader *reader, sb_ground_grid grid, const sb_planes *out) {
    fill_with_ocean(reader->ocean, grid, out);
    return sb_world_visit_area(reader, sb_grid_area(grid), read_landmass, &(grid_read){grid, out});
}

/* A part of a grid, with a border of one sample when the slopes come from it. */
enum { BLOCK_SIDE = 64, BLOCK_ROOM = BLOCK_SIDE * BLOCK_SIDE };
enum { WEST, EAST, SOUTH, NORTH, SIDES };

struct sb_block {
    float planes[SB_PLANE_COUNT][BLOCK_ROOM];
    float beside[SIDES][BLOCK_ROOM];
};

typedef struct pouring {
    sb_world_reader *reader;
    const sb_site *site;
    const sb_landmass *land;
    sb_sample_sink *sink;
    int32_t border;
} pouring;

static sb_status read_into(const pouring *pour, sb_ground_grid grid, const sb_planes *out) {
    fill_with_ocean(pour->reader->ocean, grid, out);
    return read_landmass(pour->reader, pour->site, pour->land, &(grid_read){grid, out});
}

static sb_status read_block(const pouring *pour, sb_ground_grid grid) {
    static const sb_ground_place shifts[SIDES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    struct sb_block *block = pour->reader->block;
    sb_planes planes;
    for (int32_t plane = 0; plane < SB_PLANE_COUNT; plane++) {
        planes.of[plane] = block->planes[plane];
    }
    sb_status status = read_into(pour, grid, &planes);
    for (int32_t side = 0; pour->border == 0 && side < SIDES && status == SB_OK; side++) {
        sb_ground_grid shifted = grid;
        shifted.x += shifts[side].x;
        shifted.z += shifts[side].z;
        status = read_into(pour, shifted, &(sb_planes){{[SB_PLANE_HEIGHT] = block->beside[side]}});
    }
    return status;
}

static sb_sample block_sample(const pouring *pour, sb_ground_grid grid, int32_t at) {
    const struct sb_block *block = pour->reader->block;
    const float *height = &block->planes[SB_PLANE_HEIGHT][at];
    sb_sample sample;
    for (int32_t plane = 0; plane < SB_PLANE_COUNT; plane++) {
        sample.of[plane] = block->planes[plane][at];
    }
    if (pour->border > 0) {
        sample.slope_x = (height[1] - height[-1]) / (float)(2 * grid.step);
        sample.slope_z = (height[grid.columns] - height[-grid.columns]) / (float)(2 * grid.step);
    } else {
        sample.slope_x = (block->beside[EAST][at] - block->beside[WEST][at]) / 2;
        sample.slope_z = (block->beside[NORTH][at] - block->beside[SOUTH][at]) / 2;
    }
    return sample;
}

static sb_status pour_block(const pouring *pour, window part) {
    int32_t border = pour->border;
    sb_ground_grid inner = grid_of(pour->sink->grid, part);
    sb_ground_grid grid = grid_of(
        inner, (window){-border, -border, part.columns + 2 * border, part.rows + 2 * border});
    sb_status status = read_block(pour, grid);
    for (int32_t row = 0; status == SB_OK && row < part.rows; row++) {
        for (int32_t column = 0; column < part.columns; column++) {
            if (sb_site_holds(pour->site, inner.x + (int64_t)column * grid.step,
                              inner.z + (int64_t)row * grid.step)) {
                sb_sample sample =
                    block_sample(pour, grid, (row + border) * grid.columns + column + border);
                pour->sink->put(pour->sink, part.column + column, part.row + row, &sample);
            }
        }
    }
    return status;
}

sb_status sb_world_pour_samples(sb_world_reader *reader, const sb_site *site,
                                const sb_landmass *land, void *argument) {
    sb_sample_sink *sink = argument;
    if (reader->block == NULL) {
        reader->block = SB_TAKE(reader->context->arena, struct sb_block, 1);
    }
    sb_status status = reader->block == NULL ? SB_NO_MEMORY : SB_OK;
    pouring pour = {reader, site, land, sink,
                    .border = sink->has_broad_slopes || sink->grid.step == 1};
    int32_t side = BLOCK_SIDE - 2 * pour.border;
    window all = window_on(sink->grid, land);
    window part = {0};
    for (part.row = all.row; part.row < all.row + all.rows; part.row += part.rows) {
        part.rows = next_part(all.row + all.rows - part.row, side);
        for (part.column = all.column; part.column < all.column + all.columns && status == SB_OK;
             part.column += part.columns) {
            part.columns = next_part(all.column + all.columns - part.column, side);
            status = pour_block(&pour, part);
        }
    }
    return status;
}
