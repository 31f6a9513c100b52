/* Replies that never change while the daemon runs, made once at the start. */
#ifndef SERVICE_STATIC_FILES_H
#define SERVICE_STATIC_FILES_H

#include "admission.h"
#include "buffer.h"

#define PLAYGROUND_PREFIX "/playground/"

typedef struct static_file {
    struct static_file *next;
    buffer path;
    const char *media_type;
    buffer plain, gzip; /* `gzip` is empty for a picture. */
    uint64_t etag;
} static_file;

typedef struct static_files {
    static_file *first;
} static_files;

/* The catalogue, the API's description, the generators' assets, and the playground if it is wanted.
 */
SB_MUST_USE bool static_files_build(static_files *files, work_limits limits, bool playground);
void static_files_free(static_files *files);

const static_file *static_files_find(const static_files *files, sb_text path);

#endif
