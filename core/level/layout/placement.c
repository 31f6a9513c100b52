#include "level/layout/placement.h"

enum {
    DOOR_TO_DOOR_PERCENT = 20,
    BEND_PERCENT = 35,
    MOST_SLACK = 6,
    MOST_SLACK_DOOR_TO_DOOR = 1,
    HALL_SPREAD = 5,
    TUNNEL_LEAST = 3,
    TUNNEL_SPREAD = 4,
    MOST_DRIFTS = 12,
    SCORE_NOISE = 24 /* For variety. */
};

bool sb_plot_survey(sb_layout *layout, sb_plot *plot) {
    plot->free_count = sb_layout_free_slots(layout, plot->parent, plot->free_slots);
    return plot->free_count > 0 && sb_slot_count(plot->footprint) > 0;
}

/* A brush on its way. None of these walks turns straight back, or has too many corners. */
typedef struct walk {
    sb_corridor *corridor;
    sb_coord at;
    sb_room_side heading;
    uint64_t dice;
} walk;

/* Below `bound`. A placement's choices are the digits of one random fraction, which is much quicker
 * than a draw for each. They use at most 50 of its bits. */
static int32_t roll(walk *brush, int32_t bound) {
    int32_t digit = (int32_t)sb_multiply_high(brush->dice, (uint64_t)bound);
    brush->dice *= (uint64_t)bound;
    return digit;
}

static void go(walk *brush, sb_room_side heading, int32_t steps) {
    brush->at = sb_coord_toward(brush->at, heading, steps);
    sb_corridor *corridor = brush->corridor;
    bool goes_on = corridor->corner_count > 1 && heading == brush->heading;
    corridor->corner_count += steps > 0 && !goes_on;
    corridor->corners[corridor->corner_count - 1] = brush->at;
    brush->heading = heading;
}

static sb_room_side draw_turn(walk *brush, sb_room_side heading) {
    return sb_side_across(heading, (uint64_t)roll(brush, 2));
}

/* Straight, or with a bend, or now and then with a second bend back. */
static void walk_hallway(walk *brush, int32_t length, int32_t spread) {
    sb_room_side ahead = brush->heading;
    go(brush, ahead, length);
    if (roll(brush, 100) < BEND_PERCENT) {
        sb_room_side aside = draw_turn(brush, ahead);
        go(brush, ahead, length == 0);
        go(brush, aside, 1 + roll(brush, spread));
        if (roll(brush, 4) == 0) {
            go(brush, ahead, 2);
        }
    }
}

/* Ahead, drifting to one side for a while and then to the other. */
static void walk_tunnel(sb_layout *layout, walk *brush, int32_t length) {
    sb_room_side ahead = brush->heading;
    sb_room_side aside = draw_turn(brush, ahead);
    int32_t drifts = sb_min(length - 1, MOST_DRIFTS);
    for (int32_t i = 0, run = 0; i < drifts; i++) {
        go(brush, ahead, 1);
        if (++run > 2 && sb_layout_below(layout, 2) == 0) {
            aside = sb_side_opposite(aside);
            run = 0;
        } else {
            go(brush, aside, sb_layout_below(layout, 3) == 0 ? 2 : 1);
        }
    }
    go(brush, ahead, length - drifts);
    if (roll(brush, 3) == 0) {
        go(brush, aside, 2);
    }
}

static void walk_out(sb_layout *layout, const sb_plot *plot, walk *brush) {
    int32_t slack = sb_min(plot->slack, MOST_SLACK);
    int32_t spread = (layout->winds ? TUNNEL_SPREAD : HALL_SPREAD) + slack;
    int32_t length = roll(brush, spread + slack);
    if (plot->reach > 0) {
        length += roll(brush, plot->reach);
    }
    brush->corridor->corners[brush->corridor->corner_count++] = brush->at;
    if (layout->winds) {
        walk_tunnel(layout, brush, TUNNEL_LEAST + length);
    } else {
        walk_hallway(brush, length, spread);
    }
}

static int32_t slots_on(const sb_footprint *footprint, sb_room_side side) {
    return footprint->first_slot[side + 1] - footprint->first_slot[side];
}

bool sb_placement_draw(sb_layout *layout, const sb_plot *plot, sb_placement *out) {
    const sb_placed *parent = &layout->rooms[plot->parent];
    const sb_footprint *footprint = plot->footprint;
    sb_corridor *corridor = &out->corridor;
    corridor->corner_count = 0;
    walk brush = {.corridor = corridor, .dice = sb_random_bits(&layout->random)};
    out->score = roll(&brush, SCORE_NOISE);
    int32_t from = plot->free_slots[roll(&brush, plot->free_count)];
    const sb_slot *exit = &parent->footprint->slots[from];
    brush.at = sb_placed_anchor(parent, from);
    brush.heading = exit->side;
    layout->steps++;

    bool is_direct = !layout->winds && plot->slack <= MOST_SLACK_DOOR_TO_DOOR &&
                     slots_on(footprint, sb_side_opposite(exit->side)) > 0 &&
                     roll(&brush, 100) < DOOR_TO_DOOR_PERCENT;
    if (!is_direct) {
        walk_out(layout, plot, &brush);
    }
    /* A room with no door that faces the corridor may have one beside its end. */
    sb_room_side side = sb_side_opposite(brush.heading);
    side = slots_on(footprint, side) > 0 ? side : draw_turn(&brush, side);
    if (slots_on(footprint, side) == 0) {
        return false;
    }
    int32_t to = footprint->first_slot[side] + roll(&brush, slots_on(footprint, side));
    const sb_slot *entry = &footprint->slots[to];
    out->room.footprint = footprint;
    out->room.at = is_direct
                       ? sb_coord_difference(sb_coord_sum(parent->at, exit->mouth), entry->mouth)
                       : sb_coord_difference(brush.at, entry->anchor);
    corridor->rooms[0] = (int16_t)plot->parent;
    corridor->rooms[1] = (int16_t)plot->child;
    corridor->slots[0] = (int16_t)from;
    corridor->slots[1] = (int16_t)to;
    return true;
}

bool sb_placement_commit(sb_layout *layout, const sb_placement *placement) {
    const sb_corridor *corridor = &placement->corridor;
    sb_layout_add_room(layout, corridor->rooms[1], placement->room);
    layout->steps += 4;
    /* Door to door, the parent's slot was free, and that covers all round the one mouth. */
    bool is_clear = sb_layout_path_is_free(layout, corridor);
    for (int32_t end = 0; is_clear && corridor->corner_count > 0 && end < 2; end++) {
        is_clear = sb_layout_slot_is_free(layout, &layout->rooms[corridor->rooms[end]],
                                          corridor->slots[end]);
    }
    if (is_clear) {
        sb_layout_add_corridor(layout, corridor);
    } else {
        sb_layout_remove_room(layout, corridor->rooms[1]);
    }
    return is_clear;
}
