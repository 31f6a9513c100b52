#include "catalogue.h"

#include "encode.h"
#include "request_builder.h"
#include "url.h"

static json_t *number_of(const sb_param *row, int64_t number) {
    if (row->kind != SB_DECIMAL) {
        return json_integer(number);
    }
    return number % SB_DECIMAL_ONE == 0 ? json_integer(number / SB_DECIMAL_ONE)
                                        : json_real(sb_decimal_value(number));
}

/* As text whatever the kind, so that the field has one type. */
static json_t *default_of(const sb_param *row) {
    switch (row->kind) {
    case SB_INTEGER:
        return json_sprintf("%lld", (long long)row->fallback);
    case SB_DECIMAL:
        return json_string(sb_decimal_text(row->fallback).text);
    case SB_BOOLEAN:
        return json_string(row->fallback ? "true" : "false");
    case SB_CHOICE:
        return json_string(row->choices[row->fallback]);
    case SB_TEXT:
        return json_string("");
    default:
        return json_string("[]");
    }
}

static json_t *names_of(const char *const *names) {
    json_t *list = json_array();
    for (; *names != NULL; names++) {
        json_array_append_new(list, json_string(*names));
    }
    return list;
}

static json_t *describe_field(const sb_param *row) {
    static const char *const kinds[] = {
        [SB_INTEGER] = "integer", [SB_DECIMAL] = "decimal", [SB_BOOLEAN] = "boolean",
        [SB_CHOICE] = "choice",   [SB_TEXT] = "text",       [SB_LIST] = "list"};
    bool has_range = row->kind != SB_BOOLEAN && row->kind != SB_CHOICE;
    bool has_default = !row->required && row->follows == NULL;
    return json_pack("{ss ss sb so* ss* so* so* so* ss* ss* so* so*}", "name", row->name, "kind",
                     kinds[row->kind], "required", row->required, "default_value",
                     has_default ? default_of(row) : NULL, "follows", row->follows, "min",
                     has_range ? number_of(row, row->min) : NULL, "max",
                     has_range ? number_of(row, row->max) : NULL, "choices",
                     row->choices == NULL ? NULL : names_of(row->choices), "unit", row->unit,
                     "help", row->help, "late", row->late ? json_true() : NULL, "since",
                     row->since > 0 ? json_integer(row->since) : NULL);
}

static json_t *describe_param(const sb_param *row) {
    json_t *param = describe_field(row);
    if (row->kind == SB_LIST) {
        json_t *fields = json_array();
        for (size_t i = 0; i < row->element->count; i++) {
            json_array_append_new(fields, describe_field(&row->element->rows[i]));
        }
        json_object_set_new(param, "fields", fields);
    }
    return param;
}

static json_t *shapes_of(const sb_generator *generator) {
    const struct {
        const char *name;
        const void *functions;
    } shapes[] = {{"ground", generator->ground},
                  {"tiles", generator->tiles},
                  {"figures", generator->figures},
                  {"simulation", generator->simulation}};
    json_t *list = json_array();
    for (size_t i = 0; i < SB_COUNT(shapes); i++) {
        if (shapes[i].functions != NULL) {
            json_array_append_new(list, json_string(shapes[i].name));
        }
    }
    return list;
}

static bool has_param(const sb_generator *generator, const char *name) {
    return generator != NULL && sb_table_find(&generator->params, sb_text_of(name)) != NULL;
}

/* Adds those of the main parameters of `owner` that `generator` takes. */
static void add_main_params(json_t *list, const sb_generator *owner,
                            const sb_generator *generator) {
    for (const char *const *name = owner->main_params; name != NULL && *name != NULL; name++) {
        if (has_param(generator, *name)) {
            json_array_append_new(list, json_string(*name));
        }
    }
    for (size_t i = SB_FIRST_OWN_ROW; owner->main_params == NULL && i < owner->params.count; i++) {
        const char *name = owner->params.rows[i].name;
        if (has_param(generator, name) && !has_param(owner->base, name)) {
            json_array_append_new(list, json_string(name));
        }
    }
}

static json_t *main_params_of(const sb_generator *generator) {
    json_t *list = json_array();
    add_main_params(list, generator, generator);
    if (generator->base != NULL) {
        add_main_params(list, generator->base, generator);
    }
    return list;
}

static json_t *describe_generator(const sb_generator *generator) {
    format_param format;
    format_param_init(&format, generator);
    json_t *params = json_array();
    for (size_t i = 0; i < generator->params.count; i++) {
        json_array_append_new(params, describe_param(&generator->params.rows[i]));
    }
    json_array_append_new(params, describe_param(&format.row));
    json_t *versions = json_array();
    for (int64_t version = 1; version <= generator->params.rows[SB_VERSION_ROW].max; version++) {
        json_array_append_new(versions, json_integer(version));
    }
    const sb_generator *family = generator->base == NULL ? generator : generator->base;
    return json_pack("{ss ss+ ss so so sb so ss so so ss*}", "name", generator->name, "route",
                     URL_PREFIX, generator->name, "summary", generator->summary, "versions",
                     versions, "formats", names_of(format.names), "cached", !generator->uncached,
                     "parameters", params, "family", family->name, "shapes", shapes_of(generator),
                     "main_parameters", main_params_of(generator), "example_query",
                     generator->example);
}

json_t *catalogue_document(work_limits limits) {
    json_t *generators = json_array();
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        json_array_append_new(generators, describe_generator(*each));
    }
    json_t *formats = json_array();
    for (sb_format format = 0; format < SB_FORMAT_COUNT; format++) {
        const format_info *info = format_info_of(format);
        json_array_append_new(formats,
                              json_pack("{ss ss ss}", "name", sb_format_name(format), "media_type",
                                        info->media_type, "extension", info->extension));
    }
    return json_pack("{so so s{sf sI}}", "generators", generators, "formats", formats, "limits",
                     "work_seconds", sb_decimal_value(limits.seconds), "reply_bytes",
                     (json_int_t)limits.reply_mb << 20);
}
