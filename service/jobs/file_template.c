#include "file_template.h"

#include "query.h"
#include "request_builder.h"
#include "suggest.h"

#include <ctype.h>
#include <inttypes.h>

enum { LONGEST_SEED = 32, LONGEST_STEM = 80, LONGEST_PART = 255, LONGEST_NAME = 1024 };

/* Letters and digits in lower case, with one dash for each run of anything else. */
static void add_slug(buffer *out, sb_text text, size_t longest) {
    size_t start = out->size;
    bool gap = false;
    for (size_t i = 0; i < text.size && out->size - start < longest; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        if (isalnum(byte)) {
            buffer_add(out, "-", gap && out->size > start);
            buffer_add_char(out, (char)tolower(byte));
        }
        gap = !isalnum(byte);
    }
    if (out->size == start) {
        buffer_add_string(out, "seed");
    }
}

static void add_value(buffer *out, const sb_param *row, sb_value value) {
    buffer_add_char(out, '_');
    add_slug(out, sb_text_of(row->name), SIZE_MAX);
    if (row->kind == SB_CHOICE) {
        buffer_print(out, "-%s", row->choices[value.number]);
    } else if (row->kind == SB_BOOLEAN && value.number == 0) {
        buffer_add_string(out, "-off");
    } else if (row->kind == SB_INTEGER || row->kind == SB_DECIMAL) {
        buffer_add_number(out, value.number, row->kind == SB_DECIMAL ? SB_DECIMAL_PLACES : 0);
    }
}

void export_file_name(buffer *out, const sb_request *request, store_key key) {
    const sb_table *table = &request->generator->params;
    add_slug(out, sb_text_of(request->generator->name), SIZE_MAX);
    buffer_add_char(out, '/');
    size_t start = out->size;
    /* An underscore always comes before the first dot, so this is never Windows' CON or NUL. */
    add_slug(out, sb_request_seed(request), LONGEST_SEED);
    for (const sb_param *row = table->rows + SB_VERSION_ROW; row < table->rows + table->count;
         row++) {
        size_t before = out->size;
        if (!sb_param_is_default(table, row, request->params)) {
            add_value(out, row, sb_param_get(row, request->params));
        }
        out->size = out->size - start > LONGEST_STEM ? before : out->size;
    }
    buffer_print(out, "_%016" PRIx64 ".%s", key.id, format_info_of(request->format)->extension);
}

static bool is_plain(char byte) {
    return isalnum((unsigned char)byte) || byte == '-' || byte == '_';
}

/* Windows keeps these for devices, whatever extension follows. */
static bool is_device(sb_text part) {
    sb_text stem = text_split(&part, '.');
    bool is_numbered = stem.size == 4 && isdigit((unsigned char)stem.data[3]);
    stem.size -= is_numbered;
    return is_numbered ? sb_text_is_word(stem, "com") || sb_text_is_word(stem, "lpt")
                       : sb_text_is_word(stem, "con") || sb_text_is_word(stem, "prn") ||
                             sb_text_is_word(stem, "aux") || sb_text_is_word(stem, "nul");
}

static const char *part_fault(sb_text part) {
    if (part.size == 0 || part.data[0] == '.' || part.data[part.size - 1] == '.') {
        return "has a part that is empty, or starts or ends with a dot";
    }
    for (size_t i = 0; i < part.size; i++) {
        if (!is_plain(part.data[i]) && part.data[i] != '.' && part.data[i] != '~') {
            return "may hold only ASCII letters, digits, and - _ . ~ /";
        }
    }
    if (part.size > LONGEST_PART) {
        return "has a part of over 255 bytes";
    }
    return is_device(part) ? "has a part that is the name of a device on Windows" : NULL;
}

const char *file_name_fault(sb_text name) {
    if (name.size == 0 || name.size > LONGEST_NAME || name.data[name.size - 1] == '/') {
        return "must be a file's name of 1 to 1024 bytes";
    }
    const sb_text manifest = sb_text_of("manifest");
    if (name.size >= manifest.size &&
        sb_text_is_word((sb_text){name.data, manifest.size}, manifest.data)) {
        return "starts with \"manifest\", which the export keeps for itself";
    }
    const char *fault = NULL;
    while (fault == NULL && name.size > 0) {
        fault = part_fault(text_split(&name, '/'));
    }
    return fault;
}

/* Takes the text up to the next placeholder off the front, and that placeholder's name. False if a
 * brace is not closed. */
static bool take_piece(sb_text *template, sb_text *literal, sb_text *placeholder) {
    size_t size = template->size;
    *literal = text_split(template, '{');
    size_t after_brace = template->size;
    *placeholder = text_split(template, '}');
    return literal->size == size || (placeholder->size > 0 && placeholder->size < after_brace);
}

static bool is_format(sb_text placeholder) {
    return sb_text_equal(placeholder, sb_text_of("format"));
}

static sb_status check_placeholder(sb_text name, const sb_generator *generator, bool has_date,
                                   sb_problems *problems) {
    const sb_param *row = sb_table_find(&generator->params, name);
    if (sb_text_equal(name, sb_text_of("date"))) {
        return has_date ? SB_OK
                        : sb_report(problems, SB_INVALID, "",
                                    "{date} needs a \"daily\" entry in the task's \"vary\".");
    }
    if (is_format(name) || sb_table_find(&pack_choice_table, name) != NULL ||
        (row != NULL && row->kind != SB_LIST && !row->transient)) {
        return SB_OK;
    }
    suggestion closest = {.typed = name};
    suggestion_offer_rows(&closest, &generator->params);
    suggestion_offer_rows(&closest, &pack_choice_table);
    suggestion_offer(&closest, "date");
    suggestion_offer(&closest, "format");
    return sb_report(problems, SB_INVALID, "",
                     "%s in braces is not date, or a single value among the parameters of %s.%s",
                     sb_quote(name).text, generator->name,
                     row == NULL ? suggestion_phrase(&closest, "", "").text : "");
}

sb_status file_template_check(sb_text template, const sb_generator *generator, bool has_date,
                              sb_problems *problems) {
    char sample[LONGEST_FILE_TEMPLATE];
    size_t size = 0;
    for (sb_text rest = template; rest.size > 0;) {
        sb_text literal;
        sb_text placeholder;
        if (!take_piece(&rest, &literal, &placeholder)) {
            return sb_report(problems, SB_INVALID, "", "A brace is empty, or is not closed.");
        }
        memcpy(sample + size, literal.data, literal.size);
        size += literal.size;
        if (placeholder.size > 0) {
            sample[size++] = 'x';
            if (check_placeholder(placeholder, generator, has_date, problems) != SB_OK) {
                return SB_INVALID;
            }
        }
    }
    const char *fault = file_name_fault((sb_text){sample, size});
    return fault == NULL ? SB_OK
                         : sb_report(problems, SB_INVALID, "", "The name %s %s.",
                                     sb_quote(template).text, fault);
}

static void add_placeholder(buffer *out, const sb_param *row, sb_value value) {
    if (row->kind == SB_CHOICE) {
        buffer_add_string(out, row->choices[value.number]);
    } else if (row->kind == SB_BOOLEAN) {
        buffer_add_string(out, value.number != 0 ? "true" : "false");
    } else if (row->kind != SB_TEXT) {
        buffer_add_number(out, value.number, row->kind == SB_DECIMAL ? SB_DECIMAL_PLACES : 0);
    }
    const char *text = value.data;
    for (size_t i = 0; row->kind == SB_TEXT && i < value.count; i++) {
        buffer_print(out, is_plain(text[i]) ? "%c" : "~%02X", (unsigned char)text[i]);
    }
}

void file_template_expand(buffer *out, item_label label, const sb_request *request) {
    const sb_table *table = &request->generator->params;
    sb_text literal;
    sb_text placeholder;
    while (label.file.size > 0 && take_piece(&label.file, &literal, &placeholder)) {
        buffer_add(out, literal.data, literal.size);
        const sb_param *row = sb_table_find(table, placeholder);
        const sb_param *choice = sb_table_find(&pack_choice_table, placeholder);
        if (choice != NULL) {
            sb_text name = choice == &pack_choice_table.rows[PACK_ROW] ? label.pack : label.preset;
            add_placeholder(out, choice, (sb_value){.data = name.data, .count = name.size});
        } else if (row != NULL) {
            /* The request is not checked yet, so it may not have taken over its leader's value. */
            sb_value value = sb_param_get(row, request->params);
            if (row->follows != NULL && value.number == SB_UNSET) {
                value =
                    sb_param_get(sb_table_find(table, sb_text_of(row->follows)), request->params);
            }
            add_placeholder(out, row, value);
        } else if (is_format(placeholder)) {
            buffer_add_string(out, sb_format_name(request->format));
        } else if (placeholder.size > 0) {
            buffer_add_string(out, date_text_of(label.day).text);
        }
    }
}
