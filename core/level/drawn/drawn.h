/* A graph drawn from the seed. It grows together with its layout, or failing that is laid on a
 * lattice, which always works. Ids go to the `rooms`, then the boss, treasure and secret rooms. */
#ifndef SEEDBED_LEVEL_DRAWN_DRAWN_H
#define SEEDBED_LEVEL_DRAWN_DRAWN_H

#include "level/graph/graph.h"
#include "level/layout/layout.h"

/* What is to be made. */
typedef struct sb_roster {
    int32_t rooms, total, loops;
    /* On the lattice, a hub is a room with a door on every side. The others are leaves, which hang
     * round its edge. Bit n is set if rooms of type n are hubs. */
    uint32_t hub_types;
    int32_t hubs, columns, rows;
} sb_roster;

static inline int32_t sb_drawn_total(const sb_level_params *params) {
    return params->rooms + 1 + params->treasure_rooms + params->secret_rooms;
}

/* How many rooms of a type there are. */
int32_t sb_drawn_count(const sb_level_params *params, sb_room_type type);

int32_t sb_drawn_most_doors(const sb_level_params *params);

SB_MUST_USE sb_status sb_roster_take(const sb_level_params *params, sb_deck *deck, sb_roster *out);

static inline int32_t sb_roster_most_loops(const sb_roster *roster) {
    return roster->hubs - roster->columns - roster->rows + 1;
}

/* The cells beside the hubs. A last row that is not full shares one between two of them. */
static inline int32_t sb_roster_most_leaves(const sb_roster *roster) {
    return 2 * (roster->columns + roster->rows) - (roster->hubs < roster->columns * roster->rows);
}

/* Refuses counts that some seed would have no place for. */
SB_MUST_USE sb_status sb_drawn_check(const sb_level_params *params, const sb_offer *offer,
                                     sb_context *context);

/* Gives each room its type, and no key. */
void sb_drawn_deal_types(const sb_level_params *params, sb_seed seed, sb_level_node *nodes);

/* The board and the steps that growth has. */
sb_map_size sb_growth_extent(const sb_level_params *params, const sb_offer *offer);
int64_t sb_growth_steps(const sb_level_params *params);

/* Both of these fill `graph`, whose edge n is corridor n. */

/* False if it finds no layout, or the layout's status has changed. */
bool sb_grow_layout(sb_layout *layout, const sb_level_params *params, const sb_roster *roster,
                    const sb_level_node *nodes, sb_graph *graph);

/* Places boxed rooms, on no board. */
SB_MUST_USE sb_status sb_lattice_layout(sb_layout *layout, const sb_roster *roster,
                                        const sb_level_node *nodes, sb_graph *graph);

/* The steps in which a lattice is tightened. */
static inline int64_t sb_lattice_steps(int32_t corridors) {
    return INT64_C(2000) * (corridors + 1);
}

/* No seed's lattice is larger. */
sb_map_size sb_lattice_extent(const sb_level_params *params, const sb_offer *offer);

/* Gives the edges their kinds and locks, and the nodes their keys. The edges have their ends. */
SB_MUST_USE sb_status sb_drawn_lock(const sb_level_params *params, sb_seed seed,
                                    const sb_graph *graph, sb_arena *arena, sb_level_node *nodes,
                                    sb_level_edge *edges);

#endif
