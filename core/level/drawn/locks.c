/* Where a drawn graph's locks and keys go. The rooms are cut into zones, each with one key. A door
 * between two zones needs the key of the zone before the later one, so no lock has a way round. */
#include "level/drawn/drawn.h"

/* Each list has an entry for every room. */
typedef struct zoning {
    const sb_graph *graph;
    int32_t rooms; /* The grown ones. The boss's room comes next. */
    sb_tour tour;
    int16_t *sizes;     /* The grown rooms of its branch of the tour's tree, itself included. */
    int16_t *places;    /* Where it stands in the line. */
    int16_t *crossings; /* By place: the doors between the rooms before it and all the others. */
    int16_t *zones;
} zoning;

static void measure_branches(const zoning *work) {
    for (int32_t at = work->graph->node_count - 1; at >= 0; at--) {
        int32_t id = work->tour.order[at];
        work->sizes[id] = (int16_t)(work->sizes[id] + (id < work->rooms));
        if (at > 0) {
            int16_t *parent = &work->sizes[work->tour.parents[id]];
            *parent = (int16_t)(*parent + work->sizes[id]);
        }
    }
}

/* Lines the grown rooms up branch by branch, with the branch that holds the boss always last. A
 * room's way back to the start then leads only through earlier rooms, so the keys of earlier zones
 * suffice to reach it. */
static void line_up(const zoning *work) {
    for (int32_t id = work->tour.parents[work->rooms]; id > 0; id = work->tour.parents[id]) {
        work->places[id] = (int16_t)(work->rooms - work->sizes[id]);
    }
    for (int32_t at = 0; at < work->graph->node_count; at++) {
        int32_t id = work->tour.order[at];
        const sb_graph_node *node = &work->graph->nodes[id];
        for (int32_t i = 0, next = work->places[id] + 1; i < node->degree; i++) {
            int32_t child = node->neighbours[i];
            if (child < work->rooms && work->tour.parents[child] == id &&
                work->places[child] == 0) {
                work->places[child] = (int16_t)next;
                next += work->sizes[child];
            }
        }
    }
}

static void count_crossings(const zoning *work) {
    for (int32_t id = 0; id < work->rooms; id++) {
        const sb_graph_node *node = &work->graph->nodes[id];
        int32_t change = 0;
        for (int32_t i = 0; i < node->degree; i++) {
            int32_t other = node->neighbours[i];
            if (other < work->rooms) {
                change += work->places[other] > work->places[id] ? 1 : -1;
            }
        }
        work->crossings[work->places[id] + 1] = (int16_t)change;
    }
    for (int32_t place = 1; place < work->rooms; place++) {
        work->crossings[place] = (int16_t)(work->crossings[place] + work->crossings[place - 1]);
    }
}

/* Where a zone begins: of the places less than half a zone from an even cut, the nearest that locks
 * the fewest doors. */
static int32_t first_place(const zoning *work, int32_t zone, int32_t zone_count) {
    int32_t even = zone * work->rooms / zone_count;
    int32_t best = even;
    for (int32_t away = 1; 2 * away < work->rooms / zone_count; away++) {
        best = work->crossings[even - away] < work->crossings[best] ? even - away : best;
        best = work->crossings[even + away] < work->crossings[best] ? even + away : best;
    }
    return best;
}

/* The boss is in a zone of its own, and any other added room in that of the room it hangs from. */
static void cut_zones(const zoning *work, int32_t locks, int16_t *zone_at) {
    for (int32_t zone = 1; zone < locks; zone++) {
        zone_at[first_place(work, zone, locks)] = 1;
    }
    for (int32_t place = 1; place < work->rooms; place++) {
        zone_at[place] = (int16_t)(zone_at[place] + zone_at[place - 1]);
    }
    for (int32_t id = 0; id < work->graph->node_count; id++) {
        int32_t host = id < work->rooms ? id : work->tour.parents[id];
        work->zones[id] = (int16_t)(id == work->rooms ? locks : zone_at[work->places[host]]);
    }
}

/* Dead ends rank over other rooms and those over the start; chance orders each tier. A secret door
 * does not count, as the player does not see it. */
static uint64_t rank_for_key(const sb_graph *graph, const sb_level_node *nodes, sb_random random,
                             int32_t id) {
    const sb_graph_node *node = &graph->nodes[id];
    int32_t doors = 0;
    for (int32_t i = 0; i < node->degree; i++) {
        doors += nodes[node->neighbours[i]].type != SB_ROOM_SECRET;
    }
    uint64_t tier = id == 0 ? 0 : 1 + (uint64_t)(doors == 1);
    return tier << 62 | sb_random_at(random, (uint64_t)id) >> 2;
}

/* Key k lies in the room of zone k that ranks highest. */
static void hide_keys(const sb_level_params *params, sb_random random, const sb_graph *graph,
                      const int16_t *zones, int16_t *key_rooms, sb_level_node *nodes) {
    for (int32_t id = 0; id <= params->rooms + params->treasure_rooms; id++) {
        if (id != params->rooms) {
            int16_t *best = &key_rooms[zones[id]];
            if (rank_for_key(graph, nodes, random, id) >=
                rank_for_key(graph, nodes, random, *best)) {
                *best = (int16_t)id;
            }
        }
    }
    for (int32_t key = 0; key < params->locks; key++) {
        nodes[key_rooms[key]].key = key;
    }
}

sb_status sb_drawn_lock(const sb_level_params *params, sb_seed seed, const sb_graph *graph,
                        sb_arena *arena, sb_level_node *nodes, sb_level_edge *edges) {
    enum { ORDER, DISTANCES, PARENTS, SIZES, PLACES, CROSSINGS, ZONES, ZONE_AT, KEY_ROOMS, LISTS };
    int16_t *lists[LISTS];
    for (size_t i = 0; i < LISTS; i++) {
        lists[i] = SB_NEW(arena, int16_t, graph->node_count);
        if (lists[i] == NULL) {
            return SB_NO_MEMORY;
        }
    }
    const int16_t *zones = lists[ZONES];
    zoning work = {
        .graph = graph,
        .rooms = params->rooms,
        .tour = {.order = lists[ORDER], .distances = lists[DISTANCES], .parents = lists[PARENTS]},
        .sizes = lists[SIZES],
        .places = lists[PLACES],
        .crossings = lists[CROSSINGS],
        .zones = lists[ZONES]};
    if (params->locks > 0) {
        sb_graph_tour(graph, NULL, work.tour);
        measure_branches(&work);
        line_up(&work);
        count_crossings(&work);
        cut_zones(&work, params->locks, lists[ZONE_AT]);
        /* Every zone's best room so far is the start, which any of its own outranks. */
        hide_keys(params, sb_stream(seed, "level/keys", 0), graph, zones, lists[KEY_ROOMS], nodes);
    }
    for (sb_level_edge *edge = edges; edge < edges + graph->edge_count; edge++) {
        bool is_locked = zones[edge->a] != zones[edge->b];
        sb_door_kind unlocked =
            nodes[edge->b].type == SB_ROOM_SECRET ? SB_DOOR_SECRET : SB_DOOR_OPEN;
        edge->kind = is_locked ? SB_DOOR_LOCKED : unlocked;
        edge->key = is_locked ? sb_max(zones[edge->a], zones[edge->b]) - 1 : SB_NO_ID;
    }
    return SB_OK;
}
