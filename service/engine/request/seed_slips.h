/* A seed is text, taken as it is. These are the signs that a client handled it as a number or as a
 * C string on the way, so that it now names other content than was meant. */
#ifndef SERVICE_SEED_SLIPS_H
#define SERVICE_SEED_SLIPS_H

#include "buffer.h"

#include <seedbed/generator.h>

typedef enum seed_slip {
    SLIP_NONE,
    SLIP_ZERO_FRACTION, /* 12345.0 */
    SLIP_EXPONENT,      /* 1.23457E+18 */
    SLIP_CLOSING_ZERO   /* The byte that ends a C string. */
} seed_slip;

seed_slip seed_slip_of(sb_text seed);

#define SEED_WARNING_HEADER "Seedbed-Warning"

/* Appends the line "Seedbed-Warning: ...\n" if the request's seed shows a slip. It is fixed ASCII,
 * and never holds the seed. */
void seed_warning_write(buffer *headers, const sb_request *request);

#endif
