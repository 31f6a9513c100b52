/* Reading and writing doubles without the locale gives what the C locale gives. */
#include "support.h"

#include "base/random.h"
#include "real.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void assert_reads_as_strtod(const char *text) {
    char *end;
    char *expected_end;
    double value = real_read(text, &end);
    double expected = strtod(text, &expected_end);
    assert_memory_equal(&value, &expected, sizeof value);
    assert_ptr_equal(end, expected_end);
}

static void test_random_doubles_come_back(void **state) {
    (void)state;
    for (int i = 0; i < cases(20000); i++) {
        uint64_t bits = sb_mix((uint64_t)i);
        double value;
        memcpy(&value, &bits, sizeof value);
        if (isfinite(value)) {
            assert_true(real_read(real_write(value, REAL_GENERAL, 17).text, NULL) == value);
            assert_reads_as_strtod(real_write(value, REAL_SCIENTIFIC, i % 17).text);
        }
    }
}

static void test_edges(void **state) {
    (void)state;
    static const char *const texts[] = {"0",
                                        "-0",
                                        "-0.000",
                                        "2.125,",
                                        "1E+2]",
                                        "1e400",
                                        "-1e400",
                                        "1e-400",
                                        "5e-324",
                                        "0e99999999999999",
                                        "0.0012",
                                        "100",
                                        "1e99999999999999999999"};
    for (size_t i = 0; i < SB_COUNT(texts); i++) {
        assert_reads_as_strtod(texts[i]);
    }
    assert_string_equal(real_write(-2.125, REAL_FIXED, 1).text, "-2.1");
    assert_string_equal(real_write(1e21, REAL_GENERAL, 15).text, "1e+21");
}

/* 2^53 + 1 lies midway between two doubles, so the very last digit decides. */
static void test_a_far_digit_breaks_a_tie(void **state) {
    (void)state;
    static const char *const starts[] = {"9007199254740993.", "0.", "1"};
    for (int zeros = 740; zeros < 800; zeros++) {
        for (size_t i = 0; i < 2 * SB_COUNT(starts); i++) {
            char text[900];
            (void)snprintf(text, sizeof text, "%s%0*de%d", starts[i / 2], zeros, (int)(i % 2),
                           (int[]){0, zeros, -zeros}[i / 2]);
            assert_reads_as_strtod(text);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_doubles_come_back),
        cmocka_unit_test(test_edges),
        cmocka_unit_test(test_a_far_digit_breaks_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
