/* The left-right planarity test of de Fraysseix and Rosenstiehl, as Ulrik Brandes sets it out in
 * "The Left-Right Planarity Test". It takes linear time.
 *
 * A depth-first search makes each edge a tree edge, which leads away from the root, or a back edge,
 * which returns towards it. The graph is planar if each back edge can be given a side of the tree
 * so that no two cross. No recursion here is deeper than the nodes or the edges are many. */
#include "base/order.h"
#include "level/graph/graph.h"

#include <string.h>

enum { NONE = SB_NO_ID };

typedef struct arc {
    int16_t from, to;        /* `from` is NONE until the search directs it. */
    int16_t low, second_low; /* The two lowest heights that one can return to through it. */
    int16_t nesting;
    int16_t lowest_return; /* A back edge that returns to `low`. */
    int16_t stack_bottom;
    int16_t reference; /* Its side is that of this edge, times `side`. */
    int16_t side;
} arc;

typedef struct vertex {
    int16_t height, parent_edge;
    int16_t out_count, out[SB_LEVEL_MAX_DOORS];
    int16_t left_edge, right_edge; /* Back edges that end here are put beside these. */
} vertex;

/* Back edges that all lie on one side, chained by `reference` from the highest to the lowest. */
typedef struct interval {
    int16_t low, high;
} interval;

/* Two intervals that must lie on opposite sides. */
typedef struct conflict {
    interval left, right;
} conflict;

typedef struct test {
    sb_graph *graph;
    vertex *vertices;
    arc *arcs;
    conflict *stack;
    int16_t depth;
} test;

static const conflict no_conflict = {{NONE, NONE}, {NONE, NONE}};

static bool is_empty(interval edges) { return edges.low == NONE && edges.high == NONE; }

static conflict swapped(conflict pair) { return (conflict){pair.right, pair.left}; }

static void pass_lows_up(arc *parent, const arc *child) {
    if (child->low < parent->low) {
        parent->second_low = (int16_t)sb_min(parent->low, child->second_low);
        parent->low = child->low;
    } else {
        int32_t next = child->low > parent->low ? child->low : child->second_low;
        parent->second_low = (int16_t)sb_min(parent->second_low, next);
    }
}

static void sort_by_nesting(const test *work, vertex *here) {
    for (int32_t i = 1; i < here->out_count; i++) {
        int16_t edge = here->out[i];
        int32_t at = i;
        for (; at > 0 && work->arcs[here->out[at - 1]].nesting > work->arcs[edge].nesting; at--) {
            here->out[at] = here->out[at - 1];
        }
        here->out[at] = edge;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than SB_LEVEL_MAX_NODES. */
static void direct(test *work, int16_t id) {
    const sb_graph_node *node = &work->graph->nodes[id];
    vertex *here = &work->vertices[id];
    for (int32_t i = 0; i < node->degree; i++) {
        arc *edge = &work->arcs[node->edges[i]];
        vertex *next = &work->vertices[node->neighbours[i]];
        if (edge->from != NONE) {
            continue;
        }
        edge->from = id;
        edge->to = node->neighbours[i];
        edge->low = edge->second_low = here->height;
        here->out[here->out_count++] = node->edges[i];
        if (next->height == NONE) {
            next->parent_edge = node->edges[i];
            next->height = (int16_t)(here->height + 1);
            direct(work, edge->to);
        } else {
            edge->low = next->height;
        }
        edge->nesting = (int16_t)(2 * edge->low + (edge->second_low < here->height));
        if (here->parent_edge != NONE) {
            pass_lows_up(&work->arcs[here->parent_edge], edge);
        }
    }
    sort_by_nesting(work, here);
}

static bool conflicts(const test *work, interval edges, int16_t edge) {
    return edges.high != NONE && work->arcs[edges.high].low > work->arcs[edge].low;
}

/* Chains `lower` on below `edges`. */
static void append(test *work, interval *edges, interval lower) {
    if (is_empty(lower)) {
        return;
    }
    if (is_empty(*edges)) {
        edges->high = lower.high;
    } else {
        work->arcs[edges->low].reference = lower.high;
    }
    edges->low = lower.low;
}

/* The back edges of `edge` go on one side, and those of its elder siblings that return higher go on
 * the other. */
static bool add_constraints(test *work, int16_t edge, int16_t parent) {
    conflict merged = no_conflict;
    do {
        conflict top = work->stack[--work->depth];
        top = is_empty(top.left) ? top : swapped(top);
        if (!is_empty(top.left)) {
            return false;
        }
        if (work->arcs[top.right.low].low > work->arcs[parent].low) {
            append(work, &merged.right, top.right);
        } else {
            work->arcs[top.right.low].reference = work->arcs[parent].lowest_return;
        }
    } while (work->depth > work->arcs[edge].stack_bottom);
    while (work->depth > 0 && (conflicts(work, work->stack[work->depth - 1].left, edge) ||
                               conflicts(work, work->stack[work->depth - 1].right, edge))) {
        conflict top = work->stack[--work->depth];
        top = conflicts(work, top.right, edge) ? swapped(top) : top;
        if (conflicts(work, top.right, edge)) {
            return false;
        }
        append(work, &merged.right, top.right);
        append(work, &merged.left, top.left);
    }
    if (!is_empty(merged.left) || !is_empty(merged.right)) {
        work->stack[work->depth++] = merged;
    }
    return true;
}

static int32_t lowest_of(const test *work, conflict pair) {
    int32_t left = is_empty(pair.left) ? INT32_MAX : work->arcs[pair.left.low].low;
    return sb_min(left, is_empty(pair.right) ? INT32_MAX : work->arcs[pair.right.low].low);
}

static void trim(test *work, interval *edges, interval other, int16_t end) {
    while (edges->high != NONE && work->arcs[edges->high].to == end) {
        edges->high = work->arcs[edges->high].reference;
    }
    if (edges->high == NONE && edges->low != NONE) {
        work->arcs[edges->low].reference = other.low;
        work->arcs[edges->low].side = -1;
        edges->low = NONE;
    }
}

/* On the way back down a tree edge, the back edges that end at its foot are done with. */
static void leave(test *work, arc *edge) {
    int16_t height = work->vertices[edge->from].height;
    while (work->depth > 0 && lowest_of(work, work->stack[work->depth - 1]) == height) {
        conflict done = work->stack[--work->depth];
        if (done.left.low != NONE) {
            work->arcs[done.left.low].side = -1;
        }
    }
    if (work->depth == 0) {
        return;
    }
    conflict *top = &work->stack[work->depth - 1];
    trim(work, &top->left, top->right, edge->from);
    trim(work, &top->right, top->left, edge->from);
    if (edge->low < height) {
        int16_t left = top->left.high;
        int16_t right = top->right.high;
        bool left_is_higher =
            left != NONE && (right == NONE || work->arcs[left].low > work->arcs[right].low);
        edge->reference = (int16_t)(left_is_higher ? left : right);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than SB_LEVEL_MAX_NODES. */
static bool choose_sides(test *work, int16_t id) {
    const vertex *here = &work->vertices[id];
    for (int32_t i = 0; i < here->out_count; i++) {
        int16_t index = here->out[i];
        arc *edge = &work->arcs[index];
        edge->stack_bottom = work->depth;
        if (work->vertices[edge->to].parent_edge != index) {
            edge->lowest_return = index;
            work->stack[work->depth++] = (conflict){no_conflict.left, {index, index}};
        } else if (!choose_sides(work, edge->to)) {
            return false;
        }
        if (edge->low < here->height && i == 0) {
            work->arcs[here->parent_edge].lowest_return = edge->lowest_return;
        } else if (edge->low < here->height && !add_constraints(work, index, here->parent_edge)) {
            return false;
        }
    }
    if (here->parent_edge != NONE) {
        leave(work, &work->arcs[here->parent_edge]);
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than SB_LEVEL_MAX_EDGES. */
static int32_t resolve_side(test *work, arc *edge) {
    if (edge->reference != NONE) {
        edge->side = (int16_t)(edge->side * resolve_side(work, &work->arcs[edge->reference]));
        edge->reference = NONE;
    }
    return edge->side;
}

static void insert(sb_graph_node *node, int32_t at, int16_t neighbour, int16_t edge) {
    size_t bytes = (size_t)(node->degree++ - at) * sizeof *node->edges;
    memmove(node->neighbours + at + 1, node->neighbours + at, bytes);
    memmove(node->edges + at + 1, node->edges + at, bytes);
    node->neighbours[at] = neighbour;
    node->edges[at] = edge;
}

static int32_t position_of(const sb_graph_node *node, int16_t edge) {
    int32_t at = 0;
    while (node->edges[at] != edge) {
        at++;
    }
    return at;
}

/* Each node already lists the edges that leave it. This adds those that arrive.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than SB_LEVEL_MAX_NODES. */
static void add_arrivals(test *work, int16_t id) {
    vertex *here = &work->vertices[id];
    for (int32_t i = 0; i < here->out_count; i++) {
        int16_t index = here->out[i];
        const arc *edge = &work->arcs[index];
        vertex *end = &work->vertices[edge->to];
        sb_graph_node *node = &work->graph->nodes[edge->to];
        if (end->parent_edge == index) {
            insert(node, 0, id, index);
            here->left_edge = here->right_edge = index;
            add_arrivals(work, edge->to);
        } else if (edge->side > 0) {
            insert(node, position_of(node, end->right_edge) + 1, id, index);
        } else {
            insert(node, position_of(node, end->left_edge), id, index);
            end->left_edge = index;
        }
    }
}

static void order_neighbours(test *work) {
    sb_graph *graph = work->graph;
    for (arc *edge = work->arcs; edge < work->arcs + graph->edge_count; edge++) {
        edge->nesting = (int16_t)(edge->nesting * resolve_side(work, edge));
    }
    for (int32_t id = 0; id < graph->node_count; id++) {
        vertex *here = &work->vertices[id];
        sort_by_nesting(work, here);
        graph->nodes[id].degree = 0;
        for (int32_t i = 0; i < here->out_count; i++) {
            insert(&graph->nodes[id], i, work->arcs[here->out[i]].to, here->out[i]);
        }
    }
    for (int32_t id = 0; id < graph->node_count; id++) {
        if (work->vertices[id].height == 0) {
            add_arrivals(work, (int16_t)id);
        }
    }
}

sb_status sb_graph_test_planar(sb_graph *graph, bool embed, sb_arena *arena, bool *is_planar) {
    sb_arena_mark scratch = sb_arena_here(arena);
    test work = {.graph = graph};
    work.vertices = SB_TAKE(arena, vertex, graph->node_count);
    work.arcs = SB_TAKE(arena, arc, graph->edge_count);
    work.stack = SB_TAKE(arena, conflict, graph->edge_count);
    if (work.vertices == NULL || work.arcs == NULL || work.stack == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t id = 0; id < graph->node_count; id++) {
        work.vertices[id] = (vertex){.height = NONE, .parent_edge = NONE};
    }
    for (int32_t i = 0; i < graph->edge_count; i++) {
        work.arcs[i] = (arc){.from = NONE, .lowest_return = NONE, .reference = NONE, .side = 1};
    }
    *is_planar = true;
    for (int32_t id = 0; *is_planar && id < graph->node_count; id++) {
        if (work.vertices[id].height == NONE) {
            work.vertices[id].height = 0;
            direct(&work, (int16_t)id);
            *is_planar = choose_sides(&work, (int16_t)id);
        }
    }
    if (*is_planar && embed) {
        order_neighbours(&work);
    }
    sb_arena_rewind(arena, scratch);
    return SB_OK;
}
