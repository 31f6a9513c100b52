/* The AI. It holds a joystick as a player does, and knows only what a player could see.
 *
 * Every few steps it picks a goal (a rival to cut off, else food, else a place to roam to), and
 * takes the route that best trades facing that goal against the threats along the way. */
#include "snakes/routes.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Version 1. Lengths are in millionths of a unit. */
enum {
    THINK_STEPS = 6,
    TURNING_RADIUS = 478000,

    /* It watches a square ahead of it, which holds its routes. */
    WATCH_AHEAD_STEPS = 10,
    WATCH_REACH = 1600000,
    /* It expects a rival's head at each of these points, so many steps apart. */
    FORECASTS = 4,
    FORECAST_STEPS = 5,
    /* Facing its goal is worth as much as a threat of this size. */
    GOAL_REWARD = 20,

    LOOK_TICKS = 3 * THINK_STEPS, /* Between searches for better food. */
    PATIENCE_TICKS = 120,         /* With no meal for this long, it leaves its food for a while. */
    BREAK_TICKS = 30,
    ROAM_TICKS = 240, /* Between the places that it roams to. */

    HUNT_SPARE_NODES = 8,
    HUNT_RANGE = 1500000,
    HUNT_MIN_LEAD = 400000,
    HUNT_AIM_STEPS = 32, /* Ahead of the rival's head. */

    BOOST_MIN_DISTANCE = UNIT / 2,
    BOOST_MAX_THREAT = 120,
    BOOST_MAX_TURN = 6, /* In steps of turning. */
};

typedef struct outlook {
    threats danger;
    contest prey;
} outlook;

/* A wall is a row of nodes just outside the arena, which a head touches as it touches the wall. */
static void watch_walls(const sb_snakes *game, const snake *self, point focus, threats *danger) {
    enum { POSTS = WATCH_REACH / NODE_SPACING };
    point wall = {game->half.x + NODE_RADIUS, game->half.y + NODE_RADIUS};
    for (int32_t side = -1; side <= 1; side += 2) {
        for (int32_t i = -POSTS; wall.x - side * focus.x < WATCH_REACH && i <= POSTS; i++) {
            point post = {side * wall.x, focus.y + i * NODE_SPACING};
            add_threat(danger, game->routes, sight(self, post));
        }
        for (int32_t i = -POSTS; wall.y - side * focus.y < WATCH_REACH && i <= POSTS; i++) {
            point post = {focus.x + i * NODE_SPACING, side * wall.y};
            add_threat(danger, game->routes, sight(self, post));
        }
    }
}

/* A rival can be cut off if it runs the same way, close by and a little behind. */
static bool can_cut_off(const snake *self, const snake *rival) {
    sighting seen = sight(self, rival->head);
    int64_t alignment =
        (int64_t)self->stride.x * rival->stride.x + (int64_t)self->stride.y * rival->stride.y;
    return alignment > 0 && seen.x < -HUNT_MIN_LEAD &&
           distance_squared(self->head, rival->head) < squared(HUNT_RANGE);
}

/* A scan also yields what shares a cell with its box, and the size of cells must decide nothing. */
static bool is_watched(point focus, point at) {
    return sb_max(abs(at.x - focus.x), abs(at.y - focus.y)) <= WATCH_REACH;
}

static outlook look_around(const sb_snakes *game, int32_t id) {
    const snake *self = &game->snakes[id];
    outlook seen = {.prey = {INT64_MAX, NOBODY}};
    point focus = moved(self->head, self->stride, WATCH_AHEAD_STEPS);
    watch_walls(game, self, focus, &seen.danger);
    grid_scan scan;
    for (grid_start(&scan, &game->bodies, focus, WATCH_REACH, id); grid_next(&scan);) {
        int32_t owner = marker_owner(scan.item);
        if (owner == id || !is_watched(focus, scan.at)) {
            continue;
        }
        add_threat(&seen.danger, game->routes, sight(self, scan.at));
        if (is_head_marker(game, scan.item)) {
            const snake *rival = &game->snakes[owner];
            for (int32_t i = 0; i < FORECASTS; i++) {
                point expected = moved(rival->head, rival->stride, i * FORECAST_STEPS);
                add_threat(&seen.danger, game->routes, sight(self, expected));
            }
            if (can_cut_off(self, rival)) {
                contest_enter(&seen.prey, owner, distance_squared(self->head, rival->head));
            }
        }
    }
    return seen;
}

/* Weight for the way there, or 0 for food that is out of sight, or so deep inside the turning
 * circle that the snake would orbit it. It has no branches, as they would be guessed wrong half the
 * time. */
SB_INLINE double appeal(const snake *self, point at, int32_t weight) {
    int64_t distance = distance_squared(at, self->head);
    sighting seen = sight(self, at);
    bool can_reach = distance_squared((point){seen.x, abs(seen.y)}, (point){0, TURNING_RADIUS}) >=
                     squared(TURNING_RADIUS - EATING_REACH + STEP_LENGTH);
    int32_t worth = weight * (can_reach & (distance <= squared(FOOD_SIGHT)));
    /* The second term grows from 0 straight ahead to the length of a U-turn straight behind. */
    double way = sqrt((double)distance) + 1;
    return worth / (way + 2.0 * TURNING_RADIUS * (1 - seen.x / way));
}

static bool still_appeals(const sb_snakes *game, const snake *self, int32_t slot) {
    int32_t weight = game->slots[slot].weight;
    return weight > 0 && appeal(self, game->food.items[slot].at, weight) > 0;
}

static int32_t best_food(const sb_snakes *game, const snake *self) {
    _Static_assert((int)FOOD_SIGHT <= LONGEST_REACH, "A scan must reach this far");
    int32_t best = NO_ITEM;
    double best_appeal = DBL_MIN;
    grid_scan scan;
    for (grid_start(&scan, &game->food, self->head, FOOD_SIGHT, NO_GROUP); grid_next(&scan);) {
        double found =
            appeal(self, scan.at, scan.item < game->pellets ? PELLET_WEIGHT : REMAINS_WEIGHT);
        if (found > best_appeal || (found == best_appeal && scan.item < best)) {
            best = scan.item;
            best_appeal = found;
        }
    }
    return best;
}

static point roaming_goal(const sb_snakes *game, int32_t id) {
    uint32_t leg = (uint32_t)game->tick / ROAM_TICKS;
    sb_random random = sb_stream(game->seed, "snakes/roam", (uint64_t)id << 32 | leg);
    int32_t x = sb_random_between(&random, -game->half.x, game->half.x);
    int32_t y = sb_random_between(&random, -game->half.y, game->half.y);
    return (point){x, y};
}

typedef struct plan {
    point goal;
    bool urgent; /* Worth the length that boosting costs. */
} plan;

static plan choose_goal(sb_snakes *game, int32_t id, int32_t prey) {
    snake *self = &game->snakes[id];
    if (prey != NOBODY && self->length >= game->start_length + HUNT_SPARE_NODES) {
        const snake *rival = &game->snakes[prey];
        return (plan){moved(rival->head, rival->stride, HUNT_AIM_STEPS), true};
    }
    /* The break ends any loop round food that its caution will not let it reach. */
    if (self->hunger % (PATIENCE_TICKS + BREAK_TICKS) >= PATIENCE_TICKS) {
        self->target = NO_ITEM;
    } else if ((game->tick + id) % LOOK_TICKS == 0 ||
               (self->target != NO_ITEM && !still_appeals(game, self, self->target))) {
        self->target = best_food(game, self);
    }
    if (self->target == NO_ITEM) {
        return (plan){roaming_goal(game, id), false};
    }
    return (plan){game->food.items[self->target].at, self->target >= game->pellets};
}

static int choose_route(const sb_snakes *game, sighting goal, const threats *danger) {
    /* Scores are scaled by the lengths of both vectors, which spares a division. */
    int64_t scale = (int64_t)sqrt((double)distance_squared(goal, (point){0, 0})) * STEP_LENGTH;
    int best = 0;
    int64_t best_score = INT64_MIN;
    for (int route = 0; route < ROUTES; route++) {
        point facing = game->compass[(route_turn(route) + COMPASS_POINTS) % COMPASS_POINTS];
        int64_t score = GOAL_REWARD * ((int64_t)facing.x * goal.x + (int64_t)facing.y * goal.y) -
                        danger->to[route] * (scale + 1);
        if (score > best_score) {
            best = route;
            best_score = score;
        }
    }
    return best;
}

void sb_snakes_pilot(sb_snakes *game, int32_t id) {
    snake *self = &game->snakes[id];
    self->hunger++;
    /* Snakes take turns to think, which keeps the time of a tick even. */
    if ((game->tick + id) % (self->boosting ? THINK_STEPS / 2 : THINK_STEPS) != 0) {
        return;
    }
    outlook seen = look_around(game, id);
    plan intent = choose_goal(game, id, seen.prey.winner);
    sighting goal = sight(self, intent.goal);
    int route = choose_route(game, goal, &seen.danger);
    bool boost = intent.urgent && goal.x > BOOST_MIN_DISTANCE &&
                 seen.danger.to[route] <= BOOST_MAX_THREAT &&
                 abs(route_turn(route)) <= BOOST_MAX_TURN;
    self->stick =
        (joystick){wrap_heading(self->heading + route_turn(route) * MAX_TURN), boost, true};
}
