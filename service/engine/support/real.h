/* Doubles to and from text with a decimal point, whatever locale the host program has set. */
#ifndef SERVICE_REAL_H
#define SERVICE_REAL_H

#include <seedbed/types.h>

typedef enum real_style {
    REAL_FIXED,      /* As printf's %f. */
    REAL_SCIENTIFIC, /* As %e. */
    REAL_GENERAL     /* As %g. */
} real_style;

typedef struct real_text {
    char text[48];
} real_text;

/* `value` is finite, and in REAL_FIXED under 1e20. `precision` is at most 17. */
real_text real_write(double value, real_style style, int precision);

/* strtod, for a C string that starts with a number in JSON's syntax. `end` may be NULL. */
double real_read(const char *text, char **end);

#endif
