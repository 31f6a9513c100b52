/* A source file as a tree. Tiled's XML is given the shape of Tiled's JSON, so that one reader
 * serves both. XML has only text, so the readers below take "3" for 3. */
#ifndef SERVICE_TREE_H
#define SERVICE_TREE_H

#include "importer.h"

#include <seedbed/image.h>

/* Parses the current file, which holds an object, or gives NULL after a fault. Drop the reference
 * when done. */
json_t *tree_load_json(importer *self);
/* The same for a file of Tiled's in either form. `type` is "map", "tileset" or "template". */
json_t *tree_load_tiled(importer *self, const char *type);

/* tiled_xml.c */
json_t *tiled_xml_parse(importer *self, sb_text text);

/* These read a member of `node`. One that is missing or null gives `fallback`, or is empty. So does
 * one that is wrong, after a fault. */
int64_t tree_integer(importer *self, const json_t *node, const char *name, int64_t min, int64_t max,
                     int64_t fallback);
static inline int32_t tree_int32(importer *self, const json_t *node, const char *name, int32_t min,
                                 int32_t max, int32_t fallback) {
    return (int32_t)tree_integer(self, node, name, min, max, fallback);
}
/* Within a hundred million of zero. */
sb_decimal tree_decimal(importer *self, const json_t *node, const char *name, sb_decimal fallback);
bool tree_flag(importer *self, const json_t *node, const char *name, bool fallback);
/* "#rrggbb", or "#aarrggbb" as Tiled has it. */
sb_color tree_color(importer *self, const json_t *node, const char *name, sb_color fallback);
/* Borrowed from the tree, and followed by a zero byte. */
sb_text tree_text(const json_t *node, const char *name);
/* A lasting copy of that. */
const char *tree_string(importer *self, const json_t *node, const char *name);
/* Whether the member is the text `word`. */
bool tree_is(const json_t *node, const char *name, const char *word);

/* The same for a value that is already at hand. `name` is for the message. */
int64_t value_integer(importer *self, const json_t *value, const char *name, int64_t min,
                      int64_t max, int64_t fallback);
sb_decimal value_decimal(importer *self, const json_t *value, const char *name,
                         sb_decimal fallback);
/* Any value as lasting text: a string as it is, and anything else as its JSON. */
sb_text value_text(importer *self, const json_t *value);

/* NaN if it is no number. */
double value_number(const json_t *value);

/* Runs the statement that follows for each `item` of a list, until the import is stopped. */
#define TREE_EACH(self, item, list)                                                                \
    for (size_t item##_index = 0;                                                                  \
         !(self)->stopped && ((item) = json_array_get(list, item##_index)) != NULL;                \
         item##_index++)

bool color_parse(sb_text text, sb_color *out);

#endif
