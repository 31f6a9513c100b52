#include "importer.h"

#include "json_output.h"
#include "pack_layout.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

const char *import_short_path(const importer *self, const char *path) {
    size_t size = strlen(self->folder);
    return strncmp(path, self->folder, size) == 0 && path[size] == '/' ? path + size + 1 : path;
}

static void add_note(importer *self, json_t *list, const char *format, va_list arguments) {
    if (self->stopped || json_array_size(list) >= IMPORT_MAX_FAULTS) {
        return;
    }
    char message[640];
    (void)vsnprintf(message, sizeof message, format, arguments);
    json_t *note = json_pack("{so so so}", "file",
                             json_lossy(sb_text_of(import_short_path(self, self->at.file))),
                             "place", json_lossy(sb_text_of(self->at.inside)), "message",
                             json_lossy(sb_text_of(message)));
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_equal(note, json_array_get(list, i))) {
            json_decref(note);
            return;
        }
    }
    json_array_append_new(list, note);
}

bool import_fault(importer *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(self, self->report->faults, format, arguments);
    va_end(arguments);
    self->fault_count++;
    self->stopped |= json_array_size(self->report->faults) == IMPORT_MAX_FAULTS;
    return false;
}

bool import_stop(importer *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(self, self->report->faults, format, arguments);
    va_end(arguments);
    self->fault_count++;
    self->stopped = true;
    return false;
}

bool import_out_of_memory(importer *self) {
    /* Reaching the limit is a fault of the pack's, which another try would only repeat. */
    self->report->ran_out_of_memory |=
        !self->stopped && self->arena.peak < (size_t)IMPORT_MAX_MEMORY_MB << 19;
    return import_stop(self,
                       "The pack needs more memory than there is, or than the %d MiB that a build "
                       "may keep. Split it into smaller packs.",
                       IMPORT_MAX_MEMORY_MB);
}

void import_warning(importer *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(self, self->report->warnings, format, arguments);
    va_end(arguments);
}

import_place import_enter_file(importer *self, const char *path) {
    import_place before = self->at;
    self->at = (import_place){.file = path};
    return before;
}

import_place import_enter(importer *self, const char *format, ...) {
    import_place before = self->at;
    char step[sizeof before.inside];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(step, sizeof step, format, arguments);
    va_end(arguments);
    if (snprintf(self->at.inside, sizeof self->at.inside, "%s%s%s", before.inside,
                 before.inside[0] == '\0' ? "" : ", ", step) < 0) {
        self->at = before;
    }
    return before;
}

void *import_take(importer *self, size_t count, size_t item_size) {
    void *items = self->stopped ? NULL : sb_arena_zeroed(&self->arena, count, item_size);
    if (items == NULL) {
        import_out_of_memory(self);
    }
    return items;
}

bool import_count_grid(importer *self, int32_t width, int32_t height) {
    self->grid_words += (size_t)width * (size_t)height;
    return !self->stopped &&
           (self->grid_words <= PACK_MAX_GRID_WORDS ||
            import_stop(self,
                        "The pack's layers and pictures come to over %d tiles and pixels. Remove "
                        "some, or split the pack.",
                        PACK_MAX_GRID_WORDS));
}

void *import_take_grid(importer *self, int32_t width, int32_t height, size_t item_size) {
    return import_count_grid(self, width, height)
               ? import_take(self, (size_t)width * (size_t)height, item_size)
               : NULL;
}

sb_text import_copy(importer *self, sb_text text) {
    char *copy = text.size == 0 ? NULL : IMPORT_NEW(self, char, text.size + 1);
    return copy == NULL ? sb_text_of("") : (sb_text){memcpy(copy, text.data, text.size), text.size};
}

sb_text import_print(importer *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = size <= 0 ? NULL : IMPORT_NEW(self, char, size + 1);
    if (text == NULL) {
        return sb_text_of("");
    }
    va_start(arguments, format);
    (void)vsnprintf(text, (size_t)size + 1, format, arguments);
    va_end(arguments);
    return (sb_text){text, (size_t)size};
}

/* A list's capacity is the power of two at or above its count, so it need not be kept. */
void *import_append(importer *self, void *items_field, size_t *count, size_t item_size) {
    char *items;
    memcpy(&items, items_field, sizeof items);
    if ((*count & (*count - 1)) == 0) {
        char *larger = import_take(self, *count == 0 ? 1 : 2 * *count, item_size);
        if (larger == NULL) {
            return NULL;
        }
        if (*count > 0) {
            memcpy(larger, items, *count * item_size);
        }
        items = larger;
        memcpy(items_field, &items, sizeof items);
    }
    return items + (*count)++ * item_size;
}

bool import_push(void *slot, const void *item, size_t size) {
    if (slot != NULL) {
        memcpy(slot, item, size);
    }
    return slot != NULL;
}

bool name_matches(sb_text pattern, const char *name, bool wild) {
    size_t at = 0;
    size_t after_star = 0;
    const char *retry = NULL;
    while (*name != '\0') {
        if (wild && at < pattern.size && pattern.data[at] == '*') {
            after_star = ++at;
            retry = name;
        } else if (at < pattern.size &&
                   tolower((unsigned char)pattern.data[at]) == tolower((unsigned char)*name)) {
            at++;
            name++;
        } else if (retry != NULL) {
            at = after_star;
            name = ++retry;
        } else {
            return false;
        }
    }
    while (wild && at < pattern.size && pattern.data[at] == '*') {
        at++;
    }
    return at == pattern.size;
}

int word_index(const char *const *words, sb_text word) {
    for (int i = 0; words[i] != NULL; i++) {
        if (sb_text_is_word(word, words[i])) {
            return i;
        }
    }
    return -1;
}
