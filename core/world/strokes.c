#include "world/strokes.h"

static int32_t bin_of(const sb_layer *layer, const sb_stroke *stroke) {
    return sb_layer_bin(layer, stroke->z + stroke->dz / 2) * layer->bins +
           sb_layer_bin(layer, stroke->x + stroke->dx / 2);
}

bool sb_layer_create(const sb_stroke *strokes, int32_t count, float width, float bin,
                     sb_arena *keep, sb_layer *out) {
    sb_layer layer = {.count = count, .bins = (int32_t)(width / bin) + 1, .per_unit = 1 / bin};
    int32_t bins = layer.bins * layer.bins;
    layer.strokes = SB_TAKE(keep, sb_stroke, count);
    layer.first = SB_NEW(keep, int32_t, bins + 1);
    if (layer.strokes == NULL || layer.first == NULL) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        const sb_stroke *stroke = &strokes[i];
        layer.first[bin_of(&layer, stroke)]++;
        layer.half_length = sb_max_float(layer.half_length, sb_length(stroke->dx, stroke->dz) / 2);
        layer.radius =
            sb_max_float(layer.radius, stroke->radius + sb_max_float(stroke->widening, 0));
    }
    for (int32_t i = 0; i < bins; i++) {
        layer.first[i + 1] += layer.first[i];
    }
    for (int32_t i = count - 1; i >= 0; i--) {
        layer.strokes[--layer.first[bin_of(&layer, &strokes[i])]] = strokes[i];
    }
    *out = layer;
    return true;
}

float sb_layer_gap(const sb_layer *layer, float x, float z, float reach) {
    sb_nearby near = sb_strokes_near(layer, x, z, reach + layer->radius);
    for (const sb_stroke *stroke; (stroke = sb_next_stroke(&near)) != NULL;) {
        reach = sb_min_float(reach, sb_stroke_gap(stroke, x, z));
    }
    return reach;
}
