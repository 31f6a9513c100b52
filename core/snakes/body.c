/* Bodies: how they move, grow, shrink and touch. Only laying and lifting a whole one takes time in
 * proportion to its length. */
#include "base/trig.h"
#include "snakes/game.h"

#include <stdlib.h>

enum { CONTACT = 2 * NODE_RADIUS };

static point work_out_stride(int32_t heading) {
    sb_rotation turn = sb_sincos((double)heading / DEGREE);
    return (point){(int32_t)sb_number_round(turn.cosine * STEP_LENGTH, 0),
                   (int32_t)sb_number_round(turn.sine * STEP_LENGTH, 0)};
}

void sb_snakes_make_compass(sb_snakes *game) {
    for (int32_t i = 0; i < COMPASS_POINTS; i++) {
        game->compass[i] = work_out_stride(wrap_heading(i * MAX_TURN));
    }
}

point sb_snakes_stride(const sb_snakes *game, int32_t heading) {
    uint32_t positive = (uint32_t)(heading + FULL_TURN);
    return positive % MAX_TURN == 0 ? game->compass[positive / MAX_TURN % COMPASS_POINTS]
                                    : work_out_stride(heading);
}

static void file_node(sb_snakes *game, int32_t id, int32_t index) {
    int32_t marker = marker_of(game, id, index);
    grid_add(&game->bodies, marker, game->waypoints[marker * STEPS_PER_NODE]);
}

/* A head can touch a node only if their markers are near. So each new marker warns the heads near
 * it, and the others, which are most, skip the search for contact. Returns whether any other snake
 * is near. */
static bool announce_node(sb_snakes *game, int32_t id, int32_t index) {
    enum { NEAR = CONTACT + 2 * MARKER_LAG };
    point at = game->waypoints[marker_of(game, id, index) * STEPS_PER_NODE];
    bool has_company = false;
    grid_scan scan;
    for (grid_start(&scan, &game->bodies, at, NEAR, id); grid_next(&scan);) {
        if (marker_owner(scan.item) != id && distance_squared(scan.at, at) <= squared(NEAR)) {
            game->snakes[marker_owner(scan.item)].wary |= is_head_marker(game, scan.item);
            has_company = true;
        }
    }
    return has_company;
}

static void lift_node(sb_snakes *game, int32_t id, int32_t index) {
    grid_remove(&game->bodies, marker_of(game, id, index));
}

void sb_snakes_file(sb_snakes *game, int32_t id) {
    snake *self = &game->snakes[id];
    self->wary = true;
    self->head = node_at(game, id, 0);
    self->stride = sb_snakes_stride(game, self->heading);
    for (int32_t index = 0; index < self->length; index++) {
        file_node(game, id, index);
    }
}

void sb_snakes_lay(sb_snakes *game, int32_t id, point head, int32_t heading) {
    snake *self = &game->snakes[id];
    self->length = self->path = game->start_length;
    self->steps = (self->length - 1) * STEPS_PER_NODE;
    self->heading = heading;
    point stride = sb_snakes_stride(game, heading);
    for (int32_t number = 0; number <= self->steps; number++) {
        *waypoint(game, id, number) = moved(head, stride, number - self->steps);
    }
    sb_snakes_file(game, id);
}

void sb_snakes_lift(sb_snakes *game, int32_t id) {
    snake *self = &game->snakes[id];
    for (int32_t index = 0; index < self->length; index++) {
        lift_node(game, id, index);
    }
    self->length = self->path = self->steps = self->carried = self->strain = self->hunger = 0;
    self->boosting = self->dying = false;
    self->target = NO_ITEM;
    /* A player's hand stays on the joystick from one life to the next. */
    if (id >= game->players) {
        self->stick = (joystick){0};
    }
}

void sb_snakes_step(sb_snakes *game, int32_t id) {
    snake *self = &game->snakes[id];
    if (self->stick.held && self->stick.heading != self->heading) {
        int32_t turn = wrap_heading(self->stick.heading - self->heading);
        self->heading = wrap_heading(self->heading + sb_clamp(turn, -MAX_TURN, MAX_TURN));
        self->stride = sb_snakes_stride(game, self->heading);
    }
    self->head = moved(self->head, self->stride, 1);
    self->steps = self->steps + 1 == STEP_LIMIT ? STEP_LIMIT / 2 : self->steps + 1;
    *waypoint(game, id, self->steps) = self->head;
    if (self->steps % STEPS_PER_NODE == 0) {
        self->wary = announce_node(game, id, 0);
        file_node(game, id, 0);
        lift_node(game, id, self->length);
        self->path =
            sb_min(self->path + 1, sb_min(self->length + SPARE_PATH, SB_SNAKES_MAX_LENGTH));
    }
}

void sb_snakes_grow(sb_snakes *game, int32_t id) {
    snake *self = &game->snakes[id];
    while (self->carried >= WEIGHT_PER_NODE && self->length < self->path) {
        self->carried -= WEIGHT_PER_NODE;
        (void)announce_node(game, id, self->length);
        file_node(game, id, self->length++);
    }
}

void sb_snakes_pay_for_boost(sb_snakes *game, int32_t id) {
    snake *self = &game->snakes[id];
    if (self->length > game->start_length && ++self->strain == BOOST_TICKS_PER_NODE) {
        self->strain = 0;
        lift_node(game, id, --self->length);
        self->path = sb_min(self->path, self->length + SPARE_PATH);
    }
}

static contest nearest_rival(const sb_snakes *game, int32_t id) {
    enum { SEARCH = CONTACT + MARKER_LAG };
    point head = game->snakes[id].head;
    contest rival = {INT64_MAX, NOBODY};
    grid_scan scan;
    for (grid_start(&scan, &game->bodies, head, SEARCH, id); grid_next(&scan);) {
        int32_t owner = marker_owner(scan.item);
        if (owner != id && distance_squared(scan.at, head) <= squared(SEARCH)) {
            contest_enter(&rival, owner, distance_squared(marker_node(game, scan.item), head));
        }
    }
    return rival;
}

void sb_snakes_test_contact(sb_snakes *game, int32_t id) {
    snake *self = &game->snakes[id];
    point head = self->head;
    contest killer = self->wary ? nearest_rival(game, id) : (contest){INT64_MAX, NOBODY};
    bool touches_snake = killer.nearest <= squared(CONTACT);
    if (touches_snake && killer.winner != NOBODY) {
        game->snakes[killer.winner].kills += game->snakes[killer.winner].kills < INT32_MAX;
    }
    self->dying = touches_snake || abs(head.x) + NODE_RADIUS >= game->half.x ||
                  abs(head.y) + NODE_RADIUS >= game->half.y;
}
