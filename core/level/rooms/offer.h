/* What a request's style and pack offer, and what its rooms need. */
#ifndef SEEDBED_LEVEL_ROOMS_OFFER_H
#define SEEDBED_LEVEL_ROOMS_OFFER_H

#include "level/geometry.h"

#include <seedbed/level.h>

/* It is quick to find, and does not depend on the seed. */
typedef struct sb_offer {
    sb_level_style style;
    int32_t floor;
    const sb_pack *pack;                  /* NULL unless the style is SB_LEVEL_PACK. */
    uint32_t pack_types;                  /* Bit n is set if rooms of type n come from the pack. */
    int32_t brush;                        /* The width of doors and corridors. */
    int32_t pitch;                        /* From the middle of a usual room to that of the next. */
    sb_coord largest[SB_ROOM_TYPE_COUNT]; /* The most width and height of the pack's footprints. */

    /* For the costs: the tiles of all the pack's rooms, and the most that one room has. */
    double pack_tiles;
    double most_properties, most_text; /* The second is the bytes of its name and properties. */
    int32_t most_door_depth;
} sb_offer;

sb_offer sb_offer_of(const sb_level_params *params);

static inline bool sb_offer_is_from_pack(const sb_offer *offer, sb_room_type type) {
    return (offer->pack_types >> type & 1) != 0;
}

/* What a room must have. */
typedef struct sb_need {
    sb_room_type type;
    int32_t doors;
    bool every_side;
} sb_need;

/* What a room that Seedbed makes must be good for. */
typedef struct sb_brief {
    sb_room_type type;
    int32_t doors;
    int32_t brush;
} sb_brief;

sb_brief sb_brief_of(const sb_offer *offer, sb_need need);

/* No footprint for this need is wider than x, or higher than y. */
sb_coord sb_offer_largest(const sb_offer *offer, sb_need need);

/* Whether a pack's room may be drawn on this floor. */
static inline bool sb_offer_includes(const sb_offer *offer, const sb_pack_room *room) {
    return room->weight > 0 && offer->floor >= room->floors.min && offer->floor <= room->floors.max;
}

/* Whether a room with these exits has what is needed. */
static inline bool sb_need_is_met(sb_need need, int32_t exit_count, bool on_every_side) {
    return exit_count >= need.doors && (on_every_side || !need.every_side);
}

#endif
