/* Telling whether a file has changed, without reading it. */
#ifndef SERVICE_FILE_STAMP_H
#define SERVICE_FILE_STAMP_H

#include <seedbed/types.h>

/* A hash of what the system says about a file or folder, or 0 if it is not there. */
uint64_t file_stamp(const char *path);

/* The same, to compare with later. A file's times are coarse, so a second change just after the
 * first might not show. For a file that has only just changed, this matches no later stamp. */
uint64_t file_stamp_to_keep(const char *path);

#endif
