/* The JSON reply: an echo of the request, then the generator's document. */
#include "encode.h"
#include "json_writer.h"

static void put_rows(sb_document *document, const sb_request *request, size_t first, size_t end) {
    const sb_table *table = &request->generator->params;
    for (const sb_param *row = table->rows + first; row < table->rows + end; row++) {
        if (!row->late || !sb_param_is_default(table, row, request->params)) {
            json_put_param(document, row->name, row, sb_param_get(row, request->params), false);
        }
    }
}

sb_status encode_json(const sb_request *request, sb_context *context, encoded *out) {
    enum { TYPICAL_REPLY = 4000 };
    const sb_generator *generator = request->generator;
    json_writer writer = json_writer_make(&out->body);
    sb_document *document = &writer.document;
    (void)buffer_reserve(&out->body, TYPICAL_REPLY);

    sb_open_object(document, NULL);
    sb_put_string(document, "generator", generator->name);
    put_rows(document, request, SB_VERSION_ROW, SB_VERSION_ROW + 1);
    put_rows(document, request, SB_SEED_ROW, SB_SEED_ROW + 1);
    sb_open_object(document, "parameters");
    sb_put_string(document, "format", sb_format_name(request->format));
    put_rows(document, request, SB_FIRST_OWN_ROW, generator->params.count);
    sb_close_object(document);
    sb_status status = generator->document(request->params, context, document);
    sb_close_object(document);
    buffer_add_char(&out->body, '\n');
    return status;
}

/* The most that a value's name, punctuation and digits or escaped text can take. */
static size_t member_size(const sb_param *row) {
    enum { NAME_AND_NUMBER = 48, ESCAPE_SIZE = 6 };
    return NAME_AND_NUMBER + (row->kind == SB_TEXT ? ESCAPE_SIZE * (size_t)row->max : 0);
}

size_t encode_echo_size(const sb_request *request) {
    const sb_table *table = &request->generator->params;
    size_t size = 0;
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        size += member_size(row);
        for (size_t i = 0; row->kind == SB_LIST && i < row->element->count; i++) {
            size += sb_param_get(row, request->params).count * member_size(&row->element->rows[i]);
        }
    }
    return size;
}
