#include "cache_file.h"

#include "buffer.h"
#include "schema.h"
#include "threading.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Seconds to wait for another process's write. One that fails is dropped or tried again, but a
 * start that fails is final, and a job on a busy machine can be slow to let go. */
enum { WRITE_PATIENCE = 3, START_PATIENCE = 20 };

extern const embedded_file cache_migrations[];
static const schema cache_schema = {"cache", 0x53424443 /* "SBDC" */, cache_migrations};

typedef struct reader {
    database db;
    struct reader *next;
} reader;

struct cache_file {
    char *path;
    atomic_bool corrupt;
    atomic_uint_fast64_t inode; /* Of the file that the connections have open, or 0. */

    pthread_mutex_t write_mutex;
    int lock_descriptor;
    database writer;
    int64_t log_bytes;

    pthread_rwlock_t in_use; /* Shared by readers; taken whole to swap the file under them. */
    pthread_mutex_t idle_mutex;
    reader *idle;
};

static uint64_t inode_at(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_ino : 0;
}

bool cache_file_needs_repair(cache_file *file) {
    return file->corrupt || file->inode == 0 || inode_at(file->path) != file->inode;
}

/* It waits by trying, so that a process stopped while it holds the lock cannot hang this one. */
static bool lock_processes(cache_file *file, double patience, failure *why) {
    double deadline = clock_now() + patience;
    while (flock(file->lock_descriptor, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) {
            return fail_with(why, "cannot lock %s.lock: %s", file->path, strerror(errno));
        }
        if (clock_now() > deadline) {
            return fail_with(why, "another process keeps %s.lock locked", file->path);
        }
        sleep_seconds(0.0002);
    }
    return true;
}

/* Being set, this also turns SQLite's own checkpoints off. */
static int on_commit(void *file, sqlite3 *handle, const char *name, int pages) {
    enum { FRAME_BYTES = SCHEMA_PAGE_BYTES + 24 };
    (void)handle;
    (void)name;
    ((cache_file *)file)->log_bytes = (int64_t)pages * FRAME_BYTES;
    return SQLITE_OK;
}

static void close_connections(cache_file *file, bool checkpoint) {
    while (file->idle != NULL) {
        reader *closing = file->idle;
        file->idle = closing->next;
        database_close(&closing->db);
        free(closing);
    }
    if (file->writer.handle != NULL) {
        sqlite3_db_config(file->writer.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)!checkpoint,
                          NULL);
    }
    database_close(&file->writer);
    file->inode = 0;
    file->log_bytes = 0;
}

/* Renames the file with its log, so that both can still be examined. */
static bool set_aside(cache_file *file, failure *why) {
    static const char *const suffixes[] = {"-wal", "-shm", ""};
    buffer aside = {0};
    for (long long stamp = time(NULL); aside.size == 0 || inode_at(buffer_string(&aside)) != 0;) {
        aside.size = 0;
        buffer_print(&aside, "%s.corrupt-%lld", file->path, stamp++);
    }
    bool moved = true;
    for (size_t i = 0; i < SB_COUNT(suffixes) && moved; i++) {
        buffer from = {0};
        buffer to = {0};
        buffer_print(&from, "%s%s", file->path, suffixes[i]);
        buffer_print(&to, "%s%s", buffer_string(&aside), suffixes[i]);
        moved = rename(buffer_string(&from), buffer_string(&to)) == 0 || errno == ENOENT ||
                fail_with(why, "%s is corrupt, and cannot be set aside: %s", file->path,
                          strerror(errno));
        buffer_free(&from);
        buffer_free(&to);
    }
    if (moved) {
        log_line("%s is corrupt. It is set aside as %s, and a new cache starts.", file->path,
                 buffer_string(&aside));
    }
    buffer_free(&aside);
    return moved;
}

/* A schema that lacks what the queries name is as corrupt as a broken page. */
static bool means_corrupt(int error) { return database_is_corrupt(error) || error == SQLITE_ERROR; }

static int open_writer(cache_file *file, failure *why) {
    database *db = &file->writer;
    schema_open(&cache_schema, file->path, db);
    /* Syncing only at checkpoints risks the last writes in a power cut, never the file. */
    database_script(db, "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -8192;"
                        "SELECT 1 FROM settings, entries, bodies LIMIT 1");
    int error = database_finish(db);
    if (error == SQLITE_OK) {
        sqlite3_wal_hook(db->handle, on_commit, file);
        file->inode = inode_at(file->path);
    } else {
        fail_with(why, "cannot open %s: %s", file->path, db->why.text);
        close_connections(file, false);
    }
    return error;
}

/* Opens whatever is at the path now, after setting it aside if it is corrupt. */
static bool reopen(cache_file *file, failure *why) {
    pthread_rwlock_wrlock(&file->in_use);
    bool ours_is_corrupt = file->corrupt && inode_at(file->path) == file->inode;
    close_connections(file, false);
    file->corrupt = false;
    bool ready =
        ours_is_corrupt ? set_aside(file, why) : schema_inspect(&cache_schema, file->path, why);
    int error = ready ? open_writer(file, why) : SQLITE_CANTOPEN;
    if (means_corrupt(error) && set_aside(file, why)) {
        error = open_writer(file, why);
    }
    pthread_rwlock_unlock(&file->in_use);
    return error == SQLITE_OK;
}

static database *lock_writer(cache_file *file, double patience) {
    pthread_mutex_lock(&file->write_mutex);
    failure why;
    if (!lock_processes(file, patience, &why) ||
        (cache_file_needs_repair(file) && !reopen(file, &why))) {
        file->writer.error = SQLITE_CANTOPEN;
        file->writer.why = why;
    }
    return &file->writer;
}

database *cache_file_lock(cache_file *file) { return lock_writer(file, WRITE_PATIENCE); }

void cache_file_checkpoint(cache_file *file, int64_t log_limit) {
    database *db = &file->writer;
    if (db->error != SQLITE_OK || file->log_bytes < log_limit) {
        return;
    }
    char sql[64];
    (void)snprintf(sql, sizeof sql, "PRAGMA journal_size_limit = %lld", (long long)log_limit * 2);
    database_script(db, sql);
    /* Both modes wait for readers to leave the log, so that the next write starts it afresh. */
    bool truncate = file->log_bytes > 2 * log_limit;
    int mode = truncate ? SQLITE_CHECKPOINT_TRUNCATE : SQLITE_CHECKPOINT_RESTART;
    if (database_check(db, sqlite3_wal_checkpoint_v2(db->handle, NULL, mode, NULL, NULL))) {
        file->log_bytes = 0;
    }
}

bool cache_file_unlock(cache_file *file, failure *why) {
    int error = database_finish(&file->writer);
    if (error != SQLITE_OK) {
        *why = file->writer.why;
    }
    if (means_corrupt(error)) {
        file->corrupt = true;
    }
    flock(file->lock_descriptor, LOCK_UN);
    pthread_mutex_unlock(&file->write_mutex);
    return error == SQLITE_OK;
}

static reader *open_reader(cache_file *file) {
    reader *opened = malloc(sizeof *opened);
    if (opened != NULL) {
        database_open(&opened->db, file->path, SQLITE_OPEN_READONLY,
                      "PRAGMA busy_timeout = 50; PRAGMA cache_size = -2048");
    }
    return opened;
}

database *cache_file_borrow(cache_file *file) {
    if (pthread_rwlock_tryrdlock(&file->in_use) != 0) {
        return NULL;
    }
    reader *borrowed = NULL;
    if (!file->corrupt && file->inode != 0) {
        pthread_mutex_lock(&file->idle_mutex);
        borrowed = file->idle;
        file->idle = borrowed == NULL ? NULL : borrowed->next;
        pthread_mutex_unlock(&file->idle_mutex);
        borrowed = borrowed == NULL ? open_reader(file) : borrowed;
    }
    if (borrowed == NULL) {
        pthread_rwlock_unlock(&file->in_use);
        return NULL;
    }
    return &borrowed->db;
}

bool cache_file_return(cache_file *file, database *db) {
    reader *returned = (reader *)db;
    int error = database_finish(db);
    if (error == SQLITE_OK) {
        pthread_mutex_lock(&file->idle_mutex);
        returned->next = file->idle;
        file->idle = returned;
        pthread_mutex_unlock(&file->idle_mutex);
    } else {
        if (means_corrupt(error)) {
            file->corrupt = true;
        }
        database_close(db);
        free(returned);
    }
    pthread_rwlock_unlock(&file->in_use);
    return error == SQLITE_OK;
}

cache_file *cache_file_open(const char *path, failure *why) {
    /* Without this every allocation in SQLite takes one global lock. It fails, harmlessly, if
     * SQLite is already in use. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    /* Before the lock file is made, so that a refusal leaves nothing behind. */
    int lock = schema_inspect(&cache_schema, path, why) ? schema_open_lock(path, why) : -1;
    if (lock < 0) {
        return NULL;
    }
    cache_file *file = must_allocate(sizeof *file);
    file->path = must_copy(path);
    file->lock_descriptor = lock;
    pthread_mutex_init(&file->write_mutex, NULL);
    pthread_mutex_init(&file->idle_mutex, NULL);
    pthread_rwlock_init(&file->in_use, NULL);
    lock_writer(file, START_PATIENCE);
    if (!cache_file_unlock(file, why)) {
        cache_file_close(file);
        return NULL;
    }
    return file;
}

void cache_file_close(cache_file *file) {
    failure why;
    close_connections(file,
                      !cache_file_needs_repair(file) && lock_processes(file, WRITE_PATIENCE, &why));
    close(file->lock_descriptor);
    pthread_rwlock_destroy(&file->in_use);
    pthread_mutex_destroy(&file->idle_mutex);
    pthread_mutex_destroy(&file->write_mutex);
    free(file->path);
    free(file);
}
