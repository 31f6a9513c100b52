#include "dungeon_packs.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

static const char letters[] = "mB*C$k<M!";
static const sb_entity_kind kinds[] = {SB_ENTITY_MONSTER,  SB_ENTITY_BOSS,    SB_ENTITY_DROP,
                                       SB_ENTITY_CHEST,    SB_ENTITY_STOCK,   SB_ENTITY_KEY,
                                       SB_ENTITY_ENTRANCE, SB_ENTITY_MONSTER, SB_ENTITY_OBJECT};

static void *take(sb_arena *arena, size_t count, size_t size) {
    void *memory = sb_arena_zeroed(arena, count, size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

sb_pack bare_pack(void) {
    sb_pack pack = sb_pack_defaults();
    pack.name = "test";
    return pack;
}

sb_pack_room room_of(const char *name, const char *text, sb_arena *arena) {
    size_t size = strlen(text);
    char *plain = memcpy(take(arena, size + 1, 1), text, size + 1);
    sb_mark *marks = take(arena, size, sizeof *marks);
    sb_pack_room room = {.map = {.name = name, .marks = {marks, 0}},
                         .types = ALL_ROOM_TYPES,
                         .weight = SB_DECIMAL_ONE,
                         .floors = SB_ALL_FLOORS};
    sb_patch place = {.width = 1, .height = 1};
    for (char *at = plain; *at != '\0'; at++) {
        const char *letter = strchr(letters, *at);
        if (letter != NULL) {
            marks[room.map.marks.count++] = (sb_mark){.kind = kinds[letter - letters],
                                                      .name = *at == 'M' ? "slime" : NULL,
                                                      .area = place};
            *at = '.';
        }
        place.x = *at == '\n' ? 0 : place.x + 1;
        place.y += *at == '\n';
    }
    if (sb_pack_map_from_text(sb_text_of(plain), arena, NULL, &room.map) != SB_OK) {
        abort();
    }
    for (size_t i = 0; i < room.map.marks.count; i++) {
        marks[i].area.y = room.map.height - 1 - marks[i].area.y;
    }
    return room;
}

typedef struct sketch {
    room_recipe recipe;
    sb_random random;
    char *text;
} sketch;

static bool happens(sketch *room, int32_t percent) {
    return sb_random_between(&room->random, 0, 99) < percent;
}

/* `along` is the place in a wall of `length`, and `side` the bit of that wall in `doors`. */
static char wall_tile(int32_t along, int32_t length, unsigned side, unsigned doors) {
    return abs(2 * along + 1 - length) <= 1 && (doors & side) != 0 ? '+' : '#';
}

static char floor_tile(sketch *room) {
    static const char clutter[] = "OO## ##OmmB*C$k<M!";
    return happens(room, room->recipe.roughness)
               ? clutter[sb_random_below(&room->random, sizeof clutter - 1)]
               : '.';
}

static void draw_walls(sketch *room, unsigned doors) {
    int32_t width = room->recipe.width;
    int32_t height = room->recipe.height;
    int32_t thick_x = 1 + (width > 6 && happens(room, room->recipe.roughness));
    int32_t thick_y = 1 + (height > 6 && happens(room, room->recipe.roughness));
    char *at = room->text;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            if (y < thick_y || y >= height - thick_y) {
                *at++ = wall_tile(x, width, y < thick_y ? 1 : 2, doors);
            } else if (x < thick_x || x >= width - thick_x) {
                *at++ = wall_tile(y, height, x < thick_x ? 4 : 8, doors);
            } else {
                *at++ = floor_tile(room);
            }
        }
        *at++ = '\n';
    }
}

/* Takes the top left corner off, so that the room is not a rectangle. */
static void cut_notch(sketch *room) {
    int32_t width = sb_random_between(&room->random, 1, room->recipe.width / 3);
    int32_t height = sb_random_between(&room->random, 1, room->recipe.height / 3);
    for (int32_t y = 0; y <= height; y++) {
        for (int32_t x = 0; x <= width; x++) {
            room->text[y * (room->recipe.width + 1) + x] = x == width || y == height ? '#' : ' ';
        }
    }
}

static sb_pack_room draw_room(sketch *room, const char *name, sb_arena *arena) {
    draw_walls(room, happens(room, 50) ? 15 : (unsigned)sb_random_between(&room->random, 1, 15));
    if (happens(room, room->recipe.roughness)) {
        cut_notch(room);
    }
    sb_pack_room drawn = room_of(name, room->text, arena);
    drawn.types = happens(room, 70) ? 1U << SB_ROOM_NORMAL
                                    : (uint32_t)sb_random_between(&room->random, 1, ALL_ROOM_TYPES);
    drawn.weight = SB_EXACT(0.5) * sb_random_between(&room->random, 1, 6);
    drawn.floors.min = happens(room, 20) ? 3 : 1;
    drawn.mirrors = (uint32_t)sb_random_below(&room->random, SB_MIRROR_COUNT);
    drawn.bare = happens(room, 10);
    return drawn;
}

static bool is_accepted(const sb_pack_room *room) {
    sb_arena scratch = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_pack pack = bare_pack();
    pack.rooms.items = room;
    pack.rooms.count = 1;
    sb_status status = sb_pack_prepare(&pack, &scratch, NULL);
    sb_arena_free(&scratch);
    return status == SB_OK;
}

#define ENTRY(word, ...)                                                                           \
    { .name = (word), .weight = SB_DECIMAL_ONE, .floors = SB_ALL_FLOORS, __VA_ARGS__ }

static void give_tables(sb_pack *pack) {
    static const sb_pack_entry monsters[] = {ENTRY("slime", .cost = 1), ENTRY("rat", .cost = 2),
                                             ENTRY("ghoul", .cost = 4)};
    static const sb_pack_entry bosses[] = {ENTRY("abbot", .cost = 9)};
    static const sb_pack_entry items[] = {
        ENTRY("rope", .price = 3, .pools = SB_ALL_POOLS),
        ENTRY("lamp", .price = 9, .pools = SB_ALL_POOLS),
        ENTRY("axe", .price = 30, .pools = SB_ALL_POOLS, .unique = true)};
    pack->monsters = (sb_pack_entries){monsters, SB_COUNT(monsters)};
    pack->bosses = (sb_pack_entries){bosses, SB_COUNT(bosses)};
    pack->items = (sb_pack_entries){items, SB_COUNT(items)};
}

const sb_pack *random_pack(room_recipe recipe, sb_arena *arena) {
    enum { NAME_SIZE = 16 };
    sb_pack *pack = take(arena, 1, sizeof *pack);
    sb_pack_room *rooms = take(arena, (size_t)recipe.count, sizeof *rooms);
    sketch room = {.recipe = {.width = recipe.width, .height = recipe.height},
                   .random =
                       sb_stream(sb_seed_of(sb_text_of("rooms")), "test", (uint64_t)recipe.width),
                   .text = take(arena, (size_t)recipe.height + 1, (size_t)recipe.width + 1)};
    draw_walls(&room, 15);
    rooms[0] = room_of("plain", room.text, arena);
    room.recipe = recipe;
    for (int32_t i = 1; i < recipe.count; i++) {
        char *name = take(arena, NAME_SIZE, 1);
        (void)snprintf(name, NAME_SIZE, "room-%d", i);
        sb_arena_mark before = sb_arena_here(arena);
        do {
            sb_arena_rewind(arena, before);
            rooms[i] = draw_room(&room, name, arena);
        } while (!is_accepted(&rooms[i]));
    }
    *pack = bare_pack();
    give_tables(pack);
    pack->rooms.items = rooms;
    pack->rooms.count = (size_t)recipe.count;
    if (sb_pack_prepare(pack, arena, NULL) != SB_OK) {
        abort();
    }
    return pack;
}
