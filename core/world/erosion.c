/* Erosion: uplift and running water in balance, solved on ever finer grids. A channel's slope is
 * its uplift times its flow to the power -7/16, which needs only square roots. */
#include "world/survey.h"

#include <assert.h>

#define LEAST_DROP 0.01F /* From a node to its receiver. */
#define STEEPEST_CHANNEL 0.55F

/* For each node of the land, in the order of the grid. */
typedef struct outlets {
    int32_t node;
    float per_distance[SB_WAYS]; /* 0 where it has no neighbour. */
} outlets;

typedef struct erosion {
    sb_survey *survey;
    int32_t side, coarseness;
    outlets *land;
    int32_t *waiting; /* For each node: how many of its donors are not yet in the order. */
    float *heights;   /* Apart from the nodes, as the inner loop reads nothing else. */
} erosion;

static float flow_power(float flow) {
    float root = sqrtf(flow);
    return sqrtf(sqrtf(sqrtf(root))) / root;
}

/* Starts from the coarser grid's heights, with noise for new valleys to form in. */
static void place_nodes(erosion *work, sb_sheet coarser) {
    sb_survey *survey = work->survey;
    uint32_t key = sb_survey_key(survey, "world/nodes") + (uint32_t)work->coarseness * 4;
    float coarseness = (float)work->coarseness;
    float roughness = SB_CELL * coarseness * flow_power(coarseness * coarseness) * 0.55F;
    survey->land_count = 0;
    for (int32_t at = 0; at < work->side * work->side; at++) {
        int32_t column = at % work->side;
        int32_t row = at / work->side;
        float x = ((float)column + 0.4F * sb_jitter(key, at)) * coarseness;
        float z = ((float)row + 0.4F * sb_jitter(key + 1, at)) * coarseness;
        float outline = sb_sheet_at(survey->outline, x / 2, z / 2);
        sb_node *node = &survey->nodes[at];
        *node = (sb_node){.x = x * SB_CELL,
                          .z = z * SB_CELL,
                          .uplift = outline > -0.5F ? sb_sheet_at(survey->uplift, x / 2, z / 2) : 0,
                          .receiver = SB_NO_NODE,
                          .donor = SB_NO_NODE,
                          .links = 0x0F,
                          .is_land = outline > 0 && sb_min(column, row) > 0 &&
                                     sb_max(column, row) < work->side - 1};
        work->heights[at] = 0;
        if (node->is_land) {
            node->rain = sb_clamp_float(sb_sheet_at(survey->rain, x / 2, z / 2) * 1.4F, 0.1F, 1.6F);
            float start = coarser.values == NULL
                              ? outline * 200 + node->uplift * 900
                              : sb_sheet_at(coarser, x / coarseness / 2, z / coarseness / 2);
            work->heights[at] =
                start + (1 + sb_jitter(key + 2, at)) * node->uplift * roughness + LEAST_DROP;
            work->land[survey->land_count++].node = at;
        }
    }
}

/* Each square keeps its shorter diagonal, so no two links cross. */
static void link_nodes(erosion *work) {
    sb_survey *survey = work->survey;
    int32_t side = work->side;
    const int32_t ways[SB_WAYS] = {1, side, -1, -side, side + 1, side - 1, -side - 1, -side + 1};
    memcpy(survey->ways, ways, sizeof ways);
    for (int32_t at = 0; at < side * side - side - 1; at++) {
        sb_node *south = &survey->nodes[at];
        sb_node *north = south + side;
        if (sb_node_distance(&south[0], &north[1]) < sb_node_distance(&south[1], &north[0])) {
            south[0].links |= 1 << 4;
            north[1].links |= 1 << 6;
        } else {
            south[1].links |= 1 << 5;
            north[0].links |= 1 << 7;
        }
    }
    for (int32_t i = 0; i < survey->land_count; i++) {
        const sb_node *node = &survey->nodes[work->land[i].node];
        for (int32_t way = 0; way < SB_WAYS; way++) {
            work->land[i].per_distance[way] =
                (float)(node->links >> way & 1) / sb_node_distance(node, node + ways[way]);
        }
    }
}

/* Raises hollows until every node has a way down. A node waits its turn by its own height, not by
 * its raised one, so that rivers wind through the noise. */
static void flood(erosion *work) {
    sb_survey *survey = work->survey;
    int32_t *unreached = work->waiting;
    memset(unreached, 0, (size_t)(work->side * work->side) * sizeof *unreached);
    for (int32_t i = 0; i < survey->land_count; i++) {
        int32_t at = work->land[i].node;
        unreached[at] = 1;
        for (int32_t way = 0; way < SB_WAYS; way++) {
            bool is_sea = work->heights[at + survey->ways[way]] == 0;
            unreached[at] &= !(is_sea && survey->nodes[at].links >> way & 1);
        }
        if (!unreached[at]) {
            sb_heap_push_float(&survey->queue, work->heights[at], at);
        }
    }
    while (survey->queue.count > 0) {
        int32_t at = sb_heap_pop(&survey->queue);
        for (int32_t way = 0; way < SB_WAYS; way++) {
            int32_t next = at + survey->ways[way];
            if (unreached[next] & survey->nodes[at].links >> way) {
                unreached[next] = 0;
                sb_heap_push_float(&survey->queue, work->heights[next], next);
                work->heights[next] =
                    sb_max_float(work->heights[next], work->heights[at] + LEAST_DROP);
            }
        }
    }
}

/* Gives each node its steepest way down, and leaves its length in `lengths`. */
static void choose_receivers(erosion *work, float *lengths) {
    sb_survey *survey = work->survey;
    float area = (float)(work->coarseness * work->coarseness);
    for (int32_t i = 0; i < survey->land_count; i++) {
        const outlets *from = &work->land[i];
        const float *heights = work->heights + from->node;
        /* Each slope carries its way in its lowest bits, so that the search has no branch. */
        int32_t steepest = 0;
        for (int32_t way = 0; way < SB_WAYS; way++) {
            float slope = (heights[0] - heights[survey->ways[way]]) * from->per_distance[way];
            steepest = sb_max(steepest, (sb_float_bits(slope) & -SB_WAYS) | way);
        }
        assert(steepest >= SB_WAYS);
        sb_node *node = &survey->nodes[from->node];
        node->receiver = from->node + survey->ways[steepest % SB_WAYS];
        node->flow = node->rain * area;
        lengths[from->node] = 1 / from->per_distance[steepest % SB_WAYS];
        work->waiting[node->receiver]++;
    }
}

static void gather_flow(erosion *work) {
    sb_survey *survey = work->survey;
    int32_t count = 0;
    for (int32_t i = 0; i < survey->land_count; i++) {
        survey->order[count] = work->land[i].node;
        count += work->waiting[work->land[i].node] == 0;
    }
    for (int32_t i = 0; i < count; i++) {
        const sb_node *node = &survey->nodes[survey->order[i]];
        sb_node *receiver = &survey->nodes[node->receiver];
        receiver->flow += node->flow;
        survey->order[count] = node->receiver;
        count += (--work->waiting[node->receiver] == 0) & receiver->is_land;
    }
    assert(count == survey->land_count);
}

/* Moves each node a share of the way to its height in balance. `balanced` starts as the lengths. */
static void wear_down(erosion *work, float *balanced, float share) {
    sb_survey *survey = work->survey;
    for (int32_t i = survey->land_count - 1; i >= 0; i--) {
        int32_t at = survey->order[i];
        const sb_node *node = &survey->nodes[at];
        float flow = sb_max_float(node->flow / (0.4F + 0.6F * node->rain), 1);
        /* In a range even large rivers are steep, which lifts it as a whole. */
        float power = flow_power(flow) + 0.04F * node->uplift;
        float slope = sb_min_float(node->uplift * power, STEEPEST_CHANNEL);
        balanced[at] = balanced[node->receiver] + balanced[at] * slope + LEAST_DROP;
        work->heights[at] = sb_lerp(work->heights[at], balanced[at], share);
    }
}

static void erode_grid(erosion *work, sb_sheet coarser, int32_t rounds) {
    place_nodes(work, coarser);
    link_nodes(work);
    flood(work);
    float *balanced = work->survey->spare[1];
    memset(balanced, 0, (size_t)(work->side * work->side) * sizeof *balanced);
    for (int32_t round = 0; round <= rounds; round++) {
        choose_receivers(work, balanced);
        gather_flow(work);
        if (round < rounds) {
            wear_down(work, balanced, round == 0 ? 0.85F : 0.6F);
        }
    }
}

bool sb_survey_erode(sb_survey *survey) {
    static const struct { int32_t coarseness, rounds; } grids[] = {{8, 14}, {4, 9}, {2, 8}, {1, 6}};
    int32_t count = survey->side * survey->side;
    erosion work = {.survey = survey};
    work.land = SB_TAKE(survey->scratch, outlets, count);
    work.waiting = SB_TAKE(survey->scratch, int32_t, count);
    work.heights = SB_TAKE(survey->scratch, float, count);
    if (work.land == NULL || work.waiting == NULL || work.heights == NULL) {
        return false;
    }
    sb_sheet coarser = {0};
    for (size_t i = 0; i < SB_COUNT(grids); i++) {
        work.coarseness = grids[i].coarseness;
        work.side = survey->side / work.coarseness;
        erode_grid(&work, coarser, grids[i].rounds);
        size_t size = (size_t)(work.side * work.side) * sizeof(float);
        coarser = (sb_sheet){memcpy(survey->spare[0], work.heights, size), work.side};
    }
    /* Valley sides rise above the highest node, and must stay under the world's ceiling. */
    float highest = 10.5F * SB_CELL;
    float peak = highest;
    for (int32_t at = 0; at < count; at++) {
        peak = sb_max_float(peak, work.heights[at]);
    }
    for (int32_t at = 0; at < count; at++) {
        survey->nodes[at].height = work.heights[at] * (highest / peak);
    }
    return true;
}
