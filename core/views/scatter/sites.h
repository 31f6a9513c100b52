/* Where props stand, before they are given a name, a yaw and a scale. */
#ifndef SEEDBED_VIEWS_SCATTER_SITES_H
#define SEEDBED_VIEWS_SCATTER_SITES_H

#include "base/random.h"
#include "views/ground/probe.h"
#include "views/scatter/layers.h"
#include "views/scatter/samples.h"

typedef struct sb_site {
    sb_spot spot;
    double y;
    sb_random draws;
} sb_site;

/* One layer's sites in the chunk and its margin, sorted into square cells. */
typedef struct sb_sites {
    sb_site *items; /* By row of cells, then by cell. */
    size_t count;
    sb_spot corner; /* The lowest of cell 0. */
    double cells_per_millionth;
    int32_t side;     /* In cells. */
    uint32_t *starts; /* Of each cell in `items`, and of the end. */
} sb_sites;

/* Sorts `items`, which lie in `area`. It takes some scratch space, and gives it back. */
SB_MUST_USE sb_status sb_sites_index(sb_sites *sites, sb_ground_area area, sb_decimal spacing,
                                     sb_arena *arena);

/* Whether any lies less than `distance` from `spot`. */
bool sb_sites_near(const sb_sites *sites, sb_spot spot, sb_decimal distance);

/* Tries sites against what one layer asks of the ground. */
typedef struct sb_survey {
    const sb_scatter_layer *layer;
    const bool *biomes;
    bool has_features;
    sb_probe *probe;
    sb_wet_map *wet;
    /* Room for a batch. */
    sb_spot spots[SB_PROBE_BATCH];
    sb_ground_point points[SB_PROBE_BATCH];
} sb_survey;

/* Keeps, in order, those of up to SB_PROBE_BATCH sites whose ground suits, and sets their `y`. */
SB_MUST_USE sb_status sb_survey_sites(sb_survey *survey, sb_site *sites, size_t *count);

#endif
