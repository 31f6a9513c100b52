/* Rows of seeded noise. */
#include "kit/noise/gradient_noise.h"
#include "kit/noise/sampler.h"

/* An sb_line_noise for each column. */
typedef struct lattice_line {
    bool known;
    uint64_t number;
    float *values, *slopes;
} lattice_line;

/* One octave. */
typedef struct layer {
    uint32_t *near_hashes, *far_hashes; /* Of the lattice lines on either side of each column. */
    float *fractions;
    lattice_line lines[2]; /* The even line and the odd one. */
} layer;

typedef struct gradient_sampler {
    sb_sampler interface;
    const sb_fractal *fractal;
    int32_t count;
    float *sums, *ridges;
    layer layers[SB_TERRAIN_MAX_OCTAVES];
} gradient_sampler;

SB_INLINE void trace_line(const layer *columns, size_t room, uint32_t z_hash,
                          float *restrict values, float *restrict slopes) {
    const uint32_t *near_hashes = columns->near_hashes;
    const uint32_t *far_hashes = columns->far_hashes;
    const float *fractions = columns->fractions;
    for (size_t i = 0; i < room; i++) {
        sb_line_noise noise =
            sb_noise_on_line(near_hashes[i], far_hashes[i], sb_blend_at(fractions[i]), z_hash);
        values[i] = noise.value;
        slopes[i] = noise.slope;
    }
}

SB_INLINE const lattice_line *line_at(layer *columns, const sb_octave *octave, size_t room,
                                      uint64_t number) {
    lattice_line *line = &columns->lines[number % 2];
    if (!line->known || line->number != number) {
        line->known = true;
        line->number = number;
        trace_line(columns, room, sb_lattice_line_hash(&octave->z, number), line->values,
                   line->slopes);
    }
    return line;
}

SB_INLINE void add_octave(sb_terrain_noise_kind kind, lattice_line near, lattice_line far,
                          sb_blend blend, float weight, size_t room, float *restrict sums,
                          float *restrict ridges) {
    for (size_t i = 0; i < room; i++) {
        float noise = sb_noise_between((sb_line_noise){near.values[i], near.slopes[i]},
                                       (sb_line_noise){far.values[i], far.slopes[i]}, blend);
        sums[i] += sb_octave_term(kind, noise, &ridges[i]) * weight;
    }
}

SB_INLINE void sum_octaves(sb_terrain_noise_kind kind, gradient_sampler *sampler, int64_t z) {
    const sb_fractal *fractal = sampler->fractal;
    size_t room = sb_row_room(sampler->count);
    sb_row_fill(sampler->sums, room, fractal->start);
    if (kind == SB_NOISE_RIDGED) {
        sb_row_fill(sampler->ridges, room, 1);
    }
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        const sb_octave *octave = &fractal->octaves[i];
        sb_lattice_place place = sb_lattice_locate(octave, &octave->z, z);
        const lattice_line *near = line_at(&sampler->layers[i], octave, room, place.cell);
        const lattice_line *far = line_at(&sampler->layers[i], octave, room, place.cell + 1);
        add_octave(kind, *near, *far, sb_blend_at(place.fraction), octave->weight, room,
                   sampler->sums, sampler->ridges);
    }
}

/* Each kind is passed as a constant, and so gets loops of its own. */
SB_VECTORISED static void gradient_noise_row(gradient_sampler *sampler, int64_t z, float *out) {
    if (sampler->fractal->kind == SB_NOISE_TURBULENCE) {
        sum_octaves(SB_NOISE_TURBULENCE, sampler, z);
    } else if (sampler->fractal->kind == SB_NOISE_FBM) {
        sum_octaves(SB_NOISE_FBM, sampler, z);
    } else {
        sum_octaves(SB_NOISE_RIDGED, sampler, z);
    }
    sb_row_finish(sampler->sums, sb_row_room(sampler->count), sampler->fractal->scale, out);
}

static void row(sb_sampler *sampler, int64_t z, float *out) {
    gradient_noise_row((gradient_sampler *)sampler, z, out);
}

static bool lay_columns(const sb_octave *octave, sb_columns columns, sb_arena *arena, layer *out) {
    size_t room = sb_row_room(columns.count);
    uint32_t *hashes = SB_TAKE(arena, uint32_t, 2 * room);
    float *floats = SB_TAKE(arena, float, 5 * room);
    if (hashes == NULL || floats == NULL) {
        return false;
    }
    *out = (layer){.near_hashes = hashes,
                   .far_hashes = hashes + room,
                   .fractions = floats,
                   .lines = {{.values = floats + room, .slopes = floats + 2 * room},
                             {.values = floats + 3 * room, .slopes = floats + 4 * room}}};
    for (size_t i = 0; i < room; i++) {
        sb_lattice_place place =
            sb_lattice_locate(octave, &octave->x, columns.first + (int64_t)i * columns.step);
        out->near_hashes[i] = sb_lattice_line_hash(&octave->x, place.cell);
        out->far_hashes[i] = sb_lattice_line_hash(&octave->x, place.cell + 1);
        out->fractions[i] = place.fraction;
    }
    return true;
}

sb_sampler *sb_gradient_sampler(const sb_fractal *fractal, sb_columns columns, sb_arena *arena) {
    size_t room = sb_row_room(columns.count);
    gradient_sampler *sampler = SB_TAKE(arena, gradient_sampler, 1);
    float *rows = SB_TAKE(arena, float, 2 * room);
    if (sampler == NULL || rows == NULL) {
        return NULL;
    }
    sampler->interface.row = row;
    sampler->fractal = fractal;
    sampler->count = columns.count;
    sampler->sums = rows;
    sampler->ridges = rows + room;
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        if (!lay_columns(&fractal->octaves[i], columns, arena, &sampler->layers[i])) {
            return NULL;
        }
    }
    return &sampler->interface;
}
