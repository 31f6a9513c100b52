#include "job_store.h"

#include "schema.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

const char *const job_mode_names[] = {"fill", "regenerate", "verify", NULL};
const char *const job_state_names[] = {"queued", "running", "done", "failed", "cancelled", NULL};

extern const embedded_file jobs_migrations[];
static const schema jobs_schema = {"job list", 0x5342444A /* "SBDJ" */, jobs_migrations};

struct job_store {
    int lock_descriptor;
    pthread_mutex_t mutex;
    database db;
    _Atomic int unfinished;
};

static database *enter(job_store *self) {
    pthread_mutex_lock(&self->mutex);
    return &self->db;
}

static bool leave(job_store *self, failure *why) {
    bool fine = database_finish(&self->db) == SQLITE_OK ||
                fail_with(why, "the job list cannot be used: %s", self->db.why.text);
    pthread_mutex_unlock(&self->mutex);
    return fine;
}

static database *begin(job_store *self) {
    database *db = enter(self);
    database_run(db, "BEGIN IMMEDIATE");
    return db;
}

static bool commit(job_store *self, failure *why) {
    database *db = &self->db;
    database_run(db, "DELETE FROM specs WHERE (SELECT finished_at FROM jobs WHERE number = job)");
    int unfinished = (int)database_run(db, "SELECT count(*) FROM specs");
    database_run(db, "COMMIT");
    if (db->error == SQLITE_OK) {
        self->unfinished = unfinished;
    }
    return leave(self, why);
}

job_store *job_store_open(const char *path, bool *taken, failure *why) {
    *taken = false;
    int lock = schema_inspect(&jobs_schema, path, why) ? schema_open_lock(path, why) : -1;
    if (lock < 0) {
        return NULL;
    }
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        *taken = true;
        fail_with(why, "another daemon runs the jobs in %s", path);
        close(lock);
        return NULL;
    }
    job_store *self = must_allocate(sizeof *self);
    self->lock_descriptor = lock;
    pthread_mutex_init(&self->mutex, NULL);
    schema_open(&jobs_schema, path, &self->db);
    database_script(&self->db, "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 128;"
                               "PRAGMA journal_size_limit = 2097152");
    self->unfinished = (int)database_run(&self->db, "SELECT count(*) FROM specs");
    if (database_finish(&self->db) != SQLITE_OK) {
        fail_with(why,
                  "cannot open the job list %s: %s. Restore it, or move it away to start anew.",
                  path, self->db.why.text);
        job_store_close(self);
        return NULL;
    }
    return self;
}

void job_store_close(job_store *self) {
    if (self != NULL) {
        database_close(&self->db);
        close(self->lock_descriptor);
        pthread_mutex_destroy(&self->mutex);
        free(self);
    }
}

int job_store_unfinished(job_store *self) { return self->unfinished; }

bool job_store_add(job_store *self, job *added, sb_text spec, failure *why) {
    database *db = begin(self);
    DB_RUN(
        db,
        "INSERT INTO jobs (id, mode, state, created_at, position, total) VALUES (?, ?, ?, ?, ?, ?)",
        db_string(added->id), db_string(job_mode_names[added->mode]),
        db_string(job_state_names[added->state]), db_integer(added->created_at),
        db_integer(added->progress.position), db_integer(added->progress.total));
    added->number = sqlite3_last_insert_rowid(db->handle);
    DB_RUN(db, "INSERT INTO specs VALUES (?, ?)", db_integer(added->number), db_blob(spec));
    return commit(self, why);
}

bool job_store_save(job_store *self, const job *saved, const job_finding *findings, size_t count,
                    failure *why) {
    const job_progress *progress = &saved->progress;
    database *db = begin(self);
    DB_RUN(
        db,
        "UPDATE jobs SET state = ?2, finished_at = ?3, position = ?4, total = ?5, generated = ?6,"
        "  skipped = ?7, changed = ?8, failed = ?9, bytes = ?10, warning = ?11, error = ?12 "
        "WHERE number = ?1 AND finished_at = 0",
        db_integer(saved->number), db_string(job_state_names[saved->state]),
        db_integer(saved->finished_at), db_integer(progress->position), db_integer(progress->total),
        db_integer(progress->generated), db_integer(progress->skipped),
        db_integer(progress->changed), db_integer(progress->failed), db_integer(progress->bytes),
        db_string(saved->warning.text), db_string(saved->error.text));
    count = sqlite3_changes(db->handle) == 0 ? 0 : count;
    for (size_t i = 0; i < count; i++) {
        DB_RUN(db, "INSERT INTO findings VALUES (?, ?, ?, ?)", db_integer(saved->number),
               db_string(findings[i].url), db_string(findings[i].outcome),
               db_string(findings[i].reason));
    }
    return commit(self, why);
}

bool job_store_cancel(job_store *self, sb_text id, failure *why) {
    DB_RUN(begin(self),
           "UPDATE jobs SET state = ?, finished_at = unixepoch() WHERE id = ? AND finished_at = 0",
           db_string(job_state_names[JOB_CANCELLED]), db_text(id));
    return commit(self, why);
}

bool job_store_prune(job_store *self, int64_t before, int keep, failure *why) {
    DB_RUN(begin(self),
           "DELETE FROM jobs WHERE finished_at AND (finished_at < ? OR number NOT IN"
           "  (SELECT number FROM jobs WHERE finished_at ORDER BY finished_at DESC, number DESC "
           "LIMIT ?))",
           db_integer(before), db_integer(keep));
    return commit(self, why);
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
