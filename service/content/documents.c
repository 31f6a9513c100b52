#include "documents.h"

#include "encode.h"
#include "request_builder.h"
#include "url.h"

json_t *json_lossy(sb_text text) {
    buffer clean = {0};
    while (text.size > 0) {
        size_t valid = sb_text_valid_size(text);
        buffer_add(&clean, text.data, valid);
        if (valid < text.size) {
            buffer_add_string(&clean, "\xEF\xBF\xBD");
            valid++;
        }
        text = (sb_text){text.data + valid, text.size - valid};
    }
    json_t *string = json_stringn(buffer_text(&clean).data, clean.size);
    buffer_free(&clean);
    return string;
}

static int append_to_buffer(const char *bytes, size_t size, void *out) {
    buffer_add(out, bytes, size);
    return 0;
}

void document_write(json_t *document, buffer *out) {
    if (document == NULL || json_dump_callback(document, append_to_buffer, out,
                                               JSON_COMPACT | JSON_REAL_PRECISION(15)) != 0) {
        out->failed = true;
    }
    buffer_add_char(out, '\n');
    json_decref(document);
}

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
    return json_pack(
        "{ss ss sb so* ss* so* so* so* ss* ss*}", "name", row->name, "kind", kinds[row->kind],
        "required", row->required, "default_value", has_default ? default_of(row) : NULL, "follows",
        row->follows, "min", has_range ? number_of(row, row->min) : NULL, "max",
        has_range ? number_of(row, row->max) : NULL, "choices",
        row->choices == NULL ? NULL : names_of(row->choices), "unit", row->unit, "help", row->help);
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
    return json_pack("{ss ss+ ss so so sb so}", "name", generator->name, "route", URL_PREFIX,
                     generator->name, "summary", generator->summary, "versions", versions,
                     "formats", names_of(format.names), "cached", !generator->uncached,
                     "parameters", params);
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

static json_t *tally_document(const char *name, const store_tally *tally) {
    return json_pack("{ss* sI sI sI sI}", "name", name, "entries", (json_int_t)tally->entries,
                     "stale", (json_int_t)tally->stale, "checkpoints",
                     (json_int_t)tally->checkpoints, "bytes", (json_int_t)tally->bytes);
}

json_t *cache_document(store *disk, const sb_generator *only) {
    json_t *generators = json_array();
    store_tally sum = {0};
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        const sb_generator *generator = *each;
        store_tally tally = {0};
        if (only == NULL ? generator->uncached : generator != only) {
            continue;
        }
        if (disk != NULL && !store_count(disk, generator->name, generator->revision, &tally)) {
            json_decref(generators);
            return NULL;
        }
        json_array_append_new(generators, tally_document(generator->name, &tally));
        sum = (store_tally){sum.entries + tally.entries, sum.stale + tally.stale,
                            sum.checkpoints + tally.checkpoints, sum.bytes + tally.bytes};
    }
    store_status status = disk == NULL ? (store_status){0} : store_status_of(disk);
    json_t *document = tally_document(NULL, &sum);
    json_object_update_new(document, json_pack("{sI sI so}", "file_bytes", (json_int_t)status.bytes,
                                               "budget_bytes", (json_int_t)status.budget,
                                               "generators", generators));
    return document;
}

json_t *purge_document(const store_tally *purged) {
    return json_pack("{sI sI sI}", "purged", (json_int_t)purged->entries, "checkpoints",
                     (json_int_t)purged->checkpoints, "bytes", (json_int_t)purged->bytes);
}
