#include "durable_file.h"

#include "file_set.h"
#include "files.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

enum { LARGEST_KEPT_COPY = 8 << 20 };

struct durable_file {
    const schema *kind;
    pthread_mutex_t mutex;
    int lock_descriptor;
    bool has_lock;
    database db;    /* Closed while the file waits to be written again. */
    file_set files; /* As they were after the last use. */
    unsigned char *copy;
    size_t copy_size;
    bool must_restore; /* From the copy. */
    char path[];
};

/* These give SQLITE_OK, or a code with the reason in `why`. SQLITE_BUSY is another process's lock.
 */
static int hold_lock(durable_file *self, failure *why) {
    bool is_new;
    int error = lock_file_open(self->path, &self->lock_descriptor, &is_new);
    if (error != 0) {
        fail_with(why, "cannot write the database %s: %s", self->path, strerror(error));
        return means_no_room(error) ? SQLITE_FULL : SQLITE_CANTOPEN;
    }
    self->has_lock =
        (self->has_lock && !is_new) || flock(self->lock_descriptor, LOCK_EX | LOCK_NB) == 0;
    if (!self->has_lock) {
        fail_with(why, "another daemon has the %s %s", self->kind->what, self->path);
    }
    return self->has_lock ? SQLITE_OK : SQLITE_BUSY;
}

static void drop_copy(durable_file *self) {
    sqlite3_free(self->copy);
    self->copy = NULL;
}

static bool has_shrunk(const durable_file *self, const file_set *now) {
    bool shrunk = false;
    for (file_part part = PART_DATABASE; part <= PART_LOG; part++) {
        shrunk |= now->inodes[part] == self->files.inodes[part] &&
                  now->sizes[part] < self->files.sizes[part];
    }
    return shrunk;
}

/* False if it is over `limit` or cannot be read, and the older copy then stays. */
static bool take_copy(durable_file *self, int64_t limit) {
    database *db = &self->db;
    int64_t bytes = database_run(db, "PRAGMA page_count") * SCHEMA_PAGE_BYTES;
    sqlite3_int64 size = 0;
    unsigned char *copy = database_finish(db) == SQLITE_OK && bytes <= limit
                              ? sqlite3_serialize(db->handle, "main", &size, 0)
                              : NULL;
    /* Pages that cannot be read come out blank, and with no error. */
    file_set now = file_set_at(self->path);
    if (copy == NULL || has_shrunk(self, &now)) {
        sqlite3_free(copy);
        return false;
    }
    drop_copy(self);
    self->copy = copy;
    self->copy_size = (size_t)size;
    return true;
}

static void refresh_copy(durable_file *self) {
    if (!take_copy(self, LARGEST_KEPT_COPY)) {
        drop_copy(self); /* An old one would undo what has changed since. */
    }
}

static void close_unfolded(durable_file *self) {
    /* Folding the log in would end by deleting whatever now has the log's name. */
    sqlite3_db_config(self->db.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    database_close(&self->db);
}

static int open_connection(durable_file *self, failure *why) {
    database *db = &self->db;
    schema_open(self->kind, self->path, db);
    database_script(db, "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 128;"
                        "PRAGMA journal_size_limit = 2097152");
    if (database_run(db, "SELECT quick_check != 'ok' FROM pragma_quick_check") != 0) {
        database_check(db, SQLITE_CORRUPT);
    }
    int error = database_finish(db);
    if (error != SQLITE_OK) {
        fail_with(why, "cannot open the %s %s: %s%s", self->kind->what, self->path, db->why.text,
                  error == SQLITE_FULL ? "" : ". Restore it, or move it away to start anew.");
        database_close(db);
        return error;
    }
    self->files = file_set_at(self->path);
    refresh_copy(self);
    return SQLITE_OK;
}

/* Whatever else is at the path may be someone's only copy, so it is set aside. */
static bool clear_path(const durable_file *self, failure *why) {
    if (file_set_at(self->path).sizes[PART_DATABASE] == 0) {
        file_set_delete(self->path);
        return true;
    }
    bool moved = file_set_move_aside(self->path, "replaced", why);
    if (moved) {
        log_line("what was at %s is set aside as %s.", self->path, why->text);
    }
    return moved;
}

static bool restore(durable_file *self, failure *why) {
    draft file;
    if (!draft_open(&file, self->path, why)) {
        return false;
    }
    bool written = (fwrite(self->copy, 1, self->copy_size, file.stream) == self->copy_size &&
                    fflush(file.stream) == 0 && fsync(fileno(file.stream)) == 0) ||
                   fail_with(why, "cannot write %s: %s", self->path, strerror(errno));
    if (!written || !clear_path(self, why)) {
        draft_discard(&file);
        return false;
    }
    if (!draft_publish(&file, why)) {
        return false;
    }
    folder_sync_for(self->path);
    self->must_restore = false;
    log_line("the %s %s was deleted or damaged, and has been written again.", self->kind->what,
             self->path);
    return true;
}

/* Lets go of files that are no longer sound or no longer at the path. */
static void abandon_files(durable_file *self, bool is_damaged) {
    if (!is_damaged) {
        (void)take_copy(self, INT64_MAX);
    }
    self->must_restore = self->copy != NULL;
    if (!self->must_restore) {
        log_line("the %s %s was damaged, and no copy was kept, so its content may be lost.",
                 self->kind->what, self->path);
    }
    close_unfolded(self);
}

/* Leaves the connection open on the files that are at the path. */
static int mend(durable_file *self, failure *why) {
    if (self->db.handle != NULL) {
        file_set now = file_set_at(self->path);
        bool is_damaged = has_shrunk(self, &now);
        if (is_damaged || !file_set_is_kept(&self->files, &now)) {
            abandon_files(self, is_damaged);
        }
    }
    int error = hold_lock(self, why);
    if (error != SQLITE_OK || self->db.handle != NULL) {
        return error;
    }
    return !self->must_restore || restore(self, why) ? open_connection(self, why) : SQLITE_CANTOPEN;
}

database *durable_file_enter(durable_file *self) {
    pthread_mutex_lock(&self->mutex);
    failure why;
    if (mend(self, &why) != SQLITE_OK) {
        self->db.error = SQLITE_CANTOPEN;
        self->db.why = why;
    }
    return &self->db;
}

/* After a use of the connection. False if what it committed may not be at the path. */
static bool confirm(durable_file *self, durable_change change, failure *why) {
    file_set now = file_set_at(self->path);
    /* SQLite itself may have cut a file down, but never to nothing. */
    for (file_part part = 0; part < PART_COUNT; part++) {
        if (now.sizes[part] > 0 && now.inodes[part] == self->files.inodes[part]) {
            self->files.sizes[part] = now.sizes[part];
        }
    }
    if (has_shrunk(self, &now)) {
        return fail_with(why, "%s was truncated", self->path);
    }
    if (change == CHANGED_CONTENT) {
        refresh_copy(self);
    }
    return file_set_is_kept(&self->files, &now) || mend(self, why) == SQLITE_OK;
}

bool durable_file_leave(durable_file *self, durable_change change, failure *why) {
    int error = database_finish(&self->db);
    failure cause = self->db.why;
    if (database_is_corrupt(error) && self->copy != NULL) {
        abandon_files(self, true);
    }
    bool fine = (error == SQLITE_OK && confirm(self, change, &cause)) ||
                fail_with(why, "the %s cannot be used: %s", self->kind->what, cause.text);
    pthread_mutex_unlock(&self->mutex);
    return fine;
}

void durable_file_check(durable_file *self) {
    failure why;
    pthread_mutex_lock(&self->mutex);
    (void)mend(self, &why);
    pthread_mutex_unlock(&self->mutex);
}

static void destroy(durable_file *self) {
    database_close(&self->db);
    drop_copy(self);
    if (self->lock_descriptor >= 0) {
        close(self->lock_descriptor);
    }
    pthread_mutex_destroy(&self->mutex);
    free(self);
}

durable_file *durable_file_open(const schema *kind, const char *path, bool *later, failure *why) {
    *later = false;
    /* Before the lock file is made, so that a refusal leaves nothing behind. */
    if (!schema_inspect(kind, path, why)) {
        return NULL;
    }
    size_t path_size = strlen(path) + 1;
    durable_file *self = calloc(1, sizeof *self + path_size);
    if (self == NULL) {
        *later = true;
        fail_with(why, "memory ran out");
        return NULL;
    }
    self->kind = kind;
    self->lock_descriptor = -1;
    memcpy(self->path, path, path_size);
    pthread_mutex_init(&self->mutex, NULL);
    int error = mend(self, why);
    if (error != SQLITE_OK) {
        *later = error == SQLITE_BUSY || error == SQLITE_FULL || error == SQLITE_NOMEM;
        destroy(self);
        return NULL;
    }
    return self;
}

void durable_file_close(durable_file *self) {
    failure why;
    if (mend(self, &why) != SQLITE_OK && self->must_restore) {
        log_line("the %s is lost: %s", self->kind->what, why.text);
    }
    destroy(self);
}
