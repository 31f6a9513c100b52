#include "database.h"

#include "file_set.h"
#include "mapping_guard.h"

#include <pthread.h>
#include <string.h>

/* SQLite reports some full disks, and files that were cut short, as errors of input and output. */
static int classify(database *db, int error, int cause) {
    int extended = sqlite3_extended_errcode(db->handle);
    if (means_no_room(cause) || (error == SQLITE_IOERR && extended == SQLITE_IOERR_SHMSIZE)) {
        return SQLITE_FULL;
    }
    return error == SQLITE_IOERR && extended == SQLITE_IOERR_SHORT_READ ? SQLITE_CORRUPT : error;
}

bool database_check(database *db, int result) {
    bool fine = result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE;
    if (!fine && db->error == SQLITE_OK) {
        db->error = result & 0xFF;
        bool from_system = db->error == SQLITE_IOERR || db->error == SQLITE_CANTOPEN;
        int cause = from_system ? sqlite3_system_errno(db->handle) : 0;
        bool is_latest = sqlite3_errcode(db->handle) == db->error;
        fail_with(&db->why, "%s%s%s",
                  is_latest ? sqlite3_errmsg(db->handle) : sqlite3_errstr(result),
                  cause == 0 ? "" : ": ", cause == 0 ? "" : strerror(cause));
        db->error = classify(db, db->error, cause);
    }
    return db->error == SQLITE_OK;
}

void database_script(database *db, const char *sql) {
    if (db->error == SQLITE_OK) {
        database_check(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
    }
}

static void prepare_library(void) {
    /* Without this every allocation in SQLite takes one global lock. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    mapping_guard_install();
}

void database_open(database *db, const char *path, int flags, const char *setup) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, prepare_library);
    *db = (database){0};
    /* A leading "./" keeps ":memory:" and "file:..." ordinary names. */
    char *name = sqlite3_mprintf("%s%s", path[0] == '/' ? "" : "./", path);
    database_check(db, name == NULL
                           ? SQLITE_NOMEM
                           : sqlite3_open_v2(name, &db->handle, flags | SQLITE_OPEN_NOMUTEX, NULL));
    sqlite3_free(name);
    database_script(db, setup);
}

void database_close(database *db) {
    while (db->statement_count > 0) {
        sqlite3_finalize(db->statements[--db->statement_count]);
    }
    sqlite3_close(db->handle);
    db->handle = NULL;
}

int database_finish(database *db) {
    for (size_t i = 0; i < db->statement_count; i++) {
        sqlite3_reset(db->statements[i]);
    }
    if (db->handle != NULL && !sqlite3_get_autocommit(db->handle)) {
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    }
    int error = db->error;
    db->error = SQLITE_OK;
    return error;
}

static sqlite3_stmt *prepare(database *db, const char *sql) {
    size_t at = 0;
    while (at < db->statement_count && db->sources[at] != sql) {
        at++;
    }
    if (at == db->statement_count) {
        int result = at == DATABASE_MAX_STATEMENTS
                         ? SQLITE_MISUSE
                         : sqlite3_prepare_v3(db->handle, sql, -1, SQLITE_PREPARE_PERSISTENT,
                                              &db->statements[at], NULL);
        if (!database_check(db, result)) {
            return NULL;
        }
        db->sources[db->statement_count++] = sql;
    }
    sqlite3_reset(db->statements[at]);
    return db->statements[at];
}

static int bind(sqlite3_stmt *statement, int index, const db_value *value) {
    if (value->type == SQLITE_INTEGER) {
        return sqlite3_bind_int64(statement, index, value->number);
    }
    if (value->type == SQLITE_BLOB) {
        return sqlite3_bind_blob64(statement, index, value->bytes.data, value->bytes.size,
                                   SQLITE_STATIC);
    }
    return sqlite3_bind_text64(statement, index, value->bytes.data, value->bytes.size,
                               SQLITE_STATIC, SQLITE_UTF8);
}

sqlite3_stmt *database_start(database *db, const char *sql, const db_value *values, size_t count) {
    sqlite3_stmt *statement = db->error == SQLITE_OK ? prepare(db, sql) : NULL;
    for (size_t i = 0; statement != NULL && i < count; i++) {
        database_check(db, bind(statement, (int)i + 1, &values[i]));
    }
    return statement;
}

bool database_row(database *db, sqlite3_stmt *statement) {
    if (db->error != SQLITE_OK) {
        return false;
    }
    int result = sqlite3_step(statement);
    return database_check(db, result) && result == SQLITE_ROW;
}

int64_t database_scalar(database *db, const char *sql, const db_value *values, size_t count) {
    sqlite3_stmt *statement = database_start(db, sql, values, count);
    int64_t value = database_row(db, statement) ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_reset(statement);
    return value;
}

sb_text column_text(sqlite3_stmt *statement, int column) {
    const char *bytes = sqlite3_column_blob(statement, column);
    return bytes == NULL ? sb_text_of("")
                         : (sb_text){bytes, (size_t)sqlite3_column_bytes(statement, column)};
}
