/* A chunk as it is read a row at a time: its heights, its normals and its biomes. Each reader takes
 * checked parameters, gives NULL if the arena is exhausted, and counts rows from 0. */
#ifndef SEEDBED_TERRAIN_SURFACE_H
#define SEEDBED_TERRAIN_SURFACE_H

#include "kit/noise/sampler.h"

#include <seedbed/ground.h>

static inline int32_t sb_terrain_samples(const sb_terrain_params *params) {
    return params->size / params->step + 1;
}

typedef struct sb_surface {
    const sb_fractal *land;
    sb_columns columns;
    int64_t first_z;
    sb_sampler *heights;
    float *row;      /* Room for one row of heights. */
    double row_work; /* Roughly, to make one. */
} sb_surface;

sb_surface *sb_surface_create(const sb_terrain_params *params, sb_arena *arena);
/* The rows of any grid. `land` must outlive the surface. */
sb_surface *sb_surface_of(const sb_fractal *land, sb_ground_grid grid, sb_arena *arena);

static inline int64_t sb_surface_z(const sb_surface *surface, int32_t row) {
    return surface->first_z + (int64_t)row * surface->columns.step;
}

/* The heights last until the next call. */
static inline const float *sb_surface_row(sb_surface *surface, int32_t row) {
    surface->heights->row(surface->heights, sb_surface_z(surface, row), surface->row);
    return surface->row;
}

/* Reports the work of every few rows, each of which took `passes` rows of noise. */
static inline sb_status sb_surface_step(const sb_surface *surface, int32_t row, int passes,
                                        sb_context *context) {
    enum { ROWS_A_STEP = 16 };
    return (row + 1) % ROWS_A_STEP == 0 ? sb_step(context, surface->row_work * passes * ROWS_A_STEP)
                                        : SB_OK;
}

typedef struct sb_normals sb_normals;

sb_normals *sb_normals_create(const sb_surface *surface, sb_arena *arena);
/* Writes x, y, z for each sample. */
void sb_normals_row(sb_normals *normals, int32_t row, float *out);

typedef struct sb_climate sb_climate;

sb_climate *sb_climate_create(const sb_terrain_params *params, const sb_surface *surface,
                              sb_arena *arena);
/* Writes the biome of each of the row's `heights`. */
void sb_climate_row(sb_climate *climate, int32_t row, const float *heights, uint8_t *out);

/* The same for any samples, from their heights and their moisture. */
void sb_terrain_classify(const sb_fractal *land, const sb_fractal *moisture, const float *heights,
                         const float *moistures, size_t count, uint8_t *out);

sb_legend sb_terrain_legend(void);

/* Elevation is height in standard deviations above the world's mean, so that one set of thresholds
 * suits every noise. A flat world is at elevation 0. */
#define SB_SHORE_ELEVATION (-0.75F)

static inline float sb_elevation_scale(const sb_fractal *land) {
    return land->deviation > 0 ? 1 / land->deviation : 0;
}

static inline float sb_sea_level(const sb_fractal *land) {
    return land->mean + SB_SHORE_ELEVATION * land->deviation;
}

#endif
