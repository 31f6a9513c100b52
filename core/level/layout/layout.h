/* A layout in the making: rooms and corridors, and a board that shows which tiles they take.
 * Whatever is added keeps one wall from all that is there, diagonals included. */
#ifndef SEEDBED_LEVEL_LAYOUT_LAYOUT_H
#define SEEDBED_LEVEL_LAYOUT_LAYOUT_H

#include "level/rooms/catalogue.h"

enum { SB_MAX_CORNERS = 32 };

typedef struct sb_placed {
    const sb_footprint *footprint; /* NULL until it is placed. */
    sb_coord at;                   /* Its box's bottom left tile. */
} sb_placed;

/* The path of a square brush as wide as the doors, from the anchor of one slot to that of another.
 * With no corners, the two rooms meet door to door. */
typedef struct sb_corridor {
    int16_t rooms[2], slots[2];
    int32_t corner_count;
    sb_coord corners[SB_MAX_CORNERS];
} sb_corridor;

/* A bit for each tile that is a room's core, a corridor or a door's mouth. */
typedef struct sb_board {
    int32_t width, height, words;
    uint64_t *bits;
} sb_board;

typedef struct sb_layout {
    sb_context *context;
    sb_catalogue catalogue;
    int32_t brush, pitch;
    bool winds; /* Its corridors are a cave's tunnels. */
    sb_random random;

    int32_t room_count, corridor_count;
    sb_placed *rooms;
    sb_corridor *corridors;
    sb_board board;
    struct sb_router *router;

    /* Work is counted in steps, each about one placement tried or one tile routed over. */
    int64_t steps, step_limit, steps_reported;
    sb_status status; /* Once it is not SB_OK, all work stops. */
} sb_layout;

/* Nanoseconds that a step takes at most, and how many of a pack's rooms it can look at. */
enum { SB_STEP_WORK = 60, SB_CARDS_PER_STEP = 8 };

/* With no board yet. */
SB_MUST_USE sb_status sb_layout_create(const sb_offer *offer, int32_t room_count,
                                       int32_t most_corridors, sb_seed seed, sb_context *context,
                                       sb_layout *out);

/* Gives it an empty board. */
SB_MUST_USE sb_status sb_layout_set_board(sb_layout *layout, sb_map_size size);

/* Reports progress now and then. False once the steps are used up, or the work has failed. */
bool sb_layout_may_go_on(sb_layout *layout);

/* As the catalogue's, but they count their steps, and give NULL once the work has failed. */
const sb_footprint *sb_layout_draw(sb_layout *layout, int32_t room, sb_need need);
const sb_footprint *sb_layout_draw_boxed(sb_layout *layout, int32_t room, sb_need need);

static inline sb_placed sb_layout_in_middle(const sb_layout *layout,
                                            const sb_footprint *footprint) {
    return (sb_placed){footprint, sb_coord_at((layout->board.width - footprint->width) / 2,
                                              (layout->board.height - footprint->height) / 2)};
}

static inline int32_t sb_layout_below(sb_layout *layout, int32_t bound) {
    return (int32_t)sb_random_below(&layout->random, (uint64_t)bound);
}

static inline sb_patch sb_placed_box(const sb_placed *room) {
    return (sb_patch){room->at.x, room->at.y, room->footprint->width, room->footprint->height};
}

/* The room as its designer drew it, which may differ from its box. */
static inline sb_patch sb_placed_area(const sb_placed *room) {
    const sb_pack_room *template = room->footprint->template;
    if (template == NULL) {
        return sb_placed_box(room);
    }
    sb_coord corner = sb_coord_sum(room->at, room->footprint->origin);
    return (sb_patch){corner.x, corner.y, template->map.width, template->map.height};
}

static inline sb_coord sb_placed_middle(const sb_placed *room) {
    return sb_coord_at(room->at.x + room->footprint->width / 2,
                       room->at.y + room->footprint->height / 2);
}

static inline sb_coord sb_placed_anchor(const sb_placed *room, int32_t slot) {
    return sb_coord_sum(room->at, room->footprint->slots[slot].anchor);
}

/* Adds a corner, in line with the last along x or y. It drops any that this makes needless, so a
 * path that turns straight back is cut short. False if there is no room for it. */
bool sb_corridor_extend(sb_corridor *corridor, sb_coord to);

/* How many places the brush stands on. */
static inline int32_t sb_corridor_length(const sb_corridor *corridor) {
    int32_t length = corridor->corner_count > 0;
    for (int32_t i = 1; i < corridor->corner_count; i++) {
        length += sb_steps_between(corridor->corners[i - 1], corridor->corners[i]);
    }
    return length;
}

/* How many of the strokes below cover it. */
static inline int32_t sb_corridor_strokes(const sb_corridor *corridor) {
    return corridor->corner_count - (corridor->corner_count > 1);
}

/* What the brush covers from corner `index` to the next, or at the last. */
static inline sb_patch sb_corridor_stroke(const sb_corridor *corridor, int32_t index,
                                          int32_t brush) {
    return sb_brush_stroke(corridor->corners[index],
                           corridor->corners[sb_min(index + 1, corridor->corner_count - 1)], brush);
}

/* Whether a room, the brush, a door or a corridor's path could be added. */
bool sb_layout_room_fits(const sb_layout *layout, const sb_placed *room);
bool sb_layout_slot_is_free(const sb_layout *layout, const sb_placed *room, int32_t slot);
bool sb_layout_path_is_free(const sb_layout *layout, const sb_corridor *corridor);

static inline bool sb_board_holds(const sb_board *board, sb_patch patch) {
    return patch.x >= 0 && patch.y >= 0 && patch.x + patch.width <= board->width &&
           patch.y + patch.height <= board->height;
}

static inline bool sb_layout_brush_fits(const sb_layout *layout, sb_coord at) {
    const sb_board *board = &layout->board;
    sb_patch halo = {at.x - 1, at.y - 1, layout->brush + 2, layout->brush + 2};
    if (!sb_board_holds(board, halo)) {
        return false;
    }
    uint64_t taken = 0;
    for (int32_t y = halo.y; y < halo.y + halo.height; y++) {
        taken |= sb_bits_from(board->bits + y * board->words, halo.x);
    }
    return (taken & sb_low_bits(halo.width)) == 0;
}

/* Lists a room's free slots, and gives how many there are. */
int32_t sb_layout_free_slots(sb_layout *layout, int32_t room, uint8_t out[SB_MAX_SLOTS]);

/* These put a thing on the board or take it off, and change nothing else. */
void sb_layout_mark_room(sb_layout *layout, const sb_placed *room, bool on);
void sb_layout_mark_corridor(sb_layout *layout, const sb_corridor *corridor, bool on);

void sb_layout_add_room(sb_layout *layout, int32_t id, sb_placed room);
void sb_layout_remove_room(sb_layout *layout, int32_t id);
void sb_layout_add_corridor(sb_layout *layout, const sb_corridor *corridor);
/* Removes the latest corridors, until `count` are left. */
void sb_layout_keep_corridors(sb_layout *layout, int32_t count);
void sb_layout_clear(sb_layout *layout);

/* Of all rooms, which are placed, and all corridors, with their walls. */
sb_patch sb_layout_bounds(const sb_layout *layout);

/* Moves every room and corridor, but nothing on the board. */
void sb_layout_move(sb_layout *layout, sb_coord by);

#endif
