#include "flags.h"

#include "buffer.h"
#include "json_output.h"
#include "log.h"
#include "suggest.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { NAME_SIZE = 64, HELP_COLUMN = 28 };

typedef struct spelling {
    char text[NAME_SIZE];
} spelling;

/* A name with `joint` between its words, whichever of "-" and "_" it had. */
static spelling respell(sb_text name, char joint) {
    spelling result = {""};
    for (size_t i = 0; i < name.size && i < NAME_SIZE - 1; i++) {
        result.text[i] = name.data[i];
        if (name.data[i] == '-' || name.data[i] == '_') {
            result.text[i] = joint;
        }
    }
    return result;
}

static spelling flag_name(const sb_param *row) { return respell(sb_text_of(row->name), '-'); }

static spelling variable_name(const sb_param *row) {
    spelling name;
    (void)snprintf(name.text, sizeof name.text, "SEEDBED_%s", row->name);
    for (char *at = name.text; *at != '\0'; at++) {
        *at = (char)toupper((unsigned char)*at);
    }
    return name;
}

bool flags_want_help(int count, char **arguments) {
    for (int i = 0; i < count; i++) {
        bool is_seed = i > 0 && strcmp(arguments[i - 1], "--seed") == 0;
        if (!is_seed && (strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0)) {
            return true;
        }
    }
    return false;
}

int flags_report(sb_status status, const sb_problems *problems) {
    if (status == SB_NO_MEMORY) {
        log_line("out of memory");
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < problems->count; i++) {
        log_line("%s", problems->items[i].message);
    }
    return status == SB_INVALID ? EXIT_USAGE : EXIT_FAILURE;
}

typedef struct parser {
    const flag_set *set;
    bool given[SB_MAX_PARAMS];
} parser;

/* `label` is how the user named the option. */
static bool set_option(parser *state, const sb_param *row, const char *label, const char *text) {
    static sb_problems problems;
    problems.count = 0;
    sb_param labelled = *row;
    labelled.name = label;
    sb_value value;
    if (sb_param_parse(&labelled, (sb_place){0}, sb_text_of(text), &value, &problems) != SB_OK) {
        log_line("%s", problems.items[0].message);
        return false;
    }
    bool *given = &state->given[row - state->set->table.rows];
    if (*given && !sb_param_equal(row, value, sb_param_get(row, state->set->options))) {
        log_line("%s is given twice, with different values. Keep one.", label);
        return false;
    }
    *given = true;
    sb_param_set(row, state->set->options, value);
    return true;
}

static bool refuse_flag(const flag_set *set, sb_text typed) {
    suggestion closest = {.typed = typed};
    suggestion_offer_rows(&closest, &set->table);
    spelling best = respell(sb_text_of(closest.best == NULL ? "" : closest.best), '-');
    closest.best = closest.best == NULL ? NULL : best.text;
    log_line("%s has no option %s.%s", set->command, sb_quote(typed).text,
             suggestion_phrase(&closest, "--", " See --help.").text);
    return false;
}

static bool is_truth(const char *text) {
    sb_value value;
    return sb_param_parse(&(sb_param){.kind = SB_BOOLEAN}, (sb_place){0}, sb_text_of(text), &value,
                          NULL) == SB_OK;
}

/* Reads the flag at `arguments[*at]`, and moves `at` to the last argument that it used. */
static bool parse_flag(parser *state, int count, char **arguments, int *at) {
    const flag_set *set = state->set;
    const char *flag = arguments[*at];
    sb_text typed = {flag, strcspn(flag, "=")};
    spelling spelt = respell((sb_text){flag + 2, typed.size - 2}, '_');
    sb_text name = sb_text_of(spelt.text);
    const sb_param *row = sb_table_find(&set->table, name);
    if (row == NULL && flag[typed.size] == '\0' && strncmp(spelt.text, "no_", 3) == 0) {
        const sb_param *negated = sb_table_find(&set->table, sb_text_of(spelt.text + 3));
        if (negated != NULL && negated->kind == SB_BOOLEAN) {
            return set_option(state, negated, flag, "false");
        }
    }
    if (row == NULL && set->other == NULL) {
        return refuse_flag(set, typed);
    }
    bool is_switch = row != NULL ? row->kind == SB_BOOLEAN : set->other_is_switch(set->user, name);
    const char *next = *at + 1 < count ? arguments[*at + 1] : NULL;
    const char *value = is_switch ? "true" : NULL;
    if (flag[typed.size] == '=') {
        value = flag + typed.size + 1;
    } else if (next != NULL && (is_switch ? is_truth(next) : strncmp(next, "--", 2) != 0)) {
        value = arguments[++*at];
    }
    if (row == NULL) {
        return set->other(set->user, name, value);
    }
    char label[NAME_SIZE + 2];
    (void)snprintf(label, sizeof label, "--%s", flag_name(row).text);
    if (value == NULL) {
        log_line("%s needs a value.", label);
        return false;
    }
    return set_option(state, row, label, value);
}

static bool read_environment(parser *state) {
    bool valid = true;
    for (size_t i = 0; i < state->set->variable_count; i++) {
        const sb_param *row = &state->set->table.rows[i];
        spelling name = variable_name(row);
        const char *value = state->given[i] ? NULL : getenv(name.text);
        if (value != NULL && *value != '\0') {
            valid &= set_option(state, row, name.text, value);
        }
    }
    return valid;
}

bool flags_parse(const flag_set *set, int count, char **arguments, const char **operand) {
    parser state = {.set = set};
    bool valid = true;
    for (int at = 0; at < count && valid; at++) {
        const char *argument = arguments[at];
        if (strncmp(argument, "--", 2) == 0) {
            valid = parse_flag(&state, count, arguments, &at);
        } else if (operand != NULL && *operand == NULL && (argument[0] != '-' || !argument[1])) {
            *operand = argument;
        } else {
            log_line("%s did not expect %s. Options look like --name VALUE; see --help.",
                     set->command, sb_quote(sb_text_of(argument)).text);
            valid = false;
        }
    }
    return valid && read_environment(&state);
}

static void add_default(buffer *out, const sb_param *row, const void *values) {
    sb_value value = values ? sb_param_get(row, values) : (sb_value){.number = row->fallback};
    if (row->required) {
        buffer_add_string(out, " Required.");
    } else if (row->follows != NULL) {
        buffer_print(out, " Default: as --%s.", respell(sb_text_of(row->follows), '-').text);
    } else if (row->kind == SB_CHOICE) {
        buffer_print(out, " Default: %s.", row->choices[value.number]);
    } else if (row->kind == SB_BOOLEAN && value.number != 0) {
        buffer_add_string(out, " Default: true.");
    } else if (row->kind == SB_TEXT && value.count > 0) {
        buffer_print(out, " Default: %.*s", (int)value.count, (const char *)value.data);
    } else if (row->kind <= SB_DECIMAL && value.number >= row->min) {
        buffer_add_string(out, " Default: ");
        buffer_add_number(out, value.number, row->kind == SB_DECIMAL ? SB_DECIMAL_PLACES : 0);
        buffer_add_char(out, '.');
    }
}

static void print_wrapped(const char *text, int column, int indent) {
    enum { WIDTH = 100 };
    while (*text != '\0') {
        int size = (int)strcspn(text, " ");
        if (column + 1 + size > WIDTH) {
            printf("\n");
            column = 0;
        }
        column += printf("%*s%.*s", column < indent ? indent - column : column > 0, "", size, text);
        text += size + (text[size] == ' ');
    }
    printf("\n");
}

void flags_print_row(const sb_param *row, const void *values) {
    static const char *const placeholders[] = {
        [SB_INTEGER] = "N",   [SB_DECIMAL] = "X", [SB_BOOLEAN] = "",
        [SB_CHOICE] = "NAME", [SB_TEXT] = "TEXT", [SB_LIST] = "JSON"};
    bool is_text = row->kind == SB_TEXT;
    buffer text = {0};
    buffer_add_string(&text, row->help);
    if (row->kind != SB_BOOLEAN && !is_text) {
        buffer_print(&text, ": %s", sb_param_range(row).text);
    }
    if (row->unit != NULL && !is_text) {
        buffer_print(&text, " (%s)", row->unit);
    }
    buffer_add_char(&text, '.');
    add_default(&text, row, values);
    const char *placeholder = is_text && row->unit != NULL ? row->unit : placeholders[row->kind];
    print_wrapped(buffer_string(&text), printf("  --%s %s", flag_name(row).text, placeholder),
                  HELP_COLUMN);
    buffer_free(&text);
}

void flags_print_table(const flag_set *set) {
    for (size_t i = 0; i < set->table.count; i++) {
        flags_print_row(&set->table.rows[i], set->options);
    }
    if (set->variable_count > 0) {
        buffer text = {0};
        buffer_add_string(&text, "Variables stand in for flags that are not given:");
        for (size_t i = 0; i < set->variable_count; i++) {
            buffer_print(&text, " %s", variable_name(&set->table.rows[i]).text);
        }
        printf("\n");
        print_wrapped(buffer_string(&text), 0, 0);
        buffer_free(&text);
    }
}

bool print_document(json_t *document) {
    buffer line = {0};
    document_write(document, &line);
    bool printed = !line.failed && fputs(buffer_string(&line), stdout) >= 0 && fflush(stdout) == 0;
    if (!printed) {
        log_line("cannot write the output: %s", strerror(errno));
    }
    buffer_free(&line);
    return printed;
}
