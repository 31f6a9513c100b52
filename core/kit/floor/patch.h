/* Rectangles of tiles, mirroring, and where doors go. */
#ifndef SEEDBED_KIT_FLOOR_PATCH_H
#define SEEDBED_KIT_FLOOR_PATCH_H

#include <seedbed/pack.h>

static inline bool sb_side_is_level(sb_room_side side) {
    return side == SB_SIDE_UP || side == SB_SIDE_DOWN;
}

/* One step out through a side. */
static inline int32_t sb_side_x(sb_room_side side) {
    return (side == SB_SIDE_RIGHT) - (side == SB_SIDE_LEFT);
}

static inline int32_t sb_side_y(sb_room_side side) {
    return (side == SB_SIDE_UP) - (side == SB_SIDE_DOWN);
}

static inline bool sb_patch_holds(sb_patch outer, sb_patch inner) {
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/* These three give where a part of `map` lies once that is mirrored. Each is its own inverse. */
static inline int32_t sb_mirror_x(const sb_pack_map *map, uint32_t mirror, int32_t x) {
    return (mirror & SB_MIRROR_X) != 0 ? map->width - 1 - x : x;
}

static inline int32_t sb_mirror_y(const sb_pack_map *map, uint32_t mirror, int32_t y) {
    return (mirror & SB_MIRROR_Y) != 0 ? map->height - 1 - y : y;
}

static inline sb_patch sb_mirror_patch(const sb_pack_map *map, uint32_t mirror, sb_patch patch) {
    patch.x = (mirror & SB_MIRROR_X) != 0 ? map->width - patch.x - patch.width : patch.x;
    patch.y = (mirror & SB_MIRROR_Y) != 0 ? map->height - patch.y - patch.height : patch.y;
    return patch;
}

/* The outermost row of a slot. */
static inline sb_patch sb_slot_patch(sb_door_slot slot) {
    return sb_side_is_level(slot.side) ? (sb_patch){slot.x, slot.y, slot.length, 1}
                                       : (sb_patch){slot.x, slot.y, 1, slot.length};
}

static inline sb_door_slot sb_mirror_slot(const sb_pack_map *map, uint32_t mirror,
                                          sb_door_slot slot) {
    sb_patch row = sb_mirror_patch(map, mirror, sb_slot_patch(slot));
    bool turns = (mirror & (sb_side_is_level(slot.side) ? SB_MIRROR_Y : SB_MIRROR_X)) != 0;
    slot.side = turns ? (sb_room_side)(slot.side ^ 1) : slot.side;
    slot.x = row.x;
    slot.y = row.y;
    return slot;
}

/* The tile that a marked thing stands on. */
static inline sb_patch sb_mark_tile(const sb_mark *mark) {
    return (sb_patch){mark->area.x + mark->area.width / 2, mark->area.y + mark->area.height / 2, 1,
                      1};
}

/* A grid dungeon's door is centred in its wall: one tile wide in a wall of odd length, and two in
 * an even one. */
static inline int32_t sb_door_first(int32_t length) { return (length - 1) / 2; }
static inline int32_t sb_door_last(int32_t length) { return length / 2; }

static inline sb_patch sb_door_patch(int32_t room_width, int32_t room_height, sb_room_side side) {
    if (sb_side_is_level(side)) {
        int32_t x = sb_door_first(room_width);
        return (sb_patch){x, side == SB_SIDE_UP ? room_height - 1 : 0,
                          sb_door_last(room_width) - x + 1, 1};
    }
    int32_t y = sb_door_first(room_height);
    return (sb_patch){side == SB_SIDE_RIGHT ? room_width - 1 : 0, y, 1,
                      sb_door_last(room_height) - y + 1};
}

#endif
