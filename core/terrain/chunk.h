/* What terrain's descriptors share. */
#ifndef SEEDBED_TERRAIN_CHUNK_H
#define SEEDBED_TERRAIN_CHUNK_H

#include "kit/ground/chunk.h"
#include "kit/noise/fractal.h"

enum { SB_TERRAIN_VERSION = 1, SB_TERRAIN_REVISION = 1, SB_TERRAIN_SIZE = 100 };

/* The rows for all that describes a chunk but its place. */
/* clang-format off */
#define SB_TERRAIN_CHUNK_ROWS(type)                                                                \
    {.name = "size", .kind = SB_INTEGER, SB_FIELD(type, size), .drives_cost = true,                \
     .min = 1, .max = SB_TERRAIN_MAX_UNREAL_SIZE, .fallback = SB_TERRAIN_SIZE, .unit = "units",     \
     .help = "The side of a chunk, which does not change the world; over 4096 needs engine=unreal"},\
    {.name = "step", .kind = SB_INTEGER, SB_FIELD(type, step),                                     \
     .min = 1, .max = SB_TERRAIN_MAX_SIZE, .fallback = 1, .unit = "units",                         \
     .help = "From one sample to the next, for less detail far away; a divisor of size"},          \
    SB_TERRAIN_NOISE_ROWS(type),                                                                   \
    SB_CHUNK_DETAIL_ROWS(type),                                                                    \
    {.name = "biomes", .kind = SB_BOOLEAN, SB_FIELD(type, biomes), .drives_cost = true,            \
     .help = "Add a biome for each sample to JSON, and colour png and glb by it"},            \
    SB_CHUNK_EXPORT_ROWS(type)
/* clang-format on */

/* Where the farthest chunk of the largest usual size ends. */
#define SB_TERRAIN_EDGE (SB_TERRAIN_MAX_SIZE * (SB_TERRAIN_MAX_CHUNK + INT64_C(1)))

static inline sb_chunk_spec sb_terrain_spec(const sb_terrain_params *params) {
    return (sb_chunk_spec){.cx = params->cx,
                           .cz = params->cz,
                           .size = params->size,
                           .step = params->step,
                           .decimals = params->decimals,
                           .mesh = params->mesh,
                           .normals = params->normals,
                           .biomes = params->biomes,
                           .skirt = params->skirt,
                           .engine = params->engine};
}

/* Checks `params` in place, as a request for JSON. */
SB_MUST_USE sb_status sb_terrain_check(sb_terrain_params *params, sb_arena *arena);

/* The descriptor's outputs, its `estimate` and its `ground`. */
SB_MUST_USE sb_status sb_terrain_document(const void *given, sb_context *context, sb_document *out);
SB_MUST_USE sb_status sb_terrain_image(const void *given, sb_context *context, sb_image *out);
SB_MUST_USE sb_status sb_terrain_field(const void *given, sb_context *context,
                                       sb_height_field *out);
SB_MUST_USE sb_status sb_terrain_mesh(const void *given, sb_context *context, sb_mesh *out);
sb_cost sb_terrain_estimate(const void *given, sb_format format);
extern const sb_ground sb_terrain_as_ground;

/* Nanoseconds for a square grid of one fractal. */
double sb_terrain_grid_work(const sb_fractal *fractal, int32_t samples, int32_t step);

#endif
