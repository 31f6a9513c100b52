#include "url.h"

#include "json_writer.h"

void url_escape(buffer *out, sb_text text) {
    char *at = buffer_reserve(out, 3 * text.size);
    if (at == NULL) {
        return;
    }
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        bool letter = (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
        if (letter || (byte >= '0' && byte <= '9') || byte == '-' || byte == '.' || byte == '_' ||
            byte == '~') {
            *at++ = (char)byte;
        } else {
            *at++ = '%';
            *at++ = "0123456789ABCDEF"[byte >> 4];
            *at++ = "0123456789ABCDEF"[byte & 15];
        }
    }
    buffer_commit(out, at);
}

static void write_value(buffer *out, const sb_param *row, sb_value value) {
    if (row->kind == SB_TEXT) {
        url_escape(out, (sb_text){value.data, value.count});
    } else if (row->kind == SB_CHOICE) {
        buffer_add_string(out, row->choices[value.number]);
    } else if (row->kind == SB_LIST) {
        buffer json = {0};
        json_writer writer = json_writer_make(&json);
        json_put_param(&writer.document, NULL, row, value, true);
        url_escape(out, buffer_text(&json));
        out->failed |= json.failed;
        buffer_free(&json);
    } else {
        json_writer writer = json_writer_make(out);
        json_put_param(&writer.document, NULL, row, value, true);
    }
}

void url_write(buffer *out, const sb_request *request) {
    const sb_table *table = &request->generator->params;
    buffer_add_string(out, URL_PREFIX);
    buffer_add_string(out, request->generator->name);
    char separator = '?';
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        if (!sb_param_is_default(table, row, request->params)) {
            buffer_add_char(out, separator);
            separator = '&';
            buffer_add_string(out, row->name);
            buffer_add_char(out, '=');
            write_value(out, row, sb_param_get(row, request->params));
        }
    }
    if (request->format != SB_FORMAT_JSON) {
        buffer_add_char(out, separator);
        buffer_add_string(out, "format=");
        buffer_add_string(out, sb_format_name(request->format));
    }
}
