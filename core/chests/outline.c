#include "chests/outline.h"

#include "chests/exact.h"

static sb_outline outline_of(sb_outline_kind kind, sb_decimal from_x, sb_decimal from_z,
                             sb_decimal to_x, sb_decimal to_z) {
    return (sb_outline){
        kind, sb_halves(from_x), sb_halves(from_z), sb_halves(to_x), sb_halves(to_z), {0, 0}};
}

static sb_outline find_outline(const sb_chests_params *params, size_t index) {
    if (index < params->polygon.count) {
        sb_chests_point a = params->polygon.items[index];
        sb_chests_point b = params->polygon.items[(index + 1) % params->polygon.count];
        return a.z <= b.z ? outline_of(SB_OUTLINE_SIDE, a.x, a.z, b.x, b.z)
                          : outline_of(SB_OUTLINE_SIDE, b.x, b.z, a.x, a.z);
    }
    index -= params->polygon.count;
    if (index < params->exclude_circles.count) {
        sb_chests_circle circle = params->exclude_circles.items[index];
        return outline_of(SB_OUTLINE_CIRCLE, circle.x - circle.radius, circle.z - circle.radius,
                          circle.x + circle.radius, circle.z + circle.radius);
    }
    index -= params->exclude_circles.count;
    if (index < params->exclude_boxes.count) {
        sb_chests_box box = params->exclude_boxes.items[index];
        return outline_of(SB_OUTLINE_BOX, box.min_x, box.min_z, box.max_x, box.max_z);
    }
    return outline_of(SB_OUTLINE_ELLIPSE, params->min_x, params->min_z, params->max_x,
                      params->max_z);
}

size_t sb_outline_count(const sb_chests_params *params) {
    return params->polygon.count + params->exclude_circles.count + params->exclude_boxes.count +
           (params->shape == SB_CHESTS_ELLIPSE);
}

sb_outline sb_outline_at(const sb_chests_params *params, const sb_grid *grid, size_t index) {
    sb_outline outline = find_outline(params, index);
    sb_range columns = sb_axis_between(grid->x, outline.from_x, outline.to_x);
    /* A side that is off to one side still tells inside from outside. */
    if (outline.kind == SB_OUTLINE_SIDE || columns.begin < columns.end) {
        outline.rows = sb_axis_between(grid->z, outline.from_z, outline.to_z);
    }
    return outline;
}

int64_t sb_outline_layers(const sb_chests_params *params, const sb_grid *grid) {
    return params->shape == SB_CHESTS_ELLIPSE ? grid->y.cells : 1;
}

double sb_outline_crossings(const sb_chests_params *params, const sb_grid *grid) {
    double crossings = 0;
    size_t count = sb_grid_cells(grid) == 0 ? 0 : sb_outline_count(params);
    for (size_t i = 0; i < count; i++) {
        sb_range rows = sb_outline_at(params, grid, i).rows;
        crossings += (double)(rows.end - rows.begin);
    }
    return crossings * (double)sb_outline_layers(params, grid);
}

static sb_mark mark_of(int64_t column, sb_mark_kind kind) {
    return column << SB_MARK_KIND_BITS | kind;
}

/* Marks the centres from `low` to `high` with `kind`, and their end with the kind after it. */
static sb_mark *mark_stretch(sb_axis x, int64_t low, int64_t high, sb_mark_kind kind,
                             sb_mark *marks) {
    sb_range columns = sb_axis_between(x, low, high);
    if (columns.begin < columns.end) {
        *marks++ = mark_of(columns.begin, kind);
        *marks++ = mark_of(columns.end, (sb_mark_kind)(kind + 1));
    }
    return marks;
}

static sb_mark *mark_side(const sb_outline *side, sb_axis x, int64_t z, sb_mark *marks) {
    if (side->from_z == side->to_z) {
        return mark_stretch(x, sb_min64(side->from_x, side->to_x),
                            sb_max64(side->from_x, side->to_x), SB_MARK_ENTER, marks);
    }
    sb_quotient along =
        sb_share_of(side->to_x - side->from_x, z - side->from_z, side->to_z - side->from_z);
    int64_t crossing = side->from_x + along.floor;
    if (along.whole) {
        marks = mark_stretch(x, crossing, crossing, SB_MARK_ENTER, marks);
    }
    /* Leaving out the upper end counts a corner once where the polygon passes through the row. */
    if (z < side->to_z) {
        *marks++ = mark_of(sb_axis_below(x, crossing + 1), SB_MARK_CROSS);
    }
    return marks;
}

static sb_ratio ratio_within(int64_t low, int64_t high, int64_t coordinate) {
    return (sb_ratio){coordinate - (low + high) / 2, sb_max64((high - low) / 2, 1)};
}

sb_mark *sb_outline_mark(const sb_outline *outline, const sb_chests_params *params,
                         const sb_grid *grid, sb_spot row, sb_mark *marks) {
    int64_t z = sb_axis_centre(grid->z, row.z);
    if (outline->kind == SB_OUTLINE_SIDE) {
        return mark_side(outline, grid->x, z, marks);
    }
    int64_t middle = (outline->from_x + outline->to_x) / 2;
    int64_t half_width = outline->to_x - middle;
    sb_mark_kind kind = SB_MARK_EXCLUDE;
    if (outline->kind == SB_OUTLINE_CIRCLE) {
        half_width = sb_circle_half_width(half_width, z - (outline->from_z + half_width));
    } else if (outline->kind == SB_OUTLINE_ELLIPSE) {
        sb_ratio height = ratio_within(sb_halves(params->min_y), sb_halves(params->max_y),
                                       sb_axis_centre(grid->y, row.y));
        half_width = sb_ellipsoid_half_width(
            half_width, ratio_within(outline->from_z, outline->to_z, z), height);
        kind = SB_MARK_ENTER;
    }
    return mark_stretch(grid->x, middle - half_width, middle + half_width, kind, marks);
}
