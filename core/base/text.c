#include <seedbed/types.h>

#include <string.h>

sb_text sb_text_of(const char *string) { return (sb_text){string, strlen(string)}; }

bool sb_text_equal(sb_text a, sb_text b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool sb_text_is_word(sb_text text, const char *word) {
    for (size_t i = 0; i < text.size; i++) {
        if (word[i] == '\0' || lower(text.data[i]) != lower(word[i])) {
            return false;
        }
    }
    return word[text.size] == '\0';
}

/* The size of the blank at one end of `text`, or 0. */
static size_t blank_size(sb_text text, bool at_end) {
    static const sb_text blanks[] = {{" ", 1},  {"\t", 1},       {"\r", 1},
                                     {"\n", 1}, {"\xC2\xA0", 2}, {"\xE2\x80\xAF", 3}};
    if (text.size == 0) {
        return 0;
    }
    unsigned char edge = (unsigned char)text.data[at_end ? text.size - 1 : 0];
    if (edge > ' ' && edge < 0x80) {
        return 0;
    }
    for (size_t i = 0; i < SB_COUNT(blanks); i++) {
        size_t size = blanks[i].size;
        if (size <= text.size &&
            memcmp(text.data + (at_end ? text.size - size : 0), blanks[i].data, size) == 0) {
            return size;
        }
    }
    return 0;
}

sb_text sb_text_trim(sb_text text) {
    for (size_t size; (size = blank_size(text, false)) > 0; text.size -= size) {
        text.data += size;
    }
    for (size_t size; (size = blank_size(text, true)) > 0;) {
        text.size -= size;
    }
    return text;
}

/* The size of the well-formed character at `bytes`, or 0. */
static size_t character_size(const unsigned char *bytes, size_t available) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80) {
        return 1;
    }
    size_t size = 2 + (size_t)(bytes[0] >= 0xE0) + (size_t)(bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > available) {
        return 0;
    }
    uint32_t code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest[size] || code > 0x10FFFF || surrogate ? 0 : size;
}

size_t sb_text_valid_size(sb_text text) {
    size_t at = 0;
    while (at < text.size) {
        size_t size = character_size((const unsigned char *)text.data + at, text.size - at);
        if (size == 0) {
            break;
        }
        at += size;
    }
    return at;
}
