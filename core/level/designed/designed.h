/* Laying out a designer's graph: by a bounded search, or failing that by a construction that always
 * works. Room ids are the nodes' indices. */
#ifndef SEEDBED_LEVEL_DESIGNED_DESIGNED_H
#define SEEDBED_LEVEL_DESIGNED_DESIGNED_H

#include "level/graph/graph.h"
#include "level/layout/layout.h"

static inline sb_need sb_node_need(const sb_graph *graph, const sb_level_node *nodes, int32_t id) {
    return (sb_need){.type = nodes[id].type, .doors = graph->nodes[id].degree};
}

/* Refuses a graph that some seed could not lay out, or that cannot be won. It makes the first node
 * the start, in a copy. */
SB_MUST_USE sb_status sb_designed_check(sb_level_params *params, const sb_offer *offer,
                                        sb_context *context);

/* The board and the steps that the search has. */
sb_map_size sb_search_extent(const sb_offer *offer, const sb_graph *graph,
                             const sb_level_node *nodes);
int64_t sb_search_steps(const sb_graph *graph);

/* False if it finds no layout, or the layout's status has changed. */
bool sb_search_layout(sb_layout *layout, const sb_graph *graph, const sb_level_node *nodes);

/* The steps in which a comb is tightened. */
static inline int64_t sb_comb_steps(int32_t corridors) { return INT64_C(20000) * (corridors + 1); }

/* No seed's comb is larger. */
sb_map_size sb_comb_extent(const sb_offer *offer, const sb_graph *graph,
                           const sb_level_node *nodes);

/* Places boxed rooms and long corridors, on no board. It reorders the graph's neighbours. */
SB_MUST_USE sb_status sb_comb_layout(sb_layout *layout, sb_graph *graph,
                                     const sb_level_node *nodes);

#endif
