#include "crowd/lineup.h"

/* Agents see as far as they walk in a second, within these numbers of their radii. */
#define SIGHT_SECONDS 1.0F
#define LEAST_SIGHT_RADII 6.0F
#define MOST_SIGHT_RADII 20.0F

/* An axis is cut into at most this many more parts than there are agents. */
enum { SPARE_CUTS = 64 };

static float *take_padded(sb_arena *arena, int32_t count) {
    float *values = SB_NEW(arena, float, count + WINDOW);
    return values == NULL ? NULL : values + WINDOW / 2;
}

sb_status sb_crowd_make_lineup(sb_crowd *crowd, sb_arena *arena) {
    lineup *line = SB_NEW(arena, lineup, 1);
    if (line == NULL) {
        return SB_NO_MEMORY;
    }
    int32_t room = squads_for(crowd->params.agents) * LANES;
    line->sight = sb_min_float(
        sb_max_float(crowd->move_speed * SIGHT_SECONDS, crowd->radius * LEAST_SIGHT_RADII),
        crowd->radius * MOST_SIGHT_RADII);
    line->standings = SB_TAKE(arena, standing, room);
    line->x = take_padded(arena, room);
    line->z = take_padded(arena, room);
    line->velocity_x = take_padded(arena, room);
    line->velocity_z = take_padded(arena, room);
    line->strip_start = SB_TAKE(arena, int32_t, room + 2 * SPARE_CUTS);
    line->next_place = SB_TAKE(arena, int32_t, room + 2 * SPARE_CUTS);
    line->column_of = SB_TAKE(arena, int32_t, room);
    line->strip_of = SB_TAKE(arena, int32_t, room);
    line->by_column = SB_TAKE(arena, mover, room);
    line->reactions = SB_NEW(arena, reaction, room);
    crowd->lineup = line;
    bool complete = line->standings && line->x && line->z && line->velocity_x && line->velocity_z &&
                    line->strip_start && line->next_place && line->column_of && line->strip_of &&
                    line->by_column && line->reactions;
    return complete ? SB_OK : SB_NO_MEMORY;
}

/* Equal parts of the span that the agents cover on one axis. */
typedef struct cuts {
    float low, per_metre;
    int32_t count;
} cuts;

/* Parts are wider than asked where there would be too many: an empty field must cost nothing. */
SB_INLINE cuts cut_span(const sb_crowd *crowd, const float *lows, const float *highs, float width) {
    float low = lows[0];
    float high = highs[0];
    for (int32_t lane = 1; lane < LANES; lane++) {
        low = sb_min_float(low, lows[lane]);
        high = sb_max_float(high, highs[lane]);
    }
    float per_metre = 1 / sb_max_float(width, (high - low) / (float)(crowd->count + SPARE_CUTS));
    return (cuts){low, per_metre, (int32_t)((high - low) * per_metre) + 1};
}

SB_INLINE void cut_ground(const sb_crowd *crowd, cuts *columns, cuts *strips) {
    float low_x[LANES];
    float low_z[LANES];
    float high_x[LANES];
    float high_z[LANES];
    for (int32_t lane = 0; lane < LANES; lane++) {
        low_x[lane] = high_x[lane] = 0;
        low_z[lane] = high_z[lane] = 0;
    }
    /* The span includes the origin, where the spare lanes stand. */
    for (int32_t index = 0; index < squads_for(crowd->count); index++) {
        const squad *agents = &crowd->squads[index];
        ALL_AT_ONCE
        for (int32_t lane = 0; lane < LANES; lane++) {
            low_x[lane] = sb_min_float(low_x[lane], agents->x[lane]);
            low_z[lane] = sb_min_float(low_z[lane], agents->z[lane]);
            high_x[lane] = sb_max_float(high_x[lane], agents->x[lane]);
            high_z[lane] = sb_max_float(high_z[lane], agents->z[lane]);
        }
    }
    *columns = cut_span(crowd, low_x, high_x, crowd->radius);
    *strips = cut_span(crowd, low_z, high_z, crowd->lineup->sight);
}

SB_VECTORISED static void sb_crowd_locate(const sb_crowd *crowd, int32_t *column_count,
                                          int32_t *strip_count) {
    cuts columns;
    cuts strips;
    cut_ground(crowd, &columns, &strips);
    for (int32_t index = 0; index < squads_for(crowd->count); index++) {
        const squad *agents = &crowd->squads[index];
        int32_t *restrict column_of = &crowd->lineup->column_of[index * LANES];
        int32_t *restrict strip_of = &crowd->lineup->strip_of[index * LANES];
        ALL_AT_ONCE
        for (int32_t lane = 0; lane < LANES; lane++) {
            column_of[lane] = (int32_t)((agents->x[lane] - columns.low) * columns.per_metre);
        }
        ALL_AT_ONCE
        for (int32_t lane = 0; lane < LANES; lane++) {
            strip_of[lane] = (int32_t)((agents->z[lane] - strips.low) * strips.per_metre) + 1;
        }
    }
    *column_count = columns.count;
    *strip_count = strips.count + 2;
}

/* The first half of a counting sort: where each key's run starts, and last the total. */
static void find_starts(const int32_t *keys, int32_t count, int32_t key_count, int32_t *starts) {
    memset(starts, 0, (size_t)(key_count + 1) * sizeof *starts);
    for (int32_t i = 0; i < count; i++) {
        starts[keys[i] + 1]++;
    }
    for (int32_t key = 0; key < key_count; key++) {
        starts[key + 1] += starts[key];
    }
}

/* Two stable counting sorts, by column and then by strip. As the second one fills all the strips
 * from left to right together, each strip's next free place is where the agent's x falls in it. */
void sb_crowd_line_up(const sb_crowd *crowd) {
    const lineup line = *crowd->lineup;
    int32_t count = crowd->count;
    int32_t columns;
    int32_t strips;
    sb_crowd_locate(crowd, &columns, &strips);

    int32_t *next = line.next_place;
    find_starts(line.column_of, count, columns, next);
    for (int32_t id = 0; id < count; id++) {
        const squad *agents = &crowd->squads[id / LANES];
        int32_t lane = id % LANES;
        line.by_column[next[line.column_of[id]]++] = (mover){agents->x[lane],
                                                             agents->z[lane],
                                                             agents->velocity_x[lane],
                                                             agents->velocity_z[lane],
                                                             id,
                                                             line.strip_of[id]};
    }

    find_starts(line.strip_of, count, strips, line.strip_start);
    memcpy(next, line.strip_start, (size_t)strips * sizeof *next);
    for (int32_t i = 0; i < count; i++) {
        mover agent = line.by_column[i];
        int32_t place = next[agent.strip]++;
        line.standings[place] =
            (standing){agent.id, agent.strip, next[agent.strip - 1], next[agent.strip + 1]};
        line.x[place] = agent.x;
        line.z[place] = agent.z;
        line.velocity_x[place] = agent.velocity_x;
        line.velocity_z[place] = agent.velocity_z;
    }
}
