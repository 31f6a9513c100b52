/* jansson, with memory running out at each of its allocations in turn. */
#include "support.h"

#include "json_guard.h"
#include "json_output.h"

#include <stdlib.h>

/* Each token is longer than all before it, so that the parser's buffer grows in every kind. */
static const char text[] =
    "{\"a\":[1,true,null,{},1234567890.12345,\"a string of thirty-one letters \",\n"
    "123456789012345678901234567890.12345678901234567890123456789012,2,3,4,5],\"b\":\"\\u00e9\"}";

static int allocations_left;

static void *allocate_until_none_left(size_t size) {
    return allocations_left-- > 0 ? malloc(size) : NULL;
}

static void a_parse_gives_the_right_value_or_says_that_memory_ran_out(void **state) {
    (void)state;
    json_t *right = json_loads(text, 0, NULL);
    assert_non_null(right);
    sb_status status = SB_NO_MEMORY;
    int allowed = 0;
    for (; status == SB_NO_MEMORY; allowed++) {
        allocations_left = allowed;
        json_t *json;
        json_error_t error;
        status = json_guard_parse(sb_text_of(text), 0, &json, &error);
        assert_true(status == SB_OK ? json_equal(json, right) : json == NULL);
        json_decref(json);
    }
    assert_ok(status);
    assert_true(allowed > 20);
    json_decref(right);
}

static void a_document_that_lost_an_item_is_not_written(void **state) {
    (void)state;
    for (int lost = 1; lost >= 0; lost--) {
        allocations_left = INT32_MAX;
        json_t *list = json_array();
        allocations_left = lost ? 0 : INT32_MAX;
        json_array_append_new(list, json_integer(1));
        allocations_left = INT32_MAX;
        buffer out = {0};
        document_write(list, &out);
        assert_int_equal(out.failed, lost);
        buffer_free(&out);
    }
}

int main(void) {
    allocations_left = INT32_MAX;
    json_set_alloc_funcs(allocate_until_none_left, free);
    json_guard_install();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_parse_gives_the_right_value_or_says_that_memory_ran_out),
        cmocka_unit_test(a_document_that_lost_an_item_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
