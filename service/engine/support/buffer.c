#include "buffer.h"

#include <seedbed/number.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void buffer_free(buffer *out) {
    free(out->data);
    *out = (buffer){0};
}

char *buffer_grow(buffer *out, size_t extra) {
    enum { SMALLEST = 256 };
    if (out->failed || extra > SIZE_MAX / 4) {
        out->failed = true;
        return NULL;
    }
    /* The spare byte is for buffer_string. */
    size_t needed = out->size + extra + 1;
    size_t capacity = out->capacity + out->capacity / 2 + SMALLEST;
    capacity = capacity > needed ? capacity : needed;
    char *data = realloc(out->data, capacity);
    if (data == NULL) {
        out->failed = true;
        return NULL;
    }
    out->data = data;
    out->capacity = capacity;
    return data + out->size;
}

void buffer_add_number(buffer *out, int64_t number, int places) {
    char *at = buffer_reserve(out, SB_NUMBER_SIZE);
    if (at != NULL) {
        buffer_commit(out, sb_number_write(at, number, places));
    }
}

void buffer_print(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *at = size > 0 ? buffer_reserve(out, (size_t)size) : NULL;
    if (at != NULL) {
        va_start(arguments, format);
        (void)vsnprintf(at, (size_t)size + 1, format, arguments);
        va_end(arguments);
        out->size += (size_t)size;
    }
}

const char *buffer_string(buffer *out) {
    if (out->data == NULL) {
        return "";
    }
    out->data[out->size] = '\0';
    return out->data;
}
