/* Crowds on a map. */
#include "map/params.h"
#include "views/crowd/binding.h"

SB_CROWD_VIEW(sb_map_crowd_generator, "map", sb_map_generator, sb_map_params, SB_MAP_REVISION,
              SB_MAP_ROWS(sb_map_params));
