/* Version 1 fits the chests among the usable cells. Version 2 first tries steady throws. Where they
 * give up it fits the chests as version 1 does, in an area that is turned at random. */
#include "chests/choose.h"

#include "base/sort.h"
#include "chests/spacing.h"
#include "chests/steady.h"
#include "chests/turn.h"
#include "kit/sampling.h"

sb_seed sb_chests_seed(const sb_chests_params *params) {
    sb_seed seed = sb_seed_of(params->seed);
    const sb_decimal corner[] = {params->min_x, params->min_y, params->min_z};
    for (size_t i = 0; params->version > 1 && i < SB_COUNT(corner); i++) {
        seed = sb_subseed(seed, "chests/corner", (uint64_t)corner[i]);
    }
    return seed;
}

static sb_status draw_cells(const sb_usable *usable, sb_random random, size_t count,
                            sb_arena *arena, uint64_t *cells) {
    sb_status status = sb_draw_distinct(&random, (uint64_t)usable->capacity, count, arena, cells);
    if (status == SB_OK) {
        sb_usable_select(usable, cells, count);
    }
    return status;
}

static sb_status fit(const sb_chests_params *params, const sb_usable *usable, sb_context *context,
                     sb_chosen *out) {
    sb_seed seed = sb_chests_seed(params);
    if (usable->capacity > 0 && out->wanted > 0 &&
        sb_spacing_matters(&usable->grid, params->min_distance)) {
        return sb_scatter_chests(usable, params->min_distance, seed, context, out);
    }
    out->count = (size_t)sb_min64((int64_t)out->wanted, usable->capacity);
    return draw_cells(usable, sb_stream(seed, "chests/cells", 0), out->count, context->arena,
                      out->cells);
}

static bool cell_precedes(const void *a, const void *b) {
    return *(const uint64_t *)a < *(const uint64_t *)b;
}

/* Narrows the turned area's usable cells to those whose ground suits. */
static sb_status survey(const sb_footing *footing, sb_turn turn, sb_context *context,
                        sb_usable *usable) {
    enum { CELLS_PER_STEP = 4096 };
    const sb_chests_params *params = footing->params;
    size_t count = (size_t)sb_min64(
        usable->capacity, sb_max64(SB_SURVEYED_CELLS, SB_SURVEYED_PER_CHEST * params->count));
    uint64_t *cells = SB_TAKE(context->arena, uint64_t, 2 * count);
    if (cells == NULL) {
        return SB_NO_MEMORY;
    }
    sb_status status = draw_cells(usable, sb_stream(sb_chests_seed(params), "chests/survey", 0),
                                  count, context->arena, cells);
    size_t kept = 0;
    for (size_t i = 0; status == SB_OK && i < count; i++) {
        cells[kept] = cells[i];
        kept += sb_footing_suits(footing, sb_turn_back(turn, &usable->grid, (int64_t)cells[i]));
        if ((i + 1) % CELLS_PER_STEP == 0) {
            status = sb_step(context, CELLS_PER_STEP * sb_footing_work(params));
        }
    }
    if (status != SB_OK) {
        return status;
    }
    sb_merge_sort(cells, kept, sizeof *cells, cells + count, cell_precedes);
    return sb_usable_narrow(usable, cells, kept, context->arena);
}

static sb_status fit_turned(const sb_footing *footing, sb_turn turn, sb_context *context,
                            sb_chosen *out) {
    const sb_chests_params *params = footing->params;
    sb_arena_mark scratch = sb_arena_here(context->arena);
    sb_usable usable;
    sb_status status = sb_turn_usable(params, &turn, context->arena, &usable);
    if (status == SB_OK && sb_footing_is_bounded(params)) {
        status = survey(footing, turn, context, &usable);
    }
    status = status == SB_OK ? fit(params, &usable, context, out) : status;
    for (size_t i = 0; status == SB_OK && i < out->count; i++) {
        sb_spot spot = sb_turn_back(turn, &usable.grid, (int64_t)out->cells[i]);
        out->cells[i] = (uint64_t)sb_grid_cell(&footing->grid, spot);
    }
    sb_arena_rewind(context->arena, scratch);
    return status;
}

/* A turned pattern may hold a few chests more or fewer. The area as it is given settles how many
 * fit, so that this number is the same for every seed. */
static sb_status fit_any_way(const sb_footing *footing, sb_context *context, sb_chosen *out) {
    sb_random random = sb_stream(sb_chests_seed(footing->params), "chests/turn", 0);
    uint64_t bits = sb_random_bits(&random);
    sb_turn mirrored = {.mirrors_x = bits & 1, .mirrors_y = bits & 2, .mirrors_z = bits & 4};
    sb_turn turns[SB_TURNS_TRIED] = {mirrored, mirrored, {0}};
    turns[0].swaps = bits & 8;
    sb_chosen tried[SB_TURNS_TRIED];
    size_t last = 0;
    for (size_t i = 0; i < SB_TURNS_TRIED; i++) {
        last = i;
        tried[i] = (sb_chosen){.cells = SB_TAKE(context->arena, uint64_t, out->wanted),
                               .wanted = out->wanted};
        sb_status status = tried[i].cells == NULL
                               ? SB_NO_MEMORY
                               : fit_turned(footing, turns[i], context, &tried[i]);
        if (status != SB_OK) {
            return status;
        }
        if (tried[i].count == out->wanted) {
            break;
        }
    }
    const sb_chosen *best = tried;
    while (best->count < tried[last].count) {
        best++;
    }
    out->count = tried[last].count;
    out->lucky = tried[last].lucky;
    memcpy(out->cells, best->cells, out->count * sizeof *out->cells);
    return SB_OK;
}

sb_status sb_choose_cells(const sb_usable *usable, const sb_footing *footing, sb_context *context,
                          sb_chosen *out) {
    const sb_chests_params *params = footing->params;
    if (params->version == 1 || out->wanted == 0) {
        return fit(params, usable, context, out);
    }
    sb_status status = sb_throw_steadily(usable, footing, sb_chests_seed(params), context, out);
    if (status != SB_OK || out->count > 0) {
        return status;
    }
    /* Without a distance there is no pattern to turn. */
    return sb_spacing_matters(&usable->grid, params->min_distance)
               ? fit_any_way(footing, context, out)
               : fit_turned(footing, (sb_turn){0}, context, out);
}
