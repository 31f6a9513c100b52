/* Features laid on the natural ground: rivers' aprons, towns, roads, lakes' rims and, last,
 * channels. Water is held in by construction: whatever came before, dry ground beside a channel or
 * a basin ends up no lower than the water. */
#include "world/batch.h"

#define FAR 1e6F
/* More than the distance between two samples that touch at a corner. */
#define NEIGHBOUR 1.6F

SB_VECTORISED static void clear_world_features(sb_batch *batch) {
    float reach = batch->reach;
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        batch->planes[SB_PLANE_TO_ROAD][i] = batch->planes[SB_PLANE_TO_TOWN][i] = reach;
        batch->planes[SB_PLANE_STILL][i] = 0;
        batch->river.weight[i] = 1e-20F;
        batch->river.level[i] = batch->river.slope[i] = batch->river.hold[i] = 0;
        batch->river.gap[i] = batch->channel.distance[i] = batch->lake.gap[i] = FAR;
        batch->channel.level[i] = batch->channel.lip[i] = -FAR;
        batch->channel.depth[i] = batch->lake.level[i] = batch->lake.rim[i] = 0;
    }
}

/* Whether a stroke comes within `reach` of the circle. The slack covers its widening. */
static bool is_near(const sb_stroke *stroke, sb_circle around, float reach) {
    return sb_stroke_gap(stroke, around.x, around.z) <
           around.radius + reach + 3 * fabsf(stroke->widening);
}

/* Its weight falls steeply with distance, so on a line's axis the blend has that line's level. */
SB_INLINE float blend_weight(float hold, float distance) {
    float weight = hold / (distance * distance + 0.05F);
    return weight * weight;
}

SB_VECTORISED static void add_river_stroke(sb_batch *batch, sb_stroke river, float girth) {
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        sb_offset offset = sb_stroke_offset(&river, batch->x[i] - river.x, batch->z[i] - river.z);
        float radius = river.radius + river.widening * offset.along;
        float level = river.level + river.rise * offset.along;
        float gap = offset.distance - radius;
        float hold = sb_saturate(1 - gap / sb_river_apron(girth, radius));
        float weight = blend_weight(hold, offset.distance);
        batch->river.weight[i] += weight;
        batch->river.level[i] += weight * level;
        batch->river.slope[i] += weight * river.slope;
        batch->river.hold[i] = sb_max_float(batch->river.hold[i], hold);
        batch->river.gap[i] = sb_min_float(batch->river.gap[i], gap);

        float across = offset.distance / radius;
        float depth = (0.35F + 0.13F * radius) * (1 - across * across);
        batch->channel.depth[i] = sb_max_float(batch->channel.depth[i], depth);
        float distance = gap < 0 ? offset.distance : FAR;
        float before = batch->channel.level[i];
        batch->channel.level[i] = distance < batch->channel.distance[i] ? level : before;
        batch->channel.distance[i] = sb_min_float(batch->channel.distance[i], distance);
        /* The highest water that a neighbour can have. Past the stroke's end the river falls on. */
        float past = sb_positive(offset.x * river.dx + offset.z * river.dz) * river.inverse;
        float lip = level + river.rise * past + river.slope * NEIGHBOUR;
        lip = gap < NEIGHBOUR ? lip : -FAR;
        batch->channel.lip[i] = sb_max_float(batch->channel.lip[i], lip);
    }
}

static bool find_rivers(sb_batch *batch, const sb_landmass *land, sb_circle around) {
    const sb_layer *layer = &land->channels;
    float most = sb_max_float(sb_river_apron(land->girth, layer->radius), batch->reach);
    sb_nearby near =
        sb_strokes_near(layer, around.x, around.z, around.radius + layer->radius + most);
    bool found = false;
    for (const sb_stroke *river; (river = sb_next_stroke(&near)) != NULL;) {
        float reach = sb_max_float(sb_river_apron(land->girth, river->radius), batch->reach);
        if (is_near(river, around, reach)) {
            add_river_stroke(batch, *river, land->girth);
            found = true;
        }
    }
    return found;
}

/* Noise only ever shrinks a basin. */
SB_VECTORISED static void add_basin_stroke(sb_batch *batch, sb_stroke basin, float cell) {
    float per_rim = 1 / (SB_RIM_CELLS * cell);
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float gap = sb_length(batch->x[i] - basin.x, batch->z[i] - basin.z) - basin.radius +
                    sb_saturate(0.5F + batch->swell[i] * 0.6F) * 0.2F * cell;
        float level = batch->lake.level[i];
        batch->lake.level[i] = level = gap < batch->lake.gap[i] ? basin.level : level;
        batch->lake.gap[i] = gap = sb_min_float(batch->lake.gap[i], gap);
        batch->lake.rim[i] = sb_ease(1 - fabsf(gap) * per_rim);
        batch->planes[SB_PLANE_STILL][i] = gap * per_rim < 1 ? level : 0;
    }
}

static bool find_lakes(sb_batch *batch, const sb_landmass *land, sb_circle around) {
    const sb_layer *layer = &land->basins;
    float rim = SB_RIM_CELLS * land->cell;
    sb_nearby near =
        sb_strokes_near(layer, around.x, around.z, around.radius + layer->radius + rim);
    bool found = false;
    for (const sb_stroke *basin; (basin = sb_next_stroke(&near)) != NULL;) {
        if (is_near(basin, around, rim)) {
            add_basin_stroke(batch, *basin, land->cell);
            found = true;
        }
    }
    return found;
}

/* Moves the ground towards `target`. A river raises no bank in a lake or the sea. */
SB_INLINE float ease_to_river(const sb_batch *batch, int32_t i, float target, float share) {
    float height = batch->planes[SB_PLANE_HEIGHT][i];
    float lake = batch->lake.level[i];
    float still = batch->lake.gap[i] < 0 ? lake : 0;
    float above =
        sb_max_float(sb_saturate((batch->river.level[i] - still) * 3), batch->lake.rim[i]);
    float change = (target - height) * share;
    return height + (change > 0 ? change * above : change);
}

SB_VECTORISED static void lay_river_aprons(sb_batch *batch, float girth) {
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        batch->river.level[i] /= batch->river.weight[i];
        batch->river.slope[i] /= batch->river.weight[i];
        float bank = sb_max_float((0.35F + 0.4F * girth) * (1 + batch->lumps[i]) + 0.15F, 0.15F);
        bank += batch->river.slope[i] * (NEIGHBOUR + 1 + batch->grain[i]);
        batch->planes[SB_PLANE_HEIGHT][i] =
            ease_to_river(batch, i, batch->river.level[i] + bank, sb_ease(batch->river.hold[i]));
    }
}

SB_VECTORISED static void add_graded_stroke(sb_batch *batch, sb_stroke stroke) {
    float per_apron = 1 / stroke.apron;
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        sb_offset offset =
            sb_stroke_offset(&stroke, batch->x[i] - stroke.x, batch->z[i] - stroke.z);
        float gap = offset.distance - stroke.radius;
        float hold = sb_saturate(1 - gap * per_apron);
        float weight = blend_weight(hold, offset.distance);
        /* A running mean, which is exact where all of the levels are one. */
        float total = batch->blend.weight[i] + weight;
        float level = stroke.level + stroke.rise * offset.along;
        batch->blend.level[i] =
            sb_lerp(batch->blend.level[i], level, weight / sb_max_float(total, 1e-30F));
        batch->blend.weight[i] = total;
        batch->blend.hold[i] = sb_max_float(batch->blend.hold[i], hold);
        batch->blend.gap[i] = sb_min_float(batch->blend.gap[i], gap);
    }
}

/* Nothing that is graded after a town disturbs it. */
SB_VECTORISED static void grade_world_ground(sb_batch *batch) {
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float height = batch->planes[SB_PLANE_HEIGHT][i];
        float level = batch->blend.level[i];
        float hold = batch->blend.weight[i] > 1e-30F ? 1 : 0;
        hold *= sb_ease(batch->blend.hold[i]) *
                sb_saturate(batch->planes[SB_PLANE_TO_TOWN][i] * (1 / SB_NEAR_REACH));
        batch->planes[SB_PLANE_HEIGHT][i] = hold >= 1 ? level : sb_lerp(height, level, hold);
    }
}

/* Levels the ground to a layer's strokes, and tells how far they are unless `gaps` is NULL. */
static void lay_graded(sb_batch *batch, const sb_layer *layer, sb_circle around, float *gaps) {
    int32_t lanes = sb_batch_lanes(batch);
    float most = sb_max_float(SB_WIDEST_APRON, batch->reach);
    sb_nearby near =
        sb_strokes_near(layer, around.x, around.z, around.radius + layer->radius + most);
    bool found = false;
    for (const sb_stroke *stroke; (stroke = sb_next_stroke(&near)) != NULL;) {
        if (!is_near(stroke, around, sb_max_float(stroke->apron, batch->reach))) {
            continue;
        }
        for (int32_t i = 0; !found && i < lanes; i++) {
            batch->blend.weight[i] = batch->blend.level[i] = batch->blend.hold[i] = 0;
            batch->blend.gap[i] = batch->reach;
        }
        found = true;
        add_graded_stroke(batch, *stroke);
    }
    if (found) {
        grade_world_ground(batch);
        for (int32_t i = 0; gaps != NULL && i < lanes; i++) {
            gaps[i] = sb_max_float(batch->blend.gap[i], 0);
        }
    }
}

SB_VECTORISED static void lay_lake_rims(sb_batch *batch) {
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float height = batch->planes[SB_PLANE_HEIGHT][i];
        float level = batch->lake.level[i];
        height += sb_max_float(level + 0.45F - height, 0) * batch->lake.rim[i];
        batch->planes[SB_PLANE_HEIGHT][i] = height;
        float sand = batch->planes[SB_PLANE_SAND][i];
        float shore = sb_saturate(0.5F + (level + 0.12F + batch->lumps[i] * 0.4F - height) * 4);
        batch->planes[SB_PLANE_SAND][i] = batch->lake.gap[i] < 0 ? shore : sand;
    }
}

SB_VECTORISED static void cut_river_channels(sb_batch *batch) {
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float gap = batch->river.gap[i];
        float share = 1 - sb_ease(gap * (1 / SB_BANK_WIDTH) * 0.8F + 0.2F);
        float edge = batch->river.level[i] + batch->river.slope[i] * NEIGHBOUR - 0.05F;
        float bank = ease_to_river(batch, i, edge, share);
        float bed = batch->channel.level[i] - batch->channel.depth[i] - 0.02F;
        float lake = batch->lake.level[i];
        float drowned = batch->channel.level[i] <= (batch->lake.gap[i] < 0 ? lake : 0) ? bank : bed;
        batch->planes[SB_PLANE_HEIGHT][i] = gap < 0 ? sb_min_float(bed, drowned) : bank;
    }
}

SB_VECTORISED static void fill_world_water(sb_batch *batch) {
    float reach = batch->reach;
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float height = batch->planes[SB_PLANE_HEIGHT][i];
        float lake = batch->lake.level[i];
        float water = sb_max_float(batch->lake.gap[i] < 0 ? lake : 0, batch->channel.level[i]);
        float lip =
            sb_max_float(batch->channel.lip[i], batch->lake.gap[i] < 2 * NEIGHBOUR ? lake : 0);
        height = water > height ? height : sb_max_float(height, lip);
        batch->planes[SB_PLANE_HEIGHT][i] = height;
        batch->planes[SB_PLANE_WATER][i] = sb_max_float(water, height);
        batch->planes[SB_PLANE_TO_RIVER][i] = sb_clamp_float(batch->river.gap[i], 0, reach);
        batch->planes[SB_PLANE_MOISTURE][i] = sb_saturate(batch->planes[SB_PLANE_MOISTURE][i]);
    }
}

void sb_batch_lay_features(sb_batch *batch, const sb_landmass *land, sb_circle around) {
    clear_world_features(batch);
    bool has_lake = find_lakes(batch, land, around);
    bool has_river = find_rivers(batch, land, around);
    if (has_river) {
        lay_river_aprons(batch, land->girth);
    }
    lay_graded(batch, &land->pads, around, batch->planes[SB_PLANE_TO_TOWN]);
    lay_graded(batch, &land->roadbeds, around, batch->planes[SB_PLANE_TO_ROAD]);
    lay_graded(batch, &land->clearing, around, NULL);
    if (has_lake) {
        lay_lake_rims(batch);
    }
    if (has_river) {
        cut_river_channels(batch);
    }
    fill_world_water(batch);
}
