#include "same_picture.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct picture {
    png_image header;
    void *pixels;
    size_t size;
} picture;

static bool decode(sb_text file, picture *out) {
    png_image *header = &out->header;
    header->version = PNG_IMAGE_VERSION;
    if (!png_image_begin_read_from_memory(header, file.data, file.size)) {
        return false;
    }
    /* libpng calls 16 bits linear. Those are heights, which stay as they are. */
    header->format =
        (header->format & PNG_FORMAT_FLAG_LINEAR) != 0 ? header->format : PNG_FORMAT_RGBA;
    out->size = (size_t)header->width * header->height * PNG_IMAGE_PIXEL_SIZE(header->format);
    out->pixels = calloc(out->size, 1);
    bool is_read = out->pixels != NULL && png_image_finish_read(header, NULL, out->pixels, 0, NULL);
    png_image_free(header);
    return is_read;
}

bool is_same_picture(sb_text first, sb_text second) {
    picture a = {0};
    picture b = {0};
    bool is_same = decode(first, &a) && decode(second, &b) && a.header.width == b.header.width &&
                   a.header.format == b.header.format && a.size == b.size &&
                   memcmp(a.pixels, b.pixels, a.size) == 0;
    free(a.pixels);
    free(b.pixels);
    return is_same;
}
