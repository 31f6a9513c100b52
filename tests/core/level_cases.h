/* Graphs for the level's tests and benchmarks. */
#ifndef TESTS_LEVEL_CASES_H
#define TESTS_LEVEL_CASES_H

#include "base/random.h"

#include <seedbed/level.h>

typedef struct level_graph {
    int32_t node_count, edge_count;
    sb_level_node nodes[SB_LEVEL_MAX_NODES];
    sb_level_edge edges[SB_LEVEL_MAX_EDGES];
} level_graph;

/* Normal rooms, joined by open edges that are written as "0-1 1-2". */
void level_graph_parse(level_graph *out, int32_t rooms, const char *edges);
void level_graph_add(level_graph *graph, int32_t a, int32_t b);

/* A random graph of at least three rooms, with types, secrets, locks and keys. It is planar and can
 * be won, and has up to `loop_percent` loops for 100 rooms, which is at most 200. */
void level_graph_draw(level_graph *out, int32_t rooms, int32_t most_doors, int32_t loop_percent,
                      sb_random *random);

void level_graph_use(const level_graph *graph, sb_level_params *params);

/* The room graphs of Nepozitek and Gemrot's paper on their level generator, Edgar, and of Edgar's
 * examples. The names give the paper's figure or the example, and the number of rooms. */
typedef struct level_example {
    const char *name;
    int32_t rooms;
    const char *edges;
} level_example;

enum { LEVEL_EXAMPLE_COUNT = 6 };
extern const level_example level_examples[LEVEL_EXAMPLE_COUNT];

#endif
