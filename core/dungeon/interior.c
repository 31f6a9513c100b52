/* Furnishing: each room gets its tiles, from a pack or a pattern of obstacles, and its entities. */
#include "dungeon/interior.h"

#include "base/order.h"
#include "dungeon/build.h"
#include "dungeon/plan.h"
#include "dungeon/templates.h"
#include "kit/floor/furnish.h"

#include <stdlib.h>

typedef struct workshop {
    sb_dungeon *dungeon;
    sb_seed seed;
    sb_interior interior;
    sb_templates templates;
    sb_furnisher furnisher;
} workshop;

/* A doorway is the middle of a side, door or not, so that a new door moves nothing in the room. So
 * one survey serves all built-in rooms. */
static void survey(const sb_site *site) {
    for (int32_t y = 1; y < site->height - 1; y++) {
        int32_t off_y = abs(2 * y + 1 - site->height) / 2;
        int32_t inset_y = sb_door_first(site->height) - off_y;
        bool is_middle_row = off_y <= (site->height - 3) / 6;
        for (int32_t x = 1; x < site->width - 1; x++) {
            int32_t off_x = abs(2 * x + 1 - site->width) / 2;
            int32_t inset_x = sb_door_first(site->width) - off_x;
            sb_site_describe(site, y * site->width + x, sb_min(off_x + inset_y, off_y + inset_x),
                             is_middle_row && off_x <= site->width / 6,
                             sb_min(inset_x, inset_y) == 1);
        }
    }
}

static void fill(uint8_t *tiles, int32_t width, sb_patch patch, sb_room_tile tile) {
    for (int32_t y = patch.y; y < patch.y + patch.height; y++) {
        memset(tiles + y * width + patch.x, (int)tile, (size_t)patch.width);
    }
}

static void draw_built_in(workshop *shop, sb_dungeon_room *room, sb_seed seed, uint8_t *tiles) {
    sb_interior_place_obstacles(&shop->interior, room->type,
                                sb_stream(seed, "dungeon/obstacles", 0));
    const uint8_t *squares = shop->interior.site.squares;
    int32_t width = shop->dungeon->room_width;
    int32_t height = shop->dungeon->room_height;
    memset(tiles, SB_TILE_WALL, (size_t)width * (size_t)height);
    for (int32_t y = 1; y < height - 1; y++) {
        for (int32_t at = y * width + 1; at < (y + 1) * width - 1; at++) {
            tiles[at] = squares[at] == SB_SQUARE_SOLID ? SB_TILE_OBSTACLE : SB_TILE_FLOOR;
        }
    }
    room->design->center_x = width / 2;
    room->design->center_y = height / 2;
}

/* A designer's wall may be thick. Behind the door it becomes floor. */
static void cut_through(const sb_pack_map *map, sb_door_slot slot, uint8_t *tiles) {
    sb_patch row = sb_door_patch(map->width, map->height, slot.side);
    if (!sb_patch_holds(sb_slot_patch(slot), row)) {
        return;
    }
    for (int32_t inward = 1; inward < slot.depth; inward++) {
        row.x -= sb_side_x(slot.side);
        row.y -= sb_side_y(slot.side);
        fill(tiles, map->width, row, SB_TILE_FLOOR);
    }
}

static void draw_template(const sb_pack *pack, sb_dungeon_room *room, uint8_t *tiles) {
    const sb_pack_map *map = &room->design->source->map;
    const sb_room_shape *shape = sb_room_shape_of(pack, room->design->source);
    for (int32_t y = 0; y < map->height; y++) {
        const uint8_t *from = shape->tiles + sb_mirror_y(map, room->design->mirror, y) * map->width;
        uint8_t *to = memcpy(tiles + y * map->width, from, (size_t)map->width);
        for (int32_t x = 0; (room->design->mirror & SB_MIRROR_X) != 0 && x < map->width; x++) {
            to[x] = from[map->width - 1 - x];
        }
    }
    for (size_t i = 0; i < shape->slots.count; i++) {
        sb_door_slot slot = sb_mirror_slot(map, room->design->mirror, shape->slots.items[i]);
        if (room->doors[slot.side] != SB_DUNGEON_NONE) {
            cut_through(map, slot, tiles);
        }
    }
    room->design->center_x = sb_mirror_x(map, room->design->mirror, shape->center_x);
    room->design->center_y = sb_mirror_y(map, room->design->mirror, shape->center_y);
}

static sb_status draw_room(workshop *shop, sb_dungeon_room *room, sb_seed seed) {
    int32_t width = shop->dungeon->room_width;
    int32_t height = shop->dungeon->room_height;
    uint8_t *tiles = SB_TAKE(shop->furnisher.arena, uint8_t, width * height);
    room->design = SB_NEW(shop->furnisher.arena, sb_dungeon_design, 1);
    if (tiles == NULL || room->design == NULL) {
        return SB_NO_MEMORY;
    }
    if (sb_templates_choose(&shop->templates, seed, room)) {
        draw_template(shop->furnisher.pack, room, tiles);
    } else {
        draw_built_in(shop, room, seed, tiles);
    }
    for (sb_room_side side = 0; side < SB_SIDE_COUNT; side++) {
        if (room->doors[side] != SB_DUNGEON_NONE) {
            fill(tiles, width, sb_door_patch(width, height, side), SB_TILE_DOOR);
        }
    }
    room->tiles = tiles;
    return SB_OK;
}

static sb_status furnish_room(workshop *shop, int32_t id) {
    sb_dungeon_room *room = &shop->dungeon->rooms[id];
    sb_furnisher *furnisher = &shop->furnisher;
    /* Keyed by its cell, since the ids of secret rooms shift with the number of treasure rooms. */
    uint64_t cell = (uint64_t)(uint32_t)room->y << 32 | (uint32_t)room->x;
    sb_seed seed = sb_subseed(shop->seed, "dungeon/room", cell);
    if (draw_room(shop, room, seed) != SB_OK) {
        return SB_NO_MEMORY;
    }
    sb_floor_room subject = sb_dungeon_floor_room(room, (sb_patch){0});
    sb_furnish_order order = {
        .id = id, .room = &subject, .site = &shop->interior.site, .seed = seed};
    sb_status status = sb_furnish_room(furnisher, &order);
    sb_entity *entities = SB_TAKE(furnisher->arena, sb_entity, furnisher->entity_count);
    if (status != SB_OK || entities == NULL) {
        return SB_NO_MEMORY;
    }
    room->entity_count = furnisher->entity_count;
    room->entities =
        memcpy(entities, furnisher->entities, (size_t)room->entity_count * sizeof *entities);
    return SB_OK;
}

static sb_status create_interior(int32_t width, int32_t height, sb_arena *arena, sb_interior *out) {
    size_t area = (size_t)width * (size_t)height;
    out->reached = SB_TAKE(arena, uint8_t, area);
    out->queue = SB_TAKE(arena, uint16_t, area);
    if (out->reached == NULL || out->queue == NULL ||
        sb_site_create(arena, area, &out->site) != SB_OK) {
        return SB_NO_MEMORY;
    }
    out->site.width = width;
    out->site.height = height;
    out->site.center = height / 2 * width + width / 2;
    survey(&out->site);
    return SB_OK;
}

sb_status sb_dungeon_furnish(const sb_dungeon_params *params, sb_context *context,
                             sb_dungeon *dungeon) {
    sb_arena *arena = context->arena;
    workshop shop = {.dungeon = dungeon, .seed = sb_floor_seed(params->seed, params->floor)};
    sb_furnish_plan plan = {.pack = params->pack.content,
                            .seed = params->seed,
                            .floor = params->floor,
                            .treasure_rooms = params->treasure_rooms,
                            .most_width = params->room_width,
                            .most_height = params->room_height};
    if (create_interior(params->room_width, params->room_height, arena, &shop.interior) != SB_OK ||
        sb_templates_create(params, arena, &shop.templates) != SB_OK ||
        sb_furnisher_create(&plan, arena, &shop.furnisher) != SB_OK) {
        return SB_NO_MEMORY;
    }
    double room_work = sb_interior_work(params);
    sb_status status = SB_OK;
    for (int32_t id = 0; id < dungeon->room_count && status == SB_OK; id++) {
        status = furnish_room(&shop, id);
        status = status == SB_OK ? sb_step(context, room_work) : status;
    }
    return status;
}

int32_t sb_interior_most_entities(const sb_dungeon_params *params) {
    return sb_furnish_most_entities(params->pack.content, params->room_width, params->room_height) -
           SB_STAIRS;
}

double sb_interior_work(const sb_dungeon_params *params) {
    return 1100 + 15.0 * params->room_width * params->room_height;
}
