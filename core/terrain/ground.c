/* Terrain as the views read it. Its only water is the sea. */
#include "base/order.h"
#include "terrain/chunk.h"
#include "terrain/surface.h"

/* Places are read this many at a time. */
enum { BATCH = 256 };

typedef struct reader {
    sb_ground_reader interface;
    const sb_terrain_params *params;
    sb_context *context;
    sb_fractal land, moisture;
} reader;

static void add_water(const reader *self, const float *heights, size_t count, float *out) {
    float sea_level = sb_sea_level(&self->land);
    for (size_t i = 0; i < count; i++) {
        out[i] = sb_max_float(heights[i], sea_level);
    }
}

static sb_status read_rows(const reader *self, sb_ground_grid grid, const sb_ground_samples *out) {
    sb_arena *arena = self->context->arena;
    sb_surface *surface = sb_surface_of(&self->land, grid, arena);
    sb_climate *climate =
        surface && out->biomes ? sb_climate_create(self->params, surface, arena) : NULL;
    sb_status status = surface == NULL || (out->biomes && climate == NULL) ? SB_NO_MEMORY : SB_OK;
    size_t columns = (size_t)grid.columns;
    for (int32_t row = 0; status == SB_OK && row < grid.rows; row++) {
        size_t start = (size_t)row * columns;
        const float *heights = sb_surface_row(surface, row);
        memcpy(out->heights + start, heights, columns * sizeof *heights);
        if (out->water != NULL) {
            add_water(self, heights, columns, out->water + start);
        }
        if (climate != NULL) {
            sb_climate_row(climate, row, heights, out->biomes + start);
        }
        status = sb_surface_step(surface, row, climate != NULL ? 2 : 1, self->context);
    }
    return status;
}

static sb_status read_grid(sb_ground_reader *interface, sb_ground_grid grid,
                           const sb_ground_samples *out) {
    const reader *self = (const reader *)interface;
    sb_arena_mark mark = sb_arena_here(self->context->arena);
    sb_status status = read_rows(self, grid, out);
    sb_arena_rewind(self->context->arena, mark);
    return status;
}

static sb_status read_places(sb_ground_reader *interface, const sb_ground_place *places,
                             size_t count, const sb_ground_samples *out) {
    const reader *self = (const reader *)interface;
    sb_status status = SB_OK;
    for (size_t at = 0; status == SB_OK && at < count; at += BATCH) {
        size_t size = count - at < BATCH ? count - at : BATCH;
        sb_fractal_at_places(&self->land, places + at, size, out->heights + at);
        if (out->water != NULL) {
            add_water(self, out->heights + at, size, out->water + at);
        }
        if (out->biomes != NULL) {
            float moistures[BATCH];
            sb_fractal_at_places(&self->moisture, places + at, size, moistures);
            sb_terrain_classify(&self->land, &self->moisture, out->heights + at, moistures, size,
                                out->biomes + at);
        }
        status = sb_step(self->context, (double)size * sb_fractal_place_work(&self->land));
    }
    return status;
}

static sb_status open_reader(const void *given, sb_context *context, sb_ground_reader **out) {
    const sb_terrain_params *params = given;
    reader *self = SB_TAKE(context->arena, reader, 1);
    if (self == NULL) {
        return SB_NO_MEMORY;
    }
    self->interface = (sb_ground_reader){.grid = read_grid, .places = read_places};
    self->params = params;
    self->context = context;
    sb_terrain_land(params->seed, &params->noise, &self->land);
    sb_terrain_moisture(params->seed, &params->noise, &self->moisture);
    *out = &self->interface;
    return SB_OK;
}

static sb_status check(void *given, sb_context *context) {
    (void)context;
    sb_terrain_noise_canonicalise(&((sb_terrain_params *)given)->noise);
    return SB_OK;
}

static sb_status legend(const void *params, sb_context *context, sb_legend *out) {
    (void)params;
    (void)context;
    *out = sb_terrain_legend();
    return SB_OK;
}

/* A grid is priced as a small one, in which setting up counts the most. */
static double sample_work(const sb_fractal *fractal, int32_t step) {
    enum { SAMPLES = 64 };
    return step == 0 ? sb_fractal_place_work(fractal)
                     : 1 + sb_terrain_grid_work(fractal, SAMPLES, step) / (SAMPLES * SAMPLES);
}

static sb_ground_prices prices(const void *given, int32_t step) {
    const sb_terrain_params *params = given;
    sb_fractal land;
    sb_fractal moisture;
    sb_terrain_land(params->seed, &params->noise, &land);
    sb_terrain_moisture(params->seed, &params->noise, &moisture);
    return (sb_ground_prices){.height = sample_work(&land, step),
                              .biome = sample_work(&moisture, step)};
}

const sb_ground sb_terrain_as_ground = {
    .edge = SB_TERRAIN_EDGE,
    .check = check,
    .legend = legend,
    .open = open_reader,
    .prices = prices,
};
