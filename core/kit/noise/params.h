/* For generators that take terrain's noise parameters, and stand things on its ground. */
#ifndef SEEDBED_KIT_NOISE_PARAMS_H
#define SEEDBED_KIT_NOISE_PARAMS_H

#include <seedbed/terrain.h>

extern const char *const sb_terrain_noise_names[];

/* The rows for a struct's `sb_terrain_noise noise`. Any values within these ranges go together. */
/* clang-format off */
#define SB_TERRAIN_NOISE_ROWS(type)                                                                \
    {.name = "noise", .kind = SB_CHOICE, SB_FIELD(type, noise.kind),                               \
     .choices = sb_terrain_noise_names,                                                            \
     .help = "The kind of land; unity copies Mathf.PerlinNoise, and so ignores the seed"},         \
    {.name = "octaves", .kind = SB_INTEGER, SB_FIELD(type, noise.octaves), .drives_cost = true,    \
     .min = 1, .max = SB_TERRAIN_MAX_OCTAVES, .fallback = 4,                                       \
     .help = "Layers of noise, each finer and fainter than the last"},                             \
    {.name = "frequency", .kind = SB_DECIMAL, SB_FIELD(type, noise.frequency),                     \
     .min = SB_EXACT(0.000001), .max = SB_EXACT(100), .fallback = SB_EXACT(0.03),                  \
     .unit = "cells/unit", .help = "Of the first octave; lower gives broader hills"},              \
    {.name = "height", .kind = SB_DECIMAL, SB_FIELD(type, noise.height),                           \
     .min = 0, .max = SB_EXACT(100000), .fallback = SB_EXACT(10), .unit = "units",                 \
     .help = "Multiplies every height of the terrain"},                                            \
    {.name = "gain", .kind = SB_DECIMAL, SB_FIELD(type, noise.gain),                               \
     .min = 0, .max = SB_EXACT(1), .fallback = SB_TERRAIN_GAIN,                                    \
     .help = "Each octave's weight over the one before; higher is rougher"},                       \
    {.name = "lacunarity", .kind = SB_DECIMAL, SB_FIELD(type, noise.lacunarity),                   \
     .min = SB_EXACT(1), .max = SB_EXACT(8), .fallback = SB_TERRAIN_LACUNARITY,                    \
     .help = "Each octave's frequency over the one before"}
/* clang-format on */

#define SB_TERRAIN_GAIN SB_EXACT(0.5)
#define SB_TERRAIN_LACUNARITY SB_EXACT(2)

/* For a descriptor's `check`: gives what has no effect its default. */
void sb_terrain_noise_canonicalise(sb_terrain_noise *noise);

/* The world of a checked seed and noise, for sb_terrain_ground. NULL if the arena is exhausted. */
const sb_terrain_world *sb_terrain_world_of(sb_text seed, const sb_terrain_noise *noise,
                                            sb_arena *arena);

/* Nanoseconds for one call of sb_terrain_ground. */
double sb_terrain_ground_work(const sb_terrain_noise *noise);

#endif
