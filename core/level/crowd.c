/* Crowds in a level. */
#include "level/params.h"
#include "views/crowd/binding.h"

SB_CROWD_VIEW(sb_level_crowd_generator, "level", sb_level_generator, sb_level_params,
              SB_LEVEL_REVISION, SB_LEVEL_ROWS);
