/* A chunk's grids, read from its ground. */
#include "base/order.h"
#include "kit/ground/chunk.h"
#include "kit/ground/lighting.h"

#include <string.h>

/* What is not kept is read this many rows at a time. */
enum { BAND_ROWS = 64 };

/* Maps a float's bits to an integer of the same order, and back. Compilers vectorise a search for
 * the least integer, and not one for the least float. */
SB_INLINE int32_t reorder(int32_t bits) { return bits < 0 ? bits ^ INT32_MAX : bits; }

SB_VECTORISED static void ground_find_extremes(sb_chunk *chunk) {
    size_t count = sb_grid_count(chunk->grid);
    int32_t least = INT32_MAX;
    int32_t most = INT32_MIN;
    for (size_t i = 0; i < count; i++) {
        int32_t bits;
        memcpy(&bits, &chunk->heights[i], sizeof bits);
        int32_t rank = reorder(bits);
        least = rank < least ? rank : least;
        most = rank > most ? rank : most;
    }
    memcpy(&chunk->min, &(int32_t){reorder(least)}, sizeof chunk->min);
    memcpy(&chunk->max, &(int32_t){reorder(most)}, sizeof chunk->max);
}

void sb_chunk_find_extremes(sb_chunk *chunk) { ground_find_extremes(chunk); }

static sb_ground_grid band_of(sb_ground_grid grid, int32_t first_row) {
    grid.z += (int64_t)first_row * grid.step;
    grid.rows = sb_min(BAND_ROWS, grid.rows - first_row);
    return grid;
}

/* With a step of 1, a border of one sample round the band holds every neighbour. */
static sb_status fine_normals(sb_ground_reader *reader, sb_ground_grid band, float *scratch,
                              float *out) {
    sb_ground_grid wider = {band.x - 1, band.z - 1, 1, band.columns + 2, band.rows + 2};
    sb_status status = reader->grid(reader, wider, &(sb_ground_samples){.heights = scratch});
    size_t stride = (size_t)wider.columns;
    size_t columns = (size_t)band.columns;
    for (size_t row = 0; status == SB_OK && row < (size_t)band.rows; row++) {
        const float *middle = scratch + (row + 1) * stride + 1;
        sb_normals_between(
            (sb_neighbours){middle - 1, middle + 1, middle - stride, middle + stride}, columns,
            out + 3 * row * columns);
    }
    return status;
}

static sb_status coarse_normals(sb_ground_reader *reader, sb_ground_grid band, float *scratch,
                                float *out) {
    static const sb_ground_place shifts[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    size_t count = sb_grid_count(band);
    for (size_t i = 0; i < SB_COUNT(shifts); i++) {
        sb_ground_grid shifted = band;
        shifted.x += shifts[i].x;
        shifted.z += shifts[i].z;
        sb_status status =
            reader->grid(reader, shifted, &(sb_ground_samples){.heights = scratch + i * count});
        if (status != SB_OK) {
            return status;
        }
    }
    sb_normals_between(
        (sb_neighbours){scratch, scratch + count, scratch + 2 * count, scratch + 3 * count}, count,
        out);
    return SB_OK;
}

sb_status sb_normals_read(sb_ground_reader *reader, sb_ground_grid grid, sb_arena *arena,
                          float *out) {
    size_t room = ((size_t)grid.columns + 2) * (size_t)(sb_min(BAND_ROWS, grid.rows) + 2);
    float *scratch = SB_TAKE(arena, float, grid.step == 1 ? room : 4 * room);
    sb_status status = scratch == NULL ? SB_NO_MEMORY : SB_OK;
    for (int32_t row = 0; status == SB_OK && row < grid.rows; row += BAND_ROWS) {
        float *normals = out + 3 * (size_t)row * (size_t)grid.columns;
        status = grid.step == 1 ? fine_normals(reader, band_of(grid, row), scratch, normals)
                                : coarse_normals(reader, band_of(grid, row), scratch, normals);
    }
    return status;
}

sb_status sb_chunk_read(sb_ground_reader *reader, const sb_chunk_spec *spec, sb_context *context,
                        sb_chunk *out) {
    sb_arena *arena = context->arena;
    *out = (sb_chunk){.grid = sb_chunk_grid(spec)};
    size_t count = sb_grid_count(out->grid);
    out->heights = SB_TAKE(arena, float, count);
    out->water = spec->water ? SB_TAKE(arena, float, count) : NULL;
    out->normals = spec->normals ? SB_TAKE(arena, float, 3 * count) : NULL;
    out->biomes = spec->biomes ? SB_TAKE(arena, uint8_t, count) : NULL;
    if (out->heights == NULL || (spec->water && out->water == NULL) ||
        (spec->normals && out->normals == NULL) || (spec->biomes && out->biomes == NULL)) {
        return SB_NO_MEMORY;
    }
    sb_ground_samples samples = {
        .heights = out->heights, .water = out->water, .biomes = out->biomes};
    sb_status status = reader->grid(reader, out->grid, &samples);
    if (status != SB_OK) {
        return status;
    }
    sb_chunk_find_extremes(out);
    return spec->normals ? sb_normals_read(reader, out->grid, arena, out->normals) : SB_OK;
}

sb_height_bounds sb_height_bounds_for(sb_game_engine engine, sb_height_bounds world) {
    enum { LEVELS_BELOW = 32768, LEVELS_ABOVE = 32767 };
    if (engine != SB_GAME_ENGINE_UNREAL) {
        return world;
    }
    /* A level is a whole number of millionths, so that both bounds can be stated exactly. */
    sb_decimal level = sb_max64((LEVELS_BELOW - 1 - world.low) / LEVELS_BELOW,
                                (LEVELS_ABOVE - 1 + world.high) / LEVELS_ABOVE);
    return (sb_height_bounds){-LEVELS_BELOW * level, LEVELS_ABOVE * level};
}

typedef struct banded_field {
    sb_ground_reader *reader;
    sb_ground_grid grid;
    int32_t first_row; /* Of the band in `heights`, or -1. */
    float *heights;
    sb_status status;
} banded_field;

static const float *banded_row(void *source, int32_t z) {
    banded_field *field = source;
    int32_t first_row = z - z % BAND_ROWS;
    if (first_row != field->first_row && field->status == SB_OK) {
        field->first_row = first_row;
        field->status = field->reader->grid(field->reader, band_of(field->grid, first_row),
                                            &(sb_ground_samples){.heights = field->heights});
    }
    return field->heights + (size_t)(z - first_row) * (size_t)field->grid.columns;
}

sb_status sb_chunk_height_field(sb_ground_reader *reader, const sb_chunk_spec *spec,
                                sb_height_bounds world, sb_context *context, sb_height_field *out) {
    sb_ground_grid grid = sb_chunk_grid(spec);
    banded_field *field = SB_TAKE(context->arena, banded_field, 1);
    float *heights = SB_NEW(context->arena, float, sb_grid_count(band_of(grid, 0)));
    if (field == NULL || heights == NULL) {
        return SB_NO_MEMORY;
    }
    *field = (banded_field){.reader = reader, .grid = grid, .first_row = -1, .heights = heights};
    sb_height_bounds bounds = sb_height_bounds_for(spec->engine, world);
    *out = (sb_height_field){.samples = grid.columns,
                             .low = bounds.low,
                             .high = bounds.high,
                             .row = banded_row,
                             .source = field,
                             .status = &field->status};
    return SB_OK;
}
