/* What scatter keeps of the ground while it works. Nothing here changes a result. */
#ifndef SEEDBED_VIEWS_SCATTER_SAMPLES_H
#define SEEDBED_VIEWS_SCATTER_SAMPLES_H

#include <seedbed/points.h>

static inline double sb_area_samples(sb_ground_area area) {
    return (double)(area.max_x - area.min_x + 1) * (double)(area.max_z - area.min_z + 1);
}

/* Reads the heights and water of `area` as one grid, and gives a reader that answers from that grid
 * where it can, and otherwise asks `source`. */
SB_MUST_USE sb_status sb_ground_keep(sb_ground_reader *source, sb_ground_area area, sb_arena *arena,
                                     sb_ground_reader **out);

/* Which samples of an area are wet. It reads them in square blocks, as they are asked for. */
typedef struct sb_wet_map sb_wet_map;
enum { SB_WET_BLOCK = 64 };

/* NULL if the arena is exhausted. */
sb_wet_map *sb_wet_map_create(sb_ground_reader *reader, sb_ground_area area, sb_arena *arena);

/* Whether a wet sample lies at most `distance` from `spot`. The map's area holds all that do. */
SB_MUST_USE sb_status sb_wet_within(sb_wet_map *map, sb_spot spot, sb_decimal distance, bool *out);

#endif
