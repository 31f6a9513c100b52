/* One tick of the bodies: each takes its step, touching pairs are pushed apart, and walls have the
 * last word. */
#include "views/crowd/state.h"

#define EASING (TICK_SECONDS / 0.12F)

/* Sliding round a corner can lengthen a step a little. One that grows by more is not taken. */
#define STEP_TOLERANCE 1.02F

enum { SEPARATING_PASSES = 2 };

SB_VECTORISED static void begin_crowd_steps(int32_t count, const sb_vector *restrict wishes,
                                            sb_vector *restrict velocities,
                                            sb_vector *restrict starts,
                                            sb_vector *restrict positions) {
    for (int32_t i = 0; i < count; i++) {
        sb_vector start = {positions[i].x, positions[i].z};
        sb_vector velocity =
            sb_vector_moved(velocities[i], sb_vector_between(velocities[i], wishes[i]), EASING);
        sb_vector_store(&velocities[i], velocity);
        sb_vector_store(&starts[i], start);
        sb_vector_store(&positions[i], sb_vector_moved(start, velocity, TICK_SECONDS));
    }
}

/* By the walls of the cell where the body began the tick, so that no push takes it through one. */
SB_INLINE sb_vector clear_of_walls(const sb_walk_grid *grid, const body_set *bodies, int32_t index,
                                   sb_vector position) {
    sb_vector start = bodies->starts[index];
    return sb_clear_of_walls(position, bodies->items[index].radius + WALL_SKIN,
                             sb_centre_of_cell_at(start), grid->walls[sb_cell_at(grid, start)]);
}

SB_INLINE void push(const sb_walk_grid *grid, body_set *bodies, int32_t index, sb_vector span,
                    float share) {
    sb_vector pushed = sb_vector_moved(bodies->positions[index], span, share);
    bodies->positions[index] =
        bodies->items[index].is_near_wall ? clear_of_walls(grid, bodies, index, pushed) : pushed;
}

/* Each of the pair gives way by half of their overlap. */
SB_INLINE void separate(const sb_walk_grid *grid, body_set *bodies, contact pair) {
    sb_vector span = sb_vector_between(bodies->positions[pair.a], bodies->positions[pair.b]);
    span.x = sb_dot(span, span) > 0 ? span.x : 1e-3F;
    float distance = sqrtf(sb_dot(span, span)) + 1e-6F;
    float most = sb_max_float(bodies->longest_steps[pair.a], bodies->longest_steps[pair.b]);
    float share = sb_clamp_float(pair.distance - distance, 0, most) / (2 * distance);
    push(grid, bodies, pair.a, span, -share);
    push(grid, bodies, pair.b, span, share);
}

/* A pass first lists the pairs that overlap, which takes no branch, and then pushes those. */
static void separate_all(const sb_walk_grid *grid, body_set *bodies) {
    const sb_vector *positions = bodies->positions;
    int32_t *restrict overlapping = bodies->overlapping;
    int32_t count = 1;
    for (int32_t pass = 0; pass < SEPARATING_PASSES && count > 0; pass++) {
        count = 0;
        for (int32_t i = 0, contacts = bodies->contact_count; i < contacts; i++) {
            contact pair = bodies->contacts[i];
            overlapping[count] = i;
            count += sb_distance_squared(positions[pair.a], positions[pair.b]) <
                     pair.distance * pair.distance;
        }
        for (int32_t i = 0; i < count; i++) {
            separate(grid, bodies, bodies->contacts[overlapping[i]]);
        }
    }
}

SB_VECTORISED static void cap_crowd_steps(int32_t count, const float *restrict longest_steps,
                                          const sb_vector *restrict starts,
                                          sb_vector *restrict positions) {
    for (int32_t i = 0; i < count; i++) {
        sb_vector step =
            sb_vector_capped(sb_vector_between(starts[i], positions[i]), longest_steps[i]);
        sb_vector_store(&positions[i], sb_vector_moved(starts[i], step, 1));
    }
}

static void meet_walls(const sb_walk_grid *grid, body_set *bodies) {
    for (int32_t i = 0; i < bodies->near_wall_count; i++) {
        int32_t index = bodies->near_walls[i];
        sb_vector start = bodies->starts[index];
        sb_vector end = clear_of_walls(grid, bodies, index, bodies->positions[index]);
        float longest = STEP_TOLERANCE * bodies->longest_steps[index];
        bodies->positions[index] =
            sb_distance_squared(start, end) > longest * longest ? start : end;
    }
}

/* A body that was held back loses that speed, but one that was pushed along gains none. */
SB_VECTORISED static void end_crowd_steps(int32_t count, const sb_vector *restrict starts,
                                          const sb_vector *restrict positions,
                                          sb_vector *restrict velocities) {
    for (int32_t i = 0; i < count; i++) {
        sb_vector made =
            sb_vector_scaled(sb_vector_between(starts[i], positions[i]), SB_TICKS_PER_SECOND);
        sb_vector meant = {velocities[i].x, velocities[i].z};
        bool was_held = sb_dot(made, made) < sb_dot(meant, meant);
        velocities[i].x = was_held ? made.x : meant.x;
        velocities[i].z = was_held ? made.z : meant.z;
    }
}

void sb_tile_crowd_move(sb_tile_crowd *crowd) {
    body_set *bodies = &crowd->bodies;
    begin_crowd_steps(bodies->count, bodies->wishes, bodies->velocities, bodies->starts,
                      bodies->positions);
    separate_all(grid_of(crowd), bodies);
    cap_crowd_steps(bodies->count, bodies->longest_steps, bodies->starts, bodies->positions);
    meet_walls(grid_of(crowd), bodies);
    end_crowd_steps(bodies->count, bodies->starts, bodies->positions, bodies->velocities);
}
