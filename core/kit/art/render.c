#include "kit/art/render.h"

#include "base/order.h"
#include "base/sort.h"
#include "base/trig.h"

#include <math.h>

enum { PIXEL_WORK = 5 };

typedef struct renderer {
    const sb_drawing *drawing;
    sb_context *context;
    sb_image *image;
    double shrink; /* The drawing's pixels to one of the image's. */
    sb_point offset;
    sb_color tint;  /* With the layer's opacity in its alpha. */
    double visited; /* Pixels since the last step. */
} renderer;

/* A rectangle of the drawing, turned about its top left corner. */
typedef struct quad {
    sb_point corner;
    double width, height;
    sb_rotation turn;
} quad;

static const sb_rotation upright = {.sine = 0, .cosine = 1};

sb_tile_source sb_tile_source_of(const sb_art_set *set, sb_art_pictures pictures, sb_cell cell) {
    int32_t id = (int32_t)((cell & SB_CELL_NUMBER) - set->first);
    if (set->picture != SB_ART_NONE) {
        return (sb_tile_source){
            set->picture,
            {set->margin + id % set->columns * (set->tile_width + set->spacing),
             set->margin + id / set->columns * (set->tile_height + set->spacing), set->tile_width,
             set->tile_height}};
    }
    const sb_art_tile *tile = sb_art_tile_of(set, id);
    if (tile == NULL || tile->picture == SB_ART_NONE) {
        return (sb_tile_source){.picture = SB_ART_NONE};
    }
    const sb_image *image = &pictures.items[tile->picture].image;
    return (sb_tile_source){tile->picture, {0, 0, image->width, image->height}};
}

static uint8_t times(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + UINT8_MAX / 2) / UINT8_MAX);
}

static void lay(sb_color *pixel, sb_color color, sb_color tint) {
    if ((tint.red & tint.green & tint.blue & tint.alpha) != UINT8_MAX) {
        color = (sb_color){times(color.red, tint.red), times(color.green, tint.green),
                           times(color.blue, tint.blue), times(color.alpha, tint.alpha)};
    }
    if (color.alpha == UINT8_MAX) {
        *pixel = color;
    } else if (color.alpha > 0) {
        *pixel = sb_color_over(color, *pixel);
    }
}

/* The image's pixels that a quad may touch. */
static sb_box bounds_of(const renderer *pen, const quad *place) {
    sb_point along = {place->turn.cosine * place->width, place->turn.sine * place->width};
    sb_point down = {-place->turn.sine * place->height, place->turn.cosine * place->height};
    double left = place->corner.x + sb_min_double(along.x, 0) + sb_min_double(down.x, 0);
    double top = place->corner.y + sb_min_double(along.y, 0) + sb_min_double(down.y, 0);
    double right = left + fabs(along.x) + fabs(down.x);
    double bottom = top + fabs(along.y) + fabs(down.y);
    int32_t x = (int32_t)sb_clamp_double(left / pen->shrink, 0, pen->image->width);
    int32_t y = (int32_t)sb_clamp_double(top / pen->shrink, 0, pen->image->height);
    return (sb_box){
        x, y, (int32_t)sb_clamp_double(right / pen->shrink + 0.5, 0, pen->image->width) - x,
        (int32_t)sb_clamp_double(bottom / pen->shrink + 0.5, 0, pen->image->height) - y};
}

/* Gives each pixel whose centre is in the quad the nearest one of the source. */
static void draw_quad(renderer *pen, sb_tile_source source, sb_cell flips, quad place) {
    if (source.picture == SB_ART_NONE || place.width <= 0 || place.height <= 0) {
        return;
    }
    const sb_image *picture = &sb_drawing_picture(pen->drawing, source.picture)->image;
    const sb_color *first = picture->pixels + source.box.y * picture->width + source.box.x;
    bool swaps = (flips & SB_CELL_FLIP_DIAGONAL) != 0;
    int32_t columns = swaps ? source.box.height : source.box.width;
    int32_t rows = swaps ? source.box.width : source.box.height;
    int32_t column_stride = swaps ? picture->width : 1;
    int32_t row_stride = swaps ? 1 : picture->width;
    if ((flips & SB_CELL_FLIP_X) != 0) {
        first += (columns - 1) * column_stride;
        column_stride = -column_stride;
    }
    if ((flips & SB_CELL_FLIP_Y) != 0) {
        first += (rows - 1) * row_stride;
        row_stride = -row_stride;
    }
    sb_point scale = {columns / place.width, rows / place.height};
    sb_box box = bounds_of(pen, &place);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        sb_color *line = pen->image->pixels + y * pen->image->width;
        double down = (y + 0.5) * pen->shrink - place.corner.y;
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            double across = (x + 0.5) * pen->shrink - place.corner.x;
            double u = (across * place.turn.cosine + down * place.turn.sine) * scale.x;
            double v = (down * place.turn.cosine - across * place.turn.sine) * scale.y;
            if (u >= 0 && u < columns && v >= 0 && v < rows) {
                lay(&line[x], first[(int32_t)u * column_stride + (int32_t)v * row_stride],
                    pen->tint);
            }
        }
    }
    pen->visited += (double)box.width * box.height;
}

static sb_status step(renderer *pen) {
    double work = PIXEL_WORK * pen->visited;
    pen->visited = 0;
    return sb_step(pen->context, work);
}

/* A tile stands on the bottom left corner of its place. */
static void draw_cell(renderer *pen, sb_cell cell, int32_t column, int32_t row) {
    const sb_drawing *drawing = pen->drawing;
    const sb_art_set *set = sb_art_set_of(drawing->sets, cell);
    sb_tile_source source = sb_tile_source_of(set, drawing->pictures, cell);
    bool swaps = (cell & SB_CELL_FLIP_DIAGONAL) != 0;
    quad place = {.width = swaps ? source.box.height : source.box.width,
                  .height = swaps ? source.box.width : source.box.height,
                  .turn = upright};
    place.corner.x = pen->offset.x + set->offset_x + (double)column * drawing->art.tile_width;
    place.corner.y =
        pen->offset.y + set->offset_y + (row + 1.0) * drawing->art.tile_height - place.height;
    draw_quad(pen, source, cell, place);
}

static sb_status draw_cells(renderer *pen, const sb_cell *cells) {
    const sb_drawing *drawing = pen->drawing;
    sb_render_order order = drawing->art.render_order;
    bool goes_up = order == SB_RENDER_RIGHT_UP || order == SB_RENDER_LEFT_UP;
    bool goes_left = order == SB_RENDER_LEFT_DOWN || order == SB_RENDER_LEFT_UP;
    sb_status status = SB_OK;
    for (int32_t j = 0; j < drawing->height && status == SB_OK; j++) {
        int32_t row = goes_up ? drawing->height - 1 - j : j;
        for (int32_t i = 0; i < drawing->width; i++) {
            int32_t column = goes_left ? drawing->width - 1 - i : i;
            sb_cell cell = cells[(size_t)row * (size_t)drawing->width + (size_t)column];
            if ((cell & SB_CELL_NUMBER) != 0) {
                draw_cell(pen, cell, column, row);
            }
        }
        status = step(pen);
    }
    return status;
}

static void draw_object(renderer *pen, const sb_art_object *object) {
    const sb_art_set *set = sb_art_set_of(pen->drawing->sets, object->cell);
    if (set == NULL || object->hidden) {
        return;
    }
    sb_tile_source source = sb_tile_source_of(set, pen->drawing->pictures, object->cell);
    if (source.picture == SB_ART_NONE) {
        return;
    }
    quad place = {.width = object->width > 0 ? sb_decimal_value(object->width) : source.box.width,
                  .height =
                      object->height > 0 ? sb_decimal_value(object->height) : source.box.height,
                  .turn = sb_sincos(sb_decimal_value(object->rotation))};
    sb_halves anchor = sb_anchor_halves(set->anchor);
    double across = place.width * ((double)set->offset_x / source.box.width - anchor.across / 2.0);
    double down = place.height * ((double)set->offset_y / source.box.height - anchor.down / 2.0);
    place.corner.x = pen->offset.x + sb_decimal_value(object->x) +
                     (across * place.turn.cosine - down * place.turn.sine);
    place.corner.y = pen->offset.y + sb_decimal_value(object->y) +
                     (across * place.turn.sine + down * place.turn.cosine);
    draw_quad(pen, source, object->cell, place);
}

static bool is_higher(const void *a, const void *b) {
    return ((const sb_art_object *)a)->y < ((const sb_art_object *)b)->y;
}

static sb_status draw_objects(renderer *pen, const sb_art_layer *layer) {
    sb_arena *arena = pen->context->arena;
    sb_arena_mark scratch = sb_arena_here(arena);
    sb_art_objects objects = layer->objects;
    if (!layer->in_listed_order && objects.count > 0) {
        objects.items =
            sb_sorted_copy(arena, objects.items, objects.count, sizeof *objects.items, is_higher);
        if (objects.items == NULL) {
            return SB_NO_MEMORY;
        }
    }
    sb_status status = SB_OK;
    for (size_t i = 0; i < objects.count && status == SB_OK; i++) {
        draw_object(pen, &objects.items[i]);
        status = step(pen);
    }
    sb_arena_rewind(arena, scratch);
    return status;
}

/* The place in a picture of `size` that a place in the drawing shows, or -1. */
static int32_t place_in_picture(double at, int32_t size, bool repeats) {
    at = floor(repeats ? at - floor(at / size) * size : at);
    return at >= 0 && at < size ? (int32_t)at : -1;
}

static sb_status draw_picture(renderer *pen, const sb_art_layer *layer) {
    const sb_image *picture = &sb_drawing_picture(pen->drawing, layer->picture)->image;
    sb_image *image = pen->image;
    sb_status status = SB_OK;
    for (int32_t y = 0; y < image->height && status == SB_OK; y++) {
        int32_t row = place_in_picture((y + 0.5) * pen->shrink - pen->offset.y, picture->height,
                                       layer->repeat_y);
        for (int32_t x = 0; row >= 0 && x < image->width; x++) {
            int32_t column = place_in_picture((x + 0.5) * pen->shrink - pen->offset.x,
                                              picture->width, layer->repeat_x);
            if (column >= 0) {
                lay(&image->pixels[y * image->width + x],
                    picture->pixels[row * picture->width + column], pen->tint);
            }
        }
        pen->visited += image->width;
        status = step(pen);
    }
    return status;
}

static sb_status draw_layer(renderer *pen, const sb_art_layer *layer) {
    pen->offset = (sb_point){sb_decimal_value(layer->offset_x), sb_decimal_value(layer->offset_y)};
    pen->tint = layer->tint;
    pen->tint.alpha =
        (uint8_t)((layer->tint.alpha * layer->opacity + SB_DECIMAL_ONE / 2) / SB_DECIMAL_ONE);
    switch (layer->kind) {
    case SB_LAYER_TILES:
        return draw_cells(pen, layer->cells);
    case SB_LAYER_OBJECTS:
        return draw_objects(pen, layer);
    default:
        return layer->picture == SB_ART_NONE ? SB_OK : draw_picture(pen, layer);
    }
}

sb_status sb_render(const sb_drawing *drawing, int32_t most_side, sb_context *context,
                    sb_image *out) {
    int64_t width = (int64_t)drawing->width * drawing->art.tile_width;
    int64_t height = (int64_t)drawing->height * drawing->art.tile_height;
    int64_t shrink = (sb_max64(width, height) + most_side - 1) / most_side;
    sb_status status =
        sb_canvas_create(context->arena, (int32_t)((width + shrink - 1) / shrink),
                         (int32_t)((height + shrink - 1) / shrink), drawing->art.background, out);
    renderer pen = {.drawing = drawing, .context = context, .image = out, .shrink = (double)shrink};
    for (size_t i = 0; i < drawing->art.layers.count && status == SB_OK; i++) {
        if (!drawing->art.layers.items[i].hidden) {
            status = draw_layer(&pen, &drawing->art.layers.items[i]);
        }
    }
    return status;
}
