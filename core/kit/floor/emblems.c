#include "kit/floor/emblems.h"

#include "base/order.h"

static const uint32_t room_colors[] = {
    [SB_ROOM_START] = 0x35B36B,    [SB_ROOM_NORMAL] = 0x4A5470, [SB_ROOM_BOSS] = 0xDE3F4C,
    [SB_ROOM_TREASURE] = 0xF2C94C, [SB_ROOM_SHOP] = 0x3C86EE,   [SB_ROOM_SECRET] = 0x9B62E0};

uint32_t sb_room_color(sb_room_type type) { return room_colors[type]; }

uint32_t sb_key_color(int32_t key) {
    static const uint32_t colors[] = {0x4FE0E8, 0xFF8AD0, 0xB8F25C, 0xFF9F43, 0xF4F1E8, 0xB5B0FF};
    return colors[(size_t)key % SB_COUNT(colors)];
}

sb_box sb_box_at(sb_point centre, double width, double height) {
    return (sb_box){(int32_t)(centre.x - width / 2 + 0.5), (int32_t)(centre.y - height / 2 + 0.5),
                    sb_max(1, (int32_t)(width + 0.5)), sb_max(1, (int32_t)(height + 0.5))};
}

static void draw_rounded(sb_image *image, sb_box box, int32_t radius, uint32_t rgb) {
    sb_color color = sb_rgb(rgb);
    for (int corner = 0; radius > 0 && corner < 4; corner++) {
        sb_point centre = {box.x + (corner % 2 ? box.width - radius : radius),
                           box.y + (corner / 2 ? box.height - radius : radius)};
        sb_draw_disc(image, centre, radius, color);
    }
    sb_draw_box(image, (sb_box){box.x + radius, box.y, box.width - 2 * radius, box.height}, color);
    sb_draw_box(image, (sb_box){box.x, box.y + radius, box.width, box.height - 2 * radius}, color);
}

static int32_t label_width(sb_text label, int32_t scale) {
    return ((int32_t)label.size * SB_GLYPH_ADVANCE - 1) * scale;
}

static void draw_centred(sb_image *image, sb_point centre, int32_t scale, sb_text label,
                         uint32_t rgb) {
    sb_box box = sb_box_at(centre, label_width(label, scale), SB_GLYPH_HEIGHT * scale);
    sb_draw_label(image, box.x, box.y, scale, label, sb_rgb(rgb));
}

void sb_draw_number(sb_image *image, sb_point centre, sb_point space, int32_t number,
                    uint32_t rgb) {
    char digits[SB_NUMBER_SIZE];
    sb_text label = {digits, (size_t)(sb_number_write(digits, number, 0) - digits)};
    int32_t scale =
        sb_min((int32_t)space.x / label_width(label, 1), (int32_t)space.y / SB_GLYPH_HEIGHT);
    if (scale > 0) {
        draw_centred(image, centre, scale, label, rgb);
    }
}

void sb_draw_icon(sb_image *image, sb_sprite sprite, sb_point centre, double size, uint32_t brass) {
    sb_box box = sb_box_at(centre, size, size);
    sb_draw_sprite(image, sprite, box.x, box.y, box.width, brass);
}

void sb_draw_lock(sb_image *image, sb_point centre, double size, int32_t key) {
    sb_point body = {centre.x, centre.y + size * 0.12};
    sb_point shackle = {centre.x, centre.y - size * 0.24};
    double rim = size * 0.16; /* A dark outline sets it off from what is behind. */
    sb_draw_disc(image, shackle, size * 0.29 + rim / 2, sb_rgb(SB_BACKDROP));
    draw_rounded(image, sb_box_at(body, size * 0.82 + rim, size * 0.64 + rim), (int32_t)(size / 6),
                 SB_BACKDROP);
    sb_draw_ring(image, shackle, size * 0.23, size * 0.12, sb_rgb(sb_key_color(key)));
    draw_rounded(image, sb_box_at(body, size * 0.82, size * 0.64), (int32_t)(size / 10),
                 sb_key_color(key));
    sb_draw_number(image, body, (sb_point){size * 0.8, size * 0.55}, key, SB_BACKDROP);
}

void sb_draw_key(sb_image *image, sb_point centre, double size, int32_t key) {
    draw_rounded(image, sb_box_at(centre, size * 2.1, size), (int32_t)(size / 3), SB_BACKDROP);
    sb_draw_icon(image, SB_SPRITE_KEY, (sb_point){centre.x - size * 0.36, centre.y}, size * 1.1,
                 sb_key_color(key));
    sb_draw_number(image, (sb_point){centre.x + size * 0.6, centre.y},
                   (sb_point){size * 0.8, size * 0.8}, key, sb_key_color(key));
}

void sb_draw_room(sb_image *image, sb_room_type type, sb_point centre, double size,
                  sb_point emblem_at, double emblem) {
    static const sb_sprite sprites[] = {[SB_ROOM_START] = SB_SPRITE_START,
                                        [SB_ROOM_BOSS] = SB_SPRITE_BOSS,
                                        [SB_ROOM_TREASURE] = SB_SPRITE_CHEST};
    draw_rounded(image, sb_box_at(centre, size, size), (int32_t)(size / 8), room_colors[type]);
    if (emblem == 0 || type == SB_ROOM_NORMAL) {
        return;
    }
    if (type == SB_ROOM_SHOP || type == SB_ROOM_SECRET) {
        draw_centred(image, emblem_at, sb_max(1, (int32_t)(emblem / 8)),
                     sb_text_of(type == SB_ROOM_SHOP ? "$" : "?"), SB_INK);
    } else {
        sb_draw_icon(image, sprites[type], emblem_at, emblem, SB_BRASS);
    }
}

enum { LEGEND_ICON = 26, LEGEND_GAP = 24, LEGEND_SCALE = 2 };

/* A normal room needs no entry, so that type stands for the locks here. */
static void draw_legend_entry(sb_image *image, sb_room_type type, sb_text label, int32_t x,
                              int32_t y) {
    sb_point icon = {x + LEGEND_ICON / 2.0, y + SB_LEGEND_LINE - LEGEND_ICON / 2.0};
    if (type == SB_ROOM_NORMAL) {
        sb_draw_lock(image, icon, LEGEND_ICON, 0);
    } else {
        sb_draw_room(image, type, icon, LEGEND_ICON, icon, LEGEND_ICON * 0.75);
    }
    sb_draw_label(image, x + SB_LEGEND_LINE, (int32_t)icon.y - SB_GLYPH_HEIGHT, LEGEND_SCALE, label,
                  sb_rgb(SB_INK));
}

int32_t sb_draw_legend(sb_image *image, const sb_legend *legend, int32_t left, int32_t top,
                       int32_t width) {
    static const sb_room_type entries[] = {SB_ROOM_START, SB_ROOM_BOSS,   SB_ROOM_TREASURE,
                                           SB_ROOM_SHOP,  SB_ROOM_SECRET, SB_ROOM_NORMAL};
    int32_t x = 0;
    int32_t y = 0;
    for (size_t i = 0; i < SB_COUNT(entries); i++) {
        sb_room_type type = entries[i];
        if (!(type == SB_ROOM_NORMAL ? legend->locks : legend->types[type])) {
            continue;
        }
        sb_text label = sb_text_of(type == SB_ROOM_NORMAL ? "lock" : sb_room_type_name(type));
        int32_t size = SB_LEGEND_LINE + label_width(label, LEGEND_SCALE);
        if (x + size > width) {
            x = 0;
            y += SB_LEGEND_LINE;
        }
        if (image != NULL) {
            draw_legend_entry(image, type, label, left + x, top + y);
        }
        x += size + LEGEND_GAP;
    }
    return y + SB_LEGEND_LINE;
}
