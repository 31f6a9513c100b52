/* A floor as a picture. In the built-in art, keys and their locks share a colour and a number. */
#include "base/order.h"
#include "kit/art/render.h"
#include "kit/floor/outputs.h"

/* In pixels. */
enum { MOST_LOCK = 28, LEAST_TILE_FOR_PRICES = 12 };

sb_status sb_plan_page(sb_arena *arena, const sb_legend *legend, int32_t width, int32_t height,
                       sb_image *out, sb_point *origin) {
    int32_t inner = sb_max(width, SB_LEAST_PLAN_WIDTH);
    int32_t legend_top = SB_PLAN_MARGIN + height + SB_PLAN_MARGIN / 2;
    int32_t left = SB_PLAN_MARGIN + (inner - width) / 2;
    *origin = (sb_point){left, SB_PLAN_MARGIN};
    return sb_canvas_create(arena, inner + 2 * SB_PLAN_MARGIN,
                            legend_top + sb_draw_legend(NULL, legend, 0, 0, inner) + SB_PLAN_MARGIN,
                            sb_rgb(SB_BACKDROP), out);
}

void sb_plan_page_finish(sb_image *page, const sb_legend *legend, int32_t height) {
    sb_draw_legend(page, legend, SB_PLAN_MARGIN, SB_PLAN_MARGIN + height + SB_PLAN_MARGIN / 2,
                   page->width - 2 * SB_PLAN_MARGIN);
}

double sb_plan_page_pixels(double width, double height) {
    return (sb_max_double(width, SB_LEAST_PLAN_WIDTH) + 2 * SB_PLAN_MARGIN) *
           (height + 3 * SB_PLAN_MARGIN + SB_LEGEND_LINES * SB_LEGEND_LINE);
}

static void copy_tile(const sb_floor_view *view, const sb_image *sheet, sb_sprite sprite, int32_t x,
                      int32_t y) {
    int32_t index = (int32_t)sprite - 1;
    int32_t columns = sb_full_tile_set.columns;
    const sb_color *from =
        sheet->pixels + (index / columns * sheet->width + index % columns) * view->tile;
    size_t stride = (size_t)view->image->width;
    sb_color *to = view->image->pixels + (size_t)y * stride + x;
    for (int32_t row = 0; row < view->tile; row++) {
        memcpy(to + (size_t)row * stride, from + row * sheet->width,
               (size_t)view->tile * sizeof *to);
    }
}

static void draw_tiles(const sb_floor *floor, const sb_floor_view *view, const sb_image *sheet,
                       const sb_tile_number *sprites) {
    for (int32_t row = 0; row < floor->height; row++) {
        for (int32_t x = 0; x < floor->width; x++, sprites++) {
            /* One large padlock will stand for the small ones. */
            bool is_locked = *sprites == SB_SPRITE_DOOR + SB_DOOR_LOCKED;
            if (*sprites != SB_NO_TILE) {
                copy_tile(view, sheet, is_locked ? SB_SPRITE_DOOR : (sb_sprite)*sprites,
                          (int32_t)view->origin.x + x * view->tile,
                          (int32_t)view->origin.y + row * view->tile);
            }
        }
    }
}

static sb_point middle_of(const sb_floor *floor, const sb_floor_view *view, sb_patch area) {
    return (sb_point){view->origin.x + (area.x + area.width / 2.0) * view->tile,
                      view->origin.y + (floor->height - area.y - area.height / 2.0) * view->tile};
}

/* In a large room a padlock stays readable however small the tiles are. */
static double lock_size(const sb_floor_view *view) {
    return sb_max(view->tile * MOST_LOCK / SB_MOST_TILE,
                  sb_min(MOST_LOCK, view->room_size * view->tile / 4));
}

static void draw_entity(const sb_floor *floor, const sb_floor_view *view, const sb_entity *entity) {
    sb_point centre = middle_of(floor, view, (sb_patch){entity->x, entity->y, 1, 1});
    double tile = view->tile;
    if (entity->key != SB_NO_ID) {
        sb_draw_key(view->image, centre, lock_size(view) * 0.7, entity->key);
        return;
    }
    sb_draw_icon(view->image, sb_sprite_of_entity(entity), centre,
                 entity->kind == SB_ENTITY_BOSS ? 2 * tile : tile, SB_BRASS);
    if (entity->kind == SB_ENTITY_STOCK && view->tile >= LEAST_TILE_FOR_PRICES) {
        sb_draw_number(view->image, (sb_point){centre.x, centre.y + tile * 0.8},
                       (sb_point){2 * tile, SB_GLYPH_HEIGHT}, entity->price, SB_BRASS);
    }
}

static void draw_start(const sb_floor *floor, const sb_floor_view *view) {
    const sb_floor_room *room = &floor->rooms.items[floor->start];
    sb_patch area =
        room->source == NULL ? room->area : (sb_patch){room->center_x, room->center_y, 1, 1};
    sb_draw_icon(view->image, SB_SPRITE_START, middle_of(floor, view, area), 2.0 * view->tile,
                 SB_BRASS);
}

sb_status sb_floor_draw(const sb_floor *floor, const sb_floor_view *view, sb_arena *arena) {
    sb_image sheet;
    const sb_tile_number *sprites = sb_floor_sprites(floor, arena);
    if (sprites == NULL ||
        sb_draw_sprite_sheet(arena, &sb_short_tile_set, view->tile, &sheet) != SB_OK) {
        return SB_NO_MEMORY;
    }
    draw_tiles(floor, view, &sheet, sprites);
    if (floor->start != SB_NO_ID && !floor->has_stairs) {
        draw_start(floor, view);
    }
    for (size_t i = 0; i < floor->entities.count; i++) {
        draw_entity(floor, view, &floor->entities.items[i]);
    }
    for (size_t i = 0; i < floor->doors.count; i++) {
        const sb_floor_door *door = &floor->doors.items[i];
        if (door->kind == SB_DOOR_LOCKED) {
            sb_draw_lock(view->image, middle_of(floor, view, door->area), lock_size(view),
                         door->key);
        }
    }
    return SB_OK;
}

static sb_legend legend_of(const sb_floor *floor) {
    sb_legend legend = {0};
    for (size_t i = 0; i < floor->rooms.count; i++) {
        legend.types[floor->rooms.items[i].type] = true;
    }
    for (size_t i = 0; i < floor->doors.count; i++) {
        legend.locks |= floor->doors.items[i].kind == SB_DOOR_LOCKED;
    }
    return legend;
}

static sb_status draw_built_in(const sb_floor *floor, sb_arena *arena, sb_image *out) {
    enum { USUAL_ROOM = 8 };
    int32_t tile = sb_clamp(SB_MOST_PLAN / sb_max(floor->width, floor->height), 1, SB_MOST_TILE);
    sb_floor_view view = {.image = out, .tile = tile, .room_size = USUAL_ROOM};
    int32_t width = floor->width * tile;
    int32_t height = floor->height * tile;
    sb_legend legend = legend_of(floor);
    bool is_map = floor->map != NULL;
    sb_status status = is_map ? sb_canvas_create(arena, width, height, sb_rgb(SB_BACKDROP), out)
                              : sb_plan_page(arena, &legend, width, height, out, &view.origin);
    if (status == SB_OK) {
        status = sb_floor_draw(floor, &view, arena);
    }
    if (status == SB_OK && !is_map) {
        sb_plan_page_finish(out, &legend, height);
    }
    return status;
}

sb_status sb_floor_picture(const sb_floor *floor, sb_context *context, sb_image *out) {
    if (sb_theme_of(floor->pack.content) == NULL && !sb_map_has_art(floor->map)) {
        return draw_built_in(floor, context->arena, out);
    }
    sb_tile_map map;
    sb_status status = sb_floor_tile_map(floor, SB_GAME_ENGINE_NONE, context, &map);
    return status == SB_OK ? sb_render(&map.drawing, SB_MOST_ART, context, out) : status;
}
