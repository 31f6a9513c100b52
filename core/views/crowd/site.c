#include "views/crowd/site.h"

#include <seedbed/tiles.h>

site_bounds sb_tile_crowd_site_bounds(const sb_generator *generator, const void *base) {
    site_bounds bounds = {0};
    bounds.work = generator->tiles->bounds(base, &bounds.floor);
    bounds.cells = bounds.floor.tiles + 2 * (bounds.floor.width + bounds.floor.height) + 4;
    bounds.open_cells = sb_min_double(bounds.floor.room_tiles, bounds.floor.tiles);
    return bounds;
}

static cell_area area_of_patch(sb_patch patch) {
    return (cell_area){patch.x + 1, patch.y + 1, patch.width, patch.height};
}

static bool is_shut(sb_door_kind kind, sb_shut_doors shut) {
    return (kind == SB_DOOR_LOCKED && (shut == SB_SHUT_LOCKED || shut == SB_SHUT_BOTH)) ||
           (kind == SB_DOOR_SECRET && (shut == SB_SHUT_SECRET || shut == SB_SHUT_BOTH));
}

static void lay_cells(const sb_floor *floor, sb_shut_doors shut, sb_walk_grid *grid) {
    for (int32_t y = 0; y < floor->height; y++) {
        const uint8_t *tiles = floor->tiles + y * floor->width;
        uint8_t *cells = grid->cells + (y + 1) * grid->width + 1;
        for (int32_t x = 0; x < floor->width; x++) {
            cells[x] = (uint8_t)((sb_tile_is_walkable(tiles[x]) ? 0 : SB_CELL_SOLID) |
                                 (tiles[x] == SB_TILE_DOOR ? SB_CELL_DOOR : 0));
        }
    }
    for (size_t i = 0; i < floor->doors.count; i++) {
        const sb_floor_door *door = &floor->doors.items[i];
        cell_area area = area_of_patch(door->area);
        for (int32_t z = area.z; is_shut(door->kind, shut) && z < area.z + area.depth; z++) {
            memset(grid->cells + z * grid->width + area.x, SB_CELL_SOLID | SB_CELL_DOOR,
                   (size_t)area.width);
        }
    }
}

static sb_text text_or_nothing(const char *string) {
    return string == NULL ? (sb_text){0} : sb_text_of(string);
}

/* A map's object keeps its whole rectangle. */
static site_mark mark_of_entity(const sb_floor *floor, const sb_entity *entity) {
    const sb_mark *marked = entity->mark;
    bool has_area = marked != NULL && floor->map != NULL;
    return (site_mark){
        .kind = sb_text_of(sb_entity_kind_name(entity->kind)),
        .type = text_or_nothing(marked == NULL ? NULL : marked->type),
        .name = text_or_nothing(entity->name),
        .area = area_of_patch(has_area ? marked->area : (sb_patch){entity->x, entity->y, 1, 1})};
}

/* A room is of the kind "room", and is called "shop_room" and so on. */
static site_mark mark_of_room(const sb_floor_room *room) {
    static const char *const names[SB_ROOM_TYPE_COUNT] = {
        [SB_ROOM_START] = "start_room", [SB_ROOM_NORMAL] = "normal_room",
        [SB_ROOM_BOSS] = "boss_room",   [SB_ROOM_TREASURE] = "treasure_room",
        [SB_ROOM_SHOP] = "shop_room",   [SB_ROOM_SECRET] = "secret_room"};
    return (site_mark){.kind = sb_text_of("room"),
                       .name = sb_text_of(names[room->type]),
                       .area = area_grown(area_of_patch(room->area), -1)};
}

static sb_status gather_marks(const sb_floor *floor, sb_arena *arena, crowd_site *site) {
    site_mark *marks = SB_TAKE(arena, site_mark, floor->rooms.count + floor->entities.count + 1);
    if (marks == NULL) {
        return SB_NO_MEMORY;
    }
    site->marks.items = marks;
    for (size_t i = 0; i < floor->rooms.count; i++) {
        marks[site->marks.count++] = mark_of_room(&floor->rooms.items[i]);
    }
    for (size_t i = 0; i < floor->entities.count; i++) {
        marks[site->marks.count++] = mark_of_entity(floor, &floor->entities.items[i]);
    }
    return SB_OK;
}

static sb_status survey(const sb_floor *floor, sb_shut_doors shut, sb_arena *arena,
                        crowd_site *site) {
    sb_status status = sb_walk_grid_create(floor->width, floor->height, arena, &site->grid);
    if (status != SB_OK) {
        return status;
    }
    lay_cells(floor, shut, &site->grid);
    if (floor->start != SB_NO_ID) {
        const sb_floor_room *start = &floor->rooms.items[floor->start];
        site->start = (start->center_y + 1) * site->grid.width + start->center_x + 1;
    }
    status = sb_walk_grid_survey(&site->grid, arena);
    return status == SB_OK ? gather_marks(floor, arena, site) : status;
}

sb_status sb_tile_crowd_build_scene(const sb_generator *generator, const void *base,
                                    const sb_tile_crowd_params *own, sb_context *context,
                                    crowd_scene *out) {
    sb_floor *floor = SB_NEW(context->arena, sb_floor, 1);
    sb_tile_origin origin = {0, 0};
    sb_status status =
        floor == NULL ? SB_NO_MEMORY : generator->tiles->floor(base, context, floor, &origin);
    crowd_site site = {.floor = floor,
                       .origin_x = origin.x - 1,
                       .origin_z = origin.y - 1,
                       .seeded = generator->tiles->seeded};
    status = status == SB_OK ? survey(floor, own->shut, context->arena, &site) : status;
    sb_text seed = sb_request_seed(&(sb_request){.generator = generator, .params = (void *)base});
    return status == SB_OK ? sb_tile_crowd_set_scene(&site, seed, own, context, out) : status;
}
