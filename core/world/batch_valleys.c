/* The bare land: each valley offers a height, its floor's level plus its side's rise, and the
 * ground is the lowest offer. Near ties are blended, the more widely the higher they stand above
 * the floor, so that floors are crisp and crests are round. */
#include "world/batch.h"

#include <assert.h>

#define REACH_CELLS 2.0F
#define NO_OFFER 1e9F
#define ROUNDING 0.05F /* More than the error of any offer. */
/* An offer counts while it exceeds the lowest by less than a share of the rise, and a little more.
 */
#define BLEND 1.15F
#define LEAST_BLEND 0.8F

/* A side rises at a tenth of its slope across the floor, easing to all of it. `share` is how far
 * the easing has come. */
SB_INLINE float side_rise(float slope, float distance, float beyond_floor, float share) {
    return slope * (0.1F * distance + 0.9F * beyond_floor * share);
}

SB_INLINE float easing_width(float floor, float cell) { return floor * 0.5F + cell * 0.04F; }

SB_INLINE float rise_at(const sb_stroke *valley, float distance, float cell) {
    float beyond = sb_positive(distance - valley->radius);
    return side_rise(valley->slope, distance, beyond,
                     beyond / (beyond + easing_width(valley->radius, cell)));
}

/* Beyond one cell a wall rises, so that a valley has lost long before its reach ends. */
SB_INLINE float wall_at(const sb_stroke *valley, float distance, float cell, float per_cell) {
    float beyond = sb_positive(distance * per_cell - 1);
    beyond *= beyond;
    return beyond * beyond * ((valley->slope + 0.06F) * 7 * cell) +
           (distance < REACH_CELLS * cell ? 0 : NO_OFFER);
}

static int32_t list_candidates(sb_batch *batch, const sb_landmass *land, sb_circle around) {
    sb_nearby near = sb_strokes_near(&land->valleys, around.x, around.z,
                                     REACH_CELLS * land->cell + around.radius);
    int32_t count = 0;
    for (const sb_stroke *valley; (valley = sb_next_stroke(&near)) != NULL; count++) {
        assert(count < SB_MOST_VALLEYS);
        batch->candidates.strokes[count] = valley;
        batch->candidates.x[count] = valley->x;
        batch->candidates.z[count] = valley->z;
        batch->candidates.dx[count] = valley->dx;
        batch->candidates.dz[count] = valley->dz;
        batch->candidates.inverse[count] = valley->inverse;
        batch->candidates.level[count] = valley->level;
        batch->candidates.rise[count] = valley->rise;
        batch->candidates.radius[count] = valley->radius;
        batch->candidates.slope[count] = valley->slope;
    }
    return count;
}

/* The least and the most that each candidate offers within the circle. */
SB_VECTORISED static void bound_valley_offers(sb_batch *batch, int32_t count, sb_circle around,
                                              float cell) {
    float per_cell = 1 / cell;
    for (int32_t i = 0, lanes = sb_whole_lanes(count); i < lanes; i++) {
        sb_stroke valley = {.dx = batch->candidates.dx[i],
                            .dz = batch->candidates.dz[i],
                            .inverse = batch->candidates.inverse[i],
                            .radius = batch->candidates.radius[i],
                            .slope = batch->candidates.slope[i]};
        sb_offset offset = sb_stroke_offset(&valley, around.x - batch->candidates.x[i],
                                            around.z - batch->candidates.z[i]);
        float nearest = sb_positive(offset.distance - around.radius);
        float farthest = offset.distance + around.radius;
        float play = around.radius * sqrtf(valley.inverse);
        float level = batch->candidates.level[i];
        float first = level + batch->candidates.rise[i] * sb_saturate(offset.along - play);
        float last = level + batch->candidates.rise[i] * sb_saturate(offset.along + play);
        float most_rise = rise_at(&valley, farthest, cell);
        batch->candidates.most_rise[i] = most_rise;
        batch->candidates.most[i] =
            sb_max_float(first, last) + most_rise + wall_at(&valley, farthest, cell, per_cell);
        batch->candidates.least[i] = sb_min_float(first, last) + rise_at(&valley, nearest, cell) +
                                     wall_at(&valley, nearest, cell, per_cell);
    }
}

/* Lists the valleys that can count anywhere in the circle, and gives their number. */
static int32_t choose_valleys(sb_batch *batch, const sb_landmass *land, sb_circle around) {
    int32_t count = list_candidates(batch, land, around);
    bound_valley_offers(batch, count, around, land->cell);
    float ceiling = NO_OFFER / 2; /* No lowest offer is above it. */
    for (int32_t i = 0; i < count; i++) {
        ceiling = sb_min_float(ceiling, batch->candidates.most[i]);
    }
    ceiling += ROUNDING;
    int32_t rise = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t may_be_lowest = -(batch->candidates.least[i] <= ceiling);
        rise = sb_max(rise, sb_float_bits(batch->candidates.most_rise[i]) & may_be_lowest);
    }
    ceiling += sb_bits_float(rise) * BLEND + LEAST_BLEND + ROUNDING;
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        batch->candidates.strokes[kept] = batch->candidates.strokes[i];
        kept += batch->candidates.least[i] <= ceiling;
    }
    return kept;
}

/* Some of a batch's places, for which every candidate's offers are kept at once. */
typedef struct slice {
    ptrdiff_t first, lanes;
    int32_t valleys;
} slice;

/* The softness follows the rise of the lowest offer, without jumping where another takes over.
 * Short loops overlap better than one long one. */
SB_VECTORISED static void take_valley_offers(sb_batch *batch, slice part, float cell) {
    float per_cell = 1 / cell;
    ptrdiff_t lanes = part.lanes & -SB_LANES;
    for (int32_t k = 0; k < part.valleys; k++) {
        sb_stroke valley = *batch->candidates.strokes[k];
        float width = easing_width(valley.radius, cell);
        float fall = valley.rise * valley.inverse * 0.6F;
        for (ptrdiff_t lane = 0; lane < lanes; lane++) {
            ptrdiff_t i = part.first + lane;
            ptrdiff_t at = k * lanes + lane;
            sb_offset offset = sb_stroke_offset(&valley, batch->x[i] - valley.x + batch->warp_x[i],
                                                batch->z[i] - valley.z + batch->warp_z[i]);
            batch->offers.height[at] = valley.level + valley.rise * offset.along;
            batch->offers.rise[at] = offset.distance;
            batch->offers.x[at] = offset.x;
            batch->offers.z[at] = offset.z;
        }
        for (ptrdiff_t lane = 0; lane < lanes; lane++) {
            ptrdiff_t i = part.first + lane;
            ptrdiff_t at = k * lanes + lane;
            float distance = batch->offers.rise[at];
            float beyond = sb_positive(distance - valley.radius);
            float softened = distance + cell * 0.01F;
            float per_both = 1 / ((beyond + width) * softened);
            float share = beyond * softened * per_both;
            float rise = side_rise(valley.slope, distance, beyond, share);
            float height =
                batch->offers.height[at] + wall_at(&valley, distance, cell, per_cell) + rise;
            float outward =
                (0.1F + 0.9F * share * (2 - share)) * (valley.slope * (beyond + width) * per_both);
            batch->offers.height[at] = height;
            batch->offers.rise[at] = rise;
            batch->offers.x[at] = batch->offers.x[at] * outward + valley.dx * fall;
            batch->offers.z[at] = batch->offers.z[at] * outward + valley.dz * fall;
            batch->valley.lowest[i] = sb_min_float(batch->valley.lowest[i], height);
            batch->valley.least_rise[i] =
                sb_min_float(batch->valley.least_rise[i], rise + 2 * height);
        }
    }
    for (ptrdiff_t i = part.first; i < part.first + lanes; i++) {
        float rise = sb_positive(batch->valley.least_rise[i] - 2 * batch->valley.lowest[i]);
        batch->valley.least_rise[i] = rise;
        batch->valley.softness[i] = 1 / (rise * BLEND + LEAST_BLEND);
    }
}

SB_INLINE float nearness(const sb_batch *batch, ptrdiff_t i, ptrdiff_t at) {
    return 1 - (batch->offers.height[at] - batch->valley.lowest[i]) * batch->valley.softness[i];
}

/* The rise has weights of its own. With the others it would leap where a small valley's floor just
 * dents a large one's side, and all that grows with it would leave a scar there. */
SB_VECTORISED static void blend_valley_offers(sb_batch *batch, slice part, float cell) {
    ptrdiff_t lanes = part.lanes & -SB_LANES;
    for (int32_t k = 0; k < part.valleys; k++) {
        int32_t all_signs = -1;
        for (ptrdiff_t lane = 0; lane < lanes; lane++) {
            all_signs &= sb_float_bits(nearness(batch, part.first + lane, k * lanes + lane));
        }
        if (all_signs < 0) {
            continue;
        }
        sb_stroke valley = *batch->candidates.strokes[k];
        float length = sb_length(valley.dx, valley.dz) + 0.05F * cell;
        for (ptrdiff_t lane = 0; lane < lanes; lane++) {
            ptrdiff_t i = part.first + lane;
            ptrdiff_t at = k * lanes + lane;
            float x = batch->offers.x[at];
            float z = batch->offers.z[at];
            float square = x * x + z * z;
            float near = sb_positive(nearness(batch, i, at));
            near *= near;
            float wide = near * length;
            float narrow = wide * (near * near);
            float excess = batch->offers.height[at] - batch->valley.lowest[i];
            float rise = batch->offers.rise[at] + 2 * excess;
            float low =
                sb_positive(1 - (rise - batch->valley.least_rise[i]) * batch->valley.softness[i]);
            low *= low * wide;
            batch->valley.weight[i] += narrow;
            batch->valley.excess[i] += narrow * excess;
            batch->valley.rise_weight[i] += low;
            batch->valley.rise[i] += low * rise;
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

SB_VECTORISED static void clear_valley_sums(sb_batch *batch) {
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        batch->valley.lowest[i] = NO_OFFER / 4;
        batch->valley.least_rise[i] = NO_OFFER / 2;
        batch->valley.weight[i] = batch->valley.wide_weight[i] = 1e-12F;
        batch->valley.rise_weight[i] = 1e-12F;
        batch->valley.square[i] = batch->valley.wide_square[i] = 1e-12F;
        batch->valley.excess[i] = batch->valley.rise[i] = 0;
        batch->valley.x[i] = batch->valley.z[i] = 0;
        batch->valley.wide_x[i] = batch->valley.wide_z[i] = 0;
        batch->valley.slope[i] = batch->valley.floor[i] = 0;
    }
}

/* Where the blended valleys disagree on the way uphill there is a crest, which is worn down: in
 * hills widely, and in mountains only at its edge. */
SB_VECTORISED static void round_valley_crests(sb_batch *batch) {
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float per_narrow = 1 / batch->valley.weight[i];
        float per_wide = 1 / batch->valley.wide_weight[i];
        float rise = batch->valley.rise[i] / batch->valley.rise_weight[i];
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
    enum { MOST_LANES = 64 }; /* So that the offers stay in the nearest cache. */
    slice part = {.valleys = choose_valleys(batch, land, around)};
    int32_t most = sb_min(SB_MOST_OFFERS / sb_max(part.valleys, 1) & -SB_LANES, MOST_LANES);
    clear_valley_sums(batch);
    for (int32_t first = 0; first < batch->count; first += most) {
        part.first = first;
        part.lanes = sb_min(sb_batch_lanes(batch) - first, most);
        take_valley_offers(batch, part, land->cell);
        blend_valley_offers(batch, part, land->cell);
    }
    round_valley_crests(batch);
}
