#include "files.h"

#include "threading.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_read(const char *path, size_t limit, buffer *out, failure *why) {
    enum { STEP = 64 << 10 };
    bool is_input = strcmp(path, "-") == 0;
    int descriptor = is_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    ssize_t count = descriptor < 0 ? -1 : 1;
    while (count > 0 && out->size <= limit) {
        char *at = buffer_reserve(out, STEP);
        count = at == NULL ? -1 : read(descriptor, at, STEP);
        out->size += count > 0 ? (size_t)count : 0;
    }
    int error = errno;
    if (descriptor >= 0 && !is_input) {
        close(descriptor);
    }
    if (count < 0) {
        return fail_with(why, "cannot read %s: %s", path, strerror(error));
    }
    return out->size <= limit || fail_with(why, "%s is larger than %zu bytes", path, limit);
}

bool folder_make(const char *path, failure *why) {
    buffer part = {0};
    int error = 0;
    for (const char *at = path; *at != '\0'; at++) {
        buffer_add_char(&part, *at);
        if (at[1] == '/' || at[1] == '\0') {
            error = mkdir(buffer_string(&part), 0777) == 0 ? 0 : errno;
        }
    }
    buffer_free(&part);
    struct stat status;
    return (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) ||
           fail_with(why, "cannot make the folder %s: %s", path, strerror(error ? error : ENOENT));
}

/* Appends the folder of `path`, with its slash. */
static void add_folder(buffer *out, const char *path) {
    const char *slash = strrchr(path, '/');
    if (slash == NULL) {
        buffer_add_string(out, "./");
    } else {
        buffer_add(out, path, (size_t)(slash + 1 - path));
    }
}

void folder_sync_for(const char *path) {
    buffer folder = {0};
    add_folder(&folder, path);
    int descriptor = open(buffer_string(&folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        (void)fsync(descriptor);
        close(descriptor);
    }
    buffer_free(&folder);
}

uint64_t unique_number(void) {
    uint64_t number;
    if (getrandom(&number, sizeof number, 0) != sizeof number) {
        number = (uint64_t)(clock_now() * 1e9) ^ (uint64_t)gettid() << 40;
    }
    return number;
}

static const char *name_temporary(draft *file) {
    add_folder(&file->temporary, buffer_string(&file->path));
    buffer_print(&file->temporary, ".seedbed-%016" PRIx64 ".part", unique_number());
    return buffer_string(&file->temporary);
}

static bool give_up(draft *file, failure *why) {
    fail_with(why, "cannot write %s: %s", buffer_string(&file->path), strerror(errno));
    draft_discard(file);
    return false;
}

bool draft_open(draft *file, const char *path, failure *why) {
    *file = (draft){0};
    buffer_add_string(&file->path, path);
    buffer folder = {0};
    add_folder(&folder, path);
    /* A nameless file leaves nothing behind when the process is killed. Naming it takes /proc. */
    int descriptor = access("/proc/self/fd", X_OK) == 0
                         ? open(buffer_string(&folder), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666)
                         : -1;
    buffer_free(&folder);
    if (descriptor < 0) {
        descriptor = open(name_temporary(file), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
    }
    file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    return file->stream != NULL || give_up(file, why);
}

static bool give_name(draft *file) {
    const char *path = buffer_string(&file->path);
    if (file->temporary.size == 0) {
        char self[40];
        (void)snprintf(self, sizeof self, "/proc/self/fd/%d", fileno(file->stream));
        if (linkat(AT_FDCWD, self, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0) {
            return true;
        }
        if (errno != EEXIST ||
            linkat(AT_FDCWD, self, AT_FDCWD, name_temporary(file), AT_SYMLINK_FOLLOW) != 0) {
            return false;
        }
    }
    /* A network file system reports a failed write only on closing. */
    int closed = fclose(file->stream);
    file->stream = NULL;
    if (closed != 0 || rename(buffer_string(&file->temporary), path) != 0) {
        return false;
    }
    file->temporary.size = 0;
    return true;
}

bool draft_publish(draft *file, failure *why) {
    if (fflush(file->stream) != 0 || ferror(file->stream) || !give_name(file)) {
        return give_up(file, why);
    }
    draft_discard(file);
    return true;
}

void draft_discard(draft *file) {
    if (file->stream != NULL) {
        (void)fclose(file->stream);
    }
    if (file->temporary.size > 0) {
        unlink(buffer_string(&file->temporary));
    }
    buffer_free(&file->path);
    buffer_free(&file->temporary);
    file->stream = NULL;
}

bool file_write(const char *path, sb_text contents, failure *why) {
    draft file;
    if (!draft_open(&file, path, why)) {
        return false;
    }
    if (fwrite(contents.data, 1, contents.size, file.stream) < contents.size) {
        return give_up(&file, why);
    }
    return draft_publish(&file, why);
}
