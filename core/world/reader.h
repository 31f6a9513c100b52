/* Reading the world for one request: finding the landmasses that it needs, and sampling them. */
#ifndef SEEDBED_WORLD_READER_H
#define SEEDBED_WORLD_READER_H

#include "world/batch.h"

/* A reader keeps hold of recent landmasses, up to this many and this many cells of their discs. */
enum { SB_MOST_HELD = 64, SB_MOST_HELD_CELLS = 600000 };

typedef struct sb_world_reader {
    sb_world_rules rules;
    sb_ocean ocean;
    sb_context *context;
    sb_batch *batch;
    struct sb_block *block; /* Made when first needed. */
    struct {
        uint64_t site;
        const sb_landmass *land;
    } held[SB_MOST_HELD]; /* The latest used is last. */
    int32_t held_count, held_cells;

} sb_world_reader;

SB_MUST_USE sb_status sb_world_reader_open(sb_world_rules rules, sb_context *context,
                                           sb_world_reader *out);

/* The landmass lasts until the visitor returns, and so does what it takes from the arena. */
typedef sb_status sb_landmass_visitor(sb_world_reader *reader, const sb_site *site,
                                      const sb_landmass *land, void *argument);

SB_MUST_USE sb_status sb_world_visit_site(sb_world_reader *reader, const sb_site *site,
                                          sb_landmass_visitor *visit, void *argument);
SB_MUST_USE sb_status sb_world_visit_area(sb_world_reader *reader, sb_ground_area area,
                                          sb_landmass_visitor *visit, void *argument);

static inline sb_ground_area sb_grid_area(sb_ground_grid grid) {
    return (sb_ground_area){grid.x, grid.z, grid.x + (int64_t)(grid.columns - 1) * grid.step,
                            grid.z + (int64_t)(grid.rows - 1) * grid.step};
}

/* Arrays with an item for each sample. Those that are NULL are not wanted. */
typedef struct sb_planes {
    float *of[SB_PLANE_COUNT];
} sb_planes;

SB_MUST_USE sb_status sb_world_read_grid(sb_world_reader *reader, sb_ground_grid grid,
                                         const sb_planes *out);

/* All that biomes and maps know of a sample. */
typedef struct sb_sample {
    float of[SB_PLANE_COUNT];
    float slope_x, slope_z; /* The rise for each unit east, and north. */
} sb_sample;

sb_sample sb_ocean_sample(sb_ocean ocean, float reach);

/* Takes the samples of a grid one by one. */
typedef struct sb_sample_sink {
    sb_ground_grid grid;
    /* Slopes are taken between the grid's own samples, not those one unit to each side. */
    bool has_broad_slopes;
    void (*put)(struct sb_sample_sink *self, int32_t column, int32_t row, const sb_sample *sample);
} sb_sample_sink;

/* A visitor, whose argument is a sink. It gives the sink the samples of the landmass, and so none
 * in the open ocean. */
sb_landmass_visitor sb_world_pour_samples;

/* Takes samples at scattered places, one by one and in any order. */
typedef struct sb_place_sink {
    const sb_ground_place *places;
    size_t count;
    bool has_slopes;
    float reach;
    void (*put)(struct sb_place_sink *self, size_t index, const sb_sample *sample);
} sb_place_sink;

SB_MUST_USE sb_status sb_world_read_places(sb_world_reader *reader, sb_place_sink *sink);

/* Nanoseconds for a sample of a grid, or of a list if `step` is 0, on the dearest ground. */
double sb_world_sample_work(int32_t cell, int32_t step);

#endif
