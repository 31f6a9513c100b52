/* Floor plans: their rules, their statistics, and the independence of their features. */
#include "base/random.h"
#include "dungeon_solver.h"

#include <math.h>

static bool is_accepted(sb_dungeon_params params) {
    sb_request request = {&sb_dungeon_generator, &params, SB_FORMAT_JSON};
    return sb_request_check(&request, &(sb_context){0}) == SB_OK;
}

/* Raises `count`, a member of `params`, as far as is accepted. */
static void raise_to_most(sb_dungeon_params *params, int32_t *count) {
    do {
        ++*count;
    } while (is_accepted(*params));
    --*count;
}

/* None, a few or the most, as faults hide at the ends. */
static int32_t some_of(sb_random *random, int32_t most) {
    int32_t count = sb_random_between(random, 0, 4);
    return count == 4 || count > most ? most : count;
}

static sb_dungeon_params varied_params(int seed, int32_t rooms) {
    sb_random random = {(uint64_t)seed};
    sb_dungeon_params params = dungeon_params(seed);
    params.rooms = rooms;
    params.layout = (sb_dungeon_layout)sb_random_between(&random, 0, 1);
    params.floor = sb_random_between(&random, 1, 3);
    params.shops = some_of(&random, rooms - 1);
    params.locks = some_of(&random, rooms);
    raise_to_most(&params, &params.treasure_rooms);
    params.treasure_rooms = some_of(&random, params.treasure_rooms);
    raise_to_most(&params, &params.secret_rooms);
    params.secret_rooms = some_of(&random, params.secret_rooms);
    return params;
}

static void assert_playable(const sb_dungeon_params *params) {
    sb_dungeon dungeon = dungeon_of(params, 0);
    assert_follows_layout_rules(params, &dungeon);
    assert_can_be_won(&dungeon);
}

static void a_hundred_thousand_dungeons_follow_the_rules_and_can_be_won(void **state) {
    (void)state;
    for (int seed = 0; seed < cases(100000); seed++) {
        int32_t rooms = 1 + (seed % 101 == 0 ? seed % 300 : seed % 24);
        sb_dungeon_params params = varied_params(seed, rooms);
        assert_playable(&params);
    }
}

static void the_largest_dungeons_can_be_won(void **state) {
    (void)state;
    for (int seed = 0; seed < 4; seed++) {
        sb_dungeon_params params = dungeon_params(seed);
        params.layout = (sb_dungeon_layout)(seed % 2);
        params.rooms = SB_DUNGEON_MAX_ROOMS;
        params.locks = 5;
        params.treasure_rooms = seed < 2 ? 284 : 0;
        params.secret_rooms = seed < 2 ? 0 : 282;
        assert_playable(&params);
    }
}

static void the_boss_passes_over_a_farthest_room_that_is_enclosed(void **state) {
    (void)state;
    int enclosed = 0;
    for (int seed = 0; seed < 100000 && enclosed < 2; seed++) {
        sb_dungeon_params params = dungeon_params(seed);
        params.rooms = 50;
        sb_dungeon dungeon = dungeon_of(&params, 0);
        for (int32_t id = 0; id < params.rooms; id++) {
            if (dungeon.rooms[id].distance >= dungeon.rooms[dungeon.boss].distance) {
                assert_int_equal(doors_of(&dungeon, id, false), SB_SIDE_COUNT);
                assert_playable(&params);
                enclosed++;
                break;
            }
        }
    }
    assert_int_equal(enclosed, 2);
}

typedef struct tally {
    double count, sum, squares;
} tally;

static void add(tally *sample, double value) {
    *sample = (tally){sample->count + 1, sample->sum + value, sample->squares + value * value};
}

static void assert_moments(tally sample, double mean, double deviation) {
    double tolerance = 4 * deviation / sqrt(sample.count);
    double found = sample.sum / sample.count;
    assert_true(fabs(found - mean) < tolerance);
    assert_true(fabs(sqrt(sample.squares / sample.count - found * found) - deviation) < tolerance);
}

static void a_walk_has_the_statistics_of_an_unbiased_one(void **state) {
    (void)state;
    static const struct {
        int32_t rooms;
        double farthest[2], doors[2]; /* Mean and deviation. */
    } known[] = {{12, {6.292, 1.860}, {13.595, 1.382}}, {20, {9.219, 2.846}, {24.809, 2.254}}};
    for (size_t i = 0; i < SB_COUNT(known); i++) {
        tally farthest = {0};
        tally doors = {0};
        for (int seed = 0; seed < cases(100000); seed++) {
            sb_dungeon_params params = dungeon_params(seed);
            params.rooms = known[i].rooms;
            sb_dungeon dungeon = dungeon_of(&params, 0);
            int32_t most = 0;
            for (int32_t id = 0; id < params.rooms; id++) {
                most = dungeon.rooms[id].distance > most ? dungeon.rooms[id].distance : most;
            }
            add(&farthest, most);
            add(&doors, dungeon.door_count - 2);
        }
        assert_moments(farthest, known[i].farthest[0], known[i].farthest[1]);
        assert_moments(doors, known[i].doors[0], known[i].doors[1]);
    }
}

static int first_side(const sb_dungeon_params *params) {
    sb_dungeon dungeon = dungeon_of(params, 0);
    int side = 0;
    while (room_beyond(&dungeon, 0, side) != 1) {
        side++;
    }
    return side;
}

/* The first steps of two dungeons should fall evenly on the 16 pairs of sides. */
static void neighbouring_seeds_and_floors_share_nothing(void **state) {
    (void)state;
    enum { PAIRS = SB_SIDE_COUNT * SB_SIDE_COUNT, EACH = 300, RARE_CHI_SQUARE = 45 };
    for (int trial = 0; trial < 4; trial++) {
        int counts[PAIRS] = {0};
        for (int seed = 0; seed < 2 * PAIRS * EACH; seed += 2) {
            sb_dungeon_params params = dungeon_params(seed);
            params.layout = (sb_dungeon_layout)(trial / 2);
            int side = first_side(&params);
            params.seed = numbered_seed(seed + trial % 2);
            params.floor = 2 - trial % 2;
            counts[side * SB_SIDE_COUNT + first_side(&params)]++;
        }
        double chi_square = 0;
        for (int pair = 0; pair < PAIRS; pair++) {
            chi_square += (double)(counts[pair] - EACH) * (counts[pair] - EACH) / EACH;
        }
        assert_true(chi_square < RARE_CHI_SQUARE);
    }
}

static void every_room_but_the_start_is_as_likely_a_shop(void **state) {
    (void)state;
    enum { SITES = 11, EACH = 1000, FOUR_DEVIATIONS = 120 };
    int counts[SITES + 1] = {0};
    for (int seed = 0; seed < SITES * EACH; seed++) {
        sb_dungeon_params params = dungeon_params(seed);
        sb_dungeon dungeon = dungeon_of(&params, 0);
        for (int32_t id = 0; id <= SITES; id++) {
            counts[id] += dungeon.rooms[id].type == SB_ROOM_SHOP;
        }
    }
    for (int32_t id = 1; id <= SITES; id++) {
        assert_in_range(counts[id], EACH - FOUR_DEVIATIONS, EACH + FOUR_DEVIATIONS);
    }
}

static void a_default_tree_nearly_always_has_a_dead_end_for_its_shop(void **state) {
    (void)state;
    enum { SEEDS = 2000 };
    int in_dead_ends = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        sb_dungeon_params params = dungeon_params(seed);
        params.layout = SB_DUNGEON_BRANCHING;
        sb_dungeon dungeon = dungeon_of(&params, 0);
        for (int32_t id = 0; id < dungeon.room_count; id++) {
            in_dead_ends +=
                dungeon.rooms[id].type == SB_ROOM_SHOP && doors_of(&dungeon, id, true) == 1;
        }
    }
    assert_in_range(in_dead_ends, SEEDS * 95 / 100, SEEDS);
}

static void more_rooms_go_on_from_fewer(void **state) {
    (void)state;
    for (int seed = 0; seed < cases(1000); seed++) {
        sb_dungeon_params params = varied_params(seed, 10);
        sb_dungeon fewer = dungeon_of(&params, 0);
        params.rooms = 80;
        sb_dungeon more = dungeon_of(&params, 1);
        for (int32_t id = 0; id < 10; id++) {
            assert_int_equal(fewer.rooms[id].x, more.rooms[id].x);
            assert_int_equal(fewer.rooms[id].y, more.rooms[id].y);
        }
    }
}

static void more_treasure_moves_no_earlier_room(void **state) {
    (void)state;
    for (int seed = 0; seed < cases(1000); seed++) {
        sb_dungeon_params params = dungeon_params(seed);
        params.layout = (sb_dungeon_layout)(seed % 2);
        params.treasure_rooms = seed % 11;
        sb_dungeon fewer = dungeon_of(&params, 0);
        params.treasure_rooms = 11;
        sb_dungeon more = dungeon_of(&params, 1);
        assert_memory_equal(fewer.doors, more.doors, (size_t)fewer.door_count * sizeof *more.doors);
        for (int32_t id = 0; id < fewer.room_count; id++) {
            assert_true(fewer.rooms[id].x == more.rooms[id].x &&
                        fewer.rooms[id].y == more.rooms[id].y);
            assert_true(fewer.rooms[id].type == more.rooms[id].type ||
                        params.layout == SB_DUNGEON_BRANCHING);
        }
    }
}

typedef enum feature { LOCKS, SECRETS, SHOPS, INTERIORS, FEATURE_COUNT } feature;

static void assert_same_doors(const sb_dungeon *off, const sb_dungeon *on, int32_t id,
                              feature added) {
    for (int side = 0; side < SB_SIDE_COUNT; side++) {
        int32_t before = off->rooms[id].doors[side];
        int32_t after = on->rooms[id].doors[side];
        if (before < 0 || after < 0) {
            /* Secret rooms bring secret doors, and locks wall up those that would lead round them.
             */
            assert_true(
                (before < 0 || (added == LOCKS && off->doors[before].kind == SB_DOOR_SECRET)) &&
                (after < 0 || (added == SECRETS && on->doors[after].kind == SB_DOOR_SECRET)));
        } else if (added != LOCKS) {
            assert_int_equal(before, after);
            assert_memory_equal(&off->doors[before], &on->doors[after], sizeof(sb_dungeon_door));
        }
    }
}

static void assert_same_interior(const sb_dungeon_room *off, const sb_dungeon_room *on,
                                 int32_t area) {
    int differing = 0;
    for (int32_t at = 0; at < area; at++) {
        differing += (off->tiles[at] == SB_TILE_OBSTACLE) != (on->tiles[at] == SB_TILE_OBSTACLE);
    }
    assert_int_equal(differing, 0);
    assert_int_equal(off->entity_count + (off->key != on->key), on->entity_count);
    for (int32_t i = 0; i < off->entity_count; i++) {
        assert_memory_equal(&off->entities[i], &on->entities[i], sizeof(sb_dungeon_entity));
    }
}

static void assert_only_adds(const sb_dungeon *off, const sb_dungeon *on, feature added) {
    for (int32_t id = 0; id < off->room_count; id++) {
        const sb_dungeon_room *before = &off->rooms[id];
        const sb_dungeon_room *after = &on->rooms[id];
        assert_true(before->x == after->x && before->y == after->y);
        assert_int_equal(before->distance, after->distance);
        assert_true(before->key == after->key || added == LOCKS);
        assert_same_doors(off, on, id, added);
        if (before->type != after->type) {
            assert_true(added == SHOPS && after->type == SB_ROOM_SHOP);
        } else if (added != INTERIORS) {
            assert_same_interior(before, after, off->room_width * off->room_height);
        }
    }
}

static void turning_one_feature_on_moves_no_other(void **state) {
    (void)state;
    for (int seed = 0; seed < cases(1500); seed++) {
        sb_dungeon_params params = varied_params(seed, 1 + seed % 20);
        params.interiors = true;
        params.room_width = 5 + seed % 7;
        sb_dungeon on = dungeon_of(&params, 1);
        for (feature added = 0; added < FEATURE_COUNT; added++) {
            sb_dungeon_params without = params;
            without.locks *= added != LOCKS;
            without.secret_rooms *= added != SECRETS;
            without.shops = added == SHOPS ? params.shops / 2 : params.shops;
            without.interiors = added != INTERIORS;
            sb_dungeon off = dungeon_of(&without, 0);
            assert_only_adds(&off, &on, added);
        }
    }
}

static void added_rooms_are_limited_to_what_the_tightest_plan_holds(void **state) {
    (void)state;
    static const int32_t most[][3] = {{1, 3, 3}, {2, 5, 4}, {5, 7, 6}, {12, 11, 9}, {13, 11, 10}};
    for (size_t i = 0; i < SB_COUNT(most); i++) {
        sb_dungeon_params params = dungeon_params(0);
        params.rooms = most[i][0];
        params.shops = 0;
        raise_to_most(&params, &params.treasure_rooms);
        assert_int_equal(params.treasure_rooms, most[i][1]);
        params.treasure_rooms = 0;
        raise_to_most(&params, &params.secret_rooms);
        assert_int_equal(params.secret_rooms, most[i][2]);
    }
}

static void bad_values_give_a_status(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, 0);
    sb_dungeon dungeon;
    sb_dungeon_params params = sb_dungeon_defaults();
    assert_int_equal(sb_dungeon_generate(&params, &arena, &dungeon), SB_INVALID);
    params.seed = sb_text_of("alpha");
    assert_int_equal(sb_dungeon_generate(&params, &arena, &dungeon), SB_NO_MEMORY);
    params.locks = params.rooms + 1;
    assert_int_equal(sb_dungeon_generate(&params, &arena, &dungeon), SB_IMPOSSIBLE);
    params.rooms = -1;
    assert_int_equal(sb_dungeon_generate(&params, &arena, &dungeon), SB_INVALID);
}

static const sb_format formats[] = {SB_FORMAT_JSON, SB_FORMAT_TXT, SB_FORMAT_TMX, SB_FORMAT_TMJ,
                                    SB_FORMAT_PNG};

static void every_format_keeps_to_its_estimate(void **state) {
    (void)state;
    for (int seed = 0; seed < cases(600); seed++) {
        sb_dungeon_params params = varied_params(seed, 1 + seed % 13);
        params.interiors = seed % 2;
        params.floor = seed % 3 == 0 ? 10000 : 1;
        params.room_width = 5 + seed % 17;
        params.room_height = 5 + seed % 11;
        /* Pictures are slow to compress, so only some seeds get one. */
        for (size_t i = 0; i < SB_COUNT(formats) - (seed % 25 != 0); i++) {
            buffer reply = render(&sb_dungeon_generator, &params, formats[i], NULL);
            buffer_free(&reply);
        }
    }
}

static void no_picture_has_more_pixels_than_estimated(void **state) {
    (void)state;
    for (int seed = 0; seed < cases(200); seed++) {
        sb_dungeon_params params = varied_params(seed, seed % 40 == 0 ? 2000 : 1 + seed % 6);
        params.interiors = seed % 3 == 0;
        params.room_width = 5 + seed;
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_image image;
        assert_ok(sb_dungeon_generator.image(&params, &(sb_context){.arena = &arena}, &image));
        assert_true(4.0 * image.width * image.height <=
                    sb_dungeon_generator.estimate(&params, SB_FORMAT_PNG).reply_bytes);
        sb_arena_free(&arena);
    }
}

static void every_format_survives_a_full_arena(void **state) {
    (void)state;
    sb_dungeon_params params = dungeon_params(1);
    params.rooms = 3;
    params.locks = 2;
    params.secret_rooms = 1;
    for (size_t i = 0; i < 2 * SB_COUNT(formats); i++) {
        params.interiors = i % 2;
        assert_survives_exhaustion(&sb_dungeon_generator, &params, formats[i / 2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_thousand_dungeons_follow_the_rules_and_can_be_won),
        cmocka_unit_test(the_largest_dungeons_can_be_won),
        cmocka_unit_test(the_boss_passes_over_a_farthest_room_that_is_enclosed),
        cmocka_unit_test(a_walk_has_the_statistics_of_an_unbiased_one),
        cmocka_unit_test(neighbouring_seeds_and_floors_share_nothing),
        cmocka_unit_test(every_room_but_the_start_is_as_likely_a_shop),
        cmocka_unit_test(a_default_tree_nearly_always_has_a_dead_end_for_its_shop),
        cmocka_unit_test(more_rooms_go_on_from_fewer),
        cmocka_unit_test(more_treasure_moves_no_earlier_room),
        cmocka_unit_test(turning_one_feature_on_moves_no_other),
        cmocka_unit_test(added_rooms_are_limited_to_what_the_tightest_plan_holds),
        cmocka_unit_test(bad_values_give_a_status),
        cmocka_unit_test(every_format_keeps_to_its_estimate),
        cmocka_unit_test(no_picture_has_more_pixels_than_estimated),
        cmocka_unit_test(every_format_survives_a_full_arena),
    };
    return cmocka_run_group_tests(tests, NULL, free_dungeons);
}
