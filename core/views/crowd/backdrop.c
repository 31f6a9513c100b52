/* A designer's art is dimmed, so that agents stand out on it. Without any, the floor is a plain
 * plan, as the icons of the floor's own picture would look like agents. */
#include "views/crowd/backdrop.h"

#include "kit/floor/outputs.h"

enum { LEAST_PAGE_WIDTH = 480 };
enum { WALL = 0x566082, DOOR = 0x39415A, SHUT_DOOR = 0xC8504B };

#define ART_DIMMING 0.4

static bool has_art(const sb_pack *pack, const sb_pack_map *map) {
    return map != NULL ? sb_map_has_art(map) : sb_theme_of(pack) != NULL;
}

/* Art is scaled by a power of two, which keeps the pixels of most tile sets even. */
static int32_t tile_size_of(const sb_floor *floor) {
    int32_t tile = sb_clamp(MOST_PLAN / sb_max(floor->width, floor->height), 1, MOST_TILE);
    while (has_art(floor->pack.content, floor->map) && (tile & (tile - 1)) != 0) {
        tile--;
    }
    return tile;
}

static void draw_plan(const sb_floor *floor, crowd_page *page) {
    const uint8_t *tile = floor->tiles;
    for (int32_t z = 1; z <= floor->height; z++) {
        for (int32_t x = 1; x <= floor->width; x++, tile++) {
            uint32_t open = *tile == SB_TILE_DOOR ? DOOR : SB_GROUND;
            if (*tile != SB_TILE_NOTHING) {
                sb_draw_box(&page->image, box_of_area(page, (cell_area){x, z, 1, 1}),
                            sb_rgb(sb_tile_is_walkable(*tile) ? open : WALL));
            }
        }
    }
}

static void copy_art(const sb_image *art, sb_box box, sb_image *page) {
    for (int32_t y = 0; y < box.height; y++) {
        const sb_color *from = art->pixels + y * art->height / box.height * art->width;
        sb_color *to = page->pixels + (box.y + y) * page->width + box.x;
        for (int32_t x = 0; x < box.width; x++) {
            sb_color color = from[x * art->width / box.width];
            to[x] = sb_color_between(to[x], color, (1 - ART_DIMMING) * color.alpha / UINT8_MAX);
        }
    }
}

static sb_status draw_art(const crowd_site *site, sb_context *context, crowd_page *page) {
    sb_arena_mark mark = sb_arena_here(context->arena);
    sb_image art;
    sb_status status = sb_floor_picture(site->floor, context, &art);
    if (status == SB_OK) {
        copy_art(&art, box_of_area(page, area_of_floor(&site->grid)), &page->image);
    }
    sb_arena_rewind(context->arena, mark);
    return status;
}

static void draw_shut_doors(const sb_walk_grid *grid, crowd_page *page) {
    for (int32_t cell = 0; cell < sb_walk_grid_size(grid); cell++) {
        if ((grid->cells[cell] & SB_CELL_DOOR) && (grid->cells[cell] & SB_CELL_SOLID)) {
            sb_draw_box(&page->image, box_of_area(page, area_round(grid, cell, 0)),
                        sb_rgb(SHUT_DOOR));
        }
    }
}

sb_status sb_tile_crowd_draw_site(const crowd_site *site, sb_context *context, crowd_page *out) {
    const sb_floor *floor = site->floor;
    int32_t tile = tile_size_of(floor);
    int32_t width = sb_max(floor->width * tile + 2 * PAGE_MARGIN, LEAST_PAGE_WIDTH);
    int32_t height = floor->height * tile + 2 * PAGE_MARGIN + CAPTION_HEIGHT;
    *out = (crowd_page){.tile = tile,
                        .left = (width - floor->width * tile) / 2 - tile,
                        .bottom = PAGE_MARGIN + (floor->height + 1) * tile};
    sb_status status =
        sb_canvas_create(context->arena, width, height, sb_rgb(SB_BACKDROP), &out->image);
    if (status != SB_OK) {
        return status;
    }
    if (has_art(floor->pack.content, floor->map)) {
        status = draw_art(site, context, out);
    } else {
        draw_plan(floor, out);
    }
    draw_shut_doors(&site->grid, out);
    return status;
}

static double most_pixels_along(double tiles) {
    return sb_min_double(MOST_TILE * tiles, sb_max_double(MOST_PLAN, tiles));
}

sb_cost sb_tile_crowd_site_picture_cost(const site_bounds *bounds) {
    enum { PIXEL_WORK = 5, ART_PIXEL_WORK = 12, CELL_WORK = 20 };
    const sb_floor_bounds *floor = &bounds->floor;
    double width = most_pixels_along(floor->width);
    double height = most_pixels_along(floor->height);
    double plan = sb_min_double(width * height, sb_max_double(MOST_PLAN * MOST_PLAN, floor->tiles));
    double pixels = plan + (2 * PAGE_MARGIN + CAPTION_HEIGHT) * (width + LEAST_PAGE_WIDTH) +
                    LEAST_PAGE_WIDTH * height;
    sb_cost cost = {.work = PIXEL_WORK * pixels + CELL_WORK * bounds->cells,
                    .reply_bytes = sizeof(sb_color) * pixels};
    if (has_art(floor->pack, floor->map)) {
        sb_cost art = sb_floor_cost(floor, SB_FORMAT_PNG);
        cost.work += art.work + ART_PIXEL_WORK * plan;
        cost.reply_bytes += art.reply_bytes; /* It is held while it is copied. */
    }
    return cost;
}
