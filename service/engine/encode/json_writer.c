#include "json_writer.h"

#include "json_arrays.h"
#include "url.h"

/* Writes the comma and name before a value, and returns where up to `room` bytes of it go. */
static char *begin_value(sb_document *document, const char *name, size_t room) {
    json_writer *writer = (json_writer *)document;
    size_t name_size = name == NULL ? 0 : strlen(name);
    char *at = buffer_reserve(writer->out, sizeof ",\"\":" + name_size + room);
    if (at == NULL) {
        return NULL;
    }
    *at = ',';
    at += writer->after_value;
    writer->after_value = true;
    if (name != NULL) {
        *at++ = '"';
        memcpy(at, name, name_size); /* NOLINT(bugprone-not-null-terminated-result) */
        at += name_size;
        *at++ = '"';
        *at++ = ':';
    }
    return at;
}

static void end_value(sb_document *document, const char *end) {
    buffer_commit(((json_writer *)document)->out, end);
}

static void open_value(sb_document *document, const char *name, bool is_list) {
    char *at = begin_value(document, name, 1);
    if (at != NULL) {
        *at = is_list ? '[' : '{';
        end_value(document, at + 1);
    }
    ((json_writer *)document)->after_value = false;
}

static void close_value(sb_document *document, bool is_list) {
    json_writer *writer = (json_writer *)document;
    buffer_add_char(writer->out, is_list ? ']' : '}');
    writer->after_value = true;
}

static void put_number(sb_document *document, const char *name, int64_t number, int places) {
    char *at = begin_value(document, name, SB_NUMBER_SIZE);
    if (at != NULL) {
        end_value(document, sb_number_write(at, number, places));
    }
}

static void put_boolean(sb_document *document, const char *name, bool value) {
    static const char words[2][sizeof "false"] = {"false", "true"};
    char *at = begin_value(document, name, sizeof words[0]);
    if (at != NULL) {
        memcpy(at, words[value], sizeof words[0]);
        end_value(document, at + strlen("false") - value);
    }
}

static void put_text(sb_document *document, const char *name, sb_text text) {
    static const char escape[] = {'\\', 'u', '0', '0'};
    char *at = begin_value(document, name, (sizeof escape + 2) * text.size + 2);
    if (at == NULL) {
        return;
    }
    *at++ = '"';
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        if (byte < ' ' || byte == 0x7F) {
            memcpy(at, escape, sizeof escape);
            at += sizeof escape;
            *at++ = (char)('0' + (byte >> 4));
            *at++ = "0123456789abcdef"[byte & 15];
        } else {
            *at = '\\';
            at += byte == '"' || byte == '\\';
            *at++ = (char)byte;
        }
    }
    *at = '"';
    end_value(document, at + 1);
}

static void put_link(sb_document *document, const char *name, const sb_request *request) {
    buffer url = {0};
    url_write(&url, request);
    put_text(document, name, buffer_text(&url));
    ((json_writer *)document)->out->failed |= url.failed;
    buffer_free(&url);
}

json_writer json_writer_make(buffer *out) {
    return (json_writer){.document = {open_value, close_value, put_number, put_boolean, put_text,
                                      put_link, json_put_floats, json_put_integers, json_put_bytes},
                         .out = out};
}

static void put_scalar(sb_document *document, const char *name, const sb_param *row,
                       sb_value value) {
    if (row->kind == SB_BOOLEAN) {
        sb_put_boolean(document, name, value.number != 0);
    } else if (row->kind == SB_CHOICE) {
        sb_put_string(document, name, row->choices[value.number]);
    } else if (row->kind == SB_TEXT) {
        sb_put_text(document, name, (sb_text){value.count == 0 ? "" : value.data, value.count});
    } else {
        document->number(document, name, value.number,
                         row->kind == SB_DECIMAL ? SB_DECIMAL_PLACES : 0);
    }
}

void json_put_param(sb_document *document, const char *name, const sb_param *row, sb_value value,
                    bool brief) {
    if (row->kind != SB_LIST) {
        put_scalar(document, name, row, value);
        return;
    }
    sb_open_list(document, name);
    for (size_t i = 0; i < value.count; i++) {
        const void *item = sb_param_item(row, value, i);
        sb_open_object(document, NULL);
        for (size_t j = 0; j < row->element->count; j++) {
            const sb_param *field = &row->element->rows[j];
            if (!(brief || field->late) || !sb_param_is_default(row->element, field, item)) {
                put_scalar(document, field->name, field, sb_param_get(field, item));
            }
        }
        sb_close_object(document);
    }
    sb_close_list(document);
}
