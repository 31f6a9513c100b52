/* Rows of heights. A sampler is tied to a set of columns, and works out once all that depends on x
 * alone. It also keeps each octave's last two lattice lines, which most rows share with the row
 * before, so that a sample costs a few multiplications an octave and no hashing. */
#ifndef SEEDBED_KIT_SAMPLER_H
#define SEEDBED_KIT_SAMPLER_H

#include "base/vector.h"
#include "kit/noise/fractal.h"

/* The world positions `first`, `first + step`, ... along x. */
typedef struct sb_columns {
    int64_t first;
    int32_t step, count;
} sb_columns;

/* Rows are worked on in whole vectors of the widest kind, which spares every loop a scalar tail. */
enum { SB_ROW_LANES = 16 };

SB_INLINE size_t sb_row_room(int32_t count) {
    return ((size_t)count + SB_ROW_LANES - 1) & ~(size_t)(SB_ROW_LANES - 1);
}

typedef struct sb_sampler sb_sampler;
struct sb_sampler {
    /* The heights at world position `z`. `out` has room for sb_row_room(count) of them. */
    void (*row)(sb_sampler *sampler, int64_t z, float *out);
};

/* These give NULL if the arena is exhausted. `fractal` must outlive the sampler. */
sb_sampler *sb_gradient_sampler(const sb_fractal *fractal, sb_columns columns, sb_arena *arena);
sb_sampler *sb_unity_sampler(const sb_fractal *fractal, sb_columns columns, sb_arena *arena);

static inline sb_sampler *sb_sampler_create(const sb_fractal *fractal, sb_columns columns,
                                            sb_arena *arena) {
    return fractal->kind == SB_NOISE_UNITY ? sb_unity_sampler(fractal, columns, arena)
                                           : sb_gradient_sampler(fractal, columns, arena);
}

/* The first and last steps of a row, for the two samplers. */
SB_INLINE void sb_row_fill(float *row, size_t room, float value) {
    for (size_t i = 0; i < room; i++) {
        row[i] = value;
    }
}

SB_INLINE void sb_row_finish(const float *restrict sums, size_t room, float scale,
                             float *restrict heights) {
    for (size_t i = 0; i < room; i++) {
        heights[i] = sb_fractal_height(sums[i], scale);
    }
}

#endif
