/* How far each layer reaches, how its ground is best read, and what that costs. */
#include "base/order.h"
#include "views/ground/probe.h"
#include "views/scatter/layers.h"
#include "views/scatter/pattern.h"
#include "views/scatter/samples.h"

#include <math.h>

/* Nanoseconds: for each request, for each point that appears, for each row of cells and each prop
 * that it is compared with, and for each row of samples in which it looks for water. */
#define SETUP_WORK 30000.0
#define POINT_WORK 250.0
#define CELL_ROW_WORK 10.0
#define RIVAL_WORK 2.0
#define WATER_ROW_WORK 40.0

#define MOST_KEPT_SAMPLES 1.5e6

/* A prop's normal reads samples up to this far from it. */
enum { NORMAL_REACH = 2 };

sb_decimal sb_layer_unit(const sb_scatter_layer *layer) {
    return (layer->spacing + SB_PATTERN_SPACING - 1) / SB_PATTERN_SPACING;
}

void sb_layer_margins(sb_scatter_layers layers, int32_t *out) {
    sb_decimal needed = -1; /* The most of any later layer's margin plus its radius. */
    for (size_t i = layers.count; i-- > 0;) {
        sb_decimal radius = layers.items[i].radius;
        sb_decimal margin = needed < 0 ? 0 : needed + radius;
        out[i] = (int32_t)((margin + SB_DECIMAL_ONE - 1) / SB_DECIMAL_ONE);
        needed = margin + radius;
    }
}

/* For one point of layer `index` to look at the props of the earlier ones. */
static double giving_way_work(sb_scatter_layers layers, size_t index) {
    double work = 0;
    for (size_t i = 0; i < index; i++) {
        double gap = sb_decimal_value(layers.items[i].radius + layers.items[index].radius);
        double side = 2 * gap / sb_decimal_value(layers.items[i].spacing) + 4;
        work += side / 2 * CELL_ROW_WORK + side * side * SB_PATTERN_DENSITY * RIVAL_WORK;
    }
    return work;
}

static double pattern_work(const sb_scatter_layer *layer, double span) {
    double tiles = floor(span * SB_PATTERN_SPACING / SB_PATTERN_MAX_SIDE) + 1;
    return tiles * tiles * sb_pattern_work(span / tiles, span / tiles, (int32_t)layer->density);
}

/* What one layer asks of the ground. */
typedef struct demand {
    double points;
    double heights;     /* Samples that are read one by one, unless they are kept. */
    double wet_samples; /* Samples that are read in blocks, unless they are kept. */
    int32_t reach;      /* From the chunk. */
} demand;

static demand demand_of(const sb_scatter_params *params, size_t index, int32_t margin) {
    const sb_scatter_layer *layer = &params->layers.items[index];
    double span = sb_layer_span(layer, params->size, margin);
    int32_t water_reach = sb_layer_water_reach(layer);
    demand out = {.points = (span + 1) * (span + 1) * SB_PATTERN_DENSITY *
                            sb_decimal_value(layer->density),
                  .reach = margin + sb_max(water_reach, NORMAL_REACH)};
    out.heights =
        out.points * (SB_CORNERS + (sb_layer_bounds_slope(layer) ? SB_NORMAL_SAMPLES : 0));
    if (water_reach > 0) {
        double side = 2.0 * (water_reach + SB_WET_BLOCK);
        out.wet_samples =
            sb_min_double((out.points + 1) * side * side,
                          sb_area_samples(sb_scatter_area(params, out.reach + SB_WET_BLOCK)));
    }
    return out;
}

typedef struct pricing {
    sb_ground_prices place, grid;
    demand demands[SB_SCATTER_MAX_LAYERS];
} pricing;

/* To read every layer's heights, if those within `kept_margin` of the chunk are read as a grid. */
static double reading_work(const sb_scatter_params *params, const pricing *prices,
                           int32_t kept_margin) {
    double kept = kept_margin < 0 ? 0 : sb_area_samples(sb_scatter_area(params, kept_margin));
    double work = kept * prices->grid.height;
    for (size_t i = 0; i < params->layers.count; i++) {
        const demand *each = &prices->demands[i];
        double missed = 1 - kept / sb_area_samples(sb_scatter_area(params, each->reach));
        if (missed > 0) {
            work += missed * each->heights * prices->place.height +
                    each->wet_samples * prices->grid.height;
        }
    }
    return kept > MOST_KEPT_SAMPLES ? HUGE_VAL : work;
}

static double layer_work(const sb_ground *ground, const sb_scatter_params *params,
                         const pricing *prices, size_t index, int32_t margin) {
    const sb_scatter_layer *layer = &params->layers.items[index];
    bool features = ground->has_features && sb_layer_minds_features(layer);
    bool biomes = layer->biomes.size > 0;
    double nearest = (features || biomes ? prices->place.height : 0) +
                     (features ? prices->place.features : 0) + (biomes ? prices->place.biome : 0);
    double point = POINT_WORK + nearest + giving_way_work(params->layers, index) +
                   4 * WATER_ROW_WORK * sb_layer_water_reach(layer);
    return pattern_work(layer, sb_layer_span(layer, params->size, margin)) +
           prices->demands[index].points * point + prices->demands[index].wet_samples;
}

sb_scatter_plan sb_scatter_plan_of(const sb_generator *generator, const void *land,
                                   const sb_scatter_params *params) {
    const sb_ground *ground = generator->ground;
    pricing prices = {.place = ground->prices(land, 0), .grid = ground->prices(land, 1)};
    sb_scatter_plan plan = {.reach = NORMAL_REACH, .kept_margin = -1, .work = SETUP_WORK};
    sb_layer_margins(params->layers, plan.margins);
    for (size_t i = 0; i < params->layers.count; i++) {
        prices.demands[i] = demand_of(params, i, plan.margins[i]);
        plan.reach = sb_max(plan.reach, prices.demands[i].reach);
        plan.work += layer_work(ground, params, &prices, i, plan.margins[i]);
    }
    double cheapest = reading_work(params, &prices, -1);
    for (size_t i = 0; i < params->layers.count; i++) {
        double work = reading_work(params, &prices, prices.demands[i].reach);
        if (work < cheapest) {
            cheapest = work;
            plan.kept_margin = prices.demands[i].reach;
        }
    }
    plan.work +=
        cheapest + sb_ground_area_work(generator, land, sb_scatter_area(params, plan.reach));
    return plan;
}
