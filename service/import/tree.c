#include "tree.h"

#include "json_guard.h"
#include "sources.h"

#include <seedbed/number.h>

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

/* jansson takes some hundred times the bytes of "{}," or "0,", so they are counted first. */
static bool is_within_limits(importer *self, sb_text text) {
    size_t containers = 0;
    size_t values = 0;
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < text.size && depth <= IMPORT_MAX_NESTING; i++) {
        char byte = text.data[i];
        if (quoted) {
            i += byte == '\\';
            quoted = byte != '"';
        } else {
            bool opens = byte == '{' || byte == '[';
            quoted = byte == '"';
            containers += opens;
            values += byte == ',';
            depth += opens - (byte == '}' || byte == ']');
        }
    }
    if (depth > IMPORT_MAX_NESTING) {
        return import_fault(self, "The file nests over %d deep. Flatten its groups or properties.",
                            IMPORT_MAX_NESTING);
    }
    if (containers > IMPORT_MAX_CONTAINERS || values > IMPORT_MAX_VALUES) {
        return import_fault(
            self,
            "The file holds over %d objects and lists, or over %d values. In Tiled, "
            "choose a Base64 layer format. In LDtk, save levels to separate files.",
            IMPORT_MAX_CONTAINERS, IMPORT_MAX_VALUES);
    }
    return true;
}

static json_t *parse_json(importer *self, sb_text text) {
    if (!is_within_limits(self, text)) {
        return NULL;
    }
    json_error_t error;
    json_t *root = NULL;
    if (json_guard_take_failure() ||
        json_guard_parse(text, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &root, &error) ==
            SB_NO_MEMORY) {
        import_out_of_memory(self);
    } else if (root == NULL) {
        import_place before = import_enter(self, "line %d, column %d", error.line, error.column);
        import_fault(self, "This is not valid JSON: %s. %s", error.text,
                     json_error_code(&error) == json_error_invalid_utf8
                         ? "Save the file as UTF-8."
                         : "Correct it, or save the file again from its editor.");
        self->at = before;
    } else if (!json_is_object(root)) {
        import_fault(self, "The file must hold one JSON object. Put its fields between { and }.");
        json_decref(root);
        root = NULL;
    }
    return root;
}

static json_t *load(importer *self, bool may_be_xml) {
    buffer contents = {0};
    json_t *root = NULL;
    if (source_read_text(self, self->at.file, &contents)) {
        sb_text text = buffer_text(&contents);
        sb_text trimmed = sb_text_trim(text);
        bool is_xml = may_be_xml && trimmed.size > 0 && trimmed.data[0] == '<';
        if (trimmed.size == 0) {
            import_fault(self, "The file is empty. Save it again from its editor.");
        } else {
            root = is_xml ? tiled_xml_parse(self, text) : parse_json(self, text);
        }
    }
    buffer_free(&contents);
    return root;
}

json_t *tree_load_json(importer *self) { return load(self, false); }

json_t *tree_load_tiled(importer *self, const char *type) {
    json_t *root = load(self, true);
    /* Before Tiled 1.0, JSON files did not say what they were. */
    if (root != NULL && json_object_get(root, "type") != NULL && !tree_is(root, "type", type)) {
        import_fault(self, "Expected a Tiled %s, and this is a %s. Correct the path that names it.",
                     type, sb_quote(tree_text(root, "type")).text);
        json_decref(root);
        return NULL;
    }
    return root;
}

static bool is_missing(const json_t *value) { return value == NULL || json_is_null(value); }

/* The program never leaves the C locale. */
double value_number(const json_t *value) {
    if (!json_is_string(value)) {
        return json_is_number(value) ? json_number_value(value) : NAN;
    }
    char *end;
    double number = strtod(json_string_value(value), &end);
    return end != json_string_value(value) && *end == '\0' ? number : NAN;
}

static void refuse(importer *self, const json_t *value, const char *name, const char *expected) {
    import_fault(self, "%s must be %s; got %s. Correct it.", name, expected,
                 value == NULL ? "nothing" : sb_quote(value_text(self, value)).text);
}

int64_t value_integer(importer *self, const json_t *value, const char *name, int64_t min,
                      int64_t max, int64_t fallback) {
    double number = is_missing(value) ? (double)fallback : value_number(value);
    if (number >= (double)min && number <= (double)max && number == floor(number)) {
        return (int64_t)number;
    }
    sb_param range = {.kind = SB_INTEGER, .min = min, .max = max};
    refuse(self, value, name, sb_param_range(&range).text);
    return fallback < min ? min : fallback;
}

int64_t tree_integer(importer *self, const json_t *node, const char *name, int64_t min, int64_t max,
                     int64_t fallback) {
    return value_integer(self, json_object_get(node, name), name, min, max, fallback);
}

sb_decimal value_decimal(importer *self, const json_t *value, const char *name,
                         sb_decimal fallback) {
    if (is_missing(value)) {
        return fallback;
    }
    double number = value_number(value);
    if (fabs(number) <= 1e8) {
        return sb_number_round(number, SB_DECIMAL_PLACES);
    }
    refuse(self, value, name, "a number from -100000000 to 100000000");
    return fallback;
}

sb_decimal tree_decimal(importer *self, const json_t *node, const char *name, sb_decimal fallback) {
    return value_decimal(self, json_object_get(node, name), name, fallback);
}

bool tree_flag(importer *self, const json_t *node, const char *name, bool fallback) {
    const json_t *value = json_object_get(node, name);
    if (json_is_true(value) || tree_is(node, name, "true") || value_number(value) == 1) {
        return true;
    }
    if (json_is_false(value) || tree_is(node, name, "false") || value_number(value) == 0) {
        return false;
    }
    if (!is_missing(value)) {
        refuse(self, value, name, "true or false");
    }
    return fallback;
}

bool color_parse(sb_text text, sb_color *out) {
    size_t start = text.size > 0 && text.data[0] == '#';
    size_t digits = text.size - start;
    uint32_t word = 0xFF;
    for (size_t i = start; i < text.size; i++) {
        int digit = tolower((unsigned char)text.data[i]);
        if (!isxdigit(digit)) {
            return false;
        }
        word = word << 4 | (uint32_t)(isdigit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    if (digits != 6 && digits != 8) {
        return false;
    }
    *out = (sb_color){.red = (uint8_t)(word >> 16),
                      .green = (uint8_t)(word >> 8),
                      .blue = (uint8_t)word,
                      .alpha = (uint8_t)(word >> 24)};
    return true;
}

sb_color tree_color(importer *self, const json_t *node, const char *name, sb_color fallback) {
    const json_t *value = json_object_get(node, name);
    if (!is_missing(value) && !color_parse(tree_text(node, name), &fallback)) {
        refuse(self, value, name, "a colour such as \"#7a6a8a\"");
    }
    return fallback;
}

sb_text tree_text(const json_t *node, const char *name) {
    const char *string = json_string_value(json_object_get(node, name));
    return sb_text_of(string == NULL ? "" : string);
}

const char *tree_string(importer *self, const json_t *node, const char *name) {
    return import_copy(self, tree_text(node, name)).data;
}

bool tree_is(const json_t *node, const char *name, const char *word) {
    return strcmp(tree_text(node, name).data, word) == 0;
}

sb_text value_text(importer *self, const json_t *value) {
    if (is_missing(value) || json_is_string(value)) {
        return import_copy(self, sb_text_of(is_missing(value) ? "" : json_string_value(value)));
    }
    /* Fifteen digits give back what an editor wrote, where seventeen would show binary noise. */
    char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_SORT_KEYS |
                                         JSON_REAL_PRECISION(15));
    if (dumped == NULL) {
        import_out_of_memory(self);
        return sb_text_of("");
    }
    sb_text text = import_copy(self, sb_text_of(dumped));
    free(dumped);
    return text;
}
