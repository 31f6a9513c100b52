/* JSON that comes in, read by jansson, as parameter values. */
#ifndef SERVICE_JSON_INPUT_H
#define SERVICE_JSON_INPUT_H

#include <seedbed/generator.h>

#include <jansson.h>

/* Parses UTF-8 text. Numbers all come out as reals, as clients do not tell 5 from 5.0. A problem
 * goes to `param`, and names `subject` with the line and column. */
SB_MUST_USE sb_status json_input_load(sb_text text, const char *param, const char *subject,
                                      sb_problems *problems, json_t **out);

/* Reads and range-checks one parameter. What it needs to keep is copied to the arena. */
SB_MUST_USE sb_status json_input_value(const sb_param *row, const json_t *json, sb_context *context,
                                       sb_value *out);

/* The same from a query or a flag, where a list is its JSON text. */
SB_MUST_USE sb_status text_input_value(const sb_param *row, sb_text text, sb_context *context,
                                       sb_value *out);

/* Lua has one empty table for both, so either empty stands for the other. */
bool json_input_is_object(const json_t *json);
bool json_input_is_list(const json_t *json);

/* `text` without the zero bytes at its end, which clients in C send with their strings. */
sb_text json_input_drop_zeros(sb_text text);

/* " Send the list as one JSON text, such as ...", with an example made from the row. */
sb_phrase json_input_list_advice(const sb_param *row);

/* "a list", "null" and so on, for messages. */
const char *json_input_kind(const json_t *json);

static inline sb_text json_input_text(const json_t *string) {
    return (sb_text){json_string_value(string), json_string_length(string)};
}

#endif
