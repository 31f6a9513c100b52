/* How many rooms and loops a drawn graph has, and each room's type. */
#include "level/drawn/drawn.h"

#include <math.h>

enum { ROOMS_PER_USUAL_LOOP = 6 };

int32_t sb_drawn_count(const sb_level_params *params, sb_room_type type) {
    const int32_t counts[SB_ROOM_TYPE_COUNT] = {[SB_ROOM_START] = 1,
                                                [SB_ROOM_NORMAL] =
                                                    params->rooms - 1 - params->shops,
                                                [SB_ROOM_BOSS] = 1,
                                                [SB_ROOM_TREASURE] = params->treasure_rooms,
                                                [SB_ROOM_SHOP] = params->shops,
                                                [SB_ROOM_SECRET] = params->secret_rooms};
    return counts[type];
}

static int32_t loops_wanted(const sb_level_params *params) {
    return params->loops == SB_LEVEL_USUAL_LOOPS ? params->rooms / ROOMS_PER_USUAL_LOOP
                                                 : params->loops;
}

int32_t sb_drawn_most_doors(const sb_level_params *params) {
    return sb_drawn_total(params) - 1 + loops_wanted(params);
}

sb_status sb_roster_take(const sb_level_params *params, sb_deck *deck, sb_roster *out) {
    static const sb_room_type grown[] = {SB_ROOM_START, SB_ROOM_NORMAL, SB_ROOM_SHOP};
    *out = (sb_roster){.rooms = params->rooms, .total = sb_drawn_total(params)};
    for (size_t i = 0; i < SB_COUNT(grown); i++) {
        sb_match match;
        sb_need hub = {.type = grown[i], .doors = SB_SIDE_COUNT, .every_side = true};
        if (sb_deck_match(deck, hub, &match) != SB_OK) {
            return SB_NO_MEMORY;
        }
        out->hub_types |= (uint32_t)match.meets_need << hub.type;
        out->hubs += match.meets_need ? sb_drawn_count(params, hub.type) : 0;
    }
    out->columns = (int32_t)sqrt(sb_max(out->hubs - 1, 0)) + 1;
    out->rows = (out->hubs + out->columns - 1) / out->columns;
    out->loops = loops_wanted(params);
    if (params->loops == SB_LEVEL_USUAL_LOOPS) {
        out->loops = sb_min(out->loops, sb_roster_most_loops(out));
    }
    return SB_OK;
}

static sb_room_type plain_type(const sb_level_params *params, int32_t id) {
    if (id < params->rooms) {
        return id == 0 ? SB_ROOM_START : SB_ROOM_NORMAL;
    }
    if (id == params->rooms) {
        return SB_ROOM_BOSS;
    }
    return id <= params->rooms + params->treasure_rooms ? SB_ROOM_TREASURE : SB_ROOM_SECRET;
}

/* Shops are among the later rooms, so that one with a single door does not end the growth. */
void sb_drawn_deal_types(const sb_level_params *params, sb_seed seed, sb_level_node *nodes) {
    for (int32_t id = 0; id < sb_drawn_total(params); id++) {
        nodes[id] = (sb_level_node){.type = plain_type(params, id), .key = SB_NO_ID};
    }
    sb_random random = sb_stream(seed, "level/shops", 0);
    int32_t shops = params->shops;
    for (int32_t id = sb_min((params->rooms + 1) / 2, params->rooms - shops); shops > 0; id++) {
        if (sb_random_between(&random, id, params->rooms - 1) - id < shops) {
            nodes[id].type = SB_ROOM_SHOP;
            shops--;
        }
    }
}
