/* The way of a batch: the slow fields, the warp, then the valleys, the hills and the features. */
#include "world/batch.h"

#include <assert.h>
#include <string.h>

typedef struct box {
    float west, south, east, north;
} box;

static void pad_places(sb_batch *batch) {
    assert(batch->count > 0 && batch->count <= SB_BATCH);
    for (int32_t i = batch->count; i < sb_batch_lanes(batch); i++) {
        batch->x[i] = batch->x[0];
        batch->z[i] = batch->z[0];
    }
}

SB_VECTORISED static box bound_world_places(const sb_batch *batch, float warp) {
    int32_t bits[4] = {INT32_MAX, INT32_MAX, 0, 0};
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        int32_t x = sb_float_bits(sb_positive(batch->x[i] + batch->warp_x[i] * warp));
        int32_t z = sb_float_bits(sb_positive(batch->z[i] + batch->warp_z[i] * warp));
        bits[0] = sb_min(bits[0], x);
        bits[1] = sb_min(bits[1], z);
        bits[2] = sb_max(bits[2], x);
        bits[3] = sb_max(bits[3], z);
    }
    box bounds;
    memcpy(&bounds, bits, sizeof bounds);
    return bounds;
}

static sb_circle circle_round(box bounds) {
    return (sb_circle){(bounds.west + bounds.east) / 2, (bounds.south + bounds.north) / 2,
                       sb_length(bounds.east - bounds.west, bounds.north - bounds.south) / 2 +
                           0.1F};
}

/* Valleys are straight strokes, seen through this warp. */
SB_VECTORISED static void warp_world_places(sb_batch *restrict batch, uint32_t key, float cell) {
    int32_t lanes = sb_batch_lanes(batch);
    sb_noise_lanes((sb_noise_octave){key + 1, {0.8F, 0.6F}, 0.85F * cell}, batch->x, batch->z,
                   lanes, &batch->noises[0]);
    sb_noise_lanes((sb_noise_octave){key + 2, {0.96F, 0.28F}, 2.4F * cell}, batch->x, batch->z,
                   lanes, &batch->noises[1]);
    for (int32_t i = 0; i < lanes; i++) {
        sb_pair bends = {batch->noises[0].a[i], batch->noises[0].b[i]};
        sb_pair sweeps = {batch->noises[1].a[i], batch->noises[1].b[i]};
        batch->warp_x[i] = (bends.a * 0.125F + sweeps.a * 0.11F) * cell;
        batch->warp_z[i] = (bends.b * 0.125F + sweeps.b * 0.11F) * cell;
        batch->broad[i] = sweeps.a + 0.5F * bends.b;
        batch->swell[i] = bends.a + 0.5F * sweeps.b;
    }
}

/* Sets the fields of the places in one cell, and of those east and north of it, which later cells
 * set again. */
SB_VECTORISED static void blend_world_fields(sb_batch *restrict batch,
                                             const sb_landmass *restrict land, int32_t column,
                                             int32_t row) {
    float west = (float)column * land->cell;
    float south = (float)row * land->cell;
    float per_cell = 1 / land->cell;
    int32_t corner = row * land->side + column;
    for (int32_t field = 0; field < SB_FIELD_COUNT; field++) {
        float sw = land->fields[corner][field];
        float se = land->fields[corner + 1][field];
        float nw = land->fields[corner + land->side][field];
        float ne = land->fields[corner + land->side + 1][field];
        for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
            float u = (batch->x[i] - west) * per_cell;
            float v = (batch->z[i] - south) * per_cell;
            float value = sb_lerp(sb_lerp(sw, se, u), sb_lerp(nw, ne, u), v);
            float before = batch->fields[field][i];
            batch->fields[field][i] = sb_min_float(u, v) >= 0 ? value : before;
        }
    }
}

static int32_t cell_at(const sb_landmass *land, float position) {
    return sb_min((int32_t)position / (int32_t)land->cell, land->side - 2);
}

static bool read_fields(sb_batch *batch, const sb_landmass *land, box bounds) {
    for (int32_t row = cell_at(land, bounds.south); row <= cell_at(land, bounds.north); row++) {
        for (int32_t column = cell_at(land, bounds.west); column <= cell_at(land, bounds.east);
             column++) {
            blend_world_fields(batch, land, column, row);
        }
    }
    for (int32_t i = 0; i < batch->count; i++) {
        if (batch->fields[SB_FIELD_OFFSHORE][i] < 1) {
            return true;
        }
    }
    return false;
}

static void lay_sea_bed(sb_batch *batch) {
    size_t size = (size_t)sb_batch_lanes(batch) * sizeof(float);
    memcpy(batch->planes[SB_PLANE_HEIGHT], batch->fields[SB_FIELD_SEA_BED], size);
    memcpy(batch->planes[SB_PLANE_MOISTURE], batch->fields[SB_FIELD_MOISTURE], size);
    memcpy(batch->planes[SB_PLANE_TEMPERATURE], batch->fields[SB_FIELD_TEMPERATURE], size);
    memset(batch->planes[SB_PLANE_SAND], 0, size);
    memset(batch->grain, 0, size);
    memset(batch->lumps, 0, size);
}

void sb_batch_sample(sb_batch *batch, const sb_landmass *land) {
    pad_places(batch);
    warp_world_places(batch, land->key, land->cell);
    box bounds = bound_world_places(batch, 0);
    if (read_fields(batch, land, bounds)) {
        sb_batch_find_valleys(batch, land, circle_round(bound_world_places(batch, 1)));
        sb_batch_carve_hills(batch, land);
    } else {
        lay_sea_bed(batch);
    }
    sb_batch_lay_features(batch, land, circle_round(bounds));
}

void sb_batch_unwarp(sb_batch *batch, const sb_landmass *land) {
    enum { ROUNDS = 4 };
    pad_places(batch);
    sb_lane x;
    sb_lane z;
    memcpy(x, batch->x, sizeof x);
    memcpy(z, batch->z, sizeof z);
    for (int32_t round = 0; round < ROUNDS; round++) {
        warp_world_places(batch, land->key, land->cell);
        for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
            batch->x[i] = x[i] - batch->warp_x[i];
            batch->z[i] = z[i] - batch->warp_z[i];
        }
    }
}
