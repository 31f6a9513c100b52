/* The `caves` style: noise inside an ellipse, smoothed by a cellular automaton. */
#include "level/rooms/sketch.h"

enum { ROUNDS = 4, USUAL_BRUSH = 2, LEAST_HEART = 4, LARGE_ONE_IN = 7, LARGE_BY = 6 };

typedef struct extent {
    int32_t min_width, max_width, min_height, max_height;
} extent;

static const extent extents[SB_ROOM_TYPE_COUNT] = {
    [SB_ROOM_START] = {12, 16, 11, 14}, [SB_ROOM_NORMAL] = {13, 22, 11, 18},
    [SB_ROOM_BOSS] = {25, 28, 20, 24},  [SB_ROOM_TREASURE] = {9, 12, 9, 11},
    [SB_ROOM_SHOP] = {13, 16, 11, 13},  [SB_ROOM_SECRET] = {8, 11, 8, 10},
};

int32_t sb_cave_most_side(sb_brief brief) {
    return extents[brief.type].max_width + (brief.type == SB_ROOM_NORMAL ? LARGE_BY : 0) +
           sb_brief_growth(brief);
}

/* Each bit is set nine times in sixteen. */
static uint64_t draw_noise(sb_random *random) {
    uint64_t rare = sb_random_bits(random);
    rare &= sb_random_bits(random);
    rare &= sb_random_bits(random);
    return rare | sb_random_bits(random);
}

/* For each tile, how many of three are open, as two bits. */
typedef struct tally {
    uint64_t ones, twos;
} tally;

static tally add_three(uint64_t a, uint64_t b, uint64_t c) {
    return (tally){.ones = a ^ b ^ c, .twos = (a & b) | (c & (a ^ b))};
}

static tally tally_row(uint64_t row) { return add_three(row << 1, row, row >> 1); }

/* A tile is open if five of the nine round it were. A whole row is counted at once. */
static void smooth(sb_sketch *sketch) {
    tally below = {0};
    tally here = tally_row(sketch->floor[1]);
    for (int32_t y = 1; y <= sketch->height; y++) {
        tally above = tally_row(sketch->floor[y + 1]);
        tally low = add_three(below.ones, here.ones, above.ones);
        tally high = add_three(below.twos, here.twos, above.twos);
        /* The count is low.ones + 2 low.twos + 2 high.ones + 4 high.twos. */
        sketch->floor[y] =
            (high.twos & (low.ones | low.twos | high.ones)) | (low.ones & low.twos & high.ones);
        below = here;
        here = above;
    }
}

/* Spreads along the row, and gives whether anything was added. */
static bool flood_row(const sb_sketch *sketch, uint64_t *reached, int32_t y) {
    uint64_t before = reached[y];
    uint64_t row = (before | reached[y - 1] | reached[y + 1]) & sketch->floor[y];
    while (row != reached[y]) {
        reached[y] = row;
        row = (row | row << 1 | row >> 1) & sketch->floor[y];
    }
    return row != before;
}

static void keep_only_what_joins(sb_sketch *sketch, sb_patch heart) {
    uint64_t reached[SB_WORD_BITS] = {0};
    reached[heart.y + 1] = UINT64_C(1) << (heart.x + 1);
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int32_t y = 1; y <= sketch->height; y++) {
            spreading |= flood_row(sketch, reached, y);
        }
        for (int32_t y = sketch->height; y >= 1; y--) {
            spreading |= flood_row(sketch, reached, y);
        }
    }
    memcpy(sketch->floor, reached, (size_t)(sketch->height + 2) * sizeof *reached);
}

/* By one tile, upwards and to the right. Every flat stretch of its outer wall gets that much
 * longer. */
static void widen(sb_sketch *sketch) {
    sketch->width++;
    sketch->height++;
    sketch->floor[sketch->height + 1] = 0;
    sketch->obstacles[sketch->height + 1] = 0;
    for (int32_t y = sketch->height; y >= 1; y--) {
        uint64_t row = sketch->floor[y] | sketch->floor[y - 1];
        sketch->floor[y] = row | row << 1;
    }
}

void sb_sketch_cave(sb_sketch *sketch, sb_brief brief, sb_random *random) {
    const extent *sizes = &extents[brief.type];
    /* Smoothed noise has few places for a wide door, so it is drawn smaller and then widened. */
    int32_t widenings = sb_max(0, brief.brush - USUAL_BRUSH);
    int32_t growth = sb_brief_growth(brief) - widenings;
    if (brief.type == SB_ROOM_NORMAL && sb_random_below(random, LARGE_ONE_IN) == 0) {
        growth += LARGE_BY;
    }
    int32_t width = growth + sb_random_between(random, sizes->min_width, sizes->max_width);
    int32_t height = growth + sb_random_between(random, sizes->min_height, sizes->max_height);
    sb_sketch_begin(sketch, width, height);
    sb_sketch_ellipse(sketch);
    for (int32_t y = 1; y <= height; y++) {
        sketch->floor[y] &= draw_noise(random);
    }
    /* The heart is opened before every round and after the last, so no cave is empty. */
    sb_patch heart = {.width = sb_max(LEAST_HEART, width * 2 / 5),
                      .height = sb_max(LEAST_HEART, height * 2 / 5)};
    heart.x = (width - heart.width) / 2;
    heart.y = (height - heart.height) / 2;
    for (int32_t round = 0; round < ROUNDS; round++) {
        sb_sketch_fill(sketch, heart);
        smooth(sketch);
    }
    sb_sketch_fill(sketch, heart);
    keep_only_what_joins(sketch, heart);
    for (int32_t i = 0; i < widenings; i++) {
        widen(sketch);
    }
}
