/* The cache's SQLite file. Any thread may call any of this, and other processes may share the file.
 * It keeps to its budget, logs its own troubles once, and sets a corrupt file aside by itself. */
#ifndef SERVICE_STORE_H
#define SERVICE_STORE_H

#include "buffer.h"
#include "log.h"

typedef struct store store;

#define STORE_BUDGET_AS_STORED (-1)

/* `budget` is in bytes, and covers the write-ahead log. Gives NULL and a reason on failure. */
store *store_open(const char *path, int64_t budget, failure *why);
void store_close(store *self);

/* Whether there is an SQLite file at `path`. Commands that only make sense on an existing cache ask
 * first, as store_open would make a new one, or set a mistyped file aside as corrupt. */
SB_MUST_USE bool store_exists(const char *path, failure *why);

typedef struct store_key {
    uint64_t id, rest;
} store_key;

/* A row keeps its body plain, as gzip, or both. This is a row with one of those forms. */
typedef struct store_row {
    store_key key;
    int32_t revision;
    bool gzip;
    uint64_t etag;
    sb_text facts;
    sb_text body;
    /* For writing only. */
    const char *generator;
    sb_text request; /* No data for a checkpoint. */
    bool replaces;   /* Drops the row's other form, even if that has the same ETag. */
    bool keeps_age;  /* Rewriting the row does not count as a use of it. */
} store_row;

typedef enum store_result {
    STORE_FOUND,
    STORE_ABSENT, /* Or stale. */
    STORE_DAMAGED,
    STORE_TOO_LARGE,
    STORE_UNREADABLE
} store_result;

typedef struct store_found {
    bool gzip;
    uint64_t etag;
    int64_t used;
    size_t size;        /* Of the form that was found. */
    size_t stored_size; /* Of all its forms. */
    buffer facts, body; /* The caller frees these after STORE_FOUND. */
} store_found;

/* Reads the form that is wanted, or else the other, and holds it to its checksum. A body over
 * `size_limit` is left unread, with the rest of `out` set. */
store_result store_read(store *self, store_key key, int32_t revision, bool gzip, size_t size_limit,
                        store_found *out);

#define STORE_ANY_REVISION (-1)

/* Whether a row is there. It reads no body, and leaves nothing to free. */
store_result store_peek(store *self, store_key key, int32_t revision, store_found *out);

typedef struct store_batch {
    const store_row *rows;
    size_t row_count;
    const uint64_t *used_ids; /* Rows to mark as just used. */
    size_t used_count;
    const uint64_t *dropped_ids; /* Rows to delete. */
    size_t dropped_count;
    bool corrects; /* It replaces content that was wrong, so it moves the epoch. */
} store_batch;

/* Evicts what was used least until the rows fit, and writes them. Those too large to keep are
 * passed over. False if the file could not be written. */
SB_MUST_USE bool store_write(store *self, const store_batch *batch);

/* Upkeep that waits for no write: repairs, a changed budget, and what other processes did. */
void store_maintain(store *self);

/* What the store last knew. Reading it touches no file. */
typedef struct store_status {
    int64_t budget;
    int64_t capacity;   /* What the budget leaves for rows. */
    int64_t bytes;      /* Of the pages in use. */
    int64_t clock;      /* Bytes written so far: the time in `used`. */
    int64_t epoch;      /* When it moves, copies of rows may be out of date. */
    int64_t file_epoch; /* The same as the file holds it, which other processes see too. */
    int64_t evictions;  /* By this process. */
    bool writable;
} store_status;

store_status store_status_of(store *self);

/* A row that would take over half of the file is never stored. */
bool store_can_keep(const store_status *status, const store_row *row);

/* About what a row takes of the capacity. */
int64_t store_cost(size_t body_size, size_t request_size);

/* Whether so many new rows, which cost `bytes` together, are worth a write of their own. If not,
 * the write would mostly be pages of the index, which more rows could share. */
bool store_write_pays(const store_status *status, size_t row_count, int64_t bytes);

typedef struct store_tally {
    int64_t entries, stale, checkpoints, bytes;
} store_tally;

/* Counts one generator's rows, or all if `generator` is NULL, when none is called stale. */
SB_MUST_USE bool store_count(store *self, const char *generator, int32_t revision,
                             store_tally *out);

/* Deletes one generator's rows, or all if `generator` is NULL, and gives the space back. */
SB_MUST_USE bool store_purge(store *self, const char *generator, store_tally *out);

/* Finds the first reply, of `generator` if that is not NULL, whose id is at least `from`. */
store_result store_next(store *self, const char *generator, int64_t from, store_key *key,
                        buffer *request);

#endif
