/* A seed and its noise parameters, worked out into octaves. */
#ifndef SEEDBED_KIT_NOISE_FRACTAL_H
#define SEEDBED_KIT_NOISE_FRACTAL_H

#include "base/random.h"
#include "kit/noise/params.h"

#include <seedbed/ground.h>

/* One axis of an octave's lattice. */
typedef struct sb_lattice_axis {
    sb_random lines; /* Draw n is the hash of lattice line n. */
    uint64_t shift;  /* In 2^-64 of a cell. */
} sb_lattice_axis;

typedef struct sb_octave {
    float weight;
    /* Seeded noise: the frequency in fixed point, which is as exact at the world's edge as at its
     * centre. `fraction` counts 2^-64 of a cell. */
    uint64_t cells, fraction;
    sb_lattice_axis x, z;
    /* The frequency over the first octave's, as Unity's noise works it out. */
    float multiple;
} sb_octave;

/* A height is (`start` + the octaves' weighted terms) * `scale`. */
typedef struct sb_fractal {
    sb_terrain_noise_kind kind;
    float frequency;
    float start, scale;
    float mean, deviation; /* Of the heights over the whole world, roughly. */
    sb_decimal low, high;  /* No height lies outside these. */
    int32_t octave_count;
    sb_octave octaves[SB_TERRAIN_MAX_OCTAVES];
} sb_fractal;

struct sb_terrain_world {
    sb_fractal land;
};

/* The heights, and the moisture field, whose mean is 0. Both take checked parameters. */
void sb_terrain_land(sb_text seed, const sb_terrain_noise *noise, sb_fractal *out);
void sb_terrain_moisture(sb_text seed, const sb_terrain_noise *noise, sb_fractal *out);

/* Rolling noise of a few octaves, from -1 to 1 with a mean of 0, for any other use. */
void sb_fractal_rolling(sb_seed seed, int32_t octaves, double frequency, sb_fractal *out);

/* The height at each place, with the bits that a sampler gives, and the nanoseconds for one. */
void sb_fractal_at_places(const sb_fractal *fractal, const sb_ground_place *places, size_t count,
                          float *out);
double sb_fractal_place_work(const sb_fractal *fractal);

/* Adding zero turns a negative zero into a positive one. */
static inline float sb_fractal_height(float sum, float scale) { return sum * scale + 0.0F; }

#endif
