/* Outlines decide which cells are usable: the ellipse, each side of the polygon, and each
 * exclusion. A centre that lies on one counts as inside it. */
#ifndef SEEDBED_CHESTS_OUTLINE_H
#define SEEDBED_CHESTS_OUTLINE_H

#include "chests/grid.h"

typedef enum sb_outline_kind {
    SB_OUTLINE_ELLIPSE,
    SB_OUTLINE_SIDE,
    SB_OUTLINE_CIRCLE,
    SB_OUTLINE_BOX
} sb_outline_kind;

typedef struct sb_outline {
    sb_outline_kind kind;
    /* The bounding box; or the ends of a side, the one with the lower z first. */
    int64_t from_x, from_z, to_x, to_z;
    sb_range rows; /* Those that it meets. */
} sb_outline;

size_t sb_outline_count(const sb_chests_params *params);
sb_outline sb_outline_at(const sb_chests_params *params, const sb_grid *grid, size_t index);

/* How many layers differ from each other: all of an ellipsoid's, or else one. */
int64_t sb_outline_layers(const sb_chests_params *params, const sb_grid *grid);

/* How often an outline meets a row, over those layers. Time and memory follow this number. */
double sb_outline_crossings(const sb_chests_params *params, const sb_grid *grid);

/* What changes at a column, going along a row. */
typedef enum sb_mark_kind {
    SB_MARK_ENTER, /* A stretch that is part of the shape. */
    SB_MARK_LEAVE,
    SB_MARK_CROSS, /* A side of the polygon, for the even-odd rule. */
    SB_MARK_EXCLUDE,
    SB_MARK_ADMIT,
    SB_MARK_KINDS
} sb_mark_kind;

/* A column above its kind, so that marks sort as numbers. */
typedef int64_t sb_mark;
enum { SB_MARK_KIND_BITS = 3, SB_MARKS_PER_OUTLINE = 3 };

/* Adds an outline's marks for one of its rows, and returns their end. `row.x` is not used. */
sb_mark *sb_outline_mark(const sb_outline *outline, const sb_chests_params *params,
                         const sb_grid *grid, sb_spot row, sb_mark *marks);

#endif
