/* The making of one landmass. Its steps share this scratch state: a grid of nodes, each moved a
 * little off its place, and joined into trees along which water runs to the sea.
 *
 * Lengths here are those of a landmass whose cell is SB_CELL. They are multiplied by its zoom as
 * they become strokes. Each step gives false if an arena is exhausted. */
#ifndef SEEDBED_WORLD_SURVEY_H
#define SEEDBED_WORLD_SURVEY_H

#include "base/heap.h"
#include "base/random.h"
#include "world/batch.h"

#define SB_CELL 256.0F

/* A node has up to eight neighbours: four along the axes, then four diagonals. */
enum { SB_WAYS = 8, SB_NO_NODE = -1 };

typedef struct sb_node {
    float x, z, height;
    float flow;   /* The rain that passes through it, in cells of average rain. */
    float uplift; /* The slope that a channel with a flow of 1 would have. */
    float rain;
    int32_t receiver;   /* Downstream. */
    int32_t donor;      /* Upstream, with the most flow. */
    float slope, floor; /* Of its valley's sides, and half the width between them. */
    float lake;         /* The level of the lake whose bed it is, or 0. */
    uint8_t links;      /* A bit for each way in which it has a neighbour. */
    bool is_land;
    uint8_t offshore, inland; /* Cells from the land, and from the sea. */
} sb_node;

/* A square grid of values. */
typedef struct sb_sheet {
    float *values;
    int32_t side;
} sb_sheet;

/* The value between the grid's points. */
float sb_sheet_at(sb_sheet sheet, float column, float row);
/* `spare` has room for as many values. */
void sb_sheet_blur(sb_sheet sheet, float *spare, int32_t rounds);

typedef struct sb_survey {
    const sb_world_rules *rules;
    const sb_site *site;
    sb_arena *scratch, *keep;
    sb_landmass *land;
    float radius; /* Of its disc, in cells. */

    /* At half the nodes' resolution. The outline is positive on land. */
    sb_sheet outline, uplift, rain;

    int32_t side;
    int32_t ways[SB_WAYS]; /* From a node's index to each neighbour's. */
    sb_node *nodes;
    int32_t *order; /* The land's nodes, each before its receiver. */
    int32_t land_count;
    float river_flow; /* A valley with more flow than this has a river. */

    sb_heap queue;   /* With room for four items a node. */
    float *spare[2]; /* A value for each node, for any step to use. */
    sb_batch *batch;
    int32_t *town_nodes;
} sb_survey;

/* A key for the noise and the jitter of one step. */
static inline uint32_t sb_survey_key(const sb_survey *survey, const char *name) {
    return (uint32_t)sb_subseed((sb_seed){survey->site->key}, name, 0).key;
}

static inline float sb_survey_cells(const sb_survey *survey) {
    return 3.14F * survey->radius * survey->radius;
}

static inline float sb_node_distance(const sb_node *a, const sb_node *b) {
    return sb_length(a->x - b->x, a->z - b->z);
}

static inline bool sb_has_river(const sb_survey *survey, const sb_node *node) {
    return node->is_land && node->flow > survey->river_flow;
}

/* The smooth course of a valley, at a share of the way from a node to its receiver. */
typedef struct sb_course {
    float x, z, level;
    float ahead_x, ahead_z; /* Roughly downstream, at unit length. */
} sb_course;

sb_course sb_valley_course(const sb_survey *survey, int32_t node, float along);

/* Moves knots that lie among the valleys to where the warp shows them. */
void sb_survey_unwarp(sb_survey *survey, sb_knot *knots, int32_t count);

/* Where a node is seen, in units, with its height. */
sb_knot sb_survey_place(sb_survey *survey, int32_t node);

/* The steps, in their order. */
SB_MUST_USE bool sb_survey_outline(sb_survey *survey);
SB_MUST_USE bool sb_survey_erode(sb_survey *survey);
void sb_survey_shape_valleys(sb_survey *survey);
SB_MUST_USE bool sb_survey_lay_fields(sb_survey *survey);
SB_MUST_USE bool sb_survey_sink_lakes(sb_survey *survey);
SB_MUST_USE bool sb_survey_draw_valleys(sb_survey *survey);
SB_MUST_USE bool sb_survey_run_rivers(sb_survey *survey);
SB_MUST_USE bool sb_survey_fill_lakes(sb_survey *survey);
SB_MUST_USE bool sb_survey_found_towns(sb_survey *survey);
SB_MUST_USE bool sb_survey_link_towns(sb_survey *survey);
SB_MUST_USE bool sb_survey_choose_spawn(sb_survey *survey);

#endif
