/* Reading and writing parameter structs through their tables. */
#include <seedbed/params.h>

#include <string.h>

/* The layout that sb_text and every SB_LIST_OF share. */
typedef struct span {
    const void *data;
    size_t count;
} span;

static bool is_span(const sb_param *row) { return row->kind == SB_TEXT || row->kind == SB_LIST; }

sb_value sb_param_get(const sb_param *row, const void *params) {
    const char *field = (const char *)params + row->offset;
    sb_value value = {0};
    if (is_span(row)) {
        span items;
        memcpy(&items, field, sizeof items);
        value.data = items.data;
        value.count = items.count;
    } else if (row->size == sizeof(int64_t)) {
        memcpy(&value.number, field, sizeof value.number);
    } else if (row->size == sizeof(int32_t)) {
        int32_t narrow;
        memcpy(&narrow, field, sizeof narrow);
        value.number = narrow;
    } else {
        value.number = (unsigned char)*field;
    }
    return value;
}

void sb_param_set(const sb_param *row, void *params, sb_value value) {
    char *field = (char *)params + row->offset;
    if (is_span(row)) {
        memcpy(field, &(span){value.data, value.count}, sizeof(span));
    } else if (row->size == sizeof(int64_t)) {
        memcpy(field, &value.number, sizeof value.number);
    } else if (row->size == sizeof(int32_t)) {
        memcpy(field, &(int32_t){(int32_t)value.number}, sizeof(int32_t));
    } else {
        *field = (char)value.number;
    }
}

const void *sb_param_item(const sb_param *row, sb_value list, size_t index) {
    return (const char *)list.data + index * row->element->struct_size;
}

static bool scalars_equal(const sb_param *row, sb_value a, sb_value b) {
    return row->kind == SB_TEXT
               ? sb_text_equal((sb_text){a.data, a.count}, (sb_text){b.data, b.count})
               : a.number == b.number;
}

bool sb_param_equal(const sb_param *row, sb_value a, sb_value b) {
    if (row->kind != SB_LIST) {
        return scalars_equal(row, a, b);
    }
    for (size_t i = 0; a.count == b.count && i < a.count; i++) {
        for (size_t j = 0; j < row->element->count; j++) {
            const sb_param *field = &row->element->rows[j];
            if (!scalars_equal(field, sb_param_get(field, sb_param_item(row, a, i)),
                               sb_param_get(field, sb_param_item(row, b, i)))) {
                return false;
            }
        }
    }
    return a.count == b.count;
}

bool sb_param_is_default(const sb_table *table, const sb_param *row, const void *params) {
    sb_value fallback = {.number = row->fallback};
    if (row->follows != NULL) {
        fallback = sb_param_get(sb_table_find(table, sb_text_of(row->follows)), params);
    }
    return !row->required && sb_param_equal(row, sb_param_get(row, params), fallback);
}

const sb_param *sb_table_find(const sb_table *table, sb_text name) {
    for (size_t i = 0; name.size > 0 && i < table->count; i++) {
        const sb_param *row = &table->rows[i];
        if (row->name[0] == name.data[0] && sb_text_equal(sb_text_of(row->name), name)) {
            return row;
        }
    }
    return NULL;
}

void sb_table_defaults(const sb_table *table, void *params) {
    memset(params, 0, table->struct_size);
    for (size_t i = 0; i < table->count; i++) {
        const sb_param *row = &table->rows[i];
        sb_param_set(row, params, (sb_value){.number = row->follows ? SB_UNSET : row->fallback});
    }
}
