/* The arithmetic of seeded gradient noise. Rows and single points are both made from these pieces,
 * and so have the same bits. Every constant here is part of the content.
 *
 * Each lattice corner has a value as well as a gradient. Perlin's corners are all 0, which draws
 * the lattice across ridged land and lines up lakes along the axes.
 *
 * The noise is blended along x first. That leaves, for each lattice line of constant z, a value and
 * a slope in z that hold for every row of samples on either side of the line. */
#ifndef SEEDBED_KIT_GRADIENT_NOISE_H
#define SEEDBED_KIT_GRADIENT_NOISE_H

#include "base/vector.h"
#include "kit/noise/fractal.h"

#include <math.h>

/* These give the noise the mean and the spread of Mathf.PerlinNoise. */
#define SB_TURBULENCE_CENTRE 0.465F
#define SB_TURBULENCE_SPREAD 0.55F

/* The noise is within this of 0: a corner's value, and half a diagonal of the longest gradient. */
#define SB_NOISE_REACH 1.22

/* Perlin's 2002 curve. */
SB_INLINE float sb_fade(float t) { return t * t * t * (t * (6 * t - 15) + 10); }

typedef struct sb_lattice_place {
    uint64_t cell;
    float fraction;
} sb_lattice_place;

/* coordinate * frequency + shift, in 128 bits. */
SB_INLINE sb_lattice_place sb_lattice_locate(const sb_octave *octave, const sb_lattice_axis *axis,
                                             int64_t coordinate) {
    uint64_t distance = (uint64_t)coordinate;
    uint64_t fraction = distance * octave->fraction + axis->shift;
    uint64_t carry = fraction < axis->shift;
    uint64_t cell = distance * octave->cells + sb_multiply_high(distance, octave->fraction) + carry;
    /* Read as unsigned, a negative coordinate was 2^64 too large. */
    cell -= coordinate < 0 ? octave->fraction : 0;
    return (sb_lattice_place){cell, (float)(int32_t)(fraction >> 40) * 0x1p-24F};
}

SB_INLINE uint32_t sb_lattice_line_hash(const sb_lattice_axis *axis, uint64_t line) {
    return (uint32_t)sb_random_at(axis->lines, line);
}

/* How much a point takes from the values and the slopes at the two ends of its cell. */
typedef struct sb_blend {
    float near, far, near_slope, far_slope;
} sb_blend;

SB_INLINE sb_blend sb_blend_at(float fraction) {
    float far = sb_fade(fraction);
    float near = 1 - far;
    return (sb_blend){near, far, fraction * near, (fraction - 1) * far};
}

/* A corner's value and its slope in z are SB_CORNER_SCALE times too large, and the blend along x
 * makes up for that. Scaling by a power of two is exact, so this only spares two multiplications
 * for each corner. */
#define SB_CORNER_SCALE 0x1p32F

SB_INLINE sb_blend sb_blend_along_x(float fraction) {
    sb_blend blend = sb_blend_at(fraction);
    return (sb_blend){blend.near / SB_CORNER_SCALE, blend.far / SB_CORNER_SCALE, blend.near_slope,
                      blend.far_slope};
}

typedef struct sb_corner {
    float value, slope_x, slope_z;
} sb_corner;

/* Of the corner where two lattice lines cross. */
SB_INLINE uint32_t sb_corner_hash(uint32_t x_hash, uint32_t z_hash) {
    uint32_t hash = (x_hash ^ z_hash) * UINT32_C(0x9E3779B1);
    return (hash ^ (hash >> 15)) * UINT32_C(0x85EBCA6B);
}

/* Its gradient points any way, which a table of eight or sixteen does not, and needs no look-up,
 * which vector units are slow at. The polynomials are the sine and cosine of `turn` / 2^31 right
 * angles, closely enough that the length is within 1% of 1. */
SB_INLINE sb_corner sb_corner_of(uint32_t hash) {
    float turn = (float)(int32_t)(hash << 1);
    float square = turn * turn;
    float sine = turn * (1.553F * 0x1p-31F - 0.553F * 0x1p-93F * square);
    float cosine = SB_CORNER_SCALE - square * (1.2247F * 0x1p-30F - 0.2247F * 0x1p-92F * square);
    /* The hash's top bit picks the half of the circle. A branch here would be mispredicted. */
    uint32_t bits;
    memcpy(&bits, &cosine, sizeof bits);
    bits ^= hash & UINT32_C(0x80000000);
    memcpy(&cosine, &bits, sizeof cosine);
    return (sb_corner){(float)(int32_t)(hash << 16), sine, cosine};
}

/* The noise on a lattice line of constant z, and its slope across the line. */
typedef struct sb_line_noise {
    float value, slope;
} sb_line_noise;

/* From the hashes of the corners on either side. `x` is from sb_blend_along_x. */
SB_INLINE sb_line_noise sb_noise_on_line(uint32_t near_hash, uint32_t far_hash, sb_blend x) {
    sb_corner near = sb_corner_of(near_hash);
    sb_corner far = sb_corner_of(far_hash);
    return (sb_line_noise){(near.value * x.near + near.slope_x * x.near_slope) +
                               (far.value * x.far + far.slope_x * x.far_slope),
                           near.slope_z * x.near + far.slope_z * x.far};
}

SB_INLINE float sb_noise_between(sb_line_noise near, sb_line_noise far, sb_blend z) {
    return (near.value * z.near + near.slope * z.near_slope) +
           (far.value * z.far + far.slope * z.far_slope);
}

/* The noise at one point, from the hashes of its cell's four lines and its place in the cell. */
SB_INLINE float sb_noise_in_cell(uint32_t west, uint32_t east, float x, uint32_t south,
                                 uint32_t north, float z) {
    sb_blend along = sb_blend_along_x(x);
    return sb_noise_between(
        sb_noise_on_line(sb_corner_hash(west, south), sb_corner_hash(east, south), along),
        sb_noise_on_line(sb_corner_hash(west, north), sb_corner_hash(east, north), along),
        sb_blend_at(z));
}

/* What an octave adds to the sum, before its weight. A ridge is multiplied by the octave before's,
 * kept in `ridge`, so that detail gathers on crests and valleys stay smooth. */
SB_INLINE float sb_octave_term(sb_terrain_noise_kind kind, float noise, float *ridge) {
    if (kind == SB_NOISE_TURBULENCE) {
        return fabsf(noise * SB_TURBULENCE_SPREAD + SB_TURBULENCE_CENTRE);
    }
    if (kind == SB_NOISE_FBM) {
        return noise;
    }
    float crest = 1 - fabsf(noise);
    float before = *ridge;
    *ridge = crest * crest;
    return *ridge * before;
}

#endif
