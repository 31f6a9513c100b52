/* Exact geometry on whole numbers whose products overflow 64 bits.
 *
 * A double finds the answer to within a few units. What is then left to decide is a small
 * difference between huge products, and unsigned arithmetic gives that exactly, although each
 * product wraps round. Only the ellipse needs wider numbers. */
#ifndef SEEDBED_CHESTS_EXACT_H
#define SEEDBED_CHESTS_EXACT_H

#include <seedbed/types.h>

/* The square, modulo 2^64. */
static inline uint64_t sb_wrapped_square(int64_t value) {
    return (uint64_t)value * (uint64_t)value;
}

/* The sign of a number that is known to lie within 2^63 of zero. */
static inline bool sb_wrapped_is_negative(uint64_t wrapped) { return wrapped >> 63 != 0; }

/* The greatest h with h^2 + offset^2 <= radius^2, for |offset| <= radius < 2^52. */
int64_t sb_circle_half_width(int64_t radius, int64_t offset);

/* The least h >= 0 with h^2 + a^2 + b^2 >= distance^2, for |a|, |b|, distance < 2^41. */
int64_t sb_clearing_offset(int64_t distance, int64_t a, int64_t b);

/* An offset from an ellipsoid's middle along one axis, and the semi-axis there: 1 to 2^52. */
typedef struct sb_ratio {
    int64_t offset, semi_axis;
} sb_ratio;

/* The greatest h with (h / semi_axis)^2 + a^2 + b^2 <= 1, or -1 if there is none. */
int64_t sb_ellipsoid_half_width(int64_t semi_axis, sb_ratio a, sb_ratio b);

typedef struct sb_quotient {
    int64_t floor;
    bool whole;
} sb_quotient;

/* amount * part / total, for |amount| < 2^52 and 0 <= part <= total, 0 < total < 2^52. */
sb_quotient sb_share_of(int64_t amount, int64_t part, int64_t total);

#endif
