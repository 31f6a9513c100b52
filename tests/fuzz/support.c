#include "support.h"

#include "query.h"
#include "request_builder.h"
#include "url.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>

void fail(const char *property, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, property);
    abort();
}

uint64_t take_bytes(sb_text *input, size_t count) {
    uint64_t number = 0;
    for (size_t i = 0; i < count && input->size > 0; i++, input->data++, input->size--) {
        number |= (uint64_t)(unsigned char)*input->data << (8 * i);
    }
    return number;
}

sb_context *fresh_context(void) {
    static sb_arena arena;
    static sb_problems problems;
    static sb_context context;
    sb_arena_free(&arena);
    arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    problems.count = 0;
    context = (sb_context){.arena = &arena, .problems = &problems};
    return &context;
}

static bool is_utf8(const char *string) {
    return sb_text_valid_size(sb_text_of(string)) == strlen(string);
}

static bool is_one_line(const char *string) {
    while ((unsigned char)*string >= ' ') {
        string++;
    }
    return *string == '\0';
}

void require_explained(sb_status status, const sb_problems *problems) {
    REQUIRE(status != SB_NO_MEMORY);
    REQUIRE((status == SB_OK) == (problems->count == 0));
    for (const sb_problem *each = problems->items; each < problems->items + problems->count;
         each++) {
        REQUIRE(each->message[0] != '\0');
        REQUIRE(is_utf8(each->message) && is_utf8(each->param));
        REQUIRE(is_one_line(each->message) && is_one_line(each->param));
    }
}

bool matches(sb_text text, const char *pattern) {
    enum { MAX_PATTERNS = 16 };
    static const char *patterns[MAX_PATTERNS];
    static regex_t compiled[MAX_PATTERNS];
    size_t index = 0;
    while (patterns[index] != NULL && patterns[index] != pattern) {
        REQUIRE(++index < MAX_PATTERNS);
    }
    if (patterns[index] == NULL) {
        patterns[index] = pattern;
        REQUIRE(regcomp(&compiled[index], pattern, REG_EXTENDED | REG_NOSUB) == 0);
    }
    char *string = strndup(text.data, text.size);
    REQUIRE(string != NULL);
    bool found = strlen(string) == text.size && regexec(&compiled[index], string, 0, NULL, 0) == 0;
    free(string);
    return found;
}

static char *put_unit(char *at, uint32_t unit) {
    at[0] = (char)(unit & UINT8_MAX);
    at[1] = (char)(unit >> 8);
    return at + 2;
}

sb_text as_utf16(sb_text text, sb_arena *arena) {
    char *start = SB_TAKE(arena, char, 2 + 2 * text.size);
    REQUIRE(start != NULL);
    char *at = put_unit(start, 0xFEFF);
    while (text.size > 0) {
        uint32_t code = (uint32_t)take_bytes(&text, 1);
        int following = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
        for (code &= 0x7FU >> following; following > 0; following--) {
            code = code << 6 | ((uint32_t)take_bytes(&text, 1) & 0x3F);
        }
        if (code > 0xFFFF) {
            at = put_unit(at, 0xD800 | (code - 0x10000) >> 10);
            code = 0xDC00 | (code & 0x3FF);
        }
        at = put_unit(at, code);
    }
    return (sb_text){start, (size_t)(at - start)};
}

sb_status read_url(sb_text url, sb_context *context, sb_request *out) {
    const size_t prefix = strlen(URL_PREFIX);
    REQUIRE(url.size > prefix && memcmp(url.data, URL_PREFIX, prefix) == 0);
    sb_text query = {url.data + prefix, url.size - prefix};
    const sb_generator *generator = sb_generator_find(text_split(&query, '?'));
    REQUIRE(generator != NULL);
    request_builder builder;
    builder_begin(&builder, generator, context);
    builder_add_query(&builder, query);
    sb_status status = builder_finish(&builder);
    *out = builder.request;
    return status == SB_OK ? sb_request_check(out, context) : status;
}

bool requests_equal(const sb_request *a, const sb_request *b) {
    const sb_table *table = &a->generator->params;
    bool equal = a->generator == b->generator && a->format == b->format;
    for (const sb_param *row = table->rows; equal && row < table->rows + table->count; row++) {
        equal = sb_param_equal(row, sb_param_get(row, a->params), sb_param_get(row, b->params));
    }
    return equal;
}

void require_canonical(const sb_request *request, sb_arena *arena) {
    sb_arena_mark mark = sb_arena_here(arena);
    sb_context context = {.arena = arena};
    sb_request again;
    REQUIRE(sb_request_copy(request, arena, &again) == SB_OK);
    REQUIRE(sb_request_check(&again, &context) == SB_OK);
    REQUIRE(requests_equal(request, &again));

    buffer url = {0};
    url_write(&url, request);
    const char *string = buffer_string(&url);
    REQUIRE(strspn(string, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
                           "-._~%/?&=") == url.size);
    REQUIRE(read_url(buffer_text(&url), &context, &again) == SB_OK);
    REQUIRE(requests_equal(request, &again));
    buffer_free(&url);
    sb_arena_rewind(arena, mark);
}
