/* Levels over many seeds, judged by a checker that knows nothing of how they are made.
 *
 * LEVEL_SWEEP=N sets how many floors the sweep makes, and LEVEL_EXAMPLE_SEEDS=N how many seeds each
 * example graph gets. Either also prints the figures. */
#include "base/order.h"
#include "level/build.h"
#include "level_cases.h"
#include "level_checker.h"
#include "level_packs.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct fixture {
    sb_arena pack_arena, arena;
    const sb_pack *packs[2];
    level_graph graph;
} fixture;

static int set_up(void **state) {
    fixture *with = calloc(1, sizeof *with);
    assert_non_null(with);
    with->pack_arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    with->arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    with->packs[0] = level_pack(LEVEL_TIDY_PACK, &with->pack_arena);
    with->packs[1] = level_pack(LEVEL_AWKWARD_PACK, &with->pack_arena);
    *state = with;
    return 0;
}

static int tear_down(void **state) {
    fixture *with = *state;
    sb_arena_free(&with->arena);
    sb_arena_free(&with->pack_arena);
    free(with);
    return 0;
}

static int count_from(const char *variable, int usual) {
    const char *value = getenv(variable);
    return value == NULL ? cases(usual) : (int)strtol(value, NULL, 10);
}

/* The two styles of Seedbed's own, and the two packs. */
enum { HALLS, CAVES, TIDY_PACK, AWKWARD_PACK, LOOK_COUNT };

static sb_level_params params_of(const fixture *with, int look, int64_t seed) {
    sb_level_params params = sb_level_defaults();
    params.seed = numbered_seed(seed);
    params.style = look >= TIDY_PACK ? SB_LEVEL_PACK : (sb_level_style)look;
    params.pack.content = look >= TIDY_PACK ? with->packs[look - TIDY_PACK] : NULL;
    return params;
}

static sb_status check(fixture *with, sb_level_params *params) {
    sb_arena_free(&with->arena);
    return sb_request_check(&(sb_request){&sb_level_generator, params, SB_FORMAT_JSON},
                            &(sb_context){.arena = &with->arena});
}

/* Of checked parameters. It fails the test unless the level is sound and within its bounds. */
static sb_level make(fixture *with, const sb_level_params *params, bool force_fallback,
                     level_figures *figures) {
    sb_context context = {.arena = &with->arena};
    sb_level_build made;
    assert_ok((force_fallback ? sb_level_make_fallback : sb_level_make)(params, SB_LEVEL_FURNISHED,
                                                                        &context, &made));
    const char *fault = level_fault(params, &made.level, figures);
    if (fault != NULL) {
        fail_msg("seed %.*s: %s", (int)params->seed.size, params->seed.data, fault);
    }
    sb_floor_bounds most = sb_level_bounds(params);
    assert_true(made.level.width <= most.width && made.level.height <= most.height);
    assert_true(made.level.width * made.level.height <= most.tiles);
    assert_true((double)made.level.entities.count <= most.entities);
    assert_true(made.level.used_fallback || !force_fallback);
    return made.level;
}

/* Each count is often at its limit, or past it. */
static void draw_counts(sb_level_params *params, sb_random *random) {
    int32_t most_rooms = sb_random_below(random, 40) == 0 ? 120 : 24;
    params->rooms = sb_random_between(random, 1, most_rooms);
    bool is_crowded = sb_random_below(random, 8) == 0;
    params->loops = sb_random_between(random, -1, params->rooms / (is_crowded ? 2 : 5));
    params->locks = sb_random_between(random, 0, is_crowded ? sb_min(params->rooms, 12) : 2);
    params->shops = sb_random_between(random, 0, is_crowded ? params->rooms - 1 : 1);
    params->treasure_rooms = sb_random_between(random, 0, is_crowded ? 10 : 2);
    params->secret_rooms = sb_random_between(random, 0, is_crowded ? 10 : 2);
}

static void draw_graph(fixture *with, sb_level_params *params, bool force_fallback,
                       sb_random *random) {
    int32_t most_rooms = sb_random_below(random, 60) == 0 ? SB_LEVEL_MAX_NODES : 16;
    int32_t rooms = sb_random_between(random, 3, most_rooms);
    int32_t most_doors = params->style == SB_LEVEL_PACK ? 4 : SB_LEVEL_MAX_DOORS;
    /* A search that fails is slow, so most of the dense graphs go straight to the fallback. */
    bool is_dense = force_fallback || sb_random_below(random, 20) == 0;
    int32_t loop_percent = sb_random_between(random, 0, is_dense ? 200 : 15);
    level_graph_draw(&with->graph, rooms, most_doors, loop_percent, random);
    /* The awkward pack's start, shop and boss have one door each. */
    for (int32_t id = 0; params->pack.content == with->packs[1] && id < rooms; id++) {
        sb_level_node *node = &with->graph.nodes[id];
        node->type =
            node->type == SB_ROOM_SHOP || node->type == SB_ROOM_BOSS ? SB_ROOM_NORMAL : node->type;
    }
    level_graph_use(&with->graph, params);
}

static void every_accepted_request_gives_a_sound_level(void **state) {
    fixture *with = *state;
    int floors = count_from("LEVEL_SWEEP", 480);
    int made[2][2] = {{0}};
    int unforced_fallbacks[2] = {0};
    for (int64_t seed = 0, count = 0; count < floors; seed++) {
        sb_random random = {(uint64_t)seed};
        sb_level_params params = params_of(with, (int)(count % LOOK_COUNT), seed);
        bool is_designed = count / LOOK_COUNT % 2 == 1;
        bool is_forced = count / LOOK_COUNT / 2 % 3 == 2;
        params.floor = sb_random_between(&random, 1, 9);
        params.corridor_width =
            sb_max(0, sb_random_between(&random, -4, SB_LEVEL_MAX_CORRIDOR_WIDTH));
        if (is_designed) {
            draw_graph(with, &params, is_forced, &random);
        } else {
            draw_counts(&params, &random);
        }
        if (check(with, &params) == SB_OK) {
            sb_level level = make(with, &params, is_forced, NULL);
            made[is_designed][is_forced]++;
            unforced_fallbacks[is_designed] += level.used_fallback && !is_forced;
            count++;
        }
        assert_true(seed < 40 * (count + 10));
    }
    for (int i = 0; i < 2 && getenv("LEVEL_SWEEP") != NULL; i++) {
        printf("%s graphs: %d searched, of which %d fell back, and %d forced to\n",
               i == 0 ? "Drawn" : "Designers'", made[i][0], unforced_fallbacks[i], made[i][1]);
    }
}

/* False if the request is refused. */
static bool make_with_random_pack(fixture *with, int64_t seed, bool is_designed, bool is_forced) {
    sb_random random = {(uint64_t)seed};
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_level_params params = params_of(with, TIDY_PACK, seed);
    params.pack.content = level_random_pack(&random, &arena);
    params.corridor_width = sb_random_between(&random, 0, 2);
    params.locks = 2;
    if (is_designed) {
        level_graph_draw(&with->graph, 8, is_forced ? 7 : 4, is_forced ? 100 : 20, &random);
        level_graph_use(&with->graph, &params);
    }
    bool is_accepted = check(with, &params) == SB_OK;
    if (is_accepted) {
        make(with, &params, is_forced, NULL);
    }
    sb_arena_free(&arena);
    return is_accepted;
}

static void rooms_of_any_outline_give_sound_levels(void **state) {
    /* Here one room's lone pillar stands where another's door would reach past its jamb. */
    assert_true(make_with_random_pack(*state, 13431, false, false));
    int floors = count_from("LEVEL_SWEEP", 1000) / 5;
    for (int64_t seed = 0, count = 0; count < floors; seed++) {
        count += make_with_random_pack(*state, seed, count % 2 == 1, count / 2 % 2 == 1);
        assert_true(seed < 40 * (count + 10));
    }
}

static void the_example_graphs_give_compact_levels_with_no_fallback(void **state) {
    fixture *with = *state;
    int seeds = sb_max(count_from("LEVEL_EXAMPLE_SEEDS", 20), 10);
    for (size_t i = 0; i < LEVEL_EXAMPLE_COUNT; i++) {
        level_graph_parse(&with->graph, level_examples[i].rooms, level_examples[i].edges);
        level_figures mean = {0};
        int sparse = 0;
        for (int seed = 0; seed < seeds; seed++) {
            sb_level_params params = params_of(with, HALLS, seed);
            level_figures figures;
            level_graph_use(&with->graph, &params);
            assert_ok(check(with, &params));
            assert_false(make(with, &params, false, &figures).used_fallback);
            mean.corridor_length += figures.corridor_length / seeds;
            mean.floor_share += figures.floor_share / seeds;
            sparse += figures.floor_share < 0.3;
        }
        if (getenv("LEVEL_EXAMPLE_SEEDS") != NULL) {
            printf("%s: corridors of %.2f tiles, %.1f%% floor, under 30%% on %d seeds\n",
                   level_examples[i].name, mean.corridor_length, 100 * mean.floor_share, sparse);
        }
        assert_true(mean.corridor_length < 6 && mean.floor_share >= 0.3 && sparse <= seeds / 100);
    }
}

static void both_fallbacks_are_compact(void **state) {
    fixture *with = *state;
    const level_example *largest = &level_examples[LEVEL_EXAMPLE_COUNT - 1];
    level_graph_parse(&with->graph, largest->rooms, largest->edges);
    for (int seed = 0; seed < cases(10); seed++) {
        sb_level_params params = params_of(with, seed % 2, seed);
        level_figures figures;
        params.rooms = 40;
        assert_ok(check(with, &params));
        make(with, &params, true, &figures);
        assert_true(figures.corridor_length < 10 && figures.floor_share > 0.27);
        level_graph_use(&with->graph, &params);
        assert_ok(check(with, &params));
        make(with, &params, true, &figures);
        assert_true(figures.corridor_length < 45 && figures.floor_share > 0.15);
    }
}

static void ordinary_counts_need_no_fallback(void **state) {
    fixture *with = *state;
    for (int seed = 0; seed < cases(120); seed++) {
        sb_level_params params = params_of(with, seed % 3, seed);
        params.rooms = 4 + seed % 37;
        params.secret_rooms = 1;
        assert_ok(check(with, &params));
        sb_level level = make(with, &params, false, NULL);
        assert_false(level.used_fallback);
        assert_int_equal(level.doors.count, level.rooms.count - 1 + (size_t)params.rooms / 6);
    }
}

static void the_boss_is_far_and_few_doors_are_locked(void **state) {
    fixture *with = *state;
    int seeds = 40;
    int distance = 0;
    int locked = 0;
    for (int seed = 0; seed < seeds; seed++) {
        sb_level_params params = params_of(with, HALLS, seed);
        params.rooms = 30;
        params.locks = 3;
        assert_ok(check(with, &params));
        sb_level level = make(with, &params, false, NULL);
        distance += level.rooms.items[level.boss].distance;
        for (size_t i = 0; i < level.doors.count; i++) {
            locked += level.doors.items[i].kind == SB_DOOR_LOCKED;
        }
    }
    assert_true(distance > 7 * seeds);
    assert_true(locked < 7 * seeds);
}

static void the_largest_requests_work(void **state) {
    fixture *with = *state;
    sb_level_params params = params_of(with, HALLS, 1);
    params.rooms = cases(SB_LEVEL_MAX_ROOMS);
    params.treasure_rooms = params.secret_rooms = cases(89);
    assert_ok(check(with, &params));
    assert_false(make(with, &params, false, NULL).used_fallback);
    make(with, &params, true, NULL);

    /* A wheel gives its hub every door that a room may have. */
    level_graph_parse(&with->graph, SB_LEVEL_MAX_DOORS + 1, "");
    for (int32_t id = 1; id <= SB_LEVEL_MAX_DOORS; id++) {
        level_graph_add(&with->graph, 0, id);
        level_graph_add(&with->graph, id, id % SB_LEVEL_MAX_DOORS + 1);
    }
    for (int32_t width = 1; width <= SB_LEVEL_MAX_CORRIDOR_WIDTH; width++) {
        params = params_of(with, width % 2, width);
        params.corridor_width = width;
        level_graph_use(&with->graph, &params);
        assert_ok(check(with, &params));
        make(with, &params, true, NULL);
    }
}

static void a_lone_room_has_both_stairs(void **state) {
    fixture *with = *state;
    level_graph_parse(&with->graph, 1, "");
    for (int look = 0; look < 2 * LOOK_COUNT; look++) {
        sb_level_params params = params_of(with, look / 2, look);
        level_graph_use(&with->graph, &params);
        assert_ok(check(with, &params));
        sb_level level = make(with, &params, look % 2 == 1, NULL);
        assert_int_equal(level.boss, SB_NO_ID);
        assert_memory_not_equal(&level.entrance, &level.exit, sizeof level.exit);
    }
}

static void locks_and_stages_move_no_tile(void **state) {
    fixture *with = *state;
    sb_level_params params = params_of(with, HALLS, 7);
    assert_ok(check(with, &params));
    sb_level whole = make(with, &params, false, NULL);
    size_t tiles = (size_t)whole.width * (size_t)whole.height;
    params.locks = 5;
    assert_memory_equal(make(with, &params, false, NULL).tiles, whole.tiles, tiles);

    sb_level_build part;
    sb_context context = {.arena = &with->arena};
    assert_ok(sb_level_make(&params, SB_LEVEL_TILES, &context, &part));
    assert_memory_equal(part.level.tiles, whole.tiles, tiles);
    assert_int_equal(part.level.entities.count, 0);
    assert_ok(sb_level_make(&params, SB_LEVEL_PLAN, &context, &part));
    assert_null(part.level.tiles);
    assert_int_equal(part.level.width, whole.width);
    params.floor = 2;
    assert_memory_not_equal(make(with, &params, false, NULL).rooms.items, whole.rooms.items,
                            sizeof(sb_level_room));
}

static void a_pack_gives_every_type_that_it_has_and_no_other(void **state) {
    fixture *with = *state;
    uint32_t used = 0;
    uint32_t mirrors = 0;
    for (int seed = 0; seed < 8; seed++) {
        sb_level_params params = params_of(with, TIDY_PACK, seed);
        params.secret_rooms = 1;
        params.style = seed == 0 ? SB_LEVEL_ROOMS : SB_LEVEL_PACK;
        assert_ok(check(with, &params));
        sb_level level = make(with, &params, false, NULL);
        for (size_t id = 0; id < level.rooms.count; id++) {
            const sb_level_room *room = &level.rooms.items[id];
            assert_int_equal(room->source == NULL, seed == 0 || room->type == SB_ROOM_SECRET);
            used |= room->source == NULL ? 0 : 1U << (room->source - with->packs[0]->rooms.items);
            mirrors |= 1U << room->mirror;
        }
    }
    assert_int_equal(used, (1U << with->packs[0]->rooms.count) - 1);
    assert_int_equal(mirrors, (1U << SB_MIRROR_COUNT) - 1);
}

/* One room in a thousand has the doors that the hub needs, so quick draws nearly always miss it. */
static void a_large_pack_is_drawn_by_weight_and_by_need(void **state) {
    enum { COUNT = 3000, HEAVY = 5, HUB = 2500 };
    fixture *with = *state;
    sb_pack *pack = SB_TAKE(&with->pack_arena, sb_pack, 1);
    sb_pack_room *rooms = SB_TAKE(&with->pack_arena, sb_pack_room, COUNT);
    char *names = SB_NEW(&with->pack_arena, char, 8 * COUNT);
    const sb_pack_room *square = &with->packs[0]->rooms.items[0];
    const sb_pack_room *hall = &with->packs[0]->rooms.items[1];
    for (size_t i = 0; i < COUNT; i++) {
        rooms[i] = i % 1000 == HUB % 1000 ? *hall : *square;
        rooms[i].types = 1U << SB_ROOM_NORMAL;
        rooms[i].weight = i == HEAVY ? SB_EXACT(COUNT / 10.0) : SB_DECIMAL_ONE;
        (void)snprintf(names + 8 * i, 8, "%zu", i);
        rooms[i].map.name = names + 8 * i;
    }
    *pack = sb_pack_defaults();
    pack->name = "large";
    pack->rooms.items = rooms;
    pack->rooms.count = COUNT;
    assert_ok(sb_pack_prepare(pack, &with->pack_arena, NULL));

    int heavy = 0;
    int seeds = 200;
    for (int seed = 0; seed < seeds; seed++) {
        sb_level_params params = params_of(with, TIDY_PACK, seed);
        params.pack.content = pack;
        level_graph_parse(&with->graph, seed < 2 ? 7 : 2,
                          seed < 2 ? "0-1 1-2 1-3 1-4 1-5 1-6" : "0-1");
        level_graph_use(&with->graph, &params);
        assert_ok(check(with, &params));
        sb_level level = make(with, &params, seed == 0, NULL);
        ptrdiff_t drawn = level.rooms.items[1].source - rooms;
        assert_true(seed >= 2 || drawn % 1000 == HUB % 1000);
        assert_int_equal(level.used_fallback, seed == 0);
        heavy += drawn == HEAVY;
    }
    assert_in_range(heavy, seeds / 22, seeds / 6); /* About one in eleven. */
}

static void every_format_keeps_to_its_cost_and_survives_a_small_arena(void **state) {
    static const sb_format formats[] = {SB_FORMAT_JSON, SB_FORMAT_TXT, SB_FORMAT_PNG, SB_FORMAT_TMX,
                                        SB_FORMAT_TMJ};
    fixture *with = *state;
    level_graph_parse(&with->graph, 6, "0-1 1-2 0-2 0-3 1-3 2-3 0-4 1-4 2-4 0-5 1-5 3-5");
    for (size_t i = 0; i < 3 * SB_COUNT(formats); i++) {
        sb_level_params params = params_of(with, (int)(i % 3), 1);
        params.rooms = params.locks = 3;
        sb_format format = formats[i / 3];
        if (i == HALLS) {
            level_graph_use(&with->graph, &params); /* It needs the fallback. */
        }
        buffer reply = render(&sb_level_generator, &params, format, NULL);
        buffer_free(&reply);
        if (format == SB_FORMAT_JSON || i % 3 == HALLS) {
            assert_survives_exhaustion(&sb_level_generator, &params, format);
        }
    }
}

typedef struct meter {
    sb_progress progress;
    double work, limit;
} meter;

static bool measure_step(sb_progress *self, double work) {
    meter *reading = (meter *)self;
    reading->work += work;
    return reading->work <= reading->limit;
}

static void a_hard_search_keeps_to_its_steps_and_can_be_cancelled(void **state) {
    fixture *with = *state;
    sb_level_params params = params_of(with, HALLS, 1);
    level_graph_draw(&with->graph, 20, 8, 200, &(sb_random){1});
    level_graph_use(&with->graph, &params);
    assert_ok(check(with, &params));
    meter reading = {.progress = {measure_step},
                     .limit = sb_level_work(&params, SB_LEVEL_FURNISHED)};
    sb_context context = {.arena = &with->arena, .progress = &reading.progress};
    sb_level_build made;
    assert_ok(sb_level_make(&params, SB_LEVEL_FURNISHED, &context, &made));
    assert_true(made.level.used_fallback);

    double whole = reading.work;
    reading = (meter){.progress = {measure_step}, .limit = whole / 10};
    assert_int_equal(sb_level_make(&params, SB_LEVEL_FURNISHED, &context, &made), SB_CANCELLED);
    assert_true(reading.work < whole / 4);
}

/* The first tile of this kind with `before` to its left and `after` to its right. */
static int32_t find_between(const sb_level *level, uint8_t before, uint8_t tile, uint8_t after) {
    int32_t at = 1;
    while (level->tiles[at - 1] != before || level->tiles[at] != tile ||
           level->tiles[at + 1] != after) {
        assert_true(++at < level->width * level->height - 1);
    }
    return at;
}

static void the_checker_notices_what_it_is_for(void **state) {
    fixture *with = *state;
    sb_level_params params = params_of(with, HALLS, 3);
    params.rooms = 30;
    params.locks = 2;
    assert_ok(check(with, &params));
    sb_level level = make(with, &params, false, NULL);
    uint8_t *tiles = (uint8_t *)level.tiles;
    const struct {
        int32_t at;
        uint8_t tile;
    } changes[] = {
        {find_between(&level, SB_TILE_FLOOR, SB_TILE_WALL, SB_TILE_FLOOR), SB_TILE_FLOOR},
        {find_between(&level, SB_TILE_NOTHING, SB_TILE_WALL, SB_TILE_FLOOR), SB_TILE_NOTHING},
        {find_between(&level, SB_TILE_WALL, SB_TILE_DOOR, SB_TILE_WALL) + 1, SB_TILE_FLOOR},
        {find_between(&level, SB_TILE_WALL, SB_TILE_FLOOR, SB_TILE_WALL), SB_TILE_WALL}};
    for (size_t i = 0; i < SB_COUNT(changes); i++) {
        uint8_t before = tiles[changes[i].at];
        tiles[changes[i].at] = changes[i].tile;
        assert_non_null(level_fault(&params, &level, NULL));
        tiles[changes[i].at] = before;
    }

    sb_level_door *door = (sb_level_door *)level.doors.items;
    while (door->b != level.boss) {
        door++;
    }
    door->kind = SB_DOOR_OPEN;
    assert_string_equal(level_fault(&params, &level, NULL),
                        "the boss can be reached without a key");
    door->kind = SB_DOOR_LOCKED;

    sb_entity *monster = (sb_entity *)level.entities.items;
    while (monster->kind != SB_ENTITY_MONSTER) {
        monster++;
    }
    int32_t doorway =
        door->ends[1 % door->end_count].y * level.width + door->ends[1 % door->end_count].x;
    const int32_t steps[] = {1, -1, level.width, -level.width};
    for (size_t i = 0; i < SB_COUNT(steps); i++) {
        if (level.owners[doorway + steps[i]] == level.boss) {
            monster->x = (doorway + steps[i]) % level.width;
            monster->y = (doorway + steps[i]) / level.width;
        }
    }
    assert_string_equal(level_fault(&params, &level, NULL), "something cannot be reached");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_of_any_outline_give_sound_levels),
        cmocka_unit_test(every_accepted_request_gives_a_sound_level),
        cmocka_unit_test(the_example_graphs_give_compact_levels_with_no_fallback),
        cmocka_unit_test(both_fallbacks_are_compact),
        cmocka_unit_test(ordinary_counts_need_no_fallback),
        cmocka_unit_test(the_boss_is_far_and_few_doors_are_locked),
        cmocka_unit_test(the_largest_requests_work),
        cmocka_unit_test(a_lone_room_has_both_stairs),
        cmocka_unit_test(locks_and_stages_move_no_tile),
        cmocka_unit_test(a_pack_gives_every_type_that_it_has_and_no_other),
        cmocka_unit_test(a_large_pack_is_drawn_by_weight_and_by_need),
        cmocka_unit_test(every_format_keeps_to_its_cost_and_survives_a_small_arena),
        cmocka_unit_test(a_hard_search_keeps_to_its_steps_and_can_be_cancelled),
        cmocka_unit_test(the_checker_notices_what_it_is_for),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
