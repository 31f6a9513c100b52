/* The dungeon's descriptor, and its typed entry points. */
#include "dungeon/build.h"
#include "dungeon/figures.h"
#include "dungeon/outputs.h"
#include "dungeon/rules.h"
#include "dungeon/templates.h"
#include "kit/floor/sprites.h"

/* Text and tile maps fill a rectangle, whose area can grow with the square of the rooms. */
enum { MAX_MAPPED_ROOMS = 1000 };

static const sb_param rows[] = {SB_DUNGEON_ROWS(sb_dungeon_params),
                                SB_FLOOR_ENGINE_ROW(sb_dungeon_params)};

static sb_status check_interior(const char *name, int32_t size, sb_problems *problems) {
    if (size >= SB_DUNGEON_MIN_INTERIOR && size <= SB_DUNGEON_MAX_INTERIOR) {
        return SB_OK;
    }
    return sb_report(problems, SB_IMPOSSIBLE, name,
                     "A room with an interior is %d to %d tiles a side, walls included, not %d. "
                     "Bring %s into that range.",
                     SB_DUNGEON_MIN_INTERIOR, SB_DUNGEON_MAX_INTERIOR, size, name);
}

/* A bare plan takes nothing from the pack, so any pack will do for it. */
static sb_status check_pack(const sb_dungeon_params *params, sb_problems *problems) {
    sb_status status = sb_pack_ref_check(&params->pack, problems);
    if (status == SB_OK && params->interiors) {
        status = sb_furnish_check(params->pack.content, params->floor, problems);
    }
    return status == SB_OK && params->interiors ? sb_templates_check(params, problems) : status;
}

static sb_status check(void *given, sb_format format, sb_context *context) {
    sb_dungeon_params *params = given;
    bool is_tile_map = sb_format_is_tile_map(format);
    params->interiors |= is_tile_map;
    params->engine = is_tile_map ? params->engine : SB_GAME_ENGINE_NONE;
    sb_status status = sb_dungeon_check_counts(params, context->problems);
    if (params->interiors) {
        sb_status width = check_interior("room_width", params->room_width, context->problems);
        sb_status height = check_interior("room_height", params->room_height, context->problems);
        status = width == SB_OK && height == SB_OK ? status : SB_IMPOSSIBLE;
    } else if (format != SB_FORMAT_JSON) {
        /* A drawing of the bare plan is the same at every room size. */
        params->room_width = SB_DUNGEON_USUAL_WIDTH;
        params->room_height = SB_DUNGEON_USUAL_HEIGHT;
    }
    if ((is_tile_map || format == SB_FORMAT_TXT) && params->rooms > MAX_MAPPED_ROOMS) {
        status = sb_report(context->problems, SB_IMPOSSIBLE, "rooms",
                           "The format %s takes up to %d rooms, not %d. Lower rooms, or ask for "
                           "json or png.",
                           sb_format_name(format), MAX_MAPPED_ROOMS, params->rooms);
    }
    return status == SB_OK ? check_pack(params, context->problems) : status;
}

static sb_cost estimate(const void *params, sb_format format) {
    switch (format) {
    case SB_FORMAT_JSON:
        return sb_dungeon_document_cost(params);
    case SB_FORMAT_PNG:
        return sb_dungeon_picture_cost(params);
    case SB_FORMAT_TXT:
        return sb_dungeon_text_cost(params);
    default:
        return sb_dungeon_tile_map_cost(params);
    }
}

static void require_interiors(void *params) { ((sb_dungeon_params *)params)->interiors = true; }

static const sb_tiles tiles = {.seeded = true,
                               .require = require_interiors,
                               .floor = sb_dungeon_floor,
                               .bounds = sb_dungeon_bounds};

const sb_generator sb_dungeon_generator = {
    .name = "dungeon",
    .summary = "A floor of rooms with doors, a boss, treasure, shops, secrets, locks and interiors",
    .revision = SB_DUNGEON_REVISION,
    .params = SB_TABLE(sb_dungeon_params, rows),
    .main_params = SB_NAMES("rooms", "layout", "locks", "floor", "interiors"),
    .check = check,
    .estimate = estimate,
    .document = sb_dungeon_document,
    .image = sb_dungeon_picture,
    .text = sb_dungeon_text,
    .tile_map = sb_dungeon_tile_map,
    .asset = &sb_short_tile_set_asset,
    .tiles = &tiles,
    .figures = &sb_dungeon_figure_set,
};

sb_dungeon_params sb_dungeon_defaults(void) {
    sb_dungeon_params params;
    sb_table_defaults(&sb_dungeon_generator.params, &params);
    return params;
}

sb_status sb_dungeon_generate(const sb_dungeon_params *params, sb_arena *arena, sb_dungeon *out) {
    sb_dungeon_params checked = *params;
    sb_request request = {&sb_dungeon_generator, &checked, SB_FORMAT_JSON};
    sb_context context = {.arena = arena};
    sb_status status = sb_request_check(&request, &context);
    return status == SB_OK ? sb_dungeon_build(&checked, &context, out) : status;
}
