#include "seed_list.h"

#include "unicode.h"

#include <string.h>

/* Takes a line off the front. Lines end in LF, CRLF or CR. */
static sb_text take_line(sb_text *text) {
    sb_text line = {text->data, 0};
    while (line.size < text->size && line.data[line.size] != '\n' && line.data[line.size] != '\r') {
        line.size++;
    }
    size_t taken = line.size + (line.size < text->size);
    taken += taken < text->size && line.data[line.size] == '\r' && line.data[taken] == '\n';
    *text = (sb_text){text->data + taken, text->size - taken};
    return line;
}

/* Files that were joined keep each one's byte-order mark. */
static sb_text without_mark(sb_text line) {
    sb_text mark = sb_text_of("\xEF\xBB\xBF");
    bool marked = line.size >= mark.size && memcmp(line.data, mark.data, mark.size) == 0;
    return marked ? (sb_text){line.data + mark.size, line.size - mark.size} : line;
}

/* If the whole line is one quoted CSV field, gives what it holds. False if memory ran out. */
static bool unquote(sb_text *line, sb_arena *arena, bool *was_quoted) {
    *was_quoted = false;
    if (line->size < 2 || line->data[0] != '"' || line->data[line->size - 1] != '"') {
        return true;
    }
    char *inside = SB_TAKE(arena, char, line->size);
    size_t size = 0;
    for (size_t at = 1; inside != NULL && at < line->size - 1; at++) {
        if (line->data[at] == '"' && (++at == line->size - 1 || line->data[at] != '"')) {
            return true;
        }
        inside[size++] = line->data[at];
    }
    *line = (sb_text){inside, size};
    *was_quoted = true;
    return inside != NULL;
}

/* Why a line cannot be a seed, or NULL. */
static const char *fault_of(sb_text seed, bool was_quoted) {
    if (memchr(seed.data, '\0', seed.size) != NULL) {
        return "holds a zero byte, so this is not text, or is UTF-16 with no byte-order mark. Save "
               "the file as UTF-8";
    }
    if (sb_text_valid_size(seed) < seed.size) {
        return "is not UTF-8. Save the file as UTF-8 (in Excel, \"CSV UTF-8\")";
    }
    if (!was_quoted && memchr(seed.data, '\t', seed.size) != NULL) {
        return "has a tab, as between columns. Keep one column, or put the seed in double quotes";
    }
    size_t quotes = 0;
    for (size_t i = 0; i < seed.size; i++) {
        quotes += seed.data[i] == '"';
    }
    if (!was_quoted && quotes % 2 == 1 && seed.data[0] == '"') {
        return "opens a quote that is not closed on its line";
    }
    return seed.size > SB_MAX_SEED_SIZE ? "is longer than a seed's 256 bytes" : NULL;
}

/* A comma can be part of a seed. One on every line, outside quotes, is more likely a second column.
 */
typedef struct table_signs {
    size_t first_line, commas, semicolons;
} table_signs;

static void note_signs(table_signs *signs, size_t line, sb_text seed, bool was_quoted) {
    signs->first_line = signs->first_line == 0 ? line : signs->first_line;
    signs->commas += !was_quoted && memchr(seed.data, ',', seed.size) != NULL;
    signs->semicolons += !was_quoted && memchr(seed.data, ';', seed.size) != NULL;
}

bool seed_list_parse(sb_text text, sb_arena *arena, seed_list *out, failure *why) {
    if (unicode_to_utf8(&text, arena) != SB_OK) {
        return fail_with(why, "its encoding is broken. Save it as UTF-8");
    }
    size_t lines = 0;
    for (sb_text rest = text; rest.size > 0;) {
        lines += take_line(&rest).size > 0;
    }
    sb_value *seeds = SB_TAKE(arena, sb_value, lines);
    *out = (seed_list){.seeds = seeds};
    table_signs signs = {0};
    for (size_t number = 1; text.size > 0; number++) {
        sb_text line = without_mark(take_line(&text));
        sb_text seed = sb_text_trim(line);
        if (seed.size > 0 && seed.size < line.size && out->first_trimmed_line == 0) {
            out->first_trimmed_line = number;
        }
        bool was_quoted;
        if (seeds == NULL || !unquote(&seed, arena, &was_quoted)) {
            return fail_with(why, "out of memory");
        }
        const char *fault = fault_of(seed, was_quoted);
        if (fault != NULL) {
            return fail_with(why, "line %zu, %s, %s", number, sb_quote(seed).text, fault);
        }
        if (seed.size > 0) {
            note_signs(&signs, number, seed, was_quoted);
            seeds[out->count++] = (sb_value){.data = seed.data, .count = seed.size};
        }
    }
    if (out->count > 1 && (signs.commas == out->count || signs.semicolons == out->count)) {
        return fail_with(why,
                         "line %zu and all after it have a %s, as between columns. Keep one "
                         "column, or put the seeds in double quotes",
                         signs.first_line, signs.commas == out->count ? "comma" : "semicolon");
    }
    return out->count > 0 || fail_with(why, "it holds no seed");
}
