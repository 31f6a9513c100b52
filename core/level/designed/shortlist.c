#include "level/designed/shortlist.h"

#include <math.h>

enum {
    SAMPLES_TO_CLOSE_A_LOOP = 3 * SB_SAMPLES,
    BATCHES = 6,
    SLACK_PER_BATCH = 2,
    MOST_ANCHORS = 16,
    CLOSING_WEIGHT = 6,
    SPRAWL_WEIGHT = 12,
    DUE_SIDE_PERCENT = 90, /* Of a square that gives each room a pitch each way. */
    NO_WAY = 300           /* The length that is assumed where no two slots are free. */
};

/* The anchors of a target's free slots. */
typedef struct anchors {
    int32_t count;
    sb_coord coords[MOST_ANCHORS];
    sb_patch box; /* Round them all. */
} anchors;

/* What one room's placements are judged by. */
typedef struct contest {
    sb_layout *layout;
    const sb_order *order;
    sb_plot *plot;
    int32_t due_side;
    sb_coord middle; /* These two are of the rooms so far. */
    sb_patch bounds;
    const anchors *anchors; /* For each target that is one or two doors away. */
    sb_shortlist *out;
} contest;

static void list_anchors(sb_layout *layout, int32_t room, anchors *out) {
    uint8_t slots[SB_MAX_SLOTS];
    int32_t count = sb_layout_free_slots(layout, room, slots);
    *out = (anchors){.count = sb_min(count, MOST_ANCHORS)};
    for (int32_t i = 0; i < out->count; i++) {
        out->coords[i] = sb_placed_anchor(&layout->rooms[room], slots[i * count / out->count]);
        sb_patch point = {out->coords[i].x, out->coords[i].y, 0, 0};
        out->box = i == 0 ? point : sb_patch_around(out->box, point);
    }
}

static int32_t steps_to_nearest(const anchors *goal, sb_coord from) {
    int32_t least = NO_WAY;
    for (int32_t i = 0; i < goal->count; i++) {
        least = sb_min(least, sb_steps_between(from, goal->coords[i]));
    }
    return least;
}

/* About how long a corridor from the new room to a target would be. */
static int32_t closing_length(sb_layout *layout, const sb_placement *placement,
                              const anchors *goal) {
    const sb_placed *room = &placement->room;
    int32_t count = sb_slot_count(room->footprint);
    sb_coord entry = sb_placed_anchor(room, placement->corridor.slots[1]);
    int32_t least = NO_WAY;
    for (int32_t slot = 0; slot < count; slot += 1 + count / MOST_ANCHORS) {
        sb_coord anchor = sb_placed_anchor(room, slot);
        bool is_nearer = sb_patch_gap((sb_patch){anchor.x, anchor.y, 0, 0}, goal->box) < least;
        int32_t length = is_nearer ? steps_to_nearest(goal, anchor) : NO_WAY;
        if (length < least && sb_steps_between(anchor, entry) > layout->brush &&
            sb_layout_brush_fits(layout, anchor)) {
            least = length;
        }
    }
    layout->steps += 4;
    return least;
}

/* What closing_length is at least. */
static int32_t least_closing_length(const contest *work, const sb_placement *placement,
                                    int32_t target) {
    sb_patch reach = sb_patch_grown(sb_placed_box(&placement->room), work->layout->brush);
    return sb_min(sb_patch_gap(reach, work->anchors[target].box), NO_WAY);
}

/* A loop that is one door from closing wants a short corridor, one that is two doors from it wants
 * space for a room, and a longer one must not stray too far. */
static int32_t target_penalty(const contest *work, const sb_room_turn *turn, int32_t index,
                              const sb_placement *placement) {
    enum { PERCENT_PER_DOOR = 55 };
    sb_target target = turn->targets[index];
    sb_coord middle = sb_placed_middle(&placement->room);
    int32_t pitch = work->layout->pitch + 2 * work->plot->slack;
    if (target.doors_away == 1) {
        return CLOSING_WEIGHT * least_closing_length(work, placement, index);
    }
    if (target.doors_away == 2) {
        return 4 * abs(steps_to_nearest(&work->anchors[index], middle) - pitch);
    }
    int32_t away = sb_distance_between(middle, sb_placed_middle(&work->layout->rooms[target.room]));
    int32_t allowed = pitch * (100 + PERCENT_PER_DOOR * (target.doors_away - 1)) / 100;
    bool has_branches = turn->branch_size > target.doors_away + 1 && turn - work->order->turns > 3;
    return 4 * sb_max(0, away - allowed) -
           (has_branches ? sb_distance_between(middle, work->middle) : 0);
}

/* Small branches are drawn to the middle, and large ones in a crowded layout are pushed from it. */
static int32_t pull_to_middle(const contest *work, const sb_room_turn *turn) {
    if (work->plot->reach > 0) {
        return -3;
    }
    if (turn->target_count > 0 || turn->branch_size > 3) {
        return 0;
    }
    return turn->branch_size == 1 ? 3 : 1;
}

/* By how many tiles the room makes the level wider and higher, once it is past its due size. */
static int32_t sprawl(const contest *work, const sb_placed *room) {
    sb_patch after = sb_patch_around(work->bounds, sb_placed_box(room));
    return sb_max(0, after.width - sb_max(work->bounds.width, work->due_side)) +
           sb_max(0, after.height - sb_max(work->bounds.height, work->due_side));
}

static void score_roughly(const contest *work, const sb_room_turn *turn, sb_placement *placement) {
    int32_t off_middle = sb_distance_between(sb_placed_middle(&placement->room), work->middle);
    int32_t length = sb_corridor_length(&placement->corridor);
    placement->score += off_middle * pull_to_middle(work, turn);
    placement->score += work->plot->reach > 0
                            ? length
                            : 3 * length + SPRAWL_WEIGHT * sprawl(work, &placement->room);
    for (int32_t i = 0; i < turn->target_count; i++) {
        placement->score += target_penalty(work, turn, i, placement);
    }
}

/* This can only raise the score. */
static void score_closely(contest *work, const sb_room_turn *turn, sb_placement *placement) {
    for (int32_t i = 0; i < turn->target_count && turn->targets[i].doors_away == 1; i++) {
        placement->score +=
            CLOSING_WEIGHT * (closing_length(work->layout, placement, &work->anchors[i]) -
                              least_closing_length(work, placement, i));
    }
}

static void rank(contest *work, const sb_placement *placement) {
    int32_t at = work->out->count;
    for (; at > 0 && work->out->best[at - 1].score > placement->score; at--) {
        if (at < SB_SHORTLIST_SIZE) {
            work->out->best[at] = work->out->best[at - 1];
        }
    }
    if (at < SB_SHORTLIST_SIZE) {
        work->out->best[at] = *placement;
        work->out->count = sb_min(work->out->count + 1, SB_SHORTLIST_SIZE);
    }
}

static void measure_rooms(contest *work, int32_t turns) {
    int32_t x = 0;
    int32_t y = 0;
    for (int32_t i = 0; i < turns; i++) {
        const sb_placed *room = &work->layout->rooms[work->order->turns[i].room];
        x += sb_placed_middle(room).x;
        y += sb_placed_middle(room).y;
        work->bounds =
            sb_patch_around(i == 0 ? sb_placed_box(room) : work->bounds, sb_placed_box(room));
    }
    work->middle = sb_coord_at(x / turns, y / turns);
}

static void try_placement(contest *work, const sb_room_turn *turn) {
    sb_placement placement;
    if (!sb_placement_draw(work->layout, work->plot, &placement)) {
        return;
    }
    score_roughly(work, turn, &placement);
    bool may_rank = work->out->count < SB_SHORTLIST_SIZE ||
                    placement.score < work->out->best[SB_SHORTLIST_SIZE - 1].score;
    if (may_rank && sb_placement_fits(work->layout, &placement)) {
        score_closely(work, turn, &placement);
        rank(work, &placement);
    }
}

void sb_shortlist_draw(sb_layout *layout, const sb_order *order, int32_t index, sb_plot *plot,
                       sb_shortlist *out) {
    const sb_room_turn *turn = &order->turns[index];
    int32_t square_side = (int32_t)sqrt((double)layout->room_count * layout->pitch * layout->pitch);
    anchors target_anchors[SB_MAX_TARGETS];
    contest work = {.layout = layout,
                    .order = order,
                    .plot = plot,
                    .due_side = square_side * DUE_SIDE_PERCENT / 100,
                    .anchors = target_anchors,
                    .out = out};
    measure_rooms(&work, index);
    int32_t samples = SB_SAMPLES;
    for (int32_t i = 0; i < turn->target_count && turn->targets[i].doors_away <= 2; i++) {
        list_anchors(layout, turn->targets[i].room, &target_anchors[i]);
        samples = turn->targets[i].doors_away == 1 ? SAMPLES_TO_CLOSE_A_LOOP : samples;
    }
    out->count = 0;
    int32_t slack = plot->slack;
    for (int32_t batch = 0; batch < BATCHES && out->count == 0; batch++) {
        plot->slack = slack + SLACK_PER_BATCH * batch;
        for (int32_t i = 0; i < samples; i++) {
            try_placement(&work, turn);
        }
    }
}
