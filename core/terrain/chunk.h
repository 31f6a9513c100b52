/* What terrain's descriptors share. */
#ifndef SEEDBED_TERRAIN_CHUNK_H
#define SEEDBED_TERRAIN_CHUNK_H

#include "kit/noise/params.h"

/* The rows for all that describes a chunk but its place. */
/* clang-format off */
#define SB_TERRAIN_CHUNK_ROWS(type)                                                                \
    {.name = "size", .kind = SB_INTEGER, SB_FIELD(type, size), .drives_cost = true,                \
     .min = 1, .max = SB_TERRAIN_MAX_SIZE, .fallback = 100, .unit = "units",                       \
     .help = "The side of a chunk; it cuts the world and does not change it"},                     \
    {.name = "step", .kind = SB_INTEGER, SB_FIELD(type, step),                                     \
     .min = 1, .max = SB_TERRAIN_MAX_SIZE, .fallback = 1, .unit = "units",                         \
     .help = "From one sample to the next, for less detail far away; a divisor of size"},          \
    SB_TERRAIN_NOISE_ROWS(type),                                                                   \
    {.name = "decimals", .kind = SB_INTEGER, SB_FIELD(type, decimals), .drives_cost = true,        \
     .min = 0, .max = 9, .fallback = SB_TERRAIN_DECIMALS,                                          \
     .help = "Decimal places of each height in JSON"},                                             \
    {.name = "mesh", .kind = SB_BOOLEAN, SB_FIELD(type, mesh), .drives_cost = true,                \
     .help = "Add vertices, UVs and triangles to JSON"},                                           \
    {.name = "normals", .kind = SB_BOOLEAN, SB_FIELD(type, normals), .drives_cost = true,          \
     .help = "Add a normal for each sample to JSON and glb"},                                      \
    {.name = "biomes", .kind = SB_BOOLEAN, SB_FIELD(type, biomes), .drives_cost = true,            \
     .help = "Add a biome for each sample to JSON, and colour png and glb by it"}
/* clang-format on */

enum { SB_TERRAIN_DECIMALS = 3 };

/* Checks `params` in place, as a request for JSON. */
SB_MUST_USE sb_status sb_terrain_check(sb_terrain_params *params, sb_arena *arena);

/* Adds the mesh to a chunk whose grids are complete. */
SB_MUST_USE sb_status sb_terrain_add_mesh(sb_terrain *chunk, int32_t step, sb_arena *arena);

/* The descriptor's `document` and `estimate`. */
SB_MUST_USE sb_status sb_terrain_document(const void *given, sb_context *context, sb_document *out);
sb_cost sb_terrain_estimate(const void *given, sb_format format);

/* Normals and UVs keep enough places to be of use, however few the heights have. */
static inline int sb_terrain_normal_places(int32_t decimals) { return decimals > 4 ? decimals : 4; }
static inline int sb_terrain_uv_places(int32_t decimals) { return decimals > 6 ? decimals : 6; }

#endif
