/* A square chunk of any ground, and all that is made of one: its mesh, its document, its height
 * field and their prices. Every constant here is part of the content. */
#ifndef SEEDBED_KIT_GROUND_CHUNK_H
#define SEEDBED_KIT_GROUND_CHUNK_H

#include <seedbed/game_engine.h>
#include <seedbed/ground.h>
#include <seedbed/height_field.h>
#include <seedbed/mesh.h>

enum { SB_CHUNK_DECIMALS = 3 };

/* Cells on a side: in general, and in Unreal's largest landscape. */
enum { SB_CHUNK_MAX_CELLS = 4096, SB_CHUNK_MAX_UNREAL_CELLS = 8128 };

/* The rows of `decimals`, `mesh` and `normals`; and those of `skirt` and `engine`. */
/* clang-format off */
#define SB_CHUNK_DETAIL_ROWS(type)                                                                 \
    {.name = "decimals", .kind = SB_INTEGER, SB_FIELD(type, decimals), .drives_cost = true,        \
     .min = 0, .max = 9, .fallback = SB_CHUNK_DECIMALS,                                            \
     .help = "Decimal places of each height in JSON"},                                             \
    {.name = "mesh", .kind = SB_BOOLEAN, SB_FIELD(type, mesh), .drives_cost = true,                \
     .help = "Add vertices, UVs and triangles to JSON"},                                           \
    {.name = "normals", .kind = SB_BOOLEAN, SB_FIELD(type, normals), .drives_cost = true,          \
     .help = "Add a normal for each sample to JSON and glb"}

#define SB_CHUNK_EXPORT_ROWS(type)                                                                 \
    {.name = "skirt", .kind = SB_DECIMAL, SB_FIELD(type, skirt), .late = true,                     \
     .min = 0, .max = SB_EXACT(100000), .unit = "units",                                           \
     .help = "How far a wall hangs from a mesh's edges, to hide gaps between levels of detail"},   \
    SB_GAME_ENGINE_ROW(type, "Suit meshes and 16-bit heights to this engine's importer")
/* clang-format on */

/* Which chunk is wanted, and what of it. */
typedef struct sb_chunk_spec {
    int32_t cx, cz, size, step;
    int32_t decimals;
    bool mesh, normals, biomes;
    bool water; /* A level for each sample in a document, and a second mesh in glb. */
    sb_decimal skirt;
    sb_game_engine engine;
} sb_chunk_spec;

static inline sb_ground_grid sb_chunk_grid(const sb_chunk_spec *spec) {
    int32_t samples = spec->size / spec->step + 1;
    return (sb_ground_grid){.x = (int64_t)spec->cx * spec->size,
                            .z = (int64_t)spec->cz * spec->size,
                            .step = spec->step,
                            .columns = samples,
                            .rows = samples};
}

static inline size_t sb_grid_count(sb_ground_grid grid) {
    return (size_t)grid.columns * (size_t)grid.rows;
}

/* For a descriptor's `check`. Refuses a step that does not divide the size, and too many cells. An
 * option that the format has no place for goes back to its default, and a glb for an engine gains
 * normals. The caller copies the options back into its parameters. */
SB_MUST_USE sb_status sb_chunk_check(sb_chunk_spec *spec, sb_format format, sb_problems *problems);

/* Refuses a `step` that does not divide `size`, as a fault of `param`. */
SB_MUST_USE sb_status sb_chunk_check_step(int32_t size, int32_t step, const char *param,
                                          sb_problems *problems);

/* The values of `cx` and `cz` that a world has, both included. */
typedef struct sb_chunk_range {
    int32_t first, last;
} sb_chunk_range;

/* The chunks of `size` that lie wholly within `edge` units of 0, and within `farthest` chunks. */
sb_chunk_range sb_chunk_range_of(int64_t edge, int64_t farthest, int32_t size);

/* Refuses `cx` and `cz` outside the range. */
SB_MUST_USE sb_status sb_chunk_check_place(sb_chunk_range range, int32_t cx, int32_t cz,
                                           sb_problems *problems);

/* Grids have an item for each sample, and are NULL unless the spec asks for them. */
typedef struct sb_chunk {
    sb_ground_grid grid;
    float min, max; /* Of the heights. */
    float *heights, *water;
    float *normals; /* x, y, z. */
    uint8_t *biomes;
    sb_legend legend;
    float sea_level; /* A document states it with the legend. */
    sb_mesh mesh;    /* All zero until it is added. */
} sb_chunk;

/* Fills in the grid, the extremes and the grids. The caller sets `legend` and `sea_level`. */
SB_MUST_USE sb_status sb_chunk_read(sb_ground_reader *reader, const sb_chunk_spec *spec,
                                    sb_context *context, sb_chunk *out);

/* Sets `min` and `max` from the heights. */
void sb_chunk_find_extremes(sb_chunk *chunk);

/* Adds the mesh, with its skirt, as `format` and the spec's engine want it. `format` is JSON or
 * glb. For glb, water becomes the mesh's `next`, and the chunk's normals may be changed. */
SB_MUST_USE sb_status sb_chunk_add_mesh(sb_chunk *chunk, const sb_chunk_spec *spec,
                                        sb_format format, sb_context *context);

/* Writes `origin`, `samples`, `min`, `max`, `heights`, and whichever of `water`, `normals`,
 * `biomes`, `legend`, `sea_level` and `mesh` the chunk has. */
SB_MUST_USE sb_status sb_chunk_put(const sb_chunk *chunk, const sb_chunk_spec *spec,
                                   sb_context *context, sb_document *out);

/* Writes one more list of numbers, such as a grid of the generator's own. */
SB_MUST_USE sb_status sb_put_floats(sb_document *out, const char *name, const float *values,
                                    size_t count, int places, sb_context *context);

/* No height of a world lies outside these, and `low` is less than `high`. */
typedef struct sb_height_bounds {
    sb_decimal low, high;
} sb_height_bounds;

/* The bounds of a height field for `engine`. Unreal's are widened to put 0 at level 32768. */
sb_height_bounds sb_height_bounds_for(sb_game_engine engine, sb_height_bounds world);

/* A field that reads the chunk a band of rows at a time. It widens the bounds for the engine. */
SB_MUST_USE sb_status sb_chunk_height_field(sb_ground_reader *reader, const sb_chunk_spec *spec,
                                            sb_height_bounds world, sb_context *context,
                                            sb_height_field *out);

/* What it costs to hold a chunk and write it as `format`, without reading its ground. It allows for
 * a legend of a dozen short names. */
sb_cost sb_chunk_cost(const sb_chunk_spec *spec, sb_format format, sb_height_bounds world);

/* Adds the cost of `count` numbers in a document, with up to `whole` characters before the point.
 */
void sb_cost_add_numbers(sb_cost *cost, double count, int whole, int places);

/* The work of sb_chunk_read, from cold. */
double sb_chunk_read_work(const sb_ground *ground, const void *params, const sb_chunk_spec *spec);

/* Normals and UVs keep enough places to be of use, however few the heights have. */
static inline int sb_normal_places(int32_t decimals) { return decimals > 4 ? decimals : 4; }
static inline int sb_uv_places(int32_t decimals) { return decimals > 6 ? decimals : 6; }

#endif
