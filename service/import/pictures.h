/* The designer's pictures, and the tile sets that are cut from them. */
#ifndef SERVICE_PICTURES_H
#define SERVICE_PICTURES_H

#include "importer.h"

typedef struct picture_choice {
    sb_text path;         /* As the current file writes it. */
    sb_color clear_color; /* Pixels of this colour are made clear, unless it is clear itself. */
    sb_patch part;        /* In pixels from the top left. With no width, all of it. */
} picture_choice;

/* The picture's index in the pack, which gets it only once. SB_ART_NONE after a fault. */
int32_t picture_import(importer *self, picture_choice choice);

/* Sets `columns` and `count` from the set's picture, as the editors do. False after a fault. */
SB_MUST_USE bool set_measure(importer *self, sb_art_set *set);

/* Numbers a set's tiles after those of the others, and gives its index in the pack, or SB_ART_NONE
 * after a fault. */
int32_t set_add(importer *self, sb_art_set set);

/* Looks `key` up in one of the importer's `known_` objects. */
bool known_index(const json_t *known, const char *key, int32_t *out);
/* Records an index there, and gives it. */
int32_t remember_index(importer *self, json_t *known, const char *key, int32_t index);

#endif
