/* Heights at single points. */
#include "unity_noise.h"

static float gradient_noise(const sb_octave *octave, int64_t x, int64_t z) {
    sb_lattice_place column = sb_lattice_locate(octave, &octave->x, x);
    sb_lattice_place row = sb_lattice_locate(octave, &octave->z, z);
    uint32_t west = sb_lattice_line_hash(&octave->x, column.cell);
    uint32_t east = sb_lattice_line_hash(&octave->x, column.cell + 1);
    sb_blend along = sb_blend_at(column.fraction);
    return sb_noise_between(
        sb_noise_on_line(west, east, along, sb_lattice_line_hash(&octave->z, row.cell)),
        sb_noise_on_line(west, east, along, sb_lattice_line_hash(&octave->z, row.cell + 1)),
        sb_blend_at(row.fraction));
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

static float unity_term(const sb_fractal *fractal, const sb_octave *octave, int64_t x, int64_t z) {
    sb_unity_place u = sb_unity_locate(fractal, octave, z);
    sb_unity_place v = sb_unity_locate(fractal, octave, x);
    return sb_unity_term(unity_side(u, v.cell, v.fraction),
                         unity_side(u, v.cell + 1U, v.fraction - 1), v.fade);
}

static double sample(const sb_fractal *fractal, int64_t x, int64_t z) {
    float sum = fractal->start;
    float ridge = 1;
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        const sb_octave *octave = &fractal->octaves[i];
        float term = fractal->kind == SB_NOISE_UNITY
                         ? unity_term(fractal, octave, x, z)
                         : sb_octave_term(fractal->kind, gradient_noise(octave, x, z), &ridge);
        sum += term * octave->weight;
    }
    return sb_fractal_height(sum, fractal->scale);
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
    double corner = sample(&world->land, column.whole + upper, row.whole + upper);
    double east = sample(&world->land, column.whole + 1, row.whole);
    double north = sample(&world->land, column.whole, row.whole + 1);
    double to_east = sb_decimal_value(upper ? SB_DECIMAL_ONE - row.part : column.part);
    double to_north = sb_decimal_value(upper ? SB_DECIMAL_ONE - column.part : row.part);
    return corner + (east - corner) * to_east + (north - corner) * to_north;
}

double sb_terrain_ground_work(const sb_terrain_noise *noise) {
    enum { POINT_WORK = 15, OCTAVE_WORK = 45 };
    return POINT_WORK + OCTAVE_WORK * (double)noise->octaves;
}
