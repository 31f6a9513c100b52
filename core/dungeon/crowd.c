/* Crowds in a dungeon. */
#include "dungeon/rules.h"
#include "views/crowd/binding.h"

SB_CROWD_VIEW(sb_dungeon_crowd_generator, "dungeon", sb_dungeon_generator, sb_dungeon_params,
              SB_DUNGEON_REVISION, SB_DUNGEON_ROWS(sb_dungeon_params));
