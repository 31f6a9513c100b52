/* Props as a document, and what each format costs. */
#include "base/order.h"
#include "views/scatter/pattern.h"
#include "views/scatter/scatter.h"

#include <math.h>

/* For each prop: its bytes without its two names, and nanoseconds to write or to draw it. */
enum { PROP_BYTES = 170, INSTANCE_BYTES = 48, PROP_WORK = 300, PROPS_A_STEP = 4096 };
/* For each name in a glb: its marker, and the JSON that describes it. */
enum { NODE_BYTES = 3000, NODE_WORK = 15000, FRAMING_BYTES = 400 };

static void put_id(sb_document *out, uint64_t id) {
    char text[16];
    for (size_t i = 0; i < sizeof text; i++) {
        text[i] = "0123456789abcdef"[id >> (60 - 4 * i) & 15];
    }
    sb_put_text(out, "id", (sb_text){text, sizeof text});
}

static void put_prop(sb_document *out, const sb_scatter_params *params, const sb_prop *prop) {
    sb_open_object(out, NULL);
    put_id(out, prop->id);
    sb_put_text(out, "layer", params->layers.items[prop->layer].name);
    sb_put_text(out, "name", prop->name);
    sb_open_object(out, "position");
    sb_put_decimal(out, "x", prop->x);
    sb_put_real(out, "y", prop->y, params->decimals);
    sb_put_decimal(out, "z", prop->z);
    sb_close_object(out);
    out->number(out, "yaw", prop->yaw, 2);
    sb_put_decimal(out, "scale", prop->scale);
    sb_close_object(out);
}

sb_status sb_scatter_document(const sb_generator *generator, const void *land,
                              const sb_scatter_params *params, sb_context *context,
                              sb_document *out) {
    sb_props props = {0};
    sb_status status = sb_scatter_props(generator, land, params, context, &props);
    sb_open_list(out, "props");
    for (size_t i = 0; status == SB_OK && i < props.count; i++) {
        put_prop(out, params, &props.items[i]);
        status = (i + 1) % PROPS_A_STEP == 0 ? sb_step(context, PROPS_A_STEP * PROP_WORK) : SB_OK;
    }
    sb_close_list(out);
    return status;
}

/* Spaced points vary less than independent ones, which would pass the second bound less than once
 * in 10^20 times. */
static double most_props(const sb_scatter_layer *layer, int32_t size) {
    double span = sb_layer_span(layer, size, 0);
    double mean = SB_PATTERN_DENSITY * span * span * sb_decimal_value(layer->density);
    return sb_min_double(sb_pattern_most_points(span, span), 1.03 * mean + 10 * sqrt(mean) + 30);
}

sb_cost sb_scatter_estimate(const sb_generator *generator, const void *land,
                            const sb_scatter_params *params, sb_format format) {
    double count = 0;
    double layer_bytes = 0;
    for (size_t i = 0; i < params->layers.count; i++) {
        const sb_scatter_layer *layer = &params->layers.items[i];
        count += most_props(layer, params->size);
        layer_bytes = sb_max_double(layer_bytes, (double)sb_escaped_size(layer->name));
    }
    double name_bytes = layer_bytes + (double)params->name_bytes;
    sb_cost cost = {0, FRAMING_BYTES + count * (PROP_BYTES + name_bytes)};
    if (format == SB_FORMAT_PNG) {
        cost = sb_scatter_image_cost(generator, land, params);
    } else if (format == SB_FORMAT_GLB) {
        double nodes = sb_min_double(count, (double)params->name_count);
        cost = (sb_cost){nodes * NODE_WORK, FRAMING_BYTES + count * INSTANCE_BYTES +
                                                nodes * (NODE_BYTES + name_bytes)};
    }
    cost.work += sb_scatter_plan_of(generator, land, params).work + count * PROP_WORK;
    return cost;
}
