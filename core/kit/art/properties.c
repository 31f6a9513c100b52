#include "kit/art/properties.h"

#include <seedbed/number.h>

#include <string.h>

static bool has_property(sb_properties properties, const char *name) {
    for (size_t i = 0; i < properties.count; i++) {
        if (strcmp(sb_string(properties.items[i].name), sb_string(name)) == 0) {
            return true;
        }
    }
    return false;
}

sb_status sb_properties_join(sb_properties first, sb_properties second, sb_arena *arena,
                             sb_properties *out) {
    if (first.count == 0 || second.count == 0) {
        *out = first.count == 0 ? second : first;
        return SB_OK;
    }
    sb_property *all = SB_TAKE(arena, sb_property, first.count + second.count);
    if (all == NULL) {
        return SB_NO_MEMORY;
    }
    memcpy(all, first.items, first.count * sizeof *all);
    *out = (sb_properties){all, first.count};
    for (size_t i = 0; i < second.count; i++) {
        if (!has_property(first, second.items[i].name)) {
            all[out->count++] = second.items[i];
        }
    }
    return SB_OK;
}

size_t sb_unwritable_size(sb_text text) {
    const unsigned char *at = (const unsigned char *)text.data;
    if (at[0] < ' ') {
        return at[0] != '\t' && at[0] != '\n' && at[0] != '\r';
    }
    /* U+FFFE and U+FFFF. */
    return text.size >= 3 && at[0] == 0xEF && at[1] == 0xBF && at[2] >= 0xBE ? 3 : 0;
}

const char *sb_integer_string(sb_arena *arena, int32_t number) {
    char digits[SB_NUMBER_SIZE];
    return sb_writable_string(
        arena, (sb_text){digits, (size_t)(sb_number_write(digits, number, 0) - digits)});
}

const char *sb_writable_string(sb_arena *arena, sb_text text) {
    static const char replacement[] = {'\xEF', '\xBF', '\xBD'};
    char *string = SB_TAKE(arena, char, sizeof replacement *text.size + 1);
    if (string == NULL) {
        return NULL;
    }
    char *end = string;
    for (size_t at = 0; at < text.size;) {
        size_t skipped = sb_unwritable_size((sb_text){text.data + at, text.size - at});
        if (skipped > 0) {
            end = (char *)memcpy(end, replacement, sizeof replacement) + sizeof replacement;
            at += skipped;
        } else {
            *end++ = text.data[at++];
        }
    }
    *end = '\0';
    return string;
}
