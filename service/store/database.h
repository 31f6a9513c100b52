/* One SQLite connection, for one thread at a time. Private to store/.
 *
 * The first error sticks, and makes later calls do nothing, so that a sequence of statements reads
 * straight through and is judged once, by database_finish. */
#ifndef SERVICE_DATABASE_H
#define SERVICE_DATABASE_H

#include "embedded.h"
#include "log.h"

#include <sqlite3.h>

enum { DATABASE_MAX_STATEMENTS = 32 };

typedef struct database {
    sqlite3 *handle;
    int error;
    failure why;
    size_t statement_count;
    const char *sources[DATABASE_MAX_STATEMENTS];
    sqlite3_stmt *statements[DATABASE_MAX_STATEMENTS];
} database;

/* Opens a file and runs `setup` on the connection. */
void database_open(database *db, const char *path, int flags, const char *setup);
void database_close(database *db);

/* Resets every statement, as one left running would pin the write-ahead log, and rolls back what
 * was not committed. Gives the error and clears it; `why` stays. */
int database_finish(database *db);

/* Records the result of a direct call to SQLite, and tells whether all is still well. Every
 * kind of full disk becomes SQLITE_FULL. */
bool database_check(database *db, int result);

static inline bool database_is_corrupt(int error) {
    return error == SQLITE_CORRUPT || error == SQLITE_NOTADB;
}

typedef struct db_value {
    int type;
    int64_t number;
    sb_text bytes;
} db_value;

static inline db_value db_integer(int64_t number) {
    return (db_value){SQLITE_INTEGER, number, {0}};
}
static inline db_value db_hash(uint64_t hash) { return db_integer((int64_t)hash); }
/* NULL when the text has no data. */
static inline db_value db_text(sb_text text) { return (db_value){SQLITE_TEXT, 0, text}; }
static inline db_value db_string(const char *string) {
    return db_text(string == NULL ? (sb_text){0} : sb_text_of(string));
}
static inline db_value db_blob(sb_text bytes) { return (db_value){SQLITE_BLOB, 0, bytes}; }

/* Prepares `sql`, a literal, once for the connection, and binds `values`, which it borrows. */
sqlite3_stmt *database_start(database *db, const char *sql, const db_value *values, size_t count);
/* Steps to the next row. False at the end, or after an error. */
bool database_row(database *db, sqlite3_stmt *statement);
/* Runs a statement to its first row, and gives that row's first column, or 0. */
int64_t database_scalar(database *db, const char *sql, const db_value *values, size_t count);

#define DB_VALUES(...) (db_value[]){__VA_ARGS__}, SB_COUNT(((db_value[]){__VA_ARGS__}))
#define DB_SELECT(db, sql, ...) database_start(db, sql, DB_VALUES(__VA_ARGS__))
#define DB_RUN(db, sql, ...) database_scalar(db, sql, DB_VALUES(__VA_ARGS__))

static inline int64_t database_run(database *db, const char *sql) {
    return database_scalar(db, sql, NULL, 0);
}

/* Runs any number of statements, without keeping them. */
void database_script(database *db, const char *sql);

/* Valid until the next step. NULL reads as empty. */
sb_text column_text(sqlite3_stmt *statement, int column);

#endif
