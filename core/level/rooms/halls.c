/* The `rooms` style: built rooms, in ten forms. */
#include "level/rooms/sketch.h"

typedef enum form {
    RECTANGLE,
    OCTAGON,
    ROUND,
    CROSS,
    CORNER,
    TEE,
    HORSESHOE,
    COLONNADE,
    CLOISTER,
    ROTUNDA
} form;

typedef struct recipe {
    form form;
    int32_t weight;
    int32_t min_length, max_length, min_breadth, max_breadth; /* A breadth of 0 is the length. */
} recipe;

enum { MAX_RECIPES = 12 };

/* The first of each type is its largest. */
static const recipe recipes[SB_ROOM_TYPE_COUNT][MAX_RECIPES] = {
    [SB_ROOM_START] = {{OCTAGON, 2, 7, 10, 7, 8}, {ROUND, 1, 7, 9, 0, 0}, {CROSS, 1, 9, 9, 0, 0}},
    [SB_ROOM_NORMAL] = {{COLONNADE, 2, 11, 16, 7, 10},
                        {RECTANGLE, 6, 6, 12, 5, 8},
                        {OCTAGON, 3, 8, 14, 7, 10},
                        {ROUND, 2, 7, 11, 0, 0},
                        {CROSS, 2, 9, 14, 9, 12},
                        {CORNER, 3, 9, 14, 8, 11},
                        {TEE, 2, 10, 15, 8, 11},
                        {HORSESHOE, 1, 12, 15, 8, 11},
                        {CLOISTER, 1, 11, 15, 9, 12},
                        {ROTUNDA, 1, 12, 14, 0, 0}},
    [SB_ROOM_BOSS] = {{COLONNADE, 1, 17, 20, 13, 15},
                      {ROTUNDA, 2, 15, 19, 0, 0},
                      {OCTAGON, 1, 15, 19, 13, 15}},
    [SB_ROOM_TREASURE] = {{OCTAGON, 1, 5, 7, 0, 0}, {ROUND, 1, 7, 7, 0, 0}, {CROSS, 1, 7, 7, 0, 0}},
    [SB_ROOM_SHOP] = {{OCTAGON, 1, 9, 11, 7, 8}, {RECTANGLE, 1, 9, 11, 6, 7}},
    [SB_ROOM_SECRET] = {{RECTANGLE, 2, 5, 7, 4, 5}, {ROUND, 1, 5, 6, 0, 0}},
};

int32_t sb_hall_most_side(sb_brief brief) {
    return recipes[brief.type][0].max_length + sb_brief_growth(brief);
}

static void draw_rectangle(sb_sketch *sketch) {
    sb_sketch_fill(sketch, (sb_patch){0, 0, sketch->width, sketch->height});
}

static void draw_octagon(sb_sketch *sketch, int32_t brush, sb_random *random) {
    int32_t most = (sb_min(sketch->width, sketch->height) - brush - 2) / 2;
    int32_t cut = sb_random_between(random, 1, sb_clamp(most, 1, 3));
    for (int32_t i = 0; i <= cut; i++) {
        sb_sketch_fill(
            sketch, (sb_patch){i, cut - i, sketch->width - 2 * i, sketch->height - 2 * (cut - i)});
    }
}

/* Where a bar lies across a room: against either wall, or in the middle. */
typedef enum alignment { AT_A_WALL, IN_THE_MIDDLE } alignment;

typedef struct bar {
    int32_t first, size;
} bar;

static bar draw_bar(int32_t span, int32_t brush, alignment where, sb_random *random) {
    int32_t least = sb_max(brush + 2, span * 2 / 5);
    int32_t size = sb_random_between(random, least, sb_max(least, span * 3 / 5));
    if (where == IN_THE_MIDDLE) {
        size += (span - size) % 2;
        return (bar){(span - size) / 2, size};
    }
    return (bar){sb_random_below(random, 2) == 0 ? 0 : span - size, size};
}

/* A cross, a corner or a T is an upright bar and a level one. */
static void draw_bars(sb_sketch *sketch, int32_t brush, alignment upright, alignment level,
                      sb_random *random) {
    bar column = draw_bar(sketch->width, brush, upright, random);
    bar row = draw_bar(sketch->height, brush, level, random);
    sb_sketch_fill(sketch, (sb_patch){column.first, 0, column.size, sketch->height});
    sb_sketch_fill(sketch, (sb_patch){0, row.first, sketch->width, row.size});
}

/* The bay opens in one of the longer walls. */
static void draw_horseshoe(sb_sketch *sketch, int32_t brush, sb_random *random) {
    int32_t arm = brush + 3;
    int32_t first = sb_random_below(random, 2) == 0 ? 0 : arm;
    draw_rectangle(sketch);
    sb_sketch_cut(sketch,
                  sketch->width > sketch->height
                      ? (sb_patch){arm, first, sketch->width - 2 * arm, sketch->height - arm}
                      : (sb_patch){first, arm, sketch->width - arm, sketch->height - 2 * arm});
}

/* A pillar, and its mirror images. */
static void raise_four(sb_sketch *sketch, int32_t x, int32_t y, int32_t size) {
    for (int32_t corner = 0; corner < 4; corner++) {
        sb_sketch_block(sketch,
                        (sb_patch){corner % 2 == 0 ? x : sketch->width - size - x,
                                   corner / 2 == 0 ? y : sketch->height - size - y, size, size});
    }
}

/* Two rows of pillars along the longer walls, with gaps that the brush passes. */
static void draw_colonnade(sb_sketch *sketch, int32_t brush) {
    bool lies = sketch->width > sketch->height;
    int32_t length = sb_max(sketch->width, sketch->height);
    int32_t aisle = sb_max(brush, sb_min(sketch->width, sketch->height) / 4);
    int32_t gap = sb_max(brush, 2);
    draw_rectangle(sketch);
    int32_t count = (length - gap) / (gap + 1);
    /* A pillar in the middle needs a middle tile. */
    count -= count % 2 == 1 && length % 2 == 0;
    int32_t first = (length - (count - 1) * (gap + 1) - 1) / 2;
    for (int32_t along = first; 2 * along < length; along += gap + 1) {
        raise_four(sketch, lies ? along : aisle, lies ? aisle : along, 1);
    }
}

static void draw_cloister(sb_sketch *sketch, int32_t brush) {
    int32_t walk = sb_min(brush + 2, (sb_min(sketch->width, sketch->height) - 2) / 2);
    draw_rectangle(sketch);
    sb_sketch_cut(sketch,
                  (sb_patch){walk, walk, sketch->width - 2 * walk, sketch->height - 2 * walk});
}

static void draw_rotunda(sb_sketch *sketch) {
    sb_sketch_ellipse(sketch);
    int32_t inset = (sketch->width + 1) / 4;
    raise_four(sketch, inset, inset, sketch->width >= 16 ? 2 : 1);
}

static void draw_form(sb_sketch *sketch, form which, int32_t brush, sb_random *random) {
    bool lies = sketch->width > sketch->height;
    switch (which) {
    case OCTAGON:
        draw_octagon(sketch, brush, random);
        break;
    case ROUND:
        sb_sketch_ellipse(sketch);
        break;
    case CROSS:
        draw_bars(sketch, brush, IN_THE_MIDDLE, IN_THE_MIDDLE, random);
        break;
    case CORNER:
        draw_bars(sketch, brush, AT_A_WALL, AT_A_WALL, random);
        break;
    case TEE:
        draw_bars(sketch, brush, lies ? IN_THE_MIDDLE : AT_A_WALL, lies ? AT_A_WALL : IN_THE_MIDDLE,
                  random);
        break;
    case HORSESHOE:
        draw_horseshoe(sketch, sb_min(brush, 2), random);
        break;
    case COLONNADE:
        draw_colonnade(sketch, brush);
        break;
    case CLOISTER:
        draw_cloister(sketch, brush);
        break;
    case ROTUNDA:
        draw_rotunda(sketch);
        break;
    default:
        draw_rectangle(sketch);
    }
}

static const recipe *draw_recipe(sb_room_type type, sb_random *random) {
    const recipe *choice = recipes[type];
    int32_t total = 0;
    for (int32_t i = 0; i < MAX_RECIPES; i++) {
        total += choice[i].weight;
    }
    for (int32_t left = sb_random_between(random, 0, total - 1); left >= choice->weight; choice++) {
        left -= choice->weight;
    }
    return choice;
}

void sb_sketch_hall(sb_sketch *sketch, sb_brief brief, sb_random *random) {
    enum { UPRIGHT_ONE_IN = 3 };
    const recipe *choice = draw_recipe(brief.type, random);
    int32_t growth = sb_brief_growth(brief);
    int32_t length = growth + sb_random_between(random, choice->min_length, choice->max_length);
    int32_t breadth = length;
    if (choice->min_breadth > 0) {
        breadth = growth + sb_random_between(random, choice->min_breadth, choice->max_breadth);
    }
    bool upright = sb_random_below(random, UPRIGHT_ONE_IN) == 0;
    sb_sketch_begin(sketch, upright ? breadth : length, upright ? length : breadth);
    draw_form(sketch, choice->form, brief.brush, random);
}
