/* Lakes. A reach of a river is sunk below its outlet, and a basin of discs is laid over it, inside
 * which all ground under the outlet's level is water. */
#include "world/survey.h"

enum { MOST_NODES = 400, FEWEST_UNDER_WATER = 3 };

#define BASIN_CELLS 1.2F

/* The valleys above an outlet that would sink. */
typedef struct hollow {
    int32_t nodes[MOST_NODES];
    int32_t count;
    float level, depth;
} hollow;

/* Marks the hollow's nodes in `owners` with its outlet. False if it is too large. */
static bool gather_hollow(const sb_survey *survey, int32_t outlet, int32_t *owners, hollow *out) {
    out->count = 0;
    out->nodes[out->count++] = outlet;
    owners[outlet] = outlet;
    for (int32_t i = 0; i < out->count; i++) {
        int32_t at = out->nodes[i];
        if (survey->nodes[at].height >= out->level + 2.5F * out->depth) {
            continue;
        }
        for (int32_t way = 0; way < SB_WAYS; way++) {
            int32_t next = at + survey->ways[way];
            if (survey->nodes[next].receiver != at) {
                continue;
            }
            if (out->count == MOST_NODES) {
                return false;
            }
            owners[next] = outlet;
            out->nodes[out->count++] = next;
        }
    }
    return true;
}

static float sunk_height(const hollow *sunk, const sb_node *node) {
    float above = (node->height - sunk->level) / sunk->depth;
    return node->height - sunk->depth * sb_saturate((2.5F - above) / 1.5F);
}

/* Whether another lake is near a node, or a lower valley beside it would drain it. */
static bool is_leaky(const sb_survey *survey, const hollow *sunk, const int32_t *owners,
                     int32_t at) {
    int32_t outlet = sunk->nodes[0];
    int32_t count = survey->side * survey->side;
    for (int32_t row = -4; row <= 4; row++) {
        for (int32_t column = -4; column <= 4; column++) {
            int32_t near = sb_clamp(at + row * survey->side + column, 0, count - 1);
            const sb_node *other = &survey->nodes[near];
            bool is_beside = row * row <= 1 && column * column <= 1;
            if (other->lake > 0 ||
                (is_beside && owners[near] != outlet && near != survey->nodes[outlet].receiver &&
                 other->height < sunk->level + 0.5F)) {
                return true;
            }
        }
    }
    return false;
}

static bool holds_water(const sb_survey *survey, const hollow *sunk, const int32_t *owners) {
    int32_t under_water = 0;
    for (int32_t i = 1; i < sunk->count; i++) {
        const sb_node *node = &survey->nodes[sunk->nodes[i]];
        bool is_under = sunk_height(sunk, node) < sunk->level;
        if (node->lake > 0 || (is_under && is_leaky(survey, sunk, owners, sunk->nodes[i]))) {
            return false;
        }
        under_water += is_under;
    }
    return under_water >= FEWEST_UNDER_WATER;
}

static void sink(sb_survey *survey, const hollow *sunk) {
    for (int32_t i = 1; i < sunk->count; i++) {
        sb_node *node = &survey->nodes[sunk->nodes[i]];
        node->height = sunk_height(sunk, node);
        if (node->height < sunk->level) {
            node->lake = sunk->level;
            node->floor += 70 * sb_saturate((sunk->level - node->height) / sunk->depth * 2);
        }
    }
}

bool sb_survey_sink_lakes(sb_survey *survey) {
    int32_t *owners = SB_NEW(survey->scratch, int32_t, survey->side * survey->side);
    if (owners == NULL) {
        return false;
    }
    uint32_t key = sb_survey_key(survey, "world/lakes");
    int32_t count = 0;
    for (int32_t i = survey->land_count - 1; i >= 0 && count < SB_MOST_LAKES; i--) {
        int32_t at = survey->order[i];
        const sb_node *outlet = &survey->nodes[at];
        if (outlet->flow < 30 || outlet->flow > 2500 || outlet->lake > 0 ||
            outlet->height * survey->land->zoom < 3 || sb_jitter(key, at) < 0.89F) {
            continue;
        }
        hollow sunk;
        sunk.level = outlet->height;
        sunk.depth = 3 + 1.5F / survey->land->zoom + outlet->slope * 80;
        if (gather_hollow(survey, at, owners, &sunk) && holds_water(survey, &sunk, owners)) {
            sink(survey, &sunk);
            count++;
        }
    }
    return true;
}

/* A disc stops short of every river that runs lower than the lake, so none can drain it. */
static float basin_radius(const sb_landmass *land, sb_knot centre) {
    float margin = 2 * SB_BANK_WIDTH;
    float radius = BASIN_CELLS * land->cell;
    sb_nearby near = sb_strokes_near(&land->channels, centre.x, centre.z,
                                     radius + land->channels.radius + margin);
    for (const sb_stroke *river; (river = sb_next_stroke(&near)) != NULL;) {
        if (river->level + river->rise < centre.level - 0.001F) {
            radius = sb_min_float(radius, sb_stroke_gap(river, centre.x, centre.z) - margin);
        }
    }
    return radius;
}

/* A lake is listed at its deepest node, with a radius that holds all of its basin. */
static void list_lakes(sb_survey *survey, const sb_stroke *basins, int32_t count) {
    sb_discs *lakes = &survey->land->lakes;
    for (int32_t i = 0; i < count; i++) {
        const sb_stroke *basin = &basins[i];
        sb_knot *lake = lakes->items;
        while (lake < lakes->items + lakes->count && lake->level != basin->level) {
            lake++;
        }
        if (lake == lakes->items + lakes->count) {
            lakes->items[lakes->count++] = (sb_knot){basin->x, basin->z, basin->level, 0};
        }
        float reach = sb_length(basin->x - lake->x, basin->z - lake->z) + basin->radius;
        lake->radius = sb_max_float(lake->radius, reach);
    }
}

bool sb_survey_fill_lakes(sb_survey *survey) {
    sb_landmass *land = survey->land;
    sb_stroke *basins = SB_TAKE(survey->scratch, sb_stroke, survey->land_count);
    land->lakes.items = SB_TAKE(survey->keep, sb_knot, SB_MOST_LAKES);
    if (basins == NULL || land->lakes.items == NULL) {
        return false;
    }
    for (int32_t i = 0; i < survey->land_count; i++) {
        const sb_node *node = &survey->nodes[survey->order[i]];
        if (node->lake > 0) {
            sb_heap_push_float(&survey->queue, 1000 - (node->lake - node->height),
                               survey->order[i]);
        }
    }
    int32_t count = 0;
    while (survey->queue.count > 0) {
        int32_t at = sb_heap_pop(&survey->queue);
        sb_knot centre = sb_survey_place(survey, at);
        centre.level = survey->nodes[at].lake * land->zoom;
        centre.radius = basin_radius(land, centre);
        if (centre.radius > 0.5F * land->cell) {
            basins[count++] = sb_stroke_between(centre, centre);
        }
    }
    list_lakes(survey, basins, count);
    return sb_layer_create(basins, count, sb_landmass_width(land), 4 * land->cell, survey->keep,
                           &land->basins);
}
