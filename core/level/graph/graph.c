#include "level/graph/graph.h"

sb_graph sb_graph_make(sb_graph_node *nodes, int32_t count) {
    for (int32_t id = 0; id < count; id++) {
        nodes[id].degree = 0;
    }
    return (sb_graph){.node_count = count, .nodes = nodes};
}

static void add_neighbour(sb_graph_node *node, int32_t neighbour, int32_t edge) {
    assert(node->degree < SB_LEVEL_MAX_DOORS);
    node->neighbours[node->degree] = (int16_t)neighbour;
    node->edges[node->degree++] = (int16_t)edge;
}

void sb_graph_join(sb_graph *graph, int32_t a, int32_t b) {
    add_neighbour(&graph->nodes[a], b, graph->edge_count);
    add_neighbour(&graph->nodes[b], a, graph->edge_count);
    graph->edge_count++;
}

sb_graph sb_graph_of(const sb_level_params *params, sb_graph_node *nodes) {
    sb_graph graph = sb_graph_make(nodes, (int32_t)params->nodes.count);
    for (size_t i = 0; i < params->edges.count; i++) {
        sb_graph_join(&graph, params->edges.items[i].a, params->edges.items[i].b);
    }
    return graph;
}

int32_t sb_graph_find(const sb_graph *graph, int32_t a, int32_t b) {
    const sb_graph_node *node = &graph->nodes[a];
    for (int32_t i = 0; i < node->degree; i++) {
        if (node->neighbours[i] == b) {
            return i;
        }
    }
    return SB_NO_ID;
}

/* Lists the neighbours of `room` that are new, and gives the new length of the list. */
static int32_t visit(const sb_graph *graph, const sb_level_edge *unless_secret, int32_t room,
                     sb_tour out, int32_t count) {
    const sb_graph_node *node = &graph->nodes[room];
    for (int32_t i = 0; i < node->degree; i++) {
        int16_t next = node->neighbours[i];
        if (out.distances[next] == SB_NO_ID &&
            (unless_secret == NULL || unless_secret[node->edges[i]].kind != SB_DOOR_SECRET)) {
            out.distances[next] = (int16_t)(out.distances[room] + 1);
            out.order[count++] = next;
            if (out.parents != NULL) {
                out.parents[next] = (int16_t)room;
            }
        }
    }
    return count;
}

int32_t sb_graph_tour(const sb_graph *graph, const sb_level_edge *edges, sb_tour out) {
    for (int32_t id = 0; id < graph->node_count; id++) {
        out.distances[id] = SB_NO_ID;
    }
    out.order[0] = out.root;
    out.distances[out.root] = 0;
    if (out.parents != NULL) {
        out.parents[out.root] = SB_NO_ID;
    }
    int32_t count = 1;
    for (int32_t plain = 0, secret = 0; secret < count;) {
        if (plain < count) {
            count = visit(graph, edges, out.order[plain++], out, count);
        } else {
            count = visit(graph, NULL, out.order[secret++], out, count);
        }
    }
    return count;
}
