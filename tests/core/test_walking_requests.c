/* The view "/crowd" through its descriptor: checkpoints, states, the memo and memory. */
#include "memo_store.h"
#include "timeline_checks.h"

#include <seedbed/dungeon.h>
#include <seedbed/tile_crowd.h>

static const sb_generator *const generator = &sb_dungeon_crowd_generator;

typedef struct view_params {
    sb_dungeon_params base;
    sb_tile_crowd_params own;
} view_params;

/* Doors of one tile, and enough agents that they book them. With `churns`, agents come and go. */
static view_params busy_crowd(bool churns) {
    static sb_tile_crowd_place goal;
    view_params params;
    sb_table_defaults(&generator->params, &params);
    params.base.seed = sb_text_of("timeline");
    params.base.rooms = 4;
    params.base.room_width = params.base.room_height = 7;
    params.own.agents = 40;
    if (churns) {
        goal = sb_tile_crowd_default_place();
        goal.mark = sb_text_of("room");
        goal.leave = SB_EXACT(0.4);
        params.own.goals.items = &goal;
        params.own.goals.count = 1;
        params.own.spawn_interval = SB_EXACT(0.15);
        params.own.respawn = true;
    }
    int32_t interval = checkpoint_interval_of(generator, &params);
    params.own.timeline = (sb_timeline){4 * interval + 7, 4, interval / 2 + 1};
    return params;
}

static void a_tick_is_the_same_from_cold_from_checkpoints_and_in_a_range(void **state) {
    (void)state;
    for (int churns = 0; churns < 2; churns++) {
        view_params params = busy_crowd(churns);
        assert_frames_agree(generator, &params);
        assert_poller_resumes(generator, &params);
    }
}

static void a_damaged_checkpoint_is_refused_and_a_forged_one_is_harmless(void **state) {
    (void)state;
    view_params params = busy_crowd(true);
    params.own.agents = 8;
    params.own.timeline = (sb_timeline){checkpoint_interval_of(generator, &params) + 40, 1, 1};
    assert_int_equal(assert_damage_is_harmless(generator, &params, NULL), 0);
    assert_true(assert_damage_is_harmless(generator, &params, reseal_words) > 0);
}

static sb_tile_crowd *seek(view_params *params, sb_context *context) {
    void *crowd;
    assert_ok(sb_request_check(&(sb_request){generator, params, SB_FORMAT_JSON}, context));
    assert_ok(sb_simulation_seek(generator, params, context, &crowd));
    return crowd;
}

/* Polls end on every tick of a turn, and the tolls change several times. */
static void polls_from_states_share_fields_and_follow_a_crowd_that_never_stops(void **state) {
    (void)state;
    enum { POLLS = 120, POLL_TICKS = 23 };
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    memo_store store = {.budget = 1 << 20};
    view_params params = busy_crowd(false);
    sb_tile_crowd *live;
    assert_ok(sb_tile_crowd_create(&sb_dungeon_generator, &params.base, &params.own,
                                   &(sb_context){.arena = &arena}, &live));
    for (int32_t tick = POLL_TICKS; tick <= POLLS * POLL_TICKS; tick += POLL_TICKS) {
        memo_session session = memo_session_begin(&store);
        params.own.timeline = (sb_timeline){tick, 1, 1};
        sb_tile_crowd *polled =
            seek(&params, &(sb_context){.arena = &arena, .memo = &session.memo});
        memo_session_end(&session);
        sb_tile_crowd_advance(live, tick);
        assert_int_equal(sb_tile_crowd_hash(polled), sb_tile_crowd_hash(live));
        assert_true(sb_tile_crowd_agent_at(polled, 3).x == sb_tile_crowd_agent_at(live, 3).x);
        assert_ok(
            sb_simulation_save(generator, &params, polled, tick, &arena, &params.own.saving.state));
    }
    assert_in_range(store.misses, 2, 6);
    assert_in_range(store.hits, POLLS * 3 / 4, POLLS);
    memo_store_clear(&store);
    sb_arena_free(&arena);
}

static void a_crowd_that_has_been_made_allocates_nothing(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    view_params params = busy_crowd(true);
    params.own.timeline.tick = 0;
    sb_tile_crowd *crowd = seek(&params, &(sb_context){.arena = &arena});
    sb_arena before = arena;
    sb_tile_crowd_advance(crowd, 3000);
    assert_memory_equal(&before, &arena, sizeof arena);
    assert_int_equal(sb_tile_crowd_agent_at(crowd, -1).activity, SB_ACTIVITY_ABSENT);
    assert_int_equal(sb_tile_crowd_goal_count(crowd), 6);
    assert_int_equal(sb_tile_crowd_goal_at(crowd, 3).width, 5);
    sb_arena_free(&arena);
}

static void the_typed_entry_point_checks_its_parameters(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = {.arena = &arena};
    view_params params = busy_crowd(false);
    sb_tile_crowd *crowd;
    assert_int_equal(sb_tile_crowd_create(generator, &params, &params.own, &context, &crowd),
                     SB_INVALID);
    params.own.radius = SB_EXACT(0.5);
    assert_int_equal(
        sb_tile_crowd_create(&sb_dungeon_generator, &params.base, &params.own, &context, &crowd),
        SB_INVALID);
    assert_null(crowd);
    sb_arena_free(&arena);
}

static void it_fails_cleanly_without_memory(void **state) {
    (void)state;
    view_params params = busy_crowd(false);
    params.own.timeline = (sb_timeline){30, 1, 1};
    params.own.saving.save = true;
    assert_survives_exhaustion(generator, &params, SB_FORMAT_JSON);
    assert_survives_exhaustion(generator, &params, SB_FORMAT_PNG);
}

/* `render` holds the arena to SB_WORKING_BYTES. */
static void the_most_agents_on_a_large_floor_keep_to_the_memory_bound(void **state) {
    (void)state;
    view_params params = busy_crowd(false);
    params.base.room_width = params.base.room_height = 256;
    params.base.rooms = 8;
    params.own.agents = SB_TILE_CROWD_MAX_AGENTS;
    params.own.spawn_interval = SB_EXACT(1);
    params.own.timeline = (sb_timeline){70, 1, 1};
    buffer reply = render(generator, &params, SB_FORMAT_JSON, NULL);
    buffer_free(&reply);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tick_is_the_same_from_cold_from_checkpoints_and_in_a_range),
        cmocka_unit_test(a_damaged_checkpoint_is_refused_and_a_forged_one_is_harmless),
        cmocka_unit_test(polls_from_states_share_fields_and_follow_a_crowd_that_never_stops),
        cmocka_unit_test(a_crowd_that_has_been_made_allocates_nothing),
        cmocka_unit_test(the_typed_entry_point_checks_its_parameters),
        cmocka_unit_test(it_fails_cleanly_without_memory),
        cmocka_unit_test(the_most_agents_on_a_large_floor_keep_to_the_memory_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
