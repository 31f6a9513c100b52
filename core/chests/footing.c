#include "chests/footing.h"

#include "kit/noise/params.h"

sb_status sb_footing_create(const sb_chests_params *params, sb_arena *arena, sb_footing *out) {
    *out = (sb_footing){.params = params, .grid = sb_grid_of(params)};
    if (!params->ground) {
        return SB_OK;
    }
    out->gentlest = sb_sincos(sb_decimal_value(params->min_slope));
    out->steepest = sb_sincos(sb_decimal_value(params->max_slope));
    out->world = sb_terrain_world_of(params->seed, &params->noise, arena);
    return out->world == NULL ? SB_NO_MEMORY : SB_OK;
}

static double height_beside(const sb_footing *footing, sb_spot spot, sb_decimal east,
                            sb_decimal north) {
    return sb_terrain_ground(footing->world, sb_axis_centre(footing->grid.x, spot.x) / 2 + east,
                             sb_axis_centre(footing->grid.z, spot.z) / 2 + north);
}

sb_decimal sb_footing_height(const sb_footing *footing, sb_spot spot) {
    return sb_number_round(height_beside(footing, spot, 0, 0), SB_DECIMAL_PLACES);
}

/* The slope is taken over one unit, as a cell's centre often lies on an edge of the mesh. */
static bool slope_suits(const sb_footing *footing, sb_spot spot) {
    const sb_decimal half = SB_DECIMAL_ONE / 2;
    double east = height_beside(footing, spot, half, 0) - height_beside(footing, spot, -half, 0);
    double north = height_beside(footing, spot, 0, half) - height_beside(footing, spot, 0, -half);
    double tangent_squared = east * east + north * north;
    sb_rotation low = footing->gentlest;
    sb_rotation high = footing->steepest;
    return tangent_squared * low.cosine * low.cosine >= low.sine * low.sine &&
           tangent_squared * high.cosine * high.cosine <= high.sine * high.sine;
}

bool sb_footing_suits(const sb_footing *footing, sb_spot spot) {
    const sb_chests_params *params = footing->params;
    if (!sb_footing_is_bounded(params)) {
        return true;
    }
    sb_decimal height = sb_footing_height(footing, spot);
    return height >= params->min_height && height <= params->max_height &&
           (!sb_footing_bounds_slope(params) || slope_suits(footing, spot));
}

double sb_footing_work(const sb_chests_params *params) {
    int heights = sb_footing_is_bounded(params) + 4 * sb_footing_bounds_slope(params);
    return heights * sb_terrain_ground_work(&params->noise);
}
