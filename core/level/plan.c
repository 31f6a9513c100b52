#include "level/plan.h"

#include "level/designed/designed.h"
#include "level/drawn/drawn.h"
#include "level/layout/router.h"
#include "level/layout/tighten.h"

static sb_status begin(const sb_level_params *params, sb_seed seed, int32_t rooms,
                       int32_t corridors, sb_context *context, sb_level_plan *plan) {
    sb_offer offer = sb_offer_of(params);
    plan->graph.nodes = SB_TAKE(context->arena, sb_graph_node, rooms);
    if (plan->graph.nodes == NULL ||
        sb_layout_create(&offer, rooms, corridors, seed, context, &plan->layout) != SB_OK) {
        return SB_NO_MEMORY;
    }
    return sb_router_create(&plan->layout);
}

static void reverse(sb_corridor *corridor) {
    sb_corridor before = *corridor;
    for (int32_t end = 0; end < 2; end++) {
        corridor->rooms[end] = before.rooms[1 - end];
        corridor->slots[end] = before.slots[1 - end];
    }
    for (int32_t i = 0; i < before.corner_count; i++) {
        corridor->corners[i] = before.corners[before.corner_count - 1 - i];
    }
}

static sb_status sort_corridors_by_edge(sb_level_plan *plan) {
    sb_layout *layout = &plan->layout;
    sb_corridor *sorted = SB_TAKE(layout->context->arena, sb_corridor, layout->corridor_count);
    if (sorted == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        const int16_t *ends = layout->corridors[i].rooms;
        int32_t door = sb_graph_find(&plan->graph, ends[0], ends[1]);
        sorted[plan->graph.nodes[ends[0]].edges[door]] = layout->corridors[i];
    }
    layout->corridors = sorted;
    return SB_OK;
}

static sb_status lay_out_designed(const sb_level_params *params, sb_seed seed, bool may_search,
                                  sb_context *context, sb_level_plan *plan) {
    sb_layout *layout = &plan->layout;
    sb_status status = begin(params, seed, (int32_t)params->nodes.count,
                             (int32_t)params->edges.count, context, plan);
    if (status != SB_OK) {
        return status;
    }
    plan->graph = sb_graph_of(params, plan->graph.nodes);
    plan->nodes = params->nodes.items;
    plan->edges = params->edges.items;
    if (may_search && sb_search_layout(layout, &plan->graph, plan->nodes)) {
        return sort_corridors_by_edge(plan);
    }
    plan->used_fallback = true;
    status = layout->status == SB_OK ? sb_comb_layout(layout, &plan->graph, plan->nodes)
                                     : layout->status;
    return status == SB_OK ? sb_layout_tighten(layout, sb_comb_steps(layout->corridor_count))
                           : status;
}

static sb_status lock_drawn(const sb_level_params *params, sb_seed seed, sb_level_node *nodes,
                            sb_level_plan *plan) {
    const sb_layout *layout = &plan->layout;
    sb_level_edge *edges = SB_TAKE(layout->context->arena, sb_level_edge, layout->corridor_count);
    if (edges == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        const int16_t *ends = layout->corridors[i].rooms;
        edges[i] = (sb_level_edge){.a = sb_min(ends[0], ends[1]), .b = sb_max(ends[0], ends[1])};
    }
    plan->nodes = nodes;
    plan->edges = edges;
    return sb_drawn_lock(params, seed, &plan->graph, layout->context->arena, nodes, edges);
}

static sb_status lay_out_drawn(const sb_level_params *params, sb_seed seed, bool may_search,
                               sb_context *context, sb_level_plan *plan) {
    sb_layout *layout = &plan->layout;
    int32_t total = sb_drawn_total(params);
    sb_level_node *nodes = SB_TAKE(context->arena, sb_level_node, total);
    sb_roster roster;
    if (nodes == NULL ||
        begin(params, seed, total, sb_drawn_most_doors(params), context, plan) != SB_OK ||
        sb_roster_take(params, &layout->catalogue.deck, &roster) != SB_OK) {
        return SB_NO_MEMORY;
    }
    sb_drawn_deal_types(params, seed, nodes);
    plan->used_fallback =
        !may_search || !sb_grow_layout(layout, params, &roster, nodes, &plan->graph);
    sb_status status = layout->status;
    if (plan->used_fallback && status == SB_OK) {
        status = sb_lattice_layout(layout, &roster, nodes, &plan->graph);
        status = status == SB_OK
                     ? sb_layout_tighten(layout, sb_lattice_steps(layout->corridor_count))
                     : status;
    }
    return status == SB_OK ? lock_drawn(params, seed, nodes, plan) : status;
}

sb_status sb_level_lay_out(const sb_level_params *params, sb_seed seed, bool may_search,
                           sb_context *context, sb_level_plan *out) {
    *out = (sb_level_plan){0};
    sb_status status = params->nodes.count > 0
                           ? lay_out_designed(params, seed, may_search, context, out)
                           : lay_out_drawn(params, seed, may_search, context, out);
    if (status != SB_OK) {
        return status;
    }
    sb_layout *layout = &out->layout;
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        if (layout->corridors[i].rooms[0] > layout->corridors[i].rooms[1]) {
            reverse(&layout->corridors[i]);
        }
    }
    /* A pack's room may have empty margins, and its art is drawn there too. */
    sb_patch bounds = sb_layout_bounds(layout);
    for (int32_t id = 0; id < layout->room_count; id++) {
        bounds = sb_patch_around(bounds, sb_placed_area(&layout->rooms[id]));
    }
    sb_layout_move(layout, sb_coord_at(-bounds.x, -bounds.y));
    out->size = (sb_map_size){bounds.width, bounds.height};
    return sb_step(context, (double)(layout->steps - layout->steps_reported) * SB_STEP_WORK);
}
