/* How each body wants to move during a turn.
 *
 * Only a walker's own stream, those who go its way, can stop it. It sidesteps everyone else, and
 * prefers the right, which makes lanes. So two streams never wait for each other. */
#include "views/crowd/neighbours.h"

/* Cosines between two courses. */
#define SAME_STREAM 0.8F
#define HEAD_ON (-0.5F)

#define SIDESTEP 1.1F
#define KEEP_RIGHT 0.45F
#define OVERTAKE 0.5F
#define SLOWER 0.85F
#define LEAN 0.25F
#define LEAN_GAP 0.22F
#define LEAN_FROM_BEHIND 0.3F
#define MOST_BEND 1.2F
#define MOST_RETREAT 0.7F
#define WALL_GAP 0.06F

#define LEAST_GAP 0.07F
#define GAP_SECONDS 0.12F
#define BRAKING_SECONDS 0.25F

/* A walker slows down as more of its stream are within this distance ahead: from the first number
 * of them, to a halt at the second. That is what sets the flow through a gate. */
#define QUEUE_REACH 1.5F
#define OPEN_FREE 2.4F
#define OPEN_FULL 4.4F
#define MOUTH_FREE 1.6F
#define MOUTH_FULL 3.3F

/* Shares of the walking speed. */
#define PASSING_PACE 0.9F
#define CREEPING_PACE 0.29F
#define GHOST_PACE 0.6F

/* For those who stand. */
#define ELBOW_ROOM 0.3F
#define SPREAD 0.5F
#define YIELD 0.7F
#define YIELD_GAP 0.8F

/* What each walker of a squad makes of its neighbours. */
typedef struct findings {
    float x[LANES], z[LANES]; /* A lean at first, and then the direction to walk in. */
    float side[LANES];        /* To the left, or if negative to the right. */
    float queue[LANES];
    float speed[LANES];
    int32_t is_opposed[LANES];
} findings;

/* Another body, as one sees it. */
typedef struct neighbour {
    sb_vector offset;
    float distance;
    float touching; /* The distance at which the two touch. */
    float cosine;   /* Between their courses. */
    float pace;
} neighbour;

/* These two have no branch that a compiler could keep, which would stop a loop from vectorising. */
SB_INLINE float pick(bool condition, float chosen, float otherwise) {
    uint32_t bits[2];
    memcpy(&bits[0], &chosen, sizeof chosen);
    memcpy(&bits[1], &otherwise, sizeof otherwise);
    uint32_t mask = 0U - condition;
    bits[0] = (bits[0] & mask) | (bits[1] & ~mask);
    memcpy(&chosen, &bits[0], sizeof chosen);
    return chosen;
}

SB_INLINE float ramp(float value) { return pick(value > 0, pick(value < 1, value, 1), 0); }

SB_INLINE sb_vector course_in(const body_row *row, int32_t lane) {
    return (sb_vector){row->course_x[lane], row->course_z[lane]};
}

SB_INLINE sb_vector offset_in(const body_row *selves, const body_row *others, int32_t lane) {
    return (sb_vector){others->x[lane] - selves->x[lane], others->z[lane] - selves->z[lane]};
}

SB_INLINE neighbour meet(const body_row *selves, const body_row *others, int32_t lane) {
    sb_vector offset = offset_in(selves, others, lane);
    return (neighbour){.offset = offset,
                       .distance = sqrtf(sb_dot(offset, offset)) + 1e-6F,
                       .touching = selves->radius[lane] + others->radius[lane],
                       .cosine = sb_dot(course_in(selves, lane), course_in(others, lane)),
                       .pace = others->pace[lane]};
}

/* Round either side of one who stands or is slower, and by the right of one who comes. */
SB_INLINE float sidestep(neighbour met, sb_vector course, float pace) {
    float aside = sb_cross(course, met.offset);
    float passing = pick(aside > 0, -OVERTAKE, OVERTAKE) * ramp((met.touching - fabsf(aside)) * 6);
    aside += KEEP_RIGHT;
    float meeting = pick(aside > 0, -SIDESTEP, SIDESTEP) *
                    pick(met.cosine < CROSSING, CROSSING - met.cosine, 0) *
                    ramp((met.touching + KEEP_RIGHT - fabsf(aside)) * 4);
    bool is_passed = (met.pace == 0) | ((met.cosine >= CROSSING) & (met.pace < SLOWER * pace));
    return pick(is_passed, passing, meeting);
}

SB_INLINE void heed(squad *restrict seen, int32_t row, int32_t lane, float per_sight,
                    findings *restrict found) {
    const body_row *selves = &seen->selves;
    const body_row *others = &seen->others[row];
    bool is_seen = row < seen->counts[lane];
    sb_vector course = course_in(selves, lane);
    neighbour met = meet(selves, others, lane);
    bool queues = share_a_queue(selves->mouth[lane], selves->to_mouth[lane], others->mouth[lane],
                                others->to_mouth[lane]);
    float along = sb_dot(met.offset, sb_vector_moved(course, course_in(others, lane), 1));
    float nearer = selves->to_mouth[lane] - others->to_mouth[lane];
    met.cosine = pick(queues, 1, met.cosine);
    bool is_in_front = sb_dot(met.offset, course) > 0;
    bool is_stream = met.cosine > SAME_STREAM;
    bool leads = is_seen & is_stream & (pick(queues, nearer, along) > 0);

    float side = sidestep(met, course, selves->pace[lane]) * (1 - met.distance * per_sight);
    float lean = ramp((met.touching + LEAN_GAP - met.distance) * (1 / LEAN_GAP)) *
                 pick(is_in_front, LEAN, LEAN * LEAN_FROM_BEHIND) / met.distance;
    float queue = ramp((QUEUE_REACH - met.distance) * 2) * ramp(2 * met.touching);
    bool leans = is_seen & (met.cosine >= CROSSING);
    found->side[lane] += pick(is_seen & is_in_front, side, 0);
    found->x[lane] -= pick(leans, met.offset.x * lean, 0);
    found->z[lane] -= pick(leans, met.offset.z * lean, 0);
    found->queue[lane] += pick(leads, queue, 0);
    found->is_opposed[lane] |= is_seen & (met.cosine < HEAD_ON);

    float width = met.touching * pick(met.cosine < CROSSING, 0.5F, 1);
    float passing_speed = PASSING_PACE * selves->pace[lane];
    seen->widths[row][lane] = pick(leads | (is_seen & !is_stream & (met.pace > 0)), width, -1);
    seen->limits[row][lane] =
        sb_max_float((met.distance - met.touching - LEAST_GAP) * (1 / GAP_SECONDS),
                     pick(is_stream, 0, passing_speed));
}

/* Each course is bent by the neighbours, but never by so much that it turns back. */
SB_VECTORISED static void bend_crowd_courses(squad *restrict seen, float per_sight,
                                             findings *restrict found) {
    *found = (findings){0};
    for (int32_t row = 0; row < seen->most; row++) {
        for (int32_t lane = 0; lane < LANES; lane++) {
            heed(seen, row, lane, per_sight, found);
        }
    }
    for (int32_t lane = 0; lane < LANES; lane++) {
        sb_vector course = course_in(&seen->selves, lane);
        sb_vector bend =
            sb_vector_moved((sb_vector){found->x[lane], found->z[lane]}, sb_vector_left(course),
                            sb_clamp_float(found->side[lane], -1, 1));
        bend = sb_vector_capped(bend, MOST_BEND);
        bend =
            sb_vector_moved(bend, course, 1 - sb_min_float(sb_dot(bend, course) + MOST_RETREAT, 0));
        found->x[lane] = bend.x;
        found->z[lane] = bend.z;
    }
}

/* Takes out the part of a direction that leads into a wall close by. */
static void follow_walls(const sb_walk_grid *grid, sb_vector position, float radius, int32_t lane,
                         findings *found) {
    sb_vector clear =
        sb_clear_of_walls(position, sb_min_float(radius + WALL_GAP, WIDEST_HALF),
                          sb_centre_of_cell_at(position), grid->walls[sb_cell_at(grid, position)]);
    sb_vector away = sb_vector_between(position, clear);
    float depth = sqrtf(sb_dot(away, away)) + 1e-6F;
    sb_vector direction = {found->x[lane], found->z[lane]};
    float into = sb_min_float(sb_dot(direction, away), 0) * ramp(depth * (1 / WALL_GAP));
    direction = sb_vector_moved(direction, away, -into / (depth * depth));
    found->x[lane] = direction.x;
    found->z[lane] = direction.z;
}

SB_VECTORISED static void limit_crowd_speeds(const squad *restrict seen, findings *restrict found) {
    for (int32_t lane = 0; lane < LANES; lane++) {
        sb_vector direction = {found->x[lane], found->z[lane]};
        float scale = 1 / sb_max_float(sqrtf(sb_dot(direction, direction)), 1 - MOST_RETREAT);
        float open = (OPEN_FULL - found->queue[lane]) * (1 / (OPEN_FULL - OPEN_FREE));
        float at_mouth = (MOUTH_FULL - found->queue[lane]) * (1 / (MOUTH_FULL - MOUTH_FREE));
        found->x[lane] *= scale;
        found->z[lane] *= scale;
        found->speed[lane] =
            seen->selves.pace[lane] * ramp(pick(seen->selves.mouth[lane] != 0, at_mouth, open));
    }
    for (int32_t row = 0; row < seen->most; row++) {
        for (int32_t lane = 0; lane < LANES; lane++) {
            sb_vector direction = {found->x[lane], found->z[lane]};
            sb_vector offset = offset_in(&seen->selves, &seen->others[row], lane);
            float ahead = sb_dot(direction, offset);
            float aside = fabsf(sb_cross(direction, offset));
            bool is_in_path = (ahead > 0) & (aside <= seen->widths[row][lane]);
            float limited = sb_min_float(found->speed[lane], seen->limits[row][lane]);
            found->speed[lane] = pick(is_in_path, limited, found->speed[lane]);
        }
    }
}

/* One who stands keeps some room from others who do, and steps out of a walker's path. */
static sb_vector make_way(const squad *seen, int32_t lane) {
    sb_vector wish = {0, 0};
    for (int32_t row = 0; row < seen->counts[lane]; row++) {
        neighbour met = meet(&seen->selves, &seen->others[row], lane);
        sb_vector course = course_in(&seen->others[row], lane);
        if (met.pace == 0) {
            float crowding = sb_max_float(met.touching + ELBOW_ROOM - met.distance, 0);
            wish = sb_vector_moved(wish, met.offset, -SPREAD * crowding / met.distance);
        } else if (sb_dot(met.offset, course) < 0.2F) {
            float aside = -sb_cross(course, met.offset);
            float urge = YIELD * ramp((met.touching + YIELD_GAP - met.distance) * (2 / YIELD_GAP)) *
                         ramp((met.touching + 0.7F * YIELD_GAP - fabsf(aside)) * 3);
            wish = sb_vector_moved(wish, sb_vector_left(course), aside > 0 ? urge : -urge);
            wish = sb_vector_moved(wish, course, 0.3F * urge);
        }
    }
    return sb_vector_capped(wish, 1);
}

static sb_vector walk(body *self, const findings *found, int32_t lane) {
    float speed = self->is_ghost ? GHOST_PACE * self->speed : found->speed[lane];
    speed = sb_max_float(speed, self->is_stalled ? CREEPING_PACE * self->speed : 0);
    self->wanted_speed = sb_min_float(speed, self->to_stop * (1 / BRAKING_SECONDS));
    self->is_opposed = found->is_opposed[lane];
    return sb_vector_scaled((sb_vector){found->x[lane], found->z[lane]}, self->wanted_speed);
}

void sb_tile_crowd_steer(sb_tile_crowd *crowd) {
    body_set *bodies = &crowd->bodies;
    squad *seen = bodies->squad;
    findings found;
    bodies->contact_count = 0;
    for (int32_t first = 0; first < bodies->count; first += LANES) {
        int32_t lanes = sb_min(bodies->count - first, LANES);
        body *selves = &bodies->items[first];
        sb_tile_crowd_look_round(bodies, first, seen);
        bend_crowd_courses(seen, 1 / bodies->sight, &found);
        for (int32_t lane = 0; lane < lanes; lane++) {
            if (selves[lane].is_near_wall) {
                follow_walls(grid_of(crowd), bodies->positions[first + lane], selves[lane].radius,
                             lane, &found);
            }
        }
        limit_crowd_speeds(seen, &found);
        for (int32_t lane = 0; lane < lanes; lane++) {
            bodies->wishes[first + lane] =
                selves[lane].stands ? sb_vector_scaled(make_way(seen, lane), selves[lane].speed)
                                    : walk(&selves[lane], &found, lane);
        }
    }
}
