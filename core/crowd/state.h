/* A crowd's state, and what its files ask of each other. */
#ifndef SEEDBED_CROWD_STATE_H
#define SEEDBED_CROWD_STATE_H

#include "base/order.h"
#include "base/random.h"
#include "base/vector.h"

#include <seedbed/crowd.h>

#include <math.h>

/* Agents are stored and stepped in squads, one agent to each lane of the widest vector. */
enum { LANES = 16 };

/* Stands before a loop over lanes. Compilers would unroll so short a loop, and then fail to see
 * that it is one vector operation. */
#ifdef __clang__
#define ALL_AT_ONCE _Pragma("clang loop unroll(disable)")
#elif defined(__GNUC__)
#define ALL_AT_ONCE _Pragma("GCC unroll 1")
#else
#define ALL_AT_ONCE
#endif

#define TICK_SECONDS (1.0F / SB_TICKS_PER_SECOND)

/* Headings count 2^32 steps to the turn, so they wrap by themselves and never lose precision. */
#define HEADING_STEPS_PER_DEGREE (0x1p32 / 360)

/* Added under square roots and to divisors, so that nothing is ever divided by zero. */
#define TINY 1e-12F

/* A target or a starting place is drawn at most this often in search of free ground. */
enum { PLACE_DRAWS = 16 };

/* Rounds of pushing apart that a crowd with `avoid` gets when it is spread over the field. */
enum { SEPARATING_ROUNDS = 8 };

typedef struct ground_vector {
    float x, z;
} ground_vector;

typedef struct squad {
    /* Saved. */
    float x[LANES], z[LANES];
    float target_x[LANES], target_z[LANES];
    float speed[LANES], direction[LANES];
    uint32_t heading[LANES];
    int32_t jumps[LANES], dives[LANES];
    int32_t reached[LANES], abandoned[LANES];
    int32_t kind[LANES];

    /* Saved too, but these change only in a hindered crowd. */
    float dodge_x[LANES], dodge_z[LANES]; /* A velocity on top of the walk. */
    float milestone[LANES]; /* A target nearer than this is progress. 0 once it has been near. */
    int32_t waited[LANES];  /* Ticks since the last progress. */

    /* Given by the seed: the key of each agent's rolls. */
    uint32_t roll_low[LANES], roll_high[LANES];

    /* Within one tick of a hindered crowd: where each agent stood, and how it is moving. */
    float from_x[LANES], from_z[LANES];
    float velocity_x[LANES], velocity_z[LANES];
} squad;

/* Where the agents of a squad want to walk. */
typedef struct course {
    float x[LANES], z[LANES]; /* A unit vector. */
    float distance[LANES];    /* To the target. */
} course;

typedef struct obstacle {
    float x, z;
    float solid;          /* No agent's centre is nearer than this. */
    float berth;          /* Agents steer to pass at this distance. */
    int32_t barrier;      /* Shared by obstacles with no room between them. */
    ground_vector middle; /* Of that barrier. */
} obstacle;

struct sb_crowd {
    sb_crowd_params params; /* Checked. The seed text may be gone. */
    sb_seed seed;
    float range, move_speed, stop_distance, radius;
    float turn_steps; /* Of heading, in a tick at full speed and direction. */
    bool hindered;    /* By other agents or by obstacles. */
    int32_t patience; /* The ticks that a hindered agent goes without progress. */

    obstacle *obstacles;
    int32_t obstacle_count;
    float look_ahead;   /* For obstacles, in metres. */
    ground_vector gate; /* Where agents appear: the origin, unless an obstacle covers it. */

    struct lineup *lineup; /* NULL without `avoid`. */

    int32_t tick;
    int32_t count; /* Agents that have appeared. */
    squad *squads;
};

SB_INLINE float length_of(float x, float z) { return sqrtf(x * x + z * z + TINY); }

/* A damped value would decay into denormal numbers, which are slow, and which a game's
 * flush-to-zero mode would change. So it snaps to zero long before. */
SB_INLINE float snapped(float value) { return fabsf(value) < 0x1p-20F ? 0 : value; }

SB_INLINE ground_vector limited(ground_vector vector, float limit) {
    float scale = sb_min_float(limit / length_of(vector.x, vector.z), 1);
    return (ground_vector){vector.x * scale, vector.z * scale};
}

SB_INLINE void set_dodge(squad *agents, int32_t lane, ground_vector dodge, float move_speed) {
    dodge = limited(dodge, move_speed);
    agents->dodge_x[lane] = snapped(dodge.x);
    agents->dodge_z[lane] = snapped(dodge.z);
}

static inline bool is_hindered(const sb_crowd_params *params) {
    return params->avoid || params->obstacles.count > 0;
}

static inline int32_t squads_for(int32_t agents) { return (agents + LANES - 1) / LANES; }

/* How many lanes of the squad at `index` hold an agent. */
static inline int32_t lanes_in_use(const sb_crowd *crowd, int32_t index) {
    int32_t left = crowd->count - index * LANES;
    return left < LANES ? left : LANES;
}

/* In metres, at full speed and direction. */
double sb_crowd_turning_radius(const sb_crowd_params *params);

/* check.c: as in sb_generator. */
sb_status sb_crowd_check(void *unchecked, sb_format format, sb_context *context);

/* crowd.c: the crowd at tick 0, from checked parameters. */
sb_status sb_crowd_start(const sb_crowd_params *params, sb_arena *arena, sb_crowd **out);

/* spawning.c */
int32_t sb_crowd_count_at(const sb_crowd_params *params, int64_t tick);
/* Past SB_MAX_TICK for an agent that never appears. */
int64_t sb_crowd_spawn_tick(const sb_crowd_params *params, int32_t id);
/* Adds the agents that are due. `fire` is a live button, beside the listed ranges. */
void sb_crowd_spawn(sb_crowd *crowd, bool fire);
void sb_crowd_draw_target(const sb_crowd *crowd, int32_t id);

/* walking.c: moves every agent through the tick that has just begun. */
void sb_crowd_walk(sb_crowd *crowd);

/* avoidance.c: pushes apart the agents that touch, and makes the others dodge. */
void sb_crowd_avoid(sb_crowd *crowd);

/* obstacles.c */
sb_status sb_crowd_lay_obstacles(sb_crowd *crowd, sb_arena *arena);
bool sb_crowd_is_free(const sb_crowd *crowd, ground_vector place);
void sb_crowd_steer_round(const sb_crowd *crowd, int32_t index, course *way);
void sb_crowd_keep_out(sb_crowd *crowd);

/* saving.c: as in sb_simulation. */
size_t sb_crowd_save(const void *state, uint8_t *bytes, size_t capacity);
size_t sb_crowd_largest_save(const void *checked);
bool sb_crowd_restore(void *state, int32_t tick, const uint8_t *bytes, size_t size);

/* picture.c */
sb_status sb_crowd_draw(const sb_crowd *crowd, sb_arena *arena, sb_image *out);
sb_cost sb_crowd_picture_cost(const sb_crowd_params *params);

/* cost.c */
sb_cost sb_crowd_estimate(const void *checked, sb_format format);
int32_t sb_crowd_checkpoint_interval(const void *checked);

#endif
