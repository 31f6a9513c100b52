/* What follows from a request's layers alone. */
#ifndef SEEDBED_VIEWS_SCATTER_LAYERS_H
#define SEEDBED_VIEWS_SCATTER_LAYERS_H

#include "views/ground/base.h"

#include <seedbed/scatter.h>

/* The millionths in one unit of a layer's pattern. It rounds up, so that positions are exact and
 * never closer than the spacing. */
sb_decimal sb_layer_unit(const sb_scatter_layer *layer);

/* How many whole units beyond the chunk each layer's props must be known: a prop can give way to an
 * earlier one, that gives way to a still earlier one, and so on. */
void sb_layer_margins(sb_scatter_layers layers, int32_t *out);

/* The side of the chunk with a margin, counted in the layer's spacings. */
static inline double sb_layer_span(const sb_scatter_layer *layer, int32_t size, int32_t margin) {
    return (size + 2.0 * margin) / sb_decimal_value(layer->spacing);
}

static inline bool sb_layer_bounds_slope(const sb_scatter_layer *layer) {
    return layer->min_slope > 0 || layer->max_slope < SB_EXACT(90);
}

static inline bool sb_layer_minds_features(const sb_scatter_layer *layer) {
    return layer->rivers != SB_PRESENCE_ALLOW || layer->roads != SB_PRESENCE_ALLOW ||
           layer->towns != SB_PRESENCE_ALLOW;
}

static inline bool sb_layer_needs_water_near(const sb_scatter_layer *layer) {
    return layer->max_water_distance < SB_EXACT(SB_GROUND_REACH);
}

/* How many whole units from a prop the layer looks for water. */
static inline int32_t sb_layer_water_reach(const sb_scatter_layer *layer) {
    sb_decimal reach =
        sb_layer_needs_water_near(layer) ? layer->max_water_distance : layer->min_water_distance;
    return (int32_t)((reach + SB_DECIMAL_ONE - 1) / SB_DECIMAL_ONE);
}

/* The samples of the chunk, and those within `margin` of it. */
static inline sb_ground_area sb_scatter_area(const sb_scatter_params *params, int32_t margin) {
    int64_t x = (int64_t)params->cx * params->size;
    int64_t z = (int64_t)params->cz * params->size;
    return (sb_ground_area){x - margin, z - margin, x + params->size + margin,
                            z + params->size + margin};
}

typedef struct sb_weighted_name {
    sb_text name;
    sb_decimal end; /* The sum of its weight and all before it. */
} sb_weighted_name;

/* What a layer's text means. */
typedef struct sb_layer_words {
    bool biomes[SB_MAX_BIOMES];         /* Those that it may stand in, by id. */
    SB_LIST_OF(sb_weighted_name) names; /* At least one. */
} sb_layer_words;

/* Reads `biomes`, `names` and `pool` of layer `index`. `pack` may be NULL. */
SB_MUST_USE sb_status sb_layer_read(sb_scatter_layers layers, size_t index, sb_legend legend,
                                    const sb_pack *pack, sb_context *context, sb_layer_words *out);

/* The generator's pack if it has that parameter, and otherwise the view's. */
const sb_pack_ref *sb_scatter_pack(const sb_generator *generator, const void *land,
                                   const sb_scatter_params *params);

/* How the ground is read, and the nanoseconds to find all the props. */
typedef struct sb_scatter_plan {
    int32_t margins[SB_SCATTER_MAX_LAYERS];
    int32_t reach;       /* No sample is read farther from the chunk. */
    int32_t kept_margin; /* Of the samples that are read as one grid, or -1 if none are. */
    double work;
} sb_scatter_plan;

sb_scatter_plan sb_scatter_plan_of(const sb_generator *generator, const void *land,
                                   const sb_scatter_params *params);

/* The props of checked parameters. */
SB_MUST_USE sb_status sb_scatter_props(const sb_generator *generator, const void *land,
                                       const sb_scatter_params *params, sb_context *context,
                                       sb_props *out);

#endif
