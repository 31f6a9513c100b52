#include "level/rooms/footprint.h"

#include <assert.h>

sb_patch sb_slot_door(const sb_slot *slot, int32_t brush) {
    sb_coord innermost = sb_coord_toward(slot->mouth, slot->side, 1 - slot->depth);
    sb_patch door = sb_brush_stroke(innermost, slot->mouth, 1);
    if (sb_side_is_level(slot->side)) {
        door.width = brush;
    } else {
        door.height = brush;
    }
    return door;
}

sb_footprint *sb_footprint_create(int32_t width, int32_t height, sb_arena *arena) {
    assert(width <= SB_MAX_FOOTPRINT_SIDE && height <= SB_MAX_FOOTPRINT_SIDE);
    int32_t words = sb_words_for(width);
    sb_footprint *footprint = SB_TAKE(arena, sb_footprint, 1);
    uint64_t *bitmaps = SB_NEW(arena, uint64_t, 3 * words * height);
    if (footprint == NULL || bitmaps == NULL) {
        return NULL;
    }
    *footprint = (sb_footprint){.width = width,
                                .height = height,
                                .words = words,
                                .core = bitmaps,
                                .halo = bitmaps + words * height,
                                .floor = bitmaps + 2 * words * height};
    return footprint;
}

static void profile_columns(const sb_footprint *footprint, bool from_top, sb_profile *out) {
    for (int32_t word = 0; word < footprint->words; word++) {
        uint64_t seen = 0;
        for (int32_t inset = 1; inset < footprint->height - 1; inset++) {
            int32_t y = from_top ? footprint->height - 1 - inset : inset;
            uint64_t fresh = footprint->core[y * footprint->words + word] & ~seen;
            for (seen |= fresh; fresh != 0; fresh &= fresh - 1) {
                out->insets[word * SB_WORD_BITS + sb_lowest_bit(fresh)] = (int16_t)inset;
            }
        }
    }
}

static void profile_rows(const sb_footprint *footprint, bool from_right, sb_profile *out) {
    for (int32_t y = 0; y < footprint->height; y++) {
        for (int32_t word = 0; word < footprint->words; word++) {
            uint64_t bits = footprint->core[y * footprint->words + word];
            if (bits != 0) {
                int32_t first = word * SB_WORD_BITS;
                int32_t inset = from_right ? footprint->width - 1 - first - sb_highest_bit(bits)
                                           : first + sb_lowest_bit(bits);
                out->insets[y] = (int16_t)sb_min(out->insets[y], inset);
            }
        }
    }
}

void sb_footprint_profile(const sb_footprint *footprint, sb_room_side side, sb_profile *out) {
    out->length = sb_side_is_level(side) ? footprint->width : footprint->height;
    for (int32_t place = 0; place < out->length; place++) {
        out->insets[place] = INT16_MAX;
    }
    if (sb_side_is_level(side)) {
        profile_columns(footprint, side == SB_SIDE_UP, out);
    } else {
        profile_rows(footprint, side == SB_SIDE_RIGHT, out);
    }
}

sb_coord sb_footprint_coord(const sb_footprint *footprint, sb_room_side side, int32_t place,
                            int32_t inset) {
    if (sb_side_is_level(side)) {
        return sb_coord_at(place, side == SB_SIDE_UP ? footprint->height - 1 - inset : inset);
    }
    return sb_coord_at(side == SB_SIDE_RIGHT ? footprint->width - 1 - inset : inset, place);
}

static bool is_core(const sb_footprint *footprint, sb_coord at) {
    if (footprint->inner != NULL) {
        return at.x > 0 && at.y > 0 && at.x < footprint->width - 1 && at.y < footprint->height - 1;
    }
    return sb_bit_at(footprint->core + at.y * footprint->words, at.x);
}

sb_slot sb_footprint_slot(const sb_footprint *footprint, sb_room_side side, int32_t place,
                          int32_t inset, int32_t brush) {
    sb_slot slot = {.mouth = sb_footprint_coord(footprint, side, place, inset),
                    .depth = 1,
                    .side = (uint8_t)side};
    bool leads_up_or_right = side == SB_SIDE_UP || side == SB_SIDE_RIGHT;
    slot.anchor = sb_coord_toward(slot.mouth, side, leads_up_or_right ? 1 : brush);
    for (int32_t end = 0; end < 2; end++) {
        slot.is_bare[end] = !is_core(footprint, sb_slot_corner(&slot, brush, end));
    }
    return slot;
}

static void derive_halo(sb_footprint *footprint) {
    int32_t words = footprint->words;
    for (int32_t y = 1; y < footprint->height - 1; y++) {
        const uint64_t *row = footprint->core + y * words;
        for (int32_t word = 0; word < words; word++) {
            footprint->core_tiles += sb_bit_count(row[word]);
            uint64_t spread = row[word] | row[word] << 1 | row[word] >> 1;
            spread |= word > 0 ? row[word - 1] >> (SB_WORD_BITS - 1) : 0;
            spread |= word + 1 < words ? row[word + 1] << (SB_WORD_BITS - 1) : 0;
            for (int32_t near = y - 1; near <= y + 1; near++) {
                footprint->halo[near * words + word] |= spread;
            }
        }
    }
}

static bool keep_slots(sb_footprint *footprint, const sb_slot *slots, int32_t count,
                       sb_arena *arena) {
    sb_slot *copy = SB_TAKE(arena, sb_slot, count);
    if (copy == NULL) {
        return false;
    }
    footprint->slots = memcpy(copy, slots, (size_t)count * sizeof *slots);
    int32_t at = 0;
    for (int32_t side = 0; side <= SB_SIDE_COUNT; side++) {
        footprint->first_slot[side] = at;
        while (at < count && slots[at].side == side) {
            at++;
        }
    }
    assert(sb_slot_count(footprint) == count);
    return true;
}

bool sb_footprint_finish(sb_footprint *footprint, const sb_slot *slots, int32_t count,
                         sb_arena *arena) {
    derive_halo(footprint);
    return keep_slots(footprint, slots, count, arena);
}

static int32_t place_of(const sb_slot *slot) {
    return sb_side_is_level(slot->side) ? slot->mouth.x : slot->mouth.y;
}

static int32_t inset_of(const sb_footprint *footprint, const sb_slot *slot) {
    return sb_steps_between(slot->mouth,
                            sb_footprint_coord(footprint, slot->side, place_of(slot), 0));
}

/* The door, and all from there to the edge of the box. */
static sb_patch way_out(const sb_footprint *footprint, const sb_slot *slot, int32_t brush) {
    sb_slot led_out = *slot;
    led_out.mouth = sb_footprint_coord(footprint, slot->side, place_of(slot), 0);
    led_out.depth = (int16_t)(slot->depth + inset_of(footprint, slot));
    return sb_slot_door(&led_out, brush);
}

/* Of the slots from `first` up to `end` that are still usable, makes the shallowest an exit. */
static bool add_exit(const sb_footprint *footprint, int32_t brush, int32_t first, int32_t end,
                     bool *spoiled, sb_exits *exits) {
    int32_t best = SB_NO_ID;
    int32_t least = INT32_MAX;
    for (int32_t at = first; at < end; at++) {
        int32_t inset = spoiled[at] ? INT32_MAX : inset_of(footprint, &footprint->slots[at]);
        if (inset < least) {
            least = inset;
            best = at;
        }
    }
    if (best == SB_NO_ID) {
        return false;
    }
    exits->slots[exits->count++] = (uint8_t)best;
    sb_patch taken = way_out(footprint, &footprint->slots[best], brush);
    for (int32_t at = 0; at < sb_slot_count(footprint); at++) {
        spoiled[at] = spoiled[at] ||
                      sb_patch_gap(taken, way_out(footprint, &footprint->slots[at], brush)) == 0;
    }
    return true;
}

sb_exits sb_footprint_exits(const sb_footprint *footprint, int32_t brush) {
    sb_exits exits = {0};
    bool spoiled[SB_MAX_SLOTS] = {false};
    for (int32_t side = 0; side < SB_SIDE_COUNT; side++) {
        add_exit(footprint, brush, footprint->first_slot[side], footprint->first_slot[side + 1],
                 spoiled, &exits);
    }
    exits.on_every_side = exits.count == SB_SIDE_COUNT;
    while (add_exit(footprint, brush, 0, sb_slot_count(footprint), spoiled, &exits)) {
    }
    return exits;
}

const sb_footprint *sb_footprint_boxed(const sb_footprint *inner, int32_t brush, sb_arena *arena) {
    sb_footprint *box = SB_TAKE(arena, sb_footprint, 1);
    if (box == NULL) {
        return NULL;
    }
    *box = (sb_footprint){.width = inner->width, .height = inner->height, .inner = inner};
    sb_exits exits = sb_footprint_exits(inner, brush);
    bool is_exit[SB_MAX_SLOTS] = {false};
    for (int32_t i = 0; i < exits.count; i++) {
        is_exit[exits.slots[i]] = true;
    }
    sb_slot slots[SB_MAX_SLOTS];
    int32_t count = 0;
    for (int32_t at = 0; at < sb_slot_count(inner); at++) {
        if (is_exit[at]) {
            const sb_slot *slot = &inner->slots[at];
            slots[count] = sb_footprint_slot(box, slot->side, place_of(slot), 0, brush);
            slots[count++].source = (uint8_t)at;
        }
    }
    return keep_slots(box, slots, count, arena) ? box : NULL;
}
