/* The fallback for a designer's graph, which needs no search and cannot fail.
 *
 * The rooms hang from one another as a tree, each in a block of its own below its parent's. A
 * room's doors are led round it in nested lanes to its underside, in the order that the planar
 * embedding gives its edges. From there the tree's edges run to the children's blocks, and the
 * others drop to a common baseline. Planarity makes their ends nest there like brackets, so nested
 * U shapes join them.
 *
 * A lane is the brush and one wall wide. Heights count down from 0 until the end. */
#include "level/designed/designed.h"

typedef struct tree {
    int16_t order[SB_LEVEL_MAX_NODES], depths[SB_LEVEL_MAX_NODES], parents[SB_LEVEL_MAX_NODES];
    sb_map_size blocks[SB_LEVEL_MAX_NODES]; /* Of each room with all that hangs from it. */
} tree;

/* Takes the rooms' own sizes in `blocks`, and gives the size of the whole comb. */
static sb_map_size measure_blocks(const sb_graph *graph, int32_t root, int32_t brush, tree *out) {
    int32_t lane = brush + 1;
    sb_graph_tour(graph, NULL,
                  (sb_tour){.order = out->order,
                            .distances = out->depths,
                            .parents = out->parents,
                            .root = (int16_t)root});
    for (int32_t at = graph->node_count - 1; at >= 0; at--) {
        int32_t id = out->order[at];
        const sb_graph_node *node = &graph->nodes[id];
        sb_map_size below = {0, 0};
        for (int32_t i = 0; i < node->degree; i++) {
            int32_t other = node->neighbours[i];
            bool is_child = out->parents[other] == id;
            below.width += is_child ? out->blocks[other].width : lane;
            below.height = sb_max(below.height, is_child ? out->blocks[other].height : 0);
        }
        sb_map_size *block = &out->blocks[id];
        block->width = sb_max(block->width + brush + lane * node->degree, below.width);
        block->height += brush + lane * (2 * node->degree + 1) + below.height;
    }
    int32_t loops = graph->edge_count - graph->node_count + 1;
    return (sb_map_size){out->blocks[root].width + 2,
                         out->blocks[root].height + lane * (loops + 1) + 2};
}

sb_map_size sb_comb_extent(const sb_offer *offer, const sb_graph *graph,
                           const sb_level_node *nodes) {
    tree shape = {0};
    for (int32_t id = 0; id < graph->node_count; id++) {
        sb_coord size = sb_offer_largest(offer, sb_node_need(graph, nodes, id));
        shape.blocks[id] = (sb_map_size){size.x, size.y};
    }
    return measure_blocks(graph, 0, offer->brush, &shape);
}

/* An edge's way from a door, down to where it leaves the room's own space. */
typedef struct half {
    sb_corridor way;
    int32_t rank; /* Of an edge outside the tree: how many such ends lie to its left. */
} half;

typedef struct comb {
    sb_layout *layout;
    const sb_graph *graph;
    tree shape;
    half *halves;       /* Two for each edge, the lower room's first. */
    int32_t first_door; /* Of the root. The outside lies before it. */
    int32_t ranks, baseline;
} comb;

static half *half_of(const comb *work, int32_t id, int32_t door) {
    const sb_graph_node *node = &work->graph->nodes[id];
    return &work->halves[2 * node->edges[door] + (id > node->neighbours[door])];
}

/* Anticlockwise, from the top of the left side. */
static int32_t bearing(const sb_slot *slot) {
    enum { SIDE = 2 * SB_MAX_FOOTPRINT_SIDE };
    switch (slot->side) {
    case SB_SIDE_LEFT:
        return -slot->mouth.y;
    case SB_SIDE_DOWN:
        return SIDE + slot->mouth.x;
    case SB_SIDE_RIGHT:
        return 2 * SIDE + slot->mouth.y;
    default:
        return 3 * SIDE - slot->mouth.x;
    }
}

typedef struct doors {
    int32_t count;
    uint8_t slots[SB_LEVEL_MAX_DOORS]; /* By their bearings, which is their lanes' order. */
    int32_t on_side[SB_SIDE_COUNT];
} doors;

/* Spread evenly over the room's exits. */
static doors choose_doors(const sb_footprint *box, int32_t count) {
    doors out = {.count = count};
    for (int32_t i = 0; i < count; i++) {
        int32_t slot = (2 * i + 1) * sb_slot_count(box) / (2 * count);
        int32_t at = i;
        for (; at > 0 && bearing(&box->slots[out.slots[at - 1]]) > bearing(&box->slots[slot]);
             at--) {
            out.slots[at] = out.slots[at - 1];
        }
        out.slots[at] = (uint8_t)slot;
        out.on_side[box->slots[slot].side]++;
    }
    return out;
}

static void line_to(sb_corridor *way, int32_t x, int32_t y) {
    sb_corridor_extend(way, sb_coord_at(x, y));
}

/* Leads door `index` out to its lane, and gives the lane's x. */
static int32_t lead_to_lane(const sb_placed *room, const doors *chosen, int32_t index, int32_t lane,
                            sb_corridor *way) {
    const int32_t *on_side = chosen->on_side;
    int32_t slot = chosen->slots[index];
    sb_coord at = sb_placed_anchor(room, slot);
    int32_t lanes_within = index - on_side[SB_SIDE_LEFT] - on_side[SB_SIDE_DOWN];
    int32_t x = room->at.x + room->footprint->width + lane * lanes_within;
    int32_t y = at.y;
    way->slots[0] = (int16_t)slot;
    line_to(way, at.x, at.y);
    if (room->footprint->slots[slot].side == SB_SIDE_LEFT) {
        x = at.x - lane * (on_side[SB_SIDE_LEFT] - 1 - index);
    } else if (room->footprint->slots[slot].side == SB_SIDE_DOWN) {
        x = at.x;
    } else if (room->footprint->slots[slot].side == SB_SIDE_UP) {
        y += lane * (lanes_within - on_side[SB_SIDE_RIGHT]);
        line_to(way, at.x, y);
    }
    line_to(way, x, y);
    return x;
}

/* The parent's corridor arrives at `port`, the block's top left.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than SB_LEVEL_MAX_NODES. */
static void hang(comb *work, int32_t id, sb_coord port) {
    int32_t brush = work->layout->brush;
    int32_t lane = brush + 1;
    const sb_graph_node *node = &work->graph->nodes[id];
    sb_placed *room = &work->layout->rooms[id];
    doors chosen = choose_doors(room->footprint, node->degree);
    room->at = sb_coord_at(port.x + brush + lane * chosen.on_side[SB_SIDE_LEFT],
                           port.y - room->footprint->height - lane * chosen.on_side[SB_SIDE_UP]);
    int32_t underside = room->at.y - brush;
    sb_coord next_port = sb_coord_at(port.x, underside - lane * (node->degree + 1));
    work->baseline = sb_min(work->baseline, next_port.y);
    int32_t parent = work->shape.parents[id];
    int32_t first = parent == SB_NO_ID ? work->first_door : sb_graph_find(work->graph, id, parent);
    for (int32_t i = 0; i < node->degree; i++) {
        int32_t door = (first + i) % node->degree;
        int32_t other = node->neighbours[door];
        half *end = half_of(work, id, door);
        end->way.rooms[0] = (int16_t)id;
        int32_t x = lead_to_lane(room, &chosen, i, lane, &end->way);
        /* Of the lanes that move one way, the one in front turns first. */
        int32_t turn = next_port.x < x ? i + 1 : node->degree - i;
        int32_t y = other == parent ? underside : underside - lane * turn;
        sb_coord to = other == parent ? port : next_port;
        line_to(&end->way, x, y);
        line_to(&end->way, to.x, y);
        line_to(&end->way, to.x, to.y);
        if (work->shape.parents[other] == id) {
            hang(work, other, next_port);
            next_port = sb_coord_toward(next_port, SB_SIDE_RIGHT, work->shape.blocks[other].width);
        } else if (other != parent) {
            end->rank = work->ranks++;
            next_port = sb_coord_toward(next_port, SB_SIDE_RIGHT, lane);
        }
    }
}

static sb_corridor join(const comb *work, const half *one, const half *other) {
    sb_corridor whole = one->way;
    const sb_corridor *rest = &other->way;
    whole.rooms[1] = rest->rooms[0];
    whole.slots[1] = rest->slots[0];
    if (one->rank != other->rank) {
        int32_t y =
            work->baseline - (work->layout->brush + 1) * ((abs(one->rank - other->rank) + 1) / 2);
        line_to(&whole, whole.corners[whole.corner_count - 1].x, y);
        line_to(&whole, rest->corners[rest->corner_count - 1].x, y);
    }
    for (int32_t i = rest->corner_count - 1; i >= 0; i--) {
        sb_corridor_extend(&whole, rest->corners[i]);
    }
    return whole;
}

typedef struct doorway {
    int32_t room, door;
} doorway;

/* Walks once round the face that lies before a doorway, and gives the number of its edges. */
static int32_t walk_face(const sb_graph *graph, doorway at, uint32_t *walked) {
    int32_t length = 0;
    for (; (walked[at.room] >> at.door & 1) == 0; length++) {
        walked[at.room] |= UINT32_C(1) << at.door;
        int32_t next = graph->nodes[at.room].neighbours[at.door];
        at = (doorway){next, (sb_graph_find(graph, next, at.room) + 1) % graph->nodes[next].degree};
    }
    return length;
}

static doorway find_longest_face(const sb_graph *graph) {
    uint32_t walked[SB_LEVEL_MAX_NODES] = {0};
    doorway best = {0, 0};
    int32_t most = 0;
    for (doorway at = {0, 0}; at.room < graph->node_count; at.room++) {
        for (at.door = 0; at.door < graph->nodes[at.room].degree; at.door++) {
            int32_t length = walk_face(graph, at, walked);
            best = length > most ? at : best;
            most = sb_max(most, length);
        }
    }
    return best;
}

static sb_map_size plant_tree(comb *work, doorway root) {
    for (int32_t id = 0; id < work->graph->node_count; id++) {
        const sb_footprint *box = work->layout->rooms[id].footprint;
        work->shape.blocks[id] = (sb_map_size){box->width, box->height};
    }
    work->first_door = root.door;
    return measure_blocks(work->graph, root.room, work->layout->brush, &work->shape);
}

sb_status sb_comb_layout(sb_layout *layout, sb_graph *graph, const sb_level_node *nodes) {
    sb_arena *arena = layout->context->arena;
    bool is_planar = false;
    comb work = {.layout = layout, .graph = graph};
    work.halves = SB_NEW(arena, half, 2 * graph->edge_count);
    if (work.halves == NULL || sb_graph_test_planar(graph, true, arena, &is_planar) != SB_OK) {
        return SB_NO_MEMORY;
    }
    assert(is_planar);
    for (int32_t id = 0; id < graph->node_count; id++) {
        const sb_footprint *box = sb_layout_draw_boxed(layout, id, sb_node_need(graph, nodes, id));
        if (box == NULL) {
            return layout->status;
        }
        layout->rooms[id].footprint = box;
    }
    /* With the longest face outside, the fewest corridors go round other rooms. But only a comb
     * that hangs from the start is sure to keep to the size that was checked. */
    sb_map_size most = sb_comb_extent(&layout->catalogue.offer, graph, nodes);
    sb_map_size size = plant_tree(&work, find_longest_face(graph));
    if (size.width > most.width || size.height > most.height) {
        plant_tree(&work, (doorway){0, 0});
    }
    hang(&work, work.shape.order[0], (sb_coord){0, 0});
    layout->corridor_count = graph->edge_count;
    for (int32_t i = 0; i < graph->edge_count; i++) {
        layout->corridors[i] = join(&work, &work.halves[2 * i], &work.halves[2 * i + 1]);
    }
    return SB_OK;
}
