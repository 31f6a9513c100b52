#include "snakes_support.h"

#include "snakes/game.h"

static sb_arena games = {.limit = SB_NO_LIMIT};

sb_snakes_params snakes_params(int64_t seed) {
    sb_snakes_params params = sb_snakes_defaults();
    params.seed = numbered_seed(seed);
    return params;
}

sb_snakes *start_game(const sb_snakes_params *params) {
    sb_snakes *game = NULL;
    assert_ok(sb_snakes_create(params, &games, NULL, &game));
    return game;
}

int end_games(void **unused) {
    (void)unused;
    sb_arena_free(&games);
    return 0;
}

static point exact_point(double x, double y) {
    return (point){(int32_t)SB_EXACT(x), (int32_t)SB_EXACT(y)};
}

void stage_place(sb_snakes *game, int32_t id, placing place) {
    sb_snakes_lift(game, id);
    sb_snakes_lay(game, id, exact_point(place.x, place.y), wrap_heading(SB_EXACT(place.heading)));
}

sb_snakes *stage_game(const sb_snakes_params *params, const placing *places) {
    sb_snakes *game = start_game(params);
    for (int32_t id = 0; id < params->snakes; id++) {
        stage_place(game, id, places[id]);
    }
    return game;
}

sb_snakes *stage_scene(const placing *places, int32_t count) {
    sb_snakes_params params = snakes_params(0);
    params.snakes = params.players = count;
    params.food = 0;
    params.respawn = false;
    return stage_game(&params, places);
}

void stage_length(sb_snakes *game, int32_t id, int32_t length) {
    int32_t start_length = game->start_length;
    sb_snakes_lift(game, id);
    game->start_length = length;
    sb_snakes_lay(game, id, game->snakes[id].head, game->snakes[id].heading);
    game->start_length = start_length;
}

void stage_food(sb_snakes *game, double x, double y) {
    assert_true(game->tick >= 1 && game->snakes[0].remains < MAX_REMAINS);
    sb_snakes_put_remains(game, 0, game->snakes[0].remains++, exact_point(x, y), 1);
}

void steer(sb_snakes *game, int32_t id, double heading, bool boost) {
    assert_ok(sb_snakes_steer(game, id, SB_EXACT(heading), boost));
}

void steer_at_random(sb_snakes *game, int32_t players, bool may_boost, sb_random *random) {
    for (int32_t id = 0; id < players; id++) {
        double heading = 360 * sb_random_unit(random);
        bool boost = sb_random_below(random, 2) == 0;
        steer(game, id, heading, may_boost && boost);
    }
}

int32_t count_food(const sb_snakes *game, int32_t weight) {
    int32_t count = 0;
    sb_snakes_food food;
    for (int32_t cursor = 0; sb_snakes_next_food(game, &cursor, &food);) {
        count += food.weight == weight;
    }
    return count;
}
