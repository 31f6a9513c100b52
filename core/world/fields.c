/* The slow fields: the sea bed, the coast and the climate. */
#include "world/survey.h"

#define FAR_CELLS 40.0F

/* Cells from each node to the nearest that is land, or that is sea. A diagonal step counts
 * `diagonal`. */
static void measure_from(const sb_survey *survey, bool is_land, float diagonal, float *cells) {
    int32_t side = survey->side;
    int32_t count = side * side;
    for (int32_t at = 0; at < count; at++) {
        cells[at] = survey->nodes[at].is_land == is_land ? 0 : FAR_CELLS;
    }
    for (int32_t sign = 1; sign >= -1; sign -= 2) {
        float last = FAR_CELLS;
        for (int32_t i = side + 1; i < count; i++) {
            float *here = cells + (sign > 0 ? i : count - 1 - i);
            const float *row = here - sign * side;
            float across = sb_min_float(sb_min_float(row[-1], row[1]) + diagonal, row[0] + 1);
            last = sb_min_float(sb_min_float(*here, across), last + 1);
            *here = last;
        }
    }
}

/* 0 at the edge of the disc, where the landmass must agree with the ocean, and 1 well inside. */
static float inwardness(const sb_survey *survey, int32_t at, float cells) {
    int32_t column = at % survey->side - survey->side / 2;
    int32_t row = at / survey->side - survey->side / 2;
    return sb_saturate((survey->radius - 1.5F - sb_length((float)column, (float)row)) / cells);
}

/* Starts the fields with noise: that of moisture also varies the shelf's width. */
static void sow_noise(sb_survey *survey) {
    sb_noise_octave octave = {sb_survey_key(survey, "world/fields"), {0.8F, 0.6F}, 17};
    sb_batch *batch = survey->batch;
    int32_t count = survey->side * survey->side;
    for (int32_t first = 0; first < count; first += SB_BATCH) {
        int32_t lanes = sb_min(count - first, SB_BATCH);
        for (int32_t i = 0; i < lanes; i++) {
            int32_t row = (first + i) / survey->side;
            batch->x[i] = (float)(first + i - row * survey->side);
            batch->z[i] = (float)row;
        }
        sb_layered_noise(octave, 2, 0.8F, batch->x, batch->z, lanes, &batch->noises[0]);
        for (int32_t i = 0; i < lanes; i++) {
            float *fields = survey->land->fields[first + i];
            fields[SB_FIELD_MOISTURE] = batch->noises[0].a[i];
            fields[SB_FIELD_LEDGES] = sb_min_float(batch->noises[0].b[i] * 1.2F - 0.2F, 0.35F);
        }
    }
}

/* A shelf of varying width follows the coast, and then drops to the ocean's bed. */
static void lay_sea_bed(sb_survey *survey) {
    sb_landmass *land = survey->land;
    sb_sheet shelf = {survey->spare[0], survey->side};
    measure_from(survey, true, 1.4F, shelf.values);
    sb_sheet_blur(shelf, survey->spare[1], 2);
    float *rings = survey->spare[1];
    measure_from(survey, true, 1, rings);

    float usual_width = 3 + survey->radius * 0.11F;
    for (int32_t at = 0; at < survey->side * survey->side; at++) {
        sb_node *node = &survey->nodes[at];
        float noise = sb_max_float(land->fields[at][SB_FIELD_MOISTURE], -1);
        float out = sb_saturate(shelf.values[at] / (usual_width * (1 + 0.55F * noise)));
        out = 1 - (1 - out) * sb_ease(inwardness(survey, at, usual_width * 0.7F));
        float deep = 0.16F * out + 0.84F * sb_ease(out * 1.4F - 0.4F);
        float inshore = -(2.5F + node->slope * 85) * land->zoom - 1;
        float bed = out < 1 ? sb_lerp(inshore, land->ocean.bed, deep) : land->ocean.bed;
        land->fields[at][SB_FIELD_SEA_BED] = bed;
        land->fields[at][SB_FIELD_OFFSHORE] = sb_clamp_float((rings[at] - 0.5F) * 0.7F, -1, 2);

        node->offshore = (uint8_t)rings[at];
        node->height = node->is_land ? node->height : bed / land->zoom;
    }
}

/* Each landmass but the home one has a latitude of its own, and all are cooler towards +z. */
static void lay_climate(sb_survey *survey) {
    sb_landmass *land = survey->land;
    float *inland = survey->spare[0];
    measure_from(survey, false, 1.4F, inland);
    float latitude =
        survey->site->is_home ? 0 : sb_jitter(sb_survey_key(survey, "world/climate"), 0);
    for (int32_t at = 0; at < survey->side * survey->side; at++) {
        int32_t column = at % survey->side;
        int32_t row = at / survey->side;
        float *fields = land->fields[at];
        float inward = inwardness(survey, at, 2 + survey->radius * 0.05F);
        float rain = sb_sheet_at(survey->rain, (float)column / 2, (float)row / 2);
        float north = ((float)row - (float)survey->side / 2) / survey->radius;
        fields[SB_FIELD_MOISTURE] =
            sb_lerp(land->ocean.moisture, rain + 0.11F * fields[SB_FIELD_MOISTURE], inward);
        survey->nodes[at].inland = (uint8_t)inland[at];
        fields[SB_FIELD_TEMPERATURE] =
            land->ocean.temperature + inward * (9 * latitude - 3 * north * land->girth);
        fields[SB_FIELD_COAST] = sb_saturate(2 - inland[at] * 0.5F);
        /* Dry country keeps its ledges bare. */
        fields[SB_FIELD_LEDGES] += sb_saturate(0.25F - rain) * 3;
    }
}

bool sb_survey_lay_fields(sb_survey *survey) {
    sb_landmass *land = survey->land;
    size_t side = (size_t)survey->side;
    land->fields = sb_arena_take(survey->keep, side * side, sizeof *land->fields);
    if (land->fields == NULL) {
        return false;
    }
    sow_noise(survey);
    lay_sea_bed(survey);
    lay_climate(survey);
    return true;
}
