/* The picture: the arena from above, with the leaderboard beside it. */
#include "base/trig.h"
#include "kit/canvas.h"
#include "snakes/game.h"
#include "snakes/outputs.h"

/* Pixels. */
enum {
    FIELD_WIDTH = 1040,
    FIELD_HEIGHT = 800,
    MAX_SCALE = 80, /* To a unit. */
    MARGIN = 16,
    WALL = 3,
    PANEL_WIDTH = 288,
    TEXT_SCALE = 2,
    ROW_HEIGHT = 28,
    LEADERS = 10,
    PANEL_HEIGHT = (LEADERS + 2) * ROW_HEIGHT,
};

static const uint32_t palette[SB_SNAKES_COLORS] = {0xF25F5C, 0xFF9F43, 0xFFE066, 0xA8E05F,
                                                   0x3DD68C, 0x35D0C5, 0x4DB8FF, 0x6C8CFF,
                                                   0xA78BFA, 0xE879F9, 0xFF8FB8, 0xD9C7A3};

typedef struct layout {
    double scale; /* Pixels to a unit. */
    sb_box field;
    sb_point origin;
    point size;
} layout;

static double at_least(double value, double floor) { return value > floor ? value : floor; }

static layout layout_of(point half) {
    double width = 2 * sb_decimal_value(half.x);
    double height = 2 * sb_decimal_value(half.y);
    double scale =
        1 / at_least(at_least(width / FIELD_WIDTH, height / FIELD_HEIGHT), 1.0 / MAX_SCALE);
    sb_box field = {MARGIN, MARGIN, (int32_t)sb_number_round(width * scale, 0),
                    (int32_t)sb_number_round(height * scale, 0)};
    int32_t inner_height = sb_max(field.height, PANEL_HEIGHT);
    field.y += (inner_height - field.height) / 2;
    return (layout){scale,
                    field,
                    {field.x + field.width / 2.0, field.y + field.height / 2.0},
                    {field.width + PANEL_WIDTH + 3 * MARGIN, inner_height + 2 * MARGIN}};
}

point sb_snakes_picture_size(point half) { return layout_of(half).size; }

double sb_snakes_picture_scale(point half) { return layout_of(half).scale; }

static sb_point to_pixels(const layout *view, double x, double y) {
    return (sb_point){view->origin.x + x * view->scale, view->origin.y - y * view->scale};
}

static sb_color shade(int32_t color, int32_t percent) {
    sb_color full = sb_rgb(palette[color]);
    return (sb_color){(uint8_t)(full.red * percent / 100), (uint8_t)(full.green * percent / 100),
                      (uint8_t)(full.blue * percent / 100), full.alpha};
}

static void draw_field(sb_image *image, const layout *view) {
    enum { FINEST_RULING = 30, RULING_ALPHA = 70 };
    sb_box field = view->field;
    sb_draw_box(
        image,
        (sb_box){field.x - WALL, field.y - WALL, field.width + 2 * WALL, field.height + 2 * WALL},
        sb_rgb(SB_RULE));
    sb_draw_box(image, field, sb_rgb(SB_GROUND));
    double gap = view->scale;
    while (gap < FINEST_RULING) {
        gap *= 5;
    }
    sb_color rule = sb_rgba(SB_RULE, RULING_ALPHA);
    int32_t columns = (int32_t)((field.width - 1) / gap / 2);
    for (int32_t i = -columns; i <= columns; i++) {
        int32_t x = (int32_t)(view->origin.x + i * gap);
        sb_draw_box(image, (sb_box){x, field.y, 1, field.height}, rule);
    }
    int32_t rows = (int32_t)((field.height - 1) / gap / 2);
    for (int32_t i = -rows; i <= rows; i++) {
        int32_t y = (int32_t)(view->origin.y + i * gap);
        sb_draw_box(image, (sb_box){field.x, y, field.width, 1}, rule);
    }
}

static void draw_food(sb_image *image, const layout *view, const sb_snakes *game) {
    enum { GLOW_ALPHA = 56, PELLET_ALPHA = 200 };
    sb_snakes_food food;
    for (int32_t cursor = 0; sb_snakes_next_food(game, &cursor, &food);) {
        sb_point at = to_pixels(view, food.x, food.y);
        uint32_t color = palette[food.color];
        if (food.weight == PELLET_WEIGHT) {
            sb_draw_disc(image, at, 0.06 * view->scale, sb_rgba(color, PELLET_ALPHA));
        } else {
            sb_draw_disc(image, at, 0.19 * view->scale, sb_rgba(color, GLOW_ALPHA));
            sb_draw_disc(image, at, 0.1 * view->scale, sb_rgb(color));
        }
    }
}

static void draw_eyes(sb_image *image, sb_point head, double radius, double heading) {
    for (int side = -1; side <= 1; side += 2) {
        sb_rotation socket = sb_sincos(heading + side * 52);
        sb_rotation gaze = sb_sincos(heading);
        sb_point eye = {head.x + 0.62 * radius * socket.cosine,
                        head.y - 0.62 * radius * socket.sine};
        sb_point pupil = {eye.x + 0.14 * radius * gaze.cosine, eye.y - 0.14 * radius * gaze.sine};
        sb_draw_disc(image, eye, 0.46 * radius, sb_rgb(0xFFFFFF));
        sb_draw_disc(image, pupil, 0.25 * radius, sb_rgb(SB_BACKDROP));
    }
}

static sb_point node_in_pixels(const layout *view, const sb_snakes *game, int32_t id,
                               int32_t index) {
    point at = node_at(game, id, index);
    return to_pixels(view, sb_decimal_value(at.x), sb_decimal_value(at.y));
}

/* From the tail up, in two alternating shades. A boost glows, and a player wears a ring. */
static void draw_snake(sb_image *image, const layout *view, const sb_snakes *game, int32_t id) {
    enum { DARK_PERCENT = 76, GLOW_ALPHA = 44 };
    sb_snake self = sb_snakes_snake(game, id);
    double radius = at_least(1.08 * sb_decimal_value(NODE_RADIUS) * view->scale, 0.8);
    for (int32_t index = 0; self.boost && index < self.length; index++) {
        sb_draw_disc(image, node_in_pixels(view, game, id, index), 1.9 * radius,
                     sb_rgba(palette[self.skin], GLOW_ALPHA));
    }
    for (int32_t index = self.length - 1; index > 0; index--) {
        sb_draw_disc(image, node_in_pixels(view, game, id, index), radius,
                     shade(self.skin, index % 2 == 0 ? 100 : DARK_PERCENT));
    }
    sb_point head = node_in_pixels(view, game, id, 0);
    sb_draw_disc(image, head, 1.3 * radius, shade(self.skin, 100));
    draw_eyes(image, head, 1.3 * radius, self.heading);
    if (self.player) {
        sb_draw_ring(image, head, 2.2 * radius + 2, 1.5, sb_rgb(SB_INK));
    }
}

static void draw_row(sb_image *image, sb_point corner, const char *label, int32_t number,
                     sb_color color) {
    enum { LETTER = SB_GLYPH_ADVANCE * TEXT_SCALE };
    char digits[SB_NUMBER_SIZE];
    sb_text figure = {digits, (size_t)(sb_number_write(digits, number, 0) - digits)};
    int32_t right = image->width - MARGIN - (int32_t)figure.size * LETTER;
    sb_draw_label(image, (int32_t)corner.x, (int32_t)corner.y, TEXT_SCALE, sb_text_of(label),
                  color);
    sb_draw_label(image, right, (int32_t)corner.y, TEXT_SCALE, figure, color);
}

static void draw_leaderboard(sb_image *image, const sb_snakes *game) {
    enum { SWATCH = 7, FADED_ALPHA = 120 };
    int32_t ids[SB_SNAKES_MAX_SNAKES];
    sb_snakes_leaderboard(game, ids);
    int32_t left = image->width - MARGIN - PANEL_WIDTH + SWATCH;
    sb_color faded = sb_rgba(SB_INK, FADED_ALPHA);
    draw_row(image, (sb_point){left, MARGIN}, "Tick", game->tick, faded);
    sb_draw_box(image, (sb_box){left, MARGIN + ROW_HEIGHT, PANEL_WIDTH - SWATCH, 2},
                sb_rgb(SB_RULE));
    for (int32_t place = 0; place < sb_min(game->count, LEADERS); place++) {
        sb_snake leader = sb_snakes_snake(game, ids[place]);
        int32_t top = MARGIN + ROW_HEIGHT * 3 / 2 + place * ROW_HEIGHT;
        sb_draw_disc(image, (sb_point){left + SWATCH, top + SWATCH}, SWATCH,
                     shade(leader.skin, leader.alive ? 100 : 50));
        draw_row(image, (sb_point){left + 3.5 * SWATCH, top}, leader.name, leader.length,
                 leader.alive ? sb_rgb(SB_INK) : faded);
    }
}

sb_status sb_snakes_draw(const sb_snakes *game, sb_arena *arena, sb_image *out) {
    layout view = layout_of(game->half);
    sb_status status = sb_canvas_create(arena, view.size.x, view.size.y, sb_rgb(SB_BACKDROP), out);
    if (status != SB_OK) {
        return status;
    }
    draw_field(out, &view);
    draw_food(out, &view, game);
    for (int32_t id = 0; id < game->count; id++) {
        if (game->snakes[id].length > 0) {
            draw_snake(out, &view, game, id);
        }
    }
    draw_leaderboard(out, game);
    return SB_OK;
}
