/* Towns, and the spawn: level places on dry ground, chosen from the nodes by a score. */
#include "world/survey.h"

#define TOWN_SPACING_CELLS 19.0F
#define SPAWN_RADIUS 6.0F
#define SPAWN_APRON 9.0F

/* What lies within a circle, judged from its centre and from places round its edge. */
typedef struct prospect {
    float level;  /* Their mean height. */
    float spread; /* The farthest that one is from it. */
    bool is_dry;  /* None is near the level of the sea or a lake. */
} prospect;

static prospect look_round(sb_survey *survey, sb_knot centre, float radius) {
    static const sb_pair ring[] = {{0, 0},           {1, 0},         {0.62F, 0.78F},
                                   {-0.22F, 0.97F},  {-0.9F, 0.43F}, {-0.9F, -0.43F},
                                   {-0.22F, -0.97F}, {0.62F, -0.78F}};
    sb_batch *batch = survey->batch;
    batch->count = SB_COUNT(ring);
    batch->reach = SB_NEAR_REACH;
    for (int32_t i = 0; i < batch->count; i++) {
        batch->x[i] = centre.x + ring[i].a * radius;
        batch->z[i] = centre.z + ring[i].b * radius;
    }
    sb_batch_sample(batch, survey->land);
    const float *heights = batch->planes[SB_PLANE_HEIGHT];
    prospect seen = {.is_dry = true};
    for (int32_t i = 0; i < batch->count; i++) {
        seen.level += heights[i] / (float)batch->count;
        seen.is_dry &= heights[i] > 0.6F;
    }
    for (int32_t i = 0; i < batch->count; i++) {
        seen.spread = sb_max_float(seen.spread, fabsf(heights[i] - seen.level));
    }
    seen.level = floorf(seen.level * 4 + 0.5F) / 4;
    return seen;
}

/* Whether no river or lake would cut into a place that is levelled. */
static bool is_clear_of_water(const sb_landmass *land, sb_knot place, float margin) {
    float river = place.radius + margin + SB_BANK_WIDTH;
    float lake = place.radius + 1 + SB_RIM_CELLS * land->cell;
    return sb_layer_gap(&land->channels, place.x, place.z, river) >= river &&
           sb_layer_gap(&land->basins, place.x, place.z, lake) >= lake;
}

static sb_stroke pad_of(sb_knot place, float apron) {
    sb_stroke pad = sb_stroke_between(place, place);
    pad.apron = apron;
    return pad;
}

/* Lower is better: a gentle bank of a large river, best of all near its mouth. 0 is no site. */
static float town_score(const sb_survey *survey, int32_t at, uint32_t key) {
    const sb_node *node = &survey->nodes[at];
    const sb_node *below = &survey->nodes[node->receiver];
    if (sb_has_river(survey, node) || node->slope > 0.42F || node->lake > 0) {
        return 0;
    }
    float water = sqrtf(sqrtf(below->flow + 1)) * (node->height < 8 ? 1.5F : 1);
    return 1 / (water * (1.1F - 2 * node->slope) * (1 + 0.2F * sb_jitter(key, at)));
}

static bool is_far_from_towns(const sb_survey *survey, int32_t at, int32_t count) {
    float spacing =
        TOWN_SPACING_CELLS * SB_CELL * sb_min_float(0.6F + 0.4F * survey->land->girth, 1);
    for (int32_t i = 0; i < count; i++) {
        if (sb_node_distance(&survey->nodes[at], &survey->nodes[survey->town_nodes[i]]) < spacing) {
            return false;
        }
    }
    return true;
}

bool sb_survey_found_towns(sb_survey *survey) {
    sb_landmass *land = survey->land;
    sb_discs *towns = &land->towns;
    towns->items = SB_TAKE(survey->keep, sb_knot, SB_MOST_TOWNS);
    survey->town_nodes = SB_TAKE(survey->scratch, int32_t, SB_MOST_TOWNS);
    sb_stroke *pads = SB_TAKE(survey->scratch, sb_stroke, SB_MOST_TOWNS);
    if (towns->items == NULL || survey->town_nodes == NULL || pads == NULL) {
        return false;
    }
    uint32_t key = sb_survey_key(survey, "world/towns");
    for (int32_t i = 0; i < survey->land_count; i++) {
        float score = town_score(survey, survey->order[i], key);
        if (score > 0 && score < 0.75F) {
            sb_heap_push_float(&survey->queue, score, survey->order[i]);
        }
    }
    while (survey->queue.count > 0 && towns->count < SB_MOST_TOWNS) {
        int32_t at = sb_heap_pop(&survey->queue);
        if (!is_far_from_towns(survey, at, towns->count)) {
            continue;
        }
        float flow = survey->nodes[survey->nodes[at].receiver].flow;
        sb_knot town = sb_survey_place(survey, at);
        town.x = floorf(town.x);
        town.z = floorf(town.z);
        town.radius = floorf(sb_min_float(38 + 9 * sqrtf(sqrtf(flow)), 100) * land->girth);
        prospect seen = look_round(survey, town, town.radius);
        town.level = seen.level;
        if (seen.is_dry && seen.spread < 0.11F * town.radius && is_clear_of_water(land, town, 5)) {
            survey->town_nodes[towns->count] = at;
            pads[towns->count] = pad_of(town, sb_min_float(10 + 7 * seen.spread, SB_WIDEST_APRON));
            towns->items[towns->count++] = town;
        }
    }
    survey->queue.count = 0;
    return sb_layer_create(pads, towns->count, sb_landmass_width(land), 8 * land->cell,
                           survey->keep, &land->pads);
}

/* Lower is better: gentle ground beside a river, a short walk from a town, with hills in view. */
static float spawn_score(const sb_survey *survey, int32_t at) {
    const sb_node *node = &survey->nodes[at];
    const sb_landmass *land = survey->land;
    float to_town = 12 * SB_CELL;
    for (int32_t i = 0; i < land->towns.count; i++) {
        to_town =
            sb_min_float(to_town, sb_node_distance(node, &survey->nodes[survey->town_nodes[i]]));
    }
    float view = 0;
    for (int32_t way = 0; way < SB_WAYS; way++) {
        view =
            sb_max_float(view, node[survey->ways[way] * (survey->side / 24)].height - node->height);
    }
    bool is_riverside = sb_has_river(survey, &survey->nodes[node->receiver]);
    return fabsf(to_town / SB_CELL - 2) * 0.08F + 5 * fabsf(node->slope - 0.16F) +
           100 / (view + 60) + (is_riverside ? 0 : 0.7F) +
           4 * sb_saturate(1 - (float)node->inland / (2 + 0.07F * survey->radius)) +
           (node->height * land->zoom < 3 ? 3.0F : 0);
}

static bool is_inland(const sb_survey *survey, int32_t at) {
    int32_t reach = 2 + (int32_t)(0.02F * survey->radius);
    for (int32_t row = -reach; row <= reach; row++) {
        for (int32_t column = -reach; column <= reach; column++) {
            if (survey->nodes[at + row * survey->side + column].height <= 0) {
                return false;
            }
        }
    }
    return true;
}

/* How badly a place falls short, from 0 if it is dry, clear of everything and nearly level. */
static float spawn_fault(sb_survey *survey, sb_knot *place) {
    const sb_landmass *land = survey->land;
    float room = SPAWN_RADIUS + SPAWN_APRON + SB_NEAR_REACH;
    prospect seen = look_round(survey, *place, SPAWN_RADIUS + SPAWN_APRON);
    place->level = sb_max_float(seen.level, 1);
    bool is_clear = is_clear_of_water(land, *place, SPAWN_APRON) &&
                    sb_layer_gap(&land->pads, place->x, place->z, room) >= room &&
                    sb_layer_gap(&land->roadbeds, place->x, place->z, room) >= room;
    return (is_clear ? 0 : 1000.0F) + (seen.is_dry ? 0 : 100.0F) +
           sb_max_float(seen.spread - 1.5F, 0);
}

bool sb_survey_choose_spawn(sb_survey *survey) {
    enum { MOST_TRIES = 400 };
    sb_landmass *land = survey->land;
    if (!survey->site->is_home) {
        return true;
    }
    /* The warp may move a node by almost half a cell. */
    float farthest = (SB_HOME_SHIFT * survey->radius - 1) * SB_CELL;
    float centre = (float)survey->side / 2 * SB_CELL;
    for (int32_t i = 0; i < survey->land_count; i++) {
        const sb_node *node = &survey->nodes[survey->order[i]];
        if (sb_length(node->x - centre, node->z - centre) < farthest &&
            !sb_has_river(survey, node)) {
            sb_heap_push_float(&survey->queue, spawn_score(survey, survey->order[i]),
                               survey->order[i]);
        }
    }
    land->spawn =
        (sb_knot){floorf(centre * land->zoom), floorf(centre * land->zoom), 1, SPAWN_RADIUS};
    float least = 1e9F;
    for (int32_t i = 0; i < MOST_TRIES && survey->queue.count > 0 && least > 0; i++) {
        int32_t at = sb_heap_pop(&survey->queue);
        sb_knot place = sb_survey_place(survey, at);
        place = (sb_knot){.x = floorf(place.x), .z = floorf(place.z), .radius = SPAWN_RADIUS};
        float fault = spawn_fault(survey, &place) + (is_inland(survey, at) ? 0 : 50.0F);
        if (fault < least) {
            least = fault;
            land->spawn = place;
        }
    }
    survey->queue.count = 0;
    land->x = -(int64_t)land->spawn.x;
    land->z = -(int64_t)land->spawn.z;
    sb_stroke pad = pad_of(land->spawn, SPAWN_APRON);
    return sb_layer_create(&pad, 1, sb_landmass_width(land), sb_landmass_width(land), survey->keep,
                           &land->clearing);
}
