#include "chests/turn.h"

#include "chests/outline.h"

static sb_chests_point turn_point(sb_turn turn, sb_decimal x, sb_decimal z) {
    x = turn.mirrors_x ? -x : x;
    z = turn.mirrors_z ? -z : z;
    return turn.swaps ? (sb_chests_point){.x = z, .z = x} : (sb_chests_point){.x = x, .z = z};
}

static sb_chests_box turn_box(sb_turn turn, sb_chests_box box) {
    sb_chests_point a = turn_point(turn, box.min_x, box.min_z);
    sb_chests_point b = turn_point(turn, box.max_x, box.max_z);
    return (sb_chests_box){.min_x = sb_min64(a.x, b.x),
                           .min_z = sb_min64(a.z, b.z),
                           .max_x = sb_max64(a.x, b.x),
                           .max_z = sb_max64(a.z, b.z)};
}

static sb_axis mirror_if(bool mirrors, sb_axis axis) {
    axis.first = mirrors ? -sb_axis_centre(axis, axis.cells - 1) : axis.first;
    return axis;
}

static sb_grid turn_grid(sb_turn turn, sb_grid grid) {
    sb_axis x = mirror_if(turn.mirrors_x, grid.x);
    sb_axis z = mirror_if(turn.mirrors_z, grid.z);
    return (sb_grid){
        .x = turn.swaps ? z : x, .y = mirror_if(turn.mirrors_y, grid.y), .z = turn.swaps ? x : z};
}

/* Turns all that outlines are made from. */
static sb_status turn_params(const sb_chests_params *params, sb_turn turn, sb_arena *arena,
                             sb_chests_params *out) {
    sb_chests_point *corners = SB_TAKE(arena, sb_chests_point, params->polygon.count);
    sb_chests_circle *circles = SB_TAKE(arena, sb_chests_circle, params->exclude_circles.count);
    sb_chests_box *boxes = SB_TAKE(arena, sb_chests_box, params->exclude_boxes.count);
    if (corners == NULL || circles == NULL || boxes == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < params->polygon.count; i++) {
        corners[i] = turn_point(turn, params->polygon.items[i].x, params->polygon.items[i].z);
    }
    for (size_t i = 0; i < params->exclude_circles.count; i++) {
        sb_chests_circle circle = params->exclude_circles.items[i];
        sb_chests_point centre = turn_point(turn, circle.x, circle.z);
        circles[i] = (sb_chests_circle){.x = centre.x, .z = centre.z, .radius = circle.radius};
    }
    for (size_t i = 0; i < params->exclude_boxes.count; i++) {
        boxes[i] = turn_box(turn, params->exclude_boxes.items[i]);
    }
    sb_chests_box area = turn_box(turn, (sb_chests_box){.min_x = params->min_x,
                                                        .min_z = params->min_z,
                                                        .max_x = params->max_x,
                                                        .max_z = params->max_z});
    *out = (sb_chests_params){.min_x = area.min_x,
                              .min_z = area.min_z,
                              .max_x = area.max_x,
                              .max_z = area.max_z,
                              .min_y = turn.mirrors_y ? -params->max_y : params->min_y,
                              .max_y = turn.mirrors_y ? -params->min_y : params->max_y,
                              .shape = params->shape,
                              .polygon = {corners, params->polygon.count},
                              .exclude_circles = {circles, params->exclude_circles.count},
                              .exclude_boxes = {boxes, params->exclude_boxes.count}};
    return SB_OK;
}

sb_status sb_turn_usable(const sb_chests_params *params, sb_turn *turn, sb_arena *arena,
                         sb_usable *out) {
    sb_grid given = sb_grid_of(params);
    sb_grid grid = turn_grid(*turn, given);
    double limit = sb_min_double(SB_SWAP_CROSSINGS_FACTOR * sb_outline_crossings(params, &given),
                                 SB_SWAP_MAX_CROSSINGS);
    sb_chests_params turned;
    sb_status status = turn_params(params, *turn, arena, &turned);
    if (status == SB_OK && turn->swaps && sb_outline_crossings(&turned, &grid) > limit) {
        turn->swaps = false;
        grid = turn_grid(*turn, given);
        status = turn_params(params, *turn, arena, &turned);
    }
    return status == SB_OK ? sb_usable_find(&turned, grid, arena, out) : status;
}

sb_spot sb_turn_back(sb_turn turn, const sb_grid *turned, int64_t cell) {
    sb_spot spot = sb_grid_spot(turned, cell);
    bool mirrors_row = turn.swaps ? turn.mirrors_z : turn.mirrors_x;
    bool mirrors_column = turn.swaps ? turn.mirrors_x : turn.mirrors_z;
    int64_t along_row = mirrors_row ? turned->x.cells - 1 - spot.x : spot.x;
    int64_t along_column = mirrors_column ? turned->z.cells - 1 - spot.z : spot.z;
    return (sb_spot){.x = turn.swaps ? along_column : along_row,
                     .y = turn.mirrors_y ? turned->y.cells - 1 - spot.y : spot.y,
                     .z = turn.swaps ? along_row : along_column};
}
