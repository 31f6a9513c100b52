/* What the files of import/ share while one pack is built: its memory, its faults, and the place
 * that is being read. Reading goes on after a fault, so that one run lists them all. */
#ifndef SERVICE_IMPORTER_H
#define SERVICE_IMPORTER_H

#include "pack_build.h"

#include <seedbed/pack.h>

#include <jansson.h>

enum {
    IMPORT_MAX_FAULTS = 100,
    IMPORT_MAX_FILES = 20000,
    IMPORT_MAX_FILE_MB = 64,
    IMPORT_MAX_READ_MB = 1024, /* Of all files together, each time that one is read. */
    IMPORT_MAX_MEMORY_MB = 512,
    IMPORT_MAX_NESTING = 64,
    IMPORT_MAX_CONTAINERS = 1000000, /* Objects and lists, or elements, in one file. */
    IMPORT_MAX_VALUES = 8000000      /* Values, or attributes, in one file. */
};

typedef const char *path_string;
typedef SB_LIST_OF(path_string) path_list;

/* Where a fault lies, in a designer's words. */
typedef struct import_place {
    const char *file; /* Its full path. */
    char inside[200]; /* Such as: layer "Walls", object 12. */
} import_place;

typedef struct importer {
    const pack_source *source;
    pack_report *report;
    const char *folder; /* The full path of the folder that holds pack.json. */
    sb_arena arena;
    import_place at;
    size_t file_count, read_bytes, grid_words;

    sb_pack pack;
    /* What was read before, by keys of each reader's own: indices into the pack's lists, or for a
     * template its tree. A reading that failed is null. */
    json_t *known_pictures, *known_sets, *known_templates;
    /* The file that each of the pack's sets came from. */
    path_list set_files;

    /* Rises with each fault, also with those that are not listed. */
    size_t fault_count;
    /* Memory or a limit has run out, so the rest is skipped. */
    bool stopped;
} importer;

/* A fault refuses the pack, and gives false. The message says what is wrong, then how to mend it.
 */
SB_PRINTF(2, 3) bool import_fault(importer *self, const char *format, ...);
/* A fault after which nothing more is read. */
SB_PRINTF(2, 3) bool import_stop(importer *self, const char *format, ...);
bool import_out_of_memory(importer *self);
/* A warning tells of something that the pack leaves out. */
SB_PRINTF(2, 3) void import_warning(importer *self, const char *format, ...);

/* These give the place as it was, for the caller to put back in `at`. */
import_place import_enter_file(importer *self, const char *path);
SB_PRINTF(2, 3) import_place import_enter(importer *self, const char *format, ...);

/* A path as the designer would write it: from the pack's folder, if it lies inside. */
const char *import_short_path(const importer *self, const char *path);

/* Zeroed memory that lasts as long as the importer, or NULL after a fault. */
void *import_take(importer *self, size_t count, size_t item_size);
#define IMPORT_NEW(self, type, count) ((type *)import_take(self, (size_t)(count), sizeof(type)))

/* Counts a grid of tiles or pixels against what a pack may unpack to. False after a fault. */
SB_MUST_USE bool import_count_grid(importer *self, int32_t width, int32_t height);
/* The same, and gives zeroed memory for it, or NULL. */
void *import_take_grid(importer *self, int32_t width, int32_t height, size_t item_size);

/* A lasting copy with a zero byte after it. It is empty if memory ran out. */
sb_text import_copy(importer *self, sb_text text);
SB_PRINTF(2, 3) sb_text import_print(importer *self, const char *format, ...);

/* Adds a zeroed item to an SB_LIST_OF that began empty, and gives it, or NULL after a fault. Items
 * move as the list grows. */
#define IMPORT_APPEND(self, list)                                                                  \
    import_append(self, (void *)&(list).items, &(list).count, sizeof *(list).items)
void *import_append(importer *self, void *items_field, size_t *count, size_t item_size);
/* Adds a copy of `item`, which must have the type of the list's items. */
#define IMPORT_PUSH(self, list, item)                                                              \
    import_push(IMPORT_APPEND(self, list), 1 ? &(item) : (list).items, sizeof(item))
bool import_push(void *slot, const void *item, size_t size);

/* Whether `name` is `pattern`, but for the case of ASCII letters. With `wild`, * is any text. */
bool name_matches(sb_text pattern, const char *name, bool wild);
/* Where `word` stands in a list that ends in NULL, in any case, or -1. */
int word_index(const char *const *words, sb_text word);

#endif
