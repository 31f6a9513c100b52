/* Checking the locks and keys of a designer's graph. */
#include "level/designed/check.h"

static int32_t room_of_key(const sb_level_params *params, int32_t key) {
    for (size_t id = 0; id < params->nodes.count; id++) {
        if (params->nodes.items[id].key == key) {
            return (int32_t)id;
        }
    }
    return SB_NO_ID;
}

sb_status sb_designed_check_lock(const sb_level_params *params, int32_t index,
                                 sb_problems *problems) {
    sb_level_edge edge = params->edges.items[index];
    if (edge.kind != SB_DOOR_LOCKED && edge.key != SB_NO_ID) {
        return sb_report(problems, SB_IMPOSSIBLE, "edges",
                         "edges[%d] has key %d, but its kind is %s. Make its kind locked, or leave "
                         "out its key.",
                         index, edge.key, sb_door_kind_name(edge.kind));
    }
    if (edge.kind == SB_DOOR_LOCKED && edge.key == SB_NO_ID) {
        return sb_report(
            problems, SB_IMPOSSIBLE, "edges",
            "edges[%d] is locked, but has no key. Give it the key of one of the nodes.", index);
    }
    if (edge.kind == SB_DOOR_LOCKED && room_of_key(params, edge.key) == SB_NO_ID) {
        return sb_report(problems, SB_IMPOSSIBLE, "edges",
                         "edges[%d] is locked with key %d, which lies in no room. Give that key to "
                         "one of the nodes.",
                         index, edge.key);
    }
    return SB_OK;
}

/* Which rooms a player reaches from the start, without passing an edge that is shut. */
static void explore(const sb_graph *graph, const bool *is_shut, bool *reached) {
    int16_t queue[SB_LEVEL_MAX_NODES] = {0};
    memset(reached, 0, (size_t)graph->node_count * sizeof *reached);
    reached[0] = true;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        const sb_graph_node *node = &graph->nodes[queue[head]];
        for (int32_t i = 0; i < node->degree; i++) {
            if (!is_shut[node->edges[i]] && !reached[node->neighbours[i]]) {
                reached[node->neighbours[i]] = true;
                queue[tail++] = node->neighbours[i];
            }
        }
    }
}

/* The same for one who picks up every key on the way. `key_rooms` has SB_NO_ID for an edge with no
 * lock. */
static void play(const sb_graph *graph, const int16_t *key_rooms, bool *reached) {
    bool is_shut[SB_LEVEL_MAX_EDGES] = {false};
    for (int32_t i = 0; i < graph->edge_count; i++) {
        is_shut[i] = key_rooms[i] != SB_NO_ID;
    }
    for (bool has_opened = true; has_opened;) {
        explore(graph, is_shut, reached);
        has_opened = false;
        for (int32_t i = 0; i < graph->edge_count; i++) {
            if (is_shut[i] && reached[key_rooms[i]]) {
                is_shut[i] = false;
                has_opened = true;
            }
        }
    }
}

static bool is_behind_own_lock(const sb_graph *graph, const int16_t *key_rooms, int32_t key_room) {
    bool is_shut[SB_LEVEL_MAX_EDGES] = {false};
    for (int32_t i = 0; i < graph->edge_count; i++) {
        is_shut[i] = key_rooms[i] == key_room;
    }
    bool reached[SB_LEVEL_MAX_NODES];
    explore(graph, is_shut, reached);
    return !reached[key_room];
}

static bool bars_the_way(sb_level_edge edge, const bool *reached) {
    return reached[edge.a] != reached[edge.b];
}

sb_status sb_designed_check_winnable(const sb_level_params *params, const sb_graph *graph,
                                     sb_problems *problems) {
    const sb_level_edge *edges = params->edges.items;
    int16_t key_rooms[SB_LEVEL_MAX_EDGES] = {0};
    for (size_t i = 0; i < params->edges.count; i++) {
        bool is_locked = edges[i].kind == SB_DOOR_LOCKED;
        key_rooms[i] = (int16_t)(is_locked ? room_of_key(params, edges[i].key) : SB_NO_ID);
    }
    bool reached[SB_LEVEL_MAX_NODES];
    play(graph, key_rooms, reached);
    int32_t first = SB_NO_ID;
    for (int32_t i = 0; i < (int32_t)params->edges.count; i++) {
        if (!bars_the_way(edges[i], reached)) {
            continue;
        }
        first = first == SB_NO_ID ? i : first;
        if (is_behind_own_lock(graph, key_rooms, key_rooms[i])) {
            return sb_report(problems, SB_IMPOSSIBLE, "edges",
                             "Key %d lies behind its own lock: it is in room %d, and edges[%d] "
                             "(%d-%d) needs it. Move the key before the lock.",
                             edges[i].key, key_rooms[i], i, edges[i].a, edges[i].b);
        }
    }
    if (first == SB_NO_ID) {
        return SB_OK;
    }
    return sb_report(
        problems, SB_IMPOSSIBLE, "edges",
        "Keys lie behind each other's locks. edges[%d] (%d-%d) needs key %d, which is "
        "in room %d, and no key that can be found opens a way there. Move a key before "
        "its lock.",
        first, edges[first].a, edges[first].b, edges[first].key, key_rooms[first]);
}
