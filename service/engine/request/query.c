#include "query.h"

#include <string.h>

sb_text text_split(sb_text *text, char separator) {
    if (text->size == 0) {
        return *text;
    }
    const char *found = memchr(text->data, separator, text->size);
    sb_text before = {text->data, found == NULL ? text->size : (size_t)(found - text->data)};
    size_t taken = before.size + (found != NULL);
    *text = (sb_text){text->data + taken, text->size - taken};
    return before;
}

bool text_skip(sb_text *text, sb_text prefix) {
    if (text->size < prefix.size || !sb_text_equal((sb_text){text->data, prefix.size}, prefix)) {
        return false;
    }
    *text = (sb_text){text->data + prefix.size, text->size - prefix.size};
    return true;
}

bool query_next(sb_text *query, query_pair *out) {
    while (query->size > 0) {
        out->value = text_split(query, '&');
        if (out->value.size > 0) {
            out->name = text_split(&out->value, '=');
            return true;
        }
    }
    return false;
}

static int hex_value(char digit) {
    if (digit >= '0' && digit <= '9') {
        return digit - '0';
    }
    int lower = digit | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

sb_status query_unescape(sb_text *text, sb_arena *arena) {
    const char *in = text->data;
    if (memchr(in, '%', text->size) == NULL && memchr(in, '+', text->size) == NULL) {
        return SB_OK;
    }
    char *out = SB_TAKE(arena, char, text->size);
    if (out == NULL) {
        return SB_NO_MEMORY;
    }
    size_t size = 0;
    for (size_t at = 0; at < text->size; at++) {
        int byte = (unsigned char)in[at];
        if (byte == '+') {
            byte = ' ';
        } else if (byte == '%') {
            if (at + 2 >= text->size || hex_value(in[at + 1]) < 0 || hex_value(in[at + 2]) < 0) {
                return SB_INVALID;
            }
            byte = hex_value(in[at + 1]) * 16 + hex_value(in[at + 2]);
            at += 2;
        }
        out[size++] = (char)byte;
    }
    *text = (sb_text){out, size};
    return SB_OK;
}
