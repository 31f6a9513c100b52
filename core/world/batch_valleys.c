/* The bare land: each valley offers a height, its floor's level plus its side's rise, and the
 * ground is the lowest offer. Near ties are blended, the more widely the higher they stand above
 * the floor, so that floors are crisp and crests are round. */
#include "world/batch.h"

#include <assert.h>

#define REACH_CELLS 2.0F
#define NO_OFFER 1e9F
/* An offer counts while it exceeds the lowest by less than this share of the rise. */
#define BLEND 1.15F
#define LEAST_BLEND 0.05F

typedef struct side {
    float rise, steepness;
} side;

/* A tenth of the slope across the floor, easing to all of it. */
SB_INLINE side side_at(const sb_stroke *valley, float distance, float floor, float cell) {
    float beyond = sb_max_float(distance - floor, 0);
    float share = beyond / (beyond + floor * 0.5F + cell * 0.04F);
    return (side){valley->slope * (0.1F * distance + 0.9F * beyond * share),
                  valley->slope * (0.1F + 0.9F * share * (2 - share))};
}

/* Beyond one cell a wall rises, so that a valley has lost long before its reach ends. */
SB_INLINE float wall_at(const sb_stroke *valley, float distance, float cell, float per_cell) {
    float beyond = sb_max_float(distance * per_cell - 1, 0);
    beyond *= beyond;
    float wall = beyond * beyond * ((valley->slope + 0.06F) * 7 * cell);
    return distance < REACH_CELLS * cell ? wall : NO_OFFER;
}

/* Lists the valleys that can count anywhere in the circle, and gives their number. */
static int32_t choose_valleys(sb_batch *batch, const sb_landmass *land, sb_circle around) {
    float cell = land->cell;
    float per_cell = 1 / cell;
    float ceiling = NO_OFFER; /* No lowest offer is above it. */
    int32_t count = 0;
    sb_nearby near =
        sb_strokes_near(&land->valleys, around.x, around.z, REACH_CELLS * cell + around.radius);
    for (const sb_stroke *valley; (valley = sb_next_stroke(&near)) != NULL;) {
        sb_offset offset = sb_stroke_offset(valley, around.x - valley->x, around.z - valley->z);
        float nearest = sb_max_float(offset.distance - around.radius, 0);
        float farthest = offset.distance + around.radius;
        float play = around.radius * sqrtf(valley->inverse);
        float first = valley->rise * sb_saturate(offset.along - play);
        float last = valley->rise * sb_saturate(offset.along + play);
        float most_rise = side_at(valley, farthest, valley->radius, cell).rise;
        ceiling = sb_min_float(ceiling, valley->level + sb_max_float(first, last) + most_rise +
                                            wall_at(valley, farthest, cell, per_cell));
        assert(count < SB_MOST_VALLEYS);
        batch->candidates[count].stroke = valley;
        batch->candidates[count].most_rise = most_rise;
        batch->candidates[count].least = valley->level + sb_min_float(first, last) +
                                         side_at(valley, nearest, valley->radius, cell).rise +
                                         wall_at(valley, nearest, cell, per_cell);
        count += nearest < REACH_CELLS * cell;
    }
    ceiling += 0.05F; /* For rounding. */
    float rise = 0;
    for (int32_t i = 0; i < count; i++) {
        float most = batch->candidates[i].least <= ceiling ? batch->candidates[i].most_rise : 0;
        rise = sb_max_float(rise, most);
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        batch->candidates[kept].stroke = batch->candidates[i].stroke;
        kept += batch->candidates[i].least <= ceiling + rise * BLEND + 2 * LEAST_BLEND;
    }
    return kept;
}

typedef struct offer {
    sb_offset offset;
    side side;
    float height;
} offer;

SB_INLINE offer offer_at(const sb_batch *batch, int32_t i, const sb_stroke *valley, float cell,
                         float per_cell) {
    sb_offset offset = sb_stroke_offset(valley, batch->x[i] - valley->x + batch->warp_x[i],
                                        batch->z[i] - valley->z + batch->warp_z[i]);
    side slope = side_at(valley, offset.distance, valley->radius, cell);
    return (offer){offset, slope,
                   valley->level + valley->rise * offset.along + slope.rise +
                       wall_at(valley, offset.distance, cell, per_cell)};
}

/* The softness follows the rise of the lowest offer, without jumping where another takes over. */
SB_VECTORISED static void find_lowest_valley(sb_batch *batch, int32_t count, float cell) {
    int32_t lanes = sb_batch_lanes(batch);
    float per_cell = 1 / cell;
    for (int32_t i = 0; i < lanes; i++) {
        batch->valley.lowest[i] = NO_OFFER / 2;
        batch->valley.softness[i] = NO_OFFER;
    }
    for (int32_t k = 0; k < count; k++) {
        sb_stroke valley = *batch->candidates[k].stroke;
        for (int32_t i = 0; i < lanes; i++) {
            offer next = offer_at(batch, i, &valley, cell, per_cell);
            batch->valley.lowest[i] = sb_min_float(batch->valley.lowest[i], next.height);
            batch->valley.softness[i] =
                sb_min_float(batch->valley.softness[i], next.side.rise + 2 * next.height);
        }
    }
    for (int32_t i = 0; i < lanes; i++) {
        float rise = sb_max_float(batch->valley.softness[i] - 2 * batch->valley.lowest[i], 0);
        batch->valley.softness[i] = 1 / (rise * BLEND + LEAST_BLEND);
        batch->valley.weight[i] = batch->valley.wide_weight[i] = 1e-12F;
        batch->valley.square[i] = batch->valley.wide_square[i] = 1e-12F;
        batch->valley.excess[i] = batch->valley.rise[i] = 0;
        batch->valley.x[i] = batch->valley.z[i] = 0;
        batch->valley.wide_x[i] = batch->valley.wide_z[i] = 0;
        batch->valley.slope[i] = batch->valley.floor[i] = 0;
    }
}

SB_VECTORISED static void blend_near_valleys(sb_batch *batch, int32_t count, float cell) {
    int32_t lanes = sb_batch_lanes(batch);
    float per_cell = 1 / cell;
    for (int32_t k = 0; k < count; k++) {
        sb_stroke valley = *batch->candidates[k].stroke;
        float length = sb_length(valley.dx, valley.dz) * per_cell + 0.05F;
        float fall = valley.rise * valley.inverse * 0.6F;
        for (int32_t i = 0; i < lanes; i++) {
            offer next = offer_at(batch, i, &valley, cell, per_cell);
            float excess = next.height - batch->valley.lowest[i];
            float outward = next.side.steepness / (next.offset.distance + cell * 0.01F);
            float x = next.offset.x * outward + valley.dx * fall;
            float z = next.offset.z * outward + valley.dz * fall;
            float square = x * x + z * z;
            float near = 1 - excess * batch->valley.softness[i];
            near = near > 0.01F ? near * near : 0;
            float wide = near * length;
            float narrow = wide * near * near;
            batch->valley.weight[i] += narrow;
            batch->valley.excess[i] += narrow * excess;
            batch->valley.rise[i] += narrow * next.side.rise;
            batch->valley.x[i] += narrow * x;
            batch->valley.z[i] += narrow * z;
            batch->valley.square[i] += narrow * square;
            batch->valley.wide_weight[i] += wide;
            batch->valley.wide_x[i] += wide * x;
            batch->valley.wide_z[i] += wide * z;
            batch->valley.wide_square[i] += wide * square;
            batch->valley.slope[i] += wide * valley.slope;
            batch->valley.floor[i] += wide * valley.radius;
        }
    }
}

/* Where the blended valleys disagree on the way uphill there is a crest, which is worn down: in
 * hills widely, and in mountains only at its edge. */
SB_VECTORISED static void round_valley_crests(sb_batch *batch) {
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float per_narrow = 1 / batch->valley.weight[i];
        float per_wide = 1 / batch->valley.wide_weight[i];
        float rise = batch->valley.rise[i] * per_narrow;
        float slope = batch->valley.slope[i] * per_wide + 1e-4F;
        float x = batch->valley.x[i] * per_narrow;
        float z = batch->valley.z[i] * per_narrow;
        float wide_x = batch->valley.wide_x[i] * per_wide;
        float wide_z = batch->valley.wide_z[i] * per_wide;
        float still = slope * slope * 0.02F; /* Keeps a floor's axis from passing for a crest. */
        float edge = 1 - (x * x + z * z + still) / (batch->valley.square[i] * per_narrow + still);
        float crest = 1 - (wide_x * wide_x + wide_z * wide_z + still) /
                              (batch->valley.wide_square[i] * per_wide + still);
        float rugged = sb_ease((slope - 0.25F) * 2.2F);
        float wear = edge * (0.15F - 0.06F * rugged) + crest * 0.12F * (1 - rugged);
        batch->planes[SB_PLANE_HEIGHT][i] =
            batch->valley.lowest[i] + batch->valley.excess[i] * per_narrow - rise * wear;
        batch->hill.rise[i] = rise;
        batch->hill.slope[i] = slope;
        batch->hill.crest[i] = crest;
        batch->hill.x[i] = wide_x;
        batch->hill.z[i] = wide_z;
        batch->valley.floor[i] *= per_wide;
    }
}

void sb_batch_find_valleys(sb_batch *batch, const sb_landmass *land, sb_circle around) {
    int32_t count = choose_valleys(batch, land, around);
    find_lowest_valley(batch, count, land->cell);
    blend_near_valleys(batch, count, land->cell);
    round_valley_crests(batch);
}
