/* An SQLite file whose content cannot be made again, unlike the cache's. It belongs to one process,
 * whose threads take turns, and each commit is on the disk when it returns. Private to store/.
 *
 * If the file is deleted or replaced while it is open, it is written again from the connection,
 * which can still read it. If it is truncated or corrupted, it is written again from a copy in
 * memory, which is kept while the file has at most 8 MiB. */
#ifndef SERVICE_DURABLE_FILE_H
#define SERVICE_DURABLE_FILE_H

#include "schema.h"

typedef struct durable_file durable_file;

/* Gives NULL and a reason on failure. `later` is set if that may pass by itself: another process
 * has the file, or the disk or the memory is full. */
durable_file *durable_file_open(const schema *kind, const char *path, bool *later, failure *why);
void durable_file_close(durable_file *self);

/* The connection, with other threads locked out. It may already hold an error. */
database *durable_file_enter(durable_file *self);

typedef enum durable_change {
    CHANGED_NOTHING, /* Or nothing that it would matter to lose, such as a count of progress. */
    CHANGED_CONTENT
} durable_change;

/* Lets other threads in. True if there was no error, and what was committed is in the file that is
 * now at the path. */
SB_MUST_USE bool durable_file_leave(durable_file *self, durable_change change, failure *why);

/* Writes the file again if it needs that. Its owner calls this now and then while it is idle. */
void durable_file_check(durable_file *self);

#endif
