/* The recipe of a landmass. */
#include "world/survey.h"

/* Cells of open sea round the disc, so that a node's neighbours need no check. */
enum { MARGIN = 2 };

sb_ocean sb_ocean_of(const sb_world_rules *rules) {
    float cell = (float)sb_largest_cell(rules->scale);
    return (sb_ocean){.bed = -floorf(0.8F * cell),
                      .moisture = 0.25F + 0.5F * rules->rain,
                      .temperature = 14 + 36 * (rules->warmth - 0.5F),
                      .ceiling = 13 * cell};
}

static bool begin_survey(sb_survey *survey) {
    int32_t cell = sb_site_cell(survey->rules, survey->site);
    int32_t radius = sb_site_land_radius(survey->rules, survey->site);
    /* Erosion starts on a grid an eighth as fine. */
    int32_t side = (2 * (radius / cell + MARGIN + 1) + 7) / 8 * 8;
    survey->side = side;
    survey->radius = (float)radius / (float)cell;
    survey->land = SB_TAKE(survey->keep, sb_landmass, 1);
    survey->nodes = SB_TAKE(survey->scratch, sb_node, side * side);
    survey->order = SB_TAKE(survey->scratch, int32_t, side * side);
    survey->queue.entries = SB_TAKE(survey->scratch, uint64_t, 4 * side * side);
    survey->spare[0] = SB_TAKE(survey->scratch, float, side *side);
    survey->spare[1] = SB_TAKE(survey->scratch, float, side *side);
    survey->batch = SB_NEW(survey->scratch, sb_batch, 1);
    if (survey->land == NULL || survey->nodes == NULL || survey->order == NULL ||
        survey->queue.entries == NULL || survey->spare[0] == NULL || survey->spare[1] == NULL ||
        survey->batch == NULL) {
        return false;
    }
    *survey->land = (sb_landmass){.x = survey->site->x - side / 2 * cell,
                                  .z = survey->site->z - side / 2 * cell,
                                  .key = sb_survey_key(survey, "world/detail"),
                                  .side = side,
                                  .cell = (float)cell,
                                  .zoom = (float)cell / SB_CELL,
                                  .girth = sqrtf((float)cell / SB_CELL),
                                  .ocean = sb_ocean_of(survey->rules)};
    return true;
}

static bool shape_valleys(sb_survey *survey) {
    sb_survey_shape_valleys(survey);
    return true;
}

/* Comes after the spawn, which moves the home landmass. */
static bool bound_coast(sb_survey *survey) {
    sb_landmass *land = survey->land;
    sb_ground_area cells = {survey->side / 2, survey->side / 2, survey->side / 2, survey->side / 2};
    for (int32_t i = 0; i < survey->land_count; i++) {
        int32_t column = survey->order[i] % survey->side;
        int32_t row = survey->order[i] / survey->side;
        cells = (sb_ground_area){sb_min64(cells.min_x, column - 2), sb_min64(cells.min_z, row - 2),
                                 sb_max64(cells.max_x, column + 2), sb_max64(cells.max_z, row + 2)};
    }
    int64_t cell = (int64_t)land->cell;
    land->coast = (sb_ground_area){land->x + cells.min_x * cell, land->z + cells.min_z * cell,
                                   land->x + cells.max_x * cell, land->z + cells.max_z * cell};
    return true;
}

static sb_status make_landmass(const void *given, sb_context *context, sb_arena *keep,
                               const void **value) {
    static bool (*const steps[])(sb_survey *) = {
        begin_survey,         sb_survey_outline,     sb_survey_erode,        shape_valleys,
        sb_survey_lay_fields, sb_survey_sink_lakes,  sb_survey_draw_valleys, sb_survey_run_rivers,
        sb_survey_fill_lakes, sb_survey_found_towns, sb_survey_link_towns,   sb_survey_choose_spawn,
        bound_coast};
    const sb_landmass_key *key = given;
    sb_survey survey = {
        .rules = &key->rules, .site = &key->site, .scratch = context->arena, .keep = keep};
    size_t count = SB_COUNT(steps);
    for (size_t i = 0; i < count; i++) {
        if (!steps[i](&survey)) {
            return SB_NO_MEMORY;
        }
        double work = (double)sb_survey_cells(&survey) * SB_LANDMASS_CELL_WORK;
        sb_status status = sb_step(context, work / (double)count);
        if (status != SB_OK) {
            return status;
        }
    }
    *value = survey.land;
    return SB_OK;
}

const sb_memo_recipe sb_landmass_recipe = {.key_size = sizeof(sb_landmass_key),
                                           .make = make_landmass};
