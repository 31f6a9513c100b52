/* The views of the world's ground. */
#include "views/ground/points.h"
#include "views/ground/window.h"
#include "views/scatter/scatter.h"
#include "world/descriptors.h"

SB_WINDOW_VIEW(sb_world_window_generator, "world", sb_world_generator, sb_world_params,
               SB_WORLD_VERSION, SB_WORLD_REVISION, SB_WORLD_CHUNK_ROWS(sb_world_params));

SB_POINTS_VIEW(sb_world_points_generator, "world", sb_world_generator, sb_world_params,
               SB_WORLD_VERSION, SB_WORLD_REVISION, SB_WORLD_LAND_ROWS(sb_world_params));

SB_SCATTER_VIEW(sb_world_scatter_generator, "world", sb_world_generator, sb_world_params,
                SB_WORLD_VERSION, SB_WORLD_REVISION, SB_WORLD_SIZE,
                SB_WORLD_LAND_ROWS(sb_world_params));
