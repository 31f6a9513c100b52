/* The map from above: usable land, the chests, and a caption with the key to the loot. */
#include "base/order.h"
#include "chests/parts.h"
#include "kit/canvas.h"
#include "kit/noise/params.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum {
    MAP_SIZE = 768, /* Pixels along its longer side. */
    LEAST_MAP_SIZE = 16,
    MARGIN = 24,
    TEXT_SCALE = 2,
    LINE_HEIGHT = 26,
    KEY_COLUMNS = 4,
    KEY_NAME_SIZE = 12,
    LEAST_RULED_CELL = 8, /* Pixels. Smaller cells get no lines. */
    LEAST_ICON_RADIUS = 4,
    MOST_ICON_RADIUS = 14,
    LAND = 0x2F4A45,
    LOW_LAND = 0x24504A,
    HIGH_LAND = 0x8A9670,
    DARK = 0x0E1016
};

#define MARKER_SHARE 0.36 /* A marker's radius over the pixels between neighbours. */
#define LEAST_DOT_RADIUS 0.6

/* Loot takes these in order; the last is for all the rest. */
static const uint32_t loot_colors[] = {0xF5C542, 0x5AB8F5, 0xF2637E, 0x6FDB8B,
                                       0xB88CF5, 0xF5923E, 0x4FE0D6, 0xC9CFDB};

typedef struct map {
    const sb_chests_params *params;
    const sb_usable *usable;
    sb_image *image;
    sb_box box;
    sb_point scale; /* Pixels a unit. */
} map;

static size_t key_entries(const sb_chests_params *params) {
    return params->loot.count < SB_COUNT(loot_colors) ? params->loot.count : SB_COUNT(loot_colors);
}

static double extent(sb_decimal low, sb_decimal high) {
    return sb_decimal_value(sb_max64(high - low, 1));
}

sb_chests_frame sb_chests_frame_of(const sb_chests_params *params) {
    double aspect = extent(params->min_x, params->max_x) / extent(params->min_z, params->max_z);
    int32_t width = (int32_t)sb_clamp_double(MAP_SIZE * aspect + 0.5, LEAST_MAP_SIZE, MAP_SIZE);
    int32_t height = (int32_t)sb_clamp_double(MAP_SIZE / aspect + 0.5, LEAST_MAP_SIZE, MAP_SIZE);
    int32_t lines = 1 + (int32_t)sb_divide_up((int64_t)key_entries(params), KEY_COLUMNS);
    return (sb_chests_frame){MAP_SIZE + 2 * MARGIN, height + 2 * MARGIN + lines * LINE_HEIGHT,
                             width, height};
}

/* How far the centre of a pixel lies from the low edge of `pixels` that span `size`. */
static sb_decimal offset_of(int32_t pixel, int32_t pixels, sb_decimal size) {
    return size * (2 * pixel + 1) / (2 * pixels);
}

static sb_color *pixel_at(const map *self, int32_t x, int32_t row) {
    return &self->image->pixels[(self->box.y + self->box.height - 1 - row) * self->image->width +
                                self->box.x + x];
}

/* Colours by height, lit from the upper left. */
static sb_status paint_terrain(const map *self, sb_arena *arena) {
    const sb_chests_params *params = self->params;
    int32_t width = self->box.width;
    int32_t count = width * self->box.height;
    const sb_terrain_world *world = sb_terrain_world_of(params->seed, &params->noise, arena);
    double *heights = SB_TAKE(arena, double, count);
    if (world == NULL || heights == NULL) {
        return SB_NO_MEMORY;
    }
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (int32_t i = 0; i < count; i++) {
        sb_decimal x = offset_of(i % width, width, params->max_x - params->min_x);
        sb_decimal z = offset_of(i / width, self->box.height, params->max_z - params->min_z);
        heights[i] = sb_terrain_ground(world, params->min_x + x, params->min_z + z);
        low = heights[i] < low ? heights[i] : low;
        high = heights[i] > high ? heights[i] : high;
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t near = i < width ? i + width : i; /* The edges borrow their neighbours' slopes. */
        int32_t right = i % width == 0 ? i + 1 : i;
        double facing = (heights[right] - heights[right - 1]) * self->scale.x -
                        (heights[near] - heights[near - width]) * self->scale.y;
        double level = high > low ? (heights[i] - low) / (high - low) : 0;
        sb_color land = sb_color_between(sb_rgb(LOW_LAND), sb_rgb(HIGH_LAND), level);
        *pixel_at(self, i % width, i / width) =
            sb_color_between(land, sb_rgb(DARK), sb_clamp_double(0.3 - 0.2 * facing, 0, 0.7));
    }
    return SB_OK;
}

/* The cell under each pixel along an axis. */
static void find_cells(int32_t pixels, sb_decimal size, sb_decimal cell, int64_t *cells) {
    for (int32_t i = 0; i < pixels; i++) {
        cells[i] = offset_of(i, pixels, size) / cell;
    }
}

/* Dims what is not usable, and rules lines between cells. A volume shows its widest layer. */
static void paint_cells(const map *self) {
    const sb_chests_params *params = self->params;
    const sb_grid *grid = &self->usable->grid;
    int64_t columns[MAP_SIZE];
    int64_t rows[MAP_SIZE];
    find_cells(self->box.width, params->max_x - params->min_x, params->cell_x, columns);
    find_cells(self->box.height, params->max_z - params->min_z, params->cell_z, rows);
    bool ruled = grid->x.cells * LEAST_RULED_CELL <= self->box.width &&
                 grid->z.cells * LEAST_RULED_CELL <= self->box.height;
    sb_spot spot = {.y = (params->max_y - params->min_y) / 2 / params->cell_y};
    for (int32_t row = 0; row < self->box.height; row++) {
        for (int32_t x = 0; x < self->box.width; x++) {
            spot.x = columns[x];
            spot.z = rows[row];
            sb_color *pixel = pixel_at(self, x, row);
            if (!sb_usable_has(self->usable, spot)) {
                *pixel = sb_color_between(*pixel, sb_rgb(SB_BACKDROP), 0.8);
            }
            if (ruled &&
                ((x > 0 && columns[x - 1] != spot.x) || (row > 0 && rows[row - 1] != spot.z))) {
                *pixel = sb_color_between(*pixel, sb_rgb(SB_BACKDROP), 0.4);
            }
        }
    }
}

static sb_box box_round(sb_point centre, int32_t half_width, int32_t half_height) {
    return (sb_box){(int32_t)(centre.x + 0.5) - half_width, (int32_t)(centre.y + 0.5) - half_height,
                    2 * half_width, 2 * half_height};
}

/* A box with a lid and a lock, or a dot where that would be too small to see. */
static void draw_marker(sb_image *image, sb_point centre, double radius, sb_color color) {
    if (radius < LEAST_ICON_RADIUS) {
        sb_draw_disc(image, centre, radius, color);
        return;
    }
    int32_t half_width = (int32_t)radius;
    int32_t half_height = half_width * 4 / 5;
    int32_t line = (half_width + 6) / 8;
    sb_box body = box_round(centre, half_width, half_height);
    int32_t lid = body.height * 2 / 5;
    sb_draw_box(image, box_round(centre, half_width + 1, half_height + 1), sb_rgb(DARK));
    sb_draw_box(image, body, sb_color_between(color, sb_rgb(DARK), 0.2));
    sb_draw_box(image, (sb_box){body.x, body.y, body.width, lid}, color);
    sb_draw_box(image, (sb_box){body.x, body.y + lid, body.width, line}, sb_rgb(DARK));
    sb_draw_box(image,
                (sb_box){body.x + half_width - line, body.y + lid - line, 2 * line, 3 * line},
                sb_rgb(SB_INK));
}

static sb_color loot_color(int32_t loot) {
    return sb_rgb(loot_colors[sb_min64(sb_max64(loot, 0), SB_COUNT(loot_colors) - 1)]);
}

/* As large as leaves neighbours apart, but never lost on a map with few chests on fine cells. */
static double marker_radius(const map *self, int32_t count) {
    const sb_chests_params *params = self->params;
    double apart = sb_decimal_value(
        sb_max64(sb_min64(params->cell_x, params->cell_z), params->min_distance * 2 / 3));
    double closest = apart * sb_clamp_double(self->scale.x, 0, self->scale.y);
    double typical = sqrt((double)self->box.width * self->box.height / (count + 1));
    return sb_clamp_double(MARKER_SHARE * sb_clamp_double(closest, typical / 5, typical),
                           LEAST_DOT_RADIUS, MOST_ICON_RADIUS);
}

/* In a volume, the lower a chest, the darker. */
static void draw_chests(const map *self, const sb_chests *placed) {
    const sb_chests_params *params = self->params;
    double radius = marker_radius(self, placed->count);
    for (int32_t i = 0; i < placed->count; i++) {
        const sb_chest *chest = &placed->chests[i];
        sb_point centre = {
            self->box.x + (chest->x - sb_decimal_value(params->min_x)) * self->scale.x,
            self->box.y + (sb_decimal_value(params->max_z) - chest->z) * self->scale.y};
        sb_color color = loot_color(chest->loot);
        if (!sb_chests_are_on_plane(params)) {
            double depth =
                (sb_decimal_value(params->max_y) - chest->y) / extent(params->min_y, params->max_y);
            color = sb_color_between(color, sb_rgb(DARK), 0.65 * sb_clamp_double(depth, 0, 1));
        }
        draw_marker(self->image, centre, radius, color);
    }
}

static void draw_caption(const map *self, const sb_chests *placed) {
    const sb_chests_params *params = self->params;
    int32_t top = self->box.y + self->box.height + LINE_HEIGHT - SB_GLYPH_HEIGHT * TEXT_SCALE;
    char line[96];
    (void)snprintf(line, sizeof line, "Chests: %" PRId32 "   Usable cells: %" PRId64, placed->count,
                   placed->capacity);
    sb_draw_label(self->image, MARGIN, top, TEXT_SCALE, sb_text_of(line), sb_rgb(SB_INK));
    for (size_t i = 0; i < key_entries(params); i++) {
        int32_t x = MARGIN + (int32_t)(i % KEY_COLUMNS) * (MAP_SIZE / KEY_COLUMNS);
        int32_t y = top + (int32_t)(1 + i / KEY_COLUMNS) * LINE_HEIGHT;
        bool shared = i + 1 == SB_COUNT(loot_colors) && i + 1 < params->loot.count;
        sb_text name = shared ? sb_text_of("Others") : params->loot.items[i].name;
        name.size = name.size < KEY_NAME_SIZE ? name.size : KEY_NAME_SIZE;
        name.size = sb_text_valid_size(name);
        double radius = SB_GLYPH_HEIGHT + 2;
        draw_marker(self->image, (sb_point){x + radius, y + SB_GLYPH_HEIGHT}, radius,
                    loot_color((int32_t)i));
        sb_draw_label(self->image, x + LINE_HEIGHT, y, TEXT_SCALE, name, sb_rgb(SB_INK));
    }
}

sb_status sb_chests_picture(const void *given, sb_context *context, sb_image *out) {
    const sb_chests_params *params = given;
    sb_chests_frame frame = sb_chests_frame_of(params);
    sb_usable usable;
    sb_chests placed;
    map view = {params,
                &usable,
                out,
                {(frame.width - frame.map_width) / 2, MARGIN, frame.map_width, frame.map_height},
                {frame.map_width / extent(params->min_x, params->max_x),
                 frame.map_height / extent(params->min_z, params->max_z)}};
    sb_status status = sb_chests_place(params, context, &usable, &placed);
    if (status == SB_OK) {
        status =
            sb_canvas_create(context->arena, frame.width, frame.height, sb_rgb(SB_BACKDROP), out);
    }
    if (status == SB_OK) {
        sb_draw_box(out, view.box, sb_rgb(LAND));
        status = params->ground ? paint_terrain(&view, context->arena) : SB_OK;
    }
    if (status == SB_OK) {
        paint_cells(&view);
        draw_chests(&view, &placed);
        draw_caption(&view, &placed);
    }
    return status;
}
