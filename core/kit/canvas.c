#include "kit/canvas.h"
#include "base/order.h"

#include <math.h>

sb_status sb_canvas_create(sb_arena *arena, int32_t width, int32_t height, sb_color background,
                           sb_image *out) {
    size_t count = (size_t)width * (size_t)height;
    *out = (sb_image){width, height, SB_TAKE(arena, sb_color, count)};
    if (out->pixels == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        out->pixels[i] = background;
    }
    return SB_OK;
}

/* Lays `color` over a pixel, of which it covers the share `coverage`. */
static void blend(sb_image *image, int32_t x, int32_t y, sb_color color, double coverage) {
    sb_color *pixel = &image->pixels[(size_t)y * (size_t)image->width + (size_t)x];
    uint32_t alpha = (uint32_t)(color.alpha * sb_clamp_double(coverage, 0, 1) + 0.5);
    if (alpha == UINT8_MAX) {
        *pixel = color;
    } else if (alpha > 0) {
        color.alpha = (uint8_t)alpha;
        *pixel = sb_color_over(color, *pixel);
    }
}

typedef struct pixel_range {
    int32_t left, top, right, bottom;
} pixel_range;

/* The image's pixels within `margin` of the box that two corners span. */
static pixel_range clip(const sb_image *image, sb_point a, sb_point b, double margin) {
    return (pixel_range){
        (int32_t)sb_clamp_double(sb_min_double(a.x, b.x) - margin, 0, image->width),
        (int32_t)sb_clamp_double(sb_min_double(a.y, b.y) - margin, 0, image->height),
        (int32_t)sb_clamp_double(sb_max_double(a.x, b.x) + margin, 0, image->width),
        (int32_t)sb_clamp_double(sb_max_double(a.y, b.y) + margin, 0, image->height)};
}

void sb_draw_box(sb_image *image, sb_box box, sb_color color) {
    sb_point corner = {box.x + sb_max_double(box.width, 0), box.y + sb_max_double(box.height, 0)};
    pixel_range range = clip(image, (sb_point){box.x, box.y}, corner, 0);
    for (int32_t y = range.top; y < range.bottom; y++) {
        for (int32_t x = range.left; x < range.right; x++) {
            blend(image, x, y, color, 1);
        }
    }
}

static double length(double x, double y) { return sqrt(x * x + y * y); }

/* The edge fades over one pixel, which a margin of this much always holds. */
#define FADE_MARGIN 1.5

void sb_draw_ring(sb_image *image, sb_point centre, double radius, double width, sb_color color) {
    pixel_range range = clip(image, centre, centre, radius + width / 2 + FADE_MARGIN);
    for (int32_t y = range.top; y < range.bottom; y++) {
        for (int32_t x = range.left; x < range.right; x++) {
            double distance = fabs(length(x + 0.5 - centre.x, y + 0.5 - centre.y) - radius);
            blend(image, x, y, color, width / 2 + 0.5 - distance);
        }
    }
}

void sb_draw_line(sb_image *image, sb_point from, sb_point to, double width, sb_color color) {
    pixel_range range = clip(image, from, to, width / 2 + FADE_MARGIN);
    sb_point span = {to.x - from.x, to.y - from.y};
    double squared = span.x * span.x + span.y * span.y;
    for (int32_t y = range.top; y < range.bottom; y++) {
        for (int32_t x = range.left; x < range.right; x++) {
            sb_point at = {x + 0.5 - from.x, y + 0.5 - from.y};
            double along =
                squared > 0 ? sb_clamp_double((at.x * span.x + at.y * span.y) / squared, 0, 1) : 0;
            double distance = length(at.x - along * span.x, at.y - along * span.y);
            blend(image, x, y, color, width / 2 + 0.5 - distance);
        }
    }
}

void sb_draw_disc(sb_image *image, sb_point centre, double radius, sb_color color) {
    sb_draw_line(image, centre, centre, 2 * radius, color);
}

/* The distance of `at` from the line through two points, signed by its side. */
static double side(sb_point from, sb_point to, sb_point at) {
    double size = length(to.x - from.x, to.y - from.y);
    double area = (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
    return size > 0 ? area / size : 0;
}

void sb_draw_triangle(sb_image *image, sb_point a, sb_point b, sb_point c, sb_color color) {
    sb_point low = {sb_min_double(a.x, sb_min_double(b.x, c.x)),
                    sb_min_double(a.y, sb_min_double(b.y, c.y))};
    sb_point high = {sb_max_double(a.x, sb_max_double(b.x, c.x)),
                     sb_max_double(a.y, sb_max_double(b.y, c.y))};
    pixel_range range = clip(image, low, high, FADE_MARGIN);
    double inward = side(a, b, c) < 0 ? -1 : 1;
    for (int32_t y = range.top; y < range.bottom; y++) {
        for (int32_t x = range.left; x < range.right; x++) {
            sb_point at = {x + 0.5, y + 0.5};
            double depth =
                sb_min_double(inward * side(a, b, at),
                              sb_min_double(inward * side(b, c, at), inward * side(c, a, at)));
            blend(image, x, y, color, depth + 0.5);
        }
    }
}
