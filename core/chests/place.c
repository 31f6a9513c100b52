#include "chests/choose.h"
#include "chests/parts.h"
#include "chests/spacing.h"

#include <inttypes.h>

static sb_status refuse_ground(const sb_chests_params *params, const sb_chosen *chosen,
                               sb_problems *problems) {
    return sb_report(problems, SB_IMPOSSIBLE, "count",
                     "count is %" PRId32 ", but only %zu could be fitted on this seed's ground "
                     "within the bounds on height and slope. Widen those, lower count%s, or set "
                     "partial=true to get all that fit.",
                     params->count, chosen->count,
                     params->min_distance > 0 ? " or min_distance" : "");
}

static sb_status refuse_crowding(const sb_chests_params *params, const sb_usable *usable,
                                 const sb_chosen *chosen, sb_problems *problems) {
    return sb_report(problems, SB_IMPOSSIBLE, "count",
                     "count is %" PRId32 ", but only %zu could be fitted %s apart on the %" PRId64
                     " usable cells. That many fit with %s seed. Lower count or min_distance, or "
                     "set partial=true to get those.",
                     params->count, chosen->count, sb_decimal_text(params->min_distance).text,
                     usable->capacity, chosen->lucky ? "this" : "every");
}

static sb_status choose_cells(const sb_usable *usable, const sb_footing *footing,
                              sb_context *context, sb_chosen *out) {
    const sb_chests_params *params = footing->params;
    bool spaced = usable->capacity > 0 && sb_spacing_matters(&usable->grid, params->min_distance);
    if (!spaced && params->count > usable->capacity && !params->partial) {
        sb_chests_refuse_count(params, usable->capacity, context->problems);
        return SB_IMPOSSIBLE;
    }
    int64_t room = usable->capacity;
    if (spaced) { /* One more than can fit stands for any count that cannot. */
        room = sb_min64(room, sb_spacing_bound(&usable->grid, params->min_distance)) + 1;
    }
    out->wanted = (size_t)sb_min64(params->count, room);
    out->cells = SB_TAKE(context->arena, uint64_t, out->wanted);
    if (out->cells == NULL) {
        return SB_NO_MEMORY;
    }
    sb_status status = sb_choose_cells(usable, footing, context, out);
    if (status != SB_OK || out->count == (size_t)params->count || params->partial) {
        return status;
    }
    return sb_footing_is_bounded(params) ? refuse_ground(params, out, context->problems)
                                         : refuse_crowding(params, usable, out, context->problems);
}

static double in_units(int64_t halves) { return (double)halves / (2 * (double)SB_DECIMAL_ONE); }

static void stand_chests(const sb_footing *footing, const uint64_t *cells, sb_chests *out) {
    const sb_grid *grid = &footing->grid;
    for (int32_t i = 0; i < out->count; i++) {
        sb_spot spot = sb_grid_spot(grid, (int64_t)cells[i]);
        int64_t x = sb_axis_centre(grid->x, spot.x);
        int64_t y = footing->world == NULL ? sb_axis_centre(grid->y, spot.y)
                                           : sb_halves(sb_footing_height(footing, spot));
        int64_t z = sb_axis_centre(grid->z, spot.z);
        out->chests[i] = (sb_chest){(int64_t)cells[i], in_units(x), in_units(y), in_units(z), -1};
    }
}

static sb_status draw_loot(const sb_chests_params *params, sb_arena *arena, sb_chests *out) {
    size_t kinds = params->loot.count;
    uint64_t *before = SB_TAKE(arena, uint64_t, kinds); /* The sum of the weights before each. */
    if (before == NULL) {
        return SB_NO_MEMORY;
    }
    uint64_t total = 0;
    for (size_t i = 0; i < kinds; i++) {
        before[i] = total;
        total += (uint64_t)params->loot.items[i].weight;
    }
    sb_seed seed = sb_chests_seed(params);
    sb_random random = sb_stream(seed, "chests/loot", 0);
    for (int32_t i = 0; i < out->count; i++) {
        if (params->version > 1) { /* So that a chest which stays keeps what it holds. */
            random = sb_stream(seed, "chests/loot", (uint64_t)out->chests[i].cell);
        }
        uint64_t roll = sb_random_below(&random, total);
        size_t kind = 0;
        for (size_t left = kinds; left > 1; left -= left / 2) {
            kind += (before[kind + left / 2] <= roll) * (left / 2);
        }
        out->chests[i].loot = (int32_t)kind;
    }
    return SB_OK;
}

sb_status sb_chests_place(const sb_chests_params *params, sb_context *context, sb_usable *usable,
                          sb_chests *out) {
    sb_arena *arena = context->arena;
    sb_chosen chosen = {0};
    sb_footing footing;
    sb_status status = sb_footing_create(params, arena, &footing);
    status = status == SB_OK ? sb_usable_find(params, footing.grid, arena, usable) : status;
    status = status == SB_OK ? choose_cells(usable, &footing, context, &chosen) : status;
    if (status != SB_OK) {
        return status;
    }
    *out = (sb_chests){usable->capacity, (int32_t)chosen.count,
                       SB_TAKE(arena, sb_chest, chosen.count)};
    if (out->chests == NULL) {
        return SB_NO_MEMORY;
    }
    stand_chests(&footing, chosen.cells, out);
    return params->loot.count > 0 ? draw_loot(params, arena, out) : SB_OK;
}
