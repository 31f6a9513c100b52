#include "level/rooms/sketch.h"

#include <assert.h>

void sb_sketch_begin(sb_sketch *sketch, int32_t width, int32_t height) {
    assert(width <= SB_WORD_BITS - 2 && height <= SB_WORD_BITS - 2);
    sketch->width = width;
    sketch->height = height;
    memset(sketch->floor, 0, (size_t)(height + 2) * sizeof *sketch->floor);
    memset(sketch->obstacles, 0, (size_t)(height + 2) * sizeof *sketch->obstacles);
}

static void paint(uint64_t *rows, sb_patch patch, bool on) {
    uint64_t bits = sb_low_bits(patch.width) << (patch.x + 1);
    for (int32_t y = patch.y + 1; y <= patch.y + patch.height; y++) {
        rows[y] = on ? rows[y] | bits : rows[y] & ~bits;
    }
}

void sb_sketch_fill(sb_sketch *sketch, sb_patch patch) { paint(sketch->floor, patch, true); }

void sb_sketch_cut(sb_sketch *sketch, sb_patch patch) { paint(sketch->floor, patch, false); }

void sb_sketch_block(sb_sketch *sketch, sb_patch patch) {
    paint(sketch->floor, patch, false);
    paint(sketch->obstacles, patch, true);
}

/* The tiles whose middles lie inside. Rows widen towards the middle, so one pass finds them all. */
void sb_sketch_ellipse(sb_sketch *sketch) {
    int32_t width = sketch->width;
    int32_t height = sketch->height;
    int32_t margin = (width - 1) / 2;
    for (int32_t y = 0; 2 * y < height; y++) {
        int32_t down = height - 1 - 2 * y;
        for (; margin > 0; margin--) {
            int32_t across = width + 1 - 2 * margin;
            if (across * across * height * height >
                (height * height - down * down) * width * width) {
                break;
            }
        }
        sb_sketch_fill(sketch, (sb_patch){margin, y, width - 2 * margin, 1});
        sb_sketch_fill(sketch, (sb_patch){margin, height - 1 - y, width - 2 * margin, 1});
    }
}

int32_t sb_plain_side(sb_brief brief) {
    int32_t doors_a_side = (sb_max(brief.doors, 1) + SB_SIDE_COUNT - 1) / SB_SIDE_COUNT;
    return sb_max(doors_a_side * (brief.brush + 1) + 1, brief.brush + 6);
}

void sb_sketch_plain(sb_sketch *sketch, sb_brief brief) {
    int32_t side = sb_plain_side(brief);
    sb_sketch_begin(sketch, side, side);
    sb_sketch_fill(sketch, (sb_patch){0, 0, side, side});
}

/* Whether a door from `place` on has floor behind all of it, and a clear way out. */
static bool takes_door(const sb_footprint *footprint, sb_room_side side, const sb_profile *profile,
                       int32_t place, int32_t brush) {
    const int16_t *insets = profile->insets + place;
    bool takes = insets[0] != INT16_MAX && insets[-1] >= insets[0] && insets[brush] >= insets[0];
    for (int32_t i = 0; takes && i < brush; i++) {
        sb_coord behind = sb_footprint_coord(footprint, side, place + i, insets[0]);
        takes = insets[i] == insets[0] && sb_bit_at(footprint->floor + behind.y, behind.x);
    }
    return takes;
}

static int32_t find_slots(const sb_footprint *footprint, sb_room_side side, int32_t brush,
                          bool avoid_corners, sb_slot *out) {
    sb_profile profile;
    sb_footprint_profile(footprint, side, &profile);
    int32_t stride = profile.length > SB_SLOTS_PER_SIDE + 2 ? 2 : 1;
    int32_t count = 0;
    for (bool straight_only = avoid_corners;; straight_only = false) {
        for (int32_t place = 1; place + brush < profile.length; place++) {
            const int16_t *insets = profile.insets + place;
            bool is_straight = insets[-1] == insets[0] && insets[brush] == insets[0];
            if ((is_straight || !straight_only) &&
                takes_door(footprint, side, &profile, place, brush)) {
                out[count++] = sb_footprint_slot(footprint, side, place, insets[0] - 1, brush);
                place += stride - 1;
            }
        }
        if (count > 0 || !straight_only) {
            return count;
        }
    }
}

const sb_footprint *sb_sketch_footprint(const sb_sketch *sketch, int32_t brush, bool avoid_corners,
                                        sb_arena *arena) {
    uint64_t columns = 0;
    uint64_t rows = 0;
    for (int32_t y = 1; y <= sketch->height; y++) {
        columns |= sketch->floor[y];
        rows |= (uint64_t)(sketch->floor[y] != 0) << y;
    }
    int32_t left = sb_lowest_bit(columns) - 1;
    int32_t bottom = sb_lowest_bit(rows) - 1;
    sb_footprint *footprint = sb_footprint_create(sb_highest_bit(columns) + 2 - left,
                                                  sb_highest_bit(rows) + 2 - bottom, arena);
    if (footprint == NULL) {
        return NULL;
    }
    for (int32_t y = 1; y < footprint->height - 1; y++) {
        footprint->floor[y] = sketch->floor[bottom + y] >> left;
        footprint->core[y] = footprint->floor[y] | sketch->obstacles[bottom + y] >> left;
    }
    sb_slot slots[SB_MAX_SLOTS];
    int32_t count = 0;
    for (sb_room_side side = 0; side < SB_SIDE_COUNT; side++) {
        count += find_slots(footprint, side, brush, avoid_corners, slots + count);
    }
    return sb_footprint_finish(footprint, slots, count, arena) ? footprint : NULL;
}
