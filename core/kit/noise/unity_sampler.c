/* Rows of Unity's noise. Unity blends along z first, so nothing can be blended ahead of a row, but
 * the corners' gradients and their products with x can be kept. */
#include "kit/noise/sampler.h"
#include "kit/noise/unity_noise.h"

/* For each column, the corners at V and V + 1 on one lattice line. They lie in four runs. */
enum { NEAR_SLOPES, NEAR_OFFSETS, FAR_SLOPES, FAR_OFFSETS, RUNS };
enum { NO_LINE = SB_PERLIN_PERIOD };

typedef struct lattice_line {
    uint32_t number;
    float *runs;
} lattice_line;

/* One octave. */
typedef struct layer {
    uint8_t *cells;
    float *fractions, *fades;
    lattice_line lines[2]; /* The even line and the odd one. */
} layer;

typedef struct unity_sampler {
    sb_sampler interface;
    const sb_fractal *fractal;
    int32_t count;
    float *sums;
    uint32_t *found; /* Each column's entry of `pairs`, on the line being traced. */
    /* The gradients at an index and at the next, with each of the four parts plus 1 in a byte. One
     * look-up then serves a column, and the rest is arithmetic. */
    uint32_t pairs[SB_PERLIN_PERIOD];
    layer layers[SB_TERRAIN_MAX_OCTAVES];
} unity_sampler;

static uint32_t pack_gradient(uint32_t index) {
    const int8_t *gradient = sb_unity_gradient(index);
    return (uint32_t)(gradient[0] + 1) | (uint32_t)(gradient[1] + 1) << 8;
}

SB_INLINE float unpack(uint32_t pair, int part) {
    return (float)((int32_t)(pair >> (8 * part) & UINT8_MAX) - 1);
}

SB_INLINE void find_pairs(const uint32_t *pairs, const uint8_t *cells, uint8_t start, size_t room,
                          uint32_t *restrict found) {
    for (size_t i = 0; i < room; i++) {
        found[i] = pairs[(uint8_t)(start + cells[i])];
    }
}

SB_INLINE void trace_corners(const uint32_t *found, const float *fractions, int corner, size_t room,
                             float *restrict slopes, float *restrict offsets) {
    for (size_t i = 0; i < room; i++) {
        slopes[i] = unpack(found[i], 2 * corner);
        offsets[i] = unpack(found[i], 2 * corner + 1) * (fractions[i] - (float)corner);
    }
}

SB_INLINE const float *line_at(unity_sampler *sampler, layer *columns, size_t room,
                               uint8_t number) {
    lattice_line *line = &columns->lines[number % 2];
    float *runs = line->runs;
    if (line->number != number) {
        line->number = number;
        find_pairs(sampler->pairs, columns->cells, sb_perlin_permutation[number], room,
                   sampler->found);
        trace_corners(sampler->found, columns->fractions, 0, room, runs + NEAR_SLOPES * room,
                      runs + NEAR_OFFSETS * room);
        trace_corners(sampler->found, columns->fractions, 1, room, runs + FAR_SLOPES * room,
                      runs + FAR_OFFSETS * room);
    }
    return runs;
}

/* The side of a column's cell whose slopes and offsets start at `at` on both lines. */
SB_INLINE float side(const float *near, const float *far, size_t at, size_t room,
                     sb_unity_place u) {
    return sb_unity_side((sb_unity_corner){near[at], near[at + room]},
                         (sb_unity_corner){far[at], far[at + room]}, u);
}

SB_INLINE void add_octave(const float *near, const float *far, const float *fades, sb_unity_place u,
                          float weight, size_t room, float *restrict sums) {
    for (size_t i = 0; i < room; i++) {
        float near_side = side(near, far, NEAR_SLOPES * room + i, room, u);
        float far_side = side(near, far, FAR_SLOPES * room + i, room, u);
        sums[i] += sb_unity_term(near_side, far_side, fades[i]) * weight;
    }
}

SB_VECTORISED static void unity_noise_row(unity_sampler *sampler, int64_t z, float *out) {
    const sb_fractal *fractal = sampler->fractal;
    size_t room = sb_row_room(sampler->count);
    sb_row_fill(sampler->sums, room, fractal->start);
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        const sb_octave *octave = &fractal->octaves[i];
        layer *columns = &sampler->layers[i];
        sb_unity_place u = sb_unity_locate(fractal, octave, z);
        const float *near = line_at(sampler, columns, room, u.cell);
        const float *far = line_at(sampler, columns, room, (uint8_t)(u.cell + 1));
        add_octave(near, far, columns->fades, u, octave->weight, room, sampler->sums);
    }
    sb_row_finish(sampler->sums, room, fractal->scale, out);
}

static void row(sb_sampler *sampler, int64_t z, float *out) {
    unity_noise_row((unity_sampler *)sampler, z, out);
}

static bool lay_columns(const sb_fractal *fractal, const sb_octave *octave, sb_columns columns,
                        sb_arena *arena, layer *out) {
    size_t room = sb_row_room(columns.count);
    uint8_t *cells = SB_TAKE(arena, uint8_t, room);
    float *floats = SB_TAKE(arena, float, (2 + 2 * RUNS) * room);
    if (cells == NULL || floats == NULL) {
        return false;
    }
    *out = (layer){.cells = cells,
                   .fractions = floats,
                   .fades = floats + room,
                   .lines = {{NO_LINE, floats + 2 * room}, {NO_LINE, floats + (2 + RUNS) * room}}};
    for (size_t i = 0; i < room; i++) {
        sb_unity_place v =
            sb_unity_locate(fractal, octave, columns.first + (int64_t)i * columns.step);
        cells[i] = v.cell;
        out->fractions[i] = v.fraction;
        out->fades[i] = v.fade;
    }
    return true;
}

sb_sampler *sb_unity_sampler(const sb_fractal *fractal, sb_columns columns, sb_arena *arena) {
    unity_sampler *sampler = SB_TAKE(arena, unity_sampler, 1);
    float *sums = SB_TAKE(arena, float, sb_row_room(columns.count));
    uint32_t *found = SB_TAKE(arena, uint32_t, sb_row_room(columns.count));
    if (sampler == NULL || sums == NULL || found == NULL) {
        return NULL;
    }
    sampler->interface.row = row;
    sampler->fractal = fractal;
    sampler->count = columns.count;
    sampler->sums = sums;
    sampler->found = found;
    for (uint32_t i = 0; i < SB_PERLIN_PERIOD; i++) {
        sampler->pairs[i] = pack_gradient(i) | pack_gradient(i + 1) << 16;
    }
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        if (!lay_columns(fractal, &fractal->octaves[i], columns, arena, &sampler->layers[i])) {
            return NULL;
        }
    }
    return &sampler->interface;
}
