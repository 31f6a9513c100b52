#include "pack_store.h"

#include "file_set.h"
#include "schema.h"
#include "threading.h"

#include <string.h>
#include <sys/file.h>
#include <unistd.h>

extern const embedded_file packs_migrations[];
static const schema packs_schema = {"pack store", 0x53424450 /* "SBDP" */, packs_migrations};

typedef struct session {
    const char *path;
    int lock;
    database db;
} session;

static bool begin(session *self, const char *path, failure *why) {
    const double patience_seconds = 10;
    *self = (session){.path = path, .lock = -1};
    bool is_new;
    int error = lock_file_open(path, &self->lock, &is_new);
    if (error != 0) {
        return fail_with(why, "cannot write the database %s: %s", path, strerror(error));
    }
    double deadline = clock_now() + patience_seconds;
    bool locked;
    while (!(locked = flock(self->lock, LOCK_EX | LOCK_NB) == 0) && clock_now() < deadline) {
        sleep_seconds(0.01);
    }
    if (!locked || !schema_inspect(&packs_schema, path, why)) {
        close(self->lock);
        return !locked && fail_with(why, "another process keeps %s locked", path);
    }
    schema_open(&packs_schema, path, &self->db);
    database_script(&self->db, "PRAGMA synchronous = FULL");
    return true;
}

static bool end(session *self, failure *why) {
    bool fine =
        database_finish(&self->db) == SQLITE_OK ||
        fail_with(why, "the pack store %s cannot be used: %s", self->path, self->db.why.text);
    database_close(&self->db);
    close(self->lock);
    return fine;
}

bool pack_store_put(const char *path, const stored_pack *packs, size_t count, failure *why) {
    session self;
    if (!begin(&self, path, why)) {
        return false;
    }
    database_run(&self.db, "BEGIN IMMEDIATE");
    for (size_t i = 0; i < count; i++) {
        DB_RUN(&self.db, "INSERT OR REPLACE INTO packs (reference, body) VALUES (?, ?)",
               db_text(packs[i].reference), db_blob(packs[i].file));
    }
    database_run(&self.db, "COMMIT");
    return end(&self, why);
}

bool pack_store_delete(const char *path, sb_text reference, failure *why) {
    session self;
    if (!begin(&self, path, why)) {
        return false;
    }
    DB_RUN(&self.db, "DELETE FROM packs WHERE reference = ?", db_text(reference));
    return end(&self, why);
}

void pack_rows_visit(database *db, sqlite3_stmt *references, pack_visitor *visitor) {
    while (database_row(db, references)) {
        sb_text reference = column_text(references, 0);
        if (visitor->wants(visitor, reference)) {
            sqlite3_stmt *row =
                DB_SELECT(db, "SELECT body FROM packs WHERE reference = ?", db_text(reference));
            sb_text file = database_row(db, row) ? column_text(row, 0) : sb_text_of("");
            visitor->take(visitor, (stored_pack){reference, file});
        }
    }
}

bool pack_store_visit(const char *path, pack_visitor *visitor, failure *why) {
    session self;
    if (!begin(&self, path, why)) {
        return false;
    }
    pack_rows_visit(
        &self.db, database_start(&self.db, "SELECT reference FROM packs ORDER BY number", NULL, 0),
        visitor);
    return end(&self, why);
}
