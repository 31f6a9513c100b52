/* The state of a game, the constants of its rules, and what its parts call in each other. */
#ifndef SEEDBED_SNAKES_GAME_H
#define SEEDBED_SNAKES_GAME_H

#include "base/random.h"
#include "snakes/grid.h"

#include <seedbed/snakes.h>

/* Version 1. Lengths are in millionths of a unit. */
enum {
    STEP_LENGTH = 50000,
    STEPS_PER_NODE = 4,
    NODE_SPACING = STEP_LENGTH * STEPS_PER_NODE,
    NODE_RADIUS = 130000,
    MAX_TURN = 6 * DEGREE,
    SPARE_PATH = 16, /* Nodes' worth of path remembered behind the tail, to grow on. */

    EATING_REACH = 180000,
    WEIGHT_PER_NODE = 4,
    BOOST_TICKS_PER_NODE = 30,
    PELLET_WEIGHT = 1,
    PELLET_MARGIN = UNIT / 2, /* From the wall. */
    REMAINS_WEIGHT = 4,
    NODES_PER_REMAINS = 2,
    REMAINS_TICKS = 10 * SB_TICKS_PER_SECOND,
    MAX_REMAINS = SB_SNAKES_MAX_LENGTH / NODES_PER_REMAINS, /* Of one snake, at one time. */

    FOOD_SIGHT = 2500000, /* Of the AI. */
    RESPAWN_TICKS = 2 * SB_TICKS_PER_SECOND,
};

/* Ring sizes, for one snake. */
enum { MARKERS = GROUP_SIZE, WAYPOINTS = MARKERS * STEPS_PER_NODE };
_Static_assert(MARKERS > SB_SNAKES_MAX_LENGTH, "A step lays a marker before it lifts one");

/* A life may have more steps than 32 bits can count. So here the count goes back to half, which
 * leaves it at the same place in the rings. */
enum { STEP_LIMIT = 1 << 30 };
_Static_assert(STEP_LIMIT / 2 % WAYPOINTS == 0, "Halving the count must move no waypoint");

/* Snakes spawn facing a point of the compass, and the AI turns from one point to another. */
enum { COMPASS_POINTS = FULL_TURN / MAX_TURN };

typedef struct joystick {
    int32_t heading;
    bool boost;
    bool held; /* If not, the snake goes straight on. */
} joystick;

/* Waypoints are numbered from the start of a life, and the head is on number `steps`. Every fourth
 * is a marker, filed in the grid of bodies. Each node is at most three steps past a marker of its
 * own, so a snake of any length moves by filing one marker and lifting another every fourth step.
 */
typedef struct snake {
    int32_t length; /* 0 when dead. */
    int32_t path;   /* The length that its remembered waypoints have room for. */
    int32_t steps;
    int32_t heading;
    point head, stride; /* These follow from the above. */
    joystick stick;
    int32_t target;  /* The food that the AI is after, or NO_ITEM. */
    int32_t hunger;  /* Ticks since the AI last ate. */
    int32_t carried; /* Weight eaten and not yet grown. */
    int32_t strain;  /* Ticks of boost not yet paid for. */
    int32_t died_at;
    int32_t oldest_remains, remains; /* A run of its ring of food slots, with gaps where eaten. */
    int32_t kills, deaths;
    int64_t eaten;
    bool boosting;
    bool wary;  /* False only while its head is out of reach of all others; see body.c. */
    bool dying; /* Only within a tick. */
} snake;

/* The first slots hold the pellets, and then each snake has MAX_REMAINS. */
typedef struct food_slot {
    uint32_t age;   /* How often a pellet has been eaten; the tick at which remains were left. */
    uint8_t weight; /* 0 for an empty slot. */
    uint8_t color;
    int32_t claim; /* Only within a step: its place among the claims plus one, or 0. */
} food_slot;

typedef struct food_claim {
    contest race;
    int32_t slot;
} food_claim;

enum { NAME_WORDS = 48 };

struct sb_snakes {
    sb_seed seed;
    uint64_t fingerprint; /* Of the parameters that shape the world. */
    int32_t count, players, start_length, pellets;
    bool respawn;
    point half;
    const sb_snakes_input *inputs;
    size_t input_count;
    point compass[COMPASS_POINTS]; /* One step towards each point, anticlockwise from +x. */
    uint8_t first_names[NAME_WORDS], last_names[NAME_WORDS], skins[SB_SNAKES_COLORS];
    struct route_map *routes; /* NULL if there is no AI. */

    int32_t tick;
    size_t next_input;
    joystick *steering; /* For each player, what sb_snakes_steer has set for the next tick. */
    snake *snakes;
    point *waypoints;
    grid bodies, food;
    food_slot *slots;
    food_claim *claims;
    int32_t *movers; /* Only within a tick: the ids that one phase deals with. */
};

static inline int32_t food_slots(const sb_snakes *game) {
    return game->pellets + game->count * MAX_REMAINS;
}

/* The slot of a snake's remains, counted from its oldest. */
static inline int32_t remains_slot(const sb_snakes *game, int32_t id, int32_t index) {
    return game->pellets + id * MAX_REMAINS +
           (game->snakes[id].oldest_remains + index) % MAX_REMAINS;
}

static inline point *waypoint(const sb_snakes *game, int32_t id, int32_t number) {
    return &game->waypoints[(size_t)id * WAYPOINTS + (size_t)number % WAYPOINTS];
}

/* The number of the oldest waypoint that a live snake remembers. */
static inline int32_t oldest_waypoint(const snake *self) {
    return (self->steps / STEPS_PER_NODE - (self->path - 1)) * STEPS_PER_NODE;
}

static inline point node_at(const sb_snakes *game, int32_t id, int32_t index) {
    return *waypoint(game, id, game->snakes[id].steps - index * STEPS_PER_NODE);
}

/* No node is farther than this from its marker, with room for the rounding of strides. */
enum { MARKER_LAG = (STEPS_PER_NODE - 1) * (STEP_LENGTH + 1) };

static inline int32_t marker_of(const sb_snakes *game, int32_t id, int32_t index) {
    return id * MARKERS +
           (int32_t)((uint32_t)(game->snakes[id].steps / STEPS_PER_NODE - index) % MARKERS);
}

static inline int32_t marker_owner(int32_t marker) { return group_of(marker); }

static inline bool is_head_marker(const sb_snakes *game, int32_t marker) {
    return marker == marker_of(game, marker_owner(marker), 0);
}

static inline point marker_node(const sb_snakes *game, int32_t marker) {
    return game->waypoints[marker * STEPS_PER_NODE +
                           game->snakes[marker_owner(marker)].steps % STEPS_PER_NODE];
}

/* game.c. Parameters are checked ones, and their inputs are borrowed. */
sb_status sb_snakes_build(const sb_snakes_params *params, sb_arena *arena, sb_snakes **out);
/* An arena with no snake and no food, at tick 0. */
void sb_snakes_clear(sb_snakes *game);
void sb_snakes_restart(sb_snakes *game);
/* Borrows checked inputs, and passes over those for earlier ticks. */
void sb_snakes_set_inputs(sb_snakes *game, const sb_snakes_input *inputs, size_t count);

/* body.c */
void sb_snakes_make_compass(sb_snakes *game);
point sb_snakes_stride(const sb_snakes *game, int32_t heading);
/* Brings a dead snake to life, straight and at the starting length. */
void sb_snakes_lay(sb_snakes *game, int32_t id, point head, int32_t heading);
/* Files a body whose waypoints are in place. It warns nobody, so other heads must be far from it
 * or have been filed since their last step. */
void sb_snakes_file(sb_snakes *game, int32_t id);
void sb_snakes_lift(sb_snakes *game, int32_t id);
void sb_snakes_step(sb_snakes *game, int32_t id);
void sb_snakes_grow(sb_snakes *game, int32_t id);
void sb_snakes_pay_for_boost(sb_snakes *game, int32_t id);
/* Marks a snake as dying if its head touches the wall or another, and credits the kill. */
void sb_snakes_test_contact(sb_snakes *game, int32_t id);

/* food.c */
void sb_snakes_put_remains(sb_snakes *game, int32_t id, int32_t index, point at, int32_t tick);
void sb_snakes_put_pellet(sb_snakes *game, int32_t slot, uint32_t times_eaten);
/* Lets the first `count` movers eat what their heads reach. */
void sb_snakes_feed(sb_snakes *game, int32_t count);
void sb_snakes_leave_remains(sb_snakes *game, int32_t id);
void sb_snakes_expire_remains(sb_snakes *game, int32_t id);

/* spawn.c */
int32_t sb_snakes_capacity(point half, int32_t start_length);
void sb_snakes_spawn_all(sb_snakes *game);
void sb_snakes_respawn(sb_snakes *game);

/* pilot.c. It sets one snake's joystick and target, and reads no other's. */
void sb_snakes_pilot(sb_snakes *game, int32_t id);

/* names.c */
void sb_snakes_deal_looks(sb_snakes *game);
void sb_snakes_name(const sb_snakes *game, int32_t id, char name[SB_SNAKES_NAME_SIZE]);

static inline uint8_t skin_of(const sb_snakes *game, int32_t id) {
    return game->skins[id % SB_SNAKES_COLORS];
}

#endif
