#include "level/layout/tighten.h"

#include "level/layout/compaction.h"
#include "level/layout/router.h"

enum { ROUNDS = 8, STRETCHING_ROUNDS = 2, EXPANSIONS_PER_TILE = 40 };

static void mark_all(sb_layout *layout, bool on) {
    for (int32_t id = 0; id < layout->room_count; id++) {
        sb_layout_mark_room(layout, &layout->rooms[id], on);
    }
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        sb_layout_mark_corridor(layout, &layout->corridors[i], on);
    }
}

/* Takes up each corridor in turn, and lays a shorter one if it finds any, by any doors. */
static void reroute(sb_layout *layout) {
    mark_all(layout, true);
    for (int32_t i = 0; i < layout->corridor_count && sb_layout_may_go_on(layout); i++) {
        sb_corridor *corridor = &layout->corridors[i];
        int32_t length = sb_corridor_length(corridor);
        sb_corridor_limits limits = {.length = length - 1,
                                     .expansions = EXPANSIONS_PER_TILE * length};
        sb_corridor shorter;
        sb_layout_mark_corridor(layout, corridor, false);
        if (sb_find_corridor(layout, corridor->rooms[0], corridor->rooms[1], limits, &shorter)) {
            *corridor = shorter;
        }
        sb_layout_mark_corridor(layout, corridor, true);
    }
    mark_all(layout, false);
}

/* Toward a different corner each round. */
static sb_status compact(sb_layout *layout, int32_t round) {
    bool may_stretch = round < STRETCHING_ROUNDS;
    sb_status status =
        sb_layout_compact(layout, round % 2 == 0 ? SB_SIDE_UP : SB_SIDE_DOWN, may_stretch);
    return status != SB_OK
               ? status
               : sb_layout_compact(layout, round % 2 == 0 ? SB_SIDE_LEFT : SB_SIDE_RIGHT,
                                   may_stretch);
}

/* Lengthens each corridor from the boxes in to the true doors. */
static void unbox(sb_layout *layout) {
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        sb_corridor *corridor = &layout->corridors[i];
        sb_corridor boxed = *corridor;
        sb_coord ends[2];
        for (int32_t end = 0; end < 2; end++) {
            const sb_placed *room = &layout->rooms[boxed.rooms[end]];
            corridor->slots[end] = room->footprint->slots[boxed.slots[end]].source;
            ends[end] =
                sb_coord_sum(room->at, room->footprint->inner->slots[corridor->slots[end]].anchor);
        }
        corridor->corner_count = 0;
        sb_corridor_extend(corridor, ends[0]);
        for (int32_t at = 0; at < boxed.corner_count; at++) {
            sb_corridor_extend(corridor, boxed.corners[at]);
        }
        sb_corridor_extend(corridor, ends[1]);
    }
    for (int32_t id = 0; id < layout->room_count; id++) {
        layout->rooms[id].footprint = layout->rooms[id].footprint->inner;
    }
}

sb_status sb_layout_tighten(sb_layout *layout, int64_t steps) {
    layout->step_limit = layout->steps + steps;
    sb_status status = compact(layout, 0);
    sb_patch bounds = sb_patch_grown(sb_layout_bounds(layout), SB_TIGHTEN_MARGIN / 2);
    sb_layout_move(layout, sb_coord_at(-bounds.x, -bounds.y));
    if (status == SB_OK) {
        status = sb_layout_set_board(layout, (sb_map_size){bounds.width, bounds.height});
    }
    for (int32_t round = 1; status == SB_OK && round <= ROUNDS && sb_layout_may_go_on(layout);
         round++) {
        reroute(layout);
        status = compact(layout, round);
    }
    if (status != SB_OK) {
        return status;
    }
    unbox(layout);
    reroute(layout);
    return layout->status;
}
