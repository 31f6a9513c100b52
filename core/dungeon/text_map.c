/* The dungeon as ASCII for a terminal: a diagram of the plan, or every tile if it has interiors. */
#include "dungeon/build.h"
#include "dungeon/extent.h"
#include "dungeon/outputs.h"
#include "kit/floor/outputs.h"

#include <string.h>

static const char plan_legend[] = "\n"
                                  "S start  B boss  T treasure  $ shop  ? secret\n"
                                  "- | door  . : secret door\n";
static const char lock_legend[] =
    "A number in a room is a key; on a door, the key that opens it.\n";

enum { LEGEND_SIZE = sizeof plan_legend + sizeof lock_legend + SB_TEXT_LEGEND_SIZE };

/* A grid of characters. Each line has one more, which becomes its end. */
typedef struct page {
    char *characters;
    size_t stride, lines;
    sb_extent extent;
    int32_t cell_width, cell_height;
} page;

static int32_t key_digits(int32_t key_count) {
    char digits[SB_NUMBER_SIZE];
    return key_count == 0 ? 0 : (int32_t)(sb_number_write(digits, key_count - 1, 0) - digits);
}

/* In the diagram a room is "[T12]" and the door on its right is "-12-", with a line below both. */
static page page_for(const sb_dungeon_params *params) {
    int32_t digits = key_digits(params->locks);
    return params->interiors
               ? (page){.cell_width = params->room_width, .cell_height = params->room_height}
               : (page){.cell_width = 3 + digits + 2 + digits, .cell_height = 2};
}

static char *corner_of(const page *sheet, const sb_dungeon_room *room) {
    return sheet->characters +
           (size_t)((sheet->extent.top - room->y) * sheet->cell_height) * sheet->stride +
           (room->x - sheet->extent.left) * sheet->cell_width;
}

static void write_key(char *at, int32_t key) {
    char digits[SB_NUMBER_SIZE];
    if (key != SB_DUNGEON_NONE) {
        memcpy(at, digits, (size_t)(sb_number_write(digits, key, 0) - digits));
    }
}

static void write_diagram(const page *sheet, const sb_dungeon *dungeon,
                          const sb_dungeon_room *room) {
    size_t digits = (size_t)key_digits(dungeon->key_count);
    char *at = corner_of(sheet, room);
    at[0] = '[';
    at[1] = "S BT$?"[room->type];
    write_key(at + 2, room->key);
    at[2 + digits] = ']';
    if (room->doors[SB_SIDE_RIGHT] != SB_DUNGEON_NONE) {
        const sb_dungeon_door *door = &dungeon->doors[room->doors[SB_SIDE_RIGHT]];
        memset(at + 3 + digits, door->kind == SB_DOOR_SECRET ? '.' : '-', 2 + digits);
        write_key(at + 4 + digits, door->key);
    }
    if (room->doors[SB_SIDE_DOWN] != SB_DUNGEON_NONE) {
        const sb_dungeon_door *door = &dungeon->doors[room->doors[SB_SIDE_DOWN]];
        at[sheet->stride + 1] = door->kind == SB_DOOR_SECRET ? ':' : '|';
        write_key(at + sheet->stride + 1, door->key);
    }
}

static sb_status write_plan(const sb_dungeon_params *params, sb_context *context, sb_text *out) {
    sb_dungeon dungeon;
    sb_status status = sb_dungeon_build(params, context, &dungeon);
    if (status != SB_OK) {
        return status;
    }
    page sheet = page_for(params);
    sheet.extent = sb_extent_of(&dungeon);
    sheet.stride = (size_t)sheet.extent.columns * (size_t)sheet.cell_width + 1;
    sheet.lines = (size_t)sheet.extent.rows * (size_t)sheet.cell_height;
    size_t legend_lines = LEGEND_SIZE / sheet.stride + 1;
    sheet.characters = sb_arena_take(context->arena, sheet.lines + legend_lines, sheet.stride);
    if (sheet.characters == NULL) {
        return SB_NO_MEMORY;
    }
    memset(sheet.characters, ' ', sheet.lines * sheet.stride);
    for (int32_t id = 0; id < dungeon.room_count; id++) {
        write_diagram(&sheet, &dungeon, &dungeon.rooms[id]);
    }
    char *end = sb_close_lines(sheet.characters, sheet.stride, sheet.lines, false);
    end = sb_append_string(end, plan_legend);
    end = sb_append_string(end, params->locks > 0 ? lock_legend : "");
    *out = (sb_text){sheet.characters, (size_t)(end - sheet.characters)};
    return SB_OK;
}

sb_status sb_dungeon_text(const void *given, sb_context *context, sb_text *out) {
    const sb_dungeon_params *params = given;
    if (!params->interiors) {
        return write_plan(params, context, out);
    }
    sb_floor floor;
    sb_status status = sb_dungeon_floor(params, context, &floor, NULL);
    return status == SB_OK ? sb_floor_text(&floor, context->arena, out) : status;
}

sb_cost sb_dungeon_text_cost(const sb_dungeon_params *params) {
    page sheet = page_for(params);
    double cell = sheet.cell_width * sheet.cell_height;
    double bytes = LEGEND_SIZE + sb_extent_most_cells(params) * cell +
                   sb_dungeon_most_span(params) * sheet.cell_height;
    double drawing = sb_dungeon_room_total(params) * (20 + 2 * cell);
    return (sb_cost){500 + sb_dungeon_build_work(params) + drawing + bytes / 2, bytes};
}
