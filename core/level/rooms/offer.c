#include "level/rooms/offer.h"

#include "level/rooms/sketch.h"
#include "level/rooms/template.h"

enum {
    HALL_BRUSH = 1,
    CAVE_BRUSH = 2,
    STRETCH_BRUSH = 2, /* For a pack that marks only long stretches of wall. */
    HALL_PITCH = 12,
    CAVE_PITCH = 18
};

static void note_size(sb_offer *offer, const sb_pack_room *room) {
    offer->pack_tiles += room->map.width * room->map.height;
    for (int32_t type = 0; type < SB_ROOM_TYPE_COUNT; type++) {
        if ((room->types >> type & 1) != 0) {
            sb_coord *largest = &offer->largest[type];
            *largest = sb_coord_at(sb_max(largest->x, room->map.width + 2),
                                   sb_max(largest->y, room->map.height + 2));
        }
    }
}

static void note_text(sb_offer *offer, const sb_pack_map *map) {
    size_t bytes = strlen(map->name);
    for (size_t i = 0; i < map->properties.count; i++) {
        const sb_property *property = &map->properties.items[i];
        bytes += strlen(property->name) + (property->value == NULL ? 0 : strlen(property->value));
    }
    offer->most_text = sb_max_double(offer->most_text, (double)bytes);
    offer->most_properties = sb_max_double(offer->most_properties, (double)map->properties.count);
}

static void survey_pack(sb_offer *offer) {
    const sb_pack *pack = offer->pack;
    int32_t narrowest = INT32_MAX;
    int32_t sides = 0;
    int32_t normal_rooms = 0;
    for (size_t i = 0; i < pack->rooms.count; i++) {
        const sb_pack_room *room = &pack->rooms.items[i];
        offer->pack_types |= room->weight > 0 ? room->types : 0;
        if (!sb_offer_includes(offer, room)) {
            continue;
        }
        note_size(offer, room);
        note_text(offer, &room->map);
        for (size_t at = 0; at < pack->shapes[i].slots.count; at++) {
            const sb_door_slot *slot = &pack->shapes[i].slots.items[at];
            narrowest = sb_min(narrowest, slot->length);
            offer->most_door_depth = sb_max(offer->most_door_depth, slot->depth + SB_MOST_JAMB);
        }
        if ((room->types >> SB_ROOM_NORMAL & 1) != 0) {
            sides += room->map.width + room->map.height;
            normal_rooms++;
        }
    }
    offer->brush = narrowest <= SB_LEVEL_MAX_CORRIDOR_WIDTH ? narrowest : STRETCH_BRUSH;
    offer->pitch = normal_rooms > 0 ? sides / (2 * normal_rooms) + 1 : HALL_PITCH;
}

sb_offer sb_offer_of(const sb_level_params *params) {
    bool is_cave = params->style == SB_LEVEL_CAVES;
    sb_offer offer = {.style = params->style,
                      .floor = params->floor,
                      .most_door_depth = 1,
                      .pack = params->style == SB_LEVEL_PACK ? params->pack.content : NULL,
                      .brush = is_cave ? CAVE_BRUSH : HALL_BRUSH,
                      .pitch = is_cave ? CAVE_PITCH : HALL_PITCH};
    if (offer.pack != NULL) {
        survey_pack(&offer);
    }
    offer.brush = params->corridor_width > 0 ? params->corridor_width : offer.brush;
    offer.pitch += offer.brush;
    return offer;
}

sb_brief sb_brief_of(const sb_offer *offer, sb_need need) {
    return (sb_brief){.type = need.type, .doors = need.doors, .brush = offer->brush};
}

sb_coord sb_offer_largest(const sb_offer *offer, sb_need need) {
    if (sb_offer_is_from_pack(offer, need.type)) {
        return offer->largest[need.type];
    }
    sb_brief brief = sb_brief_of(offer, need);
    int32_t side =
        offer->style == SB_LEVEL_CAVES ? sb_cave_most_side(brief) : sb_hall_most_side(brief);
    side = sb_max(side, sb_plain_side(brief)) + 2;
    return sb_coord_at(side, side);
}
