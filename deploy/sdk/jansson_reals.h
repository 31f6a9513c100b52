/* Read before jansson's strconv.c, whose only two calls that follow the locale it replaces.
 * jansson's own way round the locale is not safe in threads, nor with a point of two bytes. */
#ifndef SDK_JANSSON_REALS_H
#define SDK_JANSSON_REALS_H

#include "jansson_private.h" /* First, as on Windows it defines snprintf too. */
#include "real.h"

#include <stdio.h>
#include <stdlib.h>

static inline int print_real(char *out, size_t size, int precision, double value) {
    return snprintf(out, size, "%s", real_write(value, REAL_GENERAL, precision).text);
}

#undef snprintf
#undef strtod
#define snprintf(out, size, format, precision, value) print_real(out, size, precision, value)
#define strtod real_read

#endif
