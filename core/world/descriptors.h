/* What the world's descriptors share. */
#ifndef SEEDBED_WORLD_DESCRIPTORS_H
#define SEEDBED_WORLD_DESCRIPTORS_H

#include "kit/ground/chunk.h"
#include "world/biomes.h"

enum { SB_WORLD_VERSION = 1, SB_WORLD_REVISION = 1, SB_WORLD_SIZE = 128 };

extern const sb_table sb_splat_biome_table;

/* clang-format off */
#define SB_WORLD_SHARE_ROW(type, share, usual, help_text)                                          \
    {.name = #share, .kind = SB_DECIMAL, SB_FIELD(type, land.share),                               \
     .min = 0, .max = SB_DECIMAL_ONE, .fallback = SB_EXACT(usual), .help = (help_text)}

/* The rows of what shapes the land and its biomes. */
#define SB_WORLD_LAND_ROWS(type)                                                                   \
    {.name = "scale", .kind = SB_INTEGER, SB_FIELD(type, land.scale), .unit = "units",             \
     .drives_cost = true,                                                                          \
     .min = SB_WORLD_MIN_SCALE, .max = SB_WORLD_MAX_SCALE, .fallback = SB_DEFAULT_SCALE,           \
     .help = "About how wide the largest landmasses are, such as the one at the origin"},          \
    SB_WORLD_SHARE_ROW(type, mountains, 0.4, "About what share of the land is mountain ranges"),   \
    SB_WORLD_SHARE_ROW(type, sea, 0.5, "From broad lands at 0 to small, scattered ones at 1"),     \
    SB_WORLD_SHARE_ROW(type, rain, 0.5, "From desert at 0 to forest with many rivers at 1"),       \
    SB_WORLD_SHARE_ROW(type, warmth, 0.5, "From polar at 0 to tropical at 1"),                     \
    SB_PACK_ROW(type)

/* The rows for all that describes a chunk but its place. */
#define SB_WORLD_CHUNK_ROWS(type)                                                                  \
    {.name = "size", .kind = SB_INTEGER, SB_FIELD(type, size), .drives_cost = true,                \
     .min = 1, .max = SB_WORLD_MAX_SPAN, .fallback = SB_WORLD_SIZE,                                \
     .unit = "units", .help = "The side of a chunk: at most 4,096 steps"},                         \
    {.name = "step", .kind = SB_INTEGER, SB_FIELD(type, step),                                     \
     .min = 1, .max = SB_WORLD_MAX_SPAN, .fallback = 1, .unit = "units",                           \
     .help = "From one sample to the next, for less detail far away; a divisor of size"},          \
    SB_WORLD_LAND_ROWS(type),                                                                      \
    SB_CHUNK_DETAIL_ROWS(type),                                                                    \
    {.name = "biomes", .kind = SB_BOOLEAN, SB_FIELD(type, biomes), .drives_cost = true,            \
     .help = "Add a biome for each sample to JSON, and colour png and glb by it"},                 \
    {.name = "moisture", .kind = SB_BOOLEAN, SB_FIELD(type, moisture), .drives_cost = true,        \
     .help = "Add each sample's moisture to JSON, from 0 to 1"},                                   \
    {.name = "temperature", .kind = SB_BOOLEAN, SB_FIELD(type, temperature), .drives_cost = true,  \
     .help = "Add each sample's temperature to JSON, in degrees Celsius"},                         \
    SB_CHUNK_EXPORT_ROWS(type),                                                                    \
    {.name = "splat_biomes", .kind = SB_LIST, SB_FIELD(type, splat_biomes),                        \
     .max = SB_MOST_WORLD_BIOMES, .element = &sb_splat_biome_table,                                \
     .help = "Moves biomes to other channels of a splat map"}
/* clang-format on */

sb_world_rules sb_world_rules_of(sb_text seed, int32_t version, const sb_world_land *land);

/* A request's way into the world. It starts with the reader that views and chunks use. */
typedef struct sb_world_access {
    sb_ground_reader ground;
    sb_world_reader reader;
    const sb_biome_table *biomes;
} sb_world_access;

SB_MUST_USE sb_status sb_world_open(sb_world_rules rules, const sb_pack *pack, sb_context *context,
                                    sb_world_access **out);

static inline sb_status sb_world_open_chunk(const sb_world_params *params, sb_context *context,
                                            sb_world_access **out) {
    return sb_world_open(sb_world_rules_of(params->seed, params->version, &params->land),
                         params->pack.content, context, out);
}

extern const sb_ground sb_world_as_ground;

static inline sb_chunk_spec sb_world_spec(const sb_world_params *params) {
    return (sb_chunk_spec){.cx = params->cx,
                           .cz = params->cz,
                           .size = params->size,
                           .step = params->step,
                           .decimals = params->decimals,
                           .mesh = params->mesh,
                           .normals = params->normals,
                           .biomes = params->biomes,
                           .water = true,
                           .skirt = params->skirt,
                           .engine = params->engine};
}

enum { SB_MOISTURE_PLACES = 3, SB_TEMPERATURE_PLACES = 2 };

sb_height_bounds sb_world_bounds(int32_t scale);

/* The outputs of `world`. */
sb_status sb_world_document(const void *given, sb_context *context, sb_document *out);
sb_status sb_world_image(const void *given, sb_context *context, sb_image *out);
sb_status sb_world_splat(const void *given, sb_context *context, sb_image *out);
sb_status sb_world_field(const void *given, sb_context *context, sb_height_field *out);
sb_status sb_world_mesh(const void *given, sb_context *context, sb_mesh *out);

/* Refuses unknown and repeated biomes, and sorts the others. */
SB_MUST_USE sb_status sb_world_check_splat(sb_world_params *params, sb_context *context);

/* A map with a pixel for each sample and +z at the top. With `flat`, each pixel has its biome's
 * colour; otherwise colours are blended, and rivers, roads and towns are drawn. */
SB_MUST_USE sb_status sb_world_draw(sb_world_access *world, sb_ground_grid grid, bool flat,
                                    sb_image *out);

/* The outputs of `world/features`. */
sb_status sb_world_features_document(const void *given, sb_context *context, sb_document *out);
sb_status sb_world_features_image(const void *given, sb_context *context, sb_image *out);

static inline bool sb_wants_home(const sb_world_features_params *params) {
    return (params->min_x | params->min_z | params->max_x | params->max_z) == 0;
}

/* The whole units that hold the request's area. */
sb_ground_area sb_features_area(const sb_world_features_params *params);

/* Prices. */
sb_cost sb_world_estimate(const void *given, sb_format format);
sb_cost sb_world_features_estimate(const void *given, sb_format format);
sb_ground_prices sb_world_prices(const void *given, int32_t step);
double sb_world_area_work(const void *given, sb_ground_area area);

/* The most cells that the landmasses which touch an area have between them. */
double sb_world_cells_spanned(int32_t scale, sb_ground_area area);

#endif
