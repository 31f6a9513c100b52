/* Stands in for service/engine/encode/png_file.c where there is no libpng. A picture is the line
 * "RGBA WIDTH HEIGHT" or "GREY16 WIDTH HEIGHT", then the rows that libpng would have been given. */
#include "png_file.h"

void png_file_write(const png_rows *rows, buffer *out) {
    bool deep = rows->layout == PNG_LAYOUT_GREY16;
    size_t row_size = (size_t)rows->width * (deep ? sizeof(uint16_t) : sizeof(sb_color));
    buffer_print(out, "%s %d %d\n", deep ? "GREY16" : "RGBA", rows->width, rows->height);
    for (int32_t y = 0; y < rows->height; y++) {
        buffer_add(out, rows->row(rows->source, y), row_size);
    }
}

void png_file_write_image(const sb_image *image, buffer *out) {
    buffer_print(out, "RGBA %d %d\n", image->width, image->height);
    buffer_add(out, image->pixels, (size_t)image->width * (size_t)image->height * sizeof(sb_color));
}
