/* UTF-8, and users' text in messages. */
#include "support.h"

#include <jansson.h>

/* jansson's validator is the independent judge. */
static void assert_judged_as_jansson_does(const unsigned char *bytes, size_t size) {
    sb_text text = {(const char *)bytes, size};
    json_t *string = json_stringn(text.data, size);
    assert_int_equal(sb_text_valid_size(text) == size, string != NULL);
    json_decref(string);
}

static void utf8_is_judged_as_jansson_judges_it(void **state) {
    (void)state;
    /* The first two bytes decide the range; the others need only be continuations. */
    static const unsigned char tails[] = {0x00, 0x7F, 0x80, 0xBF, 0xC0};
    for (unsigned head = 0; head <= UINT16_MAX; head++) {
        unsigned char bytes[4] = {(unsigned char)(head >> 8), (unsigned char)head};
        assert_judged_as_jansson_does(bytes, 1);
        assert_judged_as_jansson_does(bytes, 2);
        for (size_t i = 0; bytes[0] >= 0xE0 && i < SB_COUNT(tails) * SB_COUNT(tails); i++) {
            bytes[2] = tails[i / SB_COUNT(tails)];
            bytes[3] = tails[i % SB_COUNT(tails)];
            assert_judged_as_jansson_does(bytes, 3);
            assert_judged_as_jansson_does(bytes, 4);
        }
    }
}

static void the_valid_part_ends_before_a_cut_character(void **state) {
    (void)state;
    static const char text[] = "a\u00E9\u7A2E\U0001F331";
    static const size_t valid[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10};
    for (size_t size = 0; size < SB_COUNT(valid); size++) {
        assert_int_equal(sb_text_valid_size((sb_text){text, size}), valid[size]);
    }
}

static void comparisons_see_every_byte(void **state) {
    (void)state;
    assert_true(sb_text_equal((sb_text){0}, sb_text_of("")));
    assert_false(sb_text_equal((sb_text){"a\0b", 3}, (sb_text){"a\0c", 3}));
    assert_true(sb_text_is_word(sb_text_of("RaW16"), "raw16"));
    assert_false(sb_text_is_word(sb_text_of("raw"), "raw16"));
    assert_false(sb_text_is_word(sb_text_of("raw16"), "raw"));
    assert_false(sb_text_is_word((sb_text){"raw\0", 4}, "raw"));
    assert_false(sb_text_is_word(sb_text_of("["), "{"));
}

static void trimming_takes_only_whole_blanks_from_the_ends(void **state) {
    (void)state;
    assert_true(sb_text_equal(sb_text_trim(sb_text_of("\u00A0 a b\u202F\r\n")), sb_text_of("a b")));
    assert_int_equal(sb_text_trim(sb_text_of(" \t ")).size, 0);
    assert_int_equal(sb_text_trim(sb_text_of("\u00E0")).size, 2); /* It ends as U+00A0 does. */
}

static void quoted_text_is_one_short_line_of_utf8(void **state) {
    (void)state;
    sb_phrase quoted = sb_quote((sb_text){"a\n\0\xFF\xC3\xA9\x7F", 7});
    assert_string_equal(quoted.text, "\"a\\x0A\\x00\\xFF\u00E9\\x7F\"");

    for (size_t offset = 0; offset < 4; offset++) {
        buffer text = {0};
        buffer_add(&text, "abc", offset);
        for (int i = 0; i < 200; i++) {
            buffer_add_string(&text, "\U0001F331");
        }
        quoted = sb_quote(buffer_text(&text));
        size_t size = strlen(quoted.text);
        assert_int_equal(sb_text_valid_size(sb_text_of(quoted.text)), size);
        assert_string_equal(quoted.text + size - 4, "...\"");

        static sb_problems problems;
        sb_report(&problems, SB_INVALID, buffer_string(&text), "%s", buffer_string(&text));
        const sb_problem *cut = &problems.items[offset];
        assert_int_equal(sb_text_valid_size(sb_text_of(cut->param)), strlen(cut->param));
        assert_int_equal(sb_text_valid_size(sb_text_of(cut->message)), strlen(cut->message));
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf8_is_judged_as_jansson_judges_it),
        cmocka_unit_test(the_valid_part_ends_before_a_cut_character),
        cmocka_unit_test(comparisons_see_every_byte),
        cmocka_unit_test(trimming_takes_only_whole_blanks_from_the_ends),
        cmocka_unit_test(quoted_text_is_one_short_line_of_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
