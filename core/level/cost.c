/* What a level costs on its worst seed. */
#include "level/build.h"
#include "level/check.h"
#include "level/designed/designed.h"
#include "level/drawn/drawn.h"
#include "level/layout/tighten.h"

/* Nanoseconds. */
enum { SETUP_WORK = 20000, SKETCH_WORK = 25000, TEMPLATE_TILE_WORK = 200, MAP_TILE_WORK = 2 };

/* A pack's room may have empty margins, which reach beyond what the layout sees. */
static sb_map_size with_margins(sb_map_size extent, const sb_offer *offer, int32_t more) {
    sb_map_size margin = {0, 0};
    for (int32_t type = 0; type < SB_ROOM_TYPE_COUNT; type++) {
        margin.width = sb_max(margin.width, offer->largest[type].x);
        margin.height = sb_max(margin.height, offer->largest[type].y);
    }
    return (sb_map_size){extent.width + 2 * margin.width + more,
                         extent.height + 2 * margin.height + more};
}

/* All that the costs follow from. */
typedef struct outline {
    sb_map_size search, fallback;
    int32_t rooms, doors;
    int64_t steps;
    double room_tiles, entities;
} outline;

static void count_rooms(outline *out, const sb_level_params *params, const sb_offer *offer,
                        sb_need need, int32_t count) {
    sb_coord size = sb_offer_largest(offer, need);
    out->rooms += count;
    out->room_tiles += (double)count * size.x * size.y;
    out->entities += (double)count * sb_furnish_most_entities(params->pack.content, size.x, size.y);
}

static outline outline_of(const sb_level_params *params, const sb_offer *offer) {
    outline out = {0};
    if (params->nodes.count > 0) {
        sb_graph_node nodes[SB_LEVEL_MAX_NODES];
        sb_graph graph = sb_graph_of(params, nodes);
        out.search = sb_search_extent(offer, &graph, params->nodes.items);
        out.fallback = sb_comb_extent(offer, &graph, params->nodes.items);
        out.doors = graph.edge_count;
        out.steps = sb_search_steps(&graph) + sb_comb_steps(out.doors);
        for (int32_t id = 0; id < graph.node_count; id++) {
            count_rooms(&out, params, offer, sb_node_need(&graph, params->nodes.items, id), 1);
        }
    } else {
        out.search = sb_growth_extent(params, offer);
        out.fallback = sb_lattice_extent(params, offer);
        out.doors = sb_drawn_most_doors(params);
        out.steps = sb_growth_steps(params) + sb_lattice_steps(out.doors);
        for (sb_room_type type = 0; type < SB_ROOM_TYPE_COUNT; type++) {
            count_rooms(&out, params, offer, (sb_need){.type = type, .doors = SB_SIDE_COUNT},
                        sb_drawn_count(params, type));
        }
    }
    if (offer->pack != NULL) {
        /* A fallback draws each room once more, however many steps that takes. */
        out.steps += (int64_t)offer->pack->rooms.count * SB_DECK_PASSES * (out.rooms + 2) /
                     SB_CARDS_PER_STEP;
    }
    out.search = with_margins(out.search, offer, 0);
    out.fallback = with_margins(out.fallback, offer, SB_TIGHTEN_MARGIN);
    return out;
}

sb_map_size sb_level_fallback_extent(const sb_level_params *params, const sb_offer *offer) {
    return outline_of(params, offer).fallback;
}

static double area_of(sb_map_size extent) { return (double)extent.width * extent.height; }

static sb_floor_bounds bounds_of(const sb_level_params *params, const outline *most) {
    double tiles = sb_max_double(area_of(most->search), area_of(most->fallback));
    return (sb_floor_bounds){.pack = params->pack.content,
                             .width = sb_max(most->search.width, most->fallback.width),
                             .height = sb_max(most->search.height, most->fallback.height),
                             .tiles = tiles,
                             .room_tiles = tiles,
                             .rooms = most->rooms,
                             .doors = 2.0 * most->doors,
                             .entities = most->entities};
}

sb_floor_bounds sb_level_bounds(const sb_level_params *params) {
    sb_offer offer = sb_offer_of(params);
    outline most = outline_of(params, &offer);
    return bounds_of(params, &most);
}

static double making_work(const sb_level_params *params, const sb_offer *offer, const outline *most,
                          sb_level_stage stage) {
    sb_floor_bounds bounds = bounds_of(params, most);
    double work = SETUP_WORK + SB_STEP_WORK * (double)most->steps + SKETCH_WORK * bounds.rooms +
                  TEMPLATE_TILE_WORK * offer->pack_tiles;
    if (stage >= SB_LEVEL_TILES) {
        work += MAP_TILE_WORK * bounds.tiles;
    }
    bounds.room_tiles = most->room_tiles;
    return stage == SB_LEVEL_FURNISHED ? work + sb_furnish_work(&bounds) : work;
}

double sb_level_work(const sb_level_params *params, sb_level_stage stage) {
    sb_offer offer = sb_offer_of(params);
    outline most = outline_of(params, &offer);
    return making_work(params, &offer, &most, stage);
}

/* Of the JSON, all but what the kit counts. Each number is at its longest, and each byte of a name
 * is escaped. */
static double listing_bytes(const sb_offer *offer, const outline *most) {
    enum { ENVELOPE = 256, ROOM = 240, KEY = 26, DOOR = 64, DOOR_TILE = 22, ENTITY_ROOM = 12 };
    enum { PROPERTY = 48, ESCAPED = 6 };
    double room = ROOM + KEY + PROPERTY * offer->most_properties + ESCAPED * offer->most_text;
    double door = DOOR + 2.0 * DOOR_TILE * offer->brush * offer->most_door_depth;
    return ENVELOPE + room * most->rooms + door * most->doors + ENTITY_ROOM * most->entities;
}

sb_cost sb_level_estimate(const void *given, sb_format format) {
    const sb_level_params *params = given;
    sb_offer offer = sb_offer_of(params);
    outline most = outline_of(params, &offer);
    sb_floor_bounds bounds = bounds_of(params, &most);
    sb_cost cost = sb_floor_cost(&bounds, format);
    if (format == SB_FORMAT_JSON) {
        double bytes = listing_bytes(&offer, &most);
        cost.reply_bytes += bytes;
        cost.work += 1.3 * bytes;
    }
    cost.work += making_work(params, &offer, &most, SB_LEVEL_FURNISHED);
    return cost;
}
