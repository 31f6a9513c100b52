/* Round obstacles. Agents steer along their tangents, and are never inside one.
 * Each search tries every obstacle on a whole squad at once, so its cost is known beforehand. */
#include "crowd/state.h"

/* Agents steer to pass this many of their radii from an obstacle's edge. */
#define BERTH_RADII 1.5F

/* They heed what lies within two turning radii and this much walking. */
#define LOOK_AHEAD_SECONDS 1.0F

/* An agent is put this far outside an obstacle, in metres, which is more than any rounding. */
#define SKIN 0.001F

/* A course bent round one obstacle may meet the next, and is bent at most this often. */
enum { MOST_BENDS = 3 };

enum { NONE = -1 };

/* Negative inside the obstacle. */
SB_INLINE float clearance(const obstacle *block, float x, float z) {
    return (x - block->x) * (x - block->x) + (z - block->z) * (z - block->z) -
           block->solid * block->solid;
}

bool sb_crowd_is_free(const sb_crowd *crowd, ground_vector place) {
    for (int32_t i = 0; i < crowd->obstacle_count; i++) {
        if (clearance(&crowd->obstacles[i], place.x, place.z) < 0) {
            return false;
        }
    }
    return true;
}

/* The first free place from the origin along +z. It leaves each obstacle at most once. */
static ground_vector find_gate(const sb_crowd *crowd) {
    float z = 0;
    for (int32_t i = 0; i < crowd->obstacle_count; i++) {
        const obstacle *block = &crowd->obstacles[i];
        if (clearance(block, 0, z) < 0) {
            float outside = block->solid + SKIN;
            z = block->z + sqrtf(outside * outside - block->x * block->x) + SKIN;
            i = NONE;
        }
    }
    return (ground_vector){0, z};
}

static bool berths_overlap(const obstacle *a, const obstacle *b) {
    float reach = a->berth + b->berth;
    return (a->x - b->x) * (a->x - b->x) + (a->z - b->z) * (a->z - b->z) < reach * reach;
}

/* Obstacles with no room between them form a barrier, which an agent passes on one side. Each
 * barrier's members are gathered at the front of what is left, and given the middle of their box.
 */
static void find_barriers(obstacle *obstacles, int32_t count) {
    for (int32_t first = 0, end = 1; first < count; first = end++) {
        ground_vector low = {obstacles[first].x, obstacles[first].z};
        ground_vector high = low;
        for (int32_t member = first; member < end; member++) {
            obstacle block = obstacles[member];
            low = (ground_vector){sb_min_float(low.x, block.x - block.berth),
                                  sb_min_float(low.z, block.z - block.berth)};
            high = (ground_vector){sb_max_float(high.x, block.x + block.berth),
                                   sb_max_float(high.z, block.z + block.berth)};
            for (int32_t other = end; other < count; other++) {
                if (berths_overlap(&block, &obstacles[other])) {
                    obstacle joined = obstacles[other];
                    obstacles[other] = obstacles[end];
                    obstacles[end++] = joined;
                }
            }
        }
        for (int32_t member = first; member < end; member++) {
            obstacles[member].barrier = first;
            obstacles[member].middle = (ground_vector){(low.x + high.x) / 2, (low.z + high.z) / 2};
        }
    }
}

sb_status sb_crowd_lay_obstacles(sb_crowd *crowd, sb_arena *arena) {
    const sb_crowd_params *params = &crowd->params;
    crowd->obstacles = SB_TAKE(arena, obstacle, params->obstacles.count);
    if (crowd->obstacles == NULL) {
        return SB_NO_MEMORY;
    }
    crowd->obstacle_count = (int32_t)params->obstacles.count;
    for (int32_t i = 0; i < crowd->obstacle_count; i++) {
        const sb_crowd_obstacle *given = &params->obstacles.items[i];
        float radius = (float)sb_decimal_value(given->radius);
        crowd->obstacles[i] = (obstacle){.x = (float)sb_decimal_value(given->x),
                                         .z = (float)sb_decimal_value(given->z),
                                         .solid = radius + crowd->radius,
                                         .berth = radius + crowd->radius * BERTH_RADII};
    }
    find_barriers(crowd->obstacles, crowd->obstacle_count);
    crowd->gate = find_gate(crowd);
    crowd->look_ahead =
        2 * (float)sb_crowd_turning_radius(params) + crowd->move_speed * LOOK_AHEAD_SECONDS;
    return SB_OK;
}

/* An obstacle's rank holds its distance in 1/1024 m above its index, so the nearest is the least.
 */
enum { RANK_STEPS = 1024 };
_Static_assert(SB_CROWD_MAX_OBSTACLES <= RANK_STEPS, "An index must fit below the distance");

SB_INLINE int32_t rank_of(float metres) { return (int32_t)(metres * RANK_STEPS) * RANK_STEPS; }

/* For each agent, the obstacle whose berth its course enters first, other than the one that it is
 * `passing`. What lies beyond the place where it will stop does not count. */
SB_VECTORISED static void sb_crowd_find_blockers(const sb_crowd *crowd, const squad *agents,
                                                 const course *way, const int32_t *passing,
                                                 int32_t *restrict blockers) {
    float look_ahead = crowd->look_ahead;
    int32_t nearest[LANES];
    for (int32_t lane = 0; lane < LANES; lane++) {
        nearest[lane] = INT32_MAX;
    }
    for (int32_t i = 0; i < crowd->obstacle_count; i++) {
        obstacle block = crowd->obstacles[i];
        ALL_AT_ONCE
        for (int32_t lane = 0; lane < LANES; lane++) {
            float x = block.x - agents->x[lane];
            float z = block.z - agents->z[lane];
            float ahead = x * way->x[lane] + z * way->z[lane];
            float aside = x * way->z[lane] - z * way->x[lane];
            float chord = block.berth * block.berth - aside * aside;
            float entry = sb_min_float(sb_max_float(ahead - sqrtf(fabsf(chord)), 0), look_ahead);
            int32_t missed = (ahead <= 0) | (chord <= 0) | (i == passing[lane]);
            int32_t rank = (rank_of(entry) + i) | (missed * INT32_MAX);
            nearest[lane] = rank < nearest[lane] ? rank : nearest[lane];
        }
    }
    ALL_AT_ONCE
    for (int32_t lane = 0; lane < LANES; lane++) {
        float left =
            sb_min_float(sb_max_float(way->distance[lane] - crowd->stop_distance, 0), look_ahead);
        blockers[lane] = nearest[lane] < rank_of(left) ? nearest[lane] % RANK_STEPS : NONE;
    }
}

static float distance_to(const obstacle *block, ground_vector place) {
    return length_of(block->x - place.x, block->z - place.z);
}

/* 1 to go right of the obstacle's barrier and -1 to go left: away from its middle. */
static float side_to_pass(const obstacle *block, ground_vector place, ground_vector way) {
    float right = way.z * (block->middle.x - place.x) - way.x * (block->middle.z - place.z);
    return right > 0 ? -1 : 1;
}

/* The unit vector that grazes the obstacle's berth, or runs along it from within. */
static ground_vector tangent(const obstacle *block, ground_vector place, float side) {
    float distance = distance_to(block, place);
    ground_vector to = {(block->x - place.x) / distance, (block->z - place.z) / distance};
    float sine = side * sb_min_float(block->berth / distance, 1);
    float cosine = sqrtf(1 - sine * sine);
    return (ground_vector){to.x * cosine + to.z * sine, to.z * cosine - to.x * sine};
}

/* What each agent of a squad is passing, and on which side. */
typedef struct detour {
    int32_t passing[LANES];
    float side[LANES];
} detour;

/* An agent keeps to its side along one barrier. Another barrier matters only if it is the nearer,
 * as there is room between the two. Returns whether the course changed. */
static bool bend_course(const sb_crowd *crowd, const squad *agents, int32_t lane, int32_t blocker,
                        detour *plan, course *way) {
    const obstacle *block = &crowd->obstacles[blocker];
    const obstacle *passed =
        plan->passing[lane] == NONE ? NULL : &crowd->obstacles[plan->passing[lane]];
    ground_vector place = {agents->x[lane], agents->z[lane]};
    if (passed == NULL || passed->barrier != block->barrier) {
        if (passed != NULL && distance_to(passed, place) <= distance_to(block, place)) {
            return false;
        }
        plan->side[lane] = side_to_pass(block, place, (ground_vector){way->x[lane], way->z[lane]});
    }
    ground_vector bent = tangent(block, place, plan->side[lane]);
    way->x[lane] = bent.x;
    way->z[lane] = bent.z;
    plan->passing[lane] = blocker;
    return true;
}

void sb_crowd_steer_round(const sb_crowd *crowd, int32_t index, course *way) {
    if (crowd->obstacle_count == 0) {
        return;
    }
    const squad *agents = &crowd->squads[index];
    detour plan = {0};
    for (int32_t lane = 0; lane < LANES; lane++) {
        plan.passing[lane] = NONE;
    }
    bool bent = true;
    for (int32_t bend = 0; bent && bend < MOST_BENDS; bend++) {
        int32_t blockers[LANES];
        sb_crowd_find_blockers(crowd, agents, way, plan.passing, blockers);
        bent = false;
        for (int32_t lane = 0; lane < LANES; lane++) {
            if (blockers[lane] != NONE) {
                bent |= bend_course(crowd, agents, lane, blockers[lane], &plan, way);
            }
        }
    }
}

/* For each agent, the last obstacle that its move enters. The whole way counts, or a fast agent
 * would jump a thin fence. */
SB_VECTORISED static void sb_crowd_find_intrusions(const sb_crowd *crowd, const squad *agents,
                                                   int32_t *out) {
    int32_t entered[LANES];
    float move_x[LANES];
    float move_z[LANES];
    float per_square[LANES];
    ALL_AT_ONCE
    for (int32_t lane = 0; lane < LANES; lane++) {
        entered[lane] = NONE;
        move_x[lane] = agents->x[lane] - agents->from_x[lane];
        move_z[lane] = agents->z[lane] - agents->from_z[lane];
        per_square[lane] = 1 / (move_x[lane] * move_x[lane] + move_z[lane] * move_z[lane] + TINY);
    }
    for (int32_t i = 0; i < crowd->obstacle_count; i++) {
        obstacle block = crowd->obstacles[i];
        ALL_AT_ONCE
        for (int32_t lane = 0; lane < LANES; lane++) {
            float x = block.x - agents->from_x[lane];
            float z = block.z - agents->from_z[lane];
            float share = (x * move_x[lane] + z * move_z[lane]) * per_square[lane];
            share = sb_min_float(sb_max_float(share, 0), 1);
            x -= move_x[lane] * share;
            z -= move_z[lane] * share;
            /* The end is tested as it is stored, so that no rounding leaves an agent inside. */
            bool enters = (x * x + z * z < block.solid * block.solid) |
                          (clearance(&block, agents->x[lane], agents->z[lane]) < 0);
            entered[lane] = enters ? i : entered[lane];
        }
    }
    memcpy(out, entered, sizeof entered);
}

/* Moves the end of a step back behind the obstacle's tangent that faces its start, so that the
 * whole step is outside. An agent that dodges also stops moving inward, or its neighbours would
 * count on room that it cannot give them. */
static void slide_out(const sb_crowd *crowd, const obstacle *block, squad *agents, int32_t lane) {
    ground_vector from = {agents->from_x[lane], agents->from_z[lane]};
    float distance = distance_to(block, from);
    ground_vector out = {(from.x - block->x) / distance, (from.z - block->z) / distance};
    float depth = block->solid + SKIN -
                  ((agents->x[lane] - block->x) * out.x + (agents->z[lane] - block->z) * out.z);
    agents->x[lane] += out.x * depth;
    agents->z[lane] += out.z * depth;
    if (crowd->params.avoid) {
        float speed = depth * SB_TICKS_PER_SECOND;
        ground_vector dodge = {agents->dodge_x[lane] + out.x * speed,
                               agents->dodge_z[lane] + out.z * speed};
        set_dodge(agents, lane, dodge, crowd->move_speed);
    }
}

/* A step that enters an obstacle slides along its edge. If it then enters another, it is taken
 * back. */
static void keep_squad_out(const sb_crowd *crowd, squad *agents, int32_t used) {
    int32_t entered[LANES];
    bool slid = false;
    sb_crowd_find_intrusions(crowd, agents, entered);
    for (int32_t lane = 0; lane < used; lane++) {
        if (entered[lane] != NONE) {
            slide_out(crowd, &crowd->obstacles[entered[lane]], agents, lane);
            slid = true;
        }
    }
    if (!slid) {
        return;
    }
    sb_crowd_find_intrusions(crowd, agents, entered);
    for (int32_t lane = 0; lane < used; lane++) {
        if (entered[lane] != NONE) {
            agents->x[lane] = agents->from_x[lane];
            agents->z[lane] = agents->from_z[lane];
        }
    }
}

void sb_crowd_keep_out(sb_crowd *crowd) {
    for (int32_t index = 0; index < squads_for(crowd->count); index++) {
        keep_squad_out(crowd, &crowd->squads[index], lanes_in_use(crowd, index));
    }
}
