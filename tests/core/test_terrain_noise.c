/* The heights themselves: against formulas written out plainly, and as statistics. */
#include "terrain_cases.h"

#include "kit/noise/unity_noise.h"

#include <math.h>

static float height_at(sb_terrain_params params, int32_t x, int32_t z) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    params.size = 1;
    params.cx = x;
    params.cz = z;
    float height = terrain_of(&params, &arena).heights[0];
    sb_arena_free(&arena);
    return height;
}

static void unity_noise_gives_the_values_published_from_unity(void **state) {
    (void)state;
    static const struct {
        int32_t u, v; /* In twentieths. */
        float noise;
    } published[] = {{0, 0, 0.465273082F},
                     {10, 10, 0.2966959F},
                     {26, 54, 0.57015276F},
                     {205, 75, 0.559137F},
                     {-30, 45, 0.70068854F}};
    sb_terrain_params params = plain_terrain();
    params.noise =
        (sb_terrain_noise){SB_NOISE_UNITY, 1, SB_EXACT(0.05), SB_EXACT(1), 0, SB_EXACT(2)};
    for (size_t i = 0; i < SB_COUNT(published); i++) {
        float noise = height_at(params, published[i].v, published[i].u) + 0.5F;
        assert_float_equal(noise, published[i].noise, 3e-7F);
    }
}

static void unity_heights_are_the_classic_formulas_whatever_the_seed(void **state) {
    (void)state;
    static const struct {
        int32_t x, z;
        float height;
    } known[] = {{0, 0, 3.723870F},   {17, 42, 4.312849F},    {-17, 42, 4.312849F},
                 {42, 17, 6.272055F}, {-250, 130, 6.741616F}, {1234, -5678, 2.431216F}};
    sb_terrain_params params = plain_terrain();
    params.noise.kind = SB_NOISE_UNITY;
    for (size_t i = 0; i < SB_COUNT(known); i++) {
        params.seed = numbered_seed((int64_t)i);
        assert_float_equal(height_at(params, known[i].x, known[i].z), known[i].height, 1e-5F);
    }
}

static void the_permutation_is_perlins(void **state) {
    (void)state;
    bool seen[256] = {false};
    int checksum = 0;
    for (int i = 0; i < 256; i++) {
        assert_false(seen[sb_perlin_permutation[i]]);
        seen[sb_perlin_permutation[i]] = true;
        checksum += i * sb_perlin_permutation[i];
    }
    assert_int_equal(checksum, 4373588);
}

/* Perlin's own way to a corner's dot product, on the plane w = 0. */
static float perlin_corner(int cell_u, int cell_v, float u, float v) {
    const uint8_t *table = sb_perlin_permutation;
    int hash = table[table[(table[cell_u % 256] + cell_v) % 256]] % 16;
    float first = hash < 8 ? u : v;
    float second = hash == 12 || hash == 14 ? u : 0;
    second = hash < 4 ? v : second;
    return (hash & 1 ? -first : first) + (hash & 2 ? -second : second);
}

static float mathf_perlin_noise(float u, float v) {
    int cell_u = (int)fmodf(floorf(fabsf(u)), 256);
    int cell_v = (int)fmodf(floorf(fabsf(v)), 256);
    u = fabsf(u) - floorf(fabsf(u));
    v = fabsf(v) - floorf(fabsf(v));
    float sides[2];
    for (int i = 0; i < 2; i++) {
        float a = perlin_corner(cell_u, cell_v + i, u, v - (float)i);
        float b = perlin_corner(cell_u + 1, cell_v + i, u - 1, v - (float)i);
        sides[i] = a + u * u * u * (u * (6 * u - 15) + 10) * (b - a);
    }
    float noise = sides[0] + v * v * v * (v * (6 * v - 15) + 10) * (sides[1] - sides[0]);
    return (noise + 0.69F) / 1.483F;
}

static float classic_height(const sb_terrain_noise *noise, int64_t x, int64_t z) {
    float frequency = (float)sb_decimal_value(noise->frequency);
    float sum = -0.5F;
    for (int octave = 0; octave < noise->octaves; octave++) {
        float i = (float)(1 << octave);
        sum += fabsf(mathf_perlin_noise((float)z * frequency * i, (float)x * frequency * i)) / i;
    }
    return sum * (float)sb_decimal_value(noise->height);
}

static void unity_heights_have_the_bits_of_the_formula_in_float32(void **state) {
    (void)state;
    for (int number = 0; number < cases(600); number++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = varied_terrain(number);
        params.noise.kind = SB_NOISE_UNITY;
        params.noise.gain = SB_EXACT(0.5);
        params.noise.lacunarity = SB_EXACT(2);
        sb_terrain chunk = terrain_of(&params, &arena);
        for (int32_t i = 0; i < chunk.samples * chunk.samples; i++) {
            float expected =
                classic_height(&params.noise, chunk.origin_x + i % chunk.samples * params.step,
                               chunk.origin_z + i / chunk.samples * params.step);
            assert_true(chunk.heights[i] == expected);
        }
        sb_arena_free(&arena);
    }
}

/* The manual's seeded noise, in doubles and the usual way: four dot products and three blends. */
typedef struct plain_axis {
    uint32_t hashes[2];
    double fraction;
} plain_axis;

static plain_axis plain_place(sb_random *random, double frequency, int64_t coordinate) {
    __extension__ typedef unsigned __int128 wide;
    sb_random lines = {sb_random_bits(random)};
    uint64_t shift = sb_random_bits(random);
    wide position = (wide)(frequency * 0x1p64) * (wide)coordinate + shift;
    uint64_t cell = (uint64_t)(position >> 64);
    return (plain_axis){
        {(uint32_t)sb_random_at(lines, cell), (uint32_t)sb_random_at(lines, cell + 1)},
        (double)(uint64_t)position * 0x1p-64};
}

static double plain_noise(plain_axis x, plain_axis z) {
    double noise = 0;
    for (int corner = 0; corner < 4; corner++) {
        uint32_t hash = (x.hashes[corner % 2] ^ z.hashes[corner / 2]) * 0x9E3779B1U;
        hash = (hash ^ hash >> 15) * 0x85EBCA6BU;
        double t = (int32_t)(hash << 1) * 0x1p-31;
        double along_x = 1.553 * t - 0.553 * pow(t, 3);
        double along_z = (1 - 1.2247 * t * t + 0.2247 * pow(t, 4)) * (hash >> 31 ? -1 : 1);
        double offsets[2] = {x.fraction - (corner & 1), z.fraction - (corner >> 1)};
        double share = 1;
        for (int axis = 0; axis < 2; axis++) {
            double d = fabs(offsets[axis]);
            share *= 1 - (6 * pow(d, 5) - 15 * pow(d, 4) + 10 * pow(d, 3));
        }
        noise += share * ((int16_t)hash / 65536.0 + along_x * offsets[0] + along_z * offsets[1]);
    }
    return noise;
}

/* For a height of 1. */
static double plain_height(const sb_terrain_params *params, int64_t x, int64_t z) {
    sb_seed seed = sb_subseed(sb_seed_of(params->seed), "terrain/land", 0);
    double frequency = sb_decimal_value(params->noise.frequency);
    double sums[NOISE_KINDS] = {0};
    double weights = 0;
    double ridge_before = 1;
    for (int octave = 0; octave < params->noise.octaves; octave++) {
        sb_random random = sb_stream(seed, "terrain/octave", (uint64_t)octave);
        plain_axis column = plain_place(&random, frequency, x);
        double noise = plain_noise(column, plain_place(&random, frequency, z));
        double weight = pow(sb_decimal_value(params->noise.gain), octave);
        double ridge = pow(1 - fabs(noise), 2);
        sums[SB_NOISE_TURBULENCE] += weight * fabs(0.465 + 0.55 * noise);
        sums[SB_NOISE_FBM] += weight * noise / 1.22;
        sums[SB_NOISE_RIDGED] += weight * ridge * ridge_before;
        ridge_before = ridge;
        weights += weight;
        frequency *= sb_decimal_value(params->noise.lacunarity);
    }
    double sum = sums[params->noise.kind];
    return params->noise.kind == SB_NOISE_TURBULENCE ? sum - 0.5 : sum / weights;
}

static void seeded_heights_follow_the_manual(void **state) {
    (void)state;
    for (int number = 0; number < cases(2000); number++) {
        sb_terrain_params params = varied_terrain(number);
        if (params.noise.kind == SB_NOISE_UNITY) {
            continue;
        }
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain chunk = terrain_of(&params, &arena);
        for (int32_t i = 0; i < chunk.samples * chunk.samples; i += 41) {
            double expected =
                plain_height(&params, chunk.origin_x + i % chunk.samples * params.step,
                             chunk.origin_z + i / chunk.samples * params.step);
            double got = chunk.heights[i] / sb_decimal_value(params.noise.height);
            assert_true(fabs(got - expected) < 2e-5);
        }
        sb_arena_free(&arena);
    }
}

typedef struct moments {
    double count, a, b, aa, bb, ab;
} moments;

static void add_pair(moments *sums, double a, double b) {
    *sums = (moments){sums->count + 1,  sums->a + a,      sums->b + b,
                      sums->aa + a * a, sums->bb + b * b, sums->ab + a * b};
}

static double deviation(moments m) { return sqrt(m.aa / m.count - pow(m.a / m.count, 2)); }

static double correlation(moments m) {
    return (m.count * m.ab - m.a * m.b) /
           sqrt((m.count * m.aa - m.a * m.a) * (m.count * m.bb - m.b * m.b));
}

enum { SIDE = 256, LAST = SIDE - 1 };
typedef enum pairing { SAME_PLACE, MIRRORED_X, MIRRORED_Z, TRANSPOSED } pairing;

/* One octave of some 10,000 lattice cells, where unrelated noise correlates by about 0.01. */
static sb_terrain_params fine_noise(sb_terrain_noise_kind kind, int32_t cx, int32_t cz) {
    sb_terrain_params params = plain_terrain();
    params.noise = (sb_terrain_noise){kind, 1, SB_EXACT(0.4), SB_EXACT(1), 0, SB_EXACT(2)};
    params.size = LAST;
    params.cx = cx;
    params.cz = cz;
    return params;
}

static moments compare(sb_terrain_params first, sb_terrain_params second, pairing how) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    const float *a = terrain_of(&first, &arena).heights;
    const float *b = terrain_of(&second, &arena).heights;
    moments sums = {0};
    for (int z = 0; z < SIDE; z++) {
        for (int x = 0; x < SIDE; x++) {
            int partners[] = {z * SIDE + x, z * SIDE + LAST - x, (LAST - z) * SIDE + x,
                              x * SIDE + z};
            add_pair(&sums, a[z * SIDE + x], b[partners[how]]);
        }
    }
    sb_arena_free(&arena);
    return sums;
}

static void turbulence_has_the_mean_and_spread_of_unitys_noise(void **state) {
    (void)state;
    sb_terrain_params seeded = fine_noise(SB_NOISE_TURBULENCE, 0, 0);
    sb_terrain_params unity = fine_noise(SB_NOISE_UNITY, 0, 0);
    moments ours = compare(seeded, unity, SAME_PLACE);
    assert_true(fabs(ours.a / ours.count + 0.5 - 0.47) < 0.01);
    assert_true(fabs(deviation(ours) / deviation(compare(unity, seeded, SAME_PLACE)) - 1) < 0.05);
}

static double likeness(sb_terrain_noise_kind kind, int32_t cx, int32_t cz, pairing how) {
    return fabs(correlation(compare(fine_noise(kind, 0, 0), fine_noise(kind, cx, cz), how)));
}

static void only_unitys_noise_mirrors_and_repeats(void **state) {
    (void)state;
    assert_true(likeness(SB_NOISE_UNITY, -1, 0, MIRRORED_X) > 0.999);
    assert_true(likeness(SB_NOISE_UNITY, 0, -1, MIRRORED_Z) > 0.999);
    assert_true(likeness(SB_NOISE_UNITY, 128, 0, SAME_PLACE) > 0.999);
    assert_true(likeness(SB_NOISE_TURBULENCE, -1, 0, MIRRORED_X) < 0.05);
    assert_true(likeness(SB_NOISE_TURBULENCE, 0, -1, MIRRORED_Z) < 0.05);
    assert_true(likeness(SB_NOISE_TURBULENCE, 0, 0, TRANSPOSED) < 0.05);
    /* A lattice that wrapped at 2^n cells would repeat at one of these distances. */
    for (int power = 4; power < 30; power++) {
        sb_terrain_params here = fine_noise(SB_NOISE_TURBULENCE, 0, 0);
        here.step = 16;
        here.size = SB_TERRAIN_MAX_SIZE - here.step;
        here.noise.frequency = SB_EXACT(0.5);
        sb_terrain_params there = here;
        *(power % 2 == 0 ? &there.cx : &there.cz) = 1 << power;
        assert_true(fabs(correlation(compare(here, there, SAME_PLACE))) < 0.05);
    }
}

static void neighbouring_seeds_share_nothing(void **state) {
    (void)state;
    static const char *const seeds[] = {"0", "1", "2", "10", "world", "world ", "World"};
    for (size_t i = 1; i < SB_COUNT(seeds); i++) {
        sb_terrain_params first = fine_noise(SB_NOISE_FBM, 0, 0);
        sb_terrain_params second = first;
        first.seed = sb_text_of(seeds[i - 1]);
        second.seed = sb_text_of(seeds[i]);
        assert_true(fabs(correlation(compare(first, second, SAME_PLACE))) < 0.05);
    }
}

static void chunk_corners_vary_as_much_as_any_other_point(void **state) {
    (void)state;
    moments across_seeds = {0};
    moments across_chunks = {0};
    for (int i = 0; i < 1000; i++) {
        sb_terrain_params params = plain_terrain();
        add_pair(&across_chunks, height_at(params, i % 32 * 100, i / 32 * 100), 0);
        params.seed = numbered_seed(i);
        add_pair(&across_seeds, height_at(params, 0, 0), 0);
    }
    assert_true(fabs(deviation(across_chunks) - 1.97) < 0.25);
    assert_true(fabs(deviation(across_seeds) - 1.97) < 0.15);
}

/* The mean square of the rise over (east, north). */
static double roughness(sb_terrain_params params, int east, int north) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_terrain chunk = terrain_of(&params, &arena);
    moments sums = {0};
    for (int z = 0; z + north < chunk.samples; z++) {
        for (int x = 0; x + east < chunk.samples; x++) {
            const float *height = &chunk.heights[z * chunk.samples + x];
            add_pair(&sums, height[north * chunk.samples + east] - *height, 0);
        }
    }
    sb_arena_free(&arena);
    return sums.aa / sums.count;
}

static void the_edge_of_the_world_is_as_detailed_as_its_centre(void **state) {
    (void)state;
    sb_terrain_params centre = plain_terrain();
    centre.size = 1024;
    sb_terrain_params edge = centre;
    edge.cx = SB_TERRAIN_MAX_CHUNK;
    edge.cz = -SB_TERRAIN_MAX_CHUNK;
    assert_true(fabs(roughness(edge, 1, 0) / roughness(centre, 1, 0) - 1) < 0.05);
    assert_true(fabs(roughness(edge, 0, 1) / roughness(centre, 0, 1) - 1) < 0.05);
}

static void slopes_favour_no_direction(void **state) {
    (void)state;
    sb_terrain_params params = plain_terrain();
    params.size = 1024;
    double along_x = roughness(params, 5, 0);
    assert_true(fabs(roughness(params, 0, 5) / along_x - 1) < 0.05);
    assert_true(fabs(roughness(params, 3, 4) / along_x - 1) < 0.05);
}

static void ridges_do_not_follow_the_lattice(void **state) {
    (void)state;
    enum { CELL = 8, CELLS = 100 };
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_terrain_params params = fine_noise(SB_NOISE_RIDGED, 0, 0);
    params.noise.frequency = SB_DECIMAL_ONE / CELL;
    params.size = CELL * CELLS - 1;
    sb_terrain chunk = terrain_of(&params, &arena);
    /* The mean height at each place within a cell. Perlin's noise runs from 0.6 to 1. */
    double means[CELL * CELL] = {0};
    for (int i = 0; i < chunk.samples * chunk.samples; i++) {
        means[i / chunk.samples % CELL * CELL + i % CELL] +=
            (double)chunk.heights[i] / CELLS / CELLS;
    }
    for (size_t i = 0; i < SB_COUNT(means); i++) {
        assert_true(fabs(means[i] - 0.58) < 0.05);
    }
    sb_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unity_noise_gives_the_values_published_from_unity),
        cmocka_unit_test(unity_heights_are_the_classic_formulas_whatever_the_seed),
        cmocka_unit_test(the_permutation_is_perlins),
        cmocka_unit_test(unity_heights_have_the_bits_of_the_formula_in_float32),
        cmocka_unit_test(seeded_heights_follow_the_manual),
        cmocka_unit_test(turbulence_has_the_mean_and_spread_of_unitys_noise),
        cmocka_unit_test(only_unitys_noise_mirrors_and_repeats),
        cmocka_unit_test(neighbouring_seeds_share_nothing),
        cmocka_unit_test(chunk_corners_vary_as_much_as_any_other_point),
        cmocka_unit_test(the_edge_of_the_world_is_as_detailed_as_its_centre),
        cmocka_unit_test(slopes_favour_no_direction),
        cmocka_unit_test(ridges_do_not_follow_the_lattice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
