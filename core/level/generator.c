/* The level's descriptor, and its typed entry points. */
#include "level/build.h"
#include "level/figures.h"
#include "level/params.h"

#include <seedbed/tiles.h>

const char *const sb_level_styles[] = {"rooms", "caves", "pack", NULL};

#define NODE_INDEX .kind = SB_INTEGER, .required = true, .min = 0, .max = SB_LEVEL_MAX_NODES - 1
#define KEY .kind = SB_INTEGER, .min = SB_NO_ID, .max = SB_LEVEL_MAX_KEY, .fallback = SB_NO_ID

/* clang-format off */
static const sb_param node_rows[] = {
    {.name = "type", .kind = SB_CHOICE, SB_FIELD(sb_level_node, type),
     .choices = sb_room_type_names, .fallback = SB_ROOM_NORMAL,
     .help = "What the room is for; the first node is always the start"},
    {.name = "key", KEY, SB_FIELD(sb_level_node, key), .help = "The key that lies here, or -1"},
};

static const sb_param edge_rows[] = {
    {.name = "a", NODE_INDEX, SB_FIELD(sb_level_edge, a), .help = "The index of one node"},
    {.name = "b", NODE_INDEX, SB_FIELD(sb_level_edge, b), .help = "The index of the other"},
    {.name = "kind", .kind = SB_CHOICE, SB_FIELD(sb_level_edge, kind),
     .choices = sb_door_kind_names, .help = "What kind of door it has"},
    {.name = "key", KEY, SB_FIELD(sb_level_edge, key),
     .help = "The key that opens it if it is locked, and otherwise -1"},
};
/* clang-format on */

const sb_table sb_level_node_table = SB_TABLE(sb_level_node, node_rows);
const sb_table sb_level_edge_table = SB_TABLE(sb_level_edge, edge_rows);

static const sb_param rows[] = {SB_LEVEL_ROWS, SB_FLOOR_ENGINE_ROW(sb_level_params)};

static sb_status draw_picture(const void *params, sb_context *context, sb_image *out) {
    sb_level_build made;
    sb_status status = sb_level_make(params, SB_LEVEL_FURNISHED, context, &made);
    return status == SB_OK ? sb_floor_picture(&made.floor, context, out) : status;
}

static sb_status write_text(const void *params, sb_context *context, sb_text *out) {
    sb_level_build made;
    sb_status status = sb_level_make(params, SB_LEVEL_FURNISHED, context, &made);
    return status == SB_OK ? sb_floor_text(&made.floor, context->arena, out) : status;
}

static sb_status make_tile_map(const void *given, sb_context *context, sb_tile_map *out) {
    const sb_level_params *params = given;
    sb_level_build made;
    sb_status status = sb_level_make(params, SB_LEVEL_FURNISHED, context, &made);
    return status == SB_OK ? sb_floor_tile_map(&made.floor, params->engine, context, out) : status;
}

static sb_status make_floor(const void *params, sb_context *context, sb_floor *out,
                            sb_tile_origin *origin) {
    (void)origin;
    sb_level_build made;
    sb_status status = sb_level_make(params, SB_LEVEL_FURNISHED, context, &made);
    if (status == SB_OK) {
        *out = made.floor;
    }
    return status;
}

static double bound_floor(const void *params, sb_floor_bounds *out) {
    *out = sb_level_bounds(params);
    return sb_level_work(params, SB_LEVEL_FURNISHED);
}

static const sb_tiles tiles = {.seeded = true, .floor = make_floor, .bounds = bound_floor};

const sb_generator sb_level_generator = {
    .name = "level",
    .summary = "Rooms of any shape or caves, joined by corridors, from the seed or your own graph",
    .revision = SB_LEVEL_REVISION,
    .params = SB_TABLE(sb_level_params, rows),
    .main_params = SB_NAMES("style", "rooms", "loops", "locks", "floor"),
    .check = sb_level_check,
    .estimate = sb_level_estimate,
    .document = sb_level_document,
    .image = draw_picture,
    .text = write_text,
    .tile_map = make_tile_map,
    .asset = &sb_floor_asset,
    .tiles = &tiles,
    .figures = &sb_level_figure_set,
};

sb_level_params sb_level_defaults(void) {
    sb_level_params params;
    sb_table_defaults(&sb_level_generator.params, &params);
    return params;
}

sb_status sb_level_generate(const sb_level_params *params, sb_arena *arena, sb_problems *problems,
                            sb_level *out) {
    sb_level_params checked = *params;
    sb_context context = {.arena = arena, .problems = problems};
    sb_level_build made;
    sb_status status =
        sb_request_check(&(sb_request){&sb_level_generator, &checked, SB_FORMAT_JSON}, &context);
    if (status == SB_OK) {
        status = sb_level_make(&checked, SB_LEVEL_FURNISHED, &context, &made);
    }
    if (status == SB_OK) {
        *out = made.level;
    }
    return status;
}
