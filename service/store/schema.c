#include "schema.h"

#include "file_set.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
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

typedef struct identity {
    int64_t owner, version;
    bool is_blank;
} identity;

/* A read-only connection would leave a log and its index behind. This one tidies up after itself,
 * and is kept from folding a log that was there into the file. */
static int identify(const char *path, const char *setup, identity *out, failure *why) {
    bool had_log = file_set_at(path).inodes[PART_LOG] != 0;
    database db;
    database_open(&db, path, SQLITE_OPEN_READWRITE, setup);
    if (db.handle != NULL) {
        sqlite3_db_config(db.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)had_log, NULL);
    }
    /* In one snapshot, as another process may be making the file at this moment. */
    database_run(&db, "BEGIN");
    out->owner = database_run(&db, "PRAGMA application_id");
    out->version = database_run(&db, "PRAGMA user_version");
    out->is_blank = out->owner == 0 && out->version == 0 &&
                    database_run(&db, "SELECT count(*) FROM sqlite_schema") == 0;
    int error = database_finish(&db);
    if (error != SQLITE_OK) {
        fail_with(why, "cannot open %s: %s", path, db.why.text);
    }
    database_close(&db);
    return error;
}

static bool judge(const schema *kind, const char *path, identity found, failure *why) {
    if (found.owner != kind->application_id && !found.is_blank) {
        return fail_with(why, "%s is some other database, not a Seedbed %s. Choose another --db.",
                         path, kind->what);
    }
    if (found.version > latest_version(kind) || found.version < 0) {
        return fail_with(why,
                         "%s is from a newer release: its format is %lld, and this one knows up to "
                         "%lld. Upgrade, or choose another --db.",
                         path, (long long)found.version, (long long)latest_version(kind));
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
    identity found;
    int error = identify(path, "PRAGMA busy_timeout = 2000", &found, why);
    if (error == SQLITE_FULL) {
        /* This needs no room, as it keeps the log's index in memory. */
        error = identify(path, "PRAGMA busy_timeout = 2000; PRAGMA locking_mode = EXCLUSIVE",
                         &found, why);
    }
    return error == SQLITE_OK ? judge(kind, path, found, why) : database_is_corrupt(error);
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
