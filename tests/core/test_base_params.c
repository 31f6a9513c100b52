/* Parameter tables, on a toy generator with a row of every kind. */
#include "support.h"

#include "url.h"

typedef struct spot {
    int32_t x;
} spot;

typedef struct toy_params {
    sb_text seed;
    int32_t version, count, shape;
    sb_decimal low, high;
    bool loud;
    SB_LIST_OF(spot) spots;
    int32_t extra;
} toy_params;

static const sb_param spot_rows[] = {
    {.name = "x", .kind = SB_INTEGER, SB_FIELD(spot, x), .max = 9}};
static const sb_table spot_table = SB_TABLE(spot, spot_rows);
static const char *const shapes[] = {"box", "ring", "star", NULL};

static const sb_param rows[] = {
    SB_COMMON_ROWS(toy_params, 1),
    {.name = "count",
     .kind = SB_INTEGER,
     SB_FIELD(toy_params, count),
     .min = -5,
     .max = 100,
     .fallback = 12},
    {.name = "shape", .kind = SB_CHOICE, SB_FIELD(toy_params, shape), .choices = shapes},
    {.name = "low",
     .kind = SB_DECIMAL,
     SB_FIELD(toy_params, low),
     .max = SB_EXACT(50),
     .fallback = SB_EXACT(0.5)},
    {.name = "high",
     .kind = SB_DECIMAL,
     SB_FIELD(toy_params, high),
     .max = SB_EXACT(50),
     .follows = "low"},
    {.name = "loud", .kind = SB_BOOLEAN, SB_FIELD(toy_params, loud)},
    {.name = "spots",
     .kind = SB_LIST,
     SB_FIELD(toy_params, spots),
     .max = 3,
     .element = &spot_table},
    {.name = "extra",
     .kind = SB_INTEGER,
     SB_FIELD(toy_params, extra),
     .max = 9,
     .fallback = 4,
     .late = true},
};

static sb_status document(const void *params, sb_context *context, sb_document *out) {
    (void)context;
    sb_put_integer(out, "twice", 2 * ((const toy_params *)params)->count);
    return SB_OK;
}

static sb_cost estimate(const void *params, sb_format format) {
    (void)params;
    (void)format;
    return (sb_cost){1, 100};
}

static const sb_generator toy = {.name = "toy",
                                 .params = SB_TABLE(toy_params, rows),
                                 .estimate = estimate,
                                 .document = document};

static sb_problems problems;

static toy_params defaults(void) {
    toy_params params;
    sb_table_defaults(&toy.params, &params);
    params.seed = sb_text_of("a");
    problems.count = 0;
    return params;
}

static sb_status parse(const char *name, const char *text, sb_value *out) {
    problems.count = 0;
    const sb_param *row = sb_table_find(&toy.params, sb_text_of(name));
    return sb_param_parse(row, (sb_place){0}, sb_text_of(text), out, &problems);
}

static void assert_url(toy_params params, const char *expected) {
    buffer url = {0};
    assert_ok(sb_table_check(&toy.params, &params, NULL));
    url_write(&url, &(sb_request){&toy, &params, SB_FORMAT_JSON});
    assert_string_equal(buffer_string(&url), expected);
    buffer_free(&url);
}

static void each_kind_is_read_as_clients_print_it(void **state) {
    (void)state;
    static const struct {
        const char *name, *text;
        int64_t number;
    } readings[] = {{"count", "12.0", 12},  {"count", "-5", -5},    {"count", " 1e2 ", 100},
                    {"shape", " STAR ", 2}, {"low", "0,5", 500000}, {"low", "0.1234567", 123457},
                    {"loud", "True", 1},    {"loud", "FALSE", 0},   {"loud", "1", 1},
                    {"loud", "0", 0},       {"loud", "yes", 1},     {"loud", "no", 0},
                    {"loud", "on", 1},      {"loud", "off", 0}};
    sb_value value;
    for (size_t i = 0; i < SB_COUNT(readings); i++) {
        assert_ok(parse(readings[i].name, readings[i].text, &value));
        assert_int_equal(value.number, readings[i].number);
    }
    assert_ok(parse("seed", " 1.0 ", &value));
    assert_true(sb_text_equal((sb_text){value.data, value.count}, sb_text_of(" 1.0 ")));
}

static void a_refusal_says_what_is_taken_and_what_came(void **state) {
    (void)state;
    static const struct {
        const char *name, *text, *message;
    } refusals[] = {
        {"count", "101", "count must be a whole number from -5 to 100; got 101."},
        {"count", "-6", "got -6."},
        {"count", "4294967297", "got 4294967297."},
        {"count", "1.5", "got \"1.5\"."},
        {"low", "1,000", "ambiguous"},
        {"low", "50.000001", "low must be a number from 0 to 50; got 50.000001."},
        {"shape", "1", "shape must be box, ring or star; got \"1\"."},
        {"loud", "2", "true or false"},
        {"seed", "", "got 0 bytes."},
        {"seed", "\xC3", "got \"\\xC3\"."},
    };
    for (size_t i = 0; i < SB_COUNT(refusals); i++) {
        sb_value value;
        assert_int_equal(parse(refusals[i].name, refusals[i].text, &value), SB_INVALID);
        assert_int_equal(problems.count, 1);
        assert_string_equal(problems.items[0].param, refusals[i].name);
        assert_non_null(strstr(problems.items[0].message, refusals[i].message));
    }
}

static void a_struct_has_every_bad_value_reported(void **state) {
    (void)state;
    static const spot spots[] = {{9}, {10}, {11}, {0}};
    toy_params params = defaults();
    params.count = -6;
    params.shape = 3;
    params.spots.items = spots;
    params.spots.count = 3;
    assert_int_equal(sb_table_check(&toy.params, &params, &problems), SB_INVALID);
    assert_int_equal(problems.count, 3);
    assert_string_equal(problems.items[2].message,
                        "spots[1].x must be a whole number from 0 to 9; got 10.");

    params.spots.count = 4;
    for (int i = 0; i < SB_MAX_PROBLEMS; i++) {
        assert_int_equal(sb_table_check(&toy.params, &params, &problems), SB_INVALID);
    }
    assert_non_null(strstr(problems.items[5].message, "got 4 items"));
    assert_int_equal(problems.count, SB_MAX_PROBLEMS);
}

static void a_follower_takes_its_leaders_value_until_it_is_set(void **state) {
    (void)state;
    toy_params params = defaults();
    params.low = SB_EXACT(7);
    assert_ok(sb_table_check(&toy.params, &params, NULL));
    assert_int_equal(params.high, SB_EXACT(7));
    assert_url(params, "/v1/toy?seed=a&low=7");
    params.high = 0;
    assert_url(params, "/v1/toy?seed=a&low=7&high=0");
}

static void lists_are_equal_by_their_items(void **state) {
    (void)state;
    const sb_param *row = sb_table_find(&toy.params, sb_text_of("spots"));
    static const spot spots[] = {{1}, {2}, {1}, {2}, {1}, {3}};
    sb_value first = {.data = spots, .count = 2};
    assert_true(sb_param_equal(row, first, (sb_value){.data = spots + 2, .count = 2}));
    assert_false(sb_param_equal(row, first, (sb_value){.data = spots + 4, .count = 2}));
    assert_false(sb_param_equal(row, first, (sb_value){.data = spots, .count = 1}));
}

static void a_late_parameter_at_its_default_changes_no_url_and_no_reply(void **state) {
    (void)state;
    sb_generator earlier = toy;
    earlier.params.count--;
    toy_params params = defaults();
    buffer before = render(&earlier, &params, SB_FORMAT_JSON, NULL);
    buffer after = render(&toy, &params, SB_FORMAT_JSON, NULL);
    assert_string_equal(buffer_string(&after), buffer_string(&before));
    assert_url(params, "/v1/toy?seed=a");

    params.extra = 0;
    buffer used = render(&toy, &params, SB_FORMAT_JSON, NULL);
    assert_non_null(strstr(buffer_string(&used), "\"extra\":0"));
    assert_url(params, "/v1/toy?seed=a&extra=0");
    buffer_free(&before);
    buffer_free(&after);
    buffer_free(&used);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_read_as_clients_print_it),
        cmocka_unit_test(a_refusal_says_what_is_taken_and_what_came),
        cmocka_unit_test(a_struct_has_every_bad_value_reported),
        cmocka_unit_test(a_follower_takes_its_leaders_value_until_it_is_set),
        cmocka_unit_test(lists_are_equal_by_their_items),
        cmocka_unit_test(a_late_parameter_at_its_default_changes_no_url_and_no_reply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
