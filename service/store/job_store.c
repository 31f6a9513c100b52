#include "job_store.h"

#include "durable_file.h"

#include <stdio.h>
#include <stdlib.h>

const char *const job_mode_names[] = {"fill", "regenerate", "verify", NULL};
const char *const job_state_names[] = {"queued", "running", "done", "failed", "cancelled", NULL};

extern const embedded_file jobs_migrations[];
static const schema jobs_schema = {"job list", 0x5342444A /* "SBDJ" */, jobs_migrations};

struct job_store {
    durable_file *file;
    _Atomic int unfinished;
};

static database *enter(job_store *self) { return durable_file_enter(self->file); }

static bool leave(job_store *self, failure *why) {
    return durable_file_leave(self->file, CHANGED_NOTHING, why);
}

static database *begin(job_store *self) {
    database *db = enter(self);
    database_run(db, "BEGIN IMMEDIATE");
    return db;
}

static bool commit(job_store *self, database *db, durable_change change, failure *why) {
    database_run(db, "DELETE FROM specs WHERE (SELECT finished_at FROM jobs WHERE number = job)");
    database_run(db, "DELETE FROM packs WHERE reference NOT IN (SELECT pack FROM job_packs)");
    int unfinished = (int)database_run(db, "SELECT count(*) FROM specs");
    database_run(db, "COMMIT");
    if (db->error == SQLITE_OK) {
        self->unfinished = unfinished;
    }
    return durable_file_leave(self->file, change, why);
}

job_store *job_store_open(const char *path, bool *later, failure *why) {
    durable_file *file = durable_file_open(&jobs_schema, path, later, why);
    if (file == NULL) {
        return NULL;
    }
    job_store *self = must_allocate(sizeof *self);
    self->file = file;
    self->unfinished = (int)database_run(enter(self), "SELECT count(*) FROM specs");
    if (!leave(self, why)) {
        job_store_close(self);
        return NULL;
    }
    return self;
}

void job_store_close(job_store *self) {
    if (self != NULL) {
        durable_file_close(self->file);
        free(self);
    }
}

void job_store_check(job_store *self) { durable_file_check(self->file); }

int job_store_unfinished(job_store *self) { return self->unfinished; }

bool job_store_add(job_store *self, job *added, sb_text spec, const stored_pack *packs,
                   size_t pack_count, failure *why) {
    database *db = begin(self);
    DB_RUN(
        db,
        "INSERT INTO jobs (id, mode, state, created_at, position, total) VALUES (?, ?, ?, ?, ?, ?)",
        db_string(added->id), db_string(job_mode_names[added->mode]),
        db_string(job_state_names[added->state]), db_integer(added->created_at),
        db_integer(added->progress.position), db_integer(added->progress.total));
    added->number = database_run(db, "SELECT last_insert_rowid()");
    DB_RUN(db, "INSERT INTO specs VALUES (?, ?)", db_integer(added->number), db_blob(spec));
    for (size_t i = 0; i < pack_count; i++) {
        DB_RUN(db, "INSERT OR IGNORE INTO packs VALUES (?, ?)", db_text(packs[i].reference),
               db_blob(packs[i].file));
        DB_RUN(db, "INSERT INTO job_packs VALUES (?, ?)", db_integer(added->number),
               db_text(packs[i].reference));
    }
    return commit(self, db, CHANGED_CONTENT, why);
}

bool job_store_save(job_store *self, const job *saved, const job_finding *findings, size_t count,
                    failure *why) {
    const job_progress *progress = &saved->progress;
    database *db = begin(self);
    DB_RUN(
        db,
        "UPDATE jobs SET state = ?2, finished_at = ?3, position = ?4, total = ?5, generated = ?6,"
        "  skipped = ?7, changed = ?8, failed = ?9, bytes = ?10, warning = ?11, error = ?12 "
        "WHERE number = ?1 AND id = ?13 AND finished_at = 0",
        db_integer(saved->number), db_string(job_state_names[saved->state]),
        db_integer(saved->finished_at), db_integer(progress->position), db_integer(progress->total),
        db_integer(progress->generated), db_integer(progress->skipped),
        db_integer(progress->changed), db_integer(progress->failed), db_integer(progress->bytes),
        db_string(saved->warning.text), db_string(saved->error.text), db_string(saved->id));
    count = database_run(db, "SELECT changes()") == 0 ? 0 : count;
    for (size_t i = 0; i < count; i++) {
        DB_RUN(db, "INSERT INTO findings VALUES (?, ?, ?, ?)", db_integer(saved->number),
               db_string(findings[i].url), db_string(findings[i].outcome),
               db_string(findings[i].reason));
    }
    bool is_progress = count == 0 && saved->finished_at == 0;
    return commit(self, db, is_progress ? CHANGED_NOTHING : CHANGED_CONTENT, why);
}

bool job_store_cancel(job_store *self, sb_text id, failure *why) {
    database *db = begin(self);
    DB_RUN(db,
           "UPDATE jobs SET state = ?, finished_at = unixepoch() WHERE id = ? AND finished_at = 0",
           db_string(job_state_names[JOB_CANCELLED]), db_text(id));
    return commit(self, db, CHANGED_CONTENT, why);
}

bool job_store_prune(job_store *self, int64_t before, int keep, failure *why) {
    database *db = begin(self);
    DB_RUN(db,
           "DELETE FROM jobs WHERE finished_at AND (finished_at < ? OR number NOT IN"
           "  (SELECT number FROM jobs WHERE finished_at ORDER BY finished_at DESC, number DESC "
           "LIMIT ?))",
           db_integer(before), db_integer(keep));
    return commit(self, db, CHANGED_CONTENT, why);
}

#define JOB_COLUMNS                                                                                \
    "SELECT number, id, mode, state, created_at, finished_at, position, total, generated, "        \
    "skipped, changed, failed, bytes, warning, error FROM jobs "

static const char *column_string(sqlite3_stmt *row, int column) {
    const char *string = (const char *)sqlite3_column_text(row, column);
    return string == NULL ? "" : string;
}

static int index_in(const char *const *names, const char *name) {
    int index = 0;
    while (names[index + 1] != NULL && strcmp(names[index], name) != 0) {
        index++;
    }
    return index;
}

static void read_job(sqlite3_stmt *row, job *out) {
    *out = (job){.number = sqlite3_column_int64(row, 0),
                 .mode = (job_mode)index_in(job_mode_names, column_string(row, 2)),
                 .state = (job_state)index_in(job_state_names, column_string(row, 3)),
                 .created_at = sqlite3_column_int64(row, 4),
                 .finished_at = sqlite3_column_int64(row, 5),
                 .progress = {sqlite3_column_int64(row, 6), sqlite3_column_int64(row, 7),
                              sqlite3_column_int64(row, 8), sqlite3_column_int64(row, 9),
                              sqlite3_column_int64(row, 10), sqlite3_column_int64(row, 11),
                              sqlite3_column_int64(row, 12)}};
    (void)snprintf(out->id, sizeof out->id, "%s", column_string(row, 1));
    fail_with(&out->warning, "%s", column_string(row, 13));
    fail_with(&out->error, "%s", column_string(row, 14));
}

bool job_store_next(job_store *self, job *out, buffer *spec, failure *why) {
    database *db = enter(self);
    out->number = 0;
    sqlite3_stmt *row =
        database_start(db, JOB_COLUMNS "WHERE finished_at = 0 ORDER BY number", NULL, 0);
    if (database_row(db, row)) {
        read_job(row, out);
        row = DB_SELECT(db, "SELECT body FROM specs WHERE job = ?", db_integer(out->number));
        sb_text body = database_row(db, row) ? column_text(row, 0) : (sb_text){0};
        buffer_add(spec, body.data, body.size);
        database_check(db, spec->failed ? SQLITE_NOMEM : SQLITE_OK);
    }
    return leave(self, why);
}

bool job_store_visit_packs(job_store *self, const job *owner, pack_visitor *visitor, failure *why) {
    database *db = enter(self);
    pack_rows_visit(db,
                    DB_SELECT(db, "SELECT pack FROM job_packs WHERE job = ? ORDER BY rowid",
                              db_integer(owner->number)),
                    visitor);
    return leave(self, why);
}

static void visit_findings(database *db, int64_t number, const job_visitor *visitor) {
    sqlite3_stmt *row =
        DB_SELECT(db, "SELECT url, outcome, reason FROM findings WHERE job = ? ORDER BY rowid",
                  db_integer(number));
    while (database_row(db, row)) {
        visitor->finding(visitor->user, &(job_finding){column_string(row, 0), column_string(row, 1),
                                                       column_string(row, 2)});
    }
}

bool job_store_visit(job_store *self, sb_text id, const job_visitor *visitor, failure *why) {
    database *db = enter(self);
    sqlite3_stmt *row =
        DB_SELECT(db, JOB_COLUMNS "WHERE ifnull(id = ?, 1) ORDER BY number DESC", db_text(id));
    while (database_row(db, row)) {
        job found;
        read_job(row, &found);
        visitor->job(visitor->user, &found);
        if (visitor->finding != NULL) {
            visit_findings(db, found.number, visitor);
        }
    }
    return leave(self, why);
}
