/* What the readers of Tiled's maps, tile sets and objects share. */
#ifndef SERVICE_TILED_PARTS_H
#define SERVICE_TILED_PARTS_H

#include "importer.h"

/* A file's own numbering of tiles: from `first` on, they are those of the pack's set `set`. */
typedef struct gid_range {
    uint32_t first;
    int32_t set;
} gid_range;

typedef SB_LIST_OF(gid_range) gid_ranges;

/* Reads a file's reference to a tile set, which may be the set itself, and adds its range. */
SB_MUST_USE bool tiled_set_import(importer *self, const json_t *reference, gid_ranges *out);

/* Turns a file's number for a tile into the pack's. False if no set has that tile. */
SB_MUST_USE bool tiled_cell_of(const importer *self, gid_ranges ranges, uint32_t gid, sb_cell *out);

/* Reads the objects of an object layer, with their templates filled in. `ranges` is NULL for a
 * tile's collision shapes, which have no tiles, so that no template can lead back to their set. */
sb_art_objects tiled_objects_import(importer *self, const json_t *layer, const gid_ranges *ranges);

/* Gives new ids to the objects of `count` lists, unless each already has one of its own. */
void objects_number(importer *self, sb_art_objects *const *lists, size_t count);

/* Tiled 1.9 called it "class", and other versions "type". */
const char *tiled_type_of(importer *self, const json_t *node);

/* The index in the pack of the picture that `node` names, or SB_ART_NONE after a fault. */
int32_t tiled_picture_import(importer *self, const json_t *node, sb_patch part);
bool tiled_has_picture(const json_t *node);

#endif
