/* PNG files, compressed by libdeflate. */
#ifndef SERVICE_PNG_FILE_H
#define SERVICE_PNG_FILE_H

#include "buffer.h"

#include <seedbed/generator.h>

typedef enum png_layout {
    PNG_LAYOUT_RGBA,  /* Rows of sb_color. */
    PNG_LAYOUT_RGB,   /* Rows of sb_color, all opaque. */
    PNG_LAYOUT_GREY16 /* Rows of little-endian 16-bit values. */
} png_layout;

/* A picture that is read a row at a time, from the top. Neither side is 0. */
typedef struct png_rows {
    int32_t width, height;
    png_layout layout;
    const void *(*row)(void *source, int32_t y);
    void *source;
} png_rows;

/* These mark `out` as failed if memory runs out. */
void png_file_write(const png_rows *rows, buffer *out);
void png_file_write_image(const sb_image *image, buffer *out);

/* Draws an asset and writes it. False means that memory ran out. */
SB_MUST_USE bool png_file_write_asset(const sb_asset *asset, buffer *out);

#endif
