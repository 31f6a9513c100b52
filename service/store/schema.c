#include "schema.h"

#include "buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define QUOTE(token) #token
#define TEXT_OF(macro) QUOTE(macro)

static int64_t latest_version(const schema *kind) {
    int64_t count = 0;
    while (kind->migrations[count].name != NULL) {
        count++;
    }
    return count;
}

static bool has_log(const char *path) {
    buffer name = {0};
    buffer_print(&name, "%s-wal", path);
    bool exists = access(buffer_string(&name), F_OK) == 0;
    buffer_free(&name);
    return exists;
}

static bool judge(const schema *kind, const char *path, database *db, failure *why) {
    /* In one snapshot, as another process may be making the file at this moment. */
    database_run(db, "BEGIN");
    int64_t owner = database_run(db, "PRAGMA application_id");
    int64_t version = database_run(db, "PRAGMA user_version");
    bool is_blank = db->error == SQLITE_OK && owner == 0 && version == 0 &&
                    database_run(db, "SELECT count(*) FROM sqlite_schema") == 0;
    int error = database_finish(db);
    if (error != SQLITE_OK) {
        return database_is_corrupt(error) ||
               fail_with(why, "cannot open %s: %s", path, db->why.text);
    }
    if (owner != kind->application_id && !is_blank) {
        return fail_with(why, "%s is some other database, not a Seedbed %s. Choose another --db.",
                         path, kind->what);
    }
    if (version > latest_version(kind) || version < 0) {
        return fail_with(why,
                         "%s is from a newer release: its format is %lld, and this one knows up to "
                         "%lld. Upgrade, or choose another --db.",
                         path, (long long)version, (long long)latest_version(kind));
    }
    return true;
}

bool schema_inspect(const schema *kind, const char *path, failure *why) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT || fail_with(why, "cannot open %s: %s", path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return fail_with(why, "cannot use %s as a database: it is not a plain file", path);
    }
    if (access(path, R_OK | W_OK) != 0) {
        return fail_with(why, "cannot write %s: %s", path, strerror(errno));
    }
    /* A read-only connection would leave a log and its index behind. This one tidies up after
     * itself, and is kept from folding a log that was there into the file. */
    bool had_log = has_log(path);
    database db;
    database_open(&db, path, SQLITE_OPEN_READWRITE, "PRAGMA busy_timeout = 2000");
    if (db.handle != NULL) {
        sqlite3_db_config(db.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)had_log, NULL);
    }
    bool usable = judge(kind, path, &db, why);
    database_close(&db);
    return usable;
}

void schema_open(const schema *kind, const char *path, database *db) {
    database_open(db, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                  "PRAGMA busy_timeout = 1000; PRAGMA secure_delete = OFF;"
                  "PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = ON");
    int64_t version = database_run(db, "PRAGMA user_version");
    if (version == 0) {
        /* Once the file is in WAL mode, the first two are ignored. */
        database_script(db, "PRAGMA page_size = " TEXT_OF(
                                SCHEMA_PAGE_BYTES) "; PRAGMA auto_vacuum = INCREMENTAL");
    }
    database_script(db, "PRAGMA journal_mode = WAL");
    for (; version >= 0 && version < latest_version(kind); version++) {
        char stamp[100];
        (void)snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                       kind->application_id, (int)version + 1);
        database_script(db, "BEGIN IMMEDIATE");
        database_script(db, kind->migrations[version].contents.data);
        database_script(db, stamp);
        database_script(db, "COMMIT");
    }
}

int schema_open_lock(const char *path, failure *why) {
    buffer name = {0};
    buffer_print(&name, "%s.lock", path);
    int descriptor = open(buffer_string(&name), O_RDONLY | O_CREAT | O_CLOEXEC, 0644);
    if (descriptor < 0) {
        fail_with(why, "cannot write the database %s: %s", path, strerror(errno));
    }
    buffer_free(&name);
    return descriptor;
}
