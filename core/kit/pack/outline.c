/* A room's outer wall, and where doors may be opened in it. The work is done on a copy with a
 * border of nothing, so that no neighbour needs a check of its bounds. */
#include "kit/floor/patch.h"
#include "kit/pack/prepare.h"

/* Above a tile's code. */
enum { CODE = 0x0F, IS_OUTSIDE = 0x10, MAY_BE_DOOR = 0x20, IS_IN_SLOT = 0x40 };

typedef struct sheet {
    int32_t width, height; /* The room's. */
    int32_t stride;
    uint8_t *marks;
} sheet;

static uint8_t *mark_at(const sheet *grid, int32_t x, int32_t y) {
    return grid->marks + (y + 1) * grid->stride + x + 1;
}

static void find_outside(const sheet *grid, int32_t *queue) {
    int32_t area = grid->stride * (grid->height + 2);
    const int32_t steps[] = {1, -1, grid->stride, -grid->stride};
    grid->marks[0] |= IS_OUTSIDE;
    queue[0] = 0;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        for (size_t i = 0; i < SB_COUNT(steps); i++) {
            int32_t next = queue[head] + steps[i];
            if (next >= 0 && next < area && grid->marks[next] == SB_TILE_NOTHING) {
                grid->marks[next] |= IS_OUTSIDE;
                queue[tail++] = next;
            }
        }
    }
}

static bool borders_outside(const sheet *grid, const uint8_t *at) {
    return ((at[1] | at[-1] | at[grid->stride] | at[-grid->stride]) & IS_OUTSIDE) != 0;
}

static bool touches_outside(const sheet *grid, const uint8_t *at) {
    int32_t up = grid->stride;
    return borders_outside(grid, at) ||
           ((at[up + 1] | at[up - 1] | at[-up + 1] | at[-up - 1]) & IS_OUTSIDE) != 0;
}

static void for_each_tile(const sheet *grid, void (*visit)(const sheet *, uint8_t *)) {
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            visit(grid, mark_at(grid, x, y));
        }
    }
}

/* A hole inside the room is a pit, and a gap in the outer wall a door. */
static void read_tile(const sheet *grid, uint8_t *at) {
    if (*at == SB_TILE_NOTHING) {
        *at = SB_TILE_OBSTACLE;
    } else if (*at == SB_TILE_DOOR || (*at == SB_TILE_FLOOR && borders_outside(grid, at))) {
        *at = SB_TILE_DOOR | MAY_BE_DOOR;
    }
}

static void fill_corners(const sheet *grid, uint8_t *at) {
    int32_t up = grid->stride;
    uint8_t *const corners[] = {at + up + 1, at + up - 1, at - up + 1, at - up - 1};
    for (size_t i = 0; (*at & CODE) == SB_TILE_FLOOR && i < SB_COUNT(corners); i++) {
        *corners[i] = (*corners[i] & IS_OUTSIDE) != 0 ? SB_TILE_WALL : *corners[i];
    }
}

/* How many tiles lie between the outside and the floor, going in from here; 0 if that is no door.
 */
static int32_t door_depth(const sheet *grid, const uint8_t *at, sb_room_side side) {
    int32_t out = sb_side_y(side) * grid->stride + sb_side_x(side);
    if ((*at & MAY_BE_DOOR) == 0 || (at[out] & IS_OUTSIDE) == 0) {
        return 0;
    }
    int32_t depth = 1;
    for (at -= out; (*at & CODE) != SB_TILE_FLOOR; at -= out, depth++) {
        if ((*at & MAY_BE_DOOR) == 0 || touches_outside(grid, at)) {
            return 0;
        }
    }
    return depth;
}

/* With `slots` NULL, this only counts them. */
static size_t list_slots(const sheet *grid, sb_room_side side, sb_door_slot *slots) {
    bool is_level = sb_side_is_level(side);
    int32_t out = sb_side_y(side) * grid->stride + sb_side_x(side);
    size_t count = 0;
    for (int32_t line = 0; line < (is_level ? grid->height : grid->width); line++) {
        int32_t last_depth = 0;
        for (int32_t along = 0; along < (is_level ? grid->width : grid->height); along++) {
            sb_door_slot slot = {side, is_level ? along : line, is_level ? line : along, 0, 0};
            uint8_t *at = mark_at(grid, slot.x, slot.y);
            slot.depth = door_depth(grid, at, side);
            bool is_new = slot.depth > 0 && slot.depth != last_depth;
            last_depth = slot.depth;
            count += is_new;
            for (int32_t inward = 0; inward < slot.depth; inward++) {
                at[-inward * out] |= IS_IN_SLOT;
            }
            if (slots != NULL && slot.depth > 0) {
                slots[count - 1] = is_new ? slot : slots[count - 1];
                slots[count - 1].length++;
            }
        }
    }
    return count;
}

static size_t list_all_slots(const sheet *grid, sb_door_slot *slots) {
    size_t count = 0;
    for (sb_room_side side = 0; side < SB_SIDE_COUNT; side++) {
        count += list_slots(grid, side, slots == NULL ? NULL : slots + count);
    }
    return count;
}

/* Adds `flag` to what is not outside, and returns the flags that the area then has. */
static uint8_t flag_area(const sheet *grid, sb_patch area, uint8_t flag) {
    uint8_t flags = 0;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        uint8_t *at = mark_at(grid, area.x + i % area.width, area.y + i / area.width);
        *at |= (*at & IS_OUTSIDE) != 0 ? 0 : flag;
        flags |= *at;
    }
    return flags;
}

/* A door that is in no slot is a doorway inside the room, or a piece of its outer wall. */
static uint8_t closed_tile(const sheet *grid, const uint8_t *at) {
    bool is_door = (*at & CODE) == SB_TILE_DOOR;
    if ((*at & IS_IN_SLOT) != 0 || (is_door && touches_outside(grid, at))) {
        return SB_TILE_WALL;
    }
    return is_door ? SB_TILE_FLOOR : *at & CODE;
}

static void mark_tiles(const sheet *grid, const sb_pack_room *room, int32_t *queue) {
    memset(grid->marks, SB_TILE_NOTHING, (size_t)grid->stride * (size_t)(grid->height + 2));
    for (int32_t y = 0; y < grid->height; y++) {
        memcpy(mark_at(grid, 0, y), room->map.tiles + y * grid->width, (size_t)grid->width);
    }
    find_outside(grid, queue);
    for_each_tile(grid, read_tile);
    for_each_tile(grid, fill_corners);
    for (size_t i = 0; i < room->door_areas.count; i++) {
        flag_area(grid, room->door_areas.items[i], MAY_BE_DOOR);
    }
}

sb_status sb_trace_outline(sb_inspector *inspector, const sb_pack_room *room,
                           sb_room_scratch scratch, uint8_t *tiles, sb_room_shape *shape) {
    sheet grid = {room->map.width, room->map.height, room->map.width + 2, scratch.marks};
    mark_tiles(&grid, room, scratch.queue);
    size_t count = list_all_slots(&grid, NULL);
    sb_door_slot *slots = SB_TAKE(inspector->arena, sb_door_slot, count);
    if (slots == NULL) {
        return SB_NO_MEMORY;
    }
    shape->slots.items = slots;
    shape->slots.count = list_all_slots(&grid, slots);
    for (int32_t y = 0; y < grid.height; y++) {
        for (int32_t x = 0; x < grid.width; x++) {
            tiles[y * grid.width + x] = closed_tile(&grid, mark_at(&grid, x, y));
        }
    }
    shape->tiles = tiles;
    for (size_t i = 0; i < room->door_areas.count; i++) {
        sb_patch area = room->door_areas.items[i];
        sb_require(inspector, (flag_area(&grid, area, 0) & IS_IN_SLOT) != 0,
                   "has a door at column %d, row %d that does not lead from its floor to the "
                   "outside. Lay the door across the whole of the outer wall.",
                   area.x, grid.height - area.y - area.height);
    }
    sb_require(inspector, count > 0,
               "has no door. Mark one in its outer wall, with floor behind it.");
    return SB_OK;
}
