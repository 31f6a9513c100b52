/* Showing that a room can be played: with every mark solid, each door and each mark can be reached
 * from every door. Messages count rows from the top, as editors do. */
#include "kit/floor/patch.h"
#include "kit/pack/prepare.h"

typedef struct shaper {
    sb_inspector *inspector;
    const sb_pack_room *room;
    sb_room_shape *shape;
    sb_site *site;
    uint8_t *reached;
} shaper;

static int32_t square_of_mark(const sb_site *site, const sb_mark *mark) {
    sb_patch tile = sb_mark_tile(mark);
    return tile.y * site->width + tile.x;
}

/* The floor behind tile `along` of a slot. */
static int32_t doorstep(const sb_site *site, const sb_door_slot *slot, int32_t along) {
    bool is_level = sb_side_is_level(slot->side);
    int32_t x = slot->x + (is_level ? along : 0) - sb_side_x(slot->side) * slot->depth;
    int32_t y = slot->y + (is_level ? 0 : along) - sb_side_y(slot->side) * slot->depth;
    return y * site->width + x;
}

static void require_at(const shaper *work, bool holds, const char *what, int32_t square,
                       const char *fault) {
    sb_require(work->inspector, holds, "has %s at column %d, row %d %s", what,
               square % work->site->width, work->site->height - 1 - square / work->site->width,
               fault);
}

static const char *noun_of(const sb_mark *mark) {
    static const char *const nouns[SB_ENTITY_OBJECT] = {
        "a monster", "a boss", "a drop", "a chest", "stock", "a key", "an entrance", "an exit"};
    return nouns[mark->kind];
}

static void lay_squares(const shaper *work) {
    const sb_site *site = work->site;
    for (int32_t at = 0; at < site->width * site->height; at++) {
        site->squares[at] =
            work->shape->tiles[at] == SB_TILE_FLOOR ? SB_SQUARE_OPEN : SB_SQUARE_SOLID;
    }
    for (size_t i = 0; i < work->shape->slots.count; i++) {
        const sb_door_slot *slot = &work->shape->slots.items[i];
        for (int32_t along = 0; along < slot->length; along++) {
            site->squares[doorstep(site, slot, along)] = SB_SQUARE_KEPT_CLEAR;
        }
    }
    for (size_t i = 0; i < work->room->map.marks.count; i++) {
        const sb_mark *mark = &work->room->map.marks.items[i];
        if (mark->kind == SB_ENTITY_OBJECT) {
            continue;
        }
        int32_t at = square_of_mark(site, mark);
        require_at(work, site->squares[at] != SB_SQUARE_SOLID, noun_of(mark), at,
                   "that is not on the floor. Move it off the wall.");
        require_at(work, site->squares[at] != SB_SQUARE_KEPT_CLEAR, noun_of(mark), at,
                   "that stands right behind a door. Move it, or shorten the door.");
        require_at(work, site->squares[at] != SB_SQUARE_ENTITY, noun_of(mark), at,
                   "that shares its tile with another mark. Move one of them.");
        site->squares[at] = SB_SQUARE_ENTITY;
    }
}

static void flood(const shaper *work, int32_t *queue) {
    const sb_site *site = work->site;
    const int32_t steps[] = {1, -1, site->width, -site->width};
    memset(work->reached, 0, (size_t)site->width * (size_t)site->height);
    queue[0] = doorstep(site, work->shape->slots.items, 0);
    work->reached[queue[0]] = true;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        for (size_t i = 0; i < SB_COUNT(steps); i++) {
            int32_t next = queue[head] + steps[i];
            if (!work->reached[next] && site->squares[next] < SB_SQUARE_ENTITY) {
                queue[tail++] = next;
            }
            /* A mark is reached from beside it, and is no way through. */
            work->reached[next] = true;
        }
    }
}

static void require_reach(const shaper *work) {
    for (size_t i = 0; i < work->shape->slots.count; i++) {
        const sb_door_slot *slot = &work->shape->slots.items[i];
        require_at(work, work->reached[doorstep(work->site, slot, 0)], "a door",
                   slot->y * work->site->width + slot->x,
                   "that cannot be reached from another door. Clear a way that passes no wall and "
                   "no marked entity.");
    }
    for (size_t i = 0; i < work->room->map.marks.count; i++) {
        const sb_mark *mark = &work->room->map.marks.items[i];
        int32_t at = square_of_mark(work->site, mark);
        if (mark->kind != SB_ENTITY_OBJECT) {
            require_at(work, work->reached[at], noun_of(mark), at,
                       "that cannot be reached from its doors. Clear a way that passes no wall and "
                       "no other marked entity.");
        }
    }
}

/* The first marked entrance, or else the first of the free squares nearest the middle. */
static int32_t find_center(const shaper *work) {
    const sb_site *site = work->site;
    for (size_t i = 0; i < work->room->map.marks.count; i++) {
        if (work->room->map.marks.items[i].kind == SB_ENTITY_ENTRANCE) {
            return square_of_mark(site, &work->room->map.marks.items[i]);
        }
    }
    int32_t best = 0;
    int32_t least = INT32_MAX;
    for (int32_t at = 0; at < site->width * site->height; at++) {
        int32_t across = at % site->width - site->width / 2;
        int32_t up = at / site->width - site->height / 2;
        if (site->squares[at] < SB_SQUARE_ENTITY && across * across + up * up < least) {
            best = at;
            least = across * across + up * up;
        }
    }
    return best;
}

static void finish_site(const shaper *work, uint8_t *tiles) {
    sb_site *site = work->site;
    for (int32_t at = 0; at < site->width * site->height; at++) {
        if (site->squares[at] == SB_SQUARE_OPEN && !work->reached[at]) {
            site->squares[at] = SB_SQUARE_SOLID;
            tiles[at] = SB_TILE_OBSTACLE;
        }
    }
    site->center = find_center(work);
    work->shape->center_x = site->center % site->width;
    work->shape->center_y = site->center / site->width;
    sb_site_survey(site);
    for (size_t i = 0; i < work->room->map.marks.count; i++) {
        uint8_t *square = &site->squares[square_of_mark(site, &work->room->map.marks.items[i])];
        *square = *square == SB_SQUARE_OPEN ? SB_SQUARE_KEPT_CLEAR : *square;
    }
}

static void require_centerpiece(const shaper *work, uint32_t marked) {
    uint32_t types = work->room->types;
    bool needs_boss = (types >> SB_ROOM_BOSS & 1) != 0 && (marked >> SB_ENTITY_BOSS & 1) == 0;
    bool needs_chest = (types >> SB_ROOM_TREASURE & 1) != 0 && !work->room->bare &&
                       (marked >> SB_ENTITY_CHEST & 1) == 0;
    if (needs_boss || needs_chest) {
        sb_require(
            work->inspector, sb_site_first_space(work->site) >= 0,
            "has no tile where its %s would not block the way. Mark one, or clear more floor.",
            needs_boss ? "boss" : "chest");
    }
}

static void find_grid_doors(const sb_pack_map *map, sb_room_shape *shape) {
    for (uint32_t mirror = 0; mirror < SB_MIRROR_COUNT; mirror++) {
        for (size_t i = 0; i < shape->slots.count; i++) {
            sb_door_slot slot = sb_mirror_slot(map, mirror, shape->slots.items[i]);
            bool fits = sb_patch_holds(sb_slot_patch(slot),
                                       sb_door_patch(map->width, map->height, slot.side));
            shape->grid_doors[mirror] |= (uint8_t)(fits << slot.side);
        }
    }
}

sb_status sb_shape_room(sb_inspector *inspector, const sb_pack_room *room, sb_room_scratch scratch,
                        sb_room_shape *shape, sb_room_index *index) {
    size_t area = (size_t)room->map.width * (size_t)room->map.height;
    uint8_t *tiles = SB_TAKE(inspector->arena, uint8_t, area);
    if (tiles == NULL || sb_site_create(inspector->arena, area, &index->site) != SB_OK ||
        sb_trace_outline(inspector, room, scratch, tiles, shape) != SB_OK) {
        return SB_NO_MEMORY;
    }
    index->site.width = room->map.width;
    index->site.height = room->map.height;
    shaper work = {inspector, room, shape, &index->site, scratch.marks};
    if (!inspector->has_failed) {
        lay_squares(&work);
    }
    if (!inspector->has_failed) {
        flood(&work, scratch.queue);
        require_reach(&work);
    }
    if (!inspector->has_failed) {
        finish_site(&work, tiles);
        require_centerpiece(&work, index->marked);
        find_grid_doors(&room->map, shape);
    }
    return SB_OK;
}
