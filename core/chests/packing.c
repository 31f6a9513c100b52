/* A pattern goes through the usable cells in order, and puts a chest on each one that is free. It
 * only says how far to skip after a chest, a row and a layer; the chests of one row then fall into
 * the hollows of the row before by themselves, and flow round whatever is in the way.
 *
 * A blocked cell skips to the far side of its blocker, so the work follows the number of chests
 * and not of cells. */
#include "chests/packing.h"

#include "chests/exact.h"

enum {
    STAGGERED_PATTERNS = 5,
    /* Each has a longer step than the one before, by this much of the first. The last is the
     * honeycomb again, turned by a right angle. */
    STRETCH_PERCENT = 18,
    MAX_PATTERNS = STAGGERED_PATTERNS + 3,
    /* The last pattern tries this many rows, and layers, within the distance. */
    FINE_STEPS_IN_PLANE = 8,
    FINE_STEPS_IN_VOLUME = 4,
    ROUGHNESS_DIVISOR = 4 /* A rough skip is longer by up to this part of a step. */
};

/* The stride along `axis` that clears a chest `a` and `b` away on the other axes, and that keeps
 * every second row or layer apart. */
static int64_t stride_over(const sb_spacing *spacing, sb_axis axis, int64_t a, int64_t b) {
    int64_t distance = spacing->distance;
    int64_t offset = sb_clearing_offset(distance, sb_min64(a, distance), sb_min64(b, distance));
    return sb_divide_up(sb_max64(offset, distance / 2), axis.pitch);
}

static size_t list_patterns(const sb_spacing *spacing, sb_spot *patterns) {
    const sb_grid *grid = &spacing->grid;
    sb_spot steps = spacing->steps;
    bool volume = grid->y.cells > 1;
    size_t count = 0;
    if (volume) { /* Square layers, each in the hollows of the one below: face-centred cubic. */
        int64_t rows = sb_divide_up(steps.z, 2);
        int64_t layers =
            stride_over(spacing, grid->y, steps.x / 2 * grid->x.pitch, rows * grid->z.pitch);
        patterns[count++] = (sb_spot){.x = steps.x, .y = layers, .z = rows};
    }
    for (int64_t i = 0; i < STAGGERED_PATTERNS; i++) {
        int64_t step = steps.x + i * sb_divide_up(steps.x * STRETCH_PERCENT, 100);
        int64_t rows = stride_over(spacing, grid->z, step / 2 * grid->x.pitch, 0);
        patterns[count++] = (sb_spot){.x = step, .y = steps.y, .z = rows};
    }
    patterns[count++] = steps;
    int64_t fine = volume ? FINE_STEPS_IN_VOLUME : FINE_STEPS_IN_PLANE;
    patterns[count++] =
        (sb_spot){.x = steps.x, .y = sb_divide_up(steps.y, fine), .z = sb_divide_up(steps.z, fine)};
    return count;
}

/* The first column of the row, after `spot`, that is clear of the chest in its way. */
static int64_t column_past(const sb_spacing *spacing, sb_spot spot, size_t blocker) {
    const sb_grid *grid = &spacing->grid;
    sb_spot other = sb_spacing_spot(spacing, blocker);
    int64_t offset = sb_clearing_offset(spacing->distance, (spot.y - other.y) * grid->y.pitch,
                                        (spot.z - other.z) * grid->z.pitch);
    return other.x + sb_divide_up(offset, grid->x.pitch);
}

/* Packs the row from the usable cell at `spot` on. */
static void pack_row(const sb_usable *usable, sb_spot spot, int64_t step, sb_random *roughness,
                     sb_spacing *spacing) {
    int64_t start = sb_grid_cell(&usable->grid, spot) - spot.x;
    while (spot.x < usable->grid.x.cells && spacing->count < spacing->room) {
        size_t blocker = sb_spacing_blocker(spacing, spot);
        if (blocker != SB_NO_CHEST) {
            spot.x = column_past(spacing, spot, blocker);
        } else {
            sb_spacing_add(spacing, spot);
            spot.x += step;
        }
        if (roughness != NULL) {
            uint64_t slack = (uint64_t)sb_divide_up(step, ROUGHNESS_DIVISOR);
            spot.x += (int64_t)sb_random_below(roughness, slack + 1);
        }
        spot.x = sb_usable_next(usable, start + spot.x) - start;
    }
}

/* With `roughness`, each skip along a row goes a random way further. */
static void pack(const sb_usable *usable, sb_spot pattern, sb_random *roughness,
                 sb_spacing *spacing) {
    const sb_grid *grid = &usable->grid;
    sb_spacing_clear(spacing);
    int64_t cell = sb_usable_next(usable, 0);
    while (cell < usable->cells && spacing->count < spacing->room) {
        sb_spot spot = sb_grid_spot(grid, cell);
        pack_row(usable, spot, pattern.x, roughness, spacing);
        sb_spot row = {.y = spot.y, .z = sb_min64(spot.z + pattern.z, grid->z.cells)};
        cell = sb_usable_next(usable, sb_grid_cell(grid, row));
        if (cell >= sb_grid_cell(grid, (sb_spot){.y = spot.y + 1})) {
            sb_spot layer = {.y = sb_min64(spot.y + pattern.y, grid->y.cells)};
            cell = sb_usable_next(usable, sb_grid_cell(grid, layer));
        }
    }
}

size_t sb_pack_chests(const sb_usable *usable, size_t wanted, sb_random random,
                      sb_spacing *spacing) {
    sb_spot patterns[MAX_PATTERNS];
    size_t count = list_patterns(spacing, patterns);
    size_t best = 0;
    size_t most = 0;
    for (size_t i = 0; i < count && most < wanted; i++) {
        pack(usable, patterns[i], NULL, spacing);
        if (spacing->count > most) {
            best = i;
            most = spacing->count;
        }
    }
    size_t fitted = most < wanted ? most : wanted;
    /* Straight rows outlast much shaking, so a rough heap looks better, if it holds as many. */
    pack(usable, patterns[count - 1], &random, spacing);
    if (spacing->count < fitted) {
        pack(usable, patterns[best], NULL, spacing);
    }
    return fitted;
}
