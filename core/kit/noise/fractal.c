#include "kit/noise/fractal.h"

#include "kit/noise/gradient_noise.h"

/* Fainter octaves are left out. They would be lost in rounding, and could bring in subnormal
 * numbers, which are slow and which a game's thread may be flushing to zero. */
#define FAINTEST_WEIGHT 0x1p-30F

/* Moisture varies more slowly than the land, so that a climate covers many hills. */
#define MOISTURE_FREQUENCY_SHARE 0.125
#define MOISTURE_GAIN SB_EXACT(0.6)
enum { MOISTURE_OCTAVES = 6 };

const char *const sb_terrain_noise_names[] = {"turbulence", "unity", "fbm", "ridged", NULL};

void sb_terrain_noise_canonicalise(sb_terrain_noise *noise) {
    if (noise->octaves == 1) {
        noise->gain = SB_TERRAIN_GAIN;
        noise->lacunarity = SB_TERRAIN_LACUNARITY;
    }
}

static sb_lattice_axis draw_axis(sb_random *random) {
    sb_lattice_axis axis;
    axis.lines.state = sb_random_bits(random);
    axis.shift = sb_random_bits(random);
    return axis;
}

static void lay_octaves(sb_seed seed, const sb_terrain_noise *noise, double frequency,
                        sb_fractal *out) {
    double lacunarity = sb_decimal_value(noise->lacunarity);
    float gain = (float)sb_decimal_value(noise->gain);
    float weight = 1;
    float multiple = 1;
    out->kind = noise->kind;
    out->frequency = (float)frequency;
    out->octave_count = 0;
    while (out->octave_count < noise->octaves && weight >= FAINTEST_WEIGHT) {
        sb_random random = sb_stream(seed, "terrain/octave", (uint64_t)out->octave_count);
        sb_octave *octave = &out->octaves[out->octave_count++];
        octave->weight = weight;
        octave->multiple = multiple;
        octave->cells = (uint64_t)frequency;
        octave->fraction = (uint64_t)((frequency - (double)octave->cells) * 0x1p64);
        octave->x = draw_axis(&random);
        octave->z = draw_axis(&random);
        weight *= gain;
        multiple *= (float)lacunarity;
        frequency *= lacunarity;
    }
}

/* The measured mean and standard deviation of an octave's term, and bounds on it. Ridges rise and
 * fall with the octave before, so their deviations are set to give the sum's. */
typedef struct term_figures {
    double mean, deviation, low, high;
} term_figures;

static term_figures figures_of(sb_terrain_noise_kind kind, int32_t octave) {
    switch (kind) {
    case SB_NOISE_FBM:
        return (term_figures){0, 0.31, -SB_NOISE_REACH, SB_NOISE_REACH};
    case SB_NOISE_RIDGED:
        return octave == 0 ? (term_figures){0.58, 0.3, 0, 1} : (term_figures){0.34, 0.25, 0, 1};
    default:
        return (term_figures){0.465, 0.17, 0, 1.14};
    }
}

/* Sets how the sum of the octaves becomes a height, and what heights that gives. */
static void scale_to(double height, sb_fractal *fractal) {
    term_figures sum = {0};
    double variance = 0;
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        term_figures term = figures_of(fractal->kind, i);
        double weight = fractal->octaves[i].weight;
        sum.mean += weight * term.mean;
        sum.low += weight * term.low;
        sum.high += weight * term.high;
        variance += (weight * term.deviation) * (weight * term.deviation);
    }
    bool classic = fractal->kind == SB_NOISE_TURBULENCE || fractal->kind == SB_NOISE_UNITY;
    double start = classic ? -0.5 : 0;
    double scale = classic ? height : height / sum.high;
    fractal->start = (float)start;
    fractal->scale = (float)scale;
    fractal->mean = (float)((start + sum.mean) * scale);
    fractal->deviation = (float)(sqrt(variance) * scale);
    fractal->low = sb_number_round((start + sum.low) * scale, SB_DECIMAL_PLACES);
    fractal->high = sb_number_round((start + sum.high) * scale, SB_DECIMAL_PLACES);
    fractal->high += fractal->high == fractal->low;
}

void sb_terrain_land(sb_text seed, const sb_terrain_noise *noise, sb_fractal *out) {
    lay_octaves(sb_subseed(sb_seed_of(seed), "terrain/land", 0), noise,
                sb_decimal_value(noise->frequency), out);
    scale_to(sb_decimal_value(noise->height), out);
}

const sb_terrain_world *sb_terrain_world_of(sb_text seed, const sb_terrain_noise *noise,
                                            sb_arena *arena) {
    sb_terrain_world *world = SB_TAKE(arena, sb_terrain_world, 1);
    if (world != NULL) {
        sb_terrain_land(seed, noise, &world->land);
    }
    return world;
}

void sb_terrain_moisture(sb_text seed, const sb_terrain_noise *noise, sb_fractal *out) {
    const sb_terrain_noise moisture = {.kind = SB_NOISE_FBM,
                                       .octaves = MOISTURE_OCTAVES,
                                       .gain = MOISTURE_GAIN,
                                       .lacunarity = SB_TERRAIN_LACUNARITY};
    lay_octaves(sb_subseed(sb_seed_of(seed), "terrain/moisture", 0), &moisture,
                sb_decimal_value(noise->frequency) * MOISTURE_FREQUENCY_SHARE, out);
    scale_to(1, out);
}

void sb_fractal_rolling(sb_seed seed, int32_t octaves, double frequency, sb_fractal *out) {
    const sb_terrain_noise noise = {.kind = SB_NOISE_FBM,
                                    .octaves = octaves,
                                    .gain = SB_TERRAIN_GAIN,
                                    .lacunarity = SB_TERRAIN_LACUNARITY};
    lay_octaves(seed, &noise, frequency, out);
    scale_to(1, out);
}
