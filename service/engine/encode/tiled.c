#include "tiled.h"

#include <seedbed/number.h>

tiled_box tiled_box_of(const sb_tile_map *map, const sb_map_object *object) {
    int32_t size = map->tile_set->tile_size;
    int32_t y = object->tile == SB_NO_TILE ? object->y : object->y + object->height;
    return (tiled_box){object->x * size, y * size, object->width * size, object->height * size};
}

int32_t tiled_next_layer_id(const sb_tile_map *map) {
    return (int32_t)(map->tile_layers.count + map->object_layers.count) + 1;
}

int32_t tiled_next_object_id(const sb_tile_map *map) {
    size_t count = 0;
    for (size_t i = 0; i < map->object_layers.count; i++) {
        count += map->object_layers.items[i].objects.count;
    }
    return (int32_t)count + 1;
}

void tiled_add_tiles(buffer *out, const sb_tile_map *map, const sb_tile_layer *layer) {
    const sb_tile_number *tile = layer->tiles;
    for (int32_t y = 0; y < map->height; y++) {
        char *at = buffer_reserve(out, (size_t)map->width * sizeof "65535" + SB_NUMBER_SIZE);
        if (at == NULL) {
            return;
        }
        for (int32_t x = 0; x < map->width; x++, tile++) {
            if (*tile < 10) {
                *at++ = (char)('0' + *tile);
            } else {
                at = sb_number_write(at, *tile, 0);
            }
            *at++ = ',';
        }
        at -= y == map->height - 1;
        *at++ = '\n';
        buffer_commit(out, at);
    }
}
