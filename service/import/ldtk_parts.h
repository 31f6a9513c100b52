/* What the readers of LDtk's projects and layers share. Only the fields that LDtk documents for
 * importers are read, as those for the editor differ between its versions. */
#ifndef SERVICE_LDTK_PARTS_H
#define SERVICE_LDTK_PARTS_H

#include "drawing.h"

typedef struct ldtk_level {
    importer *owner;
    const drawing_options *options;
    const char *project_file; /* Paths start from it, also in a level's own file. */
    const json_t *definitions;
    sb_pack_map map;
    bool *solid;
} ldtk_level;

/* The definition with `uid` in the list `kind`, such as "layers", or NULL. */
const json_t *ldtk_definition(const ldtk_level *level, const char *kind, const json_t *uid);

/* The pack's set for a tile set's `uid`, which is read when it is first used. NULL after a fault,
 * or if it has no picture file. It is valid until the pack gets another set. */
const sb_art_set *ldtk_set(const ldtk_level *level, const json_t *uid);

/* The cell of the tile whose corner is at a pixel of the set's picture, or 0. */
sb_cell ldtk_cell_at(const sb_art_set *set, double x, double y);

/* A layer with no content yet, and adding one. False after a fault. */
sb_art_layer ldtk_layer_of(const ldtk_level *level, const json_t *node, sb_layer_kind kind);
bool ldtk_add_layer(ldtk_level *level, sb_art_layer layer);

/* The tiles of a layer, whether placed by hand or by rules. */
const json_t *ldtk_tiles_of(const json_t *layer);
void ldtk_add_tiles(ldtk_level *level, const json_t *layer);
void ldtk_add_background(ldtk_level *level, const json_t *node);

#endif
