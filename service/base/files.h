/* Reading files, and writing them so that they appear whole or not at all. */
#ifndef SERVICE_FILES_H
#define SERVICE_FILES_H

#include "buffer.h"
#include "log.h"

#include <stdio.h>

/* Appends a whole file of up to `limit` bytes to `out`. "-" is standard input. */
SB_MUST_USE bool file_read(const char *path, size_t limit, buffer *out, failure *why);

/* Makes a folder and those above it, where they are missing. */
SB_MUST_USE bool folder_make(const char *path, failure *why);

/* Makes the names in the folder of `path` last through a power cut, where the system can. */
void folder_sync_for(const char *path);

/* A random number for a name that no other process, on this machine or another, will pick. */
uint64_t unique_number(void);

/* A file that has no name until it is published. */
typedef struct draft {
    FILE *stream;
    buffer path;
    buffer temporary; /* Its hidden name, on a file system that cannot do without one. */
} draft;

SB_MUST_USE bool draft_open(draft *file, const char *path, failure *why);
/* Both of these close it. Publishing replaces any file at its path. */
SB_MUST_USE bool draft_publish(draft *file, failure *why);
void draft_discard(draft *file);

SB_MUST_USE bool file_write(const char *path, sb_text contents, failure *why);

#endif
