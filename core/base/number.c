#include <seedbed/number.h>

#include <math.h>
#include <string.h>

enum { KEPT_DIGITS = 19, EXPONENT_CAP = 1000000000, MAX_POWER = 19 };

static uint64_t power_of_ten(int exponent) {
    uint64_t power = 1;
    while (exponent-- > 0) {
        power *= 10;
    }
    return power;
}

/* digits * 10^exponent, with no trailing zero in `digits`. */
typedef struct scientific {
    uint64_t digits;
    int64_t exponent;
    bool negative;
    bool cut;      /* Digits past the kept ones were not all zero. */
    bool round_up; /* The first of them was 5 or more. */
} scientific;

static bool skip(sb_text *text, const char *prefix) {
    size_t size = strlen(prefix);
    if (text->size < size || memcmp(text->data, prefix, size) != 0) {
        return false;
    }
    text->data += size;
    text->size -= size;
    return true;
}

/* Several .NET locales print the minus sign U+2212. */
static bool skip_sign(sb_text *text) {
    return !skip(text, "+") && (skip(text, "-") || skip(text, "\xE2\x88\x92"));
}

static sb_text take_digits(sb_text *text) {
    sb_text digits = {text->data, 0};
    while (text->size > 0 && *text->data >= '0' && *text->data <= '9') {
        text->data++;
        text->size--;
        digits.size++;
    }
    return digits;
}

static bool take_exponent(sb_text *text, int64_t *exponent) {
    /* The plus of "1E+07" arrives as a space when a client does not escape its query. */
    bool negative = !skip(text, " ") && skip_sign(text);
    sb_text digits = take_digits(text);
    for (size_t i = 0; i < digits.size && *exponent < EXPONENT_CAP; i++) {
        *exponent = *exponent * 10 + (digits.data[i] - '0');
    }
    *exponent = negative ? -*exponent : *exponent;
    return digits.size > 0;
}

static void gather_digits(sb_text whole, sb_text fraction, scientific *number) {
    int64_t significant = 0;
    number->exponent -= (int64_t)fraction.size;
    for (size_t i = 0; i < whole.size + fraction.size; i++) {
        int digit = (i < whole.size ? whole.data[i] : fraction.data[i - whole.size]) - '0';
        significant += significant > 0 || digit > 0;
        if (significant <= KEPT_DIGITS) {
            number->digits = number->digits * 10 + (uint64_t)digit;
        } else {
            number->exponent++;
            number->cut |= digit > 0;
            number->round_up |= significant == KEPT_DIGITS + 1 && digit >= 5;
        }
    }
    for (; !number->cut && number->digits != 0 && number->digits % 10 == 0; number->digits /= 10) {
        number->exponent++;
    }
    number->exponent = number->digits == 0 ? 0 : number->exponent;
}

static sb_number_result read_scientific(sb_text text, scientific *number) {
    *number = (scientific){0};
    number->negative = skip_sign(&text);
    sb_text whole = take_digits(&text);
    bool comma = skip(&text, ",");
    bool point = comma || skip(&text, ".") || skip(&text, "\xD9\xAB");
    sb_text fraction = point ? take_digits(&text) : (sb_text){0};
    bool scaled = skip(&text, "e") || skip(&text, "E");
    if ((scaled && !take_exponent(&text, &number->exponent)) || text.size > 0 ||
        whole.size + fraction.size == 0 || (comma && (whole.size == 0 || fraction.size == 0))) {
        return SB_NUMBER_MALFORMED;
    }
    if (comma && !scaled && fraction.size == 3 && whole.size <= 3 && whole.data[0] != '0') {
        return SB_NUMBER_AMBIGUOUS;
    }
    gather_digits(whole, fraction, number);
    return SB_NUMBER_EXACT;
}

/* If `number` is a float32 printed to its last digit, replaces it with the shortest decimal of up
 * to six places that names the same float. */
static void shorten_float32(scientific *number) {
    enum { FINEST_EXPONENT = -30 };
    const double double_error = 1e-15;
    if (number->exponent >= -SB_DECIMAL_PLACES || number->exponent < FINEST_EXPONENT) {
        return;
    }
    double scale = 1;
    for (int64_t i = number->exponent; i < 0; i++) {
        scale *= 10;
    }
    double value = (double)number->digits / scale;
    float nearest = (float)value;
    if (fabs((double)nearest - value) > 0.5 / scale + value * double_error) {
        return;
    }
    for (int places = 0; places <= SB_DECIMAL_PLACES; places++) {
        int64_t digits = sb_number_round((double)nearest, places);
        if ((float)((double)digits / (double)power_of_ten(places)) == nearest) {
            *number = (scientific){(uint64_t)digits, -places, number->negative, true, false};
            return;
        }
    }
}

sb_number_result sb_number_parse(sb_text text, int places, int64_t *out) {
    scientific number;
    sb_number_result result = read_scientific(sb_text_trim(text), &number);
    if (result != SB_NUMBER_EXACT) {
        return result;
    }
    shorten_float32(&number);
    int64_t shift = number.exponent + places;
    uint64_t magnitude = 0;
    if (shift >= 0) {
        if (shift >= MAX_POWER || number.digits > INT64_MAX / power_of_ten((int)shift)) {
            return SB_NUMBER_TOO_LARGE;
        }
        magnitude = number.digits * power_of_ten((int)shift) + number.round_up;
    } else if (shift >= -MAX_POWER) {
        uint64_t unit = power_of_ten((int)-shift);
        magnitude = number.digits / unit + (number.digits % unit >= unit / 2);
    }
    if (magnitude > INT64_MAX) {
        return SB_NUMBER_TOO_LARGE;
    }
    *out = number.negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return shift < 0 || number.cut ? SB_NUMBER_ROUNDED : SB_NUMBER_EXACT;
}

char *sb_number_write(char *out, int64_t number, int places) {
    uint64_t magnitude = number < 0 ? -(uint64_t)number : (uint64_t)number;
    for (; places >= 3 && magnitude % 1000 == 0; places -= 3) {
        magnitude /= 1000;
    }
    for (; places > 0 && magnitude % 10 == 0; places--) {
        magnitude /= 10;
    }
    int digits = 1;
    for (uint64_t power = 10; digits < MAX_POWER && magnitude >= power; power *= 10) {
        digits++;
    }
    digits = digits > places ? digits : places + 1;
    *out = '-';
    char *end = out + (number < 0) + digits + (places > 0);
    char *at = end;
    for (int i = 0; i < digits; i++, magnitude /= 10) {
        if (i == places && i > 0) {
            *--at = '.';
        }
        *--at = (char)('0' + magnitude % 10);
    }
    return end;
}

int64_t sb_number_round(double value, int places) {
    static const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    double scaled = value * scales[places];
    return (int64_t)(scaled + (scaled < 0 ? -0.5 : 0.5));
}

sb_number_text sb_decimal_text(sb_decimal decimal) {
    sb_number_text result;
    *sb_number_write(result.text, decimal, SB_DECIMAL_PLACES) = '\0';
    return result;
}
