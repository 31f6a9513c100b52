/* A pack's tables: budgets, bosses, pools, drops, prices and unique items. */
#include "dungeon_packs.h"
#include "dungeon_solver.h"

#include <stdlib.h>
#include <string.h>

#define ENTRY(word, share, ...)                                                                    \
    { .name = (word), .weight = SB_EXACT(share), .floors = SB_ALL_FLOORS, __VA_ARGS__ }
#define LIST(entries) ((sb_pack_entries){entries, SB_COUNT(entries)})
#define POOL(name) (1U << SB_POOL_##name)

static sb_arena arena;

static void prepare(sb_pack *pack) {
    sb_arena_free(&arena);
    arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    assert_ok(sb_pack_prepare(pack, &arena, NULL));
}

static int free_all(void **state) {
    sb_arena_free(&arena);
    return free_dungeons(state);
}

/* Its rooms are large enough never to be full. */
static sb_dungeon_params request(const sb_pack *pack, int seed, int32_t floor) {
    sb_dungeon_params params = dungeon_params(seed);
    params.pack.content = pack;
    params.interiors = true;
    params.room_width = 20;
    params.room_height = 14;
    params.secret_rooms = 1;
    params.floor = floor;
    return params;
}

static sb_dungeon floor_of(const sb_pack *pack, int seed, int32_t floor) {
    sb_dungeon_params params = request(pack, seed, floor);
    return dungeon_of(&params, 0);
}

/* With `name` NULL, all of that kind. */
static int32_t count_in(const sb_dungeon_room *room, sb_entity_kind kind, const char *name) {
    int32_t count = 0;
    for (int32_t i = 0; i < room->entity_count; i++) {
        const sb_entity *entity = &room->entities[i];
        count += entity->kind == kind && (name == NULL || strcmp(entity->name, name) == 0);
    }
    return count;
}

enum { SEEDS = 200 };

/* Over SEEDS floors, in the rooms whose types are among the bits of `types`. */
static int32_t tally(const sb_pack *pack, int32_t floor, uint32_t types, sb_entity_kind kind,
                     const char *name) {
    int32_t count = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        sb_dungeon dungeon = floor_of(pack, seed, floor);
        for (int32_t id = 0; id < dungeon.room_count; id++) {
            const sb_dungeon_room *room = &dungeon.rooms[id];
            count += (types >> room->type & 1) != 0 ? count_in(room, kind, name) : 0;
        }
    }
    return count;
}

static void a_pack_with_no_lists_gives_the_built_in_floor(void **state) {
    (void)state;
    sb_pack pack = bare_pack();
    prepare(&pack);
    for (int seed = 0; seed < cases(100); seed++) {
        sb_dungeon_params params = request(NULL, seed, 1 + seed % 9);
        sb_dungeon plain = dungeon_of(&params, 1);
        sb_dungeon packed = floor_of(&pack, seed, params.floor);
        for (int32_t id = 0; id < plain.room_count; id++) {
            const sb_dungeon_room *room = &packed.rooms[id];
            assert_memory_equal(plain.rooms[id].tiles, room->tiles, 20 * 14);
            assert_int_equal(plain.rooms[id].entity_count, room->entity_count);
            for (int32_t i = 0; i < room->entity_count; i++) {
                const sb_entity *a = &plain.rooms[id].entities[i];
                const sb_entity *b = &room->entities[i];
                assert_string_equal(a->name, b->name);
                assert_true(a->x == b->x && a->y == b->y && a->price == b->price);
            }
        }
    }
}

static void monsters_spend_the_budget_until_none_is_affordable(void **state) {
    (void)state;
    static const sb_pack_entry monsters[] = {ENTRY("ogre", 1, .cost = 7),
                                             ENTRY("rat", 1, .cost = 2)};
    sb_pack pack = bare_pack();
    pack.monsters = LIST(monsters);
    pack.rules.budget = (sb_pack_budget){.base = SB_EXACT(1),
                                         .per_floor = SB_EXACT(2.5),
                                         .per_distance = SB_EXACT(0.75),
                                         .max = SB_EXACT(16)};
    prepare(&pack);
    for (int seed = 0; seed < cases(400); seed++) {
        int32_t floor = 1 + seed % 8;
        sb_dungeon dungeon = floor_of(&pack, seed, floor);
        for (const sb_dungeon_room *room = dungeon.rooms; room < dungeon.rooms + dungeon.room_count;
             room++) {
            int32_t budget = (4 + 10 * (floor - 1) + 3 * room->distance) / 4;
            budget = room->type != SB_ROOM_NORMAL ? 0 : budget > 16 ? 16 : budget;
            int32_t spent = 7 * count_in(room, SB_ENTITY_MONSTER, "ogre") +
                            2 * count_in(room, SB_ENTITY_MONSTER, "rat");
            assert_in_range(budget - spent, 0, 1);
        }
    }
}

static void a_budget_alone_buys_built_in_monsters_and_at_most_64(void **state) {
    (void)state;
    sb_pack pack = bare_pack();
    pack.rules.has_budget = true;
    pack.rules.budget =
        (sb_pack_budget){.base = SB_EXACT(1), .per_floor = SB_EXACT(9000), .max = SB_EXACT(9000)};
    prepare(&pack);
    assert_int_equal(tally(&pack, 1, ALL_ROOM_TYPES, SB_ENTITY_MONSTER, "slime"), 10 * SEEDS);
    sb_dungeon_params params = request(&pack, 0, 2);
    params.room_width = params.room_height = 60;
    params.shops = 0;
    sb_dungeon dungeon = dungeon_of(&params, 0);
    assert_int_equal(count_in(&dungeon.rooms[1], SB_ENTITY_MONSTER, NULL), 64);
}

static void entries_keep_to_their_floors_and_weights(void **state) {
    (void)state;
    sb_pack_entry entries[] = {ENTRY("common", 3, .cost = 1, .pools = SB_ALL_POOLS),
                               ENTRY("rare", 1, .cost = 1, .pools = SB_ALL_POOLS),
                               ENTRY("never", 0, .cost = 1, .pools = SB_ALL_POOLS),
                               ENTRY("third", 4, .cost = 1, .pools = SB_ALL_POOLS)};
    entries[3].floors = (sb_floor_range){3, 3};
    sb_pack pack = bare_pack();
    pack.monsters = pack.bosses = pack.items = pack.drops = LIST(entries);
    prepare(&pack);
    for (sb_entity_kind kind = SB_ENTITY_MONSTER; kind <= SB_ENTITY_CHEST; kind++) {
        for (int32_t floor = 2; floor <= 4; floor++) {
            int32_t all = tally(&pack, floor, ALL_ROOM_TYPES, kind, NULL);
            int32_t rare = tally(&pack, floor, ALL_ROOM_TYPES, kind, "rare");
            int32_t rest =
                tally(&pack, floor, ALL_ROOM_TYPES, kind, floor == 3 ? "third" : "common");
            if (floor == 3) {
                assert_in_range(100 * rest / all, 41, 59);
            } else {
                assert_in_range(100 * rare / all, 17, 33);
                assert_int_equal(rare + rest, all);
            }
        }
    }
}

static void a_floor_with_no_boss_is_refused(void **state) {
    (void)state;
    static sb_problems problems;
    sb_pack_entry bosses[] = {ENTRY("abbot", 1, .cost = 1), ENTRY("ghost", 0, .cost = 1)};
    bosses[0].floors.max = 3;
    sb_pack pack = bare_pack();
    pack.bosses = LIST(bosses);
    prepare(&pack);
    sb_dungeon_params params = request(&pack, 0, 4);
    sb_request asked = {&sb_dungeon_generator, &params, SB_FORMAT_JSON};
    sb_context context = {.arena = &arena, .problems = &problems};
    assert_int_equal(sb_request_check(&asked, &context), SB_IMPOSSIBLE);
    assert_non_null(strstr(problems.items[0].message, "no boss for floor 4"));
    params.interiors = false;
    assert_ok(sb_request_check(&asked, &context));
}

static void each_room_draws_from_its_pool_or_else_from_the_next(void **state) {
    (void)state;
    static const sb_pack_entry items[] = {
        ENTRY("rope", 1, .pools = POOL(CHEST)), ENTRY("lamp", 1, .pools = POOL(SHOP)),
        ENTRY("axe", 1, .pools = POOL(TREASURE)), ENTRY("crown", 1, .pools = POOL(SECRET))};
    static const sb_pack_entry drops[] = {ENTRY("gem", 1, .value = 1)};
    sb_pack pack = bare_pack();
    pack.items = LIST(items);
    pack.drops = LIST(drops);
    pack.rules.chest_one_in = 1;
    prepare(&pack);
    assert_int_equal(tally(&pack, 1, 1U << SB_ROOM_NORMAL, SB_ENTITY_CHEST, "rope"), 10 * SEEDS);
    assert_int_equal(tally(&pack, 1, 1U << SB_ROOM_TREASURE, SB_ENTITY_CHEST, "axe"), SEEDS);
    assert_int_equal(tally(&pack, 1, 1U << SB_ROOM_SECRET, SB_ENTITY_CHEST, "crown"), SEEDS);
    assert_int_equal(tally(&pack, 1, 1U << SB_ROOM_SHOP, SB_ENTITY_STOCK, "lamp"), SEEDS);
    assert_int_equal(tally(&pack, 1, ALL_ROOM_TYPES, SB_ENTITY_STOCK, NULL), SEEDS);
    pack.items.count = 3;
    pack.rules.chest_one_in = 0;
    prepare(&pack);
    assert_int_equal(tally(&pack, 1, ALL_ROOM_TYPES, SB_ENTITY_CHEST, "axe"), 2 * SEEDS);
    assert_int_equal(tally(&pack, 1, 1U << SB_ROOM_NORMAL, SB_ENTITY_CHEST, NULL), 0);
    pack.items.count = 2;
    prepare(&pack);
    assert_int_equal(tally(&pack, 1, ALL_ROOM_TYPES, SB_ENTITY_CHEST, "gem"), 2 * SEEDS);
}

typedef struct span {
    int32_t least, most;
} span;

static void widen(span *range, int32_t value) {
    range->least = value < range->least ? value : range->least;
    range->most = value > range->most ? value : range->most;
}

static void assert_spans(span range, int32_t least, int32_t most) {
    assert_int_equal(range.least, least);
    assert_int_equal(range.most, most);
}

static void counts_prices_and_values_follow_the_rules(void **state) {
    (void)state;
    static const sb_pack_entry items[] = {ENTRY("a", 9, .price = 100, .pools = POOL(SHOP)),
                                          ENTRY("b", 1, .price = 100, .pools = POOL(SHOP)),
                                          ENTRY("c", 1, .price = 100, .pools = POOL(SHOP)),
                                          ENTRY("d", 1, .price = 100, .pools = POOL(SHOP))};
    static const sb_pack_entry drops[] = {ENTRY("gem", 1, .value = 7)};
    sb_pack pack = bare_pack();
    pack.items = LIST(items);
    pack.drops = LIST(drops);
    pack.rules = (sb_pack_rules){.floors = 5,
                                 .price_growth = 50,
                                 .price_spread = 10,
                                 .value_growth = 25,
                                 .min_drops = 1,
                                 .max_drops = 4,
                                 .secret_drops = 6,
                                 .min_wares = 2,
                                 .max_wares = 3};
    prepare(&pack);
    span prices = {INT32_MAX, 0};
    span counts[SB_ROOM_TYPE_COUNT] = {
        [SB_ROOM_NORMAL] = prices, [SB_ROOM_SHOP] = prices, [SB_ROOM_SECRET] = prices};
    for (int seed = 0; seed < SEEDS; seed++) {
        sb_dungeon dungeon = floor_of(&pack, seed, 3);
        for (const sb_dungeon_room *room = dungeon.rooms; room < dungeon.rooms + dungeon.room_count;
             room++) {
            widen(&counts[room->type],
                  count_in(room, SB_ENTITY_DROP, NULL) + count_in(room, SB_ENTITY_STOCK, NULL));
            assert_in_range(count_in(room, SB_ENTITY_STOCK, "a"), 0, 1);
            for (const sb_entity *each = room->entities; each < room->entities + room->entity_count;
                 each++) {
                if (each->kind == SB_ENTITY_STOCK) {
                    widen(&prices, each->price);
                    assert_int_equal(each->value, 100);
                }
                assert_true(each->kind != SB_ENTITY_DROP || each->value == 11);
            }
        }
    }
    assert_spans(prices, 180, 220);
    assert_spans(counts[SB_ROOM_NORMAL], 1, 4);
    assert_spans(counts[SB_ROOM_SHOP], 2, 3);
    assert_spans(counts[SB_ROOM_SECRET], 6, 6);
}

enum { UNIQUES = 26, RUN = 6 };

/* Adds the floor's unique items, which are named by one letter. */
static void note_uniques(const sb_dungeon *dungeon, int32_t floor, const sb_pack_entry *items,
                         int32_t *seen) {
    for (const sb_dungeon_room *room = dungeon->rooms; room < dungeon->rooms + dungeon->room_count;
         room++) {
        for (const sb_entity *each = room->entities; each < room->entities + room->entity_count;
             each++) {
            if (each->name[1] == '\0') {
                const sb_pack_entry *item = &items[each->name[0] - 'a'];
                assert_in_range(floor, item->floors.min, item->floors.max);
                assert_int_equal(seen[item - items]++, 0);
            }
        }
    }
}

/* Each floor is asked for with other parameters, and the run goes on past the pack's `floors`. */
static void a_unique_item_appears_at_most_once_in_a_run(void **state) {
    (void)state;
    static char names[UNIQUES][2];
    sb_pack_entry items[UNIQUES];
    for (int32_t i = 0; i < UNIQUES; i++) {
        names[i][0] = (char)('a' + i);
        items[i] = (sb_pack_entry)ENTRY(names[i], 1, .pools = 1 + (uint32_t)i % SB_ALL_POOLS,
                                        .unique = true);
        items[i].floors = (sb_floor_range){1 + i % 3 * 4, i % 2 == 0 ? SB_MAX_FLOOR : 10};
    }
    sb_pack pack = bare_pack();
    pack.items = LIST(items);
    pack.rules.floors = RUN;
    prepare(&pack);
    int32_t runs_with[UNIQUES] = {0};
    for (int seed = 0; seed < 20 + cases(100); seed++) {
        int32_t seen[UNIQUES] = {0};
        for (int32_t floor = 1; floor <= 2 * RUN; floor++) {
            sb_dungeon_params params = request(&pack, seed, floor);
            params.treasure_rooms = 1 + floor % 3;
            params.shops = 1 + floor % 2;
            params.rooms = 8 + floor;
            sb_dungeon dungeon = dungeon_of(&params, 0);
            note_uniques(&dungeon, floor, items, seen);
        }
        for (int32_t i = 0; i < UNIQUES; i++) {
            runs_with[i] += seen[i];
        }
    }
    for (int32_t i = 0; i < UNIQUES; i++) {
        assert_true(runs_with[i] > 0);
    }
}

/* Shops could take the same items, and come first in the order of rooms. */
static void as_many_unique_treasures_as_floors_give_each_floor_one(void **state) {
    (void)state;
    static const char *const names[RUN] = {"a", "b", "c", "d", "e", "f"};
    sb_pack_entry items[RUN];
    for (size_t i = 0; i < RUN; i++) {
        items[i] = (sb_pack_entry)ENTRY(names[i], 1, .pools = SB_ALL_POOLS, .unique = true);
    }
    sb_pack pack = bare_pack();
    pack.items = LIST(items);
    pack.rules.floors = RUN;
    prepare(&pack);
    for (int seed = 0; seed < cases(100); seed++) {
        int32_t seen[RUN] = {0};
        for (int32_t floor = 1; floor <= RUN; floor++) {
            sb_dungeon dungeon = floor_of(&pack, seed, floor);
            note_uniques(&dungeon, floor, items, seen);
            assert_int_equal(strlen(dungeon.rooms[dungeon.boss + 1].entities[0].name), 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_with_no_lists_gives_the_built_in_floor),
        cmocka_unit_test(monsters_spend_the_budget_until_none_is_affordable),
        cmocka_unit_test(a_budget_alone_buys_built_in_monsters_and_at_most_64),
        cmocka_unit_test(entries_keep_to_their_floors_and_weights),
        cmocka_unit_test(a_floor_with_no_boss_is_refused),
        cmocka_unit_test(each_room_draws_from_its_pool_or_else_from_the_next),
        cmocka_unit_test(counts_prices_and_values_follow_the_rules),
        cmocka_unit_test(a_unique_item_appears_at_most_once_in_a_run),
        cmocka_unit_test(as_many_unique_treasures_as_floors_give_each_floor_one),
    };
    return cmocka_run_group_tests(tests, NULL, free_all);
}
