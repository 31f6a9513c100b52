/* The tools that the steps of a survey share. */
#include "world/survey.h"

float sb_sheet_at(sb_sheet sheet, float column, float row) {
    column = sb_clamp_float(column, 0, (float)sheet.side - 1.001F);
    row = sb_clamp_float(row, 0, (float)sheet.side - 1.001F);
    const float *south = sheet.values + (int32_t)row * sheet.side + (int32_t)column;
    const float *north = south + sheet.side;
    float u = column - (float)(int32_t)column;
    return sb_lerp(sb_lerp(south[0], south[1], u), sb_lerp(north[0], north[1], u),
                   row - (float)(int32_t)row);
}

/* Rows run on into each other, which is harmless, as the edges lie in open sea. */
void sb_sheet_blur(sb_sheet sheet, float *spare, int32_t rounds) {
    int32_t side = sheet.side;
    int32_t count = side * side;
    float *values = sheet.values;
    for (int32_t round = 0; round < rounds; round++) {
        spare[0] = values[0];
        spare[count - 1] = values[count - 1];
        for (int32_t i = 1; i < count - 1; i++) {
            spare[i] = (values[i - 1] + values[i] + values[i + 1]) * (1 / 3.0F);
        }
        for (int32_t i = side; i < count - side; i++) {
            values[i] = (spare[i - side] + spare[i] + spare[i + side]) * (1 / 3.0F);
        }
    }
}

void sb_survey_unwarp(sb_survey *survey, sb_knot *knots, int32_t count) {
    sb_batch *batch = survey->batch;
    for (int32_t first = 0; first < count; first += SB_BATCH) {
        batch->count = sb_min(count - first, SB_BATCH);
        for (int32_t i = 0; i < batch->count; i++) {
            batch->x[i] = knots[first + i].x;
            batch->z[i] = knots[first + i].z;
        }
        sb_batch_unwarp(batch, survey->land);
        for (int32_t i = 0; i < batch->count; i++) {
            knots[first + i].x = batch->x[i];
            knots[first + i].z = batch->z[i];
        }
    }
}

sb_knot sb_survey_place(sb_survey *survey, int32_t node) {
    const sb_node *at = &survey->nodes[node];
    float zoom = survey->land->zoom;
    sb_knot knot = {.x = at->x * zoom, .z = at->z * zoom, .level = at->height * zoom};
    sb_survey_unwarp(survey, &knot, 1);
    return knot;
}
