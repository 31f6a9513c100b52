/* The JSON writer's fast runs of numbers must give the bytes of writing them one at a time. */
#include "support.h"

#include "base/random.h"
#include "json_writer.h"

#include <math.h>

enum { MOST = 700 }; /* Several of the writer's batches. */

/* Two documents with a list open: one for runs and one for single numbers. */
typedef struct rivals {
    buffer fast_bytes, slow_bytes;
    json_writer fast_writer, slow_writer;
    sb_document *fast, *slow;
} rivals;

static void open_both(rivals *both) {
    *both = (rivals){.fast = &both->fast_writer.document, .slow = &both->slow_writer.document};
    both->fast_writer = json_writer_make(&both->fast_bytes);
    both->slow_writer = json_writer_make(&both->slow_bytes);
    sb_open_list(both->fast, NULL);
    sb_open_list(both->slow, NULL);
}

static void assert_alike(rivals *both) {
    sb_put_integer(both->fast, NULL, 0);
    sb_put_integer(both->slow, NULL, 0);
    assert_string_equal(buffer_string(&both->fast_bytes), buffer_string(&both->slow_bytes));
    buffer_free(&both->fast_bytes);
    buffer_free(&both->slow_bytes);
}

static void put_floats(rivals *both, const float *values, size_t count, int places) {
    both->fast->floats(both->fast, values, count, places);
    for (size_t i = 0; i < count; i++) {
        sb_put_real(both->slow, NULL, values[i], places);
    }
}

static void floats_of_any_size_and_places_match(void **state) {
    (void)state;
    sb_random random = {1};
    for (int number = 0; number < cases(4000); number++) {
        rivals both;
        open_both(&both);
        for (int call = 0; call < 2; call++) {
            float values[MOST];
            size_t count = sb_random_below(&random, number % 4 == 0 ? 3 : MOST);
            double size = ldexp(1, sb_random_between(&random, -32, 32));
            for (size_t i = 0; i < count; i++) {
                values[i] = (float)((2 * sb_random_unit(&random) - 1) * size);
            }
            put_floats(&both, values, count, number % 10);
        }
        assert_alike(&both);
    }
}

static void halves_carries_and_zeros_match(void **state) {
    (void)state;
    static const float marks[] = {0,      0.0005F, 0.125F,    0.5F, 0.9995F, 1.000001F,
                                  1.001F, 2.5F,    10,        100,  500,     999.9995F,
                                  1000,   1000.5F, 999999.5F, 1e6F, 5e8F,    1e9F};
    for (int places = 0; places <= 9; places++) {
        rivals both;
        open_both(&both);
        for (size_t i = 0; i < SB_COUNT(marks); i++) {
            float around[] = {nextafterf(marks[i], 0), marks[i], nextafterf(marks[i], INFINITY)};
            for (size_t j = 0; j < SB_COUNT(around); j++) {
                put_floats(&both, (float[]){around[j], -around[j]}, 2, places);
            }
        }
        assert_alike(&both);
    }
}

static void integers_and_bytes_match(void **state) {
    (void)state;
    sb_random random = {2};
    for (int number = 0; number < cases(1000); number++) {
        int32_t integers[MOST];
        uint8_t bytes[MOST];
        size_t count = sb_random_below(&random, MOST);
        int32_t bound = INT32_MAX >> number % 31;
        rivals both;
        open_both(&both);
        for (size_t i = 0; i < count; i++) {
            integers[i] = i == 1 ? -bound - 1 : sb_random_between(&random, -bound, bound);
            bytes[i] = (uint8_t)integers[i];
            sb_put_integer(both.slow, NULL, integers[i]);
        }
        for (size_t i = 0; i < count; i++) {
            sb_put_integer(both.slow, NULL, bytes[i]);
        }
        both.fast->integers(both.fast, integers, count);
        both.fast->bytes(both.fast, bytes, count);
        assert_alike(&both);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floats_of_any_size_and_places_match),
        cmocka_unit_test(halves_carries_and_zeros_match),
        cmocka_unit_test(integers_and_bytes_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
