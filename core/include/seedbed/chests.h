/* Chests: things placed at random on the cells of an area, never two on one.
 *
 *     sb_chests_params params = sb_chests_defaults();
 *     params.seed = sb_text_of("level-1");
 *     params.version = 2;
 *     params.count = 25;
 *     params.min_distance = SB_EXACT(2.5);
 *     sb_chests placed;
 *     if (sb_chests_generate(&params, &arena, NULL, &placed) == SB_OK) {
 *         spawn(placed.chests[0].x, placed.chests[0].y, placed.chests[0].z);
 *     }
 *
 * The area is cut into whole cells from its low corner. A cell is usable if its centre is inside
 * the shape and inside no exclusion. Every such test is exact, and a centre on an outline is inside
 * it. Axes are x right, y up, z forward. */
#ifndef SEEDBED_CHESTS_H
#define SEEDBED_CHESTS_H

#include <seedbed/generator.h>
#include <seedbed/terrain.h>

SB_BEGIN_DECLS

#define SB_CHESTS_MAX_COUNT 1000000
#define SB_CHESTS_MAX_COORDINATE SB_EXACT(1e9)
#define SB_CHESTS_MAX_DISTANCE SB_EXACT(1e6)
#define SB_CHESTS_MAX_CELLS ((INT64_C(1) << 53) - 1) /* So that any JSON reader holds a number. */
#define SB_CHESTS_MAX_OUTLINES 10000                 /* In each of the three lists. */
/* The rows of cells that the ellipse, each side of the polygon and each exclusion meet, summed.
 * With an ellipsoid they count once for each layer. */
#define SB_CHESTS_MAX_CROSSINGS 3000000
#define SB_CHESTS_MAX_SLOPE SB_EXACT(90)
#define SB_CHESTS_MAX_LOOT 1000
#define SB_CHESTS_MAX_NAME_SIZE 64

typedef enum sb_chests_shape {
    SB_CHESTS_BOX,
    SB_CHESTS_ELLIPSE, /* Inscribed in the area; an ellipsoid in a volume. */
    SB_CHESTS_POLYGON  /* The part of the area inside `polygon`, by the even-odd rule. */
} sb_chests_shape;

/* The polygon and the exclusions are seen from above, and hold at every height. */
typedef struct sb_chests_point {
    sb_decimal x, z;
} sb_chests_point;

typedef struct sb_chests_circle {
    sb_decimal x, z, radius;
} sb_chests_circle;

typedef struct sb_chests_box {
    sb_decimal min_x, min_z, max_x, max_z;
} sb_chests_box;

typedef struct sb_chests_loot {
    sb_text name;
    sb_decimal weight; /* Its chance is its share of the sum. */
} sb_chests_loot;

/* Corners, of the area or of a box, may come in either order. */
typedef struct sb_chests_params {
    sb_text seed;
    int32_t version;
    int32_t count;
    bool partial; /* If fewer than `count` fit, give those. */
    sb_decimal min_x, min_z, max_x, max_z;
    sb_decimal min_y, max_y; /* Equal, or with `max_y` left at SB_UNSET, they make a plane. */
    sb_decimal cell_x, cell_y, cell_z;
    sb_chests_shape shape;
    SB_LIST_OF(sb_chests_point) polygon;
    SB_LIST_OF(sb_chests_circle) exclude_circles;
    SB_LIST_OF(sb_chests_box) exclude_boxes;
    sb_decimal min_distance; /* Between the centres of any two chests' cells. */
    SB_LIST_OF(sb_chests_loot) loot;
    bool ground; /* A plane's chests stand on the terrain of this seed and `noise`. */
    sb_terrain_noise noise;
    /* From version 2, with `ground`: where a chest may stand. Slopes are in degrees. */
    sb_decimal min_height, max_height, min_slope, max_slope;
} sb_chests_params;

/* Every default, and no seed. */
sb_chests_params sb_chests_defaults(void);

typedef struct sb_chest {
    int64_t cell;   /* Numbered x fastest, then z, then y, whether usable or not. */
    double x, y, z; /* The cell's centre. On the ground, y is the terrain's, to a millionth. */
    int32_t loot;   /* An index into the parameters' `loot`, or -1 if that is empty. */
} sb_chest;

typedef struct sb_chests {
    int64_t capacity; /* The usable cells. */
    int32_t count;
    sb_chest *chests; /* A chest's id is its index. */
} sb_chests;

/* Places the chests, which live as long as `arena`. Without `min_distance`, every choice of usable
 * cells is equally likely, and a smaller `count` gives a prefix of a larger one. With it, prefixes
 * hold until the area is about half as full as it can be. Up to there, in version 2, an exclusion
 * moves only the chests that it covers. docs/rules/chests.md has every rule.
 *
 * Gives SB_INVALID for a bad value, SB_IMPOSSIBLE for a limit passed or chests that do not fit, and
 * SB_NO_MEMORY when the arena is exhausted. `problems`, which may be NULL, then says why, and how
 * many do fit. */
SB_MUST_USE sb_status sb_chests_generate(const sb_chests_params *params, sb_arena *arena,
                                         sb_problems *problems, sb_chests *out);

/* The same chests as a map seen from above, with +z at the top. */
SB_MUST_USE sb_status sb_chests_draw(const sb_chests_params *params, sb_arena *arena,
                                     sb_problems *problems, sb_image *out);

extern const sb_generator sb_chests_generator;

SB_END_DECLS

#endif
