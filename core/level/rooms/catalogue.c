#include "level/rooms/catalogue.h"

#include "level/rooms/sketch.h"

enum { SKETCHES_PER_ROOM = 3 };

struct sb_catalogue_room {
    const sb_footprint *sketches[SKETCHES_PER_ROOM];
    int32_t draws;
    sb_card *card; /* The one drawn last. */
};

sb_status sb_catalogue_create(const sb_offer *offer, int32_t room_count, sb_seed seed,
                              sb_arena *arena, sb_catalogue *out) {
    *out = (sb_catalogue){.offer = *offer, .arena = arena, .seed = seed};
    out->rooms = SB_NEW(arena, struct sb_catalogue_room, room_count);
    return out->rooms == NULL ? SB_NO_MEMORY : sb_deck_create(offer, arena, &out->deck);
}

static bool footprint_meets(const sb_footprint *footprint, int32_t brush, sb_need need) {
    sb_exits exits = sb_footprint_exits(footprint, brush);
    return sb_need_is_met(need, exits.count, exits.on_every_side);
}

static const sb_footprint *plain_footprint(sb_catalogue *catalogue, sb_need need) {
    sb_sketch sketch;
    sb_sketch_plain(&sketch, sb_brief_of(&catalogue->offer, need));
    return sb_sketch_footprint(&sketch, catalogue->offer.brush, true, catalogue->arena);
}

/* Nearly every sketch has a door on each side, so only a need for more is worth checking. */
static const sb_footprint *new_sketch(sb_catalogue *catalogue, sb_need need, sb_random random) {
    bool is_cave = catalogue->offer.style == SB_LEVEL_CAVES;
    bool is_busy = need.doors > SB_SIDE_COUNT;
    sb_brief brief = sb_brief_of(&catalogue->offer, need);
    sb_sketch sketch;
    (is_cave ? sb_sketch_cave : sb_sketch_hall)(&sketch, brief, &random);
    const sb_footprint *footprint =
        sb_sketch_footprint(&sketch, brief.brush, !is_cave && !is_busy, catalogue->arena);
    if (footprint != NULL && is_busy && !footprint_meets(footprint, brief.brush, need)) {
        return plain_footprint(catalogue, need);
    }
    return footprint;
}

/* Each room has a few sketches, from streams of their own, and they take turns. */
static const sb_footprint *draw_sketch(sb_catalogue *catalogue, int32_t room, sb_need need) {
    struct sb_catalogue_room *entry = &catalogue->rooms[room];
    int32_t turn = entry->draws++ % SKETCHES_PER_ROOM;
    if (entry->sketches[turn] == NULL) {
        int32_t index = room * SKETCHES_PER_ROOM + turn;
        entry->sketches[turn] = new_sketch(
            catalogue, need, sb_stream(catalogue->seed, "level/sketch", (uint64_t)index));
    }
    return entry->sketches[turn];
}

const sb_footprint *sb_catalogue_draw(sb_catalogue *catalogue, int32_t room, sb_need need,
                                      sb_random *random) {
    return sb_offer_is_from_pack(&catalogue->offer, need.type)
               ? sb_deck_draw(&catalogue->deck, need, true, random, &catalogue->rooms[room].card)
               : draw_sketch(catalogue, room, need);
}

static const sb_footprint *sketch_that_meets(sb_catalogue *catalogue, int32_t room, sb_need need) {
    for (int32_t turn = 0; turn < SKETCHES_PER_ROOM; turn++) {
        const sb_footprint *footprint = draw_sketch(catalogue, room, need);
        if (footprint == NULL || footprint_meets(footprint, catalogue->offer.brush, need)) {
            return footprint;
        }
    }
    return plain_footprint(catalogue, need);
}

const sb_footprint *sb_catalogue_draw_boxed(sb_catalogue *catalogue, int32_t room, sb_need need,
                                            sb_random *random) {
    /* Exits were counted unmirrored, and a greedy count of a mirror image might be lower. */
    const sb_footprint *inner =
        sb_offer_is_from_pack(&catalogue->offer, need.type)
            ? sb_deck_draw(&catalogue->deck, need, false, random, &catalogue->rooms[room].card)
            : sketch_that_meets(catalogue, room, need);
    return inner == NULL ? NULL
                         : sb_footprint_boxed(inner, catalogue->offer.brush, catalogue->arena);
}
