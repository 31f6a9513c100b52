/* What a chunk costs. Work is in nanoseconds, measured with AVX2. */
#include "terrain/chunk.h"
#include "terrain/surface.h"

#define SETUP_WORK 3000.0
#define BIOME_WORK 1.0

/* The cost of one octave. Tracing lattice lines takes over as the rows come to share fewer. */
typedef struct octave_work {
    double row, column, sample, traced_sample;
} octave_work;

double sb_terrain_grid_work(const sb_fractal *fractal, int32_t samples, int32_t step) {
    octave_work each = fractal->kind == SB_NOISE_UNITY ? (octave_work){8, 4, 0.45, 0.7}
                                                       : (octave_work){8, 4, 0.3, 0.8};
    double rows = samples;
    double room = (double)sb_row_room(samples);
    double work = 0;
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        double cells_per_row = fractal->frequency * fractal->octaves[i].multiple * (float)step;
        double lines = 2 + rows * (cells_per_row < 2 ? cells_per_row : 2);
        work += rows * each.row +
                room * (each.column + rows * each.sample + lines * each.traced_sample);
    }
    return work;
}

sb_cost sb_terrain_estimate(const void *given, sb_format format) {
    const sb_terrain_params *params = given;
    sb_chunk_spec spec = sb_terrain_spec(params);
    int32_t samples = sb_terrain_samples(params);
    sb_fractal fractal;
    sb_terrain_land(params->seed, &params->noise, &fractal);
    sb_cost cost = sb_chunk_cost(&spec, format, (sb_height_bounds){fractal.low, fractal.high});
    double heights = sb_terrain_grid_work(&fractal, samples, params->step);
    cost.work += SETUP_WORK + heights;
    if (params->normals || format == SB_FORMAT_PNG) {
        cost.work += heights * (params->step == 1 ? 1 : 4);
    }
    if (params->biomes) {
        sb_terrain_moisture(params->seed, &params->noise, &fractal);
        cost.work += sb_terrain_grid_work(&fractal, samples, params->step) +
                     (double)samples * samples * BIOME_WORK;
    }
    return cost;
}
