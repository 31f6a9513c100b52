/* Checking a request. What passes here works on every seed. */
#include "level/check.h"

#include "level/build.h"
#include "level/designed/designed.h"
#include "level/drawn/drawn.h"

sb_status sb_level_check_need(sb_deck *deck, sb_need need, const char *who, const char *mend,
                              sb_problems *problems) {
    const sb_offer *offer = &deck->offer;
    const char *type = sb_room_type_name(need.type);
    sb_match match;
    sb_status status = sb_deck_match(deck, need, &match);
    if (status != SB_OK || match.meets_need) {
        return status;
    }
    if (match.template == NULL) {
        return sb_report(problems, SB_IMPOSSIBLE, "floor",
                         "The pack has %s rooms, but none for floor %d, and %s needs one. Widen "
                         "the range of floors of one of them.",
                         type, offer->floor, who);
    }
    sb_phrase name = sb_quote(sb_text_of(match.template->map.name));
    if (need.every_side) {
        return sb_report(problems, SB_IMPOSSIBLE, "pack",
                         "On floor %d, none of the pack's %s rooms, such as %s, has a door %d wide "
                         "on each of its four sides, and %s needs one. Two doors that touch at a "
                         "corner count as one. Mark more doors, or %s.",
                         offer->floor, type, name.text, offer->brush, who, mend);
    }
    return sb_report(problems, SB_IMPOSSIBLE, "pack",
                     "Too few doors: %s needs %d, and the best of the pack's %s rooms on floor %d, "
                     "%s, has %d that are %d wide and lead straight out. Mark more doors, or %s.",
                     who, need.doors, type, offer->floor, name.text, match.exit_count, offer->brush,
                     mend);
}

static sb_status check_style(const sb_level_params *params, sb_problems *problems) {
    const sb_pack *pack = params->pack.content;
    if (params->style == SB_LEVEL_PACK && (pack == NULL || pack->rooms.count == 0)) {
        return sb_report(problems, SB_IMPOSSIBLE, "style",
                         "style=pack builds a level from a pack's rooms, but %s. Name a pack that "
                         "has rooms, or use style=rooms or style=caves.",
                         pack == NULL ? "no pack is named" : "this pack has none");
    }
    return SB_OK;
}

static sb_status check_size(const sb_level_params *params, const sb_offer *offer,
                            sb_problems *problems) {
    sb_map_size most = sb_level_fallback_extent(params, offer);
    if (sb_max(most.width, most.height) <= SB_LEVEL_MAX_SIDE &&
        most.width * most.height <= SB_LEVEL_MAX_TILES) {
        return SB_OK;
    }
    return sb_report(
        problems, SB_IMPOSSIBLE, params->nodes.count > 0 ? "nodes" : "rooms",
        "Some seeds could need a map of %d by %d tiles, and the limit is %d a side and "
        "%d in all. Use fewer rooms or smaller ones, or lower corridor_width.",
        most.width, most.height, SB_LEVEL_MAX_SIDE, SB_LEVEL_MAX_TILES);
}

static void forget_counts(sb_level_params *params) {
    sb_level_params usual = sb_level_defaults();
    params->rooms = usual.rooms;
    params->loops = usual.loops;
    params->locks = usual.locks;
    params->treasure_rooms = usual.treasure_rooms;
    params->shops = usual.shops;
    params->secret_rooms = usual.secret_rooms;
}

static bool has_boss(const sb_level_params *params) {
    bool has = params->nodes.count == 0;
    for (size_t id = 0; id < params->nodes.count; id++) {
        has |= params->nodes.items[id].type == SB_ROOM_BOSS;
    }
    return has;
}

static sb_status check_graph(sb_level_params *params, const sb_offer *offer, sb_context *context) {
    if (params->nodes.count == 0 && params->edges.count == 0) {
        return sb_drawn_check(params, offer, context);
    }
    forget_counts(params);
    return sb_designed_check(params, offer, context);
}

/* A pack's narrowest door may be a whole side of a small room, and so leave no place for another.
 * If the usual width cannot work, this takes the widest that can. It reports nothing. */
static bool find_width(sb_level_params *params, sb_offer *offer, const sb_context *context) {
    sb_context quiet = *context;
    quiet.problems = NULL;
    sb_level_params trial = *params;
    sb_offer trial_offer = *offer;
    sb_status status = check_graph(&trial, &trial_offer, &quiet);
    while (status == SB_IMPOSSIBLE && trial_offer.brush > 1) {
        trial.corridor_width = trial_offer.brush - 1;
        trial_offer = sb_offer_of(&trial);
        status = check_graph(&trial, &trial_offer, &quiet);
    }
    if (status == SB_OK) {
        *params = trial;
        *offer = trial_offer;
    }
    return status == SB_OK;
}

sb_status sb_level_check(void *given, sb_format format, sb_context *context) {
    sb_level_params *params = given;
    params->engine = sb_format_is_tile_map(format) ? params->engine : SB_GAME_ENGINE_NONE;
    sb_status status = sb_pack_ref_check(&params->pack, context->problems);
    status = status == SB_OK ? check_style(params, context->problems) : status;
    if (status != SB_OK) {
        return status;
    }
    sb_offer offer = sb_offer_of(params);
    bool may_narrow = params->style == SB_LEVEL_PACK && params->corridor_width == 0;
    if (!may_narrow || !find_width(params, &offer, context)) {
        status = check_graph(params, &offer, context);
    }
    if (status == SB_OK && has_boss(params)) {
        status = sb_furnish_check(params->pack.content, params->floor, context->problems);
    }
    return status == SB_OK ? check_size(params, &offer, context->problems) : status;
}
