/* A walking crowd's state, and the parts that step it.
 *
 * Time passes in turns of six ticks. A turn has three stages:
 *
 *   1. Planning changes the `agents`, the bookings and the traffic. These are the lasting state.
 *   2. Steering makes a `body` of each agent, and decides how it wants to move and whom it may
 * touch.
 *   3. On each tick the bodies move. The next turn's planning starts by reading them back.
 *
 * Stages 2 and 3 depend on the lasting state alone. So only that is saved, and a restored crowd
 * repeats them for the ticks that have passed of its turn. */
#ifndef SEEDBED_VIEWS_CROWD_STATE_H
#define SEEDBED_VIEWS_CROWD_STATE_H

#include "kit/flow_field.h"
#include "views/crowd/scene.h"

enum { TICKS_PER_TURN = 6, TURNS_PER_SECOND = SB_TICKS_PER_SECOND / TICKS_PER_TURN };
#define TICK_SECONDS (1.0F / SB_TICKS_PER_SECOND)
#define TURN_SECONDS (1.0F / TURNS_PER_SECOND)

/* No body is pushed along faster than this many times its walking speed. */
#define TOP_SPEED 1.25F
/* Bodies keep this much farther from walls than they must, which is more than rounding takes. */
#define WALL_SKIN 0.001F
/* More than any body's radius, and less than half a cell. */
#define WIDEST_HALF 0.49F

/* The nanoseconds of one agent's tick in a crush, and of one cell of a field. */
enum { STEP_WORK = 330, MARCH_WORK_PER_OPEN_CELL = 35 };

/* Loops that jump about in memory ask for it this many items early. */
enum { PREFETCH_AHEAD = 8 };

/* A point in eighths of a cell. */
typedef struct spot {
    uint16_t x, z;
} spot;
enum { SPOTS_PER_CELL = 8 };

/* A direction, of length FACING_UNIT. */
typedef struct facing {
    int16_t x, z;
} facing;
#define FACING_UNIT 32000.0F

typedef enum agent_phase {
    ABSENT,   /* It appears when it is due, the timer has ended, and there is room. */
    GONE,     /* For good. */
    STAYING,  /* For good, as it has nowhere to go. */
    DWELLING, /* When the timer ends, it picks a goal. */
    WAITING,  /* When the timer ends, it tries to book its way. */
    BOOKED,   /* When the timer ends, it sets off. */
    WALKING,  /* Down its goal's field. */
    ARRIVING  /* Straight to its target. */
} agent_phase;

enum {
    STALLED_TURNS = 2 * TURNS_PER_SECOND, /* Without a gain. */
    MAX_PRESSING = 25,
    MAX_SQUEEZE = 20,
    GHOST_GAINS = 2,
    MAX_POSTPONEMENTS = 3,
    GAIN_MILLIMETRES = 500,
    MAX_LOSS_MILLIMETRES = 2000
};

typedef struct agent {
    sb_vector position, velocity;
    facing facing;
    spot target;
    spot aim;      /* Where it walks now. */
    int32_t mouth; /* Of the narrow that it is about to enter, or has entered by. Otherwise 0. */
    int32_t reached;
    uint16_t timer;   /* In turns: left to stand, or since a walker last gained half a metre. */
    int16_t progress; /* Millimetres towards that gain. */
    int16_t goal;     /* Or NONE. */
    uint8_t phase;
    uint8_t pressing;      /* Rises on each turn that it presses in vain, and falls on others. */
    uint8_t squeeze;       /* How many steps it has shrunk. */
    uint8_t ghost;         /* Gains that it must make before it is solid again. */
    uint8_t postponements; /* Of this departure. */
    uint8_t kind;          /* Follows from the id, so it is not saved. */
} agent;

typedef struct agent_kind {
    sb_text name;
    float speed, radius;
    uint32_t load; /* What it takes of a narrow's booking. */
} agent_kind;

/* An agent as its neighbours see it during one turn. */
typedef struct body {
    sb_vector course; /* A unit vector to its aim. Zero if it stands. */
    float speed, radius;
    float pace;    /* Its speed, or 0 if it stands. */
    float size;    /* The share of its radius that other streams meet. */
    float to_stop; /* The distance to where it means to halt. */
    int32_t mouth;
    float to_mouth; /* The squared distance, or -1 inside the narrow. */
    int32_t square;
    bool stands, is_stalled, is_ghost, is_near_wall;
    bool is_tight; /* In a narrow, or at its mouth. */
    /* Steering's findings, which the next turn's planning reads. */
    bool is_opposed;
    float wanted_speed;
} body;

/* Two bodies that may touch during this turn, and how near their centres may come. */
typedef struct contact {
    int32_t a, b;
    float distance;
} contact;
enum { CONTACTS_PER_BODY = 6 };

/* Bodies are sorted by the square of ground that they are in, so that neighbours lie together. */
typedef struct body_set {
    int32_t count, contact_count, near_wall_count;
    body *items;
    int32_t *ids;
    sb_vector *positions, *velocities, *wishes;
    sb_vector *starts; /* Where they were before this tick. */
    float *longest_steps;
    contact *contacts;
    int32_t *near_walls; /* Indices. */
    int32_t *index_of;   /* For each id that is present. */

    /* Working space. */
    int32_t *overlapping;
    struct squad *squad;

    float sight;           /* The side of a square. */
    int32_t columns, rows; /* Powers of two. A floor with more squares is folded to fit. */
    int32_t *square_of;    /* For each id that is present. */
    int32_t *first_in;     /* For each square, the index of its first body. */
} body_set;

/* For each mouth, how much has been booked to enter by it and to leave by it, in each period of a
 * ring. Where a narrow branches, the two differ. */
enum { PERIOD_TURNS = 4 * TURNS_PER_SECOND, PERIODS = 128, LOADS_PER_WORD = 4 };
typedef enum mouth_use { ENTERING, LEAVING, MOUTH_USES } mouth_use;
enum { COLUMN_WORDS = MOUTH_USES * PERIODS / LOADS_PER_WORD };
typedef struct booking_table {
    int32_t columns; /* Mouths share columns if there are more of them than this. */
    uint32_t *loads;
    uint32_t *busy_until; /* The first period in which no booked agent is still inside, or 0. */
    int32_t credit;       /* Work that may still be spent on departures. */
    int32_t next_id;      /* Whose departure is looked at first. */
} booking_table;

/* Where walkers lose time, in blocks of four by four cells. */
enum { BLOCK_SIDE = 4, TOLL_SHIFT = 16, LEAST_TOLL_TURNS = 10 * TURNS_PER_SECOND };
/* Tolls change so seldom that no more cells than this are marched, for each agent and turn. */
enum { MARCHED_PER_TURN = 4 };
typedef struct traffic_map {
    int32_t columns, count;
    uint32_t *blocks; /* The low half is the time lost of late. The high half is the toll. */
    uint8_t *jammed;  /* Walkers that have stalled face to face. Zero between turns. */
    int64_t toll_turns;
} traffic_map;

/* Each goal's field, made from the tolls when it is first needed. */
typedef struct field_set {
    uint8_t *slopes, *costs;
    bool is_made[SB_TILE_CROWD_MAX_PLACES];
    bool has_costs;
    sb_marcher marcher;
} field_set;

struct sb_tile_crowd {
    sb_tile_crowd_params params; /* The items of its lists are read only while it is made. */
    crowd_scene scene;
    agent_kind kinds[SB_TILE_CROWD_MAX_KINDS];
    int32_t tick;
    agent *agents;
    booking_table bookings;
    traffic_map traffic;
    field_set fields;
    body_set bodies;
    bool *is_taken; /* For each cell, whether a body touches it. False between turns. */
};

SB_INLINE const sb_walk_grid *grid_of(const sb_tile_crowd *crowd) {
    return &crowd->scene.site.grid;
}
SB_INLINE int32_t turn_of(const sb_tile_crowd *crowd) { return crowd->tick / TICKS_PER_TURN; }
SB_INLINE bool is_present(const agent *self) { return self->phase > GONE; }
SB_INLINE bool is_walking(const agent *self) { return self->phase >= WALKING; }

SB_INLINE sb_vector point_of(spot at) {
    return (sb_vector){at.x * (1.0F / SPOTS_PER_CELL), at.z * (1.0F / SPOTS_PER_CELL)};
}

SB_INLINE spot spot_at(sb_vector point) {
    return (spot){(uint16_t)(point.x * SPOTS_PER_CELL), (uint16_t)(point.z * SPOTS_PER_CELL)};
}

SB_INLINE int32_t block_at(const traffic_map *traffic, int32_t x, int32_t z) {
    return (int32_t)((uint32_t)z / BLOCK_SIDE) * traffic->columns +
           (int32_t)((uint32_t)x / BLOCK_SIDE);
}

/* An agent's draws of one kind, for the `index`th time. */
SB_INLINE sb_random agent_stream(const sb_tile_crowd *crowd, int32_t id, const char *name,
                                 int32_t index) {
    return sb_stream(crowd->scene.seed, name, (uint64_t)id << 32 | (uint32_t)index);
}

/* crowd.c */
SB_MUST_USE sb_status sb_tile_crowd_start(const crowd_scene *scene,
                                          const sb_tile_crowd_params *params, sb_arena *arena,
                                          sb_tile_crowd **out);

/* spawning.c */
void sb_tile_crowd_assign_kinds(sb_tile_crowd *crowd);
SB_MUST_USE sb_status sb_tile_crowd_populate(sb_tile_crowd *crowd, sb_arena *arena);
void sb_tile_crowd_spawn(sb_tile_crowd *crowd);
/* How many agents are due by the start of `turn`. */
int32_t sb_tile_crowd_due(const sb_tile_crowd_params *params, int32_t turn);
/* A weighted draw among the places for `kind` in `region` (0 for any) other than `except`. NONE if
 * there are none. */
int32_t sb_tile_crowd_draw_place(place_list places, int32_t kind, int32_t region, int32_t except,
                                 sb_random *random);

/* errands.c */
void sb_tile_crowd_pick_goal(sb_tile_crowd *crowd, int32_t id);
void sb_tile_crowd_follow_errands(sb_tile_crowd *crowd);

/* booking.c */
int32_t sb_tile_crowd_booking_columns(double mouths, int32_t agents);
int32_t sb_tile_crowd_most_credit(int32_t agents);
SB_MUST_USE sb_status sb_tile_crowd_open_bookings(sb_tile_crowd *crowd, sb_arena *arena);
void sb_tile_crowd_depart(sb_tile_crowd *crowd);

/* traffic.c */
SB_MUST_USE sb_status sb_tile_crowd_open_traffic(sb_tile_crowd *crowd, sb_arena *arena);
/* Counts the time that the bodies lost in the turn that has ended, and sets tolls when due. */
void sb_tile_crowd_watch_traffic(sb_tile_crowd *crowd);
void sb_tile_crowd_forget_jams(sb_tile_crowd *crowd);

/* fields.c */
SB_MUST_USE sb_status sb_tile_crowd_open_fields(sb_tile_crowd *crowd, sb_arena *arena);
void sb_tile_crowd_forget_fields(sb_tile_crowd *crowd);
const uint8_t *sb_tile_crowd_field(sb_tile_crowd *crowd, int32_t goal);

/* routes.c */
void sb_tile_crowd_route(sb_tile_crowd *crowd, agent *self);
void sb_tile_crowd_prefetch_route(const sb_tile_crowd *crowd, const agent *self);

/* bodies.c */
SB_MUST_USE sb_status sb_tile_crowd_open_bodies(sb_tile_crowd *crowd, sb_arena *arena);
void sb_tile_crowd_embody(sb_tile_crowd *crowd);

/* motion.c */
void sb_tile_crowd_move(sb_tile_crowd *crowd);

/* steering.c */
void sb_tile_crowd_steer(sb_tile_crowd *crowd);

/* saving.c */
size_t sb_tile_crowd_largest_save_on(int32_t agents, double mouths, double blocks);

#endif
