/* Valleys: how steep their sides are and how wide their floors, and their courses as strokes. */
#include "world/survey.h"

/* The land sinks by this much, which drowns the rivers' mouths. */
#define DROWNING 2.0F

static void choose_donors(sb_survey *survey) {
    for (int32_t i = 0; i < survey->land_count; i++) {
        const sb_node *node = &survey->nodes[survey->order[i]];
        sb_node *receiver = &survey->nodes[node->receiver];
        if (receiver->is_land &&
            (receiver->donor == SB_NO_NODE || node->flow > survey->nodes[receiver->donor].flow)) {
            receiver->donor = survey->order[i];
        }
    }
}

static void slope_sides(sb_survey *survey) {
    sb_sheet slopes = {survey->spare[0], survey->side};
    int32_t count = survey->side * survey->side;
    for (int32_t at = 0; at < count; at++) {
        const sb_node *node = &survey->nodes[at];
        slopes.values[at] = node->uplift;
        if (node->is_land) {
            const sb_node *receiver = &survey->nodes[node->receiver];
            float channel = (node->height - receiver->height) / sb_node_distance(node, receiver);
            slopes.values[at] = sb_max_float(node->uplift, channel);
        }
    }
    sb_sheet_blur(slopes, survey->spare[1], 1);
    for (int32_t at = 0; at < count; at++) {
        sb_node *node = &survey->nodes[at];
        node->slope = sb_min_float(0.058F + 1.8F * slopes.values[at], 0.78F);
        float floor = 2.8F * sqrtf(node->flow) * (1.05F - node->slope);
        node->floor = sb_min_float(floor + 24 * sb_saturate(1 - 3 * node->slope), 130);
    }
}

/* A side must be steep enough to pass over the channels near it, or it would undercut them. */
static float clearing_slope(const sb_survey *survey, int32_t at) {
    const sb_node *node = &survey->nodes[at];
    float slope = node->slope;
    for (int32_t row = -2; row <= 2; row++) {
        for (int32_t column = -2; column <= 2; column++) {
            const sb_node *other = node + row * survey->side + column;
            float run = sb_max_float(sb_node_distance(node, other) - 1.5F * node->floor, 130);
            slope = sb_max_float(slope, 1.1F * (other->height - node->height) / run);
        }
    }
    return sb_min_float(slope, 1.05F);
}

static void steepen_sides(sb_survey *survey) {
    float *cleared = survey->spare[0];
    for (int32_t at = 0; at < survey->side * survey->side; at++) {
        cleared[at] = survey->nodes[at].is_land ? clearing_slope(survey, at) : 0;
    }
    for (int32_t i = 0; i < survey->land_count; i++) {
        int32_t at = survey->order[i];
        sb_node *node = &survey->nodes[at];
        int32_t above = node->donor == SB_NO_NODE ? at : node->donor;
        int32_t below = survey->nodes[node->receiver].donor == at ? node->receiver : at;
        node->slope = 0.5F * cleared[at] + 0.25F * (cleared[above] + cleared[below]);
        node->height -= DROWNING;
    }
}

/* Takes the kinks out of each stem. A node stays near enough to its place not to cross another. */
static void relax_stems(sb_survey *survey) {
    float *x = survey->spare[0];
    float *z = survey->spare[1];
    for (int32_t i = 0; i < survey->land_count; i++) {
        const sb_node *node = &survey->nodes[survey->order[i]];
        const sb_node *below = &survey->nodes[node->receiver];
        const sb_node *above = node->donor == SB_NO_NODE ? node : &survey->nodes[node->donor];
        float pull = sb_has_river(survey, node) ? 0.2F : 0.1F;
        pull = above == node ? 0 : pull;
        x[i] = node->x + pull * (above->x + below->x - 2 * node->x);
        z[i] = node->z + pull * (above->z + below->z - 2 * node->z);
    }
    for (int32_t i = 0; i < survey->land_count; i++) {
        sb_node *node = &survey->nodes[survey->order[i]];
        int32_t column = survey->order[i] % survey->side;
        int32_t row = survey->order[i] / survey->side;
        node->x = sb_clamp_float(x[i], ((float)column - 0.6F) * SB_CELL,
                                 ((float)column + 0.6F) * SB_CELL);
        node->z =
            sb_clamp_float(z[i], ((float)row - 0.6F) * SB_CELL, ((float)row + 0.6F) * SB_CELL);
    }
}

void sb_survey_shape_valleys(sb_survey *survey) {
    survey->river_flow = 13;
    choose_donors(survey);
    slope_sides(survey);
    steepen_sides(survey);
    relax_stems(survey);
    relax_stems(survey);
}

static sb_pair heading(const sb_node *from, const sb_node *to) {
    float per_length = 1 / (sb_node_distance(from, to) + 0.01F);
    return (sb_pair){(to->x - from->x) * per_length, (to->z - from->z) * per_length};
}

/* A Hermite curve that is smooth along a stem. A side valley flattens as it meets its stem. */
sb_course sb_valley_course(const sb_survey *survey, int32_t node, float along) {
    const sb_node *from = &survey->nodes[node];
    const sb_node *to = &survey->nodes[from->receiver];
    bool is_stem = to->donor == node;
    sb_pair start = heading(from->donor == SB_NO_NODE ? from : &survey->nodes[from->donor], to);
    sb_pair end = heading(from, is_stem ? &survey->nodes[to->receiver] : to);
    float length = sb_node_distance(from, to);
    float left = 1 - along;
    float of_from = left * left * (1 + 2 * along);
    float of_start = along * left * left * length;
    float of_end = -along * along * left * length;
    sb_pair ahead = {sb_lerp(start.a, end.a, along), sb_lerp(start.b, end.b, along)};
    float per_ahead = 1 / (sb_length(ahead.a, ahead.b) + 0.01F);
    return (sb_course){
        .x = sb_lerp(to->x, from->x, of_from) + start.a * of_start + end.a * of_end,
        .z = sb_lerp(to->z, from->z, of_from) + start.b * of_start + end.b * of_end,
        .level = sb_lerp(to->height, from->height, is_stem ? left : left * (0.45F + 0.55F * left)),
        .ahead_x = ahead.a * per_ahead,
        .ahead_z = ahead.b * per_ahead};
}

enum { DRY_STROKES = 2, WET_STROKES = 3, SEA_RINGS = 3 };

static int32_t draw_valley(const sb_survey *survey, int32_t at, uint32_t key, sb_stroke *out) {
    const sb_node *node = &survey->nodes[at];
    const sb_node *receiver = &survey->nodes[node->receiver];
    const sb_node *end = receiver->donor == at ? receiver : node;
    float zoom = survey->land->zoom;
    bool is_wet = sb_has_river(survey, node);
    int32_t count = is_wet ? WET_STROKES : DRY_STROKES;
    float bow = is_wet ? 0 : 0.45F * sb_jitter(key, at) * sb_node_distance(node, receiver);
    sb_knot from = {node->x * zoom, node->z * zoom, node->height * zoom, 0};
    for (int32_t i = 0; i < count; i++) {
        float along = (float)(i + 1) / (float)count;
        float middle = ((float)i + 0.5F) / (float)count;
        float aside = bow * along * (1 - along);
        sb_course course = sb_valley_course(survey, at, along);
        sb_knot to = {(course.x - course.ahead_z * aside) * zoom,
                      (course.z + course.ahead_x * aside) * zoom, course.level * zoom, 0};
        out[i] = sb_stroke_between(from, to);
        out[i].radius = sb_lerp(node->floor, end->floor, middle) * zoom;
        out[i].slope = sb_lerp(node->slope, end->slope, middle);
        from = to;
    }
    return count;
}

/* The sea's nodes are valleys too, whose sides are the shore. */
static sb_stroke draw_sea_bed(const sb_survey *survey, const sb_node *node) {
    float zoom = survey->land->zoom;
    sb_knot knot = {node->x * zoom, node->z * zoom, node->height * zoom, 36 * zoom};
    sb_stroke stroke = sb_stroke_between(knot, knot);
    stroke.slope = node->slope * (node->offshore < 2 ? 0.8F : 0.25F);
    return stroke;
}

bool sb_survey_draw_valleys(sb_survey *survey) {
    int32_t nodes = survey->side * survey->side;
    sb_stroke *strokes = SB_TAKE(survey->scratch, sb_stroke, nodes + 2 * survey->land_count);
    if (strokes == NULL) {
        return false;
    }
    uint32_t key = sb_survey_key(survey, "world/valleys");
    int32_t count = 0;
    for (int32_t at = 0; at < nodes; at++) {
        const sb_node *node = &survey->nodes[at];
        if (node->is_land) {
            count += draw_valley(survey, at, key, strokes + count);
        } else if (node->offshore <= SEA_RINGS) {
            strokes[count++] = draw_sea_bed(survey, node);
        }
    }
    sb_landmass *land = survey->land;
    return sb_layer_create(strokes, count, sb_landmass_width(land), land->cell, survey->keep,
                           &land->valleys);
}
