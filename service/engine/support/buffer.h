/* A growing run of bytes. Start from {0}. Running out of memory is remembered in `failed`, so that
 * a writer checks once, at its end. */
#ifndef SERVICE_BUFFER_H
#define SERVICE_BUFFER_H

#include <seedbed/types.h>

#include <string.h>

typedef struct buffer {
    char *data;
    size_t size, capacity;
    bool failed;
} buffer;

void buffer_free(buffer *out);
char *buffer_grow(buffer *out, size_t extra);

/* Where up to `extra` more bytes can be written, or NULL. Follow it with buffer_commit. */
static inline char *buffer_reserve(buffer *out, size_t extra) {
    return extra < out->capacity - out->size ? out->data + out->size : buffer_grow(out, extra);
}

static inline void buffer_commit(buffer *out, const char *end) {
    out->size = (size_t)(end - out->data);
}

static inline void buffer_add(buffer *out, const void *bytes, size_t size) {
    char *at = size > 0 ? buffer_reserve(out, size) : NULL;
    if (at != NULL) {
        memcpy(at, bytes, size);
        out->size += size;
    }
}

static inline void buffer_add_char(buffer *out, char character) { buffer_add(out, &character, 1); }

static inline void buffer_add_string(buffer *out, const char *string) {
    buffer_add(out, string, strlen(string));
}

/* A number in units of 10^-places. */
void buffer_add_number(buffer *out, int64_t number, int places);

SB_PRINTF(2, 3) void buffer_print(buffer *out, const char *format, ...);

/* The contents as a C string, valid until the next change. */
const char *buffer_string(buffer *out);

static inline sb_text buffer_text(const buffer *out) {
    return (sb_text){out->data == NULL ? "" : out->data, out->size};
}

#endif
