/* The cache's policy: its budget, its transactions, and what the operator is told. */
#include "store.h"

#include "schema.h"
#include "store_private.h"
#include "threading.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define EMPTY_FILE_PAGES 8
#define LARGEST_BODY 999000000 /* SQLite refuses a row of 10^9 bytes. */

/* A body fills whole pages, and what is left shares one with as many like it as fit. */
int64_t store_cost(size_t body_size, size_t request_size) {
    const size_t page = SCHEMA_PAGE_BYTES;
    const size_t cell_overhead = 32;
    size_t rest = body_size % page + cell_overhead;
    size_t shared = rest < page ? page / (page / rest) : rest;
    return (int64_t)(body_size / page * page + shared + request_size + STORE_ROW_OVERHEAD);
}

static int64_t row_cost(const store_row *row) {
    return store_cost(row->body.size, row->request.size);
}

bool store_can_keep(const store_status *status, const store_row *row) {
    return row_cost(row) <= file_limit(status->budget) / 2 && row->body.size < LARGEST_BODY;
}

bool store_write_pays(const store_status *status, size_t row_count, int64_t bytes) {
    enum { FEW_ROWS = 32, FILE_BYTES_PER_INDEX_BYTE = 20 /* With the smallest rows. */ };
    int64_t whole_index = status->bytes / FILE_BYTES_PER_INDEX_BYTE;
    int64_t page_each = (int64_t)row_count * SCHEMA_PAGE_BYTES;
    return row_count <= FEW_ROWS || bytes >= (page_each < whole_index ? page_each : whole_index);
}

store_status store_status_of(store *self) {
    pthread_mutex_lock(&self->mutex);
    store_status status = self->status;
    pthread_mutex_unlock(&self->mutex);
    return status;
}

static void publish(store *self, const store_status *seen) {
    pthread_mutex_lock(&self->mutex);
    store_status *status = &self->status;
    status->budget = self->wanted_budget >= 0 ? self->wanted_budget : seen->budget;
    status->capacity = file_limit(status->budget) - EMPTY_FILE_PAGES * SCHEMA_PAGE_BYTES;
    status->bytes = seen->bytes;
    status->clock = seen->clock;
    status->evictions += seen->evictions;
    status->epoch += seen->epoch != status->file_epoch;
    status->file_epoch = seen->epoch;
    pthread_mutex_unlock(&self->mutex);
}

/* Says once that writes fail, and once that they work again. A full disk still takes a small write
 * now and then, so recovery is only told once as much has been written as failed, and a new
 * complaint waits a while. */
static void note_health(store *self, bool writable, int64_t bytes, const failure *why) {
    const double quiet_seconds = 60;
    pthread_mutex_lock(&self->mutex);
    self->status.writable = writable;
    if (writable) {
        self->unproven_bytes -= bytes;
    } else if (!self->complaining || bytes > self->unproven_bytes) {
        self->unproven_bytes = bytes;
    }
    bool recovered = writable && self->complaining && self->unproven_bytes <= 0;
    bool broke = !writable && !self->complaining &&
                 (self->complained_at == 0 || clock_now() > self->complained_at + quiet_seconds);
    self->complaining ^= recovered || broke;
    self->complained_at = broke ? clock_now() : self->complained_at;
    pthread_mutex_unlock(&self->mutex);
    if (broke) {
        log_line("cannot write the cache (%s). New results go uncached until that clears.",
                 why->text);
    } else if (recovered) {
        log_line("the cache is writable again.");
    }
}

transaction transaction_begin(store *self) {
    transaction work = {.db = cache_file_lock(self->file)};
    /* If the last checkpoint failed, the log must not grow further until one succeeds. */
    cache_file_checkpoint(self->file, log_limit(store_status_of(self).budget));
    /* A deferred transaction would fail at once on a locked file, whatever the timeout. */
    database_run(work.db, "BEGIN IMMEDIATE");
    work.file_bytes = tables_measure(work.db, &work.status);
    if (self->wanted_budget >= 0 && work.status.budget != self->wanted_budget) {
        work.status.budget = self->wanted_budget;
        tables_set_budget(work.db, work.status.budget);
    }
    work.step = (log_limit(work.status.budget) + MEBIBYTE) >> self->step_halvings;
    return work;
}

bool transaction_commit(store *self, transaction *work) {
    work->file_bytes = tables_measure(work->db, &work->status);
    cache_file_reserve(self->file, work->file_bytes);
    database_run(work->db, "COMMIT");
    bool committed = work->db->error == SQLITE_OK;
    bool is_open = work->db->handle != NULL;
    work->lacks_room = work->db->error == SQLITE_FULL;
    if (committed) {
        publish(self, &work->status);
        cache_file_checkpoint(self->file, log_limit(work->status.budget));
    }
    failure why;
    bool healthy = cache_file_unlock(self->file, &why);
    /* Corruption is told when the file is set aside. */
    if (healthy || !cache_file_needs_repair(self->file) || !is_open) {
        note_health(self, healthy, work->incoming, &why);
    }
    return committed;
}

void transaction_make_room(transaction *work) {
    int64_t incoming = work->incoming;
    int64_t limit = file_limit(work->status.budget);
    int64_t step = work->step;
    int64_t excess = work->status.bytes + incoming - limit;
    store_tally evicted = {0};
    tables_evict(work->db, excess < incoming + step ? excess : incoming + step, &evicted);
    work->status.evictions = evicted.entries + evicted.checkpoints;
    if (work->file_bytes > limit) {
        tables_shrink(work->db, work->file_bytes - limit < step ? work->file_bytes - limit : step);
    }
}

static void insert_rows(transaction *work, const store_row *rows, size_t count, int64_t clock) {
    new_row *kept = malloc(count * sizeof *kept);
    if (kept == NULL) {
        database_check(work->db, SQLITE_NOMEM);
        return;
    }
    size_t kept_count = 0;
    for (const store_row *row = rows; row < rows + count; row++) {
        if (store_can_keep(&work->status, row)) {
            clock += row_cost(row);
            kept[kept_count++] = (new_row){.row = row, .used = clock};
        }
    }
    tables_insert(work->db, kept, kept_count);
    free(kept);
}

/* Writes the batch's marks and as many of its rows as suit one transaction, and drops them from it.
 */
static bool write_part(store *self, store_batch *batch) {
    transaction work = transaction_begin(self);
    int64_t clock = work.status.clock;
    for (size_t i = 0; i < batch->used_count; i++) {
        tables_mark_used(work.db, batch->used_ids[i], ++clock);
    }
    for (size_t i = 0; i < batch->dropped_count; i++) {
        tables_drop(work.db, batch->dropped_ids[i]);
    }
    size_t count = 0;
    while (count < batch->row_count &&
           (count == 0 || work.incoming < log_limit(work.status.budget) / 2)) {
        const store_row *row = &batch->rows[count++];
        work.incoming += store_can_keep(&work.status, row) ? row_cost(row) : 0;
    }
    transaction_make_room(&work);
    if (count > 0) {
        insert_rows(&work, batch->rows, count, clock);
    }
    if (batch->corrects) {
        tables_move_epoch(work.db);
    }
    if (!transaction_commit(self, &work)) {
        return false;
    }
    batch->rows = count > 0 ? batch->rows + count : batch->rows;
    batch->row_count -= count;
    batch->used_count = batch->dropped_count = 0;
    return true;
}

bool store_write(store *self, const store_batch *batch) {
    store_batch left = *batch;
    bool written = true;
    do {
        /* A write that finds the file corrupt succeeds on the new one. */
        written = write_part(self, &left) ||
                  (cache_file_needs_repair(self->file) && write_part(self, &left));
    } while (written && left.row_count > 0);
    return written;
}

bool store_survey(store *self) {
    database *db = cache_file_borrow(self->file);
    if (db == NULL) {
        return true;
    }
    store_status seen = {0};
    int64_t file_bytes = tables_measure(db, &seen);
    if (!cache_file_return(self->file, db)) {
        return true;
    }
    publish(self, &seen);
    int64_t budget = store_status_of(self).budget;
    return seen.budget != budget || file_bytes > file_limit(budget) + log_limit(budget);
}

store_result store_read(store *self, store_key key, int32_t revision, bool gzip, size_t size_limit,
                        store_found *out) {
    database *db = cache_file_borrow(self->file);
    if (db == NULL) {
        return STORE_UNREADABLE;
    }
    store_result result = tables_read(db, key, revision, gzip, size_limit, out);
    return cache_file_return(self->file, db) ? result : STORE_UNREADABLE;
}

store_result store_peek(store *self, store_key key, int32_t revision, store_found *out) {
    /* No body is empty, so each is too large for a limit of 0. */
    store_result result = store_read(self, key, revision, false, 0, out);
    return result == STORE_TOO_LARGE ? STORE_FOUND : result;
}

store_result store_next(store *self, const char *generator, int64_t from, store_key *key,
                        buffer *request) {
    database *db = cache_file_borrow(self->file);
    if (db == NULL) {
        return STORE_UNREADABLE;
    }
    store_result result = tables_next(db, generator, from, key, request);
    return cache_file_return(self->file, db) ? result : STORE_UNREADABLE;
}

bool store_count(store *self, const char *generator, int32_t revision, store_tally *out) {
    database *db = cache_file_borrow(self->file);
    if (db == NULL) {
        return false;
    }
    *out = tables_count(db, generator, revision);
    return cache_file_return(self->file, db);
}

store *store_open(const char *path, int64_t budget, failure *why) {
    cache_file *file = cache_file_open(path, why);
    if (file == NULL) {
        return NULL;
    }
    store *self = must_allocate(sizeof *self);
    self->file = file;
    self->wanted_budget = budget;
    self->status = (store_status){.budget = budget, .writable = true};
    pthread_mutex_init(&self->mutex, NULL);
    store_survey(self);
    if (cache_file_needs_repair(file)) {
        store_maintain(self);
    }
    return self;
}

bool store_exists(const char *path, failure *why) {
    static const char magic[] = "SQLite format 3";
    char start[sizeof magic] = "";
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        return fail_with(why, "there is no cache at %s: %s. Name it with --db.", path,
                         strerror(errno));
    }
    bool is_sqlite =
        fread(start, sizeof start, 1, file) == 1 && memcmp(start, magic, sizeof magic) == 0;
    (void)fclose(file);
    return is_sqlite || fail_with(why, "%s is not an SQLite file. Name the cache with --db.", path);
}

void store_close(store *self) {
    if (self != NULL) {
        cache_file_close(self->file);
        pthread_mutex_destroy(&self->mutex);
        free(self);
    }
}
