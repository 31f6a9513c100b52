/* dungeon/search. It has a parameter struct of its own in <seedbed/dungeon.h>, so it is bound to
 * the view by hand. */
#include "views/figures/search.h"
#include "dungeon/rules.h"
#include "kit/floor/figures.h"

#include <string.h>

/* No dungeon's layout has a larger figure. */
enum { LAYOUT_UNBOUNDED = 20000 };

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in parentheses. */
/* clang-format off */
#define LAYOUT_BOUND(index, figure, depth, what, unit)                                             \
    SB_BOUND_ROWS(sb_dungeon_search_params, min.figure, max.figure, figure, LAYOUT_UNBOUNDED,      \
                  false, what, unit),
#define PLAY_BOUND(index, figure, depth, what, unit)                                               \
    SB_BOUND_ROWS(sb_dungeon_search_params, bounds.min[index], bounds.max[index], figure,          \
                  SB_NO_BOUND, true, what, unit),

static const sb_param rows[] = {
    SB_COMMON_ROWS(sb_dungeon_search_params, 1),
    SB_DUNGEON_LAYOUT_ROWS(sb_dungeon_search_params),
    SB_SEARCH_ROWS(sb_dungeon_search_params, , 100000),
    SB_LAYOUT_FIGURES(LAYOUT_BOUND, "cells")
    SB_PLAY_FIGURES(PLAY_BOUND)
    SB_DUNGEON_SIZE_ROWS(sb_dungeon_search_params, true),
    SB_PACK_ROW(sb_dungeon_search_params),
};
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

SB_VIEW_PARAMS(halves, sb_dungeon_params, sb_search);

static halves halves_of(const sb_dungeon_search_params *params) {
    halves split = {.base = {.seed = params->seed,
                             .version = params->version,
                             .rooms = params->rooms,
                             .treasure_rooms = params->treasure_rooms,
                             .shops = params->shops,
                             .secret_rooms = params->secret_rooms,
                             .locks = params->locks,
                             .layout = params->layout,
                             .floor = params->floor,
                             .room_width = params->room_width,
                             .room_height = params->room_height,
                             .pack = params->pack},
                    .own = {.from = params->from,
                            .tries = params->tries,
                            .limit = params->limit,
                            .bounds = params->bounds}};
#define COPY_BOUND(index, figure, depth, what, unit)                                               \
    split.own.bounds.min[index] = params->min.figure;                                              \
    split.own.bounds.max[index] =                                                                  \
        params->max.figure == LAYOUT_UNBOUNDED ? SB_NO_BOUND : params->max.figure;
    SB_LAYOUT_FIGURES(COPY_BOUND, NULL)
    return split;
}

static sb_status check(void *given, sb_format format, sb_context *context) {
    sb_dungeon_search_params *params = given;
    halves split = halves_of(params);
    sb_status status =
        sb_search_check(&sb_dungeon_generator, &split.base, &split.own, format, context);
    params->room_width = split.base.room_width;
    params->room_height = split.base.room_height;
    return status;
}

static sb_cost estimate(const void *params, sb_format format) {
    halves split = halves_of(params);
    return sb_search_estimate(&sb_dungeon_generator, &split.base, &split.own, format);
}

static sb_status document(const void *params, sb_context *context, sb_document *out) {
    halves split = halves_of(params);
    return sb_search_document(&sb_dungeon_generator, &split.base, &split.own, context, out);
}

const sb_generator sb_dungeon_search_generator = {
    .name = "dungeon/search",
    .summary = "Seeds whose dungeons have wanted figures",
    .revision = SB_DUNGEON_REVISION + SB_SEARCH_REVISION,
    .params = SB_TABLE(sb_dungeon_search_params, rows),
    .check = check,
    .estimate = estimate,
    .document = document,
    .base = &sb_dungeon_generator,
};

sb_dungeon_search_params sb_dungeon_search_defaults(void) {
    sb_dungeon_search_params params;
    sb_table_defaults(&sb_dungeon_search_generator.params, &params);
    return params;
}

static sb_status convert(const sb_matches *found, sb_arena *arena, sb_dungeon_matches *out) {
    *out = (sb_dungeon_matches){.count = found->count,
                                .items = SB_TAKE(arena, sb_dungeon_match, found->count),
                                .next = found->next};
    for (int32_t i = 0; out->items != NULL && i < found->count; i++) {
        const sb_match *match = &found->items[i];
#define FIGURE(index, figure, depth, what, unit) .figure = match->measures.values[index],
        out->items[i] =
            (sb_dungeon_match){.seed = match->seed, .figures = {SB_LAYOUT_FIGURES(FIGURE, NULL)}};
        memcpy(out->items[i].values, match->measures.values, sizeof out->items[i].values);
    }
    return out->items == NULL ? SB_NO_MEMORY : SB_OK;
}

sb_status sb_dungeon_search(const sb_dungeon_search_params *params, sb_arena *arena,
                            sb_dungeon_matches *out) {
    sb_dungeon_search_params checked = *params;
    sb_context context = {.arena = arena};
    sb_status status = sb_request_check(
        &(sb_request){&sb_dungeon_search_generator, &checked, SB_FORMAT_JSON}, &context);
    halves split = halves_of(&checked);
    sb_matches found;
    if (status == SB_OK) {
        status = sb_search_run(&sb_dungeon_generator, &split.base, &split.own, &context, &found);
    }
    return status == SB_OK ? convert(&found, arena, out) : status;
}
