#include "chests/exact.h"

#include <math.h>

/* The floor of the root of a number, given roughly and also exactly modulo 2^64. */
static int64_t floor_root(double rough, uint64_t wrapped) {
    /* A small number may have lost all its digits to cancellation, but it has not wrapped. */
    int64_t root = (int64_t)sqrt(rough < 0x1p62 ? (double)wrapped : rough);
    while (sb_wrapped_is_negative(wrapped - sb_wrapped_square(root))) {
        root--;
    }
    while (!sb_wrapped_is_negative(wrapped - sb_wrapped_square(root + 1))) {
        root++;
    }
    return root;
}

int64_t sb_circle_half_width(int64_t radius, int64_t offset) {
    return floor_root((double)(radius - offset) * (double)(radius + offset),
                      sb_wrapped_square(radius) - sb_wrapped_square(offset));
}

int64_t sb_clearing_offset(int64_t distance, int64_t a, int64_t b) {
    double rough = (double)(distance - a) * (double)(distance + a) - (double)b * (double)b;
    uint64_t inside = sb_wrapped_square(distance) - sb_wrapped_square(a) - sb_wrapped_square(b) - 1;
    bool clear = fabs(rough) < 0x1p62 ? sb_wrapped_is_negative(inside) : rough < 0;
    return clear ? 0 : floor_root(rough, inside) + 1;
}

sb_quotient sb_share_of(int64_t amount, int64_t part, int64_t total) {
    int64_t share = (int64_t)((double)amount * (double)part / (double)total);
    uint64_t rest = (uint64_t)amount * (uint64_t)part - (uint64_t)share * (uint64_t)total;
    for (; sb_wrapped_is_negative(rest); rest += (uint64_t)total) {
        share--;
    }
    for (; rest >= (uint64_t)total; rest -= (uint64_t)total) {
        share++;
    }
    return (sb_quotient){share, rest == 0};
}

/* Holds a sum of three products of six 52-bit numbers. The low limb comes first. */
enum { LIMBS = 10, LIMB_BITS = 32 };
typedef struct wide {
    uint32_t limbs[LIMBS];
} wide;

static void add_product(wide *sum, const wide *number, uint64_t factor) {
    for (size_t shift = 0; shift < 2; shift++, factor >>= LIMB_BITS) {
        uint64_t carry = 0;
        for (size_t i = shift; i < LIMBS; i++) {
            carry += sum->limbs[i] + number->limbs[i - shift] * (factor & UINT32_MAX);
            sum->limbs[i] = (uint32_t)carry;
            carry >>= LIMB_BITS;
        }
    }
}

/* Adds (a * b * c)^2. */
static void add_square(wide *sum, int64_t a, int64_t b, int64_t c) {
    const int64_t factors[] = {a, a, b, b, c, c};
    wide product = {{1}};
    for (size_t i = 0; i < SB_COUNT(factors); i++) {
        wide next = {{0}};
        add_product(&next, &product, (uint64_t)(factors[i] < 0 ? -factors[i] : factors[i]));
        product = next;
    }
    add_product(sum, &product, 1);
}

static bool in_ellipsoid(sb_ratio a, sb_ratio b, sb_ratio c) {
    wide sum = {{0}};
    wide limit = {{0}};
    add_square(&sum, a.offset, b.semi_axis, c.semi_axis);
    add_square(&sum, a.semi_axis, b.offset, c.semi_axis);
    add_square(&sum, a.semi_axis, b.semi_axis, c.offset);
    add_square(&limit, a.semi_axis, b.semi_axis, c.semi_axis);
    size_t top = LIMBS - 1;
    while (top > 0 && sum.limbs[top] == limit.limbs[top]) {
        top--;
    }
    return sum.limbs[top] <= limit.limbs[top];
}

static double squared(sb_ratio ratio) {
    double value = (double)ratio.offset / (double)ratio.semi_axis;
    return value * value;
}

static int64_t rough_half_width(int64_t semi_axis, double room) {
    return room < 0 ? -1 : (int64_t)((double)semi_axis * sqrt(room));
}

int64_t sb_ellipsoid_half_width(int64_t semi_axis, sb_ratio a, sb_ratio b) {
    /* Twice what rounding can do to `room` and its root, so the answer lies within these bounds.
     * They are nearly always equal. */
    const double doubt = 0x1p-49;
    double room = 1 - squared(a) - squared(b);
    int64_t low = rough_half_width(semi_axis, room - doubt);
    int64_t high = rough_half_width(semi_axis, room + doubt);
    while (low < high) {
        int64_t middle = high - (high - low) / 2;
        if (in_ellipsoid((sb_ratio){middle, semi_axis}, a, b)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}
