/* Samples of one landmass, made a batch at a time. Each step is a plain loop over the batch, which
 * vectorises. A batch leaves out only strokes that would change none of its samples, and keeps the
 * others' order, so a sample has the same bits in whatever company it is made. */
#ifndef SEEDBED_WORLD_BATCH_H
#define SEEDBED_WORLD_BATCH_H

#include "world/landmass.h"

/* A batch's places lie within a circle of three cells' radius, and so reach fewer valleys than
 * this. */
enum { SB_MOST_VALLEYS = 520, SB_MOST_OFFERS = SB_MOST_VALLEYS * SB_LANES };

/* What is known of a sample. */
typedef enum sb_plane {
    SB_PLANE_HEIGHT,
    SB_PLANE_WATER,
    SB_PLANE_MOISTURE,
    SB_PLANE_TEMPERATURE,
    SB_PLANE_STILL, /* The level of the lake that it is in or beside; otherwise 0, the sea's. */
    SB_PLANE_SAND,  /* Over 0.5 on a shore. */
    SB_PLANE_TO_RIVER,
    SB_PLANE_TO_ROAD,
    SB_PLANE_TO_TOWN,
    SB_PLANE_COUNT
} sb_plane;

/* The least `reach` of a batch: as far as biomes look. */
#define SB_NEAR_REACH 4.0F

typedef struct sb_circle {
    float x, z, radius;
} sb_circle;

typedef struct sb_batch {
    /* The places, which lie within the landmass's square, and are quickest when close together. */
    sb_lane x, z;
    sb_lane planes[SB_PLANE_COUNT];

    sb_lane fields[SB_FIELD_COUNT];
    sb_lane warp_x, warp_z;
    sb_noises noises[3];
    sb_lane broad, swell, lumps, tors, crags, grain; /* Noises, from long waves to short. */
    struct {
        sb_lane lowest, softness;
        sb_lane least_rise, rise_weight, rise; /* Above the nearest floor. */
        sb_lane weight, excess, x, z, square;  /* The narrow blend's sums. */
        sb_lane wide_weight, wide_x, wide_z, wide_square, slope, floor; /* The wide blend's. */
    } valley;
    struct {
        sb_lane rise;  /* Above the valley's floor. */
        sb_lane slope; /* Of the valley's sides. */
        sb_lane x, z;  /* The way uphill. */
        sb_lane crest, gullying, hollow;
        sb_lane side_x, side_z, depth, cosine, sine; /* Of one octave of gullies. */
    } hill;
    struct {
        sb_lane weight, level, hold, gap;
    } blend;
    struct {
        sb_lane weight, level, slope, hold, gap;
    } river;
    struct {
        sb_lane distance, level, depth, lip;
    } channel;
    struct {
        sb_lane gap, level, rim;
    } lake;
    struct {
        const sb_stroke *strokes[SB_MOST_VALLEYS];
        float x[SB_MOST_VALLEYS], z[SB_MOST_VALLEYS], dx[SB_MOST_VALLEYS], dz[SB_MOST_VALLEYS];
        float inverse[SB_MOST_VALLEYS], level[SB_MOST_VALLEYS], rise[SB_MOST_VALLEYS];
        float radius[SB_MOST_VALLEYS], slope[SB_MOST_VALLEYS];
        float least[SB_MOST_VALLEYS], most[SB_MOST_VALLEYS], most_rise[SB_MOST_VALLEYS];
    } candidates;
    /* For each candidate, what it offers at each of some of the places. */
    struct {
        float height[SB_MOST_OFFERS], rise[SB_MOST_OFFERS], x[SB_MOST_OFFERS], z[SB_MOST_OFFERS];
    } offers;

    int32_t count;
    float reach; /* The distances to rivers, roads and towns are told up to this. */
} sb_batch;

/* The count, rounded up to whole vectors. */
SB_INLINE int32_t sb_batch_lanes(const sb_batch *batch) { return sb_whole_lanes(batch->count); }

/* Fills the planes for `count` places, at least one. */
void sb_batch_sample(sb_batch *batch, const sb_landmass *land);

/* Moves places that are given among the valleys to where the warp shows them. */
void sb_batch_unwarp(sb_batch *batch, const sb_landmass *land);

/* The steps of sb_batch_sample, in their order. `around` holds the places that each reads. */
void sb_batch_find_valleys(sb_batch *batch, const sb_landmass *land, sb_circle around);
void sb_batch_carve_hills(sb_batch *batch, const sb_landmass *land);
void sb_batch_lay_features(sb_batch *batch, const sb_landmass *land, sb_circle around);

/* How far from a river's edge it bends the ground, and how far it cuts through a road. */
SB_INLINE float sb_river_apron(float girth, float radius) { return 3 + 11 * girth + 1.5F * radius; }
#define SB_BANK_WIDTH 2.5F

/* The ground rises to a lake's level within this many cells of the edge of its basin. */
#define SB_RIM_CELLS 0.22F

#define SB_WIDEST_APRON 60.0F

#endif
