/* Numbers, against an oracle that has its grammar in regular expressions, rounds by moving digits,
 * and asks the C library about floats. */
#include "support.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define BLANKS "([ \t\r\n]|\xC2\xA0|\xE2\x80\xAF)*"
#define SIGN "([-+]|\xE2\x88\x92)"
#define POINT "(\\.|\xD9\xAB)"
#define MANTISSA "([0-9]+(" POINT "[0-9]*|,[0-9]+)?|" POINT "[0-9]+)"
#define NUMBER "^" BLANKS SIGN "?" MANTISSA "([eE](" SIGN "| )?[0-9]+)?" BLANKS "$"
#define THOUSANDS "^" BLANKS SIGN "?[1-9][0-9]{0,2},[0-9]{3}" BLANKS "$"

enum { LONGEST = 200, MAX_PLACES = 9, INT64_DIGITS = 19, FAR_EXPONENT = 1000 };

/* 0.DIGITS times ten to the `point`, with no zero at either end of the digits. */
typedef struct numeral {
    bool negative;
    char digits[LONGEST + 1];
    long count, point;
} numeral;

static bool has_minus(const char *string) {
    return strchr(string, '-') != NULL || strstr(string, "\xE2\x88\x92") != NULL;
}

/* `text` matches NUMBER. */
static numeral numeral_of(sb_text text) {
    char string[LONGEST + 1] = "";
    memcpy(string, text.data, text.size);
    numeral number = {0};
    char *exponent = strpbrk(string, "eE");
    if (exponent != NULL) {
        long size = strtol(strpbrk(exponent, "0123456789"), NULL, 10);
        number.point = (has_minus(exponent) ? -1 : 1) * (size < FAR_EXPONENT ? size : FAR_EXPONENT);
        *exponent = '\0';
    }
    number.negative = has_minus(string);
    bool past_point = false;
    for (const char *at = string; *at != '\0'; at++) {
        past_point |= strchr(".,\xD9", *at) != NULL;
        if (*at == '0' && number.count == 0) {
            number.point -= past_point;
        } else if (*at >= '0' && *at <= '9') {
            number.digits[number.count++] = *at;
            number.point += !past_point;
        }
    }
    while (number.count > 0 && number.digits[number.count - 1] == '0') {
        number.digits[--number.count] = '\0';
    }
    number.point = number.count == 0 ? 0 : number.point;
    return number;
}

static uint64_t digit_at(const numeral *number, long index) {
    return index >= 0 && index < number->count ? (uint64_t)(number->digits[index] - '0') : 0;
}

static sb_number_result round_digits(const numeral *number, int places, int64_t *out) {
    long kept = number->point + places;
    if (kept > INT64_DIGITS) {
        return SB_NUMBER_TOO_LARGE;
    }
    uint64_t magnitude = 0;
    for (long i = 0; i < kept; i++) {
        magnitude = 10 * magnitude + digit_at(number, i);
    }
    magnitude += digit_at(number, kept) >= 5;
    if (magnitude > INT64_MAX) {
        return SB_NUMBER_TOO_LARGE;
    }
    *out = (number->negative ? -1 : 1) * (int64_t)magnitude;
    return number->count > kept ? SB_NUMBER_ROUNDED : SB_NUMBER_EXACT;
}

/* The fewest places, up to six, with which `single` can be printed and read back; or -1. */
static int shortest_places(float single) {
    for (int places = 0; places <= SB_DECIMAL_PLACES; places++) {
        char printed[LONGEST];
        (void)snprintf(printed, sizeof printed, "%.*f", places, single);
        if (strtof(printed, NULL) == single) {
            return places;
        }
    }
    return -1;
}

static bool is_shortest_form(sb_decimal decimal, float single) {
    char printed[LONGEST];
    (void)snprintf(printed, sizeof printed, "%" PRId64 "e-6", decimal);
    numeral number = numeral_of(sb_text_of(printed));
    return strtof(printed, NULL) == single &&
           number.count - number.point <= shortest_places(single);
}

/* With over six decimals, a printed float means its shortest form, and all else is rounded. Within
 * a double's error of being a printed float, either is right. */
static void require_float_rule(const numeral *number, sb_decimal got, sb_decimal rounded) {
    const long double double_error = 2e-15L;
    char printed[2 * LONGEST];
    (void)snprintf(printed, sizeof printed, "%s0.%se%ld", number->negative ? "-" : "",
                   number->digits, number->point);
    float single = strtof(printed, NULL);
    long double value = strtold(printed, NULL);
    long double half_digit = powl(10, (long double)(number->point - number->count)) / 2;
    long double error = fabsl(value - single);
    if (error < half_digit && single != 0 && shortest_places(single) >= 0) {
        REQUIRE(is_shortest_form(got, single));
    } else if (got != rounded) {
        REQUIRE(error <= half_digit + fabsl(value) * double_error && is_shortest_form(got, single));
    }
}

static void require_read_rightly(sb_text text) {
    bool well_formed = matches(text, NUMBER);
    bool ambiguous = well_formed && matches(text, THOUSANDS);
    numeral number = well_formed ? numeral_of(text) : (numeral){0};
    for (int places = 0; places <= MAX_PLACES; places++) {
        int64_t got = INT64_MIN;
        int64_t expected = INT64_MIN;
        sb_number_result result = sb_number_parse(text, places, &got);
        if (!well_formed || ambiguous) {
            REQUIRE(result == (ambiguous ? SB_NUMBER_AMBIGUOUS : SB_NUMBER_MALFORMED));
            REQUIRE(got == INT64_MIN);
        } else if (number.count - number.point <= SB_DECIMAL_PLACES) {
            REQUIRE(result == round_digits(&number, places, &expected) && got == expected);
        } else if (places == SB_DECIMAL_PLACES) {
            REQUIRE(result == round_digits(&number, places, &expected));
            if (result == SB_NUMBER_ROUNDED) {
                require_float_rule(&number, got, expected);
            }
        } else if (places == 0) {
            REQUIRE(result != SB_NUMBER_EXACT);
        }
    }
}

static void require_written_rightly(int64_t number, int places) {
    char *digits = malloc(SB_NUMBER_SIZE);
    REQUIRE(digits != NULL);
    sb_text text = {digits, (size_t)(sb_number_write(digits, number, places) - digits)};
    REQUIRE(matches(text, "^-?(0|[1-9][0-9]*)(\\.[0-9]*[1-9])?$"));
    REQUIRE((digits[0] == '-') == (number < 0));
    numeral written = numeral_of(text);
    int64_t again = 0;
    REQUIRE(number == INT64_MIN ||
            (round_digits(&written, places, &again) == SB_NUMBER_EXACT && again == number));
    REQUIRE(number == INT64_MIN || places > SB_DECIMAL_PLACES ||
            (sb_number_parse(text, places, &again) == SB_NUMBER_EXACT && again == number));
    free(digits);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    sb_text input = {(const char *)data, size < LONGEST ? size : LONGEST};
    require_read_rightly(input);

    /* Mutated text is seldom a float's exact digits, so the same bytes also make one. */
    uint64_t bits = take_bytes(&input, sizeof bits);
    int places = (int)(take_bytes(&input, 1) % (MAX_PLACES + 1));
    int precision = (int)(take_bytes(&input, 1) % 24);
    float single;
    memcpy(&single, &(uint32_t){(uint32_t)bits}, sizeof single);
    char printed[LONGEST];
    (void)snprintf(printed, sizeof printed, "%.*g", precision, single);
    require_read_rightly(sb_text_of(printed));
    require_written_rightly((int64_t)bits, places);
    return 0;
}
