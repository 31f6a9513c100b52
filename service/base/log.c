#include "log.h"

#include "buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void log_line(const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    buffer line = {0};
    for (const unsigned char *at = (const unsigned char *)message; *at != '\0'; at++) {
        if (*at < ' ' || *at == 0x7F) {
            buffer_print(&line, "\\x%02X", *at);
        } else {
            buffer_add(&line, at, 1);
        }
    }
    (void)fprintf(stderr, "seedbed: %s\n", buffer_string(&line));
    buffer_free(&line);
}

bool fail_with(failure *why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    return false;
}

void *must_allocate(size_t size) {
    void *memory = calloc(1, size);
    if (memory == NULL) {
        (void)fputs("seedbed: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

char *must_copy(const char *string) {
    size_t size = strlen(string) + 1;
    return memcpy(must_allocate(size), string, size);
}
