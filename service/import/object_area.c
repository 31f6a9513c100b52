/* From an object in pixels to the tiles that it stands on. */
#include "drawing.h"

#include <math.h>

typedef struct pixel_point {
    double x, y;
} pixel_point;

typedef struct pixel_box {
    pixel_point low, high;
} pixel_box;

/* The cosine and the sine, exact at right angles. libm's differ between machines in the last bit,
 * which could put an object on another tile. */
static pixel_point direction_of(sb_decimal degrees) {
    const sb_decimal right_angle = 90 * SB_DECIMAL_ONE;
    const double radians_per_degree = 0.017453292519943295;
    degrees = (degrees % (4 * right_angle) + 4 * right_angle) % (4 * right_angle);
    double angle = sb_decimal_value(degrees % right_angle) * radians_per_degree;
    pixel_point sum = {0, 0};
    pixel_point term = {1, 0};
    for (int power = 1; power <= 24; power++) {
        sum = (pixel_point){sum.x + term.x, sum.y + term.y};
        term = (pixel_point){-term.y * angle / power, term.x * angle / power};
    }
    for (; degrees >= right_angle; degrees -= right_angle) {
        sum = (pixel_point){-sum.y, sum.x};
    }
    return sum;
}

static void widen(pixel_box *box, pixel_point point, pixel_point turn) {
    double x = point.x * turn.x - point.y * turn.y;
    double y = point.x * turn.y + point.y * turn.x;
    box->low = (pixel_point){x < box->low.x ? x : box->low.x, y < box->low.y ? y : box->low.y};
    box->high = (pixel_point){x > box->high.x ? x : box->high.x, y > box->high.y ? y : box->high.y};
}

/* Its bounds, from its own position. */
static pixel_box bounds_of(const sb_art_object *object, sb_art_sets sets) {
    pixel_point turn = direction_of(object->rotation);
    pixel_point size = {sb_decimal_value(object->width), sb_decimal_value(object->height)};
    pixel_point corner = {0, 0};
    const sb_art_set *set = object->cell == 0 ? NULL : sb_art_set_of(sets, object->cell);
    if (set != NULL) {
        sb_art_anchor anchor =
            set->anchor == SB_ANCHOR_UNSPECIFIED ? SB_ANCHOR_BOTTOM_LEFT : set->anchor;
        int column = (int)(anchor - SB_ANCHOR_TOP_LEFT) % 3;
        int row = (int)(anchor - SB_ANCHOR_TOP_LEFT) / 3;
        corner = (pixel_point){-size.x * column / 2, -size.y * row / 2};
    }
    pixel_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < object->points.count; i++) {
        const sb_art_point *point = &object->points.items[i];
        widen(&box, (pixel_point){sb_decimal_value(point->x), sb_decimal_value(point->y)}, turn);
    }
    for (int i = 0; object->points.count == 0 && i < 4; i++) {
        widen(&box, (pixel_point){corner.x + size.x * (i & 1), corner.y + size.y * (i >> 1)}, turn);
    }
    return box;
}

/* Along one axis, in tiles: those whose middles are covered, or else the one under the object's
 * middle. A point on the map's far edge belongs to the last tile. */
static bool cover(double low, double high, int32_t size, int32_t *start, int32_t *length) {
    double first = -floor(0.5 - low);
    double end = -floor(0.5 - high);
    if (first >= end) {
        double middle = (low + high) / 2;
        first = middle == size ? size - 1 : floor(middle);
        end = first + 1;
    }
    if (end <= 0 || first >= size) {
        return false;
    }
    *start = first < 0 ? 0 : (int32_t)first;
    *length = (end > size ? size : (int32_t)end) - *start;
    return true;
}

bool object_area(const sb_art_object *object, sb_art_sets sets, const sb_pack_map *map,
                 sb_patch *out) {
    pixel_box box = bounds_of(object, sets);
    double x = sb_decimal_value(object->x);
    double y = sb_decimal_value(object->y);
    double width = map->art.tile_width;
    double height = map->art.tile_height;
    return cover((x + box.low.x) / width, (x + box.high.x) / width, map->width, &out->x,
                 &out->width) &&
           cover((y + box.low.y) / height, (y + box.high.y) / height, map->height, &out->y,
                 &out->height);
}
