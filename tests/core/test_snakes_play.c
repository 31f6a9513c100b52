/* Whole games of snakes: the rules hold on every tick, and the AI is worth playing against. */
#include "snakes_referee.h"

#include <math.h>
#include <string.h>

enum { MINUTE = 60 * SB_TICKS_PER_SECOND };

static void the_rules_hold_on_every_tick_of_ordinary_games(void **state) {
    (void)state;
    match_record record = {0};
    for (int seed = 0; seed < cases(40); seed++) {
        sb_snakes_params params = snakes_params(seed);
        params.players = seed % 5;
        referee_match(&params, 1200, &record);
    }
    assert_true(record.deaths > cases(40) && record.respawns > cases(40) && record.boosts > 0);
}

/* As many snakes as `params` has room for, up to `wanted`. */
static int32_t fill_arena(sb_snakes_params params, int32_t wanted) {
    sb_request request = {&sb_snakes_generator, &params, SB_FORMAT_JSON};
    params.snakes = wanted;
    while (params.snakes > 0 && sb_request_check(&request, &(sb_context){0}) != SB_OK) {
        params.snakes--;
    }
    return params.snakes;
}

static sb_snakes_params small_full_arena(int seed) {
    sb_random random = {(uint64_t)seed};
    sb_snakes_params params = snakes_params(seed);
    do {
        params.half_width = sb_random_between(&random, 1000000, 5000000);
        params.half_height = sb_random_between(&random, 1000000, 5000000);
        params.start_length = sb_random_between(&random, 1, 20);
        params.snakes = fill_arena(params, 30);
    } while (params.snakes == 0);
    params.players = sb_random_between(&random, 0, params.snakes);
    params.food = sb_random_between(&random, 0, 100);
    params.respawn = seed % 8 != 0;
    return params;
}

static void the_rules_hold_on_every_tick_of_crowded_games(void **state) {
    (void)state;
    match_record record = {0};
    for (int seed = 0; seed < cases(200); seed++) {
        sb_snakes_params params = small_full_arena(seed);
        referee_match(&params, 500, &record);
    }
    assert_true(record.deaths > 10 * cases(200) && record.respawns > 5 * cases(200));
}

static void snakes_start_apart_on_every_seed_however_full_the_arena(void **state) {
    (void)state;
    match_record record = {0};
    for (int seed = 0; seed < cases(4000); seed++) {
        sb_snakes_params params = small_full_arena(seed);
        if (seed % 2 == 0) {
            params = snakes_params(seed);
            params.snakes = seed % 20 == 0 ? 140 - seed % 100 : 10;
        }
        params.players = params.snakes;
        referee_match(&params, 0, &record);
    }
}

static void the_dead_return_in_the_order_of_their_deaths_and_soon(void **state) {
    (void)state;
    enum { SNAKES = 10 };
    sb_snakes_params params = snakes_params(0);
    params.start_length = 60;
    sb_snakes *game = start_game(&params);
    int32_t waits[SNAKES] = {0};
    int32_t longest_wait = 0;
    for (int32_t tick = 1; tick <= 5 * MINUTE; tick++) {
        sb_snakes_advance(game, tick);
        int32_t shortest_ended = INT32_MAX;
        int32_t longest_open = 0;
        for (int32_t id = 0; id < SNAKES; id++) {
            bool alive = sb_snakes_snake(game, id).alive;
            if (alive && waits[id] > 0 && waits[id] < shortest_ended) {
                shortest_ended = waits[id];
            } else if (!alive && waits[id] > longest_open) {
                longest_open = waits[id];
            }
            waits[id] = alive ? 0 : waits[id] + 1;
        }
        assert_true(longest_open <= shortest_ended);
        longest_wait = longest_open > longest_wait ? longest_open : longest_wait;
    }
    assert_in_range(longest_wait, 4 * SB_TICKS_PER_SECOND, 25 * SB_TICKS_PER_SECOND);
}

typedef struct career {
    double ticks_alive, eaten, deaths;
} career;

/* Two minutes on each seed. The players steer at random twice a second. */
static void play_season(int32_t snakes, int32_t players, career *random_snakes, career *pilots) {
    enum { HOLD_TICKS = 30 };
    for (int seed = 0; seed < cases(100); seed++) {
        sb_snakes_params params = snakes_params(seed);
        params.snakes = snakes;
        params.players = players;
        sb_snakes *game = start_game(&params);
        sb_random random = {(uint64_t)seed};
        for (int32_t tick = HOLD_TICKS; tick <= 2 * MINUTE; tick += HOLD_TICKS) {
            steer_at_random(game, players, false, &random);
            sb_snakes_advance(game, tick);
            for (int32_t id = 0; id < snakes; id++) {
                sb_snake snake = sb_snakes_snake(game, id);
                career *side = snake.player ? random_snakes : pilots;
                side->ticks_alive += HOLD_TICKS * snake.alive;
                side->eaten += tick == 2 * MINUTE ? (double)snake.eaten : 0;
                side->deaths += tick == 2 * MINUTE ? snake.deaths : 0;
            }
        }
        end_games(NULL);
    }
}

/* Eating is counted per tick alive, so that the AI's longer life does not count twice. */
static void assert_outplays(career pilots, career random_snakes) {
    assert_true(pilots.ticks_alive / (pilots.deaths + 1) >=
                5 * random_snakes.ticks_alive / random_snakes.deaths);
    assert_true(pilots.eaten / pilots.ticks_alive >=
                3 * random_snakes.eaten / random_snakes.ticks_alive);
}

static void the_ai_lives_five_times_as_long_and_eats_three_times_as_fast(void **state) {
    (void)state;
    career together[2] = {0};
    play_season(10, 2, &together[0], &together[1]);
    assert_outplays(together[1], together[0]);

    career alone[2] = {0};
    play_season(1, 0, &alone[0], &alone[1]);
    play_season(1, 1, &alone[0], &alone[1]);
    assert_outplays(alone[1], alone[0]);
}

static void the_ai_boosts_for_heavy_food_and_not_for_pellets(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(0);
    params.snakes = 1;
    sb_snakes *grazer = start_game(&params);
    params.food = 0;
    sb_snakes *scavenger = stage_game(&params, (placing[]){{0, 0, 0}});
    sb_snakes_advance(scavenger, 1);
    stage_food(scavenger, 2.4, 0.3);
    int32_t boosts = 0;
    for (int32_t tick = 2; tick < 600; tick++) {
        sb_snakes_advance(grazer, tick);
        sb_snakes_advance(scavenger, tick);
        assert_false(sb_snakes_snake(grazer, 0).boost);
        boosts += sb_snakes_snake(scavenger, 0).boost;
    }
    assert_in_range(boosts, 1, 30);
    assert_int_equal(sb_snakes_snake(scavenger, 0).eaten, 4);
}

static void between_equal_pieces_the_ai_takes_the_one_listed_first(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(0);
    params.snakes = 1;
    params.food = 0;
    for (int side = -1; side <= 1; side += 2) {
        /* The scene is set on a tick when it looks for food. */
        sb_snakes *game = start_game(&params);
        sb_snakes_advance(game, 18);
        stage_place(game, 0, (placing){0, 0, 0});
        stage_food(game, 1.5, side);
        stage_food(game, 1.5, -side);
        sb_snakes_advance(game, 21);
        assert_true(sb_snakes_snake(game, 0).heading * side > 0);
    }
}

/* In how many of 25 chases, each from another gap, an AI of this length kills the player. */
static int32_t chases_won(int32_t length) {
    sb_snakes_params params = snakes_params(0);
    params.snakes = 2;
    params.players = 1;
    params.respawn = false;
    int32_t kills = 0;
    for (int behind = 6; behind <= 10; behind++) {
        for (int beside = 6; beside <= 10; beside++) {
            sb_snakes *game =
                stage_game(&params, (placing[]){{-5 - 0.1 * behind, 0.1 * beside, 0}, {-5, 0, 0}});
            stage_length(game, 1, length);
            sb_snakes_advance(game, 90);
            kills += sb_snakes_snake(game, 1).kills;
        }
    }
    return kills;
}

static void an_ai_with_length_to_spare_cuts_off_a_player_who_does_not_dodge(void **state) {
    (void)state;
    assert_in_range(chases_won(20), 20, 25);
    assert_in_range(chases_won(6), 0, 10);
}

/* A cell ends just past the watched square in the first arena, and far past it in the second. The
 * AI's roaming goal, which scales with the arena, hardly moves. */
static void what_the_ai_sees_does_not_depend_on_the_cells_of_the_arena(void **state) {
    sb_snakes_params params = snakes_params(0);
    params.snakes = 2;
    params.players = 1;
    params.food = 0;
    params.half_height = SB_EXACT(400);
    for (int scene = 0; scene < 60; scene++, end_games(state)) {
        sb_snakes_pose heads[2];
        for (int i = 0; i < 2; i++) {
            params.half_width = SB_EXACT(400.28 + 0.1 * i);
            params.seed = numbered_seed(scene);
            sb_snakes *game =
                stage_game(&params, (placing[]){{2.3 + scene / 100.0, 0, 180}, {0, 0, 0}});
            sb_snakes_advance(game, 11);
            heads[i] = sb_snakes_node(game, 1, 0);
        }
        assert_true(heads[0].x == heads[1].x && heads[0].y == heads[1].y);
    }
}

static void an_hour_stays_lively_with_bounded_food_and_memory(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(0);
    sb_arena arena = sb_arena_make(NULL, 0, 512 << 10);
    sb_snakes *game = NULL;
    assert_ok(sb_snakes_create(&params, &arena, NULL, &game));
    size_t memory = arena.peak;
    career before = {0};
    for (int32_t minutes = 5; minutes <= 60; minutes += 5) {
        career total = {0};
        for (int32_t second = 300; second-- > 0;) {
            sb_snakes_advance(game, minutes * MINUTE - second * SB_TICKS_PER_SECOND);
            assert_in_range(count_food(game, 4), 0, 400);
            for (int32_t id = 0; id < params.snakes; id++) {
                sb_snake snake = sb_snakes_snake(game, id);
                total.ticks_alive += snake.alive * SB_TICKS_PER_SECOND;
                total.eaten += second == 0 ? (double)snake.eaten : 0;
                total.deaths += second == 0 ? snake.deaths : 0;
            }
        }
        assert_true(total.ticks_alive > 0.85 * params.snakes * 5 * MINUTE);
        assert_true(total.eaten - before.eaten > 2.5 * params.snakes * 300);
        assert_true(total.deaths - before.deaths > 40);
        assert_int_equal(count_food(game, 1), params.food);
        before = total;
    }
    assert_int_equal(arena.peak, memory);
    sb_arena_free(&arena);
}

static void every_snake_has_its_own_name_and_the_first_twelve_their_own_skins(void **state) {
    (void)state;
    static sb_snake snakes[SB_SNAKES_MAX_SNAKES];
    sb_snakes_params params = snakes_params(0);
    params.snakes = SB_SNAKES_MAX_SNAKES;
    params.half_width = params.half_height = SB_EXACT(100);
    sb_snakes *game = start_game(&params);
    for (int32_t id = 0; id < params.snakes; id++) {
        snakes[id] = sb_snakes_snake(game, id);
        assert_non_null(strchr(snakes[id].name, ' '));
        assert_in_range(snakes[id].skin, 0, SB_SNAKES_COLORS - 1);
        for (int32_t other = 0; other < id; other++) {
            assert_true(strcmp(snakes[id].name, snakes[other].name) != 0);
            assert_true(id >= SB_SNAKES_COLORS || snakes[id].skin != snakes[other].skin);
        }
    }
}

static sb_snakes_food first_food(const sb_snakes *game) {
    sb_snakes_food food;
    assert_true(sb_snakes_next_food(game, &(int32_t){0}, &food));
    return food;
}

static void more_snakes_or_food_move_nothing_that_was_there(void **state) {
    (void)state;
    sb_snakes_params params = snakes_params(3);
    sb_snakes *fewer = start_game(&params);
    params.snakes = 20;
    params.food = 500;
    params.players = 4;
    sb_snakes *more = start_game(&params);
    for (int32_t id = 0; id < 10; id++) {
        assert_true(sb_snakes_node(fewer, id, 0).x == sb_snakes_node(more, id, 0).x);
        assert_string_equal(sb_snakes_snake(fewer, id).name, sb_snakes_snake(more, id).name);
    }
    assert_true(first_food(fewer).x == first_food(more).x);
}

/* Each product has mean 0 and a deviation of at most 13 * 13 / 3, if its factors are unrelated. */
static void neighbouring_seeds_and_streams_share_nothing(void **state) {
    (void)state;
    int seeds = cases(4000);
    double products[3] = {0};
    double last_head = 0;
    double last_food = 0;
    for (int seed = 0; seed < seeds; seed++) {
        sb_snakes_params params = snakes_params(seed);
        params.snakes = params.players = params.food = 1;
        sb_snakes *game = start_game(&params);
        double head = sb_snakes_node(game, 0, 0).x;
        double food = first_food(game).x;
        products[0] += head * last_head;
        products[1] += food * last_food;
        products[2] += head * food;
        last_head = head;
        last_food = food;
        end_games(NULL);
    }
    for (size_t i = 0; i < SB_COUNT(products); i++) {
        assert_true(fabs(products[i]) < 4 * 13 * 13 * sqrt(seeds) / 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        snakes_test(the_rules_hold_on_every_tick_of_ordinary_games),
        snakes_test(the_rules_hold_on_every_tick_of_crowded_games),
        snakes_test(snakes_start_apart_on_every_seed_however_full_the_arena),
        snakes_test(the_dead_return_in_the_order_of_their_deaths_and_soon),
        snakes_test(the_ai_lives_five_times_as_long_and_eats_three_times_as_fast),
        snakes_test(the_ai_boosts_for_heavy_food_and_not_for_pellets),
        snakes_test(between_equal_pieces_the_ai_takes_the_one_listed_first),
        snakes_test(an_ai_with_length_to_spare_cuts_off_a_player_who_does_not_dodge),
        snakes_test(what_the_ai_sees_does_not_depend_on_the_cells_of_the_arena),
        snakes_test(an_hour_stays_lively_with_bounded_food_and_memory),
        snakes_test(every_snake_has_its_own_name_and_the_first_twelve_their_own_skins),
        snakes_test(more_snakes_or_food_move_nothing_that_was_there),
        snakes_test(neighbouring_seeds_and_streams_share_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
