/* Crowds: agents that appear one by one, walk to random targets, and jump or dive now and then.
 * They can keep clear of each other and of round obstacles. docs/crowd.md has every rule.
 *
 *     sb_crowd_params params = sb_crowd_defaults();
 *     params.seed = sb_text_of("plaza");
 *     sb_crowd *crowd;
 *     if (sb_crowd_create(&params, &arena, NULL, &crowd) == SB_OK) {
 *         while (playing) {
 *             sb_crowd_step(crowd, fire_is_held);
 *             for (int32_t id = 0; id < sb_crowd_count(crowd); id++) {
 *                 show(sb_crowd_agent_at(crowd, id));
 *             }
 *         }
 *     }
 *
 * Lengths are metres on Unity's ground plane: x right, z forward. A tick is 1/60 s. */
#ifndef SEEDBED_CROWD_H
#define SEEDBED_CROWD_H

#include <seedbed/simulation.h>

SB_BEGIN_DECLS

#define SB_CROWD_MAX_AGENTS 100000
#define SB_CROWD_MAX_FIRE_RANGES 10000
#define SB_CROWD_MAX_OBSTACLES 1000

/* Ticks on which fire is held, both ends included. */
typedef struct sb_crowd_fire {
    int32_t from, to;
} sb_crowd_fire;

typedef struct sb_crowd_obstacle {
    sb_decimal x, z, radius;
} sb_crowd_obstacle;

typedef struct sb_crowd_params {
    sb_text seed;
    int32_t version;
    sb_timeline timeline; /* For the descriptor's outputs only. */
    int32_t agents;
    sb_decimal spawn_interval; /* Seconds. 0 spreads everyone over the field at tick 0. */
    sb_decimal range;          /* Targets lie within this of the origin on both axes. */
    sb_decimal move_speed;     /* Metres a second. */
    sb_decimal turn_rate;      /* Degrees a second. */
    sb_decimal stop_distance;  /* Above move_speed / 4, and above twice the turning radius. */
    SB_LIST_OF(sb_crowd_fire) fire;
    sb_decimal teddy_share; /* The chance of a teddy when fire is not held. */
    bool avoid;             /* Whether agents keep clear of each other. */
    sb_decimal radius;      /* Of an agent's body. */
    SB_LIST_OF(sb_crowd_obstacle) obstacles;
    sb_saving saving; /* For the descriptor's outputs only. */
} sb_crowd_params;

typedef enum sb_crowd_kind { SB_CROWD_DUDE, SB_CROWD_TEDDY } sb_crowd_kind;

typedef struct sb_crowd_agent {
    int32_t id;
    sb_crowd_kind kind;
    float x, z;
    float heading;   /* Unity's yaw: degrees clockwise from +z, from 0 to under 360. */
    float speed;     /* For the animator: 0 to 1. */
    float direction; /* For the animator: -1 (left) to 1 (right). */
    bool jump, dive; /* On this tick. */
    int32_t jumps, dives;
    float target_x, target_z;
    int32_t targets_reached;   /* The first target, where the agent appeared, counts. */
    int32_t targets_abandoned; /* Because other agents or obstacles barred the way. */
} sb_crowd_agent;

typedef struct sb_crowd sb_crowd;

/* Every default, and no seed. */
sb_crowd_params sb_crowd_defaults(void);

/* Checks `params`, and makes the crowd as it is at tick 0. The crowd lives as long
 * as `arena`, borrows nothing from `params`, and never allocates again. `problems` may be NULL. */
SB_MUST_USE sb_status sb_crowd_create(const sb_crowd_params *params, sb_arena *arena,
                                      sb_problems *problems, sb_crowd **out);

/* Steps on to `tick`. Time neither runs backwards nor passes SB_MAX_TICK. */
void sb_crowd_advance(sb_crowd *crowd, int32_t tick);

/* Steps one tick, for a game with a live button: `fire` acts as if the new tick were listed in the
 * parameters' `fire`. */
void sb_crowd_step(sb_crowd *crowd, bool fire);

int32_t sb_crowd_tick(const sb_crowd *crowd);

/* How many agents have appeared. Their ids run from 0. */
int32_t sb_crowd_count(const sb_crowd *crowd);

/* An agent that has not appeared has the id -1, and zeros elsewhere. */
sb_crowd_agent sb_crowd_agent_at(const sb_crowd *crowd, int32_t id);

/* A hash of the whole state: the number that a frame's "hash" shows in hexadecimal. */
uint64_t sb_crowd_hash(const sb_crowd *crowd);

extern const sb_generator sb_crowd_generator;

SB_END_DECLS

#endif
