/* The image output. */
#ifndef SEEDBED_IMAGE_H
#define SEEDBED_IMAGE_H

#include <seedbed/types.h>

SB_BEGIN_DECLS

/* sRGB with straight alpha; 255 is opaque. */
typedef struct sb_color {
    uint8_t red, green, blue, alpha;
} sb_color;

typedef struct sb_image {
    int32_t width, height;
    sb_color *pixels; /* Index y * width + x, from the top left. */
} sb_image;

SB_END_DECLS

#endif
