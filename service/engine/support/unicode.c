#include "unicode.h"

#include <string.h>

typedef struct encoding {
    sb_text mark;
    size_t unit_size; /* In bytes. */
    bool big_endian;
} encoding;

/* Takes one code unit off the front of `text`, which has one. */
static uint32_t take_unit(const encoding *from, sb_text *text) {
    uint32_t unit = 0;
    for (size_t i = 0; i < from->unit_size; i++) {
        unit = unit << 8 | (uint8_t)text->data[from->big_endian ? i : from->unit_size - 1 - i];
    }
    *text = (sb_text){text->data + from->unit_size, text->size - from->unit_size};
    return unit;
}

static char *put_character(char *out, uint32_t code) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leads[trailing] | code >> (6 * trailing));
    while (trailing-- > 0) {
        *out++ = (char)(0x80 | (code >> (6 * trailing) & 0x3F));
    }
    return out;
}

static sb_status convert(const encoding *from, sb_text *text, sb_arena *arena) {
    enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x400, LAST = 0x10FFFF };
    char *start = sb_arena_take(arena, text->size, 2);
    if (start == NULL) {
        return SB_NO_MEMORY;
    }
    char *out = start;
    while (text->size >= from->unit_size) {
        uint32_t code = take_unit(from, text);
        if (from->unit_size == 2 && code - HIGH_SURROGATE < SURROGATES && text->size >= 2) {
            uint32_t low = take_unit(from, text) - LOW_SURROGATE;
            code = low < SURROGATES ? 0x10000 + (code - HIGH_SURROGATE) * SURROGATES + low : code;
        }
        if (code > LAST || code - HIGH_SURROGATE < 2 * SURROGATES) {
            return SB_INVALID;
        }
        out = put_character(out, code);
    }
    bool whole = text->size == 0;
    *text = (sb_text){start, (size_t)(out - start)};
    return whole ? SB_OK : SB_INVALID;
}

sb_status unicode_to_utf8(sb_text *text, sb_arena *arena) {
    /* UTF-32's little-endian mark begins with UTF-16's, so it comes first. */
    static const encoding encodings[] = {
        {.mark = {"\xEF\xBB\xBF", 3}, .unit_size = 1},
        {.mark = {"\xFF\xFE\0\0", 4}, .unit_size = 4},
        {.mark = {"\0\0\xFE\xFF", 4}, .unit_size = 4, .big_endian = true},
        {.mark = {"\xFF\xFE", 2}, .unit_size = 2},
        {.mark = {"\xFE\xFF", 2}, .unit_size = 2, .big_endian = true},
    };
    for (size_t i = 0; i < SB_COUNT(encodings); i++) {
        sb_text mark = encodings[i].mark;
        if (text->size >= mark.size && memcmp(text->data, mark.data, mark.size) == 0) {
            *text = (sb_text){text->data + mark.size, text->size - mark.size};
            return encodings[i].unit_size == 1 ? SB_OK : convert(&encodings[i], text, arena);
        }
    }
    return SB_OK;
}
