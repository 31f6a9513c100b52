/* Which tiles are solid. A designer may say so by a layer or an IntGrid, and not in the tile set,
 * but a game engine makes its colliders from the tile set alone. */
#include "kit/pack/prepare.h"

/* Where a tile is drawn. Each has two bits. */
enum { ON_SOLID = 1, ON_FLOOR = 2, TILES_PER_BYTE = 4 };

static void note(uint8_t *uses, sb_cell cell, unsigned use) {
    uint32_t number = cell & SB_CELL_NUMBER;
    uses[number / TILES_PER_BYTE] |= (uint8_t)(use << number % TILES_PER_BYTE * 2);
}

static bool is_only_on_solid(const uint8_t *uses, uint32_t number) {
    return (uses[number / TILES_PER_BYTE] >> number % TILES_PER_BYTE * 2 & 3) == ON_SOLID;
}

static void note_map(const sb_pack_map *map, uint8_t *uses) {
    static const uint8_t by_tile[SB_TILE_NOTHING + 1] = {
        [SB_TILE_FLOOR] = ON_FLOOR, [SB_TILE_WALL] = ON_SOLID, [SB_TILE_OBSTACLE] = ON_SOLID};
    for (size_t i = 0; i < map->art.layers.count; i++) {
        const sb_art_layer *layer = &map->art.layers.items[i];
        for (int32_t y = 0; layer->kind == SB_LAYER_TILES && y < map->height; y++) {
            const sb_cell *cells = layer->cells + (map->height - 1 - y) * map->width;
            for (int32_t x = 0; x < map->width; x++) {
                note(uses, cells[x], by_tile[map->tiles[y * map->width + x]]);
            }
        }
    }
}

static void note_options(sb_tile_options options, unsigned use, uint8_t *uses) {
    for (size_t i = 0; i < options.count; i++) {
        note(uses, options.items[i].cell, use);
    }
}

static void note_theme(const sb_theme *theme, uint8_t *uses) {
    note_options(theme->floor, ON_FLOOR, uses);
    for (sb_sprite sprite = SB_SPRITE_FLOOR; sprite < SB_SPRITE_WALL; sprite++) {
        note(uses, theme->sprites[sprite], ON_FLOOR);
    }
    note_options(theme->wall, ON_SOLID, uses);
    note_options(theme->obstacle, ON_SOLID, uses);
    for (uint32_t id = 0; theme->wang != NULL && id < theme->wang->count; id++) {
        note(uses, theme->wang->first + id, theme->wang->is_wall[id] ? ON_SOLID : 0);
    }
}

/* The set's entries, and one more for each solid tile that has none. With `out` NULL, this only
 * counts them. */
static size_t list_tiles(const sb_art_set *set, const uint8_t *uses, sb_art_tile *out) {
    size_t count = 0;
    size_t next = 0;
    for (int32_t id = 0; id < set->count; id++) {
        bool is_listed = next < set->tiles.count && set->tiles.items[next].id == id;
        bool is_solid = is_only_on_solid(uses, set->first + (uint32_t)id);
        if (out != NULL && (is_listed || is_solid)) {
            sb_art_tile plain = {.id = id, .probability = SB_DECIMAL_ONE, .picture = SB_ART_NONE};
            out[count] = is_listed ? set->tiles.items[next] : plain;
            out[count].solid |= is_solid;
        }
        count += is_listed || is_solid;
        next += is_listed;
    }
    return count;
}

sb_status sb_find_solid_tiles(const sb_pack *pack, const sb_theme *theme, sb_arena *arena,
                              sb_art_sets *out) {
    const sb_art_set *last = pack->sets.count == 0 ? NULL : &pack->sets.items[pack->sets.count - 1];
    uint32_t end = last == NULL ? 1 : last->first + (uint32_t)last->count;
    uint8_t *uses = SB_NEW(arena, uint8_t, end / TILES_PER_BYTE + 1);
    sb_art_set *sets = SB_TAKE(arena, sb_art_set, pack->sets.count);
    if (uses == NULL || sets == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < pack->rooms.count; i++) {
        note_map(&pack->rooms.items[i].map, uses);
    }
    for (size_t i = 0; i < pack->maps.count; i++) {
        note_map(&pack->maps.items[i], uses);
    }
    note_theme(theme, uses);
    for (size_t i = 0; i < pack->sets.count; i++) {
        const sb_art_set *set = &pack->sets.items[i];
        sb_art_tile *tiles = SB_TAKE(arena, sb_art_tile, list_tiles(set, uses, NULL));
        if (tiles == NULL) {
            return SB_NO_MEMORY;
        }
        sets[i] = *set;
        sets[i].tiles.count = list_tiles(set, uses, tiles);
        sets[i].tiles.items = tiles;
    }
    *out = (sb_art_sets){sets, pack->sets.count};
    return SB_OK;
}
