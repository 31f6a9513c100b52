#include "base/sort.h"
#include "chests/footing.h"
#include "chests/outline.h"
#include "chests/parts.h"
#include "chests/spacing.h"
#include "kit/noise/params.h"

#include <inttypes.h>

static void put_in_order(sb_decimal *low, sb_decimal *high) {
    sb_decimal lower = sb_min64(*low, *high);
    *high = sb_max64(*low, *high);
    *low = lower;
}

static bool decimals_precede(const sb_decimal *a, const sb_decimal *b, size_t count) {
    size_t i = 0;
    while (i + 1 < count && a[i] == b[i]) {
        i++;
    }
    return a[i] < b[i];
}

static bool circle_precedes(const void *first, const void *second) {
    const sb_chests_circle *a = first;
    const sb_chests_circle *b = second;
    return decimals_precede((sb_decimal[]){a->x, a->z, a->radius},
                            (sb_decimal[]){b->x, b->z, b->radius}, 3);
}

static bool box_precedes(const void *first, const void *second) {
    const sb_chests_box *a = first;
    const sb_chests_box *b = second;
    return decimals_precede((sb_decimal[]){a->min_x, a->min_z, a->max_x, a->max_z},
                            (sb_decimal[]){b->min_x, b->min_z, b->max_x, b->max_z}, 4);
}

/* Sorts items that have as much scratch space behind them, and returns how many differ. */
static size_t sort_distinct(void *items, size_t count, size_t size, sb_precedes *precedes) {
    sb_merge_sort(items, count, size, (char *)items + count * size, precedes);
    return sb_drop_repeats(items, count, size, precedes);
}

/* Exclusions mean the same in any order, and however often one is given. */
static sb_status canonicalise_exclusions(sb_chests_params *params, sb_arena *arena) {
    size_t circle_count = params->exclude_circles.count;
    size_t box_count = params->exclude_boxes.count;
    if (circle_count + box_count == 0) {
        return SB_OK;
    }
    sb_chests_circle *circles = SB_TAKE(arena, sb_chests_circle, 2 * circle_count);
    sb_chests_box *boxes = SB_TAKE(arena, sb_chests_box, 2 * box_count);
    if (circles == NULL || boxes == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < circle_count; i++) {
        circles[i] = params->exclude_circles.items[i];
    }
    for (size_t i = 0; i < box_count; i++) {
        boxes[i] = params->exclude_boxes.items[i];
        put_in_order(&boxes[i].min_x, &boxes[i].max_x);
        put_in_order(&boxes[i].min_z, &boxes[i].max_z);
    }
    params->exclude_circles.items = circles;
    params->exclude_circles.count =
        sort_distinct(circles, circle_count, sizeof *circles, circle_precedes);
    params->exclude_boxes.items = boxes;
    params->exclude_boxes.count = sort_distinct(boxes, box_count, sizeof *boxes, box_precedes);
    return SB_OK;
}

/* Orders the corners, and gives its default to what has no effect. */
static void canonicalise_values(sb_chests_params *params) {
    const sb_chests_params defaults = sb_chests_defaults();
    put_in_order(&params->min_x, &params->max_x);
    put_in_order(&params->min_y, &params->max_y);
    put_in_order(&params->min_z, &params->max_z);
    if (sb_chests_are_on_plane(params)) {
        params->cell_y = defaults.cell_y;
        if (params->ground) {
            params->min_y = params->max_y = defaults.min_y;
        }
    }
    if (params->ground) {
        sb_terrain_noise_canonicalise(&params->noise);
    } else {
        params->noise = defaults.noise;
    }
}

static sb_status check_lists(const sb_chests_params *params, sb_problems *problems) {
    sb_status status = SB_OK;
    if (params->shape == SB_CHESTS_POLYGON && params->polygon.count < 3) {
        status = sb_report(problems, SB_INVALID, "polygon",
                           "shape=polygon needs at least 3 corners in polygon, and got %zu. Give "
                           "them as [{\"x\":0,\"z\":0},{\"x\":20,\"z\":0},{\"x\":10,\"z\":20}].",
                           params->polygon.count);
    } else if (params->shape != SB_CHESTS_POLYGON && params->polygon.count > 0) {
        status = sb_report(problems, SB_INVALID, "shape",
                           "polygon is given, but the shape is another. Add shape=polygon, or "
                           "leave polygon out.");
    }
    sb_decimal total = 0;
    for (size_t i = 0; i < params->loot.count; i++) {
        total += params->loot.items[i].weight;
    }
    if (params->loot.count > 0 && total == 0) {
        status = sb_report(problems, SB_INVALID, "loot",
                           "Every weight in loot is 0, so nothing can be drawn. Raise one.");
    }
    return status;
}

sb_status sb_chests_refuse_count(const sb_chests_params *params, int64_t capacity,
                                 sb_problems *problems) {
    sb_grid grid = sb_grid_of(params);
    if (sb_grid_cells(&grid) == 0) {
        const char *axis = grid.y.cells == 0 ? "y" : "z";
        axis = grid.x.cells == 0 ? "x" : axis;
        return sb_report(problems, SB_IMPOSSIBLE, "count",
                         "The capacity is 0, because no whole cell fits between min_%s and max_%s. "
                         "Move them apart, or lower cell_%s.",
                         axis, axis, axis);
    }
    if (capacity == 0) {
        return sb_report(problems, SB_IMPOSSIBLE, "count",
                         "The capacity is 0, because no cell of the area from min_x, min_z to "
                         "max_x, max_z has its centre in the shape and outside the exclusions. "
                         "Move the area over the shape, exclude less, or use smaller cells.");
    }
    return sb_report(problems, SB_IMPOSSIBLE, "count",
                     "count is %" PRId32 ", but the capacity is %" PRId64
                     ": that many cells are usable. Lower count, use smaller cells, or set "
                     "partial=true to get all that fit.",
                     params->count, capacity);
}

static sb_status check_bounds(const sb_chests_params *params, sb_problems *problems) {
    if (sb_footing_is_bounded(params) && !params->ground) {
        return sb_report(
            problems, SB_IMPOSSIBLE, "ground",
            "Bounds on height and slope need ground. Add ground=true, or leave them out.");
    }
    bool heights_cross = params->min_height > params->max_height;
    if (heights_cross || params->min_slope > params->max_slope) {
        const char *name = heights_cross ? "height" : "slope";
        return sb_report(problems, SB_IMPOSSIBLE, heights_cross ? "min_height" : "min_slope",
                         "min_%s is above max_%s, so no ground suits. Swap them.", name, name);
    }
    return SB_OK;
}

static sb_status check_area(const sb_chests_params *params, sb_problems *problems) {
    if (params->ground && !sb_chests_are_on_plane(params)) {
        return sb_report(problems, SB_IMPOSSIBLE, "ground",
                         "ground=true needs a plane, but min_y and max_y differ. Leave out max_y.");
    }
    sb_grid grid = sb_grid_of(params);
    int64_t cells = sb_grid_cells(&grid);
    if (cells > SB_CHESTS_MAX_CELLS) {
        return sb_report(problems, SB_IMPOSSIBLE, "",
                         "The area has %" PRId64 " by %" PRId64 " by %" PRId64
                         " cells in x, y and z, which must be under 2^53 in all. Use larger cells "
                         "or a smaller area.",
                         grid.x.cells, grid.y.cells, grid.z.cells);
    }
    if (sb_outline_crossings(params, &grid) > SB_CHESTS_MAX_CROSSINGS) {
        return sb_report(problems, SB_IMPOSSIBLE, "cell_z",
                         "The outlines of the shape and the exclusions together cross over %d rows "
                         "of cells, which is the limit. Raise cell_z%s, or use fewer or smaller "
                         "outlines.",
                         SB_CHESTS_MAX_CROSSINGS,
                         sb_outline_layers(params, &grid) > 1 ? " or cell_y" : "");
    }
    /* Elsewhere, learning how many fit is too dear for a check. */
    bool all_fit =
        sb_outline_count(params) == 0 && !sb_spacing_matters(&grid, params->min_distance);
    if ((all_fit || cells == 0) && params->count > cells && !params->partial) {
        return sb_chests_refuse_count(params, cells, problems);
    }
    return SB_OK;
}

sb_status sb_chests_check(void *params, sb_format format, sb_context *context) {
    (void)format;
    canonicalise_values(params);
    sb_status status = check_lists(params, context->problems);
    status = status == SB_OK ? canonicalise_exclusions(params, context->arena) : status;
    status = status == SB_OK ? check_bounds(params, context->problems) : status;
    return status == SB_OK ? check_area(params, context->problems) : status;
}
