/* The wording of refusals. */
#include <seedbed/number.h>
#include <seedbed/params.h>

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Drops the part of a character that truncation may have left at the end. */
static void cut_at_character(char *string) {
    string[sb_text_valid_size(sb_text_of(string))] = '\0';
}

sb_status sb_report(sb_problems *problems, sb_status status, const char *param, const char *format,
                    ...) {
    if (problems == NULL || problems->count == SB_MAX_PROBLEMS) {
        return status;
    }
    sb_problem *problem = &problems->items[problems->count++];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    (void)snprintf(problem->param, sizeof problem->param, "%s", param);
    cut_at_character(problem->message);
    cut_at_character(problem->param);
    return status;
}

static void append(sb_phrase *phrase, const char *words) {
    size_t size = strlen(phrase->text);
    (void)snprintf(phrase->text + size, sizeof phrase->text - size, "%s", words);
}

sb_phrase sb_param_range(const sb_param *row) {
    sb_phrase phrase = {""};
    switch (row->kind) {
    case SB_INTEGER:
        (void)snprintf(phrase.text, sizeof phrase.text,
                       row->min == row->max ? "%" PRId64
                                            : "a whole number from %" PRId64 " to %" PRId64,
                       row->min, row->max);
        break;
    case SB_DECIMAL:
        (void)snprintf(phrase.text, sizeof phrase.text, "a number from %s to %s",
                       sb_decimal_text(row->min).text, sb_decimal_text(row->max).text);
        break;
    case SB_BOOLEAN:
        append(&phrase, "true or false");
        break;
    case SB_CHOICE:
        for (size_t i = 0; row->choices[i] != NULL; i++) {
            if (i > 0) {
                append(&phrase, row->choices[i + 1] == NULL ? " or " : ", ");
            }
            append(&phrase, row->choices[i]);
        }
        break;
    case SB_TEXT:
        (void)snprintf(phrase.text, sizeof phrase.text,
                       "%" PRId64 " to %" PRId64 " bytes of UTF-8 text", row->min, row->max);
        break;
    case SB_LIST:
        (void)snprintf(phrase.text, sizeof phrase.text, "a JSON list of up to %" PRId64 " {",
                       row->max);
        for (size_t i = 0; i < row->element->count; i++) {
            append(&phrase, i == 0 ? "\"" : ", \"");
            append(&phrase, row->element->rows[i].name);
            append(&phrase, "\"");
        }
        append(&phrase, "}");
        break;
    }
    return phrase;
}

sb_status sb_param_refuse(const sb_param *row, sb_place place, const char *got,
                          sb_problems *problems) {
    if (problems == NULL) {
        return SB_INVALID;
    }
    if (place.list == NULL) {
        return sb_report(problems, SB_INVALID, row->name, "%s must be %s; got %s.", row->name,
                         sb_param_range(row).text, got);
    }
    return sb_report(problems, SB_INVALID, place.list->name, "%s[%zu].%s must be %s; got %s.",
                     place.list->name, place.index, row->name, sb_param_range(row).text, got);
}

sb_phrase sb_quote(sb_text text) {
    enum { SHOWN_BYTES = 48 };
    sb_phrase phrase = {"\""};
    size_t size = 1;
    size_t valid = 0; /* Bytes from `at` on that are known to be well-formed. */
    size_t at = 0;
    for (; at < text.size; at++) {
        unsigned char byte = (unsigned char)text.data[at];
        bool mid_character = valid > 0 && (byte & 0xC0) == 0x80;
        if (size > SHOWN_BYTES && !mid_character) {
            break;
        }
        if (valid == 0) {
            valid = sb_text_valid_size((sb_text){text.data + at, text.size - at});
        }
        if (valid == 0 || byte < ' ' || byte == 0x7F) {
            size +=
                (size_t)snprintf(phrase.text + size, sizeof phrase.text - size, "\\x%02X", byte);
        } else {
            phrase.text[size++] = (char)byte;
        }
        valid -= valid > 0;
    }
    append(&phrase, at < text.size ? "...\"" : "\"");
    return phrase;
}
