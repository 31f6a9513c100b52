/* level/search and level/stats. */
#include "kit/floor/figures.h"
#include "level/params.h"
#include "views/figures/search.h"
#include "views/figures/stats.h"

enum { USUAL_CANDIDATES = 500 };

#define FIGURES(X) SB_LAYOUT_FIGURES(X, "tiles") SB_PLAY_FIGURES(X)

SB_SEARCH_VIEW(sb_level_search_generator, "level", sb_level_generator, sb_level_params,
               SB_LEVEL_REVISION, USUAL_CANDIDATES, FIGURES, SB_LEVEL_ROWS);

SB_STATS_VIEW(sb_level_stats_generator, "level", sb_level_generator, sb_level_params,
              SB_LEVEL_REVISION, USUAL_CANDIDATES, SB_LEVEL_ROWS);
