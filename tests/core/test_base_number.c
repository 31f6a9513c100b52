/* Exact decimals to and from text. */
#include "support.h"

#include "base/random.h"

#include <stdio.h>

typedef struct reading {
    const char *text;
    int64_t value;
} reading;

enum { UNTOUCHED = 77 };

static void assert_reads(const reading *readings, size_t count, int places, sb_number_result want) {
    for (const reading *each = readings; each < readings + count; each++) {
        int64_t value = UNTOUCHED;
        sb_number_result result = sb_number_parse(sb_text_of(each->text), places, &value);
        if (result != want || value != each->value) {
            fail_msg("\"%s\" gave result %d and %lld", each->text, result, (long long)value);
        }
    }
}

static void assert_refuses(const char *const *texts, size_t count, sb_number_result want) {
    for (size_t i = 0; i < count; i++) {
        assert_reads(&(reading){texts[i], UNTOUCHED}, 1, 0, want);
    }
}

static void whole_numbers_are_read_as_clients_print_them(void **state) {
    (void)state;
    static const reading readings[] = {
        {"12", 12},
        {"12.0", 12},
        {"12,0", 12},
        {"12.", 12},
        {"+12", 12},
        {"0012", 12},
        {"-0", 0},
        {"1e2", 100},
        {"1E+07", 10000000},
        {"1E 07", 10000000},
        {"1200e-2", 12},
        {"0e999999", 0},
        {" \t12\r\n", 12},
        {"\u00A012\u202F", 12},
        {"\u22125", -5},
        {"1.000", 1},
        {"12.000000000000000000000000", 12},
        {"9007199254740993", 9007199254740993},
        {"9223372036854775807", INT64_MAX},
        {"-9223372036854775807", -INT64_MAX},
    };
    assert_reads(readings, SB_COUNT(readings), 0, SB_NUMBER_EXACT);
}

static void decimals_are_exact_in_any_locale(void **state) {
    (void)state;
    static const reading readings[] = {
        {"0.1", 100000},          {".5", 500000},
        {"0,5", 500000},          {"0\u066B5", 500000},
        {"-1,25", -1250000},      {"0,125", 125000},
        {"1234,567", 1234567000}, {"1,0005", 1000500},
        {"1,500e0", 1500000},     {"1e-6", 1},
        {"3E\u221202", 30000},    {"4096000004096.000001", 4096000004096000001},
    };
    assert_reads(readings, SB_COUNT(readings), SB_DECIMAL_PLACES, SB_NUMBER_EXACT);
}

static void extra_places_round_half_away_from_zero(void **state) {
    (void)state;
    static const reading readings[] = {
        {"0.0000005", 1},
        {"-0.0000005", -1},
        {"0.00000049", 0},
        {"0.9999995", 1000000},
        {"0.30000000000000004", 300000},
        {"1e-400", 0},
        {"1e-99999999999999999999", 0},
        {"0.12345649999999999999999999", 123456},
        {"4096000004096.0000015", 4096000004096000002},
    };
    assert_reads(readings, SB_COUNT(readings), SB_DECIMAL_PLACES, SB_NUMBER_ROUNDED);
    assert_reads(&(reading){"12.5", 13}, 1, 0, SB_NUMBER_ROUNDED);
}

static void a_float32_in_full_means_its_shortest_form(void **state) {
    (void)state;
    static const reading readings[] = {
        {"20.299999237060547", 20300000}, {"-20,299999237060547", -20300000},
        {"0.029999999329447746", 30000},  {"1234.5677490234375", 1234567700},
        {"20.2999991", 20299999}, /* No float32 prints so. */
    };
    assert_reads(readings, SB_COUNT(readings), SB_DECIMAL_PLACES, SB_NUMBER_ROUNDED);
    assert_reads(&(reading){"20.299999", 20299999}, 1, SB_DECIMAL_PLACES, SB_NUMBER_EXACT);

    for (int hundredths = 1; hundredths < cases(200000); hundredths++) {
        char text[32];
        (void)snprintf(text, sizeof text, "%.17g", (double)(float)(hundredths / 100.0));
        int64_t value = 0;
        assert_in_range(sb_number_parse(sb_text_of(text), SB_DECIMAL_PLACES, &value),
                        SB_NUMBER_EXACT, SB_NUMBER_ROUNDED);
        assert_int_equal(value, hundredths * (SB_DECIMAL_ONE / 100));
    }
}

static void nothing_is_guessed_at(void **state) {
    (void)state;
    static const char *const ambiguous[] = {"1,000", "-12,345", "999,999"};
    static const char *const large[] = {"9223372036854775808", "1e19", "1e99999999999999999999",
                                        "9223372036854775807.5", "123456789012345678901234567890"};
    static const char *const malformed[] = {
        "",    " ",    "-",     ".",         "e5",      "1e",    "1e+",
        "--1", "+-1",  "1 000", "1,000,000", "1,000.5", "1.2.3", ",5",
        "5,",  "0x10", "NaN",   "Infinity",  "12f",     "1_000", "\xFF"};
    assert_refuses(ambiguous, SB_COUNT(ambiguous), SB_NUMBER_AMBIGUOUS);
    assert_refuses(large, SB_COUNT(large), SB_NUMBER_TOO_LARGE);
    assert_refuses(malformed, SB_COUNT(malformed), SB_NUMBER_MALFORMED);

    int64_t value;
    assert_int_equal(sb_number_parse((sb_text){"1\0", 2}, 0, &value), SB_NUMBER_MALFORMED);
    assert_int_equal(sb_number_parse((sb_text){0}, 0, &value), SB_NUMBER_MALFORMED);
}

static void numbers_are_written_in_their_shortest_plain_form(void **state) {
    (void)state;
    static const reading readings[] = {
        {"0", 0},
        {"3", 3000000},
        {"100", 100000000},
        {"-0.25", -250000},
        {"0.000001", 1},
        {"10.01", 10010000},
        {"9223372036854.775807", INT64_MAX},
        {"-9223372036854.775808", INT64_MIN},
    };
    for (size_t i = 0; i < SB_COUNT(readings); i++) {
        sb_number_text written = sb_decimal_text(readings[i].value);
        assert_string_equal(written.text, readings[i].text);
    }
}

static void what_is_written_reads_back(void **state) {
    (void)state;
    sb_random random = {1};
    for (int i = 0; i < cases(200000); i++) {
        int64_t number = (int64_t)(sb_random_bits(&random) >> sb_random_between(&random, 1, 63));
        number = i % 2 == 0 ? number : -number;
        int places = sb_random_between(&random, 0, SB_DECIMAL_PLACES);
        char text[SB_NUMBER_SIZE];
        size_t size = (size_t)(sb_number_write(text, number, places) - text);
        int64_t read = 0;
        assert_int_equal(sb_number_parse((sb_text){text, size}, places, &read), SB_NUMBER_EXACT);
        assert_int_equal(read, number);
    }
}

static void doubles_round_half_away_from_zero(void **state) {
    (void)state;
    assert_int_equal(sb_number_round(2.5, 0), 3);
    assert_int_equal(sb_number_round(-0.125, 2), -13);
    assert_int_equal(sb_number_round(-0.0004, 3), 0);
    assert_int_equal(sb_number_round(1.000000001, 9), 1000000001);
    assert_int_equal(SB_EXACT(-0.03), -30000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_numbers_are_read_as_clients_print_them),
        cmocka_unit_test(decimals_are_exact_in_any_locale),
        cmocka_unit_test(extra_places_round_half_away_from_zero),
        cmocka_unit_test(a_float32_in_full_means_its_shortest_form),
        cmocka_unit_test(nothing_is_guessed_at),
        cmocka_unit_test(numbers_are_written_in_their_shortest_plain_form),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(doubles_round_half_away_from_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
