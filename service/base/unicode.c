#include "unicode.h"

#include <iconv.h>
#include <string.h>

static sb_status convert(const char *encoding, sb_text *text, sb_arena *arena) {
    size_t capacity = 2 * text->size;
    char *converted = SB_TAKE(arena, char, capacity);
    iconv_t converter = converted == NULL ? NULL : iconv_open("UTF-8", encoding);
    if (converted == NULL || (intptr_t)converter == -1) {
        return converted == NULL ? SB_NO_MEMORY : SB_INVALID;
    }
    char *in = (char *)text->data;
    char *out = converted;
    size_t in_left = text->size;
    size_t result = iconv(converter, &in, &in_left, &out, &capacity);
    iconv_close(converter);
    *text = (sb_text){converted, (size_t)(out - converted)};
    return result == (size_t)-1 ? SB_INVALID : SB_OK;
}

sb_status unicode_to_utf8(sb_text *text, sb_arena *arena) {
    /* UTF-32's little-endian mark begins with UTF-16's, so it comes first. */
    static const struct {
        sb_text mark;
        const char *encoding;
    } marks[] = {{{"\xEF\xBB\xBF", 3}, NULL},
                 {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
                 {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
                 {{"\xFF\xFE", 2}, "UTF-16LE"},
                 {{"\xFE\xFF", 2}, "UTF-16BE"}};
    for (size_t i = 0; i < SB_COUNT(marks); i++) {
        sb_text mark = marks[i].mark;
        if (text->size >= mark.size && memcmp(text->data, mark.data, mark.size) == 0) {
            *text = (sb_text){text->data + mark.size, text->size - mark.size};
            return marks[i].encoding == NULL ? SB_OK : convert(marks[i].encoding, text, arena);
        }
    }
    return SB_OK;
}
