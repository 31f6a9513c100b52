/* The graph of a level's rooms. */
#ifndef SEEDBED_LEVEL_GRAPH_GRAPH_H
#define SEEDBED_LEVEL_GRAPH_GRAPH_H

#include <seedbed/level.h>

#include <assert.h>

typedef struct sb_graph_node {
    int16_t degree;
    int16_t neighbours[SB_LEVEL_MAX_DOORS];
    int16_t edges[SB_LEVEL_MAX_DOORS]; /* To each of those. */
} sb_graph_node;

typedef struct sb_graph {
    int32_t node_count, edge_count;
    sb_graph_node *nodes;
} sb_graph;

/* With no edges, in the caller's `nodes`. */
sb_graph sb_graph_make(sb_graph_node *nodes, int32_t count);

/* Adds the next edge. Both rooms have a door to spare. */
void sb_graph_join(sb_graph *graph, int32_t a, int32_t b);

/* The designer's graph, whose edges have been checked one by one. */
sb_graph sb_graph_of(const sb_level_params *params, sb_graph_node *nodes);

/* Where `b` is among the neighbours of `a`, or SB_NO_ID. */
int32_t sb_graph_find(const sb_graph *graph, int32_t a, int32_t b);

/* Lists the rooms that can be reached from `root`, nearest first, and gives how many there are.
 * Each one's `distances` is its fewest doors, and the others' is SB_NO_ID. A secret door among
 * `edges`, which may be NULL, is passed only when nothing else is left. `parents` may be NULL. */
typedef struct sb_tour {
    int16_t *order, *distances, *parents;
    int16_t root;
} sb_tour;

int32_t sb_graph_tour(const sb_graph *graph, const sb_level_edge *edges, sb_tour out);

/* Whether the graph can be drawn with no crossing. It has at most SB_LEVEL_MAX_NODES. If it can,
 * and `embed` is set, each room's neighbours are put in the order that they have round it. */
SB_MUST_USE sb_status sb_graph_test_planar(sb_graph *graph, bool embed, sb_arena *arena,
                                           bool *is_planar);

#endif
