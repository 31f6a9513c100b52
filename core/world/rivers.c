/* Rivers: each stem with enough flow becomes a line that meanders over its valley's floor. */
#include "world/survey.h"

#include <assert.h>

/* A stream is wide enough that the sample nearest to its axis is always in it. */
#define NARROWEST 0.9F

typedef struct tracing {
    sb_survey *survey;
    sb_lines *rivers;
    int32_t *knot_of; /* For each node with a river: its knot. */
    int32_t *line_of; /* And its line. */
    uint32_t key;
    float phase; /* Of the meanders, in turns. */
} tracing;

static float river_radius(const sb_survey *survey, const sb_node *node) {
    float grown = sqrtf(sb_max_float(node->flow - survey->river_flow * 0.7F, 0));
    return NARROWEST + 0.33F * grown * survey->land->girth;
}

static int32_t knots_below(const sb_survey *survey, const sb_node *node) {
    float length = sb_node_distance(node, &survey->nodes[node->receiver]) * survey->land->zoom;
    return 2 + (int32_t)(length / (1.5F + 21 * survey->land->zoom));
}

static int32_t count_knots(const sb_survey *survey) {
    int32_t count = 0;
    for (int32_t i = 0; i < survey->land_count; i++) {
        const sb_node *node = &survey->nodes[survey->order[i]];
        if (sb_has_river(survey, node)) {
            bool is_last = survey->nodes[node->receiver].donor != survey->order[i];
            count += knots_below(survey, node) + is_last;
        }
    }
    return count;
}

/* How far a river swings from its valley's axis. It does not swing at its source or its mouth. */
static float swing_at(const tracing *work, int32_t at) {
    const sb_survey *survey = work->survey;
    const sb_node *node = &survey->nodes[at];
    if (!node->is_land || node->donor == SB_NO_NODE ||
        !sb_has_river(survey, &survey->nodes[node->donor])) {
        return 0;
    }
    float room =
        sb_min_float(node->floor, 22 + 3 * river_radius(survey, node) / survey->land->zoom);
    return (7 + room * 0.75F) * (0.8F + 0.45F * sb_jitter(work->key, at));
}

/* Adds the knots from a node down to its receiver, but not the receiver's own. */
static void trace_reach(tracing *work, int32_t at) {
    const sb_survey *survey = work->survey;
    const sb_node *node = &survey->nodes[at];
    const sb_node *receiver = &survey->nodes[node->receiver];
    float zoom = survey->land->zoom;
    bool is_stem = receiver->donor == at;
    float radii[2] = {river_radius(survey, node), river_radius(survey, is_stem ? receiver : node)};
    float swings[2] = {swing_at(work, at), is_stem ? swing_at(work, node->receiver) : 0};
    radii[0] = swings[0] == 0 ? NARROWEST : radii[0];
    radii[1] *= receiver->is_land ? 1 : 1.5F;
    float turns = sb_node_distance(node, receiver) /
                  (200 - 70 * node->slope + 17 * radii[1] / survey->land->girth) *
                  (1 + 0.45F * sb_jitter(work->key + 1, at));
    float still = sb_max_float(node->lake, receiver->lake);
    int32_t count = knots_below(survey, node);
    work->knot_of[at] = work->rivers->knot_count;
    work->line_of[at] = work->rivers->count;
    for (int32_t i = 0; i < count; i++) {
        float along = (float)i / (float)count;
        sb_course course = sb_valley_course(survey, at, along);
        float swing = sb_lerp(swings[0], swings[1], along);
        float wave = sb_wave(work->phase + turns * along);
        float aside = swing * wave * (0.775F + 0.225F * fabsf(wave));
        float ahead = -swing * 0.2F * sb_wave(2 * (work->phase + turns * along));
        work->rivers->knots[work->rivers->knot_count++] =
            (sb_knot){.x = (course.x - course.ahead_z * aside + course.ahead_x * ahead) * zoom,
                      .z = (course.z + course.ahead_x * aside + course.ahead_z * ahead) * zoom,
                      .level = sb_max_float(course.level, still) * zoom,
                      .radius = sb_lerp(radii[0], radii[1], along)};
    }
    work->phase += turns;
}

/* Traces the stem that ends below `last`, from its source. The river that it joins is traced. */
static void trace_stem(tracing *work, int32_t last) {
    const sb_survey *survey = work->survey;
    const sb_node *nodes = survey->nodes;
    sb_lines *rivers = work->rivers;
    int32_t at = last;
    while (nodes[at].donor != SB_NO_NODE && sb_has_river(survey, &nodes[nodes[at].donor])) {
        at = nodes[at].donor;
    }
    sb_line line = {.first = rivers->knot_count, .into = -1};
    work->phase = sb_jitter(work->key + 2, last);
    for (; at != nodes[last].receiver; at = nodes[at].receiver) {
        trace_reach(work, at);
    }
    float zoom = survey->land->zoom;
    sb_knot mouth = {.x = nodes[at].x * zoom, .z = nodes[at].z * zoom};
    if (nodes[at].is_land) {
        /* The last reach bends to where the other river has swung. */
        sb_knot joint = rivers->knots[work->knot_of[at]];
        int32_t first = work->knot_of[last];
        for (int32_t i = first; i < rivers->knot_count; i++) {
            float along = (float)(i - first) / (float)(rivers->knot_count - first);
            rivers->knots[i].x += (joint.x - mouth.x) * along;
            rivers->knots[i].z += (joint.z - mouth.z) * along;
        }
        mouth = joint;
        line.into = work->line_of[at];
    }
    mouth.radius = rivers->knots[rivers->knot_count - 1].radius;
    rivers->knots[rivers->knot_count++] = mouth;
    line.count = rivers->knot_count - line.first;
    rivers->lines[rivers->count++] = line;
}

/* Makes each level no higher than the one before, and no lower than the sea. */
static void run_downhill(sb_lines *rivers) {
    for (int32_t i = 0; i < rivers->count; i++) {
        sb_knot *knots = rivers->knots + rivers->lines[i].first;
        for (int32_t k = 0; k < rivers->lines[i].count; k++) {
            knots[k].level =
                sb_max_float(sb_min_float(knots[k].level, knots[k - (k > 0)].level), 0);
        }
    }
}

static int32_t draw_channels(const sb_lines *rivers, sb_stroke *strokes) {
    int32_t count = 0;
    for (int32_t i = 0; i < rivers->count; i++) {
        sb_line line = rivers->lines[i];
        for (int32_t k = line.first; k < line.first + line.count - 1; k++) {
            strokes[count] = sb_stroke_between(rivers->knots[k], rivers->knots[k + 1]);
            strokes[count++].knot = k;
        }
    }
    return count;
}

/* Whether the waters of two strokes may meet. A quarter of a stroke is its error at most. */
static bool channels_touch(const sb_stroke *a, const sb_stroke *b) {
    float margin = a->radius + fabsf(a->widening) + 2 + sb_length(a->dx, a->dz) / 8;
    for (int32_t i = 0; i <= 4; i++) {
        float along = (float)i / 4;
        if (sb_stroke_gap(b, a->x + a->dx * along, a->z + a->dz * along) < margin) {
            return true;
        }
    }
    return false;
}

typedef struct meeting {
    int32_t a, b; /* The first knots of two strokes. */
} meeting;

/* Finds strokes that touch, other than those that follow each other closely along one river. */
static int32_t find_meetings(const sb_layer *channels, const int32_t *line_of, meeting *meetings,
                             int32_t room) {
    enum { CLOSE_KNOTS = 5 };
    int32_t count = 0;
    for (int32_t i = 0; i < channels->count; i++) {
        const sb_stroke *a = &channels->strokes[i];
        /* The wider of the two looks for the other. */
        float reach = 2 * (a->radius + fabsf(a->widening)) + 2 + 0.7F * sb_length(a->dx, a->dz);
        sb_nearby near = sb_strokes_near(channels, a->x + a->dx / 2, a->z + a->dz / 2, reach);
        for (const sb_stroke *b; (b = sb_next_stroke(&near)) != NULL && count < room;) {
            bool is_close = line_of[a->knot] == line_of[b->knot] &&
                            a->knot - b->knot < CLOSE_KNOTS && b->knot - a->knot < CLOSE_KNOTS;
            if (!is_close && b->radius <= a->radius && channels_touch(b, a)) {
                meetings[count++] = (meeting){a->knot, b->knot};
            }
        }
    }
    return count;
}

/* Where two channels touch, both sink to one level pool, so that neither can climb to the other.
 * Levels only fall, and only to levels that there were before, so this ends. */
static void pool_meetings(sb_lines *rivers, const meeting *meetings, int32_t count) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < count; i++) {
            sb_knot *a = &rivers->knots[meetings[i].a];
            sb_knot *b = &rivers->knots[meetings[i].b];
            float level = sb_min_float(a[1].level, b[1].level);
            changed |= a[0].level > level || b[0].level > level;
            a[0].level = a[1].level = b[0].level = b[1].level = level;
        }
        run_downhill(rivers);
    }
}

static bool cut_channels(sb_survey *survey) {
    sb_landmass *land = survey->land;
    sb_lines *rivers = &land->rivers;
    int32_t room = 4 * rivers->knot_count;
    sb_stroke *strokes = SB_TAKE(survey->scratch, sb_stroke, rivers->knot_count);
    int32_t *line_of = SB_TAKE(survey->scratch, int32_t, rivers->knot_count);
    meeting *meetings = SB_TAKE(survey->scratch, meeting, room);
    if (strokes == NULL || line_of == NULL || meetings == NULL ||
        !sb_layer_create(strokes, draw_channels(rivers, strokes), sb_landmass_width(land),
                         land->cell, survey->keep, &land->channels)) {
        return false;
    }
    for (int32_t i = 0; i < rivers->count; i++) {
        for (int32_t k = 0; k < rivers->lines[i].count; k++) {
            line_of[rivers->lines[i].first + k] = i;
        }
    }
    run_downhill(rivers);
    pool_meetings(rivers, meetings, find_meetings(&land->channels, line_of, meetings, room));
    for (int32_t i = 0; i < land->channels.count; i++) {
        sb_stroke *stroke = &land->channels.strokes[i];
        const sb_knot *knots = &rivers->knots[stroke->knot];
        *stroke = sb_stroke_between(knots[0], knots[1]);
        stroke->slope = -stroke->rise * sqrtf(stroke->inverse);
    }
    return true;
}

bool sb_survey_run_rivers(sb_survey *survey) {
    int32_t knots = count_knots(survey);
    while ((float)knots > SB_RIVER_KNOTS_PER_CELL * sb_survey_cells(survey)) {
        survey->river_flow *= 1.25F;
        knots = count_knots(survey);
    }
    sb_lines *rivers = &survey->land->rivers;
    tracing work = {
        .survey = survey, .rivers = rivers, .key = sb_survey_key(survey, "world/rivers")};
    work.knot_of = SB_TAKE(survey->scratch, int32_t, survey->side * survey->side);
    work.line_of = SB_TAKE(survey->scratch, int32_t, survey->side * survey->side);
    rivers->knots = SB_TAKE(survey->keep, sb_knot, knots);
    rivers->lines = SB_TAKE(survey->keep, sb_line, knots / 3);
    if (work.knot_of == NULL || work.line_of == NULL || rivers->knots == NULL ||
        rivers->lines == NULL) {
        return false;
    }
    for (int32_t i = survey->land_count - 1; i >= 0; i--) {
        const sb_node *node = &survey->nodes[survey->order[i]];
        if (sb_has_river(survey, node) && survey->nodes[node->receiver].donor != survey->order[i]) {
            trace_stem(&work, survey->order[i]);
        }
    }
    assert(rivers->knot_count == knots);
    sb_survey_unwarp(survey, rivers->knots, knots);
    return cut_channels(survey);
}
