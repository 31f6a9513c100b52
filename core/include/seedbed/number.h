/* Exact decimals to and from text, the same in every locale.
 * A number with `places` is an integer that counts units of 10^-places; `places` is 0 to 9. */
#ifndef SEEDBED_NUMBER_H
#define SEEDBED_NUMBER_H

#include <seedbed/types.h>

SB_BEGIN_DECLS

typedef enum sb_number_result {
    SB_NUMBER_EXACT,
    SB_NUMBER_ROUNDED,   /* It had more places. Halves round away from zero. */
    SB_NUMBER_AMBIGUOUS, /* "1,000" is one or a thousand, by locale. */
    SB_NUMBER_TOO_LARGE,
    SB_NUMBER_MALFORMED
} sb_number_result;

/* Reads a number as clients print it: "12.0", " 1e2 ", "0,5". A float32 printed with over six
 * decimals means its shortest form, so "20.299999237060547" is 20.3.
 * Sets `out` only for an exact or rounded result. */
SB_MUST_USE sb_number_result sb_number_parse(sb_text text, int places, int64_t *out);

#define SB_NUMBER_SIZE 24

/* Writes the shortest plain form, such as "-0.25" or "3", into SB_NUMBER_SIZE bytes at `out`.
 * Returns the end of what it wrote, and adds no zero byte. */
char *sb_number_write(char *out, int64_t number, int places);

/* `value` in units of 10^-places, halves away from zero. The result must fit. */
int64_t sb_number_round(double value, int places);

/* A decimal as a C string, for messages: sb_decimal_text(x).text */
typedef struct sb_number_text {
    char text[SB_NUMBER_SIZE];
} sb_number_text;

sb_number_text sb_decimal_text(sb_decimal decimal);

SB_END_DECLS

#endif
