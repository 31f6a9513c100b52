/* For estimates of a reply's size. */
#ifndef SEEDBED_BASE_DIGITS_H
#define SEEDBED_BASE_DIGITS_H

#include <seedbed/number.h>

/* The characters of a whole number, with its minus sign if it has one. */
static inline int sb_digits_of(int64_t number) {
    char text[SB_NUMBER_SIZE];
    return (int)(sb_number_write(text, number, 0) - text);
}

#endif
