#include "file_stamp.h"

#include "hash.h"

#include <math.h>
#include <sys/stat.h>
#include <time.h>

static uint64_t stamp_of(const struct stat *status) {
    const int64_t facts[] = {(int64_t)status->st_dev, (int64_t)status->st_ino,
                             status->st_size,         status->st_ctim.tv_sec,
                             status->st_ctim.tv_nsec, status->st_mtim.tv_sec};
    return hash_bytes((sb_text){(const char *)facts, sizeof facts}) | 1;
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? stamp_of(&status) : 0;
}

uint64_t file_stamp_to_keep(const char *path) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    /* Some file systems keep only whole seconds, or every other one. */
    double grain = status.st_ctim.tv_nsec == 0 ? 2 : 0.02;
    double age = (double)(now.tv_sec - status.st_ctim.tv_sec) +
                 (double)(now.tv_nsec - status.st_ctim.tv_nsec) / 1e9;
    const uint64_t unlike_any = 2;
    return fabs(age) < grain ? unlike_any : stamp_of(&status);
}
