#include "level/rooms/template.h"

/* A room as it stands once mirrored. */
typedef struct source {
    const sb_room_shape *shape;
    const sb_pack_map *map;
    uint32_t mirror;
} source;

static sb_coord mirrored(const source *room, int32_t x, int32_t y) {
    return sb_coord_at(sb_mirror_x(room->map, room->mirror, x),
                       sb_mirror_y(room->map, room->mirror, y));
}

static sb_room_tile tile_at(const source *room, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= room->map->width || y >= room->map->height) {
        return SB_TILE_NOTHING;
    }
    sb_coord drawn = mirrored(room, x, y);
    return (sb_room_tile)room->shape->tiles[drawn.y * room->map->width + drawn.x];
}

/* Whether it is floor or obstacle, or a wall that does not face the outside. */
static bool is_inside(const source *room, int32_t x, int32_t y) {
    sb_room_tile tile = tile_at(room, x, y);
    bool inside = tile != SB_TILE_NOTHING;
    for (int32_t near = 0; tile == SB_TILE_WALL && inside && near < 9; near++) {
        inside = tile_at(room, x + near % 3 - 1, y + near / 3 - 1) != SB_TILE_NOTHING;
    }
    return inside;
}

/* A wall that sticks out on its own is core too, or the halo would not cover it. */
static bool is_core(const source *room, int32_t x, int32_t y) {
    sb_room_tile tile = tile_at(room, x, y);
    if (tile != SB_TILE_WALL || is_inside(room, x, y)) {
        return tile != SB_TILE_NOTHING;
    }
    for (int32_t near = 0; near < 9; near++) {
        if (is_inside(room, x + near % 3 - 1, y + near / 3 - 1)) {
            return false;
        }
    }
    return true;
}

static sb_footprint *trace_core(const source *room, sb_arena *arena) {
    int32_t words = sb_words_for(room->map->width) + 1;
    uint64_t *core = SB_NEW(arena, uint64_t, words * room->map->height);
    if (core == NULL) {
        return NULL;
    }
    sb_coord first = mirrored(room, room->shape->center_x, room->shape->center_y);
    sb_patch box = {first.x, first.y, 1, 1};
    for (int32_t y = 0; y < room->map->height; y++) {
        for (int32_t x = 0; x < room->map->width; x++) {
            if (is_core(room, x, y)) {
                sb_bits_put(core + y * words, x, 1, true);
                box = sb_patch_around(box, (sb_patch){x, y, 1, 1});
            }
        }
    }
    sb_footprint *footprint = sb_footprint_create(box.width + 2, box.height + 2, arena);
    if (footprint == NULL) {
        return NULL;
    }
    footprint->origin = sb_coord_at(1 - box.x, 1 - box.y);
    for (int32_t y = 0; y < box.height; y++) {
        uint64_t *row = footprint->core + (y + 1) * footprint->words;
        for (int32_t x = 1; x <= box.width; x++) {
            uint64_t bit = sb_bit_at(core + (box.y + y) * words, box.x + x - 1);
            row[x / SB_WORD_BITS] |= bit << (x % SB_WORD_BITS);
        }
    }
    return footprint;
}

/* A stretch of wall that may be opened, in the footprint's terms. */
typedef struct stretch {
    sb_room_side side;
    int32_t place, length, inset, depth;
} stretch;

static stretch stretch_of(const source *room, const sb_footprint *footprint,
                          const sb_door_slot *drawn) {
    sb_door_slot slot = sb_mirror_slot(room->map, room->mirror, *drawn);
    sb_patch wall = sb_patch_moved(sb_slot_patch(slot), footprint->origin);
    stretch out = {.side = slot.side,
                   .place = sb_side_is_level(slot.side) ? wall.x : wall.y,
                   .length = slot.length,
                   .depth = slot.depth};
    out.inset = sb_steps_between(sb_coord_at(wall.x, wall.y),
                                 sb_footprint_coord(footprint, out.side, out.place, 0));
    return out;
}

typedef struct survey {
    const source *room;
    const sb_footprint *footprint;
    int32_t brush;
    sb_profile profile;
    sb_slot slots[SB_MAX_SLOTS];
    int32_t count;
} survey;

static sb_room_tile tile_in(const survey *work, sb_room_side side, int32_t place, int32_t inset) {
    sb_coord at = sb_coord_difference(sb_footprint_coord(work->footprint, side, place, inset),
                                      work->footprint->origin);
    return tile_at(work->room, at.x, at.y);
}

_Static_assert(SB_MOST_JAMB <= 2, "the board looks only one row behind a mouth");

static bool cut_door(const survey *work, stretch wall, int32_t place, sb_slot *out) {
    int32_t mouth = wall.inset;
    for (int32_t at = place - 1; at <= place + work->brush; at++) {
        mouth = sb_min(mouth, work->profile.insets[at] - 1);
    }
    if (wall.inset - mouth > SB_MOST_JAMB) {
        return false;
    }
    for (int32_t inset = mouth; inset < wall.inset + wall.depth; inset++) {
        if (tile_in(work, wall.side, place - 1, inset) == SB_TILE_FLOOR ||
            tile_in(work, wall.side, place + work->brush, inset) == SB_TILE_FLOOR) {
            return false;
        }
        for (int32_t at = place; inset < wall.inset && at < place + work->brush; at++) {
            if (tile_in(work, wall.side, at, inset) != SB_TILE_NOTHING) {
                return false;
            }
        }
    }
    *out = sb_footprint_slot(work->footprint, wall.side, place, mouth, work->brush);
    out->depth = (int16_t)(wall.inset + wall.depth - mouth);
    out->reaches_out = wall.inset - mouth > 1;
    return true;
}

/* The board keeps mouths apart, but does not see what is cut through a thick wall behind them. */
static bool meets_another_door(const survey *work, const sb_slot *slot) {
    sb_patch door = sb_slot_door(slot, work->brush);
    for (const sb_slot *other = work->slots; other < work->slots + work->count; other++) {
        if (other->side != slot->side && (slot->depth > 1 || other->depth > 1) &&
            sb_patch_gap(door, sb_slot_door(other, work->brush)) == 0) {
            return true;
        }
    }
    return false;
}

/* Goes through every slot of a side, and keeps `keep` of the `total`, evenly spread. Gives how many
 * there were. */
static int32_t survey_side(survey *work, sb_room_side side, int32_t keep, int32_t total) {
    const sb_room_shape *shape = work->room->shape;
    int32_t found = 0;
    for (size_t i = 0; i < shape->slots.count; i++) {
        stretch wall = stretch_of(work->room, work->footprint, &shape->slots.items[i]);
        int32_t end = sb_min(wall.place + wall.length, work->profile.length - 1);
        for (int32_t place = sb_max(wall.place, 1); wall.side == side && place + work->brush <= end;
             place++) {
            sb_slot slot;
            if (cut_door(work, wall, place, &slot) && !meets_another_door(work, &slot)) {
                if (keep > 0 && found * keep % total < keep) {
                    work->slots[work->count++] = slot;
                }
                found++;
            }
        }
    }
    return found;
}

const sb_footprint *sb_template_footprint(const sb_pack *pack, size_t index, uint32_t mirror,
                                          int32_t brush, sb_arena *arena) {
    const sb_pack_room *template = &pack->rooms.items[index];
    source room = {.shape = &pack->shapes[index], .map = &template->map, .mirror = mirror};
    sb_footprint *footprint = trace_core(&room, arena);
    if (footprint == NULL) {
        return NULL;
    }
    footprint->template = template;
    footprint->mirror = mirror;
    survey work = {.room = &room, .footprint = footprint, .brush = brush};
    for (sb_room_side side = 0; side < SB_SIDE_COUNT; side++) {
        sb_footprint_profile(footprint, side, &work.profile);
        int32_t total = survey_side(&work, side, 0, 0);
        survey_side(&work, side, sb_min(total, SB_SLOTS_PER_SIDE), total);
    }
    return sb_footprint_finish(footprint, work.slots, work.count, arena) ? footprint : NULL;
}
