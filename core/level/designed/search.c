/* The search for a good layout of a designer's graph. It places rooms one by one, undoes a few when
 * it is stuck, and starts again when that does not help. */
#include "level/designed/designed.h"
#include "level/designed/shortlist.h"
#include "level/layout/router.h"

#include <math.h>

enum {
    ATTEMPTS = 64,
    ATTEMPTS_ONCE_FOUND = 8,
    ATTEMPTS_WHILE_SPARSE = 32,
    SPARSE_PERCENT = 31,
    LAYOUTS_COMPARED = 12,
    LOSSES_PER_SLACK = 4,
    MOST_FAILURES = 20, /* In a row, with no progress. */
    FAILURES_PER_SLACK = 6,
    MOST_UNDONE = 4,
    BACK_TO_PARENT_EVERY = 5,
    TURNS_PER_ROOM = 12,
    SPARE_TURNS = 40,
    EXPANSIONS = 400,
    MOST_REACH = 120,
    STEPS_PER_EDGE = 40000,
    BOARD_SIDES = 3, /* The board is this many times as wide as a tight square of the rooms. */
    MOST_BOARD = 4096
};

typedef struct merit {
    int32_t percent_filled; /* Of its box, by rooms and corridors. */
    /* Its area for each tile that is filled, with a charge for being long and thin, and for each
     * long corridor. */
    int64_t waste;
} merit;

typedef struct search {
    sb_layout *layout;
    const sb_graph *graph;
    const sb_level_node *nodes;
    sb_order order;
    int32_t corridors_before[SB_LEVEL_MAX_NODES]; /* For each turn. */
    sb_plot plot;                                 /* Of the turn in hand. */

    /* The most compact layout so far. */
    merit kept;
    sb_placed *kept_rooms;
    sb_corridor *kept_corridors;
} search;

sb_map_size sb_search_extent(const sb_offer *offer, const sb_graph *graph,
                             const sb_level_node *nodes) {
    int32_t area = 0;
    for (int32_t id = 0; id < graph->node_count; id++) {
        sb_coord size = sb_offer_largest(offer, sb_node_need(graph, nodes, id));
        int32_t side = sb_max(size.x, size.y) + 2 * offer->brush + 4;
        area += side * side;
    }
    int32_t side = sb_min(BOARD_SIDES * (int32_t)sqrt(area), MOST_BOARD);
    return (sb_map_size){side, side};
}

int64_t sb_search_steps(const sb_graph *graph) {
    return (int64_t)STEPS_PER_EDGE * (graph->edge_count + 1);
}

/* Joins the new room to every neighbour but its parent that is already placed. */
static bool close_loops(search *work, const sb_room_turn *turn) {
    sb_layout *layout = work->layout;
    const sb_graph_node *node = &work->graph->nodes[turn->room];
    int32_t factor = 1 + work->plot.slack;
    sb_corridor_limits limits = {.length = layout->pitch * factor,
                                 .expansions = EXPANSIONS * factor};
    for (int32_t i = 0; i < node->degree; i++) {
        int32_t other = node->neighbours[i];
        if (other != turn->parent && layout->rooms[other].footprint != NULL) {
            sb_corridor corridor;
            if (!sb_find_corridor(layout, turn->room, other, limits, &corridor)) {
                return false;
            }
            sb_layout_add_corridor(layout, &corridor);
        }
    }
    return true;
}

/* Whether a room has free slots, well apart and with space before them, for the doors it lacks. */
static bool has_ways_out(search *work, int32_t id) {
    enum { APART = 4 };
    sb_layout *layout = work->layout;
    const sb_graph_node *node = &work->graph->nodes[id];
    const sb_placed *room = &layout->rooms[id];
    int32_t lacking = 0;
    for (int32_t i = 0; i < node->degree; i++) {
        lacking += layout->rooms[node->neighbours[i]].footprint == NULL;
    }
    const sb_slot *last = NULL;
    for (int32_t at = 0; lacking > 0 && at < sb_slot_count(room->footprint); at++) {
        const sb_slot *slot = &room->footprint->slots[at];
        sb_coord anchor = sb_placed_anchor(room, at);
        layout->steps += at % 2;
        if ((last == NULL || sb_steps_between(last->mouth, slot->mouth) >= APART) &&
            sb_layout_slot_is_free(layout, room, at) &&
            sb_layout_brush_fits(layout, sb_coord_toward(anchor, slot->side, layout->brush)) &&
            sb_layout_brush_fits(layout, sb_coord_toward(anchor, slot->side, 2 * layout->brush))) {
            last = slot;
            lacking--;
        }
    }
    return lacking == 0;
}

static bool leaves_ways_out(search *work, int32_t turn) {
    enum { PITCHES = 4 };
    const sb_layout *layout = work->layout;
    sb_coord middle = sb_placed_middle(&layout->rooms[work->order.turns[turn].room]);
    work->layout->steps += turn / 8;
    for (; turn >= 0; turn--) {
        int32_t id = work->order.turns[turn].room;
        int32_t away = sb_distance_between(sb_placed_middle(&layout->rooms[id]), middle);
        if (away < PITCHES * layout->pitch && !has_ways_out(work, id)) {
            return false;
        }
    }
    return true;
}

static void undo(search *work, int32_t turn) {
    sb_layout_keep_corridors(work->layout, work->corridors_before[turn]);
    sb_layout_remove_room(work->layout, work->order.turns[turn].room);
}

static const sb_footprint *draw_footprint(search *work, int32_t room) {
    return sb_layout_draw(work->layout, room, sb_node_need(work->graph, work->nodes, room));
}

/* The footprint is drawn before any placement, so that small rooms are not favoured. */
static bool take_turn(search *work, int32_t index, int32_t slack) {
    sb_layout *layout = work->layout;
    const sb_room_turn *turn = &work->order.turns[index];
    sb_plot *plot = &work->plot;
    plot->parent = turn->parent;
    plot->child = turn->room;
    plot->footprint = draw_footprint(work, turn->room);
    plot->slack = slack;
    plot->reach = 0;
    if (turn->target_count == 0 && turn->branch_size > 2) {
        int32_t reach = sb_min(slack, 6) * (int32_t)sqrt(turn->branch_size) * layout->pitch / 8;
        plot->reach = sb_min(reach, MOST_REACH);
    }
    if (plot->footprint == NULL || !sb_plot_survey(layout, plot)) {
        return false;
    }
    sb_shortlist shortlist;
    sb_shortlist_draw(layout, &work->order, index, plot, &shortlist);
    work->corridors_before[index] = layout->corridor_count;
    for (int32_t i = 0; i < shortlist.count && sb_layout_may_go_on(layout); i++) {
        if (sb_placement_commit(layout, &shortlist.best[i])) {
            if (close_loops(work, turn) && leaves_ways_out(work, index)) {
                return true;
            }
            undo(work, index);
        }
    }
    return false;
}

/* Gives the turn to go on from. */
static int32_t backtrack(search *work, int32_t turn, int32_t failures) {
    int32_t back_to = turn - sb_layout_below(work->layout, 1 + sb_min(failures, MOST_UNDONE));
    if (failures % BACK_TO_PARENT_EVERY == 0) {
        back_to = sb_min(back_to, work->order.turn_of[work->order.turns[turn].parent]);
    }
    while (turn > sb_max(back_to, 1)) {
        undo(work, --turn);
    }
    return turn;
}

static bool attempt(search *work, int32_t losses) {
    sb_layout *layout = work->layout;
    /* Bushy trees need their branches finished one at a time. */
    sb_order_draw(&work->order, losses % 4 >= 2, layout);
    int32_t first = work->order.turns[0].room;
    const sb_footprint *footprint = draw_footprint(work, first);
    if (footprint == NULL) {
        return false;
    }
    sb_layout_add_room(layout, first, sb_layout_in_middle(layout, footprint));
    int32_t turn = 1;
    int32_t furthest = 0;
    int32_t failures = 0;
    for (int32_t left = TURNS_PER_ROOM * layout->room_count + SPARE_TURNS;
         turn < layout->room_count && left > 0 && failures < MOST_FAILURES &&
         sb_layout_may_go_on(layout);
         left--) {
        int32_t slack =
            losses / LOSSES_PER_SLACK + (turn == furthest ? failures / FAILURES_PER_SLACK : 0);
        if (!take_turn(work, turn, slack)) {
            turn = backtrack(work, turn, ++failures);
        } else if (++turn > furthest) {
            furthest = turn;
            failures = 0;
        }
    }
    return turn == layout->room_count;
}

static merit merit_of(const sb_layout *layout) {
    enum { PER_MILLE = 1000, PER_SQUARED_LENGTH = 4 };
    sb_patch bounds = sb_layout_bounds(layout);
    int64_t area = (int64_t)bounds.width * bounds.height;
    int64_t longer = sb_max(bounds.width, bounds.height);
    int64_t charged_area = area + longer * longer / 4;
    int64_t tiles = 0;
    for (int32_t id = 0; id < layout->room_count; id++) {
        tiles += layout->rooms[id].footprint->core_tiles;
    }
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        int64_t length = sb_corridor_length(&layout->corridors[i]);
        charged_area += PER_SQUARED_LENGTH * length * length;
        tiles += (length + 1) * layout->brush;
    }
    assert(tiles > 0);
    return (merit){.percent_filled = (int32_t)(100 * tiles / area),
                   .waste = PER_MILLE * charged_area / tiles};
}

/* The more layouts it has seen, the less the search asks of the best. */
static bool is_good_enough(const search *work, int32_t found) {
    static const int32_t percents[] = {100, 42, 35, 32, 31};
    return found == LAYOUTS_COMPARED ||
           work->kept.percent_filled >= percents[sb_min(found, (int32_t)SB_COUNT(percents) - 1)];
}

static int32_t attempts_allowed(const search *work, int32_t found) {
    if (found == 0) {
        return ATTEMPTS;
    }
    return work->kept.percent_filled < SPARSE_PERCENT ? ATTEMPTS_WHILE_SPARSE : ATTEMPTS_ONCE_FOUND;
}

/* Any layout that is not sparse beats all that are. */
static bool is_better(merit a, merit b) {
    bool is_sparse = a.percent_filled < SPARSE_PERCENT;
    return is_sparse == (b.percent_filled < SPARSE_PERCENT) ? a.waste < b.waste : !is_sparse;
}

static void keep_if_best(search *work) {
    const sb_layout *layout = work->layout;
    merit found = merit_of(layout);
    if (is_better(found, work->kept)) {
        work->kept = found;
        memcpy(work->kept_rooms, layout->rooms, (size_t)layout->room_count * sizeof(sb_placed));
        memcpy(work->kept_corridors, layout->corridors,
               (size_t)layout->corridor_count * sizeof(sb_corridor));
    }
}

bool sb_search_layout(sb_layout *layout, const sb_graph *graph, const sb_level_node *nodes) {
    sb_arena *arena = layout->context->arena;
    sb_map_size board = sb_search_extent(&layout->catalogue.offer, graph, nodes);
    search *work = SB_TAKE(arena, search, 1);
    sb_placed *rooms = SB_TAKE(arena, sb_placed, graph->node_count);
    sb_corridor *corridors = SB_TAKE(arena, sb_corridor, graph->edge_count);
    if (work == NULL || rooms == NULL || corridors == NULL ||
        sb_layout_set_board(layout, board) != SB_OK) {
        layout->status = SB_NO_MEMORY;
        return false;
    }
    *work = (search){.layout = layout,
                     .graph = graph,
                     .nodes = nodes,
                     .kept = {.waste = INT64_MAX},
                     .kept_rooms = rooms,
                     .kept_corridors = corridors};
    sb_order_prepare(&work->order, graph);
    layout->step_limit = sb_search_steps(graph);
    int32_t found = 0;
    int32_t losses = 0;
    for (int32_t attempts = 0; attempts < attempts_allowed(work, found) &&
                               !is_good_enough(work, found) && sb_layout_may_go_on(layout);
         attempts++) {
        if (attempt(work, losses)) {
            keep_if_best(work);
            found++;
            /* Slack makes a layout sprawl, so the next try has less. */
            losses = sb_max(0, losses - 2 * LOSSES_PER_SLACK);
        } else {
            losses++;
        }
        sb_layout_clear(layout);
    }
    if (found > 0) {
        layout->rooms = rooms;
        layout->corridors = corridors;
        layout->corridor_count = graph->edge_count;
    }
    return found > 0 && layout->status == SB_OK;
}
