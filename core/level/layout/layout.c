#include "level/layout/layout.h"

enum { STEPS_PER_REPORT = 1 << 15, STEPS_PER_DRAW = 4 };

sb_status sb_layout_create(const sb_offer *offer, int32_t room_count, int32_t most_corridors,
                           sb_seed seed, sb_context *context, sb_layout *out) {
    *out = (sb_layout){.context = context,
                       .brush = offer->brush,
                       .pitch = offer->pitch,
                       .winds = offer->style == SB_LEVEL_CAVES,
                       .random = sb_stream(seed, "level/layout", 0),
                       .room_count = room_count};
    out->rooms = SB_NEW(context->arena, sb_placed, room_count);
    out->corridors = SB_TAKE(context->arena, sb_corridor, most_corridors);
    if (out->rooms == NULL || out->corridors == NULL) {
        return SB_NO_MEMORY;
    }
    return sb_catalogue_create(offer, room_count, seed, context->arena, &out->catalogue);
}

bool sb_layout_may_go_on(sb_layout *layout) {
    int64_t unreported = layout->steps - layout->steps_reported;
    if (layout->status == SB_OK && unreported >= STEPS_PER_REPORT) {
        layout->status = sb_step(layout->context, (double)unreported * SB_STEP_WORK);
        layout->steps_reported = layout->steps;
    }
    return layout->status == SB_OK && layout->steps < layout->step_limit;
}

static const sb_footprint *count_draw(sb_layout *layout, const sb_footprint *footprint) {
    sb_deck *deck = &layout->catalogue.deck;
    layout->steps += STEPS_PER_DRAW + deck->cards_read / SB_CARDS_PER_STEP;
    deck->cards_read = 0;
    layout->status = footprint == NULL ? SB_NO_MEMORY : layout->status;
    sb_layout_may_go_on(layout);
    return layout->status == SB_OK ? footprint : NULL;
}

const sb_footprint *sb_layout_draw(sb_layout *layout, int32_t room, sb_need need) {
    return count_draw(layout, sb_catalogue_draw(&layout->catalogue, room, need, &layout->random));
}

const sb_footprint *sb_layout_draw_boxed(sb_layout *layout, int32_t room, sb_need need) {
    return count_draw(layout,
                      sb_catalogue_draw_boxed(&layout->catalogue, room, need, &layout->random));
}

bool sb_corridor_extend(sb_corridor *corridor, sb_coord to) {
    sb_coord *corners = corridor->corners;
    int32_t count = corridor->corner_count;
    if (count >= 2 && ((corners[count - 2].x == to.x && corners[count - 1].x == to.x) ||
                       (corners[count - 2].y == to.y && corners[count - 1].y == to.y))) {
        count--;
    }
    if (count == 0 || !sb_coord_equal(corners[count - 1], to)) {
        if (count == SB_MAX_CORNERS) {
            return false;
        }
        corners[count++] = to;
    }
    corridor->corner_count = count;
    return true;
}

void sb_layout_add_room(sb_layout *layout, int32_t id, sb_placed room) {
    layout->rooms[id] = room;
    sb_layout_mark_room(layout, &room, true);
}

void sb_layout_remove_room(sb_layout *layout, int32_t id) {
    sb_layout_mark_room(layout, &layout->rooms[id], false);
    layout->rooms[id].footprint = NULL;
}

void sb_layout_add_corridor(sb_layout *layout, const sb_corridor *corridor) {
    layout->corridors[layout->corridor_count++] = *corridor;
    sb_layout_mark_corridor(layout, corridor, true);
}

void sb_layout_keep_corridors(sb_layout *layout, int32_t count) {
    while (layout->corridor_count > count) {
        sb_layout_mark_corridor(layout, &layout->corridors[--layout->corridor_count], false);
    }
}

void sb_layout_clear(sb_layout *layout) {
    sb_layout_keep_corridors(layout, 0);
    for (int32_t id = 0; id < layout->room_count; id++) {
        if (layout->rooms[id].footprint != NULL) {
            sb_layout_remove_room(layout, id);
        }
    }
}

sb_patch sb_layout_bounds(const sb_layout *layout) {
    sb_patch bounds = sb_placed_box(&layout->rooms[0]);
    for (int32_t id = 1; id < layout->room_count; id++) {
        bounds = sb_patch_around(bounds, sb_placed_box(&layout->rooms[id]));
    }
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        const sb_corridor *corridor = &layout->corridors[i];
        for (int32_t corner = 0; corner < sb_corridor_strokes(corridor); corner++) {
            sb_patch stroke = sb_corridor_stroke(corridor, corner, layout->brush);
            bounds = sb_patch_around(bounds, sb_patch_grown(stroke, 1));
        }
    }
    return bounds;
}

void sb_layout_move(sb_layout *layout, sb_coord by) {
    for (int32_t id = 0; id < layout->room_count; id++) {
        layout->rooms[id].at = sb_coord_sum(layout->rooms[id].at, by);
    }
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        sb_corridor *corridor = &layout->corridors[i];
        for (int32_t corner = 0; corner < corridor->corner_count; corner++) {
            corridor->corners[corner] = sb_coord_sum(corridor->corners[corner], by);
        }
    }
}
