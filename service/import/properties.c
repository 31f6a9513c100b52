#include "properties.h"

#include "tree.h"

#include <math.h>

static void put(importer *self, sb_property property, sb_properties *out) {
    for (size_t i = 0; i < out->count; i++) {
        if (strcmp(out->items[i].name, property.name) == 0) {
            ((sb_property *)out->items)[i] = property;
            return;
        }
    }
    if (out->count < SB_PACK_MAX_PROPERTIES) {
        IMPORT_PUSH(self, *out, property);
    } else {
        import_fault(self, "This has over %d properties. Remove some.", SB_PACK_MAX_PROPERTIES);
    }
}

static sb_property_type type_of(const char *word, const json_t *value) {
    for (sb_property_type type = 0; type < SB_PROPERTY_TYPE_COUNT; type++) {
        if (strcmp(word, sb_property_type_name(type)) == 0) {
            return type;
        }
    }
    if (json_is_number(value)) {
        return json_is_integer(value) ? SB_PROPERTY_INT : SB_PROPERTY_FLOAT;
    }
    return json_is_boolean(value) ? SB_PROPERTY_BOOL : SB_PROPERTY_STRING;
}

static const char *flag_text(sb_text text) {
    static const char *const words[] = {"true", "1", "false", "0", "", NULL};
    int index = word_index(words, text);
    return index < 0 ? NULL : words[index < 2 ? 0 : 2];
}

/* A value in the one spelling that its type has, or NULL if it is not of that type. */
static const char *spell(importer *self, sb_property_type type, const json_t *value) {
    sb_text text = value_text(self, value);
    double number = text.size == 0 ? 0 : value_number(value);
    sb_color color;
    switch (type) {
    case SB_PROPERTY_INT:
    case SB_PROPERTY_OBJECT:
        if (json_is_integer(value)) {
            return text.data;
        }
        return number == floor(number) && fabs(number) < 0x1p53
                   ? import_print(self, "%lld", (long long)number).data
                   : NULL;
    case SB_PROPERTY_FLOAT:
        return isfinite(number) ? import_print(self, "%.15g", number).data : NULL;
    case SB_PROPERTY_BOOL:
        return flag_text(text);
    case SB_PROPERTY_COLOR:
        if (color_parse(text, &color)) {
            return import_print(self, "#%02x%02x%02x%02x", color.alpha, color.red, color.green,
                                color.blue)
                .data;
        }
        return text.size == 0 ? "" : NULL;
    default:
        return text.data;
    }
}

static void add_plain(importer *self, const char *name, const char *type, const json_t *value,
                      sb_properties *out) {
    sb_property property = {.name = import_copy(self, sb_text_of(name)).data,
                            .type = type_of(type, value)};
    property.value = spell(self, property.type, value);
    if (property.value != NULL) {
        put(self, property, out);
    } else {
        import_fault(self, "The property %s has the type %s, and the value %s. Correct either.",
                     sb_quote(sb_text_of(name)).text, type, sb_quote(value_text(self, value)).text);
    }
}

static void add_members(importer *self, const char *prefix, const json_t *holder, bool is_typed,
                        sb_properties *out);

/* `entry` has a type and a value. Tiled's XML keeps a class's or a list's members elsewhere. */
/* NOLINTNEXTLINE(misc-no-recursion): IMPORT_MAX_NESTING bounds it. */
static void add_typed(importer *self, const char *name, const json_t *entry, sb_properties *out) {
    const json_t *value = json_object_get(entry, "value");
    if (tree_is(entry, "type", "list")) {
        add_members(self, name, json_is_array(value) ? value : json_object_get(entry, "items"),
                    true, out);
    } else if (tree_is(entry, "type", "class") && !json_is_object(value)) {
        add_members(self, name, json_object_get(entry, "properties"), true, out);
    } else {
        const char *type = tree_text(entry, "type").data;
        properties_add(self, name, type, value, out);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): IMPORT_MAX_NESTING bounds it. */
static void add_members(importer *self, const char *prefix, const json_t *holder, bool is_typed,
                        sb_properties *out) {
    const char *dot = prefix[0] == '\0' ? "" : ".";
    size_t faults = self->fault_count;
    void *member = json_object_iter((json_t *)holder);
    size_t count = member != NULL ? json_object_size(holder) : json_array_size(holder);
    buffer name = {0};
    for (size_t i = 0; i < count && self->fault_count == faults; i++) {
        const json_t *item =
            member != NULL ? json_object_iter_value(member) : json_array_get(holder, i);
        const char *own = member != NULL ? json_object_iter_key(member) : "";
        own = is_typed ? tree_text(item, "name").data : own;
        name.size = 0;
        if (own[0] != '\0') {
            buffer_print(&name, "%s%s%s", prefix, dot, own);
        } else {
            buffer_print(&name, "%s%s%zu", prefix, dot, i);
        }
        if (name.size > SB_PACK_MAX_LABEL) {
            import_fault(self, "The name of the property %s is over %d bytes. Shorten it.",
                         sb_quote(buffer_text(&name)).text, SB_PACK_MAX_LABEL);
        } else if (is_typed) {
            add_typed(self, buffer_string(&name), item, out);
        } else {
            properties_add(self, buffer_string(&name), "", item, out);
        }
        member = json_object_iter_next((json_t *)holder, member);
    }
    if (name.failed) {
        import_out_of_memory(self);
    }
    buffer_free(&name);
}

/* NOLINTNEXTLINE(misc-no-recursion): IMPORT_MAX_NESTING bounds it. */
void properties_add(importer *self, const char *name, const char *type, const json_t *value,
                    sb_properties *out) {
    if (json_is_object(value) || json_is_array(value)) {
        add_members(self, name, value, false, out);
    } else if (!json_is_null(value)) {
        add_plain(self, name, type, value, out);
    }
}

void properties_add_all(importer *self, const json_t *given, sb_properties *out) {
    add_members(self, "", given, json_is_array(given), out);
}

sb_properties properties_merged(importer *self, sb_properties over, sb_properties under) {
    if (under.count == 0) {
        return over;
    }
    sb_properties merged = {0};
    for (size_t i = 0; i < over.count + under.count; i++) {
        sb_property each = i < over.count ? over.items[i] : under.items[i - over.count];
        if (i < over.count || properties_find(over, each.name) == NULL) {
            put(self, each, &merged);
        }
    }
    return merged;
}

const char *properties_find(sb_properties list, const char *name) {
    for (size_t i = 0; i < list.count; i++) {
        if (name_matches(sb_text_of(name), list.items[i].name, false)) {
            return list.items[i].value;
        }
    }
    return NULL;
}

bool properties_say_solid(sb_properties list, bool fallback) {
    static const char *const names[] = {"solid", "collides"};
    static const char *const denials[] = {"false", "0", "no", NULL};
    for (size_t i = 0; i < SB_COUNT(names); i++) {
        const char *value = properties_find(list, names[i]);
        if (value != NULL && word_index(denials, sb_text_of(value)) < 0) {
            return true;
        }
        fallback &= value == NULL;
    }
    return fallback;
}
