#include "export_folder.h"

#include "file_template.h"
#include "files.h"

#include <errno.h>
#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 16 };

/* nftw passes nothing of the caller's on. */
static _Thread_local const export_folder *committing;

static int drop_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void drop_staging(export_folder *self) {
    if (self->staging.size > 0) {
        (void)nftw(buffer_string(&self->staging), drop_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
}

bool export_folder_open(export_folder *self, const char *path, const char *owner, failure *why) {
    *self = (export_folder){0};
    buffer_print(&self->path, "%s/", path);
    buffer_print(&self->staging, "%s/.staged-%s", path, owner);
    if (self->path.failed || self->staging.failed) {
        return fail_with(why, "out of memory");
    }
    (void)buffer_string(&self->path);
    drop_staging(self); /* What an export that was killed has left. */
    return folder_make(path, why);
}

void export_folder_close(export_folder *self) {
    drop_staging(self);
    buffer_free(&self->path);
    buffer_free(&self->staging);
}

static bool holds(const char *path, const struct stat *status, sb_text contents) {
    buffer old = {0};
    failure ignored;
    bool same = (size_t)status->st_size == contents.size &&
                file_read(path, contents.size, &old, &ignored) &&
                sb_text_equal(buffer_text(&old), contents);
    buffer_free(&old);
    return same;
}

static bool write_with_folders(buffer *path, sb_text contents, failure *why) {
    char *last_slash = strrchr(buffer_string(path), '/');
    *last_slash = '\0';
    bool has_folder = access(path->data, F_OK) == 0 || folder_make(path->data, why);
    *last_slash = '/';
    return has_folder && file_write(path->data, contents, why);
}

bool export_folder_put(const export_folder *self, const char *name, sb_text contents,
                       failure *why) {
    buffer path = {0};
    buffer_print(&path, "%s%s", self->path.data, name);
    struct stat status;
    /* A folder in the way is no file to replace, so writing reports it now. */
    bool exists = lstat(buffer_string(&path), &status) == 0 && !S_ISDIR(status.st_mode);
    bool unchanged = exists && S_ISREG(status.st_mode) && holds(path.data, &status, contents);
    if (exists && !unchanged) {
        path.size = 0;
        buffer_print(&path, "%s/%s", self->staging.data, name);
    }
    bool put = unchanged || (path.failed ? fail_with(why, "out of memory")
                                         : write_with_folders(&path, contents, why));
    buffer_free(&path);
    return put;
}

static int move_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)place;
    buffer target = {0};
    buffer_print(&target, "%s%s", committing->path.data, path + committing->staging.size);
    int result = kind == FTW_F ? rename(path, buffer_string(&target)) : 0;
    buffer_free(&target);
    return result;
}

bool export_folder_commit(const export_folder *self, failure *why) {
    committing = self;
    return access(self->staging.data, F_OK) != 0 ||
           nftw(self->staging.data, move_entry, OPEN_FOLDERS, FTW_PHYS) == 0 ||
           fail_with(why, "cannot replace a file in %s: %s", self->path.data, strerror(errno));
}

/* Whether each folder on the way from `start` in `path` is a real one, and no link. */
static bool stays_inside(char *path, size_t start) {
    bool inside = true;
    for (char *slash = strchr(path + start, '/'); inside && slash != NULL;
         slash = strchr(slash + 1, '/')) {
        struct stat status;
        *slash = '\0';
        inside = lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
        *slash = '/';
    }
    return inside;
}

static void remove_empty_folders(char *path, size_t start) {
    for (char *slash; (slash = strrchr(path + start, '/')) != NULL;) {
        *slash = '\0';
        if (rmdir(path) != 0) {
            return;
        }
    }
}

bool export_folder_remove(const export_folder *self, sb_text name, failure *why) {
    if (file_name_fault(name) != NULL) {
        return true;
    }
    buffer path = {0};
    buffer_print(&path, "%s%.*s", self->path.data, (int)name.size, name.data);
    bool fine = !path.failed || fail_with(why, "out of memory");
    if (fine && stays_inside(path.data, self->path.size)) {
        fine = unlink(path.data) == 0 || errno == ENOENT || errno == EISDIR ||
               fail_with(why, "cannot remove %s: %s", path.data, strerror(errno));
        remove_empty_folders(path.data, self->path.size);
    }
    buffer_free(&path);
    return fine;
}
