/* The C library does the rounding. Only the decimal point follows the locale, so it is replaced on
 * the way out, and folded into the exponent on the way in. */
#include "real.h"

#include <seedbed/number.h>

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

real_text real_write(double value, real_style style, int precision) {
    real_text out;
    int size = style == REAL_FIXED ? snprintf(out.text, sizeof out.text, "%.*f", precision, value)
               : style == REAL_SCIENTIFIC
                   ? snprintf(out.text, sizeof out.text, "%.*e", precision, value)
                   : snprintf(out.text, sizeof out.text, "%.*g", precision, value);
    assert(size > 0 && (size_t)size < sizeof out.text);
    (void)size;
    char *point = out.text + strspn(out.text, "-0123456789");
    if (*point != '\0' && *point != 'e') {
        const char *fraction = point + strcspn(point, digits); /* A point may be several bytes. */
        *point = '.';
        memmove(point + 1, fraction, strlen(fraction) + 1);
    }
    return out;
}

/* A double, or the midpoint of two, has at most 768 significant digits. Past them it only matters
 * whether any digit is not zero. */
enum { KEPT_DIGITS = 768 };

typedef struct significand {
    char text[1 + KEPT_DIGITS + 2 + SB_NUMBER_SIZE];
    size_t count;
    int64_t exponent;
} significand;

static size_t take_digits(const char **text, significand *number) {
    size_t count = strspn(*text, digits);
    for (size_t i = 0; i < count; i++) {
        char digit = (*text)[i];
        if (number->count > KEPT_DIGITS) {
            number->exponent++;
            if (digit != '0') {
                number->text[KEPT_DIGITS + 1] = '1';
            }
        } else if (number->count > 0 || digit != '0') {
            number->text[++number->count] = digit;
        }
    }
    *text += count;
    return count;
}

static int64_t take_exponent(const char **text) {
    const int64_t far_out_of_range = 1000000000;
    bool negative = **text == '-';
    *text += negative || **text == '+';
    int64_t exponent = 0;
    for (; **text >= '0' && **text <= '9'; ++*text) {
        exponent = exponent < far_out_of_range ? exponent * 10 + (**text - '0') : exponent;
    }
    return negative ? -exponent : exponent;
}

double real_read(const char *text, char **end) {
    bool negative = *text == '-';
    text += negative;
    significand number = {.text = "0"};
    take_digits(&text, &number);
    if (*text == '.') {
        text++;
        size_t places = take_digits(&text, &number);
        number.exponent -= (int64_t)places;
    }
    if (*text == 'e' || *text == 'E') {
        text++;
        number.exponent += take_exponent(&text);
    }
    if (end != NULL) {
        *end = (char *)text;
    }
    number.text[number.count + 1] = 'e';
    *sb_number_write(number.text + number.count + 2, number.exponent, 0) = '\0';
    double magnitude = strtod(number.text, NULL);
    return negative ? -magnitude : magnitude;
}
