#include "xml_writer.h"

enum { LONGEST_ESCAPE = sizeof "&#00;" - 1 };

/* A reader would turn a bare tab or line end in an attribute into a space. */
static char *write_escaped(char *at, sb_text text) {
    const uint64_t special = UINT64_C(1) << '\t' | UINT64_C(1) << '\n' | UINT64_C(1) << '\r' |
                             UINT64_C(1) << '"' | UINT64_C(1) << '&' | UINT64_C(1) << '<' |
                             UINT64_C(1) << '>';
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        if (byte > '>' || (special >> byte & 1) == 0) {
            *at++ = (char)byte;
        } else {
            const char escape[LONGEST_ESCAPE] = {'&', '#', (char)('0' + byte / 10),
                                                 (char)('0' + byte % 10), ';'};
            at = (char *)memcpy(at, escape, sizeof escape) + sizeof escape;
        }
    }
    return at;
}

void xml_add_text(buffer *out, sb_text text) {
    char *at = buffer_reserve(out, LONGEST_ESCAPE * text.size);
    if (at != NULL) {
        buffer_commit(out, write_escaped(at, text));
    }
}

static buffer *buffer_of(sb_document *attributes) {
    _Static_assert(offsetof(xml_writer, attributes) == 0, "a writer begins with its document");
    return ((xml_writer *)attributes)->out;
}

/* Returns where up to `room` bytes of the value go, or NULL. */
static char *begin_attribute(sb_document *attributes, const char *name, size_t room) {
    size_t size = strlen(name);
    char *at = buffer_reserve(buffer_of(attributes), sizeof " =\"\"" + size + room);
    if (at != NULL) {
        *at++ = ' ';
        memcpy(at, name, size); /* NOLINT(bugprone-not-null-terminated-result) */
        at += size;
        *at++ = '=';
        *at++ = '"';
    }
    return at;
}

static void end_attribute(sb_document *attributes, char *end) {
    *end = '"';
    buffer_commit(buffer_of(attributes), end + 1);
}

static void put_number(sb_document *attributes, const char *name, int64_t number, int places) {
    char *at = begin_attribute(attributes, name, SB_NUMBER_SIZE);
    if (at != NULL) {
        end_attribute(attributes, sb_number_write(at, number, places));
    }
}

static void put_boolean(sb_document *attributes, const char *name, bool value) {
    put_number(attributes, name, value, 0);
}

static void put_text(sb_document *attributes, const char *name, sb_text text) {
    char *at = begin_attribute(attributes, name, LONGEST_ESCAPE * text.size);
    if (at != NULL) {
        end_attribute(attributes, write_escaped(at, text));
    }
}

xml_writer xml_writer_make(buffer *out) {
    return (xml_writer){
        .attributes = {.number = put_number, .boolean = put_boolean, .text = put_text}, .out = out};
}
