/* Terrain's views. The window is in window.c, as it keeps a parameter struct of its own. */
#include "terrain/chunk.h"
#include "views/ground/points.h"
#include "views/scatter/scatter.h"

SB_POINTS_VIEW(sb_terrain_points_generator, "terrain", sb_terrain_generator, sb_terrain_params,
               SB_TERRAIN_VERSION, SB_TERRAIN_REVISION, SB_TERRAIN_NOISE_ROWS(sb_terrain_params));

SB_SCATTER_VIEW(sb_terrain_scatter_generator, "terrain", sb_terrain_generator, sb_terrain_params,
                SB_TERRAIN_VERSION, SB_TERRAIN_REVISION, SB_TERRAIN_SIZE,
                SB_TERRAIN_NOISE_ROWS(sb_terrain_params), SB_SCATTER_PACK_ROW);
