/* Normals, and the shaded relief that is lit by them. */
#ifndef SEEDBED_KIT_GROUND_LIGHTING_H
#define SEEDBED_KIT_GROUND_LIGHTING_H

#include <seedbed/ground.h>

/* For each of some samples, the heights one unit to each side. */
typedef struct sb_neighbours {
    const float *west, *east, *south, *north;
} sb_neighbours;

/* Writes x, y, z for each sample. */
void sb_normals_between(sb_neighbours around, size_t count, float *out);

/* The same for each sample of a grid. */
SB_MUST_USE sb_status sb_normals_read(sb_ground_reader *reader, sb_ground_grid grid,
                                      sb_arena *arena, float *out);

/* Lights each pixel by its normal, from the top left of a map with +z at the top. Relief is faint
 * where `water` is above `heights`. */
void sb_shade_relief(const float *heights, const float *water, const float *normals, size_t count,
                     sb_color *pixels);

#endif
