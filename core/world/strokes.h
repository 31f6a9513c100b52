/* Strokes: line segments with round ends, which shape the ground near them. Valleys, rivers, roads,
 * towns and lakes are each a layer of strokes, filed by place. */
#ifndef SEEDBED_WORLD_STROKES_H
#define SEEDBED_WORLD_STROKES_H

#include "world/noise.h"

#include <seedbed/arena.h>

/* A point of a line, in units from the corner of its landmass. */
typedef struct sb_knot {
    float x, z, level, radius;
} sb_knot;

typedef struct sb_stroke {
    float x, z, dx, dz;
    float inverse; /* One over the square of its length. */
    float level, rise;
    float radius, widening;
    union {
        float slope;  /* Of a valley's sides, or of a river's water. */
        float apron;  /* How far beyond its radius a road or a town eases into the land. */
        int32_t knot; /* While rivers are being made, where it starts. */
    };
} sb_stroke;

static inline sb_stroke sb_stroke_between(sb_knot from, sb_knot to) {
    float dx = to.x - from.x;
    float dz = to.z - from.z;
    return (sb_stroke){.x = from.x,
                       .z = from.z,
                       .dx = dx,
                       .dz = dz,
                       .inverse = 1 / (dx * dx + dz * dz + 1e-4F),
                       .level = from.level,
                       .rise = to.level - from.level,
                       .radius = from.radius,
                       .widening = to.radius - from.radius};
}

/* The way from the nearest point of a stroke's axis, which lies `along` it from 0 to 1. */
typedef struct sb_offset {
    float x, z, along, distance;
} sb_offset;

/* (x, z) is counted from the stroke's start. */
SB_INLINE sb_offset sb_stroke_offset(const sb_stroke *stroke, float x, float z) {
    float along = sb_saturate((x * stroke->dx + z * stroke->dz) * stroke->inverse);
    x -= along * stroke->dx;
    z -= along * stroke->dz;
    return (sb_offset){x, z, along, sb_length(x, z)};
}

/* How far (x, z) lies outside a stroke. It is negative inside. */
SB_INLINE float sb_stroke_gap(const sb_stroke *stroke, float x, float z) {
    sb_offset offset = sb_stroke_offset(stroke, x - stroke->x, z - stroke->z);
    return offset.distance - (stroke->radius + stroke->widening * offset.along);
}

/* Strokes in the order of the square bins that hold their middles. All zero is an empty layer. */
typedef struct sb_layer {
    sb_stroke *strokes;
    int32_t *first; /* For each bin, and one more. */
    int32_t count, bins;
    float per_unit;    /* Bins a unit. */
    float half_length; /* The most of any stroke. */
    float radius;      /* Likewise. */
} sb_layer;

/* Files a copy of `strokes` over a square of `width` units. False if `keep` is exhausted. */
SB_MUST_USE bool sb_layer_create(const sb_stroke *strokes, int32_t count, float width, float bin,
                                 sb_arena *keep, sb_layer *out);

/* Goes through the strokes whose axes may come within `reach` of (x, z), always in the layer's
 * order. It may give others too. */
typedef struct sb_nearby {
    const sb_layer *layer;
    float x, z, limit;
    int32_t west, east, row, north;
    int32_t at, end;
} sb_nearby;

static inline int32_t sb_layer_bin(const sb_layer *layer, float position) {
    return sb_clamp((int32_t)(position * layer->per_unit), 0, layer->bins - 1);
}

static inline sb_nearby sb_strokes_near(const sb_layer *layer, float x, float z, float reach) {
    if (layer->count == 0) {
        return (sb_nearby){.north = -1};
    }
    reach += layer->half_length + 0.1F;
    return (sb_nearby){.layer = layer,
                       .x = x,
                       .z = z,
                       .limit = reach * reach,
                       .west = sb_layer_bin(layer, x - reach),
                       .east = sb_layer_bin(layer, x + reach),
                       .row = sb_layer_bin(layer, z - reach),
                       .north = sb_layer_bin(layer, z + reach)};
}

/* NULL after the last. */
SB_INLINE const sb_stroke *sb_next_stroke(sb_nearby *near) {
    for (;;) {
        while (near->at < near->end) {
            const sb_stroke *stroke = &near->layer->strokes[near->at++];
            float dx = stroke->x + stroke->dx / 2 - near->x;
            float dz = stroke->z + stroke->dz / 2 - near->z;
            if (dx * dx + dz * dz <= near->limit) {
                return stroke;
            }
        }
        if (near->row > near->north) {
            return NULL;
        }
        const int32_t *first = near->layer->first + near->row++ * near->layer->bins;
        near->at = first[near->west];
        near->end = first[near->east + 1];
    }
}

/* How far (x, z) lies outside the layer's nearest stroke, up to `reach`. */
float sb_layer_gap(const sb_layer *layer, float x, float z, float reach);

#endif
