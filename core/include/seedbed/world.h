/* World: an endless ocean of landmasses, with eroded ranges, rivers that reach the sea, lakes,
 * towns and roads. docs/rules/world.md states every rule.
 *
 *     sb_world_params params = sb_world_defaults();
 *     params.seed = sb_text_of("alpha");
 *     sb_context context = {.arena = &arena, .memo = memo};
 *     sb_world chunk;
 *     if (sb_world_generate(&params, &context, &chunk) == SB_OK) {
 *         bool is_wet = chunk.water[0] > chunk.heights[0];
 *     }
 *
 * A sample depends on the seed, the land and its world position alone. So chunks meet bit for bit,
 * whatever their size and step. Axes are x east, y up and z north. Think of a unit as a metre. The
 * sea is at height 0, and the origin is always dry, level ground.
 *
 * A landmass takes far longer to make than a chunk, so give the context a memo (<seedbed/memo.h>).
 * Without one, each call makes its landmasses again, in the arena. That takes up to 200 MB at the
 * largest scale, which is more than SB_WORKING_BYTES.
 *
 * The functions give SB_INVALID for a value out of range, SB_IMPOSSIBLE for values that do not go
 * together, SB_NO_MEMORY and SB_CANCELLED. Results live as long as the arena. */
#ifndef SEEDBED_WORLD_H
#define SEEDBED_WORLD_H

#include <seedbed/game_engine.h>
#include <seedbed/ground.h>
#include <seedbed/mesh.h>
#include <seedbed/pack.h>

SB_BEGIN_DECLS

#define SB_WORLD_EDGE INT64_C(4096000004096) /* The farthest x or z from 0, as in terrain. */
#define SB_WORLD_MAX_CHUNK 1000000000        /* The farthest `cx` or `cz` from 0. */
#define SB_WORLD_MIN_SCALE 2000
#define SB_WORLD_MAX_SCALE 200000
#define SB_WORLD_MAX_SPAN 3200000 /* The side of a chunk or of an area, in units. */

/* With the seed, all that shapes a world. The shares run from 0 to 1. */
typedef struct sb_world_land {
    int32_t scale; /* About how wide the largest landmasses are, in units. */
    sb_decimal mountains, sea, rain, warmth;
} sb_world_land;

/* A pack's biomes follow these, unless they have the name of one. */
typedef enum sb_world_biome {
    SB_WORLD_DEEP_WATER,
    SB_WORLD_WATER, /* The shallow sea. */
    SB_WORLD_LAKE,
    SB_WORLD_RIVER,
    SB_WORLD_BEACH,
    SB_WORLD_DESERT,
    SB_WORLD_SCRUB,
    SB_WORLD_SAVANNA,
    SB_WORLD_GRASSLAND,
    SB_WORLD_FOREST,
    SB_WORLD_RAINFOREST,
    SB_WORLD_SWAMP,
    SB_WORLD_TAIGA,
    SB_WORLD_TUNDRA,
    SB_WORLD_ROCK,
    SB_WORLD_SNOW,
    SB_WORLD_ROAD,
    SB_WORLD_TOWN,
    SB_WORLD_BIOME_COUNT
} sb_world_biome;

typedef struct sb_splat_biome {
    sb_text biome;
    int32_t channel; /* 0 to 3 for red, green, blue and alpha. */
} sb_splat_biome;

typedef struct sb_world_params {
    sb_text seed;
    int32_t version;
    int32_t cx, cz; /* The chunk starts at world (cx * size, cz * size). */
    int32_t size;   /* Units on each side. */
    int32_t step;   /* Units between samples; it divides `size`. */
    sb_world_land land;
    sb_pack_ref pack; /* Only its biomes count. */
    int32_t decimals; /* Of the heights in a document. Typed results are never rounded. */
    bool mesh, normals, biomes, moisture, temperature;
    sb_decimal skirt;
    sb_game_engine engine;
    SB_LIST_OF(sb_splat_biome) splat_biomes;
} sb_world_params;

/* Every default, and no seed. */
sb_world_params sb_world_defaults(void);

/* Grids have the index z * samples + x. All but the first two are NULL unless asked for. */
typedef struct sb_world {
    int64_t origin_x, origin_z; /* The world position of sample (0, 0). */
    int32_t samples;            /* On each side: size / step + 1. */
    float min, max;             /* Of this chunk's heights. */
    float *heights;
    float *water;       /* Its level, which equals the height where the ground is dry. */
    float *normals;     /* x, y, z for each sample. */
    float *moisture;    /* From 0 to 1. */
    float *temperature; /* In degrees Celsius. */
    uint8_t *biomes;    /* Indices into `legend`. */
    sb_legend legend;
    sb_mesh mesh; /* Of the ground. All zero unless asked for. */
} sb_world;

SB_MUST_USE sb_status sb_world_generate(const sb_world_params *params, sb_context *context,
                                        sb_world *out);

/* Features: what lies on the land, as lines and places. */

typedef struct sb_world_features_params {
    sb_text seed;
    int32_t version;
    sb_world_land land;
    sb_pack_ref pack;
    /* The area, with both ends included. If all four are 0, it is the landmass at the origin. */
    sb_decimal min_x, min_z, max_x, max_z;
    int32_t pixels; /* The most along a side of the map. */
} sb_world_features_params;

sb_world_features_params sb_world_features_defaults(void);

typedef struct sb_world_point {
    double x, z;
    float y; /* The level of a river's water, or of a road's surface. */
    float width;
    bool bridge; /* A road crosses water from here to its next point. */
} sb_world_point;

/* A feature has one id in every request, and no other feature of the world has it. */
typedef struct sb_world_line {
    uint64_t id;
    uint64_t joins; /* The river that a river joins. It is 0 for the sea, and for a road. */
    SB_LIST_OF(sb_world_point) points; /* A river's run downstream. */
} sb_world_line;

typedef struct sb_world_place {
    uint64_t id;
    double x, z;
    float y;
    float radius; /* A town is level within it, and a lake lies within it. */
} sb_world_place;

typedef struct sb_world_landmass {
    uint64_t id;
    sb_ground_area bounds; /* Holds its coast and its islets. */
} sb_world_landmass;

/* Each feature that touches the area is there whole. */
typedef struct sb_world_features {
    sb_ground_area area;
    sb_world_place spawn; /* Wherever the area is. It lies at the origin. */
    SB_LIST_OF(sb_world_landmass) landmasses;
    SB_LIST_OF(sb_world_line) rivers, roads;
    SB_LIST_OF(sb_world_place) lakes, towns;
} sb_world_features;

SB_MUST_USE sb_status sb_world_find_features(const sb_world_features_params *params,
                                             sb_context *context, sb_world_features *out);

/* Pictures, height fields and splat maps come from these descriptors' outputs. */
extern const sb_generator sb_world_generator, sb_world_features_generator;
extern const sb_generator sb_world_window_generator, sb_world_points_generator;
extern const sb_generator sb_world_scatter_generator;

SB_END_DECLS

#endif
