/* Which tiles are taken, and whether something more would fit. */
#include "level/layout/layout.h"

sb_status sb_layout_set_board(sb_layout *layout, sb_map_size size) {
    sb_board *board = &layout->board;
    *board = (sb_board){
        .width = size.width, .height = size.height, .words = sb_words_for(size.width) + 1};
    board->bits = SB_NEW(layout->context->arena, uint64_t, board->words * size.height);
    return board->bits == NULL ? SB_NO_MEMORY : SB_OK;
}

static uint64_t *row_of(const sb_board *board, int32_t y) { return board->bits + y * board->words; }

/* Of one word of the halo's rows. Most collisions show in the middle row. */
static bool column_collides(const sb_board *board, const sb_placed *room, int32_t word) {
    const sb_footprint *footprint = room->footprint;
    const uint64_t *rows = row_of(board, room->at.y);
    const uint64_t *halo = footprint->halo + word;
    int32_t x = room->at.x + word * SB_WORD_BITS;
    int32_t middle = footprint->height / 2;
    if ((sb_bits_from(rows + middle * board->words, x) & halo[middle * footprint->words]) != 0) {
        return true;
    }
    uint64_t hits = 0;
    for (int32_t y = 0; y < footprint->height; y++) {
        hits |= sb_bits_from(rows + y * board->words, x) & halo[y * footprint->words];
    }
    return hits != 0;
}

static bool patch_is_free(const sb_board *board, sb_patch patch) {
    if (!sb_board_holds(board, patch)) {
        return false;
    }
    for (int32_t done = 0; done < patch.width; done += SB_WORD_BITS) {
        uint64_t taken = 0;
        for (int32_t y = patch.y; y < patch.y + patch.height; y++) {
            taken |= sb_bits_from(row_of(board, y), patch.x + done);
        }
        if ((taken & sb_low_bits(sb_min(patch.width - done, SB_WORD_BITS))) != 0) {
            return false;
        }
    }
    return true;
}

bool sb_layout_room_fits(const sb_layout *layout, const sb_placed *room) {
    bool fits = sb_board_holds(&layout->board, sb_placed_box(room));
    for (int32_t word = 0; fits && word < room->footprint->words; word++) {
        fits = !column_collides(&layout->board, room, word);
    }
    return fits;
}

bool sb_layout_slot_is_free(const sb_layout *layout, const sb_placed *room, int32_t slot) {
    const sb_slot *door = &room->footprint->slots[slot];
    bool is_free = sb_layout_brush_fits(layout, sb_placed_anchor(room, slot));
    for (int32_t end = 0; is_free && end < 2; end++) {
        if (door->is_bare[end]) {
            sb_coord corner = sb_coord_sum(room->at, sb_slot_corner(door, layout->brush, end));
            is_free = !sb_bit_at(row_of(&layout->board, corner.y), corner.x);
        }
    }
    if (is_free && door->reaches_out) {
        sb_slot behind = {
            .mouth = sb_coord_toward(door->mouth, door->side, -1), .depth = 1, .side = door->side};
        is_free = patch_is_free(&layout->board,
                                sb_patch_moved(sb_slot_door(&behind, layout->brush), room->at));
    }
    return is_free;
}

bool sb_layout_path_is_free(const sb_layout *layout, const sb_corridor *corridor) {
    for (int32_t i = 0; i < sb_corridor_strokes(corridor); i++) {
        sb_patch stroke = sb_corridor_stroke(corridor, i, layout->brush);
        if (!patch_is_free(&layout->board, sb_patch_grown(stroke, 1))) {
            return false;
        }
    }
    return true;
}

int32_t sb_layout_free_slots(sb_layout *layout, int32_t room, uint8_t out[SB_MAX_SLOTS]) {
    const sb_placed *placed = &layout->rooms[room];
    int32_t count = 0;
    for (int32_t slot = 0; slot < sb_slot_count(placed->footprint); slot++) {
        out[count] = (uint8_t)slot;
        count += sb_layout_slot_is_free(layout, placed, slot);
    }
    layout->steps += 1 + sb_slot_count(placed->footprint) / 4;
    return count;
}

static void mark_patch(const sb_board *board, sb_patch patch, bool on) {
    for (int32_t done = 0; done < patch.width; done += SB_WORD_BITS) {
        uint64_t bits = sb_low_bits(sb_min(patch.width - done, SB_WORD_BITS));
        for (int32_t y = patch.y; y < patch.y + patch.height; y++) {
            sb_bits_put(row_of(board, y), patch.x + done, bits, on);
        }
    }
}

void sb_layout_mark_room(sb_layout *layout, const sb_placed *room, bool on) {
    const sb_footprint *footprint = room->footprint;
    if (footprint->inner != NULL) {
        mark_patch(&layout->board, sb_patch_grown(sb_placed_box(room), -1), on);
        return;
    }
    for (int32_t y = 1; y < footprint->height - 1; y++) {
        for (int32_t word = 0; word < footprint->words; word++) {
            sb_bits_put(row_of(&layout->board, room->at.y + y), room->at.x + word * SB_WORD_BITS,
                        footprint->core[y * footprint->words + word], on);
        }
    }
}

void sb_layout_mark_corridor(sb_layout *layout, const sb_corridor *corridor, bool on) {
    for (int32_t i = 0; i < sb_corridor_strokes(corridor); i++) {
        mark_patch(&layout->board, sb_corridor_stroke(corridor, i, layout->brush), on);
    }
    for (int32_t end = 0; end < 2; end++) {
        const sb_placed *room = &layout->rooms[corridor->rooms[end]];
        sb_slot mouth = room->footprint->slots[corridor->slots[end]];
        mouth.depth = 1;
        mark_patch(&layout->board, sb_patch_moved(sb_slot_door(&mouth, layout->brush), room->at),
                   on);
    }
}
