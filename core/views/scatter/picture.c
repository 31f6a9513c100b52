/* Props as a map: a dot for each on the shaded ground, with +z at the top, over a key. */
#include "base/order.h"
#include "kit/canvas.h"
#include "kit/ground/lighting.h"
#include "views/scatter/scatter.h"

#include <stdio.h>

enum { SIDE = 768, MOST_CELLS = 384, KEY_ROW = 22, KEY_SCALE = 2, KEY_PADDING = 8 };
enum { WATER_COLOR = 0x3F7FB3, OUTLINE_ALPHA = 170, DOTS_A_STEP = 4096, DOT_WORK = 300 };

/* In pixels. Outlines are left off dots that crowd each other. */
#define SMALLEST_DOT 2.0
#define OUTLINED_SPACING 8.0

sb_color sb_layer_color(size_t index) {
    static const uint32_t colors[] = {0xE5484D, 0xFFD23F, 0xD9DCE3, 0x14532D, 0xB565F2, 0xFF8A3D,
                                      0x3DE0E0, 0xF78FC7, 0x7A4B25, 0xB8F55A, 0x2B3FD6, 0x202020};
    return sb_rgb(colors[index % SB_COUNT(colors)]);
}

/* It may end a little past the chunk. */
static sb_ground_grid grid_of(const sb_scatter_params *params) {
    int32_t step = (params->size + MOST_CELLS - 1) / MOST_CELLS;
    int32_t samples = (params->size + step - 1) / step + 1;
    sb_ground_area area = sb_scatter_area(params, 0);
    return (sb_ground_grid){
        .x = area.min_x, .z = area.min_z, .step = step, .columns = samples, .rows = samples};
}

static int32_t height_of(const sb_scatter_params *params) {
    size_t layers = params->layers.count;
    return SIDE + (layers > 0 ? (int32_t)layers * KEY_ROW + KEY_PADDING : 0);
}

sb_cost sb_scatter_image_cost(const sb_generator *generator, const void *land,
                              const sb_scatter_params *params) {
    enum { PIXEL_WORK = 30, LAYER_PIXEL_WORK = 8, FRAMING_BYTES = 200, READINGS = 5 };
    sb_ground_grid grid = grid_of(params);
    sb_ground_prices prices = generator->ground->prices(land, grid.step);
    double pixels = (double)SIDE * height_of(params);
    return (sb_cost){(double)sb_grid_count(grid) * (READINGS * prices.height + prices.biome) +
                         pixels * (PIXEL_WORK + LAYER_PIXEL_WORK * (double)params->layers.count),
                     FRAMING_BYTES + 4 * pixels};
}

static sb_status color_samples(const sb_ground *ground, const void *land, sb_ground_grid grid,
                               sb_context *context, sb_color *out) {
    size_t count = sb_grid_count(grid);
    float *values = SB_TAKE(context->arena, float, 5 * count);
    uint8_t *biomes = SB_TAKE(context->arena, uint8_t, count);
    if (values == NULL || biomes == NULL) {
        return SB_NO_MEMORY;
    }
    sb_ground_samples samples = {.heights = values, .water = values + count, .biomes = biomes};
    float *normals = values + 2 * count;
    sb_legend legend = {0};
    sb_ground_reader *reader = NULL;
    sb_status status = ground->legend(land, context, &legend);
    status = status == SB_OK ? ground->open(land, context, &reader) : status;
    status = status == SB_OK ? reader->grid(reader, grid, &samples) : status;
    status = status == SB_OK ? sb_normals_read(reader, grid, context->arena, normals) : status;
    if (status != SB_OK) {
        return status;
    }
    for (size_t i = 0; i < count; i++) {
        sb_color color = legend.items[biomes[i]].color;
        bool wet = samples.water[i] > samples.heights[i];
        out[i] = wet ? sb_color_between(color, sb_rgb(WATER_COLOR), 0.5) : color;
    }
    sb_shade_relief(samples.heights, samples.water, normals, count, out);
    return SB_OK;
}

/* The sample nearest to the middle of a pixel. */
static int32_t sample_under(int32_t pixel, int32_t size, int32_t step) {
    return ((2 * pixel + 1) * size + SIDE * step) / (2 * SIDE * step);
}

static sb_status draw_ground(const sb_ground *ground, const void *land,
                             const sb_scatter_params *params, sb_context *context,
                             sb_image *image) {
    sb_ground_grid grid = grid_of(params);
    sb_color *colors = SB_TAKE(context->arena, sb_color, sb_grid_count(grid));
    sb_status status =
        colors == NULL ? SB_NO_MEMORY : color_samples(ground, land, grid, context, colors);
    for (int32_t y = 0; status == SB_OK && y < SIDE; y++) {
        int32_t row = sample_under(SIDE - 1 - y, params->size, grid.step);
        for (int32_t x = 0; x < SIDE; x++) {
            image->pixels[y * SIDE + x] =
                colors[row * grid.columns + sample_under(x, params->size, grid.step)];
        }
    }
    return status;
}

/* A dot has the layer's radius, but the dots of one layer never overlap. */
static void draw_prop(sb_image *map, const sb_scatter_params *params, const sb_prop *prop) {
    const sb_scatter_layer *layer = &params->layers.items[prop->layer];
    sb_ground_area area = sb_scatter_area(params, 0);
    double scale = (double)SIDE / params->size;
    double spacing = sb_decimal_value(layer->spacing) * scale;
    double radius = sb_max_double(sb_decimal_value(layer->radius) * scale, SMALLEST_DOT);
    radius = sb_min_double(radius, spacing / 2);
    sb_point centre = {sb_decimal_value(prop->x - area.min_x * SB_DECIMAL_ONE) * scale,
                       sb_decimal_value(area.max_z * SB_DECIMAL_ONE - prop->z) * scale};
    if (spacing >= OUTLINED_SPACING) {
        sb_draw_disc(map, centre, radius + 1, sb_rgba(SB_BACKDROP, OUTLINE_ALPHA));
    }
    sb_draw_disc(map, centre, radius, sb_layer_color(prop->layer));
}

static void draw_key(sb_image *image, sb_scatter_layers layers, sb_props props) {
    size_t at = 0;
    for (size_t i = 0; i < layers.count; i++) {
        size_t first = at;
        while (at < props.count && props.items[at].layer == i) {
            at++;
        }
        char count[SB_NUMBER_SIZE];
        (void)snprintf(count, sizeof count, " %zu", at - first);
        int32_t y = SIDE + KEY_PADDING + (int32_t)i * KEY_ROW;
        sb_point centre = {KEY_PADDING + SB_GLYPH_HEIGHT, y + SB_GLYPH_HEIGHT};
        sb_draw_disc(image, centre, SB_GLYPH_HEIGHT, sb_rgb(SB_INK));
        sb_draw_disc(image, centre, SB_GLYPH_HEIGHT - 1, sb_layer_color(i));
        int32_t x = sb_draw_label(image, KEY_PADDING + KEY_ROW, y, KEY_SCALE, layers.items[i].name,
                                  sb_rgb(SB_INK));
        (void)sb_draw_label(image, x, y, KEY_SCALE, sb_text_of(count), sb_rgb(SB_INK));
    }
}

sb_status sb_scatter_image(const sb_generator *generator, const void *land,
                           const sb_scatter_params *params, sb_context *context, sb_image *out) {
    sb_props props = {0};
    sb_status status = sb_scatter_props(generator, land, params, context, &props);
    if (status == SB_OK) {
        status =
            sb_canvas_create(context->arena, SIDE, height_of(params), sb_rgb(SB_BACKDROP), out);
    }
    if (status == SB_OK) {
        status = draw_ground(generator->ground, land, params, context, out);
    }
    if (status != SB_OK) {
        return status;
    }
    /* The first layers are drawn last, as they have the fewest props. */
    sb_image map = {SIDE, SIDE, out->pixels};
    for (size_t left = props.count; status == SB_OK && left > 0; left--) {
        draw_prop(&map, params, &props.items[left - 1]);
        status = left % DOTS_A_STEP == 0 ? sb_step(context, DOTS_A_STEP * DOT_WORK) : SB_OK;
    }
    draw_key(out, params->layers, props);
    return status;
}
