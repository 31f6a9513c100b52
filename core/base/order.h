/* The lesser and the greater of two numbers, and a number held between two others. Each type has
 * its own name, so that the width of a result shows where it is used. Unlike fmin and fmax, these
 * compile to one vector instruction. */
#ifndef SEEDBED_BASE_ORDER_H
#define SEEDBED_BASE_ORDER_H

#include "base/vector.h"

#include <stdint.h>

SB_INLINE int32_t sb_min(int32_t a, int32_t b) { return a < b ? a : b; }
SB_INLINE int32_t sb_max(int32_t a, int32_t b) { return a > b ? a : b; }

SB_INLINE int32_t sb_clamp(int32_t value, int32_t low, int32_t high) {
    return sb_min(sb_max(value, low), high);
}

SB_INLINE int64_t sb_min64(int64_t a, int64_t b) { return a < b ? a : b; }
SB_INLINE int64_t sb_max64(int64_t a, int64_t b) { return a > b ? a : b; }

/* Rounds down, where C's division rounds toward zero. `divisor` is positive. */
SB_INLINE int64_t sb_divide_down(int64_t number, int64_t divisor) {
    return number / divisor - (number % divisor < 0);
}

SB_INLINE float sb_min_float(float a, float b) { return a < b ? a : b; }
SB_INLINE float sb_max_float(float a, float b) { return a > b ? a : b; }

SB_INLINE float sb_clamp_float(float value, float low, float high) {
    return sb_min_float(sb_max_float(value, low), high);
}

SB_INLINE double sb_min_double(double a, double b) { return a < b ? a : b; }
SB_INLINE double sb_max_double(double a, double b) { return a > b ? a : b; }

SB_INLINE double sb_clamp_double(double value, double low, double high) {
    return sb_min_double(sb_max_double(value, low), high);
}

#endif
