/* Compaction: sliding boxed rooms and the corners of corridors together along one axis. */
#ifndef SEEDBED_LEVEL_LAYOUT_COMPACTION_H
#define SEEDBED_LEVEL_LAYOUT_COMPACTION_H

#include "level/layout/layout.h"

/* Slides everything as far toward one side of the bounds as it will go, keeping all connections and
 * all walls. Without `may_stretch`, no part of a corridor gets longer. It ignores the board. */
SB_MUST_USE sb_status sb_layout_compact(sb_layout *layout, sb_room_side toward, bool may_stretch);

#endif
