/* libdeflate compresses only whole buffers, so all scanlines are gathered first. They are no larger
 * than the reply's estimate, which keeps a request within twice that. */
#include "png_file.h"

#include <libdeflate.h>
#include <stdlib.h>

enum { FILTER_UP = 2, FILTER_PAETH = 4 };

/* Each scanline is a filter's number and then `size` bytes. A line of zeros stands above the first,
 * as the filters expect. */
typedef struct scanlines {
    uint8_t *bytes;
    size_t size, count, pixel_size;
} scanlines;

static uint8_t *scanline(const scanlines *lines, size_t y) {
    return lines->bytes + (y + 1) * (lines->size + 1) + 1;
}

static const uint8_t *line_above(const scanlines *lines, size_t y) {
    return scanline(lines, y) - (lines->size + 1);
}

static void pack_row(const png_rows *rows, const uint8_t *restrict in, uint8_t *restrict out) {
    size_t width = (size_t)rows->width;
    if (rows->layout == PNG_LAYOUT_RGBA) {
        memcpy(out, in, 4 * width);
    } else if (rows->layout == PNG_LAYOUT_RGB) {
        /* Whole words are quicker. Each pixel overwrites the alpha of the one before. */
        for (size_t x = 0; x + 1 < width; x++) {
            memcpy(out + 3 * x, in + 4 * x, 4);
        }
        memcpy(out + 3 * (width - 1), in + 4 * (width - 1), 3);
    } else {
        for (size_t x = 0; x < width; x++) {
            out[2 * x] = in[2 * x + 1];
            out[2 * x + 1] = in[2 * x];
        }
    }
}

typedef struct method {
    uint8_t filter;
    int level; /* libdeflate's. */
} method;

/* Goes by the share of bytes that differ from the one above. Noisy relief has no repeats that a
 * slower search could find. Patches of texture repeat more under the simpler filter. Drawings are
 * mostly runs, on which level 2 costs no more than level 1. */
static method choose_method(const scanlines *lines) {
    enum { SAMPLE_EVERY = 7, NOISY_PERCENT = 70, FLAT_PERCENT = 15 };
    uint64_t changed = 0;
    uint64_t sampled = 0;
    for (size_t y = lines->count / 2 % SAMPLE_EVERY; y < lines->count; y += SAMPLE_EVERY) {
        const uint8_t *line = scanline(lines, y);
        const uint8_t *above = line_above(lines, y);
        uint32_t changed_here = 0;
        for (size_t x = 0; x < lines->size; x++) {
            changed_here += line[x] != above[x];
        }
        changed += changed_here;
        sampled += lines->size;
    }
    if (100 * changed > NOISY_PERCENT * sampled) {
        return (method){.filter = FILTER_PAETH, .level = 1};
    }
    bool flat = 100 * changed < FLAT_PERCENT * sampled;
    return (method){.filter = flat ? FILTER_PAETH : FILTER_UP, .level = 2};
}

/* In 16 bits and without branches, so that the loop vectorises well. */
static inline int16_t distance(int16_t difference) {
    int16_t opposite = (int16_t)-difference;
    return (int16_t)(difference > opposite ? difference : opposite);
}

static inline uint8_t paeth(uint8_t left, uint8_t up, uint8_t corner) {
    int16_t to_left = distance((int16_t)(up - corner));
    int16_t to_up = distance((int16_t)(left - corner));
    int16_t to_corner = distance((int16_t)(left + up - 2 * corner));
    uint8_t other = to_up <= to_corner ? up : corner;
    return ((to_left <= to_up) & (to_left <= to_corner)) ? left : other;
}

static void filter_line(const scanlines *lines, size_t y, uint8_t filter, uint8_t *restrict out) {
    const uint8_t *line = scanline(lines, y);
    const uint8_t *above = line_above(lines, y);
    size_t size = lines->size;
    size_t step = lines->pixel_size;
    /* Paeth too predicts a line's first pixel from the one above. */
    size_t from_above = filter == FILTER_UP ? size : step;
    for (size_t x = 0; x < from_above; x++) {
        out[x] = (uint8_t)(line[x] - above[x]);
    }
    for (size_t x = from_above; x < size; x++) {
        out[x] = (uint8_t)(line[x] - paeth(line[x - step], above[x], above[x - step]));
    }
}

/* From the bottom up, each filtered line goes one place down, over a line that has been used. */
static const uint8_t *filter_lines(const scanlines *lines, uint8_t filter) {
    for (size_t y = lines->count; y-- > 0;) {
        uint8_t *out = scanline(lines, y + 1);
        out[-1] = filter;
        if (memcmp(scanline(lines, y), line_above(lines, y), lines->size) == 0) {
            out[-1] = FILTER_UP;
            memset(out, 0, lines->size);
        } else {
            filter_line(lines, y, filter, out);
        }
    }
    return scanline(lines, 1) - 1;
}

static void store_big_endian(char *out, uint32_t value) {
    for (int i = 0; i < 4; i++) {
        out[i] = (char)(value >> (24 - 8 * i));
    }
}

static void add_big_endian(buffer *out, uint32_t value) {
    char bytes[4];
    store_big_endian(bytes, value);
    buffer_add(out, bytes, sizeof bytes);
}

/* Gives where the chunk's data starts, for close_chunk. */
static size_t open_chunk(buffer *out, const char *type) {
    add_big_endian(out, 0);
    buffer_add_string(out, type);
    return out->size;
}

static void close_chunk(buffer *out, size_t start) {
    if (!out->failed) {
        size_t size = out->size - start;
        store_big_endian(out->data + start - 8, (uint32_t)size);
        add_big_endian(out, libdeflate_crc32(0, out->data + start - 4, size + 4));
    }
}

static const struct layout_info {
    uint8_t pixel_size, bit_depth, color_type;
} layouts[] = {
    [PNG_LAYOUT_RGBA] = {.pixel_size = 4, .bit_depth = 8, .color_type = 6},
    [PNG_LAYOUT_RGB] = {.pixel_size = 3, .bit_depth = 8, .color_type = 2},
    [PNG_LAYOUT_GREY16] = {.pixel_size = 2, .bit_depth = 16, .color_type = 0},
};

static void write_header(const png_rows *rows, buffer *out) {
    buffer_add_string(out, "\x89PNG\r\n\x1A\n");
    size_t chunk = open_chunk(out, "IHDR");
    add_big_endian(out, (uint32_t)rows->width);
    add_big_endian(out, (uint32_t)rows->height);
    /* The zeros that follow mean deflate, the usual filters, and no interlacing. */
    uint8_t fields[5] = {layouts[rows->layout].bit_depth, layouts[rows->layout].color_type};
    buffer_add(out, fields, sizeof fields);
    close_chunk(out, chunk);
}

static void write_pixels(const scanlines *lines, buffer *out) {
    enum { FILE_END_SIZE = 16 };
    method chosen = choose_method(lines);
    const uint8_t *filtered = filter_lines(lines, chosen.filter);
    size_t size = lines->count * (lines->size + 1);
    size_t chunk = open_chunk(out, "IDAT");
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(chosen.level);
    size_t room = compressor == NULL ? 0 : libdeflate_zlib_compress_bound(compressor, size);
    char *at = compressor == NULL ? NULL : buffer_reserve(out, room + FILE_END_SIZE);
    if (at == NULL) {
        out->failed = true;
    } else {
        buffer_commit(out, at + libdeflate_zlib_compress(compressor, filtered, size, at, room));
    }
    libdeflate_free_compressor(compressor);
    close_chunk(out, chunk);
}

void png_file_write(const png_rows *rows, buffer *out) {
    size_t pixel_size = layouts[rows->layout].pixel_size;
    scanlines lines = {.size = (size_t)rows->width * pixel_size,
                       .count = (size_t)rows->height,
                       .pixel_size = pixel_size};
    lines.bytes = malloc((lines.count + 2) * (lines.size + 1));
    if (lines.bytes == NULL) {
        out->failed = true;
        return;
    }
    memset(lines.bytes, 0, lines.size + 1);
    for (size_t y = 0; y < lines.count; y++) {
        pack_row(rows, rows->row(rows->source, (int32_t)y), scanline(&lines, y));
    }
    write_header(rows, out);
    write_pixels(&lines, out);
    close_chunk(out, open_chunk(out, "IEND"));
    free(lines.bytes);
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
