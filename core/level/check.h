/* What the checks of the two kinds of graph share. */
#ifndef SEEDBED_LEVEL_CHECK_H
#define SEEDBED_LEVEL_CHECK_H

#include "level/rooms/deck.h"

/* Refuses a need that none of the pack's rooms meets. `who` names what has it, as "nodes[3]" does,
 * and `mend` is a last way to mend it, such as "give it fewer edges". */
SB_MUST_USE sb_status sb_level_check_need(sb_deck *deck, sb_need need, const char *who,
                                          const char *mend, sb_problems *problems);

/* The most that a fallback's map could need. The graph has been checked. */
sb_map_size sb_level_fallback_extent(const sb_level_params *params, const sb_offer *offer);

#endif
