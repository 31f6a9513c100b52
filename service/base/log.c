#include "log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void log_line(const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    /* On the stack, as the message may be that memory ran out. */
    char line[sizeof message * (sizeof "\\xNN" - 1)];
    size_t size = 0;
    for (const unsigned char *at = (const unsigned char *)message; *at != '\0'; at++) {
        if (*at < ' ' || *at == 0x7F) {
            size += (size_t)snprintf(line + size, sizeof line - size, "\\x%02X", *at);
        } else {
            line[size++] = (char)*at;
        }
    }
    (void)fprintf(stderr, "seedbed: %.*s\n", (int)size, line);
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
