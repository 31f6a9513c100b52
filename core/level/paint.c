/* From a layout to tiles. Rooms go first, then corridors, then doors, and a wall is only ever put
 * where there was nothing. */
#include "level/plan.h"

typedef struct map {
    int32_t width;
    uint8_t *tiles;
    int16_t *owners;
} map;

static void paint_bits(map out, int32_t first, uint64_t bits, sb_room_tile tile) {
    for (; bits != 0; bits &= bits - 1) {
        out.tiles[first + sb_lowest_bit(bits)] = (uint8_t)tile;
    }
}

/* No halo lies on another's core, so a ring of wall can only meet other walls. */
static void paint_halo(map out, const sb_placed *room) {
    const sb_footprint *footprint = room->footprint;
    for (int32_t y = 0; y < footprint->height; y++) {
        for (int32_t word = 0; word < footprint->words; word++) {
            int32_t at = y * footprint->words + word;
            paint_bits(out, (room->at.y + y) * out.width + room->at.x + word * SB_WORD_BITS,
                       footprint->halo[at] & ~footprint->floor[at], SB_TILE_WALL);
        }
    }
}

/* Of its floor, the tile nearest the middle that has floor on all four sides. */
static sb_level_tile center_of(const sb_placed *room) {
    const sb_footprint *footprint = room->footprint;
    const uint64_t *floor = footprint->floor;
    sb_level_tile best = {0, 0};
    int32_t least = INT32_MAX;
    for (int32_t y = 1; y < footprint->height - 1; y++) {
        int32_t down = 2 * y + 1 - footprint->height;
        uint64_t inner = floor[y] & floor[y] << 1 & floor[y] >> 1 & floor[y - 1] & floor[y + 1];
        int32_t half = footprint->width / 2;
        uint64_t left = inner & sb_low_bits(half);
        const int32_t nearest[] = {left == 0 ? 0 : sb_highest_bit(left),
                                   inner == left ? 0 : sb_lowest_bit(inner ^ left)};
        for (size_t i = 0; i < SB_COUNT(nearest); i++) {
            int32_t across = 2 * nearest[i] + 1 - footprint->width;
            if (nearest[i] > 0 && across * across + down * down < least) {
                least = across * across + down * down;
                best = (sb_level_tile){room->at.x + nearest[i], room->at.y + y};
            }
        }
    }
    assert(least < INT32_MAX);
    return best;
}

static sb_level_tile paint_sketch(map out, const sb_placed *room, int32_t id) {
    const sb_footprint *footprint = room->footprint;
    for (int32_t y = 1; y < footprint->height - 1; y++) {
        int32_t first = (room->at.y + y) * out.width + room->at.x;
        paint_bits(out, first, footprint->core[y] & ~footprint->floor[y], SB_TILE_OBSTACLE);
        for (uint64_t bits = footprint->floor[y]; bits != 0; bits &= bits - 1) {
            out.tiles[first + sb_lowest_bit(bits)] = SB_TILE_FLOOR;
            out.owners[first + sb_lowest_bit(bits)] = (int16_t)id;
        }
    }
    return center_of(room);
}

static sb_level_tile paint_template(map out, const sb_placed *room, int32_t id,
                                    const sb_pack *pack) {
    const sb_pack_room *source = room->footprint->template;
    const sb_pack_map *drawn = &source->map;
    const sb_room_shape *shape = &pack->shapes[source - pack->rooms.items];
    uint32_t mirror = room->footprint->mirror;
    sb_patch area = sb_placed_area(room);
    for (int32_t y = 0; y < drawn->height; y++) {
        int32_t first = (area.y + sb_mirror_y(drawn, mirror, y)) * out.width + area.x;
        for (int32_t x = 0; x < drawn->width; x++) {
            uint8_t tile = shape->tiles[y * drawn->width + x];
            int32_t at = first + sb_mirror_x(drawn, mirror, x);
            if (tile != SB_TILE_NOTHING) {
                out.tiles[at] = tile;
                out.owners[at] = (int16_t)(tile == SB_TILE_FLOOR ? id : SB_NO_ID);
            }
        }
    }
    return (sb_level_tile){area.x + sb_mirror_x(drawn, mirror, shape->center_x),
                           area.y + sb_mirror_y(drawn, mirror, shape->center_y)};
}

static void paint_walled(map out, sb_patch patch, sb_room_tile tile) {
    for (int32_t y = patch.y - 1; y <= patch.y + patch.height; y++) {
        uint8_t *row = out.tiles + y * out.width;
        for (int32_t x = patch.x - 1; x <= patch.x + patch.width; x++) {
            row[x] = row[x] == SB_TILE_NOTHING ? SB_TILE_WALL : row[x];
        }
        if (y >= patch.y && y < patch.y + patch.height) {
            memset(row + patch.x, (int)tile, (size_t)patch.width);
        }
    }
}

void sb_level_paint(const sb_level_plan *plan, const sb_level_door *doors, sb_level_room *rooms,
                    uint8_t *tiles, int16_t *owners) {
    const sb_layout *layout = &plan->layout;
    map out = {plan->size.width, tiles, owners};
    size_t count = (size_t)plan->size.width * (size_t)plan->size.height;
    memset(tiles, SB_TILE_NOTHING, count);
    memset(owners, SB_NO_ID, count * sizeof *owners);
    for (int32_t id = 0; id < layout->room_count; id++) {
        const sb_placed *room = &layout->rooms[id];
        paint_halo(out, room);
        rooms[id].center = room->footprint->template == NULL
                               ? paint_sketch(out, room, id)
                               : paint_template(out, room, id, layout->catalogue.offer.pack);
    }
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        const sb_corridor *corridor = &layout->corridors[i];
        for (int32_t corner = 0; corner < sb_corridor_strokes(corridor); corner++) {
            paint_walled(out, sb_corridor_stroke(corridor, corner, layout->brush), SB_TILE_FLOOR);
        }
        for (int32_t end = 0; end < doors[i].end_count; end++) {
            paint_walled(out, doors[i].ends[end], SB_TILE_DOOR);
        }
    }
}
