/* Connections to the cache's file, and its life: opening, locking, and starting afresh when it is
 * corrupt or gone. Private to store/. */
#ifndef SERVICE_CACHE_FILE_H
#define SERVICE_CACHE_FILE_H

#include "database.h"

typedef struct cache_file cache_file;

/* A full disk is no failure: the file is opened when there is room. */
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
/* Folds the log in, and keeps its space for the next write. True if it had anything to fold. */
bool cache_file_restart_log(cache_file *file);
/* Before a commit: takes the disk space for a file of `bytes`, so that the log can always be folded
 * in. A log that cannot be would stop every write, deleting included. */
void cache_file_reserve(cache_file *file, int64_t bytes);
/* False, with the reason, if the connection had an error. */
bool cache_file_unlock(cache_file *file, failure *why);

/* Whether the file is corrupt, moved or truncated, which the next cache_file_lock mends. */
bool cache_file_needs_repair(cache_file *file);

/* What the file and its log take on the disk. */
int64_t cache_file_bytes(const cache_file *file);

/* Deletes the file for the next cache_file_lock to make anew. False if it could not be locked. */
SB_MUST_USE bool cache_file_discard(cache_file *file);

#endif
