/* Rows of seeded noise.
 *
 * Where samples lie far apart, nearly all the time goes into tracing lattice lines. That is one
 * long chain of dependent operations, of which a processor can overlap only a few. So the hashes of
 * the corners have a loop of their own. */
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
    uint32_t *hashes; /* Of the lattice line before each column, then of the line after each. */
    float *blends;    /* Each member of the columns' sb_blend in turn. */
    lattice_line lines[2]; /* The even line and the odd one. */
} layer;

typedef struct gradient_sampler {
    sb_sampler interface;
    const sb_fractal *fractal;
    int32_t count;
    uint32_t *corner_hashes;
    float *sums, *ridges;
    layer layers[SB_TERRAIN_MAX_OCTAVES];
} gradient_sampler;

SB_INLINE void trace_line(const uint32_t *restrict hashes, const float *restrict blends,
                          size_t room, uint32_t z_hash, uint32_t *restrict corners,
                          float *restrict values, float *restrict slopes) {
    for (size_t i = 0; i < 2 * room; i++) {
        corners[i] = sb_corner_hash(hashes[i], z_hash);
    }
    for (size_t i = 0; i < room; i++) {
        sb_blend blend = {blends[i], blends[room + i], blends[2 * room + i], blends[3 * room + i]};
        sb_line_noise noise = sb_noise_on_line(corners[i], corners[room + i], blend);
        values[i] = noise.value;
        slopes[i] = noise.slope;
    }
}

/* What one octave gives to one row. */
typedef struct octave_row {
    const lattice_line *near, *far;
    sb_blend blend;
    float weight;
} octave_row;

SB_INLINE octave_row prepare_octave(gradient_sampler *sampler, int32_t index, int64_t z) {
    const sb_octave *octave = &sampler->fractal->octaves[index];
    layer *columns = &sampler->layers[index];
    sb_lattice_place place = sb_lattice_locate(octave, &octave->z, z);
    for (uint64_t side = 0; side < 2; side++) {
        uint64_t number = place.cell + side;
        lattice_line *line = &columns->lines[number % 2];
        if (!line->known || line->number != number) {
            line->known = true;
            line->number = number;
            trace_line(columns->hashes, columns->blends, sb_row_room(sampler->count),
                       sb_lattice_line_hash(&octave->z, number), sampler->corner_hashes,
                       line->values, line->slopes);
        }
    }
    return (octave_row){.near = &columns->lines[place.cell % 2],
                        .far = &columns->lines[(place.cell + 1) % 2],
                        .blend = sb_blend_at(place.fraction),
                        .weight = octave->weight};
}

/* With `first`, the sums start here. With `last`, they become heights in `out`, which is not
 * aligned as they are, and so is written only once. */
SB_INLINE void add_octave(sb_terrain_noise_kind kind, const sb_fractal *fractal, octave_row row,
                          bool first, bool last, size_t room, float *restrict sums,
                          float *restrict ridges, float *restrict out) {
    lattice_line near = *row.near;
    lattice_line far = *row.far;
    float start = fractal->start;
    float scale = fractal->scale;
    for (size_t i = 0; i < room; i++) {
        float noise = sb_noise_between((sb_line_noise){near.values[i], near.slopes[i]},
                                       (sb_line_noise){far.values[i], far.slopes[i]}, row.blend);
        if (first && kind == SB_NOISE_RIDGED) {
            ridges[i] = 1;
        }
        float sum =
            (first ? start : sums[i]) + sb_octave_term(kind, noise, &ridges[i]) * row.weight;
        if (last) {
            out[i] = sb_fractal_height(sum, scale);
        } else {
            sums[i] = sum;
        }
    }
}

SB_INLINE void sum_octaves(sb_terrain_noise_kind kind, const gradient_sampler *sampler,
                           const octave_row *rows, float *out) {
    const sb_fractal *fractal = sampler->fractal;
    size_t room = sb_row_room(sampler->count);
    int32_t last = fractal->octave_count - 1;
    if (last == 0) {
        add_octave(kind, fractal, rows[0], true, true, room, sampler->sums, sampler->ridges, out);
        return;
    }
    add_octave(kind, fractal, rows[0], true, false, room, sampler->sums, sampler->ridges, out);
    for (int32_t i = 1; i < last; i++) {
        add_octave(kind, fractal, rows[i], false, false, room, sampler->sums, sampler->ridges, out);
    }
    add_octave(kind, fractal, rows[last], false, true, room, sampler->sums, sampler->ridges, out);
}

/* The kind and the flags are passed as constants, so that each case gets a loop of its own. */
SB_VECTORISED static void gradient_noise_row(gradient_sampler *sampler, int64_t z, float *out) {
    octave_row rows[SB_TERRAIN_MAX_OCTAVES];
    int32_t index = 0;
    do {
        rows[index] = prepare_octave(sampler, index, z);
    } while (++index < sampler->fractal->octave_count);
    if (sampler->fractal->kind == SB_NOISE_TURBULENCE) {
        sum_octaves(SB_NOISE_TURBULENCE, sampler, rows, out);
    } else if (sampler->fractal->kind == SB_NOISE_FBM) {
        sum_octaves(SB_NOISE_FBM, sampler, rows, out);
    } else {
        sum_octaves(SB_NOISE_RIDGED, sampler, rows, out);
    }
}

static void row(sb_sampler *sampler, int64_t z, float *out) {
    gradient_noise_row((gradient_sampler *)sampler, z, out);
}

/* On entry, `near` holds each column's place in its cell. */
SB_VECTORISED static void gradient_noise_blends(float *restrict near, float *restrict far,
                                                float *restrict near_slope,
                                                float *restrict far_slope, size_t room) {
    for (size_t i = 0; i < room; i++) {
        sb_blend blend = sb_blend_along_x(near[i]);
        near[i] = blend.near;
        far[i] = blend.far;
        near_slope[i] = blend.near_slope;
        far_slope[i] = blend.far_slope;
    }
}

/* Neighbours often share a cell or a line, whose hash is then not worked out again. */
static void locate_columns(sb_octave octave, sb_columns columns, uint32_t *hashes,
                           float *fractions) {
    size_t room = sb_row_room(columns.count);
    uint64_t cell = sb_lattice_locate(&octave, &octave.x, columns.first).cell;
    uint32_t near = sb_lattice_line_hash(&octave.x, cell);
    uint32_t far = sb_lattice_line_hash(&octave.x, cell + 1);
    for (size_t i = 0; i < room; i++) {
        sb_lattice_place place =
            sb_lattice_locate(&octave, &octave.x, columns.first + (int64_t)i * columns.step);
        if (place.cell != cell) {
            near = place.cell == cell + 1 ? far : sb_lattice_line_hash(&octave.x, place.cell);
            far = sb_lattice_line_hash(&octave.x, place.cell + 1);
            cell = place.cell;
        }
        hashes[i] = near;
        hashes[room + i] = far;
        fractions[i] = place.fraction;
    }
}

static bool lay_columns(const sb_octave *octave, sb_columns columns, sb_arena *arena, layer *out) {
    size_t room = sb_row_room(columns.count);
    uint32_t *hashes = SB_TAKE(arena, uint32_t, 2 * room);
    float *floats = SB_TAKE(arena, float, 8 * room);
    if (hashes == NULL || floats == NULL) {
        return false;
    }
    *out = (layer){.hashes = hashes,
                   .blends = floats,
                   .lines = {{.values = floats + 4 * room, .slopes = floats + 5 * room},
                             {.values = floats + 6 * room, .slopes = floats + 7 * room}}};
    locate_columns(*octave, columns, hashes, floats);
    gradient_noise_blends(floats, floats + room, floats + 2 * room, floats + 3 * room, room);
    return true;
}

sb_sampler *sb_gradient_sampler(const sb_fractal *fractal, sb_columns columns, sb_arena *arena) {
    size_t room = sb_row_room(columns.count);
    gradient_sampler *sampler = SB_TAKE(arena, gradient_sampler, 1);
    uint32_t *corner_hashes = SB_TAKE(arena, uint32_t, 2 * room);
    float *rows = SB_TAKE(arena, float, 2 * room);
    if (sampler == NULL || corner_hashes == NULL || rows == NULL) {
        return NULL;
    }
    sampler->interface.row = row;
    sampler->fractal = fractal;
    sampler->count = columns.count;
    sampler->corner_hashes = corner_hashes;
    sampler->sums = rows;
    sampler->ridges = rows + room;
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        if (!lay_columns(&fractal->octaves[i], columns, arena, &sampler->layers[i])) {
            return NULL;
        }
    }
    return &sampler->interface;
}
