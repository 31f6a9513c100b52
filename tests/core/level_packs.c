#include "level_packs.h"

#include <stdlib.h>

typedef struct room_text {
    const char *name;
    uint32_t types, mirrors;
    const char *text;
} room_text;

enum {
    START = 1 << SB_ROOM_START,
    NORMAL = 1 << SB_ROOM_NORMAL,
    BOSS = 1 << SB_ROOM_BOSS,
    TREASURE = 1 << SB_ROOM_TREASURE,
    SHOP = 1 << SB_ROOM_SHOP,
    BOTH_WAYS = SB_MIRROR_X | SB_MIRROR_Y
};

/* clang-format off */
static const room_text tidy_rooms[] = {
    {"square", START | NORMAL | SHOP, 0,
     "####++####\n#........#\n#........#\n#........#\n+........+\n+........+\n#........#\n"
     "#........#\n#........#\n####++####"},
    {"hall", NORMAL, BOTH_WAYS,
     "###++######++###\n#..............#\n#..............#\n#...O..OO..O...#\n+..............+\n"
     "+..............+\n#...O..OO..O...#\n#..............#\n#..............#\n###++######++###"},
    {"corner", NORMAL, BOTH_WAYS,
     "###++###\n#......#\n+......#\n+......#\n#......#######\n#............#\n#............+\n"
     "+............+\n+............#\n###++####++###"},
    {"round", NORMAL | TREASURE, 0,
     "   ##++##\n ###....###\n #........#\n##........##\n#..........#\n+..........+\n"
     "+..........+\n#..........#\n##........##\n #........#\n ###....###\n   ##++##"},
    {"throne", BOSS, BOTH_WAYS,
     "########++########\n#................#\n#................#\n#..OO........OO..#\n"
     "#................#\n+................+\n+................+\n#................#\n"
     "#..OO........OO..#\n#................#\n#................#\n########++########"},
};

/* Thick walls, jambs, a bay whose doors face each other, empty margins, a room wider than a word of
 * bits, and rooms with a single door. */
static const room_text awkward_rooms[] = {
    {"porch", START, 0, "##+##\n#...#\n#...#\n#...#\n#####"},
    {"keep", NORMAL, BOTH_WAYS,
     "###+#+###\n###+#+###\n##.....##\n++.....++\n##.....##\n++.....##\n##.....##\n###+#####\n"
     "###+#####"},
    {"bay", NORMAL, SB_MIRROR_Y,
     "##+##   ##+##\n#...#   #...#\n#...+   +...#\n+...#   #...+\n#...##+##...#\n#...........#\n"
     "#...........#\n#+++++++++++#"},
    {"jambs", NORMAL, SB_MIRROR_X,
     "          \n    # #   \n  ###+##  \n  #....#  \n  +....+  \n  #....#  \n  ##+###  \n"
     "          \n          "},
    {"gallery", NORMAL, 0,
     "#++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++#\n"
     "+....................................................................+\n"
     "#....................................................................#\n"
     "##################################################################+###"},
    {"stall", SHOP, 0, "#######\n#.....#\n#.....+\n#.....#\n#######"},
    {"pit", BOSS, 0, "#######\n#.....#\n#.....#\n#.....#\n#.....#\n#.....#\n###+###"},
};
/* clang-format on */

static sb_pack_room room_of(room_text text, sb_arena *arena) {
    sb_pack_room room = {.types = text.types,
                         .weight = SB_DECIMAL_ONE,
                         .floors = SB_ALL_FLOORS,
                         .mirrors = text.mirrors};
    if (sb_pack_map_from_text(sb_text_of(text.text), arena, NULL, &room.map) != SB_OK) {
        abort();
    }
    room.map.name = text.name;
    return room;
}

/* NULL if a room cannot be played. */
static const sb_pack *pack_of(const sb_pack_room *rooms, size_t count, sb_arena *arena) {
    sb_pack *pack = SB_TAKE(arena, sb_pack, 1);
    sb_pack_room *copy = SB_TAKE(arena, sb_pack_room, count);
    if (pack == NULL || copy == NULL) {
        abort();
    }
    *pack = sb_pack_defaults();
    pack->name = "test";
    pack->rooms.items = memcpy(copy, rooms, count * sizeof *copy);
    pack->rooms.count = count;
    return sb_pack_prepare(pack, arena, NULL) == SB_OK ? pack : NULL;
}

const sb_pack *level_pack(level_pack_kind kind, sb_arena *arena) {
    const room_text *texts = kind == LEVEL_TIDY_PACK ? tidy_rooms : awkward_rooms;
    size_t count = kind == LEVEL_TIDY_PACK ? SB_COUNT(tidy_rooms) : SB_COUNT(awkward_rooms);
    sb_pack_room rooms[SB_COUNT(tidy_rooms) + SB_COUNT(awkward_rooms)];
    for (size_t i = 0; i < count; i++) {
        rooms[i] = room_of(texts[i], arena);
    }
    return pack_of(rooms, count, arena);
}

enum { SIDE = 18, STRIDE = SIDE + 1 };

static bool is_within(const char *text, int32_t x, int32_t y, int32_t margin) {
    bool within = x >= margin && y >= margin && x < SIDE - margin && y < SIDE - margin;
    for (int32_t i = 0, side = 2 * margin + 1; within && i < side * side; i++) {
        within = text[(y - margin + i / side) * STRIDE + x - margin + i % side] != ' ';
    }
    return within;
}

static void draw_blocks(char *text, sb_random *random) {
    for (int32_t at = 0; at < SIDE * STRIDE; at++) {
        text[at] = at % STRIDE == SIDE ? '\n' : ' ';
    }
    for (int32_t left = sb_random_between(random, 1, 4); left > 0; left--) {
        int32_t width = sb_random_between(random, 3, 12);
        int32_t height = sb_random_between(random, 3, 12);
        int32_t x = sb_random_between(random, 0, SIDE - width);
        int32_t y = sb_random_between(random, 0, SIDE - height);
        for (int32_t row = y; row < y + height; row++) {
            memset(text + (size_t)row * STRIDE + x, '#', (size_t)width);
        }
    }
}

/* Doors lie in stripes, so that they go right through a thick wall. */
static void draw_room(char *text, sb_random *random) {
    draw_blocks(text, random);
    int32_t thickness = 1 + (sb_random_below(random, 3) == 0);
    uint64_t stripes = sb_random_bits(random);
    stripes &= sb_random_below(random, 3) == 0 ? UINT64_MAX : sb_random_bits(random);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        int32_t x = i % SIDE;
        int32_t y = i / SIDE;
        char *tile = &text[y * STRIDE + x];
        if (is_within(text, x, y, thickness)) {
            *tile = '.';
        } else if (*tile == '#' && ((stripes >> x | stripes >> (SIDE + y)) & 1) != 0) {
            *tile = '+';
        }
    }
    for (int32_t left = sb_random_between(random, 0, 24); left > 0; left--) {
        int32_t i = sb_random_between(random, 0, SIDE * SIDE - 1);
        text[i / SIDE * STRIDE + i % SIDE] = "##O. "[sb_random_below(random, 5)];
    }
}

const sb_pack *level_random_pack(sb_random *random, sb_arena *arena) {
    static const char *const names[] = {"a", "b", "c", "d"};
    enum { ALL_TYPES = (1 << SB_ROOM_TYPE_COUNT) - 1 };
    sb_pack_room rooms[SB_COUNT(names)];
    size_t wanted = 1 + (size_t)sb_random_below(random, SB_COUNT(names));
    for (size_t count = 0; count < wanted;) {
        char text[SIDE * STRIDE + 1] = "";
        draw_room(text, random);
        rooms[count] = room_of((room_text){names[count], ALL_TYPES, BOTH_WAYS, text}, arena);
        count += pack_of(&rooms[count], 1, arena) != NULL;
    }
    return pack_of(rooms, wanted, arena);
}
