/* Queries and bodies. The input is "GENERATOR?QUERY", then perhaps a line end and a body. */
#include "json_writer.h"
#include "query.h"
#include "request_builder.h"
#include "support.h"
#include "url.h"

typedef struct outcome {
    sb_status status;
    sb_request request;
} outcome;

static const sb_text nothing = {"", 0};

static outcome build(const sb_generator *generator, sb_text query, sb_text body,
                     sb_context *context) {
    context->problems->count = 0;
    request_builder builder;
    builder_begin(&builder, generator, context);
    builder_add_query(&builder, query);
    builder_add_body(&builder, body);
    sb_status status = builder_finish(&builder);
    status = status == SB_OK ? sb_request_check(&builder.request, context) : status;
    require_explained(status, context->problems);
    return (outcome){status, builder.request};
}

static bool agree(outcome a, outcome b) {
    return a.status == b.status && (a.status != SB_OK || requests_equal(&a.request, &b.request));
}

static void require_any_order(outcome expected, sb_text query, sb_text body, sb_context *context) {
    buffer reversed = {0};
    for (size_t end = query.size, start = end; end > 0; end = start -= start > 0) {
        while (start > 0 && query.data[start - 1] != '&') {
            start--;
        }
        buffer_add(&reversed, query.data + start, end - start);
        buffer_add_char(&reversed, '&');
    }
    REQUIRE(
        agree(expected, build(expected.request.generator, buffer_text(&reversed), body, context)));
    buffer_free(&reversed);
}

/* Every value spelled out in a body means the same, in each way that clients send one. */
static void require_same_as_body(outcome expected, sb_context *context) {
    const sb_generator *generator = expected.request.generator;
    const sb_table *table = &generator->params;
    buffer json = {0};
    json_writer writer = json_writer_make(&json);
    sb_open_object(&writer.document, NULL);
    sb_put_string(&writer.document, "format", sb_format_name(expected.request.format));
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        json_put_param(&writer.document, row->name, row, sb_param_get(row, expected.request.params),
                       false);
    }
    sb_close_object(&writer.document);
    buffer escaped = {0};
    url_escape(&escaped, buffer_text(&json));
    buffer url = {0};
    url_write(&url, &expected.request);
    sb_text form = buffer_text(&url);
    (void)text_split(&form, '?');

    const sb_text bodies[] = {buffer_text(&json), as_utf16(buffer_text(&json), context->arena),
                              buffer_text(&escaped), form};
    for (size_t i = 0; i < SB_COUNT(bodies); i++) {
        REQUIRE(agree(expected, build(generator, nothing, bodies[i], context)));
    }
    buffer_free(&json);
    buffer_free(&escaped);
    buffer_free(&url);
}

static void require_escapes_undone(sb_text text, sb_arena *arena) {
    buffer escaped = {0};
    url_escape(&escaped, text);
    sb_text again = buffer_text(&escaped);
    REQUIRE(query_unescape(&again, arena) == SB_OK && sb_text_equal(again, text));
    buffer_free(&escaped);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    sb_context *context = fresh_context();
    sb_text body = {(const char *)data, size};
    require_escapes_undone(body, context->arena);
    sb_text query = text_split(&body, '\n');
    const sb_generator *generator = generator_named(text_split(&query, '?'), "", context->problems);
    require_explained(generator == NULL ? SB_INVALID : SB_OK, context->problems);
    if (generator == NULL) {
        return 0;
    }
    outcome first = build(generator, query, body, context);
    require_any_order(first, query, body, context);
    if (first.status == SB_OK) {
        require_canonical(&first.request, context->arena);
        require_same_as_body(first, context);
    }
    return 0;
}
