#include "pack_schema.h"

#include "manifest.h"

#include <stdlib.h>

static json_t *decimal_of(sb_decimal number) {
    return number % SB_DECIMAL_ONE == 0 ? json_integer(number / SB_DECIMAL_ONE)
                                        : json_real(sb_decimal_value(number));
}

static json_t *choices_of(const manifest_field *field) {
    json_t *words = json_array();
    for (const char *const *word = field->choices; *word != NULL; word++) {
        json_array_append_new(words, json_string(*word));
    }
    return json_pack("{so}", "enum", words);
}

static json_t *list_of(const manifest_field *field, json_t *items) {
    return json_pack("{ss sI so}", "type", "array", "maxItems", (json_int_t)field->max, "items",
                     items);
}

static json_t *describe_section(const manifest_section *section, const void *defaults);

/* `usual` is the field's default. */
/* NOLINTNEXTLINE(misc-no-recursion): no section holds itself. */
static json_t *describe_field(const manifest_field *field, const void *usual) {
    json_int_t min = field->min;
    json_int_t max = field->max;
    switch (field->kind) {
    case MANIFEST_INTEGER:
        return json_pack("{ss sI sI si}", "type", "integer", "minimum", min, "maximum", max,
                         "default", *(const int32_t *)usual);
    case MANIFEST_DECIMAL:
        return json_pack("{ss so so so}", "type", "number", "minimum", decimal_of(min), "maximum",
                         decimal_of(max), "default", decimal_of(*(const sb_decimal *)usual));
    case MANIFEST_FLAG:
        return json_pack("{ss sb}", "type", "boolean", "default", *(const bool *)usual);
    case MANIFEST_TEXT:
        return json_pack("{ss sI sI}", "type", "string", "minLength", min, "maxLength", max);
    case MANIFEST_PACK_NAME:
        return json_pack("{ss ss}", "type", "string", "pattern", "^[a-z0-9_-]{1,64}$");
    case MANIFEST_COLOR:
        return json_pack("{ss ss}", "type", "string", "pattern", "^#[0-9a-fA-F]{6}$");
    case MANIFEST_CHOICE:
        return choices_of(field);
    case MANIFEST_CHOICES:
        return json_pack("{s[{ss si so} o]}", "anyOf", "type", "array", "minItems", 1, "items",
                         choices_of(field), choices_of(field));
    case MANIFEST_MIRROR:
        return json_pack("{s[{ss} o]}", "anyOf", "type", "boolean", choices_of(field));
    case MANIFEST_PROPERTIES:
        return json_pack("{s[ss]}", "type", "object", "array");
    case MANIFEST_NAMES:
        return list_of(field, json_pack("{ss}", "type", "string"));
    case MANIFEST_VALUES:
        return list_of(field, json_pack("{s[ss] si}", "type", "string", "integer", "minimum", 1));
    case MANIFEST_PARAMETERS:
        return json_pack("{ss}", "type", "object");
    case MANIFEST_OBJECT:
        return describe_section(field->section, usual);
    default:
        return list_of(field, describe_section(field->section, field->section->defaults));
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): no section holds itself. */
static json_t *describe_section(const manifest_section *section, const void *defaults) {
    json_t *members = json_object();
    json_t *required = json_array();
    for (size_t i = 0; i < section->count; i++) {
        const manifest_field *field = &section->fields[i];
        json_t *member = json_pack("{ss+}", "description", field->help, ".");
        json_object_update_new(member,
                               describe_field(field, (const char *)defaults + field->offset));
        json_object_set_new(members, field->name, member);
        if (field->required) {
            json_array_append_new(required, json_string(field->name));
        }
    }
    json_t *object = json_pack("{ss sb so so}", "type", "object", "additionalProperties", false,
                               "required", required, "properties", members);
    return section->has_shorthand
               ? json_pack("{s[oo]}", "anyOf", describe_field(section->fields, defaults), object)
               : object;
}

void pack_schema_write(buffer *out) {
    manifest defaults = manifest_defaults();
    json_t *schema = json_pack("{ss ss}", "$schema", "http://json-schema.org/draft-07/schema#",
                               "title", "A Seedbed pack");
    json_object_update_new(schema, describe_section(&manifest_root, &defaults));
    char *text = json_dumps(schema, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    out->failed |= text == NULL;
    buffer_print(out, "%s\n", text == NULL ? "" : text);
    free(text);
    json_decref(schema);
}
