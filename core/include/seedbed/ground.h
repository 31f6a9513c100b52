/* Ground: the shape that `terrain` and `world` offer to the views /window, /points and /scatter.
 *
 * Ground is a sample at every whole (x, z). A sample depends on the land's parameters and on its
 * place alone, so it has the same bits in a grid, in a list and in a chunk. All that lies between
 * samples follows from them, by rules that the views share:
 *
 *   - the surface is the mesh with a step of 1, whose cells are cut from (x, z + 1) to (x + 1, z);
 *   - a sample's normal is (west - east, 2, south - north) at unit length, from the heights one
 *     unit to each side.
 *
 * A generator with ground has the integer rows `cx`, `cz`, `size` and `step` in its table. A view
 * links to a chunk by setting those rows in a copy of the generator's parameters. */
#ifndef SEEDBED_GROUND_H
#define SEEDBED_GROUND_H

#include <seedbed/art.h>
#include <seedbed/generator.h>

SB_BEGIN_DECLS

/* Distances to rivers, roads and towns are told up to this many units. */
#define SB_GROUND_REACH 64

/* Views read at most this far beyond the world's edge, and the ground must have samples there. */
#define SB_GROUND_MARGIN 4096

typedef struct sb_biome {
    sb_text name;
    sb_color color;
    sb_properties properties; /* A pack's own. */
} sb_biome;

/* A biome's id is its index. There are at most SB_MAX_BIOMES. */
typedef SB_LIST_OF(sb_biome) sb_legend;
#define SB_MAX_BIOMES 256

typedef struct sb_ground_place {
    int64_t x, z;
} sb_ground_place;

/* The samples at (x + column * step, z + row * step), with the index row * columns + column. */
typedef struct sb_ground_grid {
    int64_t x, z;
    int32_t step, columns, rows;
} sb_ground_grid;

/* Both ends are included. */
typedef struct sb_ground_area {
    int64_t min_x, min_z, max_x, max_z;
} sb_ground_area;

/* Where a reader writes: arrays with exactly one item a sample. Any but `heights` may be NULL. */
typedef struct sb_ground_samples {
    float *heights;
    float *water; /* The water's level, which equals the height where the ground is dry. */
    uint8_t *biomes;
    /* Units to the edge of the nearest of each: 0 on it, and SB_GROUND_REACH if none is nearer.
     * These are asked only of ground that `has_features`, and only for lists of places. */
    float *to_river, *to_road, *to_town;
} sb_ground_samples;

/* Reads one land for one request. A generator puts this first in a struct of its own. Both
 * functions report their work through sb_step, and may keep what they take from the context's
 * arena: a caller never rewinds past a call and then uses the reader again. */
typedef struct sb_ground_reader sb_ground_reader;
struct sb_ground_reader {
    sb_status (*grid)(sb_ground_reader *self, sb_ground_grid grid, const sb_ground_samples *out);
    /* The places may lie anywhere, but neighbours in the list are mostly near each other. */
    sb_status (*places)(sb_ground_reader *self, const sb_ground_place *places, size_t count,
                        const sb_ground_samples *out);
};

/* Nanoseconds, for each sample that is read. */
typedef struct sb_ground_prices {
    double height;   /* With its water. */
    double biome;    /* More, for its biome. */
    double features; /* More, for the three distances. */
} sb_ground_prices;

/* These functions read only the parameters that shape the land. In a view's request the others,
 * such as `size`, may be zero. */
typedef struct sb_ground {
    bool has_features; /* Rivers, roads and towns. */
    /* No chunk and no point lies farther than this from 0 on either axis, in units. */
    int64_t edge;

    /* Optional. Does for the land's parameters what a descriptor's `check` does. */
    sb_status (*check)(void *params, sb_context *context);
    /* As quick as `check`. The legend lasts as long as the context's arena. */
    sb_status (*legend)(const void *params, sb_context *context, sb_legend *out);
    /* The reader keeps `context`, and lasts until the request ends. */
    sb_status (*open)(const void *params, sb_context *context, sb_ground_reader **out);

    /* For a grid of this step, or with a step of 0 for a list of places. */
    sb_ground_prices (*prices)(const void *params, int32_t step);
    /* Optional. Nanoseconds to get ready, from cold, to read anywhere in `area`: for `world`, to
     * make the landmasses that it spans. It takes constant time, however wide the area. */
    double (*area_work)(const void *params, sb_ground_area area);
} sb_ground;

SB_END_DECLS

#endif
