/* Sheets as CSV (RFC 4180), written so that a spreadsheet takes their text as text. */
#include "container.h"
#include "encode.h"

typedef struct csv_writer {
    sb_document document;
    buffer *out;
    buffer first_row; /* It waits here while the names of its cells make the heading. */
    size_t rows, cells;
    bool is_ascii;
} csv_writer;

static csv_writer *writer_of(sb_document *document) {
    return CONTAINER_OF(document, csv_writer, document);
}

/* Gives the buffer that the cell's value goes to. */
static buffer *begin_cell(sb_document *document, const char *name) {
    csv_writer *self = writer_of(document);
    const char *comma = self->cells++ > 0 ? "," : "";
    buffer_add_string(self->out, comma);
    if (self->rows > 0) {
        return self->out;
    }
    buffer_add_string(self->out, name);
    buffer_add_string(&self->first_row, comma);
    return &self->first_row;
}

static void open_row(sb_document *document, const char *name, bool is_list) {
    (void)name;
    (void)is_list;
    writer_of(document)->cells = 0;
}

static void close_row(sb_document *document, bool is_list) {
    (void)is_list;
    csv_writer *self = writer_of(document);
    buffer_add_string(self->out, "\r\n");
    if (self->rows++ == 0) {
        buffer_add(self->out, self->first_row.data, self->first_row.size);
        buffer_add_string(self->out, "\r\n");
    }
}

static void put_number(sb_document *document, const char *name, int64_t number, int places) {
    buffer_add_number(begin_cell(document, name), number, places);
}

static bool is_letter(unsigned char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

/* A spreadsheet may take any text for a formula, a number or a date unless it starts with a word
 * that is no month. Full-width signs and digits start with the byte 0xEF. */
static bool needs_guard(sb_text text) {
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    unsigned char first = text.size == 0 ? 'a' : (unsigned char)text.data[0];
    bool needs = !is_letter(first) && (first < 0xC3 || first == 0xE2 || first == 0xEF);
    for (size_t i = 0; text.size >= 3 && i < SB_COUNT(months); i++) {
        needs |= sb_text_is_word((sb_text){text.data, 3}, months[i]);
    }
    return needs;
}

static void put_text(sb_document *document, const char *name, sb_text text) {
    buffer *out = begin_cell(document, name);
    buffer_add_string(out, needs_guard(text) ? "\"'" : "\"");
    for (size_t i = 0; i < text.size; i++) {
        buffer_add(out, "\"", text.data[i] == '"');
        buffer_add_char(out, text.data[i]);
        writer_of(document)->is_ascii &= (unsigned char)text.data[i] < 0x80;
    }
    buffer_add_char(out, '"');
}

/* Without it, Excel reads UTF-8 in the machine's old code page. */
static void put_mark_first(buffer *out) {
    const sb_text mark = sb_text_of("\xEF\xBB\xBF");
    if (buffer_reserve(out, mark.size) != NULL) {
        memmove(out->data + mark.size, out->data, out->size);
        memcpy(out->data, mark.data, mark.size);
        out->size += mark.size;
    }
}

sb_status encode_csv(const sb_request *request, sb_context *context, encoded *out) {
    csv_writer writer = {
        .document = {.open = open_row, .close = close_row, .number = put_number, .text = put_text},
        .out = &out->body,
        .is_ascii = true};
    sb_status status = request->generator->sheet(request->params, context, &writer.document);
    out->body.failed |= writer.first_row.failed;
    buffer_free(&writer.first_row);
    if (!writer.is_ascii) {
        put_mark_first(&out->body);
    }
    return status;
}
