#include "bookmark.h"

#include "files.h"
#include "query.h"

#include <seedbed/number.h>

#include <inttypes.h>
#include <sys/stat.h>
#include <time.h>

void bookmark_path(buffer *out, const char *db, uint64_t identity) {
    buffer_print(out, "%s.resume-%016" PRIx64, db, identity);
}

static bool take_number(sb_text *text, int64_t *out) {
    return sb_number_parse(text_split(text, ' '), 0, out) == SB_NUMBER_EXACT;
}

bool bookmark_load(const char *path, bookmark *out) {
    enum { FRESH_SECONDS = 12 * 60 * 60, LONGEST = 3 * SB_NUMBER_SIZE };
    struct stat status;
    buffer contents = {0};
    failure why;
    bool found = stat(path, &status) == 0 && time(NULL) - status.st_mtime < FRESH_SECONDS &&
                 file_read(path, LONGEST, &contents, &why);
    sb_text text = buffer_text(&contents);
    found = found && take_number(&text, &out->position) && take_number(&text, &out->bytes) &&
            take_number(&text, &out->epoch);
    buffer_free(&contents);
    return found;
}

bool bookmark_save(const char *path, const bookmark *place) {
    buffer contents = {0};
    buffer_print(&contents, "%" PRId64 " %" PRId64 " %" PRId64, place->position, place->bytes,
                 place->epoch);
    failure why;
    bool saved = file_write(path, buffer_text(&contents), &why);
    if (!saved) {
        log_line("%s", why.text);
    }
    buffer_free(&contents);
    return saved;
}
