/* What Tiled's two formats share. Both are written as Tiled 1.8 saves them, with the tile set
 * embedded and the layers uncompressed, which is what the most importers read. */
#ifndef SERVICE_TILED_H
#define SERVICE_TILED_H

#include "buffer.h"

#include <seedbed/tile_map.h>

#define TILED_FORMAT_VERSION "1.8"

/* An object's rectangle in pixels. Tiled anchors a tile object at its bottom edge. */
typedef struct tiled_box {
    int32_t x, y, width, height;
} tiled_box;

tiled_box tiled_box_of(const sb_tile_map *map, const sb_map_object *object);

/* Layers and objects are each numbered from 1, in the order written. These are the next numbers. */
int32_t tiled_next_layer_id(const sb_tile_map *map);
int32_t tiled_next_object_id(const sb_tile_map *map);

/* A layer's tile numbers with commas between, and a line for each row. */
void tiled_add_tiles(buffer *out, const sb_tile_map *map, const sb_tile_layer *layer);

#endif
