#include "level/designed/order.h"

enum { NOT_YET = INT16_MAX, FIRST_ROOM_DRAWS = 9, ROOMS_PER_STEP = 4 };

/* An edge outside the tree closes a loop with the tree's paths from its two ends. */
void sb_order_prepare(sb_order *order, const sb_graph *graph) {
    int16_t rooms[SB_LEVEL_MAX_NODES];
    int16_t depths[SB_LEVEL_MAX_NODES];
    int16_t parents[SB_LEVEL_MAX_NODES];
    sb_graph_tour(graph, NULL, (sb_tour){.order = rooms, .distances = depths, .parents = parents});
    order->graph = graph;
    memset(order->on_loop, 0, sizeof order->on_loop);
    for (int32_t room = 0; room < graph->node_count; room++) {
        for (int32_t i = 0; i < graph->nodes[room].degree; i++) {
            int32_t a = room;
            int32_t b = graph->nodes[room].neighbours[i];
            if (parents[a] == b || parents[b] == a) {
                continue;
            }
            while (a != b) {
                int32_t *deeper = depths[a] > depths[b] ? &a : &b;
                order->on_loop[*deeper] = true;
                *deeper = parents[*deeper];
            }
            order->on_loop[a] = true;
        }
    }
}

typedef struct draft {
    sb_order *order;
    sb_layout *layout;
    int32_t count;
    bool closes_no_loop[SB_LEVEL_MAX_NODES];
} draft;

static void add_turn(draft *work, int32_t room, int32_t parent) {
    work->order->turn_of[room] = (int16_t)work->count;
    work->order->turns[work->count++] =
        (sb_room_turn){.room = (int16_t)room, .parent = (int16_t)parent};
}

/* A breadth-first search of the rooms whose turn is `now` or later. */
typedef struct probe {
    int16_t queue[SB_LEVEL_MAX_NODES];
    int16_t previous[SB_LEVEL_MAX_NODES];
    uint8_t doors_away[SB_LEVEL_MAX_NODES]; /* Plus one; 0 for a room not yet seen. */
    int32_t chain_end;                      /* The room that is next to the first target. */
} probe;

/* Finds `turn`'s targets, up to `most`. It stops there if that is one. */
static void explore(draft *work, sb_room_turn *turn, int32_t now, int32_t most, probe *out) {
    const sb_order *order = work->order;
    memset(out->doors_away, 0, sizeof out->doors_away);
    out->queue[0] = turn->room;
    out->previous[turn->room] = SB_NO_ID;
    out->doors_away[turn->room] = 1;
    turn->branch_size = 1;
    for (int32_t at = 0; at < turn->branch_size && (most > 1 || turn->target_count == 0); at++) {
        int16_t room = out->queue[at];
        const sb_graph_node *node = &order->graph->nodes[room];
        for (int32_t i = 0; i < node->degree; i++) {
            int16_t next = node->neighbours[i];
            if (out->doors_away[next] != 0 || (at == 0 && next == turn->parent)) {
                continue;
            }
            out->doors_away[next] = (uint8_t)(out->doors_away[room] + 1);
            if (order->turn_of[next] >= now) {
                out->previous[next] = room;
                out->queue[turn->branch_size++] = next;
            } else if (turn->target_count < most) {
                out->chain_end = turn->target_count == 0 ? room : out->chain_end;
                turn->targets[turn->target_count++] = (sb_target){next, out->doors_away[room]};
            }
        }
    }
    work->layout->steps += 1 + turn->branch_size / ROOMS_PER_STEP;
}

typedef struct chain {
    int32_t score;
    sb_room_turn first;
} chain;

static void consider_chains_from(draft *work, int32_t turn, chain *best) {
    enum { PER_DOOR = 1024, PER_TURN = 8, NOISE = 32 };
    const sb_order *order = work->order;
    int16_t parent = order->turns[turn].room;
    const sb_graph_node *node = &order->graph->nodes[parent];
    for (int32_t i = 0; order->on_loop[parent] && i < node->degree; i++) {
        sb_room_turn first = {.room = node->neighbours[i], .parent = parent};
        if (order->turn_of[first.room] != NOT_YET || work->closes_no_loop[first.room]) {
            continue;
        }
        probe found;
        explore(work, &first, work->count, 1, &found);
        if (first.target_count == 0) {
            work->closes_no_loop[first.room] = true;
            continue;
        }
        int32_t score = PER_DOOR * first.targets[0].doors_away + PER_TURN * turn +
                        sb_layout_below(work->layout, NOISE);
        if (score < best->score) {
            *best = (chain){score, {.room = first.room, .parent = parent}};
        }
    }
}

/* The shortest chain that leaves the rooms so far and comes back to them, if there is one. */
static bool add_chain(draft *work) {
    chain best = {.score = INT32_MAX};
    for (int32_t turn = 0; turn < work->count; turn++) {
        consider_chains_from(work, turn, &best);
    }
    if (best.score == INT32_MAX) {
        return false;
    }
    probe found = {.chain_end = SB_NO_ID};
    explore(work, &best.first, work->count, 1, &found);
    int16_t rooms[SB_LEVEL_MAX_NODES];
    int32_t length = 0;
    for (int32_t room = found.chain_end; room != SB_NO_ID; room = found.previous[room]) {
        rooms[length++] = (int16_t)room;
    }
    for (int32_t parent = best.first.parent; length > 0; parent = rooms[length]) {
        add_turn(work, rooms[--length], parent);
    }
    return true;
}

/* Rooms on loops and with many doors are the hardest to place, so they go first. */
static int32_t difficulty(const sb_order *order, int32_t room, int32_t loop_weight) {
    return loop_weight * order->on_loop[room] + order->graph->nodes[room].degree;
}

static void add_branch(draft *work, bool depth_first) {
    const sb_order *order = work->order;
    int32_t best = SB_NO_ID;
    int32_t best_score = -1;
    int32_t parent = 0;
    for (int32_t i = 0; best == SB_NO_ID; i++) {
        parent = order->turns[depth_first ? work->count - 1 - i : i].room;
        const sb_graph_node *node = &order->graph->nodes[parent];
        for (int32_t door = 0; door < node->degree; door++) {
            int32_t room = node->neighbours[door];
            if (order->turn_of[room] == NOT_YET) {
                int32_t score = 4 * difficulty(order, room, 8) + sb_layout_below(work->layout, 4);
                best = score > best_score ? room : best;
                best_score = sb_max(score, best_score);
            }
        }
    }
    add_turn(work, best, parent);
}

void sb_order_draw(sb_order *order, bool depth_first, sb_layout *layout) {
    int32_t rooms = order->graph->node_count;
    draft work = {.order = order, .layout = layout};
    for (int32_t room = 0; room < rooms; room++) {
        order->turn_of[room] = NOT_YET;
    }
    int32_t first = sb_layout_below(layout, rooms);
    for (int32_t i = 1; i < FIRST_ROOM_DRAWS; i++) {
        int32_t room = sb_layout_below(layout, rooms);
        first = difficulty(order, room, 4) > difficulty(order, first, 4) ? room : first;
    }
    add_turn(&work, first, SB_NO_ID);
    while (work.count < rooms) {
        layout->steps += work.count / ROOMS_PER_STEP;
        if (!add_chain(&work)) {
            add_branch(&work, depth_first);
        }
    }
    for (int32_t turn = 1; turn < rooms; turn++) {
        probe found;
        explore(&work, &order->turns[turn], turn, SB_MAX_TARGETS, &found);
    }
}
