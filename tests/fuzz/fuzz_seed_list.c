/* Files of seeds, and the names under which their items are exported. */
#include "file_template.h"
#include "item.h"
#include "requests.h"
#include "seed_list.h"
#include "support.h"
#include "url.h"

/* Printable ASCII but for blanks, quotes, and the commas and semicolons that may part columns. */
#define PLAIN "[!#-+./0-9:<-~-]"

static sb_text text_of(sb_value seed) { return (sb_text){seed.data, seed.count}; }

static void require_reads_as(sb_text text, const seed_list *expected, sb_arena *arena) {
    seed_list list;
    failure why;
    REQUIRE(seed_list_parse(text, arena, &list, &why) && list.count == expected->count);
    REQUIRE(list.first_trimmed_line == 0);
    for (size_t i = 0; i < list.count; i++) {
        REQUIRE(sb_text_equal(text_of(list.seeds[i]), text_of(expected->seeds[i])));
    }
}

/* The same seeds, saved by a spreadsheet in either encoding, must read back as they are. */
static void require_round_trip(const seed_list *list, sb_arena *arena) {
    buffer file = {0};
    for (size_t i = 0; i < list->count; i++) {
        sb_text seed = text_of(list->seeds[i]);
        buffer_add_char(&file, '"');
        for (size_t at = 0; at < seed.size; at++) {
            buffer_add(&file, "\"", seed.data[at] == '"');
            buffer_add_char(&file, seed.data[at]);
        }
        buffer_add_string(&file, "\"\r\n");
    }
    require_reads_as(buffer_text(&file), list, arena);
    require_reads_as(as_utf16(buffer_text(&file), arena), list, arena);
    buffer_free(&file);
}

/* In a file with nothing to trim or unquote, the seeds are the lines. */
static void require_plain_lines(sb_text text, const seed_list *list) {
    size_t count = 0;
    for (size_t start = 0, end = 0; end <= text.size; end++) {
        if (end == text.size || text.data[end] == '\r' || text.data[end] == '\n') {
            sb_text line = {text.data + start, end - start};
            REQUIRE(line.size == 0 ||
                    (count < list->count && sb_text_equal(line, text_of(list->seeds[count++]))));
            start = end + 1;
        }
    }
    REQUIRE(count == list->count);
}

static buffer safe_file_name(const sb_request *request) {
    enum { LONGEST_NAME = 128 };
    buffer url = {0};
    buffer name = {0};
    url_write(&url, request);
    export_file_name(&name, request, item_name_of(request->generator, buffer_text(&url)).key);
    buffer_free(&url);
    /* Nothing hidden, no way out of the folder, and no device of Windows, as those have no "_". */
    REQUIRE(matches(buffer_text(&name), "^[a-z-]+/[a-z0-9][a-z0-9-]*_[a-z0-9_.-]+\\.[a-z0-9]+$"));
    REQUIRE(name.size <= LONGEST_NAME);
    return name;
}

static void require_file_names(const seed_list *list, sb_text input, sb_arena *arena) {
    enum { MOST_NAMED = 4, REQUEST_BYTES = 66 };
    input.size = input.size < REQUEST_BYTES ? input.size : REQUEST_BYTES;
    sb_request request = draw_request(input, arena);
    const sb_table *table = &request.generator->params;
    REQUIRE(sb_table_check(table, request.params, NULL) == SB_OK);
    buffer previous = {0};
    for (size_t i = 0; i < list->count && i < MOST_NAMED; i++) {
        sb_param_set(&table->rows[SB_SEED_ROW], request.params, list->seeds[i]);
        buffer name = safe_file_name(&request);
        REQUIRE(i == 0 || sb_text_equal(buffer_text(&name), buffer_text(&previous)) ==
                              sb_text_equal(text_of(list->seeds[i]), text_of(list->seeds[i - 1])));
        buffer_free(&previous);
        previous = name;
    }
    buffer_free(&previous);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    sb_arena *arena = fresh_context()->arena;
    sb_text text = {(const char *)data, size};
    seed_list list;
    failure why = {""};
    bool is_plain = size <= SB_MAX_SEED_SIZE && matches(text, "^[\r\n]*(" PLAIN "[\r\n]*)+$") &&
                    !matches(text, "[,;]|[sS][eE]([eE][dD]|[pP]=)|[0-9.][eE][+ 0-9]");
    if (!seed_list_parse(text, arena, &list, &why)) {
        REQUIRE(!is_plain && matches(sb_text_of(why.text), "^(line [1-9]|it)[^\1-\x1F]+$"));
        REQUIRE(sb_text_valid_size(sb_text_of(why.text)) == strlen(why.text));
        return 0;
    }
    const sb_param *row = &sb_generators()[0]->params.rows[SB_SEED_ROW];
    for (size_t i = 0; i < list.count; i++) {
        sb_value parsed;
        REQUIRE(sb_param_parse(row, (sb_place){0}, text_of(list.seeds[i]), &parsed, NULL) == SB_OK);
    }
    if (is_plain) {
        require_plain_lines(text, &list);
    }
    require_round_trip(&list, arena);
    require_file_names(&list, text, arena);
    return 0;
}
