/* Grading routes into roads, joining them to each other, and marking their bridges. */
#include "world/roads.h"

/* A road clears water by this much. */
#define HEADROOM 0.9F
/* A bridge reaches this far past the water's edge, so that the road rests on uncut ground. */
#define ABUTMENT (SB_BANK_WIDTH + 1.0F)

/* What is known of a knot while its road is graded. */
typedef struct footing {
    float ground, lowest, highest;
    float below, above; /* The nearest levels to the ground's that are not too steep. */
    float run;          /* From the knot before. */
    bool is_flooded;
} footing;

/* What is known of a knot once it is built. */
typedef struct built {
    float depth; /* Of its cutting or its embankment. */
    int32_t next_in_cell;
    bool is_bridge;
} built;

struct sb_road_builder {
    sb_survey *survey;
    sb_lines roads;
    built *facts;
    int32_t room;
    int32_t *first_in_cell; /* Of the knots that a later road may join; 0 for none, else 1 + it. */
    sb_route piece;
    footing footings[SB_MOST_ROUTE_KNOTS];
};

sb_road_builder *sb_road_builder_create(sb_survey *survey) {
    sb_road_builder *builder = SB_TAKE(survey->scratch, sb_road_builder, 1);
    if (builder == NULL) {
        return NULL;
    }
    builder->survey = survey;
    builder->room = (int32_t)(SB_ROAD_KNOTS_PER_CELL * sb_survey_cells(survey));
    builder->roads = (sb_lines){0};
    builder->roads.knots = SB_TAKE(survey->scratch, sb_knot, builder->room);
    builder->roads.lines = SB_TAKE(survey->scratch, sb_line, builder->room / 2);
    builder->facts = SB_TAKE(survey->scratch, built, builder->room);
    builder->first_in_cell = SB_NEW(survey->scratch, int32_t, survey->side * survey->side);
    bool has_all = builder->roads.knots != NULL && builder->roads.lines != NULL &&
                   builder->facts != NULL && builder->first_in_cell != NULL;
    return has_all ? builder : NULL;
}

static int32_t cell_of(const sb_road_builder *builder, sb_knot knot) {
    const sb_landmass *land = builder->survey->land;
    return (int32_t)(knot.z / land->cell) * land->side + (int32_t)(knot.x / land->cell);
}

/* The nearest knot of an earlier road, if one is near enough to join. Otherwise NULL. */
static const sb_knot *road_near(const sb_road_builder *builder, sb_knot knot) {
    const sb_landmass *land = builder->survey->land;
    float least = 8 + 0.1F * land->cell;
    const sb_knot *nearest = NULL;
    for (int32_t i = 0; i < 9; i++) {
        int32_t cell = cell_of(builder, knot) + (i / 3 - 1) * land->side + i % 3 - 1;
        for (int32_t at = builder->first_in_cell[cell]; at > 0;
             at = builder->facts[at - 1].next_in_cell) {
            const sb_knot *other = &builder->roads.knots[at - 1];
            float distance = sb_length(other->x - knot.x, other->z - knot.z);
            if (distance < least) {
                least = distance;
                nearest = other;
            }
        }
    }
    return nearest;
}

/* The highest river that comes within `reach` of a knot, or 0. */
static float river_level_near(const sb_layer *channels, sb_knot knot, float reach) {
    float level = 0;
    sb_nearby near = sb_strokes_near(channels, knot.x, knot.z, reach + channels->radius);
    for (const sb_stroke *river; (river = sb_next_stroke(&near)) != NULL;) {
        if (sb_stroke_gap(river, knot.x, knot.z) < reach) {
            level = sb_max_float(level, river->level);
        }
    }
    return level;
}

/* A road is level through a town, and for a knot beyond it. */
static void pin_to_town(const sb_layer *pads, sb_knot knot, float reach, footing *foot) {
    sb_nearby near = sb_strokes_near(pads, knot.x, knot.z, reach + pads->radius);
    for (const sb_stroke *pad; (pad = sb_next_stroke(&near)) != NULL;) {
        if (sb_stroke_gap(pad, knot.x, knot.z) < reach) {
            foot->lowest = foot->highest = pad->level;
        }
    }
}

static float run_to(const sb_route *piece, int32_t at) {
    const sb_knot *knot = &piece->knots[at];
    return at == 0 ? 0 : sb_length(knot->x - knot[-1].x, knot->z - knot[-1].z);
}

/* A knot answers for the water and the towns as far as its neighbours. At a junction, those are
 * farther off than usual. */
static footing find_footing(const sb_road_builder *builder, int32_t at, int32_t lane) {
    const sb_landmass *land = builder->survey->land;
    const sb_batch *batch = builder->survey->batch;
    const sb_route *piece = &builder->piece;
    float water = batch->planes[SB_PLANE_STILL][lane];
    footing foot = {.ground = batch->planes[SB_PLANE_HEIGHT][lane],
                    .highest = land->ocean.ceiling,
                    .run = run_to(piece, at)};
    foot.is_flooded = foot.ground < water && batch->planes[SB_PLANE_WATER][lane] > foot.ground;
    float run = sb_max_float(foot.run, run_to(piece, sb_min(at + 1, piece->count - 1)));
    float reach = sb_max_float(batch->reach, run);
    if (batch->planes[SB_PLANE_TO_RIVER][lane] < reach) {
        water = sb_max_float(water, river_level_near(&land->channels, piece->knots[at], reach));
    }
    foot.lowest = water + HEADROOM;
    if (batch->planes[SB_PLANE_TO_TOWN][lane] < reach) {
        pin_to_town(&land->pads, piece->knots[at], reach, &foot);
    }
    return foot;
}

static void find_footings(sb_road_builder *builder) {
    enum { KNOTS_A_BATCH = 16 };
    const sb_landmass *land = builder->survey->land;
    const sb_route *piece = &builder->piece;
    sb_batch *batch = builder->survey->batch;
    batch->reach = 6 + 0.11F * land->cell; /* A little more than from one knot to the next. */
    for (int32_t first = 0; first < piece->count; first += KNOTS_A_BATCH) {
        batch->count = sb_min(piece->count - first, KNOTS_A_BATCH);
        for (int32_t i = 0; i < batch->count; i++) {
            batch->x[i] = piece->knots[first + i].x;
            batch->z[i] = piece->knots[first + i].z;
        }
        sb_batch_sample(batch, land);
        for (int32_t i = 0; i < batch->count; i++) {
            builder->footings[first + i] = find_footing(builder, first + i, i);
        }
    }
}

static void limit_slope(footing *foot, const footing *other, float run) {
    float climb = run * (SB_STEEPEST_ROAD - 0.005F); /* Leaves room for rounding. */
    foot->lowest = sb_max_float(foot->lowest, other->lowest - climb);
    foot->highest = sb_min_float(foot->highest, other->highest + climb);
    foot->below = sb_min_float(foot->below, other->below + climb);
    foot->above = sb_max_float(foot->above, other->above - climb);
}

/* Sets the piece's levels midway between all cutting and all filling. Neither is too steep, and nor
 * are the bounds that it is held between, so the result is not. False if it cannot be built. */
static bool grade_piece(sb_road_builder *builder) {
    sb_route *piece = &builder->piece;
    footing *feet = builder->footings;
    int32_t last = piece->count - 1;
    feet[0].lowest = feet[0].highest = piece->knots[0].level;
    feet[last].lowest = feet[last].highest = piece->knots[last].level;
    for (int32_t i = 0; i <= last; i++) {
        feet[i].below = feet[i].above = (feet[sb_max(i - 1, 0)].ground + 2 * feet[i].ground +
                                         feet[sb_min(i + 1, last)].ground) /
                                        4;
    }
    for (int32_t i = 1; i <= last; i++) {
        limit_slope(&feet[i], &feet[i - 1], feet[i].run);
    }
    for (int32_t i = last; i > 0; i--) {
        limit_slope(&feet[i - 1], &feet[i], feet[i].run);
    }
    float deepest = 3 + 13 * builder->survey->land->girth;
    bool is_sound = true;
    for (int32_t i = 0; i <= last; i++) {
        float level =
            sb_clamp_float((feet[i].below + feet[i].above) / 2, feet[i].lowest, feet[i].highest);
        piece->knots[i].level = level;
        piece->knots[i].radius = SB_ROAD_RADIUS;
        is_sound &= feet[i].lowest <= feet[i].highest && fabsf(level - feet[i].ground) < deepest;
    }
    return is_sound;
}

static bool add_knot(sb_road_builder *builder, sb_knot knot, built facts) {
    if (builder->roads.knot_count == builder->room) {
        return false;
    }
    builder->facts[builder->roads.knot_count] = facts;
    builder->roads.knots[builder->roads.knot_count++] = knot;
    return true;
}

static sb_knot knot_between(const sb_knot *knots, float along) {
    return (sb_knot){sb_lerp(knots[0].x, knots[1].x, along), sb_lerp(knots[0].z, knots[1].z, along),
                     sb_lerp(knots[0].level, knots[1].level, along), SB_ROAD_RADIUS};
}

/* Adds the piece's knot `at`, and one at each end of any bridge between it and the next. */
static bool add_stretch(sb_road_builder *builder, int32_t at) {
    const sb_layer *channels = &builder->survey->land->channels;
    const sb_knot *knots = &builder->piece.knots[at];
    const footing *feet = &builder->footings[at];
    built facts = {.depth = sb_max_float(fabsf(knots[0].level - feet[0].ground),
                                         fabsf(knots[1].level - feet[1].ground)),
                   .is_bridge = feet[0].is_flooded || feet[1].is_flooded};
    float reach = feet[1].run / 2 + ABUTMENT;
    sb_knot middle = knot_between(knots, 0.5F);
    if (facts.is_bridge || sb_layer_gap(channels, middle.x, middle.z, reach) >= reach) {
        return add_knot(builder, knots[0], facts);
    }
    int32_t steps = 1 + (int32_t)(feet[1].run / 1.5F);
    for (int32_t i = 0; i < steps; i++) {
        middle = knot_between(knots, ((float)i + 0.5F) / (float)steps);
        bool is_bridge = sb_layer_gap(channels, middle.x, middle.z, ABUTMENT) < ABUTMENT;
        bool is_new = i == 0 || is_bridge != facts.is_bridge;
        facts.is_bridge = is_bridge;
        if (is_new && !add_knot(builder, knot_between(knots, (float)i / (float)steps), facts)) {
            return false;
        }
    }
    return true;
}

static bool build_piece(sb_road_builder *builder) {
    sb_lines *roads = &builder->roads;
    int32_t first = roads->knot_count;
    int32_t last = builder->piece.count - 1;
    find_footings(builder);
    bool is_built = grade_piece(builder);
    for (int32_t at = 0; at < last && is_built; at++) {
        is_built = add_stretch(builder, at);
    }
    if (!is_built || !add_knot(builder, builder->piece.knots[last], (built){0})) {
        return false;
    }
    roads->lines[roads->count++] = (sb_line){first, roads->knot_count - first, .into = -1};
    return true;
}

/* A piece is a run of the route with no road near it, between a town or a junction at each end. */
static bool build_pieces(sb_road_builder *builder, const sb_route *route) {
    sb_route *piece = &builder->piece;
    piece->count = 0;
    for (int32_t i = 0; i < route->count; i++) {
        const sb_knot *joint = road_near(builder, route->knots[i]);
        bool is_end = joint != NULL || i == route->count - 1;
        piece->knots[piece->count++] = joint != NULL ? *joint : route->knots[i];
        if (!is_end) {
            continue;
        }
        sb_knot end = piece->knots[piece->count - 1];
        if (piece->count > 2 && !build_piece(builder)) {
            return false;
        }
        piece->knots[0] = end;
        piece->count = 1;
    }
    return true;
}

void sb_build_road(sb_road_builder *builder, const sb_route *route) {
    sb_lines before = builder->roads;
    if (!build_pieces(builder, route)) {
        builder->roads = before;
    }
    for (int32_t i = before.knot_count; i < builder->roads.knot_count; i++) {
        int32_t *first = &builder->first_in_cell[cell_of(builder, builder->roads.knots[i])];
        builder->facts[i].next_in_cell = *first;
        *first = i + 1;
    }
}

/* A bridge leaves the ground as it is. */
static int32_t draw_roadbeds(const sb_road_builder *builder, sb_stroke *strokes) {
    const sb_lines *roads = &builder->roads;
    float girth = builder->survey->land->girth;
    int32_t count = 0;
    for (int32_t i = 0; i < roads->count; i++) {
        sb_line line = roads->lines[i];
        for (int32_t k = line.first; k < line.first + line.count - 1; k++) {
            if (!builder->facts[k].is_bridge) {
                strokes[count] = sb_stroke_between(roads->knots[k], roads->knots[k + 1]);
                strokes[count++].apron =
                    sb_min_float(3 + 3 * girth + 2.2F * builder->facts[k].depth, SB_WIDEST_APRON);
            }
        }
    }
    return count;
}

bool sb_finish_roads(sb_road_builder *builder) {
    sb_survey *survey = builder->survey;
    sb_landmass *land = survey->land;
    const sb_lines *made = &builder->roads;
    land->roads = *made;
    land->roads.lines = SB_TAKE(survey->keep, sb_line, made->count);
    land->roads.knots = SB_TAKE(survey->keep, sb_knot, made->knot_count);
    land->bridges = SB_TAKE(survey->keep, bool, made->knot_count);
    sb_stroke *strokes = SB_TAKE(survey->scratch, sb_stroke, made->knot_count);
    if (land->roads.lines == NULL || land->roads.knots == NULL || land->bridges == NULL ||
        strokes == NULL) {
        return false;
    }
    memcpy(land->roads.lines, made->lines, (size_t)made->count * sizeof *made->lines);
    memcpy(land->roads.knots, made->knots, (size_t)made->knot_count * sizeof *made->knots);
    for (int32_t i = 0; i < made->knot_count; i++) {
        land->bridges[i] = builder->facts[i].is_bridge;
    }
    return sb_layer_create(strokes, draw_roadbeds(builder, strokes), sb_landmass_width(land),
                           2 * land->cell, survey->keep, &land->roadbeds);
}
