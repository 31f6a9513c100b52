/* Making a crowd, stepping it turn by turn, and reading its agents. */
#include "base/trig.h"
#include "views/crowd/state.h"

#include <assert.h>

/* Last resorts, in turns. */
enum {
    SQUEEZE_AFTER = 15,
    GHOST_AFTER_OPPOSED = 15 * TURNS_PER_SECOND,
    GHOST_AFTER = 60 * TURNS_PER_SECOND
};

#define LEAST_PRESSING_SHARE 0.28F /* Of its speed: an agent that wants less is not pressing. */
#define LEAST_TURNING_SPEED 0.15F
#define SHARPEST_TURN 18.0 /* Degrees in one turn, at which `direction` is 1. */

/* Where an agent will face at the end of this turn. */
static facing next_facing(const agent *self) {
    const sb_vector most = {0.8F, 0.6F}; /* The cosine and sine of the widest swing. */
    float square = sb_dot(self->velocity, self->velocity);
    if (square < LEAST_TURNING_SPEED * LEAST_TURNING_SPEED) {
        return self->facing;
    }
    sb_vector now = {self->facing.x / FACING_UNIT, self->facing.z / FACING_UNIT};
    sb_vector next = sb_vector_scaled(self->velocity, 1 / sqrtf(square));
    if (sb_dot(now, next) < most.x) {
        next = sb_vector_moved(sb_vector_scaled(now, most.x), sb_vector_left(now),
                               sb_cross(now, next) > 0 ? most.z : -most.z);
        next = sb_vector_capped(next, 1);
    }
    return (facing){(int16_t)(next.x * FACING_UNIT), (int16_t)(next.z * FACING_UNIT)};
}

static void count_progress(agent *self, const body *was, float gained) {
    int32_t progress = self->progress + (int32_t)(gained * 1000);
    self->timer = (uint16_t)sb_min(self->timer + 1, UINT16_MAX);
    if (progress >= GAIN_MILLIMETRES) {
        progress = 0;
        self->timer = 0;
        self->ghost = (uint8_t)sb_max(self->ghost - 1, 0);
    }
    self->progress = (int16_t)sb_max(progress, -MAX_LOSS_MILLIMETRES);
    if (self->timer > (was->is_opposed ? GHOST_AFTER_OPPOSED : GHOST_AFTER)) {
        self->ghost = GHOST_GAINS;
    }
}

static void count_pressing(agent *self, const body *was) {
    bool in_vain = was->wanted_speed > LEAST_PRESSING_SHARE * was->speed &&
                   sb_dot(self->velocity, was->course) < was->wanted_speed / 4;
    self->pressing = (uint8_t)sb_clamp(self->pressing + (in_vain ? 1 : -1), 0, MAX_PRESSING);
    self->squeeze = (uint8_t)sb_clamp(self->squeeze + (self->pressing > SQUEEZE_AFTER ? 1 : -1), 0,
                                      MAX_SQUEEZE);
}

static void read_bodies(sb_tile_crowd *crowd) {
    const body_set *bodies = &crowd->bodies;
    for (int32_t i = 0, count = bodies->count; i < count; i++) {
        const body *was = &bodies->items[i];
        agent *self = &crowd->agents[bodies->ids[i]];
        SB_PREFETCH(&crowd->agents[bodies->ids[sb_min(i + PREFETCH_AHEAD, count - 1)]]);
        if (!was->stands) {
            count_progress(
                self, was,
                sb_dot(sb_vector_between(self->position, bodies->positions[i]), was->course));
        }
        self->facing = next_facing(self);
        self->position = bodies->positions[i];
        self->velocity = bodies->velocities[i];
        count_pressing(self, was);
    }
}

static void begin_turn(sb_tile_crowd *crowd) {
    read_bodies(crowd);
    sb_tile_crowd_watch_traffic(crowd);
    sb_tile_crowd_follow_errands(crowd);
    sb_tile_crowd_spawn(crowd);
    sb_tile_crowd_depart(crowd);
    sb_tile_crowd_forget_jams(crowd);
    sb_tile_crowd_embody(crowd);
    sb_tile_crowd_steer(crowd);
}

/* The crowd keeps its own copy of the kinds, which has one even if the request has none. */
static void adopt_kinds(sb_tile_crowd *crowd) {
    sb_tile_crowd_params *params = &crowd->params;
    for (int32_t i = 0; i < kind_count_of(params); i++) {
        sb_tile_crowd_kind kind = kind_at(params, i);
        crowd->kinds[i] = (agent_kind){.name = kind.name,
                                       .speed = (float)sb_decimal_value(kind.speed),
                                       .radius = (float)sb_decimal_value(kind.radius)};
    }
    sb_tile_crowd_assign_kinds(crowd);
}

sb_status sb_tile_crowd_start(const crowd_scene *scene, const sb_tile_crowd_params *params,
                              sb_arena *arena, sb_tile_crowd **out) {
    sb_tile_crowd *crowd = SB_NEW(arena, sb_tile_crowd, 1);
    agent *agents = SB_NEW(arena, agent, params->agents);
    if (crowd == NULL || agents == NULL) {
        return SB_NO_MEMORY;
    }
    crowd->params = *params;
    crowd->scene = *scene;
    crowd->agents = agents;
    adopt_kinds(crowd);
    sb_status status = sb_tile_crowd_open_bookings(crowd, arena);
    status = status == SB_OK ? sb_tile_crowd_open_traffic(crowd, arena) : status;
    status = status == SB_OK ? sb_tile_crowd_open_fields(crowd, arena) : status;
    status = status == SB_OK ? sb_tile_crowd_open_bodies(crowd, arena) : status;
    status = status == SB_OK ? sb_tile_crowd_populate(crowd, arena) : status;
    if (status == SB_OK) {
        /* No one plans before the first turn ends, so a crowd that is only made in order to be
         * restored makes no field. */
        sb_tile_crowd_embody(crowd);
        sb_tile_crowd_steer(crowd);
        *out = crowd;
    }
    return status;
}

void sb_tile_crowd_advance(sb_tile_crowd *crowd, int32_t tick) {
    while (crowd->tick < tick && crowd->tick < SB_MAX_TICK) {
        sb_tile_crowd_move(crowd);
        if (++crowd->tick % TICKS_PER_TURN == 0) {
            begin_turn(crowd);
        }
    }
}

int32_t sb_tile_crowd_tick(const sb_tile_crowd *crowd) { return crowd->tick; }

static sb_activity activity_of(const agent *self) {
    if (!is_present(self)) {
        return SB_ACTIVITY_ABSENT;
    }
    if (is_walking(self)) {
        return SB_ACTIVITY_WALKING;
    }
    return self->phase >= WAITING ? SB_ACTIVITY_WAITING : SB_ACTIVITY_DWELLING;
}

/* The heading swings evenly through the turn. */
static void add_bearing(const sb_tile_crowd *crowd, const agent *self, sb_tile_crowd_agent *out) {
    facing next = next_facing(self);
    double from = sb_atan2(self->facing.x, self->facing.z);
    double swing = sb_atan2(next.x, next.z) - from;
    swing -= 360 * floor(swing / 360 + 0.5);
    double heading = from + swing * (crowd->tick % TICKS_PER_TURN) / TICKS_PER_TURN;
    heading += heading < 0 ? 360 : 0;
    out->heading = heading < 360 ? heading : 0;
    out->direction = sb_clamp_double(swing / SHARPEST_TURN, -1, 1);
}

sb_tile_crowd_agent sb_tile_crowd_agent_at(const sb_tile_crowd *crowd, int32_t id) {
    if (id < 0 || id >= crowd->params.agents) {
        return (sb_tile_crowd_agent){.activity = SB_ACTIVITY_ABSENT, .goal = NONE};
    }
    const agent *self = &crowd->agents[id];
    sb_tile_crowd_agent out = {.activity = activity_of(self),
                               .kind = self->kind,
                               .goal = self->goal,
                               .targets_reached = self->reached};
    if (is_present(self)) {
        const crowd_site *site = &crowd->scene.site;
        sb_vector position = crowd->bodies.positions[crowd->bodies.index_of[id]];
        sb_vector velocity = crowd->bodies.velocities[crowd->bodies.index_of[id]];
        out.x = (double)position.x + site->origin_x;
        out.z = (double)position.z + site->origin_z;
        out.target_x = (double)point_of(self->target).x + site->origin_x;
        out.target_z = (double)point_of(self->target).z + site->origin_z;
        out.speed =
            sb_min_float(sqrtf(sb_dot(velocity, velocity)) / crowd->kinds[self->kind].speed, 1);
        add_bearing(crowd, self, &out);
    }
    return out;
}

int32_t sb_tile_crowd_goal_count(const sb_tile_crowd *crowd) { return crowd->scene.goals.count; }

sb_tile_crowd_goal sb_tile_crowd_goal_at(const sb_tile_crowd *crowd, int32_t index) {
    assert(index >= 0 && index < crowd->scene.goals.count);
    return goal_of(&crowd->scene, index);
}
