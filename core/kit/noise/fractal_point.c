/* Heights at single points. */
#include "kit/noise/unity_noise.h"

/* The four samples of a cell are worked out together, in the order of a grid. */
enum { SOUTH_WEST, SOUTH_EAST, NORTH_WEST, NORTH_EAST, CORNERS };

/* Where each of them lies along one axis of a lattice. */
typedef struct corner_places {
    uint32_t near_hashes[CORNERS], far_hashes[CORNERS];
    float fractions[CORNERS];
} corner_places;

SB_INLINE void locate_side(const sb_octave *octave, const sb_lattice_axis *axis, int64_t coordinate,
                           int first, int second, corner_places *out) {
    sb_lattice_place place = sb_lattice_locate(octave, axis, coordinate);
    out->near_hashes[first] = out->near_hashes[second] = sb_lattice_line_hash(axis, place.cell);
    out->far_hashes[first] = out->far_hashes[second] = sb_lattice_line_hash(axis, place.cell + 1);
    out->fractions[first] = out->fractions[second] = place.fraction;
}

SB_VECTORISED static void gradient_noise_corners(const sb_octave *octave, int64_t x, int64_t z,
                                                 float *restrict out) {
    corner_places columns;
    corner_places rows;
    locate_side(octave, &octave->x, x, SOUTH_WEST, NORTH_WEST, &columns);
    locate_side(octave, &octave->x, x + 1, SOUTH_EAST, NORTH_EAST, &columns);
    locate_side(octave, &octave->z, z, SOUTH_WEST, SOUTH_EAST, &rows);
    locate_side(octave, &octave->z, z + 1, NORTH_WEST, NORTH_EAST, &rows);
    /* Left as a loop it is vectorised, which gcc does not manage once it has unrolled it. */
#pragma GCC unroll 1
    for (int i = 0; i < CORNERS; i++) {
        out[i] =
            sb_noise_in_cell(columns.near_hashes[i], columns.far_hashes[i], columns.fractions[i],
                             rows.near_hashes[i], rows.far_hashes[i], rows.fractions[i]);
    }
}

static sb_unity_corner unity_corner(uint32_t u_cell, uint32_t v_cell, float v_distance) {
    const int8_t *gradient =
        sb_unity_gradient(sb_perlin_permutation[u_cell % SB_PERLIN_PERIOD] + v_cell);
    return (sb_unity_corner){(float)gradient[0], (float)gradient[1] * v_distance};
}

static float unity_side(sb_unity_place u, uint32_t v_cell, float v_distance) {
    return sb_unity_side(unity_corner(u.cell, v_cell, v_distance),
                         unity_corner(u.cell + 1U, v_cell, v_distance), u);
}

static float unity_term(sb_unity_place u, sb_unity_place v) {
    return sb_unity_term(unity_side(u, v.cell, v.fraction),
                         unity_side(u, v.cell + 1U, v.fraction - 1), v.fade);
}

static void unity_terms(const sb_fractal *fractal, const sb_octave *octave, int64_t x, int64_t z,
                        float *out) {
    sb_unity_place columns[] = {sb_unity_locate(fractal, octave, x),
                                sb_unity_locate(fractal, octave, x + 1)};
    sb_unity_place rows[] = {sb_unity_locate(fractal, octave, z),
                             sb_unity_locate(fractal, octave, z + 1)};
    for (int i = 0; i < CORNERS; i++) {
        out[i] = unity_term(rows[i / 2], columns[i % 2]);
    }
}

static void sample_cell(const sb_fractal *fractal, int64_t x, int64_t z, double *heights) {
    float sums[CORNERS] = {fractal->start, fractal->start, fractal->start, fractal->start};
    float ridges[CORNERS] = {1, 1, 1, 1};
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        const sb_octave *octave = &fractal->octaves[i];
        float terms[CORNERS];
        if (fractal->kind == SB_NOISE_UNITY) {
            unity_terms(fractal, octave, x, z, terms);
        } else {
            gradient_noise_corners(octave, x, z, terms);
            for (int j = 0; j < CORNERS; j++) {
                terms[j] = sb_octave_term(fractal->kind, terms[j], &ridges[j]);
            }
        }
        for (int j = 0; j < CORNERS; j++) {
            sums[j] += terms[j] * octave->weight;
        }
    }
    for (int j = 0; j < CORNERS; j++) {
        heights[j] = sb_fractal_height(sums[j], fractal->scale);
    }
}

/* A coordinate as the sample at or below it, and the millionths beyond that. */
typedef struct cell_place {
    int64_t whole;
    sb_decimal part;
} cell_place;

static cell_place split(sb_decimal coordinate) {
    cell_place place = {coordinate / SB_DECIMAL_ONE, coordinate % SB_DECIMAL_ONE};
    return place.part < 0 ? (cell_place){place.whole - 1, place.part + SB_DECIMAL_ONE} : place;
}

double sb_terrain_ground(const sb_terrain_world *world, sb_decimal x, sb_decimal z) {
    cell_place column = split(x);
    cell_place row = split(z);
    /* Both triangles of a cell have the diagonal's ends. The third corner is the nearer one. */
    bool upper = column.part + row.part > SB_DECIMAL_ONE;
    double heights[CORNERS];
    sample_cell(&world->land, column.whole, row.whole, heights);
    double corner = heights[upper ? NORTH_EAST : SOUTH_WEST];
    double to_east = sb_decimal_value(upper ? SB_DECIMAL_ONE - row.part : column.part);
    double to_north = sb_decimal_value(upper ? SB_DECIMAL_ONE - column.part : row.part);
    return corner + (heights[SOUTH_EAST] - corner) * to_east +
           (heights[NORTH_WEST] - corner) * to_north;
}

double sb_terrain_ground_work(const sb_terrain_noise *noise) {
    enum { POINT_WORK = 15, OCTAVE_WORK = 55 };
    return POINT_WORK + OCTAVE_WORK * (double)noise->octaves;
}

/* A list of places is worked out this many at a time. */
enum { LANES = 16 };

typedef struct lane_places {
    uint32_t near_hashes[LANES], far_hashes[LANES];
    float fractions[LANES];
} lane_places;

SB_INLINE void locate_lane(const sb_octave *octave, const sb_lattice_axis *axis, int64_t coordinate,
                           size_t lane, lane_places *out) {
    sb_lattice_place place = sb_lattice_locate(octave, axis, coordinate);
    out->near_hashes[lane] = sb_lattice_line_hash(axis, place.cell);
    out->far_hashes[lane] = sb_lattice_line_hash(axis, place.cell + 1);
    out->fractions[lane] = place.fraction;
}

SB_VECTORISED static void gradient_noise_lanes(const sb_octave *octave,
                                               const sb_ground_place *places, size_t count,
                                               float *restrict out) {
    lane_places columns = {0};
    lane_places rows = {0};
    for (size_t i = 0; i < count; i++) {
        locate_lane(octave, &octave->x, places[i].x, i, &columns);
        locate_lane(octave, &octave->z, places[i].z, i, &rows);
    }
#pragma GCC unroll 1
    for (size_t i = 0; i < LANES; i++) {
        out[i] =
            sb_noise_in_cell(columns.near_hashes[i], columns.far_hashes[i], columns.fractions[i],
                             rows.near_hashes[i], rows.far_hashes[i], rows.fractions[i]);
    }
}

static void sample_lanes(const sb_fractal *fractal, const sb_ground_place *places, size_t count,
                         float *out) {
    float ridges[LANES];
    for (size_t j = 0; j < count; j++) {
        out[j] = fractal->start;
        ridges[j] = 1;
    }
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        const sb_octave *octave = &fractal->octaves[i];
        if (fractal->kind == SB_NOISE_UNITY) {
            for (size_t j = 0; j < count; j++) {
                out[j] += unity_term(sb_unity_locate(fractal, octave, places[j].z),
                                     sb_unity_locate(fractal, octave, places[j].x)) *
                          octave->weight;
            }
            continue;
        }
        float noise[LANES];
        gradient_noise_lanes(octave, places, count, noise);
        for (size_t j = 0; j < count; j++) {
            out[j] += sb_octave_term(fractal->kind, noise[j], &ridges[j]) * octave->weight;
        }
    }
    for (size_t j = 0; j < count; j++) {
        out[j] = sb_fractal_height(out[j], fractal->scale);
    }
}

void sb_fractal_at_places(const sb_fractal *fractal, const sb_ground_place *places, size_t count,
                          float *out) {
    for (size_t at = 0; at < count; at += LANES) {
        sample_lanes(fractal, places + at, count - at < LANES ? count - at : LANES, out + at);
    }
}

double sb_fractal_place_work(const sb_fractal *fractal) {
    enum { PLACE_WORK = 4, OCTAVE_WORK = 12, UNITY_OCTAVE_WORK = 20 };
    return PLACE_WORK + (fractal->kind == SB_NOISE_UNITY ? UNITY_OCTAVE_WORK : OCTAVE_WORK) *
                            (double)fractal->octave_count;
}
