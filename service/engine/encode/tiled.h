/* What Tiled's two formats share. Both are written as Tiled 1.8 saves them, with the tile sets
 * embedded and the layers uncompressed, which is what the most importers read. Layers are numbered
 * from 1 in the order written. */
#ifndef SERVICE_TILED_H
#define SERVICE_TILED_H

#include "buffer.h"

#include <seedbed/document.h>
#include <seedbed/tile_map.h>

#define TILED_FORMAT_VERSION "1.8"

static inline bool tiled_is_empty(const char *string) { return string == NULL || *string == '\0'; }

static inline void tiled_put_string(sb_document *out, const char *name, const char *string) {
    sb_put_string(out, name, string == NULL ? "" : string);
}

/* The fields that have the same names and values in both formats, where they differ from Tiled's
 * defaults. A TMX file has them as attributes. */
void tiled_put_map_fields(sb_document *out, const sb_drawing *map);
void tiled_put_set_fields(sb_document *out, const sb_art_set *set);
void tiled_put_tile_fields(sb_document *out, const sb_art_tile *tile);
void tiled_put_wang_set_fields(sb_document *out, const sb_wang_set *wang);
void tiled_put_wang_color_fields(sb_document *out, const sb_wang_color *color);
void tiled_put_layer_fields(sb_document *out, const sb_art_layer *layer, size_t id);
void tiled_put_object_fields(sb_document *out, const sb_art_object *object);
void tiled_put_text_fields(sb_document *out, const sb_art_text *text);

/* Whether a set's entry for a tile has anything to write. A collection has no tile without a
 * picture. */
bool tiled_lists_tile(const sb_art_set *set, const sb_art_tile *tile);

/* A layer's cells with commas between, and a line for each row. */
void tiled_add_cells(buffer *out, const sb_drawing *map, const sb_art_layer *layer);

#endif
