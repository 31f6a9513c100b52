#include "json_input.h"

#include "buffer.h"
#include "json_guard.h"
#include "real.h"
#include "suggest.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* jansson takes some 230 bytes for an empty object, so a few megabytes of "{}," would take
 * hundreds. No list that a generator accepts comes near this many. */
enum { MAX_CONTAINERS = 200000 };

/* jansson recurses, and the engine may be called on a small stack. */
enum { MAX_DEPTH = 64 };

static bool is_control(char byte) { return (unsigned char)byte < ' ' || byte == 0x7F; }

/* jansson quotes the input where it stopped, control bytes and broken characters included. */
static buffer printable(const char *string) {
    buffer out = {0};
    for (sb_text rest = sb_text_of(string); rest.size > 0;) {
        size_t valid = sb_text_valid_size(rest);
        size_t plain = 0;
        while (plain < valid && !is_control(rest.data[plain])) {
            plain++;
        }
        buffer_add(&out, rest.data, plain);
        if (plain < rest.size) {
            buffer_print(&out, "\\x%02X", (unsigned char)rest.data[plain++]);
        }
        rest = (sb_text){rest.data + plain, rest.size - plain};
    }
    return out;
}

typedef struct json_shape {
    size_t containers, depth;
} json_shape;

static json_shape shape_of(sb_text text) {
    json_shape shape = {0};
    size_t depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < text.size; i++) {
        char byte = text.data[i];
        if (quoted) {
            quoted = byte != '"';
            i += byte == '\\';
        } else if (byte == '"') {
            quoted = true;
        } else if (byte == '{' || byte == '[') {
            shape.containers++;
            shape.depth = ++depth > shape.depth ? depth : shape.depth;
        } else if (byte == '}' || byte == ']') {
            depth -= depth > 0;
        }
    }
    return shape;
}

sb_status json_input_load(sb_text text, const char *param, const char *subject,
                          sb_problems *problems, json_t **out) {
    *out = NULL;
    json_shape shape = shape_of(text);
    if (shape.depth > MAX_DEPTH) {
        return sb_report(problems, SB_INVALID, param,
                         "%s nests objects and lists to a depth of over %d.", subject, MAX_DEPTH);
    }
    if (shape.containers > MAX_CONTAINERS) {
        return sb_report(problems, SB_INVALID, param, "%s holds over %d objects and lists.",
                         subject, MAX_CONTAINERS);
    }
    json_error_t error;
    sb_status status = json_guard_parse(
        text, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL,
        out, &error);
    if (status != SB_INVALID) {
        return status;
    }
    buffer reason = printable(error.text);
    sb_report(problems, SB_INVALID, param, "%s is not valid JSON at line %d, column %d: %s.",
              subject, error.line, error.column, buffer_string(&reason));
    buffer_free(&reason);
    return SB_INVALID;
}

bool json_input_is_object(const json_t *json) {
    return json_is_object(json) || (json_is_array(json) && json_array_size(json) == 0);
}

bool json_input_is_list(const json_t *json) {
    return json_is_array(json) || (json_is_object(json) && json_object_size(json) == 0);
}

sb_text json_input_drop_zeros(sb_text text) {
    while (text.size > 0 && text.data[text.size - 1] == '\0') {
        text.size--;
    }
    return text;
}

static void add_example(buffer *out, const sb_param *field) {
    int64_t number = field->fallback < field->min ? field->min : field->fallback;
    buffer_print(out, "\"%s\":", field->name);
    if (field->kind == SB_TEXT || field->kind == SB_CHOICE) {
        buffer_print(out, "\"%s\"", field->kind == SB_TEXT ? "text" : field->choices[number]);
    } else if (field->kind == SB_BOOLEAN) {
        buffer_add_string(out, number ? "true" : "false");
    } else {
        buffer_add_number(out, number, field->kind == SB_DECIMAL ? SB_DECIMAL_PLACES : 0);
    }
}

/* The members of an item of the list `row`. */
static buffer example_members(const sb_param *row) {
    enum { ALWAYS_SHOWN = 2 };
    buffer item = {0};
    for (size_t i = 0; i < row->element->count; i++) {
        if (i < ALWAYS_SHOWN || row->element->rows[i].required) {
            buffer_add_string(&item, i > 0 ? "," : "");
            add_example(&item, &row->element->rows[i]);
        }
    }
    return item;
}

sb_phrase json_input_list_advice(const sb_param *row) {
    buffer item = example_members(row);
    sb_phrase advice;
    (void)snprintf(advice.text, sizeof advice.text,
                   " Send the list as one JSON text, such as %s=[{%s}]", row->name,
                   buffer_string(&item));
    buffer_free(&item);
    return advice;
}

const char *json_input_kind(const json_t *json) {
    static const char *const kinds[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list",  [JSON_STRING] = "text",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a number", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null"};
    return json == NULL ? "nothing" : kinds[json_typeof(json)];
}

/* The shortest text that reads back as `number`, so that a body and a query go by one set of rules.
 */
static real_text number_as_text(double number) {
    real_text digits;
    if (fabs(number) < 0x1p53 && number == floor(number)) {
        *sb_number_write(digits.text, (int64_t)number, 0) = '\0';
        return digits;
    }
    for (int precision = 15; precision <= 17; precision++) {
        digits = real_write(number, REAL_GENERAL, precision);
        if (real_read(digits.text, NULL) == number) {
            break;
        }
    }
    return digits;
}

static sb_status parse_and_keep(const sb_param *row, sb_place place, sb_text text,
                                sb_context *context, sb_value *out) {
    sb_status status = sb_param_parse(row, place, text, out, context->problems);
    if (status == SB_OK && row->kind == SB_TEXT) {
        char *copy = SB_TAKE(context->arena, char, text.size);
        if (copy == NULL) {
            return SB_NO_MEMORY;
        }
        out->data = memcpy(copy, text.data, text.size);
    }
    return status;
}

static bool is_entry(const json_t *json) {
    return json_is_string(json) &&
           memchr(json_string_value(json), ',', json_string_length(json)) == NULL;
}

static sb_status read_entries(const sb_param *row, sb_place place, const json_t *list,
                              sb_context *context, sb_value *out) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!is_entry(json_array_get(list, i))) {
            return sb_param_refuse(row, place, "a list whose items are not all text with no comma",
                                   context->problems);
        }
    }
    buffer joined = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        sb_text entry = json_input_text(json_array_get(list, i));
        buffer_add_string(&joined, i > 0 ? "," : "");
        buffer_add(&joined, entry.data, entry.size);
    }
    sb_text text = joined.size > 0 ? buffer_text(&joined) : sb_text_of("");
    sb_status status =
        joined.failed ? SB_NO_MEMORY : parse_and_keep(row, place, text, context, out);
    buffer_free(&joined);
    return status;
}

static sb_status read_scalar(const sb_param *row, sb_place place, const json_t *json,
                             sb_context *context, sb_value *out) {
    if (json_is_string(json)) {
        return parse_and_keep(row, place, json_input_text(json), context, out);
    }
    if (row->has_entries && json_input_is_list(json)) {
        return read_entries(row, place, json, context, out);
    }
    if (json_is_boolean(json) && row->kind == SB_BOOLEAN) {
        *out = (sb_value){.number = json_is_true(json)};
        return SB_OK;
    }
    if (!json_is_number(json)) {
        return sb_param_refuse(row, place, json_input_kind(json), context->problems);
    }
    double number = json_number_value(json);
    if (row->kind == SB_TEXT && (number != floor(number) || fabs(number) >= 0x1p53)) {
        return sb_param_refuse(row, place,
                               "a number with a fraction or from 2^53 up, which clients round: "
                               "quote it, as in \"1.5\"",
                               context->problems);
    }
    real_text digits = number_as_text(number);
    return parse_and_keep(row, place, sb_text_of(digits.text), context, out);
}

static sb_status refuse_field(sb_place place, const char *name, sb_problems *problems) {
    suggestion closest = {.typed = sb_text_of(name)};
    suggestion_offer_rows(&closest, place.list->element);
    return sb_report(problems, SB_INVALID, place.list->name, "%s[%zu] has no field %s.%s",
                     place.list->name, place.index, sb_quote(closest.typed).text,
                     suggestion_phrase(&closest, "", "").text);
}

/* Engines' vectors have a y, also where only the ground plane counts. */
static bool is_ignored(const sb_param *list, const char *name) {
    for (const char *const *each = list->ignored; each != NULL && *each != NULL; each++) {
        if (strcmp(*each, name) == 0) {
            return true;
        }
    }
    return strcmp(name, "y") == 0 && sb_table_find(list->element, sb_text_of("x")) != NULL &&
           sb_table_find(list->element, sb_text_of("z")) != NULL;
}

static sb_status refuse_item(sb_place place, const json_t *json, sb_problems *problems) {
    buffer members = example_members(place.list);
    sb_report(problems, SB_INVALID, place.list->name,
              "%s[%zu] must be an object; got %s. An item looks like {%s}.", place.list->name,
              place.index, json_input_kind(json), buffer_string(&members));
    buffer_free(&members);
    return SB_INVALID;
}

static sb_status read_item(sb_place place, json_t *json, sb_context *context, void *item) {
    const sb_table *table = place.list->element;
    if (!json_input_is_object(json)) {
        return refuse_item(place, json, context->problems);
    }
    sb_table_defaults(table, item);
    const char *name;
    json_t *member;
    json_object_foreach(json, name, member) {
        if (sb_table_find(table, sb_text_of(name)) == NULL && !is_ignored(place.list, name)) {
            return refuse_field(place, name, context->problems);
        }
    }
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        member = json_object_get(json, row->name);
        if (member != NULL || row->required) {
            sb_value value = {0};
            sb_status status = read_scalar(row, place, member, context, &value);
            if (status != SB_OK) {
                return status;
            }
            sb_param_set(row, item, value);
        }
    }
    return SB_OK;
}

static sb_status read_list(const sb_param *row, const json_t *json, sb_context *context,
                           sb_value *out) {
    if (!json_input_is_list(json)) {
        return sb_param_refuse(row, (sb_place){0}, json_input_kind(json), context->problems);
    }
    size_t count = json_array_size(json);
    if (count > (size_t)row->max) {
        char got[SB_NUMBER_SIZE + sizeof " items"];
        (void)snprintf(got, sizeof got, "%zu items", count);
        return sb_param_refuse(row, (sb_place){0}, got, context->problems);
    }
    char *items = sb_arena_take(context->arena, count, row->element->struct_size);
    *out = (sb_value){.data = items, .count = count};
    sb_status status = items == NULL ? SB_NO_MEMORY : SB_OK;
    for (size_t i = 0; i < count && status == SB_OK; i++) {
        status = read_item((sb_place){row, i}, json_array_get(json, i), context,
                           items + i * row->element->struct_size);
    }
    return status;
}

sb_status text_input_value(const sb_param *row, sb_text text, sb_context *context, sb_value *out) {
    if (row->kind != SB_LIST) {
        return parse_and_keep(row, (sb_place){0}, text, context, out);
    }
    sb_text trimmed = sb_text_trim(text);
    if (trimmed.size == 0 || (trimmed.data[0] != '[' && trimmed.data[0] != '{')) {
        return sb_report(context->problems, SB_INVALID, row->name,
                         "%s must be a JSON list; got %s.%s", row->name, sb_quote(text).text,
                         json_input_list_advice(row).text);
    }
    json_t *json;
    sb_status status = json_input_load(text, row->name, row->name, context->problems, &json);
    if (status == SB_OK) {
        status = read_list(row, json, context, out);
    }
    json_decref(json);
    return status;
}

sb_status json_input_value(const sb_param *row, const json_t *json, sb_context *context,
                           sb_value *out) {
    if (json_is_string(json)) {
        return text_input_value(row, json_input_text(json), context, out);
    }
    return row->kind == SB_LIST ? read_list(row, json, context, out)
                                : read_scalar(row, (sb_place){0}, json, context, out);
}
