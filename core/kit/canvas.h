/* Drawing on an image. Coordinates are pixels from the top left, and pixel (0, 0) has its centre
 * at (0.5, 0.5). Shapes are smoothed, blended by their colour's alpha, and clipped. */
#ifndef SEEDBED_KIT_CANVAS_H
#define SEEDBED_KIT_CANVAS_H

#include <seedbed/arena.h>
#include <seedbed/image.h>

/* Colours as 0xRRGGBB. */
static inline sb_color sb_rgba(uint32_t rgb, uint8_t alpha) {
    return (sb_color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, alpha};
}

static inline sb_color sb_rgb(uint32_t rgb) { return sb_rgba(rgb, UINT8_MAX); }

/* The opaque colour that lies `share` of the way, from 0 to 1, between two others. */
static inline sb_color sb_color_between(sb_color from, sb_color to, double share) {
    return (sb_color){(uint8_t)(from.red + (to.red - from.red) * share + 0.5),
                      (uint8_t)(from.green + (to.green - from.green) * share + 0.5),
                      (uint8_t)(from.blue + (to.blue - from.blue) * share + 0.5), UINT8_MAX};
}

/* `top`, which is not clear, laid over `bottom`. */
static inline sb_color sb_color_over(sb_color top, sb_color bottom) {
    uint32_t over = (uint32_t)top.alpha * UINT8_MAX;
    uint32_t under = (uint32_t)bottom.alpha * (uint32_t)(UINT8_MAX - top.alpha);
    uint32_t total = over + under;
    return (sb_color){
        (uint8_t)((top.red * over + bottom.red * under + total / 2) / total),
        (uint8_t)((top.green * over + bottom.green * under + total / 2) / total),
        (uint8_t)((top.blue * over + bottom.blue * under + total / 2) / total),
        (uint8_t)((total + UINT8_MAX / 2) / UINT8_MAX),
    };
}

/* The colours that all pictures share. */
enum { SB_BACKDROP = 0x14171F, SB_GROUND = 0x232938, SB_RULE = 0x39415A, SB_INK = 0xE8ECF4 };

typedef struct sb_point {
    double x, y;
} sb_point;

SB_MUST_USE sb_status sb_canvas_create(sb_arena *arena, int32_t width, int32_t height,
                                       sb_color background, sb_image *out);

/* Whole pixels. */
typedef struct sb_box {
    int32_t x, y, width, height;
} sb_box;

void sb_draw_box(sb_image *image, sb_box box, sb_color color);
void sb_draw_disc(sb_image *image, sb_point centre, double radius, sb_color color);
void sb_draw_ring(sb_image *image, sb_point centre, double radius, double width, sb_color color);
/* With round ends. */
void sb_draw_line(sb_image *image, sb_point from, sb_point to, double width, sb_color color);
void sb_draw_triangle(sb_image *image, sb_point a, sb_point b, sb_point c, sb_color color);

/* Labels are capitals of 5 by 7 pixels times `scale`, with their top left corner at (x, y). A
 * character that the font lacks shows as a question mark. Returns the x after the label. */
enum { SB_GLYPH_ADVANCE = 6, SB_GLYPH_HEIGHT = 7 };
int32_t sb_draw_label(sb_image *image, int32_t x, int32_t y, int32_t scale, sb_text label,
                      sb_color color);

#endif
