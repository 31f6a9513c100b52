/* One-dimensional compaction, as chip layouts have it. Every room and every corner of a corridor is
 * a piece. A constraint says that one piece may slide at most so much farther than another, and the
 * farthest that all may slide is then a shortest-path problem. */
#include "level/layout/compaction.h"

#include "base/heap.h"
#include "base/sort.h"

#include <assert.h>

/* Sliding lowers `front` and `back`. Rows run along the slide. */
typedef struct piece {
    int32_t front, back;
    int32_t first_row,
        last_row;     /* One row more than it covers, so that touching pieces share one. */
    int32_t corridor; /* SB_NO_ID for a room. */
    int32_t index;
} piece;

/* In a list of those that one piece holds back. */
typedef struct constraint {
    int32_t held, slack;
    int32_t next;
} constraint;

typedef struct compaction {
    sb_layout *layout;
    sb_room_side toward;
    piece *pieces;
    int32_t piece_count;
    int32_t *first_constraint, *slides; /* For each piece. */
    constraint *constraints;
    int32_t constraint_count, most_constraints;
} compaction;

static piece piece_of(const compaction *work, sb_patch patch) {
    bool along_y = sb_side_is_level(work->toward);
    int32_t low = along_y ? patch.y : patch.x;
    int32_t size = along_y ? patch.height : patch.width;
    bool downhill = work->toward == SB_SIDE_DOWN || work->toward == SB_SIDE_LEFT;
    piece out = {.front = downhill ? low : -low - size, .first_row = along_y ? patch.x : patch.y};
    out.back = out.front + size;
    out.last_row = out.first_row + (along_y ? patch.width : patch.height);
    return out;
}

static int32_t add_piece(compaction *work, sb_patch patch, int32_t corridor) {
    piece *added = &work->pieces[work->piece_count];
    *added = piece_of(work, patch);
    added->corridor = corridor;
    added->index = work->piece_count;
    work->first_constraint[added->index] = SB_NO_ID;
    return work->piece_count++;
}

static void hold(compaction *work, int32_t holder, int32_t held, int32_t slack) {
    assert(slack >= 0 && work->constraint_count < work->most_constraints);
    work->constraints[work->constraint_count] =
        (constraint){.held = held, .slack = slack, .next = work->first_constraint[holder]};
    work->first_constraint[holder] = work->constraint_count++;
}

static void tie(compaction *work, int32_t a, int32_t b) {
    hold(work, a, b, 0);
    hold(work, b, a, 0);
}

/* A stroke across the slide goes with the corner before it. One along the slide needs no piece:
 * whatever lies in its rows is beyond one of its two corners. */
static void add_corridor(compaction *work, int32_t index, bool may_stretch) {
    const sb_corridor *corridor = &work->layout->corridors[index];
    int32_t brush = work->layout->brush;
    int32_t first = work->piece_count;
    for (int32_t i = 0; i < corridor->corner_count; i++) {
        sb_patch stroke = sb_corridor_stroke(corridor, i, brush);
        bool is_across = (sb_side_is_level(work->toward) ? stroke.height : stroke.width) == brush;
        sb_coord corner = corridor->corners[i];
        int32_t here =
            add_piece(work, is_across ? stroke : sb_brush_stroke(corner, corner, brush), index);
        int32_t behind = i == 0 ? 0 : work->pieces[here].front - work->pieces[here - 1].front;
        if (behind == 0) {
            tie(work, here, i == 0 ? corridor->rooms[0] : here - 1);
        } else if (!may_stretch) {
            hold(work, behind > 0 ? here : here - 1, behind > 0 ? here - 1 : here, 0);
        }
    }
    tie(work, first + corridor->corner_count - 1, corridor->rooms[1]);
}

static bool is_in_front(const void *a, const void *b) {
    return ((const piece *)a)->front < ((const piece *)b)->front;
}

/* Two parts of one corridor may merge, but not pass each other. */
static int32_t slack_between(const piece *ahead, const piece *behind) {
    bool is_same_corridor = ahead->corridor != SB_NO_ID && ahead->corridor == behind->corridor;
    return behind->front - (is_same_corridor ? ahead->front : ahead->back + 1);
}

/* Sweeps from the front, and holds each piece behind those that it can see. */
static sb_status add_walls(compaction *work, piece bounds, sb_arena *arena) {
    const piece *sorted =
        sb_sorted_copy(arena, work->pieces, (size_t)work->piece_count, sizeof(piece), is_in_front);
    const piece **skyline = SB_NEW(arena, const piece *, bounds.last_row - bounds.first_row + 1);
    if (sorted == NULL || skyline == NULL) {
        return SB_NO_MEMORY;
    }
    for (const piece *next = sorted; next < sorted + work->piece_count; next++) {
        const piece *seen = NULL;
        for (int32_t row = next->first_row; row <= next->last_row; row++) {
            const piece *ahead = skyline[row - bounds.first_row];
            if (ahead != NULL && ahead != seen) {
                hold(work, ahead->index, next->index, slack_between(ahead, next));
            }
            seen = ahead;
            skyline[row - bounds.first_row] = next;
        }
        work->layout->steps += 4 + (next->last_row - next->first_row) / 16;
    }
    return SB_OK;
}

/* Dijkstra's method, from how far each piece is from the wall. */
static sb_status find_slides(compaction *work, int32_t wall, sb_arena *arena) {
    sb_heap queue = {.entries =
                         SB_TAKE(arena, uint64_t, work->piece_count + work->constraint_count)};
    bool *is_final = SB_NEW(arena, bool, work->piece_count);
    if (queue.entries == NULL || is_final == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t i = 0; i < work->piece_count; i++) {
        work->slides[i] = work->pieces[i].front - wall;
        sb_heap_push(&queue, work->slides[i], i);
    }
    while (queue.count > 0) {
        int32_t holder = sb_heap_pop(&queue);
        int32_t at = is_final[holder] ? SB_NO_ID : work->first_constraint[holder];
        is_final[holder] = true;
        for (; at != SB_NO_ID; at = work->constraints[at].next) {
            constraint limit = work->constraints[at];
            if (work->slides[holder] + limit.slack < work->slides[limit.held]) {
                work->slides[limit.held] = work->slides[holder] + limit.slack;
                sb_heap_push(&queue, work->slides[limit.held], limit.held);
            }
        }
    }
    return SB_OK;
}

static void slide(const compaction *work) {
    sb_layout *layout = work->layout;
    const int32_t *slides = work->slides;
    for (int32_t id = 0; id < layout->room_count; id++) {
        layout->rooms[id].at = sb_coord_toward(layout->rooms[id].at, work->toward, *slides++);
    }
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        sb_corridor *corridor = &layout->corridors[i];
        sb_corridor before = *corridor;
        corridor->corner_count = 0;
        for (int32_t at = 0; at < before.corner_count; at++) {
            sb_corridor_extend(corridor,
                               sb_coord_toward(before.corners[at], work->toward, *slides++));
        }
    }
}

sb_status sb_layout_compact(sb_layout *layout, sb_room_side toward, bool may_stretch) {
    sb_arena *arena = layout->context->arena;
    sb_arena_mark scratch = sb_arena_here(arena);
    int32_t count = layout->room_count;
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        count += layout->corridors[i].corner_count;
    }
    /* A piece has up to four ties. In the sweep it adds at most two stretches to the skyline, and
     * every stretch that it sees but two is gone afterwards. */
    compaction work = {.layout = layout, .toward = toward, .most_constraints = 8 * count};
    work.pieces = SB_TAKE(arena, piece, count);
    work.first_constraint = SB_TAKE(arena, int32_t, count);
    work.slides = SB_TAKE(arena, int32_t, count);
    work.constraints = SB_TAKE(arena, constraint, work.most_constraints);
    if (work.pieces == NULL || work.first_constraint == NULL || work.slides == NULL ||
        work.constraints == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t id = 0; id < layout->room_count; id++) {
        add_piece(&work, sb_patch_grown(sb_placed_box(&layout->rooms[id]), -1), SB_NO_ID);
    }
    for (int32_t i = 0; i < layout->corridor_count; i++) {
        add_corridor(&work, i, may_stretch);
    }
    piece bounds = piece_of(&work, sb_patch_grown(sb_layout_bounds(layout), -1));
    if (add_walls(&work, bounds, arena) != SB_OK ||
        find_slides(&work, bounds.front, arena) != SB_OK) {
        return SB_NO_MEMORY;
    }
    slide(&work);
    sb_arena_rewind(arena, scratch);
    return SB_OK;
}
