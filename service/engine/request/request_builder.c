#include "request_builder.h"

#include "json_input.h"
#include "multipart.h"
#include "preset.h"
#include "query.h"
#include "suggest.h"
#include "unicode.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const sb_param choice_rows[PACK_CHOICE_ROWS] = {
    [PACK_ROW] = SB_PACK_ROW(pack_choice),
    [PRESET_ROW] = {.name = "preset",
                    .kind = SB_TEXT,
                    SB_FIELD(pack_choice, preset),
                    .late = true,
                    .max = SB_PACK_MAX_LABEL,
                    .help = "One of the pack's presets, which fills in what is left out"}};
const sb_table pack_choice_table = SB_TABLE(pack_choice, choice_rows);

void format_param_init(format_param *param, const sb_generator *generator) {
    size_t count = 0;
    for (sb_format format = 0; format < SB_FORMAT_COUNT; format++) {
        if (sb_generator_offers(generator, format)) {
            param->formats[count] = format;
            param->names[count++] = sb_format_name(format);
        }
    }
    param->names[count] = NULL;
    param->row = (sb_param){.name = "format",
                            .kind = SB_CHOICE,
                            .choices = param->names,
                            .help = "How the result is encoded"};
}

const sb_generator *generator_named(sb_text name, const char *param, sb_problems *problems) {
    const sb_generator *found = sb_generator_find(name);
    if (found == NULL) {
        suggestion closest = {.typed = name};
        char all[sizeof(sb_phrase)] = " There are:";
        for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
            suggestion_offer(&closest, (*each)->name);
            size_t size = strlen(all);
            if ((*each)->base == NULL) {
                (void)snprintf(all + size, sizeof all - size, " %s,", (*each)->name);
            }
        }
        all[strlen(all) - 1] = '.';
        sb_report(problems, SB_INVALID, param, "There is no generator %s.%s", sb_quote(name).text,
                  suggestion_phrase(&closest, "", all).text);
    }
    return found;
}

static void note(request_builder *builder, sb_status status) {
    builder->status = status > builder->status ? status : builder->status;
}

void builder_begin(request_builder *builder, const sb_generator *generator, sb_context *context) {
    void *params = sb_arena_take(context->arena, 1, generator->params.struct_size);
    *builder = (request_builder){.request = {generator, params, SB_FORMAT_JSON},
                                 .context = context,
                                 .status = params == NULL ? SB_NO_MEMORY : SB_OK};
    format_param_init(&builder->format, generator);
    if (params != NULL) {
        sb_table_defaults(&generator->params, params);
    }
}

void builder_copy(const request_builder *builder, request_builder *out) {
    *out = *builder;
    format_param_init(&out->format, builder->request.generator);
    if (builder->request.params != NULL) {
        note(out, sb_request_copy(&builder->request, builder->context->arena, &out->request));
    }
}

static bool is_row_of(const sb_table *table, const sb_param *row) {
    return (uintptr_t)row - (uintptr_t)table->rows < table->count * sizeof *row;
}

/* The rows of the family's first route are numbered after the route's own. */
static size_t index_of(const request_builder *builder, const sb_param *row) {
    const sb_generator *generator = builder->request.generator;
    if (row == &builder->format.row) {
        return FORMAT_INDEX;
    }
    if (is_row_of(&pack_choice_table, row)) {
        return CHOICE_INDEX + (size_t)(row - choice_rows);
    }
    return is_row_of(&generator->params, row)
               ? (size_t)(row - generator->params.rows)
               : FAMILY_INDEX + (size_t)(row - generator->base->params.rows);
}

static bool is_state(sb_text name) { return sb_text_equal(name, sb_text_of("state")); }

/* A view takes the parameters of its family's first route, so that one object serves them all.
 * Those that it has no use for are checked and dropped. Dropping a saved state would mislead. */
static const sb_param *find_row(request_builder *builder, sb_text name) {
    const sb_generator *generator = builder->request.generator;
    const sb_param *row = sb_table_find(&pack_choice_table, name);
    row = row != NULL ? row : sb_table_find(&generator->params, name);
    if (row == NULL && sb_text_equal(name, sb_text_of("format"))) {
        return &builder->format.row;
    }
    if (row == NULL && generator->base != NULL && !is_state(name)) {
        return sb_table_find(&generator->base->params, name);
    }
    return row;
}

/* JsonUtility sends unset text as empty, so that much passes on a route that takes no state. */
static bool is_unset_state(request_builder *builder, sb_text name, bool is_empty) {
    return is_empty && is_state(name) && find_row(builder, name) == NULL;
}

/* Reports a problem under a name as the client typed it. */
static void refuse_name(request_builder *builder, sb_text name, const char *complaint,
                        const char *advice) {
    sb_phrase quoted = sb_quote(name);
    char param[sizeof quoted];
    (void)snprintf(param, sizeof param, "%.*s", (int)strlen(quoted.text) - 2, quoted.text + 1);
    note(builder, sb_report(builder->context->problems, SB_INVALID, param, "%s %s%s", quoted.text,
                            complaint, advice));
}

/* Some clients spread a list over many names, as in loot[0][name] and loot.0.name. */
static const sb_param *list_spread_by(request_builder *builder, sb_text name) {
    sb_text head = text_split(&name, '[');
    const sb_param *row = find_row(builder, text_split(&head, '.'));
    return row != NULL && row->kind == SB_LIST ? row : NULL;
}

static void refuse_unknown(request_builder *builder, sb_text name) {
    const sb_generator *generator = builder->request.generator;
    const sb_param *list = list_spread_by(builder, name);
    suggestion closest = {.typed = name};
    suggestion_offer_rows(&closest, &generator->params);
    suggestion_offer_rows(&closest, &pack_choice_table);
    suggestion_offer(&closest, "format");
    char complaint[sizeof(sb_phrase)];
    (void)snprintf(complaint, sizeof complaint, "is not a parameter of %s.", generator->name);
    sb_phrase advice =
        list != NULL ? json_input_list_advice(list) : suggestion_phrase(&closest, "", "");
    bool is_family_state = is_state(name) && generator->base != NULL &&
                           sb_table_find(&generator->base->params, name) != NULL;
    refuse_name(builder, name, complaint,
                is_family_state ? " This route always starts from tick 0, so leave it out."
                                : advice.text);
}

const sb_param *builder_row(request_builder *builder, sb_text name, bool *again) {
    const sb_param *row = find_row(builder, name);
    if (row == NULL) {
        refuse_unknown(builder, name);
        return NULL;
    }
    if (again != NULL) {
        *again = builder->named[index_of(builder, row)];
    }
    builder->named[index_of(builder, row)] = true;
    return builder->request.params == NULL ? NULL : row;
}

void builder_apply(const request_builder *builder, const sb_param *row, sb_value value,
                   sb_request *request) {
    if (row == &builder->format.row) {
        request->format = builder->format.formats[value.number];
    } else if (is_row_of(&request->generator->params, row)) {
        sb_param_set(row, request->params, value);
    }
}

static void take_value(request_builder *builder, const sb_param *row, sb_status status,
                       sb_value value) {
    note(builder, status);
    if (status != SB_OK || index_of(builder, row) >= FAMILY_INDEX) {
        return;
    }
    bool *set = &builder->set[index_of(builder, row)];
    bool is_choice = is_row_of(&pack_choice_table, row);
    void *values = is_choice ? &builder->choice : builder->request.params;
    bool same = row == &builder->format.row
                    ? builder->format.formats[value.number] == builder->request.format
                    : sb_param_equal(row, value, sb_param_get(row, values));
    if (*set && !same) {
        note(builder, sb_report(builder->context->problems, SB_INVALID, row->name,
                                "%s is given twice, with different values. Keep one.", row->name));
    }
    *set = true;
    if (is_choice) {
        sb_param_set(row, values, value);
    }
    builder_apply(builder, row, value, &builder->request);
}

static void add_row_text(request_builder *builder, const sb_param *row, sb_text text) {
    sb_value value = {0};
    sb_status status = text_input_value(row, text, builder->context, &value);
    take_value(builder, row, status, value);
}

void builder_add_text(request_builder *builder, sb_text name, sb_text value) {
    const sb_param *row =
        is_unset_state(builder, name, value.size == 0) ? NULL : builder_row(builder, name, NULL);
    if (row != NULL) {
        add_row_text(builder, row, value);
    }
}

/* Once no more problems can be listed, reading on through a large body would only take time. */
static bool has_heard_enough(const request_builder *builder) {
    const sb_problems *problems = builder->context->problems;
    return builder->status != SB_OK && (problems == NULL || problems->count == SB_MAX_PROBLEMS);
}

void builder_add_object(request_builder *builder, json_t *object) {
    const char *name;
    json_t *member;
    json_object_foreach(object, name, member) {
        bool is_empty = json_is_string(member) && json_string_length(member) == 0;
        if (has_heard_enough(builder) || is_unset_state(builder, sb_text_of(name), is_empty)) {
            continue;
        }
        const sb_param *row = builder_row(builder, sb_text_of(name), NULL);
        if (row != NULL) {
            sb_value value = {0};
            sb_status status = json_input_value(row, member, builder->context, &value);
            take_value(builder, row, status, value);
        }
    }
}

void builder_add_query(request_builder *builder, sb_text query) {
    sb_arena *arena = builder->context->arena;
    query_pair pair;
    while (!has_heard_enough(builder) && query_next(&query, &pair)) {
        /* A name with a bad escape stays as it came, and is then unknown. */
        note(builder, query_unescape(&pair.name, arena));
        if (is_unset_state(builder, pair.name, pair.value.size == 0)) {
            continue;
        }
        const sb_param *row = builder_row(builder, pair.name, NULL);
        sb_status status = row == NULL ? SB_OK : query_unescape(&pair.value, arena);
        note(builder, status);
        if (status == SB_INVALID) {
            refuse_name(builder, pair.name, "has a % without two hexadecimal digits after it.",
                        " Write a percent sign as %25.");
        } else if (row != NULL) {
            add_row_text(builder, row, pair.value);
        }
    }
}

static void add_json_body(request_builder *builder, sb_text body) {
    sb_problems *problems = builder->context->problems;
    json_t *json;
    sb_status status = json_input_load(body, "", "The body", problems, &json);
    if (status == SB_OK && !json_input_is_object(json)) {
        status = sb_report(problems, SB_INVALID, "",
                           "The body must be one JSON object, such as {\"seed\": \"a\"}; got %s.",
                           json_input_kind(json));
    }
    if (status == SB_OK) {
        builder_add_object(builder, json);
    } else {
        /* The seed may well be in there, so calling it missing would mislead. */
        builder->named[SB_SEED_ROW] = true;
        note(builder, status);
    }
    json_decref(json);
}

static void add_multipart_body(request_builder *builder, multipart form) {
    query_pair field;
    multipart_result result = MULTIPART_END;
    while (!has_heard_enough(builder) &&
           (result = multipart_next(&form, &field)) == MULTIPART_FIELD) {
        builder_add_text(builder, field.name, field.value);
    }
    if (result == MULTIPART_BROKEN) {
        builder->named[SB_SEED_ROW] = true;
        note(builder, sb_report(builder->context->problems, SB_INVALID, "",
                                "The body is a multipart form that is cut short, or has a part "
                                "with no name."));
    }
}

/* A client in C or C++ may send the zero byte that ends its string. After a form's seed, that byte
 * belongs to the seed, which may hold any text. */
static sb_text without_closing_zeros(sb_text body) {
    sb_text last = body;
    for (sb_text rest = body; rest.size > 0;) {
        last = text_split(&rest, '&');
    }
    if (!text_skip(&last, sb_text_of("seed="))) {
        body = json_input_drop_zeros(body);
    }
    return body;
}

/* Whether `text` starts with an escaped "{", as no form does. */
static bool is_escaped_json(sb_text text) {
    return text.size >= 3 && sb_text_is_word((sb_text){text.data, 3}, "%7b");
}

void builder_add_body(request_builder *builder, sb_text body) {
    sb_arena *arena = builder->context->arena;
    sb_status status = unicode_to_utf8(&body, arena);
    body = without_closing_zeros(body);
    /* UnityWebRequest.Post escapes the whole of the text that it is given. */
    if (status == SB_OK && is_escaped_json(body)) {
        status = query_unescape(&body, arena);
    }
    sb_text trimmed = sb_text_trim(body);
    multipart form;
    if (status != SB_OK) {
        note(builder, sb_report(builder->context->problems, status, "",
                                "The body's encoding is broken. Send it as plain UTF-8."));
    } else if (trimmed.size == 0) {
        return;
    } else if (multipart_open(trimmed, &form)) {
        add_multipart_body(builder, form);
    } else if (trimmed.data[0] == '{' || trimmed.data[0] == '[' ||
               memchr(trimmed.data, '=', trimmed.size) == NULL) {
        add_json_body(builder, body);
    } else {
        builder_add_query(builder, trimmed);
    }
}

static bool offers(const sb_generator *generator, const json_t *format) {
    for (sb_format each = 0; each < SB_FORMAT_COUNT; each++) {
        if (sb_text_is_word(json_input_text(format), sb_format_name(each))) {
            return sb_generator_offers(generator, each);
        }
    }
    return false;
}

static bool takes(const sb_generator *generator, sb_text name, const json_t *value) {
    return sb_text_equal(name, sb_text_of("format"))
               ? offers(generator, value)
               : sb_table_find(&generator->params, name) != NULL;
}

const sb_generator *family_member_taking(const sb_generator *generator, sb_text name,
                                         const json_t *value) {
    if (takes(generator, name, value)) {
        return generator;
    }
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        if (family_of(*each) == family_of(generator) && takes(*each, name, value)) {
            return *each;
        }
    }
    return NULL;
}

/* Takes the values that the request left out, but not those that only its siblings take. */
static void add_preset(request_builder *builder, json_t *values) {
    const sb_generator *generator = builder->request.generator;
    assert(generator != NULL);
    const char *key;
    json_t *value;
    json_object_foreach(values, key, value) {
        sb_text name = sb_text_of(key);
        const sb_generator *taker = family_member_taking(generator, name, value);
        bool again = taker != NULL && taker != generator;
        const sb_param *row = again ? NULL : builder_row(builder, name, &again);
        if (row != NULL && !again) {
            sb_value read = {0};
            sb_status status = json_input_value(row, value, builder->context, &read);
            take_value(builder, row, status, read);
        }
    }
}

/* False if the pack or its preset is not there. */
static bool take_pack(request_builder *builder) {
    const pack_choice *choice = &builder->choice;
    sb_problems *problems = builder->context->problems;
    sb_status status = SB_OK;
    if (choice->pack.name.size > 0) {
        status = pack_set_find(builder->packs, choice->pack.name, problems, &builder->hold);
    }
    const loaded_pack *pack = builder->hold.pack;
    if (status == SB_OK && choice->preset.size > 0) {
        json_t *values = NULL;
        status = preset_load(pack, builder->request.generator, choice->preset, problems, &values);
        add_preset(builder, values);
        json_decref(values);
    }
    sb_pack_ref *ref =
        pack == NULL ? NULL
                     : sb_pack_ref_in(&builder->request.generator->params, builder->request.params);
    if (ref != NULL) {
        *ref = (sb_pack_ref){.name = pack->reference, .content = &pack->content};
    }
    /* What is malformed is told before what is missing. */
    builder->status = builder->status == SB_OK || status == SB_NO_MEMORY ? status : builder->status;
    return status == SB_OK;
}

sb_status builder_finish(request_builder *builder) {
    const sb_table *table = &builder->request.generator->params;
    if (builder->request.params != NULL && !take_pack(builder)) {
        return builder->status;
    }
    for (size_t i = 0; i < table->count; i++) {
        const sb_param *row = &table->rows[i];
        if (row->required && !builder->named[i]) {
            note(builder, sb_report(builder->context->problems, SB_INVALID, row->name,
                                    "%s is required: %s.", row->name, sb_param_range(row).text));
        }
    }
    return builder->status;
}
