/* Where an interrupted batch stopped, in a small file beside the cache. */
#ifndef SERVICE_BOOKMARK_H
#define SERVICE_BOOKMARK_H

#include "buffer.h"

typedef struct bookmark {
    int64_t position; /* All before it is done, and nothing there failed or changed. */
    int64_t bytes;    /* What those items take in the cache. */
    int64_t epoch;    /* The cache's when the run began. A purge moves it. */
} bookmark;

/* Appends the file's path for one run, which `identity` tells from all others. */
void bookmark_path(buffer *out, const char *db, uint64_t identity);

/* False if there is none. One over twelve hours old is ignored, so that a nightly run is whole. */
bool bookmark_load(const char *path, bookmark *out);
bool bookmark_save(const char *path, const bookmark *place);

#endif
