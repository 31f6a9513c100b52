#include "seed_slips.h"

/* Drops the characters of `set` from the front, and tells how many there were. */
static size_t skip_all(sb_text *text, const char *set) {
    size_t count = 0;
    while (count < text->size && text->data[count] != '\0' && strchr(set, text->data[count])) {
        count++;
    }
    *text = (sb_text){text->data + count, text->size - count};
    return count;
}

seed_slip seed_slip_of(sb_text seed) {
    static const char digits[] = "0123456789";
    if (seed.size == 0 || seed.data[seed.size - 1] == '\0') {
        return seed.size == 0 ? SLIP_NONE : SLIP_CLOSING_ZERO;
    }
    size_t minuses = skip_all(&seed, "-");
    size_t whole = skip_all(&seed, digits);
    size_t points = skip_all(&seed, ".,");
    if (minuses > 1 || whole == 0 || points > 1) {
        return SLIP_NONE;
    }
    if (skip_all(&seed, "0") > 0 && seed.size == 0) {
        return SLIP_ZERO_FRACTION;
    }
    (void)skip_all(&seed, digits);
    /* A plus that was not escaped arrives as a space. A bare "1e5" may well be hexadecimal. */
    bool scaled = whole == 1 && skip_all(&seed, "eE") == 1;
    size_t signs = skip_all(&seed, "+ ");
    bool ends_well = skip_all(&seed, digits) > 0 && seed.size == 0;
    return scaled && signs <= 1 && signs + points > 0 && ends_well ? SLIP_EXPONENT : SLIP_NONE;
}

void seed_warning_write(buffer *headers, const sb_request *request) {
    static const char *const warnings[] = {
        [SLIP_ZERO_FRACTION] = "The seed looks like a whole number that was printed as a float. A "
                               "seed is text, so 12345.0 gives other content than 12345.",
        [SLIP_EXPONENT] = "The seed looks like a large number that was rounded and printed with an "
                          "exponent. It gives other content than that number. Keep seeds as text.",
        [SLIP_CLOSING_ZERO] = "The seed ends in a zero byte, as a C string does. It gives other "
                              "content than the text alone."};
    seed_slip slip = seed_slip_of(sb_request_seed(request));
    if (slip != SLIP_NONE) {
        buffer_print(headers, SEED_WARNING_HEADER ": %s\n", warnings[slip]);
    }
}
