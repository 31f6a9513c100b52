/* A floor as round bodies meet it: where they can stand, what is joined to what, and where only
 * one fits abreast. A solid border surrounds the floor, so every open cell has eight neighbours.
 * Cell (x, z) has the index z * width + x, and reaches from x to x + 1 and from z to z + 1. */
#ifndef SEEDBED_KIT_WALK_GRID_H
#define SEEDBED_KIT_WALK_GRID_H

#include "base/order.h"

#include <seedbed/arena.h>

#include <math.h>

enum {
    SB_CELL_SOLID = 1,
    SB_CELL_NARROW = 2, /* Open, but in no open block of two by two. */
    SB_CELL_DOOR = 4,
    SB_CELL_PASSAGE = 8 /* In or beside a door or a narrow, where a standing body is in the way. */
};

/* `way ^ 1` is the opposite way. */
typedef enum sb_way { SB_EAST, SB_WEST, SB_NORTH, SB_SOUTH, SB_WAY_COUNT } sb_way;

typedef struct sb_vector {
    float x, z;
} sb_vector;

typedef struct sb_walk_grid {
    int32_t width, height;
    uint8_t *cells;

    /* The rest is filled in by sb_walk_grid_survey. */
    int32_t open_count;
    uint8_t *walls;   /* Bit `way` for each solid side, and bits 4 to 7 for solid corners. */
    int32_t *regions; /* Cells that are joined have the same number, from 1. Solid ones have 0. */
    int32_t largest_region;
    /* A mouth is a side of a narrow cell that opens on wider ground: 4 * cell + way. In order. */
    int32_t *mouths;
    int32_t mouth_count;
} sb_walk_grid;

/* A grid that is all solid, for a floor of `width` by `height` tiles. The caller opens it. */
SB_MUST_USE sb_status sb_walk_grid_create(int32_t width, int32_t height, sb_arena *arena,
                                          sb_walk_grid *out);

SB_MUST_USE sb_status sb_walk_grid_survey(sb_walk_grid *grid, sb_arena *arena);

/* Where a mouth stands in `mouths`. */
int32_t sb_walk_grid_mouth_index(const sb_walk_grid *grid, int32_t mouth);

/* Whether the straight line between two points of the grid meets no cell with one of `flags`, which
 * include SB_CELL_SOLID. */
bool sb_walk_grid_sees(const sb_walk_grid *grid, sb_vector from, sb_vector to, uint8_t flags);

/* The same for the lines `half_width` to either side, which is under 0.5. Both ends are open. */
bool sb_walk_grid_fits(const sb_walk_grid *grid, sb_vector from, sb_vector to, float half_width,
                       uint8_t flags);

SB_INLINE int32_t sb_walk_grid_size(const sb_walk_grid *grid) { return grid->width * grid->height; }

/* What to add to a cell's index to go one cell that way. */
SB_INLINE int32_t sb_way_offset(const sb_walk_grid *grid, sb_way way) {
    int32_t length = way < SB_NORTH ? 1 : grid->width;
    return way & 1 ? -length : length;
}

SB_INLINE int32_t sb_cell_at(const sb_walk_grid *grid, sb_vector point) {
    return (int32_t)point.z * grid->width + (int32_t)point.x;
}

SB_INLINE sb_vector sb_cell_centre(const sb_walk_grid *grid, int32_t cell) {
    int32_t z = cell / grid->width;
    return (sb_vector){(float)(cell - z * grid->width) + 0.5F, (float)z + 0.5F};
}

SB_INLINE sb_vector sb_centre_of_cell_at(sb_vector point) {
    return (sb_vector){(float)(int32_t)point.x + 0.5F, (float)(int32_t)point.z + 0.5F};
}

SB_INLINE sb_vector sb_vector_between(sb_vector from, sb_vector to) {
    return (sb_vector){to.x - from.x, to.z - from.z};
}

SB_INLINE sb_vector sb_vector_scaled(sb_vector vector, float factor) {
    return (sb_vector){vector.x * factor, vector.z * factor};
}

/* `start` plus `factor` times `vector`. */
SB_INLINE sb_vector sb_vector_moved(sb_vector start, sb_vector vector, float factor) {
    return (sb_vector){start.x + vector.x * factor, start.z + vector.z * factor};
}

SB_INLINE sb_vector sb_vector_left(sb_vector vector) { return (sb_vector){-vector.z, vector.x}; }

SB_INLINE float sb_dot(sb_vector a, sb_vector b) { return a.x * b.x + a.z * b.z; }

/* Positive when `b` points to the left of `a`. */
SB_INLINE float sb_cross(sb_vector a, sb_vector b) { return a.x * b.z - a.z * b.x; }

SB_INLINE float sb_distance_squared(sb_vector a, sb_vector b) {
    sb_vector span = sb_vector_between(a, b);
    return sb_dot(span, span);
}

SB_INLINE sb_vector sb_vector_capped(sb_vector vector, float length) {
    float square = sb_dot(vector, vector);
    return sb_vector_scaled(vector, length / sb_max_float(sqrtf(square), length));
}

/* Member by member, as compilers do not vectorise a loop that assigns whole structs. */
SB_INLINE void sb_vector_store(sb_vector *to, sb_vector vector) {
    to->x = vector.x;
    to->z = vector.z;
}

/* Whether any of `walls`, those of the point's cell, is within `reach`, which is under 0.5. */
SB_INLINE bool sb_is_near_walls(sb_vector point, float reach, uint8_t walls) {
    sb_vector offset = sb_vector_between(sb_centre_of_cell_at(point), point);
    uint32_t west = offset.x < 0;
    uint32_t south = offset.z < 0;
    uint32_t beside = 0.5F - fabsf(offset.x) < reach;
    uint32_t before = 0.5F - fabsf(offset.z) < reach;
    return walls & (beside << (SB_EAST + west) | before << (SB_NORTH + south) |
                    (beside & before) << (SB_WAY_COUNT + west + 2 * south));
}

/* The nearest place to `point` where a body of `radius` touches none of `walls`, which are those of
 * the cell round `centre`. The radius is under 0.5, and the point is in that cell or has just left
 * it. */
SB_INLINE sb_vector sb_clear_of_walls(sb_vector point, float radius, sb_vector centre,
                                      uint8_t walls) {
    sb_vector offset = sb_vector_between(centre, point);
    uint32_t west = offset.x < 0;
    uint32_t south = offset.z < 0;
    sb_vector sign = {west ? -1.0F : 1.0F, south ? -1.0F : 1.0F};
    sb_vector gap = {0.5F - fabsf(offset.x), 0.5F - fabsf(offset.z)};
    bool beside = walls >> (SB_EAST + west) & 1;
    bool before = walls >> (SB_NORTH + south) & 1;
    if (beside | before) {
        return (sb_vector){beside && gap.x < radius ? centre.x + sign.x * (0.5F - radius) : point.x,
                           before && gap.z < radius ? centre.z + sign.z * (0.5F - radius)
                                                    : point.z};
    }
    if (!(walls >> (SB_WAY_COUNT + west + 2 * south) & 1)) {
        return point;
    }
    sb_vector away = {sb_max_float(gap.x, 0), sb_max_float(gap.z, 0)};
    float square = sb_dot(away, away);
    if (square >= radius * radius) {
        return point;
    }
    if (square < 1e-12F) {
        return sb_vector_moved(centre, sign, 0.5F - radius);
    }
    float push = radius / sqrtf(square) - 1;
    return (sb_vector){point.x - sign.x * away.x * push, point.z - sign.z * away.z * push};
}

#endif
