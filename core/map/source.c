#include "map/source.h"

#include "kit/art/properties.h"
#include "kit/floor/patch.h"
#include "kit/pack/text_map.h"

#include <assert.h>

/* NULL if the pack has no such map, or there is no pack. */
static const sb_pack_map *find_named(const sb_map_params *params) {
    const sb_pack *pack = params->pack.content;
    for (size_t i = 0; pack != NULL && i < pack->maps.count; i++) {
        if (sb_text_equal(sb_text_of(pack->maps.items[i].name), params->name)) {
            return &pack->maps.items[i];
        }
    }
    return NULL;
}

static sb_status refuse_name(const sb_map_params *params, sb_problems *problems) {
    const sb_pack *pack = params->pack.content;
    if (pack == NULL) {
        return params->name.size > 0
                   ? sb_report(problems, SB_INVALID, "pack",
                               "name is a map of a pack. Give pack too, or give text instead.")
                   : sb_report(problems, SB_INVALID, "text",
                               "No map was given. Give text, or give pack and name.");
    }
    if (pack->maps.count == 0) {
        return sb_report(problems, SB_IMPOSSIBLE, "name",
                         "The pack has no maps. List their files under \"maps\" in its pack.json, "
                         "or give text.");
    }
    sb_phrase first = sb_quote(sb_text_of(pack->maps.items[0].name));
    if (params->name.size == 0) {
        return sb_report(problems, SB_INVALID, "name",
                         "No map was given. Set name to one of the pack's maps, such as %s.",
                         first.text);
    }
    return sb_report(problems, SB_IMPOSSIBLE, "name",
                     "The pack has no map called %s. Set name to one of its maps, such as %s.",
                     sb_quote(params->name).text, first.text);
}

sb_status sb_map_check_source(const sb_map_params *params, sb_problems *problems) {
    sb_status status = sb_pack_ref_check(&params->pack, problems);
    if (status != SB_OK) {
        return status;
    }
    if (params->text.size == 0) {
        return find_named(params) == NULL ? refuse_name(params, problems) : SB_OK;
    }
    if (params->name.size > 0) {
        return sb_report(problems, SB_INVALID, "text",
                         "name and text are two ways to give a map. Leave one of them out.");
    }
    sb_text_extent extent;
    return sb_text_map_measure(params->text, problems, &extent);
}

static sb_status read_text(sb_text text, sb_arena *arena, const sb_pack_map **out) {
    sb_pack_map *map = SB_TAKE(arena, sb_pack_map, 1);
    if (map == NULL) {
        return SB_NO_MEMORY;
    }
    *map = (sb_pack_map){.name = ""};
    *out = map;
    return sb_pack_map_from_text(text, arena, NULL, map);
}

static sb_entity entity_of(const sb_mark *mark) {
    sb_patch tile = sb_mark_tile(mark);
    return (sb_entity){.kind = mark->kind,
                       .x = tile.x,
                       .y = tile.y,
                       .key = SB_NO_ID,
                       .name = sb_string(mark->name),
                       .room = SB_NO_ID,
                       .look = mark->look,
                       .properties = mark->properties,
                       .mark = mark};
}

sb_status sb_map_floor(const void *given, sb_context *context, sb_floor *out,
                       sb_tile_origin *origin) {
    (void)origin;
    const sb_map_params *params = given;
    const sb_pack_map *map = find_named(params);
    sb_status status = map != NULL ? SB_OK : read_text(params->text, context->arena, &map);
    if (status != SB_OK) {
        return status;
    }
    sb_entity *entities = SB_TAKE(context->arena, sb_entity, map->marks.count);
    if (entities == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < map->marks.count; i++) {
        entities[i] = entity_of(&map->marks.items[i]);
    }
    *out = (sb_floor){.seed = params->seed,
                      .version = params->version,
                      .pack = params->pack,
                      .width = map->width,
                      .height = map->height,
                      .tiles = map->tiles,
                      .entities = {entities, map->marks.count},
                      .start = SB_NO_ID,
                      .boss = SB_NO_ID,
                      .map = map};
    return SB_OK;
}

double sb_map_bounds(const void *given, sb_floor_bounds *out) {
    const sb_map_params *params = given;
    const sb_pack *pack = params->pack.content;
    const sb_pack_map *map = find_named(params);
    *out = (sb_floor_bounds){.pack = pack, .map = map};
    if (map != NULL) {
        out->width = map->width;
        out->height = map->height;
        out->entities = (double)map->marks.count;
    } else {
        sb_text_extent extent;
        sb_status status = sb_text_map_measure(params->text, NULL, &extent);
        assert(status == SB_OK);
        (void)status;
        out->width = (double)extent.width;
        out->height = (double)extent.height;
    }
    out->tiles = out->room_tiles = out->width * out->height;
    double search = pack == NULL ? 0 : 10 * (double)pack->maps.count;
    return 500 + search + 20 * out->entities + 12 * (double)params->text.size + out->tiles / 4;
}
