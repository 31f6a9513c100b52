/* The walk: each agent eases toward its target, moves, turns, and rolls for a jump or a dive.
 * Every loop runs over all the lanes of a squad. Spare lanes stand on their targets, and stay. */
#include "crowd/motion.h"

/* An agent near its target has stopped once its speed is under this. */
#define STOPPED 0.01F

/* Progress is coming nearer to the target by this much walking. */
#define PROGRESS_SECONDS 0.25F

SB_INLINE float eased(float value, float goal) { return snapped(value + (goal - value) * EASING); }

SB_INLINE void aim(const squad *restrict agents, course *restrict way) {
    ALL_AT_ONCE
    for (int32_t lane = 0; lane < LANES; lane++) {
        float x = agents->target_x[lane] - agents->x[lane];
        float z = agents->target_z[lane] - agents->z[lane];
        float distance = length_of(x, z);
        way->x[lane] = x / distance;
        way->z[lane] = z / distance;
        way->distance[lane] = distance;
    }
}

/* A hindered agent that has once been near its target stays arrived, however it is jostled. */
SB_INLINE void mark_progress(const sb_crowd *crowd, squad *restrict agents, course *restrict way) {
    float stop_distance = crowd->stop_distance;
    float stride = crowd->move_speed * PROGRESS_SECONDS;
    ALL_AT_ONCE
    for (int32_t lane = 0; lane < LANES; lane++) {
        float distance = way->distance[lane];
        float milestone = agents->milestone[lane];
        int32_t waited = agents->waited[lane] + 1;
        bool arrived = (distance <= stop_distance) | (milestone == 0);
        bool nearer = distance < milestone;
        milestone = nearer ? sb_max_float(distance - stride, stop_distance) : milestone;
        agents->milestone[lane] = arrived ? 0 : milestone;
        agents->waited[lane] = (arrived | nearer) ? 0 : waited;
        way->distance[lane] = arrived ? 0 : distance;
    }
}

SB_INLINE void stride_on(const sb_crowd *crowd, squad *restrict agents, const course *restrict way,
                         bool hindered) {
    float stop_distance = crowd->stop_distance;
    float move_speed = crowd->move_speed;
    float turn_steps = crowd->turn_steps;
    ALL_AT_ONCE
    for (int32_t lane = 0; lane < LANES; lane++) {
        ground_vector facing = facing_of(agents->heading[lane]);
        float ahead = facing.x * way->x[lane] + facing.z * way->z[lane];
        float right = facing.z * way->x[lane] - facing.x * way->z[lane];
        float hard_turn = right > 0 ? 1.0F : -1.0F;
        float turn = ahead > 0 ? sb_max_float(sb_min_float(right, 1), -1) : hard_turn;
        bool far = way->distance[lane] > stop_distance;
        float speed = eased(agents->speed[lane], far ? 1 : 0);
        float direction = eased(agents->direction[lane], far ? turn : 0);

        ground_vector velocity = {facing.x * (move_speed * speed), facing.z * (move_speed * speed)};
        if (hindered) {
            velocity.x += agents->dodge_x[lane];
            velocity.z += agents->dodge_z[lane];
            agents->velocity_x[lane] = velocity.x;
            agents->velocity_z[lane] = velocity.z;
            agents->from_x[lane] = agents->x[lane];
            agents->from_z[lane] = agents->z[lane];
        }
        agents->x[lane] += velocity.x * TICK_SECONDS;
        agents->z[lane] += velocity.z * TICK_SECONDS;
        agents->heading[lane] += (uint32_t)(int32_t)(turn_steps * speed * direction);
        agents->speed[lane] = speed;
        agents->direction[lane] = direction;
    }
}

SB_INLINE void roll(squad *agents, int32_t tick) {
    ALL_AT_ONCE
    for (int32_t lane = 0; lane < LANES; lane++) {
        uint32_t bits = roll_of(agents, lane, tick);
        agents->jumps[lane] += is_jump(bits);
        agents->dives[lane] += is_dive(bits);
    }
}

SB_INLINE bool has_stopped(const sb_crowd *crowd, const squad *agents, const course *way,
                           int32_t lane) {
    return (way->distance[lane] <= crowd->stop_distance) & (agents->speed[lane] < STOPPED);
}

SB_INLINE void renew_targets(const sb_crowd *crowd, int32_t index, const course *way,
                             bool hindered) {
    squad *agents = &crowd->squads[index];
    int32_t used = lanes_in_use(crowd, index);
    int32_t due = 0;
    ALL_AT_ONCE
    for (int32_t lane = 0; lane < LANES; lane++) {
        bool tired = hindered & (agents->waited[lane] >= crowd->patience);
        due += (lane < used) & (has_stopped(crowd, agents, way, lane) | tired);
    }
    for (int32_t lane = 0; due > 0; lane++) {
        bool stopped = has_stopped(crowd, agents, way, lane);
        if (stopped || (hindered && agents->waited[lane] >= crowd->patience)) {
            agents->reached[lane] += stopped;
            agents->abandoned[lane] += !stopped;
            sb_crowd_draw_target(crowd, index * LANES + lane);
            due--;
        }
    }
}

/* `hindered` is a constant at each call, so a plain crowd pays nothing for the other kind. */
SB_INLINE void walk_squads(sb_crowd *crowd, bool hindered) {
    for (int32_t index = 0; index < squads_for(crowd->count); index++) {
        squad *agents = &crowd->squads[index];
        course way;
        aim(agents, &way);
        if (hindered) {
            mark_progress(crowd, agents, &way);
            sb_crowd_steer_round(crowd, index, &way);
        }
        stride_on(crowd, agents, &way, hindered);
        roll(agents, crowd->tick);
        renew_targets(crowd, index, &way, hindered);
    }
}

SB_VECTORISED static void sb_crowd_walk_freely(sb_crowd *crowd) { walk_squads(crowd, false); }

SB_VECTORISED static void sb_crowd_walk_hindered(sb_crowd *crowd) { walk_squads(crowd, true); }

void sb_crowd_walk(sb_crowd *crowd) {
    if (crowd->hindered) {
        sb_crowd_walk_hindered(crowd);
    } else {
        sb_crowd_walk_freely(crowd);
    }
}
