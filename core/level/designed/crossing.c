/* Naming the edges that must cross, in a graph that is not planar. */
#include "level/designed/check.h"

#include <stdio.h>

/* Drops every edge without which the rest still must cross. What is left is a Kuratowski subgraph.
 */
static sb_status find_crossing(const sb_level_params *params, sb_graph *graph, sb_arena *arena,
                               bool *dropped) {
    for (size_t trial = params->edges.count; trial-- > 0;) {
        dropped[trial] = true;
        *graph = sb_graph_make(graph->nodes, graph->node_count);
        for (size_t i = 0; i < params->edges.count; i++) {
            if (!dropped[i]) {
                sb_graph_join(graph, params->edges.items[i].a, params->edges.items[i].b);
            }
        }
        bool is_planar = false;
        if (sb_graph_test_planar(graph, false, arena, &is_planar) != SB_OK) {
            return SB_NO_MEMORY;
        }
        dropped[trial] = !is_planar;
    }
    return SB_OK;
}

/* The latest edges come first, as the one that was added last is most often the mistake. */
sb_status sb_designed_refuse_crossing(const sb_level_params *params, sb_graph *graph,
                                      sb_context *context) {
    enum { SHOWN_BYTES = 170 };
    bool dropped[SB_LEVEL_MAX_EDGES] = {false};
    if (context->problems != NULL &&
        find_crossing(params, graph, context->arena, dropped) != SB_OK) {
        return SB_NO_MEMORY;
    }
    char list[SHOWN_BYTES + 32] = "";
    size_t size = 0;
    int32_t unshown = 0;
    for (size_t i = params->edges.count; i-- > 0;) {
        sb_level_edge edge = params->edges.items[i];
        if (!dropped[i] && size < SHOWN_BYTES) {
            size += (size_t)snprintf(list + size, sizeof list - size, "%s%d-%d",
                                     size == 0 ? "" : ", ", edge.a, edge.b);
        } else {
            unshown += !dropped[i];
        }
    }
    if (unshown > 0) {
        (void)snprintf(list + size, sizeof list - size, " and %d more", unshown);
    }
    return sb_report(context->problems, SB_IMPOSSIBLE, "edges",
                     "Two of these edges must cross, wherever the rooms are put: %s. Corridors "
                     "cannot cross, so remove one of them.",
                     list);
}
