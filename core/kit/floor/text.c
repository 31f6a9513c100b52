/* A floor as ASCII for a terminal, with a character for each tile. */
#include "kit/floor/outputs.h"

static const char legend[] = "\n"
                             "# wall  O obstacle  + door  L locked door  ? secret door\n"
                             "@ start  m monster  B boss  * drop  C chest  $ stock  k key\n";
static const char stairs_legend[] = "< entrance  > exit\n";
static const char object_legend[] = "! object\n";

_Static_assert(sizeof legend + sizeof stairs_legend + sizeof object_legend <= SB_TEXT_LEGEND_SIZE,
               "the legends fit");

char *sb_close_lines(char *lines, size_t stride, size_t count, bool keeps_empty) {
    char *end = lines;
    for (size_t i = 0; i < count; i++) {
        const char *line = lines + i * stride;
        size_t size = stride;
        while (size > 0 && line[size - 1] == ' ') {
            size--;
        }
        end = (char *)memmove(end, line, size) + size;
        *end = '\n';
        end += size > 0 || keeps_empty;
    }
    return end;
}

static char *character_at(const sb_floor *floor, char *lines, int32_t x, int32_t y) {
    return lines + (size_t)(floor->height - 1 - y) * ((size_t)floor->width + 1) + x;
}

static void write_tiles(const sb_floor *floor, char *lines) {
    for (int32_t y = 0; y < floor->height; y++) {
        const uint8_t *tiles = floor->tiles + (size_t)y * (size_t)floor->width;
        char *line = character_at(floor, lines, 0, y);
        for (int32_t x = 0; x < floor->width; x++) {
            line[x] = ".#+O "[tiles[x]];
        }
        line[floor->width] = ' ';
    }
    for (size_t i = 0; i < floor->doors.count; i++) {
        const sb_floor_door *door = &floor->doors.items[i];
        for (int32_t y = door->area.y; y < door->area.y + door->area.height; y++) {
            memset(character_at(floor, lines, door->area.x, y), "+L?"[door->kind],
                   (size_t)door -> area.width);
        }
    }
}

/* Returns whether any is an object, which shows only on bare floor. */
static bool write_entities(const sb_floor *floor, char *lines) {
    bool has_objects = false;
    for (size_t i = 0; i < floor->entities.count; i++) {
        const sb_entity *entity = &floor->entities.items[i];
        char *at = character_at(floor, lines, entity->x, entity->y);
        has_objects |= entity->kind == SB_ENTITY_OBJECT;
        if (entity->kind != SB_ENTITY_OBJECT || *at == '.') {
            *at = "mB*C$k<>!"[entity->kind];
        }
    }
    if (floor->start != SB_NO_ID && !floor->has_stairs) {
        const sb_floor_room *start = &floor->rooms.items[floor->start];
        *character_at(floor, lines, start->center_x, start->center_y) = '@';
    }
    return has_objects;
}

char *sb_append_string(char *end, const char *string) {
    sb_text text = sb_text_of(string);
    return (char *)memcpy(end, text.data, text.size) + text.size;
}

sb_status sb_floor_text(const sb_floor *floor, sb_arena *arena, sb_text *out) {
    size_t stride = (size_t)floor->width + 1;
    size_t legend_lines = SB_TEXT_LEGEND_SIZE / stride + 1;
    char *lines = sb_arena_take(arena, (size_t)floor->height + legend_lines, stride);
    if (lines == NULL) {
        return SB_NO_MEMORY;
    }
    write_tiles(floor, lines);
    /* A map is its tiles alone, so that its text can be read back. */
    bool has_objects = floor->map == NULL && write_entities(floor, lines);
    char *end = sb_close_lines(lines, stride, (size_t)floor->height, true);
    end = sb_append_string(end, floor->map == NULL ? legend : "");
    end = sb_append_string(end, floor->has_stairs ? stairs_legend : "");
    end = sb_append_string(end, has_objects ? object_legend : "");
    *out = (sb_text){lines, (size_t)(end - lines)};
    return SB_OK;
}
