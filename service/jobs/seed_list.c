#include "seed_list.h"

#include "query.h"
#include "seed_slips.h"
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
    (void)text_skip(&line, sb_text_of("\xEF\xBB\xBF"));
    return line;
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
    if (!was_quoted && seed_slip_of(seed) == SLIP_EXPONENT) {
        return "is a number that a spreadsheet has rounded. Format the column as text and enter "
               "the seeds again, or put this one in double quotes";
    }
    return seed.size > SB_MAX_SEED_SIZE ? "is longer than a seed's 256 bytes" : NULL;
}

/* A separator can be part of a seed. One on every line, outside quotes, is more likely a second
 * column. A title may stand above such a table. */
typedef struct table_signs {
    char separator;
    const char *name;
    size_t run, first_line; /* The latest lines that all have it. */
} table_signs;

enum { MAX_TITLE_LINES = 3 };

static void note_signs(table_signs *signs, size_t line, sb_text seed, bool was_quoted) {
    bool has_separator = !was_quoted && memchr(seed.data, signs->separator, seed.size) != NULL;
    signs->first_line = signs->run == 0 ? line : signs->first_line;
    signs->run = has_separator ? signs->run + 1 : 0;
}

static bool is_table(const table_signs *signs, size_t seed_count) {
    size_t title_lines = seed_count - signs->run;
    return signs->run > 1 && title_lines <= MAX_TITLE_LINES && signs->run >= title_lines;
}

/* Excel's line that names the separator, as in "sep=;". */
static bool is_separator_line(sb_text line) {
    return line.size == strlen("sep=;") && sb_text_is_word((sb_text){line.data, 4}, "sep=");
}

static bool is_heading(sb_text line) {
    return sb_text_is_word(line, "seed") || sb_text_is_word(line, "seeds");
}

typedef struct list_reader {
    seed_list *list;
    sb_value *seeds;
    sb_arena *arena;
    table_signs signs[2];
    const char *separator; /* The one that the file names, or NULL. */
} list_reader;

static bool read_line(list_reader *reader, size_t number, sb_text line, failure *why) {
    seed_list *list = reader->list;
    sb_text seed = sb_text_trim(line);
    if (list->count == 0 && (is_separator_line(seed) || is_heading(seed))) {
        list->last_skipped_line = number;
        reader->separator = is_heading(seed) ? reader->separator : &seed.data[seed.size - 1];
        return true;
    }
    if (seed.size > 0 && seed.size < line.size && list->first_trimmed_line == 0) {
        list->first_trimmed_line = number;
    }
    bool was_quoted;
    if (!unquote(&seed, reader->arena, &was_quoted)) {
        return fail_with(why, "out of memory");
    }
    const char *fault = fault_of(seed, was_quoted);
    if (!was_quoted && reader->separator != NULL &&
        memchr(seed.data, *reader->separator, seed.size) != NULL) {
        fault =
            "has the separator between columns. Keep one column, or put the seed in double quotes";
    }
    /* Words with a space between, and then a heading. */
    if (!was_quoted && is_heading(seed) && list->count <= MAX_TITLE_LINES &&
        memchr(reader->seeds[0].data, ' ', reader->seeds[0].count) != NULL) {
        fault = "is a heading under a title. Delete both, or put this seed in double quotes";
    }
    if (fault != NULL) {
        return fail_with(why, "line %zu, %s, %s", number, sb_quote(seed).text, fault);
    }
    if (seed.size > 0) {
        for (size_t i = 0; i < SB_COUNT(reader->signs); i++) {
            note_signs(&reader->signs[i], number, seed, was_quoted);
        }
        reader->seeds[list->count++] = (sb_value){.data = seed.data, .count = seed.size};
    }
    return true;
}

bool seed_list_parse(sb_text text, sb_arena *arena, seed_list *out, failure *why) {
    if (unicode_to_utf8(&text, arena) != SB_OK) {
        return fail_with(why, "its encoding is broken. Save it as UTF-8");
    }
    size_t lines = 0;
    for (sb_text rest = text; rest.size > 0;) {
        lines += take_line(&rest).size > 0;
    }
    list_reader reader = {
        .list = out,
        .seeds = SB_TAKE(arena, sb_value, lines),
        .arena = arena,
        .signs = {{.separator = ',', .name = "comma"}, {.separator = ';', .name = "semicolon"}}};
    if (reader.seeds == NULL) {
        return fail_with(why, "out of memory");
    }
    *out = (seed_list){.seeds = reader.seeds};
    for (size_t number = 1; text.size > 0; number++) {
        if (!read_line(&reader, number, without_mark(take_line(&text)), why)) {
            return false;
        }
    }
    for (size_t i = 0; i < SB_COUNT(reader.signs); i++) {
        if (is_table(&reader.signs[i], out->count)) {
            return fail_with(why,
                             "line %zu and all after it have a %s, as between columns. Keep one "
                             "column, or put the seeds in double quotes",
                             reader.signs[i].first_line, reader.signs[i].name);
        }
    }
    return out->count > 0 || fail_with(why, "it holds no seed");
}
