/* Scatter's parameters. */
#include "views/scatter/scatter.h"

#include <inttypes.h>

#define HIGHEST SB_EXACT(10000000)
#define FARTHEST SB_EXACT(SB_GROUND_REACH)

static const char *const presences[] = {"avoid", "allow", "only", NULL};
static const char *const pools[] = {"none", "chest", "treasure", "shop", "secret", NULL};
_Static_assert(SB_COUNT(pools) == SB_POOL_COUNT + 2, "Each pool has a name above.");

/* clang-format off */
#define DECIMAL(member, low, high, usual, in, text)                                                \
    {.name = #member, .kind = SB_DECIMAL, SB_FIELD(sb_scatter_layer, member),                      \
     .min = (low), .max = (high), .fallback = (usual), .unit = (in), .help = (text)}
#define PRESENCE(member, text)                                                                     \
    {.name = #member, .kind = SB_CHOICE, SB_FIELD(sb_scatter_layer, member),                       \
     .choices = presences, .help = (text)}

static const sb_param layer_rows[] = {
    {.name = "name", .kind = SB_TEXT, SB_FIELD(sb_scatter_layer, name), .required = true,
     .min = 1, .max = SB_SCATTER_MAX_NAME, .help = "Its own name, which seeds its places and ids"},
    DECIMAL(spacing, SB_EXACT(0.25), SB_EXACT(10000), SB_EXACT(8), "units",
            "The least distance between two of its props"),
    DECIMAL(radius, 0, FARTHEST, SB_EXACT(0.5), "units",
            "Props of two layers keep the sum of their radii apart"),
    DECIMAL(density, 0, SB_EXACT(1), SB_EXACT(1), NULL, "The share of its places that get a prop"),
    DECIMAL(clumping, 0, SB_EXACT(1), 0, NULL,
            "How much it thins out between clumps; 1 leaves clearings"),
    DECIMAL(clump_size, SB_EXACT(2), SB_EXACT(100000), SB_EXACT(50), "units",
            "About how wide a clump is"),
    {.name = "biomes", .kind = SB_TEXT, SB_FIELD(sb_scatter_layer, biomes), .min = 0, .max = 1024,
     .has_entries = true,
     .help = "The biomes that it stands in, such as forest,taiga; with none, any"},
    DECIMAL(min_height, -HIGHEST, HIGHEST, -HIGHEST, "units", "The lowest ground for it"),
    DECIMAL(max_height, -HIGHEST, HIGHEST, HIGHEST, "units", "The highest ground for it"),
    DECIMAL(min_slope, 0, SB_EXACT(90), 0, "degrees", "The gentlest ground for it"),
    DECIMAL(max_slope, 0, SB_EXACT(90), SB_EXACT(90), "degrees", "The steepest ground for it"),
    DECIMAL(min_water_distance, 0, FARTHEST, 0, "units", "No water may be this near"),
    DECIMAL(max_water_distance, SB_EXACT(1), FARTHEST, FARTHEST, "units",
            "Some water must be this near; 64 means that none is needed"),
    PRESENCE(water, "Whether it stands under water"),
    PRESENCE(rivers, "Whether it stands in rivers"),
    PRESENCE(roads, "Whether it stands on roads"),
    PRESENCE(towns, "Whether it stands in towns"),
    DECIMAL(min_scale, SB_EXACT(0.001), SB_EXACT(1000), SB_EXACT(1), NULL,
            "The smallest scale of a prop"),
    DECIMAL(max_scale, SB_EXACT(0.001), SB_EXACT(1000), SB_EXACT(1), NULL,
            "The largest scale of a prop"),
    {.name = "names", .kind = SB_TEXT, SB_FIELD(sb_scatter_layer, names), .min = 0, .max = 1024,
     .has_entries = true,
     .help = "Names to draw from, with weights, such as oak:3,pine; with none, the layer's name"},
    {.name = "pool", .kind = SB_CHOICE, SB_FIELD(sb_scatter_layer, pool), .choices = pools,
     .help = "Draw names from this pool of the pack's items, in place of names"},
};
/* clang-format on */

const sb_table sb_scatter_layer_table = SB_TABLE(sb_scatter_layer, layer_rows);

static const sb_param own_rows[] = {SB_SCATTER_ROWS(sb_scatter_params, , 100)};
static const sb_table own_table = SB_TABLE(sb_scatter_params, own_rows);

static sb_status check_bounds(const sb_scatter_layer *layer, size_t index, sb_problems *problems) {
    const struct {
        const char *name;
        sb_decimal low, high;
    } bounds[] = {{"height", layer->min_height, layer->max_height},
                  {"slope", layer->min_slope, layer->max_slope},
                  {"water_distance", layer->min_water_distance, layer->max_water_distance},
                  {"scale", layer->min_scale, layer->max_scale}};
    for (size_t i = 0; i < SB_COUNT(bounds); i++) {
        const char *name = bounds[i].name;
        if (bounds[i].low > bounds[i].high) {
            return sb_report(
                problems, SB_IMPOSSIBLE, "layers",
                "layers[%zu].min_%s is %s, above its max_%s of %s. Raise max_%s, or lower min_%s.",
                index, name, sb_decimal_text(bounds[i].low).text, name,
                sb_decimal_text(bounds[i].high).text, name, name);
        }
    }
    return SB_OK;
}

static sb_status check_layer(sb_scatter_layers layers, size_t index, sb_problems *problems) {
    const sb_scatter_layer *layer = &layers.items[index];
    for (size_t other = 0; other < index; other++) {
        if (sb_text_equal(layers.items[other].name, layer->name)) {
            return sb_report(problems, SB_IMPOSSIBLE, "layers",
                             "layers[%zu] and layers[%zu] are both named %s, so they would share "
                             "their places and ids. Rename one.",
                             other, index, sb_quote(layer->name).text);
        }
    }
    return check_bounds(layer, index, problems);
}

static double squares_of(sb_scatter_layers layers, int32_t size) {
    int32_t margins[SB_SCATTER_MAX_LAYERS];
    sb_layer_margins(layers, margins);
    double squares = 0;
    for (size_t i = 0; i < layers.count; i++) {
        double span = sb_layer_span(&layers.items[i], size, margins[i]);
        squares += span * span;
    }
    return squares;
}

static sb_status check_squares(const sb_scatter_params *params, sb_problems *problems) {
    int32_t size = params->size;
    while (size > 0 && squares_of(params->layers, size) > SB_SCATTER_MAX_SQUARES) {
        size--;
    }
    if (size == params->size) {
        return SB_OK;
    }
    if (size == 0) {
        return sb_report(problems, SB_IMPOSSIBLE, "layers",
                         "The layers' radii give an early layer too wide a margin for its spacing. "
                         "Put wide spacings first, or lower the radii.");
    }
    return sb_report(problems, SB_IMPOSSIBLE, "size",
                     "The layers cover %" PRId64 " squares of their spacing, over the limit of %d. "
                     "Raise a spacing, or lower size: size=%" PRId32 " would fit.",
                     (int64_t)squares_of(params->layers, params->size), SB_SCATTER_MAX_SQUARES,
                     size);
}

/* Reads each layer's text, and notes what the estimate needs of it. */
static sb_status check_words(sb_scatter_params *params, sb_legend legend, const sb_pack *pack,
                             sb_context *context) {
    sb_status status = SB_OK;
    params->name_bytes = params->name_count = 0;
    for (size_t i = 0; status == SB_OK && i < params->layers.count; i++) {
        sb_arena_mark mark = sb_arena_here(context->arena);
        sb_layer_words words;
        status = sb_layer_read(params->layers, i, legend, pack, context, &words);
        for (size_t j = 0; status == SB_OK && j < words.names.count; j++) {
            size_t bytes = sb_escaped_size(words.names.items[j].name);
            params->name_bytes = bytes > params->name_bytes ? bytes : params->name_bytes;
            params->name_count++;
        }
        sb_arena_rewind(context->arena, mark);
    }
    return status;
}

sb_status sb_scatter_check(const sb_generator *generator, void *land, sb_scatter_params *params,
                           sb_format format, sb_context *context) {
    sb_problems *problems = context->problems;
    const sb_pack_ref *pack = sb_scatter_pack(generator, land, params);
    sb_legend legend = {0};
    sb_status status = sb_pack_ref_check(pack, problems);
    if (status == SB_OK) {
        status = sb_ground_check(generator, land, context, &legend);
    }
    if (status == SB_OK) {
        status = sb_chunk_check_place(sb_ground_range(generator, params->size), params->cx,
                                      params->cz, problems);
    }
    for (size_t i = 0; status == SB_OK && i < params->layers.count; i++) {
        status = check_layer(params->layers, i, problems);
    }
    if (status == SB_OK) {
        status = check_words(params, legend, pack->content, context);
    }
    if (format != SB_FORMAT_JSON) {
        params->decimals = SB_CHUNK_DECIMALS;
    }
    if (format != SB_FORMAT_GLB || params->engine != SB_GAME_ENGINE_UNITY) {
        params->engine = SB_GAME_ENGINE_NONE;
    }
    return status == SB_OK ? check_squares(params, problems) : status;
}

sb_scatter_layer sb_scatter_layer_defaults(void) {
    sb_scatter_layer layer;
    sb_table_defaults(&sb_scatter_layer_table, &layer);
    return layer;
}

sb_scatter_params sb_scatter_defaults(void) {
    sb_scatter_params params;
    sb_table_defaults(&own_table, &params);
    return params;
}

sb_status sb_scatter_find(const sb_generator *generator, const void *land,
                          const sb_scatter_params *params, sb_context *context, sb_props *out) {
    sb_scatter_params checked = *params;
    void *copy = NULL;
    sb_status status = sb_ground_copy(generator, land, context, &copy);
    if (status == SB_OK) {
        status = sb_table_check(&own_table, &checked, context->problems);
    }
    if (status == SB_OK) {
        status = sb_scatter_check(generator, copy, &checked, SB_FORMAT_JSON, context);
    }
    return status == SB_OK ? sb_scatter_props(generator, copy, &checked, context, out) : status;
}
