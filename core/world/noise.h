/* The world's noise and curves. They have no branch and no table, so loops over them vectorise. */
#ifndef SEEDBED_WORLD_NOISE_H
#define SEEDBED_WORLD_NOISE_H

#include "base/order.h"

#include <math.h>

SB_INLINE float sb_saturate(float value) { return sb_clamp_float(value, 0, 1); }

/* Eases from 0 at 0 to 1 at 1. */
SB_INLINE float sb_ease(float value) {
    float t = sb_saturate(value);
    return t * t * (3 - 2 * t);
}

SB_INLINE float sb_lerp(float from, float to, float share) { return from + (to - from) * share; }

SB_INLINE float sb_length(float x, float z) { return sqrtf(x * x + z * z); }

SB_INLINE int32_t sb_floor_int(float value) {
    int32_t whole = (int32_t)value;
    return whole - ((float)whole > value);
}

/* Two parabolas that stand in for the sine of an angle in turns. */
SB_INLINE float sb_wave(float turns) {
    float t = turns - (float)sb_floor_int(turns + 0.5F);
    return t * (8 - 16 * fabsf(t));
}

#define SB_COLUMN_PRIME 0x9E3779B1U
#define SB_ROW_PRIME 0x7FEB352DU

SB_INLINE uint32_t sb_scramble(uint32_t bits) {
    bits = (bits ^ (bits >> 15)) * 0x85EBCA6BU;
    return bits ^ (bits >> 13);
}

/* The bits as a number from -1 to 1. */
SB_INLINE float sb_signed_share(uint32_t bits) { return (float)(int32_t)bits * 0x1p-31F; }

/* A number from -1 to 1 for item `index` of whatever `key` stands for. */
SB_INLINE float sb_jitter(uint32_t key, int32_t index) {
    return sb_signed_share(
        sb_scramble(sb_scramble((uint32_t)index * SB_COLUMN_PRIME + key) * SB_ROW_PRIME));
}

typedef struct sb_pair {
    float a, b;
} sb_pair;

/* A corner has a value as well as a gradient, so that the noise is not zero on its lattice. */
SB_INLINE sb_pair sb_noise_corner(uint32_t corner, float x, float z) {
    uint32_t bits = sb_scramble(corner);
    float p = (float)(int32_t)bits;
    float q = (float)(int32_t)(bits << 8);
    float r = (float)(int32_t)(bits << 16);
    float s = (float)(int32_t)(bits << 24);
    return (sb_pair){p * x + q * z + r * 0.3F, r * x + s * z + q * 0.3F};
}

/* Two gradient noises on one unit lattice. Each has a deviation of 0.35, and stays within 1.5. */
SB_INLINE sb_pair sb_noise_pair(uint32_t key, float x, float z) {
    int32_t column = sb_floor_int(x);
    int32_t row = sb_floor_int(z);
    float u = x - (float)column;
    float v = z - (float)row;
    uint32_t west = (uint32_t)column * SB_COLUMN_PRIME + key;
    uint32_t south = (uint32_t)row * SB_ROW_PRIME;
    sb_pair sw = sb_noise_corner(west ^ south, u, v);
    sb_pair se = sb_noise_corner((west + SB_COLUMN_PRIME) ^ south, u - 1, v);
    sb_pair nw = sb_noise_corner(west ^ (south + SB_ROW_PRIME), u, v - 1);
    sb_pair ne = sb_noise_corner((west + SB_COLUMN_PRIME) ^ (south + SB_ROW_PRIME), u - 1, v - 1);
    u = u * u * u * (u * (u * 6 - 15) + 10);
    v = v * v * v * (v * (v * 6 - 15) + 10);
    return (sb_pair){sb_lerp(sb_lerp(sw.a, se.a, u), sb_lerp(nw.a, ne.a, u), v) * 7e-10F,
                     sb_lerp(sb_lerp(sw.b, se.b, u), sb_lerp(nw.b, ne.b, u), v) * 7e-10F};
}

#endif
