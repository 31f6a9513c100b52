/* The fallback for a drawn graph, which needs no search and cannot fail.
 *
 * Hubs fill a square of cells row by row, joined by a random spanning tree and by as many more
 * edges as there are loops. Leaves take the cells round them. A cell holds a room and a lane all
 * round it, and between two cells is a channel in which a corridor can step sideways. */
#include "level/drawn/drawn.h"

#include <math.h>

static sb_map_size cell_pitch(sb_coord largest, int32_t brush) {
    return (sb_map_size){largest.x + 3 * brush + 2, largest.y + 3 * brush + 2};
}

sb_map_size sb_lattice_extent(const sb_level_params *params, const sb_offer *offer) {
    sb_coord largest = {0, 0};
    for (sb_room_type type = 0; type < SB_ROOM_TYPE_COUNT; type++) {
        sb_coord size = sb_offer_largest(offer, (sb_need){.type = type, .doors = SB_SIDE_COUNT});
        largest = sb_coord_at(sb_max(largest.x, size.x), sb_max(largest.y, size.y));
    }
    sb_map_size pitch = cell_pitch(largest, offer->brush);
    int32_t cells = (int32_t)sqrt(params->rooms - 1) + 1 + 2;
    return (sb_map_size){cells * pitch.width, cells * pitch.height};
}

/* The side of a hub's cell. */
typedef struct border {
    sb_coord cell;
    sb_room_side side;
} border;

typedef struct lattice {
    sb_layout *layout;
    const sb_roster *roster;
    sb_graph *graph;
    sb_map_size pitch;
    int16_t *hubs;  /* The room of each cell. */
    int16_t *roots; /* For each cell, one that it is already joined to. */
    border *borders;
    sb_tour tour;
} lattice;

static bool is_hub(const sb_roster *roster, sb_room_type type) {
    return (roster->hub_types >> type & 1) != 0;
}

/* Which hub's cell it is, or SB_NO_ID. */
static int32_t index_of(const sb_roster *roster, sb_coord cell) {
    int32_t index = cell.y * roster->columns + cell.x;
    bool is_inside = cell.x >= 0 && cell.x < roster->columns && cell.y >= 0 && index < roster->hubs;
    return is_inside ? index : SB_NO_ID;
}

static sb_coord cell_of(const sb_roster *roster, int32_t index) {
    return sb_coord_at(index % roster->columns, index / roster->columns);
}

static sb_coord corner_of(const lattice *work, sb_coord cell) {
    return sb_coord_at(cell.x * work->pitch.width, cell.y * work->pitch.height);
}

static void put_in_cell(const lattice *work, int32_t id, sb_coord cell) {
    sb_placed *room = &work->layout->rooms[id];
    int32_t channel = work->layout->brush + 2;
    room->at =
        sb_coord_sum(corner_of(work, cell),
                     sb_coord_at((work->pitch.width - channel - room->footprint->width) / 2,
                                 (work->pitch.height - channel - room->footprint->height) / 2));
}

/* The middle exit on that side, or else on one next to it, or else on the far one. */
static int32_t exit_toward(const sb_footprint *box, sb_room_side side) {
    const sb_room_side sides[] = {side, sb_side_across(side, 0), sb_side_across(side, 1),
                                  sb_side_opposite(side)};
    size_t i = 0;
    while (i + 1 < SB_COUNT(sides) && box->first_slot[sides[i]] == box->first_slot[sides[i] + 1]) {
        i++;
    }
    return (box->first_slot[sides[i]] + box->first_slot[sides[i] + 1]) / 2;
}

/* `from`, moved along x or y into line with `to`. */
static sb_coord aligned(sb_coord from, sb_coord to, bool along_y) {
    return along_y ? (sb_coord){from.x, to.y} : (sb_coord){to.x, from.y};
}

/* From the hub at `from` to the room in the next cell. */
static void connect(const lattice *work, border from, int32_t id) {
    sb_layout *layout = work->layout;
    int32_t host = work->hubs[index_of(work->roster, from.cell)];
    const sb_placed *room = &layout->rooms[id];
    int32_t out = exit_toward(layout->rooms[host].footprint, from.side);
    int32_t in = exit_toward(room->footprint, sb_side_opposite(from.side));
    sb_coord start = sb_placed_anchor(&layout->rooms[host], out);
    sb_coord end = sb_placed_anchor(room, in);
    bool along_y = sb_side_is_level(from.side);

    /* A door that faces away is reached by the lane round its room. */
    sb_coord lane = sb_coord_difference(room->at, sb_coord_at(layout->brush, layout->brush));
    sb_coord approach =
        room->footprint->slots[in].side == from.side ? aligned(end, lane, !along_y) : end;
    sb_coord next = sb_coord_toward(from.cell, from.side, 1);
    sb_coord later = sb_coord_at(sb_max(from.cell.x, next.x), sb_max(from.cell.y, next.y));
    sb_coord channel = sb_coord_difference(corner_of(work, later),
                                           sb_coord_at(layout->brush + 1, layout->brush + 1));
    const sb_coord corners[] = {start, aligned(start, channel, along_y),
                                aligned(approach, channel, along_y), approach, end};
    sb_corridor *corridor = &layout->corridors[layout->corridor_count++];
    *corridor =
        (sb_corridor){.rooms = {(int16_t)host, (int16_t)id}, .slots = {(int16_t)out, (int16_t)in}};
    for (size_t i = 0; i < SB_COUNT(corners); i++) {
        sb_corridor_extend(corridor, corners[i]);
    }
    sb_graph_join(work->graph, host, id);
}

static int32_t root_of(int16_t *roots, int32_t index) {
    while (roots[index] != index) {
        roots[index] = roots[roots[index]];
        index = roots[index];
    }
    return index;
}

/* Takes one out of the first `*count` borders. */
static border take_border(const lattice *work, int32_t at, int32_t *count) {
    border taken = work->borders[at];
    work->borders[at] = work->borders[--*count];
    return taken;
}

/* Lists the borders between two hubs, or else one for each free cell beside the hubs. */
static int32_t list_borders(const lattice *work, bool inner) {
    const sb_roster *roster = work->roster;
    int32_t count = 0;
    for (int32_t index = 0; index < roster->hubs; index++) {
        for (sb_room_side side = 0; side < SB_SIDE_COUNT; side++) {
            border here = {cell_of(roster, index), side};
            sb_coord next = sb_coord_toward(here.cell, side, 1);
            bool is_shared = side == SB_SIDE_RIGHT &&
                             index_of(roster, sb_coord_toward(next, SB_SIDE_DOWN, 1)) != SB_NO_ID;
            int32_t other = index_of(roster, next);
            if (inner ? other > index : other == SB_NO_ID && !is_shared) {
                work->borders[count++] = here;
            }
        }
    }
    return count;
}

static void join_hubs(const lattice *work) {
    int32_t loops = work->roster->loops;
    for (int32_t count = list_borders(work, true); count > 0;) {
        border from = take_border(work, sb_layout_below(work->layout, count), &count);
        int32_t next = index_of(work->roster, sb_coord_toward(from.cell, from.side, 1));
        int32_t a = root_of(work->roots, index_of(work->roster, from.cell));
        int32_t b = root_of(work->roots, next);
        if (a != b || loops-- > 0) {
            work->roots[a] = (int16_t)b;
            connect(work, from, work->hubs[next]);
        }
    }
}

static int32_t farthest_border(const lattice *work, int32_t count) {
    sb_graph_tour(work->graph, NULL, work->tour);
    int32_t best = 0;
    int32_t most = -1;
    for (int32_t at = 0; at < count; at++) {
        int32_t host = work->hubs[index_of(work->roster, work->borders[at].cell)];
        best = work->tour.distances[host] > most ? at : best;
        most = sb_max(most, work->tour.distances[host]);
    }
    return best;
}

static void hang_leaves(const lattice *work, const sb_level_node *nodes) {
    int32_t count = list_borders(work, false);
    assert(count == sb_roster_most_leaves(work->roster));
    for (int32_t id = 0; id < work->roster->total; id++) {
        if (!is_hub(work->roster, nodes[id].type)) {
            int32_t at = nodes[id].type == SB_ROOM_BOSS ? farthest_border(work, count)
                                                        : sb_layout_below(work->layout, count);
            border from = take_border(work, at, &count);
            put_in_cell(work, id, sb_coord_toward(from.cell, from.side, 1));
            connect(work, from, id);
        }
    }
}

static sb_status draw_rooms(lattice *work, const sb_level_node *nodes) {
    sb_layout *layout = work->layout;
    sb_coord largest = {0, 0};
    for (int32_t id = 0, hubs = 0; id < work->roster->total; id++) {
        bool hub = is_hub(work->roster, nodes[id].type);
        sb_need need = {
            .type = nodes[id].type, .doors = hub ? SB_SIDE_COUNT : 1, .every_side = hub};
        const sb_footprint *box = sb_layout_draw_boxed(layout, id, need);
        if (box == NULL) {
            return layout->status;
        }
        layout->rooms[id].footprint = box;
        largest = sb_coord_at(sb_max(largest.x, box->width), sb_max(largest.y, box->height));
        if (hub) {
            work->roots[hubs] = (int16_t)hubs;
            work->hubs[hubs++] = (int16_t)id;
        }
    }
    work->pitch = cell_pitch(largest, layout->brush);
    return SB_OK;
}

sb_status sb_lattice_layout(sb_layout *layout, const sb_roster *roster, const sb_level_node *nodes,
                            sb_graph *graph) {
    sb_arena *arena = layout->context->arena;
    lattice work = {.layout = layout, .roster = roster, .graph = graph};
    work.hubs = SB_TAKE(arena, int16_t, roster->hubs);
    work.roots = SB_TAKE(arena, int16_t, roster->hubs);
    work.borders = SB_TAKE(arena, border, SB_SIDE_COUNT * roster->hubs);
    work.tour.order = SB_TAKE(arena, int16_t, roster->total);
    work.tour.distances = SB_TAKE(arena, int16_t, roster->total);
    if (work.hubs == NULL || work.roots == NULL || work.borders == NULL ||
        work.tour.order == NULL || work.tour.distances == NULL) {
        return SB_NO_MEMORY;
    }
    sb_status status = draw_rooms(&work, nodes);
    if (status != SB_OK) {
        return status;
    }
    *graph = sb_graph_make(graph->nodes, roster->total);
    for (int32_t index = 0; index < roster->hubs; index++) {
        put_in_cell(&work, work.hubs[index], cell_of(roster, index));
    }
    join_hubs(&work);
    hang_leaves(&work, nodes);
    return SB_OK;
}
