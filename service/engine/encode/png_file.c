#include "png_file.h"

#include <png.h>

/* Level 6, the usual one, takes twice as long on these pictures for a few percent. */
enum { DEFLATE_LEVEL = 4 };

/* NOLINTNEXTLINE(readability-non-const-parameter): libpng fixes the signature. */
static void on_bytes(png_structp png, png_bytep bytes, size_t size) {
    buffer_add(png_get_io_ptr(png), bytes, size);
}

static void on_flush(png_structp png) { (void)png; }

static void on_error(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void write_rows(png_structp png, png_infop info, const png_rows *rows) {
    static const int color_types[] = {[PNG_LAYOUT_RGBA] = PNG_COLOR_TYPE_RGBA,
                                      [PNG_LAYOUT_RGB] = PNG_COLOR_TYPE_RGB,
                                      [PNG_LAYOUT_GREY16] = PNG_COLOR_TYPE_GRAY};
    bool deep = rows->layout == PNG_LAYOUT_GREY16;
    png_set_IHDR(png, info, (png_uint_32)rows->width, (png_uint_32)rows->height, deep ? 16 : 8,
                 color_types[rows->layout], PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, DEFLATE_LEVEL);
    png_set_filter(png, 0, deep ? PNG_FILTER_PAETH : PNG_FILTER_UP);
    png_write_info(png, info);
    if (deep) {
        png_set_swap(png);
    } else if (rows->layout == PNG_LAYOUT_RGB) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    for (int32_t y = 0; y < rows->height; y++) {
        png_write_row(png, rows->row(rows->source, y));
    }
    png_write_end(png, NULL);
}

static bool try_write(png_structp png, png_infop info, const png_rows *rows) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    write_rows(png, info, rows);
    return true;
}

void png_file_write(const png_rows *rows, buffer *out) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    if (info != NULL) {
        png_set_write_fn(png, out, on_bytes, on_flush);
    }
    if (info == NULL || !try_write(png, info, rows)) {
        out->failed = true;
    }
    png_destroy_write_struct(&png, &info);
}

static const void *image_row(void *source, int32_t y) {
    const sb_image *image = source;
    return image->pixels + (size_t)y * (size_t)image->width;
}

void png_file_write_image(const sb_image *image, buffer *out) {
    bool opaque = true;
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        opaque &= image->pixels[i].alpha == UINT8_MAX;
    }
    png_layout layout = opaque ? PNG_LAYOUT_RGB : PNG_LAYOUT_RGBA;
    png_file_write(&(png_rows){image->width, image->height, layout, image_row, (void *)image}, out);
}

bool png_file_write_asset(const sb_asset *asset, buffer *out) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_image image;
    bool drawn = asset->draw(&arena, &image) == SB_OK;
    if (drawn) {
        png_file_write_image(&image, out);
    }
    sb_arena_free(&arena);
    return drawn && !out->failed;
}
