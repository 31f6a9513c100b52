/* Random streams. Every draw here is fixed, so a statistical test never fails by chance. */
#include "support.h"

#include "base/random.h"

#include <math.h>

enum { SIDE = 16, CELLS = SIDE * SIDE, DRAWS = 100 * CELLS };

/* Chi-squared within five standard deviations: too even is as wrong as too lumpy. */
static void assert_uniform(const int *counts, int cells) {
    double expected = (double)DRAWS / cells;
    double sum = 0;
    for (int i = 0; i < cells; i++) {
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    assert_true(fabs(sum - (cells - 1)) < 5 * sqrt(2.0 * (cells - 1)));
}

static void splitmix64_gives_its_published_values(void **state) {
    (void)state;
    sb_random random = {1234567};
    assert_int_equal(sb_random_bits(&random), UINT64_C(6457827717110365317));
    assert_int_equal(sb_random_bits(&random), UINT64_C(3203168211198807973));
    assert_int_equal(sb_random_bits(&random), UINT64_C(9817491932198370423));
}

/* All content hangs on these. */
static void seeds_and_streams_keep_their_values(void **state) {
    (void)state;
    assert_int_equal(sb_seed_of(sb_text_of("alpha")).key, UINT64_C(0xC537BE0990F6BC44));
    assert_int_equal(sb_seed_of(sb_text_of("0")).key, UINT64_C(0x2FB918199395E47F));
    assert_int_equal(sb_seed_of(sb_text_of("caf\u00E9 au lait")).key, UINT64_C(0x97F1FFC230B00018));
    sb_random random = sb_stream(sb_seed_of(sb_text_of("alpha")), "test/pinned", 7);
    assert_int_equal(sb_random_at(random, 1), UINT64_C(0xF8C2537349E3CB59));
    assert_int_equal(sb_random_bits(&random), UINT64_C(0xDD7BDE57B20B4728));
    assert_true(sb_random_unit(&random) == (double)(UINT64_C(0xF8C2537349E3CB59) >> 11) * 0x1p-53);
    assert_int_equal(sb_random_below(&random, 1000), 430);
}

static void padding_does_not_join_two_seeds(void **state) {
    (void)state;
    static const char text[24] = "a";
    for (size_t size = 1; size < sizeof text; size++) {
        assert_int_not_equal(sb_seed_of((sb_text){text, size}).key,
                             sb_seed_of((sb_text){text, size + 1}).key);
    }
}

static void ranges_and_units_are_uniform(void **state) {
    (void)state;
    sb_random random = {0};
    int between[101] = {0};
    int units[CELLS] = {0};
    for (int i = 0; i < DRAWS; i++) {
        int32_t offset = sb_random_between(&random, -50, 50) + 50;
        assert_in_range(offset, 0, 100);
        between[offset]++;
        units[(int)(sb_random_unit(&random) * CELLS)]++;
    }
    assert_uniform(between, SB_COUNT(between));
    assert_uniform(units, CELLS);
    assert_int_equal(sb_random_below(&random, 1), 0);
    assert_int_equal(sb_random_between(&random, INT32_MAX, INT32_MAX), INT32_MAX);
}

/* Without rejection, this bound would give multiples of three twice their share. */
static void a_huge_bound_has_no_bias(void **state) {
    (void)state;
    sb_random random = {0};
    int counts[3 * SIDE] = {0};
    for (int i = 0; i < DRAWS; i++) {
        counts[sb_random_below(&random, UINT64_C(3) << 62) % SB_COUNT(counts)]++;
    }
    assert_uniform(counts, SB_COUNT(counts));
}

typedef struct stream_key {
    int seed;
    const char *name;
    uint64_t index;
    uint64_t position;
} stream_key;

static uint64_t draw(stream_key key, int seed_offset) {
    sb_seed seed = sb_seed_of(numbered_seed(key.seed + seed_offset));
    return sb_random_at(sb_stream(seed, key.name, key.index), key.position);
}

/* Over the seeds 0, 1, 2 and on, every four bits of the two draws are jointly uniform. */
static void assert_independent(stream_key a, stream_key b) {
    int counts[64 / 4][CELLS] = {0};
    for (int seed = 0; seed < DRAWS; seed++) {
        uint64_t first = draw(a, seed);
        uint64_t second = draw(b, seed);
        for (size_t part = 0; part < SB_COUNT(counts); part++, first >>= 4, second >>= 4) {
            counts[part][first % SIDE * SIDE + second % SIDE]++;
        }
    }
    for (size_t part = 0; part < SB_COUNT(counts); part++) {
        assert_uniform(counts[part], CELLS);
    }
}

static void neighbouring_streams_share_nothing(void **state) {
    (void)state;
    static const stream_key neighbours[] = {
        {1, "test/a", 1, 1},
        {0, "test/b", 1, 1},
        {0, "test/a", 2, 1},
        {0, "test/a", 1, 2},
        /* One stream must not be another, shifted. */
        {1, "test/a", 0, 1},
        {1, "test/a", 1, 0},
        {0, "test/a", 2, 0},
        {0, "test/a", 0, 2},
    };
    for (size_t i = 0; i < SB_COUNT(neighbours); i++) {
        assert_independent((stream_key){0, "test/a", 1, 1}, neighbours[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(splitmix64_gives_its_published_values),
        cmocka_unit_test(seeds_and_streams_keep_their_values),
        cmocka_unit_test(padding_does_not_join_two_seeds),
        cmocka_unit_test(ranges_and_units_are_uniform),
        cmocka_unit_test(a_huge_bound_has_no_bias),
        cmocka_unit_test(neighbouring_streams_share_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
