/* A layer's `biomes`, `names` and `pool`. */
#include "kit/pack/index.h"
#include "views/scatter/layers.h"

#include <stdio.h>
#include <string.h>

#define HEAVIEST SB_EXACT(1000000)

typedef struct reading {
    size_t index; /* Of the layer. */
    sb_context *context;
} reading;

/* Takes the text up to the next comma off `rest`, whose `data` becomes NULL after the last. */
static sb_text next_item(sb_text *rest) {
    const char *comma = memchr(rest->data, ',', rest->size);
    sb_text item = {rest->data, comma == NULL ? rest->size : (size_t)(comma - rest->data)};
    *rest = comma == NULL ? (sb_text){0} : (sb_text){comma + 1, rest->size - item.size - 1};
    return sb_text_trim(item);
}

static sb_status refuse_biome(reading at, sb_text name, sb_legend legend) {
    char known[180] = "";
    size_t used = 0;
    for (size_t id = 0; id < legend.count; id++) {
        sb_phrase quoted = sb_quote(legend.items[id].name);
        bool fits = used + strlen(quoted.text) + sizeof ",  ..." < sizeof known;
        used += (size_t)snprintf(known + used, sizeof known - used, "%s%s", id > 0 ? ", " : "",
                                 fits ? quoted.text : "...");
        if (!fits) {
            break;
        }
    }
    return sb_report(at.context->problems, SB_INVALID, "layers",
                     "layers[%zu].biomes has %s, which is no biome here. There are %s.", at.index,
                     sb_quote(name).text, known);
}

static sb_status read_biomes(reading at, sb_text rest, sb_legend legend, bool *out) {
    for (size_t id = 0; id < SB_MAX_BIOMES; id++) {
        out[id] = rest.size == 0;
    }
    for (bool more = rest.size > 0; more; more = rest.data != NULL) {
        sb_text name = next_item(&rest);
        bool found = false;
        for (size_t id = 0; id < legend.count; id++) {
            if (sb_text_equal(legend.items[id].name, name)) {
                found = out[id] = true;
            }
        }
        if (!found) {
            return refuse_biome(at, name, legend);
        }
    }
    return SB_OK;
}

/* What follows the last colon is the weight. */
static sb_status read_name(reading at, sb_text item, sb_text *name, sb_decimal *weight) {
    size_t colon = item.size;
    while (colon > 0 && item.data[colon - 1] != ':') {
        colon--;
    }
    *name = colon == 0 ? item : sb_text_trim((sb_text){item.data, colon - 1});
    *weight = SB_DECIMAL_ONE;
    bool weighed = colon == 0 || sb_number_parse((sb_text){item.data + colon, item.size - colon},
                                                 SB_DECIMAL_PLACES, weight) <= SB_NUMBER_ROUNDED;
    if (weighed && *weight >= 0 && *weight <= HEAVIEST && name->size > 0 &&
        name->size <= SB_SCATTER_MAX_NAME) {
        return SB_OK;
    }
    return sb_report(at.context->problems, SB_INVALID, "layers",
                     "layers[%zu].names has %s. Write NAME or NAME:WEIGHT, with a name of 1 to %d "
                     "bytes and a weight from 0 to 1000000, and put commas between them.",
                     at.index, sb_quote(item).text, SB_SCATTER_MAX_NAME);
}

static void add_name(sb_weighted_name *names, size_t *count, sb_text name, sb_decimal weight) {
    if (weight > 0) {
        names[*count] = (sb_weighted_name){name, weight + (*count > 0 ? names[*count - 1].end : 0)};
        ++*count;
    }
}

static sb_status read_names(reading at, sb_text rest, sb_weighted_name *names, size_t *count) {
    while (rest.data != NULL) {
        sb_text name;
        sb_decimal weight = 0;
        sb_status status = read_name(at, next_item(&rest), &name, &weight);
        if (status != SB_OK) {
            return status;
        }
        add_name(names, count, name, weight);
    }
    return *count > 0 ? SB_OK
                      : sb_report(at.context->problems, SB_IMPOSSIBLE, "layers",
                                  "Every weight in layers[%zu].names is 0. Raise one.", at.index);
}

/* A unique item is left out, as a chunk cannot know whether another one has it. */
static sb_status read_pool(reading at, sb_pack_entries items, sb_pool pool, sb_weighted_name *names,
                           size_t *count) {
    for (size_t i = 0; i < items.count; i++) {
        const sb_pack_entry *item = &items.items[i];
        if ((item->pools >> pool & 1) != 0 && !item->unique) {
            add_name(names, count, sb_text_of(item->name), item->weight);
        }
    }
    return *count > 0 ? SB_OK
                      : sb_report(at.context->problems, SB_IMPOSSIBLE, "layers",
                                  "layers[%zu] draws from the pool %s, where the pack has no item "
                                  "that has a weight and is not unique. Add one, or use names.",
                                  at.index, sb_pool_names[pool]);
}

sb_status sb_layer_read(sb_scatter_layers layers, size_t index, sb_legend legend,
                        const sb_pack *pack, sb_context *context, sb_layer_words *out) {
    const sb_scatter_layer *layer = &layers.items[index];
    reading at = {index, context};
    bool pooled = layer->pool != SB_LAYER_POOL_NONE;
    if (pooled && layer->names.size > 0) {
        return sb_report(context->problems, SB_IMPOSSIBLE, "layers",
                         "layers[%zu] has both names and a pool. Give only one.", index);
    }
    sb_pack_entries items = pack == NULL ? sb_built_in_tables.items : pack->index->tables.items;
    sb_weighted_name *names = SB_TAKE(context->arena, sb_weighted_name,
                                      1 + (pooled ? items.count : layer->names.size / 2));
    sb_status status =
        names == NULL ? SB_NO_MEMORY : read_biomes(at, layer->biomes, legend, out->biomes);
    if (status != SB_OK) {
        return status;
    }
    out->names.items = names;
    out->names.count = 0;
    if (pooled) {
        return read_pool(at, items, (sb_pool)(layer->pool - 1), names, &out->names.count);
    }
    if (layer->names.size > 0) {
        return read_names(at, layer->names, names, &out->names.count);
    }
    add_name(names, &out->names.count, layer->name, 1);
    return SB_OK;
}

const sb_pack_ref *sb_scatter_pack(const sb_generator *generator, const void *land,
                                   const sb_scatter_params *params) {
    const sb_pack_ref *own = sb_pack_ref_in(&generator->params, (void *)land);
    return own != NULL ? own : &params->pack;
}
