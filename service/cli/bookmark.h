/* Where an interrupted `regenerate` or `verify` stopped, in a small file beside the cache.
 * `fill` needs none, as the cache itself shows what is done. */
#ifndef SERVICE_BOOKMARK_H
#define SERVICE_BOOKMARK_H

#include "buffer.h"

/* Appends the file's path for one run, which `identity` tells from all others. */
void bookmark_path(buffer *out, const char *db, uint64_t identity);

/* The position, or INT64_MIN. One over twelve hours old is ignored, so that a nightly run is whole.
 */
int64_t bookmark_load(const char *path);
bool bookmark_save(const char *path, int64_t position);

#endif
