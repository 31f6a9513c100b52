/* Furnishing a whole floor, whose rooms may have any shape. */
#include "base/order.h"
#include "kit/floor/furnish.h"

#include <assert.h>

sb_status sb_furnish_check(const sb_pack *pack, int32_t floor, sb_problems *problems) {
    if (pack == NULL || pack->bosses.count == 0) {
        return SB_OK;
    }
    for (size_t i = 0; i < pack->bosses.count; i++) {
        if (pack->bosses.items[i].weight > 0 && sb_floor_in(pack->bosses.items[i].floors, floor)) {
            return SB_OK;
        }
    }
    return sb_report(problems, SB_IMPOSSIBLE, "floor",
                     "The pack has no boss for floor %d. Ask for another floor, or widen a boss's "
                     "min_floor and max_floor.",
                     floor);
}

static bool owns(const sb_floor *floor, int32_t id, size_t at) {
    return floor->tiles[at] == SB_TILE_FLOOR && floor->owners[at] == id;
}

/* Of a tile that is not on the floor's edge. */
static sb_square square_of(const sb_floor *floor, int32_t id, size_t at) {
    if (!owns(floor, id, at)) {
        return SB_SQUARE_SOLID;
    }
    size_t up = (size_t)floor->width;
    const size_t sides[] = {at + 1, at - 1, at + up, at - up};
    bool is_doorstep = false;
    for (size_t i = 0; i < SB_COUNT(sides); i++) {
        is_doorstep |= sb_tile_is_walkable(floor->tiles[sides[i]]) && !owns(floor, id, sides[i]);
    }
    return is_doorstep ? SB_SQUARE_KEPT_CLEAR : SB_SQUARE_OPEN;
}

static void read_site(const sb_floor *floor, int32_t id, sb_site *site) {
    const sb_floor_room *room = &floor->rooms.items[id];
    sb_patch area = room->area;
    site->width = area.width;
    site->height = area.height;
    site->center = (room->center_y - area.y) * area.width + room->center_x - area.x;
    memset(site->squares, SB_SQUARE_SOLID, (size_t)area.width * (size_t)area.height);
    for (int32_t y = 1; y < area.height - 1; y++) {
        size_t row = (size_t)(area.y + y) * (size_t)floor->width + (size_t)area.x;
        for (int32_t x = 1; x < area.width - 1; x++) {
            site->squares[y * area.width + x] = (uint8_t)square_of(floor, id, row + (size_t)x);
        }
    }
    assert(site->squares[site->center] != SB_SQUARE_SOLID);
    sb_site_survey(site);
}

/* Of equally far rooms, the last. */
static int32_t exit_room(const sb_floor *floor) {
    if (floor->boss != SB_NO_ID) {
        return floor->boss;
    }
    size_t farthest = 0;
    for (size_t id = 1; id < floor->rooms.count; id++) {
        if (floor->rooms.items[id].distance >= floor->rooms.items[farthest].distance) {
            farthest = id;
        }
    }
    return (int32_t)farthest;
}

static sb_furnish_plan plan_of(const sb_floor *floor) {
    sb_furnish_plan plan = {
        .pack = floor->pack.content, .seed = floor->seed, .floor = floor->number};
    for (size_t id = 0; id < floor->rooms.count; id++) {
        const sb_floor_room *room = &floor->rooms.items[id];
        plan.treasure_rooms += room->type == SB_ROOM_TREASURE;
        plan.most_width = sb_max(plan.most_width, room->area.width);
        plan.most_height = sb_max(plan.most_height, room->area.height);
    }
    return plan;
}

typedef struct entity_list {
    sb_entity *items;
    size_t count, capacity;
} entity_list;

static sb_status append_room(entity_list *list, const sb_furnisher *furnisher, sb_patch area) {
    size_t count = (size_t)furnisher->entity_count;
    if (list->count + count > list->capacity) {
        list->capacity = 2 * (list->count + count);
        sb_entity *larger = SB_TAKE(furnisher->arena, sb_entity, list->capacity);
        if (larger == NULL) {
            return SB_NO_MEMORY;
        }
        list->items = memcpy(larger, list->items, list->count * sizeof *larger);
    }
    for (size_t i = 0; i < count; i++) {
        sb_entity *entity = &list->items[list->count++];
        *entity = furnisher->entities[i];
        entity->x += area.x;
        entity->y += area.y;
    }
    return SB_OK;
}

static double room_work(double tiles) { return 900 + 20 * tiles; }

sb_status sb_floor_furnish(sb_floor *floor, sb_seed streams, sb_context *context) {
    enum { USUAL_ENTITIES = 6 };
    sb_arena *arena = context->arena;
    sb_furnish_plan plan = plan_of(floor);
    sb_furnisher furnisher;
    sb_site site;
    entity_list list = {.capacity = USUAL_ENTITIES * floor->rooms.count};
    list.items = SB_TAKE(arena, sb_entity, list.capacity);
    if (list.items == NULL || sb_furnisher_create(&plan, arena, &furnisher) != SB_OK ||
        sb_site_create(arena, (size_t)plan.most_width * (size_t)plan.most_height, &site) != SB_OK) {
        return SB_NO_MEMORY;
    }
    int32_t last = exit_room(floor);
    sb_status status = SB_OK;
    for (int32_t id = 0; id < (int32_t)floor->rooms.count && status == SB_OK; id++) {
        const sb_floor_room *room = &floor->rooms.items[id];
        sb_furnish_order order = {.id = id,
                                  .room = room,
                                  .site = &site,
                                  .seed = sb_subseed(streams, "floor/room", (uint64_t)id),
                                  .has_entrance = floor->has_stairs && id == floor->start,
                                  .has_exit = floor->has_stairs && id == last};
        if (room->source == NULL) {
            read_site(floor, id, &site);
        }
        status = sb_furnish_room(&furnisher, &order);
        if (status == SB_OK) {
            status = append_room(&list, &furnisher, room->area);
        }
        if (status == SB_OK) {
            status = sb_step(context, room_work(room->area.width * room->area.height));
        }
    }
    floor->entities.items = list.items;
    floor->entities.count = list.count;
    return status;
}

double sb_furnish_pack_work(const sb_pack *pack, double rooms) {
    if (pack == NULL) {
        return 0;
    }
    const sb_pack_index *index = pack->index;
    double entries = (double)(pack->monsters.count + pack->bosses.count + pack->drops.count);
    double items = (double)pack->items.count;
    double item_draws = 2 + sb_max(pack->rules.max_wares, index->most_marks);
    double per_room = 60 * SB_MOST_MONSTERS + 3 * items * item_draws + index->most_room_load.work;
    return 2 * entries + 20 * items + rooms * per_room;
}

double sb_furnish_work(const sb_floor_bounds *bounds) {
    return bounds->rooms * room_work(0) + room_work(bounds->room_tiles) +
           sb_furnish_pack_work(bounds->pack, bounds->rooms);
}
