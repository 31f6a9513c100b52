#include "snakes_referee.h"

#include <math.h>
#include <stdlib.h>

#define TOLERANCE 1e-5
#define RADIANS 0.017453292519943295

typedef struct body {
    sb_snake is;
    int32_t died_at;
    sb_snakes_pose nodes[SB_SNAKES_MAX_LENGTH];
} body;

typedef struct referee {
    const sb_snakes_params *params;
    const sb_snakes *game;
    body *before, *now;
    match_record *record;
} referee;

static double distance(sb_snakes_pose a, sb_snakes_pose b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static double to_wall(const referee *self, sb_snakes_pose at) {
    return fmin(sb_decimal_value(self->params->half_width) - fabs(at.x),
                sb_decimal_value(self->params->half_height) - fabs(at.y));
}

static double to_body(const body *other, sb_snakes_pose at) {
    double nearest = INFINITY;
    for (int32_t i = 0; i < other->is.length; i++) {
        double found = distance(other->nodes[i], at);
        nearest = found < nearest ? found : nearest;
    }
    return nearest;
}

static double to_others(const referee *self, const body *bodies, int32_t id, sb_snakes_pose at) {
    double nearest = INFINITY;
    for (int32_t other = 0; other < self->params->snakes; other++) {
        nearest = other == id ? nearest : fmin(nearest, to_body(&bodies[other], at));
    }
    return nearest;
}

/* The point `length` on from `pose`, the way that it faces. */
static sb_snakes_pose ahead(sb_snakes_pose pose, double length) {
    return (sb_snakes_pose){pose.x + length * cos(pose.angle * RADIANS),
                            pose.y + length * sin(pose.angle * RADIANS), pose.angle};
}

static void check_shape(const referee *self, int32_t id) {
    const body *snake = &self->now[id];
    assert_in_range(snake->is.length, self->params->start_length, SB_SNAKES_MAX_LENGTH);
    assert_true(snake->nodes[0].angle == snake->is.heading);
    assert_true(to_others(self, self->now, id, snake->nodes[0]) > 0.26);
    for (int32_t i = 0; i < snake->is.length; i++) {
        sb_snakes_pose node = snake->nodes[i];
        assert_true(to_wall(self, node) > 0.13 && node.angle > -180 && node.angle <= 180);
        if (i > 0) {
            /* Four steps at the tightest turn span a chord of 0.1986. */
            double gap = distance(node, snake->nodes[i - 1]);
            assert_true(gap > 0.1986 && gap < 0.2 + TOLERANCE);
            assert_true(distance(ahead(node, gap), snake->nodes[i - 1]) < TOLERANCE);
        }
    }
}

static void check_spawn(const referee *self, int32_t id) {
    const body *snake = &self->now[id];
    assert_int_equal(snake->is.length, self->params->start_length);
    assert_true(to_wall(self, ahead(snake->nodes[0], 1.5)) > 0.5 - TOLERANCE);
    for (int32_t i = 0; i < snake->is.length; i++) {
        assert_true(to_others(self, self->now, id, snake->nodes[i]) > 0.599);
    }
}

static void check_move(const referee *self, int32_t id) {
    const body *before = &self->before[id];
    const body *now = &self->now[id];
    int steps = now->is.boost ? 2 : 1;
    assert_true(fabs(remainder(now->is.heading - before->is.heading, 360)) <=
                6 * steps + TOLERANCE);
    sb_snakes_pose last_step = ahead(now->nodes[0], -0.05);
    assert_near(distance(last_step, before->nodes[0]), 0.05 * (steps - 1), TOLERANCE);
    assert_true(now->is.eaten >= before->is.eaten && now->is.deaths == before->is.deaths);
    self->record->boosts += now->is.boost;

    /* A boost's first step is taken while those who do not boost stand still. */
    for (int32_t other = 0; now->is.boost && other < self->params->snakes; other++) {
        if (self->now[other].is.alive && !self->now[other].is.boost) {
            assert_true(to_body(&self->before[other], last_step) > 0.26 - TOLERANCE);
        }
    }
}

/* In one tick a head moves at most 0.1, and so does what it hits, unless that has just grown. */
static void check_death(const referee *self, int32_t id) {
    sb_snakes_pose head = self->before[id].nodes[0];
    assert_true(to_wall(self, head) < 0.23 + TOLERANCE ||
                to_others(self, self->before, id, head) < 0.46 + TOLERANCE ||
                to_others(self, self->now, id, head) < 0.41 + TOLERANCE);
    assert_int_equal(self->now[id].is.deaths, self->before[id].is.deaths + 1);
    self->now[id].died_at = sb_snakes_tick(self->game);
    self->record->deaths++;
}

static void check_snake(const referee *self, int32_t id) {
    int32_t tick = sb_snakes_tick(self->game);
    bool was_alive = self->before[id].is.alive;
    if (!self->now[id].is.alive) {
        assert_true(tick > 0 && self->now[id].is.length == 0);
        if (was_alive) {
            check_death(self, id);
        }
        return;
    }
    check_shape(self, id);
    if (was_alive) {
        check_move(self, id);
    } else {
        assert_true(tick == 0 || (self->params->respawn && tick >= self->now[id].died_at + 120));
        check_spawn(self, id);
        self->record->respawns += tick > 0;
    }
}

static void check_food(const referee *self) {
    int32_t pellets = 0;
    sb_snakes_food food;
    for (int32_t cursor = 0; sb_snakes_next_food(self->game, &cursor, &food);) {
        double room = to_wall(self, (sb_snakes_pose){food.x, food.y, 0});
        assert_true(food.weight == 1 ? room > 0.5 - TOLERANCE : food.weight == 4 && room > 0);
        assert_true(food.color >= 0 && food.color < SB_SNAKES_COLORS);
        pellets += food.weight == 1;
    }
    assert_int_equal(pellets, self->params->food);
}

static void check_leaderboard(const referee *self) {
    int32_t ids[SB_SNAKES_MAX_SNAKES];
    sb_snakes_leaderboard(self->game, ids);
    for (int32_t place = 1; place < self->params->snakes; place++) {
        int32_t lead = self->now[ids[place - 1]].is.length - self->now[ids[place]].is.length;
        assert_true(lead > 0 || (lead == 0 && ids[place - 1] < ids[place]));
    }
}

static void check_tick(referee *self) {
    body *older = self->before;
    self->before = self->now;
    self->now = older;
    for (int32_t id = 0; id < self->params->snakes; id++) {
        body *snake = &self->now[id];
        snake->is = sb_snakes_snake(self->game, id);
        snake->died_at = self->before[id].died_at;
        for (int32_t i = 0; i < snake->is.length; i++) {
            snake->nodes[i] = sb_snakes_node(self->game, id, i);
        }
    }
    for (int32_t id = 0; id < self->params->snakes; id++) {
        check_snake(self, id);
    }
    check_food(self);
    check_leaderboard(self);
}

void referee_match(const sb_snakes_params *params, int32_t ticks, match_record *record) {
    sb_snakes *game = start_game(params);
    body *bodies = calloc(2 * (size_t)params->snakes, sizeof *bodies);
    if (bodies == NULL) {
        abort();
    }
    referee self = {params, game, bodies, bodies + params->snakes, record};
    sb_random random = {sb_snakes_hash(game)};
    for (int32_t tick = 0; tick <= ticks; tick++) {
        sb_snakes_advance(game, tick);
        check_tick(&self);
        if (tick % 20 == 0) {
            steer_at_random(game, params->players, true, &random);
        }
    }
    free(bodies);
    end_games(NULL);
}
