/* Checking single values of a pack, and finding things by name. */
#include "base/sort.h"
#include "kit/pack/prepare.h"

#include <seedbed/number.h>

#include <stdarg.h>
#include <stdio.h>

void sb_inspect(sb_inspector *inspector, const char *list, size_t index, const char *noun,
                const char *name) {
    inspector->has_failed = false;
    inspector->list = list;
    inspector->index = index;
    inspector->noun = noun;
    inspector->name = sb_string(name);
}

bool sb_require(sb_inspector *inspector, bool holds, const char *format, ...) {
    if (holds || inspector->has_failed) {
        return !inspector->has_failed;
    }
    char place[sizeof((sb_problem *)0)->param] = "";
    char text[sizeof((sb_problem *)0)->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (inspector->list != NULL) {
        (void)snprintf(place, sizeof place, "%s[%zu]", inspector->list, inspector->index);
    }
    inspector->has_failed = true;
    inspector->status =
        sb_report(inspector->problems, SB_INVALID, place, "The %s %s %s", inspector->noun,
                  sb_quote(sb_text_of(inspector->name)).text, text);
    return false;
}

bool sb_require_range(sb_inspector *inspector, const char *field, int64_t value, int64_t min,
                      int64_t max) {
    return sb_require(inspector, value >= min && value <= max,
                      "has %s %lld, which must be from %lld to %lld.", field, (long long)value,
                      (long long)min, (long long)max);
}

bool sb_require_decimal(sb_inspector *inspector, const char *field, sb_decimal value, int64_t min,
                        int64_t max) {
    if (value >= min * SB_DECIMAL_ONE && value <= max * SB_DECIMAL_ONE) {
        return !inspector->has_failed;
    }
    return sb_require(inspector, false, "has %s %s, which must be from %lld to %lld.", field,
                      sb_decimal_text(value).text, (long long)min, (long long)max);
}

bool sb_require_list(sb_inspector *inspector, const char *field, const void *items, size_t count,
                     size_t most) {
    return sb_require(inspector, count <= most, "has %zu %s. The most is %zu.", count, field,
                      most) &&
           sb_require(inspector, count == 0 || items != NULL, "lacks its %s.", field);
}

static bool is_writable(sb_text text) {
    bool holds = sb_text_valid_size(text) == text.size;
    for (size_t at = 0; holds && at < text.size; at++) {
        holds = sb_unwritable_size((sb_text){text.data + at, text.size - at}) == 0;
    }
    return holds;
}

bool sb_require_string(sb_inspector *inspector, const char *field, const char *string,
                       size_t most) {
    sb_text text = sb_text_of(sb_string(string));
    return sb_require(inspector, text.size <= most, "has %zu bytes in %s. The most is %zu.",
                      text.size, field, most) &&
           sb_require(inspector, is_writable(text),
                      "has a control character, or bytes that are not UTF-8, in %s.", field);
}

/* NULL if there is no digit. */
static const char *after_digits(const char *at) {
    size_t count = strspn(at, "0123456789");
    return count == 0 ? NULL : at + count;
}

static bool is_json_number(const char *at, bool is_whole) {
    at += *at == '-';
    at = *at == '0' ? at + 1 : after_digits(at);
    if (at != NULL && !is_whole && *at == '.') {
        at = after_digits(at + 1);
    }
    if (at != NULL && !is_whole && (*at == 'e' || *at == 'E')) {
        at = after_digits(at + 1 + (at[1] == '+' || at[1] == '-'));
    }
    return at != NULL && *at == '\0';
}

static bool fits_its_type(const sb_property *property) {
    const char *value = sb_string(property->value);
    switch (property->type) {
    case SB_PROPERTY_INT:
    case SB_PROPERTY_FLOAT:
    case SB_PROPERTY_OBJECT:
        return is_json_number(value, property->type != SB_PROPERTY_FLOAT);
    case SB_PROPERTY_BOOL:
        return strcmp(value, "true") == 0 || strcmp(value, "false") == 0;
    default:
        return (unsigned)property->type < SB_PROPERTY_TYPE_COUNT;
    }
}

bool sb_require_properties(sb_inspector *inspector, sb_properties properties) {
    bool is_sound = SB_REQUIRE_LIST(inspector, "properties", properties, SB_PACK_MAX_PROPERTIES);
    for (size_t i = 0; is_sound && i < properties.count; i++) {
        const sb_property *property = &properties.items[i];
        is_sound =
            sb_require_string(inspector, "a property's name", property->name, SB_PACK_MAX_LABEL) &&
            sb_require_string(inspector, "a property", property->value, SB_PACK_MAX_TEXT);
        if (is_sound && !fits_its_type(property)) {
            is_sound = sb_require(inspector, false, "has the property %s, whose value is no %s.",
                                  sb_quote(sb_text_of(sb_string(property->name))).text,
                                  sb_property_type_name(property->type));
        }
    }
    return is_sound;
}

static bool name_precedes(const void *a, const void *b) {
    return strcmp(((const sb_named *)a)->name, ((const sb_named *)b)->name) < 0;
}

sb_status sb_names_sort(sb_named *items, size_t count, sb_arena *arena, sb_names *out) {
    sb_arena_mark before = sb_arena_here(arena);
    sb_named *scratch = SB_TAKE(arena, sb_named, count);
    if (scratch == NULL) {
        return SB_NO_MEMORY;
    }
    sb_merge_sort(items, count, sizeof *items, scratch, name_precedes);
    sb_arena_rewind(arena, before);
    *out = (sb_names){items, count};
    return SB_OK;
}

sb_status sb_names_of(const void *items, size_t count, size_t size, sb_arena *arena,
                      sb_names *out) {
    sb_named *names = SB_TAKE(arena, sb_named, count);
    if (names == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        const char *name = NULL;
        memcpy(&name, (const char *)items + i * size, sizeof name);
        names[i] = (sb_named){sb_string(name), (uint32_t)i};
    }
    return sb_names_sort(names, count, arena, out);
}

const sb_named *sb_names_find(sb_names names, const char *name) {
    size_t low = 0;
    for (size_t high = names.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(names.items[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < names.count && strcmp(names.items[low].name, name) == 0 ? &names.items[low] : NULL;
}
