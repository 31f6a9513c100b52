/* The order in which a search places the rooms of a designer's graph: loops first, each as a chain
 * that is closed at once, and then the branches. */
#ifndef SEEDBED_LEVEL_DESIGNED_ORDER_H
#define SEEDBED_LEVEL_DESIGNED_ORDER_H

#include "level/graph/graph.h"
#include "level/layout/layout.h"

enum { SB_MAX_TARGETS = 8 };

/* A room already placed, which a loop through this one must return to. */
typedef struct sb_target {
    int16_t room, doors_away;
} sb_target;

typedef struct sb_room_turn {
    int16_t room, parent;
    int16_t branch_size; /* Rooms not yet placed that this one leads to, itself included. */
    int16_t target_count;
    sb_target targets[SB_MAX_TARGETS];
} sb_room_turn;

typedef struct sb_order {
    const sb_graph *graph;
    bool on_loop[SB_LEVEL_MAX_NODES];
    sb_room_turn turns[SB_LEVEL_MAX_NODES];
    int16_t turn_of[SB_LEVEL_MAX_NODES]; /* For each room. */
} sb_order;

void sb_order_prepare(sb_order *order, const sb_graph *graph);

/* Draws a new order, with the branches depth first or breadth first. */
void sb_order_draw(sb_order *order, bool depth_first, sb_layout *layout);

#endif
