/* What a level refuses, and whether it names the true cause. */
#include "level/build.h"
#include "level_cases.h"
#include "level_checker.h"
#include "level_packs.h"
#include "support.h"

#include <stdlib.h>

static sb_problems problems;

/* With no refusal, the level is made by the fallback, and must be sound. */
static const sb_problem *refusal_of(sb_level_params params) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = {.arena = &arena, .problems = &problems};
    problems.count = 0;
    params.seed = sb_text_of("refusals");
    sb_status status =
        sb_request_check(&(sb_request){&sb_level_generator, &params, SB_FORMAT_JSON}, &context);
    if (status == SB_OK) {
        sb_level_build made;
        assert_ok(sb_level_make_fallback(&params, SB_LEVEL_FURNISHED, &context, &made));
        assert_null(level_fault(&params, &made.level, NULL));
    } else {
        assert_int_equal(status, SB_IMPOSSIBLE);
    }
    sb_arena_free(&arena);
    return status == SB_OK ? NULL : &problems.items[0];
}

static sb_level_params with_graph(const level_graph *graph) {
    sb_level_params params = sb_level_defaults();
    level_graph_use(graph, &params);
    return params;
}

static void assert_refused(sb_level_params params, const char *param, const char *words) {
    assert_non_null(refusal_of(params));
    const sb_problem *problem = &problems.items[0];
    assert_string_equal(problem->param, param);
    if (strstr(problem->message, words) == NULL) {
        fail_msg("\"%s\" lacks \"%s\"", problem->message, words);
    }
    assert_int_equal(problem->message[strlen(problem->message) - 1], '.');
}

static void a_malformed_graph_is_refused_by_its_edge(void **state) {
    (void)state;
    static const struct {
        int32_t rooms;
        const char *edges, *param, *words;
    } faults[] = {
        {0, "0-1", "nodes", "no nodes"},
        {2, "0-1 1-2", "edges", "edges[1] leads to room 2"},
        {2, "0-1 1-1", "edges", "edges[1] joins room 1 to itself"},
        {3, "0-1 1-2 2-1", "edges", "edges[1] and edges[2] both join"},
        {4, "0-1 2-3", "edges", "from the start to room 2"},
        {18, "0-1 0-2 0-3 0-4 0-5 0-6 0-7 0-8 0-9 0-10 0-11 0-12 0-13 0-14 0-15 0-16 17-0", "edges",
         "edges[16] would give room 0 one more"},
    };
    level_graph graph;
    for (size_t i = 0; i < SB_COUNT(faults); i++) {
        level_graph_parse(&graph, faults[i].rooms, faults[i].edges);
        assert_refused(with_graph(&graph), faults[i].param, faults[i].words);
    }
    level_graph_parse(&graph, 2, "0-1");
    graph.nodes[1].type = SB_ROOM_START;
    assert_refused(with_graph(&graph), "nodes", "nodes[1] has that type");
    graph.nodes[0].type = SB_ROOM_BOSS;
    assert_refused(with_graph(&graph), "nodes", "nodes[0] has the type boss");
}

static void a_key_that_cannot_be_found_is_named(void **state) {
    (void)state;
    level_graph graph;
    level_graph_parse(&graph, 4, "0-1 1-2 0-3");
    graph.edges[0].key = 5;
    assert_refused(with_graph(&graph), "edges", "edges[0] has key 5, but its kind is open");
    graph.edges[0].kind = graph.edges[2].kind = SB_DOOR_LOCKED;
    assert_refused(with_graph(&graph), "edges", "key 5, which lies in no room");
    graph.nodes[2].key = 5;
    assert_refused(with_graph(&graph), "edges", "edges[2] is locked, but has no key");
    graph.edges[2].key = graph.nodes[0].key = 6;
    assert_refused(with_graph(&graph), "edges", "Key 5 lies behind its own lock: it is in room 2");
    graph.nodes[3].key = 5;
    assert_refused(with_graph(&graph), "nodes", "Key 5 lies in both nodes[2] and nodes[3]");
    graph.nodes[2].key = SB_NO_ID;
    assert_null(refusal_of(with_graph(&graph)));
    graph.nodes[0].key = SB_NO_ID;
    graph.nodes[2].key = 6;
    assert_refused(with_graph(&graph), "edges", "behind each other's locks");
}

enum { MOST_ROOMS = 12 };

/* By Kuratowski's theorem, the edges that must cross are K5 or K3,3 with rooms put into its edges.
 */
static void assert_is_kuratowski(const char *list) {
    uint32_t joined[MOST_ROOMS] = {0};
    for (char *end = NULL; *list != '.'; list = end) {
        long a = strtol(list + 1, &end, 10);
        long b = strtol(end + 1, &end, 10);
        joined[a] |= 1U << b;
        joined[b] |= 1U << a;
    }
    for (int room = 0; room < MOST_ROOMS; room++) {
        if (__builtin_popcount(joined[room]) == 2) {
            uint32_t ends = joined[room];
            for (int other = 0; other < MOST_ROOMS; other++) {
                joined[other] ^= (ends >> other & 1) != 0 ? ends ^ 1U << other ^ 1U << room : 0;
            }
            joined[room] = 0;
        }
    }
    int degrees[MOST_ROOMS] = {0};
    bool has_triangle = false;
    for (int room = 0; room < MOST_ROOMS; room++) {
        degrees[__builtin_popcount(joined[room])]++;
        for (int other = 0; other < MOST_ROOMS; other++) {
            has_triangle |= (joined[room] >> other & 1) != 0 && (joined[room] & joined[other]) != 0;
        }
    }
    bool is_k5 = degrees[4] == 5 && degrees[0] == MOST_ROOMS - 5;
    bool is_k33 = degrees[3] == 6 && degrees[0] == MOST_ROOMS - 6 && !has_triangle;
    assert_true(is_k5 || is_k33);
}

/* Each verdict brings its own proof: a sound level, or the edges that must cross. */
static void a_graph_is_laid_out_or_else_its_crossing_edges_are_named(void **state) {
    (void)state;
    int count = cases(600);
    int refused = 0;
    for (int seed = 0; seed < count; seed++) {
        sb_random random = {(uint64_t)seed};
        level_graph graph;
        level_graph_parse(&graph, sb_random_between(&random, 5, MOST_ROOMS), "");
        for (int32_t id = 1; id < graph.node_count; id++) {
            int32_t parent = sb_random_between(&random, 0, id - 1);
            for (int32_t other = 0; other < id; other++) {
                if (other == parent || sb_random_between(&random, 1, graph.node_count) <= 3) {
                    level_graph_add(&graph, id, other);
                }
            }
        }
        const sb_problem *problem = refusal_of(with_graph(&graph));
        if (problem != NULL) {
            assert_non_null(strstr(problem->message, "must cross"));
            assert_is_kuratowski(strchr(problem->message, ':'));
            refused++;
        }
    }
    assert_in_range(refused, count / 5, count * 4 / 5);
}

static void a_long_list_of_crossing_edges_is_cut_short(void **state) {
    (void)state;
    level_graph graph;
    level_graph_parse(&graph, SB_LEVEL_MAX_NODES, "0-63 20-80 40-100 127-0");
    for (int32_t id = 1; id < SB_LEVEL_MAX_NODES; id++) {
        level_graph_add(&graph, id - 1, id);
    }
    assert_refused(with_graph(&graph), "edges", " more. Corridors cannot cross");
}

static void each_count_is_accepted_up_to_the_limit_that_its_refusal_names(void **state) {
    (void)state;
    sb_level_params most = sb_level_defaults();
    most.rooms = most.locks = 7;
    most.shops = 6;
    most.loops = 2;
    most.treasure_rooms = most.secret_rooms = 5;
    assert_null(refusal_of(most));
    const struct {
        int32_t *count;
        const char *param, *words;
    } limits[] = {{&most.locks, "locks", "allows 7 locks"},
                  {&most.shops, "shops", "allows 6 shops"},
                  {&most.loops, "loops", "the most is 2"},
                  {&most.secret_rooms, "secret_rooms", "only 10 treasure and secret"}};
    for (size_t i = 0; i < SB_COUNT(limits); i++) {
        ++*limits[i].count;
        assert_refused(most, limits[i].param, limits[i].words);
        --*limits[i].count;
    }
}

static void a_pack_is_refused_by_the_room_that_it_lacks(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_level_params params = sb_level_defaults();
    params.style = SB_LEVEL_PACK;
    assert_refused(params, "style", "no pack is named");
    params.pack.content = level_pack(LEVEL_AWKWARD_PACK, &arena);
    params.corridor_width = 2;
    assert_refused(params, "pack", "\"porch\", has 0 that are 2 wide");
    params.corridor_width = 0;
    params.rooms = 2;
    assert_refused(params, "pack", "on each of its four sides");

    level_graph graph;
    level_graph_parse(&graph, 3, "0-1 1-2");
    level_graph_use(&graph, &params);
    assert_null(refusal_of(params));
    graph.nodes[1].type = SB_ROOM_BOSS;
    assert_refused(params, "pack", "room 1 needs 2, and the best of the pack's boss rooms");

    sb_pack late = *params.pack.content;
    sb_pack_room room = late.rooms.items[0];
    room.floors.min = 3;
    late.rooms.items = &room;
    late.rooms.count = 1;
    assert_ok(sb_pack_prepare(&late, &arena, NULL));
    params.pack.content = &late;
    assert_refused(params, "floor", "start rooms, but none for floor 1");
    sb_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_malformed_graph_is_refused_by_its_edge),
        cmocka_unit_test(a_key_that_cannot_be_found_is_named),
        cmocka_unit_test(a_graph_is_laid_out_or_else_its_crossing_edges_are_named),
        cmocka_unit_test(a_long_list_of_crossing_edges_is_cut_short),
        cmocka_unit_test(each_count_is_accepted_up_to_the_limit_that_its_refusal_names),
        cmocka_unit_test(a_pack_is_refused_by_the_room_that_it_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
