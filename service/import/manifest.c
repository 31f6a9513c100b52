#include "manifest.h"

#include "json_input.h"
#include "loaded_pack.h"
#include "pack_layout.h"
#include "properties.h"
#include "query.h"
#include "suggest.h"
#include "tree.h"

#include <seedbed/number.h>

#include <math.h>

static const manifest_field *field_named(const manifest_section *section, const char *name) {
    for (size_t i = 0; i < section->count; i++) {
        if (strcmp(section->fields[i].name, name) == 0) {
            return &section->fields[i];
        }
    }
    return NULL;
}

static bool refuse(importer *self, const manifest_field *field, const json_t *value,
                   const char *expected) {
    bool is_plain = json_is_string(value) || json_is_number(value);
    sb_phrase got = sb_quote(value_text(self, value));
    return import_fault(self, "%s must be %s; got %s. Correct it.", field->name, expected,
                        is_plain ? (json_is_string(value) ? got.text : value_text(self, value).data)
                                 : json_input_kind(value));
}

static void read_number(importer *self, const manifest_field *field, const json_t *value,
                        void *out) {
    bool is_decimal = field->kind == MANIFEST_DECIMAL;
    double unit = is_decimal ? SB_DECIMAL_ONE : 1;
    double number = json_is_number(value) ? json_number_value(value) : NAN;
    if (!(number >= (double)field->min / unit && number <= (double)field->max / unit) ||
        (!is_decimal && number != floor(number))) {
        sb_param row = {
            .kind = is_decimal ? SB_DECIMAL : SB_INTEGER, .min = field->min, .max = field->max};
        refuse(self, field, value, sb_param_range(&row).text);
    } else if (is_decimal) {
        *(sb_decimal *)out = sb_number_round(number, SB_DECIMAL_PLACES);
    } else {
        *(int32_t *)out = (int32_t)number;
    }
}

static void read_text(importer *self, const manifest_field *field, const json_t *value,
                      const char **out) {
    sb_text text = json_input_text(value);
    sb_param row = {.kind = SB_TEXT, .min = field->min, .max = field->max};
    if (field->kind == MANIFEST_PACK_NAME && !pack_name_is_valid(text)) {
        refuse(self, field, value, "1 to 64 of a-z, 0-9, _ and -, in quotes");
    } else if (!json_is_string(value) || text.size < (size_t)field->min ||
               text.size > (size_t)field->max) {
        refuse(self, field, value, sb_param_range(&row).text);
    } else {
        *out = text.data;
    }
}

/* The index of a word among the field's choices, or 0 after a fault. */
static int read_choice(importer *self, const manifest_field *field, const json_t *value) {
    for (int i = 0; json_is_string(value) && field->choices[i] != NULL; i++) {
        if (strcmp(field->choices[i], json_string_value(value)) == 0) {
            return i;
        }
    }
    sb_param row = {.kind = SB_CHOICE, .choices = field->choices};
    refuse(self, field, value, sb_param_range(&row).text);
    return 0;
}

static uint32_t read_choices(importer *self, const manifest_field *field, const json_t *value) {
    if (json_array_size(value) == 0) {
        return 1U << read_choice(self, field, value);
    }
    uint32_t bits = 0;
    const json_t *item;
    TREE_EACH(self, item, value) { bits |= 1U << read_choice(self, field, item); }
    return bits;
}

static uint32_t read_mirror(importer *self, const manifest_field *field, const json_t *value) {
    if (json_is_boolean(value)) {
        return json_is_true(value) ? SB_MIRROR_X | SB_MIRROR_Y : 0;
    }
    return (uint32_t)read_choice(self, field, value);
}

static bool is_list_of_names(const manifest_field *field, const json_t *value) {
    for (size_t i = 0; i < json_array_size(value); i++) {
        const json_t *item = json_array_get(value, i);
        if (!json_is_string(item) &&
            (field->kind != MANIFEST_VALUES || json_integer_value(item) < 1)) {
            return false;
        }
    }
    return json_is_array(value) && json_array_size(value) <= (size_t)field->max;
}

/* Reads any kind of field that holds no other fields. */
static void read_plain(importer *self, const manifest_field *field, const json_t *value,
                       void *out) {
    const char *expected = NULL;
    switch (field->kind) {
    case MANIFEST_INTEGER:
    case MANIFEST_DECIMAL:
        read_number(self, field, value, out);
        break;
    case MANIFEST_TEXT:
    case MANIFEST_PACK_NAME:
        read_text(self, field, value, out);
        break;
    case MANIFEST_FLAG:
        *(bool *)out = json_is_true(value);
        expected = json_is_boolean(value) ? NULL : "true or false";
        break;
    case MANIFEST_COLOR:
        if (json_string_length(value) != strlen("#rrggbb") ||
            !color_parse(json_input_text(value), out)) {
            expected = "a colour such as \"#7a6a8a\"";
        }
        break;
    case MANIFEST_CHOICE:
        *(empty_rule *)out = (empty_rule)read_choice(self, field, value);
        break;
    case MANIFEST_CHOICES:
        *(uint32_t *)out = read_choices(self, field, value);
        break;
    case MANIFEST_MIRROR:
        *(uint32_t *)out = read_mirror(self, field, value);
        break;
    case MANIFEST_PROPERTIES:
        properties_add_all(self, value, out);
        expected =
            json_is_object(value) || json_is_array(value) ? NULL : "an object such as {\"hp\": 3}";
        break;
    case MANIFEST_PARAMETERS:
        *(const json_t **)out = value;
        expected = json_is_object(value) ? NULL : "an object such as {\"rooms\": 8}";
        break;
    default:
        *(const json_t **)out = is_list_of_names(field, value) ? value : NULL;
        expected = is_list_of_names(field, value) ? NULL : "a list of up to 256 names";
    }
    if (expected != NULL) {
        refuse(self, field, value, expected);
    }
}

static void refuse_unknown(importer *self, const manifest_section *section, const char *name) {
    suggestion closest = {.typed = sb_text_of(name)};
    for (size_t i = 0; i < section->count; i++) {
        suggestion_offer(&closest, section->fields[i].name);
    }
    const char *advice = field_named(section, "properties") != NULL
                             ? " Put fields of your own inside \"properties\"."
                             : " Remove it.";
    import_fault(self, "There is no field %s.%s", sb_quote(closest.typed).text,
                 suggestion_phrase(&closest, "", advice).text);
}

static void read_section(importer *self, const manifest_section *section, const json_t *node,
                         void *out);

/* NOLINTNEXTLINE(misc-no-recursion): no section holds itself. */
static void read_list(importer *self, const manifest_field *field, const json_t *value, void *out) {
    const manifest_section *section = field->section;
    if (!json_is_array(value) || json_array_size(value) > (size_t)field->max) {
        refuse(self, field, value,
               import_print(self, "a list of up to %d items", (int)field->max).data);
        return;
    }
    char *items = import_take(self, json_array_size(value) + 1, section->struct_size);
    any_list list = {items, 0};
    const json_t *node;
    TREE_EACH(self, node, value) {
        import_place before = import_enter(self, "%s[%zu]", field->name, node_index);
        void *item = items + list.count++ * section->struct_size;
        read_section(self, section, node, memcpy(item, section->defaults, section->struct_size));
        self->at = before;
    }
    memcpy(out, &list, sizeof list);
}

/* NOLINTNEXTLINE(misc-no-recursion): no section holds itself. */
static void read_section(importer *self, const manifest_section *section, const json_t *node,
                         void *out) {
    if (section->has_shorthand && json_is_string(node)) {
        read_plain(self, section->fields, node, (char *)out + section->fields->offset);
        return;
    }
    if (!json_is_object(node)) {
        import_fault(self, "Expected %san object between { and }; got %s. Correct it.",
                     section->has_shorthand ? "a path in quotes, or " : "", json_input_kind(node));
        return;
    }
    const char *name;
    const json_t *value;
    json_object_foreach((json_t *)node, name, value) {
        const manifest_field *field = field_named(section, name);
        if (field == NULL) {
            refuse_unknown(self, section, name);
        } else if (field->kind == MANIFEST_LIST) {
            read_list(self, field, value, (char *)out + field->offset);
        } else if (field->kind == MANIFEST_OBJECT) {
            import_place before = import_enter(self, "%s", name);
            read_section(self, field->section, value, (char *)out + field->offset);
            self->at = before;
        } else {
            read_plain(self, field, value, (char *)out + field->offset);
        }
    }
    for (size_t i = 0; i < section->count; i++) {
        if (section->fields[i].required && json_object_get(node, section->fields[i].name) == NULL) {
            import_fault(self, "\"%s\" is missing. Add it.", section->fields[i].name);
        }
    }
}

void manifest_read(importer *self, const json_t *root, manifest *out) {
    *out = manifest_defaults();
    read_section(self, &manifest_root, root, out);
    out->pack.rules.has_budget = json_object_get(root, "budget") != NULL;
}

/* A property's text as pack.json would have it. Editors write words in any case. */
static json_t *setting_value(sb_text text) {
    char lower[64] = "";
    text = sb_text_trim(text);
    for (size_t i = 0; i < text.size && i < sizeof lower - 1; i++) {
        lower[i] = (char)(text.data[i] >= 'A' && text.data[i] <= 'Z' ? text.data[i] + 'a' - 'A'
                                                                     : text.data[i]);
    }
    json_t *value = json_loads(lower, JSON_DECODE_ANY, NULL);
    return value != NULL ? value : json_string_nocheck(lower);
}

/* Types come as "boss, treasure", or as LDtk's "types.0", "types.1" and so on. */
static json_t *gather_types(sb_properties properties) {
    json_t *words = json_array();
    for (size_t i = 0; i < properties.count; i++) {
        const sb_property *each = &properties.items[i];
        sb_text name = sb_text_of(each->name);
        name = text_split(&name, '.');
        bool is_types = sb_text_is_word(name, "types");
        for (sb_text rest = sb_text_of(each->value); rest.size > 0;) {
            sb_text word = sb_text_trim(text_split(&rest, ','));
            /* "type" may well be the game's own, so it counts only where it fits. */
            if (is_types ||
                (sb_text_is_word(name, "type") && word_index(sb_room_type_names, word) >= 0)) {
                json_array_append_new(words, setting_value(word));
            }
        }
    }
    return words;
}

void manifest_apply_properties(importer *self, sb_properties properties, manifest_source *source) {
    const manifest_section *section = field_named(&manifest_root, "rooms")->section;
    import_place before = import_enter(self, "properties");
    for (const char *const *name = manifest_room_settings; *name != NULL; name++) {
        const manifest_field *field = field_named(section, *name);
        const char *text = properties_find(properties, *name);
        json_t *value = field->kind == MANIFEST_CHOICES
                            ? gather_types(properties)
                            : setting_value(sb_text_of(text == NULL ? "" : text));
        if (value == NULL) {
            import_out_of_memory(self);
        } else if (field->kind == MANIFEST_CHOICES ? json_array_size(value) > 0 : text != NULL) {
            read_plain(self, field, value, (char *)source + field->offset);
        }
        json_decref(value);
    }
    self->at = before;
}
