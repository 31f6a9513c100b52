/* Checking a designer's graph. Each refusal names the nodes or edges that cause it. */
#include "level/designed/check.h"

#include "level/check.h"

#include <stdio.h>

static sb_status check_nodes(const sb_level_params *params, sb_problems *problems) {
    const sb_level_node *nodes = params->nodes.items;
    if (params->nodes.count == 0) {
        return sb_report(problems, SB_IMPOSSIBLE, "nodes",
                         "There are edges but no nodes. List a node for each room; {} is a normal "
                         "one.");
    }
    if (nodes[0].type != SB_ROOM_START && nodes[0].type != SB_ROOM_NORMAL) {
        return sb_report(problems, SB_IMPOSSIBLE, "nodes",
                         "The first node is the start, but nodes[0] has the type %s. Put the start "
                         "first.",
                         sb_room_type_name(nodes[0].type));
    }
    for (size_t id = 1; id < params->nodes.count; id++) {
        if (nodes[id].type == SB_ROOM_START) {
            return sb_report(problems, SB_IMPOSSIBLE, "nodes",
                             "Only the first node is the start, but nodes[%zu] has that type. Put "
                             "it first, or give it another type.",
                             id);
        }
        for (size_t other = 0; nodes[id].key != SB_NO_ID && other < id; other++) {
            if (nodes[other].key == nodes[id].key) {
                return sb_report(problems, SB_IMPOSSIBLE, "nodes",
                                 "Key %d lies in both nodes[%zu] and nodes[%zu]. Give each key one "
                                 "room.",
                                 nodes[id].key, other, id);
            }
        }
    }
    return SB_OK;
}

/* Adds the next edge to the graph, if it can be. */
static sb_status add_edge(const sb_level_params *params, sb_graph *graph, sb_problems *problems) {
    int32_t index = graph->edge_count;
    sb_level_edge edge = params->edges.items[index];
    if (sb_max(edge.a, edge.b) >= graph->node_count) {
        return sb_report(problems, SB_IMPOSSIBLE, "edges",
                         "edges[%d] leads to room %d, but the last of the nodes is %d. Nodes are "
                         "counted from 0.",
                         index, sb_max(edge.a, edge.b), graph->node_count - 1);
    }
    if (edge.a == edge.b) {
        return sb_report(problems, SB_IMPOSSIBLE, "edges",
                         "edges[%d] joins room %d to itself. Remove it.", index, edge.a);
    }
    int32_t twin = sb_graph_find(graph, edge.a, edge.b);
    if (twin != SB_NO_ID) {
        return sb_report(problems, SB_IMPOSSIBLE, "edges",
                         "edges[%d] and edges[%d] both join rooms %d and %d. An edge leads both "
                         "ways, so remove one.",
                         graph->nodes[edge.a].edges[twin], index, edge.a, edge.b);
    }
    int32_t busier = graph->nodes[edge.a].degree > graph->nodes[edge.b].degree ? edge.a : edge.b;
    if (graph->nodes[busier].degree == SB_LEVEL_MAX_DOORS) {
        return sb_report(
            problems, SB_IMPOSSIBLE, "edges",
            "Too few doors: a room has at most %d, and edges[%d] would give room %d one "
            "more. Split that room in two.",
            SB_LEVEL_MAX_DOORS, index, busier);
    }
    sb_graph_join(graph, edge.a, edge.b);
    return sb_designed_check_lock(params, index, problems);
}

static sb_status check_connected(const sb_graph *graph, sb_problems *problems) {
    int16_t order[SB_LEVEL_MAX_NODES];
    int16_t distances[SB_LEVEL_MAX_NODES];
    sb_graph_tour(graph, NULL, (sb_tour){.order = order, .distances = distances});
    for (int32_t id = 0; id < graph->node_count; id++) {
        if (distances[id] == SB_NO_ID) {
            return sb_report(
                problems, SB_IMPOSSIBLE, "edges",
                "No edges lead from the start to room %d. Add an edge to it, or remove "
                "nodes[%d].",
                id, id);
        }
    }
    return SB_OK;
}

static sb_status check_doors(const sb_level_params *params, const sb_offer *offer,
                             const sb_graph *graph, sb_context *context) {
    sb_deck deck;
    sb_status status = sb_deck_create(offer, context->arena, &deck);
    for (int32_t id = 0; status == SB_OK && offer->pack != NULL && id < graph->node_count; id++) {
        char who[32];
        (void)snprintf(who, sizeof who, "room %d", id);
        status = sb_level_check_need(&deck, sb_node_need(graph, params->nodes.items, id), who,
                                     "give it fewer edges", context->problems);
    }
    return status;
}

static sb_status check_graph(const sb_level_params *params, const sb_offer *offer,
                             sb_context *context) {
    sb_graph_node *nodes = SB_TAKE(context->arena, sb_graph_node, params->nodes.count);
    if (nodes == NULL) {
        return SB_NO_MEMORY;
    }
    sb_graph graph = sb_graph_make(nodes, (int32_t)params->nodes.count);
    sb_status status = SB_OK;
    while (status == SB_OK && graph.edge_count < (int32_t)params->edges.count) {
        status = add_edge(params, &graph, context->problems);
    }
    status = status == SB_OK ? check_connected(&graph, context->problems) : status;
    status =
        status == SB_OK ? sb_designed_check_winnable(params, &graph, context->problems) : status;
    bool is_planar = false;
    if (status == SB_OK) {
        status = sb_graph_test_planar(&graph, false, context->arena, &is_planar);
    }
    if (status != SB_OK) {
        return status;
    }
    return is_planar ? check_doors(params, offer, &graph, context)
                     : sb_designed_refuse_crossing(params, &graph, context);
}

sb_status sb_designed_check(sb_level_params *params, const sb_offer *offer, sb_context *context) {
    sb_status status = check_nodes(params, context->problems);
    if (status != SB_OK) {
        return status;
    }
    if (params->nodes.items[0].type != SB_ROOM_START) {
        sb_level_node *copy = SB_TAKE(context->arena, sb_level_node, params->nodes.count);
        if (copy == NULL) {
            return SB_NO_MEMORY;
        }
        params->nodes.items = memcpy(copy, params->nodes.items, params->nodes.count * sizeof *copy);
        copy[0].type = SB_ROOM_START;
    }
    sb_arena_mark scratch = sb_arena_here(context->arena);
    status = check_graph(params, offer, context);
    sb_arena_rewind(context->arena, scratch);
    return status;
}
