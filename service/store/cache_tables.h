/* The SQL of the cache, on a connection that the caller holds. Private to store/. */
#ifndef SERVICE_CACHE_TABLES_H
#define SERVICE_CACHE_TABLES_H

#include "database.h"
#include "store.h"

/* What a row takes beside its body and its request, about. */
#define STORE_ROW_OVERHEAD 128

store_result tables_read(database *db, store_key key, int32_t revision, bool gzip,
                         size_t size_limit, store_found *out);
store_result tables_next(database *db, const char *generator, int64_t from, store_key *key,
                         buffer *request);
store_tally tables_count(database *db, const char *generator, int32_t revision);

/* Sets `budget`, `bytes`, `clock` and `epoch`. Gives the bytes of the file's pages, free ones too.
 */
int64_t tables_measure(database *db, store_status *status);

typedef struct new_row {
    const store_row *row;
    int64_t used;
    int64_t body; /* For tables_insert itself. */
} new_row;

/* The rest run inside a transaction. This one reorders `rows`. */
void tables_insert(database *db, new_row *rows, size_t count);
void tables_mark_used(database *db, uint64_t id, int64_t used);
void tables_drop(database *db, uint64_t id);
void tables_set_budget(database *db, int64_t budget);
void tables_set_epoch(database *db, int64_t epoch);
void tables_move_epoch(database *db);

/* These delete about `bytes`, or all there is if that is less, and add what they deleted to
 * `tally`. */
void tables_evict(database *db, int64_t bytes, store_tally *tally);
/* Goes on from the id `*from`, and moves it. False once it has reached the end. */
bool tables_purge(database *db, const char *generator, int64_t bytes, int64_t *from,
                  store_tally *tally);

/* Gives up to `bytes` of free pages back to the file system. */
void tables_shrink(database *db, int64_t bytes);

#endif
