/* Holding values to their rows, whether they come as text or in a struct. */
#include <seedbed/number.h>
#include <seedbed/params.h>

#include <stdio.h>

static int places_of(const sb_param *row) {
    return row->kind == SB_DECIMAL ? SB_DECIMAL_PLACES : 0;
}

static bool number_in_range(const sb_param *row, int64_t number) {
    int64_t min = row->min;
    int64_t max = row->kind == SB_BOOLEAN ? 1 : row->max;
    if (row->kind == SB_CHOICE) {
        for (max = 0; row->choices[max + 1] != NULL;) {
            max++;
        }
    }
    return number >= min && number <= max;
}

static sb_status check_scalar(const sb_param *row, sb_place place, sb_value value,
                              sb_problems *problems) {
    char got[2 * SB_NUMBER_SIZE];
    if (row->kind != SB_TEXT) {
        if (number_in_range(row, value.number)) {
            return SB_OK;
        }
        *sb_number_write(got, value.number, places_of(row)) = '\0';
        return sb_param_refuse(row, place, got, problems);
    }
    if (value.count < (size_t)row->min || value.count > (size_t)row->max ||
        (value.count > 0 && value.data == NULL)) {
        (void)snprintf(got, sizeof got, "%zu bytes", value.count);
        return sb_param_refuse(row, place, got, problems);
    }
    sb_text text = {value.data, value.count};
    if (sb_text_valid_size(text) < text.size) {
        return sb_param_refuse(row, place, sb_quote(text).text, problems);
    }
    return SB_OK;
}

/* Stops at the first bad item, so that one long list cannot crowd out the other problems. */
static sb_status check_list(const sb_param *row, sb_value list, sb_problems *problems) {
    if (list.count > (size_t)row->max || (list.count > 0 && list.data == NULL)) {
        char got[2 * SB_NUMBER_SIZE];
        (void)snprintf(got, sizeof got, "%zu items", list.count);
        return sb_param_refuse(row, (sb_place){0}, got, problems);
    }
    sb_status status = SB_OK;
    for (size_t i = 0; i < list.count && status == SB_OK; i++) {
        for (size_t j = 0; j < row->element->count; j++) {
            const sb_param *field = &row->element->rows[j];
            sb_value value = sb_param_get(field, sb_param_item(row, list, i));
            if (check_scalar(field, (sb_place){row, i}, value, problems) != SB_OK) {
                status = SB_INVALID;
            }
        }
    }
    return status;
}

sb_status sb_table_check(const sb_table *table, void *params, sb_problems *problems) {
    sb_status status = SB_OK;
    for (size_t i = 0; i < table->count; i++) {
        const sb_param *row = &table->rows[i];
        sb_value value = sb_param_get(row, params);
        if (row->follows != NULL && value.number == SB_UNSET) {
            value = sb_param_get(sb_table_find(table, sb_text_of(row->follows)), params);
            sb_param_set(row, params, value);
        }
        if ((row->kind == SB_LIST ? check_list(row, value, problems)
                                  : check_scalar(row, (sb_place){0}, value, problems)) != SB_OK) {
            status = SB_INVALID;
        }
    }
    return status;
}

static bool find_word(sb_text text, const char *const *words, int64_t *index) {
    text = sb_text_trim(text);
    for (*index = 0; words[*index] != NULL; ++*index) {
        if (sb_text_is_word(text, words[*index])) {
            return true;
        }
    }
    return false;
}

sb_status sb_param_parse(const sb_param *row, sb_place place, sb_text text, sb_value *out,
                         sb_problems *problems) {
    static const char *const truths[] = {"false", "true", "no", "yes", "off", "on", NULL};
    *out = (sb_value){0};
    bool understood = false;
    if (row->kind == SB_TEXT) {
        *out = (sb_value){.data = text.data, .count = text.size};
        return check_scalar(row, place, *out, problems);
    }
    if (row->kind == SB_BOOLEAN) {
        understood = find_word(text, truths, &out->number);
        out->number %= 2;
        understood = understood || sb_number_parse(text, 0, &out->number) == SB_NUMBER_EXACT;
    } else if (row->kind == SB_CHOICE) {
        understood = find_word(text, row->choices, &out->number);
    } else if (row->kind != SB_LIST) {
        sb_number_result result = sb_number_parse(text, places_of(row), &out->number);
        if (result == SB_NUMBER_AMBIGUOUS) {
            char got[2 * sizeof(sb_phrase)];
            (void)snprintf(got, sizeof got,
                           "%s, which is ambiguous: drop a thousands comma, or write a decimal "
                           "comma as a point",
                           sb_quote(text).text);
            return sb_param_refuse(row, place, got, problems);
        }
        understood =
            result == SB_NUMBER_EXACT || (result == SB_NUMBER_ROUNDED && row->kind == SB_DECIMAL);
    }
    return understood ? check_scalar(row, place, *out, problems)
                      : sb_param_refuse(row, place, sb_quote(text).text, problems);
}
