/* The map's descriptor, its outputs, and its typed entry points. */
#include "map/params.h"
#include "map/source.h"

static const sb_param rows[] = {SB_MAP_ROWS(sb_map_params), SB_FLOOR_ENGINE_ROW(sb_map_params)};

static sb_status check(void *given, sb_format format, sb_context *context) {
    sb_map_params *params = given;
    params->engine = sb_format_is_tile_map(format) ? params->engine : SB_GAME_ENGINE_NONE;
    return sb_map_check_source(params, context->problems);
}

static sb_cost estimate(const void *params, sb_format format) {
    enum { ENVELOPE = 100, AREA = 64 };
    sb_floor_bounds bounds;
    double work = sb_map_bounds(params, &bounds);
    sb_cost cost = sb_floor_cost(&bounds, format);
    cost.work += work;
    cost.reply_bytes += format == SB_FORMAT_JSON ? ENVELOPE + AREA * bounds.entities : 0;
    return cost;
}

static void put_entity(sb_document *out, const sb_entity *entity) {
    sb_open_object(out, NULL);
    sb_put_entity(out, entity);
    sb_put_entity_details(out, entity);
    sb_open_object(out, "area");
    sb_put_integer(out, "x", entity->mark->area.x);
    sb_put_integer(out, "y", entity->mark->area.y);
    sb_put_integer(out, "width", entity->mark->area.width);
    sb_put_integer(out, "height", entity->mark->area.height);
    sb_close_object(out);
    sb_close_object(out);
}

static sb_status document(const void *params, sb_context *context, sb_document *out) {
    sb_floor floor;
    sb_status status = sb_map_floor(params, context, &floor, NULL);
    if (status != SB_OK) {
        return status;
    }
    sb_put_integer(out, "width", floor.width);
    sb_put_integer(out, "height", floor.height);
    sb_open_list(out, "tiles");
    out->bytes(out, floor.tiles, (size_t)floor.width * (size_t)floor.height);
    sb_close_list(out);
    sb_open_list(out, "entities");
    for (size_t i = 0; i < floor.entities.count; i++) {
        put_entity(out, &floor.entities.items[i]);
    }
    sb_close_list(out);
    sb_put_properties(out, floor.map->properties);
    return SB_OK;
}

static sb_status picture(const void *params, sb_context *context, sb_image *out) {
    sb_floor floor;
    sb_status status = sb_map_floor(params, context, &floor, NULL);
    return status == SB_OK ? sb_floor_picture(&floor, context, out) : status;
}

static sb_status text(const void *params, sb_context *context, sb_text *out) {
    sb_floor floor;
    sb_status status = sb_map_floor(params, context, &floor, NULL);
    return status == SB_OK ? sb_floor_text(&floor, context->arena, out) : status;
}

static sb_status tile_map(const void *given, sb_context *context, sb_tile_map *out) {
    const sb_map_params *params = given;
    sb_floor floor;
    sb_status status = sb_map_floor(params, context, &floor, NULL);
    return status == SB_OK ? sb_floor_tile_map(&floor, params->engine, context, out) : status;
}

static const sb_tiles tiles = {.floor = sb_map_floor, .bounds = sb_map_bounds};

const sb_generator sb_map_generator = {
    .name = "map",
    .summary = "Your own map, from a pack or typed as text",
    .revision = SB_MAP_REVISION,
    .params = SB_TABLE(sb_map_params, rows),
    .main_params = SB_NAMES("name", "text"),
    .example = "text="
               "########################%0A"
               "#......#.......#.......#%0A"
               "#.OO...%2B...O...%2B..OOO..#%0A"
               "#......#.......#.......#%0A"
               "####%2B#######%2B#######%2B###%0A"
               "#......................#%0A"
               "#...OO.....OO.....OO...#%0A"
               "#......................#%0A"
               "###########%2B%2B###########",
    .check = check,
    .estimate = estimate,
    .document = document,
    .image = picture,
    .text = text,
    .tile_map = tile_map,
    .asset = &sb_floor_asset,
    .tiles = &tiles,
};

sb_map_params sb_map_defaults(void) {
    sb_map_params params;
    sb_table_defaults(&sb_map_generator.params, &params);
    return params;
}

sb_status sb_map_generate(const sb_map_params *params, sb_arena *arena, sb_pack_map *out) {
    sb_map_params checked = *params;
    sb_context context = {.arena = arena};
    sb_floor floor;
    sb_status status =
        sb_request_check(&(sb_request){&sb_map_generator, &checked, SB_FORMAT_JSON}, &context);
    status = status == SB_OK ? sb_map_floor(&checked, &context, &floor, NULL) : status;
    if (status == SB_OK) {
        *out = *floor.map;
    }
    return status;
}
