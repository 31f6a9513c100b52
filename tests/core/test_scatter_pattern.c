/* Scatter's endless pattern, with no ground under it. */
#include "ground_cases.h"
#include "views/scatter/pattern.h"

#include <math.h>
#include <stdlib.h>

enum { SPACING = SB_PATTERN_SPACING, ALL_RANKS = 1000000, BLOCK = 4096 };

static sb_pattern_points find(sb_arena *arena, uint64_t seed, sb_pattern_area area, int32_t ranks) {
    sb_pattern *pattern = sb_pattern_create(area.width, arena);
    assert_non_null(pattern);
    return sb_pattern_find(pattern, (sb_seed){seed}, area, ranks);
}

static sb_pattern_area square(int32_t spacings) {
    return (sb_pattern_area){.width = spacings * SPACING, .depth = spacings * SPACING};
}

/* The rules as docs/rules/ground.md gives them, with every dart compared with every other. */

typedef struct dart {
    int64_t x, z;
    uint64_t key;
} dart;

enum { MOST_DARTS = 60000 };

typedef struct darts {
    dart items[MOST_DARTS];
    size_t count;
} darts;

static const struct {
    int64_t radius;
    int mean;
} rounds[] = {{3584, 1},  {2560, 3},  {1792, 6},  {1344, 16},
              {1152, 24}, {1024, 32}, {1024, 80}, {1024, 200}};

static uint32_t poisson(int mean, uint64_t bits) {
    double left = (double)(bits >> 32) * 0x1p-32;
    double chance = exp(-mean);
    uint32_t count = 0;
    while (left >= chance) {
        left -= chance;
        chance *= (double)mean / ++count;
    }
    return count;
}

static dart dart_of(uint64_t key, int64_t block_x, int64_t block_z, uint32_t number) {
    uint32_t bits = (uint32_t)key + number * 0x9E3779B9U;
    bits = (bits ^ (bits >> 16)) * 0x21F0AAADU ^ (uint32_t)(key >> 32);
    bits = (bits ^ (bits >> 15)) * 0x735A2D97U;
    bits ^= bits >> 15;
    return (dart){block_x * BLOCK + bits % BLOCK, block_z * BLOCK + (bits >> 20),
                  sb_random_at((sb_random){key}, number)};
}

/* How many of `others` lie within `radius`, with at least that priority. */
static int count_near(const darts *others, dart at, int64_t radius, uint64_t priority) {
    int count = 0;
    for (const dart *other = others->items; other < others->items + others->count; other++) {
        int64_t x = other->x - at.x;
        int64_t z = other->z - at.z;
        count += x * x + z * z <= radius * radius && other->key >> 33 >= priority;
    }
    return count;
}

static void play_plainly(sb_seed seed, size_t round, int64_t block, int64_t reach, darts *points) {
    static darts survivors;
    survivors.count = 0;
    sb_random stream = sb_stream(seed, "scatter/round", round);
    for (int64_t z = block - reach; z <= block + reach; z++) {
        for (int64_t x = block - reach; x <= block + reach; x++) {
            uint64_t key =
                sb_random_at((sb_random){sb_random_at(stream, (uint64_t)z)}, (uint64_t)x);
            for (uint32_t i = poisson(rounds[round].mean, sb_mix(key)); i-- > 0;) {
                dart thrown = dart_of(key, x, z, i);
                if (count_near(points, thrown, rounds[round].radius, 0) == 0) {
                    survivors.items[survivors.count++] = thrown;
                }
            }
        }
    }
    for (const dart *each = survivors.items; each < survivors.items + survivors.count; each++) {
        if (count_near(&survivors, *each, rounds[round].radius, each->key >> 33) == 1) {
            points->items[points->count++] = *each;
        }
    }
}

static void it_follows_the_written_rules(void **state) {
    enum { SIDE = 3 * BLOCK, REACH = 8 };
    static const int64_t blocks[] = {0, -INT64_C(1000000000000)};
    static darts plain;
    for (size_t number = 0; number < SB_COUNT(blocks); number++) {
        plain.count = 0;
        for (size_t round = 0; round < SB_COUNT(rounds); round++) {
            play_plainly((sb_seed){number}, round, blocks[number], REACH, &plain);
        }
        int64_t corner = (blocks[number] - 1) * BLOCK;
        sb_pattern_points points = find(((sb_context *)*state)->arena, number,
                                        (sb_pattern_area){corner, corner, SIDE, SIDE}, ALL_RANKS);
        size_t inside = 0;
        for (const dart *each = plain.items; each < plain.items + plain.count; each++) {
            inside += each->x >= corner && each->x < corner + SIDE && each->z >= corner &&
                      each->z < corner + SIDE;
        }
        assert_int_equal(points.count, inside);
        for (size_t i = 0; i < points.count; i++) {
            dart found = {.x = corner + points.items[i].x, .z = corner + points.items[i].z};
            assert_int_equal(count_near(&plain, found, 0, 0), 1);
        }
    }
}

/* Discs that are dropped at random until no more fit cover this share of a plane. */
#define JAMMED_COVER 0.547069

static void a_full_layer_reaches_85_percent_of_the_densest_random_packing(void **state) {
    enum { SIDE = 128, SEEDS = 8 };
    double count = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        count += (double)find(((sb_context *)*state)->arena, seed, square(SIDE), ALL_RANKS).count;
    }
    double density = count / (SEEDS * SIDE * SIDE);
    double share = density * M_PI / 4 / JAMMED_COVER;
    print_message("It packs %.1f%% of the densest random packing.\n", 100 * share);
    assert_true(share >= 0.85);
    assert_true(fabs(density / SB_PATTERN_DENSITY - 1) < 0.01);
}

static void the_count_follows_the_density(void **state) {
    sb_arena *arena = ((sb_context *)*state)->arena;
    double full = (double)find(arena, 1, square(128), ALL_RANKS).count;
    for (int32_t ranks = 0; ranks < ALL_RANKS; ranks += ALL_RANKS / 20) {
        double share = (double)find(arena, 1, square(128), ranks).count / full;
        assert_true(fabs(share - (double)ranks / ALL_RANKS) < 0.015);
    }
}

/* Random thinning would leave pairs one spacing apart. */
static void a_sparse_layer_is_still_even(void **state) {
    sb_pattern_points points = find(((sb_context *)*state)->arena, 2, square(128), ALL_RANKS / 10);
    for (size_t i = 0; i < points.count; i++) {
        for (size_t j = 0; j < i; j++) {
            assert_true(hypot(points.items[i].x - points.items[j].x,
                              points.items[i].z - points.items[j].z) > 2.5 * SPACING);
        }
    }
}

/* Waves run up to two to a spacing, on a square of SIDE spacings. That takes in the blocks'
 * lattice, at every sixteenth wave, and its first eight harmonics. */
enum { SIDE = 64, WAVES = 2 * SIDE + 1, RINGS = 2 * WAVES };

typedef struct spectrum {
    double power[WAVES][WAVES];
} spectrum;

/* Adds the periodogram, in which independent points have a mean of 1. */
static void add_periodogram(sb_pattern_points points, double weight, spectrum *sum) {
    static spectrum real;
    static spectrum imaginary;
    real = imaginary = (spectrum){0};
    for (size_t i = 0; i < points.count; i++) {
        double x = 2 * M_PI * points.items[i].x / (SIDE * SPACING);
        double z = 2 * M_PI * points.items[i].z / (SIDE * SPACING);
        double cosines[WAVES];
        double sines[WAVES];
        for (int u = 0; u < WAVES; u++) {
            cosines[u] = cos(u * x);
            sines[u] = sin(u * x);
        }
        for (int v = 0; v < WAVES; v++) {
            double cosine = cos(v * z);
            double sine = sin(v * z);
            for (int u = 0; u < WAVES; u++) {
                real.power[v][u] += cosines[u] * cosine - sines[u] * sine;
                imaginary.power[v][u] += sines[u] * cosine + cosines[u] * sine;
            }
        }
    }
    for (int v = 0; v < WAVES; v++) {
        for (int u = 0; u < WAVES; u++) {
            sum->power[v][u] += weight / (double)points.count *
                                (pow(real.power[v][u], 2) + pow(imaginary.power[v][u], 2));
        }
    }
}

/* The most that any wave's power is of the mean of those as long as it. */
static double highest_spike(const spectrum *of) {
    double sums[RINGS] = {0};
    double counts[RINGS] = {0};
    for (int i = 1; i < WAVES * WAVES; i++) {
        div_t wave = div(i, WAVES);
        sums[(int)hypot(wave.quot, wave.rem)] += of->power[wave.quot][wave.rem];
        counts[(int)hypot(wave.quot, wave.rem)]++;
    }
    double highest = 0;
    for (int i = 1; i < WAVES * WAVES; i++) {
        div_t wave = div(i, WAVES);
        int ring = (int)hypot(wave.quot, wave.rem);
        highest = fmax(highest, of->power[wave.quot][wave.rem] * counts[ring] / sums[ring]);
    }
    return highest;
}

/* With 12 seeds, chance alone lifts one of the waves to about 2.6 times its ring. */
static void the_spectrum_is_blue_and_has_no_spike(void **state) {
    enum { SEEDS = 12 };
    static spectrum full;
    static spectrum sparse;
    static spectrum gridded;
    sb_arena *arena = ((sb_context *)*state)->arena;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        add_periodogram(find(arena, seed, square(SIDE), ALL_RANKS), 1.0 / SEEDS, &full);
        sb_pattern_points points = find(arena, seed, square(SIDE), ALL_RANKS / 5);
        add_periodogram(points, 1.0 / SEEDS, &sparse);
        /* What the test must notice: points that shun a tenth of each block. */
        for (size_t i = 0; i < points.count; i++) {
            ((sb_pattern_point *)points.items)[i].x -= points.items[i].x % BLOCK / 10;
        }
        add_periodogram(points, 1.0 / SEEDS, &gridded);
    }
    print_message("The highest spikes are %.2f and %.2f times their rings.\n", highest_spike(&full),
                  highest_spike(&sparse));
    assert_true(highest_spike(&full) < 3.2 && highest_spike(&sparse) < 3.2);
    assert_true(highest_spike(&gridded) > 5);
    for (int wave = 1; wave < SIDE / 4; wave++) {
        assert_true(full.power[wave][0] < 0.3 && full.power[0][wave] < 0.3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_the_written_rules),
        cmocka_unit_test(a_full_layer_reaches_85_percent_of_the_densest_random_packing),
        cmocka_unit_test(the_count_follows_the_density),
        cmocka_unit_test(a_sparse_layer_is_still_even),
        cmocka_unit_test(the_spectrum_is_blue_and_has_no_spike),
    };
    return cmocka_run_group_tests(tests, ground_context_create, ground_context_destroy);
}
