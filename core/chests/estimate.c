/* What a request costs. The constants are nanoseconds, measured at the dear end of each step. */
#include "base/digits.h"
#include "chests/choose.h"
#include "chests/outline.h"
#include "chests/parts.h"
#include "chests/spacing.h"
#include "chests/steady.h"
#include "chests/turn.h"
#include "kit/noise/params.h"

enum {
    REQUEST_WORK = 1500,
    OUTLINE_WORK = 150,
    CROSSING_WORK = 40,
    SORTING_WORK = 7,         /* For each crossing and doubling of the outlines. */
    WIDE_ELLIPSE_WORK = 1100, /* For each row of one too wide for doubles to settle. */
    SEARCH_WORK = 4,          /* For each doubling of a sorted list. */
    MISS_WORK = 25,           /* More, for each doubling past what the cache holds. */
    CACHED_DOUBLINGS = 15,
    CHEST_WORK = 40,
    JSON_BYTE_WORK = 4,
    PLANE_PROBE_WORK = 70, /* To find what blocks a spot. */
    VOLUME_PROBE_WORK = 150,
    PIXEL_WORK = 6,
    MARKER_WORK = 250,
};

static double doublings(double amount) {
    int count = 0;
    for (uint64_t left = (uint64_t)amount; left > 1; left /= 2) {
        count++;
    }
    return count;
}

static double miss_work(double items) {
    double beyond = doublings(items) - CACHED_DOUBLINGS;
    return beyond > 0 ? MISS_WORK * beyond : 0;
}

static double search_work(double items) {
    return SEARCH_WORK * doublings(items) + miss_work(items);
}

static double outline_work(const sb_chests_params *params, const sb_grid *grid, double crossings) {
    double outlines = (double)sb_outline_count(params);
    double work =
        outlines * OUTLINE_WORK + crossings * (CROSSING_WORK + SORTING_WORK * doublings(outlines));
    if (params->shape == SB_CHESTS_ELLIPSE && crossings > 0) {
        /* The share of rows that need wide arithmetic grows with the width. */
        double share = (double)(params->max_x - params->min_x) * 0x1p-48;
        work +=
            (double)(grid->y.cells * grid->z.cells) * WIDE_ELLIPSE_WORK * (share < 1 ? share : 1);
    }
    return work;
}

/* Leaves out a margin of cells that an ellipse may only graze. */
static double inner_cells(sb_axis axis) { return (double)sb_max64(axis.cells - 2, 0); }

/* No more than the capacity. Too little is known of a polygon without counting. */
static double cells_surely_usable(const sb_chests_params *params, const sb_grid *grid) {
    double cells = params->shape == SB_CHESTS_BOX ? (double)sb_grid_cells(grid) : 0;
    if (params->shape == SB_CHESTS_ELLIPSE) {
        cells = inner_cells(grid->x) * inner_cells(grid->z) *
                (sb_chests_are_on_plane(params) ? 0.78 : 0.52 * inner_cells(grid->y));
    }
    for (size_t i = 0; i < sb_outline_count(params) && cells > 0; i++) {
        sb_outline outline = sb_outline_at(params, grid, i);
        sb_range columns = sb_axis_between(grid->x, outline.from_x, outline.to_x);
        if (outline.kind != SB_OUTLINE_ELLIPSE) {
            cells -= (double)((columns.end - columns.begin) *
                              (outline.rows.end - outline.rows.begin) * grid->y.cells);
        }
    }
    return cells;
}

static double cells_in_reach(sb_axis axis, int64_t step) {
    return (double)sb_min64(2 * step - 1, axis.cells);
}

/* While the boxes round the chests could not cover the area, throwing is far from a jam. */
static bool is_roomy(const sb_chests_params *params, const sb_grid *grid) {
    sb_spot steps = sb_spacing_steps(grid, sb_max64(params->min_distance, 1));
    double covered = params->count * cells_in_reach(grid->x, steps.x) *
                     cells_in_reach(grid->y, steps.y) * cells_in_reach(grid->z, steps.z);
    return !sb_footing_is_bounded(params) && covered <= cells_surely_usable(params, grid);
}

static double probe_work(const sb_grid *grid, double chests, double search) {
    return (grid->y.cells > 1 ? VOLUME_PROBE_WORK : PLANE_PROBE_WORK) + miss_work(chests) + search;
}

static double spacing_work(const sb_chests_params *params, const sb_grid *grid, double chests,
                           double search) {
    enum { ROOMY_PROBES = 2, PLANE_PACKING_PROBES = 35, VOLUME_PACKING_PROBES = 60 };
    double probe = probe_work(grid, chests, search);
    if (is_roomy(params, grid)) {
        return chests * ROOMY_PROBES * probe;
    }
    double packing = grid->y.cells > 1 ? VOLUME_PACKING_PROBES : PLANE_PACKING_PROBES;
    return (SB_SPARE_THROWS + chests * (SB_THROWS_PER_CHEST + packing + SB_SHAKES)) * probe;
}

/* Steady throws, and if they may give up, what follows. `fit` is the work of version 1's way. */
static double steady_work(const sb_chests_params *params, const sb_grid *grid, double chests,
                          double fit) {
    enum { SETUP_WORK = 3000, EASY_PROBES = 6, SURVEY_WORK = 150 };
    double crossings = sb_outline_crossings(params, grid);
    double probe = probe_work(grid, chests, search_work(crossings));
    double cells = (double)sb_grid_cells(grid);
    if (is_roomy(params, grid) && 2 * chests <= cells &&
        2 * cells_surely_usable(params, grid) >= cells) {
        return SETUP_WORK + chests * EASY_PROBES * probe;
    }
    double throws = SB_STEADY_SPARE_THROWS + SB_STEADY_THROWS_PER_CHEST * chests;
    double places = SB_STEADY_SPARE_VOIDS + (SB_STEADY_VOIDS_PER_CHEST + 1) * chests;
    fit += outline_work(params, grid, SB_SWAP_CROSSINGS_FACTOR * crossings);
    if (sb_footing_is_bounded(params)) {
        double surveyed = sb_min_double(
            cells, sb_max_double(SB_SURVEYED_CELLS, SB_SURVEYED_PER_CHEST * params->count));
        fit += surveyed * (SURVEY_WORK + sb_footing_work(params));
    }
    int turns = sb_spacing_matters(grid, params->min_distance) ? SB_TURNS_TRIED : 1;
    return SETUP_WORK + throws * probe + sb_min_double(places, cells) * sb_footing_work(params) +
           turns * fit;
}

static double coordinate_bytes(sb_axis axis) {
    int64_t last = sb_axis_centre(axis, axis.cells - 1);
    double whole = sb_digits_of(sb_max64(last, -axis.first) / sb_halves(SB_DECIMAL_ONE));
    /* In tenths of a millionth, every centre ends in the zeros that these two share. */
    int places = SB_DECIMAL_PLACES + 1;
    for (int64_t unit = 10; places > 0 && 5 * axis.first % unit == 0 && 5 * axis.pitch % unit == 0;
         unit *= 10) {
        places--;
    }
    return (axis.first < 0) + whole + (places > 0) + places;
}

static double loot_bytes(const sb_chests_params *params) {
    size_t most = 0;
    for (size_t i = 0; i < params->loot.count; i++) {
        sb_text name = params->loot.items[i].name;
        size_t size = strlen(",\"loot\":\"\"");
        for (size_t at = 0; at < name.size; at++) {
            unsigned char byte = (unsigned char)name.data[at];
            bool escaped = byte < ' ' || byte == 0x7F || byte == '"' || byte == '\\';
            size += escaped ? strlen("\\u0000") : 1;
        }
        most = size > most ? size : most;
    }
    return (double)most;
}

static double json_bytes(const sb_chests_params *params, const sb_grid *grid, double chests) {
    double bytes = sizeof ",\"capacity\":9007199254740991,\"count\":1000000,\"chests\":[]";
    if (chests == 0) {
        return bytes;
    }
    double height = params->ground ? sizeof "-99999999.999999" : coordinate_bytes(grid->y);
    double each = sizeof "{\"id\":,\"cell\":,\"position\":{\"x\":,\"y\":,\"z\":}}" +
                  (double)sb_digits_of((int64_t)chests - 1) +
                  sb_digits_of(sb_grid_cells(grid) - 1) + coordinate_bytes(grid->x) + height +
                  coordinate_bytes(grid->z);
    return bytes + chests * (each + loot_bytes(params));
}

sb_cost sb_chests_estimate(const void *given, sb_format format) {
    const sb_chests_params *params = given;
    sb_grid grid = sb_grid_of(params);
    double chests = (double)sb_min64(params->count, sb_spacing_bound(&grid, params->min_distance));
    double crossings = sb_outline_crossings(params, &grid);
    double search = search_work(crossings);
    double ground = params->ground ? sb_terrain_ground_work(&params->noise) : 0;
    double loot = search_work((double)params->loot.count);
    double work = REQUEST_WORK + outline_work(params, &grid, crossings) +
                  chests * (CHEST_WORK + miss_work(chests) + search + ground + loot);
    bool spaced = chests > 0 && sb_spacing_matters(&grid, params->min_distance);
    double fit = spaced ? spacing_work(params, &grid, chests, search) : 0;
    work += params->version == 1 ? fit : steady_work(params, &grid, chests, fit);
    if (format == SB_FORMAT_PNG) {
        sb_chests_frame frame = sb_chests_frame_of(params);
        double pixels = (double)frame.width * frame.height;
        double map = (double)frame.map_width * frame.map_height;
        return (sb_cost){work + pixels * PIXEL_WORK + map * (search + 1.5 * ground) +
                             chests * MARKER_WORK,
                         pixels * sizeof(sb_color)};
    }
    double bytes = json_bytes(params, &grid, chests);
    return (sb_cost){work + bytes * JSON_BYTE_WORK, bytes};
}
