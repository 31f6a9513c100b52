/* The dungeon as a picture: a diagram of its plan, or its tiles if it has interiors and they are
 * large enough to see. Keys and their locks share a colour and a number in both. */
#include "dungeon/build.h"
#include "dungeon/extent.h"
#include "dungeon/interior.h"
#include "dungeon/outputs.h"
#include "kit/floor/outputs.h"

/* In pixels. */
enum { MOST_CELL = 96, LEAST_CELL_FOR_ICONS = 20, LEAST_TILE = 2, HALO_RADIUS = 14 };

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

/* Where there is no space for padlocks, the colour of their passages shows them. */
static void draw_locks(const view *map) {
    for (int32_t i = 0; map->cell.x >= LEAST_CELL_FOR_ICONS && i < map->dungeon->door_count; i++) {
        const sb_dungeon_door *door = &map->dungeon->doors[i];
        if (door->kind == SB_DOOR_LOCKED) {
            sb_draw_lock(map->image, middle_of(map, door), map->cell.x * 0.28, door->key);
        }
    }
}

static view fit_view(const sb_dungeon_params *params, const sb_dungeon *dungeon, sb_image *image) {
    view map = {.image = image, .dungeon = dungeon, .extent = sb_extent_of(dungeon)};
    int32_t longest_tiles =
        sb_max(map.extent.columns * dungeon->room_width, map.extent.rows * dungeon->room_height);
    if (params->interiors && longest_tiles * LEAST_TILE <= SB_MOST_PLAN) {
        map.tile = sb_min(SB_MOST_TILE, SB_MOST_PLAN / longest_tiles);
        map.cell = (sb_point){map.tile * dungeon->room_width, map.tile * dungeon->room_height};
    } else {
        int32_t longest = sb_max(map.extent.columns, map.extent.rows);
        int32_t whole = sb_min(MOST_CELL, SB_MOST_PLAN / longest);
        map.cell.x = map.cell.y = whole > 0 ? whole : (double)SB_MOST_PLAN / longest;
    }
    return map;
}

static sb_status draw_interiors(const view *map, const sb_dungeon_params *params,
                                sb_context *context, sb_dungeon *dungeon) {
    sb_floor floor;
    sb_floor_view tiles = {.image = map->image,
                           .origin = map->origin,
                           .tile = map->tile,
                           .room_size = sb_min(params->room_width, params->room_height)};
    sb_status status = sb_dungeon_furnish(params, context, dungeon);
    status = status == SB_OK ? sb_dungeon_join(params, dungeon, context->arena, &floor) : status;
    return status == SB_OK ? sb_floor_draw(&floor, &tiles, context->arena) : status;
}

static sb_legend legend_of(const sb_dungeon_params *params) {
    return (sb_legend){.types = {[SB_ROOM_START] = true,
                                 [SB_ROOM_BOSS] = true,
                                 [SB_ROOM_TREASURE] = params->treasure_rooms > 0,
                                 [SB_ROOM_SHOP] = params->shops > 0,
                                 [SB_ROOM_SECRET] = params->secret_rooms > 0},
                       .locks = params->locks > 0};
}

static sb_status draw_built_in(const sb_dungeon_params *params, sb_context *context,
                               sb_image *out) {
    sb_dungeon dungeon;
    sb_status status = sb_dungeon_build_plan(params, context->arena, &dungeon);
    if (status != SB_OK) {
        return status;
    }
    view map = fit_view(params, &dungeon, out);
    sb_legend legend = legend_of(params);
    int32_t width = (int32_t)(map.extent.columns * map.cell.x);
    int32_t height = (int32_t)(map.extent.rows * map.cell.y);
    status = sb_plan_page(context->arena, &legend, width, height, out, &map.origin);
    if (status == SB_OK && map.tile > 0) {
        status = draw_interiors(&map, params, context, &dungeon);
    } else if (status == SB_OK) {
        draw_diagram(&map);
        draw_locks(&map);
    }
    if (status == SB_OK) {
        sb_plan_page_finish(out, &legend, height);
    }
    return status;
}

static bool has_own_art(const sb_dungeon_params *params) {
    return params->interiors && sb_theme_of(params->pack.content) != NULL;
}

sb_status sb_dungeon_picture(const void *given, sb_context *context, sb_image *out) {
    const sb_dungeon_params *params = given;
    if (!has_own_art(params)) {
        return draw_built_in(params, context, out);
    }
    sb_floor floor;
    sb_status status = sb_dungeon_floor(params, context, &floor, NULL);
    return status == SB_OK ? sb_floor_picture(&floor, context, out) : status;
}

sb_cost sb_dungeon_picture_cost(const sb_dungeon_params *params) {
    if (has_own_art(params)) {
        return sb_dungeon_floor_cost(params, SB_FORMAT_PNG);
    }
    int32_t tile = params->interiors ? SB_MOST_TILE : 0;
    int32_t cell_width = sb_max(MOST_CELL, tile * params->room_width);
    int32_t cell_height = sb_max(MOST_CELL, tile * params->room_height);
    int32_t span = sb_dungeon_most_span(params);
    double pixels = 0;
    /* More columns than fill the picture would only take from the rows. */
    for (int32_t columns = 1; columns < span && (columns - 1) * cell_width < SB_MOST_PLAN;
         columns++) {
        int32_t width = sb_min(SB_MOST_PLAN, columns * cell_width);
        int32_t height = sb_min(SB_MOST_PLAN, (span - columns) * cell_height);
        pixels = sb_max_double(pixels, sb_plan_page_pixels(width, height));
    }
    sb_dungeon_params plan = *params;
    plan.interiors = false;
    double rooms = sb_dungeon_room_total(params);
    double most_furnished = (double)SB_MOST_PLAN * SB_MOST_PLAN /
                            (LEAST_TILE * LEAST_TILE * params->room_width * params->room_height);
    double furnished = !params->interiors ? 0 : rooms < most_furnished ? rooms : most_furnished;
    double work = 100000 + sb_dungeon_build_work(&plan) + 2.5 * pixels + 1000 * rooms +
                  furnished * (2 * sb_interior_work(params) + 10000);
    if (params->interiors && params->pack.content != NULL) {
        work +=
            sb_dungeon_build_work(params) + 1000 * furnished * sb_interior_most_entities(params);
    }
    return (sb_cost){work, 4 * pixels};
}
