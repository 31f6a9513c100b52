/* The parts of sb_designed_check. */
#ifndef SEEDBED_LEVEL_DESIGNED_CHECK_H
#define SEEDBED_LEVEL_DESIGNED_CHECK_H

#include "level/designed/designed.h"

/* Refuses edge `index` if its kind and its key do not go together. */
SB_MUST_USE sb_status sb_designed_check_lock(const sb_level_params *params, int32_t index,
                                             sb_problems *problems);

/* Refuses a connected graph in which the keys do not open a way to every room. */
SB_MUST_USE sb_status sb_designed_check_winnable(const sb_level_params *params,
                                                 const sb_graph *graph, sb_problems *problems);

/* Refuses a graph that is not planar, and spoils `graph`. */
SB_MUST_USE sb_status sb_designed_refuse_crossing(const sb_level_params *params, sb_graph *graph,
                                                  sb_context *context);

#endif
