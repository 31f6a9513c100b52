/* Looking things up in art. */
#include <seedbed/art.h>

const char *sb_property_type_name(sb_property_type type) {
    static const char *const names[SB_PROPERTY_TYPE_COUNT] = {"string", "int",  "float", "bool",
                                                              "color",  "file", "object"};
    return (unsigned)type < SB_PROPERTY_TYPE_COUNT ? names[type] : "unknown";
}

sb_art_layer sb_art_layer_defaults(sb_layer_kind kind) {
    return (sb_art_layer){.kind = kind,
                          .opacity = SB_DECIMAL_ONE,
                          .tint = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX},
                          .parallax_x = SB_DECIMAL_ONE,
                          .parallax_y = SB_DECIMAL_ONE,
                          .picture = SB_ART_NONE};
}

const sb_art_set *sb_art_set_of(sb_art_sets sets, sb_cell cell) {
    uint32_t number = cell & SB_CELL_NUMBER;
    size_t low = 0;
    size_t high = sets.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const sb_art_set *set = &sets.items[middle];
        if (number < set->first) {
            high = middle;
        } else if (number - set->first >= (uint32_t)set->count) {
            low = middle + 1;
        } else {
            return set;
        }
    }
    return NULL;
}

const sb_art_tile *sb_art_tile_of(const sb_art_set *set, int32_t id) {
    size_t low = 0;
    size_t high = set->tiles.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const sb_art_tile *tile = &set->tiles.items[middle];
        if (id < tile->id) {
            high = middle;
        } else if (id > tile->id) {
            low = middle + 1;
        } else {
            return tile;
        }
    }
    return NULL;
}
