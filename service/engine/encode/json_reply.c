/* The JSON reply: an echo of the request, then the generator's document. */
#include "encode.h"
#include "json_writer.h"

static bool is_echoed(const sb_request *request, const sb_param *row) {
    return !row->transient &&
           (!row->late || !sb_param_is_default(&request->generator->params, row, request->params));
}

static void put_rows(sb_document *document, const sb_request *request, size_t first, size_t end) {
    const sb_table *table = &request->generator->params;
    for (const sb_param *row = table->rows + first; row < table->rows + end; row++) {
        if (is_echoed(request, row)) {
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
static size_t member_size(const sb_param *row, size_t text_size) {
    enum { NAME_AND_NUMBER = 48, ESCAPE_SIZE = 6 };
    return NAME_AND_NUMBER + (row->kind == SB_TEXT ? ESCAPE_SIZE * text_size : 0);
}

/* How many items of a list echo `field`. */
static size_t count_echoed(const sb_param *row, const sb_param *field, const sb_request *request) {
    sb_value list = sb_param_get(row, request->params);
    size_t count = list.count;
    for (size_t i = 0; field->late && i < list.count; i++) {
        count -= sb_param_is_default(row->element, field, sb_param_item(row, list, i));
    }
    return count;
}

size_t encode_echo_size(const sb_request *request) {
    const sb_table *table = &request->generator->params;
    size_t size = 0;
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        size_t count = sb_param_get(row, request->params).count;
        /* The longest seed stands for every seed, so that all have one price. */
        bool is_seed = row == &table->rows[SB_SEED_ROW];
        size += is_echoed(request, row) ? member_size(row, is_seed ? SB_MAX_SEED_SIZE : count) : 0;
        for (size_t i = 0; row->kind == SB_LIST && !row->transient && i < row->element->count;
             i++) {
            const sb_param *field = &row->element->rows[i];
            size += member_size(field, (size_t)field->max) * count_echoed(row, field, request);
        }
    }
    return size;
}
