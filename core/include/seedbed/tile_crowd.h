/* Crowds that find their way on a floor of tiles: the view "/crowd" of any generator that has
 * <seedbed/tiles.h>. docs/walking.md is the guide, and docs/rules/walking.md has every rule.
 *
 *     sb_dungeon_params floor = sb_dungeon_defaults();
 *     floor.seed = sb_text_of("alpha");
 *     sb_tile_crowd_params params = sb_tile_crowd_defaults();
 *     sb_tile_crowd *crowd;
 *     sb_status status =
 *         sb_tile_crowd_create(&sb_dungeon_generator, &floor, &params, &context, &crowd);
 *     while (status == SB_OK && playing) {
 *         sb_tile_crowd_advance(crowd, sb_tile_crowd_tick(crowd) + 1);
 *         for (int32_t id = 0; id < params.agents; id++) {
 *             show(sb_tile_crowd_agent_at(crowd, id));
 *         }
 *     }
 *
 * Lengths are metres. Tile (x, y) reaches from x to x + 1, and from z = y to y + 1. */
#ifndef SEEDBED_TILE_CROWD_H
#define SEEDBED_TILE_CROWD_H

#include <seedbed/simulation.h>

SB_BEGIN_DECLS

#define SB_TILE_CROWD_MAX_AGENTS 100000
#define SB_TILE_CROWD_MAX_KINDS 16
#define SB_TILE_CROWD_MAX_PLACES 256 /* Of spawns, and of goals. */

typedef struct sb_tile_crowd_kind {
    sb_text name;
    sb_decimal share;         /* Of the agents, in proportion to the other kinds' shares. */
    sb_decimal speed, radius; /* 0 stands for the crowd's `move_speed` or `radius`. */
} sb_tile_crowd_kind;

/* A spawn or a goal. */
typedef struct sb_tile_crowd_place {
    /* Either everything on the floor that has this kind or name, */
    sb_text mark;
    /* or `width` by `depth` tiles, of which the bottom left one holds the point (x, z). */
    sb_decimal x, z;
    int32_t width, depth;

    sb_decimal weight;
    sb_text kind; /* The only kind of agent that uses it. Empty for all. */

    /* For goals only. */
    sb_text name;
    sb_decimal dwell; /* Mean seconds. A negative value stands for the crowd's `dwell`. */
    sb_decimal leave; /* The chance that an agent leaves the floor after dwelling here. */
} sb_tile_crowd_place;

typedef enum sb_shut_doors {
    SB_SHUT_NONE,
    SB_SHUT_LOCKED,
    SB_SHUT_SECRET,
    SB_SHUT_BOTH
} sb_shut_doors;

typedef struct sb_tile_crowd_params {
    int32_t view_version;
    sb_text variant;      /* Changes the crowd's draws, and leaves the floor as it is. */
    sb_timeline timeline; /* For the descriptor's outputs only, */
    sb_saving saving;     /* as is this. */
    int32_t agents;
    sb_decimal spawn_interval; /* Seconds. With 0, everyone appears at tick 0. */
    bool respawn;              /* Whether an agent that has left appears again. */
    sb_decimal move_speed;     /* Metres a second. */
    sb_decimal radius;
    sb_decimal dwell; /* Mean seconds at a goal. */
    sb_shut_doors shut;
    SB_LIST_OF(sb_tile_crowd_kind) kinds;
    SB_LIST_OF(sb_tile_crowd_place) spawns;
    SB_LIST_OF(sb_tile_crowd_place) goals;
} sb_tile_crowd_params;

typedef enum sb_activity {
    SB_ACTIVITY_ABSENT, /* It has not appeared yet, or has left. */
    SB_ACTIVITY_DWELLING,
    SB_ACTIVITY_WAITING, /* It has a goal, and stands until there is room on the way. */
    SB_ACTIVITY_WALKING
} sb_activity;

/* Of an absent agent, only `kind` and `targets_reached` mean anything. */
typedef struct sb_tile_crowd_agent {
    sb_activity activity;
    int32_t kind; /* An index into `kinds`, or 0 if there are none. */
    double x, z;
    double heading;   /* Unity's yaw: degrees clockwise from +z, from 0 to under 360. */
    double speed;     /* For the animator: 0 to 1. */
    double direction; /* For the animator: -1 (left) to 1 (right). */
    int32_t goal;     /* For sb_tile_crowd_goal_at, or -1 before its first. */
    double target_x, target_z;
    int32_t targets_reached;
} sb_tile_crowd_agent;

/* A goal as it turned out on one floor. */
typedef struct sb_tile_crowd_goal {
    int32_t source; /* An index into `goals`, or -1 if it is not from there. */
    sb_text name;
    int32_t x, z, width, depth; /* In tiles. */
} sb_tile_crowd_goal;

typedef struct sb_tile_crowd sb_tile_crowd;

sb_tile_crowd_params sb_tile_crowd_defaults(void);

/* The defaults of a list's item: one tile at the origin, of weight 1, which no agent leaves. */
sb_tile_crowd_place sb_tile_crowd_default_place(void);

/* Checks both sets of parameters, builds the floor of `generator`, and makes the crowd as it is at
 * tick 0. The crowd lives as long as the context's arena and any text in the parameters, and never
 * allocates again. The context's problems say why a crowd was refused. */
SB_MUST_USE sb_status sb_tile_crowd_create(const sb_generator *generator, const void *floor_params,
                                           const sb_tile_crowd_params *params, sb_context *context,
                                           sb_tile_crowd **out);

/* Steps on to `tick`. Time neither runs backwards nor passes SB_MAX_TICK. */
void sb_tile_crowd_advance(sb_tile_crowd *crowd, int32_t tick);

int32_t sb_tile_crowd_tick(const sb_tile_crowd *crowd);

/* Ids run from 0 to under `agents`. Any other is absent. */
sb_tile_crowd_agent sb_tile_crowd_agent_at(const sb_tile_crowd *crowd, int32_t id);

int32_t sb_tile_crowd_goal_count(const sb_tile_crowd *crowd);
/* `index` is from 0 to under that count. */
sb_tile_crowd_goal sb_tile_crowd_goal_at(const sb_tile_crowd *crowd, int32_t index);

/* A hash of the whole state: the number that a frame's "hash" shows in hexadecimal. */
uint64_t sb_tile_crowd_hash(const sb_tile_crowd *crowd);

extern const sb_generator sb_dungeon_crowd_generator;
extern const sb_generator sb_level_crowd_generator;
extern const sb_generator sb_map_crowd_generator;

SB_END_DECLS

#endif
