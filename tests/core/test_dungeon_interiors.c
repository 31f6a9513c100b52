/* Interiors: they can be walked at every size, hold what their type promises, and vary. */
#include "base/random.h"
#include "dungeon_solver.h"
#include "kit/floor/sprites.h"

#include <stdlib.h>
#include <string.h>

static sb_dungeon furnished(int seed, int32_t width, int32_t height, int32_t floor) {
    sb_dungeon_params params = dungeon_params(seed);
    params.interiors = true;
    params.room_width = width;
    params.room_height = height;
    params.floor = floor;
    params.secret_rooms = 1;
    params.locks = seed % 2 == 0 ? 3 : params.rooms;
    return dungeon_of(&params, 0);
}

static void assert_holds_its_contents(const sb_dungeon_room *room) {
    int32_t counts[SB_ENTITY_KEY + 1] = {0};
    for (int32_t i = 0; i < room->entity_count; i++) {
        const sb_dungeon_entity *entity = &room->entities[i];
        bool fights = entity->kind == SB_ENTITY_MONSTER || entity->kind == SB_ENTITY_BOSS;
        counts[entity->kind]++;
        assert_true((entity->level > 0) == fights &&
                    (entity->price > 0) == (entity->kind == SB_ENTITY_STOCK) &&
                    entity->key == (entity->kind == SB_ENTITY_KEY ? room->key : -1));
    }
    assert_int_equal(counts[SB_ENTITY_KEY], room->key >= 0);
    assert_int_equal(counts[SB_ENTITY_BOSS], room->type == SB_ROOM_BOSS);
    assert_int_equal(counts[SB_ENTITY_MONSTER] > 0, room->type == SB_ROOM_NORMAL);
    assert_int_equal(counts[SB_ENTITY_STOCK] > 0, room->type == SB_ROOM_SHOP);
    if (room->type != SB_ROOM_NORMAL) {
        assert_int_equal(counts[SB_ENTITY_CHEST],
                         room->type == SB_ROOM_TREASURE || room->type == SB_ROOM_SECRET);
    }
}

static void assert_playable(int seed, int32_t width, int32_t height) {
    sb_dungeon dungeon = furnished(seed, width, height, 1 + seed % 3 * 4);
    for (int32_t id = 0; id < dungeon.room_count; id++) {
        assert_can_be_walked(&dungeon, id);
        assert_holds_its_contents(&dungeon.rooms[id]);
    }
    const sb_dungeon_room *start = &dungeon.rooms[dungeon.start];
    assert_int_equal(start->tiles[height / 2 * width + width / 2], SB_TILE_FLOOR);
    assert_true(start->entity_count == 0 || start->entities[0].x != width / 2 ||
                start->entities[0].y != height / 2);
}

static void small_rooms_of_every_size_can_be_played(void **state) {
    (void)state;
    for (int seed = 0; seed < cases(8000); seed++) {
        int32_t sizes = seed % 3 == 0 ? 20 : 4;
        assert_playable(seed, 5 + seed / 3 % sizes, 5 + seed / 3 / sizes % sizes);
    }
}

static void long_and_large_rooms_can_be_played(void **state) {
    (void)state;
    for (int32_t length = SB_DUNGEON_MAX_INTERIOR; length >= 25; length -= 256 / cases(256)) {
        assert_playable(length, length, 5 + length % 4);
        assert_playable(length, 5 + length % 5, length);
        if (length % 50 == SB_DUNGEON_MAX_INTERIOR % 50) {
            assert_playable(length, length, length);
        }
    }
}

static int ascending(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static uint64_t hash_obstacles(const sb_dungeon_room *room, int32_t area) {
    uint64_t hash = 0;
    for (int32_t at = 0; at < area; at++) {
        hash = room->tiles[at] == SB_TILE_OBSTACLE ? sb_hash_word(hash, (uint64_t)at) : hash;
    }
    return hash;
}

static void a_thousand_rooms_have_many_patterns_and_none_is_common(void **state) {
    (void)state;
    enum { ROOMS = 1000 };
    static const struct {
        int32_t width, height, fewest_patterns, most_alike;
    } sizes[] = {{5, 5, 5, 400},   {6, 6, 30, 150},  {6, 60, 600, 30}, {7, 7, 300, 100},
                 {9, 9, 400, 100}, {18, 8, 500, 30}, {32, 24, 850, 10}};
    for (size_t i = 0; i < SB_COUNT(sizes); i++) {
        sb_dungeon_params params = dungeon_params(0);
        params.rooms = ROOMS;
        params.interiors = true;
        params.room_width = sizes[i].width;
        params.room_height = sizes[i].height;
        sb_dungeon dungeon = dungeon_of(&params, 0);
        uint64_t hashes[ROOMS];
        for (int32_t id = 0; id < ROOMS; id++) {
            hashes[id] = hash_obstacles(&dungeon.rooms[id], sizes[i].width * sizes[i].height);
        }
        qsort(hashes, ROOMS, sizeof hashes[0], ascending);
        int32_t patterns = 1;
        int32_t most_alike = 1;
        for (int32_t at = 1, alike = 1; at < ROOMS; at++) {
            alike = hashes[at] == hashes[at - 1] ? alike + 1 : 1;
            patterns += alike == 1;
            most_alike = alike > most_alike ? alike : most_alike;
        }
        assert_in_range(patterns, sizes[i].fewest_patterns, ROOMS);
        assert_in_range(most_alike, 1, sizes[i].most_alike);
    }
}

typedef struct totals {
    int32_t monsters, prices;
} totals;

static totals add_up_floor(int32_t floor) {
    totals sums = {0};
    for (int seed = 0; seed < 100; seed++) {
        sb_dungeon dungeon = furnished(seed, 18, 8, floor);
        for (int32_t id = 0; id < dungeon.room_count; id++) {
            const sb_dungeon_room *room = &dungeon.rooms[id];
            for (int32_t i = 0; i < room->entity_count; i++) {
                const sb_dungeon_entity *entity = &room->entities[i];
                sums.monsters += entity->kind == SB_ENTITY_MONSTER;
                sums.prices += entity->price;
                if (entity->level > 0) {
                    int32_t bonus = entity->kind == SB_ENTITY_BOSS ? 3 : 0;
                    assert_int_equal(entity->level, room->distance + 4 * (floor - 1) + bonus);
                }
            }
        }
    }
    return sums;
}

static void distance_and_depth_bring_harder_monsters_and_depth_dearer_stock(void **state) {
    (void)state;
    totals first = add_up_floor(1);
    totals third = add_up_floor(3);
    assert_true(third.monsters > first.monsters * 3 / 2);
    assert_true(third.prices > first.prices * 5 / 4);
}

/* A heart costs 5, and so 4 or 6 at the ends of its spread. */
static void prices_are_rounded_to_the_nearest_and_lean_neither_way(void **state) {
    (void)state;
    int32_t hearts[3] = {0};
    for (int seed = 0; seed < 1000; seed++) {
        sb_dungeon dungeon = furnished(seed, 9, 9, 1);
        for (int32_t id = 0; id < dungeon.room_count; id++) {
            for (int32_t i = 0; i < dungeon.rooms[id].entity_count; i++) {
                const sb_dungeon_entity *entity = &dungeon.rooms[id].entities[i];
                if (entity->kind == SB_ENTITY_STOCK && strcmp(entity->name, "heart") == 0) {
                    assert_in_range(entity->price, 4, 6);
                    hearts[entity->price - 4]++;
                }
            }
        }
    }
    assert_in_range(hearts[0], hearts[1] / 3, hearts[1] * 3 / 4);
    assert_in_range(hearts[2], hearts[1] / 3, hearts[1] * 3 / 4);
}

/* No tile of a 7 by 7 room is over 3 steps from the doorways, and only its diagonals are 3. */
static void with_no_safe_tile_a_monster_takes_the_farthest_from_the_doorways(void **state) {
    (void)state;
    enum { SIDE = 7, MIDDLE = SIDE / 2 };
    int32_t rooms = 0;
    for (int seed = 0; seed < 200; seed++) {
        sb_dungeon dungeon = furnished(seed, SIDE, SIDE, 1);
        for (int32_t id = 0; id < dungeon.room_count; id++) {
            const sb_dungeon_room *room = &dungeon.rooms[id];
            const uint8_t *corner = &room->tiles[SIDE + 1];
            if (room->type == SB_ROOM_NORMAL &&
                (corner[0] | corner[1] | corner[SIDE] | corner[SIDE + 1]) == SB_TILE_FLOOR) {
                int32_t off_x = abs(room->entities[0].x - MIDDLE);
                int32_t off_y = abs(room->entities[0].y - MIDDLE);
                assert_int_equal(MIDDLE - abs(off_x - off_y), 3);
                rooms++;
            }
        }
    }
    assert_true(rooms > 200);
}

static void every_monster_and_item_has_a_tile_of_its_name_and_each_is_met(void **state) {
    (void)state;
    bool is_met[SB_SPRITE_LAST + 1] = {0};
    for (int seed = 0; seed < 100; seed++) {
        sb_dungeon dungeon = furnished(seed, 18, 8, 1 + seed % 6);
        for (int32_t id = 0; id < dungeon.room_count; id++) {
            for (int32_t i = 0; i < dungeon.rooms[id].entity_count; i++) {
                const sb_dungeon_entity *entity = &dungeon.rooms[id].entities[i];
                bool by_kind = entity->kind == SB_ENTITY_BOSS || entity->kind == SB_ENTITY_CHEST;
                sb_sprite sprite = sb_sprite_of_entity(entity);
                assert_string_equal(sb_short_tile_set.tiles[sprite - 1].type,
                                    by_kind ? sb_entity_kind_name(entity->kind) : entity->name);
                is_met[sprite] = true;
            }
        }
    }
    for (int sprite = SB_SPRITE_BOSS; sprite < SB_SPRITE_ENTRANCE; sprite++) {
        assert_true(is_met[sprite]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_rooms_of_every_size_can_be_played),
        cmocka_unit_test(long_and_large_rooms_can_be_played),
        cmocka_unit_test(a_thousand_rooms_have_many_patterns_and_none_is_common),
        cmocka_unit_test(distance_and_depth_bring_harder_monsters_and_depth_dearer_stock),
        cmocka_unit_test(prices_are_rounded_to_the_nearest_and_lean_neither_way),
        cmocka_unit_test(with_no_safe_tile_a_monster_takes_the_farthest_from_the_doorways),
        cmocka_unit_test(every_monster_and_item_has_a_tile_of_its_name_and_each_is_met),
    };
    return cmocka_run_group_tests(tests, NULL, free_dungeons);
}
