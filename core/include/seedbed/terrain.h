/* Terrain: an endless world of heights, cut into square chunks.
 *
 *     sb_terrain_params params = sb_terrain_defaults();
 *     params.seed = sb_text_of("world");
 *     params.cx = -3;
 *     sb_terrain chunk;
 *     if (sb_terrain_generate(&params, &arena, &chunk) == SB_OK) {
 *         float corner = chunk.heights[0];
 *     }
 *
 * A sample's height, normal and biome depend on the seed, the noise and its world position alone.
 * So chunks meet bit for bit, whatever their size and step. Axes are x right, y up, z forward.
 *
 * Functions that take parameters give SB_INVALID for a value out of range, SB_IMPOSSIBLE when
 * `step` does not divide `size`, and SB_NO_MEMORY when the arena is exhausted. Results live as long
 * as the arena. */
#ifndef SEEDBED_TERRAIN_H
#define SEEDBED_TERRAIN_H

#include <seedbed/game_engine.h>
#include <seedbed/generator.h>
#include <seedbed/height_field.h>
#include <seedbed/mesh.h>

SB_BEGIN_DECLS

#define SB_TERRAIN_MAX_CHUNK 1000000000 /* The farthest `cx` or `cz` from 0. */
#define SB_TERRAIN_MAX_SIZE 4096
#define SB_TERRAIN_MAX_UNREAL_SIZE 8128 /* With SB_GAME_ENGINE_UNREAL. */
#define SB_TERRAIN_MAX_OCTAVES 16

typedef enum sb_terrain_noise_kind {
    SB_NOISE_TURBULENCE, /* The classic Unity formula, on seeded noise that never repeats. */
    SB_NOISE_UNITY,      /* That formula on Mathf.PerlinNoise itself. It ignores the seed. */
    SB_NOISE_FBM,        /* Rolling hills, from -height to height. */
    SB_NOISE_RIDGED      /* Sharp crests and smooth valleys, from 0 to height. */
} sb_terrain_noise_kind;

/* With the seed, all that shapes a world. */
typedef struct sb_terrain_noise {
    sb_terrain_noise_kind kind;
    int32_t octaves;
    sb_decimal frequency;  /* Of the first octave, in lattice cells a unit. */
    sb_decimal height;     /* Multiplies every height. */
    sb_decimal gain;       /* Each octave's weight over the one before. */
    sb_decimal lacunarity; /* Each octave's frequency over the one before. */
} sb_terrain_noise;

typedef struct sb_terrain_params {
    sb_text seed;
    int32_t version;
    int32_t cx, cz; /* The chunk starts at world (cx * size, cz * size). */
    int32_t size;   /* Units on each side. */
    int32_t step;   /* Units between samples; it divides `size`. */
    sb_terrain_noise noise;
    int32_t decimals; /* Of the heights in a document. Typed results are never rounded. */
    bool mesh, normals, biomes;
    sb_decimal skirt; /* How far a wall hangs from the mesh's edges, or 0 for none. */
    sb_game_engine engine;
} sb_terrain_params;

/* Every default, and no seed. */
sb_terrain_params sb_terrain_defaults(void);

typedef enum sb_terrain_biome {
    SB_BIOME_DEEP_WATER,
    SB_BIOME_WATER,
    SB_BIOME_BEACH,
    SB_BIOME_DESERT,
    SB_BIOME_GRASSLAND,
    SB_BIOME_FOREST,
    SB_BIOME_SWAMP,
    SB_BIOME_SCRUB,
    SB_BIOME_TAIGA,
    SB_BIOME_ROCK,
    SB_BIOME_SNOW,
    SB_BIOME_COUNT
} sb_terrain_biome;

/* A value that is no biome is "unknown", and black. */
const char *sb_terrain_biome_name(sb_terrain_biome biome);
sb_color sb_terrain_biome_color(sb_terrain_biome biome);

/* Grids have the index z * samples + x. */
typedef struct sb_terrain {
    int64_t origin_x, origin_z; /* The world position of sample (0, 0). */
    int32_t samples;            /* On each side: size / step + 1. */
    float min, max;             /* Of this chunk's heights. */
    float sea_level;            /* Of the whole world: the water biomes lie below it. */
    float *heights;
    float *normals;  /* x, y, z for each sample. NULL unless asked for. */
    uint8_t *biomes; /* An sb_terrain_biome for each sample. NULL unless asked for. */
    /* All zero unless asked for. It has a vertex for each sample, and two triangles a cell, split
     * from (x, z + 1) to (x + 1, z). `normals` and `biomes` give it normals and colours. A
     * skirt's vertices and triangles come after those. */
    sb_mesh mesh;
} sb_terrain;

SB_MUST_USE sb_status sb_terrain_generate(const sb_terrain_params *params, sb_arena *arena,
                                          sb_terrain *out);

/* The same heights a row at a time, in memory that follows `size` and not its square. */
SB_MUST_USE sb_status sb_terrain_height_field(const sb_terrain_params *params, sb_arena *arena,
                                              sb_height_field *out);

/* Shaded relief with a pixel for each sample and +z at the top, coloured by height or by biome. */
SB_MUST_USE sb_status sb_terrain_draw(const sb_terrain_params *params, sb_arena *arena,
                                      sb_image *out);

/* A world that can be asked for single heights. It never changes, so threads may share it. */
typedef struct sb_terrain_world sb_terrain_world;

/* Only the seed, the version and the noise of `params` shape it. */
SB_MUST_USE sb_status sb_terrain_world_create(const sb_terrain_params *params, sb_arena *arena,
                                              const sb_terrain_world **out);

/* The height at any world position, on the triangles of the mesh with a step of 1. At whole
 * coordinates it is exactly that sample's height. */
double sb_terrain_ground(const sb_terrain_world *world, sb_decimal x, sb_decimal z);

extern const sb_generator sb_terrain_generator;

/* Its views. <seedbed/points.h> and <seedbed/scatter.h> give the same as typed results. */
extern const sb_generator sb_terrain_points_generator, sb_terrain_scatter_generator;

SB_END_DECLS

#endif
