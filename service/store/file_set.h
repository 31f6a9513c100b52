/* The files that make up one database. SQLite goes on using those that it opened, even when they
 * have been deleted or replaced, so their owners watch the names. Private to store/. */
#ifndef SERVICE_FILE_SET_H
#define SERVICE_FILE_SET_H

#include "log.h"

typedef enum file_part { PART_DATABASE, PART_LOG, PART_LOG_INDEX, PART_COUNT } file_part;

/* A file that is missing has 0 for both. */
typedef struct file_set {
    uint64_t inodes[PART_COUNT];
    int64_t sizes[PART_COUNT];
} file_set;

file_set file_set_at(const char *path);

/* Whether `now` still has the files of an open database, and none that SQLite maps was emptied. */
bool file_set_is_kept(const file_set *opened, const file_set *now);

/* Renames the files to "PATH.LABEL-TIME" with their suffixes, so that they can still be examined.
 * Gives that name in `outcome`, or the reason for failing. */
SB_MUST_USE bool file_set_move_aside(const char *path, const char *label, failure *outcome);

/* Deletes the files. They are emptied first, as another process may keep them open. */
void file_set_delete(const char *path);

/* Makes `*descriptor`, which starts as -1, the file that is now "PATH.lock", for flock. Gives 0 or
 * an errno, and sets `is_new` if it had to be opened. */
int lock_file_open(const char *path, int *descriptor, bool *is_new);

/* Whether an errno means that a file cannot grow. */
bool means_no_room(int error);

#endif
