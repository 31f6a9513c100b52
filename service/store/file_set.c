#include "file_set.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const char *const suffixes[PART_COUNT] = {
    [PART_DATABASE] = "", [PART_LOG] = "-wal", [PART_LOG_INDEX] = "-shm"};

/* Not on the heap, as a file must not seem missing when memory is short. */
typedef struct file_name {
    char text[PATH_MAX];
} file_name;

static file_name name_of(const char *path, const char *suffix) {
    file_name name;
    if (snprintf(name.text, sizeof name.text, "%s%s", path, suffix) >= (int)sizeof name.text) {
        name.text[0] = '\0';
    }
    return name;
}

file_set file_set_at(const char *path) {
    file_set found = {0};
    for (file_part part = 0; part < PART_COUNT; part++) {
        struct stat status;
        if (stat(name_of(path, suffixes[part]).text, &status) == 0) {
            found.inodes[part] = status.st_ino;
            found.sizes[part] = status.st_size;
        }
    }
    return found;
}

bool file_set_is_kept(const file_set *opened, const file_set *now) {
    return memcmp(opened->inodes, now->inodes, sizeof now->inodes) == 0 &&
           now->sizes[PART_DATABASE] > 0 && now->sizes[PART_LOG_INDEX] > 0;
}

bool file_set_move_aside(const char *path, const char *label, failure *outcome) {
    file_name aside;
    long long stamp = time(NULL);
    do {
        char suffix[64];
        (void)snprintf(suffix, sizeof suffix, ".%s-%lld", label, stamp++);
        aside = name_of(path, suffix);
    } while (access(aside.text, F_OK) == 0);
    /* The database goes last, so that a new one never meets the old log. */
    for (int part = PART_COUNT - 1; part >= 0; part--) {
        if (rename(name_of(path, suffixes[part]).text, name_of(aside.text, suffixes[part]).text) !=
                0 &&
            errno != ENOENT) {
            return fail_with(outcome, "%s cannot be set aside: %s", path, strerror(errno));
        }
    }
    fail_with(outcome, "%s", aside.text);
    return true;
}

void file_set_delete(const char *path) {
    for (int part = PART_COUNT - 1; part >= 0; part--) {
        file_name name = name_of(path, suffixes[part]);
        /* The index is small, and may be mapped by a process that would not survive losing it. */
        if (part == PART_LOG_INDEX || truncate(name.text, 0) == 0 || errno != ENOENT) {
            unlink(name.text);
        }
    }
}

int lock_file_open(const char *path, int *descriptor, bool *is_new) {
    file_name name = name_of(path, ".lock");
    struct stat held;
    struct stat named;
    *is_new = *descriptor < 0 || fstat(*descriptor, &held) != 0 || stat(name.text, &named) != 0 ||
              held.st_ino != named.st_ino;
    if (!*is_new) {
        return 0;
    }
    int opened = open(name.text, O_RDONLY | O_CREAT | O_CLOEXEC, 0644);
    if (opened < 0) {
        return errno;
    }
    if (*descriptor >= 0) {
        close(*descriptor);
    }
    *descriptor = opened;
    return 0;
}

bool means_no_room(int error) { return error == ENOSPC || error == EDQUOT || error == EFBIG; }
