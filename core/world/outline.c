/* The broad shape of a landmass: its outline, where it is lifted into hills and ranges, and where
 * the rain falls. Places here are in radii from the centre of its disc. */
#include "world/survey.h"

#include <assert.h>

#define OPEN_SEA (-2.0F)

/* What makes this landmass unlike the others. */
typedef struct character {
    uint32_t key;
    float axis_x, axis_z; /* Along its length, at unit length. */
    float stretch;
    float dome;  /* The lower it is, the more the land breaks into islands. */
    float land;  /* The share of the disc. */
    float peaks; /* The share of the land. */
    float rain;
    int32_t wind;
} character;

static float draw(sb_random *random, float low, float high) {
    return sb_lerp(low, high, (float)sb_random_unit(random));
}

static character draw_character(const sb_survey *survey) {
    sb_random random = sb_stream((sb_seed){survey->site->key}, "world/character", 0);
    character drawn = {.key = sb_survey_key(survey, "world/outline")};
    float x = draw(&random, -1, 1);
    float z = draw(&random, 0.01F, 1);
    drawn.axis_x = x / sb_length(x, z);
    drawn.axis_z = z / sb_length(x, z);
    drawn.wind = sb_random_between(&random, 0, 3);
    drawn.stretch = draw(&random, 0.3F, 1.7F);
    float broken = draw(&random, 0, 1);
    float peaks = draw(&random, 0.3F, 1.5F);
    float rain = draw(&random, -0.16F, 0.14F);
    bool is_home = survey->site->is_home;
    drawn.stretch *= is_home ? 0.7F : 1;
    broken *= is_home ? 0.2F : broken * broken;
    drawn.dome = 1.15F - 0.95F * broken;
    drawn.land = sb_lerp(0.66F, 0.17F, survey->rules->sea) * (1 - 0.55F * broken);
    drawn.peaks = sb_saturate(survey->rules->mountains * (is_home ? 1 : peaks));
    drawn.rain = (survey->rules->rain - 0.5F) * 0.9F + (is_home ? 0 : rain);
    return drawn;
}

/* Some points of a row, and the noises at each. */
typedef struct sketch {
    sb_lane x, z;
    sb_lane from_centre; /* Before the warp. */
    sb_noises shape, ranges;
} sketch;

/* Leaves the nearness to a range in `uplift`, and the hilliness in `rain`. */
static void sketch_point(sb_survey *survey, const character *kind, const sketch *row, int32_t i,
                         int32_t at) {
    float x = row->x[i];
    float z = row->z[i];
    float from_centre = row->from_centre[i];
    float range = 1 - fabsf(row->ranges.a[i]) * 2.4F + sb_min_float(row->ranges.b[i], 0.2F) * 0.9F;
    float across = (x * kind->axis_z - z * kind->axis_x) * kind->stretch;
    float outline =
        0.66F * row->shape.a[i] + 0.2F * sb_ease(range) -
        kind->dome * (0.5F * (x * x + z * z + from_centre * from_centre) + across * across);
    if (survey->site->is_home) {
        outline += 0.55F * sb_ease(1 - from_centre * 2.6F);
    }
    float rim = 1 - from_centre - 2.5F / survey->radius;
    float fade = sb_saturate(1 - rim / (0.3F + 0.2F * sb_max_float(row->shape.b[i], -1)));
    survey->outline.values[at] =
        fade < 1 ? sb_lerp(sb_max_float(outline, OPEN_SEA), OPEN_SEA, fade * fade * fade)
                 : OPEN_SEA;
    survey->uplift.values[at] = range + 0.85F * sb_min_float(outline, 0.25F);
    survey->rain.values[at] = sb_ease(0.36F + 1.15F * row->shape.b[i]);
}

static void sketch_row(sb_survey *survey, const character *kind, int32_t number) {
    int32_t side = survey->outline.side;
    int32_t lanes = sb_whole_lanes(side);
    assert(lanes <= SB_BATCH);
    sketch row = {0};
    for (int32_t i = 0; i < lanes; i++) {
        row.x[i] = (float)(2 * i - side) / survey->radius;
        row.z[i] = (float)(2 * number - side) / survey->radius;
        row.from_centre[i] = sb_length(row.x[i], row.z[i]);
    }
    sb_pair turn = {kind->axis_x, kind->axis_z};
    sb_layered_noise((sb_noise_octave){kind->key, turn, 0.67F}, 2, 0.5F, row.x, row.z, lanes,
                     &row.shape);
    for (int32_t i = 0; i < lanes; i++) {
        row.x[i] += 0.24F * row.shape.a[i];
        row.z[i] += 0.24F * row.shape.b[i];
    }
    sb_layered_noise((sb_noise_octave){kind->key + 1, turn, 0.48F}, 6, 0.6F, row.x, row.z, lanes,
                     &row.shape);
    sb_layered_noise((sb_noise_octave){kind->key + 2, turn, 1.25F}, 3, 0.42F, row.x, row.z, lanes,
                     &row.ranges);
    for (int32_t i = 0; i < side; i++) {
        sketch_point(survey, kind, &row, i, number * side + i);
    }
}

/* The value that `wanted` of the points above `least` in the outline exceed. */
static float threshold(const sb_survey *survey, const float *values, float least, float wanted) {
    enum { BINS = 512 };
    const float span = 4; /* From -2 to 2. */
    int32_t counts[BINS] = {0};
    for (int32_t i = 0; i < survey->outline.side * survey->outline.side; i++) {
        int32_t bin = sb_clamp((int32_t)((values[i] / span + 0.5F) * BINS), 0, BINS - 1);
        counts[bin] += survey->outline.values[i] > least;
    }
    int32_t bin = BINS - 1;
    for (int32_t above = counts[bin]; bin > 1 && (float)above < wanted; above += counts[bin]) {
        bin--;
    }
    return ((float)bin / BINS - 0.5F) * span;
}

/* Sea that the ocean does not reach becomes low land. Gives the number of points on land. */
static int32_t fill_inland_seas(sb_survey *survey) {
    int32_t side = survey->outline.side;
    float *outline = survey->outline.values;
    float *reached = memset(survey->spare[0], 0, (size_t)(side * side) * sizeof(float));
    int32_t *pending = survey->order;
    int32_t count = 0;
    pending[count++] = 0;
    reached[0] = 1;
    while (count > 0) {
        int32_t at = pending[--count];
        const int32_t neighbours[] = {at - 1, at + 1, at - side, at + side};
        for (size_t i = 0; i < SB_COUNT(neighbours); i++) {
            int32_t next = neighbours[i];
            if (next >= 0 && next < side * side && reached[next] == 0 && outline[next] <= 0) {
                reached[next] = 1;
                pending[count++] = next;
            }
        }
    }
    for (int32_t at = 0; at < side * side; at++) {
        outline[at] = reached[at] == 0 ? sb_max_float(outline[at], 0.002F) : outline[at];
        count += reached[at] == 0;
    }
    return count;
}

static void raise_land(sb_survey *survey, const character *kind) {
    int32_t side = survey->outline.side;
    float *outline = survey->outline.values;
    float shore = threshold(survey, outline, OPEN_SEA, kind->land * sb_survey_cells(survey) / 4);
    if (survey->site->is_home) {
        shore = sb_min_float(shore, outline[side / 2 * side + side / 2] - 0.15F);
    }
    for (int32_t i = 0; i < side * side; i++) {
        outline[i] -= sb_max_float(shore, OPEN_SEA + 0.3F);
    }
    float points = (float)fill_inland_seas(survey);
    float foot = threshold(survey, survey->uplift.values, 0, points * kind->peaks * 1.3F);
    float top = threshold(survey, survey->uplift.values, 0, points * kind->peaks * 0.12F) + 0.02F;
    /* Few mountains are also lower ones, and the largest landmasses are less steep. */
    float strength =
        1.1F * sb_saturate(sqrtf(kind->peaks * 4)) / sb_max_float(survey->land->girth, 1);
    /* A small island's plains slope more, or they would have no relief. */
    float plains = 0.034F + 0.04F * sb_saturate(1 - survey->land->zoom);
    for (int32_t i = 0; i < side * side; i++) {
        float range = sb_ease((survey->uplift.values[i] - foot) / (top - foot));
        float hills = survey->rain.values[i];
        float uplift = plains + (0.1F + 0.18F * kind->peaks) * hills * hills +
                       strength * range * sqrtf(range) * (0.7F + 0.45F * hills);
        survey->uplift.values[i] = uplift * (0.26F + 0.74F * sb_ease(outline[i] * 3));
    }
}

/* The wind takes up water at sea, and drops it where the land rises. */
static void sweep_rain(sb_survey *survey, const character *kind) {
    int32_t side = survey->rain.side;
    int32_t forward = kind->wind & 1 ? side : 1;
    int32_t sideways = kind->wind & 1 ? 1 : side;
    float stride = sqrtf(125 / survey->radius); /* Keeps some rain shadow on small islands. */
    for (int32_t line = 0; line < side; line++) {
        float humidity = 1;
        float before = 0;
        for (int32_t i = 0; i < side; i++) {
            int32_t at = line * sideways + (kind->wind & 2 ? i : side - 1 - i) * forward;
            bool is_land = survey->outline.values[at] > 0;
            float uplift = is_land ? survey->uplift.values[at] : 0;
            float climb = sb_max_float(uplift - before, 0);
            before = uplift;
            survey->rain.values[at] =
                kind->rain + 0.06F + humidity * (0.58F + 2.2F * climb / stride + 0.15F * uplift);
            humidity *= 1 - (is_land ? (0.0035F + 0.017F * uplift) * stride + 0.25F * climb : 0);
            humidity += is_land ? 0 : (1 - humidity) * 0.04F;
        }
    }
    sb_sheet_blur(survey->rain, survey->spare[0], 2 + side / 10);
}

bool sb_survey_outline(sb_survey *survey) {
    int32_t side = survey->side / 2;
    float *values = SB_TAKE(survey->scratch, float, 3 * side * side);
    if (values == NULL) {
        return false;
    }
    survey->outline = (sb_sheet){values, side};
    survey->uplift = (sb_sheet){values + side * side, side};
    survey->rain = (sb_sheet){values + 2 * side * side, side};
    character kind = draw_character(survey);
    for (int32_t row = 0; row < side; row++) {
        sketch_row(survey, &kind, row);
    }
    raise_land(survey, &kind);
    sweep_rain(survey, &kind);
    return true;
}
