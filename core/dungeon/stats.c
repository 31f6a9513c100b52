/* dungeon/stats. */
#include "views/figures/stats.h"
#include "dungeon/rules.h"

SB_STATS_VIEW(sb_dungeon_stats_generator, "dungeon", sb_dungeon_generator, sb_dungeon_params,
              SB_DUNGEON_REVISION, 1000, SB_DUNGEON_ROWS(sb_dungeon_params));
