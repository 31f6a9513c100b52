/* Maps and rooms that are typed as text. */
#include "kit/pack/text_map.h"

#include <seedbed/pack.h>

#include <string.h>

/* By sb_room_tile. */
static const char symbols[] = {'.', '#', '+', 'O', ' '};

static sb_text without_byte_order_mark(sb_text text) {
    static const char mark[] = {'\xEF', '\xBB', '\xBF'};
    if (text.size >= sizeof mark && memcmp(text.data, mark, sizeof mark) == 0) {
        return (sb_text){text.data + sizeof mark, text.size - sizeof mark};
    }
    return text;
}

/* Takes a line from `rest`, without the blanks and the line end that follow it. */
static sb_text take_line(sb_text *rest) {
    const char *end = memchr(rest->data, '\n', rest->size);
    sb_text line = {rest->data, end == NULL ? rest->size : (size_t)(end - rest->data)};
    size_t taken = line.size + (end != NULL);
    *rest = (sb_text){rest->data + taken, rest->size - taken};
    while (line.size > 0 && (line.data[line.size - 1] == ' ' || line.data[line.size - 1] == '\r')) {
        line.size--;
    }
    return line;
}

/* All the bytes of one UTF-8 character. */
static sb_text character_at(sb_text line, size_t x) {
    size_t end = x + 1;
    while (end < line.size && ((unsigned char)line.data[end] & 0xC0) == 0x80) {
        end++;
    }
    return (sb_text){line.data + x, end - x};
}

static sb_status measure(sb_text rest, sb_problems *problems, sb_text_extent *out) {
    size_t first_line = 0;
    *out = (sb_text_extent){0};
    for (size_t number = 1; rest.size > 0; number++) {
        sb_text line = take_line(&rest);
        for (size_t x = 0; x < line.size; x++) {
            if (memchr(symbols, line.data[x], sizeof symbols) == NULL) {
                return sb_report(problems, SB_INVALID, "text",
                                 "Line %zu has %s in column %zu. Use # for wall, . for floor, + "
                                 "for a door, O for an obstacle and a space for nothing.",
                                 number, sb_quote(character_at(line, x)).text, x + 1);
            }
        }
        if (line.size > 0) {
            first_line = first_line == 0 ? number : first_line;
            out->height = number - first_line + 1;
            out->last_line = number;
            out->width = line.size > out->width ? line.size : out->width;
        }
    }
    return SB_OK;
}

sb_status sb_text_map_measure(sb_text text, sb_problems *problems, sb_text_extent *out) {
    sb_status status = measure(without_byte_order_mark(text), problems, out);
    if (status == SB_OK && out->width == 0) {
        return sb_report(problems, SB_INVALID, "text",
                         "The text has no tile. Use # for wall and . for floor.");
    }
    if (status == SB_OK &&
        (out->width > SB_PACK_MAX_MAP_SIZE || out->height > SB_PACK_MAX_MAP_SIZE)) {
        return sb_report(problems, SB_INVALID, "text",
                         "The text is %zu by %zu tiles. Keep each side within %d.", out->width,
                         out->height, SB_PACK_MAX_MAP_SIZE);
    }
    return status;
}

sb_status sb_pack_map_from_text(sb_text text, sb_arena *arena, sb_problems *problems,
                                sb_pack_map *out) {
    sb_text_extent size;
    sb_status status = sb_text_map_measure(text, problems, &size);
    if (status != SB_OK) {
        return status;
    }
    sb_text rest = without_byte_order_mark(text);
    uint8_t *tiles = sb_arena_take(arena, size.height, size.width);
    if (tiles == NULL) {
        return SB_NO_MEMORY;
    }
    memset(tiles, SB_TILE_NOTHING, size.height * size.width);
    for (size_t number = 1; number <= size.last_line; number++) {
        sb_text line = take_line(&rest);
        for (size_t x = 0; x < line.size; x++) {
            const char *symbol = memchr(symbols, line.data[x], sizeof symbols);
            tiles[(size.last_line - number) * size.width + x] = (uint8_t)(symbol - symbols);
        }
    }
    out->width = (int32_t)size.width;
    out->height = (int32_t)size.height;
    out->tiles = tiles;
    return SB_OK;
}
