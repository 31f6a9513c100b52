/* The world's noise and curves. They have no branch and no table, so that loops vectorise. */
#ifndef SEEDBED_WORLD_NOISE_H
#define SEEDBED_WORLD_NOISE_H

#include "base/order.h"

#include <math.h>
#include <string.h>

/* Floats that are not negative sort as their bits do, and negative ones have negative bits.
 * Compilers turn a bound on an integer into one instruction, and one on a float into a branch. */
SB_INLINE int32_t sb_float_bits(float value) {
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

SB_INLINE float sb_bits_float(int32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The value, or 0 if it is negative. */
SB_INLINE float sb_positive(float value) { return sb_bits_float(sb_max(sb_float_bits(value), 0)); }

/* The value, held between 0 and 1. */
SB_INLINE float sb_saturate(float value) {
    return sb_bits_float(sb_clamp(sb_float_bits(value), 0, sb_float_bits(1)));
}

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

/* Work is done on up to SB_BATCH values at a time, in whole vectors of SB_LANES. */
enum { SB_BATCH = 256, SB_LANES = 8 };
typedef float sb_lane[SB_BATCH];

SB_INLINE int32_t sb_whole_lanes(int32_t count) { return (count + SB_LANES - 1) & -SB_LANES; }

typedef struct sb_noise_octave {
    uint32_t key;
    sb_pair turn; /* The cosine and the sine of its lattice's angle. */
    float wavelength;
} sb_noise_octave;

typedef struct sb_noises {
    sb_lane a, b;
} sb_noises;

/* Two gradient noises on one lattice. Each has a deviation of about 0.35, and stays within 1.5. */
void sb_noise_lanes(sb_noise_octave octave, const float *x, const float *z, int32_t lanes,
                    sb_noises *out);

/* The sum of `count` octaves from `first`, each twice as fine as the last and weighing `gain` times
 * as much. */
void sb_layered_noise(sb_noise_octave first, int32_t count, float gain, const float *x,
                      const float *z, int32_t lanes, sb_noises *out);

#endif
