#include "cache_tables.h"

#include "hash.h"

#include <stdio.h>
#include <stdlib.h>

/* SQLite's own checks do not look inside a value, so a flipped bit would pass them. */
static uint64_t checksum(const store_row *row) {
    uint64_t parts[] = {row->key.id, row->key.rest, (uint64_t)row->revision,
                        row->gzip,   row->etag,     hash_bytes(row->facts)};
    uint64_t sum = hash_bytes(row->body);
    for (size_t i = 0; i < SB_COUNT(parts); i++) {
        sum = hash_mix(sum, parts[i]);
    }
    return sum;
}

/* Through a handle, so that a large body is copied once, straight to where it will be sent from. */
static void read_body(database *db, int64_t id, size_t size, buffer *body) {
    sqlite3_blob *blob = NULL;
    char *bytes = buffer_reserve(body, size);
    if (database_check(db, bytes == NULL ? SQLITE_NOMEM
                                         : sqlite3_blob_open(db->handle, "main", "bodies", "bytes",
                                                             id, 0, &blob))) {
        database_check(db, sqlite3_blob_read(blob, bytes, (int)size, 0));
        body->size = size;
    }
    sqlite3_blob_close(blob);
}

store_result tables_read(database *db, store_key key, int32_t revision, bool gzip,
                         size_t size_limit, store_found *out) {
    sqlite3_stmt *row = DB_SELECT(
        db,
        "SELECT b.id IS gzip, etag, used, length(bytes), size, facts, checksum, b.id,"
        "  CASE WHEN length(bytes) <= min(?5, 8000) THEN bytes END "
        "FROM entries e JOIN bodies b ON b.id = iif(?4, ifnull(gzip, plain), ifnull(plain, gzip)) "
        "WHERE e.id = ?1 AND key_rest = ?2 AND ?3 IN (revision, -1)",
        db_hash(key.id), db_hash(key.rest), db_integer(revision), db_integer(gzip),
        db_integer(size_limit > INT32_MAX ? INT32_MAX : (int64_t)size_limit));
    if (!database_row(db, row)) {
        return STORE_ABSENT;
    }
    *out = (store_found){.gzip = sqlite3_column_int(row, 0) != 0,
                         .etag = (uint64_t)sqlite3_column_int64(row, 1),
                         .used = sqlite3_column_int64(row, 2),
                         .size = (size_t)sqlite3_column_int64(row, 3),
                         .stored_size = (size_t)sqlite3_column_int64(row, 4)};
    if (out->size > size_limit) {
        return STORE_TOO_LARGE;
    }
    sb_text facts = column_text(row, 5);
    buffer_add(&out->facts, facts.data, facts.size);
    if (sqlite3_column_type(row, 8) == SQLITE_NULL) {
        read_body(db, sqlite3_column_int64(row, 7), out->size, &out->body);
    } else {
        sb_text body = column_text(row, 8);
        buffer_add(&out->body, body.data, body.size);
    }
    store_row whole = {.key = key,
                       .revision = revision,
                       .gzip = out->gzip,
                       .etag = out->etag,
                       .facts = buffer_text(&out->facts),
                       .body = buffer_text(&out->body)};
    if (database_check(db, out->body.failed || out->facts.failed ? SQLITE_NOMEM : SQLITE_OK) &&
        checksum(&whole) == (uint64_t)sqlite3_column_int64(row, 6)) {
        return STORE_FOUND;
    }
    buffer_free(&out->facts);
    buffer_free(&out->body);
    return STORE_DAMAGED;
}

store_result tables_next(database *db, const char *generator, int64_t from, store_key *key,
                         buffer *request) {
    sqlite3_stmt *row = DB_SELECT(db,
                                  "SELECT id, key_rest, request FROM entries WHERE id >= ?1 AND "
                                  "request NOT NULL AND ifnull(generator = ?2, 1) ORDER BY id",
                                  db_integer(from), db_string(generator));
    if (!database_row(db, row)) {
        return STORE_ABSENT;
    }
    *key =
        (store_key){(uint64_t)sqlite3_column_int64(row, 0), (uint64_t)sqlite3_column_int64(row, 1)};
    sb_text text = column_text(row, 2);
    buffer_add(request, text.data, text.size);
    database_check(db, request->failed ? SQLITE_NOMEM : SQLITE_OK);
    return STORE_FOUND;
}

store_tally tables_count(database *db, const char *generator, int32_t revision) {
    sqlite3_stmt *row = DB_SELECT(
        db,
        "SELECT count(request), sum(request NOT NULL AND generator = ?1 AND revision != ?2),"
        "  count(*) - count(request), total(size) "
        "FROM entries WHERE ifnull(generator = ?1, 1)",
        db_string(generator), db_integer(revision));
    if (!database_row(db, row)) {
        return (store_tally){0};
    }
    return (store_tally){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                         sqlite3_column_int64(row, 2), sqlite3_column_int64(row, 3)};
}

int64_t tables_measure(database *db, store_status *status) {
    status->budget = database_run(db, "SELECT budget FROM settings");
    status->epoch = database_run(db, "SELECT epoch FROM settings");
    status->clock = database_run(db, "SELECT max(used) FROM entries");
    int64_t page_size = database_run(db, "PRAGMA page_size");
    int64_t pages = database_run(db, "PRAGMA page_count");
    status->bytes = (pages - database_run(db, "PRAGMA freelist_count")) * page_size;
    return pages * page_size;
}

static void delete_body(database *db, int64_t id) {
    if (id != 0) {
        DB_RUN(db, "DELETE FROM bodies WHERE id = ?", db_integer(id));
    }
}

/* Puts the body `body` into the row that already has this id. */
static void merge(database *db, const store_row *row, int64_t body, int64_t used) {
    sqlite3_stmt *old = DB_SELECT(db,
                                  "SELECT plain, gzip, key_rest = ?2 AND revision = ?3 AND etag = "
                                  "?4 FROM entries WHERE id = ?1",
                                  db_hash(row->key.id), db_hash(row->key.rest),
                                  db_integer(row->revision), db_hash(row->etag));
    if (!database_row(db, old)) {
        return;
    }
    int64_t forms[2] = {sqlite3_column_int64(old, 0), sqlite3_column_int64(old, 1)};
    bool keeps_other = sqlite3_column_int(old, 2) != 0 && !row->replaces;
    sqlite3_reset(old);
    for (int form = 0; form < 2; form++) {
        /* A damaged entry may name any body, the new one included. */
        if (form == (int)row->gzip || !keeps_other || forms[form] == body) {
            delete_body(db, forms[form] == body ? 0 : forms[form]);
            forms[form] = 0;
        }
    }
    forms[row->gzip] = body;
    DB_RUN(
        db,
        "UPDATE entries SET key_rest = ?2, revision = ?3, used = iif(?11, used, ?4), etag = ?5,"
        "  plain = nullif(?6, 0), gzip = nullif(?7, 0), generator = ?8, facts = ?9, request = ?10,"
        "  size = (SELECT sum(length(bytes)) FROM bodies WHERE id IN (?6, ?7)) WHERE id = ?1",
        db_hash(row->key.id), db_hash(row->key.rest), db_integer(row->revision), db_integer(used),
        db_hash(row->etag), db_integer(forms[0]), db_integer(forms[1]), db_string(row->generator),
        db_text(row->facts), db_text(row->request), db_integer(row->keeps_age));
}

static void insert_entry(database *db, const store_row *row, int64_t body, int64_t used) {
    DB_RUN(db,
           "INSERT OR IGNORE INTO entries VALUES (?1, ?2, ?3, ?4, ?5, ?6, iif(?7, NULL, ?8),"
           "  iif(?7, ?8, NULL), ?9, ?10, ?11)",
           db_hash(row->key.id), db_hash(row->key.rest), db_integer(row->revision),
           db_integer(used), db_integer((int64_t)row->body.size), db_hash(row->etag),
           db_integer(row->gzip), db_integer(body), db_string(row->generator), db_text(row->facts),
           db_text(row->request));
    if (sqlite3_changes(db->handle) == 0) {
        merge(db, row, body, used);
    }
}

static int compare_keys(const void *first, const void *second) {
    const new_row *a = first;
    const new_row *b = second;
    if (a->row->key.id != b->row->key.id) {
        return (int64_t)a->row->key.id < (int64_t)b->row->key.id ? -1 : 1;
    }
    return (a->used > b->used) - (a->used < b->used);
}

/* Bodies go in the order of use, so that eviction frees whole pages. Entries go in the order of the
 * index, which may be larger than the page cache, so that each of its pages is written once. */
void tables_insert(database *db, new_row *rows, size_t count) {
    for (new_row *each = rows; each < rows + count && db->error == SQLITE_OK; each++) {
        DB_RUN(db, "INSERT INTO bodies (checksum, bytes) VALUES (?, ?)",
               db_hash(checksum(each->row)), db_blob(each->row->body));
        each->body = sqlite3_last_insert_rowid(db->handle);
    }
    qsort(rows, count, sizeof *rows, compare_keys);
    for (const new_row *each = rows; each < rows + count && db->error == SQLITE_OK; each++) {
        insert_entry(db, each->row, each->body, each->used);
    }
}

void tables_mark_used(database *db, uint64_t id, int64_t used) {
    DB_RUN(db, "UPDATE entries SET used = ? WHERE id = ?", db_integer(used), db_hash(id));
}

void tables_set_budget(database *db, int64_t budget) {
    DB_RUN(db, "UPDATE settings SET budget = ?", db_integer(budget));
}

void tables_set_epoch(database *db, int64_t epoch) {
    DB_RUN(db, "UPDATE settings SET epoch = ?", db_integer(epoch));
}

void tables_move_epoch(database *db) { database_run(db, "UPDATE settings SET epoch = epoch + 1"); }

#define VICTIMS "SELECT id, plain, gzip, size, request IS NULL FROM entries "

/* Deletes the rows that a VICTIMS query gives. False if they ran out before `bytes` did. */
static bool delete_rows(database *db, sqlite3_stmt *victims, int64_t bytes, int64_t *last_id,
                        store_tally *tally) {
    while (bytes > 0 && database_row(db, victims)) {
        *last_id = sqlite3_column_int64(victims, 0);
        int64_t forms[] = {sqlite3_column_int64(victims, 1), sqlite3_column_int64(victims, 2)};
        int64_t size = (uint32_t)sqlite3_column_int64(victims, 3);
        if (sqlite3_column_int(victims, 4)) {
            tally->checkpoints++;
        } else {
            tally->entries++;
        }
        tally->bytes += size;
        bytes -= size + STORE_ROW_OVERHEAD;
        delete_body(db, forms[0]);
        delete_body(db, forms[1]);
        DB_RUN(db, "DELETE FROM entries WHERE id = ?", db_integer(*last_id));
    }
    sqlite3_reset(victims);
    return bytes <= 0;
}

void tables_drop(database *db, uint64_t id) {
    int64_t last_id;
    delete_rows(db, DB_SELECT(db, VICTIMS "WHERE id = ?", db_hash(id)), 1, &last_id,
                &(store_tally){0});
}

void tables_evict(database *db, int64_t bytes, store_tally *tally) {
    int64_t last_id;
    delete_rows(db, database_start(db, VICTIMS "ORDER BY used", NULL, 0), bytes, &last_id, tally);
}

bool tables_purge(database *db, const char *generator, int64_t bytes, int64_t *from,
                  store_tally *tally) {
    sqlite3_stmt *victims =
        DB_SELECT(db, VICTIMS "WHERE id >= ?1 AND ifnull(generator = ?2, 1) ORDER BY id",
                  db_integer(*from), db_string(generator));
    return delete_rows(db, victims, bytes, from, tally);
}

void tables_shrink(database *db, int64_t bytes) {
    int64_t page_size = database_run(db, "PRAGMA page_size");
    char sql[64];
    (void)snprintf(sql, sizeof sql, "PRAGMA incremental_vacuum(%lld)",
                   (long long)(page_size > 0 ? bytes / page_size : 0) + 1);
    database_script(db, sql);
}
