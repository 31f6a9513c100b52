#include "kit/base64.h"

enum { DIGIT_BITS = 6, BYTE_BITS = 8, NO_DIGIT = 64 };

void sb_base64_write(const uint8_t *bytes, size_t count, char *out) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    uint32_t bits = 0;
    int held = 0;
    for (size_t i = 0; i < count; i++) {
        bits = bits << BYTE_BITS | bytes[i];
        for (held += BYTE_BITS; held >= DIGIT_BITS; held -= DIGIT_BITS) {
            *out++ = digits[bits >> (held - DIGIT_BITS) & 63];
        }
    }
    if (held > 0) {
        *out = digits[bits << (DIGIT_BITS - held) & 63];
    }
}

/* With masks and no branch, as a state's digits come in no order that a processor can predict. */
static uint32_t value_of(uint8_t digit) {
    uint32_t upper = digit - (uint32_t)'A';
    uint32_t lower = digit - (uint32_t)'a';
    uint32_t decimal = digit - (uint32_t)'0';
    uint32_t from_one = (upper < 26) * (upper + 1) + (lower < 26) * (lower + 27) +
                        (decimal < 10) * (decimal + 53) + (digit == '-') * 63U +
                        (digit == '_') * 64U;
    return from_one - 1;
}

bool sb_base64_read(sb_text text, uint8_t *out) {
    uint32_t bits = 0;
    uint32_t seen = 0;
    int held = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint32_t value = value_of((uint8_t)text.data[i]);
        seen |= value;
        bits = bits << DIGIT_BITS | value;
        held += DIGIT_BITS;
        if (held >= BYTE_BITS) {
            held -= BYTE_BITS;
            *out++ = (uint8_t)(bits >> held);
        }
    }
    return seen < NO_DIGIT && held < DIGIT_BITS && (bits & ((1U << held) - 1)) == 0;
}
