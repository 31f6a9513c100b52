#include "level/rooms/deck.h"

#include "level/rooms/template.h"

#include <assert.h>

enum { DRAWS_FOR_A_FRESH_CARD = SB_DECK_PASSES / 2, QUICK_DRAWS = 8 };

sb_status sb_deck_create(const sb_offer *offer, sb_arena *arena, sb_deck *out) {
    *out = (sb_deck){.offer = *offer, .arena = arena};
    out->cards = SB_NEW(arena, sb_card, offer->pack == NULL ? 0 : offer->pack->rooms.count);
    return out->cards == NULL ? SB_NO_MEMORY : SB_OK;
}

static const sb_footprint *footprint_of(sb_deck *deck, size_t index, uint32_t mirror) {
    const sb_footprint **footprint = &deck->cards[index].footprints[mirror];
    if (*footprint == NULL) {
        *footprint =
            sb_template_footprint(deck->offer.pack, index, mirror, deck->offer.brush, deck->arena);
    }
    return *footprint;
}

/* A pass over the whole deck does not keep the footprints, as few of them will be used. */
static sb_status count_exits(sb_deck *deck, size_t index, bool keep_footprint) {
    sb_card *card = &deck->cards[index];
    if (card->is_counted) {
        return SB_OK;
    }
    sb_arena_mark before = sb_arena_here(deck->arena);
    const sb_footprint *footprint = footprint_of(deck, index, 0);
    if (footprint == NULL) {
        return SB_NO_MEMORY;
    }
    sb_exits exits = sb_footprint_exits(footprint, deck->offer.brush);
    card->is_counted = true;
    card->on_every_side = exits.on_every_side;
    card->exit_count = (int16_t)exits.count;
    if (!keep_footprint) {
        card->footprints[0] = NULL;
        sb_arena_rewind(deck->arena, before);
    }
    return SB_OK;
}

/* 0 if the room is not of this type, or not for this floor. */
static sb_decimal weight_of(const sb_deck *deck, size_t index, sb_room_type type) {
    const sb_pack_room *room = &deck->offer.pack->rooms.items[index];
    return (room->types >> type & 1) != 0 && sb_offer_includes(&deck->offer, room) ? room->weight
                                                                                   : 0;
}

static bool meets(const sb_card *card, sb_need need) {
    return card->is_counted && sb_need_is_met(need, card->exit_count, card->on_every_side);
}

sb_status sb_deck_match(sb_deck *deck, sb_need need, sb_match *out) {
    const sb_pack *pack = deck->offer.pack;
    *out = (sb_match){.meets_need = !sb_offer_is_from_pack(&deck->offer, need.type)};
    for (size_t i = 0; !out->meets_need && i < pack->rooms.count; i++) {
        const sb_card *card = &deck->cards[i];
        if (weight_of(deck, i, need.type) == 0) {
            continue;
        }
        if (count_exits(deck, i, false) != SB_OK) {
            return SB_NO_MEMORY;
        }
        if (meets(card, need) || out->template == NULL || card->exit_count > out->exit_count) {
            *out = (sb_match){.meets_need = meets(card, need),
                              .template = &pack->rooms.items[i],
                              .exit_count = card->exit_count};
        }
    }
    return SB_OK;
}

static const sb_decimal *totals_of(sb_deck *deck, sb_room_type type) {
    size_t count = deck->offer.pack->rooms.count;
    if (deck->totals[type] == NULL) {
        sb_decimal *totals = SB_TAKE(deck->arena, sb_decimal, count);
        for (size_t i = 0; totals != NULL && i < count; i++) {
            totals[i] = weight_of(deck, i, type) + (i == 0 ? 0 : totals[i - 1]);
        }
        deck->totals[type] = totals;
    }
    return deck->totals[type];
}

static size_t draw_any(const sb_decimal *totals, size_t count, sb_random *random) {
    sb_decimal ticket = (sb_decimal)sb_random_below(random, (uint64_t)totals[count - 1]);
    size_t low = 0;
    for (size_t high = count - 1; low < high;) {
        size_t middle = (low + high) / 2;
        if (totals[middle] > ticket) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static sb_card *draw_among_those_that_meet(sb_deck *deck, sb_need need, sb_random *random) {
    size_t count = deck->offer.pack->rooms.count;
    sb_decimal total = 0;
    for (size_t i = 0; i < count; i++) {
        sb_decimal weight = weight_of(deck, i, need.type);
        if (weight > 0 && count_exits(deck, i, false) != SB_OK) {
            return NULL;
        }
        total += meets(&deck->cards[i], need) ? weight : 0;
    }
    assert(total > 0);
    deck->cards_read += 2 * (int64_t)count;
    sb_decimal left = (sb_decimal)sb_random_below(random, (uint64_t)total);
    for (size_t i = 0;; i++) {
        left -= meets(&deck->cards[i], need) ? weight_of(deck, i, need.type) : 0;
        if (left < 0) {
            return &deck->cards[i];
        }
    }
}

/* Both ways give each room that meets the need the same chance. The first is quick if most do. */
static sb_card *draw_card(sb_deck *deck, sb_need need, sb_random *random) {
    const sb_decimal *totals = totals_of(deck, need.type);
    if (totals == NULL) {
        return NULL;
    }
    for (int32_t i = 0; i < QUICK_DRAWS; i++) {
        size_t index = draw_any(totals, deck->offer.pack->rooms.count, random);
        if (count_exits(deck, index, i == 0) != SB_OK) {
            return NULL;
        }
        if (meets(&deck->cards[index], need)) {
            return &deck->cards[index];
        }
    }
    return draw_among_those_that_meet(deck, need, random);
}

/* The least used of a few draws, so that a level repeats few rooms. */
const sb_footprint *sb_deck_draw(sb_deck *deck, sb_need need, bool may_mirror, sb_random *random,
                                 sb_card **held) {
    if (*held != NULL) {
        (*held)->uses--;
    }
    sb_card *best = NULL;
    for (int32_t i = 0; i < DRAWS_FOR_A_FRESH_CARD && (best == NULL || best->uses > 0); i++) {
        sb_card *card = draw_card(deck, need, random);
        if (card == NULL) {
            return NULL;
        }
        best = best == NULL || card->uses < best->uses ? card : best;
    }
    best->uses++;
    *held = best;
    size_t index = (size_t)(best - deck->cards);
    uint32_t allowed = may_mirror ? deck->offer.pack->rooms.items[index].mirrors : 0;
    return footprint_of(deck, index, (uint32_t)sb_random_bits(random) & allowed);
}
