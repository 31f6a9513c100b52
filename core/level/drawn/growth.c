/* Growing a graph and its layout together, from the start outwards. */
#include "level/drawn/drawn.h"
#include "level/layout/placement.h"
#include "level/layout/router.h"

#include <math.h>

enum {
    ATTEMPTS = 8,
    ATTEMPTS_PER_SLACK = 2,
    TURNS_PER_ROOM = 30,
    PARENTS_COMPARED = 6,
    MISSES_TO_RETIRE = 2,
    MISSES_PER_FOOTPRINT = 8,
    MOST_GROWN_DOORS = 4,
    MOST_DOORS = 8, /* With those to the boss, treasure and secret rooms. */
    NEIGHBOURS_TRIED = 3,
    EXPANSIONS_PER_TILE = 12,
    START_PERCENT = 90,
    LOOP_PASSES = 4,
    ANNEX_PASSES = 3,
    STEPS_PER_ROOM = 3000,
    SPARE_STEPS = 30000,
    MOST_BOARD = 4096
};

typedef struct growth {
    sb_layout *layout;
    const sb_roster *roster;
    const sb_level_node *nodes;
    sb_graph *graph;
    int32_t attempt;
    int32_t grown, loops;
    sb_coord middle;
    int16_t *open; /* Rooms that may yet be parents. */
    int32_t open_count;
    uint8_t *misses;
    sb_tour tour;
} growth;

/* Seedbed's own rooms are mostly far smaller than the largest, but a pack's may all be as large. */
sb_map_size sb_growth_extent(const sb_level_params *params, const sb_offer *offer) {
    sb_map_size lattice = sb_lattice_extent(params, offer);
    int32_t side = sb_max(lattice.width, lattice.height);
    side = sb_min(offer->pack == NULL ? side : side * 3 / 2, MOST_BOARD);
    return (sb_map_size){side, side};
}

int64_t sb_growth_steps(const sb_level_params *params) {
    return SPARE_STEPS + (int64_t)STEPS_PER_ROOM * sb_drawn_total(params);
}

/* It makes the level a rectangle of about 4 by 3. */
static int32_t remoteness(const growth *work, const sb_placed *room) {
    sb_coord middle = sb_placed_middle(room);
    return sb_max(3 * abs(middle.x - work->middle.x), 4 * abs(middle.y - work->middle.y));
}

static const sb_footprint *draw_footprint(const growth *work, int32_t id) {
    return sb_layout_draw(work->layout, id, (sb_need){.type = work->nodes[id].type, .doors = 1});
}

/* Places the plot's child at the best of some placements. */
static bool attach(growth *work, sb_plot *plot) {
    sb_layout *layout = work->layout;
    if (!sb_plot_survey(layout, plot)) {
        return false;
    }
    sb_placement best;
    best.score = INT32_MAX;
    for (int32_t i = 0; i < SB_SAMPLES; i++) {
        sb_placement placement;
        if (sb_placement_draw(layout, plot, &placement)) {
            placement.score +=
                remoteness(work, &placement.room) + 2 * sb_corridor_length(&placement.corridor);
            if (placement.score < best.score && sb_placement_fits(layout, &placement)) {
                best = placement;
            }
        }
    }
    if (best.score == INT32_MAX || !sb_placement_commit(layout, &best)) {
        return false;
    }
    sb_graph_join(work->graph, plot->parent, plot->child);
    return true;
}

static bool has_spare_door(const growth *work, int32_t id) {
    return work->graph->nodes[id].degree < MOST_GROWN_DOORS;
}

/* A loop of three rooms adds little, so at first there are none. */
static bool may_join(const growth *work, int32_t a, int32_t b, bool no_triangles) {
    const sb_graph_node *node = &work->graph->nodes[a];
    bool may = a != b && has_spare_door(work, b);
    for (int32_t i = 0; may && i < node->degree; i++) {
        may = node->neighbours[i] != b &&
              !(no_triangles && sb_graph_find(work->graph, node->neighbours[i], b) != SB_NO_ID);
    }
    return may;
}

typedef struct neighbour {
    int32_t room, gap;
} neighbour;

/* The nearest few rooms that a loop could lead to, nearest first. */
static int32_t find_neighbours(growth *work, int32_t id, int32_t most_gap, bool no_triangles,
                               neighbour out[NEIGHBOURS_TRIED + 1]) {
    const sb_placed *rooms = work->layout->rooms;
    sb_patch box = sb_placed_box(&rooms[id]);
    int32_t count = 0;
    for (int32_t other = 0; other < work->grown; other++) {
        int32_t gap = sb_patch_gap(box, sb_placed_box(&rooms[other]));
        if (gap <= most_gap && may_join(work, id, other, no_triangles)) {
            int32_t at = count;
            for (; at > 0 && out[at - 1].gap > gap; at--) {
                out[at] = out[at - 1];
            }
            out[at] = (neighbour){other, gap};
            count = sb_min(count + 1, NEIGHBOURS_TRIED);
        }
    }
    work->layout->steps += work->grown / 16;
    return count;
}

static void add_loop(growth *work, int32_t id, int32_t length, bool no_triangles) {
    neighbour near[NEIGHBOURS_TRIED + 1] = {{0}};
    int32_t count =
        has_spare_door(work, id) ? find_neighbours(work, id, length / 2, no_triangles, near) : 0;
    sb_corridor_limits limits = {.length = length, .expansions = EXPANSIONS_PER_TILE * length};
    for (int32_t i = 0; i < count; i++) {
        sb_corridor corridor;
        if (sb_find_corridor(work->layout, id, near[i].room, limits, &corridor)) {
            sb_layout_add_corridor(work->layout, &corridor);
            sb_graph_join(work->graph, id, near[i].room);
            work->loops++;
            return;
        }
    }
}

static void open_room(growth *work, int32_t id) {
    work->open[work->open_count++] = (int16_t)id;
    work->misses[id] = 0;
}

/* Where in `open` the most central of a few is, or SB_NO_ID if no room has a door to spare. */
static int32_t choose_parent(growth *work) {
    sb_layout *layout = work->layout;
    if (work->open_count == 0) {
        layout->steps += work->grown / 16;
        for (int32_t id = 0; id < work->grown; id++) {
            if (has_spare_door(work, id)) {
                open_room(work, id);
            }
        }
    }
    int32_t best = SB_NO_ID;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; work->open_count > 0 && i < PARENTS_COMPARED; i++) {
        int32_t at = sb_layout_below(layout, work->open_count);
        int32_t away = remoteness(work, &layout->rooms[work->open[at]]);
        best = away < least ? at : best;
        least = sb_min(least, away);
    }
    return best;
}

static bool add_room(growth *work, sb_plot *plot, int32_t open_at) {
    const sb_roster *roster = work->roster;
    plot->parent = work->open[open_at];
    plot->child = work->grown;
    plot->free_count = 0;
    if (!has_spare_door(work, plot->parent) || !attach(work, plot)) {
        if (plot->free_count == 0 || ++work->misses[plot->parent] >= MISSES_TO_RETIRE) {
            work->open[open_at] = work->open[--work->open_count];
        }
        return false;
    }
    open_room(work, work->grown++);
    /* The loops are due evenly over the first nine tenths of the rooms. */
    if (work->loops < roster->loops &&
        work->loops * (roster->rooms * 9 / 10) <= roster->loops * work->grown) {
        add_loop(work, plot->child, work->layout->pitch + 4 * plot->slack, plot->slack == 0);
    }
    return true;
}

static bool grow_rooms(growth *work) {
    sb_plot plot = {.slack = work->attempt / ATTEMPTS_PER_SLACK};
    int32_t misses = 0;
    for (int32_t left = TURNS_PER_ROOM * work->roster->rooms; work->grown < work->roster->rooms;
         left--) {
        if (misses % MISSES_PER_FOOTPRINT == 0) {
            plot.footprint = draw_footprint(work, work->grown);
        }
        int32_t open_at = choose_parent(work);
        if (left == 0 || open_at == SB_NO_ID || !sb_layout_may_go_on(work->layout)) {
            return false;
        }
        misses = add_room(work, &plot, open_at) ? 0 : misses + 1;
    }
    return true;
}

static bool finish_loops(growth *work) {
    sb_layout *layout = work->layout;
    int32_t wanted = work->roster->loops;
    for (int32_t pass = 0; pass < LOOP_PASSES && work->loops < wanted; pass++) {
        int32_t length = layout->pitch * (2 + pass) / 2 + 4 * pass * pass;
        int32_t first = sb_layout_below(layout, work->grown);
        for (int32_t i = 0; i < work->grown && work->loops < wanted && sb_layout_may_go_on(layout);
             i++) {
            add_loop(work, (first + i) % work->grown, length, pass < 2);
        }
    }
    return work->loops == wanted;
}

/* Hangs room `id` from the first of `hosts` that has a place, going on from the one at `*next`.
 * Each is tried with longer and longer corridors. */
static bool annex(growth *work, int32_t id, const int16_t *hosts, int32_t *next) {
    sb_plot plot = {.child = id, .footprint = draw_footprint(work, id)};
    for (int32_t i = 0; i < work->grown * ANNEX_PASSES && sb_layout_may_go_on(work->layout); i++) {
        plot.parent = hosts[*next];
        plot.slack = work->attempt / ATTEMPTS_PER_SLACK + 2 * (i % ANNEX_PASSES);
        bool placed = work->graph->nodes[plot.parent].degree < MOST_DOORS && attach(work, &plot);
        if (placed || i % ANNEX_PASSES == ANNEX_PASSES - 1) {
            *next = (*next + 1) % work->grown;
        }
        if (placed) {
            return true;
        }
    }
    return false;
}

/* The boss hangs from the farthest room that has a place, and the others from random ones. */
static bool add_annexes(growth *work) {
    int16_t *hosts = work->open;
    int32_t next = 0;
    sb_graph_tour(work->graph, NULL, work->tour);
    for (int32_t i = 0; i < work->grown; i++) {
        hosts[i] = work->tour.order[work->grown - 1 - i];
    }
    bool placed = annex(work, work->grown, hosts, &next);
    for (int32_t i = 0; i < work->grown; i++) {
        int32_t other = sb_layout_below(work->layout, i + 1);
        hosts[i] = hosts[other];
        hosts[other] = (int16_t)i;
    }
    for (int32_t id = work->grown + 1; placed && id < work->roster->total; id++) {
        placed = annex(work, id, hosts, &next);
    }
    return placed;
}

/* The level grows round the middle of the board, and the start lies where its edge will be. So the
 * way to the boss leads right across it. */
static sb_placed place_start(const growth *work, const sb_footprint *footprint) {
    sb_layout *layout = work->layout;
    int32_t side = (int32_t)sqrt((double)(work->roster->rooms - 1) * layout->pitch * layout->pitch);
    /* However large a pack's rooms are, it stays on the board. */
    int32_t half = sb_min(side * START_PERCENT / 200,
                          (layout->board.width - sb_max(footprint->width, footprint->height)) / 3);
    sb_room_side toward = (sb_room_side)sb_layout_below(layout, SB_SIDE_COUNT);
    int32_t along = sb_random_between(&layout->random, -half / 2, half / 2);
    sb_placed start = sb_layout_in_middle(layout, footprint);
    start.at = sb_coord_toward(start.at, toward, sb_side_is_level(toward) ? half * 3 / 4 : half);
    start.at = sb_coord_toward(start.at, sb_side_across(toward, 0), along);
    return start;
}

static bool attempt(growth *work) {
    sb_layout *layout = work->layout;
    const sb_footprint *start = draw_footprint(work, 0);
    if (start == NULL) {
        return false;
    }
    sb_layout_add_room(layout, 0, place_start(work, start));
    *work->graph = sb_graph_make(work->graph->nodes, work->roster->total);
    work->middle = sb_coord_at(layout->board.width / 2, layout->board.height / 2);
    work->grown = 1;
    work->loops = 0;
    work->open_count = 0;
    return grow_rooms(work) && finish_loops(work) && add_annexes(work);
}

bool sb_grow_layout(sb_layout *layout, const sb_level_params *params, const sb_roster *roster,
                    const sb_level_node *nodes, sb_graph *graph) {
    sb_arena *arena = layout->context->arena;
    growth work = {.layout = layout, .roster = roster, .nodes = nodes, .graph = graph};
    work.open = SB_TAKE(arena, int16_t, roster->rooms);
    work.misses = SB_TAKE(arena, uint8_t, roster->rooms);
    work.tour.order = SB_TAKE(arena, int16_t, roster->total);
    work.tour.distances = SB_TAKE(arena, int16_t, roster->total);
    if (work.open == NULL || work.misses == NULL || work.tour.order == NULL ||
        work.tour.distances == NULL ||
        sb_layout_set_board(layout, sb_growth_extent(params, &layout->catalogue.offer)) != SB_OK) {
        layout->status = SB_NO_MEMORY;
        return false;
    }
    layout->step_limit = sb_growth_steps(params);
    for (; work.attempt < ATTEMPTS && sb_layout_may_go_on(layout); work.attempt++) {
        if (attempt(&work)) {
            return layout->status == SB_OK;
        }
        sb_layout_clear(layout);
    }
    return false;
}
