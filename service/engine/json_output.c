#include "json_output.h"

#include "json_guard.h"

json_t *json_lossy(sb_text text) {
    buffer clean = {0};
    while (text.size > 0) {
        size_t valid = sb_text_valid_size(text);
        buffer_add(&clean, text.data, valid);
        if (valid < text.size) {
            buffer_add_string(&clean, "\xEF\xBF\xBD");
            valid++;
        }
        text = (sb_text){text.data + valid, text.size - valid};
    }
    json_t *string = clean.failed ? NULL : json_stringn(buffer_text(&clean).data, clean.size);
    buffer_free(&clean);
    return string;
}

static int append_to_buffer(const char *bytes, size_t size, void *out) {
    buffer_add(out, bytes, size);
    return 0;
}

void document_write(json_t *document, buffer *out) {
    if (document == NULL || json_dump_callback(document, append_to_buffer, out,
                                               JSON_COMPACT | JSON_REAL_PRECISION(15)) != 0) {
        out->failed = true;
    }
    out->failed |= json_guard_take_failure();
    buffer_add_char(out, '\n');
    json_decref(document);
}
