/* Keeping agents apart. Each one dodges away from where it will pass closest to each neighbour,
 * and those that touch all the same are pushed apart. All of them react to one snapshot, and sum in
 * integers, so neither their order nor the width of a vector matters. */
#include "crowd/lineup.h"
#include "crowd/motion.h"

/* Agents like to pass with their centres this many radii apart. */
#define COMFORT_RADII 3.0F

/* They look this far ahead, and a meeting matters less the later it is. */
#define HORIZON_SECONDS 1.0F

/* They take each neighbour to be a little to their left, so that a head-on pair both go right. */
#define KEEP_RIGHT_RADII 0.05F

/* The acceleration away from a meeting that is dead ahead and now, in radii per second squared. */
#define DODGE_RADII 120.0F

/* The share of a dodge that is left a tick later. */
#define DODGE_KEPT (1 - EASING)

/* The share of a push that carries on as a dodge, so that agents stop pressing into each other. */
#define PUSH_KEPT 0.4F

/* The longest push in one tick, and the push that breaks a tie. */
#define MOST_PUSH_RADII 0.5F
#define TIE_PUSH_RADII 0.01F

/* Each neighbour adds at most 1 to a sum, in this many integer steps. */
#define SUM_STEPS 0x1p20F

/* One of the three runs of the lineup that an agent looks at. */
typedef struct window {
    int32_t first;      /* The place in lane 0. */
    int32_t begin, end; /* The lanes that are in the right strip. */
} window;

/* The agent that is looking round, and the rules' lengths in metres. */
typedef struct onlooker {
    float x, z, velocity_x, velocity_z;
    window below, level, above;
    float sight, comfort, diameter;
    float keep_right; /* In seconds: times a relative velocity, it is a length. */
} onlooker;

typedef struct sum {
    int32_t x, z;
    int32_t touching; /* It counts the agent itself, which adds nothing else. */
} sum;

SB_INLINE window window_at(const lineup *line, int32_t strip, int32_t centre) {
    int32_t first = centre - WINDOW / 2;
    return (window){first, line->strip_start[strip] - first, line->strip_start[strip + 1] - first};
}

SB_INLINE bool holds(window run, int32_t lane) { return (lane >= run.begin) & (lane < run.end); }

SB_INLINE void add_dodge(const lineup *line, const onlooker *self, window run, int32_t lane,
                         sum *total) {
    ptrdiff_t other = (ptrdiff_t)run.first + lane;
    float x = line->x[other] - self->x;
    float z = line->z[other] - self->z;
    float closing_x = self->velocity_x - line->velocity_x[other];
    float closing_z = self->velocity_z - line->velocity_z[other];
    float squared = x * x + z * z;

    float closing_squared = closing_x * closing_x + closing_z * closing_z + TINY;
    float seconds = (x * closing_x + z * closing_z) / closing_squared;
    seconds = sb_min_float(sb_max_float(seconds, 0), HORIZON_SECONDS);
    float miss_x = x - closing_x * seconds - closing_z * self->keep_right;
    float miss_z = z - closing_z * seconds + closing_x * self->keep_right;
    float miss = length_of(miss_x, miss_z);

    /* How near times how soon, each from 0 to 1; over `miss`, to make that a unit vector. */
    float scale = SUM_STEPS / HORIZON_SECONDS / self->comfort;
    float weight =
        sb_max_float(self->comfort - miss, 0) * (HORIZON_SECONDS - seconds) * scale / miss;
    weight = (holds(run, lane) & (squared < self->sight * self->sight)) ? weight : 0;
    total->x -= (int32_t)(miss_x * weight);
    total->z -= (int32_t)(miss_z * weight);
    total->touching += holds(run, lane) & (squared < self->diameter * self->diameter);
}

SB_INLINE void add_push(const lineup *line, const onlooker *self, window run, int32_t lane,
                        sum *total) {
    ptrdiff_t other = (ptrdiff_t)run.first + lane;
    float x = line->x[other] - self->x;
    float z = line->z[other] - self->z;
    float distance = length_of(x, z);
    float weight =
        sb_max_float(self->diameter - distance, 0) * (SUM_STEPS / self->diameter) / distance;
    weight = holds(run, lane) ? weight : 0;
    total->x -= (int32_t)(x * weight);
    total->z -= (int32_t)(z * weight);
}

SB_INLINE sum sum_dodges(const lineup *line, onlooker self) {
    sum total = {0};
    ALL_AT_ONCE
    for (int32_t lane = 0; lane < WINDOW; lane++) {
        add_dodge(line, &self, self.below, lane, &total);
        add_dodge(line, &self, self.level, lane, &total);
        add_dodge(line, &self, self.above, lane, &total);
    }
    return total;
}

SB_INLINE sum sum_pushes(const lineup *line, onlooker self) {
    sum total = {0};
    ALL_AT_ONCE
    for (int32_t lane = 0; lane < WINDOW; lane++) {
        add_push(line, &self, self.below, lane, &total);
        add_push(line, &self, self.level, lane, &total);
        add_push(line, &self, self.above, lane, &total);
    }
    return total;
}

/* Each of a pair moves half their overlap. One that touches over two moves less, or it would shake.
 * Agents on one point have no side to be pushed to, so each takes a way of its own. */
SB_INLINE ground_vector push_of(sum overlaps, int32_t touched, int32_t id, float radius) {
    if (overlaps.x == 0 && overlaps.z == 0) {
        ground_vector own = facing_of((uint32_t)id * GOLDEN_STEP);
        return (ground_vector){own.x * (radius * TIE_PUSH_RADII),
                               own.z * (radius * TIE_PUSH_RADII)};
    }
    float share = radius / SUM_STEPS / sb_max_float((float)touched / 2, 1);
    ground_vector push = {(float)overlaps.x * share, (float)overlaps.z * share};
    return limited(push, radius * MOST_PUSH_RADII);
}

SB_VECTORISED static void sb_crowd_feel_neighbours(const sb_crowd *crowd) {
    const lineup line = *crowd->lineup;
    float radius = crowd->radius;
    onlooker self = {.sight = line.sight,
                     .comfort = radius * COMFORT_RADII,
                     .diameter = radius * 2,
                     .keep_right = radius * KEEP_RIGHT_RADII / crowd->move_speed};
    for (int32_t place = 0; place < crowd->count; place++) {
        standing agent = line.standings[place];
        self.x = line.x[place];
        self.z = line.z[place];
        self.velocity_x = line.velocity_x[place];
        self.velocity_z = line.velocity_z[place];
        self.below = window_at(&line, agent.strip - 1, agent.below);
        self.level = window_at(&line, agent.strip, place);
        self.above = window_at(&line, agent.strip + 1, agent.above);

        sum dodges = sum_dodges(&line, self);
        reaction felt = {.dodge = {(float)dodges.x, (float)dodges.z}};
        if (dodges.touching > 1) {
            felt.push = push_of(sum_pushes(&line, self), dodges.touching - 1, agent.id, radius);
        }
        line.reactions[agent.id] = felt;
    }
}

SB_INLINE void give_way(squad *restrict agents, const reaction *restrict felt, float radius,
                        float move_speed) {
    float urge = radius * (DODGE_RADII * TICK_SECONDS / SUM_STEPS);
    float carried = PUSH_KEPT * SB_TICKS_PER_SECOND;
    ALL_AT_ONCE
    for (int32_t lane = 0; lane < LANES; lane++) {
        ground_vector gain = {felt[lane].dodge.x * urge + felt[lane].push.x * carried,
                              felt[lane].dodge.z * urge + felt[lane].push.z * carried};
        ground_vector dodge = {agents->dodge_x[lane] * DODGE_KEPT + gain.x,
                               agents->dodge_z[lane] * DODGE_KEPT + gain.z};
        set_dodge(agents, lane, dodge, move_speed);
        agents->x[lane] += felt[lane].push.x;
        agents->z[lane] += felt[lane].push.z;
    }
}

SB_VECTORISED static void sb_crowd_react(sb_crowd *crowd) {
    for (int32_t index = 0; index < squads_for(crowd->count); index++) {
        give_way(&crowd->squads[index], &crowd->lineup->reactions[index * LANES], crowd->radius,
                 crowd->move_speed);
    }
}

void sb_crowd_avoid(sb_crowd *crowd) {
    sb_crowd_line_up(crowd);
    sb_crowd_feel_neighbours(crowd);
    sb_crowd_react(crowd);
}
