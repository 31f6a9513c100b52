#include "views/scatter/samples.h"

#include "base/order.h"
#include "kit/ground/chunk.h"

#include <assert.h>
#include <math.h>
#include <string.h>

/* Places outside the grid are passed on this many at a time. */
enum { MISSES = 256 };

typedef struct kept_ground {
    sb_ground_reader interface;
    sb_ground_reader *source;
    sb_ground_grid grid;
    float *heights, *water;
    sb_ground_place missed[MISSES];
    size_t missed_at[MISSES];
    float missed_heights[MISSES], missed_water[MISSES];
} kept_ground;

static bool find_sample(const kept_ground *kept, int64_t x, int64_t z, size_t *index) {
    uint64_t column = (uint64_t)(x - kept->grid.x);
    uint64_t row = (uint64_t)(z - kept->grid.z);
    *index = (size_t)(row * (uint64_t)kept->grid.columns + column);
    return column < (uint64_t)kept->grid.columns && row < (uint64_t)kept->grid.rows;
}

static sb_status kept_grid(sb_ground_reader *self, sb_ground_grid grid,
                           const sb_ground_samples *out) {
    const kept_ground *kept = (const kept_ground *)self;
    size_t first = 0;
    size_t last = 0;
    if (grid.step != 1 || out->biomes != NULL || !find_sample(kept, grid.x, grid.z, &first) ||
        !find_sample(kept, grid.x + grid.columns - 1, grid.z + grid.rows - 1, &last)) {
        return kept->source->grid(kept->source, grid, out);
    }
    size_t columns = (size_t)grid.columns;
    for (size_t row = 0; row < (size_t)grid.rows; row++) {
        size_t from = first + row * (size_t)kept->grid.columns;
        memcpy(out->heights + row * columns, kept->heights + from, columns * sizeof(float));
        if (out->water != NULL) {
            memcpy(out->water + row * columns, kept->water + from, columns * sizeof(float));
        }
    }
    return SB_OK;
}

static void put_sample(const sb_ground_samples *out, size_t at, float height, float water) {
    out->heights[at] = height;
    if (out->water != NULL) {
        out->water[at] = water;
    }
}

static sb_status read_missed(kept_ground *kept, size_t count, const sb_ground_samples *out) {
    sb_ground_samples samples = {.heights = kept->missed_heights, .water = kept->missed_water};
    sb_status status = kept->source->places(kept->source, kept->missed, count, &samples);
    for (size_t i = 0; status == SB_OK && i < count; i++) {
        put_sample(out, kept->missed_at[i], samples.heights[i], samples.water[i]);
    }
    return status;
}

static sb_status kept_places(sb_ground_reader *self, const sb_ground_place *places, size_t count,
                             const sb_ground_samples *out) {
    kept_ground *kept = (kept_ground *)self;
    if (out->biomes || out->to_river || out->to_road || out->to_town) {
        return kept->source->places(kept->source, places, count, out);
    }
    sb_status status = SB_OK;
    size_t misses = 0;
    for (size_t i = 0; status == SB_OK && i < count; i++) {
        size_t index = 0;
        if (find_sample(kept, places[i].x, places[i].z, &index)) {
            put_sample(out, i, kept->heights[index], kept->water[index]);
            continue;
        }
        kept->missed[misses] = places[i];
        kept->missed_at[misses++] = i;
        if (misses == MISSES) {
            status = read_missed(kept, misses, out);
            misses = 0;
        }
    }
    return status == SB_OK && misses > 0 ? read_missed(kept, misses, out) : status;
}

sb_status sb_ground_keep(sb_ground_reader *source, sb_ground_area area, sb_arena *arena,
                         sb_ground_reader **out) {
    sb_ground_grid grid = {.x = area.min_x,
                           .z = area.min_z,
                           .step = 1,
                           .columns = (int32_t)(area.max_x - area.min_x + 1),
                           .rows = (int32_t)(area.max_z - area.min_z + 1)};
    kept_ground *kept = SB_TAKE(arena, kept_ground, 1);
    float *values = SB_TAKE(arena, float, 2 * sb_grid_count(grid));
    if (kept == NULL || values == NULL) {
        return SB_NO_MEMORY;
    }
    kept->interface = (sb_ground_reader){.grid = kept_grid, .places = kept_places};
    kept->source = source;
    kept->grid = grid;
    kept->heights = values;
    kept->water = values + sb_grid_count(grid);
    *out = &kept->interface;
    return source->grid(source, grid,
                        &(sb_ground_samples){.heights = kept->heights, .water = kept->water});
}

/* Bit x of row z is set if that sample is wet. */
typedef struct wet_block {
    uint64_t rows[SB_WET_BLOCK];
    bool any;
} wet_block;

struct sb_wet_map {
    sb_ground_reader *reader;
    sb_arena *arena;
    sb_ground_area area;
    int32_t columns;          /* Of blocks. */
    const wet_block **blocks; /* Each is NULL until it is read. */
    float heights[SB_WET_BLOCK * SB_WET_BLOCK], water[SB_WET_BLOCK * SB_WET_BLOCK];
};

sb_wet_map *sb_wet_map_create(sb_ground_reader *reader, sb_ground_area area, sb_arena *arena) {
    sb_wet_map *map = SB_TAKE(arena, sb_wet_map, 1);
    if (map == NULL) {
        return NULL;
    }
    map->reader = reader;
    map->arena = arena;
    map->area = area;
    map->columns = (int32_t)((area.max_x - area.min_x) / SB_WET_BLOCK + 1);
    map->blocks = SB_NEW(arena, const wet_block *,
                         map->columns *((area.max_z - area.min_z) / SB_WET_BLOCK + 1));
    return map->blocks == NULL ? NULL : map;
}

static sb_status read_block(sb_wet_map *map, int32_t column, int32_t row, const wet_block **out) {
    sb_ground_grid grid = {.x = map->area.min_x + (int64_t)column * SB_WET_BLOCK,
                           .z = map->area.min_z + (int64_t)row * SB_WET_BLOCK,
                           .step = 1};
    grid.columns = (int32_t)sb_min64(SB_WET_BLOCK, map->area.max_x - grid.x + 1);
    grid.rows = (int32_t)sb_min64(SB_WET_BLOCK, map->area.max_z - grid.z + 1);
    wet_block *block = SB_NEW(map->arena, wet_block, 1);
    if (block == NULL) {
        return SB_NO_MEMORY;
    }
    sb_status status = map->reader->grid(
        map->reader, grid, &(sb_ground_samples){.heights = map->heights, .water = map->water});
    for (int32_t z = 0; status == SB_OK && z < grid.rows; z++) {
        for (int32_t x = 0; x < grid.columns; x++) {
            int32_t sample = z * grid.columns + x;
            block->rows[z] |= (uint64_t)(map->water[sample] > map->heights[sample]) << x;
        }
        block->any |= block->rows[z] != 0;
    }
    *out = block;
    return status;
}

/* The root, rounded down. The double's is within one of it. */
static int64_t whole_root(int64_t square) {
    int64_t root = (int64_t)sqrt((double)square);
    root -= root * root > square;
    return root + ((root + 1) * (root + 1) <= square);
}

/* `spot` counts from the block's first sample. */
static bool block_reaches(const wet_block *block, sb_spot spot, sb_decimal distance) {
    const int64_t one = SB_DECIMAL_ONE;
    int64_t last_row = sb_min64(sb_divide_down(spot.z + distance, one), SB_WET_BLOCK - 1);
    for (int64_t z = sb_max64(-sb_divide_down(distance - spot.z, one), 0); z <= last_row; z++) {
        if (block->rows[z] == 0) {
            continue;
        }
        int64_t half = whole_root(distance * distance - (z * one - spot.z) * (z * one - spot.z));
        int64_t first = sb_max64(-sb_divide_down(half - spot.x, one), 0);
        int64_t last = sb_min64(sb_divide_down(spot.x + half, one), SB_WET_BLOCK - 1);
        if (first <= last && block->rows[z] >> first << (SB_WET_BLOCK - 1 - last + first) != 0) {
            return true;
        }
    }
    return false;
}

sb_status sb_wet_within(sb_wet_map *map, sb_spot spot, sb_decimal distance, bool *out) {
    const int64_t side = SB_WET_BLOCK * SB_DECIMAL_ONE;
    sb_decimal x = spot.x - map->area.min_x * SB_DECIMAL_ONE;
    sb_decimal z = spot.z - map->area.min_z * SB_DECIMAL_ONE;
    assert(x >= distance && (x + distance) / side < map->columns && z >= distance);
    *out = false;
    for (int64_t row = (z - distance) / side; row <= (z + distance) / side; row++) {
        for (int64_t column = (x - distance) / side; column <= (x + distance) / side; column++) {
            const wet_block **block = &map->blocks[row * map->columns + column];
            sb_status status =
                *block != NULL ? SB_OK : read_block(map, (int32_t)column, (int32_t)row, block);
            if (status != SB_OK) {
                return status;
            }
            if ((*block)->any &&
                block_reaches(*block, (sb_spot){x - column * side, z - row * side}, distance)) {
                *out = true;
                return SB_OK;
            }
        }
    }
    return SB_OK;
}
