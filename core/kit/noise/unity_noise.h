/* The arithmetic of Unity's Mathf.PerlinNoise(u, v), where u follows z and v follows x. Each
 * operation is Unity's own, in float32 and in its order: regrouping any would change last bits. */
#ifndef SEEDBED_KIT_UNITY_NOISE_H
#define SEEDBED_KIT_UNITY_NOISE_H

#include "kit/noise/gradient_noise.h"

enum { SB_PERLIN_PERIOD = 256 };

/* Ken Perlin's reference permutation, and his sixteen gradients as (u, v) on a plane. */
extern const uint8_t sb_perlin_permutation[SB_PERLIN_PERIOD];
extern const int8_t sb_perlin_gradients[16][2];

typedef struct sb_unity_place {
    uint8_t cell; /* Within the period. */
    float fraction, fade;
} sb_unity_place;

SB_INLINE sb_unity_place sb_unity_locate(const sb_fractal *fractal, const sb_octave *octave,
                                         int64_t coordinate) {
    float position = fabsf((float)coordinate * fractal->frequency * octave->multiple);
    /* Every float from 2^31 up is a multiple of the period. */
    position = position < 0x1p31F ? position : 0;
    int32_t cell = (int32_t)position;
    float fraction = position - (float)cell;
    return (sb_unity_place){(uint8_t)cell, fraction, sb_fade(fraction)};
}

/* The gradient of corner (U, V), where `index` is the permutation of U, plus V. */
SB_INLINE const int8_t *sb_unity_gradient(uint32_t index) {
    uint8_t hash = sb_perlin_permutation[sb_perlin_permutation[index % SB_PERLIN_PERIOD]];
    return sb_perlin_gradients[hash % SB_COUNT(sb_perlin_gradients)];
}

/* A corner's gradient in u, and the part of its dot product that comes from v. */
typedef struct sb_unity_corner {
    float slope, offset;
} sb_unity_corner;

SB_INLINE float sb_unity_lerp(float a, float b, float t) { return a + t * (b - a); }

/* The noise on a cell's side, between its corners at U and U + 1. */
SB_INLINE float sb_unity_side(sb_unity_corner near, sb_unity_corner far, sb_unity_place u) {
    return sb_unity_lerp(near.slope * u.fraction + near.offset,
                         far.slope * (u.fraction - 1) + far.offset, u.fade);
}

/* What an octave adds to the sum, before its weight, from the sides at V and V + 1. */
SB_INLINE float sb_unity_term(float near_side, float far_side, float v_fade) {
    return fabsf((sb_unity_lerp(near_side, far_side, v_fade) + 0.69F) / 1.483F);
}

#endif
