/* Which towns are linked, and through which nodes. One search from all towns at once finds where
 * their cheapest territories meet. */
#include "world/roads.h"

#define DEAREST_LINK (320 * SB_CELL)

/* The cheapest crossing between two towns' territories. */
typedef struct crossing {
    float cost;
    int32_t nodes[2];
} crossing;

typedef struct reached {
    float cost;
    int32_t from; /* The node before it on the way from its town. */
    int16_t town;
    bool is_settled;
} reached;

typedef struct network {
    sb_survey *survey;
    int32_t towns;
    reached *nodes;
    crossing *crossings; /* For each pair of towns, both ways. */
} network;

/* Roads dislike climbing, steep valley sides and rivers. */
static float step_cost(const sb_survey *survey, const sb_node *from, const sb_node *to) {
    float length = sb_node_distance(from, to) + 1;
    float grade = (from->height - to->height) / length;
    float side = (from->slope + to->slope) / 2;
    float toll = sb_has_river(survey, to) ? 260 + 18 * sqrtf(to->flow) : 0;
    return length * (1 + 110 * grade * grade + 3 * side * side) + toll;
}

static void spread_from(network *net, int32_t at) {
    sb_survey *survey = net->survey;
    const sb_node *node = &survey->nodes[at];
    const reached *here = &net->nodes[at];
    for (int32_t way = 0; way < SB_WAYS; way++) {
        int32_t next = at + survey->ways[way];
        const sb_node *other = &survey->nodes[next];
        reached *there = &net->nodes[next];
        if (!(node->links >> way & 1) || other->height <= 0 || other->lake > 0 ||
            (there->is_settled && there->town == here->town)) {
            continue;
        }
        float cost = here->cost + step_cost(survey, node, other);
        if (there->is_settled) {
            crossing *best = &net->crossings[here->town * net->towns + there->town];
            if (cost + there->cost < best->cost) {
                *best = (crossing){cost + there->cost, {at, next}};
                net->crossings[there->town * net->towns + here->town] = *best;
            }
        } else if (cost < there->cost) {
            *there = (reached){.cost = cost, .from = at, .town = here->town};
            sb_heap_push_float(&survey->queue, cost, next);
        }
    }
}

static void find_crossings(network *net) {
    sb_survey *survey = net->survey;
    for (int32_t at = 0; at < survey->side * survey->side; at++) {
        net->nodes[at] = (reached){.cost = DEAREST_LINK / 2};
    }
    for (int32_t i = 0; i < net->towns * net->towns; i++) {
        net->crossings[i].cost = DEAREST_LINK;
    }
    for (int32_t town = 0; town < net->towns; town++) {
        net->nodes[survey->town_nodes[town]] = (reached){.from = SB_NO_NODE, .town = (int16_t)town};
        sb_heap_push_float(&survey->queue, 0, survey->town_nodes[town]);
    }
    while (survey->queue.count > 0) {
        int32_t at = sb_heap_pop(&survey->queue);
        if (!net->nodes[at].is_settled) {
            net->nodes[at].is_settled = true;
            spread_from(net, at);
        }
    }
}

/* A link is left out when some third town is cheaper to reach from both of its ends. */
static bool is_wanted(const network *net, int32_t a, int32_t b) {
    const crossing *from_a = &net->crossings[a * net->towns];
    const crossing *from_b = &net->crossings[b * net->towns];
    bool wanted = from_a[b].cost < DEAREST_LINK;
    for (int32_t c = 0; c < net->towns && wanted; c++) {
        wanted = sb_max_float(from_a[c].cost, from_b[c].cost) >= from_a[b].cost;
    }
    return wanted;
}

static void add_way_home(const network *net, int32_t at, sb_route *route) {
    float zoom = net->survey->land->zoom;
    for (; at != SB_NO_NODE; at = net->nodes[at].from) {
        const sb_node *node = &net->survey->nodes[at];
        route->knots[route->count++] = (sb_knot){.x = node->x * zoom, .z = node->z * zoom};
    }
}

static int32_t nodes_to_town(const network *net, int32_t at) {
    int32_t count = 0;
    for (; at != SB_NO_NODE; at = net->nodes[at].from) {
        count++;
    }
    return count;
}

/* False if the route is too long. */
static bool trace_route(const network *net, const crossing *link, sb_route *route) {
    if (nodes_to_town(net, link->nodes[0]) + nodes_to_town(net, link->nodes[1]) >
        SB_MOST_ROUTE_NODES) {
        return false;
    }
    route->count = 0;
    add_way_home(net, link->nodes[0], route);
    for (int32_t i = 0; i < route->count / 2; i++) {
        sb_knot swapped = route->knots[i];
        route->knots[i] = route->knots[route->count - 1 - i];
        route->knots[route->count - 1 - i] = swapped;
    }
    add_way_home(net, link->nodes[1], route);
    sb_survey_unwarp(net->survey, route->knots, route->count);
    const sb_knot *towns = net->survey->land->towns.items;
    route->knots[0] = towns[net->nodes[link->nodes[0]].town];
    route->knots[route->count - 1] = towns[net->nodes[link->nodes[1]].town];
    return true;
}

bool sb_survey_link_towns(sb_survey *survey) {
    network net = {.survey = survey, .towns = survey->land->towns.count};
    if (net.towns < 2) {
        return true;
    }
    net.nodes = SB_TAKE(survey->scratch, reached, survey->side * survey->side);
    net.crossings = SB_TAKE(survey->scratch, crossing, net.towns * net.towns);
    sb_route *route = SB_TAKE(survey->scratch, sb_route, 1);
    sb_route_fitter *fitter = sb_route_fitter_create(survey);
    sb_road_builder *builder = sb_road_builder_create(survey);
    if (net.nodes == NULL || net.crossings == NULL || route == NULL || fitter == NULL ||
        builder == NULL) {
        return false;
    }
    find_crossings(&net);
    for (int32_t a = 0; a < net.towns; a++) {
        for (int32_t b = a + 1; b < net.towns; b++) {
            if (is_wanted(&net, a, b) &&
                trace_route(&net, &net.crossings[a * net.towns + b], route)) {
                sb_fit_route(fitter, route);
                sb_build_road(builder, route);
            }
        }
    }
    return sb_finish_roads(builder);
}
