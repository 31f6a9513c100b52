#include "chests/parts.h"
#include "chests/scatter.h"
#include "chests/spacing.h"
#include "kit/noise/params.h"
#include "kit/sampling.h"

#include <inttypes.h>

static sb_status draw_cells(const sb_usable *usable, sb_seed seed, sb_arena *arena,
                            sb_chosen *out) {
    sb_random random = sb_stream(seed, "chests/cells", 0);
    sb_status status =
        sb_draw_distinct(&random, (uint64_t)usable->capacity, out->wanted, arena, out->cells);
    if (status == SB_OK) {
        sb_usable_select(usable, out->cells, out->wanted);
        out->count = out->wanted;
    }
    return status;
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

static sb_status choose_cells(const sb_chests_params *params, const sb_usable *usable,
                              sb_context *context, sb_chosen *out) {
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
    sb_seed seed = sb_seed_of(params->seed);
    if (!spaced || out->wanted == 0) {
        return draw_cells(usable, seed, context->arena, out);
    }
    sb_status status = sb_scatter_chests(usable, params->min_distance, seed, context->arena, out);
    if (status == SB_OK && out->count < (size_t)params->count && !params->partial) {
        return refuse_crowding(params, usable, out, context->problems);
    }
    return status;
}

static double in_units(int64_t halves) { return (double)halves / (2 * (double)SB_DECIMAL_ONE); }

/* `ground` may be NULL. */
static void stand_chests(const sb_grid *grid, const uint64_t *cells, const sb_terrain_world *ground,
                         sb_chests *out) {
    for (int32_t i = 0; i < out->count; i++) {
        sb_spot spot = sb_grid_spot(grid, (int64_t)cells[i]);
        int64_t x = sb_axis_centre(grid->x, spot.x);
        int64_t y = sb_axis_centre(grid->y, spot.y);
        int64_t z = sb_axis_centre(grid->z, spot.z);
        if (ground != NULL) {
            double height = sb_terrain_ground(ground, x / 2, z / 2);
            y = sb_halves(sb_number_round(height, SB_DECIMAL_PLACES));
        }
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
    sb_random random = sb_stream(sb_seed_of(params->seed), "chests/loot", 0);
    for (int32_t i = 0; i < out->count; i++) {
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
    sb_status status = sb_usable_find(params, arena, usable);
    status = status == SB_OK ? choose_cells(params, usable, context, &chosen) : status;
    if (status != SB_OK) {
        return status;
    }
    const sb_terrain_world *ground =
        params->ground ? sb_terrain_world_of(params->seed, &params->noise, arena) : NULL;
    *out = (sb_chests){usable->capacity, (int32_t)chosen.count,
                       SB_TAKE(arena, sb_chest, chosen.count)};
    if (out->chests == NULL || (params->ground && ground == NULL)) {
        return SB_NO_MEMORY;
    }
    stand_chests(&usable->grid, chosen.cells, ground, out);
    return params->loot.count > 0 ? draw_loot(params, arena, out) : SB_OK;
}
