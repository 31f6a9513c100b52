/* Whether the ground suits a prop. The cheaper tests come first, and each sees only the sites that
 * passed the one before. */
#include "base/order.h"
#include "base/trig.h"
#include "views/scatter/sites.h"

typedef struct batch {
    sb_survey *survey;
    sb_site *sites;
    size_t count;
} batch;

static sb_spot_list spots_of(const batch *left) {
    for (size_t i = 0; i < left->count; i++) {
        left->survey->spots[i] = left->sites[i].spot;
    }
    return (sb_spot_list){left->survey->spots, left->count};
}

static sb_status keep_levels(batch *left) {
    const sb_scatter_layer *layer = left->survey->layer;
    const sb_ground_point *points = left->survey->points;
    sb_status status = sb_probe_levels(left->survey->probe, spots_of(left), left->survey->points);
    double low = sb_decimal_value(layer->min_height);
    double high = sb_decimal_value(layer->max_height);
    size_t kept = 0;
    for (size_t i = 0; status == SB_OK && i < left->count; i++) {
        bool wet = points[i].water > points[i].y;
        left->sites[kept] = left->sites[i];
        left->sites[kept].y = points[i].y;
        kept += points[i].y >= low && points[i].y <= high &&
                layer->water != (wet ? SB_PRESENCE_AVOID : SB_PRESENCE_ONLY);
    }
    left->count = kept;
    return status;
}

static sb_status keep_slopes(batch *left) {
    const sb_scatter_layer *layer = left->survey->layer;
    const sb_ground_point *points = left->survey->points;
    sb_status status = sb_probe_normals(left->survey->probe, spots_of(left), left->survey->points);
    double low = sb_sincos(sb_decimal_value(layer->max_slope)).cosine;
    double high = sb_sincos(sb_decimal_value(layer->min_slope)).cosine;
    size_t kept = 0;
    for (size_t i = 0; status == SB_OK && i < left->count; i++) {
        double up = sb_min_double(points[i].normal[1], 1);
        left->sites[kept] = left->sites[i];
        kept += up >= low && up <= high;
    }
    left->count = kept;
    return status;
}

static bool stands_right(sb_presence presence, float distance, double clearance) {
    if (presence == SB_PRESENCE_AVOID) {
        return distance >= clearance;
    }
    return presence == SB_PRESENCE_ALLOW || distance <= 0;
}

static sb_status keep_surroundings(batch *left, bool biomes, bool features) {
    const sb_scatter_layer *layer = left->survey->layer;
    sb_status status = sb_probe_nearest(left->survey->probe, spots_of(left), biomes, features,
                                        left->survey->points);
    /* The distances are the nearest sample's, which is less than one unit from the prop. */
    double clearance = sb_min_double(sb_decimal_value(layer->radius) + 1, SB_GROUND_REACH);
    size_t kept = 0;
    for (size_t i = 0; status == SB_OK && i < left->count; i++) {
        const sb_ground_point *point = &left->survey->points[i];
        left->sites[kept] = left->sites[i];
        kept += left->survey->biomes[point->biome] &&
                stands_right(layer->rivers, point->to_river, clearance) &&
                stands_right(layer->roads, point->to_road, clearance) &&
                stands_right(layer->towns, point->to_town, clearance);
    }
    left->count = kept;
    return status;
}

static sb_status keep_by_water(batch *left, sb_decimal distance, bool wanted) {
    sb_status status = SB_OK;
    size_t kept = 0;
    for (size_t i = 0; status == SB_OK && i < left->count; i++) {
        bool found = false;
        status = sb_wet_within(left->survey->wet, left->sites[i].spot, distance, &found);
        left->sites[kept] = left->sites[i];
        kept += found == wanted;
    }
    left->count = kept;
    return status;
}

sb_status sb_survey_sites(sb_survey *survey, sb_site *sites, size_t *count) {
    const sb_scatter_layer *layer = survey->layer;
    bool biomes = layer->biomes.size > 0;
    bool features = survey->has_features && sb_layer_minds_features(layer);
    bool needs_features = layer->rivers == SB_PRESENCE_ONLY || layer->roads == SB_PRESENCE_ONLY ||
                          layer->towns == SB_PRESENCE_ONLY;
    batch left = {survey, sites, needs_features && !survey->has_features ? 0 : *count};
    sb_status status = left.count > 0 ? keep_levels(&left) : SB_OK;
    if (status == SB_OK && left.count > 0 && sb_layer_bounds_slope(layer)) {
        status = keep_slopes(&left);
    }
    if (status == SB_OK && left.count > 0 && (biomes || features)) {
        status = keep_surroundings(&left, biomes, features);
    }
    if (status == SB_OK && layer->min_water_distance > 0) {
        status = keep_by_water(&left, layer->min_water_distance, false);
    }
    if (status == SB_OK && sb_layer_needs_water_near(layer)) {
        status = keep_by_water(&left, layer->max_water_distance, true);
    }
    *count = left.count;
    return status;
}
