/* A search gives exactly the seeds that generating each candidate would. */
#include "dungeon_solver.h"

#include <stdio.h>

static sb_dungeon_figures figures_of(const sb_dungeon *dungeon) {
    sb_dungeon_figures figures = {.boss_distance = dungeon->rooms[dungeon->boss].distance,
                                  .loops = dungeon->door_count - dungeon->room_count + 1};
    for (int32_t id = 0; id < dungeon->room_count; id++) {
        figures.dead_ends += doors_of(dungeon, id, true) == 1;
        for (int32_t other = 0; other < dungeon->room_count; other++) {
            int32_t width = dungeon->rooms[id].x - dungeon->rooms[other].x + 1;
            int32_t height = dungeon->rooms[id].y - dungeon->rooms[other].y + 1;
            figures.width = width > figures.width ? width : figures.width;
            figures.height = height > figures.height ? height : figures.height;
        }
    }
    return figures;
}

static bool is_wanted(const sb_dungeon_search_params *search, sb_dungeon_figures figures) {
    sb_dungeon_figures min = search->min;
    sb_dungeon_figures max = search->max;
    return figures.boss_distance >= min.boss_distance &&
           figures.boss_distance <= max.boss_distance && figures.dead_ends >= min.dead_ends &&
           figures.dead_ends <= max.dead_ends && figures.loops >= min.loops &&
           figures.loops <= max.loops && figures.width >= min.width && figures.width <= max.width &&
           figures.height >= min.height && figures.height <= max.height;
}

/* Returns the number of matches. */
static int32_t assert_agrees_with_generating(const sb_dungeon_search_params *search) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_dungeon_matches matches;
    assert_ok(sb_dungeon_search(search, &arena, &matches));
    sb_dungeon_params params = sb_dungeon_defaults();
    params.rooms = search->rooms;
    params.treasure_rooms = search->treasure_rooms;
    params.secret_rooms = search->secret_rooms;
    params.locks = search->locks;
    params.layout = search->layout;
    params.floor = search->floor;
    int32_t found = 0;
    int64_t number = search->from;
    for (; number < search->from + search->tries && found < search->limit; number++) {
        static char seed[SB_MAX_SEED_SIZE + 1];
        (void)snprintf(seed, sizeof seed, "%s-%lld", search->seed.data, (long long)number);
        params.seed = sb_text_of(seed);
        sb_dungeon dungeon = dungeon_of(&params, 0);
        sb_dungeon_figures figures = figures_of(&dungeon);
        if (is_wanted(search, figures)) {
            assert_true(found < matches.count);
            assert_true(sb_text_equal(matches.items[found].seed, params.seed));
            assert_memory_equal(&matches.items[found++].figures, &figures, sizeof figures);
        }
    }
    assert_int_equal(matches.count, found);
    assert_int_equal(matches.next, number);
    sb_arena_free(&arena);
    return found;
}

static sb_dungeon_search_params search_params(const char *seed, int32_t tries, int32_t limit) {
    sb_dungeon_search_params search = sb_dungeon_search_defaults();
    search.seed = sb_text_of(seed);
    search.tries = tries;
    search.limit = limit;
    return search;
}

static void figures_are_those_of_the_finished_dungeon(void **state) {
    (void)state;
    for (int trial = 0; trial < cases(240); trial++) {
        sb_dungeon_search_params search = search_params("alpha", 120, 100);
        search.from = trial % 2 == 0 ? 950 : INT64_C(1000000000000000) - trial;
        search.rooms = 4 + trial % 23;
        search.layout = (sb_dungeon_layout)(trial / 2 % 2);
        search.treasure_rooms = trial % 3;
        search.secret_rooms = trial / 3 % 4;
        search.locks = trial % 5;
        search.floor = 1 + trial % 7;
        assert_int_equal(assert_agrees_with_generating(&search), search.limit);
    }
}

static void each_bound_keeps_some_seeds_and_drops_others(void **state) {
    (void)state;
    static const char *const bounds[] = {
        "min_boss_distance", "max_boss_distance", "min_dead_ends", "max_dead_ends", "min_loops",
        "max_loops",         "min_width",         "max_width",     "min_height",    "max_height"};
    static const int32_t values[] = {7, 4, 2, 5, 5};
    for (size_t i = 0; i < SB_COUNT(bounds); i++) {
        sb_dungeon_search_params search = search_params("beta", 500, 500);
        sb_param_set(sb_table_find(&sb_dungeon_search_generator.params, sb_text_of(bounds[i])),
                     &search, (sb_value){.number = values[i / 2]});
        assert_in_range(assert_agrees_with_generating(&search), 1, search.tries - 1);
    }
}

static void the_seed_must_leave_room_for_the_last_number(void **state) {
    (void)state;
    char seed[SB_MAX_SEED_SIZE] = {0};
    memset(seed, '\1', SB_MAX_SEED_SIZE - strlen("-99"));
    sb_dungeon_search_params search = search_params(seed, 100, 100);
    assert_int_equal(assert_agrees_with_generating(&search), 100);
    buffer reply = render(&sb_dungeon_search_generator, &search, SB_FORMAT_JSON, NULL);
    buffer_free(&reply);

    search.tries++;
    sb_arena arena = sb_arena_make(NULL, 0, 0);
    sb_dungeon_matches matches;
    assert_int_equal(sb_dungeon_search(&search, &arena, &matches), SB_IMPOSSIBLE);
}

static void a_search_survives_a_full_arena(void **state) {
    (void)state;
    sb_dungeon_search_params search = search_params("gamma", 100, 50);
    assert_survives_exhaustion(&sb_dungeon_search_generator, &search, SB_FORMAT_JSON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_are_those_of_the_finished_dungeon),
        cmocka_unit_test(each_bound_keeps_some_seeds_and_drops_others),
        cmocka_unit_test(the_seed_must_leave_room_for_the_last_number),
        cmocka_unit_test(a_search_survives_a_full_arena),
    };
    return cmocka_run_group_tests(tests, NULL, free_dungeons);
}
