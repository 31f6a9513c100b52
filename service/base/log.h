/* Telling the operator what went wrong. */
#ifndef SERVICE_LOG_H
#define SERVICE_LOG_H

#include <seedbed/types.h>

/* Writes "seedbed: MESSAGE" to standard error as one line, with control bytes as \xNN. */
SB_PRINTF(1, 2) void log_line(const char *format, ...);

/* Why something failed, as a sentence for the operator. */
typedef struct failure {
    char text[512];
} failure;

/* Sets `why`, and returns false. */
SB_PRINTF(2, 3) bool fail_with(failure *why, const char *format, ...);

/* Zeroed memory, and a copy of a string, for start-up only: failure is logged and ends the program.
 * Whatever runs for a request checks its allocations instead. */
void *must_allocate(size_t size);
char *must_copy(const char *string);

#endif
