#include "bookmark.h"

#include "files.h"

#include <seedbed/number.h>

#include <inttypes.h>
#include <sys/stat.h>
#include <time.h>

void bookmark_path(buffer *out, const char *db, uint64_t identity) {
    buffer_print(out, "%s.resume-%016" PRIx64, db, identity);
}

int64_t bookmark_load(const char *path) {
    enum { FRESH_SECONDS = 12 * 60 * 60 };
    struct stat status;
    buffer text = {0};
    failure why;
    int64_t position;
    bool found = stat(path, &status) == 0 && time(NULL) - status.st_mtime < FRESH_SECONDS &&
                 file_read(path, SB_NUMBER_SIZE, &text, &why) &&
                 sb_number_parse(buffer_text(&text), 0, &position) == SB_NUMBER_EXACT;
    buffer_free(&text);
    return found ? position : INT64_MIN;
}

bool bookmark_save(const char *path, int64_t position) {
    char digits[SB_NUMBER_SIZE];
    failure why;
    bool saved = file_write(
        path, (sb_text){digits, (size_t)(sb_number_write(digits, position, 0) - digits)}, &why);
    if (!saved) {
        log_line("%s", why.text);
    }
    return saved;
}
