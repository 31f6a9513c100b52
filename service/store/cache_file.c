#include "cache_file.h"

#include "container.h"
#include "file_set.h"
#include "mapping_guard.h"
#include "schema.h"
#include "threading.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Seconds to wait for another process's write. One that fails is dropped or tried again, but a
 * start that fails is final. */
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
    atomic_bool is_open;

    pthread_mutex_t write_mutex;
    int lock_descriptor;
    int descriptor; /* Closing it drops SQLite's locks too, so it outlives the connections. */
    database writer;
    int64_t log_bytes;

    pthread_rwlock_t in_use;    /* Shared by readers; taken whole to swap the file under them. */
    pthread_mutex_t idle_mutex; /* Guards the rest. */
    reader *idle;
    file_set opened;
    unsigned mappings_lost; /* Before it was opened. */
};

bool cache_file_needs_repair(cache_file *file) {
    file_set now = file_set_at(file->path);
    pthread_mutex_lock(&file->idle_mutex);
    bool is_kept =
        file_set_is_kept(&file->opened, &now) && file->mappings_lost == mapping_guard_losses();
    pthread_mutex_unlock(&file->idle_mutex);
    return file->corrupt || !file->is_open || !is_kept;
}

int64_t cache_file_bytes(const cache_file *file) {
    file_set now = file_set_at(file->path);
    return now.sizes[PART_DATABASE] + now.sizes[PART_LOG];
}

/* It waits by trying, so that a process stopped while it holds the lock cannot hang this one. Like
 * the others here that give an int, it gives SQLITE_OK, or a code with the reason in `why`. */
static int lock_processes(cache_file *file, double patience, failure *why) {
    bool is_new;
    int error = lock_file_open(file->path, &file->lock_descriptor, &is_new);
    if (error != 0) {
        fail_with(why, "cannot write the database %s: %s", file->path, strerror(error));
        return means_no_room(error) ? SQLITE_FULL : SQLITE_CANTOPEN;
    }
    double deadline = clock_now() + patience;
    while (flock(file->lock_descriptor, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) {
            fail_with(why, "cannot lock %s.lock: %s", file->path, strerror(errno));
            return SQLITE_CANTOPEN;
        }
        if (clock_now() > deadline) {
            fail_with(why, "another process keeps %s.lock locked", file->path);
            return SQLITE_BUSY;
        }
        sleep_seconds(0.0002);
    }
    return SQLITE_OK;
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
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    file->descriptor = -1;
    file->is_open = false;
    file->log_bytes = 0;
}

static bool set_aside(cache_file *file, failure *why) {
    bool moved = file_set_move_aside(file->path, "corrupt", why);
    if (moved) {
        log_line("%s is corrupt. It is set aside as %s, and a new cache starts.", file->path,
                 why->text);
    }
    return moved;
}

/* A schema that lacks what the queries name is as corrupt as a broken page. */
static bool means_corrupt(int error) { return database_is_corrupt(error) || error == SQLITE_ERROR; }

static int open_writer(cache_file *file, failure *why) {
    database *db = &file->writer;
    unsigned mappings_lost = mapping_guard_losses();
    schema_open(&cache_schema, file->path, db);
    /* Syncing only at checkpoints risks the last writes in a power cut, never the file. */
    database_script(db, "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -8192;"
                        "SELECT 1 FROM settings, entries, bodies LIMIT 1");
    int error = database_finish(db);
    if (error == SQLITE_OK) {
        sqlite3_wal_hook(db->handle, on_commit, file);
        file->descriptor = open(file->path, O_WRONLY | O_CLOEXEC);
        pthread_mutex_lock(&file->idle_mutex);
        file->opened = file_set_at(file->path);
        file->mappings_lost = mappings_lost;
        pthread_mutex_unlock(&file->idle_mutex);
        file->log_bytes = file->opened.sizes[PART_LOG];
        file->is_open = true;
    } else {
        fail_with(why, "cannot open %s: %s", file->path, db->why.text);
        close_connections(file, false);
    }
    return error;
}

/* Opens whatever is at the path now, after setting it aside if it is corrupt. */
static int reopen(cache_file *file, failure *why) {
    pthread_rwlock_wrlock(&file->in_use);
    file_set now = file_set_at(file->path);
    bool ours_is_corrupt = file->corrupt && file->is_open && now.sizes[PART_DATABASE] > 0 &&
                           now.inodes[PART_DATABASE] == file->opened.inodes[PART_DATABASE];
    close_connections(file, false);
    file->corrupt = false;
    if (now.sizes[PART_DATABASE] == 0 && now.inodes[PART_LOG] != 0) {
        file_set_delete(file->path); /* Another process may still be using the old log. */
    }
    bool ready =
        ours_is_corrupt ? set_aside(file, why) : schema_inspect(&cache_schema, file->path, why);
    int error = ready ? open_writer(file, why) : SQLITE_CANTOPEN;
    if (means_corrupt(error) && set_aside(file, why)) {
        error = open_writer(file, why);
    }
    pthread_rwlock_unlock(&file->in_use);
    return error;
}

static database *lock_writer(cache_file *file, double patience) {
    pthread_mutex_lock(&file->write_mutex);
    failure why;
    int error = lock_processes(file, patience, &why);
    if (error == SQLITE_OK && cache_file_needs_repair(file)) {
        error = reopen(file, &why);
    }
    if (error != SQLITE_OK) {
        file->writer.error = error == SQLITE_FULL ? SQLITE_FULL : SQLITE_CANTOPEN;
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

bool cache_file_restart_log(cache_file *file) {
    database *db = &file->writer;
    bool had_log = file->log_bytes > 0;
    database_script(db, "PRAGMA journal_size_limit = -1");
    if (db->error == SQLITE_OK &&
        database_check(db, sqlite3_wal_checkpoint_v2(db->handle, NULL, SQLITE_CHECKPOINT_RESTART,
                                                     NULL, NULL))) {
        file->log_bytes = 0;
    }
    return had_log;
}

void cache_file_reserve(cache_file *file, int64_t bytes) {
    struct stat status;
    if (file->writer.error == SQLITE_OK && fstat(file->descriptor, &status) == 0 &&
        bytes > status.st_size &&
        fallocate(file->descriptor, FALLOC_FL_KEEP_SIZE, status.st_size, bytes - status.st_size) !=
            0 &&
        means_no_room(errno)) {
        database_check(&file->writer, SQLITE_FULL);
    }
}

bool cache_file_discard(cache_file *file) {
    failure why;
    pthread_mutex_lock(&file->write_mutex);
    int error = lock_processes(file, WRITE_PATIENCE, &why);
    /* With no room for a lock file, no other process has one either. */
    bool locked = error == SQLITE_OK || error == SQLITE_FULL;
    if (locked) {
        pthread_rwlock_wrlock(&file->in_use);
        close_connections(file, false);
        file_set_delete(file->path);
        pthread_rwlock_unlock(&file->in_use);
        log_line("the disk is too full to delete rows from %s, so the whole cache starts anew.",
                 file->path);
    }
    (void)cache_file_unlock(file, &why);
    return locked;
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
    if (!file->corrupt && file->is_open) {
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
    reader *returned = CONTAINER_OF(db, reader, db);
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
    /* Before the lock file is made, so that a refusal leaves nothing behind. */
    if (!schema_inspect(&cache_schema, path, why)) {
        return NULL;
    }
    cache_file *file = must_allocate(sizeof *file);
    file->path = must_copy(path);
    file->lock_descriptor = file->descriptor = -1;
    pthread_mutex_init(&file->write_mutex, NULL);
    pthread_mutex_init(&file->idle_mutex, NULL);
    pthread_rwlock_init(&file->in_use, NULL);
    bool lacks_room = lock_writer(file, START_PATIENCE)->error == SQLITE_FULL;
    if (!cache_file_unlock(file, why) && !lacks_room) {
        cache_file_close(file);
        return NULL;
    }
    return file;
}

void cache_file_close(cache_file *file) {
    failure why;
    close_connections(file, !cache_file_needs_repair(file) &&
                                lock_processes(file, WRITE_PATIENCE, &why) == SQLITE_OK);
    if (file->lock_descriptor >= 0) {
        close(file->lock_descriptor);
    }
    pthread_rwlock_destroy(&file->in_use);
    pthread_mutex_destroy(&file->idle_mutex);
    pthread_mutex_destroy(&file->write_mutex);
    free(file->path);
    free(file);
}
