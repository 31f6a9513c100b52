#include "secrets.h"

#include "daily.h"
#include "files.h"
#include "unicode.h"

#include <stdlib.h>

enum { LONGEST_SECRET = 1024 };

typedef struct secret_kind {
    const char *name, *variable;
    size_t shortest;
} secret_kind;

static bool read_into(const char *path, sb_arena *arena, sb_text *out, failure *why) {
    buffer contents = {0};
    bool read = file_read(path, 4 * LONGEST_SECRET, &contents, why);
    char *copy = read ? SB_TAKE(arena, char, contents.size) : NULL;
    if (copy != NULL) {
        *out = (sb_text){memcpy(copy, buffer_text(&contents).data, contents.size), contents.size};
    }
    buffer_free(&contents);
    return copy != NULL || (read && fail_with(why, "out of memory"));
}

static bool read_secret(secret_kind kind, sb_text file, sb_arena *arena, sb_text *out,
                        failure *why) {
    const char *variable = getenv(kind.variable);
    sb_text secret = sb_text_of(variable == NULL ? "" : variable);
    if (file.size > 0 && !read_into(file.data, arena, &secret, why)) {
        return false;
    }
    bool usable = unicode_to_utf8(&secret, arena) == SB_OK;
    *out = sb_text_trim(secret);
    for (size_t i = 0; i < out->size; i++) {
        usable &= out->data[i] >= ' ' && out->data[i] <= '~';
    }
    bool is_absent = out->size == 0 && file.size == 0;
    return (usable && (is_absent || (out->size >= kind.shortest && out->size <= LONGEST_SECRET))) ||
           fail_with(why, "the %s in %s must be one line of %zu to %d ASCII characters", kind.name,
                     file.size > 0 ? file.data : kind.variable, kind.shortest, LONGEST_SECRET);
}

bool read_admin_token(sb_text file, sb_arena *arena, sb_text *out, failure *why) {
    const secret_kind kind = {
        .name = "admin token", .variable = "SEEDBED_ADMIN_TOKEN", .shortest = 1};
    return read_secret(kind, file, arena, out, why);
}

bool read_daily_secret(sb_text file, sb_arena *arena, sb_text *out, failure *why) {
    const secret_kind kind = {.name = "daily secret",
                              .variable = DAILY_SECRET_VARIABLE,
                              .shortest = DAILY_SHORTEST_SECRET};
    return read_secret(kind, file, arena, out, why);
}
