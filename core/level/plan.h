/* A level's graph and its layout, before there are any tiles. */
#ifndef SEEDBED_LEVEL_PLAN_H
#define SEEDBED_LEVEL_PLAN_H

#include "level/graph/graph.h"
#include "level/layout/layout.h"

typedef struct sb_level_plan {
    sb_layout layout; /* Its bounds start at (0, 0). Corridor n is edge n, and runs from a to b. */
    sb_map_size size;
    sb_graph graph;
    const sb_level_node *nodes;
    const sb_level_edge *edges;
    bool used_fallback;
} sb_level_plan;

SB_MUST_USE sb_status sb_level_lay_out(const sb_level_params *params, sb_seed seed, bool may_search,
                                       sb_context *context, sb_level_plan *out);

/* Fills `tiles` and `owners`, of the plan's size, and gives the rooms their centers. */
void sb_level_paint(const sb_level_plan *plan, const sb_level_door *doors, sb_level_room *rooms,
                    uint8_t *tiles, int16_t *owners);

#endif
