/* The dungeon as a picture: a diagram of its plan, or its tiles if it has interiors and they are
 * large enough to see. Keys and their locks share a colour and a number in both. */
#include "dungeon/build.h"
#include "dungeon/emblems.h"
#include "dungeon/extent.h"
#include "dungeon/interior.h"
#include "dungeon/outputs.h"

#include <string.h>

/* In pixels. */
enum {
    MOST_MAP = 2048,
    LEAST_MAP_WIDTH = 480, /* What the legend needs to fit on LEGEND_LINES. */
    MARGIN = 24,
    MOST_CELL = 96,
    LEAST_CELL_FOR_ICONS = 20,
    MOST_TILE = 16,
    LEAST_TILE = 2,
    MOST_LOCK = 28,
    LEAST_TILE_FOR_PRICES = 12,
    LEGEND_LINES = 2,
    HALO_RADIUS = 14
};

enum { PASSAGE = 0x8A94B0 };

typedef struct view {
    sb_image *image;
    const sb_dungeon *dungeon;
    sb_extent extent;
    int32_t tile;  /* Pixels a side, or 0 for the diagram. */
    sb_point cell; /* Under a pixel when the plan is longer than the picture. */
    sb_point origin;
} view;

static sb_point centre_of(const view *map, const sb_dungeon_room *room) {
    return (sb_point){map->origin.x + (room->x - map->extent.left + 0.5) * map->cell.x,
                      map->origin.y + (map->extent.top - room->y + 0.5) * map->cell.y};
}

static sb_point middle_of(const view *map, const sb_dungeon_door *door) {
    sb_point a = centre_of(map, &map->dungeon->rooms[door->a]);
    sb_point b = centre_of(map, &map->dungeon->rooms[door->b]);
    return (sb_point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static void draw_passage(const view *map, const sb_dungeon_door *door) {
    bool across = map->dungeon->rooms[door->a].y == map->dungeon->rooms[door->b].y;
    sb_point middle = middle_of(map, door);
    double cell = map->cell.x;
    if (door->kind == SB_DOOR_SECRET) {
        for (int dot = -1; dot <= 1; dot++) {
            double shift = dot * cell / 9;
            sb_point at = {middle.x + (across ? shift : 0), middle.y + (across ? 0 : shift)};
            sb_draw_disc(map->image, at, cell / 26, sb_rgb(sb_room_color(SB_ROOM_SECRET)));
        }
        return;
    }
    double width = cell / 7;
    sb_draw_box(map->image, sb_box_at(middle, across ? cell : width, across ? width : cell),
                sb_rgb(door->kind == SB_DOOR_LOCKED ? sb_key_color(door->key) : PASSAGE));
}

/* Picks out one room among thousands. */
static void draw_halo(const view *map, const sb_dungeon_room *room) {
    sb_draw_ring(map->image, centre_of(map, room), HALO_RADIUS, HALO_RADIUS / 3.0,
                 sb_rgb(sb_room_color(room->type)));
}

static void draw_diagram(const view *map) {
    const sb_dungeon *dungeon = map->dungeon;
    double cell = map->cell.x;
    bool has_icons = cell >= LEAST_CELL_FOR_ICONS;
    for (int32_t i = 0; i < dungeon->door_count; i++) {
        draw_passage(map, &dungeon->doors[i]);
    }
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        const sb_dungeon_room *room = &dungeon->rooms[id];
        sb_point centre = centre_of(map, room);
        bool has_key = room->key != SB_DUNGEON_NONE;
        /* An emblem and a key share the room, one over the other. */
        double shift = has_key && room->type != SB_ROOM_NORMAL ? cell / 7 : 0;
        double emblem = cell * (shift > 0 ? 0.3 : 0.44);
        sb_draw_room(map->image, room->type, centre, cell * 0.64,
                     (sb_point){centre.x, centre.y - shift}, has_icons ? emblem : 0);
        if (has_key && has_icons) {
            sb_draw_key(map->image, (sb_point){centre.x, centre.y + shift}, cell / 4, room->key);
        } else if (has_key) {
            sb_draw_disc(map->image, centre, cell / 5, sb_rgb(sb_key_color(room->key)));
        }
    }
    if (!has_icons) {
        draw_halo(map, &dungeon->rooms[dungeon->start]);
        draw_halo(map, &dungeon->rooms[dungeon->boss]);
    }
}

static void copy_tile(const view *map, const sb_image *sheet, sb_sprite sprite, int32_t x,
                      int32_t y) {
    int32_t index = (int32_t)sprite - 1;
    int32_t columns = sb_dungeon_tile_set.columns;
    const sb_color *from =
        sheet->pixels + (index / columns * sheet->width + index % columns) * map->tile;
    sb_color *to = map->image->pixels + y * map->image->width + x;
    for (int32_t row = 0; row < map->tile; row++) {
        memcpy(to + row * map->image->width, from + row * sheet->width,
               (size_t)map->tile * sizeof *to);
    }
}

static sb_point centre_of_tile(const view *map, const sb_dungeon_room *room, int32_t x, int32_t y) {
    sb_point centre = centre_of(map, room);
    return (sb_point){centre.x - map->cell.x / 2 + (x + 0.5) * map->tile,
                      centre.y + map->cell.y / 2 - (y + 0.5) * map->tile};
}

/* Of a padlock over the tiles. In a large room it stays readable however small the tiles are. */
static double lock_size(const view *map) {
    int32_t shorter_side = (int32_t)(map->cell.x < map->cell.y ? map->cell.x : map->cell.y);
    return sb_max(map->tile * MOST_LOCK / MOST_TILE, sb_min(MOST_LOCK, shorter_side / 4));
}

static void draw_entity(const view *map, const sb_dungeon_room *room,
                        const sb_dungeon_entity *entity) {
    sb_point centre = centre_of_tile(map, room, entity->x, entity->y);
    double tile = map->tile;
    if (entity->kind == SB_ENTITY_KEY) {
        sb_draw_key(map->image, centre, lock_size(map) * 0.7, entity->key);
        return;
    }
    sb_draw_icon(map->image, sb_sprite_of_entity(entity), centre,
                 entity->kind == SB_ENTITY_BOSS ? 2 * tile : tile, SB_BRASS);
    if (entity->kind == SB_ENTITY_STOCK && map->tile >= LEAST_TILE_FOR_PRICES) {
        sb_draw_number(map->image, (sb_point){centre.x, centre.y + tile * 0.8},
                       (sb_point){2 * tile, SB_GLYPH_HEIGHT}, entity->price, SB_BRASS);
    }
}

static void draw_tiles(const view *map, const sb_image *sheet, const sb_dungeon_room *room) {
    const sb_dungeon *dungeon = map->dungeon;
    sb_box area = sb_box_at(centre_of(map, room), map->cell.x, map->cell.y);
    for (int32_t y = 0; y < dungeon->room_height; y++) {
        for (int32_t x = 0; x < dungeon->room_width; x++) {
            sb_sprite sprite = sb_sprite_of_tile(dungeon, room, x, y);
            /* One large padlock will stand for the small ones. */
            copy_tile(map, sheet,
                      sprite == SB_SPRITE_DOOR + SB_DOOR_LOCKED ? SB_SPRITE_DOOR : sprite,
                      area.x + x * map->tile, area.y + area.height - (y + 1) * map->tile);
        }
    }
}

static void draw_entities(const view *map, const sb_dungeon_room *room) {
    if (room->type == SB_ROOM_START) {
        sb_draw_icon(map->image, SB_SPRITE_START, centre_of(map, room), 2.0 * map->tile, SB_BRASS);
    }
    for (int32_t i = 0; i < room->entity_count; i++) {
        draw_entity(map, room, &room->entities[i]);
    }
}

static void draw_locks(const view *map) {
    if (map->tile == 0 && map->cell.x < LEAST_CELL_FOR_ICONS) {
        return; /* The colour of their passages shows them. */
    }
    double size = map->tile > 0 ? lock_size(map) : map->cell.x * 0.28;
    for (int32_t i = 0; i < map->dungeon->door_count; i++) {
        const sb_dungeon_door *door = &map->dungeon->doors[i];
        if (door->kind == SB_DOOR_LOCKED) {
            sb_draw_lock(map->image, middle_of(map, door), size, door->key);
        }
    }
}

static view fit_view(const sb_dungeon_params *params, const sb_dungeon *dungeon, sb_image *image) {
    view map = {.image = image, .dungeon = dungeon, .extent = sb_extent_of(dungeon)};
    int32_t longest_tiles =
        sb_max(map.extent.columns * dungeon->room_width, map.extent.rows * dungeon->room_height);
    if (params->interiors && longest_tiles * LEAST_TILE <= MOST_MAP) {
        map.tile = sb_min(MOST_TILE, MOST_MAP / longest_tiles);
        map.cell = (sb_point){map.tile * dungeon->room_width, map.tile * dungeon->room_height};
    } else {
        int32_t longest = sb_max(map.extent.columns, map.extent.rows);
        int32_t whole = sb_min(MOST_CELL, MOST_MAP / longest);
        map.cell.x = map.cell.y = whole > 0 ? whole : (double)MOST_MAP / longest;
    }
    return map;
}

static sb_status draw_interiors(const view *map, const sb_dungeon_params *params, sb_arena *arena,
                                sb_dungeon *dungeon) {
    sb_image sheet;
    if (sb_dungeon_furnish(params, arena, dungeon) != SB_OK ||
        sb_draw_sprite_sheet(arena, map->tile, &sheet) != SB_OK) {
        return SB_NO_MEMORY;
    }
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        draw_tiles(map, &sheet, &dungeon->rooms[id]);
    }
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        draw_entities(map, &dungeon->rooms[id]);
    }
    return SB_OK;
}

sb_status sb_dungeon_picture(const void *params, sb_context *context, sb_image *out) {
    sb_dungeon dungeon;
    sb_status status = sb_dungeon_build_plan(params, context->arena, &dungeon);
    if (status != SB_OK) {
        return status;
    }
    view map = fit_view(params, &dungeon, out);
    int32_t map_width = (int32_t)(map.extent.columns * map.cell.x);
    int32_t width = sb_max(map_width, LEAST_MAP_WIDTH);
    int32_t legend_top = MARGIN + (int32_t)(map.extent.rows * map.cell.y) + MARGIN / 2;
    int32_t left = MARGIN + (width - map_width) / 2;
    map.origin = (sb_point){left, MARGIN};
    status = sb_canvas_create(context->arena, width + 2 * MARGIN,
                              legend_top + sb_draw_legend(NULL, params, 0, 0, width) + MARGIN,
                              sb_rgb(SB_BACKDROP), out);
    if (status == SB_OK && map.tile > 0) {
        status = draw_interiors(&map, params, context->arena, &dungeon);
    } else if (status == SB_OK) {
        draw_diagram(&map);
    }
    if (status == SB_OK) {
        draw_locks(&map);
        sb_draw_legend(out, params, MARGIN, legend_top, width);
    }
    return status;
}

sb_cost sb_dungeon_picture_cost(const sb_dungeon_params *params) {
    int32_t tile = params->interiors ? MOST_TILE : 0;
    int32_t cell_width = sb_max(MOST_CELL, tile * params->room_width);
    int32_t cell_height = sb_max(MOST_CELL, tile * params->room_height);
    int32_t span = sb_dungeon_most_span(params);
    int32_t pixels = 0;
    /* More columns than fill the picture would only take from the rows. */
    for (int32_t columns = 1; columns < span && (columns - 1) * cell_width < MOST_MAP; columns++) {
        int32_t width = sb_max(LEAST_MAP_WIDTH, sb_min(MOST_MAP, columns * cell_width));
        int32_t height = sb_min(MOST_MAP, (span - columns) * cell_height);
        pixels = sb_max(pixels, (width + 2 * MARGIN) *
                                    (height + 3 * MARGIN + LEGEND_LINES * SB_LEGEND_LINE));
    }
    sb_dungeon_params plan = *params;
    plan.interiors = false;
    double rooms = sb_dungeon_room_total(params);
    double most_furnished = (double)MOST_MAP * MOST_MAP /
                            (LEAST_TILE * LEAST_TILE * params->room_width * params->room_height);
    double furnished = !params->interiors ? 0 : rooms < most_furnished ? rooms : most_furnished;
    return (sb_cost){100000 + sb_dungeon_build_work(&plan) + 2.5 * pixels + 1000 * rooms +
                         furnished * (2 * sb_interior_work(params) + 10000),
                     4.0 * pixels};
}
