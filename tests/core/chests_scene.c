#include "chests_scene.h"

#include "base/random.h"

#include <math.h>

static int64_t turn(sb_chests_point a, sb_chests_point b, sb_chests_point at) {
    return (b.x - a.x) * (at.z - a.z) - (b.z - a.z) * (at.x - a.x);
}

/* Casts a ray along z, where the generator sweeps along x. */
static bool in_polygon(const sb_chests_point *corners, size_t count, sb_chests_point at) {
    bool inside = false;
    for (size_t i = 0; i < count; i++) {
        sb_chests_point a = corners[i];
        sb_chests_point b = corners[(i + 1) % count];
        if (turn(a, b, at) == 0 && (a.x - at.x) * (b.x - at.x) + (a.z - at.z) * (b.z - at.z) <= 0) {
            return true;
        }
        inside ^= (a.x > at.x) != (b.x > at.x) && (turn(a, b, at) > 0) == (b.x > a.x);
    }
    return inside;
}

static int64_t square(int64_t value) { return value * value; }

static bool in_shape(const sb_chests_params *layout, sb_chests_point at, int64_t y) {
    if (layout->shape == SB_CHESTS_POLYGON) {
        return in_polygon(layout->polygon.items, layout->polygon.count, at);
    }
    int64_t a = layout->max_x;
    int64_t b = layout->max_y > 0 ? layout->max_y : 1;
    int64_t c = layout->max_z;
    return layout->shape == SB_CHESTS_BOX || square((2 * at.x - a) * b * c) +
                                                     square(a * (2 * y - layout->max_y) * c) +
                                                     square(a * b * (2 * at.z - c)) <=
                                                 square(a * b * c);
}

static bool is_excluded(const sb_chests_params *layout, sb_chests_point at) {
    bool excluded = false;
    for (size_t i = 0; i < layout->exclude_circles.count; i++) {
        sb_chests_circle circle = layout->exclude_circles.items[i];
        excluded |= square(at.x - circle.x) + square(at.z - circle.z) <= square(circle.radius);
    }
    for (size_t i = 0; i < layout->exclude_boxes.count; i++) {
        sb_chests_box box = layout->exclude_boxes.items[i];
        excluded |= (at.x - box.min_x) * (at.x - box.max_x) <= 0 &&
                    (at.z - box.min_z) * (at.z - box.max_z) <= 0;
    }
    return excluded;
}

/* A point in the area or a little outside it. */
static sb_chests_point any_point(const sb_chests_params *layout, sb_random *random) {
    sb_chests_point point;
    point.x = sb_random_between(random, -4, (int32_t)layout->max_x + 4);
    point.z = sb_random_between(random, -4, (int32_t)layout->max_z + 4);
    return point;
}

/* The low corner is at zero, and cells have even sizes, so that centres are whole. */
static void lay_out(sb_random *random, scene *out) {
    sb_chests_params *layout = &out->params;
    out->cell_x = 2 * sb_random_between(random, 1, 3);
    out->cell_y = 2 * sb_random_between(random, 1, 3);
    out->cell_z = 2 * sb_random_between(random, 1, 3);
    layout->max_x = sb_random_between(random, 6, 48);
    layout->max_z = sb_random_between(random, 6, 48);
    layout->max_y = sb_random_below(random, 3) == 0 ? sb_random_between(random, 6, 24) : 0;
    layout->shape = (sb_chests_shape)sb_random_below(random, 3);
    for (size_t i = 0; i < SCENE_MAX_ITEMS; i++) {
        out->lists.polygon[i] = any_point(layout, random);
        sb_chests_point a = any_point(layout, random);
        out->lists.circles[i] = (sb_chests_circle){a.x, a.z, sb_random_between(random, 0, 13)};
        a = any_point(layout, random);
        sb_chests_point b = any_point(layout, random);
        out->lists.boxes[i] = (sb_chests_box){a.x, a.z, b.x, b.z};
    }
    layout->polygon.items = out->lists.polygon;
    layout->exclude_circles.items = out->lists.circles;
    layout->exclude_boxes.items = out->lists.boxes;
    if (layout->shape == SB_CHESTS_POLYGON) {
        layout->polygon.count = (size_t)sb_random_between(random, 3, SCENE_MAX_ITEMS);
    }
    layout->exclude_circles.count = sb_random_below(random, 5);
    layout->exclude_boxes.count = sb_random_below(random, 3);
}

static void judge_cells(scene *out) {
    const sb_chests_params *layout = &out->params;
    out->columns = layout->max_x / out->cell_x;
    out->rows = layout->max_z / out->cell_z;
    out->layers = layout->max_y > 0 ? layout->max_y / out->cell_y : 1;
    size_t cell = 0;
    for (int64_t layer = 0; layer < out->layers; layer++) {
        int64_t y = layout->max_y > 0 ? layer * out->cell_y + out->cell_y / 2 : 0;
        for (int64_t row = 0; row < out->rows; row++) {
            for (int64_t column = 0; column < out->columns; column++, cell++) {
                sb_chests_point at = {column * out->cell_x + out->cell_x / 2,
                                      row * out->cell_z + out->cell_z / 2};
                out->usable[cell] = in_shape(layout, at, y) && !is_excluded(layout, at);
                out->capacity += out->usable[cell];
            }
        }
    }
}

static sb_decimal any_origin(int64_t scale, sb_random *random) {
    int64_t reach = SB_CHESTS_MAX_COORDINATE - 52 * scale;
    return (int64_t)sb_random_below(random, 2 * (uint64_t)reach) - reach;
}

static void scale_and_move(sb_random *random, scene *out) {
    sb_chests_params *params = &out->params;
    int64_t scale = out->scale;
    int64_t x = params->min_x = any_origin(scale, random);
    int64_t z = params->min_z = any_origin(scale, random);
    params->min_y = any_origin(scale, random);
    params->max_x = x + params->max_x * scale;
    params->max_y = params->min_y + params->max_y * scale;
    params->max_z = z + params->max_z * scale;
    params->cell_x = out->cell_x * scale;
    params->cell_y = out->cell_y * scale;
    params->cell_z = out->cell_z * scale;
    for (size_t i = 0; i < SCENE_MAX_ITEMS; i++) {
        sb_chests_point *point = &out->lists.polygon[i];
        sb_chests_circle *circle = &out->lists.circles[i];
        sb_chests_box *box = &out->lists.boxes[i];
        *point = (sb_chests_point){x + point->x * scale, z + point->z * scale};
        *circle = (sb_chests_circle){x + circle->x * scale, z + circle->z * scale,
                                     circle->radius * scale};
        *box = (sb_chests_box){x + box->min_x * scale, z + box->min_z * scale,
                               x + box->max_x * scale, z + box->max_z * scale};
    }
}

void scene_make(int64_t number, int64_t max_scale, scene *out) {
    sb_random random = sb_stream((sb_seed){0}, "test/scene", (uint64_t)number);
    *out = (scene){.params = sb_chests_defaults()};
    out->params.seed = numbered_seed(number);
    lay_out(&random, out);
    judge_cells(out);
    uint64_t scales = (uint64_t)max_scale >> sb_random_below(&random, 3) * 16;
    out->scale = 1 + (int64_t)sb_random_below(&random, scales + 1);
    scale_and_move(&random, out);
}

static bool is_centre(double position, sb_decimal low, sb_decimal cell, int64_t index) {
    sb_decimal centre = low + index * cell + cell / 2;
    return position == sb_decimal_value(centre);
}

void assert_chests_fit_scene(const scene *made, const sb_chests *placed, int64_t distance) {
    const sb_chests_params *params = &made->params;
    static struct { int64_t x, y, z; } spots[SCENE_MAX_CELLS];
    bool taken[SCENE_MAX_CELLS] = {false};
    assert_int_equal(placed->capacity, made->capacity);
    for (int32_t i = 0; i < placed->count; i++) {
        sb_chest chest = placed->chests[i];
        assert_in_range(chest.cell, 0, made->columns * made->rows * made->layers - 1);
        assert_true(made->usable[chest.cell] && !taken[chest.cell]);
        taken[chest.cell] = true;
        spots[i].x = chest.cell % made->columns;
        spots[i].z = chest.cell / made->columns % made->rows;
        spots[i].y = chest.cell / made->columns / made->rows;
        sb_decimal layer = params->max_y > params->min_y ? params->cell_y : 0;
        assert_true(is_centre(chest.x, params->min_x, params->cell_x, spots[i].x) &&
                    is_centre(chest.y, params->min_y, layer, spots[i].y) &&
                    is_centre(chest.z, params->min_z, params->cell_z, spots[i].z));
        for (int32_t j = 0; distance > 0 && j < i; j++) {
            if (square((spots[i].x - spots[j].x) * made->cell_x) +
                    square((spots[i].y - spots[j].y) * made->cell_y) +
                    square((spots[i].z - spots[j].z) * made->cell_z) <
                square(distance)) {
                fail_msg("chests %d and %d are too close", i, j);
            }
        }
    }
}

sb_chests_params chests_box(int64_t width, int64_t depth, int32_t count) {
    sb_chests_params params = sb_chests_defaults();
    params.seed = sb_text_of("test");
    params.max_x = width * SB_DECIMAL_ONE;
    params.max_z = depth * SB_DECIMAL_ONE;
    params.count = count;
    return params;
}

static sb_problems problems;

static sb_status generate(const sb_chests_params *params, sb_chests *out) {
    static sb_arena arena = {.limit = SB_WORKING_BYTES};
    sb_arena_free(&arena);
    problems.count = 0;
    return sb_chests_generate(params, &arena, &problems, out);
}

sb_chests chests_placed(const sb_chests_params *params) {
    sb_chests placed = {0};
    sb_status status = generate(params, &placed);
    if (status != SB_OK) {
        fail_msg("status %d: %s", status, problems.count > 0 ? problems.items[0].message : "");
    }
    return placed;
}

const sb_problem *chests_refusal(const sb_chests_params *params, sb_status expected) {
    sb_chests placed;
    assert_int_equal(generate(params, &placed), expected);
    assert_int_equal(problems.count, 1);
    return &problems.items[0];
}

void assert_even(const int *counts, const bool *open, size_t bins) {
    double used = 0;
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < bins; i++) {
        used += open == NULL || open[i];
        sum += counts[i];
        squares += (double)counts[i] * counts[i];
    }
    double chi_squared = squares * used / sum - sum;
    if (fabs(chi_squared - (used - 1)) > 4.5 * sqrt(2 * (used - 1))) {
        fail_msg("chi-squared is %.1f over %.0f bins", chi_squared, used);
    }
}
