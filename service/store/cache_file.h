/* Connections to the cache's file, and its life: opening, locking, and starting afresh when it is
 * corrupt or gone. Private to store/. */
#ifndef SERVICE_CACHE_FILE_H
#define SERVICE_CACHE_FILE_H

#include "database.h"

typedef struct cache_file cache_file;

cache_file *cache_file_open(const char *path, failure *why);
void cache_file_close(cache_file *file);

/* A read-only connection for this thread alone, or NULL while the file cannot be read. */
database *cache_file_borrow(cache_file *file);
/* False if the connection had an error. */
bool cache_file_return(cache_file *file, database *db);

/* The one writing connection, with every other thread and process locked out. Where the file could
 * not be locked or repaired, the connection already holds that error. Before SQLite 3.51.3, two
 * connections that write or checkpoint at the same moment can corrupt a file in WAL mode. */
database *cache_file_lock(cache_file *file);
/* Folds the log into the file if it has reached `log_limit` bytes, and cuts it down to that. */
void cache_file_checkpoint(cache_file *file, int64_t log_limit);
/* False, with the reason, if the connection had an error. */
bool cache_file_unlock(cache_file *file, failure *why);

/* Whether the file is corrupt or has been moved, which the next cache_file_lock mends. */
bool cache_file_needs_repair(cache_file *file);

#endif
